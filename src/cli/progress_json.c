#include "cli/progress_json.h"

#include "cli/json_out.h"
#include "play/feats.h"
#include "play/goals.h"
#include "play/wins.h"

static json_t *perks_json(const Account *account) {
    json_t *json = json_object();
    for (int32_t i = 0; i < account->content->counts[KIND_PERK]; i++) {
        const PerkDef *def = content_perk(account->content, i);
        const Progress perk = account_perk(account, i);
        put(json, def->entry.id,
            json_pack("{s:i, s:i, s:b, s:b}", "progress", perk.progress, "threshold",
                      def->threshold, "unlocked", perk.unlocked, "active", perk.active));
    }
    return json;
}

static json_t *characters_json(const Account *account) {
    const Content *content = account->content;
    json_t *json = json_object();
    for (int32_t i = 0; i < content->counts[KIND_CHARACTER]; i++) {
        json_t *character = put(json, content_id(content, KIND_CHARACTER, i), json_object());
        put_flag(character, "unlocked", account_owns(account, i));
        put_int(character, "price", content_character(content, i)->price);
        json_t *ranks = put(character, "ranks", json_object());
        for (int32_t rank = 0; rank < content->counts[KIND_RANK]; rank++)
            if (account_rank(account, i, rank))
                put_int(ranks, content_id(content, KIND_RANK, rank),
                        account_rank(account, i, rank));
    }
    return json;
}

static json_t *history_json(const Account *account) {
    enum { RECENT = 20 };
    json_t *list = json_array();
    PastRun run;
    for (int32_t i = 0; i < RECENT && account_past_runs(account, i, 1, &run); i++)
        json_array_append_new(list, history_to_json(&run));
    return list;
}

json_t *profile_json(const Account *account) {
    const Profile *profile = &account->profile;
    const Bests *bests = &profile->bests;
    json_t *totals = json_object();
    for (Deed deed = 0; deed < DEED_COUNT; deed++)
        if (deed_is_tallied(deed))
            put_int(totals, deed_names[deed], profile->totals[deed]);
    return json_pack(
        "{s:s?, s:i, s:o, s:o, s:b, s:i, s:{s:i, s:i, s:i, s:i}, s:o, s:o, s:{s:i, s:i}}", "name",
        account->name, "gold", profile->gold, "perks", perks_json(account), "characters",
        characters_json(account), "ranks_open", account_ranks_open(account), "runs", profile->runs,
        "bests", "wave", bests->wave, "kills", bests->kills, "level", bests->level, "score",
        bests->score, "totals", totals, "history", history_json(account), "trials", "open",
        wins_trials_open(account), "won", wins_trials_won(account));
}

json_t *wins_json(const Account *account) {
    const Content *content = account->content;
    json_t *json = json_object();
    for (int32_t character = 0; character < content->counts[KIND_CHARACTER]; character++) {
        json_t *maps = NULL;
        for (int32_t map = 0; map < content->counts[KIND_MAP]; map++) {
            const BestWin best = wins_best(account, character, map);
            if (best.difficulty == NONE)
                continue;
            if (!maps)
                maps = put(json, content_id(content, KIND_CHARACTER, character), json_object());
            put(maps, content_id(content, KIND_MAP, map),
                json_pack("{s:s, s:i}", "difficulty",
                          content_id(content, KIND_DIFFICULTY, best.difficulty), "trial",
                          best.trial));
        }
    }
    return json;
}

json_t *feats_json(const Account *account) {
    json_t *json = json_object();
    for (int32_t i = 0; i < account->content->counts[KIND_FEAT]; i++) {
        const FeatDef *def = content_feat(account->content, i);
        const Progress feat = feats_standing(account, i);
        put(json, def->entry.id,
            json_pack("{s:i, s:i, s:b, s:i}", "progress", feat.progress, "threshold",
                      def->threshold, "done", feat.unlocked, "gold", def->gold));
    }
    return json;
}

json_t *goals_json(const Account *account) {
    const Goals goals = goals_nearest(account);
    json_t *list = json_array();
    for (const Goal *goal = goals.items; goal < goals.items + goals.count; goal++)
        json_array_append_new(list,
                              json_pack("{s:s, s:s, s:i, s:i}", "kind", kind_names[goal->item.kind],
                                        "id", content_entry(account->content, goal->item)->id,
                                        "progress", goal->progress, "threshold", goal->threshold));
    return list;
}

json_t *ending_json(const Account *account, const World *w, const Seat *seat, uint64_t run) {
    const Takings takings = account_takings(w, seat);
    json_t *feats = json_array();
    for (int32_t i = 0; i < account->content->counts[KIND_FEAT]; i++)
        if (feats_done_in(account, i, run))
            json_array_append_new(feats, json_string(content_id(account->content, KIND_FEAT, i)));
    return json_pack("{s:i, s:i, s:o, s:o}", "purse", takings.purse, "bounty", takings.bounty,
                     "feats", feats, "goals", goals_json(account));
}
