/* The measures that an effect's conditions test and that it is scaled by. */
#ifndef WAVEKEEP_CORE_GAUGES_H
#define WAVEKEEP_CORE_GAUGES_H

#include "core/seat/sources.h"
#include "core/state/trigger.h"

/* All that a gauge can be read from. */
typedef struct {
    const World *w;
    const Seat *seat;
    const Source *source;   /* of the effect */
    const Trigger *trigger; /* NULL for a modifier */
} GaugeContext;

typedef enum {
    MEASURE_IS_STEADY = 1 << 0,     /* it only grows, so a maximum may be scaled by it */
    MEASURE_IS_SWITCH = 1 << 1,     /* it reads 0 or 1 */
    MEASURE_NEEDS_TRIGGER = 1 << 2, /* so a modifier cannot use it */
    MEASURE_NEEDS_ENEMY = 1 << 3,   /* it reads 0 if the trigger has none */
    MEASURE_NEEDS_STATUS = 1 << 4,
    MEASURE_NEEDS_TAG = 1 << 5,
    MEASURE_IS_SHARE = 1 << 6, /* it reads in per cent */
} MeasureFlag;

bool measure_has(Measure measure, MeasureFlag flag);

bool effect_conditions_hold(const Effect *effect, const GaugeContext *context);

/* The gauge's reading in steps of `each`, up to `most`. */
int32_t scale_read(const Scale *per, const GaugeContext *context);

/* How many times over its scale makes it count; 1 if it has none. */
static inline int32_t effect_scale(const Effect *effect, const GaugeContext *context) {
    return effect_is_scaled(effect) ? scale_read(&effect->per, context) : 1;
}

/* Its `mul`, with the part above or below x1 counted `scale` times. */
static inline int32_t effect_ratio(const Effect *effect, int32_t scale) {
    return growth(effect->mul - UNIT, scale);
}

#endif
