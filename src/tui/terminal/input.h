/* Bytes from the terminal as presses. Nothing here waits: the start of a sequence is kept until the
 * rest comes, or until the caller says that it has been long enough. */
#ifndef WAVEKEEP_TUI_INPUT_H
#define WAVEKEEP_TUI_INPUT_H

#include "tui/terminal/sequences.h"

enum { INPUT_BYTES = 4096 };

typedef struct {
    int32_t start, end; /* of the bytes yet to be taken */
    bool in_brackets;   /* between the marks that a terminal puts round a paste */
    bool in_prose;      /* these bytes are taken for a paste that has no such marks */
    int64_t heard;      /* when bytes last came, by steady_ms() */
    char bytes[INPUT_BYTES + 1];
} Input;

/* Takes in what has arrived. False if the other end of the terminal has gone. */
bool input_read(Input *input);

/* The bytes yet to be taken, as a string. */
static inline const char *input_waiting(const Input *input) { return input->bytes + input->start; }

/* False when no whole press is left. Once the rest is `overdue`, what is there has to do. */
bool input_next(Input *input, bool overdue, Press *press);

/* The milliseconds to allow for the rest of a press, or NONE if none has been begun. */
int32_t input_patience(const Input *input);

#endif
