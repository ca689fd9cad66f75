#include "play/summary.h"

#include "play/chronicle_words.h"
#include "view/words/describe.h"
#include "view/words/narrate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_COLUMNS = 78, CHART_COLUMNS = 66, CHART_ROWS = 5, BAR_COLUMNS = 20 };

static void add_wrapped(Text *text, const char *words) {
    while (*words) {
        const int32_t length = text_line_length(words, PAGE_COLUMNS - 2);
        text_add(text, "  %.*s\n", length, words);
        words = text_after_line(words, length);
    }
}

static void add_outcome(Text *text, const World *w, const Seat *seat) {
    const Milestone reached = seat_reached(&w->game, seat);
    chronicle_add_setting(text, w, seat);
    text_put(text, "\n");
    const size_t start = text->length;
    text_put(text, reached.won && seat->presence != SEAT_RETIRED ? "won, and then " : "");
    narrate_ending(text, w, seat);
    text_capitalise(text, start);
    text_add(text, " on %s %d, after %s.\n", describe_round(w->game.mode), reached.wave,
             figure_clock(reached.turn).text);
    if (w->game.mode == MODE_ARENA)
        text_add(text, "%d kill%s", seat->kills, plural(seat->kills));
    else
        text_add(text, "%d score", w->game.score);
    text_add(text, " and %d gold earned.\n", seat->tally[DEED_GOLD_EARNED]);
}

static void add_piece(Text *list, const Content *content, Item item, int32_t level) {
    text_separate(list, ", ");
    text_put(list, content_entry(content, item)->name);
    if (level > 1)
        text_add(list, " %d", level);
}

static void add_build(Text *text, const Content *content, const Seat *seat) {
    Text weapons = TEXT_OF(MAX_WEAPONS * 2 * NAME_SIZE);
    Text boons = TEXT_OF(MAX_HOLDINGS * 2 * NAME_SIZE);
    for (const Weapon *weapon = seat->weapons; weapon < seat->weapons + seat->weapon_count;
         weapon++)
        add_piece(&weapons, content, (Item){KIND_WEAPON, weapon->def}, weapon->level);
    for (const Holding *held = seat->holdings; held < seat->holdings + seat->holding_count; held++)
        if (held->item.kind == KIND_BOON)
            add_piece(&boons, content, held->item, held->level);
    text_put(text, weapons.length ? "\nWeapons\n" : "");
    add_wrapped(text, weapons.data);
    text_put(text, boons.length ? "\nBoons\n" : "");
    add_wrapped(text, boons.data);
}

static void add_ledger(Text *text, const Content *content, const SeatRecord *record, Side side) {
    static const char bar[BAR_COLUMNS + 1] = "####################";
    LedgerTable table;
    chronicle_table(&table, content, record, side, COUNT_OF(table.rows));
    if (table.amount == 0)
        return;
    const LongFigure total = chronicle_figure(table.amount);
    text_add(text, "\nDamage %s: %s\n", side == SIDE_DEALT ? "dealt" : "taken", total.text);
    for (const LedgerRow *row = table.rows; row < table.rows + table.row_count; row++) {
        text_add(text, "  %-*s %*s %3d%% %-*.*s ", utf8_padded(row->name, WIDEST_NAME), row->name,
                 (int)strlen(total.text), chronicle_figure(row->share.amount).text, row->percent,
                 BAR_COLUMNS, (row->percent * BAR_COLUMNS + PERCENT - 1) / PERCENT, bar);
        chronicle_add_count(text, &row->share, side);
        text_put(text, "\n");
    }
}

static void add_chart_row(Text *text, const SeatRecord *record, int32_t row) {
    int32_t gap = 0;
    text_add(text, "  %5s |", row == CHART_ROWS - 1 ? "100%" : row == 0 ? "0%" : "");
    for (int32_t column = 0; column < CHART_COLUMNS; column++) {
        const int32_t health = chronicle_column(record, column, CHART_COLUMNS).health;
        const int32_t filled = chronicle_steps(health, 2 * CHART_ROWS) - 2 * row;
        gap++;
        if (filled > 0 || (health == 0 && row == 0)) {
            text_add(text, "%*c", gap, health == 0 ? 'x' : filled == 1 ? '_' : '#');
            gap = 0;
        }
    }
    text_put(text, "\n");
}

static void add_health(Text *text, const World *w, const SeatRecord *record) {
    Text closest = TEXT_OF(2 * PAGE_COLUMNS);
    text_put(text, "\nHealth\n");
    for (int32_t row = CHART_ROWS - 1; row >= 0; row--)
        add_chart_row(text, record, row);
    text_add(text, "  %5s  ", describe_round(w->game.mode));
    chronicle_add_axis(text, record, CHART_COLUMNS);
    text_put(text, "\n");
    chronicle_add_closest(&closest, w, record);
    add_wrapped(text, closest.data);
}

static void add_last_turns(Text *text, const Content *content, const SeatRecord *record) {
    text_put(text, "\nLast turns\n   Turn Action     Dealt Kills  Health\n");
    for (const PastTurn *turn = record->turns; turn < record->turns + record->turn_count; turn++) {
        Text wounds = TEXT_OF(2 * PAGE_COLUMNS);
        chronicle_add_wounds(&wounds, content, turn, LARGEST);
        text_add(text, "  %5d %-7s %8s %5d %7d%s%s\n", capped_sum(turn->turn, 1),
                 chronicle_action(turn).text, chronicle_figure(turn->dealt).text, turn->kills,
                 turn->hp, wounds.length ? "  " : "", wounds.data);
    }
}

static void add_seat(Text *text, const World *w, const Seat *seat, const SeatRecord *record) {
    add_outcome(text, w, seat);
    add_build(text, w->content, seat);
    add_ledger(text, w->content, record, SIDE_DEALT);
    add_ledger(text, w->content, record, SIDE_TAKEN);
    if (record->stretch_count > 0 && w->game.mode == MODE_ARENA)
        add_health(text, w, record);
    if (seat->hp == 0 && record->turn_count > 0)
        add_last_turns(text, w->content, record);
}

void summary_write(Text *text, const World *w, const Chronicle *chronicle, Assists assists) {
    assists_infer_cheats(&assists, w->game.practice);
    text_add(text, "Wavekeep, seed %" PRIu64 "%s", w->game.seed,
             assists_any(assists) ? "; used " : "");
    assists_describe(text, assists);
    text_put(text, "\n");
    chronicle_add_start(text, chronicle);
    text_put(text, chronicle->from_turn > 0 ? "\n" : "");
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        if (w->game.seat_count > 1)
            text_add(text, "\nPlayer %d: ", i + 1);
        add_seat(text, w, &w->game.seats[i], &chronicle->seats[i]);
    }
}

static bool is_written_in(const Path *path, const char *summary) {
    Failure ignored;
    char *held = files_read(path->text, &ignored);
    const bool same = held && strcmp(held, summary) == 0;
    free(held);
    return same;
}

bool summary_keep(const Session *session, Path *path, Failure *failure) {
    const Account *account = &session->account;
    Text text = TEXT_OF(SUMMARY_SIZE);
    if (!account_is_saved(account))
        return fail(failure, "the profile's folder cannot be used");
    summary_write(&text, &session->world, &session->chronicle, session->assists);
    for (int32_t number = 1;; number++) {
        *path = path_of("%s/summaries/seed-%" PRIu64 "-%d.txt", account->folder.text,
                        session->world.game.seed, number);
        if (!files_exist(path->text))
            return files_make_parent(path->text, failure) &&
                   files_create(path->text, text.data, failure);
        if (is_written_in(path, text.data))
            return true;
    }
}
