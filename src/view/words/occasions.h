/* When an effect applies, and how many times over, in words: its deed, its conditions, its chance
 * and its scale. What it then does is in describe_effects.c. */
#ifndef WAVEKEEP_VIEW_OCCASIONS_H
#define WAVEKEEP_VIEW_OCCASIONS_H

#include "core/state/content.h"
#include "text/text.h"

/* An effect that is being put into words. */
typedef struct {
    Text *text;
    const Content *content;
    Kind holder; /* the kind of row that has it */
    const Effect *effect;
    int32_t stacks;
    const Effect *before; /* the one told just before it, on the same occasion; or NULL */
} Wording;

/* Such a row's effects are told of the enemy, as "it"; any other's are told to the player. */
static inline bool kind_belongs_to_enemy(Kind kind) {
    return kind == KIND_ENEMY || kind == KIND_ELITE || kind == KIND_STATUS;
}

/* "each critical kill of a boss, 20% chance", or nothing for what happens at once. */
void occasion_put(const Wording *wording);

/* The place among a weapon's effect's conditions of one that only waits for a level, or NONE. */
int32_t occasion_level_condition(const Effect *effect);

/* Whether two effects always go off together, so that one occasion tells of both. */
bool occasion_is_shared(const Effect *a, const Effect *b);

/* " while you have under 50% health", for a modifier. */
void occasion_put_while(const Wording *wording);

/* " per 10 gold held". If the action has no size to multiply, the scale is told as a condition. */
void occasion_put_scale(const Wording *wording, bool sized);

#endif
