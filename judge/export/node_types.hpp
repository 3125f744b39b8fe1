#pragma once

#include "source/tokens.hpp"

namespace judge {

/// The source without its top-level definitions of the types that LeetCode supplies. `signature` names the
/// types of the entry point: a `Node` outside it is the solution's own, and stays.
std::string without_node_types(std::string_view text, Syntax syntax,
                               const std::vector<std::string>& signature);

} // namespace judge
