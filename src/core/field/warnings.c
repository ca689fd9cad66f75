#include "core/field/warnings.h"

#include "core/field/stride.h"

int32_t warnings_add(World *w, Warning warning) {
    Game *game = &w->game;
    if (game->warning_count >= world_rules(w)->limits.warnings)
        return 0;
    const int32_t steps = warning.turns;
    for (int32_t i = 0; i < game->seat_count; i++)
        if (seat_active(&game->seats[i]))
            warning.turns = max32(warning.turns, stride_turns_to_walk(&game->seats[i], steps));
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

const Warning *warnings_of(const World *w, int32_t owner) {
    for (int32_t i = 0; i < w->game.warning_count; i++)
        if (w->game.warnings[i].owner == owner)
            return &w->game.warnings[i];
    return NULL;
}
