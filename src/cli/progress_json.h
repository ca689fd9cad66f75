/* A profile's progress, for the replies to a script. */
#ifndef WAVEKEEP_CLI_PROGRESS_JSON_H
#define WAVEKEEP_CLI_PROGRESS_JSON_H

#include "play/account.h"

/* The answers to the queries of these names. */
json_t *profile_json(const Account *account);
json_t *wins_json(const Account *account);
json_t *feats_json(const Account *account);
json_t *goals_json(const Account *account);

/* What a run that is over has banked, and what is nearest now. */
json_t *ending_json(const Account *account, const World *w, const Seat *seat, uint64_t run);

#endif
