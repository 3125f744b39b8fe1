#include "process/launcher/keeper.hpp"

#include "process/launcher/capture.hpp"
#include "process/launcher/tree.hpp"

#include <poll.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <utility>

namespace judge::launcher {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds sampling_interval{10};

/// The regular file that takes the job's result, or -1. A pipe is not held, as that would hide its end.
int take_result_file(Job& job) {
    int& slot = job.slots[job.request.passed[3] ? 3 : 1];
    struct stat status{};
    return ::fstat(slot, &status) == 0 && S_ISREG(status.st_mode) ? std::exchange(slot, -1) : -1;
}

Bytes size_of(int file) {
    struct stat status{};
    return file >= 0 && ::fstat(file, &status) == 0 ? static_cast<Bytes>(status.st_size) : 0;
}

/// Time spent waiting for a processor is the machine's fault, so it extends the wall guard, up to tenfold.
bool past_wall_guard(const Tree& tree, Duration elapsed, Duration guard) {
    return elapsed > guard && (elapsed > 10 * guard || elapsed - tree.time_queued() > guard);
}

Stop broken_limit(const Tree& tree, const Limits& limits, Bytes output, Duration elapsed) {
    if (limits.output > 0 && output > limits.output) {
        return Stop::Output;
    }
    if (tree.peak_memory() > limits.memory) {
        return Stop::Memory;
    }
    if (tree.cpu() > limits.cpu) {
        return Stop::Cpu;
    }
    return past_wall_guard(tree, elapsed, limits.wall) ? Stop::Wall : Stop::None;
}

} // namespace

Keeper::~Keeper() {
    server_.stop();
    Tree(-1, -1).destroy();
}

bool Keeper::told_to_end() const {
    std::array<signalfd_siginfo, 4> pending{};
    const ssize_t size = ::read(signals_, pending.data(), sizeof pending);
    const auto count = static_cast<std::size_t>(std::max<ssize_t>(size, 0)) / sizeof pending[0];
    // In a sandbox the launcher is process 1, and every signal that it can see comes from a solution.
    return std::ranges::any_of(std::span(pending).first(count), [](const signalfd_siginfo& signal) {
        return signal.ssi_signo != SIGCHLD && ::getpid() != 1;
    });
}

bool Keeper::await_request() const {
    while (true) {
        std::array<pollfd, 2> events{{{judge_, POLLIN, 0}, {signals_, POLLIN, 0}}};
        ::poll(events.data(), events.size(), -1);
        if (events[1].revents != 0 && told_to_end()) {
            return false;
        }
        if (events[0].revents != 0) {
            return true;
        }
    }
}

std::optional<std::string> Keeper::run(Job& job) {
    const Limits& limits = job.request.limits;
    Capture prints(job.request.capture_bytes);
    Capture errors(job.request.capture_bytes);
    if (job.slots[0] < 0) {
        job.slots[0] = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
    }
    if (job.slots[1] < 0) {
        job.slots[1] = prints.open();
    }
    if (job.slots[2] < 0) {
        job.slots[2] = errors.open();
    }

    protocol::Report report;
    server_.prepare(job);
    const Clock::time_point start = Clock::now();
    const pid_t root = job.request.server_size > 0 ? server_.fork(job) : spawn(job, job.command, job.slots);
    report.start_error = root < 0 ? errno : 0;
    const int result_file = take_result_file(job);
    for (const int number : job.slots) {
        if (number >= 0) {
            ::close(number);
        }
    }

    Tree tree(root, server_.process());
    bool ending = false;
    Clock::time_point next_sample = start + sampling_interval;
    while (root > 0 && !tree.root_status() && report.stop == Stop::None && !ending) {
        std::array<pollfd, 4> events{{{signals_, POLLIN, 0},
                                      {judge_, POLLIN, 0},
                                      {prints.descriptor(), POLLIN, 0},
                                      {errors.descriptor(), POLLIN, 0}}};
        const auto patience = std::chrono::ceil<std::chrono::milliseconds>(next_sample - Clock::now());
        ::poll(events.data(), events.size(), static_cast<int>(std::max<long>(patience.count(), 0)));
        if (events[0].revents != 0) {
            ending = told_to_end();
            tree.reap();
        }
        if (events[1].revents != 0) {
            char request = 0;
            ending = ending || ::recv(judge_, &request, 1, 0) <= 0;
            report.stop = tree.root_status() ? Stop::None : Stop::Asked;
        }
        if (events[2].revents != 0) {
            prints.read_some();
        }
        if (events[3].revents != 0) {
            errors.read_some();
        }
        const Clock::time_point now = Clock::now();
        report.wall = std::chrono::duration_cast<Duration>(now - start);
        if (now >= next_sample && !tree.root_status() && report.stop == Stop::None) {
            tree.sample(limits.memory);
            report.stop = tree.processes() > most_processes_
                              ? Stop::Processes
                              : broken_limit(tree, limits, size_of(result_file), report.wall);
            next_sample = Clock::now() + sampling_interval;
        }
    }
    tree.destroy();

    const int status = tree.root_status().value_or(0);
    report.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    report.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    report.cpu = tree.cpu();
    report.memory = tree.peak_memory();
    report.output = size_of(result_file);
    if (result_file >= 0) {
        ::close(result_file);
    }
    if (ending) {
        return std::nullopt;
    }
    const std::string error_text = errors.finish();
    report.errors_size = static_cast<std::uint32_t>(error_text.size());
    return protocol::packet_of(report) + error_text + prints.finish();
}

} // namespace judge::launcher
