#include "view/screen/marks.h"

#include "core/field/enemies.h"
#include "core/field/statuses.h"
#include "core/seat/drops.h"
#include "view/ahead.h"

char marks_of_status(const StatusDef *def) {
    if (def->entry.glyph[0])
        return def->entry.glyph[0];
    return (char)(def->holds ? '*' : def->parries ? ']' : '\0');
}

static char tenths(int32_t part, int32_t whole) {
    enum { TENTHS = 10 };
    return (char)('0' + clamp32((int64_t)part * TENTHS / whole, 1, TENTHS - 1));
}

static char state_of(const World *w, const Enemy *enemy) {
    FOR_STATUSES(status, enemy->statuses)
        if (marks_of_status(content_status(w->content, status)))
            return marks_of_status(content_status(w->content, status));
    if (enemy->hoard > 0)
        return '$';
    if (marks_show_horde(w) && enemy_def(w, enemy)->fodder)
        return ' ';
    if (enemy->lost)
        return '?';
    if (enemy->hp == enemy->max_hp && enemy->elite != NONE)
        return '+';
    if (enemy->hp == enemy->max_hp)
        return marks_show_horde(w) && !enemy_is_wall(enemy) ? '=' : ' ';
    return tenths(enemy->hp, enemy->max_hp);
}

/* A status with a mark leaves the colour alone, so that both can show. A boss has no column for
 * marks. Ailments come first, since they are the player's own doing. */
static Hue hue_of(const World *w, const Enemy *enemy) {
    const Statuses choices[] = {enemy->statuses & world_rules(w)->linked.ailments, enemy->statuses};
    for (int32_t i = 0; i < COUNT_OF(choices); i++)
        FOR_STATUSES(status, choices[i]) {
            const StatusDef *def = content_status(w->content, status);
            if (enemy->boss || !marks_of_status(def))
                return def->entry.hue;
        }
    return enemy_def(w, enemy)->entry.hue;
}

Look marks_of_enemy(const World *w, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(w, enemy);
    Style style = (Style)hue_of(w, enemy) | (enemy_is_giant(enemy) ? INVERSE : 0);
    if (marks_show_horde(w) && !enemy_is_wall(enemy))
        style = def->fodder ? INK_FAINT : style | BOLD;
    return (Look){{def->entry.glyph[0], state_of(w, enemy)}, style};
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
