/* What the schemas cannot say: each function returns NULL, or what is wrong with a row. */
#include "core/base/zone.h"
#include "core/horde/tricks.h"
#include "store/content_load.h"
#include "store/effect_check.h"

#include <string.h>

static const char *trick_fault(const Content *content, const Trick *trick) {
    enum { WIDEST_VOLLEY = 24 }; /* more would spread beyond the places that a save can hold */
    if (trick_has(trick->kind, TRICK_VOLLEYS) && trick->count > WIDEST_VOLLEY)
        return "a volley has a \"count\" of at most 24";
    if (trick->opens > 0 && !trick_has(trick->kind, TRICK_WINDS_UP))
        return "only shoot, charge, hook, leap and blast can have \"opens\"";
    if (trick->opens > 0 && content->rules->bosses.exposed == NONE)
        return "\"opens\" needs bosses.exposed in rules.json to name a status";
    if (!trick_has(trick->kind, TRICK_SPAWNS))
        return NULL;
    if (trick->spawn == NONE)
        return "summon, split and base need \"spawn\" to name an enemy";
    return content_enemy(content, trick->spawn)->boss ? "a trick cannot spawn a boss" : NULL;
}

/* An enemy keeps its place on the board and among the living, and phases cannot go round. */
static const char *phase_fault(const Content *content, const EnemyDef *def) {
    if (def->next_phase.becomes == NONE)
        return def->next_phase.below ? "\"next_phase\" needs \"becomes\" to name a row" : NULL;
    const EnemyDef *next = content_enemy(content, def->next_phase.becomes);
    if (def->next_phase.below <= next->next_phase.below)
        return "each \"next_phase\" needs a \"below\" above 0, and lower than the one before";
    if (next->boss != def->boss || next->fodder != def->fodder ||
        (next->gait == GAIT_WALL) != (def->gait == GAIT_WALL))
        return "only a boss can become a boss, only a wall a wall, and only fodder fodder";
    return NULL;
}

static const char *enemy_fault(const Content *content, const EnemyDef *def) {
    const size_t width = sizeof def->figure[0] - 1;
    if (def->boss && (strlen(def->figure[0]) != width || strlen(def->figure[1]) != width))
        return "a boss needs a \"figure\" of two rows of four characters";
    if (def->boss && (def->weight > 0 || def->gait == GAIT_WALL))
        return "a boss has no spawn \"weight\" and cannot be a wall";
    if (def->boss ? def->hunts || def->immortal : def->slot != NONE)
        return "only a boss has a \"slot\", and a boss neither \"hunts\" nor is \"immortal\"";
    if (def->trophy != NONE && (!def->boss || content_boon(content, def->trophy)->face_down))
        return "only a boss has a \"trophy\", and that cannot be a face-down boon";
    if (def->fodder && (def->boss || def->gait == GAIT_WALL))
        return "a boss or a wall cannot be \"fodder\"";
    const char *fault = phase_fault(content, def);
    for (int32_t i = 0; !fault && i < def->trick_count; i++)
        fault = trick_fault(content, &def->tricks[i]);
    return fault;
}

static const char *weapon_fault(const Content *content, const WeaponDef *def) {
    for (int32_t i = 0; i <= def->change_count; i++)
        if (def->linked.levels[i].inner > def->linked.levels[i].reach)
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
                    ? effects_fault(content, &tier->effects, HELD_BY_SEAT)
                    : "each tier needs \"seconds\", \"kills\" or \"hits\" to end it";
    }
    return fault;
}

static const char *natives_fault(const Content *content, const Native *natives, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (content_enemy(content, natives[i].enemy)->boss)
            return "a boss cannot be one of a map's natives or a wave's enemies";
    return NULL;
}

static const char *boon_fault(const BoonDef *def) {
    return def->needs > 0 && def->entry.tag_count == 0
               ? "\"needs\" counts rows with its first tag, so it must have \"tags\""
               : NULL;
}

static bool is_boss(const Content *content, int32_t enemy) {
    return enemy != NONE && content_enemy(content, enemy)->boss;
}

static const char *drop_fault(const Content *content, const DropDef *def) {
    const bool guarded = def->lure.guard != NONE;
    if (def->fixture + def->linked.money + def->linked.lure > 1)
        return "a drop can be only one of money, a \"fixture\" and a \"lure\"";
    if (!def->linked.lure && (def->lure.hold > 0 || guarded || def->lure.bargain))
        return "a \"lure\" needs a \"weight\"";
    if (def->linked.lure && (def->weight > 0 || def->linked.shy))
        return "a lure is not \"shy\", and its \"weight\" goes inside \"lure\"";
    if (def->lure.radius > 0 && def->lure.hold == 0)
        return "a lure's \"radius\" is of ground to hold, so it needs \"hold\"";
    if (guarded != (def->lure.guards > 0) || is_boss(content, def->lure.guard))
        return "a lure's \"guard\" and \"guards\" go together, and a boss cannot be one";
    return NULL;
}

static const char *hazard_fault(const Content *content, const HazardDef *def) {
    if (def->inner > def->radius)
        return "\"inner\" is beyond \"radius\", so it could hit nothing";
    if (def->count > 1 && def->spot != SPOT_NEARBY)
        return "only a hazard that is \"at\": \"nearby\" can have a \"count\"";
    if (def->spins && !form_has_direction(def->form))
        return "only a line, staff, arc, cone or bar can have \"spins\"";
    return is_boss(content, def->raises) ? "a hazard cannot raise a boss" : NULL;
}

static const char *counted_deed_fault(Deed deed) {
    return deed_is_tallied(deed)
               ? NULL
               : "it cannot count \"gain\", or any other deed that only sets effects off";
}

static const char *feat_fault(const FeatDef *def) {
    if (feat_counts_wins(def) && (def->event != DEED_VICTORY || feat_looks_into_run(def)))
        return "a feat \"over\" characters, maps or cells counts \"victory\", and has no "
               "\"seats\", \"daily\" or \"limits\"";
    const char *fault = counted_deed_fault(def->event);
    for (int32_t i = 0; !fault && i < def->limit_count; i++)
        fault = counted_deed_fault(def->limits[i].event);
    return fault;
}

static const char *map_fault(const Content *content, const MapDef *def) {
    for (int32_t i = 0; i < def->fixture_count; i++)
        if (!content_drop(content, def->fixtures[i].drop)->fixture)
            return "each of its \"fixtures\" must name a drop that has \"fixture\": true";
    return natives_fault(content, def->natives, def->native_count);
}

static const char *wave_fault(const Content *content, const WaveDef *def) {
    if (def->from_wave > def->to_wave)
        return "\"from_wave\" is after \"to_wave\", so it would never come";
    if (is_boss(content, def->leader))
        return "a boss cannot be a wave's \"leader\"";
    if (def->leaders > 1 && def->leader == NONE)
        return "\"leaders\" needs \"leader\" to name an enemy";
    if (def->lure != NONE && !content_drop(content, def->lure)->linked.lure)
        return "\"lure\" must name a drop that is one";
    const char *fault = effects_fault(content, &def->reward, USED_UP);
    return fault ? fault : natives_fault(content, def->enemies, def->enemy_count);
}

static const char *status_fault(const StatusDef *def) {
    return def->parries && def->damage != NONE
               ? "a status that \"parries\" lasts for hits, so it cannot have \"damage\""
               : NULL;
}

static const char *own_fault(const Content *content, Item item) {
    switch (item.kind) {
    case KIND_CHARACTER:
        return effects_fault(content, &content_character(content, item.index)->ability, USED_UP);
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
    case KIND_BOON:
        return boon_fault(content_boon(content, item.index));
    case KIND_DROP:
        return drop_fault(content, content_drop(content, item.index));
    case KIND_PERK:
        return counted_deed_fault(content_perk(content, item.index)->event);
    case KIND_FEAT:
        return feat_fault(content_feat(content, item.index));
    case KIND_HAZARD:
        return hazard_fault(content, content_hazard(content, item.index));
    case KIND_WAVE:
        return wave_fault(content, content_wave(content, item.index));
    case KIND_STATUS:
        return status_fault(content_status(content, item.index));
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

static Keeping keeping_of(const Content *content, Item item) {
    if (item.kind == KIND_DROP ||
        (item.kind == KIND_BOON && content_boon(content, item.index)->face_down))
        return USED_UP;
    return item.kind == KIND_ENEMY || item.kind == KIND_ELITE || item.kind == KIND_STATUS
               ? HELD_BY_ENEMY
               : HELD_BY_SEAT;
}

static const char *row_fault(const Content *content, Item item) {
    const Entry *entry = content_entry(content, item);
    if (id_is_ambiguous(content, item))
        return "its id is also that of something else that a command can name";
    if (!entry->name[0])
        return "\"name\" is empty";
    if ((item.kind == KIND_ENEMY || item.kind == KIND_DROP) && entry->glyph[0] <= ' ')
        return "it needs a \"glyph\" to be drawn with";
    const char *fault = effects_fault(content, &entry->effects, keeping_of(content, item));
    return fault ? fault : own_fault(content, item);
}

static bool slot_is_filled(const Content *content, int32_t slot) {
    for (int32_t i = 0; i < content->counts[KIND_ENEMY]; i++)
        if (content_enemy(content, i)->linked.slot == slot)
            return true;
    return false;
}

/* A boss must be able to get into each of these, and out of the second by attacking. */
static const char *openings_fault(const Content *content) {
    const Rules *rules = content->rules;
    if (rules->bosses.exposed == NONE)
        return rules->bosses.braced == NONE
                   ? NULL
                   : "bosses.braced: it needs bosses.exposed, which ends it";
    const StatusDef *exposed = content_status(content, rules->bosses.exposed);
    if (exposed->spares_bosses || exposed->shields)
        return "bosses.exposed: its status can have neither \"spares_bosses\" nor \"shields\"";
    if (rules->bosses.braced == NONE)
        return NULL;
    const StatusDef *braced = content_status(content, rules->bosses.braced);
    return braced == exposed || braced->spares_bosses || braced->holds || braced->flees
               ? "bosses.braced: it needs a status of its own, with no \"spares_bosses\", "
                 "\"holds\" or \"flees\""
               : NULL;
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
    if (content->counts[KIND_TRIAL] > 0 && rules->trials.difficulty == NONE)
        return "trials.difficulty: it must name the difficulty that trials are played on";
    for (int32_t slot = 1; slot <= rules->linked.boss_slots; slot++)
        if (!slot_is_filled(content, slot))
            return "the slots in bosses.json must count up from 1 and leave none out";
    const char *fault = openings_fault(content);
    return fault ? fault : trick_fault(content, &rules->bosses.stuck_leap);
}

bool content_check_tables(const Content *content, const char *folder, Failure *failure) {
    static const char *const standard[STANDARD_STATUSES] = {[STATUS_BURN] = "burn",
                                                            [STATUS_STUN] = "stun",
                                                            [STATUS_HASTE] = "haste",
                                                            [STATUS_CHILL] = "chill",
                                                            [STATUS_WARD] = "ward"};
    for (int32_t i = 0; i < STANDARD_STATUSES; i++)
        if (content_find(content, KIND_STATUS, standard[i]) != i)
            return fail(failure, "%s/statuses.json: entry %d must be \"%s\"", folder, i + 1,
                        standard[i]);
    if (content->counts[KIND_STATUS] > MAX_STATUSES)
        return fail(failure, "%s/statuses.json: there can be at most %d statuses in all", folder,
                    MAX_STATUSES);
    if (content->counts[KIND_TRIAL] > MAX_TRIALS)
        return fail(failure, "%s/trials.json: there can be at most %d trials in all", folder,
                    MAX_TRIALS);
    return content->counts[KIND_TAG] <= MAX_TAGS ||
           fail(failure, "%s/tags.json: there can be at most %d tags in all", folder, MAX_TAGS);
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
