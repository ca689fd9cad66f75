/* Mods as their authors meet them: several at once, removals, accents, lists, reports of faults,
 * and mods that are older than the game's rows. */
#include "support/lab.h"
#include "support/team.h"

#include <sys/resource.h>

static void write_mod(const char *path, const char *json) {
    test_write(path, test_replace(json, '\'', '"'));
}

static const char *output_of(const char *arguments) {
    const Finished end = program_run("", "%s", arguments);
    REQUIRE(end.status == 0, "%s", end.err);
    return end.out;
}

static json_t *listed(const char *arguments, const char *id) {
    return path_with(path_parse(output_of(test_format("list %s", arguments))), "id", id);
}

static void write_two_mods(void) {
    write_mod("a/enemies.json", "[{'id': 'rat', 'hp': 70, 'xp': 7}, {'id': 'vole', 'name': 'vole', "
                                "'glyph': 'v', 'hp': 5}]");
    write_mod("b/enemies.json",
              "[{'id': 'rat', 'hp': 90}, {'id': 'vole', 'hp': 6}, {'id': 'hunter', 'xp': 1}]");
    write_mod("b/boons.json", "[{'id': 'unknown', 'remove': true}]");
}

TEST(each_mod_is_read_on_top_of_those_before_it) {
    write_two_mods();
    json_t *rat = listed("enemies.json --data a --data b", "rat");
    ck_assert_int_eq(path_int(rat, "hp"), 90);
    ck_assert_int_eq(path_int(rat, "xp"), 7);
    ck_assert_int_eq(path_int(listed("enemies.json --data a --data b", "vole"), "hp"), 6);
    ASSERT_CONTAINS(output_of("validate --data a b"), "sound");
    ASSERT_CONTAINS(program_run("", "validate --data b a").err, "b/enemies.json: vole");
    ck_assert_str_eq(output_of("validate a b"), output_of("validate --data a b"));
    ASSERT_CONTAINS(program_run("", "validate b a").err, "b/enemies.json: vole");
    ASSERT_CONTAINS(program_run("", "validate $(yes a | head -40)").err, "at most 32");
}

TEST(a_run_under_several_mods_carries_them_all) {
    write_two_mods();
    const Finished played =
        program_run("cheat spawn vole 3 3\nwait 3\nsave kept.json\n",
                    "script --strict --data a --data b --seed 1 --record run.jsonl");
    ck_assert_int_eq(played.status, 0);
    ck_assert_int_eq(program_shell("", "rm -r a b").status, 0);
    output_of("replay run.jsonl --verify");
    Talk *talk = talk_start("script");
    talk_do(talk, "load kept.json");
    ck_assert_int_eq(path_int(path_with(path_get(talk_state(talk), "enemies"), "id", "vole"), "hp"),
                     6);
}

TEST(a_team_plays_under_several_mods) {
    write_two_mods();
    Team team = team_host("--data a --data b", "--players 2 --deadline 0 --seed 1");
    team_join(&team, "");
    for (int turn = 0; turn < 10; turn++)
        team_all(&team, "wait");
    team_assert_in_step(&team);
    ck_assert_int_ge(
        path_int(path_with(path_get(talk_state(team.players[1]), "enemies"), "id", "rat"),
                 "max_hp"),
        90);
}

TEST(the_number_of_mods_has_a_limit) {
    test_data("ranks.json", "[]");
    ASSERT_CONTAINS(program_run("", "validate $(yes -- --data=data | head -32)").out, "sound");
    ASSERT_CONTAINS(program_run("", "validate $(yes -- --data=data | head -33)").err, "at most 32");
}

TEST(a_removed_row_is_gone_and_the_rest_mean_what_they_did) {
    talk_use_live_program();
    test_data("boons.json", "[{'id': 'unknown', 'remove': true}]");
    test_data("bosses.json", "[{'id': 'rat_king', 'remove': true}]");
    test_data("enemies.json", "[{'id': 'cutpurse', 'remove': false}]");
    ck_assert(!listed("boons.json --data data", "unknown") &&
              listed("enemies.json --data data", "cutpurse"));
    ck_assert(listed("bosses.json", "rat_king_2") &&
              !listed("bosses.json --data data", "rat_king_2"));
    ck_assert(json_equal(listed("bosses.json", "ash_dragon"),
                         listed("bosses.json --data data", "ash_dragon")));
    ck_assert_str_eq(output_of("list weapons.json --data data"), output_of("list weapons.json"));
}

TEST(a_profile_outlives_the_removal_of_its_rows) {
    test_data("perks.json", "[{'id': 'thick_skin', 'remove': true}]");
    test_data("characters.json", "[{'id': 'knight', 'remove': true}]");
    test_data("rules.json", "{'start': {'character': 'archer'}}");
    ck_assert_int_eq(
        program_run("perk thick_skin\nwait\nabandon\n", "script --strict --profile p").status, 0);
    Talk *talk = talk_start("script --data data --profile p");
    ASSERT_STATE(talk, "seats.0.character", "'archer'");
}

static const struct {
    const char *file, *text, *complaint;
} removals[] = {
    {"weapons.json", "[{'id': 'sword', 'remove': true}]",
     "data: the game's characters.json: knight.weapon: it names the weapon \"sword\", which has "
     "been removed"},
    {"maps.json", "[{'id': 'keep', 'remove': true}]",
     "the game's rules.json: start.map: it names the map"},
    {"weapons.json", "[{'id': 'swrod', 'remove': true}]",
     "no such weapon to remove; did you mean \"sword\"?"},
    {"weapons.json", "[{'id': 'sword', 'remove': true, 'damage': 1}]", "takes no other key"},
    {"weapons.json", "[{'id': 'sword', 'remove': 'yes'}]", "must be true or false"},
    {"statuses.json", "[{'id': 'stun', 'remove': true}]",
     "\"stun\", which the rules cannot do without"},
};

TEST_EACH(a_removal_that_cannot_be_made_says_why, removals) {
    test_data(removals[row].file, removals[row].text);
    ASSERT_CONTAINS(program_refusal_of_data(), removals[row].complaint);
}

TEST(a_row_that_a_removal_breaks_is_blamed_on_whoever_has_it) {
    write_mod("a/characters.json", "[{'id': 'archer', 'weapon': 'sword'}]");
    test_data("characters.json", "[{'id': 'knight', 'price': 1}]");
    test_data("weapons.json", "[{'id': 'sword', 'remove': true}]");
    const char *told = program_run("", "validate a data").err;
    ASSERT_CONTAINS(told, "data/characters.json: knight.weapon");
    ASSERT_CONTAINS(told, "data: the game's or an earlier mod's characters.json: archer.weapon");
}

#define SWORD_WITH(effect) "weapons.json", "[{'id': 'sword', 'effects': [{" effect "}]}]"

static const struct {
    const char *file, *text, *advice;
} slips[] = {
    {SWORD_WITH("'add': 0.1, 'stat': 'speed'"), "speed is in thousandths, so write 100 for 0.1\n"},
    {SWORD_WITH("'stat': 'speed', 'add': -0.25"), "so write -250 for -0.25\n"},
    {SWORD_WITH("'stat': 'execute', 'add': 0.1"), "execute is in per cent, so write 10 for 0.1\n"},
    {SWORD_WITH("'stat': 'armour', 'add': 0.5"), "to 1000000\n"},
    {SWORD_WITH("'stat': 'speed', 'add': 1"),
     "note: data/weapons.json: sword: effects[0]: speed is in thousandths, so an \"add\" of 1 is "
     "only 0.001"},
    {SWORD_WITH("'stat': 'armour', 'add': 1, 'if': [{'is': 'health', 'below': 0.3}]"),
     "health is in per cent, so write 30 for 0.3\n"},
    {"rules.json", "{'stats': {'speed': {'base': 1.2}}}", "so write 1200 for 1.2\n"},
    {SWORD_WITH("'on': 'kill', 'do': 'burn'"), "write \"do\": \"afflict\", \"status\": \"burn\"\n"},
    {SWORD_WITH("'on': 'kill', 'do': 'bump'"), "\"bump\" is not one of: "},
    {"weapons.json", "[{'id': 'sword', 'range': 3}]", "did you mean \"reach\"?"},
    {"weapons.json", "[{'id': 'sword', 'evolves_to': 'spear'}]", "it goes the other way"},
    {"enemies.json", "[{'id': 'rat', 'cost': 3}]", "the keys here are: "},
    {"enemies.json", "[{'id': 'rat', 'name': '\351lan'}]", "save the file as UTF-8"},
};

TEST_EACH(a_common_slip_is_met_with_what_to_write, slips) {
    write_mod(test_format("data/%s", slips[row].file), slips[row].text);
    ASSERT_CONTAINS(program_run("", "validate data").err, slips[row].advice);
}

TEST(a_table_that_menus_need_keeps_a_row) {
    program_shell("", "mkdir data; wavekeep list ranks | sed -n 's/^\\([a-z_]*\\):.*/,{\"id\": "
                      "\"\\1\", \"remove\": true}/p' | sed '1s/,/[/; $s/$/]/' >data/ranks.json");
    ASSERT_CONTAINS(program_refusal_of_data(), "ranks.json: at least one row must stay");
}

TEST(every_fault_is_told_once_with_what_was_meant) {
    test_data("weapons.json", "[{'id': 'pin', 'name': 'Pin', 'dammage': 1, 'cooldown': 0, 'form': "
                              "'rnig'}, {'id': 'swrod', 'damage': 2},"
                              " {'id': 'spear', 'inner': 9, 'reach': 2, 'evolves_with': 'leech'}]");
    test_data("characters.json",
              "[{'id': 'knight', 'weapon': 'spaer', 'ability': [{'do': 'buff', 'buff': 'mine'}]}]");
    test_data("buffs.json", "[{'id': 'mine',]");
    test_data("enemies.json", "[{'id': 'rat', 'glyph': '@'}]");
    test_data("rule.json", "{}");
    test_write("data/maps/keep.txt", "###\n#x@\n##\n");
    static const char *const told[] = {
        "rule.json is not one of the data files; did you mean \"rules.json\"?",
        "buffs.json:1:16: not valid JSON",
        "knight.weapon: there is no weapon \"spaer\"; did you mean \"spear\"?",
        "pin: unknown key \"dammage\"; did you mean \"damage\"?",
        "pin.cooldown: must be seconds",
        "pin.form: unknown word \"rnig\"; did you mean \"ring\"?",
        "a new one needs a \"name\"; did you mean \"sword\"?",
        "keep.txt:2:2: 'x' is not",
        "keep.txt:3: this row is 2 cells wide",
        "spear: \"inner\" is beyond",
        "spear: \"evolves_from\" and",
        "rat: drawn as @",
    };
    const char *rest = program_refusal_of_data();
    for (size_t i = 0; i < sizeof told / sizeof *told; i++) {
        const char *line = test_format("%.*s", (int)strcspn(rest, "\n"), rest);
        ASSERT_CONTAINS(line, told[i]);
        rest += strlen(line) + 1;
    }
    ck_assert_str_eq(rest, "");
}

static const struct {
    const char *recipe, *complaint;
} floods[] = {
    {"printf '['; yes '{},' | head -999999; echo '{}]'", "at most 1000 entries"},
    {"printf '[{\"effects\": ['; yes '0,' | head -999999; echo '0]}]'", "at most 1000 entries"},
    {"printf '['; yes \"[$(yes '{},' | head -999 | tr -d '\\n'){}],\" | head -999; echo '0]'",
     "more values than"},
};

/* The most that any process which this test has run has used. */
static long peak_megabytes(void) {
    struct rusage usage;
    ck_assert_int_eq(getrusage(RUSAGE_CHILDREN, &usage), 0);
    return usage.ru_maxrss / 1024;
}

/* Parsing a million empty objects would take over 200 MB. */
TEST_EACH(a_flood_of_values_is_refused_before_it_is_parsed, floods) {
    output_of("validate");
    const long usual = peak_megabytes();
    program_shell("", "mkdir data; { %s; } >data/boons.json", floods[row].recipe);
    ASSERT_CONTAINS(program_refusal_of_data(), floods[row].complaint);
    ck_assert_int_lt(peak_megabytes(), usual + 50);
}

TEST(a_flood_of_values_in_a_save_or_a_replay_is_refused) {
    program_shell("", "{ printf '['; yes '{},' | head -999999 | tr -d '\\n'; echo '{}]'; } >flood");
    ASSERT_CONTAINS(program_run("load flood\n", "script --strict").err, "more values than");
    ASSERT_CONTAINS(program_run("", "replay --verify flood").err, "more values than");
}

TEST(brackets_and_commas_in_a_text_are_not_counted) {
    test_write(
        "data/enemies.json",
        "[{\"id\": \"rat\", \"text\": \"\\\"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[\\\\\"}]");
    ASSERT_CONTAINS(output_of("validate data"), "sound");
}

TEST(a_name_with_accents_is_as_wide_as_it_looks) {
    lab_write("{}");
    lab_row("weapons.json", "stick", "'name': 'Épée à l’été brûlée', 'text': '“Touché” — 剣…'");
    ASSERT_CONTAINS(output_of("list weapons --data data"),
                    "stick: Épée à l’été brûlée\n    “Touché” — 剣…");
    Terminal *terminal =
        terminal_start_with(80, 24, "LC_ALL=C.UTF-8",
                            "play --data data --character champion --exec 'cheat give stick'");
    terminal_wait(terminal, "Épée à");
    terminal = terminal_start_with(
        80, 24, "LC_ALL=C",
        "play --data data --profile other --character champion --exec 'cheat give stick'");
    terminal_wait(terminal, "Epee a");
}

#define LONG_NAME "Несокрушимыйклинище" /* 19 letters in 38 bytes */

TEST(a_name_in_another_script_is_never_cut_short) {
    test_data("upgrades.json",
              "[{'id': 'sword_damage', 'name': '" LONG_NAME "', 'category': '" LONG_NAME "'}]");
    test_data("difficulties.json", "[{'id': 'easy', 'name': '" LONG_NAME "'}]");
    ASSERT_CONTAINS(program_run("shop\n", "script --data data").out,
                    LONG_NAME " I (" LONG_NAME ")");
    terminal_wait(
        terminal_start_with(120, 36, "LC_ALL=C.UTF-8", "play --data data --difficulty easy"),
        LONG_NAME "  Turn");
}

TEST(a_text_without_spaces_loses_nothing_where_it_wraps) {
    const char *ten = "剣剣剣剣剣剣剣剣剣剣";
    const char *line = test_format("%s%s%s剣剣剣剣剣剣剣剣", ten, ten, ten);
    test_data("upgrades.json", test_format("[{'id': 'sword_damage', 'text': '%s火水'}]", line));
    ASSERT_CONTAINS(output_of("list upgrades --data data"), test_format("%s\n    火水\n", line));
}

TEST(the_history_can_name_a_killer_with_accents) {
    test_data("enemies.json", "[{'id': 'rat', 'name': 'rát', 'hp': 100000, 'damage': 5000}]");
    program_run("cheat calm\ncheat spawn rat 10 10\nwait 500\n",
                "script --data data --profile p --seed 1");
    ASSERT_CONTAINS(program_run("profile\n", "script --data data --profile p").out,
                    "wave 1: killed by a rát");
}

static const struct {
    const char *keys, *complaint;
} wordings[] = {
    {"'name': 'a\\u009bb'", "no control character"},
    {"'name': 'a\\u202eb'", "no control character"},
    {"'text': 'a\\nb'", "no control character"},
    {"'name': 'a\\u200fb'", "invisible control character U+200F"},
    {"'name': '\\u0301a'", "an accent that has no letter"},
    {"'name': '剣剣剣剣剣剣剣剣剣剣'", "longer than 19"},
    {"'name': '———————————————'", "takes 45 bytes"},
    {"'glyph': 'é'", "printable ASCII"},
};

TEST_EACH(wording_hides_nothing_and_fits_its_place, wordings) {
    test_data("enemies.json", test_format("[{'id': 'rat', %s}]", wordings[row].keys));
    ASSERT_CONTAINS(program_refusal_of_data(), wordings[row].complaint);
}

TEST(every_file_can_be_listed_as_a_mod_that_changes_nothing) {
    talk_use_live_program();
    const Finished copied = program_shell("",
                                          "mkdir -p data/maps; for f in $(cd '%s'; echo *.json "
                                          "maps/*); do wavekeep list $f >data/$f || exit; done",
                                          test_source("data"));
    ck_assert_int_eq(copied.status, 0);
    const Finished checked = program_run("", "validate data");
    ck_assert_str_eq(checked.err, "");
    ck_assert_str_eq(checked.out, output_of("validate"));
    ck_assert_str_eq(output_of("list rules --data data"), output_of("list rules"));
    ck_assert_str_eq(output_of("list boons.json --data data"), test_read("data/boons.json"));
    ck_assert(listed("boons.json", "hollow_crown") && listed("drops.json", "war_shrine") &&
              listed("bosses.json", "rat_king_2"));
}

TEST(every_data_file_has_a_list_in_words) {
    talk_use_live_program();
    const Finished end = program_shell(
        "",
        "for f in '%s'/*.json; do wavekeep list $(basename \"$f\" .json) | grep -q . || exit; done",
        test_source("data"));
    ck_assert_str_eq(end.err, "");
    ck_assert_int_eq(end.status, 0);
}

TEST(stats_rules_and_buffs_can_be_listed) {
    test_data("rules.json",
              "{'waves': {'count': 7}, 'stats': {'armour': {'base': 3, 'text': 'Thick.'}}}");
    ASSERT_CONTAINS(output_of("list rules --data data"), "\nwaves.count: 7\n");
    ASSERT_CONTAINS(output_of("list rules"), "\nlimits.enemies: 250\n");
    ASSERT_CONTAINS(output_of("list stats --data data"),
                    "(number; base 3, from 0 to 1000000)\n    Thick.\n");
    ck_assert_int_eq(
        path_int(path_parse(output_of("list stats --json --data data")), "armour.base"), 3);
    ck_assert_int_eq(
        path_int(path_parse(output_of("list rules --json --data data")), "waves.count"), 7);
    ASSERT_CONTAINS(output_of("list buffs"), "might: Might\n");
}

/* The game has since added an enemy `imp`, a boss `bell_keeper` and a weapon `darts`. */
TEST(a_mod_for_the_first_release_keeps_the_ids_that_the_game_has_since_taken) {
    talk_use_live_program();
    test_data("enemies.json", "[{'id': 'imp', 'name': 'imp', 'glyph': 'i', 'hp': 3}, {'id': "
                              "'bell_keeper', 'name': 'x', 'glyph': 'x', 'hp': 3}]");
    test_data("boons.json", "[{'id': 'darts', 'name': 'Darts', 'rarity': 'rare', 'effects': "
                            "[{'stat': 'attack', 'add': 1}]}]");
    const Finished checked = program_run("", "validate data");
    ck_assert_int_eq(checked.status, 0);
    ASSERT_CONTAINS(checked.err, "note: data/boons.json: darts: the game's newer weapon");
    ck_assert_int_eq(json_object_size(listed("enemies.json --data data", "imp")), 4);
    json_t *games = listed("enemies.json --data data", "game_imp");
    json_object_set_new(games, "id", json_string("imp"));
    ck_assert(json_equal(games, listed("enemies.json", "imp")));
    ck_assert(listed("weapons.json --data data", "game_darts") &&
              listed("bosses.json --data data", "game_bell_keeper"));
}

TEST(a_change_to_a_newer_row_still_changes_it) {
    talk_use_live_program();
    test_data("enemies.json", "[{'id': 'imp', 'hp': 77}]");
    ck_assert_int_eq(path_int(listed("enemies.json --data data", "imp"), "hp"), 77);
    const char *text = path_text(listed("enemies.json", "imp"), "text");
    test_write(
        "data/enemies.json",
        test_format(
            "[{\"id\": \"imp\", \"name\": \"imp\", \"glyph\": \"i\", \"hp\": 3, \"text\": \"%s\"}]",
            text));
    ck_assert(!listed("enemies.json --data data", "game_imp"));
}

/* The rat is now fodder, which cannot be a wall. */
TEST(a_mod_that_fits_only_the_first_release_is_played_on_that) {
    talk_use_live_program();
    test_data("enemies.json", "[{'id': 'rat', 'gait': 'wall'}]");
    ASSERT_CONTAINS(program_refusal_of_data(), "it is played on that of 0.1.0");
    ck_assert(listed("enemies.json --data data", "rat") &&
              !listed("enemies.json --data data", "imp"));
    test_data("tags.json", "[]");
    ck_assert_int_eq(program_run("", "list enemies --data data").status, 1);
}
