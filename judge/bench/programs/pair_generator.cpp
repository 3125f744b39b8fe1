#include <cstdlib>
#include <iostream>
#include <random>

int main(int /*argc*/, char** argv) {
    std::mt19937 random(std::strtoul(argv[1], nullptr, 10));
    std::cout << random() % 1000 << ' ' << random() % 1000 << '\n';
}
