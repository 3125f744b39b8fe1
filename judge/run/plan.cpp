#include "run/plan.hpp"

#include "function/detection.hpp"
#include "io/files.hpp"
#include "io/text.hpp"
#include "model/error.hpp"
#include "source/serving.hpp"

#include <algorithm>

namespace judge {
namespace {

/// AddressSanitizer makes a program two to three times slower and larger.
constexpr int sanitizer_allowance = 3;
constexpr Bytes sanitizer_overhead = 512 * mebibyte;

void decide_limits(Plan& plan, Site site, const RunOptions& options) {
    const Language& language = plan.recipe.language();
    const Settings& settings = plan.settings;
    plan.heap =
        static_cast<Bytes>(settings.memory_limit.value_or(site == Site::Other ? 256 : 1024)) * mebibyte;
    Limits& limits = plan.limits;
    limits.cpu =
        from_seconds(settings.time_limit.value_or(site == Site::Programmers ? 10 : 2) * language.time_factor);
    limits.memory = plan.heap + language.extra_memory;
    limits.output = static_cast<Bytes>(settings.output_limit.value_or(64)) * mebibyte;
    limits.stack = plan.heap;
    if (options.sanitize && language.syntax() == Syntax::C) {
        limits.cpu *= sanitizer_allowance;
        limits.memory = limits.memory * sanitizer_allowance + sanitizer_overhead;
        limits.stack = std::min(limits.stack * sanitizer_allowance, 1024 * mebibyte);
    }
    limits.wall = wall_guard(limits.cpu);
}

std::vector<const Case*> select_cases(const Problem& problem, const std::vector<std::string>& names) {
    std::vector<const Case*> cases;
    for (const Case& test : problem.cases) {
        const auto picks = [&](const std::string& name) {
            return test.name == name || test.name + ".in" == name || test.name.starts_with(name + "/");
        };
        if (names.empty() || std::ranges::any_of(names, picks)) {
            cases.push_back(&test);
        }
    }
    if (cases.empty() && !names.empty()) {
        throw Unsupported("no case is named " + join(names, " or "), "Check the name after --case");
    }
    return cases;
}

/// LeetCode's own compiler where it is installed; for a quick build, whichever is faster.
const Language* compiler_row(const Source& source, const LanguageTable& languages, bool leetcode, bool quick,
                             Station& station) {
    const Language* clang = languages.named("leetcode-cpp");
    const bool wanted = source.language->id == "cpp" && (leetcode || (quick && !source.language->customised));
    return wanted && clang != nullptr && !clang->compile.empty() && find_tool(clang->compile.front(), station)
               ? clang
               : source.language;
}

} // namespace

Comparison Plan::comparison(const Case& test) const {
    Comparison result =
        comparison_for(settings, test.validator_flags ? test.validator_flags : settings.validator_flags,
                       harness ? Kind::Function : Kind::Program, problem->folder);
    result.tolerant_integers = result.tolerant_integers || (harness && harness->returns_floats());
    return result;
}

Plan plan_for(const Solution& solution, const RunOptions& options, Station& station, bool needs_cases) {
    const Workspace& workspace = *solution.workspace;
    const Problem& problem = solution.problem->get();
    Source source = read_source(solution.file, workspace.languages);
    if (solution.text) {
        source.text = *solution.text;
    }
    Plan plan{.problem = &problem,
              .settings = layered(options.overrides, problem.settings),
              .cases = select_cases(problem, options.only_cases),
              .shared_process = options.shared_process};
    if (plan.cases.empty() && needs_cases) {
        throw Unsupported(problem.folder.empty() || !problem.hints.url
                              ? "no cases"
                              : "no cases: its statement has no examples",
                          "Add one with 'judge add', or name a folder with --cases");
    }
    plan.harness = harness_for(source, problem, plan.settings);
    Settings defaults = workspace.defaults;
    if (plan.harness) {
        // A workspace's way to compare text says nothing about values.
        defaults.compare.reset();
        plan.settings = layered(layered(plan.settings, plan.harness->settings()), problem.hints);
        if (source.language->is_cpp()) {
            source.text = without_serving(Tokens(source.text, Syntax::C));
        }
    }
    plan.settings = layered(plan.settings, defaults);
    const Site site = plan.harness ? plan.harness->site() : problem.site;

    BuildOptions build{.flags = plan.settings.flags[source.language->id],
                       .sanitize = options.sanitize,
                       .local = options.local,
                       .quick = options.quick};
    if (options.sandbox) {
        build.isolation = Isolation{workspace.root, {workspace.root, problem.folder}};
    }
    const std::optional<Driver> driver = plan.harness ? std::optional(plan.harness->driver()) : std::nullopt;
    source.language = compiler_row(source, workspace.languages, plan.harness && site == Site::LeetCode,
                                   options.quick, station);
    plan.recipe = make_recipe(std::move(source), build, driver, station);
    if (plan.settings.checker) {
        plan.checker = referee_recipe(*plan.settings.checker, workspace.languages, build.isolation, station);
    }
    if (plan.settings.interactor) {
        plan.interactor =
            referee_recipe(*plan.settings.interactor, workspace.languages, build.isolation, station);
    }
    decide_limits(plan, site, options);
    return plan;
}

Contestant prepare(Plan plan, Station& station) {
    Contestant contestant{.plan = std::move(plan)};
    const Plan& made = contestant.plan;
    if (made.checker) {
        contestant.checker = build_referee(*made.checker, "checker", made.settings.convention, station);
    }
    if (made.interactor) {
        contestant.interactor =
            build_referee(*made.interactor, "interactor", made.settings.convention, station);
    }
    try {
        contestant.program = build(made.recipe, station);
    } catch (const CompileError& error) {
        const bool without_clang =
            made.harness && made.harness->site() == Site::LeetCode && made.recipe.language().id == "cpp";
        if (made.recipe.language().id == "java" &&
            contains_any(error.what(), {"method getFirst", "method getLast", "method removeLast",
                                        "method removeFirst", "method addLast", "method reversed", "'_'"})) {
            throw CompileError(
                error.what() +
                std::string(
                    "\nnote: this may need JDK 21 or later, which sites have; see 'judge doctor' for yours"));
        }
        if (!without_clang) {
            throw;
        }
        const std::string remedy = "LeetCode compiles C++23 with clang 19, which is missing here; get it "
                                   "with 'sudo apt install clang-19'";
        if (Tokens(made.recipe.source.text, Syntax::C).has({"(", "this", "auto"})) {
            throw Unsupported("no toolchain: 'this auto' needs clang-19", remedy);
        }
        throw CompileError(error.what() + ("\nnote: " + remedy));
    }
    return contestant;
}

} // namespace judge
