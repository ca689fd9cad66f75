#include "store/history.h"

#include "core/run.h"
#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const Field part_schema[] = {
    {AT(BuildPart, kind), WORD(kind_names), REQUIRED},
    {AT(BuildPart, id), TEXT, REQUIRED},
    {AT(BuildPart, level), AMOUNT},
    END_OF_FIELDS,
};

static const Field run_schema[] = {
    {AT(PastRun, id), BITS},
    {AT(PastRun, when), TEXT},
    {AT(PastRun, seed), BITS},
    {AT(PastRun, mode), WORD(mode_names), REQUIRED},
    {AT(PastRun, character), TEXT, REQUIRED},
    {AT(PastRun, map), TEXT},
    {AT(PastRun, difficulty), TEXT},
    {AT(PastRun, trial), INT(0, MAX_TRIALS)},
    {AT(PastRun, twist), TEXT},
    {AT(PastRun, ending), ANY_TEXT},
    {AT(PastRun, won), FLAG},
    {AT(PastRun, daily), FLAG},
    {ASSISTS_USED(PastRun), FLAG},
    {AT(PastRun, seats), AMOUNT, OR_ELSE(1)},
    {AT(PastRun, wave), AMOUNT},
    {AT(PastRun, turns), AMOUNT},
    {AT(PastRun, kills), AMOUNT},
    {AT(PastRun, score), AMOUNT},
    {AT(PastRun, gold), AMOUNT},
    {LIST(PastRun, build, part_count), RECORD(part_schema)},
    END_OF_FIELDS,
};

static const DocumentType run_type = {
    .format = "wavekeep-history", .version = 1, .schema = run_schema};

static void add_part(PastRun *run, const Content *content, Item item, int32_t level) {
    BuildPart *part = &run->build[run->part_count++];
    *part = (BuildPart){.kind = item.kind, .level = level};
    memcpy(part->id, content_entry(content, item)->id, ID_SIZE);
}

void history_describe(PastRun *run, const World *w, const Seat *seat, uint64_t id) {
    const Game *game = &w->game;
    const Milestone reached = seat_reached(game, seat);
    *run = (PastRun){.id = id,
                     .seed = game->seed,
                     .mode = game->mode,
                     .won = reached.won,
                     .daily = game->daily,
                     .trial = game->trial,
                     .seats = game->seat_count,
                     .wave = reached.wave,
                     .turns = reached.turn,
                     .kills = seat->kills,
                     .score = game->score,
                     .gold = run_bankable_gold(w, seat)};
    const time_t now = time(NULL);
    struct tm utc;
    strftime(run->when, sizeof run->when, "%FT%TZ", gmtime_r(&now, &utc));
    memcpy(run->character, content_id(w->content, KIND_CHARACTER, seat->character), ID_SIZE);
    memcpy(run->map, content_id(w->content, KIND_MAP, game->map), ID_SIZE);
    memcpy(run->difficulty, world_difficulty(w)->entry.id, ID_SIZE);
    if (game->twist != NONE)
        memcpy(run->twist, content_id(w->content, KIND_TWIST, game->twist), ID_SIZE);
    for (int32_t i = 0; i < seat->weapon_count; i++)
        add_part(run, w->content, (Item){KIND_WEAPON, seat->weapons[i].def},
                 seat->weapons[i].level);
    for (const Holding *held = seat->holdings; held < seat->holdings + seat->holding_count; held++)
        if (held->item.kind != KIND_UPGRADE && held->item.kind != KIND_BUFF)
            add_part(run, w->content, held->item, held->level);
}

json_t *history_to_json(const PastRun *run) { return record_write(NULL, run_schema, run); }

static void read_line(const char *line, size_t length, PastRun *run) {
    Failure ignored;
    json_t *json = json_loadb(line, length, 0, NULL);
    if (document_from_json(&run_type, NULL, json, "", run, &ignored) != LOAD_DONE)
        *run = (PastRun){.ending = "this entry cannot be read"};
    if (run->won && strcmp(run->ending, "abandoned") == 0) /* as 0.1.0 put it */
        text_copy(run->ending, sizeof run->ending, "retired victorious");
    json_decref(json);
}

static bool is_blank(const char *line) { return *line == '\n' || *line == '\r'; }

static int32_t read_backward(const char *text, size_t end, int32_t skip, int32_t most,
                             PastRun *runs) {
    int32_t count = 0;
    while (end > 0 && count < most) {
        size_t start = end - 1;
        while (start > 0 && text[start - 1] != '\n')
            start--;
        if (!is_blank(text + start) && skip-- <= 0)
            read_line(text + start, end - start, &runs[count++]);
        end = start;
    }
    return count;
}

/* A whole file in memory. Empty if it cannot be read. */
typedef struct {
    char *text;
    size_t size;
} Mapping;

static Mapping map_file(const char *path) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return (Mapping){NULL, 0};
    struct stat status;
    const size_t size = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    return text == MAP_FAILED ? (Mapping){NULL, 0} : (Mapping){text, size};
}

static void unmap(Mapping file) {
    if (file.text)
        munmap(file.text, file.size);
}

int32_t history_read(const char *path, int32_t skip, int32_t most, PastRun *runs) {
    const Mapping file = map_file(path);
    const int32_t count = read_backward(file.text, file.size, skip, most, runs);
    unmap(file);
    return count;
}

int32_t history_count(const char *path) {
    const Mapping file = map_file(path);
    int32_t count = 0;
    for (size_t start = 0; start < file.size;) {
        const char *end = memchr(file.text + start, '\n', file.size - start);
        count += !is_blank(file.text + start);
        start = end ? (size_t)(end - file.text) + 1 : file.size;
    }
    unmap(file);
    return count;
}

void history_each_win(const char *path, PastRunVisitor *visit, void *context) {
    const Mapping file = map_file(path);
    for (size_t start = 0, end = 0; start < file.size; start = end) {
        const char *newline = memchr(file.text + start, '\n', file.size - start);
        PastRun run;
        end = newline ? (size_t)(newline - file.text) + 1 : file.size;
        read_line(file.text + start, end - start, &run);
        if (run.won)
            visit(&run, context);
    }
    unmap(file);
}

/* The bytes of one line, with its newline. */
typedef struct {
    size_t start, end;
} Span;

/* Finds a run's whole entry without parsing the others. A torn one does not count. */
static bool find_entry(Mapping file, uint64_t id, Span *line, PastRun *run) {
    Text quoted = TEXT_OF(sizeof(Figure));
    text_add(&quoted, "\"%" PRIu64 "\"", id);
    for (*line = (Span){0, 0}; line->end < file.size;) {
        const char *found =
            memmem(file.text + line->end, file.size - line->end, quoted.data, quoted.length);
        if (!found)
            return false;
        line->start = line->end = (size_t)(found - file.text);
        while (line->start > 0 && file.text[line->start - 1] != '\n')
            line->start--;
        while (line->end < file.size && file.text[line->end++] != '\n')
            continue;
        read_line(file.text + line->start, line->end - line->start, run);
        if (run->id == id && run->character[0])
            return true;
    }
    return false;
}

bool history_find(const char *path, uint64_t id, PastRun *run) {
    const Mapping file = map_file(path);
    Span line;
    const bool found = find_entry(file, id, &line, run);
    unmap(file);
    return found;
}

/* A line torn by a crash is closed first, so that it cannot spoil this one. */
static bool append_line(int file, const char *line) {
    const off_t size = lseek(file, 0, SEEK_END);
    char last = '\n';
    return (size == 0 || pread(file, &last, 1, size - 1) == 1) &&
           (last == '\n' || files_write_all(file, "\n", 1)) &&
           files_write_all(file, line, strlen(line)) && files_write_all(file, "\n", 1) &&
           fsync(file) == 0;
}

static bool append(const char *path, const char *line, Failure *failure) {
    const int file = open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    const off_t size = lseek(file, 0, SEEK_END);
    const bool done = (file >= 0 && append_line(file, line)) ||
                      fail(failure, "cannot write %s: %s", path, strerror(errno));
    if (file >= 0 && !done && ftruncate(file, size) != 0)
        fail(failure, "cannot mend %s: %s", path, strerror(errno));
    if (file >= 0)
        close(file);
    return done;
}

static bool replace(const char *path, Mapping file, Span old, const char *line, Failure *failure) {
    char *text = malloc(file.size + strlen(line) + 2);
    if (!text)
        return fail(failure, "out of memory");
    memcpy(text, file.text, old.start);
    memcpy(text + old.start, file.text + old.end, file.size - old.end);
    char *end = text + file.size - (old.end - old.start);
    if (end > text && end[-1] != '\n')
        *end++ = '\n';
    memcpy(end, line, strlen(line) + 1);
    for (char *byte = text; byte < end; byte++) /* left by a power cut; they would end the text */
        *byte = *byte ? *byte : ' ';
    const bool done = files_replace(path, text, WRITE_TO_DISK, failure);
    free(text);
    return done;
}

bool history_enter(const char *path, const PastRun *run, Failure *failure) {
    const Mapping file = map_file(path);
    json_t *json = document_to_json(&run_type, NULL, run);
    char *line = json_dumps(json, JSON_COMPACT);
    Span old;
    PastRun earlier;
    const bool done = !line ? fail(failure, "out of memory")
                      : find_entry(file, run->id, &old, &earlier)
                          ? replace(path, file, old, line, failure)
                          : append(path, line, failure);
    free(line);
    json_decref(json);
    unmap(file);
    return done;
}
