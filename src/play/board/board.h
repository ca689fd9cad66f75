/* A scoreboard as one reader sees it: the folder's entries, each judged once, and the tables that
 * they make. Judging takes time, so it is done a little at a time, and shared evenly between the
 * Unix accounts: whatever one of them puts in the folder, it cannot keep out another's entries. */
#ifndef WAVEKEEP_PLAY_BOARD_H
#define WAVEKEEP_PLAY_BOARD_H

#include "play/board/judge.h"
#include "store/board_folder.h"
#include "store/setup_line.h"

#include <string.h>

enum { MOST_ACCOUNT_ENTRIES = 10000 };

typedef struct {
    BoardFile file;
    char player[SIGNATURE_SIZE]; /* ACCOUNT/PROFILE */
    int32_t owner;               /* its place in the board's owners */
    Score score;
    Verdict standing; /* the score's verdict, or what comparing it with the others showed */
} BoardEntry;

/* A Unix account. All those that have no name count as one. */
typedef struct {
    uid_t id;
    char name[SIGNATURE_SIZE - ENTRY_NAME_SIZE];
    int32_t count;
    int32_t next;    /* the first entry that may be its own and unchecked */
    int32_t waiting; /* how many of its entries are unchecked */
    int64_t spent;   /* milliseconds, on judging */
} BoardOwner;

typedef struct {
    Table table;
    int32_t count;
    BoardEntry *const *rows; /* each player's best, from the top */
} Ranking;

typedef struct {
    DIR *folder;
    Path cache; /* empty if there is no home */
    ContentSets sets;
    char reader[SIGNATURE_SIZE]; /* the player who is looking */

    int32_t count, owner_count;
    BoardEntry *entries;
    BoardOwner *owners;
    int32_t unchecked;
    int64_t ignored; /* files past their account's limit */
    bool learned;    /* the cache lacks some score */

    /* What board_rank() last found. Each kind of table has a ranking, if only an empty one. */
    BoardEntry **order;
    int32_t ranking_count;
    Ranking *rankings;
    Ranking left_off;
} Board;

/* Lists the folder, and judges nothing yet. NULL if it cannot be read. */
Board *board_open(const char *path, const char *profile, Failure *failure);
void board_close(Board *board);

void board_judge(Board *board, BoardEntry *entry);

/* Judges entries until none is unchecked or the time is up. */
void board_judge_for(Board *board, int32_t ms);

static inline bool board_entry_is_mine(const Board *board, const BoardEntry *entry) {
    return strcmp(entry->player, board->reader) == 0;
}

/* ranking.c */
void board_rank(Board *board);

#endif
