#pragma once

#include "run/attempt.hpp"

namespace judge {

/// Runs a solution against its interactor and fills in `result`. Its output is what a testlib interactor
/// wrote for the checker.
void interact(const Contestant& contestant, const Referee& interactor, const Case& test, Station& station,
              Launcher& launcher, Launch& launch, Attempt& result);

} // namespace judge
