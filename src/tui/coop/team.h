/* Co-op in the terminal. One Team lasts from the opening of a lobby until the player leaves, and
 * shows the lobby or the run, whichever its game is at. */
#ifndef WAVEKEEP_TUI_TEAM_H
#define WAVEKEEP_TUI_TEAM_H

#include "net/address.h"
#include "net/plan.h"
#include "tui/app.h"

typedef struct {
    Remote remote; /* first, so that each is a pointer to the other */
    Coop *coop;

    struct event *wake;
    bool in_run;    /* which screen is up */
    bool switching; /* so its closing is not the player's leaving */
    bool lost;      /* the connection, and it is being tried again */
    int64_t redial_at;
    int32_t turn_shown;
    int64_t remarks_shown, remark_until;
} Team;

static inline Team *team_of(const App *app) { return (Team *)app->remote; }
static inline Coop *coop_of(const App *app) { return team_of(app)->coop; }

/* Each opens a lobby with the session's choices. */
bool team_host(App *app, const HostPlan *plan, Failure *failure);
bool team_join(App *app, const GuestPlan *plan, Failure *failure);

/* Closes the game, unless one of its screens is only giving way to another. */
void team_leave(App *app);

/* The command that brings a friend in, or a dropped guest back. */
void team_add_invitation(Text *text, const Team *team);

/* hud.c: what co-op adds to the run screen. */
void team_draw_hud(App *app, Canvas *canvas);
void team_write_status(App *app, Text *text);

/* chat.c */
void team_chat_open(App *app);
void team_draw_remarks(const Team *team, Canvas *canvas, Rect area);

/* menu.c: the ways in, from the home screen and from the command line. */
void team_menu_open(App *app);
AppBegin team_start; /* takes a CoopPlan */

/* lobby.c */
void lobby_open(App *app);

#endif
