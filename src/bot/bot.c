#include "bot/bot.h"

#include "bot/draft.h"
#include "bot/dull.h"
#include "bot/labyrinth.h"
#include "bot/planner.h"
#include "bot/spending.h"
#include "core/turn.h"

DEFINE_WORDS(Strategy, STRATEGIES, STRATEGY_COUNT, strategy_names)
DEFINE_WORDS(Picks, PICKS, PICKS_COUNT, picks_names)

static Command fight(Strategy strategy, const World *w, const Seat *seat) {
    static Option (*const by_strategy[STRATEGY_COUNT])(const World *w, const Seat *seat) = {
        [BOT_IDLE] = dull_idle,        [BOT_CORNER] = dull_corner,     [BOT_CIRCLE] = dull_circle,
        [BOT_GREEDY] = options_greedy, [BOT_PLANNER] = planner_choose,
    };
    const Option option = by_strategy[strategy](w, seat);
    Command command = option_command(w, seat, &option);
    spending_instead(w, seat, option.harm, &command);
    return command;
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
        return fight(bot.strategy, w, self);
    }
}

Command bot_best_command(const World *w, int32_t seat) {
    return bot_command((Bot){BOT_PLANNER, PICKS_BEST}, w, seat);
}

void bot_play(Bot bot, World *w, int32_t last_turn) {
    const Game *game = &w->game;
    for (int32_t seat = 0; game->phase < PHASE_VICTORY && game->turn < last_turn;) {
        if (turn_waits_for(w, &game->seats[seat])) {
            const Command command = bot_command(bot, w, seat);
            if (command_apply(w, &command))
                return;
        } else {
            seat = (seat + 1) % game->seat_count;
        }
    }
}
