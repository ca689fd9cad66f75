/* Large capitals, made of half blocks. A terminal without those shows the title spaced out. */
#ifndef WAVEKEEP_VIEW_HEADLINE_H
#define WAVEKEEP_VIEW_HEADLINE_H

#include "view/screen/canvas.h"

enum { HEADLINE_ROWS = 3 };

/* In the middle of `area`, which has HEADLINE_ROWS. A title that is too wide, or has anything but
 * Latin letters, spaces, hyphens and apostrophes, is written in ordinary ones. Returns where it
 * went. */
Rect headline_draw(Canvas *canvas, Rect area, Style style, const char *name);

#endif
