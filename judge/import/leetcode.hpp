#pragma once

#include "import/imported.hpp"

namespace judge {

/// Fetches a problem by its slug, or by the number that the site shows. `site` is "leetcode" or
/// "leetcode-cn"; `language` is a row's id.
Imported fetch_leetcode(const std::string& site, const std::string& slug_or_number,
                        const std::string& language);

} // namespace judge
