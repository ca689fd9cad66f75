#include "tui/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/time.h>
#include <unistd.h>

/* How long a terminal has to make room for its last bytes. */
enum { GRACE_US = 300000 };

static const struct {
    int number;
    SignalKind kind;
} answered[] = {{SIGWINCH, SIGNAL_REPAINT}, {SIGCONT, SIGNAL_REPAINT}, {SIGTSTP, SIGNAL_SUSPEND},
                {SIGHUP, SIGNAL_END},       {SIGINT, SIGNAL_END},      {SIGTERM, SIGNAL_END},
                {SIGQUIT, SIGNAL_END}};

static Session *volatile playing;
static volatile sig_atomic_t ending; /* the first signal that asked for the end, or 0 */
static int queue[2] = {NONE, NONE};  /* a pipe with a SignalKind in each byte */

static void handle(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* The write that this interrupts starts again, and goes to /dev/null. */
static void abandon_blocked_output(int number) {
    const int saved_errno = errno;
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    for (int output = STDOUT_FILENO; output <= STDERR_FILENO; output++)
        if (poll(&(struct pollfd){.fd = output, .events = POLLOUT}, 1, 0) == 0)
            dup2(nowhere, output);
    close(nowhere);
    errno = saved_errno;
}

static void on_signal(int number) {
    static const struct itimerval watch = {{0, GRACE_US}, {0, GRACE_US}};
    const int saved_errno = errno;
    uint8_t kind = SIGNAL_REPAINT;
    for (int32_t i = 0; i < COUNT_OF(answered); i++)
        if (answered[i].number == number)
            kind = (uint8_t)answered[i].kind;
    if (kind != SIGNAL_REPAINT && playing)
        playing->stopping = true;
    if (kind == SIGNAL_END && !ending) {
        ending = number;
        handle(SIGTTOU, SIG_IGN); /* or a game in the background would stop, and not end */
        handle(SIGALRM, abandon_blocked_output);
        setitimer(ITIMER_REAL, &watch, NULL);
    }
    const ssize_t ignored = write(queue[1], &kind, 1); /* a full pipe wakes the loop as well */
    (void)ignored;
    errno = saved_errno;
}

int signals_catch(Session *session) {
    if (queue[0] == NONE && pipe(queue) != 0)
        return NONE;
    for (int32_t i = 0; i < COUNT_OF(queue); i++)
        fcntl(queue[i], F_SETFL, O_NONBLOCK);
    playing = session;
    for (int32_t i = 0; i < COUNT_OF(answered); i++)
        handle(answered[i].number, on_signal);
    return queue[0];
}

void signals_release(void) { playing = NULL; }

SignalKind signals_take(void) {
    SignalKind gravest = SIGNAL_REPAINT;
    for (uint8_t kind; read(queue[0], &kind, 1) == 1;)
        gravest = kind > gravest ? (SignalKind)kind : gravest;
    return ending ? SIGNAL_END : gravest;
}

bool signals_ended(void) { return ending != 0; }

void signals_suspend(void) {
    playing->stopping = false;
    handle(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    handle(SIGTSTP, on_signal);
}

void signals_pass_on(void) {
    if (!ending)
        return;
    handle((int)ending, SIG_DFL);
    raise((int)ending);
}
