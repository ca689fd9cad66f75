/* Whether a list of effects makes sense where it stands. */
#ifndef WAVEKEEP_STORE_EFFECT_CHECK_H
#define WAVEKEEP_STORE_EFFECT_CHECK_H

#include "core/state/content.h"

/* What becomes of the row that has the effects. */
typedef enum { USED_UP, HELD_BY_SEAT, HELD_BY_ENEMY } Keeping;

/* NULL, or what is wrong. */
const char *effects_fault(const Content *content, const Effects *effects, Keeping keeping);

#endif
