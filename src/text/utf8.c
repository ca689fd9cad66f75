#include "text/utf8.h"

#include <limits.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

#ifdef __APPLE__ /* which has had the other name only since macOS 15 */
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

/* Only LC_CTYPE, since some numeric locales break Jansson's parser. */
void utf8_start(void) { setlocale(LC_CTYPE, UTF8_LOCALE); }

/* The C library calls these printable, but they turn round the text that follows them. */
static bool overrides_direction(wchar_t code) {
    return (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

Letter utf8_read_beyond_ascii(const char *text) {
    wchar_t code = 0;
    const size_t bytes = mbrtowc(&code, text, strnlen(text, LONGEST_LETTER), &(mbstate_t){0});
    if (bytes == 0 || bytes > LONGEST_LETTER)
        return (Letter){.code = '?', .bytes = 1, .width = 1, .cut = bytes == (size_t)-2};
    const int width = overrides_direction(code) ? -1 : wcwidth(code);
    if (width < 0)
        return (Letter){.code = '?', .bytes = (int32_t)bytes, .width = 1};
    return (Letter){(uint32_t)code, (int32_t)bytes, width, .printable = true};
}

Spelling utf8_spell(uint32_t code) {
    char bytes[MB_LEN_MAX];
    Spelling spelling = {"?"};
    const size_t length = wcrtomb(bytes, (wchar_t)code, &(mbstate_t){0});
    if (length <= LONGEST_LETTER)
        memcpy(spelling.text, bytes, length);
    return spelling;
}

bool utf8_is_printable(const char *text) {
    while (*text && utf8_read(text).printable)
        text += utf8_read(text).bytes;
    return *text == '\0';
}

int32_t utf8_width(const char *text) {
    int32_t width = 0;
    for (Letter letter; *text; text += letter.bytes) {
        letter = utf8_read(text);
        width += letter.width;
    }
    return width;
}

int32_t utf8_fit(const char *text, int32_t columns) {
    int32_t length = 0;
    for (Letter letter; text[length]; length += letter.bytes) {
        letter = utf8_read(text + length);
        if ((columns -= letter.width) < 0)
            break;
    }
    return length;
}

const char *utf8_tail(const char *text, int32_t columns) {
    int32_t excess = utf8_width(text) - columns;
    for (Letter letter; *text; text += letter.bytes, excess -= letter.width) {
        letter = utf8_read(text);
        if (excess <= 0 && letter.width > 0)
            break;
    }
    return text;
}

int32_t utf8_padded(const char *text, int32_t columns) {
    return columns + (int32_t)strlen(text) - utf8_width(text);
}

char utf8_stand_in(uint32_t code) {
    enum { NO_BREAK_SPACE = 0xa0, LETTERS = 0xc0, MARKS = 0x2010 };
    static const char letters[] =
        "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
        "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
        "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    static const char marks[] = "------|_''"
                                "''\"\"\"\"++*>...";
    if (code - LETTERS < sizeof letters - 1)
        return letters[code - LETTERS];
    if (code - MARKS < sizeof marks - 1)
        return marks[code - MARKS];
    return code == NO_BREAK_SPACE ? ' ' : '?';
}
