/* Data that fits the schemas but cannot be played, and what `validate` says of it. */
#include "support/lab.h"

#define BOON(effect) "boons.json", "leech", "'effects': [{" effect "}]"
#define DROP(effect) "drops.json", "nuke", "'effects': [{" effect "}]"
#define RAT(keys) "enemies.json", "rat", keys
#define RATS(effect) RAT("'effects': [{" effect "}]")
#define BOSS(keys) "bosses.json", "rat_king", keys
#define STATUS(keys) "statuses.json", "ward", keys
#define WAVE(keys) "waves.json", "swarm", "'name': 'Swarm', " keys
#define LURE(keys) "drops.json", "shrine", "'name': 'shrine', 'glyph': '?', " keys
#define HAZARD(keys) "hazards.json", "rock", "'name': 'rock', 'damage': 1, " keys
#define ON_KILL "'on': 'kill', "
#define ONLY_HELPS "\"chance\" is only for what helps"

static const struct {
    const char *file, *id, *keys, *complaint;
} faults[] = {
    {BOON("'stat': 'attack'"), "needs \"stat\" with \"add\" or \"mul\""},
    {BOON(ON_KILL "'stat': 'attack', 'add': 1"), "or else \"do\""},
    {BOON("'stat': 'max_hp', 'add': 1, 'if': [{'is': 'moving'}]"), "take no \"if\""},
    {BOON("'stat': 'max_stamina', 'add': 1, 'per': {'of': 'gold'}"), "\"per\" only of kills"},

    {BOON(ON_KILL "'do': 'buff'"), "needs \"buff\" to name one"},
    {BOON(ON_KILL "'do': 'afflict'"), "needs \"status\" to name one"},
    {BOON(ON_KILL "'do': 'fire'"), "needs \"weapon\" to name one"},
    {BOON(ON_KILL "'do': 'spawn'"), "needs \"enemy\" to name one"},
    {BOON(ON_KILL "'do': 'boost', 'add': 1"), "must be \"on\": \"blow\""},

    {BOON(ON_KILL "'do': 'blast', 'to': 'team'"), "the enemy, the nearest, an area"},
    {BOON(ON_KILL "'do': 'heal', 'to': 'area'"), "the player or the team"},
    {BOON("'do': 'damage'"), "needs an enemy"},
    {BOON("'do': 'steal'"), "needs an enemy"},
    {BOON("'on': 'dash', 'do': 'damage'"), "needs an enemy"},
    {BOON(ON_KILL "'do': 'count', 'to': 'team'"), "cannot be done \"to\" the team"},
    {RATS("'on': 'dash', 'do': 'heal'"), "a deed that has an enemy"},
    {BOON("'stat': 'max_hp', 'add': 1, 'per': {'of': 'count'}}, {'on': 'dash', 'do': 'reset'"),
     "a count that is reset"},

    {BOON(ON_KILL "'do': 'pay', 'chance': 0.5"), ONLY_HELPS},
    {BOON(ON_KILL "'do': 'spawn', 'enemy': 'rat', 'chance': 0.5"), ONLY_HELPS},
    {BOON("'on': 'blow', 'do': 'boost', 'mul': 0.5, 'chance': 0.5"), ONLY_HELPS},
    {BOON("'on': 'blow', 'do': 'boost', 'add': -1, 'chance': 0.5"), ONLY_HELPS},
    {BOON("'stat': 'attack', 'add': 1, 'chance': 0.5"), ONLY_HELPS},
    {RATS(ON_KILL "'do': 'gold', 'chance': 0.5"), ONLY_HELPS},

    {BOON(ON_KILL "'do': 'xp', 'per': {'of': 'stacks'}"), "\"stacks\" needs \"status\""},
    {BOON(ON_KILL "'do': 'xp', 'if': [{'is': 'tagged'}]"), "need \"tag\""},
    {BOON(ON_KILL "'do': 'xp', 'if': [{'is': 'own'}, {'is': 'enemy_tagged'}]"), "need \"tag\""},
    {BOON("'stat': 'attack', 'add': 1, 'if': [{'is': 'boss'}]"), "the effect needs \"on\""},
    {BOON("'do': 'xp', 'per': {'of': 'amount'}"), "the effect needs \"on\""},
    {BOON("'do': 'xp', 'if': [{'is': 'gold', 'below': 0}]"), "must be above 0"},
    {BOON("'do': 'xp', 'if': [{'is': 'gold', 'at_least': 5, 'below': 5}]"),
     "above its \"at_least\""},

    {DROP("'stat': 'attack', 'add': 1"), "used up at once"},
    {DROP(ON_KILL "'do': 'xp'"), "used up at once"},
    {"characters.json", "knight", "'ability': [{" ON_KILL "'do': 'xp'}]", "used up at once"},
    {RATS("'stat': 'attack', 'add': 1"), "needs \"on\" and \"do\""},
    {STATUS("'effects': [{'do': 'xp'}]"), "needs \"on\" and \"do\""},
    {RATS(ON_KILL "'do': 'xp', 'every': 2"), "\"every\" only with"},
    {BOON(ON_KILL "'do': 'boons'"), "can give boons"},
    {"upgrades.json", "endurance",
     "'tiers': [{'price': 1, 'kills': 1, 'effects': [{'do': 'fire'}]}]", "needs \"weapon\""},

    {RAT("'next_phase': {'below': 0.5}"), "needs \"becomes\""},
    {RAT("'next_phase': {'becomes': 'mite'}"), "a \"below\" above 0"},
    {RAT("'next_phase': {'below': 0.5, 'becomes': 'rat'}"), "lower than the one before"},
    {RAT("'next_phase': {'below': 0.5, 'becomes': 'colossus'}"), "only a boss can become a boss"},
    {RAT("'gait': 'wall', 'next_phase': {'below': 0.5, 'becomes': 'mite'}"), "only a wall a wall"},
    {RAT("'slot': 1"), "only a boss has a \"slot\""},
    {BOSS("'hunts': true"), "a boss neither"},
    {BOSS("'immortal': true"), "a boss neither"},
    {RAT("'tricks': [{'do': 'split', 'spawn': 'colossus'}]"), "cannot spawn a boss"},

    {"weapons.json", "sword", "'levels': [{}, {'inner': 9}]", "could hit nothing"},
    {"perks.json", "time_lord", "'event': 'blow'", "it cannot count"},
    {STATUS("'damage': 1"), "cannot have \"damage\""},
    {WAVE("'from_wave': 3, 'to_wave': 2"), "would never come"},
    {WAVE("'enemies': [{'enemy': 'colossus'}]"), "a boss cannot be one of"},

    {BOON(ON_KILL "'do': 'blast', 'there': true"), "\"there\" is only for"},
    {BOON(ON_KILL "'do': 'offer', 'shelf': 'market'"), "an effect cannot offer it"},
    {BOON(ON_KILL "'do': 'xp', 'per': {'of': 'kin'}"), "need \"tag\" to name one"},
    {"boons.json", "leech", "'needs': 2", "so it must have \"tags\""},
    {BOSS("'fodder': true"), "a boss or a wall cannot be \"fodder\""},
    {RAT("'fodder': true, 'gait': 'wall'"), "a boss or a wall cannot be \"fodder\""},
    {RAT("'fodder': true, 'next_phase': {'below': 0.5, 'becomes': 'bat'}"), "only fodder fodder"},
    {"drops.json", "gold", "'fixture': true", "only one of money, a \"fixture\""},
    {"maps.json", "yard", "'fixtures': [{'drop': 'nuke', 'x': 1, 'y': 1}]", "\"fixture\": true"},
    {"maps.json", "yard", "'natives': [{'enemy': 'colossus'}]", "a boss cannot be one of"},

    {BOON(ON_KILL "'do': 'hazard'"), "needs \"hazard\" to name one"},
    {DROP("'do': 'grant'"), "needs \"boon\" to name one"},
    {DROP("'do': 'grant', 'boon': 'unknown'"), "a face-down boon cannot be granted"},
    {BOON("'do': 'grant', 'boon': 'leech'"), "or a wave's reward can grant"},
    {RAT("'tricks': [{'do': 'lob', 'opens': 1}]"), "only shoot, charge, hook, leap and blast"},
    {RAT("'tricks': [{'do': 'shoot', 'opens': 1}]"), "needs bosses.exposed"},
    {RAT("'trophy': 'leech'"), "only a boss has a \"trophy\""},
    {BOSS("'trophy': 'unknown'"), "cannot be a face-down boon"},
    {HAZARD("'inner': 1"), "could hit nothing"},
    {HAZARD("'count': 2"), "\"nearby\" can have a \"count\""},
    {HAZARD("'spins': true"), "arc, cone or bar can have \"spins\""},
    {HAZARD("'raises': 'colossus'"), "cannot raise a boss"},
    {LURE("'lure': {'weight': 1}, 'fixture': true"), "only one of money"},
    {LURE("'lure': {'hold': 1}"), "needs a \"weight\""},
    {LURE("'lure': {'bargain': true}"), "needs a \"weight\""},
    {LURE("'lure': {'weight': 1}, 'weight': 1"), "goes inside \"lure\""},
    {LURE("'lure': {'weight': 1}, 'shy': true"), "is not \"shy\""},
    {LURE("'lure': {'weight': 1, 'radius': 1}"), "so it needs \"hold\""},
    {LURE("'lure': {'weight': 1, 'guard': 'rat'}"), "go together"},
    {LURE("'lure': {'weight': 1, 'guards': 1}"), "go together"},
    {LURE("'lure': {'weight': 1, 'guard': 'colossus', 'guards': 1}"), "a boss cannot be one"},
    {WAVE("'leader': 'colossus'"), "a boss cannot be a wave's \"leader\""},
    {WAVE("'leaders': 2"), "needs \"leader\""},
    {WAVE("'lure': 'nuke'"), "must name a drop that is one"},
    {WAVE("'reward': [{'stat': 'attack', 'add': 1}]"), "must be given as a buff"},
    {"feats.json", "showy", "'name': 'Showy', 'event': 'blow'", "it cannot count"},
};

TEST_EACH(a_refusal_names_the_file_the_row_and_the_cause, faults) {
    lab_write("{}");
    lab_row(faults[row].file, faults[row].id, "%s", faults[row].keys);
    const char *said = program_refusal_of_data();
    ASSERT_CONTAINS(said, test_format("data/%s: %s: ", faults[row].file, faults[row].id));
    ASSERT_CONTAINS(said, faults[row].complaint);
}

TEST(the_slots_of_bosses_leave_none_out) {
    lab_write("{}");
    lab_row("bosses.json", "colossus", "'slot': 10");
    ASSERT_CONTAINS(program_refusal_of_data(), "leave none out");
}

#define OPENINGS(exposed, braced) "{'bosses': {'exposed': " exposed ", 'braced': " braced "}}"

static const struct {
    const char *rules, *complaint;
} openings[] = {
    {OPENINGS("null", "'ward'"), "bosses.braced: it needs bosses.exposed"},
    {OPENINGS("'stun'", "null"), "bosses.exposed: its status can have neither"},
    {OPENINGS("'shell'", "null"), "bosses.exposed: its status can have neither"},
    {OPENINGS("'haste'", "'haste'"), "bosses.braced: it needs a status of its own"},
    {OPENINGS("'haste'", "'chill'"), "bosses.braced: it needs a status of its own"},
    {OPENINGS("'haste'", "'sleep'"), "bosses.braced: it needs a status of its own"},
    {OPENINGS("'haste'", "'panic'"), "bosses.braced: it needs a status of its own"},
};

TEST_EACH(a_boss_must_be_able_to_take_the_statuses_of_an_opening, openings) {
    lab_write(openings[row].rules);
    test_data("statuses.json", "[{'id': 'shell', 'name': 'x', 'adjective': 'x', 'shields': true},"
                               " {'id': 'sleep', 'name': 'x', 'adjective': 'x', 'holds': true},"
                               " {'id': 'panic', 'name': 'x', 'adjective': 'x', 'flees': true}]");
    ASSERT_CONTAINS(program_refusal_of_data(),
                    test_format("data/rules.json: %s", openings[row].complaint));
}

TEST(trials_need_a_difficulty) {
    lab_write("{}");
    lab_row("trials.json", "first", "'name': 'First'");
    ASSERT_CONTAINS(program_refusal_of_data(), "trials.difficulty: it must name");
}

/* The frozen content has five statuses and no tags. */
static const struct {
    const char *file, *keys;
    int room;
    const char *complaint;
} tables[] = {
    {"statuses.json", "'name': 'x', 'adjective': 'x'", 24 - 5, "at most 24 statuses"},
    {"tags.json", "'name': 'x'", 64, "at most 64 tags"},
    {"trials.json", "'name': 'x'", 24, "at most 24 trials"},
};

TEST_EACH(a_table_that_a_run_must_make_room_for_has_a_limit, tables) {
    lab_write("{'trials': {'difficulty': 'plain'}}");
    for (int i = 0; i < tables[row].room; i++)
        lab_row(tables[row].file, test_format("row%d", i), "%s", tables[row].keys);
    ASSERT_CONTAINS(program_run("", "validate data").out, "sound");
    lab_row(tables[row].file, "extra", "%s", tables[row].keys);
    ASSERT_CONTAINS(program_refusal_of_data(), tables[row].complaint);
}

TEST(a_row_can_name_itself_before_its_id) {
    test_write("data/enemies.json",
               "[{\"tricks\": [{\"do\": \"summon\", \"spawn\": \"imp\"}], \"id\": \"imp\","
               " \"name\": \"imp\", \"glyph\": \"i\", \"hp\": 3}]");
    ASSERT_CONTAINS(program_run("", "validate data").out, "sound");
}
