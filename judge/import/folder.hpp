#pragma once

#include "import/imported.hpp"

namespace judge {

/// A problem package, or a folder of cases in any usual naming. Submissions in a language that `languages`
/// lacks are left out. The result has no name.
Imported import_folder(const fs::path& folder, const LanguageTable& languages);

} // namespace judge
