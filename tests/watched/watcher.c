/* Linked into a copy of the game, between its screens and the canvas. It notes each string that is
 * drawn, and when the frame is shown looks for it on the canvas. So it sees words that were
 * clipped, ran off the screen or over a border, or were written over, and those that a buffer was
 * too small for. It adds to the file that WATCH_LOG names:
 *
 *   cut at SIZE HOW: WORDS
 *   screen NUMBER    for each screen on the stack; a Screen always has the same number
 *   frame
 *
 * A widget that scrolls, or offers the rest with a key, draws only the lines that fit. */
#include "tui/run/run.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The linker sends other files' calls of a function to the first, and the second is the game's. */
#define WRAP(type, name, ...)                                                                      \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
    type wrapped_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                     \
    type wrapped_##name(__VA_ARGS__)

enum { MOST_LABELS = 2048, LABEL_SIZE = 1024, LEAST_WORD = 3 };

/* Words that should stand on one row of the canvas. */
typedef struct {
    Rect place;
    char words[LABEL_SIZE];
} Label;

static struct {
    App *app;
    Canvas *canvas;
    int log;
    int32_t count;
    Label labels[MOST_LABELS];
} watcher;

static int log_file(void) {
    const char *path = getenv("WATCH_LOG");
    if (!watcher.log && path)
        watcher.log = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    return watcher.log ? watcher.log : NONE;
}

static void report(const char *how, const char *words) {
    const Canvas *canvas = watcher.canvas ? watcher.canvas : &(Canvas){0};
    dprintf(log_file(), "cut at %dx%d %s: %.*s\n", canvas->width, canvas->height, how,
            (int)strcspn(words, "\n"), words);
}

/* Creatures and pictures are put on the canvas as strings too, and may cover one another. */
static bool has_word(const char *words) {
    int32_t letters = 0;
    for (; *words && letters < LEAST_WORD; words++)
        letters = isalnum((unsigned char)*words) ? letters + 1 : 0;
    return letters == LEAST_WORD;
}

static bool crosses_border(const Canvas *canvas, Rect place) {
    for (int32_t x = place.x; x < place.x + place.width; x++)
        if (rect_holds(canvas_whole(canvas), x, place.y) &&
            (canvas_row(canvas, place.y)[x].glyph == LINE_DOWN ||
             canvas_row(canvas, place.y)[x].glyph == HEAVY_DOWN))
            return true;
    return false;
}

/* A pointer to the rest may take the place of the words on its row. Returns its new place. */
static Label *replace_row(const Label *pointer) {
    for (int32_t i = watcher.count - 1; i >= 0; i--)
        if (watcher.labels[i].place.y == pointer->place.y)
            watcher.labels[i] = watcher.labels[--watcher.count];
    return memmove(&watcher.labels[watcher.count], pointer, sizeof *pointer);
}

/* Call it before the words are drawn. */
static void note(const Canvas *canvas, int32_t x, int32_t y, const char *words, int32_t bytes) {
    if (watcher.count == MOST_LABELS)
        abort();
    Label *label = &watcher.labels[watcher.count];
    snprintf(label->words, sizeof label->words, "%.*s", bytes, words);
    label->place = (Rect){x, y, utf8_width(label->words), 1};
    if (!has_word(label->words) || canvas->height == 0) /* an empty canvas is for measuring */
        return;
    if (strstr(label->words, "] more"))
        label = replace_row(label);
    if (crosses_border(canvas, label->place))
        report("by a border", label->words);
    watcher.count++;
}

static void note_within(const Canvas *canvas, Rect row, int32_t halves, const char *words) {
    const int32_t slack = row.width - utf8_width(words);
    if (slack < 0 && words[0] && canvas->height > 0)
        report("to fit a row", words);
    else
        note(canvas, row.x + slack * halves / 2, row.y, words, LABEL_SIZE);
}

static bool stands(const Canvas *canvas, const Label *label) {
    int32_t x = label->place.x;
    for (const char *at = label->words; *at; at += utf8_read(at).bytes) {
        const Letter letter = utf8_read(at);
        if (letter.code != ' ' && letter.width > 0 &&
            (!rect_holds(canvas_whole(canvas), x, label->place.y) ||
             canvas_row(canvas, label->place.y)[x].glyph != letter.code))
            return false;
        x += letter.width;
    }
    return true;
}

static void check_labels(const Canvas *canvas) {
    for (int32_t i = 0; i < watcher.count; i++)
        if (!stands(canvas, &watcher.labels[i]))
            report("by the edge or by other words", watcher.labels[i].words);
    watcher.count = 0;
}

/* What is cleared whole was meant to go, and so was whatever lies under an overlay. */
static void forget_under(Rect rect) {
    const bool overlay = watcher.app && watcher.app->depth && app_top(watcher.app)->screen->overlay;
    for (int32_t i = watcher.count - 1; i >= 0; i--) {
        const Rect place = watcher.labels[i].place;
        const bool first = rect_holds(rect, place.x, place.y);
        const bool last = rect_holds(rect, place.x + place.width - 1, place.y);
        if (overlay ? first || last : first && last)
            watcher.labels[i] = watcher.labels[--watcher.count];
    }
}

WRAP(int32_t, canvas_put, Canvas *canvas, int32_t x, int32_t y, Style style, const char *words) {
    note(canvas, x, y, words, LABEL_SIZE);
    return real_canvas_put(canvas, x, y, style, words);
}

WRAP(int32_t, canvas_print, Canvas *canvas, int32_t x, int32_t y, Style style, const char *format,
     ...) {
    Text text = TEXT_OF(LABEL_SIZE);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    return wrapped_canvas_put(canvas, x, y, style, text.data);
}

WRAP(void, canvas_put_left, Canvas *canvas, Rect rect, Style style, const char *words) {
    note_within(canvas, rect, 0, words);
    real_canvas_put_left(canvas, rect, style, words);
}

WRAP(void, canvas_put_centred, Canvas *canvas, Rect rect, Style style, const char *words) {
    note_within(canvas, rect, 1, words);
    real_canvas_put_centred(canvas, rect, style, words);
}

WRAP(void, canvas_put_right, Canvas *canvas, Rect rect, Style style, const char *words) {
    note_within(canvas, rect, 2, words);
    real_canvas_put_right(canvas, rect, style, words);
}

/* With no rows, in the corner, it only measures. */
WRAP(int32_t, canvas_wrap, Canvas *canvas, Rect rect, Style style, const char *words) {
    const char *line = canvas && canvas->height && (rect.x || rect.y || rect.height) ? words : "";
    for (int32_t row = 0; *line && row <= max32(0, rect.height); row++) {
        const int32_t length = text_line_length(line, rect.width);
        if (row < rect.height)
            note(canvas, rect.x, rect.y + row, line, length);
        else if (line[strspn(line, "\n")])
            report("for want of rows", line + strspn(line, "\n"));
        line = text_after_line(line, length);
    }
    return real_canvas_wrap(canvas, rect, style, words);
}

WRAP(void, canvas_fill, Canvas *canvas, Rect rect, uint32_t glyph, Style style) {
    forget_under(rect);
    real_canvas_fill(canvas, rect, glyph, style);
}

WRAP(void, canvas_box, Canvas *canvas, Rect rect, Style style, bool chosen) {
    forget_under(rect);
    real_canvas_box(canvas, rect, style, chosen);
}

WRAP(void, canvas_clear, Canvas *canvas) {
    watcher.count = 0;
    real_canvas_clear(canvas);
}

/* What is dimmed is a backdrop from then on. */
WRAP(void, canvas_dim, Canvas *canvas) {
    check_labels(canvas);
    real_canvas_dim(canvas);
}

WRAP(void, text_put, Text *text, const char *words) {
    const bool fits = text->length + strlen(words) < text->size;
    real_text_put(text, words);
    if (!fits && text->size > 1)
        report("by a buffer", text->data);
}

WRAP(void, text_add_list, Text *text, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    const bool fits = text->length + (size_t)vsnprintf(NULL, 0, format, copy) < text->size;
    va_end(copy);
    real_text_add_list(text, format, arguments);
    if (!fits && text->size > 1)
        report("by a buffer", text->data);
}

WRAP(void, text_add, Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    wrapped_text_add_list(text, format, arguments);
    va_end(arguments);
}

/* Several pages show the daily run, and a test must not depend on the day when it is run. */
WRAP(Day, daily_days_ago, int32_t days) {
    enum { A_MOMENT = 1780000000, SECONDS_A_DAY = 24 * 60 * 60 };
    return daily_day_of(A_MOMENT - (time_t)days * SECONDS_A_DAY);
}

WRAP(Frame *, app_push, App *app, const Screen *screen, int32_t subject, size_t data_size) {
    watcher.app = app;
    return real_app_push(app, screen, subject, data_size);
}

WRAP(Canvas *, terminal_canvas, Terminal *terminal) {
    return watcher.canvas = real_terminal_canvas(terminal);
}

static void report_screen(const Screen *screen) {
    dprintf(log_file(), "screen %ld\n", (long)((intptr_t)screen - (intptr_t)&arena_stage));
}

WRAP(void, terminal_show, Terminal *terminal) {
    const RunView *view = run_view(watcher.app);
    check_labels(watcher.canvas);
    for (int32_t i = 0; i < watcher.app->depth; i++)
        report_screen(watcher.app->frames[i].screen);
    if (view && view->stage)
        report_screen(view->stage);
    real_terminal_show(terminal);
    dprintf(log_file(), "frame\n");
}
