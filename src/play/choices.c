#include "play/choices.h"

#include "play/entropy.h"
#include "play/wins.h"

#include <string.h>

Choices choices_default(const Content *content) {
    return (Choices){.character = content->rules->start.character,
                     .map = content->rules->start.map,
                     .difficulty = content->rules->start.difficulty,
                     .twist = NONE,
                     .seat_count = 1,
                     .perk_count = NONE};
}

void choices_set_trial(Choices *choices, const Content *content, int32_t trial) {
    choices->trial = trial;
    if (trial > 0)
        choices->difficulty = content->rules->trials.difficulty;
}

static int32_t recall(const Content *content, Kind kind, const char *id, int32_t otherwise) {
    const int32_t row = content_find(content, kind, id);
    return row == NONE ? otherwise : row;
}

static Choices choices_by_id(const Account *account, const LastChoice *last) {
    const Content *content = account->content;
    Choices choices = choices_default(content);
    const int32_t character = recall(content, KIND_CHARACTER, last->character, choices.character);
    choices.mode = last->mode;
    choices.character = account_owns(account, character) ? character : choices.character;
    choices.map = recall(content, KIND_MAP, last->map, choices.map);
    choices.difficulty = recall(content, KIND_DIFFICULTY, last->difficulty, choices.difficulty);
    if (last->mode == MODE_ARENA)
        choices_set_trial(&choices, content, min32(last->trial, wins_trials_open(account)));
    return choices;
}

static LastChoice ids_of(const Content *content, const Choices *choices) {
    LastChoice ids = {.mode = choices->mode, .trial = choices->trial};
    memcpy(ids.character, content_id(content, KIND_CHARACTER, choices->character), ID_SIZE);
    memcpy(ids.map, content_id(content, KIND_MAP, choices->map), ID_SIZE);
    memcpy(ids.difficulty, content_id(content, KIND_DIFFICULTY, choices->difficulty), ID_SIZE);
    return ids;
}

Choices choices_recall(const Account *account) {
    return choices_by_id(account, &account->profile.last);
}

Choices choices_of_run(const Account *account, const World *w, const Seat *seat) {
    if (w->game.daily) {
        Choices again = choices_recall(account);
        again.daily = true;
        again.day = w->game.seed;
        return again;
    }
    const LastChoice ids = ids_of(w->content, &(Choices){.mode = w->game.mode,
                                                         .character = seat->character,
                                                         .map = w->game.map,
                                                         .difficulty = w->game.difficulty,
                                                         .trial = w->game.trial});
    Choices choices = choices_by_id(account, &ids);
    if (w->game.twist != NONE)
        choices.twist =
            content_find_same(account->content, w->content, (Item){KIND_TWIST, w->game.twist});
    return choices;
}

void choices_remember(const Choices *choices, Account *account) {
    account->profile.last = ids_of(account->content, choices);
    account->behind = true;
}

bool choices_to_setup(const Choices *choices, const Account *account, RunSetup *setup,
                      Mistake *error) {
    /* A random seed is short enough to read out to a friend. */
    *setup = run_default_setup(account->content,
                               choices->has_seed ? choices->seed : entropy_bits() % LARGEST);
    setup->seat_count = choices->seat_count;
    if (choices->daily) {
        *setup = daily_setup(account->content, choices_day(choices), choices->seat_count);
        return true;
    }
    if (choices->mode == MODE_LABYRINTH && choices->seat_count > 1)
        return mistake(error, "bad_arguments", "The Labyrinth is for one player.");
    if (!wins_allow_trial(account, choices->trial, error))
        return false;
    setup->trial = choices->trial;
    setup->twist = choices->twist;
    setup->mode = choices->mode;
    setup->map = choices->map;
    setup->difficulty = choices->difficulty;
    Choices filled = *choices;
    if (filled.perk_count == NONE)
        filled.perk_count = account_active_perks(account, filled.perks);
    for (int32_t i = 0; i < setup->seat_count; i++)
        if (!account_loadout(account, filled.character, filled.perks, filled.perk_count,
                             &setup->seats[i], error))
            return false;
    return true;
}
