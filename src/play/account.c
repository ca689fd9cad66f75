/* Opening and saving a profile, and counting runs into it. Spending is in account_shop.c. */
#include "play/account.h"

#include "play/feats.h"
#include "play/wins.h"
#include "store/places.h"

#include <inttypes.h>

/* A new profile whose folder cannot be made yet, as on a full disk, is claimed when it can be. */
static LoadResult take_lock(Account *account, Text *notice, Failure *failure) {
    const LockResult result = lock_take(&account->lock, account->folder.text, failure);
    if (result == LOCK_BUSY) {
        fail(failure,
             "the profile '%s' is open in another copy of Wavekeep; close that one, or "
             "choose another with --profile NAME",
             account->name);
        return LOAD_BUSY;
    }
    if (result == LOCK_TAKEN)
        files_sweep_drafts(account->folder.text);
    else
        text_add(notice, "Progress is not being saved: %s.", failure->message);
    account->unclaimed = result == LOCK_FAILED && !lock_was_ever_taken(account->folder.text) &&
                         !files_exist(account_file(account, "profile.json").text);
    return LOAD_DONE;
}

/* Without the lock, another copy may be using the files, so they are only read. */
static LoadResult read_profile(Account *account, Text *notice, Failure *failure) {
    const Path path = account_file(account, "profile.json");
    const LoadResult result =
        account_is_saved(account)
            ? document_recover(&profile_type, account->content, path.text, &account->profile,
                               failure, notice)
            : document_load(&profile_type, account->content, path.text, &account->profile, failure);
    if (result != LOAD_DONE)
        profile_clear(&account->profile);
    if (result != LOAD_REFUSED)
        wins_recall_history(account);
    return result == LOAD_REFUSED ? result : LOAD_DONE;
}

LoadResult account_open(Account *account, const Content *content, const char *name, Text *notice,
                        Failure *failure) {
    account->content = content;
    account->name = name;
    account->folder.text[0] = '\0';
    account->lock = NO_LOCK;
    account->unclaimed = account->changed = account->advanced = account->behind = false;
    profile_clear(&account->profile);
    if (!name)
        return LOAD_DONE;
    if (!places_profile_folder(&account->folder, name, failure)) {
        text_add(notice, "Progress is not being saved: %s.", failure->message);
        return LOAD_DONE;
    }
    const LoadResult result = take_lock(account, notice, failure);
    return result == LOAD_DONE ? read_profile(account, notice, failure) : result;
}

void account_close(Account *account) { lock_release(&account->lock); }

bool account_claim(Account *account, Failure *failure) {
    if (!account->unclaimed)
        return account_is_saved(account) || fail(failure, "the profile's folder cannot be used");
    if (lock_was_ever_taken(account->folder.text))
        return fail(failure, "another copy of Wavekeep has made the profile meanwhile");
    account->unclaimed = lock_take(&account->lock, account->folder.text, failure) != LOCK_TAKEN;
    return !account->unclaimed;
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
    if (!account->changed && !account->advanced)
        return true;
    const Writing writing = account->changed ? WRITE_TO_DISK : WRITE_QUICKLY;
    if (!document_keep(&profile_type, account->content, account_file(account, "profile.json").text,
                       &account->profile, writing, failure))
        return false;
    account->changed = account->advanced = false;
    account->behind = writing == WRITE_QUICKLY;
    return true;
}

Progress account_perk(const Account *account, int32_t perk) {
    const PerkDef *def = content_perk(account->content, perk);
    Progress standing = *progress_find(&account->profile.perks, def->entry.id, "");
    standing.unlocked |= standing.progress >= def->threshold;
    standing.progress = standing.unlocked ? def->threshold : standing.progress;
    return standing;
}

/* True if that unlocks it. */
static bool advance_perk(Account *account, const PerkDef *def, int32_t amount, uint64_t run) {
    Progress *perk = progress_touch(&account->profile.perks, def->entry.id, "");
    if (!perk || perk->unlocked)
        return false;
    perk->progress = min32(def->threshold, perk->progress + amount);
    perk->unlocked = perk->progress == def->threshold;
    perk->run = perk->unlocked ? run : 0;
    account->advanced = true;
    account->changed |= perk->unlocked;
    return perk->unlocked;
}

void account_report_unlock(const Account *account, World *w, const Seat *seat, int32_t perk) {
    const int32_t in_run = content_find_same(w->content, account->content, (Item){KIND_PERK, perk});
    if (in_run != NONE)
        emit_for_seat(w, EVENT_UNLOCK, seat, (Item){KIND_PERK, in_run}, 0);
}

/* Deeds count toward today's perks, and toward any that only the run's own content has. */
static void advance_perks(Account *account, World *w, const Seat *seat, Deed deed, int32_t amount,
                          uint64_t run) {
    const Content *today = account->content;
    for (int32_t i = 0; i < today->counts[KIND_PERK]; i++)
        if (content_perk(today, i)->event == deed &&
            advance_perk(account, content_perk(today, i), amount, run))
            account_report_unlock(account, w, seat, i);
    for (Item perk = {KIND_PERK, 0};
         w->content != today && perk.index < w->content->counts[KIND_PERK]; perk.index++) {
        const PerkDef *def = content_perk(w->content, perk.index);
        if (def->event == deed && content_find_same(today, w->content, perk) == NONE &&
            advance_perk(account, def, amount, run))
            emit_for_seat(w, EVENT_UNLOCK, seat, perk, 0);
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
        if (deed == DEED_VICTORY)
            wins_note(account, w, seat);
        advance_perks(account, w, seat, deed, amount, run);
        feats_count(account, w, seat, run, deed, amount);
    }
}

bool account_has_banked(const Account *account, uint64_t run) {
    const Credit *credit = profile_find_credit(&account->profile, run);
    PastRun past;
    return credit ? credit->banked
                  : account_is_saved(account) &&
                        history_find(account_history_file(account).text, run, &past);
}

static void note_bests(Bests *bests, const World *w, const Seat *seat) {
    int32_t *farthest = w->game.mode == MODE_ARENA ? &bests->wave : &bests->level;
    *farthest = max32(*farthest, seat_reached(&w->game, seat).wave);
    bests->kills = max32(bests->kills, seat->kills);
    bests->score = max32(bests->score, w->game.score);
}

int32_t account_bank(Account *account, World *w, const Seat *seat, uint64_t run, bool for_good) {
    Profile *profile = &account->profile;
    Credit *credit = profile_credit(profile, run);
    const int32_t whole = max32(credit->gold, run_bankable_gold(w, seat));
    profile->gold = capped_sum(profile->gold, whole - credit->gold);
    profile->runs = capped_sum(profile->runs, !credit->cut_off);
    note_bests(&profile->bests, w, seat);
    wins_note(account, w, seat); /* it may have been won before there was a grid */
    feats_settle(account, w, seat, run);
    emit_for_seat(w, EVENT_BANK, seat, NO_ITEM, whole - credit->gold);
    credit->cut_off = true;
    credit->gold = whole;
    if (for_good)
        account_close_credit(account, run);
    account->changed = true;
    return whole;
}

void account_close_credit(Account *account, uint64_t run) {
    *profile_credit(&account->profile, run) = (Credit){.run = run, .banked = true};
    account->changed = true;
}
