#include "tui/terminal/terminal.h"

#include "tui/terminal/lag.h"
#include "tui/terminal/painter.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define USUAL_TERMINAL "xterm-256color"

/* xterm's private modes, which other ANSI terminals share or pass over. */
#define PASTE_MODE "\033[?2004"
#define MOUSE_MODES "\033[?1006;1000" /* reports of presses, in decimal */

struct Terminal {
    SCREEN *screen;
    struct termios modes; /* as the shell had them */
    bool ansi;            /* it knows a control sequence when it sees one */
    bool mouse_taken;
    Lag lag;
    Canvas canvas;
    Painter painter;
    Cell cells[MOST_COLUMNS * MOST_ROWS];
};

static void send_mode(const Terminal *terminal, const char *mode, bool on) {
    if (terminal->ansi)
        dprintf(STDOUT_FILENO, "%s%c", mode, on ? 'h' : 'l');
}

/* The locale is judged by its name, since one that came over SSH may not be installed here. */
static bool shows_utf8(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int32_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && name[0])
            return strstr(name, "UTF-8") || strstr(name, "utf8") || strstr(name, "utf-8") ||
                   strstr(name, "UTF8");
    }
    return false;
}

/* Keys come one by one, and a read never waits. Ctrl-S is a key, and does not freeze the screen. */
static void set_modes(void) {
    struct termios modes;
    cbreak();
    noecho();
    nonl();
    typeahead(-1); /* a frame is finished even if a key is waiting */
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    modes.c_iflag &= ~(tcflag_t)IXON;
    modes.c_cc[VMIN] = modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

/* Until its first endwin(), ncurses flushes after every cursor move. Coming back from one with
 * colour started would reset the user's palette, so it is done before that. */
static void configure(Terminal *terminal) {
    set_modes();
    endwin();
    doupdate();
    painter_start(&terminal->painter, !shows_utf8());
    terminal->ansi = strncmp(tigetstr("cup"), "\033[", 2) == 0;
    send_mode(terminal, PASTE_MODE, true);
    terminal_resize(terminal);
}

/* A terminal that this machine has never heard of is a new one, and those all follow xterm. */
static SCREEN *open_screen(const char *name) {
    SCREEN *screen = newterm(name, stdout, stdin);
    return screen ? screen : newterm(USUAL_TERMINAL, stdout, stdin);
}

Terminal *terminal_open(Failure *failure) {
    const char *name = getenv("TERM");
    if (!isatty(STDOUT_FILENO)) {
        fail(failure, "standard output is not a terminal; 'wavekeep script' plays in plain text");
        return NULL;
    }
    tcdrain(STDOUT_FILENO); /* in the background this waits for fg, and so for the shell's modes */
    Terminal *terminal = calloc(1, sizeof *terminal);
    if (terminal && name && name[0] && tcgetattr(STDIN_FILENO, &terminal->modes) == 0 &&
        (terminal->screen = open_screen(name)) && tigetstr("cup")) {
        configure(terminal);
        return terminal;
    }
    terminal_close(terminal);
    fail(failure,
         "this terminal (TERM=%.40s) cannot move its cursor. If it can, put TERM=" USUAL_TERMINAL
         " before 'wavekeep', or before 'ssh' if you come that way. Or play in plain text with "
         "'wavekeep script --profile default'",
         name ? name : "");
    return NULL;
}

void terminal_close(Terminal *terminal) {
    if (terminal && terminal->screen) {
        lag_settle(&terminal->lag);
        terminal_take_mouse(terminal, false);
        send_mode(terminal, PASTE_MODE, false);
        endwin();
        delscreen(terminal->screen);
        /* ncurses restores them by way of the output, which may have been abandoned. */
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal->modes);
    }
    free(terminal);
}

void terminal_take_mouse(Terminal *terminal, bool taken) {
    if (taken != terminal->mouse_taken && tigetstr("kmous"))
        send_mode(terminal, MOUSE_MODES, taken);
    terminal->mouse_taken = taken;
}

void terminal_resize(Terminal *terminal) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(size.ws_row, size.ws_col);
    terminal->canvas = (Canvas){.width = min32(COLS, MOST_COLUMNS),
                                .height = min32(LINES, MOST_ROWS),
                                .cells = terminal->cells};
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

int32_t terminal_price(const Terminal *terminal) {
    return painter_price(&terminal->painter, &terminal->canvas);
}

bool terminal_is_behind(Terminal *terminal) {
    const bool behind = lag_is_behind(&terminal->lag);
    if (terminal->ansi)
        lag_ask(&terminal->lag);
    return behind;
}

void terminal_caught_up(Terminal *terminal) { lag_take_answer(&terminal->lag); }
