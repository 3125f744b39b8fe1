#pragma once

#include "io/descriptor.hpp"
#include "source/tokens.hpp"

namespace judge {

inline constexpr Bytes largest_source = 8 * mebibyte;

/// The local files that a source may read when it is built or started. Conditionals are not evaluated,
/// so the list errs on the long side.
struct Dependencies {
    std::vector<fs::path> files;
    /// Of their names and content.
    std::string digest;
    /// False where a name is computed, so that no cache may trust the list.
    bool complete = true;
};

Dependencies dependencies_of(const fs::path& source, std::string_view text, Syntax syntax,
                             const std::vector<std::string>& flags);

/// The folders that `flags` and the environment add to a C compiler's search for headers.
std::vector<fs::path> include_folders(const std::vector<std::string>& flags);

/// Where the compiler would find a header other than the system's.
std::optional<fs::path> find_header(const Include& include, const fs::path& includer,
                                    const std::vector<fs::path>& folders);

} // namespace judge
