#include "view/plans.h"

#include "core/field/enemies.h"
#include "core/field/warnings.h"
#include "core/horde/horde.h"
#include "view/preview.h"

DEFINE_WORDS(PlanKind, PLANS, PLAN_NONE, plan_names)

static void note_vanishing(EventSink *sink, const Event *event) {
    Forecast *forecast = (Forecast *)sink;
    if (forecast->vanished_count < COUNT_OF(forecast->vanished))
        forecast->vanished[forecast->vanished_count++] = event->uid;
}

void plans_forecast(Forecast *forecast, const World *w, const Seat *seat) {
    const Command wait = preview_command(seat_index(w, seat), MOVE_WAIT);
    forecast->sink = (EventSink){.wanted = WORD_BIT(EVENT_VANISH), .take = note_vanishing};
    forecast->w = w;
    forecast->seat = seat;
    forecast->vanished_count = 0;
    forecast->possible = preview_play(&forecast->next, &forecast->sink, w, &wait);
}

/* NULL if it is gone. Most enemies keep their place in the array, so that is tried first. */
static const Enemy *find_after(const Forecast *forecast, const Enemy *enemy) {
    const Game *next = &forecast->next.game;
    int32_t place = (int32_t)(enemy - forecast->w->game.enemies);
    if (place >= next->enemy_count || next->enemies[place].uid != enemy->uid)
        place = enemies_find(&forecast->next, enemy->uid);
    return place == NONE || next->enemies[place].hp == 0 ? NULL : &next->enemies[place];
}

static PlanKind departure(const Forecast *forecast, const Enemy *enemy) {
    for (int32_t i = 0; i < forecast->vanished_count; i++)
        if (forecast->vanished[i] == enemy->uid)
            return PLAN_VANISH;
    return forecast->next.game.phase == forecast->w->game.phase ? PLAN_DIE : PLAN_END;
}

static TrickKind trick_begun(const World *w, const Enemy *after) {
    return after->next_trick ? enemy_trick_at(w, after, after->next_trick - 1)->kind : TRICK_LEAP;
}

static Plan plan_of_survivor(const Forecast *forecast, const Enemy *enemy, const Enemy *after) {
    const World *w = forecast->w;
    const bool stays = pos_equal(after->pos, enemy->pos);
    const Pos to = enemy->lost ? enemy->pos : after->pos;
    if (after->trick_wait > enemy->trick_wait)
        return (Plan){.kind = PLAN_TRICK, .trick = trick_begun(w, after), .to = to};
    const bool beside = stays && enemy_distance(enemy, forecast->seat->pos) == 1;
    const int32_t blow = beside ? horde_blow(w, enemy, forecast->seat) : 0;
    if (blow > 0)
        return (Plan){.kind = PLAN_HIT, .damage = blow, .to = to};
    return (Plan){.kind = enemy->lost ? PLAN_SEARCH : stays ? PLAN_STAY : PLAN_MOVE, .to = to};
}

Plan plans_of(const Forecast *forecast, const Enemy *enemy) {
    if (!forecast->possible || enemy_is_wall(enemy))
        return (Plan){.kind = PLAN_NONE, .to = enemy->pos};
    const Warning *warning = warnings_of(forecast->w, enemy->uid);
    const Enemy *after = find_after(forecast, enemy);
    if (warning && (after || warning->trick == TRICK_EXPLODE))
        return (Plan){.kind = PLAN_AIM, .turns = warning->turns, .to = enemy->pos};
    return after ? plan_of_survivor(forecast, enemy, after)
                 : (Plan){.kind = departure(forecast, enemy), .to = enemy->pos};
}
