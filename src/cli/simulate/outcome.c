#include "cli/simulate/outcome.h"

#include "cli/json_out.h"
#include "core/field/enemies.h"
#include "view/words/describe.h"

#include <inttypes.h>

enum { THREAT_DISTANCE = 2 }; /* an enemy this near can be beside the seat after one turn */

static void build_add(Build *build, Item item) {
    for (int32_t i = 0; i < build->count; i++)
        if (item_equal(build->items[i], item))
            return;
    if (build->count < MOST_ITEMS)
        build->items[build->count++] = item;
}

static void build_add_held(Build *build, const Seat *seat) {
    build_add(build, (Item){KIND_CHARACTER, seat->character});
    for (int32_t slot = 0; slot < seat->weapon_count; slot++)
        build_add(build, (Item){KIND_WEAPON, seat->weapons[slot].def});
    for (int32_t i = 0; i < seat->holding_count; i++)
        if (seat->holdings[i].item.kind == KIND_BOON)
            build_add(build, seat->holdings[i].item);
}

/* No enemy is in a weapon's reach or about to close in, and no attack is aimed at the seat. */
static bool is_at_leisure(const World *w, const Seat *seat) {
    int32_t reach = THREAT_DISTANCE;
    for (int32_t slot = 0; slot < seat->weapon_count; slot++)
        reach = max32(reach, seat->derived.weapons[slot].reach);
    for (int32_t i = 0; i < w->game.enemy_count; i++)
        if (enemy_distance(&w->game.enemies[i], seat->pos) <= reach)
            return false;
    for (int32_t i = 0; i < w->game.warning_count; i++)
        if (zone_covers(&w->game.warnings[i].zone, seat->pos))
            return false;
    return true;
}

/* A turn that began at leisure is not empty if the seat went on to deal damage in it. */
static bool step(Outcome *outcome, World *w, Bot bot) {
    const Game *game = &w->game;
    const Seat *seat = &game->seats[0];
    const bool fighting = game->phase == PHASE_WAVE || game->phase == PHASE_BOSS;
    const bool leisure = fighting && is_at_leisure(w, seat);
    const int32_t damage = seat->tally[DEED_DAMAGE];
    const int32_t turn = game->turn;
    Command given;
    if (turn >= LAST_TURN || !bot_step(bot, w, &given))
        return false;
    if (fighting)
        outcome->fight_turns += game->turn - turn;
    if (leisure && seat->tally[DEED_DAMAGE] == damage)
        outcome->empty_turns += game->turn - turn;
    if (given.verb == VERB_BUY && given.item.kind == KIND_UPGRADE && given.seat == 0)
        build_add(&outcome->last, given.item);
    return true;
}

static void note_end(Outcome *outcome, const World *w) {
    const Game *game = &w->game;
    const Seat *seat = &game->seats[0];
    outcome->won = game->won;
    outcome->died = game->phase == PHASE_OVER;
    outcome->evolved = seat->tally[DEED_EVOLUTION] > 0;
    outcome->wave = game->wave;
    outcome->turns = game->turn;
    outcome->gold = run_bankable_gold(w, seat);
    outcome->cause = seat->last_harm;
    for (int32_t i = 0; i < game->seat_count; i++) {
        outcome->kills += game->seats[i].kills;
        outcome->bosses += game->seats[i].tally[DEED_BOSS_KILL];
    }
    build_add_held(&outcome->last, seat);
}

void outcome_play(Outcome *outcome, const Content *content, RunSetup setup, Bot bot) {
    World w = {.content = content};
    if (bot.picks == PICKS_POOLED)
        setup.seats[0].character =
            (int32_t)(setup.seed % (uint64_t)content->counts[KIND_CHARACTER]);
    *outcome = (Outcome){.seed = setup.seed};
    run_start(&w, &setup);
    while (w.game.wave < EARLY_WAVE && step(outcome, &w, bot))
        continue;
    if (w.game.wave >= EARLY_WAVE) {
        outcome->early = outcome->last;
        build_add_held(&outcome->early, &w.game.seats[0]);
    }
    while (step(outcome, &w, bot))
        continue;
    note_end(outcome, &w);
}

static json_t *ids_of(const Build *build, const Content *content, Kind kind) {
    json_t *ids = json_array();
    for (int32_t i = 0; i < build->count; i++)
        if (build->items[i].kind == kind)
            json_array_append_new(ids,
                                  json_string(content_id(content, kind, build->items[i].index)));
    return ids;
}

/* JSON integers are signed, so the very largest seeds are written as text. */
static json_t *seed_json(uint64_t seed) {
    return seed <= INT64_MAX ? json_integer((json_int_t)seed) : json_sprintf("%" PRIu64, seed);
}

void outcome_print_json(const Outcome *outcome, const Content *content) {
    json_out_begin();
    json_t *line = json_object();
    json_t *characters = ids_of(&outcome->last, content, KIND_CHARACTER);
    Text death = TEXT_OF(BLURB_SIZE);
    describe_death(&death, content, outcome->cause);
    put(line, "seed", seed_json(outcome->seed));
    put_flag(line, "won", outcome->won);
    put_int(line, "wave", outcome->wave);
    put_int(line, "turns", outcome->turns);
    put_int(line, "kills", outcome->kills);
    put_int(line, "bosses", outcome->bosses);
    put_flag(line, "evolved", outcome->evolved);
    put_int(line, "gold", outcome->gold);
    put_int(line, "fight_turns", outcome->fight_turns);
    put_int(line, "empty_turns", outcome->empty_turns);
    put(line, "death", outcome->died ? json_string(death.data) : json_null());
    json_object_set(line, "character", json_array_get(characters, 0));
    put(line, "weapons", ids_of(&outcome->last, content, KIND_WEAPON));
    put(line, "boons", ids_of(&outcome->last, content, KIND_BOON));
    put(line, "upgrades", ids_of(&outcome->last, content, KIND_UPGRADE));
    json_decref(characters);
    json_out_print(line);
}
