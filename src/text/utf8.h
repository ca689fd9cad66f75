/* Letters and their widths. All text in the game is UTF-8 whatever the player's locale, so that a
 * name or a file means the same everywhere. Only the terminal asks what the player can be shown. */
#ifndef WAVEKEEP_TEXT_UTF8_H
#define WAVEKEEP_TEXT_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LONGEST_LETTER = 4, LAST_ASCII = 0x7f, LAST_CODE_POINT = 0x10ffff };

typedef struct {
    uint32_t code;  /* its code point; '?' if it is not printable */
    int32_t bytes;  /* at least 1 */
    int32_t width;  /* in columns: 0 for an accent that joins the letter before, 1 or 2 */
    bool printable; /* false for a control character, and for a byte that is not UTF-8 */
    bool cut;       /* the text ends in the middle of it */
} Letter;

/* Until this is called, only ASCII is printable. */
void utf8_start(void);

Letter utf8_read_beyond_ascii(const char *text);

/* The first letter of a text that is not empty. */
static inline Letter utf8_read(const char *text) {
    if (*text >= ' ' && *text <= '~')
        return (Letter){.code = (uint32_t)*text, .bytes = 1, .width = 1, .printable = true};
    return utf8_read_beyond_ascii(text);
}

typedef struct {
    char text[LONGEST_LETTER + 1];
} Spelling;

Spelling utf8_spell(uint32_t code);

bool utf8_is_printable(const char *text);
int32_t utf8_width(const char *text);

/* The bytes of the longest start of `text` that is at most this wide. */
int32_t utf8_fit(const char *text, int32_t columns);

/* The field width at which printf, which counts bytes, pads `text` to this many columns. */
int32_t utf8_padded(const char *text, int32_t columns);

/* What to show for a letter where there is only ASCII: e for an e with an accent, or else '?'. */
char utf8_stand_in(uint32_t code);

/* The longest end of `text` that is at most this wide. */
const char *utf8_tail(const char *text, int32_t columns);

#endif
