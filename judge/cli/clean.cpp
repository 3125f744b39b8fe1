#include "build/cache.hpp"
#include "cli/commands.hpp"
#include "io/scratch.hpp"
#include "report/console.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

int clean(const Arguments& /*arguments*/) {
    say(fmt::format("Removed {:.1f} MiB from {}", static_cast<double>(clean_cache()) / mebibyte,
                    cache_folder().native()));
    return 0;
}

} // namespace

CommandSpec clean_command() {
    return {"clean", "Empty the cache of builds and results", {}, {"judge clean"}, clean};
}

} // namespace judge
