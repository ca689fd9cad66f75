#include "view/preview.h"

#include "core/run.h"
#include "core/turn.h"

Command preview_command(int32_t seat, int32_t move) {
    if (move == MOVE_WAIT)
        return (Command){.seat = seat, .verb = VERB_WAIT};
    return (Command){.seat = seat, .verb = VERB_MOVE, .dir = (Dir)move};
}

bool preview_play(World *copy, Events *events, const World *w, const Command *command) {
    run_copy_as_seen(copy, w, 0);
    copy->events = events;
    events_clear(events);
    if (command_apply(copy, command))
        return false;
    const Game *game = &copy->game;
    for (int32_t i = 0; i < game->seat_count; i++)
        if (game->turn == w->game.turn && !turn_waits_for(copy, &game->seats[command->seat]))
            command_apply(copy, &(Command){.seat = i, .verb = VERB_WAIT});
    return true;
}

Outlook preview(const World *w, const Command *command) {
    World copy;
    Events events;
    Outlook outlook = {.possible = preview_play(&copy, &events, w, command)};
    for (int32_t i = 0; i < events_kept(&events); i++) {
        const Event *event = events_at(&events, i);
        if (event->seat != command->seat)
            continue;
        if (event->type == EVENT_HURT)
            outlook.taken = capped_sum(outlook.taken, event->amount);
        if (event->type == EVENT_HIT)
            outlook.dealt = capped_sum(outlook.dealt, event->amount);
        outlook.blocked += event->type == EVENT_BLOCK;
        outlook.kills += event->type == EVENT_KILL;
        outlook.fatal |= event->type == EVENT_DEATH;
    }
    return outlook;
}
