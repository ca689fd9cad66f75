/* How enemies, drops and traps look, for the board and for the legend that explains it. */
#ifndef WAVEKEEP_VIEW_MARKS_H
#define WAVEKEEP_VIEW_MARKS_H

#include "core/state/world.h"
#include "view/plans.h"
#include "view/screen/canvas.h"

/* The two columns of a cell. */
typedef struct {
    char glyphs[3];
    Style style;
} Look;

/* One column. Its glyph is a space when there is nothing to show. */
typedef struct {
    uint32_t glyph;
    Style style;
} Mark;

/* A status has its own glyph, or else one for what it does. A grave one shows in any size of cell.
 */
uint32_t marks_of_status(const StatusDef *def);
bool marks_status_is_grave(const StatusDef *def);

/* A column as high as the share of health that is left. */
uint32_t marks_health(int32_t health, int32_t full);
Hue marks_health_hue(int32_t health, int32_t full);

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
Look marks_of_trap(const Content *content, const Trap *trap);

bool marks_is_faint(const World *w, const Enemy *enemy);
Mark marks_letter(const World *w, const Enemy *enemy);
Mark marks_status(const World *w, const Enemy *enemy);

/* Whether it is a thief or an elite. */
Mark marks_rank(const Enemy *enemy);

/* Whatever most needs saying in the one column after its letter. Unless the status has a column
 * `apart`, it shows here too. */
Mark marks_state(const World *w, const Enemy *enemy, bool apart);

/* What it does if the player waits. */
Mark marks_intent(const Forecast *forecast, const Enemy *enemy);
enum { DOOMED = GLYPH(0xd7, 'x') };

#endif
