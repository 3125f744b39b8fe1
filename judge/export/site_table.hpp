#pragma once

#include "model/problem.hpp"

namespace judge {

/// What is known of an online judge without asking it.
struct KnownSite {
    /// As commands and `sites.toml` spell it.
    std::string_view name;
    std::string_view title;
    /// Empty for software that anyone may host.
    std::string_view domain;
    /// Of a source file; zero where none is known.
    Bytes size_limit = 0;
};

std::span<const KnownSite> known_sites();

/// By name or domain, in any letter case. The error lists the names.
const KnownSite& site_named(std::string_view name);

/// By the host of the problem's URL, or else by the first folder of its name. Null for any other site.
const KnownSite* site_of(const Problem& problem);

} // namespace judge
