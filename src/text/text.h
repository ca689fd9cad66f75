/* Short text in fixed buffers. What does not fit is cut off, and only printable UTF-8 and newlines
 * get in, so nothing that a player, peer or file says can reach a terminal as an escape. */
#ifndef WAVEKEEP_TEXT_TEXT_H
#define WAVEKEEP_TEXT_TEXT_H

#include "text/utf8.h"

#include <stdarg.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef struct {
    char *data;
    size_t size, length;
} Text;

/* An empty Text that lives as long as the enclosing block. */
#define TEXT_OF(bytes) ((Text){(char[bytes]){0}, (bytes), 0})

static inline Text text_over(char *buffer, size_t size) {
    buffer[0] = '\0';
    return (Text){buffer, size, 0};
}

/* An empty Text that writes into an array. */
#define TEXT_IN(array) text_over(array, sizeof(array))

/* A Text that goes on from what a buffer already holds. */
Text text_continue(char *buffer, size_t size);

static inline void text_clear(Text *text) { *text = text_over(text->data, text->size); }

void text_put(Text *text, const char *words);
void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_list(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

static inline void text_copy(char *buffer, size_t size, const char *words) {
    Text text = text_over(buffer, size);
    text_put(&text, words);
}

/* Adds ASCII words in upper case. */
void text_put_capitals(Text *text, const char *words);

/* Adds `words`, and spaces to make up this many columns. */
void text_put_padded(Text *text, const char *words, int32_t columns);

/* Adds a name in at most this many columns. One that is too long ends in a full stop. It is for
 * where the whole name is a key away. */
void text_put_shortened(Text *text, const char *name, int32_t columns);

/* Cuts a string down to this many columns. */
static inline void text_cut(char *words, int32_t columns) {
    words[utf8_fit(words, columns)] = '\0';
}

/* Adds `words` without their accents, and with a ? for each letter of another script. */
void text_put_ascii(Text *text, const char *words);

/* Adds `separator` unless the text is empty. */
void text_separate(Text *text, const char *separator);

/* A NULL-ended list of names, with commas between. */
void text_add_names(Text *text, const char *const *names);

/* Upper-cases the letter at `offset`, unless it is one of the few whose capital has another length.
 */
void text_capitalise(Text *text, size_t offset);

/* The bytes of `words` that make the next line of at most `width` columns, broken at a space, but
 * never inside "10 -> 15" or before a number that would stand alone. */
int32_t text_line_length(const char *words, int32_t width);

/* Where the line after one of `length` bytes starts: past the space or newline that ended it, if
 * it was not broken in mid-word. */
static inline const char *text_after_line(const char *words, int32_t length) {
    return words + length + (words[length] == ' ' || words[length] == '\n');
}

/* The rows that `words` take when they are wrapped so. */
int32_t text_count_lines(const char *words, int32_t width);

/* Small values that can be passed straight to a "%s". */
typedef struct {
    char text[24];
} Figure;

Figure figure_whole(int32_t number);
Figure figure_decimal(int64_t thousandths); /* 1150 is "1.15" */
Figure figure_seconds(int32_t turns);       /* 13 is "6.5s" */
Figure figure_countdown(int32_t turns);     /* 13 is "7s" */
Figure figure_clock(int32_t turns);         /* 130 is "1:05" */
Figure figure_roman(int32_t number);

/* As exact as fits in `width` columns, and in three at the least: 2640, "2.6k" or "3k". */
Figure figure_brief(int32_t number, int32_t width);

static inline const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

/* Why something could not be done, in a sentence for the user. */
typedef struct {
    char message[512];
} Failure;

/* Always false, so that a check can `return fail(...)`. */
bool fail(Failure *failure, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
