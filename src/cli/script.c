#include "cli/script.h"

#include "cli/json_stream.h"
#include "cli/lines.h"
#include "cli/options.h"
#include "cli/reply_json.h"
#include "play/answer.h"
#include "view/words/report.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PIPE_SIZE = 64 * 1024 };

void script_print_report(const Session *session, Report *report, int32_t seat) {
    Text text = TEXT_OF(4096);
    report(&text, &session->world, &session->world.game.seats[seat]);
    fputs(text.data, stdout);
}

void script_print_daily(const Session *session) {
    Text text = TEXT_OF(ANSWER_SIZE);
    if (!session->world.game.daily)
        return;
    daily_describe(&text, session->world.content, session->world.game.seed);
    puts(text.data);
}

static void print_sentences(const Session *session, const Reply *reply, WordSet observed) {
    char buffer[ANSWER_SIZE];
    Text text = TEXT_IN(buffer);
    answer_reply(&text, session, reply);
    for (Query query = 0; query < QUERY_NONE; query++)
        if (word_in(observed, query) && reply->query == QUERY_NONE && !reply->quit)
            answer_query(&text, session, query, reply->seat);
    fputs(buffer, stdout);
}

void script_print_reply(const Session *session, const Reply *reply, const ScriptStyle *style) {
    if (style->json) {
        reply_json(session, reply, style->observed);
        stream_line_end();
    } else {
        print_sentences(session, reply, style->observed);
    }
}

static void tell_notice(Session *session) {
    Text notice = TEXT_OF(sizeof session->notice);
    if (session_take_notice(session, &notice))
        complain(EXIT_FAILURE, notice.data);
}

bool script_deliver(Session *session) {
    session_flush(session);
    session_persist(session);
    tell_notice(session);
    return fflush(stdout) == 0;
}

int script_stop_strictly(const char *name, int64_t line, const Reply *reply) {
    Failure failure;
    fflush(stdout); /* so that the reason comes last where both streams are seen together */
    fail(&failure, "%s, line %lld: %s", name, (long long)line, reply->mistake.failure.message);
    return complain(EXIT_FAILURE, failure.message);
}

/* What a signal acts on while a script is played. */
static struct {
    Session *session;
    int input;
} playing;

/* With both ends on /dev/null, no read or write can keep the script from ending. */
static void stop_playing(int number) {
    const int saved_errno = errno;
    const int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    playing.session->stopping = true;
    dup2(nowhere, playing.input);
    dup2(nowhere, STDOUT_FILENO);
    close(nowhere);
    errno = saved_errno;
}

/* A signal that is ignored, as under nohup, stays so. */
static void handle_signals(void (*handler)(int)) {
    static const int numbers[] = {SIGHUP, SIGINT, SIGTERM};
    for (int32_t i = 0; i < COUNT_OF(numbers); i++)
        if (signal(numbers[i], handler) == SIG_IGN)
            signal(numbers[i], SIG_IGN);
}

void script_catch_signals(Session *session, int input) {
    playing.session = session;
    playing.input = input;
    handle_signals(stop_playing);
}

void script_release_signals(void) { handle_signals(SIG_DFL); }

static int play_lines(Session *session, Lines *lines, const char *name, const ScriptStyle *style) {
    Reply reply = {.quit = false};
    while (!reply.quit && !session->stopping && !ferror(stdout)) {
        const char *line = lines_next(lines);
        if (!line && (lines->ended || !script_deliver(session)))
            break;
        if (!line) {
            lines_fill(lines);
            continue;
        }
        if (lines->number == 1 && (!strncmp(line, "\xff\xfe", 2) || !strncmp(line, "\xfe\xff", 2)))
            return complain(EXIT_FAILURE, "the script is UTF-16 text; save it as UTF-8");
        events_clear(&session->events);
        interpret(session, line, &reply);
        session_flush(session);
        if (reply.said[0]) /* a change to the profile that no journal holds */
            session_persist(session);
        if (!reply.blank)
            script_print_reply(session, &reply, style);
        if (!reply.ok && style->strict)
            return script_stop_strictly(name, lines->number, &reply);
    }
    return EXIT_SUCCESS;
}

int script_run(Session *session, int descriptor, const char *name, const ScriptStyle *style) {
    Lines lines = {.descriptor = descriptor};
    Failure failure;
    static char replies[PIPE_SIZE]; /* script_deliver() flushes it before any wait */
    setvbuf(stdout, replies, _IOFBF, sizeof replies);
    if (!style->json) {
        puts("Wavekeep. 'help' lists the commands, 'threats' says what is near, 'look' draws it.");
        script_print_daily(session);
        script_print_report(session, report_brief, session->seat);
    }
    script_catch_signals(session, descriptor);
    int status = play_lines(session, &lines, name, style);
    script_release_signals();
    if (lines.error && !fail(&failure, "cannot read %s: %s", name, strerror(lines.error)))
        status = complain(EXIT_FAILURE, failure.message);
    for (int32_t i = 0; !style->json && i < session->world.game.seat_count; i++)
        script_print_report(session, report_summary, i);
    if (!style->json && session_unfinished(session) && session_suspend(session))
        puts("The run is suspended.");
    return status;
}
