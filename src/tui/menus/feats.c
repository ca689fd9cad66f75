/* The list of feats, in the order of their table. */
#include "play/feats.h"
#include "tui/menus/menus.h"

static void describe(App *app, const Frame *frame, int32_t number, Row *row) {
    const FeatDef *def = content_feat(app_content(app), number);
    const Progress feat = feats_standing(&app->session->account, number);
    text_put(&row->label, def->entry.name);
    text_add(&row->detail, "%s\n\n", def->entry.text);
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
        text_add(&row->detail, "\n\nYour best in one run is %d.", feat.progress);
}

static void heading(App *app, const Frame *frame, Text *title, Text *corner) {
    text_put(title, "FEATS");
    text_add(corner, "%d of %d done", feats_done(&app->session->account),
             app_content(app)->counts[KIND_FEAT]);
}

static int32_t count(App *app, const Frame *frame) { return app_content(app)->counts[KIND_FEAT]; }

void feats_open(App *app) {
    static const Browser rows = {"Up/Down choose|Esc back", heading, count, describe, NULL, NULL};
    static const Screen screen = BROWSER_SCREEN(rows);
    app_push(app, &screen, 0, 0);
}
