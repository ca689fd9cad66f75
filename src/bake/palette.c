/* A build tool: reads the palette and the places and prints them as C, with each colour's nearest
 * among the 256 worked out. A fault in either file fails the build. */
#include "view/screen/palette.h"
#include "store/files.h"
#include "store/json_file.h"
#include "store/record.h"
#include "view/screen/places.h"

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

enum { MOST_PLACES = 16 };

typedef struct {
    int32_t height;
    char pattern[PATTERN_ROWS][PATTERN_COLUMNS * LONGEST_LETTER + 1];
    char ink[HEX_DIGITS + 2], paper[HEX_DIGITS + 2];
    int32_t basic;
} WrittenTexture;

typedef struct {
    char id[ID_SIZE];
    WrittenTexture floor, wall, water, brush;
} WrittenPlace;

typedef struct {
    int32_t count;
    WrittenPlace places[MOST_PLACES];
} WrittenPlaces;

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

static const Field texture_schema[] = {
    {LIST(WrittenTexture, pattern, height), ANY_TEXT},
    {AT(WrittenTexture, ink), TEXT},
    {AT(WrittenTexture, paper), TEXT},
    {AT(WrittenTexture, basic), WORD(basic_names), .min = NONE, OR_ELSE(NONE)},
    END_OF_FIELDS,
};

static const Field place_schema[] = {
    {AT(WrittenPlace, id), TEXT, REQUIRED},
    {AT(WrittenPlace, floor), RECORD(texture_schema)},
    {AT(WrittenPlace, wall), RECORD(texture_schema)},
    {AT(WrittenPlace, water), RECORD(texture_schema)},
    {AT(WrittenPlace, brush), RECORD(texture_schema)},
    END_OF_FIELDS,
};

static const Field places_schema[] = {
    {LIST(WrittenPlaces, places, count), RECORD(place_schema)},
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

/* The palette as it grows. */
typedef struct {
    Reader reader;
    Palette palette;
    int32_t inks, papers;
} Builder;

static bool read_rgb(Colour *colour, const char *written) {
    if (written[0] != '#' || strspn(written + 1, "0123456789abcdefABCDEF") != HEX_DIGITS)
        return false;
    colour->rgb = (int32_t)strtol(written + 1, NULL, 16);
    colour->indexed = (uint8_t)nearest_index(colour->rgb);
    return true;
}

static bool read_colours(Builder *builder, const char *group, const char *const *names,
                         const WrittenColour *written, Colour *colours) {
    for (int32_t i = 0; names[i]; i++) {
        colours[i] = (Colour){.basic = (uint8_t)written[i].basic, .dim = written[i].dim};
        if (!read_rgb(&colours[i], written[i].rgb))
            return record_fail(&builder->reader, "%s.%s needs an \"rgb\" like \"#ff5f00\"", group,
                               names[i]);
    }
    return true;
}

static bool read_file(Builder *builder, const char *path, const Field *schema, void *record) {
    builder->reader.file = path;
    json_t *json = json_file_read(path, builder->reader.failure);
    const bool sound = json && record_read(&builder->reader, schema, json, record);
    json_decref(json);
    return sound;
}

/* Its width, or NONE unless each of its characters is one column wide. */
static int32_t print_pattern_row(const char *row) {
    int32_t width = 0;
    printf("{");
    for (; *row; row += utf8_read(row).bytes, width++) {
        if (utf8_read(row).width != 1 || utf8_read(row).code > UINT16_MAX)
            return NONE;
        printf("0x%x, ", (unsigned)utf8_read(row).code);
    }
    printf("}, ");
    return width;
}

/* Short of 256 colours its paper is black, and an ink with no `basic` is the floor's usual one. */
static bool print_texture(Builder *builder, const char *id, const char *part,
                          const WrittenTexture *written) {
    if (written->height == 0)
        return true;
    if (builder->inks == MOST_INKS || builder->papers == MOST_PAPERS)
        return record_fail(&builder->reader, "%s.%s: the palette is full", id, part);
    Colour *ink = &builder->palette.inks[builder->inks];
    *ink = written->basic == NONE ? builder->palette.inks[INK_DARK]
                                  : (Colour){.basic = (uint8_t)written->basic};
    if (!read_rgb(ink, written->ink) ||
        !read_rgb(&builder->palette.papers[builder->papers], written->paper))
        return record_fail(&builder->reader,
                           "%s.%s needs an \"ink\" and a \"paper\" like \"#ff5f00\"", id, part);
    const int32_t width = utf8_width(written->pattern[0]);
    printf("     .%s = {%d | %d << PAPER_SHIFT, %d, %d, {", part, builder->inks++,
           builder->papers++, width, written->height);
    for (int32_t y = 0; y < written->height; y++)
        if (width == 0 || width > PATTERN_COLUMNS ||
            print_pattern_row(written->pattern[y]) != width)
            return record_fail(&builder->reader,
                               "%s.%s needs rows of one length, from 1 to %d narrow characters", id,
                               part, PATTERN_COLUMNS);
    puts("}},");
    return true;
}

static bool print_places(Builder *builder, const WrittenPlaces *all) {
    printf("const int32_t builtin_place_count = %d;\nconst Place builtin_places[] = {\n",
           all->count);
    for (const WrittenPlace *place = all->places; place < all->places + all->count; place++) {
        printf("    {\"%s\",\n", place->id);
        if (!print_texture(builder, place->id, "floor", &place->floor) ||
            !print_texture(builder, place->id, "wall", &place->wall) ||
            !print_texture(builder, place->id, "water", &place->water) ||
            !print_texture(builder, place->id, "brush", &place->brush))
            return false;
        puts("    },");
    }
    puts("};");
    return true;
}

static void print_colours(const char *group, const Colour *colours, int32_t count) {
    printf("    .%s = {\n", group);
    for (const Colour *at = colours; at < colours + count; at++)
        printf("        {0x%06x, %d, %d, %d},\n", (unsigned)at->rgb, at->indexed, at->basic,
               at->dim);
    puts("    },");
}

static bool print_looks(const char *palette_path, const char *places_path, Failure *failure) {
    Builder builder = {.reader.failure = failure, .inks = INK_COUNT, .papers = PAPER_COUNT};
    WrittenPalette palette;
    WrittenPlaces places;
    puts("#include \"view/screen/places.h\"\n");
    if (!read_file(&builder, palette_path, palette_schema, &palette) ||
        !read_colours(&builder, "inks", ink_names, palette.inks, builder.palette.inks) ||
        !read_colours(&builder, "papers", paper_names, palette.papers, builder.palette.papers) ||
        !read_file(&builder, places_path, places_schema, &places) ||
        !print_places(&builder, &places))
        return false;
    puts("const Palette builtin_palette = {");
    print_colours("inks", builder.palette.inks, builder.inks);
    print_colours("papers", builder.palette.papers, builder.papers);
    puts("};");
    return true;
}

int main(int argc, char **argv) {
    Failure failure = {"usage: bake-palette PALETTE PLACES"};
    utf8_start();
    if (argc != 3 || !print_looks(argv[1], argv[2], &failure)) {
        fprintf(stderr, "%s\n", failure.message);
        return EXIT_FAILURE;
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
