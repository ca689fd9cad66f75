/* The aids for reading a fight: the preview, examining, reach, running, resting and hints. */
#include "bot/bot.h"
#include "core/run.h"
#include "store/content_load.h"
#include "support/lab.h"
#include "view/event_log.h"
#include "view/preview.h"

static Terminal *among(const char *exec) {
    return lab_play("{}", test_format("cheat calm; %s", exec), "Turn 0");
}

static int32_t health_lost(const Events *events) {
    int32_t lost = 0;
    for (int32_t i = 0; i < events_kept(events); i++)
        lost += events_at(events, i)->type == EVENT_HURT ? events_at(events, i)->amount : 0;
    return lost;
}

/* The twin differs only in what it will draw next. */
TEST_TIMES(a_preview_tells_the_harm_to_come_but_no_future_draw, 6 * test_soak()) {
    World *w = test_allocate(sizeof *w);
    World *twin = test_allocate(sizeof *twin);
    Events *events = test_allocate(sizeof *events);
    RunSetup setup = run_default_setup(&builtin_content, row);
    setup.map = row % builtin_content.counts[KIND_MAP];
    w->content = &builtin_content;
    run_start(w, &setup);
    int32_t wounds = 0;
    for (Command played; w->game.wave <= 3 &&
                         bot_step((Bot){.strategy = BOT_GREEDY, .picks = PICKS_BEST}, w, &played);)
        for (int32_t move = 0; move < MOVE_COUNT; move++) {
            const Command command = preview_command(0, move);
            const Outlook outlook = preview(w, &command);
            run_copy(twin, w);
            for (int32_t i = 0; i < STREAM_COUNT; i++)
                rng_next(&twin->game.streams[i]);
            const Outlook other = preview(twin, &command);
            REQUIRE(other.taken == outlook.taken && other.dealt == outlook.dealt, "a draw shows");
            twin->sink = events_open(events);
            REQUIRE(!command_apply(twin, &command) == outlook.possible, "wrong about a refusal");
            REQUIRE(health_lost(events) == outlook.taken, "turn %d: foresaw %d, lost %d",
                    w->game.turn, outlook.taken, health_lost(events));
            wounds += outlook.taken > 0;
        }
    ck_assert_int_gt(wounds, 0);
}

static Talk *under_a_slow_blast(const char *exec) {
    lab_write("{}");
    test_data("bosses.json",
              "[{'id': 'lobber', 'name': 'Lobber', 'glyph': 'L', 'hp': 999, 'speed': 0, "
              "'damage': 9, 'figure': ['[oo]', '[__]'], 'tricks': [{'do': 'lob', 'radius': 1, "
              "'warn': 1, 'rest': 60}]}]");
    Talk *talk = talk_start("script --seed 1 --data data");
    talk_do(talk, "cheat calm; %s", exec);
    lab_place(talk, "lobber", 8, 0);
    talk_do(talk, "wait");
    return talk;
}

TEST(a_move_that_ends_under_a_later_attack_is_flagged) {
    Talk *talk = under_a_slow_blast("cheat god");
    ck_assert(path_bool(talk_do(talk, "threats"), "threats.w.marked"));
    json_t *threats = talk_do(talk, "move w; threats");
    ck_assert(!path_bool(threats, "threats.w.marked"));
}

TEST(a_marked_attack_waits_for_heavy_steps) {
    Talk *talk = under_a_slow_blast("cheat give anvil");
    ck_assert_int_eq(talk_int(talk, "warnings.0.turns"), 3);
    ck_assert_int_eq(path_int(talk_do(talk, "move w"), "turn"), 3);
    talk_do(talk, "move w; wait 2");
    ck_assert_int_eq(talk_int(talk, "seats.0.hp"), 100);
}

TEST(the_moves_panel_shows_what_each_move_takes_and_deals) {
    Terminal *terminal = among("cheat spawn biter 22 10");
    terminal_wait(terminal, "MOVES take/deal");
    ASSERT_CONTAINS(terminal_row(terminal, 21), "0/0     0/0    10/10");
}

static const struct {
    int damage;
    const char *calm, *bitten;
} large_blows[] = {
    {2640, "0/2640", "10/2640"}, {26400, "0/26400", "10/26k"}, {999999, "0/1M", "10/1M"}};

TEST_EACH(large_figures_in_the_moves_panel_are_rounded_and_stay_apart, large_blows) {
    lab_write("{}");
    lab_row("weapons.json", "stick", "'reach': 3, 'damage': %d", large_blows[row].damage);
    Terminal *terminal =
        terminal_start("play --data data --seed 1 --exec 'cheat calm; cheat spawn biter 22 10'");
    terminal_wait(terminal, "Esc menu");
    ASSERT_CONTAINS(terminal_row(terminal, 21), test_format(" %s ", large_blows[row].calm));
    ASSERT_CONTAINS(terminal_row(terminal, 21), test_format(" %s", large_blows[row].bitten));
}

TEST(examining_tells_an_enemys_health_and_plan) {
    Terminal *terminal = among("cheat spawn walker 24 10");
    terminal_type_for(terminal, "x\t", "Walker: 1000000/1000000 health");
    terminal_wait(terminal, "moves 1 west");
}

TEST_TIMES(examining_tells_whether_a_neighbour_will_strike, 2) {
    Terminal *terminal = among(row ? "cheat spawn biter 21 10" : "cheat spawn dummy 21 10");
    terminal_type_for(terminal, "x\t", row ? "it hits you for 10" : "it stays put");
}

/* The shot is drawn as dashes and the kill as "><", where gold will lie. */
TEST(a_shot_and_a_kill_are_drawn_for_one_turn) {
    Terminal *terminal = among("cheat give pebble; cheat spawn mite 24 10");
    terminal_type_for(terminal, ".", "@ ------");
    terminal_type_for(terminal, ".", "@ . . . $");
}

TEST_TIMES(after_several_turns_only_the_last_ones_kills_are_drawn, 2) {
    lab_write("{}");
    lab_row("enemies.json", "mite", "'gold': 0");
    Terminal *terminal =
        terminal_start("play --data data --exec 'cheat calm; cheat spawn mite 21 10'");
    terminal_wait(terminal, "Turn 0");
    terminal_type(terminal, test_format(":wait %d\r", row + 1));
    terminal_wait(terminal, "Turn %d", row + 1);
    terminal_press(terminal, VTERM_KEY_ESCAPE);
    terminal_wait(terminal, row ? "@ . ." : "@ ><");
}

TEST(the_overlay_shows_the_cells_in_reach) {
    Terminal *terminal = among("cheat god");
    terminal_type_for(terminal, "w", ".,@ .,. ");
}

TEST(running_stops_short_of_an_enemy) {
    Terminal *terminal = among("cheat spawn biter 30 10");
    terminal_type_for(terminal, "gl", "Turn 7");
    terminal_wait(terminal, "@ . . x");
}

TEST(resting_stops_when_an_enemy_comes_near_and_refuses_to_take_a_hit) {
    Terminal *terminal = among("cheat spawn walker 30 10");
    terminal_type_for(terminal, "r", "Turn 8");
    terminal_type_for(terminal, ".r", "in danger");
    ASSERT_CONTAINS(terminal_text(terminal), "Turn 9");
    ASSERT_CONTAINS(terminal_text(terminal), "100/100");
}

TEST(a_hint_goes_once_it_has_been_followed_and_stays_away) {
    Terminal *terminal = terminal_start("play --seed 1");
    terminal_wait(terminal, "You are @");
    terminal_type_for(terminal, "ll", "Turn 2");
    terminal_wait_gone(terminal, "You are @");
    terminal_hang_up(terminal);
    terminal = terminal_start("play --seed 2 --abandon");
    terminal_wait(terminal, "Esc menu");
    ASSERT_LACKS(terminal_text(terminal), "You are @");
}
