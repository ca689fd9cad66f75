#include "play/board/board.h"

#include "play/array.h"
#include "play/steady.h"
#include "play/version.h"
#include "store/content_load.h"
#include "store/places.h"

#include <inttypes.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NAMELESS = 0 }; /* the owner that stands for every account without a name */

static int32_t add_owner(Board *board, uid_t id, const char *name) {
    board->owners = array_with_room(board->owners, board->owner_count, sizeof *board->owners);
    BoardOwner *owner = &board->owners[board->owner_count];
    *owner = (BoardOwner){.id = id};
    text_copy(owner->name, sizeof owner->name, name);
    return board->owner_count++;
}

static int32_t find_owner(Board *board, uid_t id) {
    for (int32_t i = NAMELESS + 1; i < board->owner_count; i++)
        if (board->owners[i].id == id)
            return i;
    const struct passwd *user = getpwuid(id);
    return user ? add_owner(board, id, user->pw_name) : NAMELESS;
}

/* The profile's name ends at a dot, as in the name of a file. */
static void sign(char player[SIGNATURE_SIZE], const BoardOwner *owner, uid_t id,
                 const char *profile) {
    Text text = text_over(player, SIGNATURE_SIZE);
    if (owner->name[0])
        text_put(&text, owner->name);
    else
        text_add(&text, "%ju", (uintmax_t)id);
    text_add(&text, "/%.*s", (int)strcspn(profile, "."), profile);
}

static uint64_t fold_text(uint64_t digest, const char *text) {
    for (; *text; text++)
        digest = rng_mix(digest + (unsigned char)*text);
    return digest;
}

/* A score holds for one state of one file, and for this game's code and content. */
static uint64_t key_of(const BoardEntry *entry) {
    const uint64_t game = fold_text(builtin_content.fingerprint, game_version);
    return fold_text(game + entry->file.stamp, entry->player);
}

static Verdict first_look(const BoardFile *file) {
    if (!file->ordinary)
        return VERDICT_NOT_FILE;
    return file->size > MAX_ENTRY_BYTES ? VERDICT_TOO_LARGE : VERDICT_UNCHECKED;
}

static void add_entry(Board *board, const BoardFile *file) {
    const int32_t owner = find_owner(board, file->owner);
    if (board->owners[owner].count == MOST_ACCOUNT_ENTRIES) {
        board->ignored++;
        return;
    }
    board->owners[owner].count++;
    board->entries = array_with_room(board->entries, board->count, sizeof *board->entries);
    BoardEntry *entry = &board->entries[board->count++];
    *entry = (BoardEntry){.file = *file, .owner = owner, .score.verdict = first_look(file)};
    sign(entry->player, &board->owners[owner], file->owner, file->name);
    entry->score.key = key_of(entry);
}

static int by_key(const void *one, const void *other) {
    const uint64_t first = ((const BoardEntry *)one)->score.key;
    const uint64_t second = ((const BoardEntry *)other)->score.key;
    return (first > second) - (first < second);
}

static void recall_score(const Score *score, void *context) {
    const Board *board = context;
    const BoardEntry wanted = {.score.key = score->key};
    BoardEntry *entry =
        bsearch(&wanted, board->entries, (size_t)board->count, sizeof wanted, by_key);
    if (entry)
        entry->score = *score;
}

static void recall_scores(Board *board) {
    Path folder;
    Failure ignored;
    if (!places_cache_folder(&folder, &ignored))
        return;
    board->cache =
        path_of("%s/board-%016" PRIx64 ".jsonl", folder.text, board_folder_identity(board->folder));
    qsort(board->entries, (size_t)board->count, sizeof *board->entries, by_key);
    scores_load(board->cache.text, recall_score, board);
}

/* The order of judging, so that today's daily fills in first. */
static int newest_first(const void *one, const void *other) {
    const int64_t first = ((const BoardEntry *)one)->file.posted;
    const int64_t second = ((const BoardEntry *)other)->file.posted;
    return (first < second) - (first > second);
}

Board *board_open(const char *path, const char *profile, Failure *failure) {
    DIR *folder = board_folder_open(path, failure);
    if (!folder)
        return NULL;
    Board *board = array_of(1, sizeof *board);
    board->folder = folder;
    board->sets.current = &builtin_content;
    board->entries = array_of(0, sizeof *board->entries);
    add_owner(board, 0, "");
    const int32_t own = find_owner(board, geteuid());
    sign(board->reader, &board->owners[own], geteuid(), profile);
    for (BoardFile file; board_folder_next(folder, &file);)
        add_entry(board, &file);
    recall_scores(board);
    qsort(board->entries, (size_t)board->count, sizeof *board->entries, newest_first);
    for (const BoardEntry *entry = board->entries; entry < board->entries + board->count; entry++) {
        board->owners[entry->owner].waiting += entry->score.verdict == VERDICT_UNCHECKED;
        board->unchecked += entry->score.verdict == VERDICT_UNCHECKED;
    }
    return board;
}

/* A file that could not be read may be readable the next time. */
static void keep_scores(const Board *board) {
    const Score **scores = array_of(board->count, sizeof(const Score *));
    int32_t count = 0;
    for (const BoardEntry *entry = board->entries; entry < board->entries + board->count; entry++)
        if (entry->score.verdict != VERDICT_UNCHECKED && entry->score.verdict != VERDICT_UNREADABLE)
            scores[count++] = &entry->score;
    scores_save(board->cache.text, scores, count);
    free(scores);
}

void board_close(Board *board) {
    if (board->learned && board->cache.text[0])
        keep_scores(board);
    closedir(board->folder);
    content_sets_free(&board->sets);
    free(board->entries);
    free(board->owners);
    free(board->order);
    free(board->rankings);
    free(board);
}

void board_judge(Board *board, BoardEntry *entry) {
    if (entry->score.verdict != VERDICT_UNCHECKED)
        return;
    const int64_t start = steady_ms();
    char *bytes = board_folder_read(board->folder, &entry->file);
    entry->score = bytes ? judge_entry(&board->sets, bytes, (size_t)entry->file.size, entry->player)
                         : (Score){.verdict = VERDICT_UNREADABLE};
    entry->score.key = key_of(entry);
    board->learned |= bytes != NULL;
    board->unchecked--;
    board->owners[entry->owner].waiting--;
    board->owners[entry->owner].spent += steady_ms() - start;
    free(bytes);
}

/* An unchecked entry of the account that has had the least judging time. There must be one. */
static BoardEntry *next_to_judge(Board *board) {
    int32_t least = NONE;
    for (int32_t i = 0; i < board->owner_count; i++)
        if (board->owners[i].waiting > 0 &&
            (least == NONE || board->owners[i].spent < board->owners[least].spent))
            least = i;
    for (BoardOwner *owner = &board->owners[least];; owner->next++) {
        BoardEntry *entry = &board->entries[owner->next];
        if (entry->owner == least && entry->score.verdict == VERDICT_UNCHECKED)
            return entry;
    }
}

void board_judge_for(Board *board, int32_t ms) {
    for (const int64_t end = steady_ms() + ms; board->unchecked > 0 && steady_ms() < end;)
        board_judge(board, next_to_judge(board));
}
