#include "export/site_table.hpp"

#include "io/text.hpp"
#include "model/error.hpp"

namespace judge {
namespace {

constexpr std::array<KnownSite, 8> sites{{
    {"leetcode", "LeetCode", "leetcode.com", 100'000},
    {"leetcode-cn", "LeetCode China", "leetcode.cn", 100'000},
    {"programmers", "Programmers", "programmers.co.kr", 0},
    {"kattis", "Kattis", "kattis.com", 128 * kibibyte},
    {"domjudge", "DOMjudge", "", 256 * kibibyte},
    {"codeforces", "Codeforces", "codeforces.com", 64 * kibibyte},
    {"cses", "CSES", "cses.fi", 128 * kibibyte},
    {"atcoder", "AtCoder", "atcoder.jp", 512 * kibibyte},
}};

/// `word` is a site's name, or a host.
const KnownSite* find_site(std::string_view word) {
    const std::string key = replace_all(lower(word), "leetcode-cn.com", "leetcode.cn");
    for (const KnownSite& site : sites) {
        if (key == site.name ||
            (!site.domain.empty() && ("." + key).ends_with("." + std::string(site.domain)))) {
            return &site;
        }
    }
    return nullptr;
}

} // namespace

std::span<const KnownSite> known_sites() {
    return sites;
}

const KnownSite& site_named(std::string_view name) {
    if (const KnownSite* site = find_site(name)) {
        return *site;
    }
    std::vector<std::string> names;
    names.reserve(sites.size());
    for (const KnownSite& site : sites) {
        names.emplace_back(site.name);
    }
    throw Error(std::string(name), "unknown site", "Use one of " + join(names, ", "));
}

const KnownSite* site_of(const Problem& problem) {
    const std::string url = problem.settings.url.value_or(problem.hints.url.value_or(""));
    const std::vector<std::string_view> parts = split(url, '/'); // "https:", "", host, ...
    if (const KnownSite* site = parts.size() > 2 ? find_site(parts[2]) : nullptr) {
        return site;
    }
    if (problem.site != Site::Other && !contains(lower(problem.name), "leetcode-cn/")) {
        return find_site(problem.site == Site::LeetCode ? "leetcode" : "programmers");
    }
    return contains(problem.name, "/") ? find_site(split(problem.name, '/').front()) : nullptr;
}

} // namespace judge
