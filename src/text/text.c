#include "text/text.h"

#include "core/base/numbers.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <wctype.h>

Text text_continue(char *buffer, size_t size) { return (Text){buffer, size, strlen(buffer)}; }

/* Takes in the bytes that have been written after the text's end. */
static void accept_tail(Text *text) {
    char *end = text->data + text->length;
    while (*end >= ' ' && *end <= '~') /* nearly all text, which can stay where it is */
        end++;
    for (const char *next = end; *next;) {
        const Letter letter = utf8_read(next);
        if (letter.cut)
            break;
        if (letter.printable || *next == '\n') {
            for (int32_t i = 0; i < letter.bytes; i++)
                *end++ = next[i];
        } else {
            *end++ = '?';
        }
        next += letter.bytes;
    }
    *end = '\0';
    text->length = (size_t)(end - text->data);
}

void text_put(Text *text, const char *words) {
    const size_t length = strnlen(words, text->size - text->length - 1);
    memcpy(text->data + text->length, words, length);
    text->data[text->length + length] = '\0';
    accept_tail(text);
}

void text_add_list(Text *text, const char *format, va_list arguments) {
    vsnprintf(text->data + text->length, text->size - text->length, format, arguments);
    accept_tail(text);
}

void text_add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

void text_put_padded(Text *text, const char *words, int32_t columns) {
    text_add(text, "%s%*s", words, max32(0, columns - utf8_width(words)), "");
}

void text_put_shortened(Text *text, const char *name, int32_t columns) {
    int32_t bytes = utf8_fit(name, max32(0, columns - 1));
    while (bytes > 0 && name[bytes - 1] == ' ')
        bytes--;
    if (utf8_width(name) <= columns)
        text_put(text, name);
    else
        text_add(text, "%.*s.", bytes, name);
}

void text_put_ascii(Text *text, const char *words) {
    for (Letter letter; *words; words += letter.bytes) {
        letter = utf8_read(words);
        if (letter.width > 0)
            text_add(text, "%c", letter.bytes == 1 ? *words : utf8_stand_in(letter.code));
    }
}

void text_separate(Text *text, const char *separator) {
    if (text->length > 0)
        text_put(text, separator);
}

void text_add_names(Text *text, const char *const *names) {
    for (int32_t i = 0; names[i]; i++)
        text_add(text, "%s%s", i ? ", " : "", names[i]);
}

void text_capitalise(Text *text, size_t offset) {
    if (offset >= text->length)
        return;
    const Letter letter = utf8_read(text->data + offset);
    const Spelling capital = utf8_spell((uint32_t)towupper((wint_t)letter.code));
    if (letter.printable && strlen(capital.text) == (size_t)letter.bytes)
        memcpy(text->data + offset, capital.text, (size_t)letter.bytes);
}

void text_put_capitals(Text *text, const char *words) {
    const size_t start = text->length;
    text_put(text, words);
    for (size_t i = start; i < text->length; i++)
        text_capitalise(text, i);
}

/* An arrow stays with the figures on both sides, and a closing number with the word before it. */
static bool can_break_at(const char *space) {
    const size_t digits = strspn(space + 1, "0123456789");
    const bool strands_number = digits > 0 && strcspn(space + 1, "\n") == digits;
    return *space == ' ' && space[-1] != '>' && strncmp(space, " ->", 3) != 0 && !strands_number;
}

int32_t text_line_length(const char *words, int32_t width) {
    const int32_t length = (int32_t)strcspn(words, "\n");
    const int32_t fitting = length <= width ? length : utf8_fit(words, width);
    if (length <= fitting)
        return length;
    for (int32_t end = fitting; end > 0; end--)
        if (can_break_at(words + end))
            return end;
    return fitting > 0 ? fitting : utf8_read(words).bytes;
}

int32_t text_count_lines(const char *words, int32_t width) {
    int32_t lines = 0;
    for (; *words; lines++)
        words = text_after_line(words, text_line_length(words, width));
    return lines;
}

Figure figure_decimal(int64_t thousandths) {
    Figure figure;
    const int64_t size = thousandths < 0 ? -thousandths : thousandths;
    int end = snprintf(figure.text, sizeof figure.text, "%s%" PRId64 ".%03d",
                       thousandths < 0 ? "-" : "", size / UNIT, (int)(size % UNIT));
    while (figure.text[end - 1] == '0')
        end--;
    figure.text[figure.text[end - 1] == '.' ? end - 1 : end] = '\0';
    return figure;
}

Figure figure_whole(int32_t number) { return figure_decimal((int64_t)number * UNIT); }

Figure figure_brief(int32_t number, int32_t width) {
    enum { TENTH = UNIT / 10, THREE_DIGITS = 100 * UNIT };
    Figure figure = figure_whole(number);
    if (number < UNIT || (int32_t)strlen(figure.text) <= width)
        return figure;
    const bool millions = number >= (width < 4 ? THREE_DIGITS : UNIT * UNIT) - UNIT / 2;
    const int64_t thousandths = millions ? number / UNIT : number;
    Figure brief = figure_decimal((thousandths + TENTH / 2) / TENTH * TENTH);
    if (thousandths >= UNIT && (int32_t)strlen(brief.text) >= width)
        brief = figure_decimal((thousandths + UNIT / 2) / UNIT * UNIT);
    snprintf(figure.text, sizeof figure.text, "%.20s%c", brief.text + (brief.text[0] == '0'),
             millions ? 'M' : 'k');
    return figure;
}

Figure figure_seconds(int32_t turns) {
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%.20ss",
             figure_decimal((int64_t)turns * UNIT / TURNS_PER_SECOND).text);
    return figure;
}

Figure figure_countdown(int32_t turns) {
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%ds",
             (turns + TURNS_PER_SECOND - 1) / TURNS_PER_SECOND);
    return figure;
}

Figure figure_clock(int32_t turns) {
    enum { MINUTE = 60 };
    Figure figure;
    const int32_t seconds = turns / TURNS_PER_SECOND;
    snprintf(figure.text, sizeof figure.text, "%d:%02d", seconds / MINUTE, seconds % MINUTE);
    return figure;
}

Figure figure_roman(int32_t number) {
    static const Figure numerals[] = {{"I"}, {"II"}, {"III"}, {"IV"}, {"V"}};
    if (number >= 1 && number <= COUNT_OF(numerals))
        return numerals[number - 1];
    return figure_whole(number);
}

bool fail(Failure *failure, const char *format, ...) {
    Text text = TEXT_IN(failure->message);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    return false;
}
