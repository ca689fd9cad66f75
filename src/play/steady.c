#include "play/steady.h"

#include <event2/event.h>
#include <time.h>

int64_t steady_ms(void) {
    enum { NS_PER_MS = 1000000 };
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / NS_PER_MS;
}

void steady_set_timer(struct event *timer, int32_t ms) {
    enum { US_PER_MS = 1000 };
    event_add(timer,
              &(struct timeval){ms / MS_PER_SECOND, (suseconds_t)(ms % MS_PER_SECOND) * US_PER_MS});
}
