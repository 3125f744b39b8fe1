#pragma once

#include "check/difference.hpp"
#include "model/result.hpp"

namespace judge {

struct Rejection {
    std::string message;
    /// Where the excerpts for people should start.
    Difference at;
};

/// Holds a program's output against one answer. Nothing means that it is accepted.
std::optional<Rejection> compare_output(const ByteSource& got, const ByteSource& want,
                                        const Comparison& comparison, const fs::path& answer_file);

struct Excerpt {
    std::string text;
    std::uint64_t first_line = 1;
};

/// A few lines from shortly before `offset`, each cut short; the line at `offset` is cut around it.
Excerpt excerpt_of(const ByteSource& source, Bytes offset = 0);

} // namespace judge
