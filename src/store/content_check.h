/* What the field tables cannot say: the rules that tie one row to another, or one key to another.
 * content_check.c and effect_check.c find faults, and content_flaws.c finds flaws. */
#ifndef WAVEKEEP_STORE_CONTENT_CHECK_H
#define WAVEKEEP_STORE_CONTENT_CHECK_H

#include "core/state/content.h"
#include "store/findings.h"

#include <jansson.h>

/* What is being checked. It is passed by value, so a function can narrow the place for itself. */
typedef struct {
    const Content *content;
    Findings *findings;
    Severity severity;
    const char *folder, *file;
    const char *between; /* those two: a slash, or whose file it is if the row is not the mod's */
    char place[80];      /* such as "rat: tricks[0]: " */
} Check;

/* Of a row, or with NO_ITEM of the rules. */
Check check_of(const Content *content, Item item, const char *folder, Severity severity,
               Findings *findings);

/* The same check, of one entry of a list. */
Check check_within(Check check, const char *list, int32_t index);

/* Reports the message if `wrong`, and returns `wrong`. */
bool check_if(Check check, bool wrong, const char *format, ...) PRINTF_LIKE(3, 4);

/* What must hold before content is linked: the size of the tables that are kept as bits. */
bool check_tables(const Content *content, const char *folder, Findings *findings);

/* Whether a command could name a row of either kind, so that they cannot share an id. */
bool check_kinds_are_rivals(Kind one, Kind other);

void check_id(Check check, Item item);
void check_row(Check check, Item item);
void check_rules(Check check);

/* What becomes of the row that has the effects. */
typedef enum { USED_UP, HELD_BY_SEAT, HELD_BY_ENEMY } Keeping;

void check_effects(Check check, const char *key, const Effects *effects, Keeping keeping);

/* These judge only what `given`, a mod's own JSON, has a key for. */
void check_row_for_flaws(Check check, Item item, const json_t *given);
void check_rules_for_flaws(Check check, const json_t *given);

#endif
