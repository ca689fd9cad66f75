/* The bottom of the stack: the logo, the main menu and the profile's record. */
#include "tui/coop/team.h"
#include "tui/menus/menus.h"
#include "tui/pane.h"
#include "tui/quit.h"
#include "tui/run/run.h"
#include "tui/widgets.h"
#include "view/words/describe.h"

enum { WIDTH = 78, MENU_WIDTH = 22, RECENT_RUNS = 5 };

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

static void write_suspended(App *app, Canvas *canvas, Rect *area) {
    const World *w = app_world(app);
    const Seat *seat = session_seat(app->session);
    Text text = TEXT_OF(LINE_SIZE);
    text_add(&text, "Suspended: %s, %s %d, turn %d, %d HP",
             content_name(w->content, KIND_CHARACTER, seat->character),
             describe_round(w->game.mode), w->game.wave, w->game.turn, seat->hp);
    pane_write(canvas, area, HUE_GREEN, text.data);
}

/* As many as there is room for; the history has them all. */
static void write_recent(App *app, Home *home, Canvas *canvas, Rect area) {
    const Account *account = &app->session->account;
    const int64_t size = files_size(account_history_file(account).text);
    if (home->size != size)
        home->count = account_past_runs(account, 0, RECENT_RUNS, home->recent);
    home->size = size;
    if (home->count == 0)
        pane_write(canvas, &area, HUE_PLAIN,
                   "You are @. Your weapons aim and fire by themselves; you choose where to stand. "
                   "Survive the waves, beat the bosses, and bank gold for new characters.");
    for (const PastRun *run = home->recent; run < home->recent + home->count; run++) {
        Text line = TEXT_OF(LINE_SIZE);
        text_put_padded(&line, history_name(app_content(app), KIND_CHARACTER, run->character), 9);
        text_add(&line, " %-5s %-3d %s", describe_round(run->mode), run->wave, run->ending);
        text_put(&line, assists_any(run->assists) ? "; used " : "");
        assists_describe(&line, run->assists);
        if (!pane_write_if_room(canvas, &area, run->won ? HUE_YELLOW : HUE_PLAIN, line.data))
            return;
    }
}

static void draw_record(App *app, Home *home, Canvas *canvas, Rect box) {
    const Account *account = &app->session->account;
    const Bests *bests = &account->profile.bests;
    Text text = TEXT_OF((size_t)2 * LINE_SIZE);
    text_add(&text, "Profile: %s", account->name);
    Rect area = pane_draw(canvas, box, text.data);
    canvas_print(canvas, area.x, area.y, HUE_YELLOW | BOLD, "%d gold banked",
                 account->profile.gold);
    pane_cut_top(&area, 1);
    text_clear(&text);
    text_add(&text, "Arena best: wave %d, %d kills\nLabyrinth best: level %d, score %d",
             bests->wave, bests->kills, bests->level, bests->score);
    pane_write(canvas, &area, HUE_PLAIN, text.data);
    text_clear(&text);
    text_put(&text, "Today's daily: ");
    daily_name(&text, app_content(app), daily_today());
    pane_write(canvas, &area, HUE_CYAN, text.data);
    if (session_unfinished(app->session))
        write_suspended(app, canvas, &area);
    pane_cut_top(&area, 1);
    pane_write(canvas, &area, HUE_GREY, account->profile.runs ? "Latest runs" : "Welcome");
    write_recent(app, home, canvas, area);
}

static void explain_daily(const App *app, Canvas *canvas, Rect box) {
    Text text = TEXT_OF(DESCRIPTION_SIZE);
    Rect inside = pane_draw(canvas, box, "Today's daily");
    daily_describe(&text, app_content(app), daily_today());
    pane_write(canvas, &inside, HUE_PLAIN, text.data);
}

static void home_draw(App *app, Frame *frame, Canvas *canvas) {
    const bool roomy = canvas_is_roomy(canvas);
    const int32_t first = first_item(app);
    Rect all = roomy ? canvas_whole(canvas) : canvas_centre(canvas, LEAST_COLUMNS, LEAST_ROWS);
    hints_draw(app, canvas, pane_cut_bottom(&all, 1), "Up/Down choose|Enter confirm|q quit");
    logo_draw(canvas, &all, app_content(app));
    all = rect_inset(all, 1, 0);
    pane_cut_top(&all, 1);
    Rect left = pane_cut_left(&all, WIDTH);
    Rect box = pane_cut_top(&left, COUNT_OF(items));
    const Rect menu = rect_inset(pane_cut_left(&box, MENU_WIDTH), 1, 0);
    frame->cursor = min32(frame->cursor, COUNT_OF(items) - first - 1);
    if (items[first + frame->cursor].run == start_daily)
        explain_daily(app, canvas, box);
    else
        draw_record(app, frame->data, canvas, box);
    if (roomy) {
        outlook_draw_daily(app, canvas, all, (Rect){0});
        feats_draw_nearest(app, canvas, left, &(int32_t){0});
    }
    menu_draw(app, frame, canvas, menu, items + first, COUNT_OF(items) - first);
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
