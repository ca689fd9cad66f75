#include "view/screen/marks.h"

#include "core/field/enemies.h"
#include "core/field/statuses.h"
#include "core/field/warnings.h"
#include "core/seat/drops.h"
#include "view/ahead.h"
#include "view/words/status.h"

static const Mark blank = {' ', HUE_PLAIN};

bool marks_status_is_grave(const StatusDef *def) {
    return def->entry.glyph[0] || def->holds || def->parries;
}

uint32_t marks_of_status(const StatusDef *def) {
    if (def->entry.glyph[0])
        return (uint32_t)def->entry.glyph[0];
    if (def->holds || def->parries)
        return def->holds ? '*' : ']';
    if (def->damage > 0)
        return '%';
    if (def->pace != UNIT)
        return def->pace < UNIT ? '~' : '>';
    return def->flees ? '<' : '\'';
}

uint32_t marks_health(int32_t health, int32_t full) {
    static const uint32_t columns[] = {GLYPH(0x2582, '.'), GLYPH(0x2584, '-'), GLYPH(0x2586, '=')};
    return columns[clamp32((int64_t)health * COUNT_OF(columns) / full, 0, COUNT_OF(columns) - 1)];
}

Hue marks_health_hue(int32_t health, int32_t full) {
    static const Hue thirds[] = {HUE_RED, HUE_YELLOW, HUE_GREEN};
    return thirds[clamp32((int64_t)health * COUNT_OF(thirds) / full, 0, COUNT_OF(thirds) - 1)];
}

static char tenths(int32_t part, int32_t whole) {
    enum { TENTHS = 10 };
    return (char)('0' + clamp32((int64_t)part * TENTHS / whole, 1, TENTHS - 1));
}

bool marks_is_faint(const World *w, const Enemy *enemy) {
    return marks_show_horde(w) && enemy_def(w, enemy)->fodder;
}

Mark marks_letter(const World *w, const Enemy *enemy) {
    const Entry *entry = &enemy_def(w, enemy)->entry;
    const Style style = (Style)entry->hue | (enemy_is_giant(enemy) ? INVERSE : 0) |
                        (marks_show_horde(w) && !enemy_is_wall(enemy) ? BOLD : 0);
    return (Mark){(uint32_t)entry->glyph[0], marks_is_faint(w, enemy) ? INK_FAINT : style};
}

/* A grave one comes first, and then an ailment, since that is the player's own doing. NULL if it
 * has none. */
static const StatusDef *shown_status(const World *w, const Enemy *enemy) {
    const Statuses ailments = enemy->statuses & world_rules(w)->linked.ailments;
    FOR_STATUSES(status, enemy->statuses)
        if (marks_status_is_grave(content_status(w->content, status)))
            return content_status(w->content, status);
    return enemy->statuses
               ? content_status(w->content, statuses_first(ailments ? ailments : enemy->statuses))
               : NULL;
}

Mark marks_status(const World *w, const Enemy *enemy) {
    const StatusDef *def = shown_status(w, enemy);
    if (!def || (marks_is_faint(w, enemy) && !marks_status_is_grave(def)))
        return blank;
    return (Mark){marks_of_status(def), def->entry.hue};
}

Mark marks_rank(const Enemy *enemy) {
    if (enemy->hoard > 0)
        return (Mark){'$', HUE_YELLOW};
    return enemy->elite != NONE ? (Mark){'+', HUE_WHITE | BOLD} : blank;
}

Mark marks_state(const World *w, const Enemy *enemy, bool apart) {
    const StatusDef *status = apart ? NULL : shown_status(w, enemy);
    const Style own = marks_letter(w, enemy).style;
    const bool whole = enemy->hp == enemy->max_hp;
    const Style style = status ? (Style)status->entry.hue : own & ~(Style)INVERSE;
    if (status && marks_status_is_grave(status))
        return marks_status(w, enemy);
    if (enemy->hoard > 0)
        return marks_rank(enemy);
    if (marks_is_faint(w, enemy))
        return blank;
    if (enemy->lost)
        return (Mark){'?', style};
    if (whole && enemy->elite != NONE)
        return (Mark){'+', style | INVERSE};
    if (whole && status)
        return marks_status(w, enemy);
    if (whole) /* a terminal with only ASCII may lack bold too */
        return marks_show_horde(w) && !enemy_is_wall(enemy) ? (Mark){GLYPH(' ', '='), style}
                                                            : blank;
    return (Mark){marks_health(enemy->hp, enemy->max_hp), style};
}

Mark marks_intent(const Forecast *forecast, const Enemy *enemy) {
    static const uint32_t arrows[DIR_COUNT] = {
        GLYPH(0x2191, '^'), GLYPH(0x2197, '/'), ARROW_EAST, GLYPH(0x2198, '\\'),
        GLYPH(0x2193, 'v'), GLYPH(0x2199, '/'), ARROW_WEST, GLYPH(0x2196, '\\')};
    const Plan plan = plans_of(forecast, enemy);
    const bool unplanned = plan.kind == PLAN_NONE || plan.kind == PLAN_END;
    if (plan.kind == PLAN_AIM || plan.kind == PLAN_HIT ||
        (unplanned && warnings_of(forecast->w, enemy->uid)))
        return (Mark){'!', HUE_RED | BOLD};
    if (plan.kind == PLAN_DIE || plan.kind == PLAN_VANISH)
        return (Mark){DOOMED, HUE_GREEN};
    if (enemy->lost)
        return (Mark){'?', HUE_PLAIN};
    return pos_equal(plan.to, enemy->pos) || forecast->w->game.mode != MODE_ARENA
               ? blank
               : (Mark){arrows[dir_bearing(enemy->pos, plan.to)], HUE_PLAIN};
}

bool marks_is_furniture(const World *w, int32_t drop) {
    const DropDef *def = content_drop(w->content, drop);
    return def->fixture || def->linked.lure || drop == world_rules(w)->drops.chest;
}

/* Ground that has been held shows how many tenths of its time. */
static char state_of_drop(const World *w, const Drop *drop) {
    const int32_t hold = content_drop(w->content, drop->def)->lure.hold;
    if (hold > 0 && ahead_held(drop) > 0)
        return tenths(ahead_held(drop), hold);
    return marks_is_furniture(w, drop->def) ? STEP_MARK : ' ';
}

Look marks_of_drop(const World *w, const Drop *drop) {
    const Entry *entry = &content_drop(w->content, drop->def)->entry;
    return (Look){{entry->glyph[0], state_of_drop(w, drop)},
                  (Style)entry->hue | (drop_is_money(w, drop) ? 0 : BOLD | ON_SLATE)};
}

/* A pet's glyph may be an enemy's too, so its second column says that it is a player's. */
Look marks_of_trap(const Content *content, const Trap *trap) {
    const WeaponDef *def = content_weapon(content, trap->weapon);
    const Entry *entry = &def->entry;
    const Aim aim = weapon_at_level(def, trap->level)->aim;
    if (aim == AIM_PET)
        return (Look){{(char)(entry->glyph[0] ? entry->glyph[0] : '&'), '&'},
                      (Style)entry->hue | ON_BLUE};
    if (aim == AIM_TRAIL)
        return (Look){"**", entry->hue};
    return aim == AIM_MINE ? (Look){"<>", entry->hue} : (Look){"{}", entry->hue};
}
