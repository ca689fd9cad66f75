#include "cli/coop_script.h"

#include "cli/json_out.h"
#include "cli/json_stream.h"
#include "cli/lines.h"
#include "cli/options.h"
#include "cli/reply_json.h"
#include "net/address.h"
#include "view/words/report.h"

#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct {
    Coop *coop;
    const ScriptStyle *style;
    Lines lines;
    struct event *input;
    Reply reply;
    bool begun, owed; /* the run has started; a reply waits for its task */
    bool advancing, stopped;
    bool key_told;
    int64_t remarks_told;
    int status;
} CoopScript;

static const Remark *next_remark(CoopScript *script) {
    const Remark *remark = NULL;
    while (!remark && script->remarks_told < script->coop->remark_count)
        remark = coop_remark(script->coop, script->remarks_told++);
    return remark;
}

/* With no profile to keep it, a guest needs its key to get its seat back. */
static bool owes_key(const CoopScript *script) {
    return !script->key_told && !coop_is_host(script->coop) &&
           !account_is_saved(&script->coop->session->account);
}

static void put_chat(CoopScript *script) {
    const Remark *remark = next_remark(script);
    if (!remark)
        return;
    stream_array("chat");
    for (; remark; remark = next_remark(script)) {
        stream_object(NULL);
        stream_int("seat", remark->seat + 1);
        stream_text("name", remark->name);
        stream_text("text", remark->text);
        stream_object_end();
    }
    stream_array_end();
}

static void print_json_reply(CoopScript *script) {
    const Coop *coop = script->coop;
    reply_json(coop->session, &script->reply, script->style->observed);
    stream_int("seat", coop->seat + 1);
    if (owes_key(script)) {
        Text key = TEXT_OF(sizeof(Figure));
        text_add(&key, "%" PRIu64, guest_hello(coop)->key);
        stream_text("key", key.data);
    }
    script->key_told = true;
    stream_int_if_any("repairs", coop->repairs);
    put_chat(script);
    stream_line_end();
}

static void stop(CoopScript *script, int status) {
    script->stopped = true;
    script->status = status;
    event_base_loopbreak(script->coop->base);
}

/* Events that come between commands, or with a refused one, go to the next reply that has any. */
static void answer(CoopScript *script) {
    Coop *coop = script->coop;
    Reply *reply = &script->reply;
    if (coop->denial.code[0])
        reply->ok = mistake(&reply->mistake, coop->denial.code, "%s", coop->denial.text);
    session_flush(coop->session);
    if (script->style->json)
        print_json_reply(script);
    else
        script_print_reply(coop->session, reply, script->style);
    if (reply->ok && (script->style->json || (reply->query == QUERY_NONE && !reply->said[0])))
        events_clear(&coop->session->events);
    if (!reply->ok && script->style->strict)
        stop(script, script_stop_strictly("standard input", script->lines.number, reply));
    else if (!reply->ok && coop->denial.code[0] && coop->stage == STAGE_CLOSED)
        stop(script, complain(EXIT_FAILURE, coop->farewell.text));
    else if (reply->quit)
        stop(script, EXIT_SUCCESS);
    coop->denial.code[0] = '\0';
    script->owed = false;
}

/* Takes what has arrived without waiting, so that the questions which follow a command in the
 * input are answered from the very state that its reply told of. */
static const char *line_at_hand(Lines *lines) {
    const char *line = lines_next(lines);
    while (!line && !lines->ended &&
           poll(&(struct pollfd){lines->descriptor, POLLIN, 0}, 1, 0) > 0) {
        lines_fill(lines);
        line = lines_next(lines);
    }
    return line;
}

static void play_lines(CoopScript *script) {
    Coop *coop = script->coop;
    while (!script->stopped && !coop->session->stopping && !ferror(stdout) && !coop_busy(coop)) {
        if (script->owed) {
            answer(script);
            continue;
        }
        const char *line = line_at_hand(&script->lines);
        if (!line && script->lines.ended)
            stop(script, EXIT_SUCCESS);
        if (!line) {
            event_add(script->input, NULL);
            return;
        }
        interpret(coop->session, line, &script->reply);
        script->owed = !script->reply.blank;
    }
}

static void greet(const CoopScript *script) {
    const Coop *coop = script->coop;
    printf("Wavekeep co-op. You have seat %d of %d. 'help' lists the commands.\n", coop->seat + 1,
           coop->roster.count);
    if (owes_key(script))
        printf("To get this seat back, join again with --key %" PRIu64 ".\n",
               guest_hello(coop)->key);
    script_print_daily(coop->session);
    script_print_report(coop->session, report_brief, coop->seat);
}

static void advance(void *context) {
    CoopScript *script = context;
    Coop *coop = script->coop;
    if (script->advancing || script->stopped)
        return;
    script->advancing = true;
    if (!script->begun && coop->stage == STAGE_PLAYING && !script->style->json)
        greet(script);
    script->begun |= coop->stage == STAGE_PLAYING;
    if (script->begun)
        play_lines(script);
    for (const Remark *remark; !script->style->json && (remark = next_remark(script));)
        printf("%s says: %s\n", remark->name, remark->text);
    if ((!script_deliver(coop->session) || ferror(stdout)) && !script->stopped)
        stop(script, EXIT_SUCCESS);
    const bool cut_off = coop->stage == STAGE_CLOSED && !(script->begun && coop->session->finished);
    if (cut_off && !script->stopped && !script->owed)
        stop(script, complain(EXIT_FAILURE, coop->farewell.text));
    script->advancing = false;
}

static void on_input(evutil_socket_t unused, short what, void *context) { advance(context); }

static void on_signalled(evutil_socket_t unused, short what, void *context) {
    stop(context, EXIT_SUCCESS);
}

static void announce(const Coop *coop, const ScriptStyle *style) {
    Text reachable = TEXT_OF(ADDRESS_SIZE);
    address_add_reachable(&reachable, host_address(coop));
    if (!style->json) {
        printf("Waiting for players. They run: wavekeep join %s --code %s\n", reachable.data,
               host_code(coop));
        return;
    }
    json_out_print(json_pack("{s:s, s:s}", "listening", address_figure(host_address(coop)).text,
                             "code", host_code(coop)));
}

/* A signal has to wake the loop even while no input is wanted, so what it closes is one end of a
 * pair of sockets on which nothing else ever happens. The loop watches the other end. */
static void serve(CoopScript *script, const evutil_socket_t idle[2]) {
    Coop *coop = script->coop;
    event_base_once(coop->base, idle[0], EV_READ, on_signalled, script, NULL);
    script_catch_signals(coop->session, idle[1]);
    if (coop_is_host(coop))
        announce(coop, script->style);
    coop->changed = advance;
    coop->context = script;
    advance(script);
    if (!script->stopped)
        event_base_dispatch(coop->base);
    coop->changed = NULL;
    coop->context = NULL;
    script_release_signals();
}

static int play(Coop *coop, const ScriptStyle *style) {
    CoopScript script = {.coop = coop, .style = style, .lines = {.descriptor = STDIN_FILENO}};
    evutil_socket_t idle[2];
    if (evutil_socketpair(AF_UNIX, SOCK_STREAM, 0, idle) == 0)
        script.input = event_new(coop->base, STDIN_FILENO, EV_READ, on_input, &script);
    if (!script.input)
        return complain(EXIT_FAILURE, "cannot wait for input");
    serve(&script, idle);
    event_free(script.input);
    close(idle[0]);
    close(idle[1]);
    if (script.begun && !style->json)
        script_print_report(coop->session, report_summary, coop->seat);
    return script.status;
}

/* Without --players a new run starts with two players, and a saved one when all its players are
 * back. The lobby is opened with no such number, so that it cannot start before this is settled. */
static Coop *open_host(struct event_base *base, Session *session, HostPlan plan, bool chosen,
                       Failure *failure) {
    const int32_t players = plan.players;
    plan.players = 0;
    Coop *coop = host_open(base, session, &plan, failure);
    if (!coop)
        return NULL;
    if ((coop->roster.resumed && chosen) || (session->foreign[SLOT_COOP] && !plan.abandon)) {
        launch_explain_obstacle(session, SLOT_COOP, failure);
        coop_close(coop);
        return NULL;
    }
    plan.players = players ? players : coop->roster.resumed ? MAX_SEATS : 2;
    host_replan(coop, &plan, failure);
    return coop;
}

/* epoll refuses a standard input that is a file. */
static struct event_base *open_loop(void) {
    struct event_config *config = event_config_new();
    if (!config)
        return NULL;
    event_config_require_features(config, EV_FEATURE_FDS);
    struct event_base *base = event_base_new_with_config(config);
    event_config_free(config);
    return base;
}

static Coop *open_game(struct event_base *base, Session *session, const CoopPlan *plan,
                       Failure *failure) {
    GuestPlan guest = plan->guest;
    guest.ready = true;
    session->choices = plan->launch.choices;
    return guest.address ? guest_open(base, session, &guest, failure)
                         : open_host(base, session, plan->host, plan->launch.chosen, failure);
}

int coop_script_run(Session *session, const CoopPlan *plan, const ScriptStyle *style) {
    const char *record = plan->launch.record;
    Failure failure;
    if (plan->guest.address && !plan->guest.code)
        return complain(EXIT_USAGE, "join needs the host's join code: add --code CODE");
    struct event_base *base = open_loop();
    if (!base)
        return complain(EXIT_FAILURE, "cannot start an event loop");
    Coop *coop = open_game(base, session, plan, &failure);
    const bool open = coop && (!record || session_record(session, record, &failure));
    const int status = open ? play(coop, style) : complain(EXIT_FAILURE, failure.message);
    if (coop)
        coop_close(coop);
    event_base_free(base);
    return status;
}
