#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace judge {

using Duration = std::chrono::microseconds;
using Bytes = std::uint64_t;

inline constexpr Bytes kibibyte = 1024;
inline constexpr Bytes mebibyte = 1024 * kibibyte;

constexpr Duration from_seconds(double seconds) {
    return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}
constexpr double to_seconds(Duration time) {
    return std::chrono::duration<double>(time).count();
}
constexpr double to_milliseconds(Duration time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

struct Limits {
    Duration cpu{};
    Duration wall{};
    Bytes memory = 0;
    Bytes output = 0;
    /// Zero keeps the stack limit that the judge was started with.
    Bytes stack = 0;
};

/// Stops a solution that waits instead of computing.
constexpr Duration wall_guard(Duration cpu) {
    return 2 * cpu + std::chrono::seconds(1);
}

/// Why the launcher ended a process tree early.
enum class Stop : std::uint8_t { None, Cpu, Wall, Memory, Output, Processes, Asked };

/// What a run did. Facts only: `classify` turns them into a verdict.
struct Usage {
    Duration cpu{};
    Duration wall{};
    Bytes memory = 0;
    Bytes output = 0;
    int exit_code = 0;
    int signal = 0;
    Stop stop = Stop::None;
    /// The start and end of stderr, and of stdout where that was not sent to a file.
    std::string errors;
    std::string prints;

    [[nodiscard]] bool succeeded() const { return exit_code == 0 && signal == 0 && stop == Stop::None; }
};

} // namespace judge
