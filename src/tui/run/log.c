/* The lines under the board: what just happened, and then what the player should know now. */
#include "core/horde/enemies.h"
#include "core/run.h"
#include "tui/run/run.h"
#include "view/words/status.h"

#include <string.h>

/* Flows the notes of at least this weight into the area. False if they do not all fit. */
static bool flow(const RunView *view, Canvas *canvas, Rect area, Weight least) {
    Pos at = {0, 0};
    canvas_fill(canvas, area, ' ', HUE_PLAIN);
    for (const Note *note = view->story.notes; note < view->story.notes + view->story.count;
         note++) {
        const int32_t length = (int32_t)strlen(note->text);
        if (note->weight < least)
            continue;
        if (at.x > 0 && at.x + length > area.width)
            at = (Pos){0, at.y + 1};
        const Rect rest = {area.x + at.x, area.y + at.y, area.width - at.x, area.height - at.y};
        const int32_t rows =
            canvas_wrap(canvas, rest, view->story_stale ? INK_DARK : (Style)note->hue, note->text);
        if (rows > rest.height)
            return false;
        at = rows > 1 ? (Pos){0, at.y + rows} : (Pos){at.x + length + 1, at.y};
    }
    return true;
}

void log_draw_story(const RunView *view, Canvas *canvas, Rect area) {
    Weight least = WEIGHT_DETAIL;
    while (!flow(view, canvas, area, least) && least < WEIGHT_NOTABLE)
        least++;
}

static int32_t times_done(App *app, Deed deed) {
    return max32(app->session->account.profile.totals[deed],
                 session_seat(app->session)->tally[deed]);
}

static void add_maze_hint(App *app, Text *text) {
    enum { LEARNING_MAZES = 6 };
    const World *w = app_world(app);
    if (times_done(app, DEED_MAZE) >= LEARNING_MAZES)
        return;
    if (w->game.enemy_count > 0 && run_sees_enemy(w, &w->game.enemies[0]))
        text_add(text, "H kills at a touch. When it is beside you, [%s] dashes past it.",
                 app_key_label(app, CONTROL_DASH).text);
    else if (times_done(app, DEED_MAZE) == 0)
        text_put(text, "Reach the exit >> in time. A hunter, H, is listening.");
}

/* Each hint stays only until the player has done what it teaches, and all go after two runs. */
static void add_hint(App *app, Text *text) {
    enum { LEARNING_RUNS = 2, FEW = 4, SOME = 12, MANY = 40 };
    const World *w = app_world(app);
    const Seat *seat = session_seat(app->session);
    const int32_t moves = times_done(app, DEED_STEP) + times_done(app, DEED_WAIT);
    if (!app->settings.hints || !seat_active(seat))
        return;
    if (w->game.mode == MODE_LABYRINTH) {
        add_maze_hint(app, text);
    } else if (app->session->account.profile.runs >= LEARNING_RUNS) {
        return;
    } else if (moves < 2) {
        text_put(text, "You are @. Nothing moves until you do.");
    } else if (times_done(app, DEED_KILL) < FEW) {
        text_add(text, "Weapons strike by themselves. [%s] waits a turn.",
                 app_key_label(app, CONTROL_WAIT).text);
    } else if (w->game.warning_count > 0 && !times_done(app, DEED_BOSS_KILL)) {
        text_put(text, "Keep off cells marked !, where an attack will land.");
    } else if (!times_done(app, DEED_UPGRADE) && seat->hp * 3 < seat_stat(seat, STAT_MAX_HP) * 2) {
        text_add(text, "Hurt? [%s] buys a shield or healing, at any moment.",
                 app_key_label(app, CONTROL_SHOP).text);
    } else if (times_done(app, DEED_KILL) < SOME) {
        text_put(text, "Only foes beside you can hit. Keep them on one side.");
    } else if (!times_done(app, DEED_DASH) && enemies_alive(w) >= FEW) {
        text_add(text, "Crowded? [%s] and a direction dashes through enemies.",
                 app_key_label(app, CONTROL_DASH).text);
    } else if (times_done(app, DEED_KILL) < MANY && !app->settings.show_moves) {
        text_add(text, "[%s] shows what each move would cost and deal.",
                 app_key_label(app, CONTROL_MOVES).text);
    }
}

static Style write_last_line(App *app, const RunView *view, Text *text) {
    text_put(text, app->message);
    if (text->length == 0 && view->steer != STEER_MOVE)
        text_put(text, view->steer == STEER_DASH ? "Dash which way? Each X is where you would land."
                                                 : "Run which way?");
    if (text->length > 0)
        return HUE_ORANGE;
    const Hue hue = status_advice(text, app_world(app), session_seat(app->session));
    if (app->remote && hue != HUE_RED) {
        Text status = TEXT_OF(LEAST_COLUMNS);
        app->remote->status(app, &status);
        if (status.length > 0)
            *text = text_over(text->data, text->size);
        text_put(text, status.data);
    }
    if (text->length > 0)
        return hue;
    add_hint(app, text);
    return HUE_YELLOW;
}

void log_draw(App *app, const RunView *view, Canvas *canvas, Rect area) {
    Text text = TEXT_OF(512);
    if (view->steer == STEER_EXAMINE) {
        status_cell(&text, app_world(app), session_seat(app->session), view->examined);
        canvas_wrap(canvas, area, HUE_WHITE, text.data);
        return;
    }
    const Style style = write_last_line(app, view, &text);
    const int32_t rows = clamp32(canvas_wrap(canvas, (Rect){0, 0, area.width, 0}, style, text.data),
                                 1, area.height - 1);
    const Rect story = {area.x, area.y, area.width, area.height - rows};
    log_draw_story(view, canvas, story);
    canvas_wrap(canvas, (Rect){area.x, story.y + story.height, area.width, rows}, style, text.data);
}
