/* Lists legal commands by putting every candidate to command_check(), so no rule is repeated. */
#include "core/command.h"

typedef struct {
    const World *w;
    int32_t seat;
    CommandVisitor *visit;
    void *context;
} Search;

static Refusal consider(const Search *search, Command command) {
    command.seat = search->seat;
    const Refusal refusal = command_check(search->w, &command);
    if (!refusal)
        search->visit(&command, search->context);
    return refusal;
}

static void consider_shelf(const Search *search, ShelfKind kind) {
    const Seat *seat = &search->w->game.seats[search->seat];
    const Shelf *shelf = &seat->shelves[kind];
    for (int32_t i = 0; i < shelf->count; i++) {
        Command take = {.verb = kind == SHELF_TRAINING ? VERB_BUY : VERB_PICK,
                        .item = shelf->offers[i]};
        if (consider(search, take) == REFUSED_SLOT)
            for (take.number = 1; take.number <= seat->weapon_count; take.number++)
                consider(search, take);
    }
}

void command_each_legal(const World *w, int32_t seat, CommandVisitor *visit, void *context) {
    const Search search = {w, seat, visit, context};
    for (Verb verb = VERB_MOVE; verb <= VERB_DASH; verb++)
        for (Dir dir = DIR_N; dir < DIR_COUNT; dir++)
            consider(&search, (Command){.verb = verb, .dir = dir});
    for (Verb verb = VERB_WAIT; verb <= VERB_FREEZE; verb++)
        consider(&search, (Command){.verb = verb});
    for (ShelfKind kind = SHELF_WEAPON; kind < SHELF_COUNT; kind++)
        consider_shelf(&search, kind);
    for (int32_t i = 0; i < w->content->counts[KIND_UPGRADE]; i++)
        consider(&search, (Command){.verb = VERB_BUY, .item = {KIND_UPGRADE, i}});
    for (Verb verb = VERB_REROLL; verb <= VERB_ABANDON; verb++)
        consider(&search, (Command){.verb = verb});
}
