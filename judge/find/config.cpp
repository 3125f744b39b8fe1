#include "find/config.hpp"

#include "find/toml_table.hpp"
#include "io/embedded.hpp"
#include "io/files.hpp"
#include "io/text.hpp"
#include "model/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace judge {
namespace {

constexpr Bytes largest_config = mebibyte;

void check_format(TomlTable& table) {
    if (table.integer("format", 1, std::numeric_limits<int>::max()).value_or(config_format) > config_format) {
        table.fail("format", fmt::format("is newer than {}, the newest that this judge reads", config_format),
                   "Upgrade judge");
    }
}

/// Compilers run in a scratch folder, so paths in flags are fixed to the file that gave them.
std::vector<std::string> anchored(std::vector<std::string> flags, const fs::path& folder) {
    for (std::size_t i = 0; i < flags.size(); ++i) {
        std::error_code not_a_path;
        if (flags[i].size() > 2 && (flags[i].starts_with("-I") || flags[i].starts_with("-L"))) {
            flags[i] = flags[i].substr(0, 2) + absolute_path(folder / flags[i].substr(2)).native();
        } else if (!flags[i].empty() && !flags[i].starts_with('-') &&
                   ((i > 0 && is_one_of(flags[i - 1], {"-I", "-L", "-iquote", "-isystem"})) ||
                    fs::is_regular_file(folder / flags[i], not_a_path))) {
            flags[i] = absolute_path(folder / flags[i]);
        }
    }
    return flags;
}

void read_flags(TomlTable& table, Settings& settings) {
    const fs::path folder = table.file().parent_path();
    if (std::optional<TomlTable> by_language =
            table.holds_table("flags") ? table.table("flags") : std::nullopt) {
        for (const std::string& language : by_language->keys()) {
            settings.flags[language] =
                anchored(by_language->words(language).value_or(std::vector<std::string>{}), folder);
        }
    } else if (const auto flags = table.words("flags")) {
        settings.flags["cpp"] = settings.flags["c"] = anchored(*flags, folder);
    }
}

void read_expectations(TomlTable table, Settings& settings) {
    for (const std::string& tag : table.keys()) {
        for (const std::string& name : table.words(tag).value_or(std::vector<std::string>{})) {
            settings.expect[tag].push_back(static_cast<Verdict>(table.index_of(tag, name, verdict_names)));
        }
        if (settings.expect[tag].empty()) {
            table.fail(tag, "allows no verdict", R"(List at least one, as in ["WA"])");
        }
    }
}

/// The keys that both files take.
Settings read_shared_keys(TomlTable& table) {
    check_format(table);
    Settings settings;
    settings.time_limit = table.number("time_limit", 0.001, longest_time_limit);
    settings.memory_limit = table.integer("memory_limit", 1, largest_size_limit);
    settings.output_limit = table.integer("output_limit", 1, largest_size_limit);
    settings.compare = table.choice<CompareMode>("compare", compare_mode_names);
    settings.tolerance = table.number("tolerance", 0, 1e18);
    settings.ignore_case = table.flag("ignore_case");
    read_flags(table, settings);
    if (const std::optional<TomlTable> expect = table.table("expect")) {
        read_expectations(*expect, settings);
    }
    return settings;
}

Constraint read_constraint(TomlTable table) {
    using Range = std::numeric_limits<std::int64_t>;
    constexpr std::int64_t longest = 1'000'000;
    const auto range = [&](const std::string& least, const std::string& most, std::int64_t floor,
                           std::int64_t ceiling) {
        const std::pair bounds{table.integer(least, floor, ceiling), table.integer(most, floor, ceiling)};
        if (bounds.first.value_or(floor) > bounds.second.value_or(ceiling)) {
            table.fail(least, "is above '" + most + "'", "Swap them");
        }
        return bounds;
    };
    Constraint constraint;
    std::tie(constraint.min, constraint.max) = range("min", "max", Range::min(), Range::max());
    std::tie(constraint.min_length, constraint.max_length) = range("min_length", "max_length", 0, longest);
    std::tie(constraint.min_inner_length, constraint.max_inner_length) =
        range("min_inner_length", "max_inner_length", 0, longest);
    constraint.max_run = table.integer("max_run", 1, longest);
    constraint.alphabet = table.text("alphabet");
    if (constraint.alphabet == "") {
        table.fail("alphabet", "is empty", "List the characters that may occur");
    }
    constraint.sorted = table.flag("sorted");
    constraint.distinct = table.flag("distinct");
    table.reject_unknown_keys();
    return constraint;
}

void read_language(TomlTable row, Language& language, bool built_in) {
    if (const auto extensions = row.words("extensions")) {
        language.extensions.clear();
        for (const std::string& extension : *extensions) {
            language.extensions.push_back(lower(extension.substr(extension.starts_with('.') ? 1 : 0)));
        }
    }
    for (const auto& [key, command] : {std::pair{"compile", &language.compile}, {"run", &language.run}}) {
        if (const auto words = row.words(key)) {
            *command = built_in ? *words : anchored(*words, row.file().parent_path());
            if (!words->empty() && !contains(words->front(), "/")) {
                command->front() = words->front();
            }
            language.customised = !built_in;
        }
    }
    language.time_factor = row.number("time_factor", 0.01, 100).value_or(language.time_factor);
    if (const auto extra = row.integer("extra_memory", 0, largest_size_limit)) {
        language.extra_memory = static_cast<Bytes>(*extra) * mebibyte;
    }
    language.install = row.text("install").value_or(language.install);
    row.reject_unknown_keys();
    if (language.run.empty()) {
        row.fail("run", "is missing from [languages." + language.id + "]",
                 R"(Give the command, as in ["ruby", "{source}"])");
    }
    if (language.extensions.empty() && language.syntax() == Syntax::Unknown) {
        row.fail("extensions", "is missing from [languages." + language.id + "]",
                 R"(List them, as in ["rb"])");
    }
}

void read_languages(TomlTable& table, LanguageTable& languages, bool built_in) {
    std::optional<TomlTable> rows = table.table("languages");
    for (const std::string& id : rows ? rows->keys() : std::vector<std::string>{}) {
        auto language = std::ranges::find(languages.rows, id, &Language::id);
        if (language == languages.rows.end()) {
            language = languages.rows.insert(language, Language{.id = id});
        }
        if (const std::optional<TomlTable> row = rows->table(id)) {
            read_language(*row, *language, built_in);
        }
    }
}

} // namespace

Workspace read_workspace(const fs::path& root) {
    const fs::path file = root / "judge.toml";
    Workspace config{.root = root};
    static const toml::table built_in = parse_toml(embedded("data/languages.toml"), "languages.toml");
    TomlTable built_in_table(built_in, "languages.toml");
    read_languages(built_in_table, config.languages, true);
    if (!fs::exists(file)) {
        return config;
    }
    const toml::table parsed = parse_toml(read_text(file, largest_config), file);
    TomlTable table(parsed, file);
    config.defaults = read_shared_keys(table);
    config.language = table.text("language").value_or(config.language);
    read_languages(table, config.languages, false);
    table.reject_unknown_keys();
    return config;
}

Settings read_problem_settings(const fs::path& file) {
    return parse_problem_settings(read_text(file, largest_config), file);
}

Settings parse_problem_settings(std::string_view text, const fs::path& file) {
    const toml::table parsed = parse_toml(text, file);
    TomlTable table(parsed, file);
    Settings settings = read_shared_keys(table);
    settings.title = table.text("title");
    settings.url = table.text("url");
    settings.entry = table.text("entry");
    settings.kind = table.choice<Kind>("kind", kind_names);
    settings.convention = table.choice<Convention>("convention", convention_names);
    settings.validator_flags = table.words("validator_flags");
    settings.several_answers = table.flag("several_answers");
    for (const auto& [key, program] :
         {std::pair{"checker", &settings.checker}, {"interactor", &settings.interactor}}) {
        if (const auto path = table.text(key)) {
            *program = absolute_path(file.parent_path() / *path);
        }
    }
    for (const auto& [key, name] :
         {std::pair{"input_file", &settings.input_file}, {"output_file", &settings.output_file}}) {
        *name = table.text(key);
        const std::string given = name->value_or("name");
        if (contains(given, "/") || is_one_of(given, {"", ".", ".."})) {
            table.fail(key, "must be a plain file name", "Leave out any folder");
        }
    }
    std::optional<TomlTable> constraints = table.table("constraints");
    for (const std::string& parameter : constraints ? constraints->keys() : std::vector<std::string>{}) {
        if (const std::optional<TomlTable> constraint = constraints->table(parameter)) {
            settings.constraints[parameter] = read_constraint(*constraint);
        }
    }
    table.reject_unknown_keys();
    return settings;
}

CompareMode compare_mode_named(std::string_view name, const std::string& where) {
    const auto* const found = std::ranges::find(compare_mode_names, lower(name));
    if (found == compare_mode_names.end()) {
        throw Error(where, fmt::format("unknown compare mode '{}'", name),
                    fmt::format("Use one of {}", fmt::join(compare_mode_names, ", ")));
    }
    return static_cast<CompareMode>(found - compare_mode_names.begin());
}

} // namespace judge
