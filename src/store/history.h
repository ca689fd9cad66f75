/* Finished runs, a line of JSON each. New ones are appended, and it is read from its end, so its
 * length costs next to nothing. */
#ifndef WAVEKEEP_STORE_HISTORY_H
#define WAVEKEEP_STORE_HISTORY_H

#include "core/state/world.h"
#include "store/assists.h"
#include "store/document.h"

enum { MAX_BUILD = MAX_WEAPONS + MAX_HOLDINGS };

typedef struct {
    Kind kind;
    char id[ID_SIZE];
    int32_t level;
} BuildPart;

typedef struct {
    uint64_t id, seed;
    char when[24]; /* UTC, as 2030-01-31T18:05:00Z */
    Mode mode;
    char character[ID_SIZE], map[ID_SIZE], difficulty[ID_SIZE];
    int32_t trial;       /* or 0 */
    char twist[ID_SIZE]; /* or empty */
    char ending[64];
    bool won, daily;
    Assists assists;
    int32_t seats, wave, turns, kills, score, gold;
    int32_t part_count;
    BuildPart build[MAX_BUILD];
} PastRun;

/* Fills in all but its assists and the words of its ending. */
void history_describe(PastRun *run, const World *w, const Seat *seat, uint64_t id);

json_t *history_to_json(const PastRun *run);

/* Adds a run as the newest, in place of any earlier entry for it. */
bool history_enter(const char *path, const PastRun *run, Failure *failure);

/* Reads the whole file, oldest first. */
typedef void PastRunVisitor(const PastRun *run, void *context);
void history_each_win(const char *path, PastRunVisitor *visit, void *context);

bool history_find(const char *path, uint64_t id, PastRun *run);

int32_t history_count(const char *path);

/* Reads up to `most` runs, newest first, after passing over `skip`. Returns how many. A line that
 * cannot be read keeps its place, as a run with no character. */
int32_t history_read(const char *path, int32_t skip, int32_t most, PastRun *runs);

#endif
