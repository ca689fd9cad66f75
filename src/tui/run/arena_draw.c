/* The fight, and the maze: the board with its banner, its log and its row of keys. */
#include "tui/run/arena.h"
#include "tui/run/log.h"
#include "tui/widgets.h"

Layout arena_draw_scene(App *app, RunView *view, Canvas *canvas) {
    Scene *scene = &view->scene;
    scene->events = app->remote ? &app->remote->shown : &app->session->events;
    scene->previews = app->remote ? NULL : &view->previews;
    scene->seat = app->session->seat;
    if (session_seat(app->session)->hp > 0)
        scene->followed = scene->seat;
    scene->show_reach = app->settings.show_reach;
    scene->show_moves = app->settings.show_moves;
    scene->aiming_dash = view->steer == STEER_DASH;
    scene->cursor = view->steer == STEER_EXAMINE ? &view->examined : NULL;
    scene->bindings = &app->settings.bindings;
    scene->spare_rows = app->remote ? REMOTE_ROWS : 0;
    scene->names = app->remote ? app->remote->names : NULL;
    const Layout layout = scene_draw(canvas, scene);
    Text title = TEXT_OF(LEAST_COLUMNS);
    text_add(&title, "MESSAGES [%s]", app_key_label(app, CONTROL_MESSAGES).text);
    messages_draw_latest(&view->messages, canvas, layout.earlier, title.data);
    return layout;
}

/* On the map's top or bottom edge, whichever is farther from the player. */
static void draw_banner(const RunView *view, Canvas *canvas, Rect board) {
    Text padded = TEXT_OF(NOTE_SIZE);
    text_add(&padded, "  %s  ", view->banner.text);
    if (canvas->cursor_y < board.y + board.height / 3)
        board.y += board.height - 1;
    canvas_put_centred(canvas, board, (Style)view->banner.hue | BOLD | INVERSE, padded.data);
}

static void draw_rise(App *app, const RunView *view, Canvas *canvas) {
    enum { RUNGS = 5, MS_PER_RUNG = 200 };
    const Game *game = &app_world(app)->game;
    const int32_t rung = clamp32((view->rise_until - steady_ms()) / MS_PER_RUNG, 0, RUNGS - 1);
    Text title = TEXT_OF(LEAST_COLUMNS);
    text_add(&title, "LEVEL %d CLEARED", game->wave - (game->phase == PHASE_MAZE));
    Rect row = panel_draw(canvas, 40, RUNGS + 6, HUE_GREEN, title.data);
    for (int32_t i = 0; i < RUNGS; i++) {
        row.y++;
        canvas_put_centred(canvas, row, i == rung ? HUE_WHITE | BOLD : HUE_BROWN,
                           i == rung ? "|-@-|" : "|---|");
    }
    text_clear(&title);
    text_add(&title, "Score %d. Any key climbs on.", game->score);
    row.y += 2;
    canvas_put_centred(canvas, row, HUE_PLAIN, title.data);
}

static void draw_keys(App *app, const RunView *view, Canvas *canvas, Rect row) {
    static const Control shown[] = {CONTROL_WAIT, CONTROL_DASH,    CONTROL_ABILITY, CONTROL_SHOP,
                                    CONTROL_HELP, CONTROL_EXAMINE, CONTROL_MOVES,   CONTROL_BUILD};
    Text hints = TEXT_OF(256);
    const Figure move = bindings_move_label(&app->settings.bindings);
    if (view->steer == STEER_MOVE) {
        hints_add(&hints, move.text, "move");
        for (int32_t i = 0; i < COUNT_OF(shown); i++)
            hints_add(&hints, app_key_label(app, shown[i]).text, control_names[shown[i]]);
        hints_add(&hints, app_key_label(app, CONTROL_PAUSE).text, "menu");
    } else if (view->steer == STEER_EXAMINE) {
        text_add(&hints, "%s look around|Tab next enemy|Esc back", move.text);
    } else {
        text_add(&hints, "%s choose a direction|Esc cancel", move.text);
    }
    hints_draw(app, canvas, row, hints.data);
}

void arena_draw(App *app, Frame *frame, Canvas *canvas) {
    RunView *view = frame->data;
    if (view->rise_until) {
        draw_rise(app, view, canvas);
        return;
    }
    const Layout layout = arena_draw_scene(app, view, canvas);
    if (app_world(app)->game.turn < view->banner_until && view->steer == STEER_MOVE)
        draw_banner(view, canvas, layout.board);
    app_hotspot(app, (Hotspot){layout.board, NONE, PRESS_CLICK, true});
    log_draw(app, view, canvas, layout.log);
    draw_keys(app, view, canvas, layout.keys);
}
