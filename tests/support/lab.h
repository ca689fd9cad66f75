/* A --data folder of round numbers, in which enemies do not grow, so that a test can work its
 * figures out by hand. lab.c lists its characters, weapons and enemies.
 *
 * The map is open floor with the player on (LAB_X, LAB_Y) and one long wall two rows north. */
#ifndef WAVEKEEP_TESTS_LAB_H
#define WAVEKEEP_TESTS_LAB_H

#include "support/talk.h"
#include "support/terminal.h"

enum {
    LAB_X = 20,
    LAB_Y = 10,
    LAB_WIDTH = 41,
    LAB_HEIGHT = 21,
    LAB_GOLD = 10000,
    LAB_TOUGH = 1000000, /* the health of the enemies that are not meant to die */
};

/* One wave of a second, then a boss that `--character champion` fells at a blow. */
#define LAB_SHORT_GAME "{'waves': {'count': 1, 'seconds': 1, 'break_seconds': 1}}"

/* The frozen rules have chains off. These keys switch them on. */
#define LAB_CHAINS "'chains': {'depth': 3, 'budget': 60}"

/* Writes the folder "data", with `rules` (in test_data()'s spelling) on top of the lab's own. */
void lab_write(const char *rules);

/* Change the folder: more rules, or keys of a row, which is added if it is new.
 * lab_row("weapons.json", "stick", "'reach': %d", 2) */
void lab_rules(const char *rules);
FORMAT_LIKE(3, 4) void lab_row(const char *file, const char *id, const char *keys, ...);

/* The short game, with three trials on advanced, which take 1, 2 and 4 from max health, and the
 * twist `stout`, which adds 25. */
void lab_write_trials(void);

/* The champion wins it and retires, in the profile "default". */
void lab_win(const char *options);

/* A script in the lab, with seed 1 unless `options` name another. */
Talk *lab_start(const char *rules, const char *options);

/* The same as a practice run, with no enemies, no wave clock and LAB_GOLD to spend. */
Talk *lab_calm(const char *rules, const char *options);

/* `wavekeep play` in the lab, once the commands of `exec` have run and `awaited` is on screen. */
Terminal *lab_play(const char *rules, const char *exec, const char *awaited);

/* The same with no enemies, on a terminal with these variables. */
Terminal *lab_calm_screen(const char *variables, const char *exec);

/* Quits from the console, and returns the first seat of the run that was suspended. */
json_t *lab_seat_after_quitting(Terminal *terminal);

/* Places an enemy or drop relative to seat 1. */
void lab_place(Talk *talk, const char *id, int east, int south);

/* Kills up to eight mites in one volley, which takes a turn. Returns that turn's reply. */
json_t *lab_kill(Talk *talk, int count);

/* The damage dealt to the first enemy while seat 1 waits. */
int lab_damage_in(Talk *talk, int turns);

/* Saves the run and ends its script. Returns another, which has loaded the same state. */
Talk *lab_reload(Talk *talk);

/* Waits a turn at a time until the phase is reached. Returns the last reply. */
json_t *lab_wait_for(Talk *talk, const char *phase);
/* Begins each of the first `waves` waves. Returns a letter for each: the initial of the id in its
 * event of that type, or a dot if there is none. */
const char *lab_initials(Talk *talk, const char *type, int waves);

#endif
