/* Content in words, made from its data, for cards, lists and the codex. */
#ifndef WAVEKEEP_VIEW_DESCRIBE_H
#define WAVEKEEP_VIEW_DESCRIBE_H

#include "core/state/world.h"
#include "text/text.h"

enum { DESCRIPTION_SIZE = 1536 };

/* A stat's value in its unit: "x1.15", "5s", "12". */
Figure describe_stat_value(const Content *content, Stat stat, int32_t value);

/* A modifier's flat bonus (" +5") or its multiplier (" x1.21") at `stacks` stacks. */
void describe_term(Text *text, const Content *content, const Effect *effect, int32_t stacks,
                   bool multiplier);

/* Effects at `stacks` stacks, with "; " between them. */
void describe_effects(Text *text, const Content *content, const Effects *effects, int32_t stacks);

/* What a stat is for: "Speed: ...". */
void describe_stat(Text *text, const StatDef *stat);

/* What each stat that these effects change is for, a paragraph each. */
void describe_stats_touched(Text *text, const Content *content, const Effects *effects);

/* What ends a tier of an upgrade: "blocks 5 hits, 35s more". */
void describe_window(Text *text, const Tier *tier, int32_t turns, bool extends);

/* What a weapon's hits do besides damage, each after ", ". */
void describe_weapon_extras(Text *text, const Attack *def);

/* How a weapon evolves, or is evolved into, after `lead`; nothing if it does neither. */
void describe_recipe(Text *text, const Content *content, int32_t weapon, const char *lead);

/* Everything about a row, a line for each part. */
void describe_item(Text *text, const Content *content, Item item);

/* The name of what a tally counts: "Enemies killed". */
const char *describe_deed(Deed deed);

/* What a mode counts its progress in: "wave" or "level". The title has a capital. */
const char *describe_round(Mode mode);
const char *describe_round_title(Mode mode);

/* "a goblin", "3 rats" or "the Rat King". */
void describe_enemies(Text *text, const Content *content, int32_t def, int32_t count);

/* "killed by a goblin". */
void describe_death(Text *text, const Content *content, Cause cause);

#endif
