#include "bot/bot.h"

#include "bot/draft.h"
#include "bot/dull.h"
#include "bot/labyrinth.h"
#include "bot/planner.h"
#include "bot/spending.h"
#include "bot/steady.h"
#include "core/turn.h"

DEFINE_WORDS(Strategy, STRATEGIES, STRATEGY_COUNT, strategy_names)
DEFINE_WORDS(Picks, PICKS, PICKS_COUNT, picks_names)

typedef struct {
    Tactic (*choose)(const World *w, const Seat *seat);
    bool runs_mazes, keeps_shield, slips;
} Style;

static const Style styles[STRATEGY_COUNT] = {
    [BOT_IDLE] = {.choose = dull_idle},
    [BOT_CORNER] = {.choose = dull_corner},
    [BOT_CIRCLE] = {.choose = dull_circle},
    [BOT_GREEDY] = {.choose = tactics_greedy, .runs_mazes = true},
    [BOT_SLOPPY] = {.choose = steady_choose,
                    .runs_mazes = true,
                    .keeps_shield = true,
                    .slips = true},
    [BOT_STEADY] = {.choose = steady_choose, .runs_mazes = true, .keeps_shield = true},
    [BOT_PLANNER] = {.choose = planner_choose, .runs_mazes = true},
};

static Command fight(const Style *style, const World *w, const Seat *seat) {
    const Tactic tactic = style->choose(w, seat);
    Command command = tactic_command(w, seat, &tactic);
    if (!spending_instead(w, seat, tactic.harm, style->keeps_shield, &command) && style->slips)
        steady_slip(w, seat, &command);
    return command;
}

static Command run_maze(const Style *style, const World *w, const Seat *seat) {
    Command command = style->runs_mazes ? labyrinth_choose(w) : (Command){.verb = VERB_WAIT};
    if (style->slips && verb_takes_turn(command.verb))
        steady_slip(w, seat, &command);
    return command;
}

Command bot_command(Bot bot, const World *w, int32_t seat) {
    const Seat *self = &w->game.seats[seat];
    Command choice;
    if (w->game.phase == PHASE_VICTORY)
        return (Command){.seat = seat, .verb = VERB_RETIRE};
    if (w->game.phase == PHASE_MAZE)
        return run_maze(&styles[bot.strategy], w, self);
    if (draft_choose(bot, w, self, &choice))
        return choice;
    return w->game.phase == PHASE_SHOP ? (Command){.seat = seat, .verb = VERB_LEAVE}
                                       : fight(&styles[bot.strategy], w, self);
}

Command bot_best_command(const World *w, int32_t seat) {
    return bot_command((Bot){.strategy = BOT_PLANNER, .picks = PICKS_BEST}, w, seat);
}

bool bot_step(Bot bot, World *w, Command *given) {
    for (int32_t seat = 0; seat < w->game.seat_count && !phase_is_ending(w->game.phase); seat++)
        if (turn_waits_for(w, &w->game.seats[seat])) {
            *given = bot_command(bot, w, seat);
            return command_apply(w, given) == ACCEPTED;
        }
    return false;
}
