/* The steps and dashes open to a seat in the arena, each judged at a glance: what would hit the
 * cell, what the weapons would reach from it, and how near it is to where the seat wants to be. */
#ifndef WAVEKEEP_BOT_OPTIONS_H
#define WAVEKEEP_BOT_OPTIONS_H

#include "core/command.h"

enum { MAX_OPTIONS = 2 * DIR_COUNT + 1 };

typedef struct {
    Verb verb;
    Dir dir;
    Pos cell;      /* where the seat would stand */
    int32_t harm;  /* the health it expects to lose there this turn */
    int32_t score; /* higher is better; a hundredth of its health is worth about 10 */
} Option;

/* Waiting comes first. */
typedef struct {
    int32_t count;
    Option items[MAX_OPTIONS];
} Options;

/* Without `every_dash`, dashes are listed only when no step is safe. */
void options_list(Options *options, const World *w, const Seat *seat, bool every_dash);

/* The place of the highest score, or of the first among equals. */
int32_t options_best(const Options *options);

/* The greedy bot: the best option at a glance. */
Option options_greedy(const World *w, const Seat *seat);

static inline Command option_command(const World *w, const Seat *seat, const Option *option) {
    return (Command){.seat = seat_index(w, seat), .verb = option->verb, .dir = option->dir};
}

#endif
