#pragma once

#include "function/nodes.hpp"
#include "function/rules.hpp"
#include "function/type.hpp"
#include "source/tokens.hpp"

#include <set>

namespace judge {

enum class Mode : std::uint8_t {
    /// One call.
    Call,
    /// A constructor, then a list of calls.
    Design,
    /// A codec: the second function undoes the first.
    RoundTrip,
    /// An iterator: a constructor, then `next` while `hasNext`.
    Drain,
};

/// What the driver calls in one solution, and with which of the site's classes.
struct Interface {
    Site site = Site::LeetCode;
    Syntax syntax{};
    Mode mode = Mode::Call;
    Rule rule;
    /// The function, the constructor, or a codec's first function.
    Function entry;
    /// The other functions that cases call.
    std::vector<Function> methods;
    std::vector<NodeClass> nodes;
    /// `isBadVersion`, `guess` or `knows`, where the solution uses one.
    std::string hidden_api;
    /// JavaScript's `solution(isBadVersion)(n)`.
    bool curried = false;
    /// The classes that the source defines itself, and the functions whose name it uses twice.
    std::set<std::string, std::less<>> own_classes, overloaded;
    /// The function has no stated result type, and its source makes or passes on nodes.
    bool untyped_result_is_node = false;
    /// The cases are a statement's own examples.
    bool from_statement = false;
    std::string file_name;

    [[nodiscard]] bool is_dynamic() const { return syntax == Syntax::Python || syntax == Syntax::JavaScript; }
    /// A site ignores annotations, so a statement's own example overrules one that it does not fit.
    [[nodiscard]] bool lenient() const { return from_statement && is_dynamic(); }
    [[nodiscard]] const NodeClass* node_class(const Type& type) const;
    /// The argument on which a void method, or one that returns a count, is judged.
    [[nodiscard]] std::optional<std::size_t> reported_argument() const;
};

} // namespace judge
