/* Feats: milestones that pay banked gold, once. The tracker in account.c hands them each deed. */
#ifndef WAVEKEEP_PLAY_FEATS_H
#define WAVEKEEP_PLAY_FEATS_H

#include "play/account.h"

/* A feat's progress, within its threshold. It is `unlocked` once it has been paid. */
Progress feats_standing(const Account *account, int32_t feat);

int32_t feats_done(const Account *account);

static inline bool feats_done_in(const Account *account, int32_t feat, uint64_t run) {
    const Progress standing = feats_standing(account, feat);
    return standing.unlocked && standing.run == run;
}

/* Counts `amount` more of a deed, which the profile's totals and wins already include. */
void feats_count(Account *account, World *w, const Seat *seat, uint64_t run, Deed deed,
                 int32_t amount);

/* Pays for those that the profile had earned before they were in the game. */
void feats_settle(Account *account, World *w, const Seat *seat, uint64_t run);

#endif
