#pragma once

#include "build/recipe.hpp"
#include "function/interface.hpp"

namespace judge {

/// The code around a C, C++ or Java solution: what its site supplies, and the call of its entry point.
Driver driver_for(const Interface& interface, const Source& source);

} // namespace judge
