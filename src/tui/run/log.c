#include "tui/run/log.h"

#include "core/run.h"
#include "tui/run/coach.h"
#include "view/dangers.h"
#include "view/words/advice.h"
#include "view/words/examine.h"

/* Flows the notes that are not left out into the area. False if they do not all fit. */
static bool flow(const Story *story, const bool *left_out, bool stale, Canvas *canvas, Rect area) {
    Pos at = {0, 0};
    canvas_fill(canvas, area, ' ', HUE_PLAIN);
    for (int32_t i = 0; i < story->count; i++) {
        if (left_out[i])
            continue;
        const Note *note = &story->notes[i];
        const int32_t length = utf8_width(note->text);
        if (at.x > 0 && at.x + length > area.width)
            at = (Pos){0, at.y + 1};
        const Rect rest = {area.x + at.x, area.y + at.y, area.width - at.x, area.height - at.y};
        const int32_t rows = text_count_lines(note->text, rest.width);
        if (rows <= rest.height || (at.y == 0 && rest.height > 0))
            canvas_wrap(canvas, rest, stale ? INK_FAINT : (Style)note->hue, note->text);
        if (rows > rest.height)
            return false;
        at = rows > 1 ? (Pos){0, at.y + rows} : (Pos){at.x + length + 1, at.y};
    }
    return true;
}

/* What does not fit goes: first the details, unless they are all there is, and then the routine
 * notes from the last back, and at last the headlines, which the banner and the sidebar repeat. */
void log_draw_story(const Story *story, bool stale, Canvas *canvas, Rect area) {
    bool left_out[MAX_NOTES] = {false};
    bool any_left = false;
    if (flow(story, left_out, stale, canvas, area))
        return;
    for (int32_t i = 0; i < story->count; i++) {
        left_out[i] = story->notes[i].weight == WEIGHT_DETAIL;
        any_left |= !left_out[i];
    }
    if (!any_left)
        return;
    for (int32_t i = story->count - 1; !flow(story, left_out, stale, canvas, area) && i >= 0; i--)
        left_out[i] = story->notes[i].weight < WEIGHT_NOTABLE;
    for (int32_t i = 0; !flow(story, left_out, stale, canvas, area) && i < story->count; i++)
        left_out[i] |= story->notes[i].weight == WEIGHT_HEADLINE;
}

/* A long account spreads up over the board, but never over the cell that it is about. */
static void draw_examined(App *app, const RunView *view, Canvas *canvas, Rect area) {
    Text text = TEXT_OF(1024);
    examine_cell(&text, app_world(app), session_seat(app->session), view->examined);
    const int32_t more = clamp32(text_count_lines(text.data, area.width) - area.height, 0,
                                 max32(0, area.y - canvas->cursor_y - 1));
    area.y -= more;
    area.height += more;
    canvas_fill(canvas, (Rect){area.x - 1, area.y, area.width + 1, more}, ' ', HUE_PLAIN);
    canvas_wrap(canvas, area, HUE_WHITE, text.data);
}

static Style write_last_line(App *app, const RunView *view, Text *text) {
    const World *w = app_world(app);
    const Seat *seat = session_seat(app->session);
    text_put(text, app->message);
    app->message_drawn = true;
    if (text->length == 0 && view->steer != STEER_MOVE)
        text_put(text, view->steer == STEER_DASH
                           ? "Dash which way? X is a landing, and x one that hurts."
                           : "Run which way?");
    /* No message hides the warning of an attack, unless it is the graver one of death. */
    if (app->message[0] && !view->doubting && advice_in_danger(w, seat)) {
        text_put(text, " ");
        advice_put(text, w, seat);
    }
    if (text->length > 0)
        return HUE_ORANGE;
    const Hue hue = advice_put(text, w, seat);
    if (app->remote && !advice_in_danger(w, seat)) {
        Text status = TEXT_OF(LINE_SIZE);
        app->remote->status(app, &status);
        if (status.length > 0)
            text_clear(text);
        text_put(text, status.data);
    }
    return hue;
}

/* The rows for the notes that should not be missed. Old news has been read already. */
static int32_t rows_for_news(const RunView *view, int32_t width) {
    enum { MOST_ROWS = 8 };
    bool left_out[MAX_NOTES];
    bool any = false;
    for (int32_t i = 0; i < view->story.count; i++) {
        const Note *note = &view->story.notes[i];
        left_out[i] = note->weight < WEIGHT_NOTABLE;
        any |= !left_out[i];
    }
    int32_t rows = 1;
    while (any && !view->story_stale && rows < MOST_ROWS &&
           !flow(&view->story, left_out, false, &(Canvas){0}, (Rect){0, 0, width, rows}))
        rows++;
    return rows;
}

/* Whether a cell holds nothing that the next move could depend on. */
static bool is_idle(const World *w, const Seat *seat, const Dangers *dangers, Pos cell) {
    enum { A_DASH = 3 };
    const int32_t enemy = world_enemy_at(w, cell);
    if (terrain_at(world_known_terrain(w), cell) == TILE_WALL)
        return true;
    return !dangers_at(dangers, cell) && world_seat_at(w, cell) == NONE &&
           (enemy == NONE || !run_sees_enemy(w, &w->game.enemies[enemy])) &&
           !pos_within(cell, seat->pos, A_DASH);
}

/* How many of the board's last rows may be covered, up to `wanted`. */
static int32_t rows_to_borrow(App *app, const Viewport *viewport, int32_t wanted) {
    const Box view = viewport_cells(viewport);
    Dangers dangers;
    if (wanted <= 0)
        return 0;
    dangers_find(&dangers, app_world(app), session_seat(app->session));
    for (int32_t rows = 0; rows < wanted; rows++)
        for (Pos cell = {view.low.x, view.high.y - rows / viewport->size.y}; cell.x <= view.high.x;
             cell.x++)
            if (!is_idle(app_world(app), session_seat(app->session), &dangers, cell))
                return rows;
    return wanted;
}

/* In place of the last words on a row, if they reach so far. */
static void draw_more(App *app, Canvas *canvas, Rect row) {
    Text more = TEXT_OF(LEAST_COLUMNS);
    text_add(&more, " ... [%s] more", app_key_label(app, CONTROL_MESSAGES).text);
    int32_t x = row.x + row.width - utf8_width(more.data);
    while (x > row.x && canvas_row(canvas, row.y)[x].glyph != ' ')
        x--;
    canvas_fill(canvas, (Rect){x, row.y, row.x + row.width - x, 1}, ' ', HUE_PLAIN);
    canvas_put_right(canvas, row, HUE_CYAN, more.data);
}

/* News that is too long for the log first takes the place of a hint, and then spreads up over the
 * board for as long as that hides nothing. What is still left over is in the messages. */
void log_draw(App *app, const RunView *view, Canvas *canvas, Rect area) {
    if (view->steer == STEER_EXAMINE) {
        draw_examined(app, view, canvas, area);
        return;
    }
    Text text = TEXT_OF(512);
    Style style = write_last_line(app, view, &text);
    const int32_t news = rows_for_news(view, area.width);
    if (text.length == 0 && news < area.height) {
        coach_advise(app, &text);
        style = HUE_YELLOW;
    }
    int32_t rows = max32(text_count_lines(text.data, area.width), news < area.height);
    const int32_t more = rows_to_borrow(app, &view->scene.viewport, news + rows - area.height);
    area.y -= more;
    area.height += more;
    rows = min32(rows, area.height);
    canvas_fill(canvas, (Rect){area.x - 1, area.y, area.width + 1, more}, ' ', HUE_PLAIN);
    const Rect story = {area.x, area.y, area.width, area.height - rows};
    log_draw_story(&view->story, view->story_stale, canvas, story);
    if (news > story.height && story.height > 0)
        draw_more(app, canvas, (Rect){area.x, story.y + story.height - 1, area.width, 1});
    canvas_wrap(canvas, (Rect){area.x, story.y + story.height, area.width, rows}, style, text.data);
}
