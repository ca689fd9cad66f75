/* One run played by a bot, and what is worth knowing about it afterwards. */
#ifndef WAVEKEEP_CLI_SIMULATE_OUTCOME_H
#define WAVEKEEP_CLI_SIMULATE_OUTCOME_H

#include "bot/bot.h"
#include "core/run.h"

enum {
    LAST_TURN = 10000, /* a run still going by then is stopped, and is not a win */
    EARLY_WAVE = 10, /* the build at this wave is recorded, since a final build favours long runs */
    MOST_ITEMS = 1 + MAX_WEAPONS + MAX_HOLDINGS + 32, /* with room for the upgrades */
    MOST_WAVES = 64,                                  /* later waves have no figures of their own */
    LATE_WAVES = 3,                                   /* the last waves, whose crowd is measured */
};

/* The first seat's character, weapons and boons, and the upgrades that it has ever bought. */
typedef struct {
    int32_t count;
    Item items[MOST_ITEMS];
} Build;

/* Without pointers, so that a worker can send it down a pipe. */
typedef struct {
    uint64_t seed;
    bool won, died, evolved;
    int32_t wave, turns, kills, bosses, gold;
    int32_t fight_turns, empty_turns;
    int32_t picks, first_pick, longest_wait, xp_earned, xp_left;
    int32_t late_turns, late_enemies; /* the enemies are summed over those turns */
    int32_t kills_by_wave[MOST_WAVES], hurt_by_wave[MOST_WAVES];
    Cause cause;
    Build early, last;
} Outcome;

void outcome_play(Outcome *outcome, const Content *content, RunSetup setup, Bot bot);

void outcome_print_json(const Outcome *outcome, const Content *content);

#endif
