#include "core/horde/spawns.h"

#include "core/horde/enemies.h"
#include "core/horde/tricks.h"

enum { PLACE_TRIES = 24, MOST_CREDIT = 8 * UNIT };

static Rng *stream(World *w) { return &w->game.streams[STREAM_SPAWNS]; }

static bool clear_of_players(const World *w, Pos cell, int32_t gap) {
    const int32_t seat = world_nearest_seat(w, cell);
    return seat == NONE || pos_distance(w->game.seats[seat].pos, cell) >= gap;
}

static Pos random_cell_around(World *w, Pos centre, int32_t distance) {
    const Dir side = (Dir)(rng_below(stream(w), DIR_COUNT / 2) * 2);
    const int32_t along = rng_between(stream(w), -distance, distance);
    return pos_ahead(pos_ahead(centre, side, distance), dir_turned(side, 2), along);
}

bool spawns_find_place(World *w, int32_t size, int32_t nearest, int32_t farthest, Pos *place) {
    for (int32_t tries = 0; tries < PLACE_TRIES; tries++) {
        const Seat *seat = &w->game.seats[rng_below(stream(w), w->game.seat_count)];
        const int32_t distance = rng_between(stream(w), nearest, max32(nearest, farthest));
        *place = random_cell_around(w, seat->pos, distance);
        if (seat_active(seat) && world_has_room(w, *place, size) &&
            clear_of_players(w, *place, nearest))
            return true;
    }
    return false;
}

static bool beside_wall(const World *w, Pos cell) {
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir += 2)
        if (terrain_at(&w->game.terrain, pos_step(cell, dir)) == TILE_WALL)
            return true;
    return false;
}

/* Emplacements stand against a wall. */
static bool find_place_for(World *w, const EnemyDef *def, int32_t farthest, Pos *place) {
    const int32_t nearest = world_rules(w)->spawns.nearest;
    if (def->gait != GAIT_ROOTED)
        return spawns_find_place(w, 1, nearest, farthest, place);
    for (int32_t tries = 0; tries < PLACE_TRIES; tries++)
        if (spawns_find_place(w, 1, nearest + 1, farthest + 1, place) && beside_wall(w, *place))
            return true;
    return false;
}

static int32_t draw_kind(World *w) {
    const MapDef *map = content_map(w->content, w->game.map);
    Lottery lottery = lottery_open(stream(w));
    if (rng_chance(stream(w), world_rules(w)->spawns.native_share))
        for (int32_t i = 0; i < map->native_count; i++)
            if (w->game.wave >= map->natives[i].from_wave)
                lottery_enter(&lottery, map->natives[i].enemy, map->natives[i].weight);
    if (lottery.winner == NONE)
        for (int32_t i = 0; i < w->content->counts[KIND_ENEMY]; i++)
            if (w->game.wave >= content_enemy(w->content, i)->from_wave)
                lottery_enter(&lottery, i, content_enemy(w->content, i)->weight);
    return lottery.winner;
}

static int32_t draw_elite(World *w, const EnemyDef *def) {
    const Rules *rules = world_rules(w);
    const int32_t waves = w->game.wave - rules->elites.from_wave;
    if (waves < 0 || def->pack > 1 || def->gait >= GAIT_ROOTED || !w->content->counts[KIND_ELITE])
        return NONE;
    const int32_t chance =
        rules->elites.chance + capped_product(rules->elites.chance_per_wave, waves);
    if (!rng_chance(stream(w), min32(chance, rules->elites.top_chance)))
        return NONE;
    return rng_below(stream(w), w->content->counts[KIND_ELITE]);
}

static bool can_mark(const World *w, Pos cell) {
    for (int32_t i = 0; i < w->game.mark_count; i++)
        if (pos_equal(w->game.marks[i].pos, cell))
            return false;
    return w->game.mark_count < MAX_MARKS && world_cell_free(w, cell) &&
           clear_of_players(w, cell, world_rules(w)->spawns.nearest);
}

/* Returns the credit that the pack cost: members after the first come at half price. */
static int32_t mark_pack(World *w, int32_t farthest) {
    const int32_t kind = draw_kind(w);
    Pos centre;
    if (kind == NONE || !find_place_for(w, content_enemy(w->content, kind), farthest, &centre))
        return UNIT;
    const EnemyDef *def = content_enemy(w->content, kind);
    const int32_t elite = draw_elite(w, def);
    int32_t placed = 0;
    for (int32_t i = 0; i <= DIR_COUNT && placed < def->pack; i++) {
        const Pos cell = i == 0 ? centre : pos_step(centre, (Dir)(i - 1));
        if (!can_mark(w, cell))
            continue;
        w->game.marks[w->game.mark_count++] =
            (Mark){cell, kind, elite, world_rules(w)->spawns.mark_turns};
        placed++;
    }
    return (max32(1, placed) + 1) * UNIT / 2;
}

void spawns_open_wave(World *w) {
    const Rules *rules = world_rules(w);
    w->game.spawn_credit = 0;
    for (int32_t i = 0; i < rules->spawns.opening * world_seats_in_run(w); i++)
        mark_pack(w, rules->spawns.nearest);
}

static void hatch(World *w) {
    Game *game = &w->game;
    int32_t kept = 0;
    for (int32_t i = 0; i < game->mark_count; i++) {
        Mark mark = game->marks[i];
        if (!count_down(&mark.turns)) {
            game->marks[kept++] = mark;
            continue;
        }
        const Enemy *enemy = enemy_spawn(w, mark.def, mark.elite, mark.pos);
        if (enemy)
            tricks_on_arrival(w, enemy);
    }
    game->mark_count = kept;
}

/* Faster while the field is emptier than the wave's usual crowd, slower while it is fuller. */
static int32_t credit_this_turn(const World *w) {
    const Rules *rules = world_rules(w);
    const int32_t pressure = scaled(world_scaling(w, &rules->scaling.spawn_rate),
                                    content_map(w->content, w->game.map)->spawn_rate);
    const int32_t present = max32(1, enemies_alive(w) + w->game.mark_count);
    const int32_t room = capped_product(rules->spawns.crowd, pressure) / present;
    const int32_t rate = scaled(rules->spawns.rate / TURNS_PER_SECOND, pressure);
    return scaled(rate, clamp32(room, rules->spawns.slowest, rules->spawns.fastest));
}

void spawns_tick(World *w) {
    const Rules *rules = world_rules(w);
    Game *game = &w->game;
    hatch(w);
    if (game->phase != PHASE_WAVE || game->calm || game->turns_left <= rules->spawns.mark_turns)
        return;
    game->spawn_credit = min32(MOST_CREDIT, game->spawn_credit + credit_this_turn(w));
    while (game->spawn_credit >= UNIT && game->enemy_count + game->mark_count < MAX_ENEMIES)
        game->spawn_credit -= mark_pack(w, rules->spawns.farthest);
}

int32_t spawns_brood(World *w, Pos near, const Trick *trick, bool summoned) {
    int32_t count = 0;
    for (; count < trick->count; count++) {
        Enemy *child = enemy_spawn(w, trick->spawn, NONE, near);
        if (!child)
            break;
        child->summoned = summoned;
        child->busy = 1; /* seen for a turn before it can strike */
    }
    return count;
}
