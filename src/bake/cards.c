/* A build tool: reads the cards' frames and emblems, and prints them as C. A fault in the file
 * fails the build. */
#include "store/files.h"
#include "store/json_file.h"
#include "store/record.h"
#include "view/screen/card_looks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char lines[FRAME_PATTERN_ROWS][FRAME_PATTERN_COLUMNS * LONGEST_LETTER + 1];
    char ascii[FRAME_PATTERN_ROWS][FRAME_PATTERN_COLUMNS + 1];
} WrittenFrame;

typedef struct {
    WrittenFrame frames[RARITY_COUNT];
    int32_t emblem_count;
    Emblem emblems[MOST_EMBLEMS];
} WrittenLooks;

static const Field frame_schema[] = {
    {ARRAY(WrittenFrame, lines), ANY_TEXT, REQUIRED},
    {ARRAY(WrittenFrame, ascii), TEXT, REQUIRED},
    END_OF_FIELDS,
};

static const Field emblem_schema[] = {
    {NAMED_LIST("for", Emblem, subjects, subject_count), TEXT, REQUIRED},
    {NAMED("colour", Emblem, hue), WORD(hue_names), REQUIRED},
    {AT(Emblem, line), TEXT, REQUIRED},
    {ARRAY(Emblem, small), TEXT, REQUIRED},
    {ARRAY(Emblem, large), TEXT, REQUIRED},
    END_OF_FIELDS,
};

static const Field looks_schema[] = {
    {KEYED(WrittenLooks, frames, rarity_names), RECORD(frame_schema)},
    {LIST(WrittenLooks, emblems, emblem_count), RECORD(emblem_schema)},
    END_OF_FIELDS,
};

static bool print_frame(Reader *reader, const WrittenFrame *frame, Rarity rarity) {
    printf("    {{");
    for (int32_t y = 0; y < FRAME_PATTERN_ROWS; y++) {
        const char *line = frame->lines[y];
        if (utf8_width(line) != FRAME_PATTERN_COLUMNS ||
            strlen(frame->ascii[y]) != FRAME_PATTERN_COLUMNS)
            return record_fail(reader, "each row of frames.%s must be %d columns wide",
                               rarity_names[rarity], FRAME_PATTERN_COLUMNS);
        printf("{");
        for (const char *plain = frame->ascii[y]; *plain; plain++, line += utf8_read(line).bytes)
            printf("%u, ", *plain == ' ' ? ' ' : GLYPH(utf8_read(line).code, (uint32_t)*plain));
        printf("}, ");
    }
    puts("}},");
    return true;
}

static void print_string(const char *words) {
    putchar('"');
    for (; *words; words++)
        printf("\\%03o", (unsigned)*words);
    printf("\", ");
}

static bool print_emblem(Reader *reader, const Emblem *emblem) {
    printf("    {%d, {", emblem->subject_count);
    for (int32_t i = 0; i < emblem->subject_count; i++)
        print_string(emblem->subjects[i]);
    printf("}, %d, ", emblem->hue);
    print_string(emblem->line);
    printf("{");
    for (int32_t y = 0; y < SMALL_EMBLEM_ROWS; y++)
        print_string(emblem->small[y]);
    printf("}, {");
    for (int32_t y = 0; y < EMBLEM_DOT_ROWS; y++) {
        if (strspn(emblem->large[y], "#:.") != EMBLEM_COLUMNS)
            return record_fail(reader,
                               "each large row of the emblem for %s must be %d of # : and .",
                               emblem->subjects[0], EMBLEM_COLUMNS);
        print_string(emblem->large[y]);
    }
    puts("}},");
    return true;
}

static bool print_looks(const char *path, Failure *failure) {
    static WrittenLooks looks;
    Reader reader = {.file = path, .failure = failure};
    json_t *json = json_file_read(path, failure);
    bool sound = json && record_read(&reader, looks_schema, json, &looks);
    puts("#include \"view/screen/card_looks.h\"\n\nconst CardLooks builtin_card_looks = {{");
    for (Rarity rarity = 0; sound && rarity < RARITY_COUNT; rarity++)
        sound = print_frame(&reader, &looks.frames[rarity], rarity);
    printf("}, %d, {\n", looks.emblem_count);
    for (int32_t i = 0; sound && i < looks.emblem_count; i++)
        sound = print_emblem(&reader, &looks.emblems[i]);
    puts("}};");
    json_decref(json);
    return sound;
}

int main(int argc, char **argv) {
    Failure failure = {"usage: bake-cards FILE"};
    utf8_start();
    if (argc != 2 || !print_looks(argv[1], &failure)) {
        fprintf(stderr, "%s\n", failure.message);
        return EXIT_FAILURE;
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
