/* Command text to commands and back. Letter case, extra spaces and the _ in ids do not matter. */
#ifndef WAVEKEEP_TEXT_PARSE_H
#define WAVEKEEP_TEXT_PARSE_H

#include "core/command.h"
#include "text/text.h"

enum { MAX_LINE = 4096, MAX_WORDS = 8, COMMAND_SIZE = 80 };

/* A line cut into words, less its comment and its @N. */
typedef struct {
    char buffer[MAX_LINE + 1];
    char line[MAX_LINE + 1];
    int32_t seat; /* from 0, or NONE without a prefix */
    int32_t count;
    const char *word[MAX_WORDS]; /* "" past the last */
    const char *rest;            /* all that follows the first word, as typed: a file name */
} Words;

/* A refused line: a code for scripts and a sentence for people. */
typedef struct {
    const char *code;
    Failure failure;
} Mistake;

bool mistake(Mistake *mistake, const char *code, const char *format, ...) PRINTF_LIKE(3, 4);

/* A blank line or a comment has no words. */
bool parse_words(Words *words, const char *line, Mistake *error);

/* Plain digits, with no sign. */
bool parse_uint64(const char *text, uint64_t *seed);
bool parse_number(const char *text, int32_t low, int32_t high, int32_t *number);

/* The value of the option --`name`. Leaves `number` as it is when `typed` is NULL. */
bool parse_option_number(const char *name, const char *typed, int32_t low, int32_t high,
                         int32_t *number, Failure *failure);

/* Takes the next item off a list such as "a,b, c". False when there is none left. */
bool parse_list_item(const char **list, Text *item);

/* A row of one table, or a message that lists some that there are. */
bool parse_id(const Content *content, Kind kind, const char *text, int32_t *index, Mistake *error);

/* One of the core's commands. `wait` takes no count here. */
bool parse_command(const Content *content, const Words *words, Command *command, Mistake *error);

/* The text that parses back to it, with an @N if `with_seat`. */
void format_command(Text *text, const Content *content, const Command *command, bool with_seat);

#endif
