#include "core/horde/pace.h"

static int32_t rage(const World *w, const Enemy *enemy) {
    if (w->game.enrage == 0 || !enemy->boss)
        return UNIT;
    return growth(world_rules(w)->bosses.enrage_step, w->game.enrage);
}

int32_t pace_in_fury(const World *w, const Enemy *enemy) {
    const Trick *frenzy =
        enemy->hp <= enemy->max_hp / 2 ? enemy_trick(w, enemy, TRICK_FRENZY) : NULL;
    return frenzy ? scaled(rage(w, enemy), frenzy->power) : rage(w, enemy);
}

int32_t pace_damage(const World *w, const Enemy *enemy) {
    return scaled(enemy->damage, rage(w, enemy));
}
