// https://school.programmers.co.kr/learn/courses/30/lessons/12909
// The depth must never be negative, and must end at zero. O(n).
function solution(s) {
    let depth = 0;
    for (const bracket of s) {
        depth += bracket === "(" ? 1 : -1;
        if (depth < 0) return false;
    }
    return depth === 0;
}
