#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// Whether `parse_arguments` finds at least one value in the text, and nothing else.
bool reads_as_arguments(std::string_view text);

/// What follows an example's "Input:", less the remarks and slips that would keep it from being read.
std::string arguments_text(std::string_view section);

/// The literal that follows an example's "Output:"; nothing for a sentence.
std::optional<std::string> answer_text(std::string_view section);

} // namespace judge
