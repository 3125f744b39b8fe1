// The launcher: a process small enough that its size does not show in its children's peak memory.
// Usage: judge-launcher SCRATCH_FOLDER, with a socket to the judge as stdin.

#include "process/launcher/keeper.hpp"
#include "process/launcher/tree.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace judge::launcher {
namespace {

constexpr std::size_t most_processes = 1024;
constexpr std::size_t most_confined_processes = 128;
constexpr rlim_t most_confined_threads = 1024;

/// Drops what the judge's own parent leaked, and takes descriptors 3 and 4 so that received ones lie above.
void tidy_descriptors() {
    if (DIR* folder = ::opendir("/proc/self/fd")) {
        while (const dirent* entry = ::readdir(folder)) {
            const auto number =
                static_cast<int>(std::strtol(static_cast<const char*>(entry->d_name), nullptr, 10));
            if (number > 2 && number != ::dirfd(folder)) {
                ::close(number);
            }
        }
        ::closedir(folder);
    }
    ::dup3(1, 3, O_CLOEXEC);
    ::dup3(1, 4, O_CLOEXEC);
}

int take_signals() {
    for (int number = 1; number < NSIG; ++number) {
        static_cast<void>(std::signal(number, SIG_DFL));
    }
    sigset_t watched;
    sigemptyset(&watched);
    for (const int number : {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        sigaddset(&watched, number);
    }
    ::sigprocmask(SIG_SETMASK, &watched, nullptr);
    return ::signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK);
}

Job unpack(char* packet, const std::vector<int>& descriptors) {
    Job job;
    std::memcpy(&job.request, packet, sizeof job.request);
    char* text = packet + sizeof job.request;
    const auto next_string = [&] { return std::exchange(text, text + std::strlen(text) + 1); };
    const auto next_list = [&](std::uint32_t size) {
        std::vector<char*> list(size + 1);
        for (std::uint32_t i = 0; i < size; ++i) {
            list[i] = next_string();
        }
        return list;
    };
    job.folder = next_string();
    job.command = next_list(job.request.command_size);
    job.environment = next_list(job.request.environment_size);
    job.server = next_list(job.request.server_size);
    for (std::size_t slot = 0, next = 0; slot < protocol::slots && next < descriptors.size(); ++slot) {
        if (job.request.passed[slot]) {
            job.slots[slot] = descriptors[next++];
        }
    }
    return job;
}

void serve(bool confined) {
    static std::array<char, protocol::largest_packet> packet;
    Keeper keeper(0, take_signals(), confined ? most_confined_processes : most_processes);
    std::vector<int> descriptors;
    while (keeper.await_request()) {
        const std::size_t size = protocol::receive_packet(0, packet, descriptors);
        if (size == 0) {
            return;
        }
        if (size < sizeof(protocol::Request)) {
            continue; // a request to stop a run that had already ended
        }
        Job job = unpack(packet.data(), descriptors);
        const std::optional<std::string> report = keeper.run(job);
        if (!report || !protocol::send_packet(0, *report)) {
            return;
        }
    }
}

int remove_entry(const char* path, const struct stat* /*status*/, int /*type*/, FTW* /*position*/) {
    static_cast<void>(std::remove(path));
    return 0;
}

} // namespace
} // namespace judge::launcher

int main(int argc, char** argv) {
    using namespace judge::launcher;
    if (argc != 2 || !kernel_lists_children()) {
        static_cast<void>(std::fputs(argc != 2 ? "this program is started by judge\n"
                                               : "the kernel lacks CONFIG_PROC_CHILDREN\n",
                                     stderr));
        return 2;
    }
    tidy_descriptors();
    // Out of the judge's process group, a signal for the whole group leaves the launcher to clean up.
    ::setsid();
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    const rlimit no_core{0, 0};
    ::setrlimit(RLIMIT_CORE, &no_core);
    const bool confined = ::getpid() == 1;
    if (confined) {
        ::prctl(PR_SET_DUMPABLE, 0); // keeps solutions from tracing the launcher and forging its reports
        const rlimit threads{most_confined_threads, most_confined_threads};
        ::setrlimit(RLIMIT_NPROC, &threads);
    }
    serve(confined);
    ::nftw(argv[1], remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return 0;
}
