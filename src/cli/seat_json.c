#include "cli/seat_json.h"

#include "cli/json_stream.h"
#include "core/field/stride.h"
#include "core/player/market.h"
#include "core/player/shelf.h"
#include "core/player/shop.h"
#include "core/seat/sources.h"
#include "text/parse.h"
#include "view/words/describe.h"
#include "view/words/status.h"

void command_json(const char *key, const Content *content, const Command *command, bool with_seat) {
    char buffer[COMMAND_SIZE];
    Text text = TEXT_IN(buffer);
    format_command(&text, content, command, with_seat);
    stream_chars(key, buffer, text.length);
}

static void put_stats(const World *w, const Seat *seat) {
    stream_object("stats");
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (seat_stat(seat, stat) != world_rules(w)->stats[stat].base ||
            describe_stat_is_basic(stat))
            stream_int(stat_names[stat], seat_stat(seat, stat));
    stream_object_end();
}

static void put_weapons(const World *w, const Seat *seat) {
    stream_array("weapons");
    for (int32_t slot = 0; slot < seat->weapon_count; slot++) {
        const Weapon *weapon = &seat->weapons[slot];
        stream_object(NULL);
        stream_text("id", content_id(w->content, KIND_WEAPON, weapon->def));
        stream_int("level", weapon->level);
        stream_int("cooldown", status_cooldown(weapon));
        stream_int("damage", seat->derived.weapons[slot].damage);
        stream_int("reach", seat->derived.weapons[slot].reach);
        stream_object_end();
    }
    stream_array_end();
}

static void put_window(const char *id, const Holding *holding) {
    stream_object(id);
    if (holding->item.kind == KIND_UPGRADE)
        stream_int("tier", holding->level);
    stream_int_if_any("turns_left", holding->turns_left);
    stream_int_if_any("kills_left", holding->kills_left);
    stream_object_end();
}

static void put_held(const World *w, const Seat *seat, Kind kind) {
    for (const Holding *held = seat->holdings; held < seat->holdings + seat->holding_count;
         held++) {
        if (held->item.kind != kind)
            continue;
        const char *id = content_entry(w->content, held->item)->id;
        if (kind == KIND_PERK)
            stream_text(NULL, id);
        else if (kind == KIND_UPGRADE || kind == KIND_BUFF)
            put_window(id, held);
        else
            stream_int(id, held->level);
    }
}

static void put_held_by_id(const char *key, const World *w, const Seat *seat, Kind kind) {
    stream_object(key);
    put_held(w, seat, kind);
    stream_object_end();
}

static void put_held_if_any(const char *key, const World *w, const Seat *seat, Kind kind) {
    for (int32_t i = 0; i < seat->holding_count; i++)
        if (seat->holdings[i].item.kind == kind) {
            put_held_by_id(key, w, seat, kind);
            return;
        }
}

static void put_holdings(const World *w, const Seat *seat) {
    put_held_by_id("boons", w, seat, KIND_BOON);
    stream_array("perks");
    put_held(w, seat, KIND_PERK);
    stream_array_end();
    put_held_by_id("upgrades", w, seat, KIND_UPGRADE);
    put_held_if_any("training", w, seat, KIND_TRAINING);
    put_held_if_any("ranks", w, seat, KIND_RANK);
    put_held_if_any("buffs", w, seat, KIND_BUFF);
}

static void put_offer(const World *w, const Seat *seat, ShelfKind kind, Item item) {
    stream_object(NULL);
    stream_text("id", content_entry(w->content, item)->id);
    if (item.kind == KIND_BOON)
        stream_text("rarity", rarity_names[content_boon(w->content, item.index)->rarity]);
    if (kind == SHELF_TRAINING)
        stream_int("price", shop_training_price(w, seat, item));
    if (kind == SHELF_MARKET) {
        stream_int("price", market_price(seat, item));
        stream_flag("locked", market_is_locked(seat, item));
    }
    stream_object_end();
}

static void put_offers(const World *w, const Seat *seat) {
    stream_object("offers");
    for (ShelfKind kind = SHELF_WEAPON; kind < SHELF_COUNT; kind++) {
        if (kind == SHELF_MARKET && !world_rules(w)->market.open)
            continue;
        stream_array(shelf_names[kind]);
        for (int32_t i = 0; i < shelf_shown(&w->game, seat, kind); i++)
            put_offer(w, seat, kind, seat->shelves[kind].offers[i]);
        stream_array_end();
    }
    stream_object_end();
}

/* An object that is left out unless one of its figures is not 0. */
typedef struct {
    const char *key;
    bool open;
} Counts;

static void add_count(Counts *counts, const char *name, int32_t figure) {
    if (figure == 0)
        return;
    if (!counts->open)
        stream_object(counts->key);
    counts->open = true;
    stream_int(name, figure);
}

static void put_counts(const World *w, const Seat *seat) {
    Counts owed = {.key = "offers_owed"};
    for (ShelfKind kind = 0; kind < SHELF_COUNT; kind++)
        add_count(&owed, shelf_names[kind], seat->shelves[kind].owed);
    if (owed.open)
        stream_object_end();
    Counts charges = {.key = "charges"};
    for (int32_t i = 0; i < sources_count(seat); i++) {
        const Source source = sources_at(w, seat, i);
        if (source.item.index != NONE)
            add_count(&charges, content_entry(w->content, source.item)->id, source.count);
    }
    if (charges.open)
        stream_object_end();
}

static void add_legal(const Command *command, void *context) {
    const Content *const *content = context;
    command_json(NULL, *content, command, false);
}

static void put_legal(const World *w, const Seat *seat) {
    const Content *content = w->content;
    stream_array("legal");
    command_each_legal(w, seat_index(w, seat), add_legal, (void *)&content);
    stream_array_end();
}

static void put_powers(const World *w, const Seat *seat) {
    if (content_character(w->content, seat->character)->ability.count > 0)
        stream_text("ability", seat->ability_spent ? "spent" : "ready");
    if (seat_stat(seat, STAT_FREEZE_TIME) > 0)
        stream_int("freeze_rest", seat->freeze_rest);
}

void seat_json(const World *w, const Seat *seat) {
    stream_object(NULL);
    stream_text("character", content_id(w->content, KIND_CHARACTER, seat->character));
    stream_pos(seat->pos);
    stream_text("facing", dir_names[seat->facing]);
    stream_flag("alive", seat->hp > 0);
    if (seat->presence != SEAT_HERE)
        stream_text("presence", presence_names[seat->presence]);
    stream_int("hp", seat->hp);
    stream_int("stamina", seat->stamina / UNIT);
    stream_int("energy", seat->energy);
    stream_int("step_turns", stride_step_turns(seat));
    stream_int("gold", seat->gold);
    stream_int("xp", seat->xp);
    stream_int("kills", seat->kills);
    stream_int_if_any("bounty", seat->bounty);
    stream_int("shield_hits", seat_shield_hits(seat));
    put_powers(w, seat);
    put_stats(w, seat);
    put_weapons(w, seat);
    put_holdings(w, seat);
    put_offers(w, seat);
    put_counts(w, seat);
    put_legal(w, seat);
    stream_object_end();
}
