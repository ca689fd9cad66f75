/* How enemies, drops and traps look, for the board and for the legend that explains it. */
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

/* With this much fodder about, it is drawn faint and bare, and every other enemy bold and with
 * something in its second column. */
static inline bool marks_show_horde(const World *w) {
    enum { HORDE = 12 };
    return w->game.derived.fodder >= HORDE;
}

/* A fixture, a lure or a chest, which has STEP_MARK in its second column so as not to pass for an
 * enemy. */
bool marks_is_furniture(const World *w, int32_t drop);
enum { STEP_MARK = '_' };

/* The floor round a lure that is won by staying near it. */
#define HELD_GROUND "._"

Look marks_of_drop(const World *w, const Drop *drop);
Look marks_of_enemy(const World *w, const Enemy *enemy);
Look marks_of_trap(const Content *content, const Trap *trap);

#endif
