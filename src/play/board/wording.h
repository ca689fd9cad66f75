/* A scoreboard in words, for the terminal and for `wavekeep scores`. */
#ifndef WAVEKEEP_PLAY_BOARD_WORDING_H
#define WAVEKEEP_PLAY_BOARD_WORDING_H

#include "play/board/board.h"

/* As in "Trial 3, 2 players". */
void board_name_table(Text *text, const Table *table);

/* What its runs are played with, in a sentence or two. */
void board_describe_table(Text *text, const Table *table);

/* `ada` for that account's default profile, and otherwise `ada/second`. On a board that the
 * reader's account has to itself, the profile's name is enough. */
void board_name_player(Text *text, const Board *board, const BoardEntry *entry);

/* Why an entry is left off, to follow "it". */
const char *board_reason(Verdict standing);

/* As 2030-01-31, in UTC. */
Figure board_date(const BoardEntry *entry);

/* A line for each thing that makes the tables less than the whole truth. */
void board_add_warnings(Text *text, const Board *board);

#endif
