#include "core/combat/aims.h"

#include "core/combat/aim_parts.h"
#include "core/seat/stats.h"

/* For aims_example(), which cards draw: each aim has a function for one typical attack. */
enum { EXAMPLE_BEHIND = 3 }; /* how far behind the player a trap is shown */

typedef struct {
    const Attack *attack;
    int32_t reach;
    Pos target;
} Example;

static const Pos origin = {0, 0};

static Zone example_swing(const Example *e) {
    return swing_zone(e->attack, e->reach, origin, DIR_E);
}
static Zone example_back_swing(const Example *e) {
    return swing_zone(e->attack, e->reach, origin, DIR_W);
}
static Zone example_shot(const Example *e) { return zone_cell(e->target); }
static Zone example_chain(const Example *e) {
    return (Zone){FORM_SALTIRE, e->target, e->target, 0, 1};
}
static Zone example_line(const Example *e) {
    return (Zone){FORM_LINE, origin, e->target, e->attack->inner, e->target.x};
}
static Zone example_lob(const Example *e) {
    return (Zone){e->attack->form, e->target, pos_step(e->target, DIR_E), 0, e->attack->radius};
}
static Zone example_trail(const Example *e) { return zone_line(origin, (Pos){-MAX_REACH, 0}); }
static Zone example_post(const Example *e) { return zone_cell((Pos){-EXAMPLE_BEHIND, 0}); }
static Zone example_mine(const Example *e) {
    return (Zone){e->attack->form, {-EXAMPLE_BEHIND, 0}, origin, 0, e->attack->radius};
}

typedef struct {
    uint32_t flags;
    bool (*fire)(const Wielded *held);
    bool (*spring)(const Wielded *held, Trap *trap);
    Zone (*example)(const Example *e);
} AimRule;

static const AimRule aim_rules[AIM_COUNT] = {
    [AIM_BEST] = {AIM_SWINGS | AIM_SEEKS, swing_best, NULL, example_swing},
    [AIM_AHEAD] = {AIM_SWINGS, swing_ahead, NULL, example_swing},
    [AIM_BEHIND] = {AIM_SWINGS, swing_behind, NULL, example_back_swing},
    [AIM_ORBIT] = {AIM_SWINGS, swing_in_orbit, NULL, example_swing},
    [AIM_NEAREST] = {AIM_COUNTS | AIM_SEEKS, shoot_nearest, NULL, example_shot},
    [AIM_TOUGHEST] = {AIM_COUNTS | AIM_SEEKS, shoot_toughest, NULL, example_shot},
    [AIM_PIERCE] = {AIM_SEEKS, shoot_through, NULL, example_line},
    [AIM_CHAIN] = {AIM_COUNTS | AIM_SEEKS, shoot_chain, NULL, example_chain},
    [AIM_LOB] = {AIM_SEEKS, shoot_lob, NULL, example_lob},
    [AIM_TRAIL] = {AIM_LAYS | AIM_WAITS | AIM_NEEDS_MOVE, lay_trail, spring_flame, example_trail},
    [AIM_MINE] = {AIM_LAYS | AIM_WAITS, lay_behind, spring_mine, example_mine},
    [AIM_TURRET] = {AIM_LAYS, lay_behind, spring_turret, example_post},
    [AIM_PET] = {AIM_LAYS, call_pet, spring_pet, example_post},
};

bool aim_has(Aim aim, AimFlag flag) { return aim_rules[aim].flags & flag; }

static Wielded wield_as(World *w, Seat *seat, int32_t weapon, int32_t level,
                        WeaponFigures figures) {
    const Attack *attack = weapon_at_level(content_weapon(w->content, weapon), level);
    return (Wielded){w, seat, weapon, level, attack, figures, seat->pos, seat->came_from, false};
}

static Wielded wield(World *w, Seat *seat, int32_t weapon, int32_t level) {
    for (int32_t slot = 0; slot < seat->weapon_count; slot++)
        if (seat->weapons[slot].def == weapon && seat->weapons[slot].level == level)
            return wield_as(w, seat, weapon, level, seat->derived.weapons[slot]);
    return wield_as(w, seat, weapon, level, stats_of_weapon(w, seat, weapon, level));
}

static bool stance_allows(Stance stance, bool moving) {
    return stance == STANCE_ANY || (stance == STANCE_MOVING) == moving;
}

/* The wait carries its fraction from turn to turn, so x0.8 is five attacks in the time of four.
 * Kills can reload a weapon in mid-volley; the count keeps that from going on for ever. */
static void fire_while_ready(World *w, Seat *seat, int32_t slot) {
    Weapon *weapon = &seat->weapons[slot];
    for (int32_t fired = 0; weapon->wait < UNIT && fired < MOST_ATTACKS; fired++) {
        const Wielded held =
            wield_as(w, seat, weapon->def, weapon->level, seat->derived.weapons[slot]);
        const int32_t wait = weapon->wait;
        weapon->wait += held.figures.period;
        if (!stance_allows(held.attack->stance, seat_moved(seat)) ||
            !aim_rules[held.attack->aim].fire(&held)) {
            weapon->wait = wait;
            return;
        }
    }
}

void aims_fire_weapons(World *w, Seat *seat) {
    for (int32_t slot = 0; slot < seat->weapon_count; slot++) {
        fire_while_ready(w, seat, slot);
        seat->weapons[slot].wait = max32(0, seat->weapons[slot].wait - UNIT);
    }
}

void aims_fire_once(World *w, Seat *seat, int32_t weapon, int32_t level, const Pos *from) {
    Wielded held = wield(w, seat, weapon, level);
    if (from) {
        held.from = held.behind = *from;
        held.thrown = true;
    }
    aim_rules[held.attack->aim].fire(&held);
}

/* Gives a trap its turn. True if that has used it up. */
static bool spring(World *w, Trap *trap) {
    const Attack *attack = weapon_at_level(content_weapon(w->content, trap->weapon), trap->level);
    const AimRule *rule = &aim_rules[attack->aim];
    if ((rule->flags & AIM_WAITS) && world_enemy_at(w, trap->pos) == NONE)
        return false;
    const Wielded held = wield(w, &w->game.seats[trap->owner], trap->weapon, trap->level);
    return !rule->spring || rule->spring(&held, trap);
}

/* The spent are cleared away last, since springing one trap can lay another. */
void aims_spring_traps(World *w) {
    Game *game = &w->game;
    const int32_t count = game->trap_count;
    for (Trap *trap = game->traps; trap < game->traps + count; trap++)
        trap->turns = spring(w, trap) ? 0 : trap->turns - 1;
    int32_t kept = 0;
    for (int32_t i = 0; i < game->trap_count; i++)
        if (game->traps[i].turns > 0)
            game->traps[kept++] = game->traps[i];
    game->trap_count = kept;
}

int32_t aims_shots(const Seat *seat, const Attack *attack) {
    return aim_has(attack->aim, AIM_COUNTS) ? shot_count(seat, attack) : attack->count;
}

Cover aims_cover(const World *w, const Seat *seat, int32_t slot) {
    const Attack *attack = weapon_attack(w, &seat->weapons[slot]);
    const bool lays = aim_has(attack->aim, AIM_LAYS);
    return (Cover){.nearest = lays ? 0 : max32(1, attack->inner),
                   .farthest = lays ? 0 : seat->derived.weapons[slot].reach,
                   .standing = stance_allows(attack->stance, false) &&
                               !aim_has(attack->aim, AIM_NEEDS_MOVE),
                   .moving = stance_allows(attack->stance, true),
                   .sure = seat->weapons[slot].wait < UNIT && attack->inner <= 1 &&
                           attack->stance == STANCE_ANY && aim_has(attack->aim, AIM_SEEKS)};
}

bool aims_could_cover(const World *w, const Seat *seat, int32_t slot, Pos cell) {
    const Attack *attack = weapon_attack(w, &seat->weapons[slot]);
    const Cover cover = aims_cover(w, seat, slot);
    const int32_t distance = pos_distance(seat->pos, cell);
    if (distance == 0 || distance < cover.nearest || distance > cover.farthest)
        return false;
    bool covered = !aim_has(attack->aim, AIM_SWINGS);
    for (Dir dir = DIR_N; !covered && dir < DIR_COUNT; dir++) {
        const Zone zone = swing_zone(attack, cover.farthest, seat->pos, dir);
        covered = zone_covers(&zone, cell);
    }
    return covered;
}

Zone aims_example(const Attack *attack, int32_t reach, int32_t room) {
    const Pos target = {max32(1, min32(reach, room - attack->radius)), 0};
    return aim_rules[attack->aim].example(&(Example){attack, reach, target});
}
