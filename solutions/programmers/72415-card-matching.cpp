// https://school.programmers.co.kr/learn/courses/30/lessons/72415
// Search over the order of the pairs, and of the two cards of each, with a memo on (pairs left, cursor).
// Distances are breadth-first, as Ctrl moves depend on the cards that are left. O(2^6 * 16 * 6 * 16).
#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <vector>

using namespace std;

namespace {

constexpr int side = 4;
constexpr int cells = side * side;

struct Game {
    array<int, cells> card{};
    map<pair<int, int>, int> fewest;

    bool holdsCard(int left, int cell) const { return (left >> card[cell] & 1) != 0; }

    array<int, cells> distances(int left, int start) const {
        const auto inside = [](int row, int column) {
            return row >= 0 && row < side && column >= 0 && column < side;
        };
        array<int, cells> distance{};
        distance.fill(-1);
        distance[start] = 0;
        vector<int> queue{start};
        for (size_t next = 0; next < queue.size(); ++next) {
            const int from = queue[next];
            for (const auto& [down, right] : {pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int row = from / side + down;
                int column = from % side + right;
                if (!inside(row, column)) {
                    continue;
                }
                const int step = row * side + column;
                while (!holdsCard(left, row * side + column) && inside(row + down, column + right)) {
                    row += down;
                    column += right;
                }
                for (const int to : {step, row * side + column}) {
                    if (distance[to] >= 0) {
                        continue;
                    }
                    distance[to] = distance[from] + 1;
                    queue.push_back(to);
                }
            }
        }
        return distance;
    }

    // `left` has a bit for each picture that is still on the board.
    int presses(int left, int cursor) {
        if (left == 0) {
            return 0;
        }
        const auto [known, fresh] = fewest.try_emplace({left, cursor}, INT_MAX);
        if (!fresh) {
            return known->second;
        }
        const array<int, cells> reach = distances(left, cursor);
        for (int first = 0; first < cells; ++first) {
            for (int second = 0; second < cells && holdsCard(left, first); ++second) {
                if (second == first || card[second] != card[first]) {
                    continue;
                }
                const int cost = reach[first] + distances(left, first)[second] + 2;
                known->second = min(known->second, cost + presses(left & ~(1 << card[first]), second));
            }
        }
        return known->second;
    }
};

} // namespace

int solution(vector<vector<int>> board, int r, int c) {
    Game game;
    int left = 0;
    for (int cell = 0; cell < cells; ++cell) {
        game.card[cell] = board[cell / side][cell % side];
        left |= 1 << game.card[cell];
    }
    return game.presses(left & ~1, r * side + c);
}

#include "../serve.hpp"
SERVE(solution)
