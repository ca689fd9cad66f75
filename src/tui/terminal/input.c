#include "tui/terminal/input.h"

#include "play/steady.h"
#include "text/parse.h"

#include <curses.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    ESCAPE_WAIT_MS = 100,   /* before a lone Esc counts as the key */
    SEQUENCE_WAIT_MS = 500, /* for the rest of a sequence that a slow link has split */
    PASTE_WAIT_MS = 2000,   /* after so long a silence, the end of a paste is taken to be lost */
};

static bool has_hung_up(void) {
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL));
}

bool input_read(Input *input) {
    input->end -= input->start;
    memmove(input->bytes, input->bytes + input->start, (size_t)input->end);
    input->start = 0;
    const ssize_t got =
        read(STDIN_FILENO, input->bytes + input->end, (size_t)(INPUT_BYTES - input->end));
    input->end += got > 0 ? (int32_t)got : 0;
    input->bytes[input->end] = '\0';
    const int64_t silence = steady_ms() - input->heard;
    input->heard += silence;
    input->in_brackets &= silence < PASTE_WAIT_MS;
    input->in_prose &= silence < ESCAPE_WAIT_MS;
    return got > 0 || !has_hung_up();
}

/* The arrows of a terminal that is not ANSI, such as a vt52, are known only to terminfo. */
static int32_t read_odd_arrow(const char *bytes, Press *press) {
    static const char *const capabilities[] = {"kcuu1", "kcud1", "kcub1", "kcuf1"};
    if (bytes[0] >= ' ' || (bytes[0] == ESCAPE && strchr("[O", bytes[1])))
        return 0;
    for (int32_t i = 0; i < COUNT_OF(capabilities); i++) {
        const char *arrow = tigetstr(capabilities[i]);
        if (arrow && strncmp(bytes, arrow, strlen(arrow)) == 0) {
            *press = (Press){.key = PRESS_UP + i};
            return (int32_t)strlen(arrow);
        }
    }
    return 0;
}

bool input_next(Input *input, bool overdue, Press *press) {
    const int32_t length = input->end - input->start;
    if (length == 0)
        return false;
    int32_t used = read_odd_arrow(input_waiting(input), press);
    if (used == 0)
        used = sequence_read(input_waiting(input), length, overdue || length == INPUT_BYTES, press);
    if (used == 0)
        return false;
    input->start += used;
    if (press->key == PRESS_PASTE_START || press->key == PRESS_PASTE_END) {
        input->in_brackets = press->key == PRESS_PASTE_START;
        press->key = PRESS_NOTHING;
    }
    press->pasted = input->in_brackets || input->in_prose;
    return true;
}

/* ESCDELAY is the variable that ncurses itself takes for this. */
int32_t input_patience(const Input *input) {
    const char *chosen = getenv("ESCDELAY");
    int32_t escape_ms = ESCAPE_WAIT_MS;
    if (input->start == input->end)
        return NONE;
    if (chosen)
        parse_number(chosen, 0, LARGEST, &escape_ms);
    const bool lone_escape = strcmp(input_waiting(input), "\033") == 0 && !input->in_brackets;
    return lone_escape ? escape_ms : max32(escape_ms, SEQUENCE_WAIT_MS);
}
