/* Every word that data files, saves and scripts share with the code. Each list makes an enum and
 * a NULL-ended array of its names, so the two cannot drift apart. Hashes hold a word's number, so
 * new words go at the end of their list. The rules rely on two orders: the directions go
 * clockwise, and the rarities rise. */
#ifndef WAVEKEEP_CORE_VOCABULARY_H
#define WAVEKEEP_CORE_VOCABULARY_H

// clang-format off
#define DIRS(X) \
    X(DIR_N, "n") X(DIR_NE, "ne") X(DIR_E, "e") X(DIR_SE, "se") \
    X(DIR_S, "s") X(DIR_SW, "sw") X(DIR_W, "w") X(DIR_NW, "nw")

/* The tables of content. */
#define KINDS(X) \
    X(KIND_CHARACTER, "character") X(KIND_WEAPON, "weapon") X(KIND_ENEMY, "enemy") \
    X(KIND_ELITE, "elite") X(KIND_MAP, "map") X(KIND_UPGRADE, "upgrade") X(KIND_BOON, "boon") \
    X(KIND_TRAINING, "training") X(KIND_PERK, "perk") X(KIND_DROP, "drop") X(KIND_BUFF, "buff") \
    X(KIND_RANK, "rank") X(KIND_DIFFICULTY, "difficulty") X(KIND_STATUS, "status") \
    X(KIND_TAG, "tag") X(KIND_WAVE, "wave") X(KIND_HAZARD, "hazard") X(KIND_TRIAL, "trial") \
    X(KIND_TWIST, "twist") X(KIND_FEAT, "feat")

/* What a feat counts over. The last three count the rows, columns or cells of the grid of wins. */
#define SPANS(X) \
    X(SPAN_ALL_RUNS, "all_runs") X(SPAN_ONE_RUN, "one_run") X(SPAN_CHARACTERS, "characters") \
    X(SPAN_MAPS, "maps") X(SPAN_CELLS, "cells")

#define MODES(X) X(MODE_ARENA, "arena") X(MODE_LABYRINTH, "labyrinth")

#define PHASES(X) \
    X(PHASE_WAVE, "wave") X(PHASE_BREAK, "break") X(PHASE_BOSS, "boss") X(PHASE_SHOP, "shop") \
    X(PHASE_MAZE, "maze") X(PHASE_VICTORY, "victory") X(PHASE_OVER, "over")

#define PRESENCES(X) \
    X(SEAT_HERE, "here") X(SEAT_AWAY, "away") X(SEAT_LEFT, "left") X(SEAT_RETIRED, "retired")

/* What a seat has chosen to do with the coming turn. */
#define INTENTS(X) \
    X(INTENT_NONE, "none") X(INTENT_WAIT, "wait") X(INTENT_MOVE, "move") X(INTENT_DASH, "dash") \
    X(INTENT_ABILITY, "ability") X(INTENT_FREEZE, "freeze")

/* Why a seat lost health. */
#define HARMS(X) \
    X(HARM_NONE, "none") X(HARM_ENEMY, "enemy") X(HARM_GROUND, "ground") X(HARM_CLOCK, "clock") \
    X(HARM_CHEAT, "cheat") X(HARM_HAZARD, "hazard")

#define STREAMS(X) X(STREAM_SPAWNS, "spawns") X(STREAM_LOOT, "loot") X(STREAM_HORDE, "horde")

#define RARITIES(X) \
    X(RARITY_COMMON, "common") X(RARITY_UNCOMMON, "uncommon") X(RARITY_RARE, "rare") \
    X(RARITY_EPIC, "epic") X(RARITY_LEGENDARY, "legendary")

#define HUES(X) \
    X(HUE_PLAIN, "plain") X(HUE_GREY, "grey") X(HUE_WHITE, "white") X(HUE_RED, "red") \
    X(HUE_ORANGE, "orange") X(HUE_YELLOW, "yellow") X(HUE_GREEN, "green") X(HUE_CYAN, "cyan") \
    X(HUE_BLUE, "blue") X(HUE_PURPLE, "purple") X(HUE_BROWN, "brown")

/* How an attack is drawn as it goes off, and what it lights the floor with. No rule reads them. */
#define MOTIONS(X) \
    X(MOTION_USUAL, "usual") X(MOTION_SHOT, "shot") X(MOTION_BEAM, "beam") X(MOTION_SWEEP, "sweep") \
    X(MOTION_BOLT, "bolt") X(MOTION_BLAST, "blast") X(MOTION_SPRAY, "spray")

#define LIGHTS(X) \
    X(LIGHT_USUAL, "usual") X(LIGHT_NONE, "none") X(LIGHT_FIRE, "fire") \
    X(LIGHT_LIGHTNING, "lightning")

#define UNITS(X) \
    X(UNIT_NUMBER, "number") X(UNIT_RATIO, "ratio") X(UNIT_PERCENT, "percent") \
    X(UNIT_SECONDS, "seconds") X(UNIT_CELLS, "cells") X(UNIT_SWITCH, "switch")

/* Their names, meanings, bases and limits are in data/rules.json. */
#define STATS(X) \
    X(STAT_MAX_HP, "max_hp") X(STAT_ATTACK, "attack") X(STAT_COOLDOWN, "cooldown") \
    X(STAT_SPEED, "speed") X(STAT_MAX_STAMINA, "max_stamina") \
    X(STAT_STAMINA_REGEN, "stamina_regen") X(STAT_ARMOUR, "armour") \
    X(STAT_DAMAGE_TAKEN, "damage_taken") X(STAT_HEALING, "healing") \
    X(STAT_DASH_COST, "dash_cost") X(STAT_DASH_RANGE, "dash_range") \
    X(STAT_DASH_DAMAGE, "dash_damage") X(STAT_MELEE_DAMAGE, "melee_damage") \
    X(STAT_MELEE_REACH, "melee_reach") X(STAT_RANGED_DAMAGE, "ranged_damage") \
    X(STAT_RANGED_REACH, "ranged_reach") X(STAT_RANGED_RATE, "ranged_rate") \
    X(STAT_EXTRA_SHOTS, "extra_shots") X(STAT_STILL_DAMAGE, "still_damage") \
    X(STAT_MOVING_DAMAGE, "moving_damage") X(STAT_WOUNDED_DAMAGE, "wounded_damage") \
    X(STAT_OPENING_DAMAGE, "opening_damage") X(STAT_GIANT_DAMAGE, "giant_damage") \
    X(STAT_AILING_DAMAGE, "ailing_damage") X(STAT_BURN_DAMAGE, "burn_damage") \
    X(STAT_EXECUTE, "execute") X(STAT_PUSH, "push") X(STAT_BURN, "burn") X(STAT_CHILL, "chill") \
    X(STAT_BURDEN, "burden") X(STAT_XP_GAIN, "xp_gain") X(STAT_LOOT, "loot") \
    X(STAT_PRICES, "prices") X(STAT_MAGNET, "magnet") X(STAT_NOISE, "noise") \
    X(STAT_OVERLOOK, "overlook") X(STAT_EXTRA_TIME, "extra_time") \
    X(STAT_HEAD_START, "head_start") X(STAT_SHIELD_TIME, "shield_time") \
    X(STAT_FREEZE_TIME, "freeze_time") X(STAT_LIVES, "lives") X(STAT_SURE_FOOTED, "sure_footed") \
    X(STAT_INVULNERABLE, "invulnerable")

/* What effects trigger on; "gain" means at once. Perks count those that deed_is_tallied(). */
#define DEEDS(X) \
    X(DEED_GAIN, "gain") X(DEED_KILL, "kill") X(DEED_ELITE_KILL, "elite_kill") \
    X(DEED_BOSS_KILL, "boss_kill") X(DEED_DAMAGE, "damage") X(DEED_HURT, "hurt") \
    X(DEED_BLOCK, "block") X(DEED_HEAL, "heal") X(DEED_STEP, "step") X(DEED_WAIT, "wait") \
    X(DEED_DASH, "dash") X(DEED_ABILITY, "ability") X(DEED_PICKUP, "pickup") \
    X(DEED_SHIELD, "shield") X(DEED_TORTOISE, "tortoise") X(DEED_GOLD_EARNED, "gold_earned") \
    X(DEED_GOLD_SPENT, "gold_spent") X(DEED_UPGRADE, "upgrade") X(DEED_BOON, "boon") \
    X(DEED_TRAINING, "training") X(DEED_EVOLUTION, "evolution") X(DEED_WAVE, "wave") \
    X(DEED_MAZE, "maze") X(DEED_VICTORY, "victory") X(DEED_ENDLESS, "endless") \
    X(DEED_DEATH, "death") X(DEED_TURN, "turn") X(DEED_ATTACK, "attack") X(DEED_BLOW, "blow") \
    X(DEED_ARRIVE, "arrive") X(DEED_PHASE, "phase") X(DEED_AFFLICT, "afflict") \
    X(DEED_SLAM, "slam") X(DEED_FIXTURE, "fixture")

/* What an effect does. */
#define ACTIONS(X) \
    X(ACTION_MODIFY, "modify") X(ACTION_HEAL, "heal") X(ACTION_STAMINA, "stamina") \
    X(ACTION_GOLD, "gold") X(ACTION_XP, "xp") X(ACTION_BUFF, "buff") X(ACTION_BLAST, "blast") \
    X(ACTION_ZAP, "zap") X(ACTION_STUN, "stun") X(ACTION_CHILL, "chill") \
    X(ACTION_IGNITE, "ignite") X(ACTION_PUSH, "push") X(ACTION_RELOAD, "reload") \
    X(ACTION_NUKE, "nuke") X(ACTION_BOONS, "boons") X(ACTION_DAMAGE, "damage") \
    X(ACTION_AFFLICT, "afflict") X(ACTION_BOOST, "boost") X(ACTION_ADD_COUNT, "count") \
    X(ACTION_RESET, "reset") X(ACTION_PAY, "pay") X(ACTION_FIRE, "fire") X(ACTION_OFFER, "offer") \
    X(ACTION_SPAWN, "spawn") X(ACTION_MEND, "mend") X(ACTION_STEAL, "steal") \
    X(ACTION_VANISH, "vanish") X(ACTION_HAZARD, "hazard") X(ACTION_GRANT, "grant")

/* Whom an effect acts on. Each action has a usual one. */
#define TARGETS(X) \
    X(TARGET_USUAL, "usual") X(TARGET_PLAYER, "player") X(TARGET_TEAM, "team") \
    X(TARGET_ENEMY, "enemy") X(TARGET_NEAREST, "nearest") X(TARGET_AREA, "area") \
    X(TARGET_BOSS, "boss")

/* What an effect's conditions test, and what it can be scaled by. */
#define MEASURES(X) \
    X(MEASURE_ONE, "one") X(MEASURE_HEALTH, "health") X(MEASURE_WOUNDS, "wounds") \
    X(MEASURE_STAMINA, "stamina") X(MEASURE_GOLD, "gold") X(MEASURE_XP, "xp") \
    X(MEASURE_KILLS, "kills") X(MEASURE_WAVE, "wave") X(MEASURE_LEVEL, "level") \
    X(MEASURE_OWN_COUNT, "count") X(MEASURE_MOVING, "moving") X(MEASURE_CROWD, "crowd") \
    X(MEASURE_AMOUNT, "amount") X(MEASURE_OWN, "own") X(MEASURE_TAGGED, "tagged") \
    X(MEASURE_ENEMY_HEALTH, "enemy_health") X(MEASURE_DISTANCE, "distance") \
    X(MEASURE_STACKS, "stacks") X(MEASURE_BOSS, "boss") X(MEASURE_ELITE, "elite") \
    X(MEASURE_ENEMY_TAGGED, "enemy_tagged") X(MEASURE_DASHING, "dashing") \
    X(MEASURE_STOOD, "stood") X(MEASURE_KIN, "kin") X(MEASURE_TRAPS, "traps") \
    X(MEASURE_SHIELDED, "shielded")

/* The tabs of offers that a seat can hold. */
#define SHELVES(X) \
    X(SHELF_WEAPON, "weapon") X(SHELF_BOON, "boon") X(SHELF_TRAINING, "training") \
    X(SHELF_MARKET, "market")

/* The figure that an attack covers; see base/zone.h. */
#define FORMS(X) \
    X(FORM_RING, "ring") X(FORM_LINE, "line") X(FORM_ARC, "arc") X(FORM_CONE, "cone") \
    X(FORM_CROSS, "cross") X(FORM_SALTIRE, "saltire") X(FORM_STAR, "star") \
    X(FORM_KNIGHT, "knight") X(FORM_STAFF, "staff") X(FORM_BAR, "bar") X(FORM_CHECKS, "checks")

/* How a weapon chooses where its form goes. */
#define AIMS(X) \
    X(AIM_BEST, "best") X(AIM_AHEAD, "ahead") X(AIM_BEHIND, "behind") X(AIM_ORBIT, "orbit") \
    X(AIM_NEAREST, "nearest") X(AIM_TOUGHEST, "toughest") X(AIM_PIERCE, "pierce") \
    X(AIM_CHAIN, "chain") X(AIM_LOB, "lob") X(AIM_TRAIL, "trail") X(AIM_MINE, "mine") \
    X(AIM_TURRET, "turret") X(AIM_PET, "pet")

/* When a weapon may fire. */
#define STANCES(X) X(STANCE_ANY, "any") X(STANCE_STILL, "still") X(STANCE_MOVING, "moving")

/* Where a hazard is centred. */
#define SPOTS(X) \
    X(SPOT_PLAYER, "player") X(SPOT_THERE, "there") X(SPOT_NEARBY, "nearby") X(SPOT_OUTSET, "outset")

/* What a hazard turns the floor into. */
#define SCARS(X) X(SCAR_NOTHING, "nothing") X(SCAR_EMBERS, "embers") X(SCAR_BRUSH, "brush")

/* How an enemy walks. */
#define GAITS(X) \
    X(GAIT_CHASE, "chase") X(GAIT_ZIGZAG, "zigzag") X(GAIT_FLANK, "flank") \
    X(GAIT_SKIRMISH, "skirmish") X(GAIT_ROOTED, "rooted") X(GAIT_WALL, "wall")

/* What an enemy can do besides walk and strike; see horde/tricks.c. */
#define TRICKS(X) \
    X(TRICK_SHOOT, "shoot") X(TRICK_CHARGE, "charge") X(TRICK_HOOK, "hook") X(TRICK_LEAP, "leap") \
    X(TRICK_LOB, "lob") X(TRICK_BLAST, "blast") X(TRICK_EXPLODE, "explode") \
    X(TRICK_SUMMON, "summon") X(TRICK_HEAL, "heal") X(TRICK_WARD, "ward") X(TRICK_RALLY, "rally") \
    X(TRICK_SPLIT, "split") X(TRICK_BURST, "burst") X(TRICK_FRENZY, "frenzy") \
    X(TRICK_GUARD, "guard") X(TRICK_BASE, "base") X(TRICK_DRAIN, "drain") X(TRICK_SAP, "sap")

#define EVENT_TYPES(X) \
    X(EVENT_WAVE, "wave") X(EVENT_BREAK, "break") X(EVENT_BOSS, "boss") X(EVENT_ENRAGE, "enrage") \
    X(EVENT_SHOP, "shop") X(EVENT_VICTORY, "victory") X(EVENT_OVER, "over") \
    X(EVENT_MAZE, "maze") X(EVENT_EXIT, "exit") X(EVENT_SPAWN, "spawn") \
    X(EVENT_ATTACK, "attack") X(EVENT_HIT, "hit") X(EVENT_PARRY, "parry") X(EVENT_KILL, "kill") \
    X(EVENT_TRICK, "trick") X(EVENT_HURT, "hurt") X(EVENT_BLOCK, "block") X(EVENT_HEAL, "heal") \
    X(EVENT_DEATH, "death") X(EVENT_REVIVE, "revive") X(EVENT_DASH, "dash") \
    X(EVENT_ABILITY, "ability") X(EVENT_FREEZE, "freeze") X(EVENT_THAW, "thaw") \
    X(EVENT_PICKUP, "pickup") X(EVENT_GOLD, "gold") X(EVENT_XP, "xp") X(EVENT_SWEEP, "sweep") \
    X(EVENT_UPGRADE, "upgrade") X(EVENT_EXPIRE, "expire") X(EVENT_GAIN, "gain") \
    X(EVENT_EVOLVE, "evolve") X(EVENT_REROLL, "reroll") X(EVENT_PRESENCE, "presence") \
    X(EVENT_UNLOCK, "unlock") X(EVENT_BANK, "bank") X(EVENT_PAY, "pay") X(EVENT_STEAL, "steal") \
    X(EVENT_PHASE, "phase") X(EVENT_OFFER, "offer") X(EVENT_VANISH, "vanish") \
    X(EVENT_COMMAND, "command") X(EVENT_MOVE, "move") X(EVENT_STRIKE, "strike") \
    X(EVENT_LAND, "land") X(EVENT_AID, "aid") X(EVENT_TRIGGER, "trigger") X(EVENT_STATUS, "status") \
    X(EVENT_SLAM, "slam") X(EVENT_LOCK, "lock") X(EVENT_BANISH, "banish") \
    X(EVENT_CHOOSE, "choose") X(EVENT_OMEN, "omen") X(EVENT_LURE, "lure") \
    X(EVENT_HAZARD, "hazard") X(EVENT_EXPOSE, "expose") X(EVENT_BOUNTY, "bounty") \
    X(EVENT_FEAT, "feat")

#define VOCABULARY(X) \
    X(Dir, DIRS, DIR_COUNT, dir_names) \
    X(Kind, KINDS, KIND_COUNT, kind_names) \
    X(FeatSpan, SPANS, SPAN_COUNT, span_names) \
    X(Mode, MODES, MODE_COUNT, mode_names) \
    X(Phase, PHASES, PHASE_COUNT, phase_names) \
    X(Presence, PRESENCES, PRESENCE_COUNT, presence_names) \
    X(Intent, INTENTS, INTENT_COUNT, intent_names) \
    X(Harm, HARMS, HARM_COUNT, harm_names) \
    X(Stream, STREAMS, STREAM_COUNT, stream_names) \
    X(Rarity, RARITIES, RARITY_COUNT, rarity_names) \
    X(Hue, HUES, HUE_COUNT, hue_names) \
    X(Motion, MOTIONS, MOTION_COUNT, motion_names) \
    X(LightKind, LIGHTS, LIGHT_COUNT, light_names) \
    X(Unit, UNITS, UNIT_COUNT, unit_names) \
    X(Stat, STATS, STAT_COUNT, stat_names) \
    X(Deed, DEEDS, DEED_COUNT, deed_names) \
    X(Action, ACTIONS, ACTION_COUNT, action_names) \
    X(Target, TARGETS, TARGET_COUNT, target_names) \
    X(Measure, MEASURES, MEASURE_COUNT, measure_names) \
    X(ShelfKind, SHELVES, SHELF_COUNT, shelf_names) \
    X(Form, FORMS, FORM_COUNT, form_names) \
    X(Aim, AIMS, AIM_COUNT, aim_names) \
    X(Stance, STANCES, STANCE_COUNT, stance_names) \
    X(Spot, SPOTS, SPOT_COUNT, spot_names) \
    X(Scar, SCARS, SCAR_COUNT, scar_names) \
    X(Gait, GAITS, GAIT_COUNT, gait_names) \
    X(TrickKind, TRICKS, TRICK_COUNT, trick_names) \
    X(EventType, EVENT_TYPES, EVENT_TYPE_COUNT, event_names)

#define AS_SYMBOL(symbol, name) symbol,
#define AS_NAME(symbol, name) name,
#define DECLARE_WORDS(Type, LIST, COUNT, names) \
    typedef enum { LIST(AS_SYMBOL) COUNT } Type; \
    extern const char *const names[(COUNT) + 1];
#define DEFINE_WORDS(Type, LIST, COUNT, names) \
    const char *const names[(COUNT) + 1] = {LIST(AS_NAME) NULL};
// clang-format on

#include "core/base/numbers.h"

VOCABULARY(DECLARE_WORDS)

/* A set of the words of one list. */
typedef Bits64 WordSet;
#define WORD_BIT(word) ((WordSet)1 << (word))
static inline bool word_in(WordSet set, int32_t word) { return set >> word & 1U; }
_Static_assert(DEED_COUNT <= 64 && STAT_COUNT < 64 && EVENT_TYPE_COUNT <= 64 && TRICK_COUNT <= 64,
               "these lists are kept in a WordSet");

/* Runs the next statement with a number named `word` for each one in a set. */
#define FOR_WORDS(word, set)                                                                       \
    for (WordSet rest = (set), word; rest && ((word) = __builtin_ctzll(rest), true);               \
         rest &= rest - 1)

/* Whether a seat keeps a total of it. The deeds listed here happen too often, or to enemies, and so
 * only set effects off. */
static inline bool deed_is_tallied(Deed deed) {
    return !word_in(WORD_BIT(DEED_GAIN) | WORD_BIT(DEED_TURN) | WORD_BIT(DEED_ATTACK) |
                        WORD_BIT(DEED_BLOW) | WORD_BIT(DEED_ARRIVE) | WORD_BIT(DEED_PHASE) |
                        WORD_BIT(DEED_AFFLICT),
                    deed);
}

static inline bool deed_has_enemy(Deed deed) {
    return word_in(WORD_BIT(DEED_KILL) | WORD_BIT(DEED_ELITE_KILL) | WORD_BIT(DEED_BOSS_KILL) |
                       WORD_BIT(DEED_DAMAGE) | WORD_BIT(DEED_HURT) | WORD_BIT(DEED_BLOCK) |
                       WORD_BIT(DEED_TURN) | WORD_BIT(DEED_BLOW) | WORD_BIT(DEED_ARRIVE) |
                       WORD_BIT(DEED_PHASE) | WORD_BIT(DEED_AFFLICT) | WORD_BIT(DEED_SLAM),
                   deed);
}

/* True when `typed` is `word`, whatever its letter case and underscores. */
bool word_matches(const char *word, const char *typed);

/* The place of `typed` in a NULL-ended list of names, or NONE. */
int32_t word_find(const char *const *names, const char *typed);

#endif
