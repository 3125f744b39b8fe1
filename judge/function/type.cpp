#include "function/type.hpp"

#include "io/text.hpp"
#include "source/tokens.hpp"

#include <array>

namespace judge {
namespace {

using Base = Type::Base;

bool is_site_class(std::string_view word) {
    return is_one_of(word, {"ListNode",
                            "TreeNode",
                            "Node",
                            "NestedInteger",
                            "Employee",
                            "Interval",
                            "ArrayReader",
                            "MountainArray",
                            "BinaryMatrix",
                            "Iterator",
                            "NodeCopy",
                            "PolyNode",
                            "RopeTreeNode",
                            "ImmutableListNode",
                            "CustomFunction",
                            "Master",
                            "GridMaster",
                            "Robot",
                            "Sea",
                            "HtmlParser",
                            "FontInfo",
                            "Street",
                            "CategoryHandler",
                            "BigArray",
                            "InfiniteStream",
                            "SparseVector"});
}

std::optional<Base> base_named(std::string_view word, Syntax syntax) {
    const bool python = syntax == Syntax::Python;
    if (is_one_of(word, {"long", "Long", "int64_t", "uint64_t", "uint32_t", "size_t", "unsigned"})) {
        return Base::Long;
    }
    if (is_one_of(word, {"int", "Integer", "int32_t", "short", "signed"})) {
        return python ? Base::Integer : Base::Int;
    }
    if (is_one_of(word, {"double", "Double", "float", "Float"})) {
        return Base::Float;
    }
    if (is_one_of(word, {"bool", "boolean", "Boolean"})) {
        return Base::Boolean;
    }
    if (is_one_of(word, {"char", "Character", "character"})) {
        return Base::Char;
    }
    if (is_one_of(word, {"string", "String", "str", "string_view"})) {
        return Base::String;
    }
    if (word == "number") {
        return Base::Number;
    }
    if (word == "bigint") {
        return Base::Integer;
    }
    return std::nullopt;
}

} // namespace

std::string Type::text() const {
    constexpr std::array names{"any", "void",   "bool",   "int",  "long",
                               "int", "double", "number", "char", "string"};
    std::string result = base == Base::Class ? name : names.at(static_cast<std::size_t>(base));
    for (int i = 0; i < depth; ++i) {
        result += "[]";
    }
    return result;
}

Type type_named(std::string_view spelling, Syntax syntax) {
    const std::string bare = replace_all(replace_all(spelling, "'", ""), "\"", "");
    const Tokens tokens(bare, Syntax::Unknown);
    Type type;
    bool nothing = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view word = tokens.text(i) == "_Node" ? "Node" : tokens.text(i);
        const bool bracketed = syntax == Syntax::Python && word == "[" && !tokens.is(i - 1, TokenKind::Word);
        if (bracketed || tokens.matches(i, {"[", "]"}) ||
            is_one_of(word,
                      {"vector", "List", "list", "ArrayList", "LinkedList", "Sequence", "deque", "Array"})) {
            ++type.depth;
        } else if (type.base == Base::Class) {
            continue; // the argument of Iterator<Integer>
        } else if (is_site_class(word)) {
            type.base = Base::Class;
            type.name = word;
        } else if (const std::optional<Base> base = base_named(word, syntax)) {
            const bool widens = type.base == Base::Long &&
                                (*base == Base::Int || *base == Base::Long || *base == Base::Float);
            if (type.base != Base::Any && type.base != *base && !widens) {
                return {};
            }
            type.base = widens && *base != Base::Float ? Base::Long : *base;
        } else if (is_one_of(word, {"void", "None", "null", "undefined"})) {
            nothing = true;
        } else if (tokens.is(i, TokenKind::Word) &&
                   !is_one_of(word, {"const", "std", "final", "struct", "Optional", "typing", "static",
                                     "inline", "constexpr", "public", "private", "protected", "virtual",
                                     "synchronized", "nodiscard", "java", "util"})) {
            return {};
        }
    }
    if (nothing && type.base == Base::Any && type.depth == 0) {
        type.base = Base::Void;
    }
    return type;
}

} // namespace judge
