#include "bot/labyrinth.h"

#include "core/field/stride.h"
#include "core/horde/hunter.h"
#include "core/player/movement.h"
#include "core/run.h"

enum { HUNTERS_WATCHED = 4 };

/* Costs, in tenths of a step. */
enum { STEP = 10, CAUGHT = 100000, NEAR_HUNTER = 12, DASH_COST = 15, LAST_DASH_COST = 45 };

typedef struct {
    World seen;
    Paths to_exit, from_hunters[HUNTERS_WATCHED];
    int32_t hunters; /* those that the player has noticed */
    Command best;
    int32_t least_cost;
} Search;

static int32_t danger(const Search *search, Pos cell, int32_t turns) {
    const World *w = &search->seen;
    int32_t cost = 0;
    for (int32_t i = 0; i < search->hunters; i++) {
        const int32_t steps = paths_steps(&search->from_hunters[i], cell);
        if (steps != NONE && steps <= hunter_reach(w, &w->game.enemies[i], turns + 1))
            cost += steps <= hunter_reach(w, &w->game.enemies[i], turns) ? CAUGHT : NEAR_HUNTER;
    }
    return cost;
}

/* One dash is kept in hand for the hunter, until the clock matters more. */
static int32_t dash_cost(const Search *search, int32_t length) {
    const World *w = &search->seen;
    const Seat *seat = &w->game.seats[0];
    if (paths_steps(&search->to_exit, seat->pos) >= w->game.turns_left)
        return 1;
    const int32_t needed = (length + seat_stat(seat, STAT_DASH_RANGE)) * dash_cell_cost(w, seat);
    return seat->stamina >= needed ? DASH_COST : LAST_DASH_COST;
}

static bool is_step(Verb verb) {
    return verb == VERB_MOVE || verb == VERB_DASH || verb == VERB_WAIT;
}

static void weigh(const Command *command, void *context) {
    Search *search = context;
    const Seat *seat = &search->seen.game.seats[0];
    if (!is_step(command->verb))
        return;
    const bool dash = command->verb == VERB_DASH;
    const bool step = command->verb == VERB_MOVE;
    const int32_t length = dash ? dash_length(&search->seen, seat, command->dir) : step;
    const Pos cell = pos_ahead(seat->pos, command->dir, length);
    if (step && !world_cell_free(&search->seen, cell))
        return;
    const int32_t steps = paths_steps(&search->to_exit, cell);
    int32_t cost = STEP * steps + (dash ? dash_cost(search, length) : 0);
    if (steps > 0)
        cost += danger(search, cell, step ? stride_step_turns(seat) : 1);
    if (cost < search->least_cost) {
        search->least_cost = cost;
        search->best = *command;
    }
}

/* When cornered or late, it freezes time or buys whatever is on sale. */
static void find_rescue(const Command *command, void *context) {
    Command *rescue = context;
    if (is_step(rescue->verb) && (command->verb == VERB_FREEZE || command->verb == VERB_BUY))
        *rescue = *command;
}

Command labyrinth_choose(const World *w) {
    Search search; /* its paths are filled only when they are needed */
    const Game *game = &search.seen.game;
    run_copy_as_seen(&search.seen, w, 0);
    search.hunters = game->seats[0].god ? 0 : min32(game->enemy_count, HUNTERS_WATCHED);
    search.best = (Command){.verb = VERB_WAIT};
    search.least_cost = LARGEST;
    paths_to(&search.to_exit, &game->terrain, game->exit);
    for (int32_t i = 0; i < search.hunters; i++)
        paths_to(&search.from_hunters[i], &game->terrain, game->enemies[i].pos);
    command_each_legal(&search.seen, 0, weigh, &search);
    if (search.least_cost > capped_product(STEP * 3, game->turns_left + game->frozen) / 2)
        command_each_legal(&search.seen, 0, find_rescue, &search.best);
    return command_check(w, &search.best) ? (Command){.verb = VERB_WAIT} : search.best;
}

/* An escape counts for 1, and the time and stamina that it leaves for a little more. */
static double rehearse_maze(World *w) {
    enum { MOST_COMMANDS = 400 };
    const Game *game = &w->game;
    const Seat *seat = &game->seats[0];
    command_apply(w, &(Command){.verb = VERB_LEAVE});
    const int32_t level = game->wave;
    double spare = 0;
    for (int32_t i = 0; i < MOST_COMMANDS && game->phase == PHASE_MAZE && game->wave == level;
         i++) {
        const Command command = labyrinth_choose(w);
        spare = (double)game->turns_left / world_rules(w)->maze.turns +
                (double)seat->stamina / max32(UNIT, dash_cell_cost(w, seat)) / PERCENT;
        command_apply(w, &command);
    }
    return game->phase == PHASE_OVER ? 0 : 1 + spare;
}

double labyrinth_rehearse(const World *draft) {
    enum { MAZES = 4 };
    double total = 0;
    for (uint64_t seed = 0; seed < MAZES; seed++) {
        World copy;
        run_copy_as_seen(&copy, draft, seed);
        total += rehearse_maze(&copy);
    }
    return total / MAZES;
}
