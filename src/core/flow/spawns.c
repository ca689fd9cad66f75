/* Enemies come in two streams, each with its own credit. The horde brings the fodder, and the
 * ordinary stream brings everything else; under rules with no horde, it brings the fodder too. A
 * pack is first placed as arrivals, which players see as marks, and appears a few turns later. */
#include "core/flow/spawns.h"

#include "core/field/enemies.h"
#include "core/horde/tricks.h"

enum { PLACE_TRIES = 24 };

/* One of the two streams. */
typedef struct {
    bool fodder;
    int32_t nearest, farthest; /* from a player */
    int32_t rate, crowd;       /* credit a second, and the usual number on the field */
    int32_t pressure;          /* the ratio that both have grown by */
} Inflow;

static Inflow ordinary_inflow(const World *w) {
    const Rules *rules = world_rules(w);
    const int32_t share = w->game.phase == PHASE_BOSS
                              ? capped_product(rules->bosses.enrage_spawns, w->game.enrage)
                              : UNIT;
    return (Inflow){false,
                    rules->spawns.nearest,
                    rules->spawns.farthest,
                    rules->spawns.rate,
                    rules->spawns.crowd,
                    scaled(world_scaling(w)->spawn_rate, share)};
}

static Inflow horde_inflow(const World *w) {
    const Rules *rules = world_rules(w);
    const int32_t share = w->game.phase == PHASE_BOSS ? rules->horde.with_boss : UNIT;
    return (Inflow){true,
                    rules->horde.nearest,
                    rules->horde.farthest,
                    rules->horde.rate,
                    rules->horde.crowd,
                    scaled(world_scaling(w)->horde, share)};
}

static bool brings(const World *w, const Inflow *inflow, const EnemyDef *def) {
    return def->fodder == inflow->fodder || world_rules(w)->horde.rate == 0;
}

static Rng *spawn_rng(World *w) { return &w->game.streams[STREAM_SPAWNS]; }

static bool clear_of_players(const World *w, Pos cell, int32_t gap) {
    const int32_t seat = world_nearest_seat(w, cell);
    return seat == NONE || pos_distance(w->game.seats[seat].pos, cell) >= gap;
}

static Pos random_cell_around(World *w, Pos centre, int32_t distance) {
    const Dir side = (Dir)(rng_below(spawn_rng(w), DIR_COUNT / 2) * 2);
    const int32_t along = rng_between(spawn_rng(w), -distance, distance);
    return pos_ahead(pos_ahead(centre, side, distance), dir_turned(side, 2), along);
}

bool spawns_find_place(World *w, int32_t size, int32_t nearest, int32_t farthest, Pos *place) {
    for (int32_t tries = 0; tries < PLACE_TRIES; tries++) {
        const Seat *seat = &w->game.seats[rng_below(spawn_rng(w), w->game.seat_count)];
        const int32_t distance = rng_between(spawn_rng(w), nearest, max32(nearest, farthest));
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

/* An enemy that never moves stands against a wall. */
static bool find_place_for(World *w, const EnemyDef *def, const Inflow *inflow, Pos *place) {
    const int32_t nearest = inflow->nearest;
    const int32_t farthest = inflow->farthest;
    if (def->gait != GAIT_ROOTED)
        return spawns_find_place(w, 1, nearest, farthest, place);
    for (int32_t tries = 0; tries < PLACE_TRIES; tries++)
        if (spawns_find_place(w, 1, nearest + 1, farthest + 1, place) && beside_wall(w, *place))
            return true;
    return false;
}

static void enter_natives(const World *w, const Inflow *inflow, Lottery *lottery,
                          const Native *natives, int32_t count) {
    for (const Native *native = natives; native < natives + count; native++)
        if (native_is_due(native, w->game.wave) &&
            brings(w, inflow, content_enemy(w->content, native->enemy)))
            lottery_enter(lottery, native->enemy, native->weight);
}

static void enter_all_due(const World *w, const Inflow *inflow, Lottery *lottery) {
    for (int32_t i = 0; i < w->content->counts[KIND_ENEMY]; i++) {
        const EnemyDef *def = content_enemy(w->content, i);
        if (w->game.wave >= def->from_wave && brings(w, inflow, def))
            lottery_enter(lottery, i, def->weight);
    }
}

/* The kind of wave has the first say, then the map, and then any enemy may come. */
static int32_t draw_enemy(World *w, const Inflow *inflow) {
    const MapDef *map = content_map(w->content, w->game.map);
    const WaveDef *kind = world_wave_kind(w);
    Rng rng = *spawn_rng(w);
    Lottery lottery = lottery_open(&rng);
    if (kind && kind->enemy_count > 0 && rng_chance(&rng, kind->share))
        enter_natives(w, inflow, &lottery, kind->enemies, kind->enemy_count);
    if (lottery.winner == NONE && rng_chance(&rng, world_rules(w)->spawns.native_share))
        enter_natives(w, inflow, &lottery, map->natives, map->native_count);
    if (lottery.winner == NONE)
        enter_all_due(w, inflow, &lottery);
    *spawn_rng(w) = rng;
    return lottery.winner;
}

static bool can_be_elite(const World *w, const EnemyDef *def) {
    return def->pack == 1 && !def->fodder && !(def->linked.kit.traits & TRAIT_FIXED) &&
           w->content->counts[KIND_ELITE] > 0;
}

static int32_t any_elite(World *w) {
    return rng_below(spawn_rng(w), w->content->counts[KIND_ELITE]);
}

static int32_t draw_elite(World *w, const EnemyDef *def) {
    const Rules *rules = world_rules(w);
    const int32_t waves = w->game.wave - rules->elites.from_wave;
    if (waves < 0 || !can_be_elite(w, def))
        return NONE;
    const int32_t chance =
        rules->elites.chance + capped_product(rules->elites.chance_per_wave, waves);
    const bool due = rules->elites.every > 0 && w->game.elite_wait == 0;
    if (!rng_chance(spawn_rng(w), min32(chance, rules->elites.top_chance)) && !due)
        return NONE;
    return any_elite(w);
}

static bool can_arrive_at(const World *w, Pos cell) {
    for (int32_t i = 0; i < w->game.arrival_count; i++)
        if (pos_equal(w->game.arrivals[i].pos, cell))
            return false;
    return w->game.arrival_count < world_rules(w)->limits.arrivals && world_cell_free(w, cell) &&
           clear_of_players(w, cell, world_rules(w)->spawns.nearest);
}

/* Returns the credit that the pack cost: members after the first come at half price. */
static int32_t place_pack_of(World *w, const Inflow *inflow, int32_t row, bool as_elite) {
    Pos centre;
    if (row == NONE || !find_place_for(w, content_enemy(w->content, row), inflow, &centre))
        return UNIT;
    const EnemyDef *def = content_enemy(w->content, row);
    const int32_t elite = as_elite ? any_elite(w) : draw_elite(w, def);
    int32_t placed = 0;
    for (int32_t i = 0; i <= DIR_COUNT && placed < def->pack; i++) {
        const Pos cell = i == 0 ? centre : pos_step(centre, (Dir)(i - 1));
        if (!can_arrive_at(w, cell))
            continue;
        w->game.arrivals[w->game.arrival_count++] =
            (Arrival){cell, row, elite, world_rules(w)->spawns.mark_turns};
        placed++;
    }
    if (elite != NONE && placed > 0 && !as_elite)
        w->game.elite_wait = world_rules(w)->elites.every;
    return (max32(1, placed) + 1) * UNIT / 2;
}

static int32_t place_pack(World *w, const Inflow *inflow) {
    return place_pack_of(w, inflow, draw_enemy(w, inflow), false);
}

/* Not every enemy that is drawn can be an elite. */
static void place_elite(World *w, const Inflow *inflow) {
    for (int32_t tries = 0; tries < PLACE_TRIES; tries++) {
        const int32_t row = draw_enemy(w, inflow);
        if (row != NONE && can_be_elite(w, content_enemy(w->content, row))) {
            place_pack_of(w, inflow, row, true);
            return;
        }
    }
}

static void place_vanguard(World *w, const WaveDef *kind) {
    const Inflow inflow = ordinary_inflow(w);
    for (int32_t i = 0; kind->leader != NONE && i < kind->leaders; i++)
        place_pack_of(w, &inflow, kind->leader, false);
    for (int32_t i = 0; i < kind->elites; i++)
        place_elite(w, &inflow);
}

void spawns_open_wave(World *w) {
    const Rules *rules = world_rules(w);
    const WaveDef *kind = world_wave_kind(w);
    Inflow close = ordinary_inflow(w);
    close.farthest = close.nearest;
    w->game.spawn_credit = w->game.horde_credit = 0;
    const int32_t packs = rules->spawns.opening + (kind ? kind->opening : 0);
    if (kind) /* first, so that a large opening cannot take its room */
        place_vanguard(w, kind);
    for (int32_t i = 0; i < packs * world_seats_in_run(w); i++)
        place_pack(w, &close);
}

static void bring_in_arrivals(World *w) {
    Game *game = &w->game;
    int32_t kept = 0;
    for (int32_t i = 0; i < game->arrival_count; i++) {
        Arrival arrival = game->arrivals[i];
        if (!count_down(&arrival.turns)) {
            game->arrivals[kept++] = arrival;
            continue;
        }
        const Enemy *enemy =
            enemy_spawn(w, (Spawn){.def = arrival.def, .elite = arrival.elite}, arrival.pos);
        if (enemy && enemy->hp > 0)
            tricks_on_arrival(w, enemy);
    }
    game->arrival_count = kept;
}

/* How many enemies and arrivals a stream has on the field. */
static int32_t count_present(const World *w, const Inflow *inflow) {
    const Game *game = &w->game;
    if (world_rules(w)->horde.rate == 0)
        return enemies_alive(w) + game->arrival_count;
    int32_t fodder = game->derived.fodder;
    for (int32_t i = 0; i < game->arrival_count; i++)
        fodder += content_enemy(w->content, game->arrivals[i].def)->fodder;
    return inflow->fodder ? fodder : enemies_alive(w) + game->arrival_count - fodder;
}

/* Faster while the field is emptier than the wave's usual crowd, slower while it is fuller. */
static int32_t credit_this_turn(const World *w, const Inflow *inflow) {
    const Rules *rules = world_rules(w);
    const int32_t room =
        capped_product(inflow->crowd, inflow->pressure) / max32(1, count_present(w, inflow));
    const int32_t rate = scaled(inflow->rate / TURNS_PER_SECOND, inflow->pressure);
    return scaled(rate, clamp32(room, rules->spawns.slowest, rules->spawns.fastest));
}

static void spend_credit(World *w, Inflow inflow, int32_t *credit) {
    const Rules *rules = world_rules(w);
    if (inflow.fodder ? inflow.rate == 0 : inflow.pressure == 0)
        return;
    *credit = min32(rules->limits.packs * UNIT, *credit + credit_this_turn(w, &inflow));
    while (*credit >= UNIT && w->game.enemy_count + w->game.arrival_count < rules->limits.enemies)
        *credit -= place_pack(w, &inflow);
}

void spawns_tick(World *w) {
    const Rules *rules = world_rules(w);
    Game *game = &w->game;
    bring_in_arrivals(w);
    if (game->calm || game->phase == PHASE_BREAK || game->phase == PHASE_MAZE)
        return;
    if (game->phase == PHASE_WAVE) {
        count_down(&game->elite_wait);
        if (game->turns_left <= rules->spawns.mark_turns)
            return;
    }
    if (game->derived.previewing) /* a preview cannot know where the next arrivals will be */
        return;
    spend_credit(w, ordinary_inflow(w), &game->spawn_credit);
    spend_credit(w, horde_inflow(w), &game->horde_credit);
}
