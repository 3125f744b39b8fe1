// https://leetcode.com/problems/zuma-game/
// Depth-first search over (row, hand) with a memo, deepened one move at a time. A ball may go into any gap,
// since it may have to split a pair of another colour. Neither pruning loses a solution:
// - the gaps along a run of the ball's own colour all give one row;
// - an easier game, solved by interval DP in O(n^3), bounds the moves that are still needed.
#include <algorithm>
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
    static constexpr int most = 21;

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

    // In the easier game a run may wait to vanish. Balls then go in groups of one colour that do not cross,
    // and a group costs what it lacks of three. Every real solution is also one of these.
    int fewestMoves(Row row) const {
        constexpr int never = 9;
        const int size = length(row);
        // To clear [first, last) when the group of ball `first` has `joined` others already.
        array<array<array<char, 3>, most + 1>, most + 1> cost{};
        for (int first = size - 1; first >= 0; --first) {
            const int ball = at(row, first);
            for (int last = first + 1; last <= size; ++last) {
                for (int joined = 0; joined < 3; ++joined) {
                    cost[first][last][joined] =
                        min(never, 2 - joined > inHand[ball] ? never : 2 - joined + cost[first + 1][last][0]);
                }
            }
            for (int partner = first + 1; partner < size; ++partner) {
                for (int last = partner + 1; last <= size && at(row, partner) == ball; ++last) {
                    for (int joined = 0; joined < 3; ++joined) {
                        char& best = cost[first][last][joined];
                        best = min<int>(best, cost[first + 1][partner][0] +
                                                  cost[partner][last][min(joined + 1, 2)]);
                    }
                }
            }
        }
        return cost[0][size][0];
    }

    bool clears(Row row, int moves, Row played) {
        if (row == 0) {
            return true;
        }
        if (moves == 0 || !failed[played].insert(row).second || fewestMoves(row) > moves) {
            return false;
        }
        const int size = length(row);
        for (int ball = 1; ball <= colours; ++ball) {
            if (inHand[ball] == 0) {
                continue;
            }
            --inHand[ball];
            for (int gap = 0; gap <= size; ++gap) {
                if (gap > 0 && at(row, gap - 1) == ball) {
                    continue;
                }
                const Row longer = (from(row, gap) << bits | ball) << bits * gap | below(row, gap);
                if (clears(collapse(longer, gap), moves - 1, played + (Row{1} << bits * ball))) {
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
