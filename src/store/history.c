#include "store/history.h"

#include "core/run.h"
#include "store/files.h"
#include "view/words/narrate.h"

#include <errno.h>
#include <fcntl.h>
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
    {AT(PastRun, ending), TEXT},
    {AT(PastRun, won), FLAG},
    {AT(PastRun, daily), FLAG},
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
    Text ending = TEXT_IN(run->ending);
    narrate_ending(&ending, w, seat);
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
    json_decref(json);
}

static int32_t read_backward(const char *text, size_t end, int32_t skip, int32_t most,
                             PastRun *runs) {
    int32_t count = 0;
    while (end > 0 && count < most) {
        size_t start = end - 1;
        while (start > 0 && text[start - 1] != '\n')
            start--;
        if (text[start] != '\n' && text[start] != '\r' && skip-- <= 0)
            read_line(text + start, end - start, &runs[count++]);
        end = start;
    }
    return count;
}

int32_t history_read(const char *path, int32_t skip, int32_t most, PastRun *runs) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return 0;
    struct stat status;
    const size_t size = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (text == MAP_FAILED)
        return 0;
    const int32_t count = read_backward(text, size, skip, most, runs);
    munmap(text, size);
    return count;
}

static bool already_entered(const char *path, uint64_t id) {
    enum { RECENT = 4 };
    PastRun recent;
    for (int32_t skip = 0; skip < RECENT && history_read(path, skip, 1, &recent); skip++)
        if (recent.id == id)
            return true;
    return false;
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

bool history_append(const char *path, const PastRun *run, Failure *failure) {
    if (already_entered(path, run->id))
        return true;
    json_t *json = document_to_json(&run_type, NULL, run);
    char *line = json_dumps(json, JSON_COMPACT);
    const int file = open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    const bool done = (line && file >= 0 && append_line(file, line)) ||
                      fail(failure, "cannot write %s: %s", path, strerror(errno));
    if (file >= 0)
        close(file);
    free(line);
    json_decref(json);
    return done;
}
