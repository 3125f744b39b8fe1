#pragma once

#include "model/verdict.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace judge {

namespace fs = std::filesystem;

enum class CompareMode : std::uint8_t { Lines, Tokens, Exact, Json, Unordered, UnorderedDeep };
inline constexpr std::array<std::string_view, 6> compare_mode_names{"lines", "tokens",    "exact",
                                                                    "json",  "unordered", "unordered-deep"};

enum class Kind : std::uint8_t { Program, Function };
inline constexpr std::array<std::string_view, 2> kind_names{"program", "function"};

/// How a checker or interactor takes its arguments and reports its verdict.
enum class Convention : std::uint8_t { Testlib, Kattis };
inline constexpr std::array<std::string_view, 2> convention_names{"testlib", "kattis"};

/// Narrows the values that stress makes for one parameter.
struct Constraint {
    /// Of every number in the value.
    std::optional<std::int64_t> min, max;
    /// Of the outermost list or string, and of those inside it.
    std::optional<std::int64_t> min_length, max_length, min_inner_length, max_inner_length;
    /// The most equal neighbours in a row.
    std::optional<std::int64_t> max_run;
    std::optional<std::string> alphabet;
    std::optional<bool> sorted, distinct;
};

/// What the flags, a `problem.toml` or a `judge.toml` say. An absent value is left to the next layer.
struct Settings {
    std::optional<std::string> title, url, input_file, output_file, entry;
    /// Seconds.
    std::optional<double> time_limit;
    /// MiB.
    std::optional<std::int64_t> memory_limit, output_limit;
    std::optional<CompareMode> compare;
    std::optional<double> tolerance;
    std::optional<bool> ignore_case, several_answers;
    std::optional<fs::path> checker, interactor;
    std::optional<Convention> convention;
    /// Arguments of a Kattis validator; with no checker, of Kattis's default one.
    std::optional<std::vector<std::string>> validator_flags;
    std::optional<Kind> kind;
    /// Compiler flags by language.
    std::map<std::string, std::vector<std::string>> flags;
    std::map<std::string, std::vector<Verdict>> expect;
    std::map<std::string, Constraint> constraints;
};

/// `upper`, with what it leaves open taken from `lower`.
Settings layered(Settings upper, const Settings& lower);

} // namespace judge
