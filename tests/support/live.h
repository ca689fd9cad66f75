/* Runs of the core on the content in data/, for the suites that judge that content. */
#ifndef WAVEKEEP_TESTS_LIVE_H
#define WAVEKEEP_TESTS_LIVE_H

#include "support/test.h"

#include "core/command.h"

const Content *live(void);

#define FOR_ROWS(index, kind) for (int32_t index = 0; (index) < live()->counts[kind]; (index)++)

Item named(Kind kind, const char *id);

/* A command of the first seat's, which must be accepted. */
void give(World *w, Verb verb, Item item, int32_t number);

/* A practice run that has just begun that wave. Its opening offer has been dropped. */
World *start(int32_t character, const char *difficulty, int32_t wave, uint64_t seed);

#endif
