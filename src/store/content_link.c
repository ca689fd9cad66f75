#include "store/content_link.h"

#include "core/horde/gait.h"
#include "core/horde/tricks.h"

#include <string.h>

static void *row_at(const Linker *linker, Kind kind, int32_t index) {
    return linker->rows[kind] + content_row_size(kind) * (size_t)index;
}

/* Whether it has the plain condition `own`. */
static bool wants_own_deed(const Effect *effect) {
    for (int32_t i = 0; i < effect->condition_count; i++) {
        const Condition *condition = &effect->conditions[i];
        if (condition->gauge.measure == MEASURE_OWN && !condition->negated &&
            condition->at_least == NONE && condition->below == NONE)
            return true;
    }
    return false;
}

static void link_effects(Rules *rules, Effects *effects) {
    memset(&effects->linked, 0, sizeof effects->linked);
    FOR_EFFECTS(effect, effects) {
        if (effect_is_modifier(effect)) {
            effects->linked.stats |= WORD_BIT(effect->stat);
            effects->linked.shifting |= effect_shifts(effect) ? WORD_BIT(effect->stat) : 0;
        } else {
            effects->linked.deeds |= WORD_BIT(effect->on);
            effects->linked.others_deeds |= wants_own_deed(effect) ? 0 : WORD_BIT(effect->on);
        }
        rules->linked.measures |= WORD_BIT(effect->per.gauge.measure);
        for (int32_t i = 0; i < effect->condition_count; i++)
            rules->linked.measures |= WORD_BIT(effect->conditions[i].gauge.measure);
    }
}

static void link_entry(Rules *rules, Entry *entry) {
    entry->linked.tags = 0;
    for (int32_t i = 0; i < entry->tag_count; i++)
        entry->linked.tags |= (Tags)1 << entry->tags[i];
    link_effects(rules, &entry->effects);
}

static Attack with_change(const Attack *attack, const Attack *change) {
    int32_t figures[sizeof(Attack) / sizeof(int32_t)];
    int32_t changes[COUNT_OF(figures)];
    memcpy(figures, attack, sizeof figures);
    memcpy(changes, change, sizeof changes);
    for (int32_t i = 0; i < COUNT_OF(figures); i++)
        figures[i] = changes[i] == UNCHANGED ? figures[i] : changes[i];
    Attack changed;
    memcpy(&changed, figures, sizeof changed);
    return changed;
}

/* The last evolution of a weapon that lies before the row `end`, or NONE. */
static int32_t evolution_before(const Content *content, int32_t weapon, int32_t end) {
    for (int32_t i = end - 1; weapon != NONE && i >= 0; i--)
        if (content_weapon(content, i)->evolves_from == weapon)
            return i;
    return NONE;
}

/* With branching the latest is preferred, so a mod's comes before the game's. Without it, only the
 * first counts. */
static void link_evolutions(const Linker *linker, WeaponDef *def, int32_t index) {
    const Content *content = linker->content;
    const bool branching = linker->rules->weapons.branching;
    def->linked.alternative =
        branching ? evolution_before(content, def->evolves_from, index) : NONE;
    def->linked.evolution = evolution_before(content, index, content->counts[KIND_WEAPON]);
    for (int32_t i = def->linked.evolution; !branching && i != NONE;
         i = evolution_before(content, index, i))
        def->linked.evolution = i;
}

static void link_weapon(const Linker *linker, WeaponDef *def, int32_t index) {
    const Attack *changes = apart_values(&def->changes);
    def->linked.levels[0] = def->attack;
    for (int32_t i = 0; i < def->change_count; i++)
        def->linked.levels[i + 1] = with_change(&def->linked.levels[i], &changes[i]);
    link_evolutions(linker, def, index);
}

static bool ticks(const Entry *entry) { return word_in(entry->effects.linked.deeds, DEED_TURN); }

static EnemyKit kit_of(const Entry *entry, const Trick *tricks, int32_t count) {
    EnemyKit kit = {ticks(entry) ? TRAIT_TICKS : 0U, 0};
    for (const Trick *trick = tricks; trick < tricks + count; trick++) {
        kit.tricks |= WORD_BIT(trick->kind);
        kit.traits |= trick_has(trick->kind, TRICK_TAKES_TURN) ? TRAIT_TRICKY : 0U;
        kit.traits |= trick->kind == TRICK_FRENZY ? TRAIT_FRENZIED : 0U;
        kit.traits |= trick->opens > 0 ? TRAIT_OPENS : 0U;
    }
    return kit;
}

/* The row that the rules send into the maze has a hunter's flags without saying so. */
static void link_enemy(const Linker *linker, EnemyDef *def, int32_t index) {
    const bool hunter = index == linker->rules->maze.hunter;
    def->linked.kit = kit_of(&def->entry, enemy_def_trick(def, 0), def->trick_count);
    def->linked.kit.traits |= gait_traits(def->gait) | (def->hunts || hunter ? TRAIT_HUNTER : 0U) |
                              (def->immortal || hunter ? TRAIT_IMMORTAL : 0U) |
                              (def->fodder ? TRAIT_FODDER : 0U) |
                              (def->steadfast || def->boss ? TRAIT_STEADFAST : 0U) |
                              (def->attack_every > 0 ? TRAIT_STRIKES : 0U) |
                              (def->next_phase.becomes != NONE ? TRAIT_PHASED : 0U);
}

static void link_drop(Rules *rules, DropDef *def, int32_t index) {
    def->linked.money = def->money || index == rules->drops.gold;
    def->linked.shy = def->shy || index == rules->drops.tortoise;
    def->linked.lure = def->lure.weight > 0;
    rules->linked.ground_to_hold |= def->lure.hold > 0;
}

static void link_status(Rules *rules, StatusDef *def, int32_t index) {
    if (index == STATUS_BURN && rules->weapons.burn_damage != NONE)
        def->damage = rules->weapons.burn_damage;
    if (index == STATUS_CHILL && rules->weapons.chill_pace != NONE)
        def->pace = rules->weapons.chill_pace;
    if (index == STATUS_HASTE && rules->scaling.rally_pace != NONE)
        def->pace = rules->scaling.rally_pace;
    const Statuses bit = 1U << index;
    rules->linked.holding |= def->holds ? bit : 0;
    rules->linked.parrying |= def->parries ? bit : 0;
    rules->linked.shielding |= def->shields ? bit : 0;
    rules->linked.ticking |= ticks(&def->entry) ? bit : 0;
    rules->linked.fleeing |= def->flees ? bit : 0;
    rules->linked.ailments |= def->ailment ? bit : 0;
    rules->linked.harming |= def->damage != NONE ? bit : 0;
    rules->linked.timed |= def->damage == NONE && !def->parries ? bit : 0;
    rules->linked.pacing |= def->pace != UNIT ? bit : 0;
    rules->linked.exposing |= def->damage_taken != UNIT ? bit : 0;
}

static void link_upgrade(Rules *rules, UpgradeDef *def) {
    for (int32_t i = 0; i < def->tier_count; i++)
        link_effects(rules, &def->tiers[i].effects);
}

static void link_boon(const Content *content, BoonDef *def) {
    def->linked.buyable = content_find(content, KIND_UPGRADE, def->entry.id) == NONE &&
                          content_find(content, KIND_TRAINING, def->entry.id) == NONE;
}

static void link_row(const Linker *linker, Kind kind, int32_t index) {
    void *row = row_at(linker, kind, index);
    link_entry(linker->rules, row);
    if (kind == KIND_ENEMY || kind == KIND_ELITE || kind == KIND_STATUS)
        linker->rules->linked.enemy_deeds |= ((Entry *)row)->effects.linked.deeds;
    if (kind == KIND_CHARACTER)
        link_effects(linker->rules, &((CharacterDef *)row)->ability);
    else if (kind == KIND_WAVE)
        link_effects(linker->rules, &((WaveDef *)row)->reward);
    else if (kind == KIND_WEAPON)
        link_weapon(linker, row, index);
    else if (kind == KIND_ENEMY)
        link_enemy(linker, row, index);
    else if (kind == KIND_ELITE)
        ((EliteDef *)row)->linked.kit = kit_of(row, &((EliteDef *)row)->trick, 1);
    else if (kind == KIND_UPGRADE)
        link_upgrade(linker->rules, row);
    else if (kind == KIND_BOON)
        link_boon(linker->content, row);
    else if (kind == KIND_TAG)
        linker->rules->linked.archetypes |= (Tags)((TagDef *)row)->archetype << index;
    else if (kind == KIND_DROP)
        link_drop(linker->rules, row, index);
    else if (kind == KIND_STATUS)
        link_status(linker->rules, row, index);
}

static bool is_later_phase(const Content *content, int32_t index) {
    for (int32_t i = 0; i < content->counts[KIND_ENEMY]; i++)
        if (content_enemy(content, i)->next_phase.becomes == index)
            return true;
    return false;
}

/* A boss that names no slot takes the one after the highest so far. */
static void link_boss_slots(const Linker *linker) {
    int32_t *highest = &linker->rules->linked.boss_slots;
    for (int32_t i = 0; i < linker->content->counts[KIND_ENEMY]; i++) {
        EnemyDef *def = row_at(linker, KIND_ENEMY, i);
        const bool takes_next =
            def->boss && def->slot == NONE && !is_later_phase(linker->content, i);
        def->linked.slot = takes_next ? *highest + 1 : max32(0, def->slot);
        *highest = max32(*highest, def->linked.slot);
    }
}

void content_link(const Linker *linker) {
    memset(&linker->rules->linked, 0, sizeof linker->rules->linked);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (int32_t i = 0; i < linker->content->counts[kind]; i++)
            link_row(linker, kind, i);
    link_boss_slots(linker);
}
