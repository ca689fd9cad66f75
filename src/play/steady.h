/* Real time, for the clocks of the shop and of co-op. */
#ifndef WAVEKEEP_PLAY_STEADY_H
#define WAVEKEEP_PLAY_STEADY_H

#include <stdint.h>

enum { MS_PER_SECOND = 1000 };

/* Milliseconds on a clock that never goes back. */
int64_t steady_ms(void);

struct event;
void steady_set_timer(struct event *timer, int32_t ms);

#endif
