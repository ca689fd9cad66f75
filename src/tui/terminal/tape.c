#include "tui/terminal/tape.h"

#include "tui/terminal/painter.h"

#include <stdlib.h>

struct Tape {
    Canvas canvas;
    Painter painter;
    Cell cells[MOST_COLUMNS * MOST_ROWS];
};

Tape *tape_open(Failure *failure) {
    Tape *tape = calloc(1, sizeof *tape);
    if (!tape || !terminfo_open(TAPE_TERMINAL, NONE)) {
        fail(failure,
             tape ? "this machine has no terminfo entry for " TAPE_TERMINAL : "out of memory");
        free(tape);
        return NULL;
    }
    const Pos size = {clamp32(terminfo_number("cols"), LEAST_COLUMNS, MOST_COLUMNS),
                      clamp32(terminfo_number("lines"), LEAST_ROWS, MOST_ROWS)};
    tape->canvas = (Canvas){.width = size.x, .height = size.y, .cells = tape->cells};
    painter_start(&tape->painter, TAPE_TERMINAL, false);
    painter_clear(&tape->painter, size, &tape->canvas);
    return tape;
}

void tape_close(Tape *tape) {
    if (!tape)
        return;
    terminfo_close();
    free(tape->painter.output.bytes);
    free(tape);
}

Canvas *tape_canvas(Tape *tape) {
    canvas_clear(&tape->canvas);
    return &tape->canvas;
}

static const char *take_bytes(Output *output) {
    output_put(output, "", 1);
    output->length = 0;
    return output->bytes;
}

const char *tape_take(Tape *tape) {
    painter_show(&tape->painter, &tape->canvas);
    return take_bytes(&tape->painter.output);
}

const char *tape_finish(Tape *tape) {
    painter_finish(&tape->painter);
    return take_bytes(&tape->painter.output);
}
