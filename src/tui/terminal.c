#include "tui/terminal.h"

#include "tui/input.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* No screen uses more than this; in a larger window it is drawn in the middle. */
enum { MOST_COLUMNS = 160, MOST_ROWS = 60, RICH_COLOURS = 256, BACKDROP_STEP = ON_RED };

struct Terminal {
    SCREEN *screen;
    bool coloured;
    short pairs;
    short pair_of[(SOLID | INK_MASK) + 1]; /* 0 until first used */
    Canvas canvas;
    Cell cells[MOST_COLUMNS * MOST_ROWS];
    Cell shown[MOST_COLUMNS * MOST_ROWS];
};

typedef struct {
    short basic, rich;
} Colour;

/* The rich red leans to orange and the rich green to blue, so that colour-blind players can tell
 * them apart. The commonest inks use the short codes of the first sixteen colours. */
static const Colour inks[INK_COUNT] = {
    [HUE_PLAIN] = {COLOR_WHITE, 7},     [HUE_GREY] = {COLOR_WHITE, 246},
    [HUE_WHITE] = {COLOR_WHITE, 15},    [HUE_RED] = {COLOR_RED, 203},
    [HUE_ORANGE] = {COLOR_YELLOW, 214}, [HUE_YELLOW] = {COLOR_YELLOW, 11},
    [HUE_GREEN] = {COLOR_GREEN, 43},    [HUE_CYAN] = {COLOR_CYAN, 14},
    [HUE_BLUE] = {COLOR_CYAN, 69},      [HUE_PURPLE] = {COLOR_MAGENTA, 13},
    [HUE_BROWN] = {COLOR_YELLOW, 180},  [INK_DARK] = {COLOR_WHITE, 8},
};

/* The background is always painted, so the game reads the same in a light terminal. */
static const Colour backdrops[] = {
    {COLOR_BLACK, 0}, {COLOR_RED, 88}, {COLOR_BLUE, 17}, {COLOR_BLACK, 236}};

static short pick(Colour colour) { return COLORS >= RICH_COLOURS ? colour.rich : colour.basic; }

static short add_pair(Terminal *terminal, Style colours) {
    const short ink = pick(inks[colours & INK_MASK]);
    const short paper = pick(backdrops[(colours & BACKDROP_MASK) / BACKDROP_STEP]);
    if (colours & INVERSE)
        init_pair(++terminal->pairs, ink, ink);
    else
        init_pair(++terminal->pairs, ink == paper ? (short)COLOR_WHITE : ink, paper);
    return terminal->pairs;
}

static chtype attributes_of(Terminal *terminal, Style style) {
    const bool solid = (style & SOLID) == SOLID;
    const chtype emphasis =
        (style & BOLD ? A_BOLD : 0) | (style & INVERSE && !solid ? A_REVERSE : 0);
    const Style colours = style & ((solid ? SOLID : BACKDROP_MASK) | INK_MASK);
    if (!terminal->coloured)
        return emphasis;
    if (!terminal->pair_of[colours])
        terminal->pair_of[colours] = add_pair(terminal, colours);
    return emphasis | (chtype)COLOR_PAIR(terminal->pair_of[colours]);
}

static bool can_address_cursor(void) {
    static char capability[] = "cup";
    return tigetstr(capability) != NULL;
}

static void configure(Terminal *terminal) {
    const char *no_colour = getenv("NO_COLOR");
    terminal->coloured = !(no_colour && no_colour[0]) && has_colors() && start_color() == OK;
    cbreak();
    noecho();
    nonl();
    curs_set(0);
    input_start();
    /* Until its first endwin(), ncurses flushes after every cursor move. */
    endwin();
    terminal_resize(terminal);
}

Terminal *terminal_open(Failure *failure) {
    const char *name = getenv("TERM");
    if (!isatty(STDOUT_FILENO)) {
        fail(failure, "standard output is not a terminal; 'wavekeep script' plays in plain text");
        return NULL;
    }
    Terminal *terminal = calloc(1, sizeof *terminal);
    if (terminal && (terminal->screen = newterm(NULL, stdout, stdin)) && can_address_cursor()) {
        configure(terminal);
        return terminal;
    }
    terminal_close(terminal);
    fail(failure,
         "this terminal (TERM=%.40s) is unknown or cannot move its cursor. Try "
         "'TERM=xterm wavekeep', or play in plain text with 'wavekeep script --profile default'",
         name ? name : "");
    return NULL;
}

void terminal_close(Terminal *terminal) {
    if (terminal && terminal->screen) {
        endwin();
        delscreen(terminal->screen);
    }
    free(terminal);
}

void terminal_resize(Terminal *terminal) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(size.ws_row, size.ws_col);
    terminal->canvas =
        (Canvas){min32(COLS, MOST_COLUMNS), min32(LINES, MOST_ROWS), terminal->cells, 0, 0};
    memset(terminal->shown, 0,
           (size_t)terminal->canvas.width * (size_t)terminal->canvas.height * sizeof(Cell));
    clear();
}

Canvas *terminal_canvas(Terminal *terminal) {
    canvas_clear(&terminal->canvas);
    return &terminal->canvas;
}

static Pos corner(const Canvas *canvas) {
    return (Pos){(COLS - canvas->width) / 2, (LINES - canvas->height) / 2};
}

Pos terminal_locate(const Terminal *terminal, Pos place) {
    return pos_minus(place, corner(&terminal->canvas));
}

static bool has_plain_paper(Style style) { return !(style & (BACKDROP_MASK | INVERSE)); }

/* A lone space shows no ink, so it takes its neighbour's and saves two changes of colour, which
 * are most of the bytes in a frame. Longer gaps are all one style, and so stay unchanged. */
static Style style_to_show(const Cell *row, int32_t x) {
    if (row[x].glyph != ' ' || !has_plain_paper(row[x].style))
        return row[x].style;
    return x > 0 && row[x - 1].glyph != ' ' && has_plain_paper(row[x - 1].style) ? row[x - 1].style
                                                                                 : HUE_PLAIN;
}

void terminal_show(Terminal *terminal) {
    const Canvas *canvas = &terminal->canvas;
    const Pos origin = corner(canvas);
    const size_t row_bytes = (size_t)canvas->width * sizeof(Cell);
    for (int32_t y = 0; y < canvas->height; y++) {
        const Cell *row = &canvas->cells[(ptrdiff_t)y * canvas->width];
        Cell *shown = &terminal->shown[(ptrdiff_t)y * canvas->width];
        chtype line[MOST_COLUMNS];
        if (memcmp(row, shown, row_bytes) == 0)
            continue;
        memcpy(shown, row, row_bytes);
        for (int32_t x = 0; x < canvas->width; x++)
            line[x] = (chtype)row[x].glyph | attributes_of(terminal, style_to_show(row, x));
        mvaddchnstr(origin.y + y, origin.x, line, canvas->width);
    }
    move(origin.y + canvas->cursor_y, origin.x + canvas->cursor_x);
    refresh();
}
