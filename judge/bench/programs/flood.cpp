// Prints 100 MB of numbers, eight to a line; the style on stdin changes only what its compare mode ignores.
#include <array>
#include <charconv>
#include <cstdio>
#include <iostream>
#include <string>

int main() {
    constexpr int lines = 1'562'500;
    std::string style;
    std::cin >> style;
    std::array<char, 128> text{};
    for (int i = 0; i < lines; ++i) {
        const int line = style == "reversed" ? lines - 1 - i : i;
        char* end = text.data();
        for (int column = 0; column < 8; ++column) {
            end = std::to_chars(end, end + 8, 1'000'000 + line * 5 + column).ptr;
            if (column < 7 || style == "padded") {
                *end++ = ' ';
            }
        }
        *end++ = '\n';
        if (std::fwrite(text.data(), 1, end - text.data(), stdout) == 0) {
            return 1;
        }
    }
}
