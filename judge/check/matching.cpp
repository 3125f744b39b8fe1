#include "check/matching.hpp"

#include <vector>

namespace judge {

// Kuhn's augmenting paths, breadth first, starting from the pairs of equal index.
bool can_pair_all(std::size_t size, const std::function<bool(std::size_t, std::size_t)>& fits) {
    const std::size_t nobody = size;
    std::vector<std::size_t> left_of(size, nobody);
    std::vector<std::size_t> right_of(size, nobody);
    for (std::size_t i = 0; i < size; ++i) {
        if (fits(i, i)) {
            left_of[i] = right_of[i] = i;
        }
    }
    std::vector<std::size_t> reached_from(size);
    std::vector<std::size_t> reached_in(size, nobody);
    for (std::size_t start = 0; start < size; ++start) {
        if (right_of[start] != nobody) {
            continue;
        }
        std::vector<std::size_t> queue{start};
        std::size_t free = nobody;
        for (std::size_t next = 0; next < queue.size() && free == nobody; ++next) {
            // Outwards from its own index, where sorted sides have their partners.
            for (std::size_t step = 0; step < size && free == nobody; ++step) {
                const std::size_t right =
                    (queue[next] + (step % 2 == 0 ? step / 2 : size - 1 - step / 2)) % size;
                if (reached_in[right] == start || !fits(queue[next], right)) {
                    continue;
                }
                reached_in[right] = start;
                reached_from[right] = queue[next];
                if (left_of[right] == nobody) {
                    free = right;
                } else {
                    queue.push_back(left_of[right]);
                }
            }
        }
        if (free == nobody) {
            return false;
        }
        while (free != nobody) {
            left_of[free] = reached_from[free];
            std::swap(free, right_of[left_of[free]]);
        }
    }
    return true;
}

} // namespace judge
