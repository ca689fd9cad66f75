#include "store/scores.h"

#include "core/state/game.h"
#include "store/content_load.h"

#include <stdio.h>
#include <stdlib.h>

DEFINE_WORDS(Verdict, VERDICTS, VERDICT_COUNT, verdict_names)
DEFINE_WORDS(TableKind, TABLE_KINDS, TABLE_KIND_COUNT, table_kind_names)

static const Field table_schema[] = {
    {AT(Table, kind), WORD(table_kind_names)},
    {AT(Table, seats), INT(0, MAX_SEATS)},
    {AT(Table, day), BITS},
    {AT(Table, trial), AMOUNT},
    {AT(Table, difficulty), ROW(KIND_DIFFICULTY)},
    END_OF_FIELDS,
};

static const Field score_schema[] = {
    {AT(Score, key), BITS, REQUIRED},
    {AT(Score, verdict), WORD(verdict_names), REQUIRED},
    {AT(Score, table), RECORD(table_schema), REQUIRED},
    {AT(Score, seed), BITS},
    {AT(Score, character), ROW(KIND_CHARACTER)},
    {AT(Score, map), ROW(KIND_MAP)},
    {AT(Score, wave), AMOUNT},
    {AT(Score, kills), AMOUNT},
    {AT(Score, turns), AMOUNT},
    {AT(Score, won), FLAG},
    {AT(Score, ending), TEXT},
    {LIST(Score, traces, trace_count), BITS},
    END_OF_FIELDS,
};

void scores_load(const char *path, void (*take)(const Score *score, void *context), void *context) {
    FILE *file = fopen(path, "re");
    if (!file)
        return;
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, file) > 0;) {
        Failure ignored;
        Reader reader = {.content = &builtin_content, .file = path, .failure = &ignored};
        json_t *json = json_loads(line, 0, NULL);
        Score score;
        if (json && record_read(&reader, score_schema, json, &score))
            take(&score, context);
        json_decref(json);
    }
    free(line);
    fclose(file);
}

void scores_save(const char *path, const Score *const *scores, int32_t count) {
    char *text = NULL;
    size_t size = 0;
    FILE *lines = open_memstream(&text, &size);
    if (!lines)
        return;
    for (int32_t i = 0; i < count; i++) {
        json_t *json = record_write(&builtin_content, score_schema, scores[i]);
        json_dumpf(json, lines, JSON_COMPACT);
        fputc('\n', lines);
        json_decref(json);
    }
    Failure ignored;
    if (fclose(lines) == 0 && files_make_parent(path, &ignored))
        files_replace(path, text, WRITE_QUICKLY, &ignored);
    free(text);
}
