#include "core/combat/warnings.h"

#include "core/horde/tricks.h"
#include "core/player/movement.h"
#include "core/player/vitals.h"

int32_t warnings_add(World *w, Warning warning) {
    Game *game = &w->game;
    if (game->warning_count == MAX_WARNINGS)
        return 0;
    const int32_t steps = warning.turns;
    for (int32_t i = 0; i < game->seat_count; i++)
        if (seat_active(&game->seats[i]))
            warning.turns = max32(warning.turns, movement_turns_to_walk(&game->seats[i], steps));
    game->warnings[game->warning_count++] = warning;
    return warning.turns;
}

bool warnings_call_off(World *w, int32_t owner) {
    Game *game = &w->game;
    int32_t kept = 0;
    for (int32_t i = 0; i < game->warning_count; i++)
        if (game->warnings[i].owner != owner)
            game->warnings[kept++] = game->warnings[i];
    const bool any = kept < game->warning_count;
    game->warning_count = kept;
    return any;
}

static void land(World *w, const Warning *warning) {
    emit_strike(w, (Strike){warning->zone, HUE_RED, true});
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        Seat *seat = &w->game.seats[i];
        if (!seat_active(seat) || !zone_covers(&warning->zone, seat->pos))
            continue;
        if (vitals_hurt(w, seat, warning->damage, warning->cause) > 0)
            tricks_on_landing_hit(w, warning, seat);
    }
    tricks_on_landing(w, warning);
}

/* What is due is set aside first, since landing it can add and cancel other warnings. */
void warnings_land(World *w) {
    Game *game = &w->game;
    Warning due[MAX_WARNINGS];
    int32_t due_count = 0;
    int32_t kept = 0;
    for (int32_t i = 0; i < game->warning_count; i++) {
        Warning warning = game->warnings[i];
        if (count_down(&warning.turns)) {
            due[due_count++] = warning;
            if (warning.linger == 0)
                continue;
            warning = (Warning){warning.zone,       TRICK_LOB,     warning.cause, 0, 1,
                                warning.linger - 1, warning.damage};
        }
        game->warnings[kept++] = warning;
    }
    game->warning_count = kept;
    for (int32_t i = 0; i < due_count; i++)
        land(w, &due[i]);
}
