/* A feat over all runs is read from the profile's totals, and one about wins from its grid, so
 * both count what was done before the feat existed. The rest keep a count of their own. A feat's
 * gold and its mark of being done are in one file, so neither can be written without the other. */
#include "play/feats.h"

#include "play/wins.h"

static bool takes_any_run(const FeatDef *def) {
    return def->character == NONE && def->map == NONE && def->difficulty == NONE &&
           def->trial == 0 && !feat_looks_into_run(def);
}

static bool is_read_from_profile(const FeatDef *def) {
    return feat_counts_wins(def) || (def->over == SPAN_ALL_RUNS && takes_any_run(def));
}

static bool setting_suits(const FeatDef *def, int32_t character, int32_t map, BestWin level) {
    return (def->character == NONE || def->character == character) &&
           (def->map == NONE || def->map == map) && level.difficulty >= def->difficulty &&
           level.trial >= def->trial;
}

static bool run_suits(const Content *today, const FeatDef *def, const World *w, const Seat *seat) {
    const Game *game = &w->game;
    for (const FeatLimit *limit = def->limits; limit < def->limits + def->limit_count; limit++)
        if (seat->tally[limit->event] > limit->at_most)
            return false;
    const Item character = {KIND_CHARACTER, seat->character};
    const Item map = {KIND_MAP, game->map};
    const Item difficulty = {KIND_DIFFICULTY, game->difficulty};
    return game->seat_count >= def->seats && (game->daily || !def->daily) &&
           setting_suits(def, content_find_same(today, w->content, character),
                         game->mode == MODE_ARENA ? content_find_same(today, w->content, map)
                                                  : NONE,
                         (BestWin){content_find_same(today, w->content, difficulty), game->trial});
}

static bool cell_suits(const Account *account, const FeatDef *def, int32_t character, int32_t map) {
    const BestWin best = wins_best(account, character, map);
    return best.difficulty != NONE && setting_suits(def, character, map, best);
}

/* The grid's cells that suit the feat, or its rows or columns that have such a cell. */
static int32_t count_wins(const Account *account, const FeatDef *def) {
    const bool by_map = def->over == SPAN_MAPS;
    const int32_t *counts = account->content->counts;
    int32_t count = 0;
    for (int32_t line = 0; line < counts[by_map ? KIND_MAP : KIND_CHARACTER]; line++) {
        int32_t cells = 0;
        for (int32_t i = 0; i < counts[by_map ? KIND_CHARACTER : KIND_MAP]; i++)
            cells += by_map ? cell_suits(account, def, i, line) : cell_suits(account, def, line, i);
        count += def->over == SPAN_CELLS ? cells : cells > 0;
    }
    return count;
}

Progress feats_standing(const Account *account, int32_t feat) {
    const FeatDef *def = content_feat(account->content, feat);
    Progress standing = *progress_find(&account->profile.feats, def->entry.id, "");
    if (standing.unlocked)
        standing.progress = def->threshold;
    else if (is_read_from_profile(def))
        standing.progress =
            feat_counts_wins(def) ? count_wins(account, def) : account->profile.totals[def->event];
    standing.progress = min32(standing.progress, def->threshold);
    return standing;
}

int32_t feats_done(const Account *account) {
    int32_t done = 0;
    for (int32_t i = 0; i < account->content->counts[KIND_FEAT]; i++)
        done +=
            progress_find(&account->profile.feats, content_id(account->content, KIND_FEAT, i), "")
                ->unlocked;
    return done;
}

static void pay_if_earned(Account *account, World *w, const Seat *seat, uint64_t run,
                          int32_t feat) {
    const FeatDef *def = content_feat(account->content, feat);
    const Progress standing = feats_standing(account, feat);
    if (standing.unlocked || standing.progress < def->threshold)
        return;
    Progress *record = progress_touch(&account->profile.feats, def->entry.id, "");
    if (!record)
        return;
    record->unlocked = true;
    record->run = run;
    account->profile.gold = capped_sum(account->profile.gold, def->gold);
    account->changed = true;
    const int32_t in_run = content_find_same(w->content, account->content, (Item){KIND_FEAT, feat});
    emit_for_seat(w, EVENT_FEAT, seat, (Item){KIND_FEAT, in_run}, def->gold);
}

static void advance(Account *account, const FeatDef *def, const Seat *seat, int32_t amount) {
    Progress *record = progress_touch(&account->profile.feats, def->entry.id, "");
    if (!record || record->unlocked)
        return;
    const int32_t progress =
        def->over == SPAN_ONE_RUN ? seat->tally[def->event] : capped_sum(record->progress, amount);
    account->advanced |= progress > record->progress;
    record->progress = max32(record->progress, progress);
}

void feats_count(Account *account, World *w, const Seat *seat, uint64_t run, Deed deed,
                 int32_t amount) {
    for (int32_t i = 0; i < account->content->counts[KIND_FEAT]; i++) {
        const FeatDef *def = content_feat(account->content, i);
        if (def->event != deed)
            continue;
        if (!is_read_from_profile(def) && run_suits(account->content, def, w, seat))
            advance(account, def, seat, amount);
        pay_if_earned(account, w, seat, run, i);
    }
}

void feats_settle(Account *account, World *w, const Seat *seat, uint64_t run) {
    for (int32_t i = 0; i < account->content->counts[KIND_FEAT]; i++)
        pay_if_earned(account, w, seat, run, i);
}
