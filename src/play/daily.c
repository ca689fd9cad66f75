#include "play/daily.h"

#include <time.h>

enum { MONTH = 100, YEAR = 10000, FIRST_YEAR = 1900, SECONDS_A_DAY = 24 * 60 * 60 };

static Day day_of(time_t moment) {
    struct tm utc;
    gmtime_r(&moment, &utc);
    const int date = (utc.tm_year + FIRST_YEAR) * YEAR + (utc.tm_mon + 1) * MONTH + utc.tm_mday;
    return (Day)date;
}

Day daily_days_ago(int32_t days) { return day_of(time(NULL) - (time_t)days * SECONDS_A_DAY); }

static struct tm parts_of(Day day) {
    return (struct tm){.tm_year = (int)(day / YEAR % YEAR) - FIRST_YEAR,
                       .tm_mon = (int)(day % YEAR / MONTH) - 1,
                       .tm_mday = (int)(day % MONTH)};
}

bool daily_is_day(Day day) {
    struct tm parts = parts_of(day);
    return day_of(timegm(&parts)) == day;
}

Figure daily_date(Day day) {
    const struct tm parts = parts_of(day);
    Figure date;
    Text text = TEXT_IN(date.text);
    text_add(&text, "%d-%02d-%02d", parts.tm_year + FIRST_YEAR, parts.tm_mon + 1, parts.tm_mday);
    return date;
}

RunSetup daily_setup(const Content *content, Day day, int32_t seat_count) {
    RunSetup setup = run_default_setup(content, day);
    setup.daily = true;
    setup.seat_count = seat_count;
    return setup;
}

void daily_name(Text *text, const Content *content, Day day) {
    const RunSetup setup = daily_setup(content, day, 1);
    text_add(text, "%s in %s", content_name(content, KIND_CHARACTER, setup.seats[0].character),
             content_name(content, KIND_MAP, setup.map));
}

void daily_describe(Text *text, const Content *content, Day day) {
    const RunSetup setup = daily_setup(content, day, 1);
    text_add(text, "The daily run of %s: ", daily_date(day).text);
    daily_name(text, content, day);
    text_add(text, ", on %s. It is the same for everyone, with no perks or ranks.",
             content_id(content, KIND_DIFFICULTY, setup.difficulty));
}
