/* Attacks in motion. What a frame shows is read from a cast, which has no clock; what a turn costs,
 * and what keys do to it, from the real screen. */
#include "support/film.h"
#include "support/lab.h"
#include "view/motion/animation.h"

#define SHOT "'aim': 'nearest', 'reach': 9, 'ranged': true, 'damage': 437, 'cooldown': 0.5"
#define FAR_DUMMY "cheat spawn dummy 27 10"

static const char *const sizes[] = {"", "COLUMNS=200 LINES=50"};

static void arm(const char *keys) {
    lab_write("{" LAB_CHAINS "}");
    lab_row("weapons.json", "probe", "'name': 'Probe', 'colour': 'green', %s", keys);
    lab_row("characters.json", "tester", "'weapon': 'probe'");
}

/* At the first frame of the turn after `setup`. */
static Film *volley(const char *setup, const char *variables) {
    Film *film = film_of("", test_format("cheat calm;%s;wait", setup), variables);
    film_seek(film, "Turn 1");
    return film;
}

/* Where some text is first and last seen, and when. */
typedef struct {
    VTermPos first, last;
    int begins, ends;
} Track;

static Track track(Film *film, const char *text) {
    const int start = film->ms;
    Track seen = {.begins = NONE};
    for (VTermPos place; film_next(film);)
        if (film_find(film, text, &place)) {
            seen.first = seen.begins == NONE ? place : seen.first;
            seen.begins = seen.begins == NONE ? film->ms - start : seen.begins;
            seen.last = place;
            seen.ends = film->ms - start;
        }
    REQUIRE(seen.begins != NONE, "'%s' is never seen", text);
    return seen;
}

TEST_EACH(a_shot_flies_from_the_player_to_its_target, sizes) {
    arm(SHOT ", 'look': {'head': '&'}");
    Film *film = volley(FAR_DUMMY, sizes[row]);
    VTermPos player;
    ck_assert(film_find(film, "@", &player));
    ASSERT_LACKS(terminal_text(&film->screen), "&");
    const Track shot = track(film, "&");
    ck_assert_int_eq(shot.first.row, player.row);
    ck_assert_int_gt(shot.first.col, player.col);
    ck_assert_int_gt(shot.last.col, shot.first.col + 4);
    ck_assert_int_lt(shot.ends, VOLLEY_MS);
}

TEST(a_row_with_no_look_takes_its_tags) {
    arm(SHOT ", 'tags': ['eerie']");
    lab_row("tags.json", "eerie", "'name': 'eerie', 'look': {'head': '&'}");
    ck_assert_int_gt(track(volley(FAR_DUMMY, ""), "&").begins, 0);
}

TEST_EACH(a_blade_sweeps_from_one_side_to_the_other, sizes) {
    arm("'form': 'arc', 'reach': 7, 'damage': 1, 'cooldown': 0.5, 'look': {'head': '&'}");
    const Track blade = track(volley("cheat spawn dummy 24 10", sizes[row]), "&");
    ck_assert_int_gt(
        abs32(blade.last.col - blade.first.col) + abs32(blade.last.row - blade.first.row), 4);
}

TEST_EACH(a_blast_spreads, sizes) {
    arm("'form': 'ring', 'reach': 7, 'damage': 1, 'cooldown': 0.5, 'look': {'head': '&'}");
    const Track edge = track(volley("cheat spawn dummy 20 11", sizes[row]), "&");
    ck_assert_int_lt(edge.last.row, edge.first.row - 2);
}

/* A zigzag is on one side of its line at a time, so two marks in a column are a fork. */
TEST(lightning_forks) {
    arm(SHOT ", 'look': {'motion': 'bolt', 'trail': '&'}");
    Film *film = volley(FAR_DUMMY, "");
    int most = 0;
    while (film_next(film))
        for (int column = 0; column < 56; column++) {
            int marks = 0;
            for (int y = 1; y < 20; y++)
                marks += terminal_cell(&film->screen, (VTermPos){y, column}).chars[0] == '&';
            most = max32(most, marks);
        }
    ck_assert_int_ge(most, 2);
}

static int figure_row(Film *film, const char *figure, int above) {
    VTermPos place;
    return film_find(film, figure, &place) && place.row < above ? place.row : NONE;
}

TEST(a_damage_figure_rises_from_its_victim) {
    arm(SHOT);
    Film *film = volley("cheat spawn dummy 27 13", "");
    VTermPos player;
    film_find(film, "@", &player);
    const char *rows = "";
    while (film_next(film))
        if (figure_row(film, "437", player.row + 3) != NONE)
            rows = test_format("%s%d", rows, figure_row(film, "437", LARGEST) - player.row);
    ASSERT_CONTAINS(rows, "21");
}

TEST(what_a_kill_sets_off_starts_when_the_shot_has_arrived) {
    arm(SHOT ", 'look': {'head': '&'}");
    lab_row("boons.json", "pop",
            "'name': 'Pop', 'rarity': 'common', 'look': {'head': '^'},"
            "'effects': [{'on': 'kill', 'do': 'blast', 'radius': 3, 'amount': 5}]");
    const char *setup = "cheat give pop;cheat spawn mite 26 12";
    const Track shot = track(volley(setup, ""), "&");
    const Track blast = track(volley(setup, ""), "^");
    ck_assert_int_gt(blast.begins, shot.begins + VOLLEY_FRAME_MS);
    ck_assert_int_gt(blast.ends, shot.ends);
}

TEST(a_chain_weapon_leaps_from_one_victim_to_the_next_in_turn) {
    arm("'aim': 'chain', 'reach': 4, 'radius': 4, 'count': 3, 'damage': 1, 'cooldown': 0.5,"
        "'look': {'head': '&'}");
    const Track head = track(
        volley("cheat spawn dummy 23 10;cheat spawn dummy 23 14;cheat spawn dummy 19 14", ""), "&");
    ck_assert_int_eq(head.last.row, head.first.row + 4);
    ck_assert_int_lt(head.last.col, head.first.col);
}

TEST(fire_lights_the_floor_and_then_goes_out) {
    arm(SHOT ", 'look': {'light': 'fire'}");
    ck_assert_int_lt(track(volley(FAR_DUMMY, ""), "░░").ends, VOLLEY_MS);
}

TEST_EACH(no_frame_hides_the_player_or_a_marked_cell, sizes) {
    arm("'form': 'ring', 'reach': 7, 'damage': 4370, 'cooldown': 0.5, 'look': {'light': 'fire'}");
    Film *film = volley("cheat spawn marksman 26 10;cheat spawn dummy 20 11", sizes[row]);
    const int marks = test_count(terminal_text(&film->screen), '!');
    const int players = test_count(terminal_text(&film->screen), '@');
    int frames = 0;
    ck_assert_int_gt(marks, 10);
    for (; film_next(film); frames++) {
        ck_assert_int_eq(test_count(terminal_text(&film->screen), '!'), marks);
        ck_assert_int_eq(test_count(terminal_text(&film->screen), '@'), players);
    }
    ck_assert_int_gt(frames, 4);
}

static const int key_gaps[] = {33, 100, 125, 200, 333, 500};

TEST_EACH(light_comes_at_most_three_times_a_second_however_keys_come, key_gaps) {
    static const Events events = {.strike_count = 1};
    static const World world;
    Animation animation = animation_of(AUDIENCE_SOLO, &world);
    int lit = 0;
    int moved = 0;
    for (int now = 0; now < 10000; now += key_gaps[row]) {
        animation_cut(&animation);
        animation_take_volley(&animation, &events, 0, now, VOLLEY_MS);
        animation_advance(&animation, now + VOLLEY_FRAME_MS);
        lit += animation.playing.bright;
        moved += animation.playing.ms > 0;
    }
    ck_assert(lit > 0 && lit <= 30);
    ck_assert_int_eq(moved == 1, key_gaps[row] < HURRY_MS);
    animation_advance(&animation, 10000 + VOLLEY_MS);
    ck_assert_int_eq(animation_wait(&animation, 10000 + VOLLEY_MS), NONE);
}

/* Four wide weapons that all give light, among 120 enemies of two colours. */
static const char *in_a_storm(void) {
    arm("'form': 'ring', 'reach': 12, 'damage': 1234, 'cooldown': 1, 'look': {'light': 'fire'}");
    lab_row("enemies.json", "mote",
            "'name': 'mote', 'glyph': 'o', 'hp': 999999, 'gait': 'rooted', 'fodder': true");
    lab_row("enemies.json", "dummy", "'colour': 'purple'");
    lab_row("weapons.json", "stick",
            "'aim': 'chain', 'reach': 6, 'radius': 6, 'count': 24, 'look': {'motion': 'bolt', "
            "'light': 'lightning'}");
    lab_row("weapons.json", "anvil",
            "'form': 'arc', 'reach': 9, 'cooldown': 0.5, 'weight': 0, 'colour': 'red'");
    lab_row("weapons.json", "pebble", "'count': 24, 'colour': 'yellow'");
    const char *commands = "cheat calm; cheat give stick; cheat give anvil; cheat give pebble";
    for (int i = 0; i < 120; i++)
        commands = test_format("%s; cheat spawn %s %d %d", commands, i % 3 ? "mote" : "dummy",
                               7 + i % 14 * 2, 11 + i / 14);
    return test_format("play --data data --seed 1 --exec '%s'", commands);
}

static Terminal *still_twin(const char *variables, const char *arguments) {
    return terminal_start_with(80, 24, test_format("%s XDG_DATA_HOME=$HOME/twin", variables),
                               arguments);
}

/* Both wait a turn, and draw it to its end. */
static void wait_together(Terminal *moving, Terminal *still, int turn) {
    terminal_type_for(still, ".", test_format("Turn %d", turn));
    terminal_type(moving, ".");
    terminal_wait(moving, "Turn %d", turn);
    terminal_wait_quiet(moving);
    terminal_wait_like(moving, still);
}

static const char *const terminals[] = {"", "TERM=xterm-direct", "LC_ALL=C"};

/* The game asks after the terminal before a turn's first effect, which shows where they begin. */
TEST_EACH(a_turns_effects_cost_at_most_8_kb_and_end_as_if_there_were_none, terminals) {
    const char *arguments = in_a_storm();
    Terminal *still = still_twin(terminals[row], arguments);
    Terminal *moving = terminal_start_animated(80, 24, terminals[row], arguments);
    int animated = 0;
    terminal_wait(moving, "Turn 0");
    for (int turn = 1; turn <= 4; turn++) {
        const size_t before = moving->sent_length;
        wait_together(moving, still, turn);
        const char *effects = strstr(moving->sent + before, CSI "5n");
        ck_assert_int_le(effects ? (int)strlen(effects) : 0, 8000);
        animated += effects != NULL;
    }
    ck_assert_int_gt(animated, 0);
    ASSERT_LACKS(still->sent, CSI "5n");
}

TEST(keys_that_come_during_effects_are_all_obeyed) {
    Terminal *terminal = terminal_start_animated(80, 24, "", in_a_storm());
    terminal_type_for(terminal, ".", "Turn 1");
    terminal_type_for(terminal,
                      "." CSI "0n"
                      ".hl",
                      "Turn 5");
    terminal_type_for(terminal, "?", "The idea");
}

static void keep_silent(const char *bytes, size_t length, void *user) {}

TEST(frames_are_dropped_once_the_terminal_stops_keeping_up) {
    const char *arguments = "play --data data --seed 1 --exec 'cheat calm; " FAR_DUMMY "'";
    arm(SHOT ", 'look': {'head': '&'}");
    Terminal *still = still_twin("", arguments);
    Terminal *moving = terminal_start_animated(80, 24, "", arguments);
    int turn = 0;
    terminal_wait(moving, "Turn 0");
    while (!strchr(moving->sent, '&'))
        wait_together(moving, still, ++turn);
    vterm_output_set_callback(moving->emulator, keep_silent, NULL);
    for (size_t before = 0; strchr(moving->sent + before, '&');) {
        before = moving->sent_length;
        wait_together(moving, still, ++turn);
        ck_assert_int_lt(turn, 10);
    }
}

TEST(the_setting_turns_it_off) {
    const char *arguments = in_a_storm();
    program_shell("", "mkdir -p .config/wavekeep");
    test_write(".config/wavekeep/settings.json",
               "{\"format\": \"wavekeep-settings\", \"version\": 2, \"animation\": false}");
    Terminal *still = still_twin("", arguments);
    Terminal *terminal = terminal_start_animated(80, 24, "", arguments);
    terminal_wait(terminal, "Turn 0");
    wait_together(terminal, still, 1);
    ASSERT_LACKS(terminal->sent, CSI "5n");
}
