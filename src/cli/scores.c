#include "cli/scores.h"

#include "cli/json_out.h"
#include "cli/options.h"
#include "play/board/wording.h"
#include "store/content_load.h"
#include "view/words/describe.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { JUDGING_MS = 5000, TOP_ROWS = 10, PLAYER_COLUMNS = 16, CHARACTER_COLUMNS = 11 };

static void print_row(const Board *board, const BoardEntry *entry, int32_t place) {
    const Score *score = &entry->score;
    Text player = TEXT_OF(SIGNATURE_SIZE);
    Text padded = TEXT_OF(SIGNATURE_SIZE + PLAYER_COLUMNS);
    board_name_player(&player, board, entry);
    text_put_padded(&padded, player.data, PLAYER_COLUMNS);
    printf("%c%2d %s %-*s %3d %-3s %6d %5s  %s\n", board_entry_is_mine(board, entry) ? '*' : ' ',
           place, padded.data, CHARACTER_COLUMNS,
           content_name(&builtin_content, KIND_CHARACTER, score->character), score->wave,
           score->won ? "won" : "", score->kills, figure_clock(score->turns).text,
           entry->file.name);
}

/* The reader's own rows are shown however far down they are. */
static void print_ranking(const Board *board, const Ranking *ranking) {
    Text title = TEXT_OF(DESCRIPTION_SIZE);
    board_name_table(&title, &ranking->table);
    if (ranking->table.kind == TABLE_DAILY) {
        text_put(&title, ": ");
        daily_name(&title, &builtin_content, ranking->table.day);
    }
    puts(title.data);
    if (ranking->count == 0)
        puts("    Nobody yet.");
    else
        printf("    %-*s %-*s Wave     Kills  Time  Replay\n", PLAYER_COLUMNS, "Player",
               CHARACTER_COLUMNS, "Character");
    for (int32_t i = 0; i < ranking->count; i++)
        if (i < TOP_ROWS || board_entry_is_mine(board, ranking->rows[i]))
            print_row(board, ranking->rows[i], i + 1);
    if (ranking->count > TOP_ROWS)
        printf("    %d players in all.\n", ranking->count);
    putchar('\n');
}

static void print_left_off(const Board *board) {
    if (board->left_off.count == 0)
        return;
    printf("Left off: %d\n", board->left_off.count);
    for (int32_t i = 0; i < board->left_off.count; i++) {
        const BoardEntry *entry = board->left_off.rows[i];
        Text player = TEXT_OF(SIGNATURE_SIZE);
        board_name_player(&player, board, entry);
        if (i < TOP_ROWS || board_entry_is_mine(board, entry))
            printf("    %s: %s %s.\n", player.data, entry->file.name,
                   board_reason(entry->standing));
    }
    putchar('\n');
}

static void print_board(const Board *board, const char *path) {
    Text notes = TEXT_OF(PATH_SIZE + DESCRIPTION_SIZE);
    for (int32_t i = 0; i < board->ranking_count; i++)
        print_ranking(board, &board->rankings[i]);
    print_left_off(board);
    if (board->unchecked > 0)
        text_add(&notes, "Not checked yet: %d. Run this again to go on.\n", board->unchecked);
    board_add_warnings(&notes, board);
    text_add(&notes, "To watch an entry: wavekeep replay %s/REPLAY\n", path);
    fputs(notes.data, stdout);
}

static json_t *append_entry(json_t *list, const Board *board, const BoardEntry *entry,
                            const char *path) {
    json_t *json = append_object(list);
    const char *slash = strrchr(entry->player, '/');
    Text file = TEXT_OF(PATH_SIZE);
    Text player = TEXT_OF(SIGNATURE_SIZE);
    text_add(&file, "%s/%s", path, entry->file.name);
    board_name_player(&player, board, entry);
    put_text(json, "player", player.data);
    put(json, "account", json_stringn(entry->player, (size_t)(slash - entry->player)));
    put_text(json, "profile", slash + 1);
    put_text(json, "replay", file.data);
    put_text(json, "posted", board_date(entry).text);
    return json;
}

static void put_score(json_t *json, const Score *score) {
    put_text(json, "character", content_id(&builtin_content, KIND_CHARACTER, score->character));
    put_text(json, "map", content_id(&builtin_content, KIND_MAP, score->map));
    put(json, "seed", json_sprintf("%" PRIu64, score->seed));
    put_int(json, "wave", score->wave);
    put_flag(json, "won", score->won);
    put_int(json, "kills", score->kills);
    put_int(json, "turns", score->turns);
    put_text(json, "ending", score->ending);
}

static void put_ranking(json_t *json, const Board *board, const Ranking *ranking,
                        const char *path) {
    const Table *table = &ranking->table;
    put_text(json, "kind", table_kind_names[table->kind]);
    if (table->kind == TABLE_DAILY)
        put_text(json, "day", daily_date(table->day).text);
    else if (table->kind == TABLE_TRIAL)
        put_int(json, "trial", table->trial);
    else
        put_text(json, "difficulty",
                 content_id(&builtin_content, KIND_DIFFICULTY, table->difficulty));
    put_int(json, "seats", table->seats);
    json_t *entries = put(json, "entries", json_array());
    for (int32_t i = 0; i < ranking->count; i++)
        put_score(append_entry(entries, board, ranking->rows[i], path), &ranking->rows[i]->score);
}

static void print_json(const Board *board, const char *path) {
    json_t *json = json_object();
    json_t *tables = put(json, "tables", json_array());
    for (const Ranking *one = board->rankings; one < board->rankings + board->ranking_count; one++)
        if (one->count > 0)
            put_ranking(append_object(tables), board, one, path);
    json_t *left_off = put(json, "left_off", json_array());
    for (int32_t i = 0; i < board->left_off.count; i++) {
        const BoardEntry *entry = board->left_off.rows[i];
        put_text(append_entry(left_off, board, entry, path), "reason",
                 verdict_names[entry->standing]);
    }
    put_int(json, "unchecked", board->unchecked);
    put_int(json, "ignored", board->ignored);
    put_flag(json, "unguarded", board_folder_is_unguarded(board->folder));
    json_out_print(json);
}

int scores_run(const char *path, const char *profile, bool json) {
    Failure failure;
    Board *board = board_open(path, profile, &failure);
    if (!board)
        return complain(EXIT_FAILURE, failure.message);
    board_judge_for(board, JUDGING_MS);
    board_rank(board);
    (json ? print_json : print_board)(board, path);
    board_close(board);
    return EXIT_SUCCESS;
}
