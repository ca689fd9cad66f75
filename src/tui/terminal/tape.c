#include "tui/terminal/tape.h"

#include "tui/terminal/painter.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct Tape {
    FILE *file; /* ncurses writes to a descriptor, so memory will not do */
    SCREEN *screen;
    char *bytes;
    Canvas canvas;
    Painter painter;
    Cell cells[MOST_COLUMNS * MOST_ROWS];
};

Tape *tape_open(Failure *failure) {
    Tape *tape = calloc(1, sizeof *tape);
    if (!tape || !(tape->file = tmpfile())) {
        fail(failure, "cannot make a temporary file: %s", strerror(errno));
    } else if (!(tape->screen = newterm(TAPE_TERMINAL, tape->file, tape->file))) {
        fail(failure, "this machine has no terminfo entry for " TAPE_TERMINAL);
    } else {
        tape->canvas = (Canvas){.width = clamp32(COLS, LEAST_COLUMNS, MOST_COLUMNS),
                                .height = clamp32(LINES, LEAST_ROWS, MOST_ROWS),
                                .cells = tape->cells};
        resize_term(tape->canvas.height, tape->canvas.width);
        typeahead(-1);
        painter_start(&tape->painter, false);
        painter_clear(&tape->painter, &tape->canvas);
        return tape;
    }
    tape_close(tape);
    return NULL;
}

void tape_close(Tape *tape) {
    if (!tape)
        return;
    if (tape->screen) {
        endwin();
        delscreen(tape->screen);
    }
    if (tape->file)
        fclose(tape->file);
    free(tape->bytes);
    free(tape);
}

Canvas *tape_canvas(Tape *tape) {
    canvas_clear(&tape->canvas);
    return &tape->canvas;
}

static const char *take_bytes(Tape *tape, Failure *failure) {
    const int file = fileno(tape->file);
    const off_t length = lseek(file, 0, SEEK_CUR);
    free(tape->bytes);
    tape->bytes = calloc((size_t)length + 1, 1);
    if (tape->bytes && pread(file, tape->bytes, (size_t)length, 0) == length &&
        lseek(file, 0, SEEK_SET) == 0)
        return tape->bytes;
    fail(failure, "cannot use a temporary file: %s", strerror(errno));
    return NULL;
}

const char *tape_take(Tape *tape, Failure *failure) {
    painter_show(&tape->painter, &tape->canvas, (Pos){0, 0});
    return take_bytes(tape, failure);
}

const char *tape_finish(Tape *tape, Failure *failure) {
    endwin();
    return take_bytes(tape, failure);
}
