#include "store/content_check.h"

#include "core/base/zone.h"
#include "core/horde/tricks.h"
#include "store/content_source.h"

#include <string.h>

Check check_of(const Content *content, Item item, const char *folder, Severity severity,
               Findings *findings) {
    Check check = {content, findings, severity, folder, RULES_FILE, "/", ""};
    if (item.index != NONE) {
        Text place = TEXT_IN(check.place);
        text_add(&place, "%s: ", content_entry(content, item)->id);
        check.file = content_file_of(content, item);
    }
    return check;
}

Check check_within(Check check, const char *list, int32_t index) {
    Text place = text_continue(check.place, sizeof check.place);
    text_add(&place, "%s[%d]: ", list, index);
    return check;
}

bool check_if(Check check, bool wrong, const char *format, ...) {
    if (!wrong)
        return false;
    Text cause = TEXT_OF(sizeof(Failure));
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&cause, format, arguments);
    va_end(arguments);
    findings_add(check.findings, check.severity, "%s%s%s: %s%s", check.folder, check.between,
                 check.file, check.place, cause.data);
    return true;
}

static bool is_boss(Check check, int32_t enemy) {
    return enemy != NONE && content_enemy(check.content, enemy)->boss;
}

static void check_trick(Check check, const Trick *trick) {
    enum { WIDEST_VOLLEY = 24 }; /* more would spread beyond the places that a save can hold */
    const bool spawns = trick_has(trick->kind, TRICK_SPAWNS);
    check_if(check, trick_has(trick->kind, TRICK_VOLLEYS) && trick->count > WIDEST_VOLLEY,
             "a volley has a \"count\" of at most %d", WIDEST_VOLLEY);
    check_if(check, trick->opens > 0 && !trick_has(trick->kind, TRICK_WINDS_UP),
             "only shoot, charge, hook, leap and blast can have \"opens\"");
    check_if(check, trick->opens > 0 && check.content->rules->bosses.exposed == NONE,
             "\"opens\" needs bosses.exposed in rules.json to name a status");
    check_if(check, spawns && trick->spawn == NONE,
             "summon, split and base need \"spawn\" to name an enemy");
    check_if(check, spawns && is_boss(check, trick->spawn), "a trick cannot spawn a boss");
}

/* A new phase must be the same sort of enemy, since its cells and the counts of the living are
 * kept. Thresholds must fall, so that phases cannot form a loop. */
static void check_phase(Check check, const EnemyDef *def) {
    if (def->next_phase.becomes == NONE) {
        check_if(check, def->next_phase.below > 0,
                 "\"next_phase\" needs \"becomes\" to name a row");
        return;
    }
    const EnemyDef *next = content_enemy(check.content, def->next_phase.becomes);
    check_if(check, def->next_phase.below <= next->next_phase.below,
             "each \"next_phase\" needs a \"below\" above 0, and lower than the one before");
    check_if(check,
             next->boss != def->boss || next->fodder != def->fodder ||
                 (next->gait == GAIT_WALL) != (def->gait == GAIT_WALL),
             "only a boss can become a boss, only a wall a wall, and only fodder fodder");
}

static void check_enemy(Check check, const EnemyDef *def) {
    const size_t width = sizeof def->figure[0] - 1;
    check_if(check,
             def->boss && (strlen(def->figure[0]) != width || strlen(def->figure[1]) != width),
             "a boss needs a \"figure\" of two rows of four characters");
    check_if(check, def->boss && (def->weight > 0 || def->gait == GAIT_WALL),
             "a boss has no spawn \"weight\" and cannot be a wall");
    check_if(check, def->boss ? def->hunts || def->immortal : def->slot != NONE,
             "only a boss has a \"slot\", and a boss neither \"hunts\" nor is \"immortal\"");
    check_if(check,
             def->trophy != NONE &&
                 (!def->boss || content_boon(check.content, def->trophy)->face_down),
             "only a boss has a \"trophy\", and that cannot be a face-down boon");
    check_if(check, def->fodder && (def->boss || def->gait == GAIT_WALL),
             "a boss or a wall cannot be \"fodder\"");
    check_phase(check, def);
    for (int32_t i = 0; i < def->trick_count; i++)
        check_trick(check_within(check, "tricks", i), enemy_def_trick(def, i));
}

static void check_weapon(Check check, const WeaponDef *def) {
    for (int32_t i = 0; i <= def->change_count; i++)
        if (check_if(i == 0 ? check : check_within(check, "levels", i - 1),
                     def->linked.levels[i].inner > def->linked.levels[i].reach,
                     "\"inner\" is beyond \"reach\", so it could hit nothing"))
            break;
    check_if(check, (def->evolves_from == NONE) != (def->evolves_with == NONE),
             "\"evolves_from\" and \"evolves_with\" go together");
    check_if(check,
             def->evolves_from != NONE &&
                 content_weapon(check.content, def->evolves_from)->evolves_from != NONE,
             "an evolution cannot evolve again");
}

static void check_upgrade(Check check, const UpgradeDef *def) {
    check_if(check, def->tier_count == 0, "an upgrade needs at least one tier");
    for (int32_t i = 0; i < def->tier_count; i++) {
        const Tier *tier = &def->tiers[i];
        const Check of_tier = check_within(check, "tiers", i);
        check_if(of_tier, !tier->turns && !tier->kills && !tier->hits,
                 "each tier needs \"seconds\", \"kills\" or \"hits\" to end it");
        check_effects(of_tier, "effects", &tier->effects, HELD_BY_SEAT);
    }
}

static void check_natives(Check check, const char *key, const Native *natives, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        check_if(check_within(check, key, i), is_boss(check, natives[i].enemy),
                 "a boss cannot be one of a map's natives or a wave's enemies");
}

static void check_boon(Check check, const BoonDef *def) {
    check_if(check, def->needs > 0 && def->entry.tag_count == 0,
             "\"needs\" counts rows with its first tag, so it must have \"tags\"");
}

static void check_drop(Check check, const DropDef *def) {
    const bool guarded = def->lure.guard != NONE;
    check_if(check, def->fixture + def->linked.money + def->linked.lure > 1,
             "a drop can be only one of money, a \"fixture\" and a \"lure\"");
    check_if(check, !def->linked.lure && (def->lure.hold > 0 || guarded || def->lure.bargain),
             "a \"lure\" needs a \"weight\"");
    check_if(check, def->linked.lure && (def->weight > 0 || def->linked.shy),
             "a lure is not \"shy\", and its \"weight\" goes inside \"lure\"");
    check_if(check, def->lure.radius > 0 && def->lure.hold == 0,
             "a lure's \"radius\" is of ground to hold, so it needs \"hold\"");
    check_if(check, guarded != (def->lure.guards > 0) || is_boss(check, def->lure.guard),
             "a lure's \"guard\" and \"guards\" go together, and a boss cannot be one");
}

static void check_hazard(Check check, const HazardDef *def) {
    check_if(check, def->inner > def->radius,
             "\"inner\" is beyond \"radius\", so it could hit nothing");
    check_if(check, def->count > 1 && def->spot != SPOT_NEARBY,
             "only a hazard that is \"at\": \"nearby\" can have a \"count\"");
    check_if(check, def->spins && !form_has_direction(def->form),
             "only a line, staff, arc, cone or bar can have \"spins\"");
    check_if(check, is_boss(check, def->raises), "a hazard cannot raise a boss");
}

static void check_counted_deed(Check check, Deed deed) {
    check_if(check, !deed_is_tallied(deed),
             "it cannot count \"%s\", a deed that only sets effects off", deed_names[deed]);
}

static void check_feat(Check check, const FeatDef *def) {
    check_if(check,
             feat_counts_wins(def) && (def->event != DEED_VICTORY || feat_looks_into_run(def)),
             "a feat \"over\" characters, maps or cells counts \"victory\", and has no "
             "\"seats\", \"daily\" or \"limits\"");
    check_counted_deed(check, def->event);
    for (int32_t i = 0; i < def->limit_count; i++)
        check_counted_deed(check_within(check, "limits", i), def->limits[i].event);
}

static void check_map(Check check, const MapDef *def) {
    for (int32_t i = 0; i < def->fixture_count; i++)
        check_if(check_within(check, "fixtures", i),
                 !content_drop(check.content, def->fixtures[i].drop)->fixture,
                 "it must name a drop that has \"fixture\": true");
    check_natives(check, "natives", def->natives, def->native_count);
}

static void check_wave(Check check, const WaveDef *def) {
    check_if(check, def->from_wave > def->to_wave,
             "\"from_wave\" is after \"to_wave\", so it would never come");
    check_if(check, is_boss(check, def->leader), "a boss cannot be a wave's \"leader\"");
    check_if(check, def->leaders > 1 && def->leader == NONE,
             "\"leaders\" needs \"leader\" to name an enemy");
    check_if(check, def->lure != NONE && !content_drop(check.content, def->lure)->linked.lure,
             "\"lure\" must name a drop that is one");
    check_effects(check, "reward", &def->reward, USED_UP);
    check_natives(check, "enemies", def->enemies, def->enemy_count);
}

static void check_status(Check check, const StatusDef *def) {
    check_if(check, def->parries && def->damage != NONE,
             "a status that \"parries\" lasts for hits, so it cannot have \"damage\"");
}

static void check_own_keys(Check check, Item item) {
    const Content *content = check.content;
    if (item.kind == KIND_CHARACTER)
        check_effects(check, "ability", &content_character(content, item.index)->ability, USED_UP);
    else if (item.kind == KIND_WEAPON)
        check_weapon(check, content_weapon(content, item.index));
    else if (item.kind == KIND_ENEMY)
        check_enemy(check, content_enemy(content, item.index));
    else if (item.kind == KIND_ELITE)
        check_trick(check, &content_elite(content, item.index)->trick);
    else if (item.kind == KIND_MAP)
        check_map(check, content_map(content, item.index));
    else if (item.kind == KIND_UPGRADE)
        check_upgrade(check, content_upgrade(content, item.index));
    else if (item.kind == KIND_BOON)
        check_boon(check, content_boon(content, item.index));
    else if (item.kind == KIND_DROP)
        check_drop(check, content_drop(content, item.index));
    else if (item.kind == KIND_PERK)
        check_counted_deed(check, content_perk(content, item.index)->event);
    else if (item.kind == KIND_FEAT)
        check_feat(check, content_feat(content, item.index));
    else if (item.kind == KIND_HAZARD)
        check_hazard(check, content_hazard(content, item.index));
    else if (item.kind == KIND_WAVE)
        check_wave(check, content_wave(content, item.index));
    else if (item.kind == KIND_STATUS)
        check_status(check, content_status(content, item.index));
}

/* `pick`, `buy` and the cheats each look an id up in several tables. */
bool check_kinds_are_rivals(Kind one, Kind other) {
    static const Kind rivals[][2] = {
        {KIND_WEAPON, KIND_BOON},     {KIND_WEAPON, KIND_DROP},    {KIND_BOON, KIND_DROP},
        {KIND_WEAPON, KIND_TRAINING}, {KIND_WEAPON, KIND_UPGRADE}, {KIND_UPGRADE, KIND_TRAINING},
        {KIND_ENEMY, KIND_DROP},
    };
    for (int32_t i = 0; i < COUNT_OF(rivals); i++)
        if ((rivals[i][0] == one && rivals[i][1] == other) ||
            (rivals[i][0] == other && rivals[i][1] == one))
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

void check_id(Check check, Item item) {
    const char *id = content_entry(check.content, item)->id;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        check_if(check,
                 check_kinds_are_rivals(item.kind, kind) &&
                     content_find(check.content, kind, id) != NONE,
                 "its id is also that of the %s \"%s\", and a command could name either",
                 kind_names[kind], id);
}

void check_row(Check check, Item item) {
    const Entry *entry = content_entry(check.content, item);
    check_if(check, !entry->name[0], "\"name\" is empty");
    check_if(check, (item.kind == KIND_ENEMY || item.kind == KIND_DROP) && entry->glyph[0] <= ' ',
             "it needs a \"glyph\" to be drawn with");
    check_effects(check, "effects", &entry->effects, keeping_of(check.content, item));
    check_own_keys(check, item);
}

static bool slot_is_filled(const Content *content, int32_t slot) {
    for (int32_t i = 0; i < content->counts[KIND_ENEMY]; i++)
        if (content_enemy(content, i)->linked.slot == slot)
            return true;
    return false;
}

/* A boss must be able to take both the exposed and the braced status. Braced, it must still attack,
 * since only a dodged attack ends that. */
static void check_openings(Check check) {
    const Rules *rules = check.content->rules;
    if (rules->bosses.exposed == NONE) {
        check_if(check, rules->bosses.braced != NONE,
                 "bosses.braced: it needs bosses.exposed, which ends it");
        return;
    }
    const StatusDef *exposed = content_status(check.content, rules->bosses.exposed);
    check_if(check, exposed->spares_bosses || exposed->shields,
             "bosses.exposed: its status can have neither \"spares_bosses\" nor \"shields\"");
    if (rules->bosses.braced == NONE)
        return;
    const StatusDef *braced = content_status(check.content, rules->bosses.braced);
    check_if(check, braced == exposed || braced->spares_bosses || braced->holds || braced->flees,
             "bosses.braced: it needs a status of its own, with no \"spares_bosses\", "
             "\"holds\" or \"flees\"");
}

void check_rules(Check check) {
    const Rules *rules = check.content->rules;
    const StatDef *stats = rules->stats;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        check_if(check, !stats[stat].name[0] || stats[stat].min > stats[stat].max,
                 "stats.%s: it needs a name, and a min no greater than its max", stat_names[stat]);
    check_if(check,
             stats[STAT_MAX_HP].min < 1 || stats[STAT_SPEED].min < UNIT / 10 ||
                 stats[STAT_SPEED].max > 10 * UNIT,
             "stats: max_hp must stay above 0, and speed from 100 to 10000");
    check_if(check, is_boss(check, rules->maze.hunter), "maze.hunter: it cannot be a boss");
    check_if(check, check.content->counts[KIND_TRIAL] > 0 && rules->trials.difficulty == NONE,
             "trials.difficulty: it must name the difficulty that trials are played on");
    check_openings(check);
    check_trick(check, &rules->bosses.stuck_leap);
    check.file = "bosses.json";
    for (int32_t slot = 1; slot <= rules->linked.boss_slots; slot++)
        if (check_if(check, !slot_is_filled(check.content, slot),
                     "no boss has the slot %d; the slots must count up from 1 and leave none out",
                     slot))
            break;
}

static bool fits(Check check, const char *file, Kind kind, int32_t most) {
    check.file = file;
    return !check_if(check, check.content->counts[kind] > most,
                     "there can be at most %d %.*s in all", most, (int)strcspn(file, "."), file);
}

bool check_tables(const Content *content, const char *folder, Findings *findings) {
    static const char *const standard[STANDARD_STATUSES] = {[STATUS_BURN] = "burn",
                                                            [STATUS_STUN] = "stun",
                                                            [STATUS_HASTE] = "haste",
                                                            [STATUS_CHILL] = "chill",
                                                            [STATUS_WARD] = "ward"};
    const Check check = {content, findings, FINDING_FAULT, folder, "statuses.json", "/", ""};
    for (int32_t i = 0; i < STANDARD_STATUSES; i++)
        if (check_if(check, content_find(content, KIND_STATUS, standard[i]) != i,
                     "entry %d must be \"%s\", which the rules cannot do without", i + 1,
                     standard[i]))
            return false;
    bool fine = fits(check, "statuses.json", KIND_STATUS, MAX_STATUSES);
    fine &= fits(check, "trials.json", KIND_TRIAL, MAX_TRIALS);
    return fits(check, "tags.json", KIND_TAG, MAX_TAGS) && fine;
}
