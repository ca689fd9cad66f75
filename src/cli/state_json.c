#include "cli/state_json.h"

#include "cli/json_out.h"
#include "core/field/statuses.h"
#include "core/flow/maze.h"
#include "core/player/market.h"
#include "core/player/shelf.h"
#include "core/player/shop.h"
#include "core/run.h"
#include "core/seat/drops.h"
#include "core/seat/holdings.h"
#include "core/seat/sources.h"
#include "play/daily.h"
#include "text/parse.h"
#include "view/ahead.h"
#include "view/dangers.h"
#include "view/words/describe.h"
#include "view/words/describe_schedule.h"

#include <inttypes.h>

static json_t *stats_json(const World *w, const Seat *seat) {
    json_t *json = json_object();
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (describe_stat_is_basic(stat) ||
            seat_stat(seat, stat) != world_rules(w)->stats[stat].base)
            put_int(json, stat_names[stat], seat_stat(seat, stat));
    return json;
}

static json_t *weapons_json(const World *w, const Seat *seat) {
    json_t *json = json_array();
    for (int32_t slot = 0; slot < seat->weapon_count; slot++) {
        json_t *weapon = append_object(json);
        put_text(weapon, "id", content_id(w->content, KIND_WEAPON, seat->weapons[slot].def));
        put_int(weapon, "level", seat->weapons[slot].level);
    }
    return json;
}

static json_t *window_json(const Holding *holding) {
    json_t *json = json_object();
    if (holding->item.kind == KIND_UPGRADE)
        put_int(json, "tier", holding->level);
    if (holding->turns_left)
        put_int(json, "turns_left", holding->turns_left);
    if (holding->kills_left)
        put_int(json, "kills_left", holding->kills_left);
    return json;
}

static void put_holdings(json_t *json, const World *w, const Seat *seat) {
    static const char *const keys[KIND_COUNT] = {
        [KIND_TRAINING] = "training", [KIND_RANK] = "ranks", [KIND_BUFF] = "buffs"};
    json_t *groups[KIND_COUNT] = {NULL};
    groups[KIND_BOON] = put(json, "boons", json_object());
    groups[KIND_PERK] = put(json, "perks", json_array());
    groups[KIND_UPGRADE] = put(json, "upgrades", json_object());
    for (const Holding *held = seat->holdings; held < seat->holdings + seat->holding_count;
         held++) {
        const Kind kind = held->item.kind;
        const char *id = content_entry(w->content, held->item)->id;
        if (kind == KIND_TRIAL || kind == KIND_TWIST) /* these are the run's */
            continue;
        if (!groups[kind])
            groups[kind] = put(json, keys[kind], json_object());
        if (kind == KIND_PERK)
            json_array_append_new(groups[kind], json_string_nocheck(id));
        else
            put(groups[kind], id,
                kind == KIND_UPGRADE || kind == KIND_BUFF ? window_json(held)
                                                          : json_integer(held->level));
    }
}

static json_t *offers_json(const World *w, const Seat *seat) {
    json_t *json = json_object();
    for (ShelfKind kind = SHELF_WEAPON; kind < SHELF_COUNT; kind++) {
        if (kind == SHELF_MARKET && !world_rules(w)->market.open)
            continue;
        json_t *list = put(json, shelf_names[kind], json_array());
        for (int32_t i = 0; i < shelf_shown(&w->game, seat, kind); i++) {
            const Item item = seat->shelves[kind].offers[i];
            json_t *offer = append_object(list);
            put_text(offer, "id", content_entry(w->content, item)->id);
            if (item.kind == KIND_BOON)
                put_text(offer, "rarity",
                         rarity_names[content_boon(w->content, item.index)->rarity]);
            if (kind == SHELF_TRAINING)
                put_int(offer, "price", shop_training_price(w, seat, item));
            if (kind == SHELF_MARKET) {
                put_int(offer, "price", market_price(seat, item));
                put_flag(offer, "locked", market_is_locked(seat, item));
            }
        }
    }
    return json;
}

/* Adds a figure that is not 0 to an object, which is made when it is first needed. */
static void put_within(json_t *json, const char *key, const char *name, int32_t figure) {
    if (figure == 0)
        return;
    json_t *object = json_object_get(json, key);
    put_int(object ? object : put(json, key, json_object()), name, figure);
}

static void put_counts(json_t *json, const World *w, const Seat *seat) {
    for (ShelfKind kind = 0; kind < SHELF_COUNT; kind++)
        put_within(json, "offers_owed", shelf_names[kind], seat->shelves[kind].owed);
    for (int32_t i = 0; i < sources_count(seat); i++) {
        const Source source = sources_at(w, seat, i);
        if (source.item.index != NONE)
            put_within(json, "charges", content_entry(w->content, source.item)->id, source.count);
    }
}

typedef struct {
    const Content *content;
    json_t *list;
} Legal;

static void add_legal(const Command *command, void *context) {
    const Legal *legal = context;
    char buffer[COMMAND_SIZE];
    Text text = TEXT_IN(buffer);
    format_command(&text, legal->content, command, false);
    json_array_append_new(legal->list, json_stringn_nocheck(buffer, text.length));
}

static void put_seat(json_t *json, const World *w, const Seat *seat) {
    put_text(json, "character", content_id(w->content, KIND_CHARACTER, seat->character));
    put_pos(json, seat->pos);
    put_flag(json, "alive", seat->hp > 0);
    if (seat->presence != SEAT_HERE)
        put_text(json, "presence", presence_names[seat->presence]);
    put_int(json, "hp", seat->hp);
    put_int(json, "stamina", seat->stamina / UNIT);
    put_int(json, "energy", seat->energy);
    put_int(json, "gold", seat->gold);
    put_int(json, "xp", seat->xp);
    put_int(json, "kills", seat->kills);
    if (seat->bounty > 0)
        put_int(json, "bounty", seat->bounty);
    put_int(json, "shield_hits", seat_shield_hits(seat));
    put(json, "stats", stats_json(w, seat));
    put(json, "weapons", weapons_json(w, seat));
    put_holdings(json, w, seat);
    put(json, "offers", offers_json(w, seat));
    put_counts(json, w, seat);
    command_each_legal(w, seat_index(w, seat), add_legal,
                       &(Legal){w->content, put(json, "legal", json_array())});
}

static json_t *statuses_json(const World *w, const Enemy *enemy) {
    json_t *json = json_object();
    FOR_STATUSES(status, enemy->statuses) {
        json_t *one = put(json, content_id(w->content, KIND_STATUS, status), json_object());
        put_int(one, "left", enemy->status_left[status]);
        put_int(one, "stacks", enemy_stacks(enemy, status));
    }
    return json;
}

static json_t *enemies_json(const World *w) {
    json_t *list = json_array();
    for (const Enemy *enemy = w->game.enemies; enemy < w->game.enemies + w->game.enemy_count;
         enemy++) {
        if (!run_sees_enemy(w, enemy))
            continue;
        json_t *json = append_object(list);
        put_int(json, "uid", enemy->uid);
        put_text(json, "id", content_id(w->content, KIND_ENEMY, enemy->def));
        put_pos(json, enemy->pos);
        put_int(json, "hp", enemy->hp);
        if (enemy->boss)
            put_flag(json, "boss", true);
        if (enemy->elite != NONE)
            put_text(json, "elite", content_id(w->content, KIND_ELITE, enemy->elite));
        if (enemy->summoned)
            put_flag(json, "summoned", true);
        if (enemy->lost)
            put_flag(json, "lost", true);
        if (enemy->statuses)
            put(json, "statuses", statuses_json(w, enemy));
        if (enemy->hoard)
            put_int(json, "hoard", enemy->hoard);
    }
    return list;
}

static json_t *warnings_json(const World *w) {
    json_t *list = json_array();
    Dangers dangers;
    if (!dangers_find(&dangers, w, &w->game.seats[0]))
        return list;
    const Box all = terrain_bounds(&w->game.terrain);
    FOR_CELLS(cell, all)
        if (dangers_at(&dangers, cell)) {
            json_t *json = append_object(list);
            put_pos(json, cell);
            put_int(json, "turns", dangers_at(&dangers, cell));
        }
    return list;
}

static json_t *add_placed(json_t *list, const char *id, Pos pos) {
    json_t *json = append_object(list);
    put_text(json, "id", id);
    put_pos(json, pos);
    return json;
}

static json_t *lure_json(const DropDef *def, const Drop *drop) {
    return json_pack("{s:b, s:i, s:i, s:i}", "bargain", def->lure.bargain, "hold", def->lure.hold,
                     "held", ahead_held(drop), "radius", def->lure.radius);
}

static void add_drop(json_t *list, const World *w, const Drop *drop) {
    json_t *json = add_placed(list, content_id(w->content, KIND_DROP, drop->def), drop->pos);
    if (drop_turns_left(w, drop) != NONE)
        put_int(json, "turns", drop_turns_left(w, drop));
    if (drop_is_lure(w, drop))
        put(json, "lure", lure_json(content_drop(w->content, drop->def), drop));
}

static void put_litter(json_t *json, const World *w) {
    const Game *game = &w->game;
    json_t *drops = put(json, "drops", json_array());
    json_t *spawns = put(json, "spawns", json_array());
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++)
        if (run_sees_drop(w, drop))
            add_drop(drops, w, drop);
    for (const Arrival *mark = game->arrivals; mark < game->arrivals + game->arrival_count; mark++)
        put_int(add_placed(spawns, content_id(w->content, KIND_ENEMY, mark->def), mark->pos),
                "turns", mark->turns);
}

static json_t *traps_json(const World *w) {
    json_t *list = json_array();
    for (const Trap *trap = w->game.traps; trap < w->game.traps + w->game.trap_count; trap++) {
        json_t *json =
            add_placed(list, content_id(w->content, KIND_WEAPON, trap->weapon), trap->pos);
        put_int(json, "seat", trap->owner + 1);
        put_int(json, "turns", trap->turns);
    }
    return list;
}

static void put_hazards(json_t *json, const World *w) {
    json_t *list = NULL;
    for (const Warning *warning = w->game.warnings;
         warning < w->game.warnings + w->game.warning_count; warning++) {
        if (warning->cause.hazard == NONE)
            continue;
        list = list ? list : put(json, "hazards", json_array());
        put_int(add_placed(list, content_id(w->content, KIND_HAZARD, warning->cause.hazard),
                           warning->zone.origin),
                "turns", warning->turns);
    }
}

static void put_wave_choice(json_t *json, const World *w, int32_t choice, int32_t kind) {
    const Entry *entry = &content_wave(w->content, kind)->entry;
    Text reward = TEXT_OF(DESCRIPTION_SIZE);
    describe_wave_reward(&reward, w->content, kind, w->game.wave + 1);
    put_text(json, "id", entry->id);
    put_text(json, "name", entry->name);
    put_text(json, "threat", entry->text);
    put_text(json, "reward", reward.data);
    put_flag(json, "next", kind == waves_next_kind(w));
    json_t *votes = put(json, "votes", json_array());
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (ahead_has_voted(&w->game.seats[i], choice))
            json_array_append_new(votes, json_integer(i + 1));
}

void state_json_put_ahead(json_t *json, const World *w) {
    int32_t kinds[WAVE_CHOICES];
    const int32_t count = waves_choices(w, kinds);
    json_t *list = count > 0 ? put(json, "wave_choices", json_array()) : NULL;
    for (int32_t i = 0; i < count; i++)
        put_wave_choice(append_object(list), w, i, kinds[i]);
    const BossDate date = ahead_boss(w);
    if (date.def == NONE)
        return;
    const EnemyDef *def = content_enemy(w->content, date.def);
    json_t *boss = put(json, "next_boss", json_object());
    put_text(boss, "id", def->entry.id);
    put_int(boss, "after_wave", date.wave);
    put_text(boss, "rule", def->entry.text);
    if (def->trophy != NONE)
        put_text(boss, "trophy", content_id(w->content, KIND_BOON, def->trophy));
}

static void put_maze(json_t *json, const World *w) {
    json_t *compass = put(json, "compass", json_object());
    const Pos gap = maze_compass(w);
    put_text(compass, "dir", dir_names[dir_bearing((Pos){0, 0}, gap)]);
    put_int(compass, "dx", gap.x);
    put_int(compass, "dy", gap.y);
    put_int(json, "score", w->game.score);
}

json_t *state_json(const World *w) {
    const Game *game = &w->game;
    json_t *json = json_object();
    put_text(json, "phase", phase_names[game->phase]);
    put_int(json, "turn", game->turn);
    put_int(json, "wave", game->wave);
    put_int(json, "turns_left", game->turns_left);
    put(json, "seed", json_sprintf("%" PRIu64, game->seed));
    put(json, "hash", json_sprintf("%016" PRIx64, run_hash(w)));
    put_text(json, "mode", mode_names[game->mode]);
    put_text(json, "difficulty", world_difficulty(w)->entry.id);
    if (game->trial > 0)
        put_int(json, "trial", game->trial);
    if (game->twist != NONE)
        put_text(json, "twist", content_id(w->content, KIND_TWIST, game->twist));
    if (game->mode == MODE_ARENA)
        put_text(json, "map", content_id(w->content, KIND_MAP, game->map));
    else
        put_maze(json, w);
    if (game->wave_kind != NONE)
        put_text(json, "wave_kind", content_id(w->content, KIND_WAVE, game->wave_kind));
    if (game->daily)
        put_text(json, "daily", daily_date(game->seed).text);
    if (game->twist != NONE)
        put_text(json, "twist", content_id(w->content, KIND_TWIST, game->twist));
    put_flag(json, "practice", game->practice);
    if (game->frozen)
        put_int(json, "frozen", game->frozen);
    json_t *seats = put(json, "seats", json_array());
    for (int32_t i = 0; i < game->seat_count; i++)
        put_seat(append_object(seats), w, &game->seats[i]);
    put(json, "enemies", enemies_json(w));
    put(json, "warnings", warnings_json(w));
    put_hazards(json, w);
    put_litter(json, w);
    state_json_put_ahead(json, w);
    if (game->trap_count > 0)
        put(json, "traps", traps_json(w));
    return json;
}
