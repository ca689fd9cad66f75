/* Every field of a run. These names are the save format: a new key is marked LATER, and
 * old saves take its fallback. Renaming or removing one needs a new format version. */
#include "core/state/game.h"
#include "core/state/schema.h"

#define SEAT_INDEX INT(0, MAX_SEATS - 1)
#define LEVEL INT(1, MAX_LEVEL), REQUIRED

const Field pos_schema[] = {
    {AT(Pos, x), INT(-MAX_WIDTH, 2 * MAX_WIDTH)},
    {AT(Pos, y), INT(-MAX_WIDTH, 2 * MAX_WIDTH)},
    END_OF_FIELDS,
};

const Field cause_schema[] = {
    {AT(Cause, harm), WORD(harm_names)},
    {AT(Cause, enemy), ROW_OR_NONE(KIND_ENEMY)},
    {AT(Cause, hazard), ROW_OR_NONE(KIND_HAZARD), LATER},
    END_OF_FIELDS,
};

static const Field counters_schema[] = {
    {AT(Counters, count), AMOUNT},
    {ARRAY(Counters, progress), AMOUNT, LATER},
    END_OF_FIELDS,
};

const Field holding_schema[] = {
    {AT(Holding, item), ITEM},
    {AT(Holding, level), LEVEL},
    {AT(Holding, turns_left), AMOUNT},
    {AT(Holding, kills_left), AMOUNT},
    {AT(Holding, hits_left), AMOUNT},
    {AT(Holding, counters), RECORD(counters_schema), LATER},
    END_OF_FIELDS,
};

const Field weapon_schema[] = {
    {NAMED("id", Weapon, def), ROW(KIND_WEAPON)},
    {AT(Weapon, level), LEVEL},
    {AT(Weapon, wait), AMOUNT},
    {AT(Weapon, counters), RECORD(counters_schema), LATER},
    END_OF_FIELDS,
};

static const Field shelf_schema[] = {
    {LIST(Shelf, offers, count), ITEM},
    {AT(Shelf, owed), AMOUNT, LATER},
    END_OF_FIELDS,
};

static const Field market_schema[] = {
    {AT(Market, growth), AMOUNT},
    {ARRAY(Market, prices), AMOUNT, LATER},
    {ARRAY(Market, locked), FLAG, LATER},
    {AT(Market, noticed), FLAG},
    {AT(Market, rerolls), AMOUNT},
    {AT(Market, waited), AMOUNT},
    {LIST(Market, banished, banished_count), .type = FIELD_ROW, .kind = KIND_BOON},
    END_OF_FIELDS,
};

static const Field milestone_schema[] = {
    {AT(Milestone, wave), INT(0, MAX_WAVE)},
    {AT(Milestone, turn), AMOUNT},
    {AT(Milestone, won), FLAG},
    END_OF_FIELDS,
};

static const Field seat_schema[] = {
    {AT(Seat, character), ROW(KIND_CHARACTER)},
    {AT(Seat, presence), WORD(presence_names)},
    {AT(Seat, cut_off), FLAG, LATER},
    {AT(Seat, left_at), RECORD(milestone_schema)},
    {AT(Seat, pos), RECORD(pos_schema), REQUIRED},
    {AT(Seat, hp), AMOUNT, REQUIRED},
    {AT(Seat, stamina), AMOUNT},
    {AT(Seat, energy), INT(0, 100 * UNIT)},
    {AT(Seat, gold), AMOUNT},
    {AT(Seat, xp), AMOUNT},
    {AT(Seat, kills), AMOUNT},
    {AT(Seat, last_harm), RECORD(cause_schema)},
    {AT(Seat, intent), WORD(intent_names)},
    {AT(Seat, facing), WORD(dir_names)},
    {AT(Seat, came_from), RECORD(pos_schema)},
    {AT(Seat, target), AMOUNT},
    {AT(Seat, dashed), FLAG},
    {AT(Seat, god), FLAG},
    {AT(Seat, ability_spent), FLAG},
    {AT(Seat, freeze_rest), AMOUNT},
    {AT(Seat, lives_used), AMOUNT},
    {AT(Seat, done), FLAG},
    {AT(Seat, rerolls), AMOUNT},
    {AT(Seat, offer_rng), BITS, REQUIRED},
    {KEYED(Seat, shelves, shelf_names), RECORD(shelf_schema), LATER_FROM(SHELF_MARKET)},
    {AT(Seat, market), RECORD(market_schema), LATER},
    {AT(Seat, called), FLAG, LATER},
    {AT(Seat, stood), AMOUNT, LATER},
    {LIST(Seat, weapons, weapon_count), RECORD(weapon_schema)},
    {LIST(Seat, holdings, holding_count), RECORD(holding_schema)},
    {KEYED(Seat, tally, deed_names), AMOUNT, LATER_FROM(DEED_DEATH + 1)},
    {AT(Seat, rolls), AMOUNT, LATER},
    {ARRAY(Seat, counters), RECORD(counters_schema), LATER},
    {AT(Seat, bounty), AMOUNT, LATER},
    {AT(Seat, vote), INT(0, 2), LATER},
    {AT(Seat, asked), FLAG, LATER},
    {AT(Seat, derived), DERIVED},
    END_OF_FIELDS,
};

static const Field enemy_schema[] = {
    {AT(Enemy, uid), INT(1, LARGEST), REQUIRED},
    {NAMED("id", Enemy, def), ROW(KIND_ENEMY)},
    {AT(Enemy, elite), ROW_OR_NONE(KIND_ELITE)},
    {AT(Enemy, pos), RECORD(pos_schema), REQUIRED},
    {AT(Enemy, hp), INT(1, LARGEST), REQUIRED},
    {AT(Enemy, max_hp), INT(1, LARGEST), REQUIRED},
    {AT(Enemy, damage), AMOUNT},
    {AT(Enemy, speed), AMOUNT},
    {AT(Enemy, energy), INT(0, UNIT)},
    {AT(Enemy, attack_wait), AMOUNT},
    {AT(Enemy, trick_wait), AMOUNT},
    {AT(Enemy, next_trick), INT(0, MAX_TRICKS + 1)},
    {AT(Enemy, busy), AMOUNT},
    {NAMED("stun", Enemy, status_left[STATUS_STUN]), AMOUNT},
    {NAMED("chill", Enemy, status_left[STATUS_CHILL]), AMOUNT},
    {NAMED("haste", Enemy, status_left[STATUS_HASTE]), AMOUNT},
    {NAMED("ward", Enemy, status_left[STATUS_WARD]), AMOUNT},
    {NAMED("burn", Enemy, status_left[STATUS_BURN]), AMOUNT},
    {NAMED("burned_by", Enemy, status_seat[STATUS_BURN]), SEAT_INDEX},
    {ARRAY_FROM(Enemy, status_left, STANDARD_STATUSES), AMOUNT, LATER},
    {ARRAY_FROM(Enemy, status_seat, STATUS_BURN + 1), SEAT_INDEX, LATER},
    {ARRAY(Enemy, status_stacks), INT(0, MAX_STACKS), LATER},
    {AT(Enemy, count), AMOUNT, LATER},
    {AT(Enemy, hoard), AMOUNT, LATER},
    {AT(Enemy, goal), RECORD(pos_schema)},
    {AT(Enemy, lost), AMOUNT},
    {AT(Enemy, slide), INT(-1, 1)},
    {AT(Enemy, stuck), AMOUNT},
    {AT(Enemy, summoned), FLAG},
    {AT(Enemy, boss), DERIVED},
    {AT(Enemy, statuses), DERIVED},
    {AT(Enemy, traits), DERIVED},
    {AT(Enemy, gait), DERIVED},
    {AT(Enemy, tricks), DERIVED},
    END_OF_FIELDS,
};

static const Field zone_schema[] = {
    {AT(Zone, form), WORD(form_names)},     {AT(Zone, origin), RECORD(pos_schema)},
    {AT(Zone, toward), RECORD(pos_schema)}, {AT(Zone, inner), INT(0, MAX_WIDTH)},
    {AT(Zone, reach), INT(0, MAX_WIDTH)},   END_OF_FIELDS,
};

static const Field warning_schema[] = {
    {AT(Warning, zone), RECORD(zone_schema)},
    {AT(Warning, trick), WORD(trick_names)},
    {AT(Warning, cause), RECORD(cause_schema)},
    {AT(Warning, owner), AMOUNT},
    {AT(Warning, turns), INT(1, LARGEST), REQUIRED},
    {AT(Warning, linger), AMOUNT},
    {AT(Warning, damage), AMOUNT},
    {AT(Warning, opens), AMOUNT, LATER},
    END_OF_FIELDS,
};

static const Field arrival_schema[] = {
    {AT(Arrival, pos), RECORD(pos_schema), REQUIRED},
    {NAMED("id", Arrival, def), ROW(KIND_ENEMY)},
    {AT(Arrival, elite), ROW_OR_NONE(KIND_ELITE)},
    {AT(Arrival, turns), INT(1, LARGEST), REQUIRED},
    END_OF_FIELDS,
};

static const Field drop_schema[] = {
    {AT(Drop, pos), RECORD(pos_schema), REQUIRED},
    {NAMED("id", Drop, def), ROW(KIND_DROP)},
    {AT(Drop, amount), AMOUNT},
    {AT(Drop, owner), SEAT_INDEX},
    END_OF_FIELDS,
};

static const Field trap_schema[] = {
    {AT(Trap, pos), RECORD(pos_schema), REQUIRED},
    {AT(Trap, weapon), ROW(KIND_WEAPON)},
    {AT(Trap, level), LEVEL},
    {AT(Trap, owner), SEAT_INDEX},
    {AT(Trap, turns), INT(1, LARGEST), REQUIRED},
    END_OF_FIELDS,
};

const Field game_schema[] = {
    {AT(Game, seed), BITS, REQUIRED},
    {AT(Game, mode), WORD(mode_names), REQUIRED},
    {AT(Game, map), ROW(KIND_MAP)},
    {AT(Game, difficulty), ROW(KIND_DIFFICULTY)},
    {AT(Game, daily), FLAG},
    {AT(Game, practice), FLAG},
    {AT(Game, calm), FLAG},
    {AT(Game, won), FLAG},
    {AT(Game, phase), WORD(phase_names), REQUIRED},
    {AT(Game, turn), AMOUNT},
    {AT(Game, wave), INT(1, MAX_WAVE), REQUIRED},
    {AT(Game, wave_kind), ROW_OR_NONE(KIND_WAVE), LATER},
    {AT(Game, turns_left), AMOUNT},
    {AT(Game, enrage), AMOUNT},
    {AT(Game, frozen), AMOUNT},
    {AT(Game, head_start), AMOUNT},
    {AT(Game, spawn_credit), INT(-LARGEST, LARGEST)},
    {AT(Game, horde_credit), INT(-LARGEST, LARGEST), LATER},
    {AT(Game, elite_wait), AMOUNT, LATER},
    {AT(Game, last_uid), AMOUNT},
    {AT(Game, score), AMOUNT},
    {AT(Game, exit), RECORD(pos_schema)},
    {KEYED(Game, streams, stream_names), BITS, REQUIRED},
    {LIST(Game, seats, seat_count), RECORD(seat_schema), REQUIRED},
    {LIST(Game, enemies, enemy_count), RECORD(enemy_schema)},
    {NAMED_LIST("marks", Game, arrivals, arrival_count), RECORD(arrival_schema)},
    {LIST(Game, warnings, warning_count), RECORD(warning_schema)},
    {LIST(Game, drops, drop_count), RECORD(drop_schema)},
    {LIST(Game, traps, trap_count), RECORD(trap_schema)},
    {AT(Game, terrain), TERRAIN, REQUIRED},
    {AT(Game, known), TERRAIN},
    {AT(Game, trial), INT(0, MAX_TRIALS), LATER},
    {AT(Game, twist), ROW_OR_NONE(KIND_TWIST), LATER},
    {AT(Game, last_kind), ROW_OR_NONE(KIND_WAVE), LATER},
    {AT(Game, outset), RECORD(pos_schema), LATER},
    {AT(Game, derived), DERIVED},
    {AT(Game, board), DERIVED},
    END_OF_FIELDS,
};
