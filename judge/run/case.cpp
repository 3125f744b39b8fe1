#include "run/case.hpp"

#include "check/output.hpp"
#include "check/values.hpp"
#include "io/files.hpp"
#include "io/text.hpp"
#include "model/error.hpp"
#include "process/system.hpp"
#include "run/case_file.hpp"

namespace judge {
namespace {

struct Assessment {
    Judgement judgement;
    Difference at;
};

Judgement by_checker(const Referee& checker, const Plan& plan, const Case& test, const Attempt& attempt,
                     Station& station) {
    Descriptor answer_file =
        test.answers.empty() ? memory_file() : open_input(test.answers.front(), Cleaning::Text, false);
    // However a function's case was pasted, its checker reads one JSON value a line.
    const std::string arguments = attempt.call ? attempt.call->canonical_text() : "";
    if (plan.harness && attempt.call && !test.answers.empty()) {
        answer_file = memory_file(plan.harness->expected(test.answers.front(), *attempt.call).json() + "\n");
    }
    const ByteSource input = attempt.call ? ByteSource(arguments) : ByteSource(attempt.input);
    const ByteSource answer(answer_file);
    return run_checker(checker, {&input, &answer, plan.validator_flags(test)}, ByteSource(attempt.output),
                       station);
}

Assessment by_answer(const Plan& plan, const Case& test, const Content& answer, const Attempt& attempt) {
    if (plan.harness && attempt.call && attempt.value) {
        const Value expected = plan.harness->expected(answer, *attempt.call);
        const std::optional<std::string> difference =
            compare_values(*attempt.value, expected, plan.comparison(test));
        if (!difference) {
            return {};
        }
        return {plan.harness->check_other_answer(*attempt.call, *attempt.value, expected)
                    .value_or(Judgement{Verdict::WA, *difference}),
                {}};
    }
    const Descriptor expected = open_content(answer);
    const std::optional<Rejection> rejection =
        compare_output(ByteSource(attempt.output), ByteSource(expected), plan.comparison(test), answer.file);
    return rejection ? Assessment{{Verdict::WA, rejection->message}, rejection->at} : Assessment{};
}

Assessment by_output(const Contestant& contestant, const Case& test, const Attempt& attempt,
                     Station& station) {
    const Plan& plan = contestant.plan;
    if (contestant.checker) {
        return {by_checker(*contestant.checker, plan, test, attempt, station), {}};
    }
    if (contestant.interactor) {
        return {};
    }
    if (test.answers.empty()) {
        return {{Verdict::UNSURE, "the case has no answer"}, {}};
    }
    Assessment first = by_answer(plan, test, test.answers.front(), attempt);
    for (std::size_t i = 1; i < test.answers.size() && first.judgement.verdict != Verdict::AC; ++i) {
        if (by_answer(plan, test, test.answers[i], attempt).judgement.verdict == Verdict::AC) {
            return {};
        }
    }
    if (first.judgement.verdict == Verdict::WA && plan.settings.several_answers == true &&
        !(plan.harness && plan.harness->has_checker())) {
        first.judgement = {Verdict::UNSURE, "several answers are right and there is no checker; " +
                                                first.judgement.message +
                                                ". If it is right, record it with 'judge add --also-right'"};
    }
    return first;
}

void add_excerpts(CaseResult& result, const Case& test, const Attempt& attempt, Difference at) {
    // A function's values are kept longer, as reports draw them.
    constexpr Bytes longest_value = 8 * kibibyte;
    const auto cut = [&](const Descriptor& file, Bytes offset) {
        return attempt.call
                   ? Excerpt{shorten(trim(unix_text(file.read_at(0, longest_value + 4))), longest_value), 1}
                   : excerpt_of(ByteSource(file), offset);
    };
    result.input = attempt.call ? shorten(trim(attempt.call->canonical_text()), longest_value)
                                : cut(attempt.input, 0).text;
    result.dialogue = attempt.dialogue;
    if (!attempt.dialogue.empty()) {
        return;
    }
    if (!test.answers.empty()) {
        result.expected = cut(open_content(test.answers.front()), at.want).text;
    }
    if (attempt.output) {
        Excerpt output = cut(attempt.output, at.got);
        result.output = std::move(output.text);
        result.first_line = output.first_line;
    }
}

} // namespace

CaseResult assess(const Contestant& contestant, const Case& test, const Attempt& attempt, Station& station) {
    const Assessment assessment = attempt.judgement.verdict == Verdict::AC
                                      ? by_output(contestant, test, attempt, station)
                                      : Assessment{attempt.judgement, {}};
    const Usage& usage = attempt.usage;
    CaseResult result{.name = test.name,
                      .verdict = assessment.judgement.verdict,
                      .cpu = usage.cpu,
                      .wall = usage.wall,
                      .memory = usage.memory,
                      .output_size = usage.output,
                      .message = assessment.judgement.message,
                      .errors = usage.errors,
                      .prints = usage.prints,
                      .stop = usage.stop};
    if (result.verdict != Verdict::AC) {
        add_excerpts(result, test, attempt, assessment.at);
    } else {
        result.errors = shorten(result.errors, kibibyte);
        result.prints = shorten(result.prints, kibibyte);
    }
    return result;
}

CaseResult run_case(const Contestant& contestant, const Case& test, Station& station, double grace) {
    try {
        return assess(contestant, test, attempt(contestant, test, station, Role::Solution, grace), station);
    } catch (const Unsupported& reason) {
        return {.name = test.name, .verdict = Verdict::SKIP, .message = reason.what()};
    } catch (const std::exception& error) {
        return {.name = test.name, .verdict = Verdict::JE, .message = error.what()};
    }
}

} // namespace judge
