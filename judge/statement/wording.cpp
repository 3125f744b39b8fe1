#include "statement/wording.hpp"

#include "io/text.hpp"

#include <algorithm>

namespace judge {
namespace {

/// Lower case, with single spaces.
std::vector<std::string> sentences_of(std::string_view statement) {
    const std::string text = replace_all(replace_all(lower(statement), ". ", "\n"), "。", "\n");
    std::vector<std::string> sentences;
    for (const std::string_view line : split(text, '\n')) {
        sentences.push_back(join(split_words(line), " "));
    }
    return sentences;
}

bool allows_any_order(std::string_view sentence) {
    const std::size_t at = sentence.find("in any order");
    return at != std::string_view::npos && contains(sentence.substr(0, at), "return");
}

bool allows_several_answers(std::string_view sentence) {
    return contains_any(sentence, {"return any of", "return any valid", "return any one"});
}

} // namespace

Leeway leeway_in(std::string_view statement) {
    const std::vector<std::string> sentences = sentences_of(statement);
    return {.any_order = std::ranges::any_of(sentences, allows_any_order),
            .several_answers = std::ranges::any_of(sentences, allows_several_answers)};
}

std::optional<std::string> unsupported_reason(const std::vector<std::string>& topics,
                                              std::string_view statement) {
    const auto tagged = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(topics,
                                   [&](const std::string& topic) { return is_one_of(lower(topic), names); });
    };
    if (tagged({"pandas"}) || contains(statement, "DataFrame")) {
        return "pandas problems are not supported";
    }
    if (tagged({"database", "数据库"}) || contains_any(statement, {"| Column Name", "SQL문", "SQL 문"})) {
        return "SQL problems are not supported";
    }
    if (tagged({"shell"}) || contains(statement, "bash script")) {
        return "shell problems are not supported";
    }
    if (tagged({"concurrency", "多线程"})) {
        return "concurrency problems are not supported";
    }
    if (tagged({"javascript"})) {
        return "LeetCode's JavaScript-only problems are not supported";
    }
    return std::nullopt;
}

} // namespace judge
