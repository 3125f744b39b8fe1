#pragma once

#include "run/attempt.hpp"

namespace judge {

/// The verdict of an attempt: how its run ended, then its output against the case's answers.
CaseResult assess(const Contestant& contestant, const Case& test, const Attempt& attempt, Station& station);

/// Runs and assesses one case. A broken case or launcher comes back as JE.
CaseResult run_case(const Contestant& contestant, const Case& test, Station& station, double grace = 1);

} // namespace judge
