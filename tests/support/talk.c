#include "support/talk.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

Talk *talk_start(const char *arguments, ...) {
    TEST_FORMATTED(line, arguments);
    int in[2];
    int out[2];
    REQUIRE(pipe2(in, O_CLOEXEC) == 0 && pipe2(out, O_CLOEXEC) == 0, "cannot make a pipe");
    signal(SIGPIPE, SIG_IGN);
    Talk *talk = test_allocate(sizeof *talk);
    talk->diagnosis = program_scratch_file();
    talk->process = fork();
    if (talk->process == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        program_redirect(STDERR_FILENO, talk->diagnosis, O_WRONLY);
        program_become(test_format("exec wavekeep %s --json", line));
    }
    close(in[0]);
    close(out[1]);
    talk->commands = fdopen(in[1], "w");
    talk->replies = fdopen(out[0], "r");
    return talk;
}

void talk_use_live_program(void) {
    const char *live = BUILD_FOLDER ":";
    const char *path = getenv("PATH");
    if (path && strncmp(path, live, strlen(live)) != 0)
        setenv("PATH", test_format("%s%s", live, path), true);
}

json_t *talk_rows(const char *kind) {
    return path_parse(program_run("", "list %s --json", kind).out);
}

json_t *talk_live_rows(const char *kind) {
    talk_use_live_program();
    return talk_rows(kind);
}

const char *const *talk_ids(const char *kind) {
    json_t *rows = talk_rows(kind);
    const size_t count = json_array_size(rows);
    const char **ids = test_allocate((count + 1) * sizeof *ids);
    REQUIRE(count > 0, "there are no %s", kind);
    for (size_t i = 0; i < count; i++)
        ids[i] = path_text(rows, "%zu.id", i);
    return ids;
}

void talk_send(Talk *talk, const char *command, ...) {
    TEST_FORMATTED(line, command);
    fprintf(talk->commands, "%s\n", line);
    fflush(talk->commands);
}

/* Reads up to the delimiter; empty at the end of the output. */
static const char *read_until(Talk *talk, int delimiter) {
    static char *buffer;
    static size_t size;
    return getdelim(&buffer, &size, delimiter, talk->replies) > 0 ? buffer : "";
}

json_t *talk_receive(Talk *talk) {
    const char *line = read_until(talk, '\n');
    if (!line[0]) {
        const Finished end = talk_end(talk);
        test_fail(__FILE__, __LINE__, "no reply, but exit status %d: %s", end.status, end.err);
    }
    return path_parse(line);
}

json_t *talk_ask(Talk *talk, const char *command, ...) {
    TEST_FORMATTED(line, command);
    talk_send(talk, "%s", line);
    return talk_receive(talk);
}

json_t *talk_do(Talk *talk, const char *commands, ...) {
    TEST_FORMATTED(rest, commands);
    json_t *reply = NULL;
    for (const char *line = strsep(&rest, ";"); line; line = strsep(&rest, ";")) {
        reply = talk_ask(talk, "%s", line);
        REQUIRE(path_bool(reply, "ok"), "'%s' was refused: %s", line, path_dump(reply));
    }
    return reply;
}

const char *talk_refused(Talk *talk, const char *command, ...) {
    TEST_FORMATTED(line, command);
    json_t *reply = talk_ask(talk, "%s", line);
    REQUIRE(!path_bool(reply, "ok"), "'%s' was accepted: %s", line, path_dump(reply));
    REQUIRE(path_text(reply, "message")[0], "'%s' was refused without a reason", line);
    return path_text(reply, "error");
}

json_t *talk_state(Talk *talk) { return path_get(talk_do(talk, "state"), "state"); }

json_t *talk_profile(Talk *talk) { return path_get(talk_do(talk, "profile"), "profile"); }

int talk_int(Talk *talk, const char *path, ...) {
    TEST_FORMATTED(steps, path);
    return path_int(talk_state(talk), "%s", steps);
}

const char *talk_text(Talk *talk, const char *path, ...) {
    TEST_FORMATTED(steps, path);
    return path_text(talk_state(talk), "%s", steps);
}

const char *talk_show(Talk *talk, const char *path) {
    const json_t *json = path_find(talk_state(talk), "%s", path);
    return json ? test_replace(path_dump(json), '"', '\'') : "";
}

const char *talk_weapons(Talk *talk) {
    json_t *weapons = path_get(talk_state(talk), "seats.0.weapons");
    const char *list = "";
    for (size_t i = 0; i < json_array_size(weapons); i++)
        list = test_format("%s%s%s %d", list, i ? ", " : "", path_text(weapons, "%zu.id", i),
                           path_int(weapons, "%zu.level", i));
    return list;
}

int talk_events(json_t *reply, const char *type) {
    return path_count(path_get(reply, "events"), "type", type);
}

json_t *talk_event(json_t *reply, const char *type) {
    return path_with(path_get(reply, "events"), "type", type);
}

Finished talk_end(Talk *talk) {
    fclose(talk->commands);
    const char *unread = test_format("%s", read_until(talk, '\0'));
    fclose(talk->replies);
    const int status = program_wait(talk->process, talk->diagnosis);
    return (Finished){status, unread, test_read(talk->diagnosis)};
}

Finished talk_kill(Talk *talk) {
    kill(talk->process, SIGKILL);
    const Finished end = talk_end(talk);
    ck_assert_int_eq(end.status, SIGNAL_STATUS + SIGKILL);
    return end;
}
