/* The cards of data/: that there are enough of them, that each does something of its own, and that
 * the early waves are fair. The live_data suite has the fixed rules and the samples of balance. */
#include "support/live.h"

#include "bot/bot.h"
#include "core/combat/aims.h"
#include "core/field/enemies.h"
#include "core/field/stride.h"
#include "core/player/arsenal.h"
#include "core/player/build.h"
#include "core/run.h"
#include "core/seat/holdings.h"
#include "core/state/schema.h"
#include "store/content_load.h"
#include "store/content_schema.h"

static const Enemy *place_alone(World *w, int32_t enemy, int32_t east) {
    const Pos cell = pos_ahead(w->game.seats[0].pos, DIR_E, east);
    give(w, VERB_CHEAT_CALM, NO_ITEM, 0);
    command_apply(w, &(Command){.verb = VERB_CHEAT_SPAWN, .item = {KIND_ENEMY, enemy}, .at = cell});
    ck_assert_int_eq(w->game.enemy_count, 1);
    return w->game.enemies;
}

/* How much there is */

static bool is_dealt(const WeaponDef *def) { return !def->hidden && def->evolves_from == NONE; }

TEST(there_are_enough_of_each_kind_of_card) {
    int32_t weapons = 0;
    FOR_ROWS(i, KIND_WEAPON)
    weapons += is_dealt(content_weapon(live(), i));
    ck_assert_int_ge(weapons, 32);
    int32_t boons = 0;
    FOR_ROWS(i, KIND_BOON)
    boons += !content_boon(live(), i)->hidden;
    ck_assert_int_ge(boons, 120);
    ck_assert_int_ge(live()->counts[KIND_PERK], 24);
    ck_assert_int_ge(live()->counts[KIND_CHARACTER], 16);
}

TEST(every_id_of_the_first_release_is_kept) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t i = 0; i < builtin_content.counts[kind]; i++)
            named(kind, content_id(&builtin_content, kind, i));
}

/* The same effects with every figure taken out, as one number. */
static uint64_t outline_of(Item item) {
    const Effects *effects = &content_entry(live(), item)->effects;
    Effect room[MAX_EFFECTS];
    const Entry outline = {.effects = {.count = effects->count, .items.address = room}};
    for (Effect *effect = room; effect < room + effects->count; effect++) {
        *effect = *effects_at(effects, (int32_t)(effect - room));
        effect->amount = effect->add = effect->mul = effect->radius = effect->every = 0;
        effect->per.each = effect->per.most = 0;
        effect->chance = effect->chance < UNIT;
    }
    return schema_hash(row_schemas[KIND_BUFF], &(BuffDef){.entry = outline}, 0);
}

static const Kind distinct_kinds[] = {KIND_BOON, KIND_PERK, KIND_CHARACTER};

TEST_EACH(no_two_rows_differ_only_in_their_figures, distinct_kinds) {
    const Kind kind = distinct_kinds[row];
    FOR_ROWS(i, kind)
    for (int32_t other = 0; other < i; other++)
        REQUIRE(outline_of((Item){kind, i}) != outline_of((Item){kind, other}), "%s is like %s",
                content_id(live(), kind, i), content_id(live(), kind, other));
}

TEST(every_character_has_a_rule_and_not_only_figures) {
    FOR_ROWS(i, KIND_CHARACTER) {
        const Entry *entry = &content_character(live(), i)->entry;
        REQUIRE(entry->effects.linked.deeds || entry->effects.linked.shifting, "%s has none",
                entry->id);
    }
}

/* Weapons */

static bool an_effect_begins_at(const Effects *effects, int32_t level) {
    FOR_EFFECTS(effect, effects)
        for (int32_t i = 0; i < effect->condition_count; i++)
            if (effect->conditions[i].gauge.measure == MEASURE_LEVEL &&
                effect->conditions[i].at_least == level)
                return true;
    return false;
}

static bool changes_its_attack(const WeaponDef *def, int32_t level) {
    Attack before = *weapon_at_level(def, level - 1);
    before.damage = weapon_at_level(def, level)->damage;
    before.cooldown = weapon_at_level(def, level)->cooldown;
    return memcmp(&before, weapon_at_level(def, level), sizeof before) != 0;
}

TEST(each_level_of_a_weapon_changes_its_shape_or_its_rule) {
    FOR_ROWS(i, KIND_WEAPON) {
        const WeaponDef *def = content_weapon(live(), i);
        for (int32_t level = 2; is_dealt(def) && level <= live()->rules->weapons.level_cap; level++)
            REQUIRE(changes_its_attack(def, level) ||
                        an_effect_begins_at(&def->entry.effects, level),
                    "level %d of %s only adds damage or speed", level, def->entry.id);
    }
}

TEST(every_weapon_evolves) {
    FOR_ROWS(i, KIND_WEAPON) {
        if (!is_dealt(content_weapon(live(), i)))
            continue;
        const int32_t evolution = arsenal_evolution(live(), i);
        REQUIRE(evolution != NONE, "%s has no evolution", content_id(live(), KIND_WEAPON, i));
        World *w = start(0, "advanced", 1, 1);
        for (int32_t level = 0; level < live()->rules->weapons.level_cap; level++)
            give(w, VERB_CHEAT_GIVE, (Item){KIND_WEAPON, i}, 0);
        give(w, VERB_CHEAT_GIVE, (Item){KIND_BOON, content_weapon(live(), evolution)->evolves_with},
             0);
        ck_assert_int_eq(w->game.seats[0].weapons[arsenal_slot(w, w->game.seats, i)].def,
                         evolution);
    }
}

/* A ring is rounded, so the far corners of a shape do not count. */
static bool covers_as_much(const Attack *now, const Attack *before) {
    const Zone disc = zone_disc((Pos){0, 0}, before->reach);
    const Box around = zone_bounds(&disc);
    const Zone old = {before->form, {0, 0}, {1, 0}, before->inner, before->reach};
    const Zone new = {now->form, {0, 0}, {1, 0}, now->inner, now->reach};
    FOR_CELLS(cell, around)
        if (aim_has(before->aim, AIM_SWINGS) && zone_covers(&disc, cell) &&
            zone_covers(&old, cell) && !zone_covers(&new, cell))
            return false;
    return now->reach >= before->reach && now->count >= before->count &&
           now->radius >= before->radius;
}

static bool gives_nothing_up(const Attack *now, const Attack *before) {
    return covers_as_much(now, before) && now->cooldown <= before->cooldown &&
           now->damage * before->cooldown >= before->damage * now->cooldown &&
           abs32(now->riders.push) >= abs32(before->riders.push) &&
           now->riders.stun >= before->riders.stun && now->riders.chill >= before->riders.chill &&
           now->riders.burn >= before->riders.burn;
}

/* A weapon evolves unasked. */
TEST(no_level_or_evolution_is_a_step_down) {
    const int32_t top = live()->rules->weapons.level_cap;
    FOR_ROWS(i, KIND_WEAPON) {
        const WeaponDef *def = content_weapon(live(), i);
        for (int32_t level = 2; level <= top; level++)
            REQUIRE(gives_nothing_up(weapon_at_level(def, level), weapon_at_level(def, level - 1)),
                    "level %d of %s is", level, def->entry.id);
        REQUIRE(
            def->evolves_from == NONE ||
                gives_nothing_up(weapon_at_level(def, top),
                                 weapon_at_level(content_weapon(live(), def->evolves_from), top)),
            "%s is", def->entry.id);
    }
}

/* Archetypes */

static bool has_tag(Item item, int32_t tag) {
    return content_entry(live(), item)->linked.tags >> tag & 1U;
}

/* A starter is of use to a new knight, and a pay-off is not. */
TEST(every_archetype_has_weapons_starters_pay_offs_joins_and_a_capstone) {
    const World *w = start(0, "advanced", 1, 1);
    const Means means = build_means(w, w->game.seats);
    ck_assert_int_ge(__builtin_popcountll(live()->rules->linked.archetypes), 10);
    FOR_ROWS(tag, KIND_TAG) {
        int32_t weapons = 0;
        int32_t starters = 0;
        int32_t pay_offs = 0;
        int32_t joins = 0;
        int32_t capstones = 0;
        FOR_ROWS(i, KIND_WEAPON)
        weapons += is_dealt(content_weapon(live(), i)) && has_tag((Item){KIND_WEAPON, i}, tag);
        FOR_ROWS(i, KIND_BOON) {
            const BoonDef *def = content_boon(live(), i);
            if (!has_tag((Item){KIND_BOON, i}, tag))
                continue;
            const bool at_once = build_can_use(w, w->game.seats, &means, i);
            starters += at_once;
            pay_offs +=
                def->needs == 0 &&
                (!at_once || effects_at(&def->entry.effects, 0)->per.gauge.measure != MEASURE_ONE);
            joins += def->entry.tag_count > 1;
            capstones += def->needs > 0;
        }
        REQUIRE(!content_tag(live(), tag)->archetype ||
                    (weapons && starters >= 2 && pay_offs && joins && capstones),
                "%s has %d weapons, %d starters, %d pay-offs, %d joins and %d capstones",
                content_id(live(), KIND_TAG, tag), weapons, starters, pay_offs, joins, capstones);
    }
}

/* A sink that notes whether one row's effects have gone off. */
typedef struct {
    EventSink sink;
    Item row;
    bool fired;
} Watch;

static void note_trigger(EventSink *sink, const Event *event) {
    Watch *watch = (Watch *)sink;
    watch->fired |= item_equal(event->by, watch->row);
}

/* Gives the first weapon of each of the boon's archetypes, and each starter that puts on a status
 * or makes hits critical. */
static void give_partners(World *w, Item boon) {
    static const char *const starters[] = {"kindling", "hoarfrost", "venom", "rhythm", "conductor"};
    FOR_ROWS(tag, KIND_TAG)
    FOR_ROWS(i, KIND_WEAPON)
    if (has_tag(boon, tag) && has_tag((Item){KIND_WEAPON, i}, tag)) {
        give(w, VERB_CHEAT_GIVE, (Item){KIND_WEAPON, i}, 0);
        break;
    }
    for (int32_t i = 0; i < COUNT_OF(starters); i++)
        give(w, VERB_CHEAT_GIVE, named(KIND_BOON, starters[i]), 0);
}

/* Keeps the seat alive and rich, and makes it do now and then what a bot seldom would. */
static void play_a_while(World *w, int32_t step) {
    static const char *const drops[] = {"keg", "health_potion"};
    const Command extras[] = {
        {.verb = VERB_WAIT},
        {.verb = VERB_WAIT},
        {.verb = VERB_DASH, .dir = (Dir)(step / 32 % DIR_COUNT)},
        {.verb = VERB_BUY, .item = named(KIND_UPGRADE, "shield_durability")},
        {.verb = VERB_CHEAT_GIVE, .item = named(KIND_DROP, drops[step / 32 % 2])}};
    const int32_t extra = step % 32;
    Command command = bot_command((Bot){.strategy = BOT_GREEDY, .picks = PICKS_RANDOM}, w, 0);
    w->game.seats[0].hp = seat_stat(w->game.seats, STAT_MAX_HP);
    w->game.seats[0].gold = 100;
    if (extra < COUNT_OF(extras) && command_check(w, &extras[extra]) == ACCEPTED)
        command = extras[extra];
    command_apply(w, &command);
}

TEST(every_boon_that_waits_for_a_deed_goes_off_in_play) {
    FOR_ROWS(i, KIND_BOON) {
        Watch watch = {
            {.wanted = WORD_BIT(EVENT_TRIGGER), .take = note_trigger}, {KIND_BOON, i}, false};
        if (!content_boon(live(), i)->entry.effects.linked.deeds)
            continue;
        World *w = start(0, "easy", 5, (uint64_t)i);
        give_partners(w, watch.row);
        w->sink = &watch.sink;
        give(w, VERB_CHEAT_GIVE, watch.row, 0);
        for (int32_t step = 0; step < 1000 && !watch.fired && !phase_is_ending(w->game.phase);
             step++)
            play_a_while(w, step);
        REQUIRE(watch.fired, "%s never went off", content_id(live(), KIND_BOON, i));
    }
}

/* Fairness */

TEST(any_weapon_kills_any_fodder_in_one_hit_to_the_end) {
    FOR_ROWS(character, KIND_CHARACTER) {
        World *w = start(character, "hard", live()->rules->waves.count, 1);
        FOR_ROWS(i, KIND_ENEMY)
        REQUIRE(!content_enemy(live(), i)->fodder ||
                    place_alone(w, i, 1)->hp <= w->game.seats[0].derived.weapons[0].damage,
                "%s outlasts the %s's blow", content_id(live(), KIND_ENEMY, i),
                content_id(live(), KIND_CHARACTER, character));
    }
}

TEST(no_characters_first_step_is_heavy) {
    FOR_ROWS(i, KIND_CHARACTER)
    REQUIRE(stride_step_turns(start(i, "advanced", 1, 1)->game.seats) <= 1, "the %s's is",
            content_id(live(), KIND_CHARACTER, i));
}

static bool comes_early(const EnemyDef *def) { return def->weight > 0 && def->from_wave <= 3; }

TEST(every_character_can_beat_any_lone_early_enemy_unhurt) {
    FOR_ROWS(character, KIND_CHARACTER)
    FOR_ROWS(i, KIND_ENEMY) {
        if (!comes_early(content_enemy(live(), i)))
            continue;
        World *w = start(character, "advanced", 3, 1);
        Command given;
        place_alone(w, i, 3);
        while (w->game.enemy_count > 0 && w->game.turn < 60)
            bot_step((Bot){.strategy = BOT_PLANNER}, w, &given);
        const int32_t *tally = w->game.seats[0].tally;
        REQUIRE(w->game.enemy_count == 0 && !tally[DEED_HURT] && !tally[DEED_BLOCK],
                "the %s cannot beat a %s", content_id(live(), KIND_CHARACTER, character),
                content_id(live(), KIND_ENEMY, i));
    }
}

TEST_TIMES(waiting_out_the_second_wave_in_a_corner_costs_half_your_health, 5) {
    World *w = start(0, "advanced", 1, (uint64_t)row);
    w->game.seats[0].pos = w->game.seats[0].came_from = (Pos){1, 1};
    give(w, VERB_CHEAT_WAVE, NO_ITEM, 2);
    while (w->game.phase == PHASE_WAVE)
        give(w, VERB_WAIT, NO_ITEM, 0);
    ck_assert_int_le(w->game.seats[0].hp, 50);
}

TEST(every_map_has_things_to_set_off_on_its_floor) {
    FOR_ROWS(i, KIND_MAP) {
        const MapDef *map = content_map(live(), i);
        ck_assert_int_ge(map->fixture_count, 4);
        for (const Fixture *fixture = map->fixtures; fixture < map->fixtures + map->fixture_count;
             fixture++)
            REQUIRE(terrain_at(&map->terrain, fixture->pos) == TILE_FLOOR, "%s at %d,%d",
                    map->entry.id, fixture->pos.x, fixture->pos.y);
    }
}
