#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// Whether `parse_arguments` finds at least one value in the text, and nothing else.
bool reads_as_arguments(std::string_view text);

/// Whether the text is arguments, and could not as well be a program's stdin, as bare numbers could.
bool is_function_input(std::string_view text);

/// What follows an example's "Input:", less Markdown and a closing full stop.
std::string arguments_text(std::string_view section);

/// The literal that follows an example's "Output:"; nothing for a sentence.
std::optional<std::string> answer_text(std::string_view section);

} // namespace judge
