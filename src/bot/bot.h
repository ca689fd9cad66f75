/* Bots turn what a seat can see into its next command. They keep no state between commands and
 * draw from none of the run's random streams, so the same position gives the same choice. */
#ifndef WAVEKEEP_BOT_BOT_H
#define WAVEKEEP_BOT_BOT_H

#include "core/command.h"

// clang-format off
#define STRATEGIES(X) \
    X(BOT_IDLE, "idle") X(BOT_CORNER, "corner") X(BOT_CIRCLE, "circle") X(BOT_GREEDY, "greedy") \
    X(BOT_SLOPPY, "sloppy") X(BOT_STEADY, "steady") X(BOT_PLANNER, "planner")

/* How a bot drafts: as it thinks best, for an evolution before all else, or at random. A pooled
 * batch picks at random too, and gives each seed the next character. */
#define PICKS(X) \
    X(PICKS_BEST, "best") X(PICKS_EVOLVE, "evolve") X(PICKS_RANDOM, "random") \
    X(PICKS_POOLED, "pooled")
// clang-format on

DECLARE_WORDS(Strategy, STRATEGIES, STRATEGY_COUNT, strategy_names)
DECLARE_WORDS(Picks, PICKS, PICKS_COUNT, picks_names)

typedef struct {
    Strategy strategy;
    Picks picks;
    Tags aim; /* it prefers weapons and boons that have one of these tags */
} Bot;

/* A bot's choice for a seat that the run is waiting for. It is always accepted. */
Command bot_command(Bot bot, const World *w, int32_t seat);

/* The same from the best bot. */
Command bot_best_command(const World *w, int32_t seat);

/* Gives one command for the first seat that is waited for, and leaves it in `given`. False, with
 * nothing done, once the run is won or over. */
bool bot_step(Bot bot, World *w, Command *given);

#endif
