// https://open.kattis.com/problems/different
// The numbers reach 10^15, so they need 64 bits. O(n).
#include <cstdlib>
#include <iostream>

int main() {
    for (long long a = 0, b = 0; std::cin >> a >> b;) {
        std::cout << std::llabs(a - b) << '\n';
    }
}
