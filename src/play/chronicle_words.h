/* A chronicle's figures, ordered and named, for the end screen and the summary alike. */
#ifndef WAVEKEEP_PLAY_CHRONICLE_WORDS_H
#define WAVEKEEP_PLAY_CHRONICLE_WORDS_H

#include "store/chronicle.h"
#include "text/text.h"

typedef enum { SIDE_DEALT, SIDE_TAKEN } Side;

typedef struct {
    Share share; /* its source is NO_ITEM in a row that sums up the rest */
    char name[2 * NAME_SIZE];
    int32_t percent;
} LedgerRow;

typedef struct {
    uint64_t amount, count;
    int32_t row_count;
    LedgerRow rows[MAX_SHARES + 1];
} LedgerTable;

/* The greatest first, in at most `most` rows, which always add up to the whole. */
void chronicle_table(LedgerTable *table, const Content *content, const SeatRecord *record,
                     Side side, int32_t most);

/* 1234567 is "1,234,567". */
typedef struct {
    char text[28];
} LongFigure;

LongFigure chronicle_figure(uint64_t number);

/* One column of a chart of health. */
typedef struct {
    int32_t health; /* the lowest, in percent */
    int32_t wave;
} HealthColumn;

HealthColumn chronicle_column(const SeatRecord *record, int32_t column, int32_t columns);

/* How many of a column's steps are filled: some for the living, and all only for the unhurt. */
int32_t chronicle_steps(int32_t health, int32_t steps);

/* The numbers of the waves, each under the column where it begins, as far as there is room. */
void chronicle_add_axis(Text *text, const SeatRecord *record, int32_t columns);

/* "3 kills" or "1 hit"; or "paid" for health that was only ever a price. */
void chronicle_add_count(Text *text, const Share *share, Side side);

/* "Closest call: 4 of 120 health, on wave 9 at 5:02." */
void chronicle_add_closest(Text *text, const World *w, const SeatRecord *record);

/* A sentence if the record does not reach back to the start, and otherwise nothing. */
void chronicle_add_start(Text *text, const Chronicle *chronicle);

/* "Knight, The Keep, Advanced, trial 2". */
void chronicle_add_setting(Text *text, const World *w, const Seat *seat);

/* Of a turn: "dash NE"; and its hardest hit, the others and its healing, as "-24 an ogre, -9 more,
 * +5". Those are shortened to fit `columns`, but always say what struck hardest. */
Figure chronicle_action(const PastTurn *turn);
void chronicle_add_wounds(Text *text, const Content *content, const PastTurn *turn,
                          int32_t columns);

#endif
