/* The daily run. Its seed is a day in UTC, and its character, map and twist follow from that seed
 * and the content alone. Nobody brings a perk or a rank, so no profile has an edge. */
#ifndef WAVEKEEP_PLAY_DAILY_H
#define WAVEKEEP_PLAY_DAILY_H

#include "core/run.h"
#include "text/text.h"

#include <time.h>

typedef uint64_t Day; /* as YYYYMMDD, so a later day is a larger number */

Day daily_day_of(time_t moment);
Day daily_days_ago(int32_t days);
static inline Day daily_today(void) { return daily_days_ago(0); }

/* Whether the calendar has it. */
bool daily_is_day(Day day);

/* As 2030-01-31. */
Figure daily_date(Day day);

RunSetup daily_setup(const Content *content, Day day, int32_t seat_count);

/* Its character, map and twist in a line; and all of it in a few sentences. */
void daily_name(Text *text, const Content *content, Day day);
void daily_describe(Text *text, const Content *content, Day day);

#endif
