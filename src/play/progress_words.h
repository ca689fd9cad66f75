/* A profile's progress in words, for scripts and screens alike. */
#ifndef WAVEKEEP_PLAY_PROGRESS_WORDS_H
#define WAVEKEEP_PLAY_PROGRESS_WORDS_H

#include "play/goals.h"

/* "Perk Dash Master: Dash 100 times.", and how it stands: "64/100". */
void progress_add_goal(Text *text, const Account *account, Goal goal);
Figure progress_goal_figure(const Account *account, Goal goal);

/* "175 from your purse and 240 bounty". */
void progress_add_takings(Text *text, const World *w, const Seat *seat);

/* "65 gold for feats: Giant Killer, Halfway". Nothing if the run has done none. */
void progress_add_feats_of_run(Text *text, const Account *account, uint64_t run);

/* The same for "Perks unlocked: Thick Skin, Snatcher". */
void progress_add_perks_of_run(Text *text, const Account *account, uint64_t run);

/* "Trial 3 of 15 is open.", or how to open the first. Nothing if there are no trials. */
void progress_add_trials(Text *text, const Account *account);

/* The rules in force in a trial, the newest first, with a line for each; and what their ratios come
 * to. */
void progress_add_trial_rules(Text *text, const Content *content, int32_t trial);

/* The answers to the queries of these names. */
void progress_report_wins(Text *text, const Account *account);
void progress_report_feats(Text *text, const Account *account);
void progress_report_goals(Text *text, const Account *account);

#endif
