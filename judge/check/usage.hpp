#pragma once

#include "model/result.hpp"

namespace judge {

/// The verdict that a run earns before its output is read: OLE, MLE, TLE, RE in that order, else AC.
Judgement classify(const Usage& usage, const Limits& limits);

} // namespace judge
