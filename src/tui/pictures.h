/* A picture for a row of content: a map from above, a weapon's shape, a character's figures, or an
 * emblem. Each comes in several scales, from 1 up. */
#ifndef WAVEKEEP_TUI_PICTURES_H
#define WAVEKEEP_TUI_PICTURES_H

#include "core/state/content.h"
#include "view/screen/canvas.h"

enum { LARGEST_PICTURE = 4 };

/* In columns and rows; 0 by 0 for a row that has no picture. */
Pos picture_size(const Content *content, Item item, int32_t scale);

/* The largest scale that fits, or 0. */
int32_t picture_scale_for(const Content *content, Item item, Rect area);

/* At that scale, in the middle of the area. */
void picture_draw(Canvas *canvas, Rect area, const Content *content, Item item);

/* The cells that one attack covers. A short area has only their middle rows. */
void picture_draw_attack(Canvas *canvas, Rect area, const Attack *attack, int32_t reach, Hue hue);

#endif
