#include "core/horde/openings.h"

#include "core/field/statuses.h"

static void give(World *w, Enemy *enemy, int32_t status, int32_t turns) {
    const int32_t seat = world_seat_to_credit(w, enemy->pos);
    status_give(w, enemy, &(Dose){status, turns, 1, seat, {KIND_ENEMY, enemy->def}});
}

/* Gives one turn more than asked, since the enemy's own turn is still to come and takes one off. */
void openings_expose(World *w, Enemy *enemy, int32_t turns) {
    const Rules *rules = world_rules(w);
    if (rules->bosses.exposed == NONE)
        return;
    if (rules->bosses.braced != NONE)
        status_end(enemy, rules->bosses.braced);
    give(w, enemy, rules->bosses.exposed, capped_sum(turns, 1));
    emit_for_enemy(w, EVENT_EXPOSE, enemy, turns);
}

static bool braces(const World *w, int32_t def) {
    return world_rules(w)->bosses.braced != NONE &&
           (content_enemy(w->content, def)->linked.kit.traits & TRAIT_OPENS);
}

void openings_brace(World *w, Enemy *enemy) {
    const Rules *rules = world_rules(w);
    if (!braces(w, enemy->def))
        return;
    status_end(enemy, rules->bosses.exposed);
    enemy->trick_wait = 0;
    give(w, enemy, rules->bosses.braced, content_status(w->content, rules->bosses.braced)->turns);
}

int32_t openings_floor(const World *w, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(w, enemy);
    while (def->next_phase.becomes != NONE && !braces(w, def->next_phase.becomes))
        def = content_enemy(w->content, def->next_phase.becomes);
    if (def->next_phase.becomes == NONE)
        return 0;
    const int64_t highest = ((int64_t)enemy->max_hp * def->next_phase.below - 1) / UNIT;
    return clamp32(highest, 0, max32(0, enemy->hp - 1));
}
