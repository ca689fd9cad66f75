/* The course of an arena run: spawns, waves, breaks, bosses, victory, endless mode and death. */
#include "support/scenario.h"

#include "core/base/geometry.h"

static Talk *champion(void) { return lab_start("{}", "--character champion"); }

/* Plays to the next shop or victory, and returns the wave that its boss followed. */
static int beat_next_boss(Talk *talk) {
    talk_do(talk, "wait 10000");
    return talk_int(talk, "wave");
}

TEST(a_run_starts_as_the_knight_with_nothing) {
    Talk *talk = talk_start("script --seed 1");
    ASSERT_STATE(talk, "seats.0.character", "'knight'");
    ASSERT_STATE(talk, "map", "'keep'");
    ASSERT_STATE(talk, "difficulty", "'advanced'");
    ASSERT_STATE(talk, "wave", "1");
    ASSERT_STATE(talk, "turns_left", "60");
    ASSERT_STATE(talk, "seats.0.stats",
                 "{'attack':10,'cooldown':1000,'max_hp':100,'max_stamina':100,'speed':1000,"
                 "'stamina_regen':1000}");
    ck_assert_str_eq(talk_weapons(talk), "sword 1");
    ASSERT_STATE(talk, "seats.0.xp", "0");
    ASSERT_STATE(talk, "seats.0.boons", "{}");
    ASSERT_STATE(talk, "seats.0.upgrades", "{}");
}

TEST(spawns_are_marked_two_turns_ahead_and_away_from_the_player) {
    Talk *talk = champion();
    int spawned = 0;
    json_t *earlier = talk_state(talk);
    for (int turn = 0; turn < 60; turn++) {
        int due = 0;
        for (int i = 0; i < path_size(earlier, "spawns"); i++) {
            json_t *mark = path_get(earlier, "spawns.%d", i);
            ck_assert_int_ge(pos_distance(path_pos(mark), (Pos){LAB_X, LAB_Y}), 4);
            ck_assert_int_le(path_int(mark, "turns"), 2);
            due += path_int(mark, "turns") == 1;
        }
        talk_do(talk, "wait");
        earlier = talk_state(talk);
        ck_assert_int_eq(path_size(earlier, "enemies"), due);
        spawned += due;
    }
    ck_assert_int_gt(spawned, 5);
}

static int enemies_made_in_a_wave(const char *options, int wave) {
    Talk *talk = lab_start("{}", options);
    talk_do(talk, "cheat god; cheat wave %d; wait 60", wave);
    return talk_int(talk, "seats.0.kills") + path_size(talk_state(talk), "enemies");
}

TEST(spawns_come_faster_to_an_empty_field_and_in_later_waves) {
    const int cleared = enemies_made_in_a_wave("--character champion", 10);
    ck_assert_int_gt(cleared, enemies_made_in_a_wave("", 10));
    ck_assert_int_gt(cleared, enemies_made_in_a_wave("--character champion", 1));
}

TEST(a_wave_is_30_seconds_and_survivors_stay_through_a_5_second_break) {
    Talk *talk = lab_start("{}", "");
    talk_do(talk, "cheat god; cheat spawn dummy 1 1");
    ck_assert_int_eq(path_int(lab_wait_for(talk, "break"), "turn"), 60);
    ASSERT_STATE(talk, "spawns", "[]");
    ck_assert_int_eq(path_int(lab_wait_for(talk, "wave"), "turn"), 70);
    ASSERT_STATE(talk, "wave", "2");
    ASSERT_STATE(talk, "enemies.0.id", "'dummy'");
}

TEST(one_wait_ends_a_break_with_nothing_alive) {
    Talk *talk = champion();
    talk_do(talk, "wait 60; move e");
    ASSERT_STATE(talk, "phase", "'break'");
    talk_do(talk, "wait");
    ASSERT_STATE(talk, "phase", "'wave'");
}

TEST(a_boss_enrages_on_time_and_nothing_spawns_meanwhile) {
    Talk *talk = lab_start("{'stats': {'melee_damage': {'base': 1}}}", "");
    talk_do(talk, "cheat god; cheat wave 24");
    lab_wait_for(talk, "boss");
    ASSERT_STATE(talk, "turns_left", "80");
    for (int turn = 1; turn <= 120; turn++) {
        ck_assert_int_eq(talk_events(talk_do(talk, "wait"), "enrage"),
                         turn >= 80 && turn % 20 == 0);
        ASSERT_STATE(talk, "spawns", "[]");
    }
}

TEST(a_dead_boss_clears_the_arena_pays_and_opens_the_shop) {
    Talk *talk = champion();
    talk_do(talk, "cheat wave 3");
    lab_wait_for(talk, "boss");
    const int gold = talk_int(talk, "seats.0.gold");
    talk_do(talk, "cheat spawn hunter 1 1");
    lab_wait_for(talk, "shop");
    ASSERT_STATE(talk, "enemies", "[]");
    ck_assert_int_gt(talk_int(talk, "seats.0.gold"), gold);
}

TEST(eight_bosses_make_a_victory_and_endless_ones_come_ever_more_slowly) {
    static const int boss_waves[] = {3, 6, 9, 12, 15, 18, 21, 24, 28, 33, 39};
    Talk *talk = champion();
    for (int i = 0; i < COUNT_OF(boss_waves); i++) {
        ck_assert_int_eq(beat_next_boss(talk), boss_waves[i]);
        if (boss_waves[i] == 24) {
            ASSERT_STATE(talk, "phase", "'victory'");
            talk_do(talk, "continue");
        }
        ASSERT_STATE(talk, "phase", "'shop'");
        talk_do(talk, "pick doom; leave");
    }
}

TEST(endless_mode_has_no_last_wave_to_show) {
    Talk *talk = lab_start("{}", "");
    ASSERT_CONTAINS(path_dump(talk_do(talk, "cheat wave 24; look")), "WAVE 24/24 ");
    ASSERT_CONTAINS(path_dump(talk_do(talk, "cheat wave 25; look")), "WAVE 25 ");
}

/* A run of one wave, whose boss pays 30, from a purse of 50 less what is bought. */
static const struct {
    const char *shopping;
    int banked;
} purses[] = {{"wait 9", 30}, {"buy sword_damage; buy attack_speed; wait 9; buy endurance", 20}};

TEST_EACH(a_run_banks_its_purse_but_no_more_than_it_earned, purses) {
    Talk *talk = stage_start(
        &(Scenario){.picture = "@",
                    .weapon = "'reach': 24, 'damage': 999",
                    .options = "--profile me",
                    .rules = "'waves': {'count': 1, 'seconds': 1, 'break_seconds': 0.5}"});
    talk_do(talk, "%s", purses[row].shopping);

    ck_assert_int_eq(path_int(talk_event(talk_do(talk, "retire"), "bank"), "amount"),
                     purses[row].banked);
    ck_assert_int_eq(path_int(talk_profile(talk), "history.0.wave"), 1);
}

TEST(retiring_is_for_victors_and_ends_the_run) {
    Talk *talk = lab_start(LAB_SHORT_GAME, "--character champion");
    ck_assert_str_eq(talk_refused(talk, "retire"), "wrong_phase");
    ck_assert_str_eq(talk_refused(talk, "continue"), "wrong_phase");
    lab_wait_for(talk, "victory");
    ck_assert_str_eq(path_text(talk_do(talk, "retire"), "phase"), "over");
}

TEST(death_ends_the_run_and_names_the_killer) {
    Talk *talk = lab_calm("{}", "");
    lab_place(talk, "biter", 1, 0);
    json_t *reply = talk_do(talk, "wait 100");
    ck_assert_int_eq(path_int(reply, "turn"), 10);
    ck_assert_str_eq(path_text(talk_event(reply, "death"), "id"), "biter");
    ASSERT_STATE(talk, "phase", "'over'");
    ASSERT_STATE(talk, "seats.0.alive", "false");
    ASSERT_STATE(talk, "seats.0.legal", "[]");
}

TEST(a_difficulty_scales_health_damage_and_gold) {
    Talk *talk = lab_calm("{}", "--difficulty harsh");
    lab_place(talk, "biter", -1, 0);
    ck_assert_int_eq(talk_int(talk, "enemies.0.hp"), LAB_TOUGH / 2);
    lab_kill(talk, 1);
    ASSERT_STATE(talk, "seats.0.hp", "70");
    talk_do(talk, "move n");
    ck_assert_int_eq(talk_int(talk, "seats.0.gold"), LAB_GOLD + 40);
}

#define LATE_ARRIVAL .picture = "@", .play = "cheat spawn enemy 21 10"

/* On wave 4: 1 + 3 x 0.1 + 9 x 0.05. */
SCENARIO(health_grows_with_the_wave, LATE_ARRIVAL, .setup = "cheat wave 4",
         .rules = "'scaling': {'health': {'per_wave': 0.1, 'per_wave_squared': 0.05}}",
         .watch = "e.hp: 175");

SCENARIO(health_grows_with_each_whole_minute, .picture = "@", .setup = "cheat calm; wait 239",
         .play = "cheat spawn enemy 1 1; wait; cheat spawn friend 2 2",
         .rules = "'scaling': {'health': {'per_minute': 0.2}}",
         .watch = "e.hp: 120; f.hp: - - 140");

SCENARIO(damage_grows_with_the_wave, LATE_ARRIVAL, .setup = "cheat wave 4",
         .enemy = "'attack_every': 9", .rules = "'scaling': {'damage': {'per_wave': 0.5}}",
         .watch = "@.hp: 100 75");

SCENARIO(speed_grows_up_to_its_top, .picture = "@", .setup = "cheat wave 20",
         .play = "cheat spawn enemy 30 10", .enemy = "'speed': 1",
         .rules = "'scaling': {'speed': {'per_wave': 0.5}, 'top_speed': 2}",
         .watch = "e.x: 10 8 6");

/* With the crowd's effect pinned, a rate of one a second marks a spawn every other turn. */
SCENARIO(spawns_come_at_their_rate, .picture = "@",
         .rules = "'spawns': {'rate': 1, 'slowest': 1, 'fastest': 1, 'native_share': 1}",
         .watch = "spawns: 0 1 1 1 1 1; e.count: 0 0 0 1 1 2");

SCENARIO(a_wave_opens_with_whole_packs, .picture = "@", .enemy = "'pack': 3",
         .rules = "'spawns': {'opening': 2, 'native_share': 1}",
         .watch = "spawns: 6 0; e.count: 0 6");

TEST(no_member_of_a_pack_comes_nearer_than_the_rest_may) {
    Talk *talk = stage_start(&(Scenario){.picture = "@",
                                         .enemy = "'pack': 9",
                                         .rules = "'spawns': {'opening': 3, 'native_share': 1}"});
    json_t *spawns = path_get(talk_state(talk), "spawns");
    ck_assert_uint_gt(json_array_size(spawns), 9);
    for (size_t i = 0; i < json_array_size(spawns); i++)
        ck_assert_int_ge(pos_distance(path_pos(json_array_get(spawns, i)), (Pos){LAB_X, LAB_Y}), 4);
}

SCENARIO(the_rooted_spawn_only_against_a_wall, .enemy = "'gait': 'rooted'",
         .rules = "'spawns': {'opening': 1, 'native_share': 1}", .play = "wait 2",
         .picture = "......#/"
                    "@.....#/"
                    "......#",
         .watch = "e.x: 5");

SCENARIO(the_rooted_find_no_place_in_the_open, .enemy = "'gait': 'rooted'",
         .rules = "'spawns': {'opening': 9, 'native_share': 1}", .picture = "@",
         .watch = "spawns: 0");

TEST(a_kind_spawns_only_from_its_wave) {
    Talk *talk = stage_start(&(Scenario){.picture = "@",
                                         .friend = "'weight': 1000000, 'from_wave': 3",
                                         .rules = "'spawns': {'opening': 9, 'native_share': 0}"});
    talk_do(talk, "cheat wave 2");
    ASSERT_LACKS(talk_show(talk, "spawns"), "friend");
    talk_do(talk, "cheat wave 3");
    ck_assert_int_eq(path_count(path_get(talk_state(talk), "spawns"), "id", "friend"), 9);
}

SCENARIO(elites_come_from_their_wave_on, .spawned = true, .picture = "@...e",
         .rules = "'elites': {'from_wave': 2, 'chance': 1, 'top_chance': 1}",
         .watch = "e.hp: 100; e.elite: -");

#define ONE_WAVE_TO_A_BOSS "'waves': {'seconds': 0.5, 'break_seconds': 0.5, 'boss_every': 1}"

SCENARIO(a_bosss_death_heals_by_the_difficultys_share, .picture = "@",
         .options = "--difficulty advanced", .weapon = "'reach': 24, 'damage': 999",
         .rules = ONE_WAVE_TO_A_BOSS, .setup = "cheat hp 10",
         .watch = "phase: break boss shop; @.hp: 10 10 60");

SCENARIO(a_boss_with_no_room_at_its_distance_comes_beside_the_start, .picture = "@",
         .rules = "'spawns': {'nearest': 24}, " ONE_WAVE_TO_A_BOSS,
         .watch = "phase: break boss; B.x: - 1; B.y: - -1");

TEST(bosses_come_in_their_order_and_round_again) {
    const char *const *bosses = talk_ids("bosses");
    Talk *talk = talk_start("script --seed 1");
    talk_do(talk, "cheat god");
    static const int waves[] = {3, 6, 9, 12, 15, 18, 21, 24, 28, 33};
    for (int i = 0; i < COUNT_OF(waves); i++) {
        talk_do(talk, "cheat wave %d", waves[i]);
        json_t *boss = talk_event(lab_wait_for(talk, "boss"), "boss");
        ck_assert_str_eq(path_text(boss, "id"), bosses[i % 8]);
    }
}
