#include "store/profile.h"

#include <string.h>

static const Field progress_schema[] = {
    {AT(Progress, id), TEXT, REQUIRED},
    {AT(Progress, character), TEXT},
    {AT(Progress, progress), AMOUNT},
    {AT(Progress, unlocked), FLAG},
    {AT(Progress, active), FLAG},
    {AT(Progress, run), BITS},
    END_OF_FIELDS,
};

static const Field win_schema[] = {
    {AT(Win, character), TEXT, REQUIRED},
    {AT(Win, map), TEXT, REQUIRED},
    {AT(Win, difficulty), TEXT, REQUIRED},
    {AT(Win, trial), INT(0, MAX_TRIALS)},
    END_OF_FIELDS,
};

static const Field credit_schema[] = {
    {AT(Credit, run), BITS, REQUIRED},
    {AT(Credit, banked), FLAG},
    {AT(Credit, cut_off), FLAG},
    {AT(Credit, gold), AMOUNT},
    {KEYED(Credit, tally, deed_names), AMOUNT},
    END_OF_FIELDS,
};

static const Field bests_schema[] = {
    {AT(Bests, wave), AMOUNT},
    {AT(Bests, kills), AMOUNT},
    {AT(Bests, level), AMOUNT},
    {AT(Bests, score), AMOUNT},
    END_OF_FIELDS,
};

static const Field choice_schema[] = {
    {AT(LastChoice, mode), WORD(mode_names)},
    {AT(LastChoice, character), TEXT},
    {AT(LastChoice, map), TEXT},
    {AT(LastChoice, difficulty), TEXT},
    {AT(LastChoice, trial), INT(0, MAX_TRIALS)},
    END_OF_FIELDS,
};

static const Field profile_schema[] = {
    {AT(Profile, gold), AMOUNT, REQUIRED},
    {AT(Profile, runs), AMOUNT},
    {NAMED_LIST("characters", Profile, characters.items, characters.count),
     RECORD(progress_schema)},
    {NAMED_LIST("ranks", Profile, ranks.items, ranks.count), RECORD(progress_schema)},
    {NAMED_LIST("perks", Profile, perks.items, perks.count), RECORD(progress_schema)},
    {NAMED_LIST("feats", Profile, feats.items, feats.count), RECORD(progress_schema)},
    {LIST(Profile, wins, win_count), RECORD(win_schema)},
    {AT(Profile, wins_recalled), FLAG},
    {AT(Profile, bests), RECORD(bests_schema)},
    {KEYED(Profile, totals, deed_names), AMOUNT},
    {AT(Profile, last), RECORD(choice_schema)},
    {LIST(Profile, credits, credit_count), RECORD(credit_schema)},
    END_OF_FIELDS,
};

const DocumentType profile_type = {
    .format = "wavekeep-profile", .version = 2, .schema = profile_schema};

/* The long lists are emptied, not zeroed, so that their pages are never touched. */
void profile_clear(Profile *profile) {
    memset(profile, 0, offsetof(Profile, credits));
    profile->perks.count = profile->characters.count = profile->ranks.count = 0;
    profile->feats.count = 0;
}

static void copy_list(ProgressList *copy, const ProgressList *list) {
    copy->count = list->count;
    memcpy(copy->items, list->items, (size_t)list->count * sizeof list->items[0]);
}

void profile_copy(Profile *copy, const Profile *profile) {
    memcpy(copy, profile, offsetof(Profile, perks));
    copy_list(&copy->perks, &profile->perks);
    copy_list(&copy->characters, &profile->characters);
    copy_list(&copy->ranks, &profile->ranks);
    copy_list(&copy->feats, &profile->feats);
    memcpy(copy->wins, profile->wins, (size_t)profile->win_count * sizeof profile->wins[0]);
}

static int32_t place_of(const ProgressList *list, const char *id, const char *character) {
    for (int32_t i = 0; i < list->count; i++)
        if (word_matches(list->items[i].id, id) &&
            word_matches(list->items[i].character, character))
            return i;
    return NONE;
}

const Progress *progress_find(const ProgressList *list, const char *id, const char *character) {
    static const Progress nothing;
    const int32_t place = place_of(list, id, character);
    return place == NONE ? &nothing : &list->items[place];
}

Progress *progress_touch(ProgressList *list, const char *id, const char *character) {
    const int32_t place = place_of(list, id, character);
    if (place != NONE || list->count == MAX_RECORDS)
        return place == NONE ? NULL : &list->items[place];
    Progress *progress = &list->items[list->count++];
    *progress = (Progress){.progress = 0};
    text_copy(progress->id, sizeof progress->id, id);
    text_copy(progress->character, sizeof progress->character, character);
    return progress;
}

const Win *profile_find_win(const Profile *profile, const char *character, const char *map) {
    for (const Win *win = profile->wins; win < profile->wins + profile->win_count; win++)
        if (word_matches(win->character, character) && word_matches(win->map, map))
            return win;
    return NULL;
}

Win *profile_touch_win(Profile *profile, const char *character, const char *map) {
    const Win *known = profile_find_win(profile, character, map);
    if (known || profile->win_count == MAX_RECORDS)
        return known ? &profile->wins[known - profile->wins] : NULL;
    Win *win = &profile->wins[profile->win_count++];
    *win = (Win){.trial = 0};
    text_copy(win->character, sizeof win->character, character);
    text_copy(win->map, sizeof win->map, map);
    return win;
}

const Credit *profile_find_credit(const Profile *profile, uint64_t run) {
    for (int32_t i = profile->credit_count - 1; i >= 0; i--)
        if (profile->credits[i].run == run)
            return &profile->credits[i];
    return NULL;
}

/* The history remembers a run that is over, so those are forgotten first. */
static int32_t worth_of(const Credit *credit) {
    return credit->banked ? 0 : credit->cut_off ? 1 : 2;
}

static void forget_a_credit(Profile *profile) {
    Credit *credits = profile->credits;
    int32_t least = 0;
    for (int32_t i = 1; i < profile->credit_count; i++)
        least = worth_of(&credits[i]) < worth_of(&credits[least]) ? i : least;
    memmove(&credits[least], &credits[least + 1],
            (size_t)(--profile->credit_count - least) * sizeof *credits);
}

Credit *profile_credit(Profile *profile, uint64_t run) {
    const Credit *known = profile_find_credit(profile, run);
    if (known)
        return &profile->credits[known - profile->credits];
    if (profile->credit_count == MAX_CREDITS)
        forget_a_credit(profile);
    profile->credits[profile->credit_count] = (Credit){.run = run};
    return &profile->credits[profile->credit_count++];
}
