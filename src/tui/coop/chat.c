/* The chat: a strip over the foot of the screen, so that the fight stays in view. */
#include "tui/coop/team.h"
#include "tui/widgets.h"
#include "view/screen/scene.h"

static const char *const quick_messages[] = {"Help!", "Come to me.", "Spread out.", "Wait.",
                                             "Well played!"};

void team_draw_remarks(const Team *team, Canvas *canvas, Rect area) {
    const Coop *coop = team->coop;
    for (int32_t row = 0; row < area.height; row++) {
        const Remark *remark = coop_remark(coop, coop->remark_count - area.height + row);
        if (!remark)
            continue;
        const Hue hue = scene_seat_hue(coop->seat, remark->seat);
        const int32_t x =
            canvas_print(canvas, area.x, area.y + row, (Style)hue | BOLD, "%s: ", remark->name);
        canvas_put(canvas, x, area.y + row, HUE_WHITE, remark->text);
    }
}

static void draw_quick_messages(App *app, Canvas *canvas, Pos at) {
    for (int32_t i = 0; i < COUNT_OF(quick_messages); i++) {
        const int32_t left = at.x;
        at.x = canvas_print(canvas, at.x, at.y, HUE_CYAN, "%d ", i + 1);
        at.x = canvas_print(canvas, at.x, at.y, HUE_GREY, "%s  ", quick_messages[i]);
        app_hotspot(app, (Hotspot){{left, at.y, at.x - left, 1}, NONE, '1' + i, true});
    }
}

static void chat_draw(App *app, Frame *frame, Canvas *canvas) {
    enum { REMARK_ROWS = 3, HEIGHT = REMARK_ROWS + 3 };
    const Rect area = {0, canvas->height - HEIGHT, canvas->width, HEIGHT};
    const int32_t last = canvas->height - 1;
    Text title = TEXT_OF(LEAST_COLUMNS);
    team_add_invitation(&title, team_of(app));
    canvas_fill(canvas, area, ' ', HUE_PLAIN);
    canvas_fill(canvas, (Rect){0, area.y, area.width, 1}, '-', HUE_CYAN);
    canvas_print(canvas, 1, area.y, HUE_CYAN, " Chat. To rejoin: %s ", title.data);
    team_draw_remarks(team_of(app), canvas, (Rect){1, area.y + 1, area.width - 2, REMARK_ROWS});
    draw_quick_messages(app, canvas, (Pos){1, last - 1});
    const char *typed = frame->data;
    const int32_t x = canvas_put(canvas, 1, last, HUE_WHITE | BOLD, "> ");
    if (!typed[0])
        canvas_put(canvas, x + 2, last, HUE_GREY, "a digit, or type and Enter; Esc closes");
    line_draw(canvas, (Rect){x, last, canvas->width - x, 1}, HUE_WHITE | BOLD, typed);
}

static void chat_key(App *app, Frame *frame, Key key) {
    char *typed = frame->data;
    const bool quick =
        !typed[0] && !app->pasting && key >= '1' && key < '1' + COUNT_OF(quick_messages);
    if (quick)
        coop_say(coop_of(app), quick_messages[key - '1']);
    else if (key == PRESS_ENTER && typed[0])
        coop_say(coop_of(app), typed);
    else if (line_edit(typed, CHAT_SIZE, key))
        text_cut(typed, CHAT_COLUMNS);
    if (quick || key == PRESS_ENTER || key == PRESS_ESCAPE)
        app_pop(app);
}

void team_chat_open(App *app) {
    static const Screen screen = {
        .draw = chat_draw, .key = chat_key, .takes = TAKES_TEXT, .overlay = true};
    app_push(app, &screen, 0, CHAT_SIZE);
}
