#include "view/motion/moment.h"

#include "core/flow/schedule.h"

enum { LEAST_MASSACRE = 20 }; /* and one more for each wave, since the horde grows */

static void add(Moments *moments, Moment moment) {
    if (moments->count < MOST_MOMENTS)
        moments->items[moments->count++] = moment;
}

static bool is_boss_kill(const World *w, const Event *event) {
    return event->type == EVENT_KILL && content_enemy(w->content, event->item.index)->boss;
}

/* The kill itself may have been pushed out of the log by a horde's. */
static void add_downfall(Moments *moments, const World *w, const Events *events, MomentKind kind,
                         int32_t seat) {
    for (int32_t i = events_kept(events) - 1; i >= 0; i--)
        if (is_boss_kill(w, events_at(events, i))) {
            const Event *kill = events_at(events, i);
            add(moments, (Moment){kind, kill->item, .cell = kill->zone.origin});
            return;
        }
    const Item boss = {KIND_ENEMY, schedule_stretch_boss(w).def};
    if (events->total > MAX_EVENTS && boss.index != NONE)
        add(moments, (Moment){kind, boss, .cell = w->game.seats[seat].pos});
}

/* A boss's trophy is told with its downfall. */
static bool is_legend(const World *w, const Event *event) {
    if (event->type != EVENT_GAIN || event->item.kind != KIND_BOON)
        return false;
    const BoonDef *def = content_boon(w->content, event->item.index);
    return def->rarity == RARITY_LEGENDARY && !def->hidden;
}

void moments_find(Moments *moments, const World *w, const Events *events, int32_t seat) {
    const Phase phase = w->game.phase;
    for (int32_t i = 0; i < events_kept(events) && phase != PHASE_OVER; i++) {
        const Event *event = events_at(events, i);
        if (event->type == EVENT_BOSS && phase == PHASE_BOSS)
            add(moments, (Moment){MOMENT_ENTRANCE, event->item, .cell = event->zone.origin});
        else if (event->type == EVENT_SHOP && phase == PHASE_SHOP && w->game.mode == MODE_ARENA)
            add_downfall(moments, w, events, MOMENT_DOWNFALL, seat);
        else if (event->type == EVENT_VICTORY && phase == PHASE_VICTORY)
            add_downfall(moments, w, events, MOMENT_VICTORY, seat);
    }
    for (int32_t i = 0; i < events_kept(events) && phase != PHASE_OVER; i++) {
        const Event *event = events_at(events, i);
        if (event->type == EVENT_EVOLVE && event->seat == seat)
            add(moments, (Moment){MOMENT_EVOLUTION, event->item, .was = event->by});
        else if (event->seat == seat && is_legend(w, event))
            add(moments, (Moment){MOMENT_LEGEND, .item = event->item});
    }
}

bool moments_add_massacre(Moments *moments, const World *w, int32_t seat, int32_t kills,
                          int32_t record) {
    const bool great = moments->count == 0 && phase_has_turns(w->game.phase) &&
                       kills >= LEAST_MASSACRE + w->game.wave && kills - record >= record / 2;
    if (great)
        add(moments,
            (Moment){MOMENT_MASSACRE, NO_ITEM, .amount = kills, .cell = w->game.seats[seat].pos});
    return great;
}
