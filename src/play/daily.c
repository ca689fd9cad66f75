#include "play/daily.h"

#include "view/words/describe.h"

enum { MONTH = 100, YEAR = 10000, FIRST_YEAR = 1900, SECONDS_A_DAY = 24 * 60 * 60 };

Day daily_day_of(time_t moment) {
    struct tm utc;
    gmtime_r(&moment, &utc);
    const int date = (utc.tm_year + FIRST_YEAR) * YEAR + (utc.tm_mon + 1) * MONTH + utc.tm_mday;
    return (Day)date;
}

Day daily_days_ago(int32_t days) { return daily_day_of(time(NULL) - (time_t)days * SECONDS_A_DAY); }

static struct tm parts_of(Day day) {
    return (struct tm){.tm_year = (int)(day / YEAR % YEAR) - FIRST_YEAR,
                       .tm_mon = (int)(day % YEAR / MONTH) - 1,
                       .tm_mday = (int)(day % MONTH)};
}

bool daily_is_day(Day day) {
    struct tm parts = parts_of(day);
    return daily_day_of(timegm(&parts)) == day;
}

Figure daily_date(Day day) {
    const struct tm parts = parts_of(day);
    Figure date;
    Text text = TEXT_IN(date.text);
    text_add(&text, "%d-%02d-%02d", parts.tm_year + FIRST_YEAR, parts.tm_mon + 1, parts.tm_mday);
    return date;
}

/* The days are taken in rounds, each as long as the table. A round has every row once, in an order
 * of its own, so the same one seldom comes twice running and none stays away for long. */
static int32_t deal(const Content *content, Kind kind, Day day) {
    struct tm parts = parts_of(day);
    const uint64_t number = (uint64_t)(timegm(&parts) / SECONDS_A_DAY);
    const int32_t count = content->counts[kind];
    Rng rng = rng_stream(number / (uint64_t)count, (int32_t)kind);
    int32_t rows[MAX_ROWS] = {0};
    for (int32_t i = 0; i < count; i++) {
        const int32_t place = rng_below(&rng, i + 1);
        rows[i] = rows[place];
        rows[place] = i;
    }
    return rows[number % (uint64_t)count];
}

/* Content without twists has the plain daily of release 0.1.0. */
RunSetup daily_setup(const Content *content, Day day, int32_t seat_count) {
    RunSetup setup = run_default_setup(content, day);
    setup.daily = true;
    setup.seat_count = seat_count;
    if (content->counts[KIND_TWIST] == 0)
        return setup;
    setup.map = deal(content, KIND_MAP, day);
    setup.twist = deal(content, KIND_TWIST, day);
    for (int32_t i = 0; i < MAX_SEATS; i++)
        setup.seats[i].character = deal(content, KIND_CHARACTER, day);
    return setup;
}

void daily_name(Text *text, const Content *content, Day day) {
    const RunSetup setup = daily_setup(content, day, 1);
    text_add(text, "%s in %s", content_name(content, KIND_CHARACTER, setup.seats[0].character),
             content_name(content, KIND_MAP, setup.map));
    if (setup.twist != NONE)
        text_add(text, ", with the twist %s", content_name(content, KIND_TWIST, setup.twist));
}

void daily_describe(Text *text, const Content *content, Day day) {
    const RunSetup setup = daily_setup(content, day, 1);
    text_add(text, "The daily run of %s: ", daily_date(day).text);
    daily_name(text, content, day);
    text_add(text, ", on %s. It is the same for everyone, with no perks or ranks.",
             content_id(content, KIND_DIFFICULTY, setup.difficulty));
    if (setup.twist == NONE)
        return;
    text_add(text, "\n\n%s: ", content_name(content, KIND_TWIST, setup.twist));
    describe_item(text, content, (Item){KIND_TWIST, setup.twist});
}
