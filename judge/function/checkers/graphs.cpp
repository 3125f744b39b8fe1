#include "function/checkers/checkers.hpp"
namespace judge {
Checkers graph_checkers() {
    return {};
}
} // namespace judge
