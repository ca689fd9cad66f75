/* The terminal's entry in terminfo, read through ncurses, and the bytes that are on their way to
 * it. Capabilities go by their short names, such as "cup". */
#ifndef WAVEKEEP_TUI_TERMINFO_H
#define WAVEKEEP_TUI_TERMINFO_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Loads the entry that all the calls below use. The descriptor, if it is a terminal's, gives the
 * size and the speed. */
bool terminfo_open(const char *name, int descriptor);
void terminfo_close(void);

bool terminfo_flag(const char *name);
int32_t terminfo_number(const char *name);     /* negative if the entry has none */
const char *terminfo_string(const char *name); /* NULL if it has none */

/* It starts zeroed and grows as needed. Its owner frees `bytes`. */
typedef struct {
    char *bytes;
    int32_t length, room;
} Output;

void output_make_room(Output *output, int32_t more);

static inline void output_put(Output *output, const char *bytes, int32_t length) {
    if (output->length + length >= output->room)
        output_make_room(output, length);
    memcpy(output->bytes + output->length, bytes, (size_t)length);
    output->length += length;
}

/* These add nothing for a capability that the terminal lacks. */
void output_command(Output *output, const char *name);
void output_move(Output *output, int32_t x, int32_t y);

/* A short capability with its argument filled in. That takes a thousand instructions, so those that
 * every frame needs are kept. */
typedef struct {
    uint8_t length; /* 0 if the terminal lacks it */
    char bytes[31];
} Code;

Code code_of(const char *name);
Code code_with(const char *name, int32_t argument);

static inline void output_code(Output *output, const Code *code) {
    output_put(output, code->bytes, code->length);
}

#endif
