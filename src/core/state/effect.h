/* The effect language, as data. An effect either changes a stat for as long as its row is held, or
 * reads: on this deed, if these conditions hold, every so many times or by this chance, do this
 * action to that target, scaled by this measure. docs/effects.md explains each key. */
#ifndef WAVEKEEP_CORE_EFFECT_H
#define WAVEKEEP_CORE_EFFECT_H

#include "core/base/vocabulary.h"
#include "core/state/apart.h"

enum { MAX_EFFECTS = 6, MAX_CONDITIONS = 3, MAX_TAGS = 64, MAX_ROW_TAGS = 4 };

/* A bit for each row of the table of tags. */
typedef Bits64 Tags;
_Static_assert(MAX_TAGS <= 64, "Tags has a bit for each");

/* A measure, with the status, tag or radius that it needs. */
typedef struct {
    Measure measure;
    int32_t status, tag, radius;
} Gauge;

/* A bound that is not given is NONE. If both are, the gauge has to read at least 1. */
typedef struct {
    Gauge gauge;
    int32_t at_least, below;
    bool negated;
} Condition;

/* The gauge's reading divided by `each`, up to `most`. */
typedef struct {
    Gauge gauge;
    int32_t each, most;
} Scale;

typedef struct {
    Deed on;
    Action action;
    int32_t every, chance;
    int32_t amount, radius; /* the amount counts once for each stack held */
    Target to;
    bool around_player; /* an area is centred on the player, not on where the deed happened */
    bool there;         /* a weapon is fired from where the deed happened, not by the player */
    Stat stat;
    int32_t add, mul;
    int32_t buff, status, tag, weapon, enemy, hazard, boon; /* rows that some actions name */
    ShelfKind shelf;
    Scale per;
    int32_t condition_count;
    Condition conditions[MAX_CONDITIONS];
} Effect;

/* Most rows have one or none, so they lie apart from the row. */
typedef struct {
    int32_t count;
    struct {
        WordSet deeds;        /* that some of them wait for */
        WordSet others_deeds; /* of those, the ones that count when another row does them */
        WordSet stats;        /* that some of them modify */
        WordSet shifting;     /* of those, the ones whose modifier has a condition or a scale */
    } linked;
    Apart items; /* at most MAX_EFFECTS */
} Effects;

extern const Effects no_effects;

static inline const Effect *effects_at(const Effects *effects, int32_t index) {
    return (const Effect *)apart_values(&effects->items) + index;
}

#define FOR_EFFECTS(effect, effects)                                                               \
    for (const Effect *effect = effects_at(effects, 0), *effect##_end = effect + (effects)->count; \
         effect < effect##_end; effect++)

static inline bool effect_is_modifier(const Effect *effect) {
    return effect->action == ACTION_MODIFY;
}
static inline bool effect_is_scaled(const Effect *effect) {
    return effect->per.gauge.measure != MEASURE_ONE;
}

/* It has a condition or a scale, so its value can change from turn to turn. */
static inline bool effect_shifts(const Effect *effect) {
    return effect->condition_count > 0 || effect_is_scaled(effect);
}

#endif
