/* What players and scripts see of what is coming: the choice of waves, the announced boss and its
 * guard, hazards and lures. */
#include "support/lab.h"

#define QUIET "'spawns': {'rate': 0, 'opening': 0}"

static const char choosing[] =
    "{'waves': {'seconds': 1, 'break_seconds': 2, 'chosen': true}, " QUIET "}";

/* After the plain first wave, the two on offer are these. */
static void write_two_kinds(void) {
    lab_write(choosing);
    lab_row("waves.json", "hail",
            "'name': 'Hail', 'text': 'Ice falls.', 'from_wave': 2,"
            "'reward': [{'do': 'gold', 'amount': 4},"
            "{'do': 'gold', 'amount': 5, 'per': {'of': 'wave'}}]");
    lab_row("waves.json", "fog",
            "'name': 'Fog', 'text': 'Little is seen.', 'from_wave': 2,"
            "'reward': [{'do': 'heal', 'amount': 9}, {'do': 'xp', 'amount': 2}, {'do': 'xp', "
            "'amount': 3}]");
}

static Talk *script(const char *options) {
    return talk_start("script --data data --seed 1 %s", options);
}

static Terminal *play(const char *exec, const char *awaited) {
    Terminal *terminal = terminal_start_with(
        80, 24, "NO_COLOR=1", test_format("play --data data --seed 1 --exec '%s'", exec));
    terminal_wait(terminal, "%s", awaited);
    return terminal;
}

static const char *said(const char *commands) {
    return program_run(commands, "script --data data --seed 1").out;
}

static const char *choice_name(int number) {
    Talk *talk = script("");
    talk_do(talk, "wait 2");
    return talk_text(talk, "wave_choices.%d.name", number);
}

TEST(the_break_shows_two_waves_and_two_keys_take_the_second) {
    write_two_kinds();
    const char *second = choice_name(1);
    Terminal *terminal = play("wait", "Turn 1");
    terminal_type_for(terminal, ".", "CHOOSE WAVE 2");
    terminal_wait(terminal, "Threat  Ice falls.");
    terminal_wait(terminal, "Reward  +14 gold");
    terminal_wait(terminal, "Reward  heal 9; +5 XP");
    terminal_type_for(terminal, RIGHT "\r", test_format("You choose %s.", second));
    terminal_type_for(terminal, ".", test_format("Wave 2 begins: %s.", second));
    terminal_wait(terminal, "%s", strcmp(second, "Fog") ? "Ice falls." : "Little is seen.");
    ASSERT_CONTAINS(terminal_row(terminal, terminal_wait(terminal, "Wave [m]").row), second);
}

TEST(a_waves_card_names_only_the_enemies_that_are_due) {
    write_two_kinds();
    lab_row("enemies.json", "yeti", "'name': 'yeti', 'glyph': 'Y', 'hp': 9, 'weight': 0");
    lab_row("waves.json", "hail",
            "'share': 0.5, 'enemies': [{'enemy': 'yeti', 'from_wave': 3}, "
            "{'enemy': 'mite', 'from_wave': 2}]");
    Terminal *terminal = play("wait 2", "50% of its packs are: mite.");
    terminal_resize(terminal, 200, 50);
    terminal_wait(terminal, "Figures");
    ASSERT_LACKS(terminal_text(terminal), "yeti");
    ASSERT_CONTAINS(program_run("", "list waves --data data").out, "yeti from wave 3");
}

TEST(no_key_of_the_fight_chooses_and_escape_keeps_the_first) {
    write_two_kinds();
    const char *first = choice_name(0);
    Terminal *terminal = play("wait 2", "CHOOSE WAVE 2");
    terminal_type_for(terminal, "\r", "Left or Right chooses a wave first");
    terminal_type_for(terminal, RIGHT RIGHT UP "l6 d.a", "The fight is not on this screen");
    terminal_type_for(terminal, ESC, "Turn 2");
    terminal_type_for(terminal, ".", test_format("Wave 2 begins: %s.", first));
}

TEST(the_choice_can_be_opened_again_and_changed_by_clicks) {
    write_two_kinds();
    const char *first = choice_name(0);
    Terminal *terminal = play("wait 2", "CHOOSE WAVE 2");
    terminal_type_for(terminal, RIGHT "\r", "You choose");
    terminal_type_for(terminal, "m", "CHOOSE WAVE 2");
    terminal_click_on(terminal, first);
    terminal_click_for(terminal, first, test_format("You choose %s.", first));
}

TEST(the_choice_comes_after_the_market) {
    write_two_kinds();
    lab_rules("{'market': {'open': true}}");
    Terminal *terminal = play("cheat xp 9999; wait 2", "MARKET");
    terminal_type_for(terminal, ESC, "CHOOSE WAVE 2");
}

TEST(a_script_is_told_the_choice_and_the_votes) {
    write_two_kinds();
    lab_row("waves.json", "late", "'name': 'Late', 'from_wave': 9");
    const char *out = said("choose fog\nwait 2\nshop\nchoose late\n");
    ASSERT_CONTAINS(out, "one comes when a wave ends");
    ASSERT_CONTAINS(out, "Next wave: 'choose ");
    ASSERT_CONTAINS(out, ". Threat: Ice falls. Reward: +14 gold.");
    ASSERT_CONTAINS(out, "The next wave can be ");
    Talk *talk = script("--seats 2");
    talk_do(talk, "wait 2");
    ASSERT_STATE(talk, "wave_choices.0.next", "true");
    talk_do(talk, "@2 choose %s", talk_text(talk, "wave_choices.1.id"));
    ASSERT_STATE(talk, "wave_choices.1.votes", "[2]");
    ck_assert(path_bool(talk_do(talk, "shop"), "wave_choices.1.next"));
}

/* The only boss of its slot, and of the game. The player's stick brings on its second phase. */
static void write_boss(void) {
    lab_write("{'waves': {'seconds': 1, 'break_seconds': 1}, " QUIET ","
              "'bosses': {'announced': true, 'exposed': 'exposed', 'braced': 'braced'}}");
    lab_row("statuses.json", "exposed", "'name': 'gap', 'adjective': 'exposed', 'holds': true");
    lab_row("statuses.json", "braced",
            "'name': 'guard', 'adjective': 'braced', 'seconds': 3600, 'shields': true");
    lab_row("boons.json", "crown",
            "'name': 'Crown', 'rarity': 'rare', 'hidden': true,"
            "'effects': [{'stat': 'armour', 'add': 3}]");
    lab_row("bosses.json", "rat_king",
            "'name': 'Tyrant', 'text': 'He rules.', 'trophy': 'crown', 'hp': 100, 'speed': 0,"
            "'figure': ['TTTT', 'TTTT'], 'attack_every': 0, 'tricks': [],"
            "'next_phase': {'below': 0.95, 'becomes': 'despot'}");
    lab_row("bosses.json", "despot",
            "'name': 'Despot', 'text': 'He rages.', 'glyph': 'D', 'hp': 100, 'speed': 0,"
            "'damage': 1, 'figure': ['DDDD', 'DDDD'], 'attack_every': 0, 'slot': 0, 'tricks':"
            "[{'do': 'blast', 'range': 1, 'radius': 1, 'warn': 1, 'opens': 2}]");
}

TEST(the_coming_boss_is_in_the_log_the_sidebar_and_the_shop) {
    write_boss();
    Terminal *terminal = play("cheat wave 1", "The Tyrant comes after wave 3.");
    ASSERT_CONTAINS(terminal_row(terminal, terminal_wait(terminal, "Boss [m]").row), "Tyrant");
    terminal_type_for(terminal, "s", "Boss: Tyrant [m]");
    terminal_type_for(terminal, "m", "Trophy, Crown: armour +3.");
    terminal_wait(terminal, "He rules.");
    ASSERT_CONTAINS(said("shop\n"), "The Tyrant comes after wave 3. He rules.\nTrophy, Crown");
    ASSERT_STATE(script(""), "next_boss",
                 "{'after_wave':3,'id':'rat_king','rule':'He rules.','trophy':'crown'}");
}

TEST(a_braced_and_an_exposed_boss_are_plain_without_colour) {
    write_boss();
    Terminal *terminal = play("cheat calm; cheat spawn rat_king 21 10", "TTTT");
    terminal_type_for(terminal, ".", "The Tyrant becomes the Despot!");
    terminal_wait(terminal, "[DD]");
    terminal_wait(terminal, "Dodge to expose a foe.");
    terminal_type_for(terminal, ".", "Turn 2");
    terminal_type_for(terminal, LEFT ".", ">DD<");
    terminal_wait(terminal, "Exposed: strike now!");
}

TEST(a_boss_is_listed_once_with_both_phases_and_its_trophy) {
    write_boss();
    const char *out = program_run("", "list bosses --data data").out;
    ASSERT_LACKS(out, "despot: ");
    ASSERT_CONTAINS(out, "Trophy, Crown: armour +3.");
    ASSERT_CONTAINS(out, "Then, as the Despot: He rages.");
    ASSERT_CONTAINS(out, "It starts braced");
    ASSERT_CONTAINS(program_run("", "list phases --data data").out, "despot: Despot");
    ASSERT_CONTAINS(program_run("", "list rewards --data data").out, "crown: Crown");
    ASSERT_LACKS(program_run("", "list boons --data data").out, "crown: ");
}

TEST(a_trophy_is_told_and_explained_in_the_shop) {
    write_boss();
    lab_row("bosses.json", "rat_king", "'hp': 1, 'next_phase': {'becomes': null}");
    Terminal *terminal = terminal_start(
        "play --data data --seed 1 --character champion --exec 'cheat wave 3; wait 100'");
    terminal_wait(terminal, "Your trophy: Crown!");
    terminal_wait(terminal, "Trophy, Crown: armour +3.");
}

TEST(news_that_the_shops_row_has_no_room_for_is_told_whole_below_it) {
    write_boss();
    lab_row("bosses.json", "rat_king", "'hp': 1, 'next_phase': {'becomes': null}");
    lab_row("feats.json", "slayer",
            "'name': 'Slayer of Tyrants', 'event': 'boss_kill', 'threshold': 1, 'gold': 25");
    Terminal *terminal =
        terminal_start("play --data data --seed 1 --character champion --exec 'wait 400'");
    terminal_wait(terminal, "Your trophy: Crown!");
    terminal_wait(terminal, "Feat done: Slayer of Tyrants! You bank 25 gold.");
}

TEST(a_hazard_is_named_wherever_it_shows) {
    lab_write("{" QUIET "}");
    lab_row("hazards.json", "hail", "'name': 'hail', 'text': 'It stings.', 'damage': 60");
    lab_row("drops.json", "cloud",
            "'name': 'cloud', 'glyph': 'c', 'effects': [{'do': 'hazard', 'hazard': 'hail'}]");
    const char *out = said("cheat give cloud\nthreats\nwait 3\ncheat give cloud\nwait 3\n");
    ASSERT_CONTAINS(out, "Beware hail!");
    ASSERT_CONTAINS(out, "Hail, here, lands in 1s for 60.\n  It stings.");
    ASSERT_CONTAINS(out, "You take 60 from hail.");
    ASSERT_CONTAINS(out, "You are killed by hail.");
    Talk *talk = script("");
    talk_do(talk, "cheat give cloud");
    ASSERT_STATE(talk, "hazards", "[{'id':'hail','turns':2,'x':20,'y':10}]");
    Terminal *terminal = play("cheat give cloud", "Beware hail!");
    terminal_type_for(terminal, "x", "60 damage from hail. It stings.");
}

static void write_lure(const char *keys) {
    lab_write("{" QUIET ", 'lures': {'chance': 0, 'nearest': 8, 'farthest': 9}}");
    lab_row("drops.json", "idol",
            "'name': 'idol', 'glyph': '?', 'lure': {'weight': 1, %s},"
            "'effects': [{'do': 'gold', 'amount': 30}, {'do': 'pay', 'amount': 5}]",
            keys);
}

TEST(a_lure_is_announced_with_its_direction) {
    write_lure("'bargain': false");
    lab_rules("{'lures': {'chance': 1}}");
    json_t *lure = talk_event(talk_do(script(""), "cheat wave 2"), "lure");
    const int east = path_int(lure, "x") - LAB_X;
    const char *way = test_format("%d %s", abs(east), east < 0 ? "west" : "east");
    ck_assert_int_ne(east, 0);
    ASSERT_CONTAINS(said("cheat wave 2\n"), test_format("An idol appears, %s", way));
    play("cheat wave 2", test_format("?_ is the idol, %s", way));
}

TEST(a_lure_off_the_screen_has_a_pointer_and_a_row) {
    write_lure("'bargain': false");
    Terminal *terminal = play("cheat calm; cheat spawn idol 38 12", ">?");
    ASSERT_CONTAINS(terminal_row(terminal, terminal_wait(terminal, "?_ idol").row), "18E 2S");
}

TEST(a_bargain_says_what_it_does_and_is_asked_twice) {
    write_lure("'bargain': true");
    Terminal *terminal =
        play("cheat calm; cheat spawn idol 21 10", "A bargain: +30 gold; pay 5 health.");
    terminal_type_for(terminal, "g" RIGHT, "a bargain lies there");
    terminal_type_for(terminal, RIGHT, "Do it again to take the idol.");
    terminal_wait(terminal, "Turn 0");
    terminal_type_for(terminal, LET_GO RIGHT, "The idol is yours.");
    json_t *threats = talk_do(script(""), "cheat spawn idol 21 10; threats");
    ck_assert_str_eq(path_text(threats, "threats.e.bargain"), "idol");
}

TEST(ground_to_hold_is_drawn_with_its_progress) {
    write_lure("'hold': 2, 'radius': 1");
    Terminal *terminal = play("cheat calm; cheat spawn idol 22 10", "@ ._?_._");
    terminal_wait(terminal, "Stay within 1 for 2s: +30 gold");
    terminal_type_for(terminal, RIGHT ".", "Holding the idol: 1/2s.");
    terminal_wait(terminal, "@ ?5._");
    terminal_type_for(terminal, "..", "The idol is yours.");
    Talk *talk = script("");
    talk_do(talk, "cheat spawn idol 21 10; wait");
    ASSERT_STATE(talk, "drops.0.lure", "{'bargain':false,'held':1,'hold':4,'radius':1}");
}

TEST(the_twist_is_in_the_sidebar_and_the_build) {
    lab_write("{}");
    lab_row("twists.json", "glass", "'name': 'Glass', 'text': 'All is brittle.'");
    Terminal *terminal = terminal_start("play --data data --twist glass");
    ASSERT_CONTAINS(terminal_row(terminal, terminal_wait(terminal, "Twist [i]").row), "Glass");
    terminal_type_for(terminal, "i", "Glass: All is brittle.");
}

TEST(a_reward_in_xp_is_told_as_one_sum) {
    write_two_kinds();
    lab_row(
        "waves.json", "fog",
        "'reward': [{'do': 'xp', 'amount': 15}, {'do': 'xp', 'amount': 4, 'per': {'of': 'wave'}}]");
    ASSERT_CONTAINS(said("wait 2\nshop\n"), "+23 XP");
}
