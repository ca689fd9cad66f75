/* The keys of the files in data/, with their ranges and defaults. */
#ifndef WAVEKEEP_STORE_CONTENT_SCHEMA_H
#define WAVEKEEP_STORE_CONTENT_SCHEMA_H

#include "store/record.h"

enum { MILLION = 1000000, LONGEST = 3600 * TURNS_PER_SECOND };

/* Release 0.1.0, whose files are of format 1, had only the first so many kinds of row. */
enum { FORMAT1_KINDS = KIND_DIFFICULTY + 1 };

#define FIGURE INT(0, MILLION)
#define CELLS INT(0, MAX_REACH)
#define FACTOR RATIO(0, 100 * UNIT)
#define CHANCE RATIO(0, UNIT)
#define TIME SECONDS(0, LONGEST)
#define NAME WORDING(WIDEST_NAME)
#define BLURB WORDING(WIDEST_BLURB)

extern const Field *const row_schemas[KIND_COUNT];
extern const Field effect_schema[];
extern const Field trick_schema[];
extern const Field rules_schema[];

#endif
