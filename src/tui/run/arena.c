/* The fight, and the maze: the board with its log, and the keys that play. */
#include "core/run.h"
#include "tui/run/run.h"
#include "tui/widgets.h"
#include "view/preview.h"

enum { LONGEST_REPEAT = 60 };

Layout arena_draw_scene(App *app, RunView *view, Canvas *canvas) {
    Scene *scene = &view->scene;
    scene->events = app->remote ? &app->remote->shown : &app->session->events;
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
    return scene_draw(canvas, scene);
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

static void arena_draw(App *app, Frame *frame, Canvas *canvas) {
    RunView *view = frame->data;
    if (view->rise_until) {
        draw_rise(app, view, canvas);
        return;
    }
    const Layout layout = arena_draw_scene(app, view, canvas);
    if (app_world(app)->game.turn < view->banner_until && view->steer == STEER_MOVE)
        draw_banner(view, canvas, layout.board);
    log_draw(app, view, canvas, layout.log);
    draw_keys(app, view, canvas, layout.keys);
}

/* Running and resting stop before anything that the player would want a say in. */
static void repeat(App *app, Command command) {
    const World *w = app_world(app);
    const Phase phase = w->game.phase;
    const int32_t wave = w->game.wave;
    command.seat = app->session->seat;
    if (!command_check(w, &command) && !preview_is_safe(w, &command)) {
        app_say(app, "Not now: that would put you in danger.");
        return;
    }
    for (int32_t i = 0; i < LONGEST_REPEAT && run_submit(app, command); i++)
        if (app->remote || w->game.phase != phase || w->game.wave != wave ||
            !preview_is_quiet(w, &command))
            break;
}

/* The enemy after this one in reading order, and round again. */
static Pos next_enemy(const World *w, Pos from) {
    const int32_t cells = MAX_WIDTH * MAX_HEIGHT;
    for (int32_t i = 1; i <= cells; i++) {
        const int32_t place = (from.y * MAX_WIDTH + from.x + i) % cells;
        const Pos cell = {place % MAX_WIDTH, place / MAX_WIDTH};
        const int32_t enemy = world_enemy_at(w, cell);
        if (enemy != NONE && pos_equal(w->game.enemies[enemy].pos, cell) &&
            run_sees_enemy(w, &w->game.enemies[enemy]))
            return cell;
    }
    return from;
}

static void examine_key(App *app, RunView *view, Key key) {
    const Control control = app_control(app, key);
    if (key == PRESS_TAB)
        view->examined = next_enemy(app_world(app), view->examined);
    else if (control >= CONTROL_WAIT)
        view->steer = STEER_MOVE;
    else if (terrain_holds(&app_world(app)->game.terrain, pos_step(view->examined, (Dir)control)))
        view->examined = pos_step(view->examined, (Dir)control);
}

static void toggle(App *app, bool *setting) {
    *setting = !*setting;
    app_save_settings(app);
}

static void watch_next(App *app, RunView *view) {
    const Game *game = &app_world(app)->game;
    for (int32_t i = 0; i < game->seat_count; i++) {
        view->scene.followed = (view->scene.followed + 1) % game->seat_count;
        if (seat_active(&game->seats[view->scene.followed]))
            return;
    }
}

static void act(App *app, RunView *view, Control control) {
    switch (control) {
    case CONTROL_WAIT:
    case CONTROL_ABILITY:
    case CONTROL_FREEZE:
        run_submit(app, (Command){.verb = control == CONTROL_WAIT      ? VERB_WAIT
                                          : control == CONTROL_ABILITY ? VERB_ABILITY
                                                                       : VERB_FREEZE});
        break;
    case CONTROL_DASH:
    case CONTROL_RUN:
        view->steer = control == CONTROL_DASH ? STEER_DASH : STEER_RUN;
        break;
    case CONTROL_REST:
        repeat(app, (Command){.verb = VERB_WAIT});
        break;
    case CONTROL_SHOP:
        view->browsing = phase_has_turns(app_world(app)->game.phase);
        break;
    case CONTROL_EXAMINE:
        view->steer = STEER_EXAMINE;
        view->examined = session_seat(app->session)->pos;
        break;
    case CONTROL_MOVES:
    case CONTROL_REACH:
        toggle(app,
               control == CONTROL_MOVES ? &app->settings.show_moves : &app->settings.show_reach);
        break;
    case CONTROL_WATCH:
        watch_next(app, view);
        break;
    default:
        break;
    }
}

/* A slip of the finger should not end a run, so a fatal move has to be given twice. */
static void move_with_care(App *app, RunView *view, Command command) {
    const bool insisted =
        view->doubting && view->doubted.verb == command.verb && view->doubted.dir == command.dir;
    command.seat = app->session->seat;
    view->doubting = !insisted && preview(app_world(app), &command).fatal;
    view->doubted = command;
    app->drop_held = view->doubting;
    if (view->doubting)
        app_say(app, "That would be the death of you. Do it again to insist.");
    else
        run_submit(app, command);
}

static void arena_key(App *app, Frame *frame, Key key) {
    RunView *view = frame->data;
    const Control control = app_control(app, key);
    const Steer steer = view->steer;
    if (steer == STEER_EXAMINE) {
        examine_key(app, view, key);
        return;
    }
    view->steer = STEER_MOVE;
    if (control >= CONTROL_WAIT) {
        view->doubting &= control == CONTROL_DASH;
        if (steer == STEER_MOVE && !run_page_key(app, key))
            act(app, view, control);
        return;
    }
    const Command command = {.verb = steer == STEER_DASH ? VERB_DASH : VERB_MOVE,
                             .dir = (Dir)control};
    if (steer == STEER_RUN)
        repeat(app, command);
    else
        move_with_care(app, view, command);
}

const Screen arena_stage = {.draw = arena_draw, .key = arena_key};
