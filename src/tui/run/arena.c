/* The keys and clicks that play. */
#include "tui/run/arena.h"

#include "core/player/movement.h"
#include "core/run.h"
#include "tui/keyboard.h"
#include "view/preview.h"
#include "view/words/advice.h"
#include "view/words/describe_schedule.h"

enum { LONGEST_REPEAT = 60 };

/* Running and resting stop before anything that the player would want a say in. */
static void repeat(App *app, Command command) {
    const World *w = app_world(app);
    const Phase phase = w->game.phase;
    const int32_t wave = w->game.wave;
    command.seat = app->session->seat;
    if (!command_check(w, &command) && !preview_is_safe(w, &command)) {
        app_say(app, preview(w, &command).bargain == NONE ? "Not now: that would put you in danger."
                                                          : "Not now: a bargain lies there.");
        return;
    }
    for (int32_t i = 0; i < LONGEST_REPEAT && run_submit(app, command); i++)
        if (app->remote || w->game.phase != phase || w->game.wave != wave ||
            run_view(app)->browsing || !preview_is_quiet(w, &command))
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
    else if (!control_is_direction(control))
        view->steer = STEER_MOVE;
    else if (terrain_holds(&app_world(app)->game.terrain, pos_step(view->examined, (Dir)control)))
        view->examined = pos_step(view->examined, (Dir)control);
}

static void watch_next(App *app, RunView *view) {
    const Game *game = &app_world(app)->game;
    for (int32_t i = 0; i < game->seat_count; i++) {
        view->scene.followed = (view->scene.followed + 1) % game->seat_count;
        if (seat_active(&game->seats[view->scene.followed]))
            return;
    }
}

/* Says why a command has to be given twice, if it has. */
static bool find_doubt(Text *text, const Scene *scene, const Command *command) {
    const World *w = scene->w;
    Command safer;
    const Outlook outlook = preview_once(scene->previews, w, command);
    if (outlook.fatal && preview_find_escape(w, command->seat, &safer)) {
        advice_needless_death(text, &safer);
        text_put(text, " Do it again to insist.");
        return true;
    }
    const int32_t bargain = outlook.bargain;
    if (bargain == NONE)
        return false;
    text_add(text, "Do it again to take the %s. ", content_name(w->content, KIND_DROP, bargain));
    describe_lure(text, w->content, bargain, w->game.wave);
    return true;
}

/* A slip of the finger should neither end a run nor strike a bargain. */
static void play_with_care(App *app, RunView *view, Command command) {
    const World *w = app_world(app);
    const bool insisted = view->doubting && view->doubted_turn == w->game.turn &&
                          view->doubted.verb == command.verb && view->doubted.dir == command.dir;
    Text message = TEXT_IN(app->message);
    command.seat = app->session->seat;
    view->doubting = !insisted && find_doubt(&message, &view->scene, &command);
    view->doubted = command;
    view->doubted_turn = w->game.turn;
    view->stepped_diagonally |= command.verb == VERB_MOVE && command.dir % 2 == 1;
    if (view->doubting)
        keyboard_await_release(app);
    else
        run_submit(app, command);
}

/* The controls that can end a turn, or that lead to one that does. */
static bool may_insist(Control control) { return control <= CONTROL_FREEZE; }

static void act(App *app, RunView *view, Control control) {
    switch (control) {
    case CONTROL_WAIT:
        play_with_care(app, view, (Command){.verb = VERB_WAIT});
        break;
    case CONTROL_ABILITY:
        play_with_care(app, view, (Command){.verb = VERB_ABILITY});
        break;
    case CONTROL_FREEZE:
        play_with_care(app, view, (Command){.verb = VERB_FREEZE});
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
        app_toggle(app, control == CONTROL_MOVES ? &app->settings.show_moves
                                                 : &app->settings.show_reach);
        break;
    case CONTROL_WATCH:
        watch_next(app, view);
        break;
    default:
        break;
    }
}

static void go(App *app, RunView *view, Steer steer, Dir dir) {
    const Command command = {.verb = steer == STEER_DASH ? VERB_DASH : VERB_MOVE, .dir = dir};
    if (steer == STEER_RUN)
        repeat(app, command);
    else
        play_with_care(app, view, command);
}

/* A click takes a turn only on the player or where one move would end, and never while examining.
 * Anywhere else it examines, or calls off a dash or a run. */
static void click_cell(App *app, RunView *view, Pos cell) {
    const Seat *seat = session_seat(app->session);
    const Steer steer = view->steer;
    const Dir dir = dir_toward(seat->pos, cell);
    const bool own = pos_equal(cell, seat->pos);
    const int32_t stride = steer == STEER_DASH ? dash_length(app_world(app), seat, dir) : 1;
    view->steer = STEER_MOVE;
    if (own && steer == STEER_MOVE) {
        act(app, view, CONTROL_WAIT);
    } else if (!own && steer != STEER_EXAMINE &&
               pos_equal(cell, pos_ahead(seat->pos, dir, stride))) {
        go(app, view, steer, dir);
    } else if (steer == STEER_MOVE ||
               (steer == STEER_EXAMINE && !own && !pos_equal(cell, view->examined))) {
        view->steer = STEER_EXAMINE;
        view->examined = cell;
        view->doubting = false;
    }
}

static void click(App *app, RunView *view) {
    Pos cell;
    if (viewport_cell_at(&view->scene.viewport, keyboard_click(app), &cell) &&
        terrain_holds(&app_world(app)->game.terrain, cell))
        click_cell(app, view, cell);
}

static void arena_key(App *app, Frame *frame, Key key) {
    RunView *view = frame->data;
    const Control control = app_control(app, key);
    const Steer steer = view->steer;
    if (key == PRESS_CLICK) {
        click(app, view);
        return;
    }
    if (steer == STEER_EXAMINE) {
        examine_key(app, view, key);
        return;
    }
    view->steer = STEER_MOVE;
    if (!control_is_direction(control)) {
        view->doubting &= may_insist(control);
        if (steer == STEER_MOVE && !run_page_key(app, key))
            act(app, view, control);
        return;
    }
    go(app, view, steer, (Dir)control);
}

const Screen arena_stage = {.draw = arena_draw, .key = arena_key};
