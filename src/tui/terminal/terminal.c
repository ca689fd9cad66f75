#include "tui/terminal/terminal.h"

#include "store/files.h"
#include "tui/terminal/lag.h"
#include "tui/terminal/painter.h"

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
    struct termios modes; /* as the shell had them */
    bool ansi;            /* it knows a control sequence when it sees one */
    bool mouse_taken;
    Lag lag;
    Canvas canvas;
    Painter painter;
    Cell cells[MOST_COLUMNS * MOST_ROWS];
};

static void put_mode(Terminal *terminal, const char *mode, bool on) {
    if (!terminal->ansi)
        return;
    output_put(&terminal->painter.output, mode, (int32_t)strlen(mode));
    output_put(&terminal->painter.output, on ? "h" : "l", 1);
}

/* A terminal that cannot be written to has hung up, which reading it will find. */
static void send_output(Terminal *terminal) {
    Output *output = &terminal->painter.output;
    files_write_all(STDOUT_FILENO, output->bytes, (size_t)output->length);
    output->length = 0;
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
static void set_modes(struct termios modes) {
    modes.c_lflag = (modes.c_lflag | ISIG) & ~(tcflag_t)(ICANON | ECHO | ECHONL);
    modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR);
    modes.c_oflag &= ~(tcflag_t)ONLCR;
    modes.c_cc[VMIN] = modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

static void configure(Terminal *terminal, const char *name) {
    set_modes(terminal->modes);
    painter_start(&terminal->painter, name, !shows_utf8());
    terminal->ansi = strncmp(terminfo_string("cup"), "\033[", 2) == 0;
    put_mode(terminal, PASTE_MODE, true);
    terminal_resize(terminal);
}

/* A terminal that this machine has never heard of is a new one, and those all follow xterm. */
static bool open_usable_entry(const char *name) {
    if (!terminfo_open(name, STDOUT_FILENO) && !terminfo_open(USUAL_TERMINAL, STDOUT_FILENO))
        return false;
    if (terminfo_string("cup"))
        return true;
    terminfo_close();
    return false;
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
        open_usable_entry(name)) {
        configure(terminal, name);
        return terminal;
    }
    free(terminal);
    fail(failure,
         "this terminal (TERM=%.40s) cannot move its cursor. If it can, put TERM=" USUAL_TERMINAL
         " before 'wavekeep', or before 'ssh' if you come that way. Or play in plain text with "
         "'wavekeep script --profile default'",
         name ? name : "");
    return NULL;
}

void terminal_close(Terminal *terminal) {
    if (!terminal)
        return;
    lag_settle(&terminal->lag);
    terminal_take_mouse(terminal, false);
    put_mode(terminal, PASTE_MODE, false);
    painter_finish(&terminal->painter);
    send_output(terminal);
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal->modes);
    terminfo_close();
    free(terminal->painter.output.bytes);
    free(terminal);
}

void terminal_take_mouse(Terminal *terminal, bool taken) {
    if (taken != terminal->mouse_taken && terminfo_string("kmous"))
        put_mode(terminal, MOUSE_MODES, taken);
    terminal->mouse_taken = taken;
}

void terminal_resize(Terminal *terminal) {
    struct winsize size;
    Pos window = {terminfo_number("cols"), terminfo_number("lines")};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        window = (Pos){size.ws_col, size.ws_row};
    terminal->canvas = (Canvas){.width = min32(window.x, MOST_COLUMNS),
                                .height = min32(window.y, MOST_ROWS),
                                .cells = terminal->cells};
    painter_clear(&terminal->painter, window, &terminal->canvas);
}

Canvas *terminal_canvas(Terminal *terminal) {
    canvas_clear(&terminal->canvas);
    return &terminal->canvas;
}

Pos terminal_locate(const Terminal *terminal, Pos place) {
    return pos_minus(place, terminal->painter.corner);
}

void terminal_show(Terminal *terminal) {
    painter_show(&terminal->painter, &terminal->canvas);
    send_output(terminal);
}

int32_t terminal_price(Terminal *terminal) {
    return painter_price(&terminal->painter, &terminal->canvas);
}

bool terminal_is_behind(Terminal *terminal) {
    const bool behind = lag_is_behind(&terminal->lag);
    if (terminal->ansi)
        lag_ask(&terminal->lag);
    return behind;
}

void terminal_caught_up(Terminal *terminal) { lag_take_answer(&terminal->lag); }
