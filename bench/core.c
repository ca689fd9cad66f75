/* Turns a second in the core alone. A bot plays whole runs first, untimed, and only the replaying
 * of its commands is timed. --crowded takes the crowded runs in place of the usual ones, and
 * --commands prints the first usual run as a script. */
#include "bot/bot.h"
#include "core/run.h"
#include "store/content_load.h"
#include "text/parse.h"
#include "view/event_log.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FIRST_SEED = 5001, RUNS = 12, MOST_COMMANDS = 20000, ROUNDS = 3 };

typedef struct {
    int32_t count;
    Command commands[MOST_COMMANDS];
    uint64_t hash;
} Recording;

static Recording recordings[RUNS];
static Events events;
static World world = {.content = &builtin_content};

static void start(int32_t run) {
    RunSetup setup = run_default_setup(world.content, FIRST_SEED + run);
    setup.map = run % world.content->counts[KIND_MAP];
    world.sink = events_open(&events);
    run_start(&world, &setup);
}

/* The greedy bot as a god reaches the last waves with a poor build, so the horde piles up. */
static void record(int32_t run, bool crowded) {
    const Bot bot = {.strategy = crowded ? BOT_GREEDY : BOT_PLANNER, .picks = PICKS_BEST};
    Recording *recording = &recordings[run];
    start(run);
    if (crowded) {
        recording->commands[0] = (Command){.verb = VERB_CHEAT_GOD};
        command_apply(&world, &recording->commands[recording->count++]);
    }
    while (recording->count < MOST_COMMANDS &&
           bot_step(bot, &world, &recording->commands[recording->count]))
        recording->count++;
    recording->hash = run_hash(&world);
}

/* Returns the turns played. */
static int32_t replay(int32_t run) {
    const Recording *recording = &recordings[run];
    start(run);
    for (int32_t i = 0; i < recording->count; i++)
        command_apply(&world, &recording->commands[i]);
    if (run_hash(&world) != recording->hash) {
        fputs("A replay ended differently from its recording.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return world.game.turn;
}

static double time_a_round(void) {
    const clock_t began = clock();
    double turns = 0;
    for (int32_t run = 0; run < RUNS; run++)
        turns += replay(run);
    return turns * CLOCKS_PER_SEC / (double)(clock() - began);
}

static int compare_rates(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_median_rate(bool crowded) {
    double rates[ROUNDS];
    for (int32_t run = 0; run < RUNS; run++)
        record(run, crowded);
    for (int32_t round = 0; round < ROUNDS; round++)
        rates[round] = time_a_round();
    qsort(rates, ROUNDS, sizeof *rates, compare_rates);
    printf("%.0f\n", rates[ROUNDS / 2]);
}

static void print_commands(void) {
    record(0, false);
    for (int32_t i = 0; i < recordings[0].count; i++) {
        Text line = TEXT_OF(COMMAND_SIZE);
        format_command(&line, world.content, &recordings[0].commands[i], false);
        puts(line.data);
    }
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "--commands") == 0)
        print_commands();
    else
        print_median_rate(argc > 1 && strcmp(argv[1], "--crowded") == 0);
    return EXIT_SUCCESS;
}
