#include "view/screen/layout.h"

enum {
    EDGE_ROWS = 2, /* the status line and the keys */
    LOG_ROWS = 3,
    LEAST_EARLIER = 4,
    LEAST_BOARD = 56,
    NARROW_SIDEBAR = 23,
    LEAST_COLUMN = 26, /* of the build, and of a sidebar that leaves room for it */
    WIDEST_COLUMN = 42,
    GUTTER = 2,
};

static bool shows(const Canvas *canvas, const Terrain *terrain, Pos cell, int32_t percent) {
    const Pos view = {(canvas->width - 1 - NARROW_SIDEBAR) / cell.x,
                      (canvas->height - EDGE_ROWS - LOG_ROWS) / cell.y};
    return view.x * 100 >= terrain->width * percent && view.y * 100 >= terrain->height * percent;
}

/* The smaller sizes are worth a little scrolling, or a large map would leave half of a
 * large terminal bare. */
static Pos largest_cell(const Canvas *canvas, const Terrain *terrain) {
    static const struct {
        Pos cell;
        int32_t percent; /* of the map's width and height that must be in view */
    } sizes[] = {{{WIDEST_CELL, TALLEST_CELL}, 100},
                 {{6, 3}, 100},
                 {{5, 2}, 100},
                 {{4, 2}, 80},
                 {{3, 1}, 95}};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++)
        if (shows(canvas, terrain, sizes[i].cell, sizes[i].percent))
            return sizes[i].cell;
    return (Pos){2, 1};
}

/* The board takes whatever the columns beside it leave, and the map lies in its middle. */
static void share_columns(Layout *layout, int32_t width, int32_t map) {
    const int32_t spare = max32(NARROW_SIDEBAR, width - max32(LEAST_BOARD, map) - 1);
    const int32_t build = spare >= 2 * LEAST_COLUMN + 1 ? min32(WIDEST_COLUMN, spare / 2) : 0;
    const int32_t room = width - build - 1 - min32(WIDEST_COLUMN, spare - build);
    layout->board.x = build;
    layout->board.width = room / layout->cell.x * layout->cell.x;
    layout->sidebar.x = build + layout->board.width + 1;
    layout->sidebar.width = width - layout->sidebar.x;
    if (build)
        layout->build = (Rect){1, 1, build - GUTTER, layout->sidebar.height};
}

/* With no column of its own, the build lies beside the earlier messages. */
static void share_foot(Layout *layout) {
    const Rect board = layout->board;
    const int32_t rows = layout->sidebar.height - board.height;
    layout->log = (Rect){board.x + 1, board.y + board.height, board.width - 1, rows};
    if (rows < LOG_ROWS + LEAST_EARLIER)
        return;
    layout->log.height = LOG_ROWS;
    Rect *earlier = &layout->earlier;
    *earlier =
        (Rect){layout->log.x, layout->log.y + LOG_ROWS, layout->log.width - 1, rows - LOG_ROWS};
    if (layout->build.width > 0 || earlier->width < 2 * LEAST_COLUMN + GUTTER)
        return;
    layout->build = *earlier;
    layout->build.width = earlier->width / 2;
    earlier->x += layout->build.width + GUTTER;
    earlier->width -= layout->build.width + GUTTER;
}

Layout scene_layout(const Canvas *canvas, const World *w) {
    const Terrain *terrain = &w->game.terrain;
    const int32_t inner = canvas->height - EDGE_ROWS;
    Layout layout = {.cell = largest_cell(canvas, terrain),
                     .status = {0, 0, canvas->width, 1},
                     .board.y = 1,
                     .sidebar = {.y = 1, .height = inner},
                     .keys = {0, canvas->height - 1, canvas->width, 1}};
    layout.board.height = min32(inner - LOG_ROWS, max32(LEAST_ROWS - EDGE_ROWS - LOG_ROWS,
                                                        terrain->height * layout.cell.y));
    layout.board.height -= layout.board.height % layout.cell.y;
    share_columns(&layout, canvas->width, terrain->width * layout.cell.x);
    share_foot(&layout);
    return layout;
}
