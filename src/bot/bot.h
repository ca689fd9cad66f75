/* Bots turn what a seat can see into its next command. They keep no state between commands and
 * draw from none of the run's random streams, so the same position gives the same choice. */
#ifndef WAVEKEEP_BOT_BOT_H
#define WAVEKEEP_BOT_BOT_H

#include "core/command.h"

// clang-format off
#define STRATEGIES(X) \
    X(BOT_IDLE, "idle") X(BOT_CORNER, "corner") X(BOT_CIRCLE, "circle") X(BOT_GREEDY, "greedy") \
    X(BOT_PLANNER, "planner")

/* How a bot drafts: as it thinks best, at random, or for an evolution before all else. */
#define PICKS(X) X(PICKS_BEST, "best") X(PICKS_RANDOM, "random") X(PICKS_EVOLVE, "evolve")
// clang-format on

DECLARE_WORDS(Strategy, STRATEGIES, STRATEGY_COUNT, strategy_names)
DECLARE_WORDS(Picks, PICKS, PICKS_COUNT, picks_names)

typedef struct {
    Strategy strategy;
    Picks picks;
} Bot;

/* A bot's choice for a seat that the run is waiting for. It is always accepted. */
Command bot_command(Bot bot, const World *w, int32_t seat);

/* The same from the best bot. */
Command bot_best_command(const World *w, int32_t seat);

/* Plays every seat until the victory, the end of the run or turn `last_turn`. */
void bot_play(Bot bot, World *w, int32_t last_turn);

#endif
