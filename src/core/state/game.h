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
    MAX_HOLDINGS = 128, /* when full, only what is already held can be gained */
    MAX_STACKS = 9999,  /* of a status */

    /* A run's own limits, in its rules, are at most these. */
    MAX_ENEMIES = 1000, /* when full, spawns, splits and summons fail */
    MAX_ARRIVALS = 256, /* when full, spawning waits */
    MAX_WARNINGS = 256, /* when full, enemies hold their attacks */
    MAX_DROPS = 256,    /* when full, see drops_leave() */
    MAX_TRAPS = 128,    /* when full, the weapon holds its fire */
};

/* A place in Game.enemies. */
typedef uint16_t EnemyIndex;
_Static_assert(MAX_ENEMIES <= UINT16_MAX, "an EnemyIndex can name every enemy");

/* What a row's effects remember: a count of their own, and how near each is to its `every`. */
typedef struct {
    int32_t count;
    int32_t progress[MAX_EFFECTS];
} Counters;

/* A boon, training, rank, perk, upgrade, buff, trial or twist that a seat has. A zero limit does
 * not apply. */
typedef struct {
    Item item;
    int32_t level;
    int32_t turns_left, kills_left, hits_left;
    Counters counters;
} Holding;

typedef struct {
    int32_t def, level;
    int32_t wait; /* thousandths of a turn until it can fire */
    Counters counters;
} Weapon;

/* A weapon's figures in one seat's hands. */
typedef struct {
    int32_t damage, reach;
    int32_t period; /* thousandths of a turn from one attack to the next */
    Riders riders;
} WeaponFigures;

/* The sources of effects that every seat has; its weapons and holdings follow. */
enum { SOURCE_MAP, SOURCE_DIFFICULTY, SOURCE_WAVE, SOURCE_CHARACTER, FIXED_SOURCES };
enum { MAX_SOURCES = FIXED_SOURCES + MAX_WEAPONS + MAX_HOLDINGS };
_Static_assert(MAX_SOURCES <= UINT8_MAX, "a seat lists its sources in bytes");

typedef struct {
    int32_t count;
    uint8_t numbers[MAX_SOURCES];
} SourceList;

/* A source that has effects which wait for deeds. */
typedef struct {
    Item item;
    int32_t number;
    WordSet deeds, others_deeds; /* as in its Effects */
} Listener;

/* One tab of offers, which a seat can hold in any phase. Taking an offer empties it. */
typedef struct {
    int32_t count;
    Item offers[MAX_OFFERS];
    int32_t owed; /* more deals that wait for this one to be taken */
} Shelf;

/* What goes with the cards on a seat's market shelf. */
typedef struct {
    int32_t growth; /* the ratio of its prices, set when it is dealt; 0 before the first deal */
    int32_t prices[MAX_OFFERS];
    bool locked[MAX_OFFERS];
    bool noticed; /* the seat has been able to afford some card of this deal */
    int32_t rerolls;
    int32_t waited; /* turns outside boss fights since the seat last had an offer in reach */
    int32_t banished_count;
    int32_t banished[MAX_BANISHED];
} Market;

/* What hurt a seat. It has nothing to do with the `cause` of an event. */
typedef struct {
    Harm harm;
    int32_t enemy, hazard; /* a row for HARM_ENEMY or HARM_HAZARD, and otherwise NONE */
} Cause;

static inline Cause cause_plain(Harm harm) { return (Cause){harm, NONE, NONE}; }
static inline Cause cause_enemy(int32_t def) { return (Cause){HARM_ENEMY, def, NONE}; }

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
    int32_t bounty; /* gold that it will bank, and cannot spend */
    Cause last_harm;

    Intent intent;
    Dir facing;
    Pos came_from;  /* where this turn began */
    int32_t target; /* uid of the enemy last walked into, or 0 */
    bool dashed;
    int32_t stood; /* turns in a row without moving, if any effect asks */

    bool god;
    bool ability_spent;
    int32_t freeze_rest, lives_used;

    bool done; /* has left the shop, or chosen to play on after the victory */
    int32_t rerolls;
    Rng offer_rng;
    Shelf shelves[SHELF_COUNT];
    Market market;
    int32_t vote; /* for the next kind of wave: 1 or 2, or 0 until it has chosen */
    bool asked;   /* that choice has come up, and it has not acted since */
    bool called;  /* offers have come up, and it has not acted since */

    int32_t rolls; /* of chance, so far */
    Counters counters[FIXED_SOURCES];
    int32_t tally[DEED_COUNT];
    int32_t weapon_count, holding_count;
    Weapon weapons[MAX_WEAPONS];

    /* Never saved. stats_rebuild() makes all of it but `number`, `lasting` and `volley_kills`. */
    struct {
        int32_t number; /* its place in the run, which a card's copy of it keeps */
        int32_t stats[STAT_COUNT];
        WeaponFigures weapons[MAX_WEAPONS];
        int32_t noise[2];      /* how far off it is heard, walking and after a dash */
        bool lasting;          /* this copy was made by stats_copy_lasting() */
        uint64_t shifts;       /* a digest of how the shifting modifiers last stood; see stats.c */
        WordSet shifting;      /* the stats that they modify */
        SourceList shifters;   /* the sources that have them */
        SourceList sharers;    /* all the sources that modify those stats */
        uint8_t kin[MAX_TAGS]; /* how many weapons and boons have each tag */
        WordSet triggers;      /* the deeds that some effect waits for, its own or an enemy's */
        int32_t volley_kills;  /* in this step of the turn, for holdings_spend_kills() */
        int32_t listener_count;
        Listener listeners[MAX_SOURCES];
    } derived;

    Holding holdings[MAX_HOLDINGS]; /* last, so that a copy can stop at those in use */
} Seat;

/* What each turn reads and writes comes first, to share a cache line. */
typedef struct {
    Pos pos;  /* the top left cell of a boss */
    Pos goal; /* where it last saw or heard a player */
    int32_t hp, speed;
    int32_t energy, attack_wait, trick_wait;
    int32_t busy;  /* turns spent winding up, or finding its feet */
    int32_t lost;  /* turns since it had a player at its goal */
    int32_t slide; /* the side to which it is following a wall: 1, -1 or 0 */
    int32_t stuck; /* steps in a row that were blocked */

    /* Set by enemy_derive(), never saved. */
    Statuses statuses; /* those with something left */
    uint32_t traits;
    Gait gait;
    bool boss;
    WordSet tricks;

    bool summoned;
    int32_t uid; /* never reused in a run */
    int32_t def, elite;
    int32_t max_hp, damage, next_trick;
    int32_t count; /* what its effects have counted */
    int32_t hoard; /* gold that it has stolen */

    /* For each row of the table of statuses. */
    int32_t status_left[MAX_STATUSES];    /* turns, or hits for one that parries */
    uint16_t status_stacks[MAX_STATUSES]; /* beyond the first */
    uint8_t status_seat[MAX_STATUSES];    /* who is credited with what it does */
} Enemy;
_Static_assert(MAX_STACKS <= UINT16_MAX && MAX_SEATS <= UINT8_MAX, "they fit an enemy's statuses");

/* An attack that has been announced. */
typedef struct {
    Zone zone;
    TrickKind trick;
    Cause cause;
    int32_t owner; /* uid of the enemy whose death calls it off, or 0 */
    int32_t turns, linger, damage;
    int32_t opens; /* turns for which its owner is exposed if it hits nobody */
} Warning;

/* Where an enemy is about to appear. */
typedef struct {
    Pos pos;
    int32_t def, elite, turns;
} Arrival;

typedef struct {
    Pos pos;
    int32_t def;
    int32_t amount; /* of gold; for a lure that must be held, 1 more than the turns so far */
    int32_t owner;  /* the seat that gold is swept up for */
} Drop;

/* A flame, mine, turret or pet that a weapon left on the ground. */
typedef struct {
    Pos pos;
    int32_t weapon, level, owner, turns;
} Trap;

/* The ratios that the wave, the time played and the number of players have come to. */
typedef struct {
    int32_t health, boss_health, damage, speed, spawn_rate, horde;
} Scaling;

typedef struct {
    uint64_t seed;
    Mode mode;
    int32_t map, difficulty;
    int32_t trial; /* how many rows of trials are in force */
    int32_t twist; /* a row, or NONE */
    bool daily, practice;
    bool calm; /* by a cheat, no enemy comes and the clock stands still */
    bool won;

    Phase phase;
    int32_t turn, wave;
    int32_t wave_kind;  /* a row, or NONE */
    int32_t last_kind;  /* the same, for the wave that has just ended where kinds are chosen */
    int32_t turns_left; /* of the wave, break or maze; in a boss fight, until it next enrages */
    int32_t enrage;     /* how many times the boss has enraged */
    int32_t frozen, head_start; /* turns left of each */
    int32_t spawn_credit, horde_credit, last_uid, score;
    int32_t elite_wait; /* turns of waves until the next elite is sure to come */
    Pos exit;
    Pos outset; /* where the first player stood as the wave or fight began, for hazards */
    Rng streams[STREAM_COUNT];

    int32_t seat_count, enemy_count, arrival_count, warning_count, drop_count, trap_count;

    /* Rebuilt by run_restore(), never saved. */
    struct {
        uint64_t schedule_seed; /* the run's own, which even a reseeded copy keeps */
        Scaling scaling;
        int32_t living, bosses; /* enemies alive, not counting walls; and bosses among them */
        int32_t fodder;         /* among them too */
        int32_t summons;        /* summoned enemies, until they are buried */
        int32_t unburied;       /* dead enemies that are still in the list */
        int32_t spilling;   /* items from a full floor that are being used, one inside another */
        bool unsettled;     /* something has died since the turn last settled */
        bool landed;        /* marked attacks have counted down in the turn that is being played */
        bool previewing;    /* a preview's copy; see market_open() and spawns_tick() */
        bool luckless;      /* every effect's roll of chance fails; for previews */
        bool luck_withheld; /* some roll would otherwise have succeeded */
        struct {            /* see chain_allows() in effects/triggers.c */
            int32_t depth;  /* how many triggered effects are running */
            int32_t spent;  /* of this turn's budget */
            bool giving;    /* the innermost of them is not an attack */
        } chain;
    } derived;

    Seat seats[MAX_SEATS];
    Terrain terrain;

    /* Who stands where. It is rebuilt too. */
    struct {
        Cells occupied, wounded;
        EnemyIndex enemy_at[MAX_HEIGHT][MAX_WIDTH]; /* valid only on occupied cells */
    } board;

    Terrain known; /* what has been seen of a maze; empty in the arena */
    Arrival arrivals[MAX_ARRIVALS];
    Warning warnings[MAX_WARNINGS];
    Drop drops[MAX_DROPS];
    Trap traps[MAX_TRAPS];
    Enemy enemies[MAX_ENEMIES];
} Game;

static inline int32_t seat_stat(const Seat *seat, Stat stat) { return seat->derived.stats[stat]; }
static inline bool seat_in_run(const Seat *seat) {
    return seat->presence == SEAT_HERE || seat->presence == SEAT_AWAY;
}

/* Alive and on the field: the seats that act, and that enemies hunt. */
static inline bool seat_active(const Seat *seat) {
    return seat->presence == SEAT_HERE && seat->hp > 0;
}

static inline int32_t seat_shield_hits(const Seat *seat) {
    int32_t hits = 0;
    for (int32_t i = 0; i < seat->holding_count; i++)
        hits = capped_sum(hits, seat->holdings[i].hits_left);
    return hits;
}

static inline bool seat_moved(const Seat *seat) { return !pos_equal(seat->pos, seat->came_from); }

/* How far the run came with this seat in it. A team's run goes on after one has left. */
static inline Milestone seat_reached(const Game *game, const Seat *seat) {
    return seat->left_at.wave ? seat->left_at : (Milestone){game->wave, game->turn, game->won};
}

static inline bool phase_has_turns(Phase phase) {
    return word_in(WORD_BIT(PHASE_WAVE) | WORD_BIT(PHASE_BREAK) | WORD_BIT(PHASE_BOSS) |
                       WORD_BIT(PHASE_MAZE),
                   phase);
}

/* The run has been won or lost, and a bot has no more to do. */
static inline bool phase_is_ending(Phase phase) {
    return phase == PHASE_VICTORY || phase == PHASE_OVER;
}

static inline int32_t game_team_kills(const Game *game) {
    int32_t kills = 0;
    for (int32_t i = 0; i < game->seat_count; i++)
        kills = capped_sum(kills, game->seats[i].kills);
    return kills;
}

#endif
