#include "store/content_schema.h"

// clang-format off
#define ENTRY \
    {AT(Entry, id), TEXT, REQUIRED}, {AT(Entry, name), TEXT, REQUIRED, LOOK}, \
    {AT(Entry, text), TEXT, LOOK}, {AT(Entry, glyph), TEXT, LOOK}, \
    {NAMED("colour", Entry, hue), WORD(hue_names), LOOK}
#define EFFECTS(key, Type, member) \
    {NAMED_LIST(key, Type, member.items, member.count), RECORD(effect_schema)}
#define ENTRY_WITH_EFFECTS ENTRY, EFFECTS("effects", Entry, effects)
// clang-format on

static const Field effect_schema[] = {
    {NAMED("do", Effect, action), WORD(action_names)},
    {AT(Effect, stat), WORD(stat_names)},
    {AT(Effect, add), INT(-MILLION, MILLION)},
    {AT(Effect, mul), FACTOR, OR_ELSE(UNIT)},
    {AT(Effect, on), WORD(deed_names)},
    {AT(Effect, every), INT(1, MILLION), OR_ELSE(1)},
    {AT(Effect, amount), FIGURE, OR_ELSE(1)},
    {AT(Effect, radius), CELLS, OR_ELSE(1)},
    {AT(Effect, buff), ROW_OR_NONE(KIND_BUFF)},
    END_OF_FIELDS,
};

static const Field character_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(CharacterDef, price), FIGURE},
    {AT(CharacterDef, weapon), ROW(KIND_WEAPON)},
    {AT(CharacterDef, ability_name), TEXT, LOOK},
    EFFECTS("ability", CharacterDef, ability),
    END_OF_FIELDS,
};

static const Field weapon_def_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(WeaponDef, ranged), FLAG},
    {AT(WeaponDef, aim), WORD(aim_names)},
    {AT(WeaponDef, form), WORD(form_names)},
    {AT(WeaponDef, stance), WORD(stance_names)},
    {AT(WeaponDef, damage), INT(1, MILLION), REQUIRED},
    {AT(WeaponDef, cooldown), SECONDS(1, LONGEST), REQUIRED},
    {AT(WeaponDef, weight), INT(0, PERCENT)},
    {AT(WeaponDef, inner), CELLS, OR_ELSE(1)},
    {AT(WeaponDef, reach), CELLS, OR_ELSE(1)},
    {AT(WeaponDef, radius), CELLS, OR_ELSE(1)},
    {AT(WeaponDef, count), INT(1, MAX_REACH), OR_ELSE(1)},
    {AT(WeaponDef, lasts), SECONDS(1, LONGEST), OR_ELSE(1)},
    {AT(WeaponDef, far_bonus), FACTOR},
    {AT(WeaponDef, drain), FIGURE},
    {NAMED("push", WeaponDef, riders.push), INT(-MAX_REACH, MAX_REACH)},
    {NAMED("stun", WeaponDef, riders.stun), TIME},
    {NAMED("chill", WeaponDef, riders.chill), TIME},
    {NAMED("burn", WeaponDef, riders.burn), TIME},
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
    END_OF_FIELDS,
};

static const Field enemy_def_schema[] = {
    ENTRY,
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
    {LIST(EnemyDef, tricks, trick_count), RECORD(trick_schema)},
    END_OF_FIELDS,
};

static const Field elite_schema[] = {
    ENTRY,
    {AT(EliteDef, trick), RECORD(trick_schema), REQUIRED},
    END_OF_FIELDS,
};

static const Field native_schema[] = {
    {AT(Native, enemy), ROW(KIND_ENEMY)},
    {AT(Native, from_wave), INT(1, MILLION), OR_ELSE(1)},
    {AT(Native, weight), FIGURE, OR_ELSE(1)},
    END_OF_FIELDS,
};

static const Field map_schema[] = {
    ENTRY,
    {AT(MapDef, spawn_rate), FACTOR, OR_ELSE(UNIT)},
    {LIST(MapDef, natives, native_count), RECORD(native_schema)},
    END_OF_FIELDS,
};

static const Field tier_schema[] = {
    {AT(Tier, price), FIGURE, REQUIRED}, {NAMED("seconds", Tier, turns), TIME},
    {AT(Tier, kills), FIGURE},           {AT(Tier, hits), FIGURE},
    EFFECTS("effects", Tier, effects),   END_OF_FIELDS,
};

static const Field upgrade_schema[] = {
    ENTRY,
    {AT(Entry, in_maze), FLAG},
    {AT(UpgradeDef, category), TEXT, REQUIRED, LOOK},
    {LIST(UpgradeDef, tiers, tier_count), RECORD(tier_schema), REQUIRED},
    END_OF_FIELDS,
};

static const Field boon_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(Entry, in_maze), FLAG},
    {AT(BoonDef, rarity), WORD(rarity_names), REQUIRED},
    {AT(BoonDef, face_down), FLAG},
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

static const Field drop_def_schema[] = {
    ENTRY_WITH_EFFECTS,
    {AT(DropDef, weight), FIGURE},
    {AT(DropDef, reports), WORD(deed_names)},
    END_OF_FIELDS,
};

static const Field buff_schema[] = {
    ENTRY_WITH_EFFECTS,
    {NAMED("seconds", BuffDef, turns), SECONDS(1, LONGEST), REQUIRED},
    {AT(BuffDef, lengthened_by), WORD(stat_names), .min = NONE, OR_ELSE(NONE)},
    END_OF_FIELDS,
};

static const Field difficulty_schema[] = {
    ENTRY,
    {AT(DifficultyDef, health), FACTOR, OR_ELSE(UNIT)},
    {AT(DifficultyDef, damage), FACTOR, OR_ELSE(UNIT)},
    {AT(DifficultyDef, gold), FACTOR, OR_ELSE(UNIT)},
    {AT(DifficultyDef, boss_heal), CHANCE},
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
};
