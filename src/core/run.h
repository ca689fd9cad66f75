/* A run as a whole: starting, restoring and copying one, and what players can see of it. */
#ifndef WAVEKEEP_CORE_RUN_H
#define WAVEKEEP_CORE_RUN_H

#include "core/state/world.h"

enum { MAX_LOADOUT = 24 };

/* What a player brings: a character, with perks and ranks. */
typedef struct {
    int32_t character;
    int32_t count;
    Holding holdings[MAX_LOADOUT];
} Loadout;

typedef struct {
    uint64_t seed;
    Mode mode;
    int32_t map, difficulty;
    int32_t trial; /* from 1, or 0; a trial is played on the rules' difficulty, not the one above */
    int32_t twist; /* a row, or NONE */
    bool daily;
    int32_t seat_count;
    Loadout seats[MAX_SEATS];
} RunSetup;

/* One seat with the default character, map and difficulty. */
RunSetup run_default_setup(const Content *content, uint64_t seed);

/* Replaces w->game. The caller has set w->content and w->sink. */
void run_start(World *w, const RunSetup *setup);

/* Rebuilds what is derived in a game whose fields are each in range. Returns NULL if it is safe
 * to play on, or else what is wrong with it. */
const char *run_restore(World *w);

uint64_t run_hash(const World *w);

/* Copies only what is in use, so that looking ahead is cheap. The copy reports no events. */
void run_copy(World *copy, const World *w);

/* A copy with only what the players can see, and with random streams made from `seed`. */
void run_copy_as_seen(World *copy, const World *w, uint64_t seed);

bool run_sees_enemy(const World *w, const Enemy *enemy);
bool run_sees_drop(const World *w, const Drop *drop);

/* The gold that this seat takes home if the run ends now. */
int32_t run_bankable_gold(const World *w, const Seat *seat);

/* The part of that which is for waves, bosses and victory, whatever it has spent. */
int32_t run_bounty(const World *w, const Seat *seat);

#endif
