#pragma once

#include "build/workshop.hpp"

namespace judge {

/// Builds C and C++, with a precompiled header where that cannot change the meaning.
Program build_native(Workshop& workshop);

/// The standard headers that a C++ source includes before anything else, as the text of a header.
std::string leading_includes(std::string_view text);

} // namespace judge
