/* The host's scoreboard, a table at a time. New entries are judged between keys, so the page opens
 * at once and fills in. A frame's subject is the table in view; after the last comes the list of
 * what is left off. */
#include "play/board/wording.h"
#include "store/content_load.h"
#include "tui/dialog.h"
#include "tui/menus/menus.h"
#include "tui/replay.h"
#include "view/words/describe.h"

#include <stdlib.h>

enum { JUDGING_MS = 40, PLAYER_COLUMNS = 14 };

typedef struct {
    Board *board;
    bool drawn; /* nothing is judged before that */
} Page;

static Board *board_of(const Frame *frame) { return ((const Page *)frame->data)->board; }

static int32_t page_count(const Board *board) {
    return board->ranking_count + (board->left_off.count > 0);
}

static const Ranking *in_view(const Frame *frame) {
    const Board *board = board_of(frame);
    return frame->subject < board->ranking_count ? &board->rankings[frame->subject]
                                                 : &board->left_off;
}

static void heading(App *app, const Frame *frame, Text *title, Text *corner) {
    const Board *board = board_of(frame);
    text_put(title, "SCORES  < ");
    if (in_view(frame) == &board->left_off)
        text_put(title, "Left off");
    else
        board_name_table(title, &in_view(frame)->table);
    text_put(title, " >");
    if (board->unchecked > 0)
        text_add(corner, "checking %d more", board->unchecked);
    else
        text_add(corner, "table %d of %d", frame->subject + 1, page_count(board));
}

/* An empty table has one row, which says how to get into it. */
static int32_t count(App *app, const Frame *frame) { return max32(1, in_view(frame)->count); }

static void add_score(Text *text, const Score *score) {
    text_add(text, "%s in %s", content_name(&builtin_content, KIND_CHARACTER, score->character),
             content_name(&builtin_content, KIND_MAP, score->map));
    text_put(text, score->table.seats > 1 ? ", as the host\n" : "\n");
    const size_t start = text->length;
    text_add(text, "%s on wave %d\n", score->ending, score->wave);
    text_capitalise(text, start);
    text_add(text, "%d kill%s in %s\nSeed %llu\n", score->kills, plural(score->kills),
             figure_clock(score->turns).text, (unsigned long long)score->seed);
}

/* A name that is too long for the list is whole in the detail. */
static void name_player(Row *row, const Board *board, const BoardEntry *entry) {
    Text name = TEXT_OF(LINE_SIZE);
    board_name_player(&name, board, entry);
    text_put_shortened(&row->label, name.data, PLAYER_COLUMNS);
    if (utf8_width(name.data) > PLAYER_COLUMNS)
        text_add(&row->detail, "%s\n", name.data);
}

static void describe_entry(const Board *board, const BoardEntry *entry, int32_t number, Row *row) {
    const Score *score = &entry->score;
    row->style = board_entry_is_mine(board, entry) ? HUE_GREEN | BOLD : HUE_PLAIN;
    if (entry->standing != VERDICT_SOUND) {
        name_player(row, board, entry);
        text_put(&row->value, board_date(entry).text);
        text_add(&row->detail, "%s %s.", entry->file.name, board_reason(entry->standing));
        return;
    }
    text_add(&row->label, "%d. ", number + 1);
    name_player(row, board, entry);
    text_put(&row->label, board_entry_is_mine(board, entry) ? " (you)" : "");
    text_add(&row->value, "%s %d", score->won ? "won," : "wave", score->wave);
    add_score(&row->detail, score);
    row_picture(row, &builtin_content, (Item){KIND_CHARACTER, score->character});
    text_add(&row->detail, "Posted on %s\n\nThe farthest wave ranks first, then the most kills.",
             board_date(entry).text);
}

static void describe(App *app, const Frame *frame, int32_t number, Row *row) {
    const Ranking *ranking = in_view(frame);
    if (number < ranking->count) {
        describe_entry(board_of(frame), ranking->rows[number], number, row);
    } else {
        text_put(&row->label, board_of(frame)->unchecked > 0 ? "Checking entries" : "Nobody yet");
        board_describe_table(&row->detail, &ranking->table);
    }
    text_put(&row->detail, "\n\n");
    if (row->chosen)
        board_add_warnings(&row->detail, board_of(frame));
}

/* An empty table shows today's daily, which is the shortest way onto the board. */
static void illustrate(App *app, const Frame *frame, Canvas *canvas, Rect area, Rect under) {
    const Ranking *ranking = in_view(frame);
    if (frame->cursor >= ranking->count || ranking == &board_of(frame)->left_off) {
        outlook_draw_daily(app, canvas, area, under);
        return;
    }
    const Score *score = &ranking->rows[frame->cursor]->score;
    const RunSetup setup = {.map = score->map,
                            .difficulty = NONE,
                            .twist = NONE,
                            .seats = {{.character = score->character}}};
    outlook_draw(app, canvas, area, under, &builtin_content, &setup);
}

static void watch(App *app, Frame *frame) {
    const Ranking *ranking = in_view(frame);
    if (frame->cursor >= ranking->count || ranking == &board_of(frame)->left_off)
        return;
    const BoardFile *file = &ranking->rows[frame->cursor]->file;
    char *bytes = board_folder_read(board_of(frame)->folder, file);
    if (!bytes || !replay_watch_entry(app, bytes, (size_t)file->size))
        dialog_tell(app, "That entry has changed or gone since this page was opened.");
    free(bytes);
}

static void turn_page(App *app, Frame *frame, int32_t step) {
    frame->subject = cycled(frame->subject, step, page_count(board_of(frame)));
    frame->cursor = 0;
}

static int32_t judge_some(App *app, Frame *frame) {
    Page *page = frame->data;
    Board *board = page->board;
    if (board->unchecked == 0 || frame != app_top(app))
        return NONE;
    if (page->drawn)
        board_judge_for(board, JUDGING_MS);
    page->drawn = true;
    board_rank(board);
    frame->subject = min32(frame->subject, page_count(board) - 1);
    return board->unchecked > 0 ? 0 : NONE;
}

static void close_board(App *app, Frame *frame) { board_close(board_of(frame)); }

void scores_open(App *app) {
    static const Browser rows = {
        .hints = "Up/Down choose|Left/Right table|Enter watch the replay|Esc back",
        .heading = heading,
        .count = count,
        .describe = describe,
        .choose = watch,
        .adjust = turn_page,
        .illustrate = illustrate};
    static const Screen screen = {.draw = browser_draw,
                                  .key = browser_key,
                                  .wheel = browser_wheel,
                                  .tick = judge_some,
                                  .close = close_board,
                                  .browser = &rows};
    const Session *session = app->session;
    Failure failure;
    fail(&failure, "This game has no scoreboard. Start it with --board DIR, where DIR is a folder "
                   "that the players of this machine share. Your best dailies, trials and endless "
                   "runs are then ranked with theirs.");
    Board *board =
        session->board ? board_open(session->board, session->account.name, &failure) : NULL;
    if (!board) {
        dialog_tell(app, failure.message);
        return;
    }
    board_rank(board);
    ((Page *)app_push(app, &screen, 0, sizeof(Page))->data)->board = board;
}
