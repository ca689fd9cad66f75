/* What a run has in store, in words: kinds of wave, bosses, hazards and lures. */
#ifndef WAVEKEEP_VIEW_DESCRIBE_SCHEDULE_H
#define WAVEKEEP_VIEW_DESCRIBE_SCHEDULE_H

#include "core/state/world.h"
#include "text/text.h"

/* Whether a kind of wave, which may be NONE, differs from a plain one and so is worth naming. */
bool describe_wave_is_special(const Content *content, int32_t kind);

/* The figures behind a kind's threat, each part on a new line. They name only the enemies that are
 * due by wave number `wave`; with 0 they name all, and say when the later ones come. */
void describe_wave_figures(Text *text, const Content *content, int32_t kind, int32_t wave);

/* What it pays if it comes as wave number `wave`: "+40 XP", or "none". */
void describe_wave_reward(Text *text, const Content *content, int32_t kind, int32_t wave);

/* All but its text, for a list. */
void describe_wave(Text *text, const Content *content, int32_t kind);

/* On a new line: "Trophy, Rat Crown: ...". Nothing for a boss that has none. */
void describe_trophy(Text *text, const Content *content, int32_t boss);

/* "The Rat King comes after wave 3", with no full stop. */
void describe_omen(Text *text, const Content *content, int32_t boss, int32_t wave);

/* Its damage, its warning and what it leaves. */
void describe_hazard(Text *text, const Content *content, int32_t hazard);

/* Each hazard that these effects call for, with its text and its figures, on a new line. */
void describe_hazards_called(Text *text, const Content *content, const Effects *effects);

/* How a lure is taken, and what it does in wave number `wave`: "Step on it: heal 35." */
void describe_lure(Text *text, const Content *content, int32_t drop, int32_t wave);

#endif
