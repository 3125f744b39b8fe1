#pragma once

#include "model/problem.hpp"

namespace judge {

/// What neither a problem's signature nor its statement tells. `data/rules.toml` explains the fields.
struct Rule {
    /// `compare`, `tolerance` and `several_answers`.
    Settings settings;
    std::string checker;
    std::string driver;
    std::string node;
    std::string skip;
    /// The site's name for the function, by which a folder of cases with no slug finds the rule.
    std::string entry;
    std::optional<int> changed;
};

/// An empty rule where the table has none.
Rule rule_for(Site site, const std::string& slug);
Rule rule_for_entry(const std::string& entry);

/// Every rule, by "leetcode/SLUG" or "programmers/NUMBER".
const std::map<std::string, Rule>& all_rules();

} // namespace judge
