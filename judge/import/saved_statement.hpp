#pragma once

#include "import/imported.hpp"
#include "statement/statement.hpp"

namespace judge {

/// A LeetCode or Programmers statement as a problem. `source` is for errors.
Imported import_statement(const Statement& statement, const std::string& source);

/// A saved page of any known site, or a README. `language` is a row's id, for the starter.
Imported import_saved(std::string_view text, const std::string& source, const std::string& language);

/// The same, or text that someone copied from a page.
Imported import_text(std::string_view text, const std::string& source, const std::string& language);

} // namespace judge
