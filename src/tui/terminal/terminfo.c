#include "tui/terminal/terminfo.h"

#include "core/base/numbers.h"

#include <curses.h>
#include <stdlib.h>
#include <term.h>

bool terminfo_open(const char *name, int descriptor) {
    int error;
    return setupterm(name, descriptor, &error) == OK;
}

void terminfo_close(void) { del_curterm(cur_term); }

bool terminfo_flag(const char *name) { return tigetflag(name) > 0; }
int32_t terminfo_number(const char *name) { return tigetnum(name); }
const char *terminfo_string(const char *name) { return tigetstr(name); }

void output_make_room(Output *output, int32_t more) {
    enum { LEAST_ROOM = 16 << 10 };
    output->room = max32(LEAST_ROOM, 2 * (output->length + more));
    output->bytes = realloc(output->bytes, (size_t)output->room);
    if (!output->bytes)
        abort(); /* a turn is in the journal before it is drawn */
}

/* What expand() made last. tputs() passes its callback nothing but a byte. */
static struct {
    int32_t length;
    char bytes[512];
} expanded;

static int put_byte(int byte) {
    if (expanded.length < COUNT_OF(expanded.bytes))
        expanded.bytes[expanded.length++] = (char)byte;
    return byte;
}

/* Turns the delays that a capability asks for into padding. */
static void expand(const char *capability) {
    expanded.length = 0;
    if (capability)
        tputs(capability, 1, put_byte);
}

static void output_expanded(Output *output, const char *capability) {
    expand(capability);
    output_put(output, expanded.bytes, expanded.length);
}

void output_command(Output *output, const char *name) { output_expanded(output, tigetstr(name)); }

void output_move(Output *output, int32_t x, int32_t y) {
    output_expanded(output, tiparm(cursor_address, y, x));
}

static Code code_from(const char *capability) {
    Code code = {0};
    expand(capability);
    code.length = (uint8_t)min32(expanded.length, COUNT_OF(code.bytes));
    memcpy(code.bytes, expanded.bytes, code.length);
    return code;
}

Code code_of(const char *name) { return code_from(tigetstr(name)); }

Code code_with(const char *name, int32_t argument) {
    const char *capability = tigetstr(name);
    return code_from(capability ? tiparm(capability, argument) : NULL);
}
