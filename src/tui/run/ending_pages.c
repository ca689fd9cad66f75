/* A page is cut into sections. The overview has the rewards, the goals and the menu at any size,
 * and as much of the other pages as there is room for. */
#include "tui/run/ending_pages.h"

#include "play/progress_words.h"
#include "tui/pane.h"
#include "tui/run/charts.h"
#include "view/words/describe.h"

#include <inttypes.h>
#include <string.h>

enum {
    FULL_OVERVIEW_ROWS = 36, /* with ROOMY_COLUMNS, the size at which the overview has everything */
    MENU_WIDTH = 36,
    FIGURE_ROWS = 6,
    LEAST_CHART_ROWS = 3,
    NAMES_SIZE = 8192,
};

typedef struct {
    App *app;
    const Frame *frame;
    Canvas *canvas;
    const Ending *ending;
    const World *w;
    const Seat *seat;
    const SeatRecord *record;
    bool boxed; /* or else a section has only a rule above it, to save rows */
} Sheet;

static int32_t frame_rows(const Sheet *s) { return s->boxed ? 2 : 1; }

/* The corner is left out if it does not fit. Returns the inside. */
static Rect draw_section(const Sheet *s, Rect area, const char *title, const char *corner) {
    if (s->boxed)
        canvas_box(s->canvas, area, INK_DARK, false);
    else
        canvas_fill(s->canvas, (Rect){area.x, area.y, area.width, 1}, LINE_ACROSS, INK_DARK);
    const int32_t end =
        canvas_print(s->canvas, area.x + 1 + s->boxed, area.y, HUE_WHITE | BOLD, " %s ", title);
    const int32_t start = area.x + area.width - utf8_width(corner) - 3 - s->boxed;
    if (corner[0] && start > end)
        canvas_print(s->canvas, start, area.y, HUE_PLAIN, " %s ", corner);
    return (Rect){area.x + 2, area.y + 1, area.width - 4, area.height - frame_rows(s)};
}

static void draw_ledger(const Sheet *s, Rect area, Side side) {
    const bool dealt = side == SIDE_DEALT;
    const Ledger *ledger = dealt ? &s->record->dealt : &s->record->taken;
    const Rect inside = draw_section(s, area, dealt ? "Damage dealt" : "Damage taken",
                                     chronicle_figure(ledger->amount).text);
    chart_ledger(s->canvas, inside, s->w, s->record, side);
}

static void draw_health(const Sheet *s, Rect area) {
    Text closest = TEXT_OF(LINE_SIZE);
    chronicle_add_closest(&closest, s->w, s->record);
    chart_health(s->canvas, draw_section(s, area, "Health", closest.data), s->w, s->record);
}

static void draw_last_turns(const Sheet *s, Rect area) {
    chart_last_turns(s->canvas, draw_section(s, area, "Last turns", ""), s->w, s->record);
}

/* A list with commas between its names. One that is too long ends after a whole name. */
static void draw_names(const Sheet *s, Rect area, Text *names) {
    Text shown = TEXT_OF(NAMES_SIZE);
    int32_t dropped = 0;
    text_put(&shown, names->data);
    for (char *comma; text_count_lines(shown.data, area.width) > area.height &&
                      (comma = strrchr(names->data, ','));) {
        *comma = '\0';
        text_clear(&shown);
        text_add(&shown, "%s and %d more", names->data, ++dropped);
    }
    canvas_wrap(s->canvas, area, HUE_PURPLE | BOLD, shown.data);
}

/* It takes the rows that it needs from the top of `area`. */
static void draw_rewards(const Sheet *s, Rect *area) {
    const Session *session = s->app->session;
    const int32_t width = area->width - 4;
    Text feats = TEXT_OF(NAMES_SIZE);
    Text perks = TEXT_OF(NAMES_SIZE);
    progress_add_feats_of_run(&feats, &session->account, session->run_id);
    progress_add_perks_of_run(&perks, &session->account, session->run_id);
    const int32_t gold_rows = text_count_lines(s->ending->reward, width);
    const int32_t feat_rows = text_count_lines(feats.data, width);
    const int32_t perk_rows = text_count_lines(perks.data, width);
    Rect inside = draw_section(
        s, pane_cut_top(area, frame_rows(s) + gold_rows + feat_rows + perk_rows), "Rewards", "");
    canvas_wrap(s->canvas, pane_cut_top(&inside, gold_rows), HUE_YELLOW, s->ending->reward);
    const int32_t share = max32(inside.height - perk_rows, inside.height / 2);
    draw_names(s, pane_cut_top(&inside, min32(feat_rows, share)), &feats);
    draw_names(s, inside, &perks);
}

/* It too takes its rows from the top of `area`, and draws nothing if there are too few. */
static void draw_goals(const Sheet *s, Rect *area) {
    const Account *account = &s->app->session->account;
    const Goals goals = goals_nearest(account);
    const int32_t rows = frame_rows(s) + max32(1, goals.count);
    if (rows > area->height)
        return;
    Rect row = draw_section(s, pane_cut_top(area, rows), "Nearest goals", "");
    if (goals.count == 0)
        canvas_put_left(s->canvas, row, HUE_GREEN, "You have reached every goal.");
    for (const Goal *goal = goals.items; goal < goals.items + goals.count; goal++, row.y++) {
        const Figure figure = progress_goal_figure(account, *goal);
        Text words = TEXT_OF(LINE_SIZE);
        progress_add_goal(&words, account, *goal);
        canvas_put_left(s->canvas, (Rect){row.x, row.y, row.width - utf8_width(figure.text) - 1, 1},
                        HUE_PLAIN, words.data);
        canvas_put_right(s->canvas, row, HUE_GREEN, figure.text);
    }
}

static void draw_figure(Canvas *canvas, Rect *row, const char *name, const char *value) {
    canvas_put_left(canvas, *row, HUE_GREY, name);
    canvas_put_right(canvas, *row, HUE_WHITE, value);
    row->y++;
}

static LongFigure grouped(int32_t number) { return chronicle_figure((uint64_t)number); }

static void draw_figures(const Sheet *s, Rect area) {
    const Game *game = &s->w->game;
    const Milestone reached = seat_reached(game, s->seat);
    const bool arena = game->mode == MODE_ARENA;
    Rect row = draw_section(s, area, "The run", "");
    Text seed = TEXT_OF(sizeof(Figure));
    text_add(&seed, "%" PRIu64, game->seed);
    draw_figure(s->canvas, &row, describe_round_title(game->mode), figure_whole(reached.wave).text);
    draw_figure(s->canvas, &row, "Time", figure_clock(reached.turn).text);
    draw_figure(s->canvas, &row, arena ? "Kills" : "Score",
                grouped(arena ? s->seat->kills : game->score).text);
    draw_figure(
        s->canvas, &row, arena ? "Damage dealt" : "Dashes",
        (arena ? chronicle_figure(s->record->dealt.amount) : grouped(s->seat->tally[DEED_DASH]))
            .text);
    draw_figure(s->canvas, &row, "Gold earned", grouped(s->seat->tally[DEED_GOLD_EARNED]).text);
    draw_figure(s->canvas, &row, "Seed", seed.data);
}

/* The menu and the figures, off the bottom of `area`. */
static void draw_foot(const Sheet *s, Rect *area) {
    Rect foot = pane_cut_bottom(area, FIGURE_ROWS + frame_rows(s));
    const Rect menu =
        draw_section(s, pane_cut_left(&foot, max32(MENU_WIDTH, foot.width / 2)), "What now", "");
    menu_draw(s->app, s->frame, s->canvas, menu, s->ending->items, s->ending->item_count);
    draw_figures(s, foot);
}

static bool has_room_for_chart(const Sheet *s, Rect area) {
    return area.height >= LEAST_CHART_ROWS + frame_rows(s);
}

static void draw_small_overview(Sheet *s, Rect area) {
    s->boxed = false;
    draw_foot(s, &area);
    draw_rewards(s, &area);
    draw_goals(s, &area);
    if (has_room_for_chart(s, area))
        (ending_has_page(s->w, ENDING_HEALTH) ? draw_health : draw_last_turns)(s, area);
}

static int32_t ledger_rows(const Sheet *s, const Ledger *ledger) {
    return max32(1, ledger->share_count) + frame_rows(s);
}

/* Damage dealt gets the rows that damage taken does not need, and at least three fifths of them. */
static void draw_ledgers(const Sheet *s, Rect area) {
    const int32_t rows = ledger_rows(s, &s->record->taken);
    const int32_t spare = area.height - ledger_rows(s, &s->record->dealt);
    draw_ledger(s,
                pane_cut_bottom(
                    &area, min32(max32(rows, area.height / 4), max32(spare, area.height * 2 / 5))),
                SIDE_TAKEN);
    draw_ledger(s, area, SIDE_DEALT);
}

static void draw_roomy_overview(const Sheet *s, Rect area) {
    const bool fought = ending_has_page(s->w, ENDING_DAMAGE);
    if (fought)
        draw_health(s, pane_cut_top(&area, area.height / 4 + 1));
    Rect left = pane_cut_left(&area, fought ? max32(LEAST_COLUMNS, area.width / 2) : area.width);
    draw_foot(s, &left);
    draw_rewards(s, &left);
    draw_goals(s, &left);
    if (has_room_for_chart(s, left))
        draw_last_turns(s, left);
    if (fought)
        draw_ledgers(s, area);
}

static void draw_title(const Sheet *s, Rect row) {
    const Ending *ending = s->ending;
    canvas_fill(s->canvas, row, ' ', HUE_PLAIN | ON_SLATE);
    const int32_t x = canvas_print(s->canvas, row.x, row.y, (Style)ending->hue | BOLD | INVERSE,
                                   "  %s  ", ending->title);
    const int32_t end =
        canvas_put(s->canvas, x + 2, row.y, (Style)ending->hue | BOLD | ON_SLATE, ending->verdict);
    Text setting = TEXT_OF(LINE_SIZE);
    chronicle_add_setting(&setting, s->w, s->seat);
    if (end + 2 + utf8_width(setting.data) < row.x + row.width)
        canvas_put_right(s->canvas, rect_inset(row, 1, 0), HUE_PLAIN | ON_SLATE, setting.data);
}

static void draw_tabs(const Sheet *s, Rect row, EndingPage shown) {
    static const char *const titles[ENDING_PAGES] = {"Overview", "Damage", "Health", "Last turns"};
    const int32_t from_turn = s->app->session->chronicle.from_turn;
    Text note = TEXT_OF(LEAST_COLUMNS);
    int32_t x = row.x + 1;
    for (EndingPage page = 0; page < ENDING_PAGES; page++) {
        if (!ending_has_page(s->w, page))
            continue;
        const int32_t end =
            canvas_print(s->canvas, x, row.y, page == shown ? HUE_CYAN | BOLD : HUE_GREY,
                         page == shown ? "[%s]" : " %s ", titles[page]);
        app_hotspot(s->app, (Hotspot){{x, row.y, end - x, 1}, NONE, PRESS_OWN + (Key)page, true});
        x = end + 1;
    }
    if (s->app->session->finished && s->w->game.phase != PHASE_OVER)
        text_add(&note, "The others play on. Turn %d", s->w->game.turn);
    else if (from_turn > 0)
        text_add(&note, "Charts count from %s", figure_clock(from_turn).text);
    canvas_put_right(s->canvas, rect_inset(row, 1, 0), HUE_ORANGE, note.data);
}

/* Damage taken is on the page of health, and is shown here too if both ledgers fit whole. */
static void draw_damage_page(const Sheet *s, Rect area) {
    if (ledger_rows(s, &s->record->dealt) + ledger_rows(s, &s->record->taken) <= area.height)
        draw_ledgers(s, area);
    else
        draw_ledger(s, area, SIDE_DEALT);
}

static void draw_health_page(const Sheet *s, Rect area) {
    const int32_t rows = ledger_rows(s, &s->record->taken);
    draw_ledger(s, pane_cut_bottom(&area, min32(rows, area.height / 2)), SIDE_TAKEN);
    draw_health(s, area);
}

/* A tall terminal has more rows than there are turns to tell. */
static void draw_turns_page(const Sheet *s, Rect area) {
    const int32_t spare = area.height - (MAX_LAST_TURNS + 1 + frame_rows(s));
    if (ending_has_page(s->w, ENDING_HEALTH) && spare > LEAST_CHART_ROWS + frame_rows(s))
        draw_health(s, pane_cut_top(&area, spare));
    draw_last_turns(s, area);
}

void ending_page_draw(App *app, const Frame *frame, Canvas *canvas, const Ending *ending,
                      EndingPage page) {
    Session *session = app->session;
    Sheet sheet = {app,
                   frame,
                   canvas,
                   ending,
                   &session->world,
                   session_seat(session),
                   &session->chronicle.seats[session->seat],
                   true};
    Rect area = {0, 0, canvas->width, canvas->height - 1};
    canvas_point(canvas, 0, 0);
    draw_title(&sheet, pane_cut_top(&area, 1));
    draw_tabs(&sheet, pane_cut_top(&area, 1), page);
    if (page == ENDING_DAMAGE)
        draw_damage_page(&sheet, area);
    else if (page == ENDING_HEALTH)
        draw_health_page(&sheet, area);
    else if (page == ENDING_TURNS)
        draw_turns_page(&sheet, area);
    else if (canvas->width >= ROOMY_COLUMNS && canvas->height >= FULL_OVERVIEW_ROWS)
        draw_roomy_overview(&sheet, area);
    else
        draw_small_overview(&sheet, area);
}
