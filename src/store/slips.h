/* What to tell a mod's author about the mistakes that are easiest to make. */
#ifndef WAVEKEEP_STORE_SLIPS_H
#define WAVEKEEP_STORE_SLIPS_H

#include "store/record.h"

/* A key that an author may expect, and the one that does the job. */
typedef struct {
    const char *typed, *meant;
    const char *remark; /* where "did you mean" would mislead; or NULL */
} Mixup;

/* For a key that the schema lacks. NULL unless it is a known mix-up for one that the schema has. */
const Mixup *slips_find_mixup(const Field *schema, const char *key);

/* These add to a message, after a semicolon, or add nothing. The number is a fraction, and the
 * word is none of `words`. */
void slips_explain_fraction(Text *text, const Reader *reader, const Field *field, double number);
void slips_explain_word(Text *text, const Reader *reader, const char *const *words,
                        const char *word);

#endif
