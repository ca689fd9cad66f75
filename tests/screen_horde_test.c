/* A crowded turn on the real screen: what is dangerous has to stand out from the fodder. */
#include "support/lab.h"

/* Forty motes in two rows south of the player, a brute, a keg and far-off gold. */
static Terminal *amid_horde(const char *variables, const char *then) {
    lab_write("{}");
    lab_row("enemies.json", "mote",
            "'name': 'mote', 'glyph': 'o', 'hp': 1, 'gait': 'rooted', 'fodder': true");
    lab_row("enemies.json", "brute", "'name': 'brute', 'glyph': 'b', 'hp': 900, 'gait': 'rooted'");
    lab_row("drops.json", "keg",
            "'name': 'keg', 'glyph': 'B', 'fixture': true,"
            "'effects': [{'do': 'blast', 'radius': 5}]");
    const char *commands = "cheat calm; cheat spawn keg 21 10; cheat spawn gold 12 10";
    for (int i = 0; i < 40; i++)
        commands = test_format("%s; cheat spawn mote %d %d", commands, 10 + i % 20, 14 + i / 20);
    Terminal *terminal = terminal_start_with(
        80, 24, variables,
        test_format("play --data data --seed 1 --exec '%s; cheat spawn brute 24 12%s'", commands,
                    then));
    terminal_wait(terminal, "Esc menu");
    return terminal;
}

static const char *const terminals[] = {"", "NO_COLOR=1"};

TEST_EACH(an_enemy_that_is_not_fodder_is_bold_marked_and_listed_first, terminals) {
    Terminal *terminal = amid_horde(terminals[row], "");
    ck_assert(terminal_cell(terminal, terminal_wait(terminal, "b=")).attrs.bold);
    ck_assert(!terminal_cell(terminal, terminal_wait(terminal, "o o o")).attrs.bold);
    const int heading = terminal_wait(terminal, "NEARBY").row;
    ASSERT_CONTAINS(terminal_row(terminal, heading + 1), "b brute");
    ASSERT_CONTAINS(terminal_row(terminal, terminal_wait(terminal, "o fodder").row), "x40");
    terminal_wait(terminal, ". , .");
}

TEST(a_fixture_is_marked_and_explained) {
    Terminal *terminal = amid_horde("", "");
    terminal_wait(terminal, "@ B_");
    terminal_wait(terminal, "_ step on it to use");
    terminal_type_for(terminal, "x" RIGHT, "Step on it: 1 damage to all within 5.");
}

TEST(a_wide_blast_leaves_the_floor_clear) {
    Terminal *terminal = amid_horde("", "");
    terminal_type_for(terminal, RIGHT, "You set off the keg!");
    terminal_wait(terminal, "Turn 1");
    ASSERT_LACKS(terminal_text(terminal), "><");
    ASSERT_LACKS(terminal_text(terminal), "\\");
}

static bool has_ink_of_bare_floor(Terminal *terminal, VTermPos player, int cells_east) {
    const VTermPos place = {player.row, player.col + 2 * cells_east};
    const VTermColor ink = terminal_cell(terminal, place).fg;
    const VTermColor bare = terminal_cell(terminal, (VTermPos){player.row, player.col + 14}).fg;
    return vterm_color_is_equal(&ink, &bare);
}

TEST(a_blasts_tint_reaches_four_cells_from_the_player) {
    Terminal *terminal = amid_horde("", "");
    terminal_type_for(terminal, RIGHT, "You set off the keg!");
    terminal_wait_quiet(terminal);
    const VTermPos player = terminal_wait(terminal, "@");
    ck_assert(!has_ink_of_bare_floor(terminal, player, 4));
    ck_assert(has_ink_of_bare_floor(terminal, player, 5));
}

/* The tint gives whole cells another ink, but only their dots show it. With the blanks it would be
 * over 5,000 bytes. */
TEST(a_tint_in_a_large_window_sends_no_blank_again) {
    test_data("drops.json", "[{'id': 'keg', 'name': 'keg', 'glyph': 'B', 'colour': 'red',"
                            " 'effects': [{'do': 'blast', 'radius': 5}]}]");
    Terminal *terminal = terminal_start_with(
        200, 50, "", "play --data data --seed 1 --exec 'cheat calm; cheat give keg'");
    terminal_wait(terminal, "Esc menu");
    terminal_wait_quiet(terminal);
    const size_t before = terminal->sent_length;
    terminal_type_for(terminal, ".", "Turn 1");
    terminal_wait_quiet(terminal);
    ck_assert_uint_lt(terminal->sent_length - before, 4000);
}

TEST(the_log_sums_up_a_turn_of_many_blows) {
    lab_write("{}");
    const char *commands = "cheat calm";
    for (int i = 1; i <= 5; i++) {
        lab_row("enemies.json", test_format("kind%d", i),
                "'name': 'kind%d', 'glyph': 'k', 'hp': %d, 'gait': 'rooted'", i, i);
        commands = test_format("%s; cheat spawn kind%d %d 13", commands, i, 17 + i);
    }
    lab_row("drops.json", "keg",
            "'name': 'keg', 'glyph': 'B', 'effects': [{'do': 'blast', 'radius': 5, 'amount': 9}]");
    terminal_wait(terminal_start("play --data data --exec '%s; cheat give keg'", commands),
                  "You deal 15 and kill 5 (a kind5).");
}

TEST(of_commands_played_unseen_only_the_last_is_summed_up) {
    lab_write("{}");
    const char *commands = "cheat calm; cheat spawn mite 19 10; wait";
    for (int i = 0; i < 140; i++)
        commands = test_format("%s;cheat spawn mite %d %d", commands, 5 + i % 30, 12 + i / 30);
    terminal_wait(
        terminal_start("play --data data --character champion --exec '%s; wait'", commands),
        "In all, 140 kills");
}

TEST(a_newcomer_is_told_of_the_market_and_of_fixtures) {
    const char rules[] =
        "{'waves': {'seconds': 1}, 'market': {'open': true, 'prices': {'common': 9,"
        "'uncommon': 9, 'rare': 9, 'epic': 9, 'legendary': 9}}}";
    Terminal *terminal = lab_play(rules, "wait 2", "The market opens when you have enough.");
    terminal_hang_up(terminal);
    lab_row("drops.json", "keg", "'name': 'keg', 'glyph': 'B', 'fixture': true");
    const char *commands = "cheat calm; cheat spawn keg 22 10";
    for (int i = 0; i < 5; i++)
        commands = test_format("%s; cheat spawn mite 20 11; wait; cheat spawn dummy %d 15",
                               commands, 10 + i);
    terminal = terminal_start("play --data data --profile new --exec '%s'", commands);
    terminal_wait(terminal, "Step on B_, the keg, when foes are near.");
}

TEST(the_move_preview_is_on_until_it_is_turned_off) {
    Terminal *terminal = lab_play("{}", "cheat calm", "MOVES take/deal");
    terminal_type(terminal, "v");
    terminal_wait_gone(terminal, "MOVES");
    terminal_hang_up(terminal);
    terminal = terminal_start("play --data data --profile other");
    terminal_wait(terminal, "Esc menu");
    ASSERT_LACKS(terminal_text(terminal), "MOVES take");
}

TEST(the_move_preview_follows_each_step) {
    Terminal *terminal = lab_play("{}", "cheat calm; cheat spawn dummy 23 10", "MOVES take/deal");
    ASSERT_LACKS(terminal_text(terminal), " 0/10 ");
    terminal_type_for(terminal, RIGHT, " 0/10 ");
    terminal_type(terminal, LEFT);
    terminal_wait_gone(terminal, " 0/10 ");
}

TEST(a_full_sidebar_with_the_preview_still_names_the_boss_and_the_dangerous) {
    Terminal *terminal = amid_horde(
        "", "; cheat gold 9999; buy sword_damage; buy attack_speed; buy endurance; "
            "buy player_speed; cheat give might_potion; cheat give sword; cheat give spear; "
            "cheat give pebble; cheat spawn rat_king 30 12");
    const int heading = terminal_wait(terminal, "NEARBY").row;
    ASSERT_CONTAINS(terminal_row(terminal, heading + 1), "Rat King");
    ASSERT_CONTAINS(terminal_row(terminal, heading + 2), "b brute");
    terminal_wait(terminal, "MOVES take/deal");
    terminal_wait(terminal, "Endurance I");
    terminal_wait(terminal, "Pebble 1");
    terminal_wait(terminal, "=. health");
}

TEST(an_item_that_is_about_to_vanish_is_warned_of) {
    const char rules[] = "{'waves': {'seconds': 9}, 'spawns': {'rate': 0, 'opening': 0}}";
    Terminal *terminal = lab_play(rules, "cheat spawn nuke 23 10; wait", "* nuke");
    ASSERT_LACKS(terminal_text(terminal), "vanishes");
    terminal_type_for(terminal, ".", "The nuke, 3 east, vanishes in 8s.");
    Talk *talk = lab_start(rules, "");
    talk_do(talk, "cheat spawn nuke 23 10; cheat spawn tortoise 21 10; wait 17");
    ASSERT_STATE(talk, "drops",
                 "[{'amount':1,'id':'nuke','turns':1,'x':23,'y':10},"
                 "{'amount':1,'id':'tortoise','x':21,'y':10}]");
    talk_do(talk, "wait");
    ASSERT_STATE(talk, "drops.0.id", "'tortoise'");
}
