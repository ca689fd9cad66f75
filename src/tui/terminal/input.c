#include "tui/terminal/input.h"

#include <curses.h>
#include <poll.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum {
    ESCAPE = 0x1b,
    RUB_OUT = 0x7f,
    CONTROL_L = 0x0c,
    ESCAPE_WAIT_MS = 25,    /* before a lone Esc counts as the key */
    SEQUENCE_WAIT_MS = 250, /* for the rest of a sequence that a slow link has split */
    OLD_MOUSE_BYTES = 3,
};

/* Terminals disagree with their terminfo entries about the number pad and F1, and often claim to
 * be one another, so these are understood whatever TERM says. */
static const struct {
    const char *bytes;
    int code;
} sequences[] = {
    {"\033[A", KEY_UP},     {"\033[B", KEY_DOWN},   {"\033[C", KEY_RIGHT}, {"\033[D", KEY_LEFT},
    {"\033OA", KEY_UP},     {"\033OB", KEY_DOWN},   {"\033OC", KEY_RIGHT}, {"\033OD", KEY_LEFT},
    {"\033[H", KEY_HOME},   {"\033OH", KEY_HOME},   {"\033[1~", KEY_HOME}, {"\033[7~", KEY_HOME},
    {"\033[F", KEY_END},    {"\033OF", KEY_END},    {"\033[4~", KEY_END},  {"\033[8~", KEY_END},
    {"\033[5~", KEY_PPAGE}, {"\033[6~", KEY_NPAGE}, {"\033[E", KEY_B2},    {"\033OE", KEY_B2},
    {"\033[G", KEY_B2},     {"\033Oq", KEY_END},    {"\033Or", KEY_DOWN},  {"\033Os", KEY_NPAGE},
    {"\033Ot", KEY_LEFT},   {"\033Ou", KEY_B2},     {"\033Ov", KEY_RIGHT}, {"\033Ow", KEY_HOME},
    {"\033Ox", KEY_UP},     {"\033Oy", KEY_PPAGE},  {"\033OM", KEY_ENTER}, {"\033OP", KEY_F(1)},
    {"\033[11~", KEY_F(1)}, {"\033OG", KEY_B2},
};

static const struct {
    int code;
    Key key;
} meanings[] = {
    {'\r', PRESS_ENTER},        {'\n', PRESS_ENTER},
    {KEY_ENTER, PRESS_ENTER},   {'\t', PRESS_TAB},
    {KEY_BTAB, PRESS_BACK_TAB}, {'\b', PRESS_BACKSPACE},
    {RUB_OUT, PRESS_BACKSPACE}, {KEY_BACKSPACE, PRESS_BACKSPACE},
    {KEY_DC, PRESS_DELETE},     {KEY_IC, PRESS_INSERT},
    {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},
    {KEY_LEFT, PRESS_LEFT},     {KEY_RIGHT, PRESS_RIGHT},
    {KEY_HOME, PRESS_HOME},     {KEY_END, PRESS_END},
    {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},
    {KEY_B2, PRESS_CENTRE},     {CONTROL_L, PRESS_REDRAW},
};

enum { MOST_CLICKS = 8 };

#define PRESS_AND_RELEASE(button) (BUTTON##button##_PRESSED | BUTTON##button##_RELEASED)

/* Ctrl-S would freeze the screen, and leave the game stuck in a write that no signal ends. */
static void ignore_flow_control(void) {
    struct termios modes;
    if (tcgetattr(STDOUT_FILENO, &modes) != 0)
        return;
    modes.c_iflag &= ~(tcflag_t)IXON;
    tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

void input_start(void) {
    cbreak();
    noecho();
    nonl();
    ignore_flow_control();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1); /* a frame is finished even if a key is waiting */
    set_escdelay(ESCAPE_WAIT_MS);
    /* After a report that the mask leaves out, getch() blocks until the next key. */
    mousemask(PRESS_AND_RELEASE(1) | PRESS_AND_RELEASE(2) | PRESS_AND_RELEASE(3) |
                  PRESS_AND_RELEASE(4) | PRESS_AND_RELEASE(5),
              NULL);
    mouseinterval(0);
    for (int32_t i = 0; i < COUNT_OF(sequences); i++) {
        define_key(sequences[i].bytes, 0);
        define_key(sequences[i].bytes, sequences[i].code);
    }
}

/* A string ends with a bell, or with Esc and a backslash. */
static void skip_string(void) {
    int code = getch();
    while (code != ERR && code != '\a' && code != ESCAPE)
        code = getch();
    if (code == ESCAPE)
        getch();
}

static void skip_to_final(int code, int least_final) {
    while (code != ERR && code < least_final)
        code = getch();
}

/* The Linux console's function keys and an old mouse report run on past their final byte. */
static void skip_control(void) {
    const int first = getch();
    skip_to_final(first, '@');
    for (int left = first == 'M' ? OLD_MOUSE_BYTES : first == '['; left > 0; left--)
        getch();
}

/* Reads the rest of a sequence that nothing knows, so that its letters do not run as commands. */
static void skip_sequence(int introducer) {
    timeout(SEQUENCE_WAIT_MS);
    if (strchr("]PX^_", introducer))
        skip_string();
    else if (introducer == '[')
        skip_control();
    else if (introducer == 'O')
        skip_to_final(getch(), '@');
    else if (strchr("#%()*+", introducer))
        skip_to_final(getch(), '0');
    timeout(0);
}

static Key after_escape(void) {
    const int next = getch();
    if (next != ERR && (next < ' ' || next > '~'))
        ungetch(next);
    if (next < ' ' || next > '~')
        return PRESS_ESCAPE;
    skip_sequence(next);
    return PRESS_NOTHING;
}

/* Reports that arrive together come as one key, and getmouse() gives them newest first. */
static Pos clicks[MOST_CLICKS];
static int32_t click_count;

static void gather_clicks(void) {
    MEVENT event;
    while (getmouse(&event) == OK)
        if ((event.bstate & BUTTON1_PRESSED) && click_count < MOST_CLICKS)
            clicks[click_count++] = (Pos){event.x, event.y};
}

static Key key_of(int code) {
    if (code == ESCAPE)
        return after_escape();
    if (code >= KEY_F(1) && code <= KEY_F(12))
        return PRESS_F1 + code - KEY_F(1);
    for (int32_t i = 0; i < COUNT_OF(meanings); i++)
        if (meanings[i].code == code)
            return meanings[i].key;
    return code >= ' ' && code <= '~' ? code : PRESS_NOTHING;
}

bool input_next(Press *press) {
    const int code = click_count > 0 ? KEY_MOUSE : getch();
    if (code == KEY_MOUSE && click_count == 0)
        gather_clicks();
    *press = click_count > 0 ? (Press){PRESS_CLICK, clicks[--click_count]}
                             : (Press){.key = key_of(code)};
    return code != ERR;
}

bool input_hung_up(void) {
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL));
}
