/* The whole state of a run, in one struct without pointers: a copy is a look-ahead.
 * state/game_schema.c lists every field for saving and hashing. */
#ifndef WAVEKEEP_CORE_GAME_H
#define WAVEKEEP_CORE_GAME_H

#include "core/base/rng.h"
#include "core/base/zone.h"
#include "core/state/content.h"

enum {
    MAX_SEATS = 4,
    MAX_WEAPONS = 6,
    MAX_OFFERS = 3,
    MAX_LEVEL = 9999,   /* stacks of one thing; more are lost */
    MAX_WAVE = 1000000, /* the last wave repeats */
    MAX_HOLDINGS = 96,  /* when full, only what is already held can be gained */
    MAX_ENEMIES = 250,  /* when full, spawns, splits and summons fail */
    MAX_MARKS = 48,     /* when full, spawning waits */
    MAX_WARNINGS = 96,  /* when full, enemies hold their attacks */
    MAX_DROPS = 96,     /* when full, gold goes straight to the killer and items are lost */
    MAX_TRAPS = 64,     /* when full, the weapon holds its fire */
};

/* A boon, training, rank, perk, upgrade or buff that a seat has. A zero limit does not apply. */
typedef struct {
    Item item;
    int32_t level;
    int32_t turns_left, kills_left, hits_left;
} Holding;

typedef struct {
    int32_t def, level;
    int32_t wait; /* thousandths of a turn until it can fire */
} Weapon;

typedef enum { SHELF_WEAPON, SHELF_BOON, SHELF_TRAINING, SHELF_COUNT } ShelfKind;

/* One tab of the shop. Taking an offer empties it. */
typedef struct {
    int32_t count;
    Item offers[MAX_OFFERS];
} Shelf;

typedef struct {
    Harm harm;
    int32_t enemy; /* for HARM_ENEMY, else NONE */
} Cause;

/* How far a run has come. */
typedef struct {
    int32_t wave, turn;
    bool won;
} Milestone;

typedef struct {
    int32_t character;
    Presence presence;
    bool cut_off;      /* it has left because its link was lost, and not by choice */
    Milestone left_at; /* all zero until it has left or retired */
    Pos pos;
    int32_t hp;
    int32_t stamina; /* thousandths */
    int32_t energy;
    int32_t gold, xp, kills;
    Cause last_harm;

    Intent intent;
    Dir facing;
    Pos came_from;  /* where this turn began */
    int32_t target; /* uid of the enemy last walked into, or 0 */
    bool dashed;

    bool god;
    bool ability_spent;
    int32_t freeze_rest, lives_used;

    bool done; /* has left the shop, or chosen to play on after the victory */
    int32_t rerolls;
    Rng offer_rng;
    Shelf shelves[SHELF_COUNT];

    int32_t weapon_count;
    Weapon weapons[MAX_WEAPONS];
    int32_t holding_count;
    Holding holdings[MAX_HOLDINGS];
    int32_t tally[DEED_COUNT];

    /* Rebuilt whole by stats_rebuild(), never saved. */
    struct {
        int32_t stats[STAT_COUNT];
        uint32_t triggers; /* a bit for each Deed that some effect waits for */
        int32_t trigger_count;
        uint8_t triggering[1 + MAX_WEAPONS + MAX_HOLDINGS]; /* the sources that have triggers */
        int32_t volley_kills;
    } derived;
} Seat;

typedef struct {
    int32_t uid; /* never reused in a run */
    int32_t def, elite;
    Pos pos; /* the top left cell of a boss */
    int32_t hp, max_hp, damage, speed;
    int32_t energy, attack_wait, trick_wait, next_trick;
    int32_t busy; /* turns spent winding up, or finding its feet */
    int32_t stun, chill, haste, ward;
    int32_t burn, burned_by;
    Pos goal;     /* where it last saw or heard a player */
    int32_t lost; /* turns since then */
    int32_t slide, stuck;
    bool summoned;

    /* What is asked of its kind at every step. Set by enemy_derive(), never saved. */
    bool boss;
    Gait gait;
    uint32_t tricks; /* a bit for each TrickKind that it has */
} Enemy;

/* An attack that has been announced. */
typedef struct {
    Zone zone;
    TrickKind trick;
    Cause cause;
    int32_t owner; /* uid of the enemy whose death calls it off, or 0 */
    int32_t turns, linger, damage;
} Warning;

/* Where an enemy is about to appear. */
typedef struct {
    Pos pos;
    int32_t def, elite, turns;
} Mark;

typedef struct {
    Pos pos;
    int32_t def, amount;
    int32_t owner; /* the seat that gold is swept up for */
} Drop;

/* A flame, mine or turret that a weapon left on the ground. */
typedef struct {
    Pos pos;
    int32_t weapon, level, owner, turns;
} Trap;

typedef struct {
    uint64_t seed;
    Mode mode;
    int32_t map, difficulty;
    bool daily, practice, calm, won;

    Phase phase;
    int32_t turn, wave;
    int32_t turns_left; /* of the wave, break or maze; in a boss fight, until it next enrages */
    int32_t enrage;
    int32_t frozen, head_start;
    int32_t spawn_credit, last_uid, score;
    Pos exit;
    Rng streams[STREAM_COUNT];

    int32_t seat_count, enemy_count, mark_count, warning_count, drop_count, trap_count;
    Seat seats[MAX_SEATS];
    Enemy enemies[MAX_ENEMIES];
    Mark marks[MAX_MARKS];
    Warning warnings[MAX_WARNINGS];
    Drop drops[MAX_DROPS];
    Trap traps[MAX_TRAPS];

    Terrain terrain;
    Terrain known; /* what has been seen of a maze; empty in the arena */

    /* Rebuilt by run_restore(), never saved. */
    struct {
        uint8_t enemy_at[MAX_HEIGHT][MAX_WIDTH]; /* index in `enemies` plus one, or 0 */
        bool unsettled;  /* something has died since the turn last settled */
        bool triggering; /* a triggered effect is running */
    } derived;
} Game;

static inline int32_t seat_stat(const Seat *seat, Stat stat) { return seat->derived.stats[stat]; }
static inline bool seat_in_run(const Seat *seat) { return seat->presence <= SEAT_AWAY; }

/* Alive and on the field: the seats that act, and that enemies hunt. */
static inline bool seat_active(const Seat *seat) {
    return seat->presence == SEAT_HERE && seat->hp > 0;
}

static inline bool seat_moved(const Seat *seat) { return !pos_equal(seat->pos, seat->came_from); }

/* How far the run came with this seat in it. A team's run goes on after one has left. */
static inline Milestone seat_reached(const Game *game, const Seat *seat) {
    return seat->left_at.wave ? seat->left_at : (Milestone){game->wave, game->turn, game->won};
}

static inline bool phase_has_turns(Phase phase) {
    return phase <= PHASE_BOSS || phase == PHASE_MAZE;
}

#endif
