#include "play/relay.h"

bool relay_allows(const Command *command, int32_t seat, Mistake *error) {
    if (command->seat != seat)
        return mistake(error, "wrong_seat", "You can command only your own seat, @%d.", seat + 1);
    return (!verb_is_host_only(command->verb) && !verb_is_cheat(command->verb)) ||
           mistake(error, "not_in_coop", "No player may use '%s' in co-op.",
                   verb_names[command->verb]);
}
