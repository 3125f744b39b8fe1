// https://leetcode.com/problems/zuma-game/
// Depth-first search over (row, hand) with a memo, deepened one move at a time. A ball may go into any gap,
// since it may have to split a pair of another colour. No pruning here loses a solution:
// - the gaps along a run of the ball's own colour all give one row;
// - every colour in the row must be able to reach three;
// - the last move clears the row from the inside out, so before it both ends have one colour.
// O((5 * 21)^5) at worst; the prunings leave some 10^5 states.
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <unordered_set>

using namespace std;

class Solution {
public:
    int findMinStep(const string& board, const string& hand) {
        Row row = 0;
        for (const char letter : board) {
            row = row << bits | colour(letter);
        }
        inHand = {};
        for (const char letter : hand) {
            ++inHand[colour(letter)];
        }
        for (int moves = 1; moves <= static_cast<int>(hand.size()); ++moves) {
            failed.clear();
            if (clears(row, moves, 0)) {
                return moves;
            }
        }
        return -1;
    }

private:
    // Three bits a ball, colours from 1, so that 21 balls fit.
    using Row = uint64_t;
    static constexpr int bits = 3;
    static constexpr int colours = 5;
    static constexpr Row everyBall = 0111111111111111111111;

    array<int, colours + 1> inHand{};
    // The rows that failed, by the balls played so far, which are counted as a row's digits are.
    unordered_map<Row, unordered_set<Row>> failed;

    static int colour(char letter) { return static_cast<int>(string("RYBGW").find(letter)) + 1; }
    static int length(Row row) { return (static_cast<int>(bit_width(row)) + bits - 1) / bits; }
    static Row from(Row row, int place) { return row >> bits * place; }
    static Row below(Row row, int place) { return row & ((Row{1} << bits * place) - 1); }
    static int at(Row row, int place) { return static_cast<int>(from(row, place) & 7); }

    // Removes the run at `place` if it is long enough, then the run that closes over it, and so on.
    static Row collapse(Row row, int place) {
        while (const int ball = at(row, place)) {
            int first = place;
            int last = place;
            while (first > 0 && at(row, first - 1) == ball) {
                --first;
            }
            while (at(row, last) == ball) {
                ++last;
            }
            if (last - first < 3) {
                break;
            }
            row = from(row, last) << bits * first | below(row, first);
            place = first;
        }
        return row;
    }

    bool canReachThrees(Row row, int moves) const {
        for (int ball = 1; ball <= colours; ++ball) {
            const Row others = row ^ everyBall * ball;
            const int count = popcount(~(others | others >> 1 | others >> 2) & everyBall);
            const int lacking = count == 0 || count >= 3 ? 0 : 3 - count;
            moves -= lacking;
            if (lacking > inHand[ball] || moves < 0) {
                return false;
            }
        }
        return true;
    }

    bool clears(Row row, int moves, Row played) {
        if (row == 0) {
            return true;
        }
        const int size = length(row);
        const bool endsDiffer = at(row, 0) != at(row, size - 1);
        if (moves == 0 || (moves == 1 && endsDiffer) || !canReachThrees(row, moves)) {
            return false;
        }
        if (moves >= 2 && !failed[played].insert(row).second) {
            return false;
        }
        for (int ball = 1; ball <= colours; ++ball) {
            if (inHand[ball] == 0) {
                continue;
            }
            --inHand[ball];
            for (int gap = 0; gap <= size; ++gap) {
                const bool makesRun = at(row, gap) == ball && at(row, gap + 1) == ball;
                const bool mustMakeRun = moves == 1 || (moves == 2 && endsDiffer && gap > 0 && gap < size);
                if ((gap > 0 && at(row, gap - 1) == ball) || (mustMakeRun && !makesRun)) {
                    continue;
                }
                const Row longer = (from(row, gap) << bits | ball) << bits * gap | below(row, gap);
                if (clears(makesRun ? collapse(longer, gap) : longer, moves - 1,
                           played + (Row{1} << bits * ball))) {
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
