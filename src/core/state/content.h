/* Everything that data/ defines. Rows hold no pointers and name each other by index, so the build
 * can copy them into the binary as they are. Ratios are thousandths and times are turns.
 * docs/modding.md explains each field. */
#ifndef WAVEKEEP_CORE_CONTENT_H
#define WAVEKEEP_CORE_CONTENT_H

#include "core/base/terrain.h"

enum {
    ID_SIZE = 24,
    NAME_SIZE = 20,
    BLURB_SIZE = 160,
    MAX_ROWS = 1000, /* in one table */
    MAX_EFFECTS = 6,
    MAX_TRICKS = 6,
    MAX_TIERS = 5,
    MAX_NATIVES = 8,
    MAX_HIDEOUTS = 8,
    MAX_REACH = 24,
    MAX_PERK_SLOTS = 8,
    BOSS_SIZE = 2,
};

/* One row of one table. */
typedef struct {
    Kind kind;
    int32_t index;
} Item;

#define NO_ITEM ((Item){KIND_CHARACTER, NONE})

static inline bool item_equal(Item a, Item b) { return a.kind == b.kind && a.index == b.index; }

/* A stat modifier, or "on this deed, do that". Both count once for each stack held. */
typedef struct {
    Action action;
    Stat stat;
    int32_t add, mul;
    Deed on;
    int32_t every; /* only each time the deed's tally passes a multiple of this */
    int32_t amount, radius, buff;
} Effect;

typedef struct {
    int32_t count;
    Effect items[MAX_EFFECTS];
} Effects;

/* What every row begins with. */
typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char text[BLURB_SIZE];
    char glyph[2];
    Hue hue;
    bool in_maze; /* offered in the Labyrinth too */
    Effects effects;
} Entry;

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
} Riders;

typedef struct {
    Entry entry;
    bool ranged;
    Aim aim;
    Form form;
    Stance stance;
    int32_t damage, cooldown, weight;
    int32_t inner, reach, radius, count, lasts;
    int32_t far_bonus; /* more damage for each cell of distance */
    int32_t drain;     /* health for each kill */
    Riders riders;
    int32_t evolves_from, evolves_with;
} WeaponDef;

typedef struct {
    TrickKind kind;
    Form form;
    int32_t min_range, range, inner, radius;
    int32_t warn, linger, rest;
    int32_t power; /* a ratio: of the enemy's damage, health or pace, as the trick has it */
    int32_t count, lead, spawn;
} Trick;

typedef struct {
    Entry entry;
    bool boss;
    char figure[BOSS_SIZE][2 * BOSS_SIZE + 1];
    Gait gait;
    int32_t hp, damage, attack_every, speed, keeps_away;
    int32_t xp, gold, gold_chance, item_chance;
    int32_t from_wave, weight, pack;
    int32_t trick_count;
    Trick tricks[MAX_TRICKS];
} EnemyDef;

typedef struct {
    Entry entry;
    Trick trick;
} EliteDef;

/* An enemy that a map breeds more of, and sooner. */
typedef struct {
    int32_t enemy, from_wave, weight;
} Native;

typedef struct {
    Entry entry;
    int32_t spawn_rate;
    int32_t native_count;
    Native natives[MAX_NATIVES];
    Terrain terrain;
    bool has_vents;
    Pos start;
    int32_t hideout_count;
    Pos hideouts[MAX_HIDEOUTS];
} MapDef;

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
    bool face_down; /* takes effect once and is not kept */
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
} DropDef;

typedef struct {
    Entry entry;
    int32_t turns;
    int32_t lengthened_by; /* a Stat counted in seconds, or NONE */
} BuffDef;

typedef struct {
    Entry entry;
    int32_t health, damage, gold, boss_heal;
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
} Curve;

typedef struct {
    struct {
        int32_t character, map, difficulty, purse, perk_slots;
    } start;
    struct {
        int32_t count, turns, break_turns, boss_every;
    } waves;
    struct {
        Curve health, boss_health, damage, speed, spawn_rate;
        int32_t top_speed, rally_pace;
    } scaling;
    struct {
        int32_t rate, opening, crowd, fastest, slowest, mark_turns, nearest, farthest, native_share;
        int32_t summon_cap;
    } spawns;
    struct {
        int32_t from_wave, chance, chance_per_wave, top_chance, health, damage, reward;
    } elites;
    struct {
        int32_t enrage_after, enrage_every, enrage_step, stuck_turns;
        Trick stuck_leap;
    } bosses;
    struct {
        int32_t hearing, dash_noise, trail_turns, tortoise_sight;
    } senses;
    struct {
        int32_t dash_cost, stamina_regen, weight_drag, freeze_rest, wounded_below, revive_health;
    } player;
    struct {
        int32_t slots, level_cap, level_bonus, cap_xp, burn_damage, chill_pace;
    } weapons;
    struct {
        int32_t weapon_seconds, seconds, price_per_wave, reroll, reroll_step;
        int32_t weapon_training, recipe_weight;
        int32_t rarity_odds[RARITY_COUNT];
    } shop;
    struct {
        int32_t gold, tortoise;
    } drops;
    struct {
        int32_t ember_damage, vent_damage, vent_every, vent_warn;
    } ground;
    struct {
        int32_t hunter, hunter_gain, hunter_top_speed, hunter_gap, hunter_every, hearing, sight,
            footsteps;
        int32_t turns, width, height, most_steps, least_steps, steps_per_level;
        int32_t loops, loops_per_level, fewest_loops, draft_every, tortoise_chance;
        int32_t gold, gold_per_level, top_gold, score, score_per_second;
    } maze;
    struct {
        int32_t deadline_ms, away_seconds;
    } coop;
    StatDef stats[STAT_COUNT];
} Rules;

// clang-format off
#define CONTENT_TABLES(X) \
    X(KIND_CHARACTER, CharacterDef, character) X(KIND_WEAPON, WeaponDef, weapon) \
    X(KIND_ENEMY, EnemyDef, enemy) X(KIND_ELITE, EliteDef, elite) X(KIND_MAP, MapDef, map) \
    X(KIND_UPGRADE, UpgradeDef, upgrade) X(KIND_BOON, BoonDef, boon) \
    X(KIND_TRAINING, LadderDef, training) X(KIND_PERK, PerkDef, perk) X(KIND_DROP, DropDef, drop) \
    X(KIND_BUFF, BuffDef, buff) X(KIND_RANK, LadderDef, rank) \
    X(KIND_DIFFICULTY, DifficultyDef, difficulty)
// clang-format on

typedef struct {
    const Rules *rules;
    const void *rows[KIND_COUNT];
    int32_t counts[KIND_COUNT];
    uint64_t fingerprint;         /* of all the above that affects play; saves name it by this */
    uint64_t format1_fingerprint; /* how files of format 1 name it: its wording counts too */
} Content;

/* content_weapon(content, index), content_enemy(content, index) and so on. */
#define DEFINE_ROW_GETTER(KIND, Type, name)                                                        \
    static inline const Type *content_##name(const Content *content, int32_t index) {              \
        return (const Type *)content->rows[KIND] + index;                                          \
    }
CONTENT_TABLES(DEFINE_ROW_GETTER)

size_t content_row_size(Kind kind);
const Entry *content_entry(const Content *content, Item item);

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
