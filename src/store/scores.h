/* What playing a scoreboard's entry showed. Each reader keeps these in a private cache, so that it
 * plays an entry once. The cache can be deleted at any time, and its faults are never reported. */
#ifndef WAVEKEEP_STORE_SCORES_H
#define WAVEKEEP_STORE_SCORES_H

#include "store/document.h"

// clang-format off
#define VERDICTS(X) \
    X(VERDICT_UNCHECKED, "unchecked") X(VERDICT_SOUND, "sound") X(VERDICT_BEATEN, "beaten") \
    X(VERDICT_OLD, "old") X(VERDICT_NOT_FILE, "not_a_file") X(VERDICT_TOO_LARGE, "too_large") \
    X(VERDICT_UNREADABLE, "unreadable") X(VERDICT_DAMAGED, "damaged") \
    X(VERDICT_OTHER_RULES, "other_rules") X(VERDICT_OTHER_PLAYER, "other_player") \
    X(VERDICT_BAD_START, "bad_start") X(VERDICT_NOT_DAILY, "not_the_daily") \
    X(VERDICT_CHEAT, "cheat") X(VERDICT_DIFFERS, "plays_differently") \
    X(VERDICT_UNFINISHED, "unfinished") X(VERDICT_NO_TABLE, "no_table") \
    X(VERDICT_TOO_SLOW, "too_slow") X(VERDICT_COPY, "copy") X(VERDICT_EARLY, "early")

#define TABLE_KINDS(X) X(TABLE_DAILY, "daily") X(TABLE_TRIAL, "trial") X(TABLE_ENDLESS, "endless")
// clang-format on

DECLARE_WORDS(Verdict, VERDICTS, VERDICT_COUNT, verdict_names)
DECLARE_WORDS(TableKind, TABLE_KINDS, TABLE_KIND_COUNT, table_kind_names)

/* Runs that are ranked against each other. Of the last three, only that of its kind is set. */
typedef struct {
    TableKind kind;
    int32_t seats;
    uint64_t day;
    int32_t trial, difficulty;
} Table;

enum { MAX_TRACES = 8 };

/* Rows are those of the built-in content. All but the first two are set only if it is sound. */
typedef struct {
    uint64_t key; /* of the file and the game that it holds for */
    Verdict verdict;
    Table table;
    uint64_t seed;
    int32_t character, map;
    int32_t wave, kills, turns;
    bool won;
    char ending[64];
    int32_t trace_count;
    uint64_t traces[MAX_TRACES]; /* digests of the field at some moments, to know a copy by */
} Score;

/* Calls `take` with each score in a cache. */
void scores_load(const char *path, void (*take)(const Score *score, void *context), void *context);

void scores_save(const char *path, const Score *const *scores, int32_t count);

#endif
