/* Opening and saving a profile, and counting runs into it. Spending is in account_shop.c. */
#include "play/account.h"

#include "store/places.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The lock is a file of its own, since saving replaces the others. */
static bool take_lock(Account *account, Text *notice, Failure *failure) {
    const Path path = account_file(account, "lock");
    if (files_make_folders(account_file(account, "replays").text, failure)) {
        account->lock = open(path.text, O_RDONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
        if (account->lock < 0)
            fail(failure, "cannot create %s: %s", path.text, strerror(errno));
    }
    if (account->lock < 0) {
        text_add(notice, "Progress will not be saved: %s.", failure->message);
        return true;
    }
    return flock(account->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK ||
           fail(failure,
                "the profile '%s' is open in another copy of Wavekeep; close that one, or "
                "choose another with --profile NAME",
                account->name);
}

bool account_open(Account *account, const Content *content, const char *name, Text *notice,
                  Failure *failure) {
    account->content = content;
    account->name = name;
    account->folder.text[0] = '\0';
    account->lock = NONE;
    account->changed = account->advanced = account->behind = false;
    profile_clear(&account->profile);
    if (!name)
        return true;
    if (!places_profile_folder(&account->folder, name, failure)) {
        text_add(notice, "Progress will not be saved: %s.", failure->message);
        return true;
    }
    if (!take_lock(account, notice, failure))
        return false;
    if (account->lock >= 0)
        files_sweep_drafts(account->folder.text);
    const LoadResult result =
        document_recover(&profile_type, content, account_file(account, "profile.json").text,
                         &account->profile, failure, notice);
    if (result == LOAD_MISSING)
        profile_clear(&account->profile);
    if (account->lock < 0)
        account->folder.text[0] = '\0';
    return result != LOAD_REFUSED;
}

void account_close(Account *account) {
    if (account->lock >= 0)
        close(account->lock);
    account->lock = NONE;
}

Path account_replay_file(const Account *account, uint64_t run) {
    return path_of("%s/replays/%" PRIu64 ".jsonl", account->folder.text, run);
}

Path account_history_file(const Account *account) { return account_file(account, "history.jsonl"); }

int32_t account_past_runs(const Account *account, int32_t skip, int32_t most, PastRun *runs) {
    return account_is_saved(account)
               ? history_read(account_history_file(account).text, skip, most, runs)
               : 0;
}

bool account_save(Account *account, Failure *failure) {
    const Writing writing = account->advanced && !account->changed ? WRITE_QUICKLY : WRITE_TO_DISK;
    const bool saved =
        !account_is_saved(account) ||
        document_keep(&profile_type, account->content, account_file(account, "profile.json").text,
                      &account->profile, writing, failure);
    account->changed = account->advanced = false;
    account->behind = !saved || writing == WRITE_QUICKLY;
    return saved;
}

Progress account_perk(const Account *account, int32_t perk) {
    const PerkDef *def = content_perk(account->content, perk);
    Progress standing = *progress_find(&account->profile.perks, def->entry.id, "");
    standing.unlocked |= standing.progress >= def->threshold;
    standing.progress = standing.unlocked ? def->threshold : standing.progress;
    return standing;
}

static void advance_perks(Account *account, World *w, const Seat *seat, Deed deed, int32_t amount) {
    for (int32_t i = 0; i < account->content->counts[KIND_PERK]; i++) {
        const PerkDef *def = content_perk(account->content, i);
        Progress *perk =
            def->event == deed ? progress_touch(&account->profile.perks, def->entry.id, "") : NULL;
        if (!perk || perk->unlocked)
            continue;
        perk->progress = min32(def->threshold, perk->progress + amount);
        perk->unlocked = perk->progress == def->threshold;
        account->advanced = true;
        account->changed |= perk->unlocked;
        if (perk->unlocked)
            emit_for_seat(w, EVENT_UNLOCK, seat, (Item){KIND_PERK, i}, 0);
    }
}

void account_credit(Account *account, World *w, const Seat *seat, uint64_t run) {
    if (w->game.practice)
        return;
    Credit *credit = profile_credit(&account->profile, run);
    for (Deed deed = 0; deed < DEED_COUNT && !credit->banked; deed++) {
        const int32_t amount = seat->tally[deed] - credit->tally[deed];
        if (amount <= 0)
            continue;
        credit->tally[deed] = seat->tally[deed];
        account->profile.totals[deed] = capped_sum(account->profile.totals[deed], amount);
        account->behind = true;
        advance_perks(account, w, seat, deed, amount);
    }
}

void account_bank(Account *account, World *w, const Seat *seat, uint64_t run) {
    Profile *profile = &account->profile;
    Credit *credit = profile_credit(profile, run);
    if (credit->banked)
        return;
    *credit = (Credit){.run = run, .banked = true};
    profile->gold = capped_sum(profile->gold, run_bankable_gold(w, seat));
    profile->runs = capped_sum(profile->runs, 1);
    int32_t *farthest = w->game.mode == MODE_ARENA ? &profile->bests.wave : &profile->bests.level;
    *farthest = max32(*farthest, seat_reached(&w->game, seat).wave);
    profile->bests.kills = max32(profile->bests.kills, seat->kills);
    profile->bests.score = max32(profile->bests.score, w->game.score);
    account->changed = true;
    emit_for_seat(w, EVENT_BANK, seat, NO_ITEM, run_bankable_gold(w, seat));
}
