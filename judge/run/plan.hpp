#pragma once

#include "check/comparison.hpp"
#include "check/referee.hpp"
#include "function/harness.hpp"

namespace judge {

struct RunOptions {
    /// The flags' settings, which win over every file.
    Settings overrides;
    bool sanitize = false;
    bool sandbox = false;
    /// Build with LOCAL defined, for `judge run`.
    bool local = false;
    /// Build unoptimised, for a provisional result.
    bool quick = false;
    /// Call a function on the other cases first, in the same process, as LeetCode does.
    bool shared_process = false;
    /// Zero means the usable cores.
    unsigned jobs = 0;
    bool fail_fast = false;
    /// Ignore cached results.
    bool rerun = false;
    /// Judge only the cases of these names.
    std::vector<std::string> only_cases;
    /// By solution name, a case to start with. The verdict is still that of the first failure in case order.
    std::map<std::string, std::string> first_cases;
};

/// How one solution is to be judged, with every setting decided. Making one compiles nothing.
struct Plan {
    /// Owned by the solution's LazyProblem.
    const Problem* problem = nullptr;
    Settings settings;
    Recipe recipe;
    /// Present for a function solution.
    std::optional<Harness> harness;
    std::optional<Recipe> checker, interactor;
    Limits limits;
    /// The problem's memory limit, without the language's extra.
    Bytes heap = 0;
    std::vector<const Case*> cases;
    bool shared_process = false;

    [[nodiscard]] Comparison comparison(const Case& test) const;
    [[nodiscard]] std::vector<std::string> validator_flags(const Case& test) const {
        return test.validator_flags.value_or(settings.validator_flags.value_or(std::vector<std::string>{}));
    }
};

/// Throws Unsupported (SKIP), CompileError (CE) or Error (JE). `needs_cases` makes having none a SKIP.
Plan plan_for(const Solution& solution, const RunOptions& options, Station& station, bool needs_cases = true);

/// A plan whose programs are built.
struct Contestant {
    Plan plan;
    Program program;
    std::optional<Referee> checker, interactor;
};

Contestant prepare(Plan plan, Station& station);

} // namespace judge
