/* A profile's totals, and how far its latest runs came: one by one, by character and by map. */
#include "tui/menus/menus.h"
#include "tui/pane.h"

#include <string.h>

enum { CHARTED_RUNS = 64, TOTALS_WIDTH = 78, NAME_WIDTH = 15, BARS_WIDTH = 44 };

typedef struct {
    int32_t count;
    PastRun runs[CHARTED_RUNS]; /* newest first */
} Statistics;

static int32_t count_totals(void) {
    int32_t count = 1;
    for (Deed deed = 0; deed < DEED_COUNT; deed++)
        count += deed_is_tallied(deed);
    return count;
}

static void draw_totals(const Profile *profile, Canvas *canvas, Rect *area) {
    const int32_t rows = (count_totals() + 1) / 2;
    Rect inside = pane_draw(canvas, pane_cut_top(area, rows + PANE_BORDERS), "Over all your runs");
    Rect columns[2] = {pane_cut_left(&inside, inside.width / 2 - 2),
                       pane_cut_right(&inside, inside.width - 4)};
    pane_write_pair(canvas, columns, HUE_PLAIN, "Runs finished", figure_whole(profile->runs).text);
    for (Deed deed = 0; deed < DEED_COUNT; deed++)
        if (deed_is_tallied(deed))
            pane_write_pair(canvas, &columns[columns[0].height == 0], HUE_PLAIN,
                            describe_deed(deed), figure_whole(profile->totals[deed]).text);
}

static int32_t farthest(const Statistics *all, int32_t runs) {
    int32_t wave = 1;
    for (int32_t i = 0; i < runs; i++)
        wave = max32(wave, all->runs[i].wave);
    return wave;
}

/* A win is solid, and a loss shaded. */
static void draw_column(Canvas *canvas, Rect column, const PastRun *run, int32_t top) {
    const Rect foot = pane_cut_bottom(&column, 1);
    const int32_t rows = capped(((int64_t)run->wave * column.height + top - 1) / top);
    canvas_fill(canvas, pane_cut_bottom(&column, rows), run->won ? BLOCK_FULL : SHADE_MEDIUM,
                run->won ? HUE_YELLOW : HUE_BLUE);
    if (utf8_width(figure_whole(run->wave).text) <= foot.width)
        canvas_put_centred(canvas, foot, HUE_GREY, figure_whole(run->wave).text);
}

static void draw_chart(const Statistics *all, Canvas *canvas, Rect box) {
    enum { NARROWEST = 3, WIDEST = 12 };
    Rect inside = pane_draw(canvas, box, "How far your latest runs came, oldest first");
    const int32_t count = min32(all->count, inside.width / NARROWEST);
    const int32_t width = min32(WIDEST, inside.width / max32(1, count));
    if (count == 0)
        pane_write(canvas, &inside, HUE_GREY, "Each run that you finish adds a bar here.");
    for (int32_t i = count - 1; i >= 0; i--) {
        Rect column = pane_cut_left(&inside, width);
        draw_column(canvas, pane_cut_left(&column, width - 1), &all->runs[i], farthest(all, count));
    }
}

static int32_t best_with(const Statistics *all, Kind kind, const char *id) {
    int32_t best = 0;
    for (const PastRun *run = all->runs; run < all->runs + all->count; run++)
        if (run->mode == MODE_ARENA &&
            strcmp(kind == KIND_MAP ? run->map : run->character, id) == 0)
            best = max32(best, run->wave);
    return best;
}

static void draw_bests(const App *app, const Statistics *all, Canvas *canvas, Rect *area,
                       Kind kind) {
    const Content *content = app_content(app);
    Rect inside = pane_draw(canvas, pane_cut_top(area, content->counts[kind] + PANE_BORDERS),
                            kind == KIND_MAP ? "Best wave lately, by map" : "Best wave lately");
    for (int32_t i = 0; i < content->counts[kind] && inside.height > 0; i++) {
        const Entry *entry = content_entry(content, (Item){kind, i});
        const int32_t best = best_with(all, kind, entry->id);
        Rect bar = {inside.x, inside.y, inside.width - 4, 1};
        pane_write_pair(canvas, &inside, best ? HUE_PLAIN : HUE_GREY, entry->name,
                        figure_whole(best).text);
        pane_cut_left(&bar, max32(NAME_WIDTH, utf8_width(entry->name)) + 1);
        canvas_bar(canvas, bar, best, max32(content->rules->waves.count, farthest(all, all->count)),
                   entry->hue);
    }
}

/* On a large page, a chart of few runs leaves room for feats. */
static int32_t chart_rows(const Statistics *all, const Canvas *canvas) {
    enum { FEW_RUNS = 4, SHORT_ROWS = 7 };
    if (!canvas_is_roomy(canvas) || all->count > FEW_RUNS)
        return canvas->height;
    return all->count > 0 ? SHORT_ROWS : 1 + PANE_BORDERS;
}

static void statistics_draw(App *app, Frame *frame, Canvas *canvas) {
    const Statistics *all = frame->data;
    Rect body = page_draw(app, canvas, "STATISTICS", "", "Esc back");
    Rect left = pane_cut_left(&body, canvas_is_roomy(canvas) ? TOTALS_WIDTH : body.width);
    int32_t feats_shown = 0;
    canvas_point(canvas, left.x, left.y);
    draw_totals(&app->session->account.profile, canvas, &left);
    draw_chart(all, canvas, pane_cut_top(&left, chart_rows(all, canvas)));
    feats_draw_nearest(app, canvas, left, &feats_shown);
    if (!canvas_is_roomy(canvas))
        return;
    Rect bars = pane_cut_left(&body, body.width < 2 * BARS_WIDTH ? body.width : BARS_WIDTH);
    draw_bests(app, all, canvas, &bars, KIND_CHARACTER);
    if (bars.height > PANE_BORDERS)
        draw_bests(app, all, canvas, &bars, KIND_MAP);
    feats_draw_nearest(app, canvas, bars, &feats_shown);
    feats_draw_nearest(app, canvas, body, &feats_shown);
}

static void statistics_key(App *app, Frame *frame, Key key) {
    if (key == PRESS_ESCAPE || !control_passes_time(app_control(app, key)))
        app_pop(app);
}

void statistics_open(App *app) {
    static const Screen screen = {.draw = statistics_draw, .key = statistics_key};
    Statistics *all = app_push(app, &screen, 0, sizeof *all)->data;
    all->count = account_past_runs(&app->session->account, 0, CHARTED_RUNS, all->runs);
}
