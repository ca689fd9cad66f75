/* The list of feats, in the order of their table. */
#include "play/feats.h"
#include "tui/menus/menus.h"

enum { LEAST_WIDTH = 36, LEAST_HEIGHT = 8 }; /* of an area that any card fits */

static void describe(App *app, const Frame *frame, int32_t number, Row *row) {
    const FeatDef *def = content_feat(app_content(app), number);
    const Progress feat = feats_standing(&app->session->account, number);
    text_put(&row->label, def->entry.name);
    text_add(&row->detail, "%s\n", entry_text(&def->entry));
    row_picture(row, app_content(app), (Item){KIND_FEAT, number});
    row->goal = def->threshold;
    row->progress = feat.unlocked ? def->threshold : feat.progress;
    if (feat.unlocked) {
        text_put(&row->value, "Done");
        text_add(&row->detail, "It paid %d banked gold.", def->gold);
        row->style = HUE_GREEN;
        return;
    }
    text_add(&row->value, "%d/%d", feat.progress, def->threshold);
    text_add(&row->detail, "It pays %d banked gold%s.", def->gold,
             feat.progress == def->threshold ? " when your next run ends" : ", once");
    if (def->over == SPAN_ONE_RUN && def->threshold > 1)
        text_add(&row->detail, "\nYour best in one run is %d.", feat.progress);
}

/* In thousandths. One that is done comes after all the rest. */
static int32_t share_done(const App *app, int32_t feat) {
    const Progress standing = feats_standing(&app->session->account, feat);
    return standing.unlocked ? NONE
                             : capped((int64_t)standing.progress * UNIT /
                                      content_feat(app_content(app), feat)->threshold);
}

static void describe_nth(App *app, const void *order, int32_t number, Row *row) {
    describe(app, NULL, ((const int32_t *)order)[number], row);
    row->content = NULL;
}

void feats_draw_nearest(App *app, Canvas *canvas, Rect area, int32_t *shown) {
    const int32_t count = app_content(app)->counts[KIND_FEAT];
    int32_t order[MAX_ROWS];
    int32_t shares[MAX_ROWS];
    if (area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT)
        return;
    for (int32_t feat = 0; feat < count; feat++) {
        int32_t place = feat;
        shares[feat] = share_done(app, feat);
        for (; place > 0 && shares[order[place - 1]] < shares[feat]; place--)
            order[place] = order[place - 1];
        order[place] = feat;
    }
    *shown += gallery_draw(app, canvas, area,
                           &(Gallery){count - *shown, NONE, describe_nth, order + *shown});
}

static void heading(App *app, const Frame *frame, Text *title, Text *corner) {
    text_put(title, "FEATS");
    text_add(corner, "%d of %d done", feats_done(&app->session->account),
             app_content(app)->counts[KIND_FEAT]);
}

static int32_t count(App *app, const Frame *frame) { return app_content(app)->counts[KIND_FEAT]; }

void feats_open(App *app) {
    static const Browser rows = {.hints = "Up/Down choose|Esc back",
                                 .heading = heading,
                                 .count = count,
                                 .describe = describe};
    static const Screen screen = BROWSER_SCREEN(rows);
    app_push(app, &screen, 0, 0);
}
