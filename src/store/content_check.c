/* What the schemas cannot say: each function returns NULL, or what is wrong with a row. */
#include "store/content_load.h"

#include <string.h>

static const char *effects_fault(const Content *content, const Effects *effects, bool lasting) {
    for (int32_t i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->items[i];
        const bool modifier = effect->action == ACTION_MODIFY;
        if (modifier && (effect->on != DEED_GAIN || (effect->add == 0 && effect->mul == UNIT)))
            return "an effect needs \"stat\" with \"add\" or \"mul\", or else \"do\"";
        if (!lasting && (modifier || effect->on != DEED_GAIN))
            return "this is used up at once, so a lasting effect must be given as a buff";
        if (effect->action == ACTION_BUFF && effect->buff == NONE)
            return "an effect that does \"buff\" needs \"buff\" to name one";
        if (effect->action == ACTION_BOONS && (lasting || content->counts[KIND_BOON] == 0))
            return "only a face-down boon, a drop or an ability can give boons";
    }
    return NULL;
}

static const char *trick_fault(const Content *content, const Trick *trick) {
    enum { WIDEST_VOLLEY = 24 }; /* more would spread beyond the places that a save can hold */
    if (trick->kind <= TRICK_LOB && trick->count > WIDEST_VOLLEY)
        return "a volley has a \"count\" of at most 24";
    if (trick->kind != TRICK_SUMMON && trick->kind != TRICK_SPLIT && trick->kind != TRICK_BASE)
        return NULL;
    if (trick->spawn == NONE)
        return "summon, split and base need \"spawn\" to name an enemy";
    return content_enemy(content, trick->spawn)->boss ? "a trick cannot spawn a boss" : NULL;
}

static const char *enemy_fault(const Content *content, const EnemyDef *def) {
    const size_t width = sizeof def->figure[0] - 1;
    if (def->boss && (strlen(def->figure[0]) != width || strlen(def->figure[1]) != width))
        return "a boss needs a \"figure\" of two rows of four characters";
    if (def->boss && (def->weight > 0 || def->gait == GAIT_WALL))
        return "a boss has no spawn \"weight\" and cannot be a wall";
    const char *fault = NULL;
    for (int32_t i = 0; !fault && i < def->trick_count; i++)
        fault = trick_fault(content, &def->tricks[i]);
    return fault;
}

static const char *weapon_fault(const Content *content, const WeaponDef *def) {
    if (def->inner > def->reach)
        return "\"inner\" is beyond \"reach\", so it could hit nothing";
    if ((def->evolves_from == NONE) != (def->evolves_with == NONE))
        return "\"evolves_from\" and \"evolves_with\" go together";
    if (def->evolves_from != NONE &&
        content_weapon(content, def->evolves_from)->evolves_from != NONE)
        return "an evolution cannot evolve again";
    return NULL;
}

static const char *upgrade_fault(const Content *content, const UpgradeDef *def) {
    const char *fault = def->tier_count == 0 ? "an upgrade needs at least one tier" : NULL;
    for (int32_t i = 0; !fault && i < def->tier_count; i++) {
        const Tier *tier = &def->tiers[i];
        fault = tier->turns || tier->kills || tier->hits
                    ? effects_fault(content, &tier->effects, true)
                    : "each tier needs \"seconds\", \"kills\" or \"hits\" to end it";
    }
    return fault;
}

static const char *map_fault(const Content *content, const MapDef *def) {
    for (int32_t i = 0; i < def->native_count; i++)
        if (content_enemy(content, def->natives[i].enemy)->boss)
            return "a boss cannot be one of a map's natives";
    return NULL;
}

static const char *own_fault(const Content *content, Item item) {
    switch (item.kind) {
    case KIND_CHARACTER:
        return effects_fault(content, &content_character(content, item.index)->ability, false);
    case KIND_WEAPON:
        return weapon_fault(content, content_weapon(content, item.index));
    case KIND_ENEMY:
        return enemy_fault(content, content_enemy(content, item.index));
    case KIND_ELITE:
        return trick_fault(content, &content_elite(content, item.index)->trick);
    case KIND_MAP:
        return map_fault(content, content_map(content, item.index));
    case KIND_UPGRADE:
        return upgrade_fault(content, content_upgrade(content, item.index));
    case KIND_PERK:
        return content_perk(content, item.index)->event == DEED_GAIN
                   ? "a perk cannot count \"gain\""
                   : NULL;
    default:
        return NULL;
    }
}

/* `pick`, `buy` and the cheats each look an id up in several tables. */
static bool id_is_ambiguous(const Content *content, Item item) {
    static const Kind rivals[][2] = {
        {KIND_WEAPON, KIND_BOON},     {KIND_WEAPON, KIND_DROP},    {KIND_BOON, KIND_DROP},
        {KIND_WEAPON, KIND_TRAINING}, {KIND_WEAPON, KIND_UPGRADE}, {KIND_UPGRADE, KIND_TRAINING},
        {KIND_ENEMY, KIND_DROP},
    };
    for (int32_t i = 0; i < COUNT_OF(rivals); i++)
        if (rivals[i][0] == item.kind &&
            content_find(content, rivals[i][1], content_entry(content, item)->id) != NONE)
            return true;
    return false;
}

static const char *row_fault(const Content *content, Item item) {
    const Entry *entry = content_entry(content, item);
    const bool used_up = item.kind == KIND_DROP ||
                         (item.kind == KIND_BOON && content_boon(content, item.index)->face_down);
    if (id_is_ambiguous(content, item))
        return "its id is also that of something else that a command can name";
    if (!entry->name[0])
        return "\"name\" is empty";
    if ((item.kind == KIND_ENEMY || item.kind == KIND_DROP) && entry->glyph[0] <= ' ')
        return "it needs a \"glyph\" to be drawn with";
    const char *fault = effects_fault(content, &entry->effects, !used_up);
    return fault ? fault : own_fault(content, item);
}

static const char *rules_fault(const Content *content) {
    const Rules *rules = content->rules;
    const StatDef *stats = rules->stats;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (!stats[stat].name[0] || stats[stat].min > stats[stat].max)
            return "stats: each needs a name, and a min no greater than its max";
    if (stats[STAT_MAX_HP].min < 1 || stats[STAT_SPEED].min < UNIT / 10 ||
        stats[STAT_SPEED].max > 10 * UNIT)
        return "stats: max_hp must stay above 0, and speed from 100 to 10000";
    if (content_enemy(content, rules->maze.hunter)->boss)
        return "maze.hunter: it cannot be a boss";
    return trick_fault(content, &rules->bosses.stuck_leap);
}

bool content_check(const Content *content, const char *folder, Failure *failure) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (Item item = {kind, 0}; item.index < content->counts[kind]; item.index++) {
            const char *fault = row_fault(content, item);
            if (fault)
                return fail(failure, "%s/%s: %s: %s", folder, content_file_of(content, item),
                            content_entry(content, item)->id, fault);
        }
    const char *fault = rules_fault(content);
    return !fault || fail(failure, "%s/rules.json: %s", folder, fault);
}
