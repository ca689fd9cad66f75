#include "cli/script.h"

#include "cli/json_out.h"
#include "cli/lines.h"
#include "cli/options.h"
#include "cli/reply_json.h"
#include "play/answer.h"
#include "view/report.h"

#include <stdlib.h>
#include <string.h>

void script_print_report(const Session *session, Report *report, int32_t seat) {
    Text text = TEXT_OF(4096);
    report(&text, &session->world, &session->world.game.seats[seat]);
    fputs(text.data, stdout);
}

void script_print_reply(const Session *session, const Reply *reply, const ScriptStyle *style) {
    if (style->json) {
        json_out_begin();
        json_out_print(reply_json(session, reply, style->observe));
        return;
    }
    char buffer[ANSWER_SIZE];
    Text text = TEXT_IN(buffer);
    answer_reply(&text, session, reply);
    fputs(buffer, stdout);
    if (style->observe && reply->query == QUERY_NONE && !reply->quit)
        script_print_report(session, report_threats, reply->seat);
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
    fail(&failure, "%s, line %lld: %s", name, (long long)line, reply->mistake.failure.message);
    return complain(EXIT_FAILURE, failure.message);
}

static int play_lines(Session *session, Lines *lines, const char *name, const ScriptStyle *style) {
    Reply reply = {.quit = false};
    while (!reply.quit && !ferror(stdout)) {
        const char *line = lines_next(lines);
        if (!line && (lines->ended || !script_deliver(session)))
            break;
        if (!line) {
            lines_fill(lines);
            continue;
        }
        events_clear(&session->events);
        interpret(session, line, &reply);
        session_flush(session);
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
    if (!style->json) {
        puts("Wavekeep. 'help' lists the commands, 'threats' says what is near, 'look' draws it.");
        script_print_report(session, report_brief, session->seat);
    }
    int status = play_lines(session, &lines, name, style);
    if (lines.error && !fail(&failure, "cannot read %s: %s", name, strerror(lines.error)))
        status = complain(EXIT_FAILURE, failure.message);
    for (int32_t i = 0; !style->json && i < session->world.game.seat_count; i++)
        script_print_report(session, report_summary, i);
    if (!style->json && session_unfinished(session) && account_is_saved(&session->account))
        puts("The run is suspended.");
    return status;
}
