#include "play/goals.h"

#include "play/feats.h"
#include "play/wins.h"

static bool is_nearer(Goal goal, Goal other) {
    return other.item.kind != KIND_TRIAL &&
           (int64_t)goal.progress * other.threshold > (int64_t)other.progress * goal.threshold;
}

static void consider(Goals *goals, Goal goal) {
    int32_t place = goals->count;
    for (; place > 0 && is_nearer(goal, goals->items[place - 1]); place--)
        if (place < MOST_GOALS)
            goals->items[place] = goals->items[place - 1];
    if (place < MOST_GOALS)
        goals->items[place] = goal;
    goals->count = min32(goals->count + 1, MOST_GOALS);
}

static void consider_cheapest_character(Goals *goals, const Account *account) {
    Goal cheapest = {NO_ITEM, 0, INT32_MAX};
    for (int32_t i = 0; i < account->content->counts[KIND_CHARACTER]; i++) {
        const int32_t price = content_character(account->content, i)->price;
        if (price < cheapest.threshold && !account_owns(account, i))
            cheapest = (Goal){{KIND_CHARACTER, i}, min32(account->profile.gold, price), price};
    }
    if (cheapest.item.index != NONE)
        consider(goals, cheapest);
}

Goals goals_nearest(const Account *account) {
    const Content *content = account->content;
    const int32_t trials_won = wins_trials_won(account);
    Goals goals = {0};
    if (account->profile.win_count > 0 && trials_won < content->counts[KIND_TRIAL])
        consider(&goals, (Goal){{KIND_TRIAL, trials_won}, 0, 1});
    consider_cheapest_character(&goals, account);
    for (int32_t i = 0; i < content->counts[KIND_PERK]; i++) {
        const Progress perk = account_perk(account, i);
        if (!perk.unlocked)
            consider(&goals,
                     (Goal){{KIND_PERK, i}, perk.progress, content_perk(content, i)->threshold});
    }
    for (int32_t i = 0; i < content->counts[KIND_FEAT]; i++) {
        const Progress feat = feats_standing(account, i);
        if (!feat.unlocked)
            consider(&goals,
                     (Goal){{KIND_FEAT, i}, feat.progress, content_feat(content, i)->threshold});
    }
    return goals;
}
