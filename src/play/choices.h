/* What a player has asked of the next run, before their profile fills in the rest. */
#ifndef WAVEKEEP_PLAY_CHOICES_H
#define WAVEKEEP_PLAY_CHOICES_H

#include "play/account.h"
#include "play/daily.h"

typedef struct {
    bool has_seed, daily;
    uint64_t seed;
    Day day; /* of the daily; 0 for today */
    Mode mode;
    int32_t character, map, difficulty;
    int32_t trial; /* or 0; a trial has its own difficulty */
    int32_t twist; /* or NONE */
    int32_t seat_count;
    int32_t perk_count; /* NONE for the profile's active perks */
    int32_t perks[MAX_PERK_SLOTS];
} Choices;

Choices choices_default(const Content *content);

/* The profile's last choices, where they can still be had. */
Choices choices_recall(const Account *account);

/* The same for a run's, which may have been played with other content. A daily keeps its day. */
Choices choices_of_run(const Account *account, const World *w, const Seat *seat);

void choices_remember(const Choices *choices, Account *account);

/* Chooses a trial with its difficulty; or, for 0, no trial. */
void choices_set_trial(Choices *choices, const Content *content, int32_t trial);

/* Fails if the player may not have them. Every seat gets the same loadout. */
bool choices_to_setup(const Choices *choices, const Account *account, RunSetup *setup,
                      Mistake *error);

static inline Day choices_day(const Choices *choices) {
    return choices->day ? choices->day : daily_today();
}

#endif
