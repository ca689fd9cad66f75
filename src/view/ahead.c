#include "view/ahead.h"

#include "core/seat/drops.h"
#include "view/words/describe_schedule.h"
#include "view/words/phrase.h"

BossDate ahead_boss(const World *w) {
    const bool known = world_rules(w)->bosses.announced && w->game.mode == MODE_ARENA &&
                       w->game.phase != PHASE_OVER;
    return known ? schedule_coming_boss(w) : (BossDate){.def = NONE};
}

void ahead_put_boss_briefly(Text *text, const World *w) {
    const BossDate boss = ahead_boss(w);
    if (boss.def == NONE)
        return;
    const Entry *entry = &content_enemy(w->content, boss.def)->entry;
    if (w->game.phase == PHASE_BOSS)
        text_add(text, "The %s is here", phrase_without_the(entry->name));
    else
        describe_omen(text, w->content, boss.def, boss.wave);
    text_add(text, ". %s", entry_text(entry));
}

void ahead_put_boss(Text *text, const World *w) {
    ahead_put_boss_briefly(text, w);
    if (ahead_boss(w).def != NONE)
        describe_trophy(text, w->content, ahead_boss(w).def);
}

void ahead_put_votes(Text *text, const World *w, int32_t choice) {
    const char *gap = "";
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (ahead_has_voted(&w->game.seats[i], choice)) {
            text_add(text, "%s@%d", gap, i + 1);
            gap = " ";
        }
}

const Drop *ahead_lure(const World *w, const Seat *seat) {
    const Drop *nearest = NULL;
    for (const Drop *drop = w->game.drops; drop < w->game.drops + w->game.drop_count; drop++)
        if (drop_is_lure(w, drop) && (!nearest || pos_distance(drop->pos, seat->pos) <
                                                      pos_distance(nearest->pos, seat->pos)))
            nearest = drop;
    return nearest;
}
