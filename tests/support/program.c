#include "support/program.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_START = 127 };

void program_become(const char *command) {
    signal(SIGPIPE, SIG_DFL);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(CANNOT_START);
}

const char *program_scratch_file(void) {
    char *path = test_format("%s/.scratch-XXXXXX", getenv("HOME"));
    const int file = mkstemp(path);
    REQUIRE(file >= 0, "cannot make %s", path);
    close(file);
    return path;
}

void program_redirect(int descriptor, const char *path, int flags) {
    if (dup2(open(path, flags | O_CLOEXEC), descriptor) < 0)
        _exit(CANNOT_START);
}

int program_wait(pid_t child, const char *diagnosis) {
    int ending = 0;
    REQUIRE(child > 0 && waitpid(child, &ending, 0) == child, "cannot run a child process");
    const int status = WIFEXITED(ending) ? WEXITSTATUS(ending) : SIGNAL_STATUS + WTERMSIG(ending);
    REQUIRE(status != SANITIZER_STATUS, "%s", test_read(diagnosis));
    return status;
}

Finished program_shell(const char *input, const char *command, ...) {
    TEST_FORMATTED(line, command);
    const char *in = program_scratch_file();
    const char *out = program_scratch_file();
    const char *err = program_scratch_file();
    test_write(in, input);
    const pid_t child = fork();
    if (child == 0) {
        program_redirect(STDIN_FILENO, in, O_RDONLY);
        program_redirect(STDOUT_FILENO, out, O_WRONLY);
        program_redirect(STDERR_FILENO, err, O_WRONLY);
        program_become(line);
    }
    const int status = program_wait(child, err);
    const Finished finished = {status, test_read(out), test_read(err)};
    unlink(in);
    unlink(out);
    unlink(err);
    return finished;
}

Finished program_run(const char *input, const char *arguments, ...) {
    TEST_FORMATTED(line, arguments);
    return program_shell(input, "exec wavekeep %s", line);
}

const char *program_refusal_of_data(void) {
    const Finished end = program_run("", "validate data");
    ck_assert_int_eq(end.status, 1);
    return end.err;
}
