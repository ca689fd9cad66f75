#include "tui/gallery.h"

#include "tui/pane.h"
#include "tui/pictures.h"
#include "view/screen/card_looks.h"

#include <string.h>

enum { CARD_WIDTH = 39, WIDE_CARD_WIDTH = 50, LEAST_TEXT_WIDTH = 16, PICTURE_GAP = 2 };

/* Cards run down each column in turn. */
typedef struct {
    App *app;
    const Gallery *gallery;
    int32_t columns, width;
    int32_t half;  /* of the rows; a card gives up its picture so that two can share a column */
    int32_t limit; /* rows that a column may have */
    int16_t heights[MAX_ROWS + 1]; /* 0 until measured */
} Plan;

static Pos picture_of(const Row *row, int32_t scale) {
    return row->content && scale > 0 ? picture_size(row->content, row->item, scale) : (Pos){0, 0};
}

/* Text flows round a picture on its left, or goes under one that is too wide for that. */
static int32_t width_beside(Pos picture, int32_t width) {
    const int32_t left = width - picture.x - PICTURE_GAP;
    return picture.x > 0 && left >= LEAST_TEXT_WIDTH ? left : 0;
}

/* The end of a paragraph stays beside the picture, so that a word or two is not left under it. */
static int32_t rows_beside(const char *words, Pos picture, int32_t width) {
    enum { MOST_OVERHANG = 2 };
    const char *at = words;
    for (int32_t rows = 1; rows <= picture.y + MOST_OVERHANG; rows++) {
        at += text_line_length(at, width);
        if (*at == '\0' || (*at == '\n' && rows >= picture.y))
            return max32(rows, picture.y);
        at += *at == ' ' || *at == '\n';
    }
    return picture.y;
}

static int32_t rows_inside(const Row *row, int32_t width, int32_t scale) {
    const Pos picture = picture_of(row, scale);
    Rect beside = {0, 0, width_beside(picture, width), picture.y};
    if (beside.width)
        beside.height = rows_beside(row->detail.data, picture, beside.width);
    const int32_t top = beside.height;
    const char *rest = beside.width
                           ? pane_write_start(&(Canvas){0}, &beside, HUE_GREY, row->detail.data)
                           : row->detail.data;
    return top + text_count_lines(rest, width) + (row->goal > 0);
}

int32_t gallery_card_rows(const Row *row, int32_t width) {
    const int32_t inside = width - PANE_MARGINS;
    return PANE_BORDERS + max32(1, rows_inside(row, inside, picture_of(row, 1).x <= inside));
}

/* MORE_KEY opens only the chosen card, so the others just show that they are cut. */
static void offer_more(App *app, Canvas *canvas, Rect rect, bool chosen) {
    const Rect foot = rect_inset(pane_cut_bottom(&rect, 1), 2, 0);
    if (!chosen) {
        canvas_put(canvas, foot.x, foot.y, HUE_GREY, " ... ");
        return;
    }
    canvas_print(canvas, foot.x, foot.y, HUE_CYAN, " more [%c] ", MORE_KEY);
    app_hotspot(app, (Hotspot){foot, NONE, MORE_KEY, true});
}

void gallery_fill_card(App *app, Canvas *canvas, Rect rect, const Row *row) {
    Rect inside = rect_inset(rect, PANE_MARGINS / 2, PANE_BORDERS / 2);
    const char *words = row->detail.data;
    int32_t scale = row->content ? picture_scale_for(row->content, row->item, inside) : 0;
    while (scale > 0 && rows_inside(row, inside.width, scale) > inside.height)
        scale--;
    const Pos picture = picture_of(row, scale);
    const int32_t spare = inside.height - rows_inside(row, inside.width, scale);
    const int32_t beside = width_beside(picture, inside.width);
    if (row->goal > 0)
        canvas_bar(canvas, pane_cut_bottom(&inside, 1), row->progress, row->goal,
                   row->progress < row->goal ? HUE_BLUE : HUE_GREEN);
    if (beside) {
        Rect band = pane_cut_top(&inside, rows_beside(words, picture, beside));
        Rect text = pane_cut_right(&band, beside);
        picture_draw(canvas, (Rect){band.x, band.y, picture.x, picture.y}, row->content, row->item);
        words = pane_write_start(canvas, &text, HUE_PLAIN, words);
    } else if (scale > 0) {
        picture_draw(canvas, pane_cut_bottom(&inside, picture.y + spare), row->content, row->item);
    }
    if (*pane_write_start(canvas, &inside, HUE_PLAIN, words))
        offer_more(app, canvas, rect, row->chosen);
}

static void describe(const Plan *plan, int32_t number, Row *row) {
    plan->gallery->describe(plan->app, plan->gallery->context, number, row);
    while (row->detail.length > 0 && row->detail.data[row->detail.length - 1] == '\n')
        row->detail.data[--row->detail.length] = '\0';
}

static int32_t height_of(Plan *plan, int32_t number) {
    if (plan->heights[number] == 0) {
        Row row = BLANK_ROW(true);
        describe(plan, number, &row);
        const int32_t pictured = gallery_card_rows(&row, plan->width);
        row.content = NULL;
        const int32_t bare = gallery_card_rows(&row, plan->width);
        const bool keeps_pair = pictured > plan->half && bare <= plan->half;
        plan->heights[number] = (int16_t)(keeps_pair ? plan->half : pictured);
    }
    return plan->heights[number];
}

/* The card after the last of a column. One that is too high for any has a column to itself. */
static int32_t column_end(Plan *plan, int32_t first) {
    int32_t end = first;
    for (int32_t used = 0; end < plan->gallery->count; end++) {
        used += height_of(plan, end);
        if (used > plan->limit)
            return max32(end, first + 1);
    }
    return end;
}

static int32_t page_end(Plan *plan, int32_t first) {
    for (int32_t i = 0; i < plan->columns; i++)
        first = column_end(plan, first);
    return first;
}

/* The last page begins early enough to be full. */
static int32_t page_start(Plan *plan) {
    const int32_t count = plan->gallery->count;
    int32_t first = 0;
    while (page_end(plan, first) <= min32(plan->gallery->cursor, count - 1))
        first = page_end(plan, first);
    while (first > 0 && page_end(plan, first - 1) == count)
        first--;
    return first;
}

/* Spreads a page's cards over the columns as evenly as they go, and drops any column left empty. */
static void balance(Plan *plan, int32_t first, int32_t end) {
    while (plan->limit > 0 && page_end(plan, first) == end)
        plan->limit--;
    plan->limit++;
    for (plan->columns = 0; first < end; plan->columns++)
        first = column_end(plan, first);
}

static void draw_frame(Canvas *canvas, Rect rect, const Row *row, bool chosen) {
    const Rect top = {rect.x + 2, rect.y, rect.width - PANE_MARGINS, 1};
    const bool boon = row->content && row->item.kind == KIND_BOON;
    Text value = TEXT_OF(LINE_SIZE);
    if (boon && !chosen)
        card_looks_frame(canvas, rect, content_boon(row->content, row->item.index)->rarity,
                         row->style);
    else
        canvas_box(canvas, rect, chosen ? HUE_CYAN | BOLD : INK_DARK, chosen);
    canvas_print(canvas, top.x, top.y, chosen ? HUE_CYAN | BOLD | INVERSE : row->style | BOLD,
                 " %s ", row->label.data + strspn(row->label.data, " "));
    if (row->value.length > 0)
        text_add(&value, " %s ", row->value.data);
    canvas_put_right(canvas, top, HUE_GREY, value.data);
}

static void draw_card(const Plan *plan, Canvas *canvas, Rect rect, int32_t number) {
    Row row = BLANK_ROW(true);
    describe(plan, number, &row);
    row.chosen = number == plan->gallery->cursor;
    draw_frame(canvas, rect, &row, row.chosen);
    if (plan->gallery->cursor != NONE)
        app_hotspot(plan->app, (Hotspot){rect, number, PRESS_ENTER, false});
    gallery_fill_card(plan->app, canvas, rect, &row);
}

static void draw_column(Plan *plan, Canvas *canvas, Rect column, int32_t first, int32_t end) {
    int32_t spare = column.height;
    for (int32_t i = first; i < end; i++)
        spare -= height_of(plan, i);
    for (int32_t i = first; i < end; i++) {
        const int32_t share = spare / (end - i);
        spare -= share;
        draw_card(plan, canvas, pane_cut_top(&column, height_of(plan, i) + share), i);
    }
}

int32_t gallery_columns(Rect area) {
    return max32(area.width / WIDE_CARD_WIDTH, clamp32(area.width / CARD_WIDTH, 1, 3));
}

int32_t gallery_draw(App *app, Canvas *canvas, Rect area, const Gallery *gallery) {
    Plan plan = {.app = app,
                 .gallery = gallery,
                 .columns = gallery_columns(area),
                 .half = area.height / 2,
                 .limit = area.height};
    plan.width = area.width / plan.columns;
    if (gallery->count == 0 || area.height <= PANE_BORDERS)
        return 0;
    const int32_t start = page_start(&plan);
    const int32_t end = page_end(&plan, start);
    balance(&plan, start, end);
    for (int32_t i = 0, first = start; i < plan.columns; i++) {
        const int32_t next = column_end(&plan, first);
        draw_column(&plan, canvas, pane_column(area, i, plan.columns), first, next);
        first = next;
    }
    return end - start;
}
