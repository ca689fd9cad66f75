#include "store/slips.h"

#include "core/seat/gauges.h"

#include <string.h>

#define THE_REVERSE                                                                                \
    "it goes the other way: give the evolved weapon \"evolves_from\" and \"evolves_with\""

static const Mixup mixups[] = {
    {"range", "reach", NULL},
    {"reach", "range", NULL},
    {"health", "hp", NULL},
    {"description", "text", NULL},
    {"cost", "price", NULL},
    {"duration", "seconds", NULL},
    {"duration", "lasts", NULL},
    {"knockback", "push", NULL},
    {"above", "at_least", NULL},
    {"evolves_to", "evolves_from", THE_REVERSE},
    {"evolves_into", "evolves_from", THE_REVERSE},
};

const Mixup *slips_find_mixup(const Field *schema, const char *key) {
    for (const Mixup *mixup = mixups; mixup < mixups + COUNT_OF(mixups); mixup++)
        if (word_matches(mixup->typed, key) && record_field(schema, mixup->meant))
            return mixup;
    return NULL;
}

/* The word that another key of the same object has, or NONE. */
static int32_t word_beside(const Reader *reader, const char *key, const char *const *words) {
    const char *word = json_string_value(record_member(reader->object, key));
    return word ? word_find(words, word) : NONE;
}

/* The stat whose figure the field is: an effect's "add", or a key under "stats" in the rules. */
static int32_t stat_of(const Reader *reader, const Field *field) {
    if (strcmp(field->name, "add") == 0)
        return word_beside(reader, "stat", stat_names);
    for (int32_t stat = 0; stat < STAT_COUNT; stat++) {
        Text place = TEXT_OF(sizeof reader->place);
        text_add(&place, "stats.%s.%s", stat_names[stat], field->name);
        if (word_matches(place.data, reader->place))
            return stat;
    }
    return NONE;
}

/* `whole` is what is written for 1. A number that no scale makes whole gets a half as its example.
 */
static void add_scale(Text *text, const char *name, const char *unit, int32_t whole,
                      double number) {
    const double size = number < 0 ? -number : number;
    const bool fits = size * whole >= 1 && size < (whole == PERCENT ? 1 : UNIT);
    const double meant = fits ? number : 0.5;
    const int32_t written = (int32_t)(meant * whole + (meant < 0 ? -0.5 : 0.5));
    text_add(text, "; %s is in %s, so write %d for %s", name, unit, written,
             figure_decimal((int64_t)written * UNIT / whole).text);
}

void slips_explain_fraction(Text *text, const Reader *reader, const Field *field, double number) {
    const int32_t measure = word_beside(reader, "is", measure_names);
    const int32_t stat = stat_of(reader, field);
    const Unit unit = stat == NONE ? UNIT_NUMBER : reader->content->rules->stats[stat].unit;
    if (measure != NONE && measure_has((Measure)measure, MEASURE_IS_SHARE) &&
        strcmp(field->name, "radius") != 0)
        add_scale(text, measure_names[measure], "per cent", PERCENT, number);
    else if (unit == UNIT_RATIO)
        add_scale(text, stat_names[stat], "thousandths", UNIT, number);
    else if (unit == UNIT_PERCENT)
        add_scale(text, stat_names[stat], "per cent", PERCENT, number);
}

void slips_explain_word(Text *text, const Reader *reader, const char *const *words,
                        const char *word) {
    if (words == action_names && content_find(reader->content, KIND_STATUS, word) != NONE)
        text_add(text, "; to put that status on, write \"do\": \"afflict\", \"status\": \"%s\"",
                 word);
}
