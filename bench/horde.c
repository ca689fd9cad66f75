/* What a turn costs for each enemy as the horde grows. A player who cannot die waits in the middle
 * of the largest open map, among as many of each ordinary kind, and none of them can die either. */
#include "core/command.h"
#include "core/field/enemies.h"
#include "core/run.h"
#include "store/content_load.h"
#include "view/event_log.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { FEWEST = MAX_ENEMIES / 8, TURNS = 60, ROUNDS = 30, SEED = 77 };

static World start, world;
static Events events;

static void add_enemy(World *w, Rng *rng) {
    const int32_t def = rng_below(rng, w->content->counts[KIND_ENEMY]);
    const int32_t x = rng_below(rng, MAX_WIDTH);
    const Pos cell = {x, rng_below(rng, MAX_HEIGHT)};
    Enemy *enemy = content_enemy(w->content, def)->weight > 0
                       ? enemy_spawn(w, (Spawn){.def = def, .elite = NONE}, cell)
                       : NULL;
    if (enemy)
        enemy->hp = enemy->max_hp = LARGEST;
}

static void set_stage(World *w, int32_t count) {
    const RunSetup setup = run_default_setup(&builtin_content, SEED);
    Rng rng = SEED;
    w->content = &builtin_content;
    run_start(w, &setup);
    command_apply(w, &(Command){.verb = VERB_CHEAT_GOD});
    command_apply(w, &(Command){.verb = VERB_CHEAT_CALM});
    terrain_fill(&w->game.terrain, MAX_WIDTH, MAX_HEIGHT, TILE_FLOOR);
    w->game.seats[0].pos = w->game.seats[0].came_from = (Pos){MAX_WIDTH / 2, MAX_HEIGHT / 2};
    while (w->game.enemy_count < count)
        add_enemy(w, &rng);
}

/* In seconds. */
static double time_a_round(void) {
    run_copy(&world, &start);
    world.sink = events_open(&events);
    const clock_t began = clock();
    for (int32_t turn = 0; turn < TURNS; turn++)
        command_apply(&world, &(Command){.verb = VERB_WAIT});
    return (double)(clock() - began) / CLOCKS_PER_SEC;
}

int main(void) {
    for (int32_t count = FEWEST; count <= MAX_ENEMIES; count *= 2) {
        double best = 1;
        set_stage(&start, count);
        for (int32_t round = 0; round < ROUNDS; round++) {
            const double seconds = time_a_round();
            best = seconds < best ? seconds : best;
        }
        printf("%4d enemies: %5.1f microseconds a turn, %3.0f nanoseconds an enemy\n", count,
               best * 1e6 / TURNS, best * 1e9 / TURNS / count);
    }
    return EXIT_SUCCESS;
}
