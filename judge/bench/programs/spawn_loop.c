/* The floor for running cases: starts PROGRAM once for each input file, and looks at nothing. */
#include <fcntl.h>
#include <spawn.h>
#include <stddef.h>
#include <sys/wait.h>

int main(int argc, char** argv) {
    char* nothing[] = {NULL};
    char* command[] = {argv[1], NULL};
    for (int i = 2; i < argc; ++i) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, 0, argv[i], O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
        pid_t child = 0;
        int status = 0;
        if (posix_spawn(&child, argv[1], &actions, NULL, command, nothing) != 0 ||
            waitpid(child, &status, 0) < 0 || status != 0) {
            return 1;
        }
        posix_spawn_file_actions_destroy(&actions);
    }
    return 0;
}
