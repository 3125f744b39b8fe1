#include "export/export.hpp"

#include "export/inlining.hpp"
#include "export/node_types.hpp"
#include "function/detection.hpp"
#include "io/files.hpp"
#include "io/text.hpp"
#include "model/error.hpp"
#include "source/serving.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

struct Shape {
    /// Other for a program.
    Site site = Site::Other;
    std::vector<std::string> signature;
};

Shape shape_of(const Source& source, const Problem& problem, const Settings& settings) {
    try {
        const std::optional<Harness> harness = harness_for(source, problem, settings);
        return harness ? Shape{harness->site(), harness->type_names()} : Shape{};
    } catch (const Error&) {
        return {problem.site}; // the site can run what no driver here can
    } catch (const CompileError&) {
        return {problem.site};
    }
}

void make_standalone(Export& result, const Solution& solution, const Language& language, Settings settings) {
    const Syntax syntax = language.syntax();
    const std::vector<std::string>& flags = settings.flags[language.id];
    const Shape shape = shape_of({&language, solution.file, result.text}, solution.problem->get(), settings);
    result.is_function = shape.site != Site::Other;
    if (syntax == Syntax::C) {
        Inlined inlined = inline_headers(solution.file, without_serving(Tokens(result.text, syntax)),
                                         include_folders(flags));
        result.text = std::move(inlined.text);
        result.headers = std::move(inlined.headers);
        for (const std::string& line : inlined.unresolved) {
            result.warnings.push_back("no file was found for '" + line + "', so the line stays");
        }
    } else {
        for (const fs::path& file : dependencies_of(solution.file, result.text, syntax, {}).files) {
            result.warnings.push_back("the export lacks " + display_path(file) +
                                      ", as only C and C++ headers are inlined");
        }
    }
    if (shape.site == Site::LeetCode) {
        result.text = without_node_types(result.text, syntax, shape.signature);
    }
}

} // namespace

Export export_solution(const Solution& solution, const KnownSite* site, const Settings& overrides) {
    if (fs::is_directory(solution.file)) {
        throw Error(solution.name, "is a program of several files, and a site takes one", "Name one file");
    }
    const Language* language = solution.workspace->languages.for_file(solution.file);
    Export result{.text = read_text(solution.file, largest_source),
                  .language = language != nullptr ? language->id : extension_of(solution.file)};
    if (language != nullptr) {
        make_standalone(
            result, solution, *language,
            layered(layered(overrides, solution.problem->get().settings), solution.workspace->defaults));
    }
    result.text.erase(result.text.find_last_not_of(" \t\n") + 1);
    if (result.text.empty()) {
        throw Error(solution.name, "is empty", "Write the solution first");
    }
    result.text += '\n';
    if (site != nullptr && site->size_limit != 0 && result.text.size() > site->size_limit) {
        result.warnings.push_back(fmt::format("the export has {} bytes, and {}'s usual limit is {}",
                                              result.text.size(), site->title, site->size_limit));
    }
    return result;
}

} // namespace judge
