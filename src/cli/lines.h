/* Lines from a file descriptor, however they end (LF, CRLF or CR), in bounded memory. */
#ifndef WAVEKEEP_CLI_LINES_H
#define WAVEKEEP_CLI_LINES_H

#include "text/parse.h"

enum { LINES_BUFFER = 4 * MAX_LINE };

typedef struct {
    int descriptor;
    bool ended;
    int error;      /* errno, if reading failed */
    int64_t number; /* of the last line taken */
    bool after_cr, skipping;
    size_t start, end;
    char buffer[LINES_BUFFER + 1];
} Lines;

/* The next whole line that has arrived, or NULL. One that is too long comes back as soon as that
 * is known, still too long, and its rest is dropped. A NUL byte in it becomes a '?'. */
const char *lines_next(Lines *lines);

/* A parent may leave standard input and output non-blocking, so that a read or a write fails where
 * it should wait. This undoes that, as shells do. */
void lines_make_blocking(void);

/* Waits for more input, once. */
void lines_fill(Lines *lines);

#endif
