/* Flaws: what can be loaded and played, but will never do what its author meant. Release 0.1.0 took
 * most of them in silence, so they stop no run, and a save's own content is not searched for them.
 */
#include "core/combat/aims.h"
#include "core/effects/actions.h"
#include "core/horde/tricks.h"
#include "core/player/arsenal.h"
#include "core/seat/gauges.h"
#include "store/content_check.h"
#include "store/content_schema.h"

#include <string.h>

/* A key, and whether the record that it stands in has a use for it. */
typedef struct {
    const char *key;
    bool used;
} Use;

static bool is_set(const Field *schema, const void *record, const char *key) {
    while (strcmp(schema->name, key) != 0)
        schema++;
    return !field_is_blank(schema, field_value(schema, record, 0));
}

static const char *advice_for(const Effect *effect, const char *key) {
    if (strcmp(key, "every") == 0)
        return " without \"on\"";
    if (effect_is_modifier(effect))
        return strcmp(key, "amount") == 0 ? "; a stat changes by \"add\" or \"mul\"" : "";
    if (strcmp(key, "add") == 0 && effect->action != ACTION_BUFF)
        return "; say how much with \"amount\"";
    return strcmp(key, "stat") == 0 ? "; to change a stat for a while, start a buff" : "";
}

static void find_unused_keys_of_effect(Check check, const Effect *effect, const json_t *given) {
    const WordSet uncounted = WORD_BIT(ACTION_MODIFY) | WORD_BIT(ACTION_BOOST) |
                              WORD_BIT(ACTION_BUFF) | WORD_BIT(ACTION_RESET) |
                              WORD_BIT(ACTION_GRANT) | WORD_BIT(ACTION_VANISH);
    const Action action = effect->action;
    const Target target = effect_target(effect);
    const Use uses[] = {
        {"add", action == ACTION_MODIFY || action == ACTION_BOOST},
        {"mul", action == ACTION_MODIFY || action == ACTION_BOOST},
        {"stat", action == ACTION_MODIFY},
        {"every", effect->on != DEED_GAIN},
        {"amount", !word_in(uncounted, action)},
        {"radius", target == TARGET_NEAREST || target == TARGET_AREA},
        {"around_player", action_has(action, ACTION_ON_ENEMIES) || action == ACTION_SPAWN ||
                              action == ACTION_HAZARD},
        {"buff", action == ACTION_BUFF},
        {"status", action == ACTION_AFFLICT},
        {"tag", action == ACTION_BOOST},
        {"weapon", action == ACTION_FIRE},
        {"enemy", action == ACTION_SPAWN},
        {"hazard", action == ACTION_HAZARD},
        {"boon", action == ACTION_GRANT},
        {"shelf", action == ACTION_OFFER},
    };
    for (const Use *use = uses; use < uses + COUNT_OF(uses); use++)
        check_if(check, !use->used && is_set(effect_schema, effect, use->key),
                 "\"%s\" does nothing in this \"%s\" effect%s", use->key, action_names[action],
                 advice_for(effect, use->key));
    check_if(check, action == ACTION_MODIFY && !record_member(given, "stat"),
             "it has no \"stat\" to say what it changes, so it would change max_hp");
    check_if(check,
             action == ACTION_BOOST && effect->add == 0 && effect->mul == UNIT &&
                 effect->tag == NONE,
             "a boost needs \"add\", \"mul\" or \"tag\"");
    check_if(check, effect->amount == 0 && !word_in(uncounted, action),
             "an \"amount\" of 0 does nothing");
}

/* It works, so it is no flaw; but less than a hundredth is seldom what was meant. */
static void note_tiny_add(Check check, const Effect *effect) {
    check.severity = FINDING_NOTE;
    check_if(check,
             effect_is_modifier(effect) && !effect_is_scaled(effect) &&
                 check.content->rules->stats[effect->stat].unit == UNIT_RATIO && effect->add != 0 &&
                 abs32(effect->add) < UNIT / PERCENT,
             "%s is in thousandths, so an \"add\" of %d is only %s; 100 is +0.1",
             stat_names[effect->stat], effect->add, figure_decimal(effect->add).text);
}

static void judge_gauge(Check check, const Effect *effect, const Gauge *gauge) {
    const char *name = measure_names[gauge->measure];
    check_if(check, gauge->status != NONE && !measure_has(gauge->measure, MEASURE_NEEDS_STATUS),
             "the measure \"%s\" takes no \"status\"; \"stacks\" does", name);
    check_if(check, gauge->tag != NONE && !measure_has(gauge->measure, MEASURE_NEEDS_TAG),
             "the measure \"%s\" takes no \"tag\"", name);
    check_if(check, gauge->radius != 1 && gauge->measure != MEASURE_CROWD,
             "the measure \"%s\" takes no \"radius\"; \"crowd\" does", name);
    check_if(check, measure_has(gauge->measure, MEASURE_NEEDS_ENEMY) && !deed_has_enemy(effect->on),
             "the measure \"%s\" is of an enemy, and the deed \"%s\" has none", name,
             deed_names[effect->on]);
}

static void judge_condition(Check check, const Effect *effect, const Condition *condition) {
    const Measure measure = condition->gauge.measure;
    const bool share = measure_has(measure, MEASURE_IS_SHARE);
    const int32_t most = measure_has(measure, MEASURE_IS_SWITCH) ? 1 : share ? PERCENT : LARGEST;
    check_if(check, condition->at_least > most, "\"%s\" is never more than %d",
             measure_names[measure], most);
    judge_gauge(check, effect, &condition->gauge);
}

/* Whether a buff can change anything in what is left of a turn once the weapons have fired. */
static bool matters_after_the_volley(const BuffDef *buff) {
    const WordSet late =
        WORD_BIT(STAT_MAX_HP) | WORD_BIT(STAT_ARMOUR) | WORD_BIT(STAT_DAMAGE_TAKEN) |
        WORD_BIT(STAT_HEALING) | WORD_BIT(STAT_INVULNERABLE) | WORD_BIT(STAT_LIVES) |
        WORD_BIT(STAT_SURE_FOOTED) | WORD_BIT(STAT_NOISE) | WORD_BIT(STAT_STAMINA_REGEN);
    const Effects *effects = &buff->entry.effects;
    FOR_EFFECTS(effect, effects)
        if (!effect_is_modifier(effect) || word_in(late, effect->stat))
            return true;
    return buff->hits > 0;
}

/* The turn in which a buff starts is the first of its turns. */
static void judge_buff_time(Check check, const Effect *effect) {
    const WordSet after_the_volley =
        WORD_BIT(DEED_KILL) | WORD_BIT(DEED_ELITE_KILL) | WORD_BIT(DEED_BOSS_KILL) |
        WORD_BIT(DEED_DAMAGE) | WORD_BIT(DEED_HURT) | WORD_BIT(DEED_BLOCK) | WORD_BIT(DEED_SLAM) |
        WORD_BIT(DEED_AFFLICT) | WORD_BIT(DEED_PHASE) | WORD_BIT(DEED_ARRIVE);
    const BuffDef *buff = content_buff(check.content, effect->buff);
    check_if(check,
             buff->turns == 1 && buff->lengthened_by == NONE &&
                 word_in(after_the_volley, effect->on) && !matters_after_the_volley(buff),
             "the buff \"%s\" lasts half a second, so it ends with the turn of the \"%s\", before "
             "the next attack; give it 1 second",
             buff->entry.id, deed_names[effect->on]);
}

static void judge_death(Check check, const Effect *effect) {
    const bool needs_life = effect->action == ACTION_HEAL || effect->action == ACTION_PAY;
    if (!check_if(check, check.content->rules->chains.depth == 0,
                  "\"death\" sets nothing off while chains.depth is 0 in rules.json"))
        check_if(check, needs_life && effect->to != TARGET_TEAM,
                 "\"%s\" does nothing to a player who is dead; the stat \"lives\" brings one back",
                 action_names[effect->action]);
}

static void judge_effect(Check check, const Effect *effect, const json_t *given) {
    find_unused_keys_of_effect(check, effect, given);
    note_tiny_add(check, effect);
    judge_gauge(check, effect, &effect->per.gauge);
    for (int32_t i = 0; i < effect->condition_count; i++)
        judge_condition(check, effect, &effect->conditions[i]);
    if (effect->action == ACTION_BUFF)
        judge_buff_time(check, effect);
    if (effect->on == DEED_DEATH)
        judge_death(check, effect);
}

static int32_t size_given(const json_t *given, const char *key) {
    return (int32_t)json_array_size(record_member(given, key));
}

static const json_t *entry_given(const json_t *given, const char *key, int32_t index) {
    return json_array_get(record_member(given, key), (size_t)index);
}

static void judge_effects(Check check, const char *key, const Effects *effects,
                          const json_t *given) {
    for (int32_t i = 0; i < size_given(given, key); i++)
        judge_effect(check_within(check, key, i), effects_at(effects, i),
                     entry_given(given, key, i));
}

static void find_effects_never_gained(Check check, Item item, const json_t *given) {
    const WordSet never = WORD_BIT(KIND_WEAPON) | WORD_BIT(KIND_CHARACTER) | WORD_BIT(KIND_PERK) |
                          WORD_BIT(KIND_RANK) | WORD_BIT(KIND_BUFF);
    const Effect *effects = effects_at(&content_entry(check.content, item)->effects, 0);
    for (int32_t i = 0; word_in(never, item.kind) && i < size_given(given, "effects"); i++)
        check_if(check_within(check, "effects", i),
                 effects[i].on == DEED_GAIN && !effect_is_modifier(&effects[i]),
                 "a %s has no \"gain\", so this never goes off; give it \"on\" another deed",
                 kind_names[item.kind]);
}

static void judge_trick(Check check, const Trick *trick) {
    const TrickKind kind = trick->kind;
    const bool marks = trick_has(kind, TRICK_MARKS);
    const bool lines = kind == TRICK_SHOOT || kind == TRICK_CHARGE || kind == TRICK_HOOK;
    const bool figure = marks && !lines;
    const bool aids = kind == TRICK_HEAL || kind == TRICK_WARD || kind == TRICK_RALLY;
    const bool counts = trick_has(kind, TRICK_VOLLEYS) || kind == TRICK_SUMMON ||
                        kind == TRICK_SPLIT || kind == TRICK_WARD || kind == TRICK_SAP;
    const bool powered = marks || kind == TRICK_HEAL || kind == TRICK_FRENZY ||
                         kind == TRICK_GUARD || kind == TRICK_DRAIN;
    const Use uses[] = {
        {"form", figure},
        {"inner", figure},
        {"radius", figure || aids},
        {"min_range", trick_has(kind, TRICK_TAKES_TURN)},
        {"range", trick_has(kind, TRICK_TAKES_TURN)},
        {"rest", trick_has(kind, TRICK_TAKES_TURN)},
        {"warn", marks},
        {"linger", marks || kind == TRICK_RALLY},
        {"power", powered},
        {"count", counts},
        {"lead", trick_has(kind, TRICK_VOLLEYS)},
        {"spawn", trick_has(kind, TRICK_SPAWNS)},
    };
    for (const Use *use = uses; use < uses + COUNT_OF(uses); use++)
        check_if(check, !use->used && is_set(trick_schema, trick, use->key),
                 "\"%s\" does nothing in a \"%s\" trick", use->key, trick_names[kind]);
    check_if(check, trick->min_range > trick->range,
             "\"min_range\" is above \"range\", so it is never used");
    check_if(check, figure && trick->inner > trick->radius,
             "\"inner\" is beyond \"radius\", so it could hit nothing");
    check_if(check, kind == TRICK_RALLY && trick->linger == 0,
             "a rally needs \"linger\" to say how long it lasts");
    check_if(check, (kind == TRICK_FRENZY || kind == TRICK_GUARD) && trick->power == UNIT,
             "with a \"power\" of 1 it changes nothing");
}

static void judge_enemy(Check check, const EnemyDef *def, const json_t *given) {
    for (int32_t i = 0; i < size_given(given, "tricks"); i++)
        judge_trick(check_within(check, "tricks", i), enemy_def_trick(def, i));
    check_if(check,
             record_member(given, "keeps_away") && def->keeps_away > 0 &&
                 def->gait != GAIT_SKIRMISH,
             "\"keeps_away\" does nothing unless its \"gait\" is \"skirmish\"");
    check_if(check, def->figure[0][0] && !def->boss, "only a boss is drawn with a \"figure\"");
}

static void judge_evolution(Check check, int32_t weapon) {
    const WeaponDef *def = content_weapon(check.content, weapon);
    const char *from = content_id(check.content, KIND_WEAPON, def->evolves_from);
    FOR_EVOLUTIONS(next, check.content, def->evolves_from)
        if (next == weapon ||
            check_if(check, content_weapon(check.content, next)->evolves_with == def->evolves_with,
                     "\"%s\" evolves with the same boon into \"%s\", so never into this", from,
                     content_id(check.content, KIND_WEAPON, next)))
            return;
    check_if(check, true,
             "\"%s\" has an evolution already; a second needs weapons.branching in rules.json",
             from);
}

static void judge_weapon(Check check, int32_t weapon, const json_t *given) {
    const WeaponDef *def = content_weapon(check.content, weapon);
    const int32_t cap = check.content->rules->weapons.level_cap;
    check_if(check, !def->hidden && size_given(given, "levels") >= cap,
             "its \"levels\" go up to level %d, but weapons.level_cap is %d", def->change_count + 1,
             cap);
    check_if(check, aim_has(def->attack.aim, AIM_NEEDS_MOVE) && def->attack.stance == STANCE_STILL,
             "a trail is laid by moving, so it never fires when \"still\"");
    check_if(check,
             record_member(given, "stacks") && weapon_at_level(def, cap)->riders.status == NONE,
             "\"stacks\" needs \"status\" to name one");
    if (def->evolves_from != NONE && record_member(given, "evolves_from"))
        judge_evolution(check, weapon);
}

static void judge_map(Check check, const MapDef *def, const json_t *given) {
    for (int32_t i = 0; i < size_given(given, "fixtures"); i++)
        check_if(check_within(check, "fixtures", i),
                 !terrain_walkable(&def->terrain, def->fixtures[i].pos),
                 "its cell is not floor, so it is never laid; x and y count from 0");
}

static void judge_buff(Check check, const BuffDef *def) {
    check_if(check,
             def->lengthened_by != NONE &&
                 check.content->rules->stats[def->lengthened_by].unit != UNIT_SECONDS,
             "\"lengthened_by\" must name a stat that is in seconds");
}

static void judge_glyph(Check check, Item item) {
    const char glyph = content_entry(check.content, item)->glyph[0];
    const bool wall =
        item.kind == KIND_ENEMY && content_enemy(check.content, item.index)->gait == GAIT_WALL;
    const bool on_map = item.kind == KIND_ENEMY || item.kind == KIND_DROP;
    const bool laid = item.kind == KIND_WEAPON &&
                      aim_has(content_weapon(check.content, item.index)->attack.aim, AIM_LAYS);
    check_if(check, (on_map || laid) && glyph == '@', "drawn as @, it would pass for a player");
    check_if(check, on_map && (glyph == '.' || (glyph == '#' && !wall)),
             "drawn as %c, it would pass for the %s", glyph, glyph == '.' ? "floor" : "wall");
}

static void judge_own_keys(Check check, Item item, const json_t *given) {
    const Content *content = check.content;
    if (item.kind == KIND_CHARACTER)
        judge_effects(check, "ability", &content_character(content, item.index)->ability, given);
    else if (item.kind == KIND_WAVE)
        judge_effects(check, "reward", &content_wave(content, item.index)->reward, given);
    else if (item.kind == KIND_WEAPON)
        judge_weapon(check, item.index, given);
    else if (item.kind == KIND_ENEMY)
        judge_enemy(check, content_enemy(content, item.index), given);
    else if (item.kind == KIND_ELITE && record_member(given, "trick"))
        judge_trick(check, &content_elite(content, item.index)->trick);
    else if (item.kind == KIND_MAP)
        judge_map(check, content_map(content, item.index), given);
    else if (item.kind == KIND_BUFF)
        judge_buff(check, content_buff(content, item.index));
    for (int32_t i = 0; item.kind == KIND_UPGRADE && i < size_given(given, "tiers"); i++)
        judge_effects(check_within(check, "tiers", i), "effects",
                      &content_upgrade(content, item.index)->tiers[i].effects,
                      entry_given(given, "tiers", i));
}

void check_row_for_flaws(Check check, Item item, const json_t *given) {
    judge_effects(check, "effects", &content_entry(check.content, item)->effects, given);
    find_effects_never_gained(check, item, given);
    if (record_member(given, "glyph"))
        judge_glyph(check, item);
    judge_own_keys(check, item, given);
}

static void judge_distances(Check check, const json_t *given, const char *group, int32_t nearest,
                            int32_t farthest) {
    check_if(check, record_member(given, group) && nearest > farthest,
             "%s: \"nearest\" is beyond \"farthest\"", group);
}

void check_rules_for_flaws(Check check, const json_t *given) {
    const Rules *rules = check.content->rules;
    judge_distances(check, given, "spawns", rules->spawns.nearest, rules->spawns.farthest);
    judge_distances(check, given, "horde", rules->horde.nearest, rules->horde.farthest);
    judge_distances(check, given, "lures", rules->lures.nearest, rules->lures.farthest);
}
