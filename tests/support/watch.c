#include "support/watch.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

const WindowSize watched_sizes[WATCHED_SIZE_COUNT] = {{80, 24}, {120, 36}, {200, 50}};

static off_t log_size(void) {
    struct stat facts;
    return stat("watch.log", &facts) == 0 ? facts.st_size : 0;
}

/* The suite's own time limit ends a wait for a frame that never comes. */
static void await_frame(Terminal *terminal, off_t before) {
    while (log_size() == before)
        terminal_wait(terminal, " ");
    terminal_wait(terminal, " ");
}

Terminal *watch_start(WindowSize size, const char *arguments, ...) {
    static const char folder[] = BUILD_FOLDER "/tests/watched:";
    TEST_FORMATTED(line, arguments);
    const char *path = getenv("PATH");
    if (path && strncmp(path, folder, strlen(folder)) != 0)
        setenv("PATH", test_format("%s%s", folder, path), true);
    const off_t before = log_size();
    Terminal *terminal = terminal_start_with(size.columns, size.rows,
                                             "LC_ALL=C.UTF-8 ESCDELAY=5 WATCH_LOG=watch.log",
                                             test_format("%s --no-animation", line));
    await_frame(terminal, before);
    return terminal;
}

void watch_press(Terminal *terminal, const char *key, int times) {
    for (int i = 0; i < times; i++) {
        const off_t before = log_size();
        terminal_type(terminal, key);
        await_frame(terminal, before);
    }
}

void watch_resize(Terminal *terminal, WindowSize size) {
    const off_t before = log_size();
    terminal_resize(terminal, size.columns, size.rows);
    terminal_signal(terminal, SIGWINCH); /* the size may be what it was */
    await_frame(terminal, before);
}

const char *watch_cuts(void) { return program_shell("", "grep ^cut watch.log | sort -u").out; }

int watch_screens_shown(void) {
    return (int)strtol(program_shell("", "grep ^screen watch.log | sort -u | wc -l").out, NULL, 10);
}
