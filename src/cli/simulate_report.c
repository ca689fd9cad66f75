#include "cli/simulate_report.h"

#include "view/words/describe.h"

#include <math.h>
#include <stdio.h>

enum { LONGEST_BAR = 50, KILLERS_SHOWN = 10 };

static void record_add(Record *record, bool won) {
    record->runs++;
    record->wins += won;
}

static void add_build(Record records[KIND_COUNT][MAX_ROWS], const Build *build, bool won) {
    for (int32_t i = 0; i < build->count; i++)
        record_add(&records[build->items[i].kind][build->items[i].index], won);
}

void report_add(Report *report, const Outcome *outcome) {
    const Cause cause = outcome->cause;
    record_add(&report->all, outcome->won);
    add_build(report->early, &outcome->early, outcome->won);
    add_build(report->last, &outcome->last, outcome->won);
    report->past_first_boss += outcome->bosses > 0;
    report->evolved += outcome->evolved;
    report->stopped += !outcome->won && !outcome->died;
    report->waves += outcome->wave;
    report->gold += outcome->gold;
    report->winning_turns += outcome->won ? outcome->turns : 0;
    report->fight_turns += outcome->fight_turns;
    report->empty_turns += outcome->empty_turns;
    if (outcome->died) {
        report->deaths[min32(outcome->wave, CHARTED_WAVES)]++;
        report
            ->killers[cause.harm == HARM_ENEMY ? HARM_COUNT + cause.enemy : (int32_t)cause.harm]++;
    }
}

static double percent(int64_t part, int64_t whole) {
    return whole > 0 ? PERCENT * (double)part / (double)whole : 0;
}

/* Wilson's score interval, which stays sound near 0% and 100%. */
static void print_win_rate(Record record) {
    const double z = 1.96;
    const double runs = record.runs + z * z;
    const double middle = (record.wins + z * z / 2) / runs;
    const double losses = record.runs - record.wins;
    const double margin = z / runs * sqrt(record.wins * losses / record.runs + z * z / 4);
    printf("Won            %.1f%% (%d of %d; 95%% interval %.1f%% to %.1f%%)\n",
           percent(record.wins, record.runs), record.wins, record.runs,
           PERCENT * fabs(middle - margin), PERCENT * (middle + margin));
}

static void print_arena_summary(const Report *report) {
    const Record all = report->all;
    print_win_rate(all);
    printf("First boss     %.1f%% beat it\n", percent(report->past_first_boss, all.runs));
    printf("Evolution      %.1f%% got one\n", percent(report->evolved, all.runs));
    printf("Empty turns    %.1f%% of those outside breaks\n",
           percent(report->empty_turns, report->fight_turns));
    if (all.wins > 0)
        printf("Run length     %s of game time for the mean win\n",
               figure_clock((int32_t)(report->winning_turns / all.wins)).text);
}

static void print_deaths(const Report *report, const char *stage) {
    int32_t most = 0;
    int32_t last = 0;
    for (int32_t wave = 1; wave <= CHARTED_WAVES; wave++) {
        most = max32(most, report->deaths[wave]);
        last = report->deaths[wave] > 0 ? wave : last;
    }
    printf("\nDeaths by %s\n", stage);
    for (int32_t wave = 1; wave <= last; wave++) {
        const int32_t deaths = report->deaths[wave];
        printf("%4d%c %6d%s", wave, wave == CHARTED_WAVES ? '+' : ' ', deaths, deaths ? " " : "");
        for (int32_t i = 0; i * most < deaths * LONGEST_BAR; i++)
            putchar('#');
        putchar('\n');
    }
}

static void print_killers(const Report *report, const Content *content) {
    bool shown[COUNT_OF(report->killers)] = {false};
    puts("\nKillers");
    for (int32_t line = 0; line < KILLERS_SHOWN; line++) {
        int32_t worst = HARM_ENEMY; /* never counted itself */
        for (int32_t i = 0; i < COUNT_OF(shown); i++)
            if (!shown[i] && report->killers[i] > report->killers[worst])
                worst = i;
        if (worst == HARM_ENEMY)
            return;
        Text words = TEXT_OF(BLURB_SIZE);
        describe_death(&words, content,
                       worst < HARM_COUNT ? (Cause){(Harm)worst, NONE}
                                          : (Cause){HARM_ENEMY, worst - HARM_COUNT});
        printf("%12d %s\n", report->killers[worst], words.data);
        shown[worst] = true;
    }
}

static void print_record(Record record) {
    if (record.runs > 0)
        printf(" %12d %6.1f%%", record.runs, percent(record.wins, record.runs));
}

static void print_items(const Report *report, const Content *content, Kind kind) {
    printf("\nBy %-19s   at the end     won   at wave %d     won\n", kind_names[kind], EARLY_WAVE);
    for (int32_t i = 0; i < content->counts[kind]; i++) {
        if (report->last[kind][i].runs == 0)
            continue;
        printf("  %-20s", content_id(content, kind, i));
        print_record(report->last[kind][i]);
        print_record(report->early[kind][i]);
        putchar('\n');
    }
}

void report_print(const Report *report, const Content *content, Mode mode) {
    static const Kind listed[] = {KIND_CHARACTER, KIND_WEAPON, KIND_BOON, KIND_UPGRADE};
    const char *stage = mode == MODE_ARENA ? "wave" : "level";
    const double runs = report->all.runs;
    if (mode == MODE_ARENA)
        print_arena_summary(report);
    printf("Mean %-9s %.1f\n", stage, (double)report->waves / runs);
    printf("Mean banked    %.0f gold\n", (double)report->gold / runs);
    if (report->stopped > 0)
        printf("Stopped        %d still going at turn %d\n", report->stopped, LAST_TURN);
    if (report->all.wins + report->stopped < report->all.runs) {
        print_deaths(report, stage);
        print_killers(report, content);
    }
    for (int32_t i = 0; mode == MODE_ARENA && i < COUNT_OF(listed); i++)
        print_items(report, content, listed[i]);
}
