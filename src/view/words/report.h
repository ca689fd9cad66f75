/* The plain answers to a script's questions, good enough to play by with no screen. */
#ifndef WAVEKEEP_VIEW_REPORT_H
#define WAVEKEEP_VIEW_REPORT_H

#include "core/state/world.h"
#include "text/text.h"

/* Each writes whole lines. */
typedef void Report(Text *text, const World *w, const Seat *seat);

Report report_brief; /* one line, after each command */
Report report_state;
Report report_map;
Report report_shop;
Report report_look;
Report report_threats;
Report report_dashes;
Report report_grid;
Report report_summary; /* the run's figures, for its end */

/* Each stat that differs from its base or that everyone needs, worked out from its sources. */
Report report_stats;

/* Weapons, boons, training, ranks and perks, with what each does. */
Report report_build;

#endif
