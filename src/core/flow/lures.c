#include "core/flow/lures.h"

#include "core/field/enemies.h"
#include "core/flow/schedule.h"
#include "core/flow/spawns.h"
#include "core/seat/drops.h"

enum { PLACE_TRIES = 8 };

static bool is_bare_floor(const World *w, Pos cell) {
    for (int32_t i = 0; i < w->game.drop_count; i++)
        if (pos_equal(w->game.drops[i].pos, cell))
            return false;
    return terrain_at(&w->game.terrain, cell) == TILE_FLOOR;
}

/* A wave may have promised its lure, so on a small map it comes nearer. */
static bool find_place(World *w, Pos *place) {
    const Rules *rules = world_rules(w);
    for (int32_t nearest = rules->lures.nearest; nearest > 0; nearest /= 2)
        for (int32_t tries = 0; tries < PLACE_TRIES; tries++)
            if (spawns_find_place(w, 1, nearest, rules->lures.farthest, place) &&
                is_bare_floor(w, *place))
                return true;
    return false;
}

static void post_guards(World *w, const DropDef *def, Pos centre) {
    const Spawn guard = {def->lure.guard, NONE, false, world_rules(w)->spawns.mark_turns};
    for (int32_t i = 0; i < def->lure.guards; i++) {
        const Pos cell = pos_step(centre, (Dir)(i * DIR_COUNT / def->lure.guards));
        if (world_cell_free(w, cell))
            enemy_spawn(w, guard, cell);
    }
}

void lures_lay(World *w) {
    const int32_t lure = schedule_lure(w);
    Pos place;
    if (lure == NONE || !find_place(w, &place) || !drops_place(w, (Drop){place, lure, 1, 0}))
        return;
    emit(w, &(Event){EVENT_LURE, NONE, 0, {KIND_DROP, lure}, NO_ITEM, 0, .zone = zone_cell(place)});
    post_guards(w, content_drop(w->content, lure), place);
}

void lures_clear(World *w) {
    Game *game = &w->game;
    for (int32_t i = game->drop_count - 1; i >= 0; i--) {
        const DropDef *def = content_drop(w->content, game->drops[i].def);
        if (def->linked.lure && !def->stays)
            game->drops[i] = game->drops[--game->drop_count];
    }
}

/* The nearest seat on the ground round a lure. That ground is a disc, so a seat off its corner may
 * be as near as one on it. */
static Seat *holder_of(World *w, const Drop *drop, const DropDef *def) {
    const Zone ground = zone_disc(drop->pos, def->lure.radius);
    Seat *holder = NULL;
    for (Seat *seat = w->game.seats; seat < w->game.seats + w->game.seat_count; seat++)
        if (seat_active(seat) && zone_covers(&ground, seat->pos) &&
            (!holder || pos_distance(seat->pos, drop->pos) < pos_distance(holder->pos, drop->pos)))
            holder = seat;
    return holder;
}

/* Using one can move the others in the list, so at most one is won in a turn. */
void lures_tick(World *w) {
    Game *game = &w->game;
    if (!world_rules(w)->linked.ground_to_hold)
        return;
    for (Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++) {
        const DropDef *def = content_drop(w->content, drop->def);
        Seat *seat = def->lure.hold > 0 ? holder_of(w, drop, def) : NULL;
        if (!seat || drop->amount++ < def->lure.hold)
            continue;
        const Drop won = {drop->pos, drop->def, 1, 0};
        *drop = game->drops[--game->drop_count];
        drops_use(w, seat, won);
        return;
    }
}
