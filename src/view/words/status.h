/* How enemies, drops and a seat's holdings stand, in words: for the sidebar, for examining, and for
 * playing by text alone. */
#ifndef WAVEKEEP_VIEW_STATUS_H
#define WAVEKEEP_VIEW_STATUS_H

#include "core/command.h"
#include "text/text.h"

/* What is left of an upgrade or buff: "13s", "5 kills". */
void status_window(Text *text, const Holding *holding);

/* The turns that a weapon has yet to rest; at 0 it is ready. */
static inline int32_t status_cooldown(const Weapon *weapon) { return weapon->wait / UNIT; }

/* Whether the seat has a clear line of sight to an enemy. */
bool status_has_sight(const World *w, const Seat *seat, const Enemy *enemy);

/* One word on an enemy, such as "aiming", or else its health. */
void status_enemy_brief(Text *text, const World *w, const Seat *seat, const Enemy *enemy);

/* The same, and then its other statuses and its hoard. */
void status_enemy_in_full(Text *text, const World *w, const Seat *seat, const Enemy *enemy);

/* Braced, an enemy takes no harm; exposed, it is open to punishment. */
typedef enum { GUARD_PLAIN, GUARD_BRACED, GUARD_EXPOSED } Guard;
Guard status_guard(const World *w, const Enemy *enemy);

/* Whether standing on `cell` counts toward this drop; and how long that has been done: "1.5/5s". */
bool status_is_held_ground(const World *w, const Drop *drop, Pos cell);
void status_held(Text *text, const World *w, const Drop *lure);

/* The turns until an item vanishes, once that is soon enough to warn of; else NONE. */
int32_t status_vanishing(const World *w, const Drop *drop);

/* "3 east 2 north", or "here". */
void status_offset(Text *text, Pos offset);

#endif
