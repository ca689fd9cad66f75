#include "cli/json_stream.h"

#include <stdio.h>
#include <string.h>

enum {
    BUFFER_SIZE = 32 * 1024,
    VALUE_ROOM = 256,   /* enough for a comma, any key, and a number or a flag */
    LONGEST_ESCAPE = 6, /* \u001f */
};

static struct {
    size_t length;
    bool follows_value; /* so the next needs a comma */
    char bytes[BUFFER_SIZE];
} line;

static void flush(void) {
    fwrite(line.bytes, 1, line.length, stdout);
    line.length = 0;
}

/* Returns where to write up to `size` bytes. finish() takes their end. */
static inline char *reserve(size_t size) {
    if (size > BUFFER_SIZE - line.length)
        flush();
    return line.bytes + line.length;
}

static inline void finish(const char *end) { line.length = (size_t)(end - line.bytes); }

static inline char *begin_value(const char *key) {
    char *at = reserve(VALUE_ROOM);
    if (line.follows_value)
        *at++ = ',';
    line.follows_value = true;
    if (!key)
        return at;
    *at++ = '"';
    while (*key)
        *at++ = *key++;
    *at++ = '"';
    *at++ = ':';
    return at;
}

static inline void add_byte(char byte) {
    *reserve(1) = byte;
    line.length++;
}

static inline void open_with(const char *key, char bracket) {
    char *at = begin_value(key);
    *at++ = bracket;
    finish(at);
    line.follows_value = false;
}

static inline void close_with(char bracket) {
    add_byte(bracket);
    line.follows_value = true;
}

void stream_object(const char *key) { open_with(key, '{'); }
void stream_object_end(void) { close_with('}'); }
void stream_array(const char *key) { open_with(key, '['); }
void stream_array_end(void) { close_with(']'); }

void stream_int(const char *key, int64_t value) {
    char *at = begin_value(key);
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    if (value < 0)
        *at++ = '-';
    for (uint64_t higher = rest / 10; higher > 0; higher /= 10)
        at++;
    finish(at + 1);
    do
        *at-- = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
}

void stream_flag(const char *key, bool value) {
    char *at = begin_value(key);
    memcpy(at, value ? "true " : "false", sizeof "false");
    finish(at + (value ? strlen("true") : strlen("false")));
}

static char *escape(char *at, char byte) {
    if (byte != '"' && byte != '\\' && byte != '\n')
        return at + snprintf(at, LONGEST_ESCAPE + 1, "\\u%04X", (unsigned)byte);
    *at++ = '\\';
    *at++ = byte == '\n' ? (char)'n' : byte;
    return at;
}

/* Whether any of these eight bytes is a control character, a quote or a backslash. Subtracting from
 * each byte at once sets the top bit of those that were too small. */
static inline bool has_special(uint64_t bytes) {
    const uint64_t each = UINT64_MAX / UINT8_MAX;
    const uint64_t borrows =
        (bytes - each * ' ') | ((bytes ^ each * '"') - each) | ((bytes ^ each * '\\') - each);
    return borrows & ~bytes & each * 0x80;
}

/* Grids are most of the bytes that are sent, so they are copied a word at a time, the last word
 * overlapping the one before. False if the text is shorter than a word or needs escaping. */
static inline bool copy_words(char *to, const char *from, size_t length) {
    uint64_t word;
    if (length < sizeof word)
        return false;
    const size_t last = length - sizeof word;
    for (size_t done = 0;; done += sizeof word) {
        const size_t at = done < last ? done : last;
        memcpy(&word, from + at, sizeof word);
        memcpy(to + at, &word, sizeof word);
        if (has_special(word) || at == last)
            return !has_special(word);
    }
}

static inline char *copy_escaped(char *at, const char *from, size_t length) {
    if (copy_words(at, from, length))
        return at + length;
    for (const char *end = from + length; from < end; from++)
        if ((unsigned char)*from < ' ' || *from == '"' || *from == '\\')
            at = escape(at, *from);
        else
            *at++ = *from;
    return at;
}

void stream_chars(const char *key, const char *value, size_t length) {
    enum { PIECE = 2048 };
    _Static_assert(PIECE * LONGEST_ESCAPE < BUFFER_SIZE, "a piece always fits");
    char *at = begin_value(key);
    *at++ = '"';
    finish(at);
    for (size_t size; length > 0; value += size, length -= size) {
        size = length < PIECE ? length : PIECE;
        finish(copy_escaped(reserve(size * LONGEST_ESCAPE + 1), value, size));
    }
    add_byte('"');
}

void stream_rows(const char *key, const char *cells, size_t width, size_t count) {
    open_with(key, '[');
    for (size_t row = 0; row < count; row++) {
        char *at = reserve(width * LONGEST_ESCAPE + sizeof ",\"\"");
        if (row > 0)
            *at++ = ',';
        *at++ = '"';
        at = copy_escaped(at, cells + row * width, width);
        *at++ = '"';
        finish(at);
    }
    close_with(']');
}

void stream_text(const char *key, const char *value) { stream_chars(key, value, strlen(value)); }

void stream_tree(const char *key, json_t *tree) {
    finish(begin_value(key));
    flush();
    json_dumpf(tree, stdout, JSON_COMPACT);
    json_decref(tree);
}

void stream_line_end(void) {
    add_byte('}');
    add_byte('\n');
    flush();
    line.follows_value = false;
}
