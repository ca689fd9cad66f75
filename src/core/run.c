#include "core/run.h"

#include "core/field/enemies.h"
#include "core/field/fog.h"
#include "core/flow/maze.h"
#include "core/flow/waves.h"
#include "core/player/offers.h"
#include "core/seat/drops.h"
#include "core/seat/stats.h"
#include "core/state/schema.h"
#include "core/state/trigger.h"
#include "core/turn.h"

#include <string.h>

RunSetup run_default_setup(const Content *content, uint64_t seed) {
    RunSetup setup = {.seed = seed,
                      .map = content->rules->start.map,
                      .difficulty = content->rules->start.difficulty,
                      .twist = NONE,
                      .seat_count = 1};
    for (int32_t i = 0; i < MAX_SEATS; i++)
        setup.seats[i].character = content->rules->start.character;
    return setup;
}

static void seed_streams(Game *game, uint64_t seed) {
    game->seed = seed;
    for (int32_t i = 0; i < STREAM_COUNT; i++)
        game->streams[i] = rng_stream(seed, i);
    for (int32_t i = 0; i < game->seat_count; i++)
        game->seats[i].offer_rng = rng_stream(seed, STREAM_COUNT + i);
}

_Static_assert(MAX_LOADOUT + MAX_TRIALS < MAX_HOLDINGS, "there is room for a twist too");

static void hold_ordeals(const Game *game, Seat *seat) {
    for (int32_t i = 0; i < game->trial; i++)
        seat->holdings[seat->holding_count++] = (Holding){.item = {KIND_TRIAL, i}, .level = 1};
    if (game->twist != NONE)
        seat->holdings[seat->holding_count++] =
            (Holding){.item = {KIND_TWIST, game->twist}, .level = 1};
}

static void gain_ordeal(World *w, Item item) {
    for (int32_t i = 0; i < w->game.seat_count; i++)
        trigger_gain(w, &w->game.seats[i], item, &content_entry(w->content, item)->effects, 1);
}

static void add_seat(World *w, const Loadout *loadout, Pos near) {
    world_find_room(w, &near, 1, MAX_WIDTH);
    Seat *seat = memset(&w->game.seats[w->game.seat_count++], 0, sizeof *seat);
    seat->derived.number = seat_index(w, seat);
    seat->character = loadout->character;
    seat->pos = seat->came_from = near;
    seat->facing = DIR_E;
    seat->energy = world_rules(w)->start.energy;
    seat->gold = world_rules(w)->start.purse;
    seat->last_harm = cause_plain(HARM_NONE);
    seat->holding_count = loadout->count;
    memcpy(seat->holdings, loadout->holdings, (size_t)loadout->count * sizeof(Holding));
    hold_ordeals(&w->game, seat);
    if (w->game.mode == MODE_ARENA)
        seat->weapons[seat->weapon_count++] =
            (Weapon){.def = content_character(w->content, seat->character)->weapon, .level = 1};
    stats_rebuild(w, seat);
    seat->hp = seat_stat(seat, STAT_MAX_HP);
    seat->stamina = stats_full_stamina(seat);
}

static void hide_tortoise(World *w, const MapDef *map) {
    if (map->hideout_count == 0)
        return;
    const int32_t hideout = rng_below(&w->game.streams[STREAM_LOOT], map->hideout_count);
    drops_place(w, (Drop){map->hideouts[hideout], world_rules(w)->drops.tortoise, 1, 0});
}

void run_start(World *w, const RunSetup *setup) {
    const MapDef *map = content_map(w->content, setup->map);
    Game *game = &w->game;
    memset(game, 0, offsetof(Game, seats));
    terrain_fill(&game->known, 0, 0, TILE_UNKNOWN);
    enemies_clear(w);
    game->wave_kind = game->last_kind = NONE;
    game->trial = setup->trial;
    game->twist = setup->twist;
    game->mode = setup->mode;
    game->map = setup->map;
    game->difficulty = setup->trial > 0 ? world_rules(w)->trials.difficulty : setup->difficulty;
    game->daily = setup->daily;
    game->terrain = map->terrain;
    for (int32_t i = 0; i < setup->seat_count; i++)
        add_seat(w, &setup->seats[i], map->start);
    seed_streams(game, setup->seed);
    game->derived.schedule_seed = setup->seed;
    if (game->mode == MODE_LABYRINTH) {
        maze_start(w, 1);
    } else {
        hide_tortoise(w, map);
        waves_start(w, 1);
    }
    for (int32_t i = 0; game->mode == MODE_ARENA && i < game->seat_count; i++)
        offers_owe(w, &game->seats[i], SHELF_BOON, world_rules(w)->start.boons);
    waves_gain_source(w, SOURCE_MAP);
    waves_gain_source(w, SOURCE_DIFFICULTY);
    for (int32_t i = 0; i < game->trial; i++)
        gain_ordeal(w, (Item){KIND_TRIAL, i});
    if (game->twist != NONE)
        gain_ordeal(w, (Item){KIND_TWIST, game->twist});
    turn_advance(w);
}

uint64_t run_hash(const World *w) { return rng_mix(schema_hash(game_schema, &w->game, 0)); }

#define COPY_LIVE(to, from, array, count)                                                          \
    memcpy((to)->array, (from)->array, (size_t)(count) * sizeof(from)->array[0])

static void copy_seat(Seat *to, const Seat *from) {
    memcpy(to, from, offsetof(Seat, derived.listeners));
    COPY_LIVE(to, from, derived.listeners, from->derived.listener_count);
    COPY_LIVE(to, from, holdings, from->holding_count);
}

static void copy_board(Game *to, const Game *from) {
    const int32_t height = from->terrain.height;
    COPY_LIVE(to, from, board.occupied.rows, height + 2);
    COPY_LIVE(to, from, board.wounded.rows, height + 2);
    for (int32_t y = 0; y < height; y++)
        for (uint64_t row = from->board.occupied.rows[y + 1]; row; row &= row - 1)
            to->board.enemy_at[y][__builtin_ctzll(row)] =
                from->board.enemy_at[y][__builtin_ctzll(row)];
}

void run_copy(World *copy, const World *w) {
    const Game *from = &w->game;
    Game *to = &copy->game;
    copy->content = w->content;
    copy->sink = NULL;
    memcpy(to, from, offsetof(Game, seats));
    for (int32_t i = 0; i < from->seat_count; i++)
        copy_seat(&to->seats[i], &from->seats[i]);
    COPY_LIVE(to, from, enemies, from->enemy_count);
    COPY_LIVE(to, from, arrivals, from->arrival_count);
    COPY_LIVE(to, from, warnings, from->warning_count);
    COPY_LIVE(to, from, drops, from->drop_count);
    COPY_LIVE(to, from, traps, from->trap_count);
    terrain_copy(&to->terrain, &from->terrain);
    terrain_copy(&to->known, &from->known);
    copy_board(to, from);
}

void run_copy_as_seen(World *copy, const World *w, uint64_t seed) {
    Game *game = &copy->game;
    run_copy(copy, w);
    seed_streams(game, seed);
    for (int32_t i = game->drop_count - 1; i >= 0; i--)
        if (!run_sees_drop(w, &game->drops[i]))
            game->drops[i] = game->drops[--game->drop_count];
    if (game->mode != MODE_LABYRINTH)
        return;
    for (int32_t i = 0; i < game->enemy_count; i++)
        if (!run_sees_enemy(w, &game->enemies[i]))
            enemy_remove(copy, &game->enemies[i]);
    enemies_bury(copy);
    terrain_copy(&game->terrain, &game->known);
}

bool run_sees_enemy(const World *w, const Enemy *enemy) {
    return w->game.mode == MODE_ARENA || fog_notices(w, enemy->pos);
}

bool run_sees_drop(const World *w, const Drop *drop) {
    if (terrain_at(world_known_terrain(w), drop->pos) == TILE_UNKNOWN)
        return false;
    if (!drop_is_shy(w, drop))
        return true;
    const int32_t seat = world_nearest_seat(w, drop->pos);
    return seat != NONE && pos_distance(w->game.seats[seat].pos, drop->pos) <=
                               world_rules(w)->senses.tortoise_sight;
}

static bool banks(const World *w, const Seat *seat) {
    const bool deserted = w->game.seat_count > 1 && seat->presence == SEAT_LEFT && !seat->cut_off &&
                          !seat_reached(&w->game, seat).won;
    return !w->game.practice && !deserted;
}

int32_t run_bounty(const World *w, const Seat *seat) { return banks(w, seat) ? seat->bounty : 0; }

int32_t run_bankable_gold(const World *w, const Seat *seat) {
    const int32_t purse = banks(w, seat) ? min32(seat->gold, seat->tally[DEED_GOLD_EARNED]) : 0;
    return capped_sum(purse, run_bounty(w, seat));
}
