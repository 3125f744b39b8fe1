#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace judge {

/// `Other` is any label that only ends the section before it: "Explanation", "Example 2", "Constraints".
enum class Label : std::uint8_t { Input, Output, Expected, Stdout, Other };

/// What stands between one label and the next.
struct Section {
    Label label;
    std::string_view text;
};

/// Cuts text at its labels, in English, Chinese or Korean. What comes before the first is dropped.
std::vector<Section> labelled_sections(std::string_view text);

} // namespace judge
