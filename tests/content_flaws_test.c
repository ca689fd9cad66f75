/* Data that can be played but will never do what it says: `validate` refuses it with the cause, and
 * a run warns of it and goes on, since release 0.1.0 took most of it. */
#include "support/talk.h"

#define ROW(file, id, keys) file, "[{'id': '" id "', " keys "}]"
#define BOON(effect) ROW("boons.json", "leech", "'effects': [{" effect "}]")
#define SWORD(keys) ROW("weapons.json", "sword", keys)
#define RAT(keys) ROW("enemies.json", "rat", keys)
#define TRICK(keys) RAT("'tricks': [{" keys "}]")
#define AT_ONCE "'effects': [{'do': 'gold'}]"
#define KILL "'on': 'kill', "

static const struct {
    const char *file, *text, *complaint;
} flaws[] = {
    {BOON(KILL "'do': 'heal', 'add': 5"), "leech: effects[0]: \"add\" does nothing in this "
                                          "\"heal\" effect; say how much with \"amount\""},
    {BOON(KILL "'do': 'heal', 'mul': 2"), "\"mul\" does nothing"},
    {BOON(KILL "'do': 'heal', 'stat': 'speed'"), "start a buff"},
    {BOON(KILL "'do': 'heal', 'radius': 3"), "\"radius\" does nothing"},
    {BOON(KILL "'do': 'heal', 'buff': 'might'"), "\"buff\" does nothing"},
    {BOON(KILL "'do': 'heal', 'amount': 0"), "an \"amount\" of 0"},
    {BOON(KILL "'do': 'buff', 'buff': 'might', 'amount': 9"), "\"amount\" does nothing"},
    {BOON("'do': 'heal', 'every': 5"), "without \"on\""},
    {BOON("'on': 'blow', 'do': 'boost'"), "a boost needs"},
    {BOON("'mul': 1.2"), "it has no \"stat\""},
    {BOON("'stat': 'armour', 'add': 1, 'amount': 2"), "a stat changes by"},
    {BOON("'on': 'death', 'do': 'blast'"), "while chains.depth is 0"},
    {BOON("'on': 'dash', 'do': 'xp', 'if': [{'is': 'boss'}]"), "the deed \"dash\" has none"},
    {BOON(KILL "'do': 'xp', 'if': [{'is': 'health', 'at_least': 150}]"), "never more than 100"},
    {BOON(KILL "'do': 'xp', 'if': [{'is': 'boss', 'status': 'burn'}]"), "takes no \"status\""},
    {BOON(KILL "'do': 'xp', 'per': {'of': 'gold', 'radius': 3}"), "takes no \"radius\""},
    {ROW("characters.json", "knight", "'ability': [{'do': 'heal', 'add': 5}]"),
     "ability[0]: \"add\""},
    {ROW("upgrades.json", "endurance",
         "'tiers': [{'price': 1, 'kills': 1, 'effects': [{'add': 1}]}]"),
     "tiers[0]: effects[0]: it has no \"stat\""},

    {SWORD(AT_ONCE), "a weapon has no \"gain\""},
    {ROW("characters.json", "knight", AT_ONCE), "a character has no \"gain\""},
    {ROW("perks.json", "snatcher", AT_ONCE), "a perk has no \"gain\""},
    {ROW("buffs.json", "might", AT_ONCE), "a buff has no \"gain\""},
    {ROW("buffs.json", "might", "'lengthened_by': 'speed'"), "a stat that is in seconds"},
    {SWORD("'levels': [{}, {}, {}, {}, {}, {}, {}]"), "go up to level 8"},
    {SWORD("'aim': 'trail', 'stance': 'still'"), "never fires"},
    {SWORD("'stacks': 2"), "\"stacks\" needs \"status\""},
    {SWORD("'aim': 'pet', 'glyph': '@'"), "pass for a player"},

    {TRICK("'do': 'shoot', 'min_range': 5, 'range': 3"),
     "tricks[0]: \"min_range\" is above \"range\""},
    {TRICK("'do': 'blast', 'inner': 3, 'radius': 1"), "could hit nothing"},
    {TRICK("'do': 'shoot', 'form': 'cone'"), "\"form\" does nothing in a \"shoot\" trick"},
    {TRICK("'do': 'rally', 'radius': 2"), "needs \"linger\""},
    {TRICK("'do': 'frenzy'"), "changes nothing"},
    {RAT("'glyph': '@'"), "pass for a player"},
    {RAT("'glyph': '.'"), "pass for the floor"},
    {ROW("drops.json", "nuke", "'glyph': '#'"), "pass for the wall"},
    {RAT("'keeps_away': 3"), "\"skirmish\""},
    {RAT("'figure': ['abcd', 'efgh']"), "only a boss"},
    {"rules.json", "{'spawns': {'nearest': 9, 'farthest': 3}}", "beyond \"farthest\""},

    {"maps/moor.txt", "@", "maps/moor.txt: it is never read, since maps.json has no row \"moor\""},
    {"maps/kepe.txt", "@", "did you mean \"keep\"?"},
    {"maps/keep.map", "@", "name it maps/keep.txt"},
    {"keep.txt", "@", "name it maps/keep.txt"},
    {"boons.json.txt", "[]", "name it boons.json"},
};

static void assert_flawed(const char *complaint) {
    ASSERT_CONTAINS(program_refusal_of_data(), complaint);
}

static void assert_sound(void) {
    const Finished checked = program_run("", "validate data");
    ck_assert_str_eq(checked.err, "");
    ck_assert_int_eq(checked.status, 0);
}

TEST_EACH(a_flaw_is_refused_with_its_cause, flaws) {
    test_data("ranks.json", "[]");
    test_data(flaws[row].file, flaws[row].text);
    assert_flawed(flaws[row].complaint);
}

TEST(a_run_warns_of_a_flaw_and_goes_on) {
    test_data(BOON("'mul': 1.2"));
    const Finished played = program_run("wait\n", "script --data data --strict");
    ck_assert_int_eq(played.status, 0);
    ASSERT_CONTAINS(played.err, "warning: data/boons.json: leech: effects[0]: it has no \"stat\"");
}

TEST(death_can_set_off_anything_but_the_healing_of_the_dead) {
    test_data("rules.json", "{'chains': {'depth': 2, 'budget': 9}}");
    test_data(BOON("'on': 'death', 'do': 'blast'}, {'on': 'death', 'do': 'heal', 'to': 'team'"));
    assert_sound();
    test_data(BOON("'on': 'death', 'do': 'heal'"));
    assert_flawed("the stat \"lives\" brings one back");
}

TEST(a_buff_of_half_a_second_must_start_in_time_to_matter) {
    test_data("buffs.json", "[{'id': 'rush', 'name': 'Rush', 'seconds': 0.5, 'effects': [{'stat': "
                            "'attack', 'mul': 2}]},"
                            " {'id': 'bulwark', 'seconds': 0.5}]");
    test_data(BOON("'on': 'dash', 'do': 'buff', 'buff': 'rush'}, {'on': 'hurt', 'do': 'buff', "
                   "'buff': 'bulwark'"));
    assert_sound();
    test_data(BOON(KILL "'do': 'buff', 'buff': 'rush'"));
    assert_flawed("before the next attack; give it 1 second");
}

#define EVOLUTION(id, boon)                                                                        \
    "{'id': '" id "', 'name': '" id                                                                \
    "', 'damage': 1, 'cooldown': 1, 'evolves_from': 'twig', 'evolves_with': '" boon "'}"
#define TWIG "{'id': 'twig', 'name': 'Twig', 'damage': 1, 'cooldown': 1}"

TEST_TIMES(a_weapon_evolves_by_whichever_boon_is_held, 2) {
    test_data("weapons.json",
              "[" TWIG "," EVOLUTION("oak", "leech") "," EVOLUTION("elm", "speed_up") "]");
    assert_flawed("elm: \"twig\" has an evolution already; a second needs weapons.branching");
    test_data("rules.json", "{'weapons': {'branching': true, 'level_cap': 2}}");
    assert_sound();
    Talk *talk = talk_start("script --data data --seed 1");
    talk_do(talk, "cheat give twig; cheat give twig");
    json_t *reply = talk_do(talk, "cheat give %s", row ? "speed_up" : "leech");
    ck_assert_str_eq(path_text(talk_event(reply, "evolve"), "id"), row ? "elm" : "oak");
}

TEST(two_evolutions_need_two_boons) {
    test_data("rules.json", "{'weapons': {'branching': true}}");
    test_data("weapons.json",
              "[" TWIG "," EVOLUTION("oak", "leech") "," EVOLUTION("elm", "leech") "]");
    assert_flawed("oak: \"twig\" evolves with the same boon into \"elm\"");
}

TEST(the_games_own_data_has_no_flaw) {
    talk_use_live_program();
    const Finished checked = program_run("", "validate '%s'", test_source("data"));
    ck_assert_str_eq(checked.err, "");
    ASSERT_CONTAINS(checked.out, "sound");
}
