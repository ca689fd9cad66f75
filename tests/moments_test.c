/* The moments of a run, and that none of them costs a turn, a second of the shop, or a key's
 * meaning. */
#include "play/steady.h"
#include "support/film.h"
#include "support/lab.h"
#include "view/motion/moment.h"

#define PROMPT "Any key goes on"

/* Each wave is a second long, and has a boss after it. */
#define RULES(waves)                                                                               \
    "{'waves': {'count': " #waves ", 'seconds': 1, 'break_seconds': 1, 'boss_every': 1}"

static Terminal *play(const char *variables, const char *exec) {
    Terminal *terminal = terminal_start_animated(
        80, 24, variables,
        test_format("play --data data --seed 1 --character champion --exec '%s'", exec));
    terminal_wait(terminal, "Turn");
    return terminal;
}

static Terminal *meet_boss(const char *rules, const char *variables) {
    lab_write(rules);
    Terminal *terminal = play(variables, "wait; wait; wait");
    terminal_type_for(terminal, ".", "Rat King has come for you.");
    return terminal;
}

TEST(a_boss_makes_an_entrance_and_dies_before_the_shop) {
    Terminal *terminal = meet_boss(RULES(2) "}", "");
    const char *top = terminal_row(terminal, 0);
    terminal_type(terminal, "h");
    terminal_wait_gone(terminal, PROMPT);
    ck_assert_str_eq(terminal_row(terminal, 0), top); /* no turn has passed */
    terminal_type_for(terminal, "l", "Rat King has fallen.");
    ASSERT_LACKS(terminal_text(terminal), "Upgrades");
    terminal_type_for(terminal, "\r", "Upgrades");
    ASSERT_CONTAINS(terminal_text(terminal), "10s");
}

TEST(the_dark_of_an_entrance_leaves_plain_walls_plain) {
    Terminal *terminal = meet_boss(RULES(2) "}", "TERM=xterm");
    terminal_wait(terminal, PROMPT);
    ASSERT_LACKS(terminal->sent, "┬");
}

TEST(without_blocks_the_title_is_spelt_out_and_a_click_skips_it) {
    Terminal *terminal = meet_boss(RULES(2) "}", "LC_ALL=C");
    terminal_click_on(terminal, "R A T   K I N G");
    terminal_wait_gone(terminal, PROMPT);
}

TEST(a_title_with_accents_is_as_large_as_any) {
    lab_write(RULES(2) "}");
    lab_row("bosses.json", "rat_king", "'name': 'Épée du Roi'");
    Terminal *terminal = play("LC_ALL=C", "wait; wait; wait");
    terminal_type_for(terminal, ".", "E P E E   D U   R O I");
}

TEST(the_key_that_skips_the_victory_neither_retires_nor_goes_on) {
    Terminal *terminal = meet_boss(RULES(1) "}", "");
    terminal_type_for(terminal, "h.", "the run is won");
    terminal_type_for(terminal, "\r", "Retire");
    ASSERT_LACKS(terminal_text(terminal), PROMPT);
}

static void add_treasures(void) {
    lab_write("{}");
    lab_row("boons.json", "crown",
            "'name': 'Crown', 'rarity': 'legendary', 'text': 'It is heavy.'");
    lab_row("weapons.json", "staff",
            "'name': 'Staff', 'damage': 1, 'cooldown': 1, 'evolves_from': 'stick', 'evolves_with': "
            "'crown'");
}

TEST(a_legendary_card_and_the_evolution_that_it_brings_come_one_after_the_other) {
    add_treasures();
    Film *film = film_of("", "cheat give stick;cheat give stick;cheat give crown", "");
    film_seek(film, "Crown is yours.");
    ASSERT_CONTAINS(terminal_text(&film->screen), "It is heavy.");
    film_seek(film, "Stick has become Staff.");
}

static const char *slaughter(const char *commands, int count) {
    for (int i = 0; i < count; i++)
        commands = test_format("%s;cheat spawn mite %d %d", commands, 5 + i % 30, 12 + i / 30);
    return test_format("%s;wait", commands);
}

TEST(a_multi_kill_must_be_great_and_far_greater_than_the_last) {
    static const int kills[] = {15, 30, 30, 40, 45};
    const char *commands = "cheat calm";
    lab_write("{}");
    lab_row("enemies.json", "mite", "'gold_chance': 0");
    for (int i = 0; i < 5; i++)
        commands = slaughter(commands, kills[i]);
    film_of("--character champion", commands, "");
    ck_assert_str_eq(program_shell("", "grep -o '[0-9]* slain in' run.cast").out,
                     "30 slain in\n45 slain in\n");
}

TEST(the_viewer_shows_them_and_goes_on_by_itself) {
    lab_write(RULES(2) "}");
    film_of("--character champion", "wait;wait;wait;wait;wait", "");
    Terminal *terminal = terminal_start_animated(80, 24, "", "replay run.jsonl --data data");
    terminal_wait(terminal, "The end of the recording");
    ASSERT_CONTAINS(terminal->sent, "Rat King has come for you.");
    ASSERT_CONTAINS(terminal->sent, "Rat King has fallen.");
}

/* The shop is open for a second. A slow machine can only make the wait longer. */
TEST(in_co_op_an_entrance_takes_no_key_and_the_shops_clock_waits_for_a_death) {
    lab_write(RULES(2) ", 'shop': {'weapon_seconds': 1, 'seconds': 1}}");
    Terminal *host = terminal_start_animated(
        80, 24, "",
        "host --port 0 --data data --seed 1 --players 2 --character champion --deadline 600000");
    Terminal *guest = terminal_start("%s --data data --profile bob", terminal_invitation(host));
    terminal_wait(guest, "I am ready");
    terminal_type(guest, "\r");
    for (int turn = 0; turn < 5; turn++) {
        terminal_wait(guest, "Turn %d", turn);
        terminal_type(guest, LET_GO ".");
        terminal_wait(host, "Turn %d", turn);
        if (turn < 4)
            terminal_type(host, ".");
    }
    const int64_t before = steady_ms();
    terminal_type_for(host, ".", "WAVE 2");
    ck_assert_int_ge(steady_ms() - before, MS_PER_SECOND + MOMENT_MS);
    ASSERT_CONTAINS(host->sent, "BOSS: The Rat King has come for you.");
    ASSERT_CONTAINS(host->sent, "Rat King has fallen.");
    ASSERT_LACKS(host->sent, PROMPT);
}
