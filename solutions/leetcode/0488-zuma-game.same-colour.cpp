// https://leetcode.com/problems/zuma-game/
// The popular pruning, which is wrong: it inserts a ball only beside its own colour, and so never splits a
// pair to let a longer chain form. problem.toml expects WA of it.
#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    int findMinStep(const string& board, const string& hand) {
        int best = board.empty() ? 0 : -1;
        for (size_t i = 0; i < hand.size(); ++i) {
            if (hand.find(hand[i]) != i) {
                continue;
            }
            for (size_t at = 0; at < board.size(); ++at) {
                if (board[at] != hand[i] || (at > 0 && board[at - 1] == hand[i])) {
                    continue;
                }
                const int rest =
                    findMinStep(settled(string(board).insert(at, 1, hand[i])), string(hand).erase(i, 1));
                if (rest >= 0) {
                    best = best < 0 ? rest + 1 : min(best, rest + 1);
                }
            }
        }
        return best;
    }

private:
    static string settled(string row) {
        for (size_t first = 0; first < row.size();) {
            const size_t last = min(row.find_first_not_of(row[first], first), row.size());
            if (last - first >= 3) {
                return settled(row.erase(first, last - first));
            }
            first = last;
        }
        return row;
    }
};

#include "../serve.hpp"
SERVE(Solution::findMinStep)
