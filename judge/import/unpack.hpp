#pragma once

#include "model/limits.hpp"

#include <filesystem>

namespace judge {

inline constexpr Bytes largest_unpacked = 1024 * mebibyte;
inline constexpr std::size_t most_archive_entries = 20000;

/// Whether the name is a zip's or a tar's, such as `.zip`, `.kpp` or `.tar.gz`.
bool is_archive_name(const std::filesystem::path& file);

/// Unpacks into a new folder, and returns that or the one folder that wraps everything in it. Makes only
/// folders and regular files: a link to a file in the archive becomes a copy. An entry that leads outside,
/// or passing either limit, is an error.
std::filesystem::path unpack(const std::filesystem::path& archive, const std::filesystem::path& folder);

} // namespace judge
