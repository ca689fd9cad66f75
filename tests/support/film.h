/* The frames of a run, with no clock: a script is recorded in the lab, `replay --cast` writes it
 * out, and libvterm plays that. */
#ifndef WAVEKEEP_TESTS_FILM_H
#define WAVEKEEP_TESTS_FILM_H

#include "support/terminal.h"

#include <jansson.h>

typedef struct {
    Terminal screen; /* only to be read, with terminal_text() and terminal_cell() */
    json_t *header;
    const char *rest; /* the lines still to be played */
    int ms;           /* of the frame on the screen */
    const char *markers;
} Film;

/* Plays `commands` with the lab's data, and casts them with `variables`, such as "COLUMNS=200". */
Film *film_of(const char *options, const char *commands, const char *variables);

/* Shows the next frame. False after the last. */
bool film_next(Film *film);

/* Goes on to the first frame with that text. */
void film_seek(Film *film, const char *text);

/* Whether the text is on the screen, and where. */
bool film_find(Film *film, const char *text, VTermPos *place);

#endif
