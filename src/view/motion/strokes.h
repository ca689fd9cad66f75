/* The six motions of an attack. Each says when its front reaches a place; what is drawn there
 * follows from how long ago that was, and from the attack's look. */
#ifndef WAVEKEEP_VIEW_STROKES_H
#define WAVEKEEP_VIEW_STROKES_H

#include "view/motion/brush.h"
#include "view/motion/volley.h"

void strokes_draw(Brush *brush, const Strike *strike, int32_t ms);

#endif
