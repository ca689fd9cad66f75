#include "cli/simulate/totals.h"

#include "view/words/describe.h"

#include <math.h>
#include <stdio.h>

enum { LONGEST_BAR = 50, KILLERS_SHOWN = 10 };

static void count_run(WinRate *rate, bool won) {
    rate->runs++;
    rate->wins += won;
}

static void add_build(WinRate rates[KIND_COUNT][MAX_ROWS], const Build *build, bool won) {
    for (int32_t i = 0; i < build->count; i++)
        count_run(&rates[build->items[i].kind][build->items[i].index], won);
}

static int32_t place_of(Cause cause) {
    if (cause.harm == HARM_HAZARD)
        return FIRST_HAZARD_KILLER + cause.hazard;
    return cause.harm == HARM_ENEMY ? HARM_COUNT + cause.enemy : (int32_t)cause.harm;
}

static Cause cause_at(int32_t place) {
    if (place >= FIRST_HAZARD_KILLER)
        return (Cause){HARM_HAZARD, NONE, place - FIRST_HAZARD_KILLER};
    return place < HARM_COUNT ? cause_plain((Harm)place) : cause_enemy(place - HARM_COUNT);
}

void totals_add(Totals *totals, const Outcome *outcome) {
    count_run(&totals->all, outcome->won);
    add_build(totals->early, &outcome->early, outcome->won);
    add_build(totals->last, &outcome->last, outcome->won);
    totals->past_first_boss += outcome->bosses > 0;
    totals->evolved += outcome->evolved;
    totals->stopped += !outcome->won && !outcome->died;
    totals->waves += outcome->wave;
    totals->gold += outcome->gold;
    totals->winning_turns += outcome->won ? outcome->turns : 0;
    totals->fight_turns += outcome->fight_turns;
    totals->empty_turns += outcome->empty_turns;
    if (outcome->died) {
        totals->deaths[min32(outcome->wave, CHARTED_WAVES)]++;
        totals->killers[place_of(outcome->cause)]++;
    }
}

static double percent(int64_t part, int64_t whole) {
    return whole > 0 ? PERCENT * (double)part / (double)whole : 0;
}

/* Wilson's score interval, which stays sound near 0% and 100%. */
static void print_win_rate(WinRate rate) {
    const double z = 1.96;
    const double runs = rate.runs + z * z;
    const double middle = (rate.wins + z * z / 2) / runs;
    const double losses = rate.runs - rate.wins;
    const double margin = z / runs * sqrt(rate.wins * losses / rate.runs + z * z / 4);
    printf("Won            %.1f%% (%d of %d; 95%% interval %.1f%% to %.1f%%)\n",
           percent(rate.wins, rate.runs), rate.wins, rate.runs, PERCENT * fabs(middle - margin),
           PERCENT * (middle + margin));
}

static void print_arena_summary(const Totals *totals) {
    const WinRate all = totals->all;
    print_win_rate(all);
    printf("First boss     %.1f%% beat it\n", percent(totals->past_first_boss, all.runs));
    printf("Evolution      %.1f%% got one\n", percent(totals->evolved, all.runs));
    printf("Empty turns    %.1f%% of those outside breaks\n",
           percent(totals->empty_turns, totals->fight_turns));
    if (all.wins > 0)
        printf("Run length     %s of game time for the mean win\n",
               figure_clock((int32_t)(totals->winning_turns / all.wins)).text);
}

static void print_deaths(const Totals *totals, const char *stage) {
    int32_t most = 0;
    int32_t last = 0;
    for (int32_t wave = 1; wave <= CHARTED_WAVES; wave++) {
        most = max32(most, totals->deaths[wave]);
        last = totals->deaths[wave] > 0 ? wave : last;
    }
    printf("\nDeaths by %s\n", stage);
    for (int32_t wave = 1; wave <= last; wave++) {
        const int32_t deaths = totals->deaths[wave];
        printf("%4d%c %6d%s", wave, wave == CHARTED_WAVES ? '+' : ' ', deaths, deaths ? " " : "");
        for (int32_t i = 0; i * most < deaths * LONGEST_BAR; i++)
            putchar('#');
        putchar('\n');
    }
}

static void print_killers(const Totals *totals, const Content *content) {
    bool shown[COUNT_OF(totals->killers)] = {false};
    puts("\nKillers");
    for (int32_t line = 0; line < KILLERS_SHOWN; line++) {
        int32_t worst = HARM_ENEMY; /* never counted itself */
        for (int32_t i = 0; i < COUNT_OF(shown); i++)
            if (!shown[i] && totals->killers[i] > totals->killers[worst])
                worst = i;
        if (worst == HARM_ENEMY)
            return;
        Text words = TEXT_OF(BLURB_SIZE);
        describe_death(&words, content, cause_at(worst));
        printf("%12d %s\n", totals->killers[worst], words.data);
        shown[worst] = true;
    }
}

static void print_columns(WinRate rate) {
    if (rate.runs > 0)
        printf(" %12d %6.1f%%", rate.runs, percent(rate.wins, rate.runs));
}

static void print_items(const Totals *totals, const Content *content, Kind kind) {
    printf("\nBy %-19s   at the end     won   at wave %d     won\n", kind_names[kind], EARLY_WAVE);
    for (int32_t i = 0; i < content->counts[kind]; i++) {
        if (totals->last[kind][i].runs == 0)
            continue;
        printf("  %-20s", content_id(content, kind, i));
        print_columns(totals->last[kind][i]);
        print_columns(totals->early[kind][i]);
        putchar('\n');
    }
}

void totals_print(const Totals *totals, const Content *content, Mode mode) {
    static const Kind listed[] = {KIND_CHARACTER, KIND_WEAPON, KIND_BOON, KIND_UPGRADE};
    const char *stage = describe_round(mode);
    const double runs = totals->all.runs;
    if (mode == MODE_ARENA)
        print_arena_summary(totals);
    printf("Mean %-9s %.1f\n", stage, (double)totals->waves / runs);
    printf("Mean banked    %.0f gold\n", (double)totals->gold / runs);
    if (totals->stopped > 0)
        printf("Stopped        %d still going at turn %d\n", totals->stopped, LAST_TURN);
    if (totals->all.wins + totals->stopped < totals->all.runs) {
        print_deaths(totals, stage);
        print_killers(totals, content);
    }
    for (int32_t i = 0; mode == MODE_ARENA && i < COUNT_OF(listed); i++)
        print_items(totals, content, listed[i]);
}
