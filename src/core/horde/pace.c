#include "core/horde/pace.h"

static int32_t rage(const World *w, const Enemy *enemy) {
    if (w->game.enrage == 0 || !enemy->boss)
        return UNIT;
    return growth(world_rules(w)->bosses.enrage_step, w->game.enrage);
}

int32_t pace_when_changed(const World *w, const Enemy *enemy) {
    const Trick *frenzy = enemy_trick(w, enemy, TRICK_FRENZY);
    int32_t pace = rage(w, enemy);
    if (frenzy && enemy->hp <= enemy->max_hp / 2)
        pace = scaled(pace, frenzy->power);
    FOR_STATUSES(status, enemy->statuses & world_rules(w)->linked.pacing)
        pace = scaled(pace, content_status(w->content, status)->pace);
    return pace;
}

int32_t pace_damage(const World *w, const Enemy *enemy) {
    return scaled(enemy->damage, rage(w, enemy));
}
