/* A build tool: reads a palette file and prints it as C, with each colour's nearest among the 256
 * worked out. A fault in the file fails the build. */
#include "view/screen/palette.h"
#include "store/files.h"
#include "store/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEX_DIGITS = 6, FIRST_OF_CUBE = 16, FIRST_GREY = 232, INDEXED_COUNT = 256 };

typedef struct {
    char rgb[HEX_DIGITS + 2];
    int32_t basic;
    bool dim;
} WrittenColour;

typedef struct {
    WrittenColour inks[INK_COUNT], papers[PAPER_COUNT];
} WrittenPalette;

// clang-format off
static const char *const ink_names[] = {HUES(AS_NAME) SCREEN_INKS(AS_NAME) NULL};
static const char *const paper_names[] = {PAPERS(AS_NAME) NULL};
static const char *const basic_names[] = {
    "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white",
    "bright_black", "bright_red", "bright_green", "bright_yellow",
    "bright_blue", "bright_magenta", "bright_cyan", "bright_white", NULL};
// clang-format on

static const Field colour_schema[] = {
    {AT(WrittenColour, rgb), TEXT, REQUIRED},
    {AT(WrittenColour, basic), WORD(basic_names), REQUIRED},
    {AT(WrittenColour, dim), FLAG},
    END_OF_FIELDS,
};

static const Field palette_schema[] = {
    {KEYED(WrittenPalette, inks, ink_names), RECORD(colour_schema)},
    {KEYED(WrittenPalette, papers, paper_names), RECORD(colour_schema)},
    END_OF_FIELDS,
};

/* Of xterm's 256 colours, those from 16 up are a cube with sides of six and then 24 greys. */
static int32_t rgb_of_index(int32_t index) {
    static const int32_t levels[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    const int32_t place = index - FIRST_OF_CUBE;
    if (index >= FIRST_GREY)
        return (8 + 10 * (index - FIRST_GREY)) * 0x010101;
    return levels[place / 36] << 16 | levels[place / 6 % 6] << 8 | levels[place % 6];
}

static int32_t squared_distance(int32_t a, int32_t b) {
    int32_t sum = 0;
    for (int32_t shift = 0; shift <= 16; shift += 8) {
        const int32_t gap = (a >> shift & 0xff) - (b >> shift & 0xff);
        sum += gap * gap;
    }
    return sum;
}

static int32_t nearest_index(int32_t rgb) {
    int32_t best = FIRST_OF_CUBE;
    for (int32_t i = FIRST_OF_CUBE; i < INDEXED_COUNT; i++)
        if (squared_distance(rgb, rgb_of_index(i)) < squared_distance(rgb, rgb_of_index(best)))
            best = i;
    return best;
}

static bool print_colours(Reader *reader, const char *group, const char *const *names,
                          const WrittenColour *colours) {
    printf("    .%s = {\n", group);
    for (int32_t i = 0; names[i]; i++) {
        const char *written = colours[i].rgb;
        if (written[0] != '#' || strspn(written + 1, "0123456789abcdefABCDEF") != HEX_DIGITS)
            return record_fail(reader, "%s.%s needs an \"rgb\" like \"#ff5f00\"", group, names[i]);
        const int32_t rgb = (int32_t)strtol(written + 1, NULL, 16);
        printf("        {0x%06x, %d, %d, %d},\n", (unsigned)rgb, nearest_index(rgb),
               colours[i].basic, colours[i].dim);
    }
    puts("    },");
    return true;
}

static bool print_palette(const char *path, Failure *failure) {
    Reader reader = {.file = path, .failure = failure};
    WrittenPalette palette;
    json_t *json = files_read_json(path, failure);
    puts("#include \"view/screen/palette.h\"\n\nconst Palette builtin_palette = {");
    const bool sound = json && record_read(&reader, palette_schema, json, &palette) &&
                       print_colours(&reader, "inks", ink_names, palette.inks) &&
                       print_colours(&reader, "papers", paper_names, palette.papers);
    puts("};");
    json_decref(json);
    return sound;
}

int main(int argc, char **argv) {
    Failure failure = {"usage: bake-palette FILE"};
    utf8_start();
    if (argc != 2 || !print_palette(argv[1], &failure)) {
        fprintf(stderr, "%s\n", failure.message);
        return EXIT_FAILURE;
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
