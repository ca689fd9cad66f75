/* Compares the entries that have been judged. Dailies of other days and copies are set aside first,
 * then all but each player's best, and what is left makes the tables. */
#include "play/array.h"
#include "play/board/board.h"
#include "play/daily.h"

static void mark_by_date(Board *board) {
    const Day today = daily_today();
    const Day too_old = daily_days_ago(DAYS_LISTED);
    for (BoardEntry *entry = board->entries; entry < board->entries + board->count; entry++) {
        const Table *table = &entry->score.table;
        const bool daily = entry->score.verdict == VERDICT_SOUND && table->kind == TABLE_DAILY;
        entry->standing = daily && table->day > today      ? VERDICT_EARLY
                          : daily && table->day <= too_old ? VERDICT_OLD
                                                           : entry->score.verdict;
    }
}

static int by_age(const BoardEntry *one, const BoardEntry *other) {
    if (one->file.posted != other->file.posted)
        return one->file.posted < other->file.posted ? -1 : 1;
    return strcmp(one->file.name, other->file.name);
}

typedef struct {
    uint64_t digest;
    BoardEntry *entry;
} Trace;

static int by_digest(const void *one, const void *other) {
    const Trace *first = one;
    const Trace *second = other;
    if (first->digest != second->digest)
        return first->digest < second->digest ? -1 : 1;
    return by_age(first->entry, second->entry);
}

/* An entry that shares a trace with another player's earlier entry is a copy. */
static void mark_copies(Board *board) {
    Trace *traces = array_of((int64_t)board->count * MAX_TRACES, sizeof *traces);
    size_t count = 0;
    for (BoardEntry *entry = board->entries; entry < board->entries + board->count; entry++)
        for (int32_t i = 0; i < entry->score.trace_count; i++)
            traces[count++] = (Trace){entry->score.traces[i], entry};
    qsort(traces, count, sizeof *traces, by_digest);
    for (size_t i = 0, first = 0; i < count; i++) {
        first = traces[i].digest == traces[first].digest ? first : i;
        if (traces[i].entry->standing == VERDICT_SOUND &&
            strcmp(traces[i].entry->player, traces[first].entry->player) != 0)
            traces[i].entry->standing = VERDICT_COPY;
    }
    free(traces);
}

static const BoardEntry *pointed_to(const void *place) { return *(BoardEntry *const *)place; }

static int table_order(const BoardEntry *one, const BoardEntry *other) {
    return judge_compare_tables(&one->score.table, &other->score.table);
}

static int by_place(const void *one, const void *other) {
    const BoardEntry *first = pointed_to(one);
    const BoardEntry *second = pointed_to(other);
    const int tables = table_order(first, second);
    const int scores = judge_compare(&first->score, &second->score);
    return tables ? tables : scores ? scores : by_age(first, second);
}

static int by_player(const void *one, const void *other) {
    const int players = strcmp(pointed_to(one)->player, pointed_to(other)->player);
    return players ? players : by_place(one, other);
}

static bool counts(Verdict standing) { return standing == VERDICT_SOUND; }

static bool is_left_off(Verdict standing) {
    return standing != VERDICT_SOUND && standing != VERDICT_UNCHECKED &&
           standing != VERDICT_BEATEN && standing != VERDICT_OLD;
}

/* Returns how many it has put in `rows`. */
static int32_t gather(Board *board, BoardEntry **rows, bool (*wanted)(Verdict standing),
                      int (*order)(const void *, const void *)) {
    int32_t count = 0;
    for (BoardEntry *entry = board->entries; entry < board->entries + board->count; entry++)
        if (wanted(entry->standing))
            rows[count++] = entry;
    qsort(rows, (size_t)count, sizeof(BoardEntry *), order);
    return count;
}

static void mark_beaten(Board *board) {
    BoardEntry **rows = board->order;
    const int32_t count = gather(board, rows, counts, by_player);
    for (int32_t i = 1; i < count; i++)
        if (strcmp(rows[i]->player, rows[i - 1]->player) == 0 &&
            table_order(rows[i], rows[i - 1]) == 0)
            rows[i]->standing = VERDICT_BEATEN;
}

static void add_ranking(Board *board, Table table, BoardEntry *const *rows) {
    board->rankings = array_with_room(board->rankings, board->ranking_count, sizeof(Ranking));
    board->rankings[board->ranking_count++] = (Ranking){table, 0, rows};
}

static void add_row(Board *board, BoardEntry *const *row) {
    const Table *table = &(*row)->score.table;
    if (judge_compare_tables(&board->rankings[board->ranking_count - 1].table, table) != 0)
        add_ranking(board, *table, row);
    Ranking *ranking = &board->rankings[board->ranking_count - 1];
    ranking->rows = row - ranking->count++;
}

/* Today's daily always heads the list. A table with no seats stands for all of its kind. */
static void make_rankings(Board *board, int32_t count) {
    BoardEntry *const *row = board->order;
    board->ranking_count = 0;
    add_ranking(board, (Table){.kind = TABLE_DAILY, .seats = 1, .day = daily_today()}, row);
    for (TableKind kind = 0; kind < TABLE_KIND_COUNT; kind++) {
        for (; row < board->order + count && (*row)->score.table.kind == kind; row++)
            add_row(board, row);
        if (board->rankings[board->ranking_count - 1].table.kind != kind)
            add_ranking(board, (Table){.kind = kind}, row);
    }
}

void board_rank(Board *board) {
    if (!board->order)
        board->order = array_of(board->count, sizeof(BoardEntry *));
    mark_by_date(board);
    mark_copies(board);
    mark_beaten(board);
    const int32_t ranked = gather(board, board->order, counts, by_place);
    make_rankings(board, ranked);
    board->left_off.rows = board->order + ranked;
    board->left_off.count = gather(board, board->order + ranked, is_left_off, by_player);
}
