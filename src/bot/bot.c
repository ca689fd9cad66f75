#include "bot/bot.h"

#include "bot/draft.h"
#include "bot/dull.h"
#include "bot/labyrinth.h"
#include "bot/planner.h"
#include "bot/spending.h"
#include "core/player/offers.h"
#include "core/turn.h"

DEFINE_WORDS(Strategy, STRATEGIES, STRATEGY_COUNT, strategy_names)
DEFINE_WORDS(Picks, PICKS, PICKS_COUNT, picks_names)

static Command fight(Strategy strategy, const World *w, const Seat *seat) {
    static Tactic (*const by_strategy[STRATEGY_COUNT])(const World *w, const Seat *seat) = {
        [BOT_IDLE] = dull_idle,        [BOT_CORNER] = dull_corner,     [BOT_CIRCLE] = dull_circle,
        [BOT_GREEDY] = tactics_greedy, [BOT_PLANNER] = planner_choose,
    };
    const Tactic tactic = by_strategy[strategy](w, seat);
    Command command = tactic_command(w, seat, &tactic);
    spending_instead(w, seat, tactic.harm, &command);
    return command;
}

/* Offers that it holds in a fight cost no turn to take. */
static Command choose_or_fight(Bot bot, const World *w, const Seat *seat) {
    const Command choice = draft_choose(bot, w, seat);
    return choice.verb == VERB_PICK || choice.verb == VERB_BUY ? choice
                                                               : fight(bot.strategy, w, seat);
}

Command bot_command(Bot bot, const World *w, int32_t seat) {
    const Seat *self = &w->game.seats[seat];
    switch (w->game.phase) {
    case PHASE_VICTORY:
        return (Command){.seat = seat, .verb = VERB_RETIRE};
    case PHASE_SHOP:
        return draft_choose(bot, w, self);
    case PHASE_MAZE:
        return bot.strategy >= BOT_GREEDY ? labyrinth_choose(w)
                                          : (Command){.seat = seat, .verb = VERB_WAIT};
    default:
        return offers_held(self) && seat_active(self) ? choose_or_fight(bot, w, self)
                                                      : fight(bot.strategy, w, self);
    }
}

Command bot_best_command(const World *w, int32_t seat) {
    return bot_command((Bot){BOT_PLANNER, PICKS_BEST}, w, seat);
}

bool bot_step(Bot bot, World *w, Command *given) {
    for (int32_t seat = 0; seat < w->game.seat_count && !phase_is_ending(w->game.phase); seat++)
        if (turn_waits_for(w, &w->game.seats[seat])) {
            *given = bot_command(bot, w, seat);
            return command_apply(w, given) == ACCEPTED;
        }
    return false;
}
