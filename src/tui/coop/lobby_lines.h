/* The lines of the lobby's menu: what each says and does. lobby.c draws them. */
#ifndef WAVEKEEP_TUI_LOBBY_LINES_H
#define WAVEKEEP_TUI_LOBBY_LINES_H

#include "tui/coop/team.h"

enum { MOST_LINES = 11 };

/* Enter runs a line, or else is a step to the right. A chosen run is any new one but the daily. */
typedef struct {
    enum { FOR_ALL, FOR_NEW_RUN, FOR_CHOSEN_RUN, FOR_SAVED_RUN, FOR_TRIAL } run;
    enum { BY_ALL, BY_HOST, BY_GUEST } player;
    void (*describe)(App *app, Text *label, Text *detail);
    void (*run_it)(App *app);
    void (*adjust)(App *app, int32_t step);
} Line;

/* Those that this player has in this lobby. Returns how many. */
int32_t lobby_lines(const App *app, const Line **lines);

/* Tells the host of the session's character and perks. */
void lobby_declare(App *app);

Figure lobby_deadline_figure(int32_t ms);

#endif
