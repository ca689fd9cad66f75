#include "play/chronicle_words.h"

#include "view/words/describe.h"
#include "view/words/phrase.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *source_name(const Content *content, Item by, Side side) {
    if (by.kind == KIND_MAP)
        return "the ground";
    return by.kind == KIND_ENEMY && side == SIDE_DEALT ? "crossfire"
                                                       : content_entry(content, by)->name;
}

/* Two phases of a boss may share a name, and are then one row. */
static void add_row(LedgerTable *table, Share share, const char *name) {
    LedgerRow fresh = {.share = {.by = share.by}};
    Text text = TEXT_IN(fresh.name);
    text_put(&text, name);
    text_capitalise(&text, 0);
    LedgerRow *row = table->rows;
    const LedgerRow *end = row + table->row_count;
    while (row < end && (row->share.by.kind != share.by.kind || strcmp(row->name, fresh.name) != 0))
        row++;
    if (row == end)
        table->rows[table->row_count++] = fresh;
    row->share.amount += share.amount;
    row->share.count += share.count;
}

static int greater_first(const void *left, const void *right) {
    const LedgerRow *a = left;
    const LedgerRow *b = right;
    if (a->share.amount != b->share.amount)
        return a->share.amount > b->share.amount ? -1 : 1;
    const int by_name = strcmp(a->name, b->name);
    return by_name ? by_name : (int)a->share.by.kind - (int)b->share.by.kind;
}

static Share left_over(const LedgerTable *table) {
    Share rest = {NO_ITEM, table->amount, table->count};
    for (const LedgerRow *row = table->rows; row < table->rows + table->row_count; row++) {
        rest.amount -= row->share.amount;
        rest.count -= row->share.count;
    }
    return rest;
}

void chronicle_table(LedgerTable *table, const Content *content, const SeatRecord *record,
                     Side side, int32_t most) {
    const Ledger *ledger = side == SIDE_DEALT ? &record->dealt : &record->taken;
    table->amount = ledger->amount;
    table->count = ledger->count;
    table->row_count = 0;
    for (const Share *share = ledger->shares; share < ledger->shares + ledger->share_count; share++)
        add_row(table, *share, source_name(content, share->by, side));
    qsort(table->rows, (size_t)table->row_count, sizeof *table->rows, greater_first);
    if (table->row_count > most || left_over(table).amount > 0) {
        table->row_count = clamp32(most - 1, 0, table->row_count);
        add_row(table, left_over(table), "all the rest");
    }
    for (LedgerRow *row = table->rows; row < table->rows + table->row_count; row++)
        row->percent =
            row->share.amount >= table->amount
                ? PERCENT
                : (int32_t)((double)row->share.amount * PERCENT / (double)table->amount + 0.5);
}

LongFigure chronicle_figure(uint64_t number) {
    enum { THOUSAND = 1000 };
    LongFigure figure;
    Text text = TEXT_IN(figure.text);
    if (number < THOUSAND)
        text_add(&text, "%" PRIu64, number);
    else
        text_add(&text, "%s,%03" PRIu64, chronicle_figure(number / THOUSAND).text,
                 number % THOUSAND);
    return figure;
}

void chronicle_add_count(Text *text, const Share *share, Side side) {
    if (side == SIDE_TAKEN && share->count == 0)
        text_put(text, "paid");
    else
        text_add(text, "%s %s%s", chronicle_figure(share->count).text,
                 side == SIDE_DEALT ? "kill" : "hit", share->count == 1 ? "" : "s");
}

HealthColumn chronicle_column(const SeatRecord *record, int32_t column, int32_t columns) {
    const int32_t first = column * record->stretch_count / columns;
    const int32_t end = max32(first + 1, (column + 1) * record->stretch_count / columns);
    HealthColumn result = {PERCENT, 1};
    for (int32_t i = first; i < min32(end, record->stretch_count); i++)
        result = (HealthColumn){min32(result.health, record->health[i]), record->waves[i]};
    return result;
}

int32_t chronicle_steps(int32_t health, int32_t steps) {
    return clamp32((health * steps + PERCENT / 2) / PERCENT, health > 0,
                   steps - (health < PERCENT));
}

void chronicle_add_axis(Text *text, const SeatRecord *record, int32_t columns) {
    int32_t written = 0;
    int32_t wave = NONE;
    for (int32_t column = 0; column < columns; column++) {
        const int32_t before = wave;
        wave = chronicle_column(record, column, columns).wave;
        const Figure number = figure_whole(wave);
        const int32_t end = column + (int32_t)strlen(number.text);
        if (wave == before || (column > 0 && column <= written) || end > columns)
            continue;
        text_add(text, "%*s", end - written, number.text);
        written = end;
    }
}

void chronicle_add_closest(Text *text, const World *w, const SeatRecord *record) {
    const CloseCall *call = &record->closest;
    if (call->hp > 0)
        text_add(text, "Closest call: %d of %d health, on %s %d at %s.", call->hp, call->max_hp,
                 describe_round(w->game.mode), call->wave, figure_clock(call->turn).text);
    else if (record->taken.amount == 0)
        text_put(text, "Never wounded.");
}

void chronicle_add_start(Text *text, const Chronicle *chronicle) {
    if (chronicle->from_turn > 0)
        text_add(text, "Damage and health are counted from %s: the run's save had none.",
                 figure_clock(chronicle->from_turn).text);
}

void chronicle_add_setting(Text *text, const World *w, const Seat *seat) {
    const Game *game = &w->game;
    text_add(text, "%s, %s, %s", content_name(w->content, KIND_CHARACTER, seat->character),
             game->mode == MODE_ARENA ? content_name(w->content, KIND_MAP, game->map)
                                      : "the Labyrinth",
             content_name(w->content, KIND_DIFFICULTY, game->difficulty));
    describe_ordeals(text, w->content, game->trial, game->twist);
    text_put(text, game->daily ? ", daily" : "");
}

Figure chronicle_action(const PastTurn *turn) {
    Figure figure;
    Text text = TEXT_IN(figure.text);
    text_put(&text, verb_names[turn->verb]);
    if (turn->verb != VERB_MOVE && turn->verb != VERB_DASH)
        return figure;
    text_put(&text, " ");
    text_put_capitals(&text, dir_names[turn->dir]);
    return figure;
}

static void add_culprit(Text *text, const Content *content, Cause cause) {
    if (cause.enemy != NONE)
        describe_enemies(text, content, cause.enemy, 1);
    else
        text_put(text, cause.hazard != NONE ? content_name(content, KIND_HAZARD, cause.hazard)
                                            : "the ground");
}

/* All but the hardest hit. To be `brief`, a price is counted among the other hits. */
static void add_lesser_wounds(Text *text, const PastTurn *turn, bool brief) {
    const int32_t paid = brief && turn->hits > 1 ? 0 : turn->paid;
    if (turn->hits > 1)
        text_add(text, ", -%d more", capped_sum(turn->taken - turn->hardest, turn->paid - paid));
    if (paid > 0)
        text_add(text, "%s-%d paid", turn->hits ? ", " : "", paid);
    if (turn->healed > 0)
        text_add(text, "%s+%d", turn->hits || paid ? ", " : "", turn->healed);
}

void chronicle_add_wounds(Text *text, const Content *content, const PastTurn *turn,
                          int32_t columns) {
    enum { LEAST_NAME = 6 };
    Text culprit = TEXT_OF(2 * NAME_SIZE);
    Text rest = TEXT_OF(4 * sizeof(Figure));
    add_lesser_wounds(&rest, turn, false);
    if (turn->hits > 0) {
        const int32_t room = columns - utf8_width(figure_whole(-turn->hardest).text) - 1;
        add_culprit(&culprit, content, turn->cause);
        const bool brief = utf8_width(culprit.data) + utf8_width(rest.data) > room;
        text_clear(&rest);
        add_lesser_wounds(&rest, turn, brief);
        text_add(text, "-%d ", turn->hardest);
        text_put_shortened(text, brief ? phrase_without_the(culprit.data) : culprit.data,
                           max32(LEAST_NAME, room - utf8_width(rest.data)));
    }
    text_put(text, rest.data);
}
