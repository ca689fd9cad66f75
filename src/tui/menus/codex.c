/* Everything in the game, made from its data. A frame's subject is its chapter. */
#include "tui/exhibits.h"
#include "tui/menus/menus.h"
#include "tui/run/run.h"
#include "view/catalogue.h"
#include "view/words/describe.h"

/* During a run it tells of that run's content, which may be older than the program's. */
static const Content *shown_content(App *app) {
    return run_is_open(app) ? app_world(app)->content : app_content(app);
}

static void describe(App *app, const Frame *frame, int32_t number, Row *row) {
    const Content *content = shown_content(app);
    const Item item = chapter_item(content, &chapters[frame->subject], number);
    exhibits_describe(row, content, item);
    if (row->chosen)
        describe_stats_touched(&row->detail, content, &content_entry(content, item)->effects);
}

/* The next chapter that way with something in it for a player. There are always maps. */
static int32_t chapter_beside(App *app, int32_t chapter, int32_t step) {
    do
        chapter = cycled(chapter, step, CHAPTER_COUNT);
    while (chapters[chapter].for_modders ||
           chapter_size(shown_content(app), &chapters[chapter]) == 0);
    return chapter;
}

static void heading(App *app, const Frame *frame, Text *title, Text *corner) {
    text_add(title, "CODEX  < %s >", chapters[frame->subject].name);
    text_add(corner, "next: %s", chapters[chapter_beside(app, frame->subject, 1)].name);
}

static int32_t count(App *app, const Frame *frame) {
    return chapter_size(shown_content(app), &chapters[frame->subject]);
}

static void turn_page(App *app, Frame *frame, int32_t step) {
    frame->subject = chapter_beside(app, frame->subject, step);
    frame->cursor = 0;
}

void codex_open(App *app) {
    static const Browser rows = {.hints = "Up/Down choose|Left/Right chapter|Esc back",
                                 .heading = heading,
                                 .count = count,
                                 .describe = describe,
                                 .adjust = turn_page};
    static const Screen screen = BROWSER_SCREEN(rows);
    app_push(app, &screen, 0, 0);
}
