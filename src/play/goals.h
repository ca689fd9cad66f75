/* What a profile is nearest to: perks, feats, the next character and the next trial. */
#ifndef WAVEKEEP_PLAY_GOALS_H
#define WAVEKEEP_PLAY_GOALS_H

#include "play/account.h"

enum { MOST_GOALS = 3 };

typedef struct {
    Item item; /* of the account's content */
    int32_t progress, threshold;
} Goal;

typedef struct {
    int32_t count;
    Goal items[MOST_GOALS];
} Goals;

/* Those with the largest share done, nearest first. Once a profile has won a run, its next trial
 * is one win away, and leads. */
Goals goals_nearest(const Account *account);

#endif
