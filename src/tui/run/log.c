#include "tui/run/log.h"

#include "tui/run/coach.h"
#include "view/words/examine.h"
#include "view/words/status.h"

#include <string.h>

/* Flows the notes of at least this weight into the area. False if they do not all fit. */
static bool flow(const Story *story, bool stale, Canvas *canvas, Rect area, Weight least) {
    Pos at = {0, 0};
    canvas_fill(canvas, area, ' ', HUE_PLAIN);
    for (const Note *note = story->notes; note < story->notes + story->count; note++) {
        const int32_t length = (int32_t)strlen(note->text);
        if (note->weight < least)
            continue;
        if (at.x > 0 && at.x + length > area.width)
            at = (Pos){0, at.y + 1};
        const Rect rest = {area.x + at.x, area.y + at.y, area.width - at.x, area.height - at.y};
        const int32_t rows =
            canvas_wrap(canvas, rest, stale ? INK_DARK : (Style)note->hue, note->text);
        if (rows > rest.height)
            return false;
        at = rows > 1 ? (Pos){0, at.y + rows} : (Pos){at.x + length + 1, at.y};
    }
    return true;
}

void log_draw_story(const Story *story, bool stale, Canvas *canvas, Rect area) {
    Weight least = WEIGHT_DETAIL;
    while (!flow(story, stale, canvas, area, least) && least < WEIGHT_NOTABLE)
        least++;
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
            text_clear(text);
        text_put(text, status.data);
    }
    if (text->length > 0)
        return hue;
    coach_advise(app, text);
    return HUE_YELLOW;
}

void log_draw(App *app, const RunView *view, Canvas *canvas, Rect area) {
    Text text = TEXT_OF(512);
    if (view->steer == STEER_EXAMINE) {
        examine_cell(&text, app_world(app), session_seat(app->session), view->examined);
        canvas_wrap(canvas, area, HUE_WHITE, text.data);
        return;
    }
    const Style style = write_last_line(app, view, &text);
    const int32_t rows = clamp32(canvas_wrap(canvas, (Rect){0, 0, area.width, 0}, style, text.data),
                                 1, area.height - 1);
    const Rect story = {area.x, area.y, area.width, area.height - rows};
    log_draw_story(&view->story, view->story_stale, canvas, story);
    canvas_wrap(canvas, (Rect){area.x, story.y + story.height, area.width, rows}, style, text.data);
}
