#include "tui/terminal/terminal.h"

#include "tui/terminal/input.h"
#include "tui/terminal/painter.h"

#include <curses.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

struct Terminal {
    SCREEN *screen;
    struct termios modes; /* as the shell had them */
    Canvas canvas;
    Cell cells[MOST_COLUMNS * MOST_ROWS];
    Painter painter;
};

static bool can_address_cursor(void) {
    static char capability[] = "cup";
    return tigetstr(capability) != NULL;
}

static void configure(Terminal *terminal) {
    painter_start(&terminal->painter);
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
    if (terminal && tcgetattr(STDIN_FILENO, &terminal->modes) == 0 &&
        (terminal->screen = newterm(NULL, stdout, stdin)) && can_address_cursor()) {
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
        /* ncurses restores them by way of the output, which may have been abandoned. */
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal->modes);
    }
    free(terminal);
}

void terminal_resize(Terminal *terminal) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(size.ws_row, size.ws_col);
    terminal->canvas =
        (Canvas){min32(COLS, MOST_COLUMNS), min32(LINES, MOST_ROWS), terminal->cells, 0, 0};
    painter_clear(&terminal->painter, &terminal->canvas);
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

void terminal_show(Terminal *terminal) {
    painter_show(&terminal->painter, &terminal->canvas, corner(&terminal->canvas));
}
