#include "function/checkers/checkers.hpp"
namespace judge {
Checkers string_checkers() {
    return {};
}
} // namespace judge
