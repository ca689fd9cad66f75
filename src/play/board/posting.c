#include "play/board/posting.h"

#include "play/board/wording.h"
#include "play/entropy.h"
#include "store/journal_reader.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define UNPOSTED_FOLDER "unposted"

bool posting_mark_due(const Account *account, uint64_t run, Failure *failure) {
    const Path path = path_of("%s/%" PRIu64, account_file(account, UNPOSTED_FOLDER).text, run);
    return files_make_parent(path.text, failure) &&
           files_replace(path.text, "", WRITE_QUICKLY, failure);
}

static void put_line(FILE *entry, json_t *json) {
    json_dumpf(json, entry, JSON_COMPACT | JSON_ENCODE_ANY);
    fputc('\n', entry);
    json_decref(json);
}

/* The first snapshot becomes a setup line. The others go, and so does every hash but the last. */
static void transcribe(FILE *entry, JournalReader *reader, const char *player) {
    Failure ignored;
    if (journal_read(reader, &ignored) != LINE_SNAPSHOT)
        return;
    SetupLine setup_line = {.rules = reader->snapshot->rules,
                            .setup = setup_of_start(&reader->snapshot->world)};
    text_copy(setup_line.player, sizeof setup_line.player, player);
    put_line(entry, document_to_json(&setup_line_type, reader->content, &setup_line));
    for (LineKind kind; (kind = journal_read(reader, &ignored)) != LINE_END && kind != LINE_BAD;) {
        if (kind != LINE_COMMAND)
            continue;
        Text command = TEXT_OF(COMMAND_SIZE);
        format_command(&command, reader->content, &reader->command, reader->command.seat > 0);
        put_line(entry, json_string(command.data));
    }
    put_line(entry, json_pack("{s:o}", "hash", json_sprintf("%" PRIu64, reader->hash)));
}

/* For the caller to free. It is empty if the replay is gone. */
static char *make_entry(Board *board, const Path *replay) {
    char *text = NULL;
    size_t size = 0;
    FILE *entry = open_memstream(&text, &size);
    JournalReader reader;
    Failure ignored;
    if (journal_read_open(&reader, &board->sets, replay->text, &ignored) && entry)
        transcribe(entry, &reader, board->reader);
    journal_read_close(&reader);
    if (!entry || fclose(entry) != 0)
        abort(); /* out of memory, and the run stays due */
    return text;
}

static bool is_outdone(const Board *board, const Score *score) {
    for (const BoardEntry *own = board->entries; own < board->entries + board->count; own++)
        if (board_entry_is_mine(board, own) && own->standing == VERDICT_SOUND &&
            judge_compare_tables(&own->score.table, &score->table) == 0 &&
            judge_compare(&own->score, score) <= 0)
            return true;
    return false;
}

/* A beaten entry is kept while there is room, since it proves who played that run first. At the
 * limit, the player's oldest entry that is in no table is removed. */
static void make_room(const Board *board) {
    const BoardEntry *oldest = NULL;
    int32_t count = 0;
    for (const BoardEntry *own = board->entries; own < board->entries + board->count; own++) {
        if (!board_entry_is_mine(board, own))
            continue;
        count++;
        if (own->standing != VERDICT_SOUND && (!oldest || own->file.posted < oldest->file.posted))
            oldest = own;
    }
    if (count >= MOST_PLAYER_ENTRIES && oldest)
        board_folder_remove(board->folder, &oldest->file);
}

/* False, with errno set, if it has to be tried again. */
static bool post(Board *board, const char *profile, const char *entry, Text *news) {
    const size_t size = strlen(entry);
    const Score score = size > MAX_ENTRY_BYTES
                            ? (Score){.verdict = VERDICT_TOO_LARGE}
                            : judge_entry(&board->sets, entry, size, board->reader);
    text_clear(news);
    if (score.verdict != VERDICT_SOUND) {
        text_add(news, "Left off the scoreboard: its replay %s.", board_reason(score.verdict));
        return true;
    }
    const bool better = !is_outdone(board, &score);
    if (better)
        make_room(board);
    if (better && !board_folder_add(board->folder, profile, entropy_bits(), entry))
        return false;
    text_put(news, better ? "Posted to the scoreboard: " : "Your best on the scoreboard stands: ");
    board_name_table(news, &score.table);
    text_put(news, ".");
    return true;
}

/* Only the player's own entries are judged, so that nobody else's can hold this up. */
static bool send_run(const Account *account, uint64_t run, const char *board_path, Text *news,
                     Failure *failure) {
    Board *board = board_open(board_path, account->name, failure);
    if (!board)
        return false;
    for (BoardEntry *entry = board->entries; entry < board->entries + board->count; entry++)
        if (board_entry_is_mine(board, entry))
            board_judge(board, entry);
    board_rank(board);
    const Path replay = account_replay_file(account, run);
    char *entry = make_entry(board, &replay);
    const bool done = post(board, account->name, entry, news) ||
                      fail(failure, "cannot write to %s: %s", board_path, strerror(errno));
    free(entry);
    board_close(board);
    return done;
}

/* A run whose journal has yet to become its replay waits for that. */
bool posting_send(const Account *account, const char *board_path, Text *news, Failure *failure) {
    DIR *due = opendir(account_file(account, UNPOSTED_FOLDER).text);
    bool fine = true;
    if (!due)
        return true;
    for (const struct dirent *mark; fine && (mark = readdir(due));) {
        uint64_t run;
        if (!parse_uint64(mark->d_name, &run) ||
            !files_exist(account_replay_file(account, run).text))
            continue;
        fine = send_run(account, run, board_path, news, failure);
        if (fine)
            unlinkat(dirfd(due), mark->d_name, 0);
    }
    closedir(due);
    return fine;
}
