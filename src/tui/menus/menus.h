/* The screens around a run. Each of these opens one. */
#ifndef WAVEKEEP_TUI_MENUS_H
#define WAVEKEEP_TUI_MENUS_H

#include "store/history.h"
#include "tui/browser.h"

void home_open(App *app);
void new_run_open(App *app);
void characters_open(App *app);
void history_open(App *app);
void scores_open(App *app);
void settings_open(App *app);
void codex_open(App *app);
void wins_open(App *app);
void feats_open(App *app);
void seed_form_open(App *app);

void perks_open(App *app);       /* to choose among them */
void perks_show(App *app);       /* only to look, during a run */
void perks_try_again(App *app);  /* to choose, and then start another run like the last */
void perks_next_trial(App *app); /* the same, but one trial higher */

void help_open(App *app);
void build_open(App *app);
void statistics_open(App *app);

/* Starts a run with the session's choices, asking first if that would end a suspended one. */
void new_run_start(App *app);

/* Moves the session's choice to the next character that the player owns. */
void new_run_cycle_character(App *app, int32_t step);

/* The session's choice of how hard to play goes round the difficulties and the open trials. */
void new_run_cycle_level(App *app, int32_t step);
void new_run_describe_level(const App *app, Text *text);

/* Cards for the feats that are nearest to being done, after the `shown` that a page already has. */
void feats_draw_nearest(App *app, Canvas *canvas, Rect area, int32_t *shown);

/* Takes its rows from the top of `area`. */
void logo_draw(Canvas *canvas, Rect *area, const Content *content);

/* Fills an area with what a run would be like: its map, its rules and its enemies. The
 * character goes `under` the menu if there is room. */
void outlook_draw(App *app, Canvas *canvas, Rect area, Rect under, const Content *content,
                  const RunSetup *setup);

void outlook_draw_daily(App *app, Canvas *canvas, Rect area, Rect under);

/* The keyboard, with each key's use written on it. It takes its rows from the top of `area`. */
void keycaps_draw(Canvas *canvas, Rect *area, const Bindings *bindings, Control lit);

/* Its title if `wide`, or else one word such as "NE". */
void keycaps_name_control(Text *text, Control control, bool wide);

/* The row that switches the shop clocks, on the new-run screen and in the settings. */
void settings_describe_clocks(const App *app, Row *row);

/* The name of what a past run names by id, or the id if that content is gone. */
const char *history_name(const Content *content, Kind kind, const char *id);

#endif
