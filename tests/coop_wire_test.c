/* The co-op protocol at its limits: each test plays one end badly, and the real game the other. */
#include "net/door.h"
#include "play/version.h"
#include "store/content_load.h"
#include "support/team.h"

#include <stdlib.h>
#include <unistd.h>

#define CHOOSE(bonuses)                                                                            \
    "{'type':'choose','ready':true,'loadout':{'character':'knight','holdings':[" bonuses "]}}"
#define PERK(id) "{'item':'perk:" id "','level':1}"

static void say_hello(Wire wire, const char *code, const char *version, uint64_t rules) {
    wire_send(wire, "{'type':'hello','code':'%s','version':'%s','rules':'%llu','key':'7'}", code,
              version, (unsigned long long)rules);
}

static Wire enter_lobby(const Team *team) {
    const Wire wire = wire_dial(team->port);
    say_hello(wire, team->code, game_version, builtin_content.fingerprint);
    wire_await(wire, "roster");
    return wire;
}

static Wire enter_run(const Team *team) {
    const Wire wire = enter_lobby(team);
    wire_send(wire, CHOOSE(""));
    wire_await(wire, "run");
    return wire;
}

static const char *farewell(Wire wire) { return path_text(wire_await(wire, "bye"), "code"); }

TEST(a_host_listens_on_loopback_with_a_new_code_each_time) {
    const Team first = team_host("", "");
    const Team second = team_host("", "");
    ck_assert_str_eq(first.address, test_format("127.0.0.1:%d", first.port));
    ck_assert_str_ne(first.code, second.code);
}

TEST(a_busy_port_and_an_absent_host_are_named) {
    const Team team = team_host("", "");
    const Finished busy = program_run("", "host --port %d", team.port);
    ck_assert_int_eq(busy.status, 1);
    ASSERT_CONTAINS(busy.err, test_format("cannot listen on port %d", team.port));
    int port;
    const int listener = wire_listen(&port);
    Talk *guest = talk_start("join 127.0.0.1:%d --code ABCDEF", port);
    fclose(wire_accept(listener).lines);
    ASSERT_CONTAINS(talk_end(guest).err, "No game answers");
}

TEST(a_restricted_game_joins_only_its_own_address) {
    const Team team = team_host("", "");
    const Finished end =
        program_run("", "join 127.0.0.2:%d --code %s --restricted", team.port, team.code);
    ASSERT_CONTAINS(end.err, "stays on 127.0.0.1");
    ck_assert_int_eq(team_seat(team_call(&team, "--restricted")), 2);
}

TEST(a_guest_joins_over_ipv6) {
    const Team team = team_host("", "");
    if (program_shell("", "grep -qw lo /proc/net/if_inet6").status != 0)
        return; /* this machine has no ::1 */
    Talk *guest = talk_start("join '[::1]:%d' --code %s --restricted", team.port, team.code);
    ck_assert_int_eq(team_seat(guest), 2);
}

static const char *const bad_addresses[] = {":4321",   "localhost:0", "localhost:", "[::1",
                                            "[]:4321", "[::1]4321",   "[::1]:65536"};

TEST_EACH(a_malformed_address_is_named, bad_addresses) {
    const Finished end = program_run("", "join '%s' --code ABCDEF", bad_addresses[row]);
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, "is not an address");
}

TEST(another_version_or_other_data_is_named) {
    const Team team = team_host("", "");
    const Wire old = wire_dial(team.port);
    say_hello(old, team.code, "0.0.0", builtin_content.fingerprint);
    ASSERT_CONTAINS(path_text(wire_await(old, "bye"), "text"), game_version);
    test_data("rules.json", "{'waves': {'count': 999}}");
    ASSERT_CONTAINS(talk_end(team_call(&team, "--data data")).err, "data differs");
}

TEST(a_connection_gets_one_guess_at_the_code) {
    const Team team = team_host("", "");
    const Wire wire = wire_dial(team.port);
    say_hello(wire, "", game_version, builtin_content.fingerprint);
    say_hello(wire, team.code, game_version, builtin_content.fingerprint);
    ck_assert_str_eq(farewell(wire), "wrong_code");
}

TEST(only_so_many_connections_may_wait) {
    const Team team = team_host("", "");
    Wire waiting[DOOR_WAITING];
    for (int i = 0; i < DOOR_WAITING; i++)
        waiting[i] = wire_dial(team.port);
    ASSERT_CONTAINS(path_text(wire_await(wire_dial(team.port), "bye"), "text"), "Too many");
    say_hello(waiting[0], team.code, game_version, builtin_content.fingerprint);
    ck_assert_int_eq(path_int(wire_await(waiting[0], "roster"), "seat"), 1);
}

TEST(nothing_is_heard_before_the_code) {
    const Team team = team_host("", "");
    const Wire wire = wire_dial(team.port);
    wire_send(wire, CHOOSE(""));
    ck_assert_str_eq(farewell(wire), "bad_message");
}

TEST(a_lobby_closes_up_when_a_guest_goes) {
    Team team = team_host("", "--players 3");
    const Wire first = enter_lobby(&team);
    Talk *second = team_join(&team, "");
    while (path_size(wire_await(first, "roster"), "members") < 3)
        continue;
    wire_send(first, "goodbye");
    farewell(first);
    team_join(&team, "");
    ck_assert_int_eq(team_seat(second), 2);
}

static const char *const nonsense[] = {
    "",
    "wait",
    "[]",
    "{'type':'ask','command':'@2 wait'",
    "{'type':'shout'}",
    "{'type':'ask'}",
    "{'type':'ask','command':'@2 save stolen'}",
    "{'type':'ask','command':'@9 wait'}",
    "{'type':'ask','command':'@2 wait','turn':-1}",
    "{'type':'apply','command':'@1 abandon'}",
    "{'type':'run','run':{}}",
    "{'type':'chat','text':'\\u001b[2J'}",
    "{'type':'chat','text':'a','seat':4}",
    CHOOSE("{'item':'boon:dash','level':1}"),
    CHOOSE("{'item':'perk:thick_skin','level':2}"),
    CHOOSE("{'item':'rank:max_hp','level':9999}"),
    CHOOSE(PERK("thick_skin") "," PERK("thick_skin")),
    CHOOSE(PERK("thick_skin") "," PERK("snatcher") "," PERK("time_lord")),
};

static void assert_dropped(Team *team, Wire wire) {
    ck_assert_str_eq(farewell(wire), "bad_message");
    ck_assert_str_eq(talk_text(team->players[0], "seats.1.presence"), "away");
    ck_assert_int_eq(path_int(talk_do(team->players[0], "wait"), "turn"), 1);
}

TEST_EACH(nonsense_ends_only_its_own_connection, nonsense) {
    Team team = team_host("", "--deadline 0");
    const Wire wire = enter_run(&team);
    wire_send(wire, "%s", nonsense[row]);
    assert_dropped(&team, wire);
}

TEST(an_oversized_line_is_refused_before_it_ends) {
    static char flood[LINK_GUEST_LINE + 1];
    Team team = team_host("", "--deadline 0");
    const Wire wire = enter_run(&team);
    memset(flood, ' ', sizeof flood);
    ck_assert_int_eq(write(wire.socket, flood, sizeof flood), sizeof flood);
    assert_dropped(&team, wire);
}

static const struct {
    const char *ask, *code;
} overreach[] = {
    {"'command':'@1 move n'", "wrong_seat"},      {"'command':'@1 abandon'", "wrong_seat"},
    {"'command':'@2 cheat god'", "not_in_coop"},  {"'command':'@2 away'", "not_in_coop"},
    {"'command':'@2 wait','turn':5", "too_late"}, {"'command':'@2 retire'", "wrong_phase"},
};

TEST_EACH(a_denied_command_changes_nothing, overreach) {
    const Team team = team_host("", "");
    const Wire wire = enter_run(&team);
    const char *hash = talk_text(team.players[0], "hash");
    wire_send(wire, "{'type':'ask',%s}", overreach[row].ask);
    ck_assert_str_eq(path_text(wire_await(wire, "deny"), "code"), overreach[row].code);
    ck_assert_str_eq(talk_text(team.players[0], "hash"), hash);
}

TEST(chat_cannot_borrow_a_name) {
    const Team team = team_host("", "");
    const Wire wire = enter_run(&team);
    wire_send(wire, "{'type':'chat','seat':0,'text':'It is I, your host.'}");
    ck_assert_int_eq(path_int(wire_await(wire, "chat"), "seat"), 1);
}

TEST(a_guest_that_stops_reading_is_dropped_when_its_queue_is_full) {
    const Team team = team_host("", "--deadline 1");
    const Wire wire = enter_run(&team);
    ck_assert_int_eq(path_int(talk_do(team.players[0], "wait 5"), "turn"), 5);
    while (wire_send(wire, "{'type':'ask','command':'wait'}")) /* each earns a longer denial */
        continue;
    ck_assert_str_eq(talk_text(team.players[0], "seats.1.presence"), "away");
    ck_assert_int_eq(path_int(talk_do(team.players[0], "wait"), "turn"), 6);
}

TEST(a_host_repairs_a_guest_but_not_for_ever) {
    const Team team = team_host("", "--deadline 1");
    const Wire wire = enter_run(&team);
    talk_do(team.players[0], "wait 3");
    wire_send(wire, "{'type':'repair'}");
    ck_assert_int_eq(path_int(wire_await(wire, "run"), "run.game.turn"), 3);
    for (int i = 0; i < 50; i++)
        wire_send(wire, "{'type':'repair'}");
    team_await_presence(team.players[0], 2, "away");
}

static void send_message(Wire wire, const Message *message) {
    ContentSets sets = {.current = &builtin_content};
    char *line = message_format(&(MessageContent){&sets, &builtin_content}, message);
    dprintf(wire.socket, "%s\n", line);
    free(line);
}

/* Plays host to a real guest in a new run of two. */
static Wire seat_a_guest(Talk **guest, Snapshot *run, int seat_count) {
    int port;
    const int listener = wire_listen(&port);
    RunSetup setup = run_default_setup(&builtin_content, 1);
    setup.seat_count = seat_count;
    snapshot_prepare(run, &builtin_content);
    run_start(&run->world, &setup);
    *guest = talk_start("join 127.0.0.1:%d --code ABCDEF", port);
    const Wire wire = wire_accept(listener);
    send_message(wire, &(Message){.type = MESSAGE_ROSTER, .seat = 1, .roster = {.count = 2}});
    send_message(wire, &(Message){.type = MESSAGE_RUN, .snapshot = run});
    return wire;
}

TEST(a_guest_that_differs_is_repaired) {
    static Snapshot run;
    Talk *guest;
    const Wire wire = seat_a_guest(&guest, &run, 2);
    const Command wait = {.verb = VERB_WAIT};
    run.world.game.seats[1].gold = 777;
    command_apply(&run.world, &wait);
    send_message(wire, &(Message){.type = MESSAGE_APPLY,
                                  .command = wait,
                                  .hashed = true,
                                  .hash = run_hash(&run.world)});
    wire_await(wire, "repair");
    send_message(wire, &(Message){.type = MESSAGE_RUN, .snapshot = &run});
    while (talk_int(guest, "seats.1.gold") != 777)
        continue;
    json_t *reply = talk_do(guest, "state");
    ck_assert_int_eq(path_int(reply, "repairs"), 1);
    ck_assert_uint_eq(strtoull(path_text(reply, "state.hash"), NULL, 16), run_hash(&run.world));
}

TEST(a_guest_refuses_a_run_without_its_seat) {
    static Snapshot run;
    Talk *guest;
    seat_a_guest(&guest, &run, 1);
    const Finished end = talk_end(guest);
    ck_assert_int_eq(end.status, 1);
    ASSERT_CONTAINS(end.err, "no seat for you");
}

TEST(a_guest_refuses_a_flood_of_values_unparsed) {
    static Snapshot run;
    Talk *guest;
    const Wire wire = seat_a_guest(&guest, &run, 2);
    FILE *line = fdopen(dup(wire.socket), "w");
    fputc('[', line);
    for (int i = 0; i < 300000; i++)
        fputs("{},", line);
    fputs("{}]\n", line);
    fclose(line);
    ck_assert_int_eq(program_wait(guest->process, guest->diagnosis), 1);
    ASSERT_CONTAINS(test_read(guest->diagnosis), "more values than");
}
