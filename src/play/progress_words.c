#include "play/progress_words.h"

#include "play/feats.h"
#include "play/wins.h"
#include "view/words/describe.h"

static const char *trial_difficulty(const Content *content) {
    return content_name(content, KIND_DIFFICULTY, content->rules->trials.difficulty);
}

void progress_add_goal(Text *text, const Account *account, Goal goal) {
    const Entry *entry = content_entry(account->content, goal.item);
    if (goal.item.kind == KIND_CHARACTER)
        text_add(text, "Character %s: %s", entry->name,
                 goal.progress < goal.threshold ? "Bank the gold." : "You can afford it now.");
    else if (goal.item.kind != KIND_TRIAL)
        text_add(text, "%s %s: %s", goal.item.kind == KIND_PERK ? "Perk" : "Feat", entry->name,
                 entry_text(entry));
    else if (wins_trials_open(account) > 0)
        text_add(text, "Trial %d, %s: Win it.", goal.item.index + 1, entry->name);
    else
        text_add(text, "Trials: Win on %s to open the first.", trial_difficulty(account->content));
}

Figure progress_goal_figure(const Account *account, Goal goal) {
    Figure figure;
    Text text = TEXT_IN(figure.text);
    if (goal.item.kind == KIND_TRIAL)
        text_put(&text, wins_trials_open(account) > 0 ? "open" : "locked");
    else
        text_add(&text, "%d/%d", goal.progress, goal.threshold);
    return figure;
}

void progress_add_takings(Text *text, const World *w, const Seat *seat) {
    const Takings takings = account_takings(w, seat);
    text_add(text, "%d from your purse and %d bounty", takings.purse, takings.bounty);
}

void progress_add_feats_of_run(Text *text, const Account *account, uint64_t run) {
    Text names = TEXT_OF(DESCRIPTION_SIZE);
    int32_t gold = 0;
    for (int32_t i = 0; i < account->content->counts[KIND_FEAT]; i++)
        if (feats_done_in(account, i, run)) {
            text_separate(&names, ", ");
            text_put(&names, content_name(account->content, KIND_FEAT, i));
            gold = capped_sum(gold, content_feat(account->content, i)->gold);
        }
    if (names.length > 0)
        text_add(text, "%d gold for feats: %s", gold, names.data);
}

void progress_add_perks_of_run(Text *text, const Account *account, uint64_t run) {
    const char *lead = "Perks unlocked: ";
    for (int32_t i = 0; i < account->content->counts[KIND_PERK]; i++) {
        const Progress perk = account_perk(account, i);
        if (perk.unlocked && perk.run == run) {
            text_add(text, "%s%s", lead, content_name(account->content, KIND_PERK, i));
            lead = ", ";
        }
    }
}

void progress_add_trials(Text *text, const Account *account) {
    const int32_t count = account->content->counts[KIND_TRIAL];
    if (count == 0)
        return;
    if (wins_trials_won(account) == count)
        text_put(text, "You have won every trial.");
    else if (wins_trials_open(account) > 0)
        text_add(text, "Trial %d of %d is open.", wins_trials_open(account), count);
    else
        text_add(text, "A win on %s or harder opens the first trial.",
                 trial_difficulty(account->content));
}

void progress_add_trial_rules(Text *text, const Content *content, int32_t trial) {
    for (int32_t number = trial; number > 0; number--) {
        const Entry *entry = content_entry(content, (Item){KIND_TRIAL, number - 1});
        text_add(text, "%d. %s: %s\n", number, entry->name, entry_text(entry));
    }
    if (trial == 0)
        return;
    const Ordeal sum = ordeal_of(content, content->rules->trials.difficulty, trial, NONE);
    text_add(text, "\nIn all, enemy health is x%s and damage x%s, and the bounty x%s.",
             figure_decimal(sum.health).text, figure_decimal(sum.damage).text,
             figure_decimal(sum.bounty).text);
}

static void add_wins_of(Text *text, const Account *account, int32_t character) {
    const Content *content = account->content;
    const char *lead = "";
    text_add(text, "  %s: ", content_id(content, KIND_CHARACTER, character));
    for (int32_t map = 0; map < content->counts[KIND_MAP]; map++) {
        const BestWin best = wins_best(account, character, map);
        if (best.difficulty == NONE)
            continue;
        text_add(text, "%s%s on %s", lead, content_id(content, KIND_MAP, map),
                 content_id(content, KIND_DIFFICULTY, best.difficulty));
        if (best.trial > 0)
            text_add(text, " and trial %d", best.trial);
        lead = ", ";
    }
    text_put(text, lead[0] ? ".\n" : "none.\n");
}

void progress_report_wins(Text *text, const Account *account) {
    const int32_t *counts = account->content->counts;
    text_add(text, "Wins: %d of %d pairs of a character and a map.%s", wins_filled(account),
             counts[KIND_CHARACTER] * counts[KIND_MAP], counts[KIND_TRIAL] ? " " : "");
    progress_add_trials(text, account);
    text_put(text, "\n");
    for (int32_t i = 0; i < counts[KIND_CHARACTER]; i++)
        add_wins_of(text, account, i);
}

void progress_report_feats(Text *text, const Account *account) {
    const Content *content = account->content;
    text_add(text, "Feats: %d of %d done.\n", feats_done(account), content->counts[KIND_FEAT]);
    for (int32_t i = 0; i < content->counts[KIND_FEAT]; i++) {
        const FeatDef *def = content_feat(content, i);
        const Progress feat = feats_standing(account, i);
        text_add(text, "  %s: %s ", def->entry.id, entry_text(&def->entry));
        if (feat.unlocked)
            text_put(text, "Done.\n");
        else
            text_add(text, "%d/%d, for %d gold.\n", feat.progress, def->threshold, def->gold);
    }
}

void progress_report_goals(Text *text, const Account *account) {
    const Goals goals = goals_nearest(account);
    text_put(text, goals.count ? "Nearest goals\n" : "You have reached every goal.\n");
    for (const Goal *goal = goals.items; goal < goals.items + goals.count; goal++) {
        text_put(text, "  ");
        progress_add_goal(text, account, *goal);
        text_add(text, " (%s)\n", progress_goal_figure(account, *goal).text);
    }
}
