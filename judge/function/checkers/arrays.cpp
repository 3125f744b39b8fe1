#include "function/checkers/checkers.hpp"
namespace judge {
Checkers array_checkers() {
    return {};
}
} // namespace judge
