#include "function/checkers/checkers.hpp"
namespace judge {
Checkers tree_checkers() {
    return {};
}
} // namespace judge
