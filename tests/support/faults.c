#include "support/faults.h"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <unistd.h>

/* The descriptor is the low half of the first argument, on a little-endian machine. */
static bool make_it_fail(long call, int first, int error) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)call, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args)),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, (uint32_t)first, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (uint32_t)error),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog filter = {sizeof steps / sizeof steps[0], steps};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

Finished faults_run(long call, int first, int error, const char *command) {
    const char *out = program_scratch_file();
    const char *err = program_scratch_file();
    const pid_t child = fork();
    if (child == 0) {
        program_redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
        program_redirect(STDOUT_FILENO, out, O_WRONLY);
        program_redirect(STDERR_FILENO, err, O_WRONLY);
        closefrom(STDERR_FILENO + 1);
        program_become(make_it_fail(call, first, error) ? command : "echo no seccomp >&2; exit 99");
    }
    const int status = program_wait(child, err);
    return (Finished){status, test_read(out), test_read(err)};
}
