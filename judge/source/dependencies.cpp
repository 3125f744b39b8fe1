#include "source/dependencies.hpp"

#include "io/digest.hpp"
#include "io/files.hpp"
#include "io/text.hpp"

#include <set>

namespace judge {
namespace {

constexpr std::size_t most_dependencies = 2000;

bool is_file(const fs::path& path) {
    std::error_code unreadable;
    return fs::is_regular_file(path, unreadable);
}

class Scanner {
public:
    Scanner(const fs::path& source, Syntax syntax, const std::vector<std::string>& flags)
        : source_(source), syntax_(syntax) {
        if (syntax == Syntax::C) {
            folders_ = include_folders(flags);
        }
        if (syntax == Syntax::Python) {
            folders_.push_back(source.parent_path());
            const std::string path = environment_value("PYTHONPATH");
            for (const std::string_view folder : split(path, ':')) {
                if (!folder.empty()) {
                    folders_.emplace_back(folder);
                }
            }
        }
        for (const std::string& flag : flags) {
            if (flag.starts_with('/')) {
                note(flag);
            }
        }
    }

    Dependencies run(std::string_view text) {
        scan(source_, text);
        Digest digest;
        for (std::size_t scanned = 0; scanned < found_.files.size();) {
            const fs::path file = found_.files[scanned++]; // a copy, as scanning appends
            const Descriptor opened = open_to_read(file);
            digest.add(file.filename().native()).add_content(opened);
            if (opened.size() <= largest_source) {
                scan(file, opened.read_at(0, opened.size()));
            }
        }
        found_.digest = digest.hex();
        return std::move(found_);
    }

private:
    bool note(const fs::path& file) {
        if (!is_file(file)) {
            return false;
        }
        if (found_.files.size() >= most_dependencies) {
            found_.complete = false;
        } else if (seen_.insert(fs::canonical(file)).second) {
            found_.files.push_back(absolute_path(file));
        }
        return true;
    }

    void scan(const fs::path& file, std::string_view text) {
        const Tokens tokens(text, syntax_);
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            if (syntax_ == Syntax::C) {
                scan_c(file, tokens[i]);
            } else if (syntax_ == Syntax::Python) {
                scan_python(file, tokens, i);
            } else if (syntax_ == Syntax::JavaScript) {
                scan_javascript(file, tokens, i);
            } else if (syntax_ == Syntax::Rust) {
                scan_rust(file, tokens, i);
            }
        }
    }

    void scan_c(const fs::path& file, const Token& token) {
        const std::optional<Include> include = included_by(token);
        if (!include) {
            return;
        }
        if (include->name.empty()) {
            found_.complete = false;
        } else if (const std::optional<fs::path> header = find_header(*include, file, folders_)) {
            note(*header);
        }
    }

    /// Notes each package on the way to a dotted name, and returns the index after the name.
    std::size_t note_module(std::vector<fs::path>& bases, const Tokens& tokens, std::size_t at) {
        while (tokens.is(at, TokenKind::Word) && tokens.text(at) != "import") {
            for (fs::path& base : bases) {
                base /= tokens.text(at);
                note(base / "__init__.py");
                note(base.native() + ".py");
            }
            if (tokens.text(++at) != ".") {
                break;
            }
            ++at;
        }
        return at;
    }

    void scan_python(const fs::path& file, const Tokens& tokens, std::size_t at) {
        if (tokens.matches(at, {"sys", ".", "path"}) ||
            is_one_of(tokens.text(at), {"importlib", "__import__", "runpy", "__file__"})) {
            found_.complete = false;
        }
        std::vector<fs::path> bases =
            is_one_of(tokens.text(at), {"from", "import"}) ? folders_ : std::vector<fs::path>{};
        if (bases.empty()) {
            return;
        }
        if (tokens.text(at) == "from") {
            for (fs::path folder = file; tokens.text(++at) == ".";) {
                bases = {folder = folder.parent_path()};
            }
            at = note_module(bases, tokens, at);
            if (tokens.text(at) != "import") {
                return;
            }
            if (tokens.text(at + 1) == "(") {
                ++at;
            }
        }
        do {
            std::vector<fs::path> inner = bases;
            at = note_module(inner, tokens, at + 1);
            if (tokens.text(at) == "as") {
                at += 2;
            }
        } while (tokens.text(at) == ",");
    }

    void scan_javascript(const fs::path& file, const Tokens& tokens, std::size_t at) {
        const bool call = tokens.matches(at, {"require", "("}) || tokens.matches(at, {"import", "("});
        const std::size_t target = at + (call ? 2 : 1);
        if (tokens.text(at) == "__dirname" ||
            (call && (!tokens.is(target, TokenKind::String) || tokens.text(target + 1) != ")" ||
                      contains(tokens.text(target), "${")))) {
            found_.complete = false;
        } else if (call ||
                   (is_one_of(tokens.text(at), {"from", "import"}) && tokens.is(target, TokenKind::String))) {
            const std::string_view name = unquoted(tokens.text(target));
            if (name.starts_with('.') || name.starts_with('/')) {
                const std::string base = file.parent_path() / name;
                if (!note(base) && !note(base + ".js") && !note(base + ".json") &&
                    !note(base + "/index.js")) {
                    found_.complete = false;
                }
            } else if (!name.starts_with("node:") &&
                       !is_one_of(name,
                                  {"fs", "readline", "path", "util", "assert", "os", "process", "events"})) {
                found_.complete = false; // a package, of any number of files
            }
        }
    }

    void scan_rust(const fs::path& file, const Tokens& tokens, std::size_t at) {
        if (tokens.text(at) == "mod" && tokens.text(at + 2) == ";") {
            const std::string name(tokens.text(at + 1));
            bool found = false;
            for (const fs::path& folder : {file.parent_path(), file.parent_path() / file.stem()}) {
                found = note(folder / (name + ".rs")) || note(folder / name / "mod.rs") || found;
            }
            found_.complete = found_.complete && found;
        } else if (tokens.matches(at, {"[", "path", "="}) ||
                   (tokens.text(at).starts_with("include") && tokens.text(at + 1) == "!")) {
            found_.complete = note(file.parent_path() / unquoted(tokens.text(at + 3))) && found_.complete;
        }
    }

    fs::path source_;
    Syntax syntax_;
    std::vector<fs::path> folders_;
    std::set<fs::path> seen_;
    Dependencies found_;
};

} // namespace

std::vector<fs::path> include_folders(const std::vector<std::string>& flags) {
    std::vector<fs::path> folders;
    for (std::size_t i = 0; i < flags.size(); ++i) {
        for (const std::string_view option : {"-I", "-iquote", "-isystem"}) {
            if (flags[i] == option && i + 1 < flags.size()) {
                folders.emplace_back(flags[i + 1]);
            } else if (flags[i].starts_with(option)) {
                folders.emplace_back(flags[i].substr(option.size()));
            }
        }
    }
    const std::string listed = environment_value("CPATH") + ":" + environment_value("CPLUS_INCLUDE_PATH") +
                               ":" + environment_value("C_INCLUDE_PATH") + ":/usr/local/include";
    for (const std::string_view folder : split(listed, ':')) {
        if (!folder.empty()) {
            folders.emplace_back(folder);
        }
    }
    return folders;
}

std::optional<fs::path> find_header(const Include& include, const fs::path& includer,
                                    const std::vector<fs::path>& folders) {
    if (fs::path beside = includer.parent_path() / include.name; include.quoted && is_file(beside)) {
        return beside;
    }
    for (const fs::path& folder : folders) {
        if (is_file(folder / include.name)) {
            return folder / include.name;
        }
    }
    return std::nullopt;
}

Dependencies dependencies_of(const fs::path& source, std::string_view text, Syntax syntax,
                             const std::vector<std::string>& flags) {
    return Scanner(source, syntax, flags).run(text);
}

} // namespace judge
