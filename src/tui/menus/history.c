/* Past runs, newest first, read from the file a page at a time. */
#include "tui/dialog.h"
#include "tui/exhibits.h"
#include "tui/menus/menus.h"
#include "tui/replay.h"
#include "view/words/describe.h"

#include <time.h>

enum { PAGE_RUNS = 32, RICH_BUILD = 8 /* parts, which leave no room for the map */ };

typedef struct {
    int32_t first, count;
    int32_t known; /* runs that the file is known to hold */
    PastRun runs[PAGE_RUNS];
} Pages;

const char *history_name(const Content *content, Kind kind, const char *id) {
    const int32_t row = content_find(content, kind, id);
    return row == NONE ? id : content_name(content, kind, row);
}

static void read_from(const App *app, Pages *pages, int32_t first) {
    pages->first = first;
    pages->count = account_past_runs(&app->session->account, first, PAGE_RUNS, pages->runs);
}

static const PastRun *run_at(const App *app, const Frame *frame, int32_t number) {
    static const PastRun missing = {.ending = "this entry is missing"};
    Pages *pages = frame->data;
    if (number < pages->first || number >= pages->first + PAGE_RUNS)
        read_from(app, pages, number);
    return number - pages->first < pages->count ? &pages->runs[number - pages->first] : &missing;
}

static Figure local_time(const char *when, bool with_year) {
    struct tm parts = {0};
    Figure shown = {""};
    if (!strptime(when, "%Y-%m-%dT%H:%M:%SZ", &parts))
        return shown;
    const time_t moment = timegm(&parts);
    strftime(shown.text, sizeof shown.text, with_year ? "%Y-%m-%d %H:%M" : "%m-%d %H:%M",
             localtime_r(&moment, &parts));
    return shown;
}

static void add_parts(Text *text, const Content *content, const PastRun *run, Kind kind,
                      const char *title) {
    for (const BuildPart *part = run->build; part < run->build + run->part_count; part++)
        if (part->kind == kind) {
            text_add(text, "%s%s", title, history_name(content, kind, part->id));
            if (part->level > 1)
                text_add(text, " %d", part->level);
            title = ", ";
        }
}

static void add_detail(Text *text, const Content *content, const PastRun *run) {
    const bool arena = run->mode == MODE_ARENA;
    text_add(text, "%s, %s", arena ? history_name(content, KIND_MAP, run->map) : "The Labyrinth",
             history_name(content, KIND_DIFFICULTY, run->difficulty));
    if (run->trial > 0)
        text_add(text, ", trial %d", run->trial);
    if (run->twist[0])
        text_add(text, ", %s", history_name(content, KIND_TWIST, run->twist));
    text_add(text, "%s%s\n", run->daily ? ", daily" : "", run->seats > 1 ? ", co-op" : "");
    const size_t start = text->length;
    text_add(text, "%s on %s %d\n", run->ending, describe_round(run->mode), run->wave);
    text_capitalise(text, start);
    const int32_t count = arena ? run->kills : run->score;
    text_add(text, "%d %s%s in %s, %d gold banked\n%s, seed %llu\n", count,
             arena ? "kill" : "point", plural(count), figure_clock(run->turns).text, run->gold,
             local_time(run->when, true).text, (unsigned long long)run->seed);
    if (assists_any(run->assists)) {
        text_put(text, "Used ");
        assists_describe(text, run->assists);
        text_put(text, ", so it is for no scoreboard.\n");
    }
    add_parts(text, content, run, KIND_WEAPON, "\nWeapons: ");
    add_parts(text, content, run, KIND_BOON, "\nBoons: ");
    add_parts(text, content, run, KIND_TRAINING, "\nTraining: ");
    add_parts(text, content, run, KIND_PERK, "\nPerks: ");
}

static void describe(App *app, const Frame *frame, int32_t number, Row *row) {
    const PastRun *run = run_at(app, frame, number);
    if (!run->character[0]) {
        text_put(&row->label, run->ending);
        return;
    }
    text_add(&row->label, "%s %s", local_time(run->when, false).text,
             history_name(app_content(app), KIND_CHARACTER, run->character));
    text_add(&row->value, "%s %d", run->won ? "won," : describe_round(run->mode), run->wave);
    row->style = assists_make_practice(run->assists) ? HUE_GREY : run->won ? HUE_YELLOW : HUE_PLAIN;
    if (row->chosen)
        add_detail(&row->detail, app_content(app), run);
}

static void illustrate(App *app, const Frame *frame, Canvas *canvas, Rect area, Rect under) {
    if (((const Pages *)frame->data)->known == 0) {
        outlook_draw_daily(app, canvas, area, under);
        return;
    }
    const PastRun *run = run_at(app, frame, frame->cursor);
    const Content *content = app_content(app);
    const int32_t map = run->mode == MODE_ARENA ? content_find(content, KIND_MAP, run->map) : NONE;
    Exhibits exhibits = {.content = content};
    for (const BuildPart *part = run->build; part < run->build + run->part_count; part++)
        exhibits_add(&exhibits, (Item){part->kind, content_find(content, part->kind, part->id)},
                     clamp32(part->level, 1, MAX_LEVEL));
    const bool rich = exhibits.count >= RICH_BUILD;
    exhibits_add(&exhibits,
                 (Item){KIND_CHARACTER, content_find(content, KIND_CHARACTER, run->character)}, 0);
    exhibits_add_dwellers(&exhibits, map, MAX_WAVE);
    exhibits_draw_with_map(app, canvas, area, &exhibits, rich ? NONE : map);
    exhibits_draw(app, canvas, under, &exhibits);
}

static int32_t count(App *app, const Frame *frame) { return ((const Pages *)frame->data)->known; }

static void heading(App *app, const Frame *frame, Text *title, Text *corner) {
    text_put(title, "HISTORY");
    text_add(corner, "%d run%s", count(app, frame), plural(count(app, frame)));
}

static void watch(App *app, Frame *frame) {
    const PastRun *run = run_at(app, frame, frame->cursor);
    const Path path = account_replay_file(&app->session->account, run->id);
    Failure failure;
    if (assists_make_practice(run->assists) && !files_exist(path.text))
        dialog_tell(app, "A run that was practice from its start keeps no replay.");
    else if (!replay_watch(app, path.text, &failure))
        dialog_tell(app, failure.message);
}

void history_open(App *app) {
    static const Browser rows = {.hints =
                                     "Up/Down choose|Enter watch the replay|PgDn older|Esc back",
                                 .heading = heading,
                                 .count = count,
                                 .describe = describe,
                                 .choose = watch,
                                 .illustrate = illustrate};
    static const Screen screen = BROWSER_SCREEN(rows);
    Pages *pages = app_push(app, &screen, 0, sizeof *pages)->data;
    read_from(app, pages, 0);
    pages->known = pages->count < PAGE_RUNS
                       ? pages->count
                       : history_count(account_history_file(&app->session->account).text);
}
