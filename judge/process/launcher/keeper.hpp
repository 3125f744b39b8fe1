#pragma once

#include "process/launcher/spawn.hpp"

#include <optional>

namespace judge::launcher {

/// Runs one job after another, holds each to its limits, and leaves none of its processes behind.
class Keeper {
public:
    /// `signals` is a signalfd for SIGCHLD and the signals that end the launcher.
    Keeper(int judge, int signals, std::size_t most_processes)
        : judge_(judge), signals_(signals), most_processes_(most_processes) {}
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;
    ~Keeper();

    /// Closes the job's descriptors. Returns the report's packet, or nothing if the launcher must end.
    std::optional<std::string> run(Job& job);

    /// Waits for the judge's next packet. False if the launcher must end.
    [[nodiscard]] bool await_request() const;

private:
    [[nodiscard]] bool told_to_end() const;

    int judge_;
    int signals_;
    std::size_t most_processes_;
    ForkServer server_;
};

} // namespace judge::launcher
