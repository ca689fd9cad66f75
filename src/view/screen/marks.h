/* How statuses and traps look, for the board and for the legend that explains it. */
#ifndef WAVEKEEP_VIEW_MARKS_H
#define WAVEKEEP_VIEW_MARKS_H

#include "core/state/world.h"
#include "view/screen/canvas.h"

/* The two columns of a cell. */
typedef struct {
    char glyphs[3];
    Style style;
} Look;

/* What a status puts in an enemy's second column; '\0' if it shows by its colour instead. */
char marks_of_status(const StatusDef *def);

Look marks_of_enemy(const World *w, const Enemy *enemy);
Look marks_of_trap(const Content *content, const Trap *trap);

#endif
