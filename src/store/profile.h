/* What lasts from run to run. Everything is kept by id, so progress with content that is not
 * loaded today, such as a mod's perk, is carried along untouched. */
#ifndef WAVEKEEP_STORE_PROFILE_H
#define WAVEKEEP_STORE_PROFILE_H

#include "store/document.h"

enum { MAX_RECORDS = 2 * MAX_ROWS, MAX_CREDITS = 32 };

/* Progress with one thing: a perk's or a feat's count, a character that was bought, a rank's
 * level. */
typedef struct {
    char id[ID_SIZE];
    char character[ID_SIZE]; /* whose rank it is */
    int32_t progress;
    bool unlocked, active;
    uint64_t run; /* in which a feat was done, or a perk earned */
} Progress;

typedef struct {
    int32_t count;
    Progress items[MAX_RECORDS];
} ProgressList;

/* A cell of the grid of wins: the hardest difficulty and the highest trial that were won there. */
typedef struct {
    char character[ID_SIZE], map[ID_SIZE], difficulty[ID_SIZE];
    int32_t trial;
} Win;

/* How much of one run has been counted, so that playing its journal again adds nothing twice. */
typedef struct {
    uint64_t run;
    bool banked;  /* for good: nothing more of it counts */
    bool cut_off; /* banked as far as a guest saw it, which a rejoining may add to */
    int32_t gold; /* what that came to */
    int32_t tally[DEED_COUNT];
} Credit;

typedef struct {
    int32_t wave, kills, level, score;
} Bests;

/* What the new-run screen offers first. */
typedef struct {
    Mode mode;
    char character[ID_SIZE], map[ID_SIZE], difficulty[ID_SIZE];
    int32_t trial;
} LastChoice;

typedef struct {
    int32_t gold, runs;
    Bests bests;
    LastChoice last;
    int32_t totals[DEED_COUNT];
    bool wins_recalled; /* `wins` has those in the history from before it was kept */
    int32_t win_count, credit_count;
    Credit credits[MAX_CREDITS];
    ProgressList perks, characters, ranks, feats;
    Win wins[MAX_RECORDS];
} Profile;

extern const DocumentType profile_type;

void profile_clear(Profile *profile);
void profile_copy(Profile *copy, const Profile *profile);

/* All zeros when there is none. `character` is "" except for ranks. */
const Progress *progress_find(const ProgressList *list, const char *id, const char *character);

/* Adds it if need be. NULL when the list is full. */
Progress *progress_touch(ProgressList *list, const char *id, const char *character);

/* NULL if that character has not won on that map. */
const Win *profile_find_win(const Profile *profile, const char *character, const char *map);

/* Adds an empty cell if need be. NULL when the list is full. */
Win *profile_touch_win(Profile *profile, const char *character, const char *map);

/* NULL if the run has none: it is new, or was banked long ago. */
const Credit *profile_find_credit(const Profile *profile, uint64_t run);

/* Adds it if need be, in place of the oldest run that is over. */
Credit *profile_credit(Profile *profile, uint64_t run);

#endif
