/* One libFuzzer program for every parser; scripts/fuzz builds it and names the target. */
#ifndef WAVEKEEP_TESTS_FUZZ_H
#define WAVEKEEP_TESTS_FUZZ_H

#include "core/base/rng.h"
#include "core/state/schema.h"
#include "core/state/world.h"

#include <jansson.h>

/* Plays and shows some turns, and aborts if the run can then not be saved and opened again. */
void fuzz_play_on(World *w);

/* Plays a run that brings in whatever differs from the built-in content. */
void fuzz_play_content(const Content *content);

/* Gives one field, somewhere inside `object`, another value that its schema allows. Changes to
 * bytes seldom get past the loader; these reach the rules behind it. */
void fuzz_mutate(const Field *schema, json_t *object, Rng *rng);

#endif
