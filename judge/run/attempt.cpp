#include "run/attempt.hpp"

#include "check/usage.hpp"
#include "io/files.hpp"
#include "model/error.hpp"
#include "process/system.hpp"
#include "run/case_file.hpp"
#include "run/interaction.hpp"

namespace judge {
namespace {

constexpr std::size_t most_earlier_calls = 16;

void run_function(const Plan& plan, const Harness& harness, const Case& test, Launcher& launcher,
                  Launch& launch, Attempt& result) {
    std::string requests;
    for (std::size_t i = 0; plan.shared_process && i < std::min(plan.cases.size(), most_earlier_calls); ++i) {
        requests += harness.request(harness.call_for(plan.cases[i]->input));
    }
    const Call& call = result.call.emplace(harness.call_for(test.input));
    const Descriptor request = memory_file(requests + harness.request(call));
    const Descriptor reply = memory_file();
    launch.request = request.number();
    launch.reply = reply.number();
    result.usage = launcher.run(launch);
    result.judgement = classify(result.usage, plan.limits);
    if (result.judgement.verdict != Verdict::AC) {
        return;
    }
    Outcome outcome = harness.outcome(call, reply.read_at(0, reply.size()));
    result.judgement = outcome.judgement;
    result.value = std::move(outcome.value);
    if (result.value) {
        result.output = memory_file(result.value->json() + "\n");
    }
}

void run_program(const Plan& plan, Launcher& launcher, Launch& launch, Attempt& result) {
    const Settings& settings = plan.settings;
    // With named files, the standard streams get nothing and count for nothing, as on such a site.
    if (settings.input_file) {
        copy_to_file(ByteSource(result.input), launcher.folder() / *settings.input_file);
    } else {
        launch.input = result.input.number();
    }
    result.output = memory_file();
    if (!settings.output_file) {
        launch.output = result.output.number();
    }
    result.usage = launcher.run(launch);
    bool missing = false;
    if (settings.output_file) {
        const fs::path file = launcher.folder() / *settings.output_file;
        missing = fs::is_symlink(launcher.folder()) || !fs::is_regular_file(fs::symlink_status(file));
        if (!missing) {
            result.output = open_to_read(file);
        }
        result.usage.output = result.output.size();
    }
    result.judgement = classify(result.usage, plan.limits);
    if (missing && result.judgement.verdict == Verdict::AC) {
        result.judgement = {Verdict::WA, "wrote no file " + settings.output_file.value_or("")};
    }
}

} // namespace

Attempt attempt(const Contestant& contestant, const Case& test, Station& station, Role role, double grace) {
    const Plan& plan = contestant.plan;
    Launcher& launcher = station.launcher(role, contestant.program.confinement);
    Launch launch = contestant.program.launch(plan.limits, plan.heap);
    launch.limits.cpu = std::chrono::duration_cast<Duration>(plan.limits.cpu * grace);
    Attempt result;
    const Cleaning cleaning = plan.settings.compare == CompareMode::Exact ? Cleaning::None : Cleaning::Text;
    result.input = open_input(test.input, cleaning, contestant.program.confinement.has_value());
    if (contestant.interactor) {
        interact(contestant, *contestant.interactor, test, station, launcher, launch, result);
    } else if (plan.harness) {
        run_function(plan, *plan.harness, test, launcher, launch, result);
    } else {
        run_program(plan, launcher, launch, result);
    }
    return result;
}

} // namespace judge
