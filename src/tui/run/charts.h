/* The figures of one seat's run, as charts and tables that fit whatever room they are given. */
#ifndef WAVEKEEP_TUI_CHARTS_H
#define WAVEKEEP_TUI_CHARTS_H

#include "play/chronicle_words.h"
#include "view/screen/canvas.h"

/* A row for each source, with its bar. Those that do not fit are summed up in the last. */
void chart_ledger(Canvas *canvas, Rect area, const World *w, const SeatRecord *record, Side side);

/* The last row of the area numbers the waves. */
void chart_health(Canvas *canvas, Rect area, const World *w, const SeatRecord *record);

/* As many as fit under a row of headings, the latest last. */
void chart_last_turns(Canvas *canvas, Rect area, const World *w, const SeatRecord *record);

#endif
