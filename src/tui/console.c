#include "tui/console.h"

#include "play/answer.h"
#include "tui/coop/team.h"
#include "tui/dialog.h"
#include "tui/run/run.h"
#include "tui/widgets.h"
#include "view/preview.h"
#include "view/words/advice.h"

#include <stdlib.h>
#include <string.h>

enum {
    INPUT_SIZE = 256,
    HISTORY_SIZE = 32,
    SCROLLBACK = 160,
    COLUMNS = LEAST_COLUMNS - 2,
    LEAST_HEIGHT = 4
};

/* Kept from one opening to the next. Both lists are rings. */
typedef struct Console {
    char input[INPUT_SIZE];
    int32_t typed, recalled;
    char history[HISTORY_SIZE][INPUT_SIZE];
    int32_t printed, last_answer;
    char lines[SCROLLBACK][LINE_SIZE];
} Console;

static void print(Console *console, const char *text) {
    while (*text) {
        const int32_t length = text_line_length(text, COLUMNS);
        Text line = TEXT_IN(console->lines[console->printed % SCROLLBACK]);
        console->printed++;
        text_add(&line, "%.*s", length, text);
        text = text_after_line(text, length);
    }
}

/* Away from the run, only what concerns the profile makes sense. */
static const char *const anywhere[] = {"perk", "equip", "unequip", "unlock", "rank", "profile",
                                       "wins", "feats", "goals",   "help",   NULL};

static bool needs_run(const char *line) {
    Words words;
    Mistake error;
    return parse_words(&words, line, &error) && words.count > 0 &&
           word_find(anywhere, words.word[0]) == NONE;
}

static void execute(App *app, const char *line) {
    Session *session = app->session;
    char buffer[ANSWER_SIZE];
    Text answer = TEXT_IN(buffer);
    Reply reply;
    if (!run_is_open(app) && needs_run(line)) {
        text_put(&answer, "Start or continue a run first. Here you can use: ");
        text_add_names(&answer, anywhere);
        text_put(&answer, ".");
        print(app->console, answer.data);
        return;
    }
    events_clear(&session->events);
    interpret(session, line, &reply);
    if (app->remote && coop_busy(team_of(app)->coop) && reply.ok && reply.query == QUERY_NONE)
        text_put(&answer, "Under way. A key that plays stops it.");
    else if (!reply.blank)
        answer_reply(&answer, session, &reply);
    print(app->console, answer.data);
    run_digest(app);
    if (reply.quit)
        app_quit(app);
}

static void submit(App *app) {
    Frame *frame = app_top(app);
    Console *console = app->console;
    const int32_t before = console->printed;
    const Phase phase = app_world(app)->game.phase;
    char *line = console->history[console->typed++ % HISTORY_SIZE];
    Text echo = TEXT_OF(INPUT_SIZE + 2);
    memcpy(line, console->input, INPUT_SIZE);
    console->input[0] = '\0';
    console->recalled = frame->scroll = 0;
    text_add(&echo, "> %s", line);
    print(console, echo.data);
    execute(app, line);
    console->last_answer = console->printed - before;
    /* A shop, a victory or a death is there to be seen. */
    if (app->depth > 0 && phase != app_world(app)->game.phase &&
        !phase_has_turns(app_world(app)->game.phase))
        app_pop(app);
}

/* Whether the line starts with one of the core's commands, and that would be accepted. */
static bool would_play(App *app, const char *line, Command *command) {
    const World *w = app_world(app);
    Words words;
    Mistake error;
    if (!run_is_open(app) || !parse_words(&words, line, &error))
        return false;
    if (word_matches("wait", words.word[0])) /* only the first of several can be foreseen */
        words.count = 1;
    words.seat = words.seat == NONE ? app->session->seat : words.seat;
    return parse_command(w->content, &words, command, &error) && !command_check(w, command);
}

static void forget_input(App *app) { app->console->input[0] = '\0'; }

static void ask_before_cheating(App *app) {
    const Session *session = app->session;
    Text question = TEXT_OF(sizeof(Failure));
    text_put(&question, "A cheat makes this a practice run, for good.\n"
                        "It will bank no gold and count for nothing.");
    if (session->files)
        text_add(
            &question,
            "\n\nIts replay is still kept when it ends, as\nreplays/%s in the profile's folder.",
            files_name(account_replay_file(&session->account, session->run_id).text));
    dialog_ask(
        app, question.data,
        (Answers){"Cheat, and make it a practice run", "Keep it a real run", submit, forget_input});
}

static void ask_before_dying(App *app, const Command *safer) {
    Text question = TEXT_OF(LINE_SIZE);
    advice_needless_death(&question, safer);
    dialog_ask(app, question.data, (Answers){"Do it anyway", "Think again", submit, forget_input});
}

/* Co-op refuses every cheat, so there is nothing to ask about one. */
static void submit_with_care(App *app) {
    const World *w = app_world(app);
    Command command;
    Command safer;
    const bool plays = would_play(app, app->console->input, &command);
    if (plays && verb_is_cheat(command.verb) && !w->game.practice && !app->remote)
        ask_before_cheating(app);
    else if (plays && verb_takes_turn(command.verb) && preview(w, &command).fatal &&
             preview_find_escape(w, command.seat, &safer))
        ask_before_dying(app, &safer);
    else
        submit(app);
}

static void recall(Console *console, int32_t step) {
    console->recalled = clamp32(console->recalled + step, 0, min32(console->typed, HISTORY_SIZE));
    text_copy(console->input, INPUT_SIZE,
              console->recalled
                  ? console->history[(console->typed - console->recalled) % HISTORY_SIZE]
                  : "");
}

static void scroll_back(const Console *console, Frame *frame, int32_t rows) {
    const int32_t most = max32(0, min32(console->printed, SCROLLBACK) - LEAST_HEIGHT);
    frame->scroll = clamp32(frame->scroll + rows, 0, most);
}

static void console_wheel(App *app, Frame *frame, int32_t step) {
    scroll_back(app->console, frame, -step * WHEEL_ROWS);
}

static void console_key(App *app, Frame *frame, Key key) {
    enum { PAGE = 10 };
    Console *console = app->console;
    if (line_edit(console->input, INPUT_SIZE, key))
        return;
    if (key == PRESS_ENTER && console->input[0])
        submit_with_care(app);
    else if (key == PRESS_UP || key == PRESS_DOWN)
        recall(console, key == PRESS_UP ? 1 : -1);
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        scroll_back(console, frame, key == PRESS_PAGE_UP ? PAGE : -PAGE);
    else if (key == PRESS_ESCAPE || app_control(app, key) == CONTROL_CONSOLE)
        app_pop(app);
}

/* It is as tall as the last answer needs, so that the game shows above it. */
static void console_draw(App *app, Frame *frame, Canvas *canvas) {
    const Console *console = app->console;
    const int32_t rows =
        clamp32(frame->scroll ? LARGEST : console->last_answer, LEAST_HEIGHT, canvas->height - 2);
    const Rect area = {0, canvas->height - rows - 2, canvas->width, rows + 2};
    canvas_fill(canvas, area, ' ', HUE_PLAIN);
    canvas_fill(canvas, (Rect){0, area.y, area.width, 1}, '-', HUE_CYAN);
    canvas_put(canvas, 1, area.y, HUE_CYAN,
               " Console: 'help' lists commands, Up recalls, PgUp scrolls, Esc closes ");
    for (int32_t row = 0; row < rows; row++) {
        const int32_t line = console->printed - frame->scroll - rows + row;
        if (line >= max32(0, console->printed - SCROLLBACK))
            canvas_put(canvas, 1, area.y + 1 + row, HUE_PLAIN, console->lines[line % SCROLLBACK]);
    }
    const int32_t x = canvas_put(canvas, 1, canvas->height - 1, HUE_WHITE | BOLD, "> ");
    line_draw(canvas, (Rect){x, canvas->height - 1, canvas->width - x, 1}, HUE_WHITE | BOLD,
              console->input);
}

void console_open(App *app) {
    static const Screen screen = {.draw = console_draw,
                                  .key = console_key,
                                  .wheel = console_wheel,
                                  .takes = TAKES_TEXT,
                                  .overlay = true};
    if (!app->console)
        app->console = calloc(1, sizeof *app->console);
    if (!app->console)
        return;
    app->console->last_answer = 0;
    app_push(app, &screen, 0, 0);
}
