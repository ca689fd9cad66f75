#include "support/film.h"

#include "text/utf8.h"

static json_t *take_line(Film *film) {
    const size_t length = strcspn(film->rest, "\n");
    json_t *line = json_loadb(film->rest, length, 0, NULL);
    REQUIRE(line && film->rest[length] == '\n', "not a line of JSON: '%.80s'", film->rest);
    film->rest += length + 1;
    return line;
}

Film *film_of(const char *options, const char *commands, const char *variables) {
    const Finished made = program_shell(
        test_replace(commands, ';', '\n'),
        "rm -f run.jsonl; wavekeep script --data data --seed 1 --strict --record run.jsonl "
        "%s && %s wavekeep replay run.jsonl --data data --cast run.cast",
        options, variables);
    REQUIRE(made.status == 0, "%s%s", made.out, made.err);
    Film *film = test_allocate(sizeof *film);
    *film = (Film){.rest = test_read("run.cast"), .markers = ""};
    film->header = take_line(film);
    utf8_start();
    film->screen.emulator =
        vterm_new((int)json_integer_value(json_object_get(film->header, "height")),
                  (int)json_integer_value(json_object_get(film->header, "width")));
    vterm_set_utf8(film->screen.emulator, true);
    vterm_screen_reset(vterm_obtain_screen(film->screen.emulator), true);
    return film;
}

bool film_next(Film *film) {
    while (*film->rest) {
        json_t *line = take_line(film);
        double seconds;
        const char *code;
        const char *data;
        REQUIRE(json_unpack(line, "[f,s,s!]", &seconds, &code, &data) == 0, "not an event");
        const int ms = (int)(seconds * 1000 + 0.5);
        REQUIRE(ms >= film->ms, "time goes back, to %d ms", ms);
        film->ms = ms;
        const bool shown = strcmp(code, "o") == 0;
        if (shown)
            vterm_input_write(film->screen.emulator, data, strlen(data));
        else
            film->markers = test_format("%s%s %s;", film->markers, code, data);
        json_decref(line);
        if (shown)
            return *film->rest; /* the last event only gives the terminal back */
    }
    return false;
}

void film_seek(Film *film, const char *text) {
    while (!strstr(terminal_text(&film->screen), text))
        REQUIRE(film_next(film), "'%s' never appeared:\n%s", text, terminal_text(&film->screen));
}

bool film_find(Film *film, const char *text, VTermPos *place) {
    const char *screen = terminal_text(&film->screen);
    const char *found = strstr(screen, text);
    *place = terminal_place_in(screen, found);
    return found != NULL;
}
