#include "build/native.hpp"

#include "io/digest.hpp"
#include "io/embedded.hpp"
#include "io/files.hpp"
#include "io/text.hpp"
#include "model/error.hpp"
#include "process/system.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace judge {
namespace {

constexpr std::string_view every_header = "#include <bits/stdc++.h>\n";

/// GCC instantiates what these headers' inline functions use at every compile, precompiled or not, which is a
/// fifth of its time. Defining their guards leaves them out of <bits/stdc++.h>.
constexpr std::string_view heavy_header_guards =
    "#define _GLIBCXX_FUTURE 1\n#define _GLIBCXX_FILESYSTEM 1\n#define _GLIBCXX_REGEX 1\n";
constexpr const char* system_linker = "/usr/bin/g++";

Command operator+(Command left, const Command& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

std::string line_directive(std::string_view file) {
    std::string escaped;
    for (const char c : file) {
        escaped += c == '"' || c == '\\' || c == '?' || (c >= 0 && c < ' ') ? fmt::format("\\{:03o}", c)
                                                                            : std::string(1, c);
    }
    return "\n#line 1 \"" + escaped + "\"\n";
}

class NativeBuild {
public:
    explicit NativeBuild(Workshop& workshop) : workshop_(&workshop), recipe_(&workshop.recipe()) {
        const BuildOptions& options = recipe_->options;
        const std::string compiler =
            recipe_->compiler ? fs::canonical(recipe_->compiler->program).filename().native() : "";
        clang_ = contains(compiler, "clang");
        gcc_ = !clang_ && contains_any(compiler, {"g++", "gcc"});
        flags_ = Command{options.local ? "-DLOCAL" : "-DONLINE_JUDGE"} + options.flags;
        if (options.quick) {
            flags_ = flags_ + Command{"-O0", "-fPIC"};
        }
        if (options.sanitize) {
            flags_ = flags_ + Command{"-O1", "-gdwarf-4", "-fsanitize=address,undefined",
                                      "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"};
        }
        // Collecting garbage means walking the whole precompiled header, which takes longer than the compile.
        if (gcc_) {
            flags_ =
                flags_ + Command{"-pipe", "--param=ggc-min-expand=400", "--param=ggc-min-heapsize=1048576"};
        }
        // Clang refuses a header that was precompiled without -static for a build with it.
        if (clang_ && std::ranges::count(link_flags(), "-static") > 0) {
            flags_.emplace_back("-static");
        }
    }

    Program run() {
        // A quick program needs its header's library, which only a compile keeps in the cache.
        std::optional<CacheEntry> entry = recipe_->options.quick ? std::nullopt : find_entry(recipe_->key);
        if (!entry) {
            entry = compile();
        }
        Program program = workshop_->program(workshop_->use(*entry));
        if (recipe_->options.sanitize) {
            // Clang's own symbolizer is a large package of its own; binutils' comes with the compiler.
            const std::optional<fs::path> symbolizer = clang_ ? find_program("addr2line") : std::nullopt;
            const std::string lines =
                symbolizer ? ":allow_addr2line=1:external_symbolizer_path=" + symbolizer->native() : "";
            program.environment.insert(
                program.environment.end(),
                {"ASAN_OPTIONS=detect_leaks=0" + lines, "UBSAN_OPTIONS=print_stacktrace=1" + lines});
        }
        return program;
    }

private:
    [[nodiscard]] bool has_flag(std::string_view prefix) const {
        return std::ranges::any_of(recipe_->language().compile + flags_,
                                   [&](const std::string& flag) { return flag.starts_with(prefix); });
    }

    /// A key for something that is built with the solution's own compiler and flags.
    [[nodiscard]] std::string part_key(std::string_view text) const {
        return Digest()
            .add(text)
            .add(recipe_->compiler ? recipe_->compiler->identity : "")
            .add(recipe_->language().compile)
            .add(flags_)
            .add(child_environment())
            .add(recipe_->options.isolation ? 1 : 0)
            .hex();
    }

    [[nodiscard]] Command link_flags() const {
        Command flags = header_library_;
        if (!clang_ && !gcc_) {
            return flags;
        }
        // A static program starts in a third of the time, but links slower, and sanitizers and libraries may
        // need the loader.
        const bool libraries = std::ranges::any_of(recipe_->options.flags, [](const std::string& flag) {
            return flag.starts_with("-l") && flag != "-lm";
        });
        if (!has_flag("-fsanitize") && !has_flag("-fopenmp") && !libraries && !recipe_->options.quick &&
            has_static_libc()) {
            flags.emplace_back("-static");
        }
        if (!has_flag("-g") && !has_flag("-fsanitize")) {
            flags.emplace_back("-s");
        }
        // GNU ld takes three times as long as lld over a static program, and twice as long as gold.
        for (const std::string linker : {"lld", "gold"}) {
            if (!has_flag("-fuse-ld") && !has_flag("-flto") && fs::exists("/usr/bin/ld." + linker)) {
                return flags + Command{"-fuse-ld=" + linker};
            }
        }
        return flags;
    }

    static bool has_static_libc() {
        return std::ranges::any_of(std::array{"/usr/lib/x86_64-linux-gnu/libc.a",
                                              "/usr/lib/aarch64-linux-gnu/libc.a", "/usr/lib/libc.a"},
                                   [](const char* path) { return fs::exists(path); });
    }

    /// The part of the function driver that is the same for every solution. Never sanitized or unoptimised.
    fs::path driver_runtime() {
        const Command command{recipe_->compiler ? recipe_->compiler->program.native() : "cc",
                              "-x",
                              "c",
                              "-O2",
                              "-fPIC",
                              "-c",
                              workshop_->drivers() / "cpp/wire.c",
                              "-o",
                              "wire.o"};
        return workshop_->use(workshop_->make(
                   Digest().add(command).add(recipe_->options.isolation ? 1 : 0).hex(), {}, {command})) /
               "wire.o";
    }

    /// A header costs two or three compiles to make, so a rare set of includes has to be seen again first.
    [[nodiscard]] bool is_worth_precompiling(const std::string& header) const {
        if (contains(header, every_header) || find_entry(part_key(header))) {
            return true;
        }
        const std::string sighting = Digest().add(part_key(header)).add(recipe_->source.file.native()).hex();
        if (find_note(sighting)) {
            return true;
        }
        store_note(sighting, "");
        return false;
    }

    /// Whether any text of the solution could name, or clash with, something that those headers declare.
    [[nodiscard]] bool uses_heavy_headers() const {
        const auto mentions = [](std::string_view text) {
            return contains_any(text,
                                {"regex", "smatch", "cmatch", "sub_match", "match_results", "filesystem",
                                 "future", "promise", "async", "launch", "packaged_task"});
        };
        return !recipe_->dependencies.complete || mentions(recipe_->source.text) ||
               mentions(join(flags_, " ")) ||
               std::ranges::any_of(recipe_->dependencies.files,
                                   [&](const fs::path& file) { return mentions(read_file(file)); });
    }

    /// Clang takes 40 ms to start, and starts twice if it also links. So GCC links, where nothing special is
    /// asked.
    std::vector<Command> commands_for(const Command& sources, const Command& flags) {
        const auto affects_linking = [](const std::string& word) {
            return word.starts_with("-") && word != "-o" && !word.starts_with("-std=") &&
                   !word.starts_with("-O") && !word.starts_with("-D");
        };
        const bool plain = clang_ && recipe_->language().is_cpp() &&
                           std::ranges::none_of(recipe_->language().compile, affects_linking) &&
                           recipe_->options.flags.empty() && !recipe_->options.sanitize &&
                           recipe_->source.companions.empty() && fs::exists(system_linker);
        if (!plain) {
            return {workshop_->compile_command(sources, flags + link_flags())};
        }
        Command compile = workshop_->compile_command({sources.front()}, flags + Command{"-c"});
        std::ranges::replace(compile, std::string(binary_name), ".unit.o");
        return {compile, Command{system_linker, ".unit.o"} + Command(sources.begin() + 1, sources.end()) +
                             Command{"-o", binary_name} + link_flags()};
    }

    Command precompiled_header(const std::string& unit) {
        std::string header = leading_includes(unit);
        // A forced include, or a folder that can shadow a standard header, would come before or inside ours.
        const auto shadows = [&](const fs::path& file) {
            return contains(header, file.filename().native() + ">");
        };
        if (header.empty() || !recipe_->language().is_cpp() || (!clang_ && !gcc_) || has_flag("-include") ||
            std::ranges::any_of(recipe_->dependencies.files, shadows) || !is_worth_precompiling(header)) {
            return {};
        }
        if (contains(header, every_header) && gcc_ && !uses_heavy_headers()) {
            header.insert(0, heavy_header_guards);
        }
        if (contains(header, every_header) && clang_) {
            header += embedded("drivers/cpp/instantiations.hpp");
        }
        const auto write_header = [&](const fs::path& folder) { write_file(folder / "headers.hpp", header); };
        const fs::path file = workshop_->use(obtain_entry(Digest().add(header).hex(), write_header,
                                                          workshop_->station().cancellation())) /
                              "headers.hpp";
        const std::string output = clang_ ? "headers.pch" : "headers.hpp.gch";
        Command command = workshop_->compile_command(
            {"-x", "c++-header", file},
            flags_ + (clang_ ? Command{"-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"}
                             : Command{}));
        std::ranges::replace(command, std::string(binary_name), output);
        command.emplace_back("-c");
        std::vector<Command> commands{command};
        // Unoptimised, nothing is inlined, so the header's functions can be compiled once, into a library.
        const bool with_library =
            clang_ && recipe_->options.quick && !recipe_->options.sanitize && contains(header, every_header);
        if (with_library) {
            commands[0].emplace_back("-fpch-codegen");
            commands.push_back({command.front(), "-O0", "-fPIC", "-c", output, "-o", ".headers.o"});
            commands.push_back({command.front(), "-shared", "-s", "-Wl,-Bsymbolic-functions", ".headers.o",
                                "-o", "headers.so"});
        }
        const fs::path folder =
            workshop_->use(workshop_->make(part_key(header), {{"headers.hpp", header}}, commands));
        if (with_library) {
            header_library_ = {folder / "headers.so", "-Wl,--allow-shlib-undefined"};
        }
        return clang_ ? Command{"-include-pch", folder / output}
                      : Command{"-include", folder / "headers.hpp"};
    }

    CacheEntry compile() {
        const Source& source = recipe_->source;
        const Driver driver = recipe_->driver.value_or(Driver{});
        const std::string name = recipe_->language().is_cpp() ? ".unit.cpp" : ".unit.c";
        const std::string unit = driver.before + line_directive(source.file.native()) + source.text + "\n" +
                                 line_directive("<judge's driver>") + driver.after;
        Command sources = Command{name} + Command(source.companions.begin(), source.companions.end());
        Command flags = flags_ + Command{"-iquote", source.file.parent_path()};
        if (recipe_->driver) {
            sources.push_back(driver_runtime());
            flags = flags + Command{"-idirafter", workshop_->drivers()};
        }
        const auto attempt = [&](const Command& header) {
            return workshop_->make(recipe_->key, {{name, unit}}, commands_for(sources, flags + header));
        };
        Command header;
        try {
            header = source.companions.empty() ? precompiled_header(driver.before + source.text) : Command{};
            return attempt(header);
        } catch (const CompileError& error) {
            // The header may be stale, or have instantiated what the solution specialises. Neither is its
            // fault.
            if (!contains_any(error.what(), {"headers.", "precompiled", "PCH", "after instantiation"})) {
                throw;
            }
            header_library_.clear();
            return attempt({});
        }
    }

    Workshop* workshop_;
    const Recipe* recipe_;
    Command flags_;
    Command header_library_;
    bool clang_ = false;
    bool gcc_ = false;
};

} // namespace

std::string leading_includes(std::string_view text) {
    std::string header;
    for (const Token& token : Tokens(text, Syntax::C)) {
        const std::optional<Include> include = included_by(token);
        if (include && include->name == "bits/stdc++.h") {
            return header.append(every_header);
        }
        const bool standard =
            include && !include->quoted && !include->name.empty() && !contains(include->name, "/") &&
            (!contains(include->name, ".") ||
             is_one_of(include->name, {"stdio.h", "stdlib.h", "string.h", "math.h", "limits.h"}));
        if (!standard) {
            break;
        }
        header += "#include <" + include->name + ">\n";
    }
    return header;
}

Program build_native(Workshop& workshop) {
    return NativeBuild(workshop).run();
}

} // namespace judge
