/* Content in words, made from its data, for cards, lists and the codex. */
#ifndef WAVEKEEP_VIEW_DESCRIBE_H
#define WAVEKEEP_VIEW_DESCRIBE_H

#include "core/state/world.h"
#include "text/text.h"
#include "view/words/phrase.h"

enum { DESCRIPTION_SIZE = 3072 };

/* Whether it is listed even when nothing has changed it. */
bool describe_stat_is_basic(Stat stat);

/* A stat's value in its unit: "x1.15", "5s", "12". */
Figure describe_stat_value(const Content *content, Stat stat, int32_t value);

/* A modifier's flat bonus (" +5") or its multiplier (" x1.21") at `stacks` stacks. */
void describe_term(Text *text, const Content *content, const Effect *effect, int32_t stacks,
                   bool multiplier);

/* The effects of a row of kind `holder`, at `stacks` stacks, with "; " between them. */
void describe_effects(Text *text, const Content *content, Kind holder, const Effects *effects,
                      int32_t stacks);

/* The same with any separator; and at one stack, as a sentence on a line of its own. */
void describe_effects_apart(Text *text, const Content *content, Kind holder, const Effects *effects,
                            int32_t stacks, const char *separator);
void describe_effects_sentence(Text *text, const Content *content, Kind holder,
                               const Effects *effects);

/* What a stat is for: "Speed: ...". */
void describe_stat(Text *text, const StatDef *stat);

/* What each stat that these effects change is for, a paragraph each. */
void describe_stats_touched(Text *text, const Content *content, const Effects *effects);

/* What ends a tier of an upgrade: "blocks 5 hits, 35s more". */
void describe_window(Text *text, const Tier *tier, int32_t turns, bool extends);

/* How often a weapon deals its damage: "every 0.5s". `period` is as in WeaponFigures. */
void describe_rate(Text *text, const Attack *attack, int32_t period);

/* What a weapon does besides damage, each after ", ". */
void describe_weapon_extras(Text *text, const Content *content, const Attack *attack,
                            int32_t period);

typedef struct {
    const Attack *attack;
    WeaponFigures figures;
} WeaponLevel;

/* All that differs between two levels of a weapon: "damage 10 -> 14", "reach 1 -> 2". */
void describe_level_change(Text *text, const Content *content, const WeaponLevel *from,
                           const WeaponLevel *to, const char *separator);

/* A weapon's effects that begin at a level from `first` to `last`, less the condition for it. */
Effects describe_effects_of_levels(Effect room[MAX_EFFECTS], const WeaponDef *def, int32_t first,
                                   int32_t last);

/* Each on a new line: a weapon's figures and effects at a level; what each level after it brings.
 */
void describe_weapon(Text *text, const Content *content, int32_t weapon, int32_t level,
                     WeaponFigures figures);
void describe_levels_after(Text *text, const Content *content, int32_t weapon, int32_t level);

/* The figures of an attack in nobody's hands. */
WeaponFigures describe_base_figures(const Attack *attack);

/* What each weapon that these effects fire is like, each on a new line. */
void describe_weapons_fired(Text *text, const Content *content, const Effects *effects,
                            int32_t stacks);

/* What a row's effects speak of that a newcomer would not know: the weapons that they fire, the
 * statuses that they give, hazards, slams and fixtures. Each is on a new line. */
void describe_terms(Text *text, const Content *content, Item item, int32_t stacks);

/* On a new line, what its levels add to its damage besides their own changes. */
void describe_level_bonus(Text *text, const Content *content, int32_t weapon);

/* How a weapon evolves, or is evolved into, after `lead`; nothing if it does neither. */
void describe_recipe(Text *text, const Content *content, int32_t weapon, const char *lead);

/* What a status does, and how long it lasts: "3s" or "2 hits". */
void describe_status(Text *text, const Content *content, int32_t status);
void describe_status_length(Text *text, const StatusDef *def);

/* What each status that a row puts on enemies does, each on a new line. */
void describe_statuses_given(Text *text, const Content *content, Item item);

/* A status that an enemy has: "burning", "poisoned x3". */
void describe_status_on(Text *text, const Content *content, const Enemy *enemy, int32_t status);

/* Everything about a row, a line for each part. */
void describe_item(Text *text, const Content *content, Item item);

/* A row's tags that are kinds of build, each after a space: " [fire] [traps]". */
void describe_archetypes(Text *text, const Content *content, const Entry *entry);

/* The name of a deed that is tallied: "Enemies killed". */
const char *describe_deed(Deed deed);

/* What a shelf offers: "boons". */
const char *describe_shelf(ShelfKind kind);

/* How hard a run is: "Advanced", or "Trial 3". */
Name describe_level(const Content *content, int32_t difficulty, int32_t trial);

/* What a run has on top of its difficulty, if anything: ", trial 3, Glass". */
void describe_ordeals(Text *text, const Content *content, int32_t trial, int32_t twist);

/* What a mode counts its progress in: "wave" or "level". The title has a capital. */
const char *describe_round(Mode mode);
const char *describe_round_title(Mode mode);

/* A boss or a hunter, which is "the" and not "a". */
bool describe_enemy_is_unique(const Content *content, int32_t def);

/* "a" or "an", unless the row gives its own. */
const char *describe_article(const Entry *entry);

/* "a goblin", "3 rats" or "the Rat King". */
void describe_enemies(Text *text, const Content *content, int32_t def, int32_t count);

/* "killed by a goblin". */
void describe_death(Text *text, const Content *content, Cause cause);

#endif
