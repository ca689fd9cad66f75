/* A profile in use: its files, and the rules for gold, perks, characters and ranks. Without a
 * name it lives in memory, touches no file, and lets any character and perk be chosen. */
#ifndef WAVEKEEP_PLAY_ACCOUNT_H
#define WAVEKEEP_PLAY_ACCOUNT_H

#include "core/run.h"
#include "store/files.h"
#include "store/history.h"
#include "store/lock.h"
#include "store/profile.h"
#include "text/parse.h"

typedef struct {
    const Content *content;
    const char *name; /* NULL without a profile */
    Path folder;      /* empty without a profile or a home */
    Lock lock;
    bool unclaimed; /* it is new, and its folder could not be made yet */
    /* What has yet to be written. The run's journal can restore the last two. */
    bool changed;  /* gold, an unlock or a choice: it must reach the disk before the next command */
    bool advanced; /* a perk's progress: it is written before the next command, but quickly */
    bool behind;   /* anything at all: it must reach the disk before the game ends */
    Profile profile;
} Account;

/* LOAD_BUSY if another copy of the game has the profile, and LOAD_REFUSED if a newer one wrote it.
 * A home that cannot be written to is only a `notice`. Close it whatever the result. */
LoadResult account_open(Account *account, const Content *content, const char *name, Text *notice,
                        Failure *failure);
void account_close(Account *account);

static inline bool account_is_saved(const Account *account) { return account->lock.file >= 0; }

/* It is saved now, or will be once its folder can be made. */
static inline bool account_can_be_saved(const Account *account) {
    return account_is_saved(account) || account->unclaimed;
}

/* Whether its files may be written now. An unclaimed folder is tried again. */
bool account_claim(Account *account, Failure *failure);

static inline Path account_file(const Account *account, const char *name) {
    return path_of("%s/%s", account->folder.text, name);
}

Path account_replay_file(const Account *account, uint64_t run);
Path account_history_file(const Account *account);

/* Reads its history as history_read() does. A profile that is not saved has no past runs. */
int32_t account_past_runs(const Account *account, int32_t skip, int32_t most, PastRun *runs);
/* Writes the profile if it has changed or advanced. Claim it first. */
bool account_save(Account *account, Failure *failure);

/* Counts what the seat has done since the last call for this run, and reports unlocks. */
void account_credit(Account *account, World *w, const Seat *seat, uint64_t run);

/* Tells of one of today's perks, if the run's content has it too. */
void account_report_unlock(const Account *account, World *w, const Seat *seat, int32_t perk);

/* Whether a run has been banked for good, however long ago. */
bool account_has_banked(const Account *account, uint64_t run);

/* Banks the gold of a run that has not been banked for good, and notes its bests. If it was banked
 * before, only what has been gained since is added. Returns what the run has banked in all. */
int32_t account_bank(Account *account, World *w, const Seat *seat, uint64_t run, bool for_good);

/* The two parts of the gold that a seat banks. */
typedef struct {
    int32_t purse, bounty;
} Takings;

static inline Takings account_takings(const World *w, const Seat *seat) {
    return (Takings){run_bankable_gold(w, seat) - run_bounty(w, seat), run_bounty(w, seat)};
}

/* Nothing more of this run will count. */
void account_close_credit(Account *account, uint64_t run);

/* A perk's standing, with its progress within today's threshold. */
Progress account_perk(const Account *account, int32_t perk);
int32_t account_active_perks(const Account *account, int32_t *perks);
bool account_owns(const Account *account, int32_t character);
bool account_ranks_open(const Account *account);
int32_t account_rank(const Account *account, int32_t character, int32_t rank);

/* Each of these changes nothing when it fails. */
bool account_set_perk(Account *account, int32_t perk, bool unlocked, Mistake *error);
bool account_equip(Account *account, int32_t perk, bool active, Mistake *error);
bool account_buy_character(Account *account, int32_t character, Mistake *error);
bool account_buy_rank(Account *account, int32_t character, int32_t rank, Mistake *error);

/* A character with its ranks and these perks, if the player may bring them all. */
bool account_loadout(const Account *account, int32_t character, const int32_t *perks,
                     int32_t perk_count, Loadout *loadout, Mistake *error);

#endif
