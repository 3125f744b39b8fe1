#include "function/detection.hpp"

#include "find/cases.hpp"
#include "function/c_driver.hpp"
#include "function/entry.hpp"
#include "function/literal.hpp"
#include "io/files.hpp"
#include "io/text.hpp"
#include "model/error.hpp"
#include "source/serving.hpp"

#include <algorithm>

namespace judge {
namespace {

/// Python runs what is under `if __name__` only as a script, so a program there is still a program.
bool reads_stdin(const Tokens& tokens, Syntax syntax) {
    switch (syntax) {
    case Syntax::C:
        return tokens.has({"cin", ">", ">"}) || tokens.has({"cin", ".", "get"}) ||
               tokens.has_any({"scanf", "getline", "getchar", "fgets", "fread", "gets", "getchar_unlocked",
                               "istream_iterator", "istreambuf_iterator"}) ||
               tokens.has({"read", "(", "0"});
    case Syntax::Java:
        return tokens.has({"System", ".", "in"});
    case Syntax::Python:
        return tokens.has({"input", "("}) || tokens.has_any({"stdin", "fileinput"}) ||
               tokens.has({"open", "(", "0"});
    default:
        return tokens.has_any({"stdin", "readFileSync", "readline"});
    }
}

std::optional<std::string> text_if_readable(const Content& content) {
    try {
        return text_of(content);
    } catch (const Error&) {
        return std::nullopt; // the case reports it when it is run
    }
}

/// Whether the first case is written as a function's, for a file that would run as either kind.
bool has_function_cases(const Interface& interface, const Clues& clues) {
    if (interface.from_statement) {
        return true;
    }
    if (!clues.input || !contains_any(*clues.input, {"[", "\"", "="})) {
        return false;
    }
    try {
        make_call(interface, *clues.input);
        return !clues.answer || try_parse_literal(*clues.answer, Notation::Pasted).has_value();
    } catch (const LiteralFault&) {
        return false;
    }
}

void reject_unsupported(const Interface& interface, const Tokens& tokens) {
    if (!interface.rule.skip.empty()) {
        throw Unsupported(interface.rule.skip + " not supported", "");
    }
    if (interface.syntax == Syntax::Python &&
        (tokens.has({"xrange", "("}) || tokens.has({".", "iteritems"}) ||
         tokens.has({"sys", ".", "maxint"})) &&
        !tokens.has({"xrange", "="})) {
        throw Unsupported("Python 2 solutions are not supported", "Port it to Python 3");
    }
    std::vector<Type> types{interface.entry.result};
    for (const Parameter& parameter : interface.entry.parameters) {
        types.push_back(parameter.type);
    }
    for (const Type& type : types) {
        const bool supplied = is_one_of(
            type.name, {"NestedInteger", "ArrayReader", "MountainArray", "BinaryMatrix", "Iterator"});
        if (type.base == Type::Base::Class && interface.node_class(type) == nullptr && !supplied) {
            throw Unsupported("problems with a special driver are not supported; this one needs " + type.name,
                              "");
        }
    }
}

Site site_of(const Problem& problem, const Outline& outline, Syntax syntax) {
    if (problem.site != Site::Other) {
        return problem.site;
    }
    const bool curried = syntax == Syntax::JavaScript &&
                         (outline.called.contains("isBadVersion") || outline.called.contains("knows"));
    const auto is_programmers = [&](const Function& function) {
        return function.name == "solution" && (function.owner.empty() || syntax == Syntax::Java);
    };
    return !curried && std::ranges::any_of(outline.functions, is_programmers) ? Site::Programmers
                                                                              : Site::LeetCode;
}

/// A script with no call at its top level does nothing by itself, so it is a function's file.
bool acts_on_its_own(const Tokens& tokens, const Outline& outline, Syntax syntax) {
    if (syntax == Syntax::C || syntax == Syntax::Java) {
        return outline.has_main;
    }
    return tokens.has_any({"print", "console", "stdout", "write", "writeFileSync", "writeSync", "exit"}) ||
           outline.has_main;
}

} // namespace

std::optional<Harness> harness_for(const Source& source, const Problem& problem, const Settings& settings) {
    const Syntax syntax = source.language->syntax();
    const std::optional<Kind> kind = settings.kind;
    if (kind == Kind::Program ||
        (!kind && (settings.interactor || settings.input_file || problem.hints.kind == Kind::Program))) {
        return std::nullopt;
    }
    const Tokens tokens(source.text, syntax);
    const bool function_cases =
        kind == Kind::Function || (problem.from_statement && problem.site != Site::Other);
    const bool plain_c = source.language->id == "c";
    if (syntax == Syntax::Go || syntax == Syntax::Rust || syntax == Syntax::Unknown ||
        (plain_c && problem.site == Site::LeetCode)) {
        const bool bare =
            syntax != Syntax::Unknown && problem.site != Site::Other && !tokens.has({"main", "("});
        if (function_cases || bare) {
            throw Unsupported("function solutions in " + source.language->id + " are not supported",
                              "Use C++, Python, Java or JavaScript");
        }
        return std::nullopt;
    }
    if (syntax == Syntax::Python && problem.site == Site::LeetCode && tokens.has({"import", "pandas"}) &&
        !tokens.has({"class", "Solution"})) {
        throw Unsupported("pandas solutions are not supported", "");
    }

    Outline outline = outline_of(tokens, syntax);
    if (plain_c) {
        std::ranges::for_each(outline.functions, fold_c_arrays);
    }
    Interface base{.site = site_of(problem, outline, syntax),
                   .syntax = syntax,
                   .own_classes = outline.classes,
                   .from_statement = problem.from_statement,
                   .file_name = display_path(source.file)};
    Clues clues{.tokens = &tokens,
                .outline = &outline,
                .problem = &problem,
                .entry = settings.entry ? settings.entry : served_entry(tokens)};
    const bool forced = function_cases || clues.entry;
    const bool reads = reads_stdin(tokens, syntax);
    const bool runs_alone = (syntax == Syntax::C || syntax == Syntax::Java ? outline.has_main : reads) ||
                            (problem.site == Site::Other && acts_on_its_own(tokens, outline, syntax));
    const bool shaped_like_site =
        outline.classes.contains("Solution") || outline.defines_function("solution");
    if (!forced && runs_alone && problem.site == Site::Other && !shaped_like_site && reads) {
        return std::nullopt;
    }

    base.rule = rule_for(base.site, problem.slug);
    if (!base.rule.skip.empty() && !runs_alone) {
        throw Unsupported(base.rule.skip + " not supported", "");
    }
    std::set<std::pair<std::string, std::string>> seen;
    for (const Function& function : outline.functions) {
        if (!seen.emplace(function.owner, function.name).second) {
            base.overloaded.insert(function.name);
        }
    }
    if (!problem.cases.empty()) {
        clues.input = text_if_readable(problem.cases.front().input);
        if (!problem.cases.front().answers.empty()) {
            clues.answer = text_if_readable(problem.cases.front().answers.front());
        }
    }
    std::optional<Interface> interface;
    try {
        interface = find_interface(base, clues);
    } catch (const Error&) {
        if (!forced && runs_alone && reads) {
            return std::nullopt;
        }
        throw;
    }
    if (!interface && clues.entry) {
        throw Error(base.file_name, "has no function named " + *clues.entry,
                    "Correct the 'entry' key or the SERVE line");
    }
    if (!interface && forced && !runs_alone) {
        throw CompileError(base.file_name + ": error: no entry point: expected " +
                           (base.site == Site::Programmers
                                ? "a function named solution"
                                : "a class Solution, or the class that the cases construct"));
    }
    if (!interface) {
        return std::nullopt;
    }
    if (!forced && runs_alone) {
        // A leftover main that reads nothing cannot be the solution of a case that has arguments.
        const bool leftover = !reads && !interface->entry.parameters.empty() &&
                              (shaped_like_site || problem.site != Site::Other) &&
                              !trim(clues.input.value_or("given")).empty();
        // Nor is a script a program for a leftover `input = sys.stdin.readline`, if nothing calls its
        // function.
        const bool uncalled = interface->is_dynamic() && !interface->entry.parameters.empty() &&
                              shaped_like_site &&
                              std::ranges::count(tokens, interface->entry.name, &Token::text) == 1 &&
                              (problem.site != Site::Other || !acts_on_its_own(tokens, outline, syntax));
        if (!leftover && !uncalled && !has_function_cases(*interface, clues)) {
            return std::nullopt;
        }
    }
    reject_unsupported(*interface, tokens);
    return Harness(std::move(*interface), source);
}

} // namespace judge
