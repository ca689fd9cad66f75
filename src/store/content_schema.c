#include "store/content_schema.h"

#include "core/state/game.h"

static const Field look_schema[] = {
    {AT(AttackLook, motion), WORD(motion_names)},
    {AT(AttackLook, light), WORD(light_names)},
    {AT(AttackLook, head), TEXT},
    {AT(AttackLook, trail), TEXT},
    END_OF_FIELDS,
};

// clang-format off
#define ENTRY \
    {AT(Entry, id), TEXT, REQUIRED}, {AT(Entry, name), NAME, REQUIRED, LOOK}, \
    {APART("text", Entry, text, BLURB_SIZE), BLURB, LOOK}, {AT(Entry, glyph), TEXT, LOOK}, \
    {AT(Entry, article), TEXT, LOOK, LATER}, \
    {NAMED("colour", Entry, hue), WORD(hue_names), LOOK}, \
    {AT(Entry, look), RECORD(look_schema), LOOK, LATER}, \
    {LIST(Entry, tags, tag_count), .type = FIELD_ROW, .kind = KIND_TAG, LATER}
#define EFFECTS(key, Type, member) \
    LIST_APART(key, Type, member.items, Effect, member.count, MAX_EFFECTS), RECORD(effect_schema)
#define ENTRY_WITH_EFFECTS ENTRY, {EFFECTS("effects", Entry, effects)}
#define ENTRY_WITH_LATER_EFFECTS ENTRY, {EFFECTS("effects", Entry, effects), LATER}

#define GAUGE(key, Type) \
    {NAMED("status", Type, gauge.status), ROW_OR_NONE(KIND_STATUS)}, \
    {NAMED("tag", Type, gauge.tag), ROW_OR_NONE(KIND_TAG)}, \
    {NAMED("radius", Type, gauge.radius), CELLS, OR_ELSE(1)}, \
    {NAMED(key, Type, gauge.measure), WORD(measure_names), REQUIRED}

/* A weapon and each of its levels have the same keys. The third column is for the weapon alone. */
#define ATTACK_KEYS(KEY) \
    KEY("aim", aim, OR_ELSE(0), WORD(aim_names)), \
    KEY("form", form, OR_ELSE(0), WORD(form_names)), \
    KEY("stance", stance, OR_ELSE(0), WORD(stance_names)), \
    KEY("damage", damage, REQUIRED, INT(1, MILLION)), \
    KEY("cooldown", cooldown, REQUIRED, SECONDS(1, LONGEST)), \
    KEY("weight", weight, OR_ELSE(0), INT(0, PERCENT)), \
    KEY("inner", inner, OR_ELSE(1), CELLS), \
    KEY("reach", reach, OR_ELSE(1), CELLS), \
    KEY("radius", radius, OR_ELSE(1), CELLS), \
    KEY("count", count, OR_ELSE(1), INT(1, MAX_REACH)), \
    KEY("lasts", lasts, OR_ELSE(1), SECONDS(1, LONGEST)), \
    KEY("far_bonus", far_bonus, OR_ELSE(0), FACTOR), \
    KEY("drain", drain, OR_ELSE(0), FIGURE), \
    KEY("push", riders.push, OR_ELSE(0), INT(-MAX_REACH, MAX_REACH)), \
    KEY("stun", riders.stun, OR_ELSE(0), TIME), \
    KEY("chill", riders.chill, OR_ELSE(0), TIME), \
    KEY("burn", riders.burn, OR_ELSE(0), TIME), \
    KEY("status", riders.status, OR_ELSE(NONE), .type = FIELD_ROW, .kind = KIND_STATUS, .min = NONE, LATER), \
    KEY("stacks", riders.stacks, OR_ELSE(1), INT(1, MAX_STACKS), LATER)
#define OF_WEAPON(key, member, usual, ...) {NAMED(key, WeaponDef, attack.member), usual, __VA_ARGS__}
#define OF_LEVEL(key, member, usual, ...) {NAMED(key, Attack, member), OR_ELSE(UNCHANGED), __VA_ARGS__}
// clang-format on

static const Field condition_schema[] = {
    GAUGE("is", Condition),
    {AT(Condition, at_least), FIGURE, OR_ELSE(NONE)},
    {AT(Condition, below), FIGURE, OR_ELSE(NONE)},
    {NAMED("not", Condition, negated), FLAG},
    END_OF_FIELDS,
};

static const Field scale_schema[] = {
    GAUGE("of", Scale),
    {AT(Scale, each), INT(1, MILLION), OR_ELSE(1)},
    {AT(Scale, most), INT(1, MILLION), OR_ELSE(MILLION)},
    END_OF_FIELDS,
};

const Field effect_schema[] = {
    {NAMED("do", Effect, action), WORD(action_names)},
    {AT(Effect, stat), WORD(stat_names)},
    {AT(Effect, add), INT(-MILLION, MILLION)},
    {AT(Effect, mul), FACTOR, OR_ELSE(UNIT)},
    {AT(Effect, on), WORD(deed_names)},
    {AT(Effect, every), INT(1, MILLION), OR_ELSE(1)},
    {AT(Effect, amount), FIGURE, OR_ELSE(1)},
    {AT(Effect, radius), CELLS, OR_ELSE(1)},
    {AT(Effect, buff), ROW_OR_NONE(KIND_BUFF)},
    {NAMED_LIST("if", Effect, conditions, condition_count), RECORD(condition_schema), LATER},
    {AT(Effect, chance), RATIO(1, UNIT), OR_ELSE(UNIT), LATER},
    {AT(Effect, per), RECORD(scale_schema), LATER},
    {AT(Effect, to), WORD(target_names), LATER},
    {AT(Effect, around_player), FLAG, LATER},
    {AT(Effect, there), FLAG, LATER},
    {AT(Effect, status), ROW_OR_NONE(KIND_STATUS), LATER},
    {AT(Effect, tag), ROW_OR_NONE(KIND_TAG), LATER},
    {AT(Effect, weapon), ROW_OR_NONE(KIND_WEAPON), LATER},
    {AT(Effect, enemy), ROW_OR_NONE(KIND_ENEMY), LATER},
    {AT(Effect, hazard), ROW_OR_NONE(KIND_HAZARD), LATER},
    {AT(Effect, boon), ROW_OR_NONE(KIND_BOON), LATER},
    {AT(Effect, shelf), WORD(shelf_names), OR_ELSE(SHELF_BOON), LATER},
    END_OF_FIELDS,
};

static const Field character_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(CharacterDef, price), FIGURE},
    {AT(CharacterDef, weapon), ROW(KIND_WEAPON)},
    {AT(CharacterDef, ability_name), NAME, LOOK},
    {EFFECTS("ability", CharacterDef, ability)},
    END_OF_FIELDS,
};

static const Field level_schema[] = {ATTACK_KEYS(OF_LEVEL), END_OF_FIELDS};

static const Field weapon_def_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(WeaponDef, ranged), FLAG},
    {AT(WeaponDef, hidden), FLAG, LATER},
    ATTACK_KEYS(OF_WEAPON),
    {LIST_APART("levels", WeaponDef, changes, Attack, change_count, MAX_LEVEL_CHANGES),
     RECORD(level_schema), LATER},
    {AT(WeaponDef, evolves_from), ROW_OR_NONE(KIND_WEAPON)},
    {AT(WeaponDef, evolves_with), ROW_OR_NONE(KIND_BOON)},
    END_OF_FIELDS,
};

const Field trick_schema[] = {
    {NAMED("do", Trick, kind), WORD(trick_names), REQUIRED},
    {AT(Trick, form), WORD(form_names)},
    {AT(Trick, min_range), CELLS},
    {AT(Trick, range), INT(1, MAX_WIDTH), OR_ELSE(MAX_WIDTH)},
    {AT(Trick, inner), CELLS},
    {AT(Trick, radius), CELLS},
    {AT(Trick, warn), SECONDS(1, LONGEST), OR_ELSE(1)},
    {AT(Trick, linger), TIME},
    {AT(Trick, rest), TIME, OR_ELSE(TURNS_PER_SECOND)},
    {AT(Trick, power), FACTOR, OR_ELSE(UNIT)},
    {AT(Trick, count), INT(1, PERCENT), OR_ELSE(1)},
    {AT(Trick, lead), CELLS},
    {AT(Trick, spawn), ROW_OR_NONE(KIND_ENEMY)},
    {AT(Trick, opens), TIME, LATER},
    END_OF_FIELDS,
};

static const Field phase_schema[] = {
    {NAMED("below", EnemyDef, next_phase.below), CHANCE},
    {NAMED("becomes", EnemyDef, next_phase.becomes), ROW_OR_NONE(KIND_ENEMY)},
    END_OF_FIELDS,
};

static const Field enemy_def_schema[] = {
    ENTRY_WITH_LATER_EFFECTS,
    {AT(EnemyDef, hunts), FLAG, LATER},
    {AT(EnemyDef, immortal), FLAG, LATER},
    {AT(EnemyDef, fodder), FLAG, LATER},
    {AT(EnemyDef, steadfast), FLAG, LATER},
    {AT(EnemyDef, slot), INT(0, MAX_ROWS), OR_ELSE(NONE), LATER},
    {AT(EnemyDef, trophy), ROW_OR_NONE(KIND_BOON), LATER},
    {.name = "next_phase", RECORD(phase_schema), LATER}, /* read in place, like a group of rules */
    {AT(EnemyDef, plural), WORDING(WIDEST_NAME + 4), LOOK, LATER},
    {ARRAY(EnemyDef, figure), TEXT, LOOK},
    {AT(EnemyDef, gait), WORD(gait_names)},
    {AT(EnemyDef, hp), INT(1, MILLION), REQUIRED},
    {AT(EnemyDef, damage), FIGURE},
    {AT(EnemyDef, attack_every), TIME, OR_ELSE(TURNS_PER_SECOND)},
    {AT(EnemyDef, speed), RATIO(0, 4 * UNIT), OR_ELSE(UNIT)},
    {AT(EnemyDef, keeps_away), CELLS},
    {AT(EnemyDef, xp), FIGURE},
    {AT(EnemyDef, gold), FIGURE},
    {AT(EnemyDef, gold_chance), CHANCE},
    {AT(EnemyDef, item_chance), CHANCE},
    {AT(EnemyDef, from_wave), INT(1, MILLION), OR_ELSE(1)},
    {AT(EnemyDef, weight), FIGURE},
    {AT(EnemyDef, pack), INT(1, DIR_COUNT + 1), OR_ELSE(1)},
    {LIST_APART("tricks", EnemyDef, tricks, Trick, trick_count, MAX_TRICKS), RECORD(trick_schema)},
    END_OF_FIELDS,
};

static const Field elite_schema[] = {
    ENTRY_WITH_LATER_EFFECTS,
    {AT(EliteDef, trick), RECORD(trick_schema), REQUIRED},
    END_OF_FIELDS,
};

static const Field native_schema[] = {
    {AT(Native, enemy), ROW(KIND_ENEMY)},
    {AT(Native, from_wave), INT(1, MILLION), OR_ELSE(1)},
    {AT(Native, weight), FIGURE, OR_ELSE(1)},
    END_OF_FIELDS,
};

static const Field fixture_schema[] = {
    {AT(Fixture, drop), ROW(KIND_DROP)},
    {NAMED("x", Fixture, pos.x), INT(0, MAX_WIDTH - 1), REQUIRED},
    {NAMED("y", Fixture, pos.y), INT(0, MAX_HEIGHT - 1), REQUIRED},
    END_OF_FIELDS,
};

static const Field map_schema[] = {
    ENTRY_WITH_LATER_EFFECTS,
    {AT(MapDef, spawn_rate), FACTOR, OR_ELSE(UNIT)},
    {LIST(MapDef, natives, native_count), RECORD(native_schema)},
    {LIST(MapDef, fixtures, fixture_count), RECORD(fixture_schema), LATER},
    END_OF_FIELDS,
};

static const Field tier_schema[] = {
    {AT(Tier, price), FIGURE, REQUIRED}, {NAMED("seconds", Tier, turns), TIME},
    {AT(Tier, kills), FIGURE},           {AT(Tier, hits), FIGURE},
    {EFFECTS("effects", Tier, effects)}, END_OF_FIELDS,
};

static const Field upgrade_schema[] = {
    ENTRY,
    {AT(Entry, in_maze), FLAG},
    {AT(UpgradeDef, category), NAME, REQUIRED, LOOK},
    {LIST(UpgradeDef, tiers, tier_count), RECORD(tier_schema), REQUIRED},
    END_OF_FIELDS,
};

static const Field boon_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(Entry, in_maze), FLAG},
    {AT(BoonDef, rarity), WORD(rarity_names), REQUIRED},
    {AT(BoonDef, face_down), FLAG},
    {AT(BoonDef, hidden), FLAG, LATER},
    {AT(BoonDef, cap), INT(0, MAX_LEVEL), LATER},
    {AT(BoonDef, needs), INT(0, MAX_HOLDINGS), LATER},
    END_OF_FIELDS,
};

static const Field ladder_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(LadderDef, price), FIGURE, REQUIRED},
    {AT(LadderDef, price_step), FIGURE},
    {AT(LadderDef, cap), INT(1, PERCENT), REQUIRED},
    END_OF_FIELDS,
};

static const Field perk_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(PerkDef, event), WORD(deed_names), REQUIRED},
    {AT(PerkDef, threshold), INT(1, LARGEST), REQUIRED},
    END_OF_FIELDS,
};

static const Field lure_schema[] = {
    {NAMED("weight", DropDef, lure.weight), FIGURE},
    {NAMED("from_wave", DropDef, lure.from_wave), INT(0, MAX_WAVE)},
    {NAMED("hold", DropDef, lure.hold), TIME},
    {NAMED("radius", DropDef, lure.radius), CELLS},
    {NAMED("guard", DropDef, lure.guard), ROW_OR_NONE(KIND_ENEMY)},
    {NAMED("guards", DropDef, lure.guards), INT(0, DIR_COUNT)},
    {NAMED("bargain", DropDef, lure.bargain), FLAG},
    END_OF_FIELDS,
};

static const Field drop_def_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(DropDef, weight), FIGURE},
    {AT(DropDef, reports), WORD(deed_names)},
    {AT(DropDef, money), FLAG, LATER},
    {AT(DropDef, shy), FLAG, LATER},
    {AT(DropDef, stays), FLAG, LATER},
    {AT(DropDef, fixture), FLAG, LATER},
    {.name = "lure", RECORD(lure_schema), LATER},
    END_OF_FIELDS,
};

static const Field buff_schema[] = {
    ENTRY_WITH_EFFECTS,
    {NAMED("seconds", BuffDef, turns), SECONDS(1, LONGEST), REQUIRED},
    {AT(BuffDef, lengthened_by), WORD(stat_names), .min = NONE, OR_ELSE(NONE)},
    {AT(BuffDef, hits), FIGURE, LATER},
    END_OF_FIELDS,
};

static const Field difficulty_schema[] = {
    ENTRY_WITH_LATER_EFFECTS,
    {AT(DifficultyDef, health), FACTOR, OR_ELSE(UNIT)},
    {AT(DifficultyDef, damage), FACTOR, OR_ELSE(UNIT)},
    {AT(DifficultyDef, gold), FACTOR, OR_ELSE(UNIT)},
    {AT(DifficultyDef, boss_heal), CHANCE},
    {AT(DifficultyDef, bounty), FACTOR, OR_ELSE(UNIT), LATER},
    END_OF_FIELDS,
};

static const Field status_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(StatusDef, adjective), NAME, REQUIRED, LOOK},
    {NAMED("seconds", StatusDef, turns), SECONDS(1, LONGEST), OR_ELSE(TURNS_PER_SECOND)},
    {AT(StatusDef, most_stacks), INT(1, MAX_STACKS), OR_ELSE(1)},
    {AT(StatusDef, damage), FIGURE, OR_ELSE(NONE)},
    {AT(StatusDef, damage_stat), WORD(stat_names), .min = NONE, OR_ELSE(NONE)},
    {AT(StatusDef, pace), FACTOR, OR_ELSE(UNIT)},
    {AT(StatusDef, damage_taken), FACTOR, OR_ELSE(UNIT)},
    {AT(StatusDef, holds), FLAG},
    {AT(StatusDef, parries), FLAG},
    {AT(StatusDef, flees), FLAG},
    {AT(StatusDef, ailment), FLAG},
    {AT(StatusDef, spares_bosses), FLAG},
    {AT(StatusDef, shields), FLAG, LATER},
    END_OF_FIELDS,
};

static const Field tag_schema[] = {ENTRY, {AT(TagDef, archetype), FLAG, LATER}, END_OF_FIELDS};

static const Field wave_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(WaveDef, from_wave), INT(1, MAX_WAVE), OR_ELSE(1)},
    {AT(WaveDef, to_wave), INT(1, MAX_WAVE), OR_ELSE(MAX_WAVE)},
    {AT(WaveDef, every), INT(1, MAX_WAVE), OR_ELSE(1)},
    {AT(WaveDef, weight), FIGURE, OR_ELSE(1)},
    {AT(WaveDef, spawn_rate), FACTOR, OR_ELSE(UNIT)},
    {AT(WaveDef, opening), INT(0, MAX_ARRIVALS)},
    {AT(WaveDef, share), CHANCE, OR_ELSE(UNIT)},
    {LIST(WaveDef, enemies, enemy_count), RECORD(native_schema)},
    {AT(WaveDef, horde), FACTOR, OR_ELSE(UNIT), LATER},
    {AT(WaveDef, leader), ROW_OR_NONE(KIND_ENEMY), LATER},
    {AT(WaveDef, leaders), INT(1, MAX_REACH), OR_ELSE(1), LATER},
    {AT(WaveDef, elites), INT(0, MAX_REACH), LATER},
    {AT(WaveDef, lure), ROW_OR_NONE(KIND_DROP), LATER},
    {EFFECTS("reward", WaveDef, reward), LATER},
    END_OF_FIELDS,
};

static const Field hazard_schema[] = {
    ENTRY,
    {AT(HazardDef, form), WORD(form_names)},
    {NAMED("at", HazardDef, spot), WORD(spot_names)},
    {AT(HazardDef, inner), INT(0, MAX_WIDTH)},
    {AT(HazardDef, radius), INT(0, MAX_WIDTH)},
    {AT(HazardDef, count), INT(1, MAX_REACH), OR_ELSE(1)},
    {AT(HazardDef, spread), CELLS, OR_ELSE(4)},
    {AT(HazardDef, step), INT(-MAX_REACH, MAX_REACH)},
    {AT(HazardDef, spins), FLAG},
    {AT(HazardDef, warn), SECONDS(1, LONGEST), OR_ELSE(TURNS_PER_SECOND)},
    {AT(HazardDef, linger), TIME},
    {AT(HazardDef, damage), INT(1, MILLION), REQUIRED},
    {AT(HazardDef, crossfire), FLAG},
    {AT(HazardDef, wipes), FLAG},
    {AT(HazardDef, leaves), WORD(scar_names)},
    {AT(HazardDef, raises), ROW_OR_NONE(KIND_ENEMY)},
    END_OF_FIELDS,
};

static const Field ordeal_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(OrdealDef, health), FACTOR, OR_ELSE(UNIT)},
    {AT(OrdealDef, damage), FACTOR, OR_ELSE(UNIT)},
    {AT(OrdealDef, spawn_rate), FACTOR, OR_ELSE(UNIT)},
    {AT(OrdealDef, bounty), FACTOR, OR_ELSE(UNIT)},
    END_OF_FIELDS,
};

static const Field feat_limit_schema[] = {
    {AT(FeatLimit, event), WORD(deed_names), REQUIRED},
    {AT(FeatLimit, at_most), AMOUNT, REQUIRED},
    END_OF_FIELDS,
};

static const Field feat_schema[] = {
    ENTRY,
    {AT(FeatDef, event), WORD(deed_names), REQUIRED},
    {AT(FeatDef, threshold), INT(1, LARGEST), OR_ELSE(1)},
    {AT(FeatDef, gold), FIGURE},
    {AT(FeatDef, over), WORD(span_names)},
    {AT(FeatDef, character), ROW_OR_NONE(KIND_CHARACTER)},
    {AT(FeatDef, map), ROW_OR_NONE(KIND_MAP)},
    {AT(FeatDef, difficulty), ROW_OR_NONE(KIND_DIFFICULTY)},
    {AT(FeatDef, trial), INT(0, MAX_TRIALS)},
    {AT(FeatDef, seats), INT(1, MAX_SEATS), OR_ELSE(1)},
    {AT(FeatDef, daily), FLAG},
    {LIST(FeatDef, limits, limit_count), RECORD(feat_limit_schema)},
    END_OF_FIELDS,
};

const Field *const row_schemas[KIND_COUNT] = {
    [KIND_CHARACTER] = character_schema,
    [KIND_WEAPON] = weapon_def_schema,
    [KIND_ENEMY] = enemy_def_schema,
    [KIND_ELITE] = elite_schema,
    [KIND_MAP] = map_schema,
    [KIND_UPGRADE] = upgrade_schema,
    [KIND_BOON] = boon_schema,
    [KIND_TRAINING] = ladder_schema,
    [KIND_PERK] = perk_schema,
    [KIND_DROP] = drop_def_schema,
    [KIND_BUFF] = buff_schema,
    [KIND_RANK] = ladder_schema,
    [KIND_DIFFICULTY] = difficulty_schema,
    [KIND_STATUS] = status_schema,
    [KIND_TAG] = tag_schema,
    [KIND_WAVE] = wave_schema,
    [KIND_HAZARD] = hazard_schema,
    [KIND_TRIAL] = ordeal_schema,
    [KIND_TWIST] = ordeal_schema,
    [KIND_FEAT] = feat_schema,
};
