#pragma once

#include "build/toolchain.hpp"
#include "model/problem.hpp"
#include "source/dependencies.hpp"

namespace judge {

/// What turns a function solution into a program. Python and JavaScript need only the site.
struct Driver {
    Site site = Site::Other;
    /// Put around the solution's text in C and C++; in Java, `after` is a second file.
    std::string before, after;
};

/// For `--sandbox`: where a source's local files may come from, and what must stay unseen.
struct Isolation {
    fs::path root;
    std::vector<fs::path> hidden;
};

struct BuildOptions {
    std::vector<std::string> flags;
    bool sanitize = false;
    /// For `judge run`: defines LOCAL, not ONLINE_JUDGE.
    bool local = false;
    /// Unoptimised, for a provisional result.
    bool quick = false;
    std::optional<Isolation> isolation;
};

/// A program's source, read once so that a save during the build cannot mix two versions.
struct Source {
    const Language* language = nullptr;
    /// The file that holds `main`.
    fs::path file;
    std::string text;
    /// For a program that is a folder: its other source files.
    std::vector<fs::path> companions;
    /// Of the file as it was read; `text` may be changed afterwards.
    std::string digest;
};

/// Reads a source file, or a folder of them. Throws Unsupported for a language outside the table.
Source read_source(const fs::path& path, const LanguageTable& languages);

/// All that goes into a build. Making one compiles nothing.
struct Recipe {
    Source source;
    BuildOptions options;
    std::optional<Driver> driver;
    std::optional<Tool> compiler, runtime;
    Dependencies dependencies;
    /// Equal for recipes that give the same program.
    std::string key;

    [[nodiscard]] const Language& language() const { return *source.language; }
    /// False once the source or a local file that it uses has been edited.
    [[nodiscard]] bool is_current() const;
};

Recipe make_recipe(Source source, BuildOptions options, std::optional<Driver> driver, Station& station);

/// Changes with every build of the judge, and so with its drivers.
const std::string& judge_identity();

} // namespace judge
