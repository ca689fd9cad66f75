/* usage: bench/replays ordinary|crowded ROUNDS REPLAY...
 *
 * Times the core on recorded runs, events included, and prints the turns of one round and the best
 * round's turns a second. A turn is crowded when it starts with 200 enemies or more, and ordinary
 * with fewer than 100. scripts/bench-core also builds this against release 0.1.0. */
#include "core/run.h"
#include "store/content_load.h"
#include "store/snapshot.h"

#ifdef RELEASE_0_1_0
#include "view/parse.h"
#define WATCH(world, log) ((world)->events = (log))
#else
#include "text/parse.h"
#include "view/event_log.h"
#define WATCH(world, log) ((world)->sink = events_open(log))
#endif

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CROWD = 200, FEW = 100, MOST_STRETCHES = 400, MOST_COMMANDS = 200000, LINE_SIZE = 1 << 16 };

/* Commands in a row that are all of the kind being timed, with the state before them. */
typedef struct {
    World *start;
    int32_t first, end;
} Stretch;

static Stretch stretches[MOST_STRETCHES];
static Command commands[MOST_COMMANDS];
static int32_t stretch_count, command_count;
static Snapshot run;

static void require(bool holds, const char *problem) {
    if (!holds) {
        fprintf(stderr, "%s\n", problem);
        exit(EXIT_FAILURE);
    }
}

static void keep(const Command *command, bool continues) {
    require(stretch_count < MOST_STRETCHES && command_count < MOST_COMMANDS, "too much to hold");
    if (!continues) {
        stretches[stretch_count] = (Stretch){malloc(sizeof(World)), command_count, 0};
        run_copy(stretches[stretch_count++].start, &run.world);
    }
    commands[command_count++] = *command;
    stretches[stretch_count - 1].end = command_count;
}

/* Returns whether the command was kept. */
static bool play_line(const char *text, bool crowded, bool continues) {
    Words words;
    Mistake error;
    Command command;
    require(parse_words(&words, text, &error) &&
                parse_command(&builtin_content, &words, &command, &error),
            text);
    const int32_t enemies = run.world.game.enemy_count;
    const bool wanted = crowded ? enemies >= CROWD : enemies < FEW;
    if (wanted)
        keep(&command, continues);
    require(command_apply(&run.world, &command) == ACCEPTED, text);
    return wanted;
}

static void read_replay(const char *path, bool crowded) {
    static char line[LINE_SIZE];
    FILE *file = fopen(path, "r");
    Failure failure;
    bool continues = false;
    require(file, path);
    while (fgets(line, sizeof line, file)) {
        json_t *json = json_loads(line, JSON_DECODE_ANY, NULL);
        if (json_is_string(json)) {
            continues = play_line(json_string_value(json), crowded, continues);
        } else if (json_object_get(json, "game")) {
            snapshot_prepare(&run, &builtin_content);
            require(
                !document_from_json(&snapshot_type, &builtin_content, json, path, &run, &failure),
                path);
            continues = false;
        }
        json_decref(json);
    }
    fclose(file);
}

/* Returns the turns played. It keeps its name, so that callgrind can count it alone. */
__attribute__((noinline)) static int32_t play_round(void) {
    static World world;
    static Events events;
    int32_t turns = 0;
    for (const Stretch *stretch = stretches; stretch < stretches + stretch_count; stretch++) {
        run_copy(&world, stretch->start);
        WATCH(&world, &events);
        for (int32_t i = stretch->first; i < stretch->end; i++) {
            events_clear(&events);
            command_apply(&world, &commands[i]);
        }
        turns += world.game.turn - stretch->start->game.turn;
    }
    return turns;
}

int main(int argc, char **argv) {
    require(argc > 3, "usage: bench/replays ordinary|crowded ROUNDS REPLAY...");
    for (int i = 3; i < argc; i++)
        read_replay(argv[i], strcmp(argv[1], "crowded") == 0);
    double best = 0;
    int32_t turns = 0;
    for (long rounds = strtol(argv[2], NULL, 10); rounds > 0; rounds--) {
        const clock_t began = clock();
        turns = play_round();
        const double rate = (double)turns * CLOCKS_PER_SEC / (double)(clock() - began);
        best = rate > best ? rate : best;
    }
    printf("%d %.0f\n", turns, best);
    return EXIT_SUCCESS;
}
