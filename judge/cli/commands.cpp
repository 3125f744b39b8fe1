#include "cli/commands.hpp"

namespace judge {

const std::vector<CommandSpec>& all_commands() {
    static const std::vector<CommandSpec> commands = [] {
        std::vector<CommandSpec> all{test_command(), run_command(), add_command(),
                                     init_command(), new_command(), list_command()};
        all.insert(all.end(), {doctor_command(), clean_command()});
        return all;
    }();
    return commands;
}

} // namespace judge
