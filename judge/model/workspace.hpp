#pragma once

#include "model/language.hpp"
#include "model/settings.hpp"

namespace judge {

/// A folder with `solutions/` and `testcases/`, and its `judge.toml`. An archive, a package or a lone file
/// gets one too, for its defaults.
struct Workspace {
    fs::path root;
    Settings defaults;
    LanguageTable languages;
    /// The language of new solutions.
    std::string language = "cpp";

    [[nodiscard]] fs::path solutions() const { return root / "solutions"; }
    [[nodiscard]] fs::path testcases() const { return root / "testcases"; }
};

} // namespace judge
