#include "tui/run/messages.h"

#include "tui/run/run.h"
#include "tui/widgets.h"

#include <string.h>

enum { GUTTER = 8 };

typedef struct {
    int32_t turn;
    uint8_t hue;
    uint8_t size; /* of the text, with its terminator */
} Header;
_Static_assert(NOTE_SIZE <= UINT8_MAX, "a header holds the size of any note");

static Header header_at(const Messages *messages, size_t place) {
    Header header;
    memcpy(&header, messages->bytes + place, sizeof header);
    return header;
}

static size_t place_after(const Messages *messages, size_t place) {
    return place + sizeof(Header) + header_at(messages, place).size;
}

/* An eighth goes at once, so that the rest is seldom moved. */
static void make_room(Messages *messages) {
    size_t cut = 0;
    while (cut < MESSAGE_BYTES / 8)
        cut = place_after(messages, cut);
    messages->length -= cut;
    messages->clipped = true;
    memmove(messages->bytes, messages->bytes + cut, messages->length);
}

void messages_add(Messages *messages, const Story *story, int32_t turn) {
    for (const Note *note = story->notes; note < story->notes + story->count; note++) {
        const Header header = {turn, (uint8_t)note->hue, (uint8_t)(strlen(note->text) + 1)};
        if (messages->length + sizeof header + header.size > MESSAGE_BYTES)
            make_room(messages);
        memcpy(messages->bytes + messages->length, &header, sizeof header);
        memcpy(messages->bytes + messages->length + sizeof header, note->text, header.size);
        messages->length += sizeof header + header.size;
    }
}

/* Where the next words go. Rows outside the area are counted, and not drawn. */
typedef struct {
    Canvas *canvas;
    Rect area;
    int32_t column, row;
} Flow;

static void flow_put(const Flow *flow, int32_t column, Style style, int32_t length,
                     const char *words) {
    if (flow->row >= 0 && flow->row < flow->area.height)
        canvas_print(flow->canvas, flow->area.x + column, flow->area.y + flow->row, style, "%.*s",
                     length, words);
}

static void flow_note(Flow *flow, Hue hue, const char *words) {
    const int32_t width = flow->area.width - GUTTER;
    if (flow->column > 0 && flow->column + utf8_width(words) > width) {
        flow->column = 0;
        flow->row++;
    }
    while (utf8_width(words) > width) {
        const int32_t length = text_line_length(words, width);
        flow_put(flow, GUTTER, hue, length, words);
        words = text_after_line(words, length);
        flow->row++;
    }
    flow_put(flow, GUTTER + flow->column, hue, NOTE_SIZE, words);
    flow->column += utf8_width(words) + 1;
}

/* Each turn from `first` on is a paragraph, with its time in the margin. */
static void flow_turns(Flow *flow, const Messages *messages, size_t first) {
    int32_t turn = NONE;
    for (size_t at = first; at < messages->length; at = place_after(messages, at)) {
        const Header header = header_at(messages, at);
        if (header.turn != turn) {
            const Figure clock = figure_clock(turn = header.turn);
            flow->column = 0;
            flow->row++;
            flow_put(flow, max32(0, GUTTER - 2 - utf8_width(clock.text)), INK_FAINT, GUTTER - 1,
                     clock.text);
        }
        flow_note(flow, (Hue)header.hue, messages->bytes + at + sizeof header);
    }
}

/* Returns the rows that they all need. */
static int32_t draw_all(const Messages *messages, Canvas *canvas, Rect area, int32_t skip) {
    Flow flow = {canvas, area, 0, -skip};
    flow_note(&flow, HUE_GREY,
              messages->clipped ? "Older messages are gone."
                                : "The messages since you opened this run:");
    flow_turns(&flow, messages, 0);
    return flow.row + 1 + skip;
}

/* Only as many bytes are laid out as could fill the area, since this is part of every frame. */
void messages_draw_latest(const Messages *messages, Canvas *canvas, Rect area, const char *title) {
    const size_t enough = 2 * (size_t)area.width * (size_t)area.height;
    size_t first = 0;
    if (area.height == 0)
        return;
    while (first + enough < messages->length)
        first = place_after(messages, first);
    canvas_heading(canvas, area, title);
    Flow count = {canvas, {.width = area.width}, 0, -1};
    flow_turns(&count, messages, first);
    const Rect rows = {area.x, area.y + 1, area.width, area.height - 1};
    flow_turns(&(Flow){canvas, rows, 0, -1 - max32(0, count.row + 1 - rows.height)}, messages,
               first);
}

/* As it was last drawn. The frame's `scroll` counts rows back from the latest. */
typedef struct {
    int32_t hidden, shown;
} Extent;

static void messages_draw(App *app, Frame *frame, Canvas *canvas) {
    const Messages *messages = &run_view(app)->messages;
    Extent *extent = frame->data;
    Text corner = TEXT_OF(LEAST_COLUMNS);
    if (frame->scroll > 0)
        text_add(&corner, "%d newer line%s below", frame->scroll, plural(frame->scroll));
    const Rect area = page_draw(app, canvas, "MESSAGES", corner.data,
                                "Up/Down scroll|PgUp older|PgDn newer|Home oldest|Esc back");
    const int32_t rows = draw_all(messages, canvas, (Rect){0, 0, area.width, 0}, 0);
    *extent = (Extent){max32(0, rows - area.height), area.height};
    frame->scroll = min32(frame->scroll, extent->hidden);
    draw_all(messages, canvas, area, extent->hidden - frame->scroll);
    canvas_point(canvas, area.x, area.y + min32(rows, area.height) - 1);
}

static void scroll_by(Frame *frame, int32_t rows) {
    frame->scroll = clamp32(frame->scroll - rows, 0, ((const Extent *)frame->data)->hidden);
}

static void messages_key(App *app, Frame *frame, Key key) {
    const Extent *extent = frame->data;
    if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        scroll_by(frame, (key == PRESS_PAGE_UP ? -1 : 1) * (extent->shown - 1));
    else if (key == PRESS_HOME || key == PRESS_END)
        frame->scroll = key == PRESS_HOME ? extent->hidden : 0;
    else if (app_direction(app, key).y)
        scroll_by(frame, app_direction(app, key).y);
    else if (key == PRESS_ESCAPE || key == PRESS_ENTER || app_control(app, key) == CONTROL_MESSAGES)
        app_pop(app);
}

static void messages_wheel(App *app, Frame *frame, int32_t step) {
    scroll_by(frame, step * WHEEL_ROWS);
}

void messages_open(App *app) {
    static const Screen screen = {
        .draw = messages_draw, .key = messages_key, .wheel = messages_wheel};
    app_push(app, &screen, 0, sizeof(Extent));
}
