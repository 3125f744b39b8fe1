#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// What a statement says of the answers that it accepts.
struct Leeway {
    /// The returned list may be in any order.
    bool any_order = false;
    bool several_answers = false;
};

Leeway leeway_in(std::string_view statement);

/// Why solutions cannot be judged, from the problem's topics (its tags or category) or else its wording.
std::optional<std::string> unsupported_reason(const std::vector<std::string>& topics,
                                              std::string_view statement);

} // namespace judge
