/* What each of the nine moves would cost and deal. It is played out on a copy that has only what
 * the player can see and fresh random streams, so it reveals no future draw. */
#ifndef WAVEKEEP_VIEW_PREVIEW_H
#define WAVEKEEP_VIEW_PREVIEW_H

#include "core/command.h"

enum { MOVE_WAIT = DIR_COUNT, MOVE_COUNT };

typedef struct {
    bool possible, fatal;
    bool marked;     /* it ends on a cell where an attack already announced has yet to land */
    int32_t bargain; /* the lure with a price that it would take, or NONE */
    int32_t taken, dealt, kills;
    int32_t blocked, shield_spent; /* hits that do no harm; and of those, what a shield pays for */
    Pos landing;                   /* where a dash ends; otherwise where the seat is now */
} Outlook;

/* A step along a Dir, or MOVE_WAIT. */
Command preview_command(int32_t seat, int32_t move);

/* Teammates who have yet to act are taken to wait. */
Outlook preview(const World *w, const Command *command);

/* The previews that have been made of one seat's steps, wait and dashes, for a screen that draws
 * the same state many times. It must be zeroed whenever the run changes. */
typedef struct {
    bool known[MOVE_COUNT + DIR_COUNT];
    Outlook outlooks[MOVE_COUNT + DIR_COUNT];
} Previews;

/* As preview(), from `made` if it is there. `made` may be NULL. */
Outlook preview_once(Previews *made, const World *w, const Command *command);

/* Plays one command on `copy` as preview() does, with no luck, reporting to `sink`, which may be
 * NULL. False if it is refused. */
bool preview_play(World *copy, EventSink *sink, const World *w, const Command *command);

/* Whether the seat has a command that takes its turn and would not kill it. If so, that is `safer`.
 */
bool preview_find_escape(const World *w, int32_t seat, Command *safer);

/* Whether a step or wait would draw no hit, take no bargain, and end on no marked cell. */
bool preview_is_safe(const World *w, const Command *command);

/* Whether it can be repeated unasked: it is safe, no enemy is near, and a maze offers no turning.
 */
bool preview_is_quiet(const World *w, const Command *command);

#endif
