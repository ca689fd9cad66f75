/* The lab with a few boons of the test's own on top of the deck. Every draw is of a legendary, and
 * only these are, so the others come only when these have run out. Nothing spawns, and a wave and
 * its break take a turn each. */
#ifndef WAVEKEEP_TESTS_DECK_H
#define WAVEKEEP_TESTS_DECK_H

#include "core/state/world.h"
#include "support/lab.h"

/* Effects that any build has a use for. */
#define DECK_USEFUL "'effects': [{'stat': 'armour', 'add': 1}]"

/* `rules` are keys of rules.json, without outer brackets. */
void deck_write(const char *rules);
void deck_add(const char *id, const char *keys);
Talk *deck_start(const char *options);

/* The same straight on the core, for what a script cannot see. */
World *deck_world(void);

/* The ids on a shelf of the first seat, in order of the alphabet and with a space after each. */
const char *deck_cards(Talk *talk, const char *shelf);

/* A card of the first seat, or NULL. */
json_t *deck_card(Talk *talk, const char *shelf, const char *id);

#endif
