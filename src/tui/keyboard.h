/* From the terminal's presses to the top screen's keys. On the way it sorts what a player meant
 * from what merely arrived: a paste, the repeats of a held key, Caps Lock, another layout. */
#ifndef WAVEKEEP_TUI_KEYBOARD_H
#define WAVEKEEP_TUI_KEYBOARD_H

#include "tui/app.h"

/* Listens on the app's loop, and breaks it if the terminal goes. */
void keyboard_open(App *app);
void keyboard_close(App *app);

/* Makes the last key do nothing more until it has been let go. */
void keyboard_await_release(App *app);

/* Where on the canvas the click fell, for a screen whose hotspot gave it PRESS_CLICK. */
Pos keyboard_click(const App *app);

#endif
