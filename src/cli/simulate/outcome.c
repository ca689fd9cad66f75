#include "cli/simulate/outcome.h"

#include "cli/json_out.h"
#include "core/field/enemies.h"
#include "core/player/offers.h"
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

/* The figures before a command, to compare with those after it. */
typedef struct {
    Phase phase;
    int32_t wave, turn, enemies, kills;
    int32_t damage, hurt, xp; /* the first seat's */
    bool leisure, can_take;
} Reading;

typedef struct {
    Outcome *outcome;
    World w;
    Bot bot;
    int32_t waited; /* turns outside boss fights since the first seat could last take a card */
} Playing;

static bool is_fight(Phase phase) { return phase == PHASE_WAVE || phase == PHASE_BOSS; }

static bool takes_card(const Command *command) {
    return command->verb == VERB_PICK ||
           (command->verb == VERB_BUY && command->item.kind != KIND_UPGRADE);
}

static void look_for_card(const Command *command, void *found) {
    *(bool *)found |= takes_card(command);
}

/* Cards that the seat has seen and passed over are no new chance to take one. */
static bool has_fresh_card(const World *w, const Seat *seat) {
    bool found = false;
    if (offers_held(seat) || offers_call(w, seat))
        command_each_legal(w, seat_index(w, seat), look_for_card, &found);
    return found;
}

static Reading take_reading(const World *w) {
    const Game *game = &w->game;
    const Seat *seat = &game->seats[0];
    return (Reading){.phase = game->phase,
                     .wave = game->wave,
                     .turn = game->turn,
                     .enemies = enemies_alive(w),
                     .kills = game_team_kills(game),
                     .damage = seat->tally[DEED_DAMAGE],
                     .hurt = seat->tally[DEED_HURT],
                     .xp = seat->xp,
                     .leisure = is_fight(game->phase) && is_at_leisure(w, seat),
                     .can_take = has_fresh_card(w, seat)};
}

/* A turn that began at leisure is not empty if the seat went on to deal damage in it. */
static void note_pace(Outcome *outcome, const Reading *before, const World *w) {
    const int32_t turns = w->game.turn - before->turn;
    if (is_fight(before->phase))
        outcome->fight_turns += turns;
    if (before->leisure && w->game.seats[0].tally[DEED_DAMAGE] == before->damage)
        outcome->empty_turns += turns;
    if (before->phase == PHASE_WAVE && before->wave > world_rules(w)->waves.count - LATE_WAVES) {
        outcome->late_turns += turns;
        outcome->late_enemies += turns * before->enemies;
    }
}

static void note_wave(Outcome *outcome, const Reading *before, const Game *game) {
    if (before->wave > MOST_WAVES)
        return;
    outcome->hurt_by_wave[before->wave - 1] += game->seats[0].tally[DEED_HURT] - before->hurt;
    if (before->phase != PHASE_BOSS)
        outcome->kills_by_wave[before->wave - 1] += game_team_kills(game) - before->kills;
}

static void note_rewards(Playing *playing, const Reading *before, const Command *given) {
    Outcome *outcome = playing->outcome;
    const Game *game = &playing->w.game;
    if (before->can_take)
        playing->waited = 0;
    if (before->phase != PHASE_BOSS)
        playing->waited += game->turn - before->turn;
    outcome->longest_wait = max32(outcome->longest_wait, playing->waited);
    outcome->xp_earned = capped_sum(outcome->xp_earned, max32(0, game->seats[0].xp - before->xp));
    if (given->seat != 0)
        return;
    if (takes_card(given) && outcome->picks++ == 0)
        outcome->first_pick = before->turn;
    if (given->verb == VERB_BUY && given->item.kind == KIND_UPGRADE)
        build_add(&outcome->last, given->item);
}

static bool step(Playing *playing) {
    World *w = &playing->w;
    const Reading before = take_reading(w);
    Command given;
    if (before.turn >= LAST_TURN || !bot_step(playing->bot, w, &given))
        return false;
    note_pace(playing->outcome, &before, w);
    note_wave(playing->outcome, &before, &w->game);
    note_rewards(playing, &before, &given);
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
    outcome->xp_left = seat->xp;
    outcome->kills = game_team_kills(game);
    for (int32_t i = 0; i < game->seat_count; i++)
        outcome->bosses += game->seats[i].tally[DEED_BOSS_KILL];
    build_add_held(&outcome->last, seat);
}

void outcome_play(Outcome *outcome, const Content *content, RunSetup setup, Bot bot) {
    Playing playing = {.outcome = outcome, .w = {.content = content}, .bot = bot};
    World *w = &playing.w;
    if (bot.picks == PICKS_POOLED)
        setup.seats[0].character =
            (int32_t)(setup.seed % (uint64_t)content->counts[KIND_CHARACTER]);
    *outcome = (Outcome){.seed = setup.seed};
    run_start(w, &setup);
    while (w->game.wave < EARLY_WAVE && step(&playing))
        continue;
    if (w->game.wave >= EARLY_WAVE) {
        outcome->early = outcome->last;
        build_add_held(&outcome->early, &w->game.seats[0]);
    }
    while (step(&playing))
        continue;
    note_end(outcome, w);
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

static json_t *by_wave(const Outcome *outcome, const int32_t *figures) {
    json_t *list = json_array();
    for (int32_t i = 0; i < min32(outcome->wave, MOST_WAVES); i++)
        json_array_append_new(list, json_integer(figures[i]));
    return list;
}

static void put_growth(json_t *line, const Outcome *outcome) {
    const int32_t late = outcome->late_turns;
    put_int(line, "picks", outcome->picks);
    put(line, "first_pick", outcome->picks ? json_integer(outcome->first_pick) : json_null());
    put_int(line, "longest_wait", outcome->longest_wait);
    put_int(line, "xp_earned", outcome->xp_earned);
    put_int(line, "xp_left", outcome->xp_left);
    put(line, "late_crowd",
        late ? json_integer((outcome->late_enemies + late / 2) / late) : json_null());
    put(line, "kills_by_wave", by_wave(outcome, outcome->kills_by_wave));
    put(line, "hurt_by_wave", by_wave(outcome, outcome->hurt_by_wave));
}

void outcome_print_json(const Outcome *outcome, const Content *content) {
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
    put_growth(line, outcome);
    put(line, "death", outcome->died ? json_string(death.data) : json_null());
    json_object_set(line, "character", json_array_get(characters, 0));
    put(line, "weapons", ids_of(&outcome->last, content, KIND_WEAPON));
    put(line, "boons", ids_of(&outcome->last, content, KIND_BOON));
    put(line, "upgrades", ids_of(&outcome->last, content, KIND_UPGRADE));
    json_decref(characters);
    json_out_print(line);
}
