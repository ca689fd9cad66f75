#include "tui/run/charts.h"

#include "view/words/describe.h"

enum {
    PERCENT_WIDTH = 4,
    LEAST_BAR = 4,
    SORT_WIDTH = 8,
    ROOMY_BAR = 16, /* what a ledger's bars get before it has any more columns */
    SCALE_WIDTH = 6,
    TURN_WIDTH = 6,
    ACTION_WIDTH = 9,
    LONGEST_HEALTH_BAR = 60,
};

/* Cuts so many columns off the left of a row, and returns them. One more is left as a gap. */
static Rect take_columns(Rect *row, int32_t width) {
    const Rect part = {row->x, row->y, width, 1};
    row->x += width + 1;
    row->width -= width + 1;
    return part;
}

static Hue health_hue(int32_t percent) {
    enum { SOUND = 60, HURT = 30 };
    return percent >= SOUND ? HUE_GREEN : percent >= HURT ? HUE_YELLOW : HUE_RED;
}

/* What sort of thing dealt a share. */
typedef struct {
    const char *name;
    Hue hue;
} Sort;

static Sort sort_of(const Content *content, Item by, Side side) {
    if (by.index == NONE)
        return (Sort){"", HUE_GREY};
    if (side == SIDE_TAKEN)
        return (Sort){"", HUE_RED};
    if (by.kind == KIND_WEAPON)
        return content_weapon(content, by.index)->hidden ? (Sort){"conjured", HUE_PURPLE}
                                                         : (Sort){"weapon", HUE_CYAN};
    if (by.kind == KIND_ENEMY || by.kind == KIND_MAP || by.kind == KIND_HAZARD)
        return (Sort){"arena", HUE_BROWN};
    if (by.kind == KIND_DROP || by.kind == KIND_CHARACTER)
        return (Sort){by.kind == KIND_DROP ? "item" : "ability", HUE_YELLOW};
    return (Sort){kind_names[by.kind], by.kind == KIND_STATUS ? HUE_ORANGE : HUE_PURPLE};
}

/* The widths of a ledger's columns; 0 for one that there is no room for. */
typedef struct {
    int32_t name, sort, bar, amount, count;
} Columns;

static Columns fit_columns(const LedgerTable *table, Side side, int32_t width) {
    Columns columns = {0};
    for (const LedgerRow *row = table->rows; row < table->rows + table->row_count; row++) {
        columns.name = max32(columns.name, utf8_width(row->name));
        columns.amount =
            max32(columns.amount, utf8_width(chronicle_figure(row->share.amount).text));
    }
    const int32_t count =
        utf8_width(chronicle_figure(table->count).text) + utf8_width(" kills") + 1;
    int32_t left = width - columns.name - 1 - columns.amount - 1 - PERCENT_WIDTH - 1;
    if (left > ROOMY_BAR + count) {
        columns.count = count;
        left -= count + 1;
    }
    if (left > ROOMY_BAR + SORT_WIDTH && side == SIDE_DEALT) {
        columns.sort = SORT_WIDTH;
        left -= SORT_WIDTH + 1;
    }
    columns.bar = left >= LEAST_BAR ? left : 0;
    return columns;
}

static void draw_share(Canvas *canvas, Rect line, const Columns *columns, const LedgerRow *row,
                       Side side, Sort sort, uint64_t greatest) {
    const Share *share = &row->share;
    const Hue hue = sort.hue;
    const double length = (double)share->amount * UNIT / (double)greatest;
    Text percent = TEXT_OF(sizeof(Figure));
    Text count = TEXT_OF(2 * sizeof(LongFigure));
    text_add(&percent, row->percent ? "%d%%" : "<1%%", row->percent);
    chronicle_add_count(&count, share, side);
    text_put(&count, share->count == 1 ? " " : ""); /* so that the numbers line up */
    canvas_put_left(canvas, take_columns(&line, columns->name), HUE_PLAIN, row->name);
    if (columns->sort)
        canvas_put_left(canvas, take_columns(&line, columns->sort), hue, sort.name);
    canvas_put_right(canvas, take_columns(&line, columns->amount), HUE_WHITE,
                     chronicle_figure(share->amount).text);
    canvas_put_right(canvas, take_columns(&line, PERCENT_WIDTH), hue, percent.data);
    if (columns->count)
        canvas_put_right(canvas, take_columns(&line, columns->count), HUE_GREY, count.data);
    if (columns->bar)
        canvas_bar(canvas, take_columns(&line, columns->bar),
                   length < UNIT ? max32(1, (int32_t)length) : UNIT, UNIT, hue);
}

void chart_ledger(Canvas *canvas, Rect area, const World *w, const SeatRecord *record, Side side) {
    LedgerTable table;
    uint64_t greatest = 1;
    chronicle_table(&table, w->content, record, side, area.height);
    const Columns columns = fit_columns(&table, side, area.width);
    if (table.row_count == 0)
        canvas_put_left(canvas, area, HUE_GREY, "None.");
    for (const LedgerRow *row = table.rows; row < table.rows + table.row_count; row++)
        greatest = row->share.amount > greatest ? row->share.amount : greatest;
    for (int32_t i = 0; i < table.row_count; i++)
        draw_share(canvas, (Rect){area.x, area.y + i, area.width, 1}, &columns, &table.rows[i],
                   side, sort_of(w->content, table.rows[i].share.by, side), greatest);
}

/* A bright top over a shade, which alternates from wave to wave. A row is two steps. */
static void draw_health_column(Canvas *canvas, Rect strip, HealthColumn column) {
    const int32_t steps = chronicle_steps(column.health, 2 * strip.height);
    const int32_t rows = (steps + 1) / 2;
    const int32_t top = strip.y + strip.height - rows;
    const Hue hue = health_hue(column.health);
    if (rows == 0) {
        canvas_set(canvas, strip.x, top - 1, 'x', HUE_RED | BOLD);
        return;
    }
    canvas_fill(canvas, (Rect){strip.x, top, 1, rows}, column.wave % 2 ? SHADE_MEDIUM : SHADE_LIGHT,
                hue);
    canvas_set(canvas, strip.x, top, steps % 2 ? BLOCK_LOWER : BLOCK_FULL, hue);
}

void chart_health(Canvas *canvas, Rect area, const World *w, const SeatRecord *record) {
    const Rect plot = {area.x + SCALE_WIDTH, area.y, area.width - SCALE_WIDTH, area.height - 1};
    const int32_t floor = plot.y + plot.height;
    Text axis = TEXT_OF(1024);
    canvas_put(canvas, area.x, plot.y, HUE_GREY, " 100%");
    if (plot.height > 4)
        canvas_put(canvas, area.x, plot.y + plot.height / 2, HUE_GREY, "  50%");
    canvas_put_right(canvas, (Rect){area.x, floor, SCALE_WIDTH - 1, 1}, HUE_GREY,
                     describe_round(w->game.mode));
    for (int32_t x = 0; x < plot.width; x++)
        draw_health_column(canvas, (Rect){plot.x + x, plot.y, 1, plot.height},
                           chronicle_column(record, x, plot.width));
    chronicle_add_axis(&axis, record, plot.width);
    canvas_put(canvas, plot.x, floor, HUE_PLAIN, axis.data);
}

/* The words of one row of the last turns, or of their headings. */
typedef struct {
    const char *turn, *action, *dealt, *kills, *health;
} TurnWords;

typedef struct {
    int32_t dealt, health, bar; /* the first is 0 where nothing is fought */
} TurnColumns;

/* Returns what is left of the row. */
static Rect draw_turn_words(Canvas *canvas, Rect row, TurnColumns columns, TurnWords words,
                            Style style) {
    canvas_put_right(canvas, take_columns(&row, TURN_WIDTH), HUE_GREY, words.turn);
    canvas_put_left(canvas, rect_inset(take_columns(&row, ACTION_WIDTH), 1, 0), style,
                    words.action);
    if (columns.dealt) {
        canvas_put_right(canvas, take_columns(&row, columns.dealt), style, words.dealt);
        canvas_put_right(canvas, take_columns(&row, utf8_width("Kills")), style, words.kills);
    }
    canvas_put_right(canvas, take_columns(&row, columns.health), style, words.health);
    return row;
}

static void draw_turn(Canvas *canvas, Rect row, TurnColumns columns, const World *w,
                      const PastTurn *turn) {
    const int32_t percent = capped((int64_t)turn->hp * PERCENT / max32(1, turn->max_hp));
    Text wounds = TEXT_OF(LINE_SIZE);
    row =
        draw_turn_words(canvas, row, columns,
                        (TurnWords){figure_whole(capped_sum(turn->turn, 1)).text,
                                    chronicle_action(turn).text, chronicle_figure(turn->dealt).text,
                                    figure_whole(turn->kills).text, figure_whole(turn->hp).text},
                        turn->hp == 0 ? HUE_RED | BOLD
                        : turn->hits  ? HUE_WHITE
                                      : HUE_PLAIN);
    canvas_bar(canvas, take_columns(&row, columns.bar), turn->hp, turn->max_hp,
               health_hue(percent));
    chronicle_add_wounds(&wounds, w->content, turn, row.width);
    canvas_put_left(canvas, row, turn->hits || turn->paid ? HUE_RED : HUE_GREEN, wounds.data);
}

void chart_last_turns(Canvas *canvas, Rect area, const World *w, const SeatRecord *record) {
    const int32_t first = max32(0, record->turn_count - (area.height - 1));
    const bool fought = w->game.mode == MODE_ARENA;
    TurnColumns columns = {fought ? utf8_width("Dealt") : 0, utf8_width("Health"), 0};
    int32_t wounds_width = 0;
    for (const PastTurn *turn = record->turns + first; turn < record->turns + record->turn_count;
         turn++) {
        Text wounds = TEXT_OF(LINE_SIZE);
        chronicle_add_wounds(&wounds, w->content, turn, LARGEST);
        wounds_width = max32(wounds_width, utf8_width(wounds.data));
        if (fought)
            columns.dealt = max32(columns.dealt, utf8_width(chronicle_figure(turn->dealt).text));
    }
    const Rect rest = draw_turn_words(
        canvas, area, columns, (TurnWords){"Turn", "Action", "Dealt", "Kills", "Health"}, HUE_GREY);
    columns.bar = clamp32(rest.width - wounds_width - 1, LEAST_BAR, LONGEST_HEALTH_BAR);
    for (int32_t i = first; i < record->turn_count; i++)
        draw_turn(canvas, (Rect){area.x, area.y + 1 + i - first, area.width, 1}, columns, w,
                  &record->turns[i]);
}
