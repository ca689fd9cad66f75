#include "tui/terminal/lag.h"

#include "core/base/numbers.h"
#include "play/steady.h"

#include <poll.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define STATUS_REQUEST "\033[5n"

enum { SLOW_MS = 100, LOST_MS = 5000, SETTLE_MS = 500 };

static bool has_backlog(void) {
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};
    int queued = 0;
    return poll(&output, 1, 0) == 0 || (ioctl(STDOUT_FILENO, TIOCOUTQ, &queued) == 0 && queued > 0);
}

void lag_ask(Lag *lag) {
    if ((lag->asking && steady_ms() - lag->asked_at < LOST_MS) || has_backlog())
        return;
    dprintf(STDOUT_FILENO, STATUS_REQUEST);
    lag->asking = true;
    lag->asked_at = steady_ms();
}

void lag_take_answer(Lag *lag) {
    if (lag->asking)
        *lag = (Lag){.answers = true, .took = steady_ms() - lag->asked_at};
}

bool lag_is_behind(const Lag *lag) {
    const bool overdue = lag->asking && lag->answers && steady_ms() - lag->asked_at > SLOW_MS;
    return overdue || lag->took > SLOW_MS || has_backlog();
}

void lag_settle(const Lag *lag) {
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    const int32_t patience = clamp32(lag->asked_at + SETTLE_MS - steady_ms(), 0, SETTLE_MS);
    if (lag->asking && poll(&input, 1, patience) > 0)
        tcflush(STDIN_FILENO, TCIFLUSH);
}
