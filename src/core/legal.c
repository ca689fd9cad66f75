/* Lists legal commands by putting every candidate to command_check(), so no rule is repeated. */
#include "core/command.h"
#include "core/flow/schedule.h"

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
        Command take = {.verb =
                            kind == SHELF_TRAINING || kind == SHELF_MARKET ? VERB_BUY : VERB_PICK,
                        .item = shelf->offers[i]};
        if (consider(search, take) == REFUSED_SLOT)
            for (take.number = 1; take.number <= seat->weapon_count; take.number++)
                consider(search, take);
    }
}

static void consider_market(const Search *search, Verb verb) {
    const Shelf *shelf = &search->w->game.seats[search->seat].shelves[SHELF_MARKET];
    for (int32_t i = 0; i < shelf->count; i++)
        consider(search, (Command){.verb = verb, .item = shelf->offers[i]});
}

static void consider_waves(const Search *search) {
    int32_t kinds[WAVE_CHOICES];
    const int32_t count = schedule_choices(search->w, kinds);
    for (int32_t i = 0; i < count; i++)
        consider(search, (Command){.verb = VERB_CHOOSE, .item = {KIND_WAVE, kinds[i]}});
}

void command_each_legal(const World *w, int32_t seat, CommandVisitor *visit, void *context) {
    static const Verb steps[] = {VERB_MOVE, VERB_DASH};
    static const Verb stays[] = {VERB_WAIT, VERB_ABILITY, VERB_FREEZE};
    static const Verb others[] = {VERB_REROLL,   VERB_LEAVE,  VERB_TIMEOUT,
                                  VERB_CONTINUE, VERB_RETIRE, VERB_ABANDON};
    const Search search = {w, seat, visit, context};
    for (int32_t i = 0; i < COUNT_OF(steps); i++)
        for (Dir dir = DIR_N; dir < DIR_COUNT; dir++)
            consider(&search, (Command){.verb = steps[i], .dir = dir});
    for (int32_t i = 0; i < COUNT_OF(stays); i++)
        consider(&search, (Command){.verb = stays[i]});
    for (ShelfKind kind = SHELF_WEAPON; kind < SHELF_COUNT; kind++)
        consider_shelf(&search, kind);
    for (int32_t i = 0; i < w->content->counts[KIND_UPGRADE]; i++)
        consider(&search, (Command){.verb = VERB_BUY, .item = {KIND_UPGRADE, i}});
    for (int32_t i = 0; i < COUNT_OF(others); i++)
        consider(&search, (Command){.verb = others[i]});
    consider_market(&search, VERB_LOCK);
    consider_market(&search, VERB_BANISH);
    consider_waves(&search);
}
