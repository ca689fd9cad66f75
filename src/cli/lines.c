#include "cli/lines.h"

#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static char *find_break(Lines *lines) {
    for (char *at = lines->buffer + lines->start; at < lines->buffer + lines->end; at++) {
        if (*at == '\n' || *at == '\r')
            return at;
        if (*at == '\0')
            *at = '?';
    }
    return NULL;
}

const char *lines_next(Lines *lines) {
    while (lines->start < lines->end) {
        char *line = lines->buffer + lines->start;
        char *stop = find_break(lines);
        const bool whole = stop != NULL;
        if (!whole && !lines->ended && !lines->skipping && lines->end - lines->start <= MAX_LINE)
            return NULL;
        stop = whole ? stop : lines->buffer + lines->end;
        const bool dropped = lines->skipping || (lines->after_cr && stop == line && *stop == '\n');
        lines->after_cr = whole && *stop == '\r';
        lines->skipping = !whole;
        lines->start = (size_t)(stop - lines->buffer) + whole;
        *stop = '\0';
        if (!dropped)
            return ++lines->number == 1 ? files_skip_mark(line) : line;
    }
    return NULL;
}

void lines_make_blocking(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDOUT_FILENO; descriptor++) {
        const int flags = fcntl(descriptor, F_GETFL);
        if (flags >= 0 && (flags & O_NONBLOCK))
            fcntl(descriptor, F_SETFL, flags & ~O_NONBLOCK);
    }
}

void lines_fill(Lines *lines) {
    lines->end -= lines->start;
    memmove(lines->buffer, lines->buffer + lines->start, lines->end);
    lines->start = 0;
    const ssize_t got =
        read(lines->descriptor, lines->buffer + lines->end, LINES_BUFFER - lines->end);
    if (got > 0)
        lines->end += (size_t)got;
    else if (got == 0 || errno != EINTR)
        lines->ended = true;
    lines->error = got < 0 && lines->ended ? errno : 0;
}
