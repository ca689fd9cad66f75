/* A profile's grid of wins by character and map, and the trials that they open. */
#ifndef WAVEKEEP_PLAY_WINS_H
#define WAVEKEEP_PLAY_WINS_H

#include "play/account.h"

/* The best that one character has won on one map. Later rows of difficulty are harder. */
typedef struct {
    int32_t difficulty; /* NONE if it has not won there */
    int32_t trial;      /* 0 for none */
} BestWin;

BestWin wins_best(const Account *account, int32_t character, int32_t map);

/* How many cells of the grid have a win. */
int32_t wins_filled(const Account *account);

/* The highest trial that has been won, and the highest that is open. Either may be 0. */
int32_t wins_trials_won(const Account *account);
int32_t wins_trials_open(const Account *account);

/* Fails for a trial that a profile has yet to open. Without a profile any may be played. */
bool wins_allow_trial(const Account *account, int32_t trial, Mistake *error);

/* Enters the seat's win, if it has won. Doing so again changes nothing. */
void wins_note(Account *account, const World *w, const Seat *seat);

/* Enters the wins in the history of a profile that was written before it had a grid. */
void wins_recall_history(Account *account);

#endif
