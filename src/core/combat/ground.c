#include "core/combat/ground.h"

#include "core/combat/damage.h"
#include "core/combat/warnings.h"
#include "core/horde/enemies.h"
#include "core/player/stats.h"
#include "core/player/vitals.h"

#include <string.h>

enum { VENT_HEARD_FROM = 8 }; /* farther vents keep quiet, and leave room for other warnings */

void ground_burn_enemies(World *w) {
    const Rules *rules = world_rules(w);
    for (int32_t i = 0; i < w->game.enemy_count; i++) {
        Enemy *enemy = &w->game.enemies[i];
        if (enemy->burn == 0 && terrain_at(&w->game.terrain, enemy->pos) == TILE_EMBERS) {
            enemy->burn = TURNS_PER_SECOND;
            enemy->burned_by = max32(0, world_nearest_seat(w, enemy->pos));
        }
        if (enemy->burn == 0)
            continue;
        Seat *seat = &w->game.seats[enemy->burned_by];
        const int32_t damage = stats_with_attack(w, seat, rules->weapons.burn_damage);
        enemy->burn--;
        damage_deal(w, seat, enemy, scaled(damage, seat_stat(seat, STAT_BURN_DAMAGE)), NO_ITEM);
    }
}

static void warn_of_vent(World *w, Pos cell) {
    const Rules *rules = world_rules(w);
    const int32_t seat = world_nearest_seat(w, cell);
    if (seat != NONE && pos_distance(w->game.seats[seat].pos, cell) <= VENT_HEARD_FROM)
        warnings_add(w, (Warning){.zone = zone_disc(cell, 1),
                                  .trick = TRICK_LOB,
                                  .cause = {HARM_GROUND, NONE},
                                  .turns = rules->ground.vent_warn,
                                  .damage = enemies_scaled_damage(w, rules->ground.vent_damage)});
}

static void warn_of_vents(World *w) {
    const uint8_t *first = (const uint8_t *)w->game.terrain.tiles;
    const uint8_t *end = first + (ptrdiff_t)w->game.terrain.height * MAX_WIDTH;
    for (const uint8_t *vent = first; (vent = memchr(vent, TILE_VENT, (size_t)(end - vent)));
         vent++)
        warn_of_vent(
            w, (Pos){(int32_t)(vent - first) % MAX_WIDTH, (int32_t)(vent - first) / MAX_WIDTH});
}

void ground_act(World *w) {
    const Rules *rules = world_rules(w);
    Game *game = &w->game;
    for (int32_t i = 0; i < game->seat_count; i++) {
        Seat *seat = &game->seats[i];
        if (terrain_at(&game->terrain, seat->pos) == TILE_EMBERS &&
            !seat_stat(seat, STAT_SURE_FOOTED))
            vitals_hurt(w, seat, enemies_scaled_damage(w, rules->ground.ember_damage),
                        (Cause){HARM_GROUND, NONE});
    }
    if (game->mode == MODE_ARENA && !game->calm && content_map(w->content, game->map)->has_vents &&
        (game->turn + 1) % rules->ground.vent_every == 0)
        warn_of_vents(w);
}
