/* The terminal, through ncurses. Screens draw on a canvas and never see ncurses themselves. */
#ifndef WAVEKEEP_TUI_TERMINAL_H
#define WAVEKEEP_TUI_TERMINAL_H

#include "core/base/geometry.h"
#include "view/screen/canvas.h"

typedef struct Terminal Terminal;

/* NULL, with what to do instead, if this terminal cannot show the game. */
Terminal *terminal_open(Failure *failure);
void terminal_close(Terminal *terminal);

/* Takes up the window's present size, and repaints everything at the next terminal_show(). */
void terminal_resize(Terminal *terminal);

/* While the game takes the mouse's clicks and wheel, the terminal cannot select text with it. */
void terminal_take_mouse(Terminal *terminal, bool taken);

/* The canvas to draw the next frame on, cleared. */
Canvas *terminal_canvas(Terminal *terminal);
void terminal_show(Terminal *terminal);

/* About how many bytes terminal_show() would send now. */
int32_t terminal_price(const Terminal *terminal);

/* Whether a frame that can be done without had better be dropped. To find out for next time it asks
 * the terminal, whose answer comes as PRESS_CAUGHT_UP and is to be passed on. */
bool terminal_is_behind(Terminal *terminal);
void terminal_caught_up(Terminal *terminal);

/* The canvas cell under a place in the window. */
Pos terminal_locate(const Terminal *terminal, Pos place);

#endif
