#include "core/seat/drops.h"

#include "core/field/enemies.h"
#include "core/seat/vitals.h"
#include "core/state/trigger.h"

bool drops_place(World *w, Drop drop) {
    if (!drops_have_room(w))
        return false;
    w->game.drops[w->game.drop_count++] = drop;
    return true;
}

/* A dash can set a fixture off in passing, so a fixture's effects centre on its own cell. */
void drops_use(World *w, Seat *seat, Drop drop) {
    const Item item = {KIND_DROP, drop.def};
    const DropDef *def = content_drop(w->content, drop.def);
    const EventNumber outer =
        cause_begin(w, emit_for_seat(w, EVENT_PICKUP, seat, item, drop.amount));
    trigger_gain_at(w, seat, item, &def->entry.effects, drop.amount,
                    def->fixture ? drop.pos : seat->pos);
    if (def->reports != DEED_GAIN)
        deed_report(w, seat, def->reports, 1);
    if (!def->linked.money) {
        Trigger pickup = TRIGGER_OF_SEAT(seat, def->fixture ? DEED_FIXTURE : DEED_PICKUP, 1);
        pickup.at = def->fixture ? drop.pos : seat->pos;
        pickup.source = item;
        pickup.tags = def->entry.linked.tags;
        trigger_report(w, &pickup);
    }
    cause_end(w, outer);
}

static int32_t draw_special(World *w) {
    Lottery lottery = lottery_open(&w->game.streams[STREAM_LOOT]);
    for (int32_t i = 0; i < w->content->counts[KIND_DROP]; i++)
        lottery_enter(&lottery, i, content_drop(w->content, i)->weight);
    return lottery.winner;
}

static int32_t gold_of(const World *w, const Seat *seat, const Enemy *enemy) {
    const int32_t ratio = scaled(world_difficulty(w)->gold, seat_stat(seat, STAT_LOOT));
    return scaled(enemy_def(w, enemy)->gold, scaled(ratio, enemy_reward(w, enemy)));
}

/* Pays out a pile of gold, so that its place can be taken. */
static bool make_room(World *w) {
    Game *game = &w->game;
    for (Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++)
        if (drop_is_money(w, drop)) {
            const Drop pile = *drop;
            *drop = game->drops[--game->drop_count];
            vitals_earn_gold(w, &game->seats[pile.owner], pile.amount);
            return true;
        }
    return false;
}

/* An item can kill, and the kill can leave another. Unchecked, a horde would overflow the stack. */
static void use_at_once(World *w, Seat *seat, Drop drop) {
    if (w->game.derived.spilling == MAX_CHAIN_DEPTH)
        return;
    w->game.derived.spilling++;
    drops_use(w, seat, drop);
    w->game.derived.spilling--;
}

void drops_leave(World *w, Seat *seat, Drop drop) {
    if (drops_place(w, drop))
        return;
    if (drop_is_money(w, &drop))
        vitals_earn_gold(w, seat, drop.amount);
    else if (world_rules(w)->drops.keep_items && !(make_room(w) && drops_place(w, drop)))
        use_at_once(w, seat, drop);
}

/* A boss pays everyone at once; the rest leave what they had where they fell. */
void drops_loot(World *w, Seat *seat, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(w, enemy);
    Rng *rng = &w->game.streams[STREAM_LOOT];
    if (def->boss) {
        for (Seat *paid = w->game.seats; paid < w->game.seats + w->game.seat_count; paid++)
            if (seat_in_run(paid))
                vitals_earn_gold(w, paid, gold_of(w, paid, enemy));
        return;
    }
    Drop drop = {enemy->pos, world_rules(w)->drops.gold, gold_of(w, seat, enemy),
                 seat_index(w, seat)};
    const int32_t luck = enemy_reward(w, enemy);
    if (enemy->elite != NONE && world_rules(w)->drops.chest != NONE)
        drops_leave(w, seat, (Drop){enemy->pos, world_rules(w)->drops.chest, 1, drop.owner});
    if (rng_chance(rng, scaled(def->gold_chance, luck)) && drop.amount > 0)
        drops_leave(w, seat, drop);
    if (!rng_chance(rng, scaled(def->item_chance, scaled(luck, seat_stat(seat, STAT_LOOT)))))
        return;
    drop.def = draw_special(w);
    drop.amount = 1;
    if (drop.def != NONE)
        drops_leave(w, seat, drop);
}

/* No magnet draws a fixture or a lure, and a lure is not taken by dashing over it. */
static bool comes_to_hand(const World *w, const Seat *seat, const Drop *drop, Pos cell) {
    const DropDef *def = content_drop(w->content, drop->def);
    if (drop_is_lure(w, drop))
        return def->lure.hold == 0 && pos_equal(drop->pos, seat->pos);
    return !def->fixture || pos_equal(drop->pos, cell);
}

void drops_collect_at(World *w, Seat *seat, Pos cell, int32_t radius) {
    Game *game = &w->game;
    for (int32_t i = 0; i < game->drop_count;) {
        const Drop drop = game->drops[i];
        if (!pos_within(drop.pos, cell, radius) || !comes_to_hand(w, seat, &drop, cell)) {
            i++;
            continue;
        }
        game->drops[i] = game->drops[--game->drop_count];
        drops_use(w, seat, drop);
    }
}

static bool lies_there(const Game *game, const Fixture *fixture) {
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++)
        if (drop->def == fixture->drop && pos_equal(drop->pos, fixture->pos))
            return true;
    return false;
}

/* A mod may give a map another layout and keep its fixtures, so some may have no floor. */
void drops_set_fixtures(World *w) {
    const MapDef *map = content_map(w->content, w->game.map);
    for (const Fixture *fixture = map->fixtures; fixture < map->fixtures + map->fixture_count;
         fixture++)
        if (terrain_walkable(&w->game.terrain, fixture->pos) && !lies_there(&w->game, fixture))
            drops_place(w, (Drop){fixture->pos, fixture->drop, 1, 0});
}

static bool stays(const World *w, const Drop *drop) {
    return drop_is_shy(w, drop) || drop_is_fixture(w, drop) ||
           content_drop(w->content, drop->def)->stays;
}

int32_t drop_turns_left(const World *w, const Drop *drop) {
    const bool timed = w->game.phase == PHASE_WAVE && !w->game.calm;
    return timed && !drop_is_money(w, drop) && !stays(w, drop) ? w->game.turns_left : NONE;
}

void drops_sweep(World *w, bool clear) {
    Game *game = &w->game;
    int32_t swept[MAX_SEATS] = {0};
    int32_t kept = 0;
    for (int32_t i = 0; i < game->drop_count; i++) {
        const Drop drop = game->drops[i];
        if (drop_is_money(w, &drop))
            swept[drop.owner] = capped_sum(swept[drop.owner], drop.amount);
        else if (!clear || stays(w, &drop))
            game->drops[kept++] = drop;
    }
    game->drop_count = kept;
    for (int32_t i = 0; i < game->seat_count; i++)
        if (swept[i] > 0 && seat_in_run(&game->seats[i])) {
            emit_for_seat(w, EVENT_SWEEP, &game->seats[i], NO_ITEM, swept[i]);
            vitals_earn_gold(w, &game->seats[i], swept[i]);
        }
}
