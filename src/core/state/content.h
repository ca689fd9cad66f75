/* Everything that data/ defines. Rows name each other by index, and their texts and lists through
 * an Apart, so the build can bake them into the binary. Ratios are thousandths and times are turns.
 * What is under `linked` is worked out from the rest when it is loaded. docs/modding.md leads to
 * each key. */
#ifndef WAVEKEEP_CORE_CONTENT_H
#define WAVEKEEP_CORE_CONTENT_H

#include "core/base/terrain.h"
#include "core/state/effect.h"

enum {
    ID_SIZE = 24,
    WIDEST_NAME = 19,
    NAME_SIZE = 40, /* in bytes, of which a letter with an accent takes two */
    WIDEST_BLURB = 159,
    BLURB_SIZE = 240,
    LOOK_SIZE = 6,
    MAX_ROWS = 1000, /* in one table */
    MAX_STATUSES = 24,
    MAX_LEVEL_CHANGES = 7, /* so levels 2 to 8 of a weapon can each have their own */
    UNCHANGED = INT32_MIN, /* a figure that such a level leaves as it was */
    MAX_CHAIN_DEPTH = 16,
    MAX_CHAIN_BUDGET = 10000,
    MAX_TRICKS = 6,
    MAX_TIERS = 5,
    MAX_NATIVES = 8,
    MAX_HIDEOUTS = 8,
    MAX_FIXTURES = 12,
    MAX_BANISHED = 16,
    MAX_REACH = 24,
    MAX_PERK_SLOTS = 8,
    MAX_TRIALS = 24,
    MAX_FEAT_LIMITS = 4,
    BOSS_SIZE = 2,
};

/* One row of one table. */
typedef struct {
    Kind kind;
    int32_t index;
} Item;

#define NO_ITEM ((Item){KIND_CHARACTER, NONE})

static inline bool item_equal(Item a, Item b) { return a.kind == b.kind && a.index == b.index; }

/* How a row's attacks are animated. What is left blank comes from its tags, or from its shape. */
typedef struct {
    Motion motion;
    LightKind light;
    char head[LOOK_SIZE];  /* the glyphs that lead, in turn */
    char trail[LOOK_SIZE]; /* what they leave, from the freshest to the faintest */
} AttackLook;

/* What every row begins with. */
typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    Apart text;
    char glyph[2];
    char article[4]; /* in place of "a" or "an", or empty */
    Hue hue;
    AttackLook look;
    bool in_maze; /* offered in the Labyrinth too */
    int32_t tag_count;
    int32_t tags[MAX_ROW_TAGS];
    struct {
        Tags tags;
    } linked;
    Effects effects;
} Entry;

static inline const char *entry_text(const Entry *entry) { return apart_values(&entry->text); }

typedef struct {
    Entry entry;
    int32_t price, weapon;
    char ability_name[NAME_SIZE];
    Effects ability;
} CharacterDef;

/* What a hit does besides damage. */
typedef struct {
    int32_t push; /* cells; negative pulls */
    int32_t stun, chill, burn;
    int32_t status, stacks; /* any status, or NONE */
} Riders;

/* How a weapon attacks at one level. Every member is 32 bits, so that levels can be merged. */
typedef struct {
    Aim aim;
    Form form;
    Stance stance;
    int32_t damage, cooldown, weight;
    int32_t inner, reach, radius, count, lasts;
    int32_t far_bonus; /* more damage for each cell of distance */
    int32_t drain;     /* health for each kill */
    Riders riders;
} Attack;

typedef struct {
    Entry entry;
    bool ranged;
    bool hidden; /* never offered: only an effect or a character brings it */
    Attack attack;
    int32_t change_count;
    Apart changes; /* an Attack for each level from 2 on */
    int32_t evolves_from, evolves_with;
    struct {
        int32_t evolution;   /* the one that it prefers, or NONE */
        int32_t alternative; /* of an evolution: the next that its weapon can become, or NONE */
        Attack levels[1 + MAX_LEVEL_CHANGES];
    } linked;
} WeaponDef;

static inline const Attack *weapon_at_level(const WeaponDef *def, int32_t level) {
    return &def->linked.levels[min32(level - 1, def->change_count)];
}

typedef struct {
    TrickKind kind;
    Form form;
    int32_t min_range, range, inner, radius;
    int32_t warn, linger, rest;
    int32_t power; /* a ratio: of the enemy's damage, health or pace, as the trick has it */
    int32_t count, lead, spawn;
    int32_t opens; /* turns for which its maker is exposed if it is dodged */
} Trick;

/* What the rules ask of an enemy's kind at every step. */
typedef enum {
    TRAIT_WALL = 1 << 0,   /* a piece of a base: it is in the way, but is not alive */
    TRAIT_FIXED = 1 << 1,  /* it neither walks nor is pushed */
    TRAIT_HUNTER = 1 << 2, /* it finds its way by the map, and kills by a touch */
    TRAIT_IMMORTAL = 1 << 3,
    TRAIT_STRIKES = 1 << 4,  /* it has a plain blow */
    TRAIT_TRICKY = 1 << 5,   /* it has a trick that takes its turn */
    TRAIT_FRENZIED = 1 << 6, /* it has the trick of that name */
    TRAIT_PHASED = 1 << 7,   /* it has a next phase */
    TRAIT_FODDER = 1 << 8,
    TRAIT_STEADFAST = 1 << 9, /* see EnemyDef; every boss has it */
    TRAIT_OPENS = 1 << 10,    /* it has a trick that leaves it exposed */
    TRAIT_TICKS = 1 << 11,    /* it has an effect on each turn */
} Trait;

typedef struct {
    uint32_t traits;
    WordSet tricks;
} EnemyKit;

typedef struct {
    Entry entry;
    bool boss, hunts, immortal;
    bool steadfast; /* like a boss, it is not pushed, and is spared what bosses are */
    bool fodder;    /* its health never grows, it is never an elite, and the horde is made of it */
    char plural[NAME_SIZE + 8]; /* if it is irregular */
    char figure[BOSS_SIZE][2 * BOSS_SIZE + 1];
    Gait gait;
    int32_t hp, damage, attack_every, speed, keeps_away;
    int32_t xp, gold, gold_chance, item_chance;
    int32_t from_wave, weight, pack;
    int32_t slot; /* which boss fight it can be drawn for; 0 for none; NONE for the next free one */
    int32_t trophy; /* the boon that a boss's fight ends in, or NONE */
    struct {
        int32_t below, becomes; /* a share of health, and a row or NONE */
    } next_phase;
    int32_t trick_count;
    Apart tricks;
    struct {
        EnemyKit kit;
        int32_t slot;
    } linked;
} EnemyDef;

static inline const Trick *enemy_def_trick(const EnemyDef *def, int32_t number) {
    return (const Trick *)apart_values(&def->tricks) + number;
}

typedef struct {
    Entry entry;
    Trick trick;
    struct {
        EnemyKit kit;
    } linked;
} EliteDef;

/* The first rows of the table of statuses, which weapons, tricks and tiles have keys for. */
enum { STATUS_BURN, STATUS_STUN, STATUS_HASTE, STATUS_CHILL, STATUS_WARD, STANDARD_STATUSES };

/* A bit for each row of that table. */
typedef uint32_t Statuses;
_Static_assert(MAX_STATUSES < 32, "Statuses has a bit for each");

typedef struct {
    Entry entry;
    char adjective[NAME_SIZE];
    int32_t turns, most_stacks;
    int32_t damage;      /* a turn, for each stack; NONE if it is not that kind */
    int32_t damage_stat; /* that scales it, or NONE */
    int32_t pace, damage_taken;
    bool holds;   /* the enemy does nothing, and its marked attack is broken off */
    bool parries; /* it lasts so many hits, not turns, and stops them */
    bool shields; /* the enemy takes no damage at all */
    bool flees, ailment, spares_bosses;
} StatusDef;

typedef struct {
    Entry entry;
    bool archetype; /* a kind of build: cards with this tag draw one another */
} TagDef;

/* An enemy that a map breeds more of, and sooner. */
typedef struct {
    int32_t enemy, from_wave, weight;
} Native;

static inline bool native_is_due(const Native *native, int32_t wave) {
    return wave >= native->from_wave;
}

/* A drop that a map lays on a cell of its own at the start of each wave. */
typedef struct {
    int32_t drop;
    Pos pos;
} Fixture;

typedef struct {
    Entry entry;
    int32_t spawn_rate;
    int32_t fixture_count;
    Fixture fixtures[MAX_FIXTURES];
    int32_t native_count;
    Native natives[MAX_NATIVES];
    Terrain terrain;
    bool has_vents;
    Pos start;
    int32_t hideout_count;
    Pos hideouts[MAX_HIDEOUTS];
} MapDef;

/* A kind of wave, and where in a run it can come. */
typedef struct {
    Entry entry;
    int32_t from_wave, to_wave, every, weight;
    int32_t spawn_rate, opening, share;
    int32_t horde; /* a ratio for fodder, on top of `spawn_rate` */
    int32_t enemy_count;
    Native enemies[MAX_NATIVES];
    int32_t leader, leaders; /* a kind that comes at its start, or NONE; and how many */
    int32_t elites;          /* that come at its start */
    int32_t lure;            /* that it lays, or NONE for the usual draw */
    Effects reward;          /* for each player, when it ends */
} WaveDef;

/* A marked attack that the arena makes when an effect calls for it. */
typedef struct {
    Entry entry;
    Form form;
    Spot spot;
    int32_t inner, radius, count, spread;
    int32_t step; /* cells added to `inner` and `radius` for each of the effect's amount past 1 */
    bool spins;   /* it points that amount of eighths round from north */
    int32_t warn, linger, damage;
    bool crossfire;
    bool wipes; /* marking it mends the floor that hazards have changed */
    Scar leaves;
    int32_t raises; /* an enemy, on each free cell that it lands on; or NONE */
} HazardDef;

/* A trial or a twist: a rule for a whole run, with ratios of enemies' figures and of the bounty. */
typedef struct {
    Entry entry;
    int32_t health, damage, spawn_rate, bounty;
} OrdealDef;

/* The most that a run's tally of a deed may be. */
typedef struct {
    Deed event;
    int32_t at_most;
} FeatLimit;

/* A goal that a profile counts toward. No rule of a run reads one. */
typedef struct {
    Entry entry;
    Deed event;
    FeatSpan over;
    int32_t threshold, gold;

    /* What a run must be, to count. */
    int32_t character, map;           /* or NONE */
    int32_t difficulty, trial, seats; /* the least; the first may be NONE */
    bool daily;
    int32_t limit_count;
    FeatLimit limits[MAX_FEAT_LIMITS];
} FeatDef;

static inline bool feat_counts_wins(const FeatDef *def) {
    return def->over != SPAN_ALL_RUNS && def->over != SPAN_ONE_RUN;
}

/* Whether it asks something of a run that the grid of wins does not record. */
static inline bool feat_looks_into_run(const FeatDef *def) {
    return def->seats > 1 || def->daily || def->limit_count > 0;
}

typedef struct {
    int32_t price, turns, kills, hits;
    Effects effects;
} Tier;

typedef struct {
    Entry entry;
    char category[NAME_SIZE];
    int32_t tier_count;
    Tier tiers[MAX_TIERS];
} UpgradeDef;

typedef struct {
    Entry entry;
    Rarity rarity;
    bool hidden;    /* never dealt: only a boss or an effect gives it */
    bool face_down; /* takes effect once and is not kept */
    int32_t cap;    /* stacks at which it is no longer offered; 0 for none */
    int32_t needs;  /* other rows with its first tag that a seat must hold to be offered it */
    struct {
        bool buyable; /* `buy` would not take its id for an upgrade's or a training's */
    } linked;
} BoonDef;

/* Training and ranks: levels that each cost more than the last. */
typedef struct {
    Entry entry;
    int32_t price, price_step, cap;
} LadderDef;

typedef struct {
    Entry entry;
    Deed event;
    int32_t threshold;
} PerkDef;

typedef struct {
    Entry entry;
    int32_t weight;
    Deed reports;
    bool money;   /* it is swept up for its owner when the wave ends, and is no special item */
    bool shy;     /* it is seen only from close by, and stays when the wave ends */
    bool stays;   /* when the wave ends */
    bool fixture; /* it goes off only underfoot, stays, and is no item picked up */
    struct {
        int32_t weight, from_wave;
        int32_t hold, radius;  /* turns that a player must spend within that of it; 0 for none */
        int32_t guard, guards; /* the kind that stands round it, or NONE; and how many */
        bool bargain;          /* it has a price, so nobody should take it by accident */
    } lure;
    struct {
        bool money, shy; /* as above, and always so for the rules' gold and tortoise */
        bool lure;
    } linked;
} DropDef;

typedef struct {
    Entry entry;
    int32_t turns;
    int32_t lengthened_by; /* a Stat counted in seconds, or NONE */
    int32_t hits;          /* that it blocks, after which it ends */
} BuffDef;

typedef struct {
    Entry entry;
    int32_t health, damage, gold, bounty, boss_heal;
} DifficultyDef;

typedef struct {
    char name[NAME_SIZE];
    char text[BLURB_SIZE];
    Unit unit;
    int32_t base, min, max;
} StatDef;

/* A ratio that starts at x1 and grows with the wave, time played and the number of players. */
typedef struct {
    int32_t per_wave, per_wave_squared, per_minute, per_ally;
    int32_t compound; /* the share of itself that it also gains with each wave */
    int32_t endless;  /* the same, with each wave after the victory */
} Curve;

typedef struct {
    struct {
        int32_t character, map, difficulty, purse, perk_slots;
        int32_t boons, energy; /* free picks; and steps in hand */
    } start;
    struct {
        int32_t count, turns, break_turns, boss_every;
        bool chosen; /* each kind ends at its break, where the players choose the next from two */
    } waves;
    struct {
        int32_t chance, nearest, farthest;
    } lures;
    struct {
        int32_t wave, wave_step, boss, victory;
    } bounty;
    struct {
        int32_t difficulty; /* that they are played on, or NONE */
    } trials;
    struct {
        Curve health, boss_health, damage, speed, spawn_rate, horde;
        int32_t top_speed, rally_pace;
    } scaling;
    struct {
        int32_t rate, opening, crowd, fastest, slowest, mark_turns, nearest, farthest, native_share;
        int32_t summon_cap;
    } spawns;
    struct {
        int32_t rate, crowd, nearest, farthest;
        int32_t with_boss; /* the ratio of it that goes on coming in a boss fight */
    } horde;
    struct {
        int32_t from_wave, chance, chance_per_wave, top_chance, health, damage, reward;
        int32_t every; /* turns of waves from one that is sure to come to the next; 0 for none */
    } elites;
    struct {
        int32_t enrage_after, enrage_every, enrage_step, stuck_turns;
        int32_t enrage_spawns; /* the ratio of ordinary spawns that each step of rage brings */
        int32_t horde_xp; /* the ratio of their XP that other enemies give while a boss lives */
        Trick stuck_leap;
        int32_t exposed, braced; /* statuses, or NONE; see horde/openings.h */
        bool announced;
    } bosses;
    struct {
        int32_t hearing, dash_noise, trail_turns, tortoise_sight;
    } senses;
    struct {
        int32_t dash_cost, stamina_regen, weight_drag, freeze_rest, wounded_below, revive_health;
    } player;
    struct {
        int32_t slots, level_cap, level_bonus, cap_xp, burn_damage, chill_pace;
        bool turrets_see;    /* they pass over enemies behind walls */
        bool mark_the_slain; /* a killing blow leaves its statuses on the enemy as it dies */
        bool branching;      /* a weapon can have more than one evolution */
    } weapons;
    struct {
        int32_t weapon_seconds, seconds, price_per_wave, reroll, reroll_step;
        int32_t weapon_training, recipe_weight;
        int32_t rarity_odds[RARITY_COUNT];
        bool live_cards; /* none is dealt that would do nothing for the seat */
        int32_t kin_weight;
    } shop;
    struct {
        bool open;
        int32_t prices[RARITY_COUNT];
        int32_t reroll, reroll_step, banishes;
        int32_t patience; /* turns without an offer in reach before a card is marked down; or 0 */
        Curve growth;     /* of all its prices */
    } market;
    struct {
        int32_t crossfire; /* the ratio of a marked attack's damage that enemies under it take */
        int32_t slam;      /* damage for each cell of a push that is stopped short */
    } clashes;
    struct {
        int32_t gold, tortoise, chest;
        bool keep_items; /* when the floor is full */
    } drops;
    struct {
        int32_t ember_damage, vent_damage, vent_every, vent_warn;
    } ground;
    struct {
        int32_t hunter, hunter_gain, hunter_top_speed, hunter_gap, hunter_every, hearing, sight,
            footsteps;
        int32_t ambush_from; /* the first level where a hunter starts on the way out; 0 for none */
        int32_t turns, width, height, most_steps, least_steps, steps_per_level;
        int32_t loops, loops_per_level, fewest_loops, draft_every, tortoise_chance;
        int32_t gold, gold_per_level, top_gold, score, score_per_second;
    } maze;
    struct {
        int32_t deadline_ms, away_seconds, choose_seconds;
    } coop;
    StatDef stats[STAT_COUNT];
    struct {
        int32_t depth, budget;
    } chains;
    struct {
        int32_t enemies, arrivals, warnings, drops, traps;
        int32_t packs; /* in one turn */
    } limits;
    struct {
        Statuses holding, parrying, fleeing, ailments; /* each is those with that flag */
        Statuses shielding, ticking; /* that stop all damage; that have an effect each turn */
        Statuses harming, timed;     /* that run down as they wound; on the enemy's turn */
        Statuses pacing, exposing;   /* that change pace; damage taken */
        WordSet enemy_deeds;         /* that some enemy, elite or status waits for */
        WordSet measures;            /* that some effect reads */
        Tags archetypes;
        int32_t boss_slots;
        bool ground_to_hold; /* some lure is won by staying near it */
    } linked;
} Rules;

// clang-format off
#define CONTENT_TABLES(X) \
    X(KIND_CHARACTER, CharacterDef, character) X(KIND_WEAPON, WeaponDef, weapon) \
    X(KIND_ENEMY, EnemyDef, enemy) X(KIND_ELITE, EliteDef, elite) X(KIND_MAP, MapDef, map) \
    X(KIND_UPGRADE, UpgradeDef, upgrade) X(KIND_BOON, BoonDef, boon) \
    X(KIND_TRAINING, LadderDef, training) X(KIND_PERK, PerkDef, perk) X(KIND_DROP, DropDef, drop) \
    X(KIND_BUFF, BuffDef, buff) X(KIND_RANK, LadderDef, rank) \
    X(KIND_DIFFICULTY, DifficultyDef, difficulty) X(KIND_STATUS, StatusDef, status) \
    X(KIND_TAG, TagDef, tag) X(KIND_WAVE, WaveDef, wave) X(KIND_HAZARD, HazardDef, hazard) \
    X(KIND_TRIAL, OrdealDef, trial) X(KIND_TWIST, OrdealDef, twist) X(KIND_FEAT, FeatDef, feat)
// clang-format on

typedef struct {
    const Rules *rules;
    const void *rows[KIND_COUNT];
    int32_t counts[KIND_COUNT];
    uint64_t fingerprint;         /* of all the above that affects play; saves name it by this */
    uint64_t format1_fingerprint; /* how files of format 1 name it: its wording counts too */
    const char *stored_text;      /* of a baked set, the file that a profile keeps; else NULL */
} Content;

/* content_weapon(content, index), content_enemy(content, index) and so on. */
#define DEFINE_ROW_GETTER(KIND, Type, name)                                                        \
    static inline const Type *content_##name(const Content *content, int32_t index) {              \
        return (const Type *)content->rows[KIND] + index;                                          \
    }
CONTENT_TABLES(DEFINE_ROW_GETTER)

#define AS_ROW_SIZE(KIND, Type, name) [KIND] = sizeof(Type),

static inline size_t content_row_size(Kind kind) {
    static const size_t sizes[KIND_COUNT] = {CONTENT_TABLES(AS_ROW_SIZE)};
    return sizes[kind];
}

static inline const Entry *content_entry(const Content *content, Item item) {
    const char *rows = content->rows[item.kind];
    return (const void *)(rows + content_row_size(item.kind) * (size_t)item.index);
}

/* The row whose id `typed` matches, or NONE. */
int32_t content_find(const Content *content, Kind kind, const char *typed);

/* The row of `content` with the id that `item` has in `other`, or NONE. */
int32_t content_find_same(const Content *content, const Content *other, Item item);

static inline const char *content_id(const Content *content, Kind kind, int32_t index) {
    return content_entry(content, (Item){kind, index})->id;
}

static inline const char *content_name(const Content *content, Kind kind, int32_t index) {
    return content_entry(content, (Item){kind, index})->name;
}

/* What the next level costs someone who has `level`. */
static inline int32_t ladder_price(const LadderDef *ladder, int32_t level) {
    return capped(ladder->price + (int64_t)ladder->price_step * level);
}

#endif
