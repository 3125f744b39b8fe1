// For the soak test, as C and as C++. Reads a behaviour and a number; the right answer is the number.

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void spin(void) {
    for (volatile unsigned turns = 0;;) {
        turns = turns + 1;
    }
}

static void hog(void) {
    enum { block = 1 << 20, most_blocks = 1024 };
    for (int i = 0; i < most_blocks; ++i) {
        volatile char* memory = (volatile char*)malloc(block);
        for (int at = 0; at < block; at += 512) {
            memory[at] = 1;
        }
    }
}

static void leave_children(void) {
    for (int i = 0; i < 3; ++i) {
        if (fork() == 0) {
            setsid();
            sleep(600);
            _exit(0);
        }
    }
}

int main(void) {
    char behaviour[32];
    char number[32];
    if (scanf("%31s %31s", behaviour, number) != 2) {
        return 1;
    }
    if (strcmp(behaviour, "wrong") == 0) {
        number[0] = '-';
    } else if (strcmp(behaviour, "spin") == 0) {
        spin();
    } else if (strcmp(behaviour, "sleep") == 0) {
        sleep(600);
    } else if (strcmp(behaviour, "hog") == 0) {
        hog();
    } else if (strcmp(behaviour, "flood") == 0) {
        while (printf("%4000s\n", number) > 0) {
        }
    } else if (strcmp(behaviour, "fork") == 0) {
        leave_children();
    } else if (strcmp(behaviour, "fork-spin") == 0) {
        if (fork() == 0) {
            spin();
        }
        wait(NULL);
    } else if (strcmp(behaviour, "crash") == 0) {
        return raise(SIGSEGV);
    }
    puts(number);
    return 0;
}
