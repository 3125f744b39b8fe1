#pragma once

#include "export/site_table.hpp"

namespace judge {

/// A solution as the one file that its site accepts.
struct Export {
    std::string text;
    /// The language's id; for one outside the table, the file's extension.
    std::string language;
    /// The site calls a function of it, rather than running it as a program.
    bool is_function = false;
    std::vector<fs::path> headers;
    /// Why the site may still refuse it.
    std::vector<std::string> warnings;
};

/// `site` gives the size limit, and may be null.
Export export_solution(const Solution& solution, const KnownSite* site, const Settings& overrides = {});

} // namespace judge
