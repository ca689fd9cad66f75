/* Scores an entry by playing it. An entry is a setup line, commands and the hash of the end. It
 * claims no score and holds no state: the run is started afresh from the setup line, under the
 * built-in content, and what it comes to is the score. */
#ifndef WAVEKEEP_PLAY_JUDGE_H
#define WAVEKEEP_PLAY_JUDGE_H

#include "core/state/world.h"
#include "store/content_sets.h"
#include "store/scores.h"

enum {
    JUDGING_SECONDS = 3, /* of processor time, for one entry */
    DAYS_LISTED = 7,     /* a daily is on the board for so long, today included */
};

/* Finds the table for a run that is over. False if there is none, as for a twist of one's own
 * choosing. */
bool judge_find_table(const World *w, Table *table);

/* `player` is whose file it is. `sets` has the built-in content as its current one. */
Score judge_entry(ContentSets *sets, const char *bytes, size_t size, const char *player);

/* Below 0 if the first is better: the farther wave, then a win, then more kills. */
int judge_compare(const Score *one, const Score *other);

/* Below 0 if the first is listed earlier, and 0 for the same table. */
int judge_compare_tables(const Table *one, const Table *other);

#endif
