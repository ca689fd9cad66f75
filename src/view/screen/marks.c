#include "view/screen/marks.h"

#include "core/field/statuses.h"

char marks_of_status(const StatusDef *def) {
    if (def->entry.glyph[0])
        return def->entry.glyph[0];
    return (char)(def->holds ? '*' : def->parries ? ']' : '\0');
}

static char state_of(const World *w, const Enemy *enemy) {
    enum { TENTHS = 10 };
    FOR_STATUSES(status, enemy->statuses)
        if (marks_of_status(content_status(w->content, status)))
            return marks_of_status(content_status(w->content, status));
    if (enemy->hoard > 0)
        return '$';
    if (enemy->lost)
        return '?';
    if (enemy->hp == enemy->max_hp)
        return enemy->elite == NONE ? ' ' : '+';
    return (char)('0' + clamp32((int64_t)enemy->hp * TENTHS / enemy->max_hp, 1, TENTHS - 1));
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
    return (Look){{enemy_def(w, enemy)->entry.glyph[0], state_of(w, enemy)},
                  (Style)hue_of(w, enemy) | (enemy_is_giant(enemy) ? INVERSE : 0)};
}

/* A pet's glyph may be an enemy's too, so its second column says that it is a player's. */
Look marks_of_trap(const Content *content, const Trap *trap) {
    const WeaponDef *def = content_weapon(content, trap->weapon);
    const Entry *entry = &def->entry;
    const Aim aim = weapon_at_level(def, trap->level)->aim;
    if (aim == AIM_PET)
        return (Look){{(char)(entry->glyph[0] ? entry->glyph[0] : '&'), '&'}, entry->hue | BOLD};
    if (aim == AIM_TRAIL)
        return (Look){"**", entry->hue};
    return aim == AIM_MINE ? (Look){"<>", entry->hue} : (Look){"{}", entry->hue};
}
