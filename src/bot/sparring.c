/* The seat spars on open floor, in rounds of a few turns: against a crowd and against a boss, once
 * mostly standing and once on the move. Its steps, its health, where opponents appear and when it
 * is hit all follow a script, and each round starts afresh. So two builds meet the same fight, and
 * differ by what they do in it and hardly by luck. Strength is the product of what it deals, what
 * it could survive, how freely it moves and what it earns, each raised to a weight. */
#include "bot/sparring.h"

#include "bot/reals.h"
#include "core/command.h"
#include "core/field/crowd.h"
#include "core/horde/pace.h"
#include "core/player/market.h"
#include "core/player/movement.h"
#include "core/seat/drops.h"
#include "core/seat/stats.h"
#include "core/seat/vitals.h"
#include "core/state/trigger.h"

#include <string.h>

enum { FLOOR_SIZE = 31, ROUND_TURNS = 8, BLOW_TURN = 3, USUAL_BLOW = 8, USUAL_DASH = 3 };
enum { TOUGH_IN_CROWD = 5, TOUGHS_IN_A_BOSS = 40, PRESSING_WITHIN = 2 };

typedef enum { STANDING, MOVING, ROUTINE_COUNT } Routine;
typedef enum { FOE_FODDER, FOE_TOUGH, FOE_BOSS, FOE_COUNT } Foe;

typedef struct {
    Routine routine;
    bool boss;
    int32_t health; /* the percentage at which the seat is held */
} Round;

static const Round rounds[] = {
    {STANDING, false, 95}, {STANDING, true, 75}, {STANDING, false, 40}, {STANDING, false, 75},
    {MOVING, false, 75},   {MOVING, true, 95},   {MOVING, false, 95},   {MOVING, false, 40},
};

typedef struct {
    Verb verb;
    Dir dir;
} Move;

// clang-format off
static const Move routines[ROUTINE_COUNT][ROUND_TURNS] = {
    [STANDING] = {{VERB_MOVE, DIR_E}, {VERB_WAIT, DIR_E}, {VERB_WAIT, DIR_E}, {VERB_WAIT, DIR_E},
                  {VERB_WAIT, DIR_E}, {VERB_MOVE, DIR_W}, {VERB_WAIT, DIR_W}, {VERB_WAIT, DIR_W}},
    [MOVING] =   {{VERB_MOVE, DIR_E}, {VERB_MOVE, DIR_SW}, {VERB_MOVE, DIR_W}, {VERB_MOVE, DIR_NW},
                  {VERB_DASH, DIR_E}, {VERB_MOVE, DIR_N}, {VERB_MOVE, DIR_SW}, {VERB_WAIT, DIR_W}},
};
// clang-format on

typedef struct {
    EventSink sink;
    World *w;
    Seat *seat;
    const Opponents *opponents;
    const Round *round;
    Rng places;

    /* Totals. Damage is counted in whole opponents. */
    double felled[ROUTINE_COUNT][FOE_COUNT];
    double harm, healing, pressure, speed, stamina;
} Bout;

/* Choosing the opponents */

static bool is_plain(const EnemyDef *def) {
    return !def->boss && !def->immortal && !def->fodder && def->entry.effects.count == 0;
}

static bool is_boss(const EnemyDef *def) { return def->boss && def->entry.effects.count == 0; }

static int32_t first_enemy(const Content *content, bool (*suits)(const EnemyDef *def)) {
    for (int32_t i = 0; i < content->counts[KIND_ENEMY]; i++)
        if (suits(content_enemy(content, i)))
            return i;
    return 0;
}

/* The mean health of the kinds that this wave can bring, fodder aside. */
static int32_t usual_health(const World *w) {
    int64_t health = 0;
    int64_t weight = 0;
    for (int32_t i = 0; i < w->content->counts[KIND_ENEMY]; i++) {
        const EnemyDef *def = content_enemy(w->content, i);
        if (def->from_wave <= w->game.wave && !def->boss && !def->fodder) {
            health += (int64_t)def->weight * def->hp;
            weight += def->weight;
        }
    }
    return scaled(capped(health / (weight > 0 ? weight : 1)), world_scaling(w)->health);
}

static int32_t damage_a_turn(const Seat *seat) {
    int64_t damage = 0;
    for (int32_t slot = 0; slot < seat->weapon_count; slot++)
        damage +=
            (int64_t)seat->derived.weapons[slot].damage * UNIT / seat->derived.weapons[slot].period;
    return capped(damage);
}

Opponents sparring_opponents(const World *w, const Seat *seat) {
    enum { TURNS_TO_FELL = 4, WAVES_FOR_MORE_FODDER = 4, MOST_FODDER = 8, LEAST_TOUGH = 20 };
    const int32_t waves = world_rules(w)->waves.count;
    const int32_t tough =
        max32(usual_health(w), capped_product(TURNS_TO_FELL, damage_a_turn(seat)));
    return (Opponents){.plain = first_enemy(w->content, is_plain),
                       .boss = first_enemy(w->content, is_boss),
                       .fodder_a_turn =
                           min32(1 + w->game.wave / WAVES_FOR_MORE_FODDER, MOST_FODDER),
                       .fodder_hp = 3,
                       .tough_hp = clamp32(tough, LEAST_TOUGH, LARGEST / TOUGHS_IN_A_BOSS),
                       .blow = enemies_scaled_damage(w, USUAL_BLOW),
                       .future = world_endless(w) ? 0.5 : 1 - (double)w->game.wave / waves};
}

/* Setting the stage */

static const Pos middle = {FLOOR_SIZE / 2, FLOOR_SIZE / 2};

/* Upgrades and buffs that happen to be running say nothing about the build. */
static void keep_what_lasts(const World *w, Seat *seat) {
    int32_t kept = 0;
    for (int32_t i = 0; i < seat->holding_count; i++)
        if (seat->holdings[i].item.kind != KIND_UPGRADE && seat->holdings[i].item.kind != KIND_BUFF)
            seat->holdings[kept++] = seat->holdings[i];
    seat->holding_count = kept;
    stats_rebuild(w, seat);
}

static void clear_floor(World *w, Seat *seat) {
    Game *game = &w->game;
    enemies_clear(w);
    terrain_fill(&game->terrain, FLOOR_SIZE, FLOOR_SIZE, TILE_FLOOR);
    game->phase = PHASE_WAVE;
    game->calm = true;
    game->drop_count = game->frozen = game->head_start = game->enrage = 0;
    for (Seat *other = game->seats; other < game->seats + game->seat_count; other++)
        other->presence = other == seat ? SEAT_HERE : SEAT_LEFT;
    memset(seat->shelves, 0, sizeof seat->shelves);
    market_clear(seat);
    seat->god = false;
    seat->intent = INTENT_NONE;
    seat->pos = seat->came_from = middle;
    keep_what_lasts(w, seat);
}

/* An opponent only walks up to the seat. The blows that the seat takes come from the script. */
static void add_foe(Bout *bout, int32_t def, int32_t health, Pos cell) {
    Enemy *enemy = enemy_spawn(bout->w, (Spawn){.def = def, .elite = NONE}, cell);
    if (!enemy || enemy->hp == 0)
        return;
    enemy->hp = enemy->max_hp = health;
    enemy->speed = enemy->boss ? UNIT / 2 : UNIT;
    enemy->gait = GAIT_CHASE;
    enemy->tricks = 0;
    enemy->traits &= TRAIT_FODDER | TRAIT_STEADFAST;
}

static Pos place_at(Bout *bout, int32_t distance) {
    const Dir side = (Dir)(rng_below(&bout->places, DIR_COUNT / 2) * 2);
    const int32_t along = rng_between(&bout->places, -distance, distance);
    return pos_ahead(pos_ahead(middle, side, distance), dir_turned(side, 2), along);
}

static void add_fodder(Bout *bout, int32_t count, int32_t nearest) {
    for (int32_t i = 0; i < count; i++)
        add_foe(bout, bout->opponents->plain, bout->opponents->fodder_hp,
                place_at(bout, nearest + i % 3));
}

/* Their health varies, so that no one figure of damage is just enough to save a blow. */
static void add_tough(Bout *bout, int32_t distance) {
    const int32_t ratio = rng_between(&bout->places, UNIT / 2, UNIT * 3 / 2);
    add_foe(bout, bout->opponents->plain, scaled(bout->opponents->tough_hp, ratio),
            place_at(bout, distance));
}

static void open_round(Bout *bout) {
    World *w = bout->w;
    const Opponents *opponents = bout->opponents;
    for (int32_t i = 0; i < w->game.enemy_count; i++)
        if (w->game.enemies[i].hp > 0)
            enemy_remove(w, &w->game.enemies[i]);
    enemies_bury(w);
    w->game.drop_count = 0;
    bout->seat->pos = bout->seat->came_from = middle;
    if (bout->round->boss) {
        add_foe(bout, opponents->boss, TOUGHS_IN_A_BOSS * opponents->tough_hp,
                pos_ahead(middle, DIR_E, 2));
        return;
    }
    for (int32_t i = 0; i < TOUGH_IN_CROWD; i++)
        add_tough(bout, 2 + i);
    add_fodder(bout, 2 * opponents->fodder_a_turn, 2);
}

/* Playing */

static Foe foe_of(const Bout *bout, const Enemy *enemy) {
    if (enemy->max_hp <= bout->opponents->fodder_hp)
        return FOE_FODDER;
    return enemy->max_hp > 2 * bout->opponents->tough_hp ? FOE_BOSS : FOE_TOUGH;
}

/* A hit is reported before it takes any health, so what it would waste can be left out. */
static void note_hit(Bout *bout, const Event *hit) {
    const Enemy *enemy = &bout->w->game.enemies[world_enemy_at(bout->w, hit->zone.origin)];
    const Foe foe = foe_of(bout, enemy);
    const int32_t whole = foe == FOE_FODDER ? enemy->max_hp : bout->opponents->tough_hp;
    bout->felled[bout->round->routine][foe] += (double)min32(hit->amount, enemy->hp) / whole;
}

static void note(EventSink *sink, const Event *event) {
    Bout *bout = (Bout *)sink;
    if (event->type == EVENT_HIT && world_enemy_at(bout->w, event->zone.origin) != NONE)
        note_hit(bout, event);
    else if (event->type == EVENT_HEAL)
        bout->healing += event->amount;
    else if (event->type == EVENT_HURT || event->type == EVENT_PAY)
        bout->harm += event->amount;
}

/* Gives the seat the health of the round, stamina for a dash, and energy for exactly one step. */
static void refresh(Bout *bout) {
    Seat *seat = bout->seat;
    seat->hp = max32(1, scaled(seat_stat(seat, STAT_MAX_HP), bout->round->health * UNIT / PERCENT));
    seat->stamina = stats_full_stamina(seat) / 3 * 2;
    seat->energy = 2 * UNIT - 1;
}

static void take_blow(Bout *bout) {
    Seat *seat = bout->seat;
    const Opponents *opponents = bout->opponents;
    seat->hp = max32(seat->hp, vitals_damage_taken(seat, opponents->blow) + 1);
    vitals_hurt(bout->w, seat, opponents->blow, cause_enemy(opponents->plain),
                crowd_nearest(bout->w, seat->pos, PRESSING_WITHIN, NULL, false));
}

/* Whoever stands where the script steps is moved aside. */
static void make_way(World *w, Pos cell) {
    const int32_t index = world_enemy_at(w, cell);
    if (index != NONE && !w->game.enemies[index].boss && world_find_room(w, &cell, 1, USUAL_DASH))
        enemy_move(w, &w->game.enemies[index], cell);
}

/* The opponents that are close and able to act, each by its pace. */
static double pressure_on(const World *w, const Seat *seat) {
    int64_t pressure = 0;
    for (const Enemy *enemy = w->game.enemies; enemy < w->game.enemies + w->game.enemy_count;
         enemy++)
        if (enemy_distance(enemy, seat->pos) <= PRESSING_WITHIN && !enemy_held_by(w, enemy))
            pressure += pace_of(w, enemy);
    return (double)pressure / UNIT;
}

static void play_turn(Bout *bout, int32_t turn) {
    World *w = bout->w;
    Seat *seat = bout->seat;
    const Move move = routines[bout->round->routine][turn];
    refresh(bout);
    if (turn == BLOW_TURN)
        take_blow(bout);
    if (move.verb == VERB_MOVE)
        make_way(w, pos_step(seat->pos, move.dir));
    Command command = {.seat = seat_index(w, seat), .verb = move.verb, .dir = move.dir};
    if (command_check(w, &command))
        command.verb = VERB_WAIT;
    const int32_t fare = command.verb == VERB_DASH ? dash_length(w, seat, move.dir) : 0;
    bout->stamina += (double)fare * dash_cell_cost(w, seat) - seat->stamina;
    command_apply(w, &command);
    bout->stamina += seat->stamina;
    bout->speed += (double)seat_stat(seat, STAT_SPEED) / UNIT;
    bout->pressure += pressure_on(w, seat);
    drops_sweep(w, true); /* a stray nuke would drown out the card */
}

static void play_round(Bout *bout) {
    open_round(bout);
    for (int32_t turn = 0; turn < ROUND_TURNS; turn++) {
        play_turn(bout, turn);
        if (!bout->round->boss)
            add_fodder(bout, bout->opponents->fodder_a_turn, 3);
    }
}

/* Scoring. Each small constant that is added keeps a figure near zero from counting for too much.
 */

enum { BOUT_TURNS = COUNT_OF(rounds) * ROUND_TURNS };

static double offence_of(const Bout *bout, Routine routine) {
    const double *felled = bout->felled[routine];
    return 0.35 * real_log(felled[FOE_FODDER] + 4 * bout->opponents->fodder_a_turn) +
           0.4 * real_log(felled[FOE_TOUGH] + 2) + 0.45 * real_log(felled[FOE_BOSS] + 0.5);
}

/* A player leans toward the routine that suits the build, but cannot always keep to it. */
static double offence(const Bout *bout) {
    const double standing = offence_of(bout, STANDING);
    const double moving = offence_of(bout, MOVING);
    return 0.6 * real_max(standing, moving) + 0.4 * real_min(standing, moving);
}

/* A bout is about as long as a wave, and health has to last for more than one of those. */
static double defence(const Bout *bout) {
    const Seat *seat = bout->seat;
    const double health = seat_stat(seat, STAT_MAX_HP);
    const double lives = max32(0, seat_stat(seat, STAT_LIVES) - seat->lives_used);
    const double pool =
        health * (1 + lives / 2) + 3 * health * bout->healing / (health + bout->healing);
    return 0.7 * real_log(pool / (bout->harm + bout->opponents->blow)) -
           0.25 * real_log(bout->pressure / BOUT_TURNS + 2);
}

static double mobility(const Bout *bout) {
    const double stamina = real_max(0, bout->stamina) + stats_full_stamina(bout->seat) / 2.0;
    const double dashes = stamina / max32(UNIT, USUAL_DASH * dash_cell_cost(bout->w, bout->seat));
    const double speed = bout->speed / BOUT_TURNS;
    return (speed < 1 ? 1.5 : 1.0) * real_log(speed) +
           0.2 * real_log(real_min(dashes, BOUT_TURNS / 3.0) + 2);
}

static double income(const Bout *bout, double gold, double xp) {
    const double prices = (double)max32(1, seat_stat(bout->seat, STAT_PRICES)) / UNIT;
    return bout->opponents->future * (0.25 * real_log((real_max(0, gold) + 20) / prices) +
                                      0.5 * real_log(real_max(0, xp) + 20));
}

double sparring_strength(World *copy, Seat *seat, const Opponents *opponents) {
    const WordSet wanted =
        WORD_BIT(EVENT_HIT) | WORD_BIT(EVENT_HEAL) | WORD_BIT(EVENT_HURT) | WORD_BIT(EVENT_PAY);
    const int32_t gold = seat->gold;
    const int32_t xp = seat->xp;
    Bout bout = {
        .sink = {.wanted = wanted, .take = note}, .w = copy, .seat = seat, .opponents = opponents};
    clear_floor(copy, seat);
    copy->sink = &bout.sink;
    for (int32_t i = 0; i < COUNT_OF(rounds); i++) {
        bout.round = &rounds[i];
        play_round(&bout);
    }
    deed_report(copy, seat, DEED_WAVE, 1);
    copy->sink = NULL;
    return offence(&bout) + defence(&bout) + mobility(&bout) +
           income(&bout, (double)seat->gold - gold, (double)seat->xp - xp);
}
