#pragma once

#include "run/plan.hpp"

namespace judge {

/// One run of a solution on one input, before its output is looked at.
struct Attempt {
    Usage usage;
    /// AC if the run ended well.
    Judgement judgement;
    Descriptor input;
    /// What it printed; for a function, its value as JSON.
    Descriptor output;
    std::optional<Call> call;
    std::optional<Value> value;
    std::string dialogue;

    [[nodiscard]] std::string output_text() const { return output ? output.read_at(0, output.size()) : ""; }
};

/// `grace` lets the CPU time run on to that multiple of its limit; the verdict is by the limit itself.
Attempt attempt(const Contestant& contestant, const Case& test, Station& station, Role role = Role::Solution,
                double grace = 1);

} // namespace judge
