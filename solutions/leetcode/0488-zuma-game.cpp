// https://leetcode.com/problems/zuma-game/
// Depth-first search over (row, hand) with a memo, deepened one move at a time. Every gap is tried, since a
// ball may have to split a pair of another colour. Two prunings, neither of which loses a solution:
// the gaps along a run of the ball's own colour give one row, and each colour in the row must reach three.
// At most (5 * 21)^5 states in theory; the bound leaves a few thousand.
#include <array>
#include <cstdint>
#include <string>
#include <unordered_set>

using namespace std;

class Solution {
public:
    int findMinStep(string board, string hand) {
        for (char& ball : board) {
            ball = colour(ball);
        }
        inHand = {};
        for (const char ball : hand) {
            ++inHand[colour(ball)];
        }
        for (int moves = 1; moves <= static_cast<int>(hand.size()); ++moves) {
            failed.clear();
            if (clears(board, moves)) {
                return moves;
            }
        }
        return -1;
    }

private:
    static constexpr char colours = 5;
    array<int, colours> inHand{};
    // The row and the hand; the moves left follow from the hand.
    unordered_set<string> failed;

    static char colour(char letter) { return static_cast<char>(string("RYBGW").find(letter)); }

    // Removes the run at `at` if it is long enough, then the run that closes over it, and so on.
    static void collapse(string& row, size_t at) {
        while (at < row.size()) {
            size_t first = at;
            size_t last = at;
            while (first > 0 && row[first - 1] == row[at]) {
                --first;
            }
            while (last < row.size() && row[last] == row[at]) {
                ++last;
            }
            if (last - first < 3) {
                return;
            }
            row.erase(first, last - first);
            at = first;
        }
    }

    bool canReachThrees(const string& row, int moves) const {
        array<int, colours> inRow{};
        for (const char ball : row) {
            ++inRow[ball];
        }
        for (int c = 0; c < colours; ++c) {
            const int lacking = inRow[c] == 0 || inRow[c] >= 3 ? 0 : 3 - inRow[c];
            if (lacking > inHand[c]) {
                return false;
            }
            moves -= lacking;
        }
        return moves >= 0;
    }

    bool clears(const string& row, int moves) {
        if (row.empty()) {
            return true;
        }
        if (moves == 0 || !canReachThrees(row, moves)) {
            return false;
        }
        if (moves > 1 && !failed.insert(row + string(inHand.begin(), inHand.end())).second) {
            return false;
        }
        for (char ball = 0; ball < colours; ++ball) {
            if (inHand[ball] == 0) {
                continue;
            }
            --inHand[ball];
            for (size_t gap = 0; gap <= row.size(); ++gap) {
                if (gap > 0 && row[gap - 1] == ball) {
                    continue;
                }
                // The last move must make a run.
                if (moves == 1 && (gap + 1 >= row.size() || row[gap] != ball || row[gap + 1] != ball)) {
                    continue;
                }
                string next = row;
                next.insert(gap, 1, ball);
                collapse(next, gap);
                if (clears(next, moves - 1)) {
                    return true;
                }
            }
            ++inHand[ball];
        }
        return false;
    }
};

#include "../serve.hpp"
SERVE(Solution::findMinStep)
