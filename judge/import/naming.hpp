#pragma once

#include "import/imported.hpp"

namespace judge {

/// Lower-case letters, digits and underscores, with dashes for all else: safe as one part of a path.
/// Korean, Chinese and Japanese letters stay. May be empty.
std::string slug_of(std::string_view text);

/// Where a site's problem goes, such as "leetcode/0001-two-sum" or "codeforces/4a"; "" if nothing names it.
/// `number` is the one that LeetCode shows.
std::string problem_name(std::string_view url, std::string_view number, std::string_view title);

/// The same for a LeetCode problem whose slug is known.
std::string leetcode_name(std::string_view number, std::string_view slug);

/// How the site at `url` compares a program's output, with the error that the statement allows.
Settings site_comparison(std::string_view url, std::optional<double> tolerance = std::nullopt);

} // namespace judge
