#include "build/program.hpp"

#include "build/java.hpp"
#include "build/native.hpp"
#include "io/files.hpp"
#include "io/text.hpp"
#include "model/error.hpp"

#include <algorithm>

namespace judge {
namespace {

/// Runs the row's compile command, if it has one, on the source where it lies.
fs::path compile_in_place(Workshop& workshop, const Command& flags) {
    const Recipe& recipe = workshop.recipe();
    if (recipe.language().compile.empty()) {
        return {};
    }
    return workshop.use(
        workshop.make(recipe.key, {}, {workshop.compile_command({recipe.source.file}, flags)}));
}

Program build_python(Workshop& workshop) {
    const Recipe& recipe = workshop.recipe();
    const fs::path drivers = workshop.drivers() / "python";
    const fs::path folder = compile_in_place(workshop, recipe.options.flags);
    Command script{recipe.source.file};
    if (recipe.driver) {
        script.insert(script.begin(), {drivers / "function.py",
                                       recipe.driver->site == Site::LeetCode ? "leetcode" : "programmers"});
    }
    Program program = workshop.program(folder, {{"{source}", script}});
    if (!recipe.language().customised && !recipe.options.local) {
        program.server = {program.command.front(), drivers / "fork_server.py"};
        if (recipe.driver) {
            program.server.push_back(script[1]);
        }
        program.command = {recipe.source.file};
    }
    return program;
}

Program build_javascript(Workshop& workshop) {
    const Recipe& recipe = workshop.recipe();
    Command script{recipe.source.file};
    if (recipe.driver) {
        script.insert(script.begin(), workshop.drivers() / "javascript/function.cjs");
    }
    return workshop.program(compile_in_place(workshop, recipe.options.flags), {{"{source}", script}});
}

Program build_go(Workshop& workshop) {
    const Recipe& recipe = workshop.recipe();
    // The go command refuses many file names, such as those that end in _test or start with a symbol.
    std::map<std::string, std::string> files{
        {"main.go", "//line " + recipe.source.file.native() + ":1:1\n" + recipe.source.text}};
    for (const fs::path& companion : recipe.source.companions) {
        files["part" + std::to_string(files.size()) + ".go"] = read_file(companion);
    }
    Command sources;
    for (const auto& file : files) {
        sources.push_back(file.first);
    }
    workshop.environment.insert(workshop.environment.end(),
                                {"GO111MODULE=off", "GOTOOLCHAIN=local", "CGO_ENABLED=0"});
    if (!recipe.options.isolation) {
        workshop.environment.push_back("GOCACHE=" + (cache_folder() / "go").native());
    }
    return workshop.program(workshop.use(
        workshop.make(recipe.key, files, {workshop.compile_command(sources, recipe.options.flags)})));
}

Program build_rust(Workshop& workshop) {
    Command flags = workshop.recipe().options.flags;
    flags.emplace_back(workshop.recipe().options.local ? "--cfg=LOCAL" : "--cfg=ONLINE_JUDGE");
    return workshop.program(compile_in_place(workshop, flags));
}

} // namespace

Launch Program::launch(const Limits& limits, Bytes heap, const std::vector<std::string>& arguments) const {
    Launch launch{.command = command, .environment = environment, .server = server, .limits = limits};
    for (std::string& word : launch.command) {
        if (!word.starts_with('/') && contains(word, "{")) {
            // A margin below the real stack lets the runtime report an overflow; the JVM takes at most 1 GiB.
            const Bytes stack = std::min(heap - heap / 16, 1024 * mebibyte);
            word = expand({word}, {{"{memory}", {std::to_string(heap / mebibyte)}},
                                   {"{stack}", {std::to_string(stack / kibibyte)}}})
                       .front();
        }
    }
    launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
    return launch;
}

Program build(const Recipe& recipe, Station& station) {
    Workshop workshop(recipe, station);
    switch (recipe.language().syntax()) {
    case Syntax::C:
        return build_native(workshop);
    case Syntax::Java:
        return build_java(workshop);
    case Syntax::Python:
        return build_python(workshop);
    case Syntax::JavaScript:
        return build_javascript(workshop);
    case Syntax::Go:
        return build_go(workshop);
    case Syntax::Rust:
        return build_rust(workshop);
    case Syntax::Unknown:
        break;
    }
    return workshop.program(compile_in_place(workshop, recipe.options.flags));
}

} // namespace judge
