/* The bottom of the stack: the logo, the main menu and the profile's record. */
#include "tui/coop/team.h"
#include "tui/menus/menus.h"
#include "tui/quit.h"
#include "tui/run/run.h"
#include "tui/widgets.h"
#include "view/words/describe.h"

#include <string.h>

enum { WIDTH = 76, HEIGHT = 24, MENU_WIDTH = 24, LOGO_ROWS = 5, RECENT_RUNS = 5 };

typedef struct {
    int64_t size; /* of the history when these were read */
    int32_t count;
    PastRun recent[RECENT_RUNS];
} Home;

static void continue_run(App *app) {
    events_clear(&app->session->events);
    run_open(app);
}

static void start_daily(App *app) {
    app->session->choices = choices_recall(&app->session->account);
    app->session->choices.daily = true;
    new_run_start(app);
}

static const MenuItem items[] = {
    {"Continue", continue_run},
    {"New run", new_run_open},
    {"Daily run", start_daily},
    {"Co-op", team_menu_open},
    {"Characters", characters_open},
    {"Perks", perks_open},
    {"Wins and feats", wins_open},
    {"History", history_open},
    {"Scores", scores_open},
    {"Statistics", statistics_open},
    {"Codex", codex_open},
    {"Settings", settings_open},
    {"Help", help_open},
    {"Quit", quit_once_saved},
};

static int32_t first_item(const App *app) { return !session_unfinished(app->session); }

static void draw_logo(Canvas *canvas, Rect area) {
    static const char *const logo[LOGO_ROWS] = {
        "##   ##  #####  ##   ## ######   ##  ## ###### ###### ###### ",
        "##   ## ##   ## ##   ## ##       ## ##  ##     ##     ##   ##",
        "## # ## ####### ##   ## #####    ####   #####  #####  ###### ",
        "####### ##   ##  ## ##  ##       ## ##  ##     ##     ##     ",
        " ## ##  ##   ##   ###   ######   ##  ## ###### ###### ##     ",
    };
    static const Hue waves[LOGO_ROWS] = {HUE_WHITE, HUE_CYAN, HUE_CYAN, HUE_BLUE, HUE_BLUE};
    static const Hue keep[LOGO_ROWS] = {HUE_YELLOW, HUE_YELLOW, HUE_ORANGE, HUE_ORANGE, HUE_BROWN};
    const int32_t width = (int32_t)strlen(logo[0]);
    const int32_t left = area.x + (area.width - width) / 2;
    for (int32_t y = 0; y < LOGO_ROWS; y++)
        for (int32_t x = 0; x < width; x++)
            if (logo[y][x] == '#')
                canvas_set(canvas, left + x, area.y + y, '#',
                           (Style)(x < width / 2 + 2 ? waves[y] : keep[y]) | SOLID);
    area.y += LOGO_ROWS + 1;
    canvas_put_centred(canvas, area, HUE_GREY, "Wavekeep: the horde moves only when you do.");
}

static void draw_suspended(App *app, Canvas *canvas, Rect row) {
    const World *w = app_world(app);
    const Seat *seat = session_seat(app->session);
    canvas_print(canvas, row.x, row.y, HUE_GREEN, "Suspended: %s, %s %d, turn %d, %d HP",
                 content_name(w->content, KIND_CHARACTER, seat->character),
                 describe_round(w->game.mode), w->game.wave, w->game.turn, seat->hp);
}

static void draw_daily(const App *app, Canvas *canvas, Rect rows) {
    Text text = TEXT_OF((size_t)2 * LEAST_COLUMNS);
    text_put(&text, "Today's daily: ");
    daily_name(&text, app_content(app), daily_today());
    rows.height = 2;
    canvas_wrap(canvas, rows, HUE_CYAN, text.data);
}

static void draw_recent(App *app, Home *home, Canvas *canvas, Rect row) {
    const Account *account = &app->session->account;
    const int64_t size = files_size(account_history_file(account).text);
    if (home->size != size)
        home->count = account_past_runs(account, 0, RECENT_RUNS, home->recent);
    home->size = size;
    if (home->count == 0)
        canvas_wrap(
            canvas, row, HUE_PLAIN,
            "You are @. Your weapons aim and fire by themselves; you choose where to stand. "
            "Survive the waves, beat the bosses, and bank gold for new characters.");
    for (const PastRun *run = home->recent; run < home->recent + home->count; run++, row.y++) {
        Text line = TEXT_OF(LEAST_COLUMNS);
        text_add(&line, "%-9.9s %-5s %-3d %s",
                 history_name(app_content(app), KIND_CHARACTER, run->character),
                 describe_round(run->mode), run->wave, run->ending);
        text_put(&line, assists_any(run->assists) ? "; used " : "");
        assists_describe(&line, run->assists);
        canvas_put_left(canvas, row, run->won ? HUE_YELLOW : HUE_PLAIN, line.data);
    }
}

static void draw_record(App *app, Home *home, Canvas *canvas, Rect box) {
    const Account *account = &app->session->account;
    const Bests *bests = &account->profile.bests;
    Rect row = rect_inset(box, 2, 1);
    canvas_box(canvas, box, INK_DARK, false);
    canvas_print(canvas, box.x + 2, box.y, HUE_GREY, " Profile: %s ", account->name);
    canvas_print(canvas, row.x, row.y++, HUE_YELLOW | BOLD, "%d gold banked",
                 account->profile.gold);
    canvas_print(canvas, row.x, row.y++, HUE_PLAIN, "Arena best: wave %d, %d kills", bests->wave,
                 bests->kills);
    canvas_print(canvas, row.x, row.y++, HUE_PLAIN, "Labyrinth best: level %d, score %d",
                 bests->level, bests->score);
    draw_daily(app, canvas, row);
    row.y += 2;
    if (session_unfinished(app->session))
        draw_suspended(app, canvas, row);
    row.y++;
    canvas_put(canvas, row.x, row.y++, HUE_GREY, account->profile.runs ? "Latest runs" : "Welcome");
    row.height = RECENT_RUNS;
    draw_recent(app, home, canvas, row);
}

static void explain_daily(const App *app, Canvas *canvas, Rect box) {
    Text text = TEXT_OF(DESCRIPTION_SIZE);
    daily_describe(&text, app_content(app), daily_today());
    canvas_box(canvas, box, INK_DARK, false);
    canvas_wrap(canvas, rect_inset(box, 2, 1), HUE_PLAIN, text.data);
}

static void home_draw(App *app, Frame *frame, Canvas *canvas) {
    const Rect all = canvas_centre(canvas, WIDTH, HEIGHT);
    const int32_t top = all.y + LOGO_ROWS + 4;
    const int32_t first = first_item(app);
    draw_logo(canvas, (Rect){all.x, all.y + 1, all.width, LOGO_ROWS});
    const Rect box = {all.x + MENU_WIDTH + 2, top, all.width - MENU_WIDTH - 2, RECENT_RUNS + 9};
    frame->cursor = min32(frame->cursor, COUNT_OF(items) - first - 1);
    if (items[first + frame->cursor].run == start_daily)
        explain_daily(app, canvas, box);
    else
        draw_record(app, frame->data, canvas, box);
    menu_draw(app, frame, canvas, (Rect){all.x, top, MENU_WIDTH, 0}, items + first,
              COUNT_OF(items) - first);
    hints_draw(app, canvas, (Rect){all.x, all.y + all.height - 1, all.width, 1},
               "Up/Down choose|Enter confirm|q quit");
}

static void home_key(App *app, Frame *frame, Key key) {
    if (key == 'q')
        quit_once_saved(app);
    else if (app_control(app, key) == CONTROL_HELP)
        help_open(app);
    else if (app_control(app, key) == CONTROL_PERKS)
        perks_open(app);
    else
        menu_key(app, frame, key, items + first_item(app), COUNT_OF(items) - first_item(app));
}

/* A guest who comes here has given up rejoining for now. */
static int32_t home_tick(App *app, Frame *frame) {
    if (frame == app_top(app))
        session_settle(app->session);
    return NONE;
}

void home_open(App *app) {
    static const Screen screen = {.draw = home_draw, .key = home_key, .tick = home_tick};
    app_push(app, &screen, 0, sizeof(Home));
}
