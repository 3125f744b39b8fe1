#include "find/config.hpp"

#include "io/text.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <sstream>

namespace judge {
namespace {

std::string literal(std::string_view text) {
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
    return stream.str();
}

std::string literal(const std::string& text) {
    return literal(std::string_view(text));
}
std::string literal(CompareMode mode) {
    return literal(compare_mode_names.at(static_cast<std::size_t>(mode)));
}
std::string literal(Kind kind) {
    return literal(kind_names.at(static_cast<std::size_t>(kind)));
}
std::string literal(Convention convention) {
    return literal(convention_names.at(static_cast<std::size_t>(convention)));
}
std::string literal(Verdict verdict) {
    return literal(name_of(verdict));
}

template <class Number>
    requires std::is_arithmetic_v<Number>
std::string literal(Number number) {
    return fmt::format("{}", number);
}

template <class Item>
std::string literal(const std::vector<Item>& items) {
    std::vector<std::string> written;
    written.reserve(items.size());
    for (const Item& item : items) {
        written.push_back(literal(item));
    }
    return "[" + join(written, ", ") + "]";
}

} // namespace

std::string problem_settings_text(const Settings& settings, const fs::path& folder) {
    std::string text = fmt::format("format = {}\n", config_format);
    const auto write = [&](std::string_view key, const auto& value) {
        if (value) {
            text += fmt::format("{} = {}\n", key, literal(*value));
        }
    };
    const auto relative = [&](const std::optional<fs::path>& path) {
        return path
                   ? std::optional((path->is_absolute() ? path->lexically_proximate(folder) : *path).string())
                   : std::nullopt;
    };
    write("title", settings.title);
    write("url", settings.url);
    write("kind", settings.kind);
    write("entry", settings.entry);
    write("time_limit", settings.time_limit);
    write("memory_limit", settings.memory_limit);
    write("output_limit", settings.output_limit);
    write("compare", settings.compare);
    write("tolerance", settings.tolerance);
    write("ignore_case", settings.ignore_case);
    write("several_answers", settings.several_answers);
    write("checker", relative(settings.checker));
    write("interactor", relative(settings.interactor));
    write("convention", settings.convention);
    write("validator_flags", settings.validator_flags);
    write("input_file", settings.input_file);
    write("output_file", settings.output_file);
    const auto write_table = [&](std::string_view name, const auto& table) {
        text += table.empty() ? "" : fmt::format("\n[{}]\n", name);
        for (const auto& [key, list] : table) {
            write(literal(key), std::optional(list));
        }
    };
    write_table("flags", settings.flags);
    write_table("expect", settings.expect);
    for (const auto& [parameter, constraint] : settings.constraints) {
        text += fmt::format("\n[constraints.{}]\n", literal(parameter));
        write("min", constraint.min);
        write("max", constraint.max);
        write("min_length", constraint.min_length);
        write("max_length", constraint.max_length);
        write("min_inner_length", constraint.min_inner_length);
        write("max_inner_length", constraint.max_inner_length);
        write("max_run", constraint.max_run);
        write("alphabet", constraint.alphabet);
        write("sorted", constraint.sorted);
        write("distinct", constraint.distinct);
    }
    return text;
}

} // namespace judge
