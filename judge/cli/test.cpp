#include "cli/commands.hpp"
#include "cli/judging_options.hpp"
#include "io/text.hpp"
#include "model/error.hpp"
#include "report/console.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"
#include "run/conclusion.hpp"
#include "run/scheduler.hpp"

namespace judge {
namespace {

int test(const Arguments& arguments) {
    const RunOptions options = run_options_from(arguments);
    const std::vector<Solution> solutions = solutions_from(arguments, options);
    if (solutions.empty()) {
        throw Error(join(arguments.all("TARGET"), ", "), "nothing to judge: no solution was found",
                    "Put one under solutions/, or make one with 'judge new'");
    }
    RunReport report;
    if (arguments.has("--json")) {
        Listener silent;
        report.results = judge_all(solutions, options, silent);
        print_raw(json_report(report));
    } else {
        TerminalReport terminal(arguments.has("--verbose"));
        report.results = judge_all(solutions, options, terminal);
        terminal.summarise(report.results);
    }
    return exit_code_of(report.results, arguments.has("--allow-skip"));
}

} // namespace

CommandSpec test_command() {
    return {"test",
            "Judge solutions over their cases",
            with_judging_options(
                {{.name = "TARGET",
                  .help = "Files, folders, packages or parts of problem names; none means the workspace",
                  .repeats = true},
                 {.name = "--case", .value = "NAME", .help = "Judge only this case", .repeats = true},
                 {"--fail-fast", "", "Stop at the first failure"},
                 {"--allow-skip", "", "Do not fail the run for a SKIP"},
                 {"--rerun", "", "Ignore cached results"},
                 {"--verbose", "", "Show every case", "-v"},
                 {"--json", "", "Print one JSON document instead"}}),
            {"judge test", "judge test zuma --case sample-2", "judge test a.py --cases tests --time-limit 1",
             "judge test ~/my-leetcode --allow-skip"},
            test};
}

} // namespace judge
