/* The grid of wins: a row for each character and a column for each map. The frame's scroll is the
 * first row shown, and its cursor the first column, for a mod with more than fit. */
#include "play/wins.h"
#include "play/progress_words.h"
#include "tui/menus/menus.h"
#include "tui/pane.h"

#include <string.h>

enum { NAME_WIDTH = 14, CELL_WIDTH = 5 /* "H T15" */, FOOT_ROWS = 3, GRID_WIDTH = 78 };

/* The last word of its name: "Mere" for the Frozen Mere. */
static const char *map_heading(const Content *content, int32_t map) {
    const char *name = content_name(content, KIND_MAP, map);
    const char *space = strrchr(name, ' ');
    return space ? space + 1 : name;
}

static int32_t column_width(const Content *content, int32_t map) {
    return max32(CELL_WIDTH, utf8_width(map_heading(content, map))) + 1;
}

/* The first column from which all the rest fit in `room`. */
static int32_t last_first_column(const Content *content, int32_t room) {
    int32_t first = content->counts[KIND_MAP];
    while (first > 0 && (room -= column_width(content, first - 1)) >= 0)
        first--;
    return first;
}

static void draw_cell(Canvas *canvas, Rect cell, const Content *content, BestWin best) {
    if (best.difficulty == NONE) {
        canvas_put_centred(canvas, cell, INK_FAINT, ".");
        return;
    }
    const Entry *difficulty = &content_difficulty(content, best.difficulty)->entry;
    Text words = TEXT_OF(sizeof(Figure));
    if (best.trial == 0 || best.difficulty > content->rules->trials.difficulty)
        text_add(&words, "%.*s%s", utf8_read(difficulty->name).bytes, difficulty->name,
                 best.trial ? " " : "");
    if (best.trial > 0)
        text_add(&words, "T%d", best.trial);
    canvas_put_centred(canvas, cell, (Style)(best.trial ? HUE_PURPLE : difficulty->hue) | BOLD,
                       words.data);
}

/* Returns whether there are more columns to the right. */
static bool draw_grid(const Account *account, const Frame *frame, Canvas *canvas, Rect area) {
    const Content *content = account->content;
    const int32_t rows = min32(area.height - 1, content->counts[KIND_CHARACTER]);
    for (int32_t row = 0; row < rows; row++)
        canvas_put_left(canvas, (Rect){area.x, area.y + 1 + row, NAME_WIDTH - 1, 1},
                        account_owns(account, frame->scroll + row) ? HUE_WHITE : HUE_GREY,
                        content_name(content, KIND_CHARACTER, frame->scroll + row));
    int32_t x = area.x + NAME_WIDTH;
    for (int32_t map = frame->cursor; map < content->counts[KIND_MAP]; map++) {
        const int32_t width = column_width(content, map);
        if (x + width > area.x + area.width)
            return true;
        canvas_put_centred(canvas, (Rect){x, area.y, width - 1, 1}, HUE_CYAN,
                           map_heading(content, map));
        for (int32_t row = 0; row < rows; row++)
            draw_cell(canvas, (Rect){x, area.y + 1 + row, width - 1, 1}, content,
                      wins_best(account, frame->scroll + row, map));
        x += width;
    }
    return false;
}

static void draw_legend(const Account *account, Canvas *canvas, Rect row) {
    const Content *content = account->content;
    Text words = TEXT_OF(LINE_SIZE);
    text_put(&words, "The best win:");
    for (int32_t i = 0; i < content->counts[KIND_DIFFICULTY]; i++) {
        const char *name = content_name(content, KIND_DIFFICULTY, i);
        text_add(&words, "  %.*s %s", utf8_read(name).bytes, name, name);
    }
    text_put(&words, content->counts[KIND_TRIAL] ? "  T3 Trial 3\n" : "");
    progress_add_trials(&words, account);
    canvas_wrap(canvas, row, HUE_GREY, words.data);
}

static void wins_draw(App *app, Frame *frame, Canvas *canvas) {
    const Account *account = &app->session->account;
    const int32_t *counts = account->content->counts;
    Text corner = TEXT_OF(LEAST_COLUMNS);
    text_add(&corner, "%d of %d won", wins_filled(account),
             counts[KIND_CHARACTER] * counts[KIND_MAP]);
    Rect beside = page_draw(app, canvas, "WINS", corner.data, "Enter feats|Esc back");
    Rect body = pane_cut_left(&beside, canvas_is_roomy(canvas) ? GRID_WIDTH : beside.width);
    int32_t feats_shown = 0;
    const int32_t rows = min32(counts[KIND_CHARACTER], body.height - FOOT_ROWS - 2);
    const Rect grid = {body.x, body.y + 1, body.width, rows + 1};
    const Rect below = {grid.x, grid.y + grid.height, grid.width, 1};
    frame->scroll = clamp32(frame->scroll, 0, counts[KIND_CHARACTER] - rows);
    frame->cursor =
        clamp32(frame->cursor, 0, last_first_column(account->content, grid.width - NAME_WIDTH));
    if (draw_grid(account, frame, canvas, grid))
        canvas_put_right(canvas, below, HUE_CYAN, "more >");
    if (frame->scroll + rows < counts[KIND_CHARACTER])
        canvas_put_left(canvas, below, HUE_CYAN, "v more");
    draw_legend(account, canvas, (Rect){below.x, below.y + 1, below.width, FOOT_ROWS - 1});
    canvas_point(canvas, grid.x, grid.y);
    pane_cut_top(&body, 1 + grid.height + FOOT_ROWS);
    feats_draw_nearest(app, canvas, beside, &feats_shown);
    if (canvas_is_roomy(canvas))
        feats_draw_nearest(app, canvas, body, &feats_shown);
}

/* Drawing keeps both within the grid. */
static void wins_key(App *app, Frame *frame, Key key) {
    frame->cursor += app_direction(app, key).x;
    frame->scroll += app_direction(app, key).y;
    if (key == PRESS_ESCAPE)
        app_pop(app);
    else if (key == PRESS_ENTER || key == PRESS_TAB)
        feats_open(app);
}

void wins_open(App *app) {
    static const Screen screen = {.draw = wins_draw, .key = wins_key};
    app_push(app, &screen, 0, 0);
}
