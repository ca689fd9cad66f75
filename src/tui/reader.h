/* A page of text that scrolls. */
#ifndef WAVEKEEP_TUI_READER_H
#define WAVEKEEP_TUI_READER_H

#include "tui/app.h"

/* A line that starts with no space and ends with no full stop is shown as a heading. Returns the
 * page's text, to be written at once. */
Text reader_open(App *app, const char *title);

/* Gives the page just opened something to fill a large window with, beside its text and under it.
 */
typedef void Illustrator(App *app, Canvas *canvas, Rect beside, Rect under);
void reader_illustrate(App *app, Illustrator *illustrate);

#endif
