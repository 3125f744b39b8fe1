#include "cli/commands.hpp"

namespace judge {

const std::vector<CommandSpec>& all_commands() {
    static const std::vector<CommandSpec> commands = [] {
        std::vector<CommandSpec> all{test_command(), run_command(),  watch_command(), stress_command(),
                                     add_command(),  init_command(), new_command(),   list_command()};
        all.insert(all.end(), {report_command(), doctor_command(), clean_command(), completion_command()});
        return all;
    }();
    return commands;
}

} // namespace judge
