// https://leetcode.com/problems/zuma-game/
// The reference: breadth-first search that puts every ball of the hand into every gap.
#include <algorithm>
#include <string>
#include <unordered_set>

using namespace std;

class Solution {
public:
    int findMinStep(const string& board, string hand) {
        sort(hand.begin(), hand.end());
        unordered_set<string> states{board + " " + hand};
        for (int moves = 1; !states.empty(); ++moves) {
            unordered_set<string> next;
            for (const string& state : states) {
                const size_t space = state.find(' ');
                for (size_t ball = space + 1; ball < state.size(); ++ball) {
                    for (size_t gap = 0; gap <= space; ++gap) {
                        string after = state;
                        after.erase(ball, 1).insert(gap, 1, state[ball]);
                        settle(after);
                        if (after.front() == ' ') {
                            return moves;
                        }
                        if (after.back() != ' ') {
                            next.insert(after);
                        }
                    }
                }
            }
            states.swap(next);
        }
        return -1;
    }

private:
    static void settle(string& state) {
        for (size_t at = 0; state[at] != ' '; ++at) {
            if (state[at] == state[at + 1] && state[at] == state[at + 2]) {
                state.erase(at, state.find_first_not_of(state[at], at) - at);
                settle(state);
                return;
            }
        }
    }
};

#include "../serve.hpp"
SERVE(Solution::findMinStep)
