#include "support/live.h"

#include "core/run.h"
#include "store/content_load.h"

const Content *live(void) {
    static const Content *content;
    Failure failure;
    content = content ? content : content_load(NULL, test_source("data"), &failure);
    REQUIRE(content, "%s", failure.message);
    return content;
}

Item named(Kind kind, const char *id) {
    const Item item = {kind, content_find(live(), kind, id)};
    REQUIRE(item.index != NONE, "there is no %s '%s'", kind_names[kind], id);
    return item;
}

void give(World *w, Verb verb, Item item, int32_t number) {
    const Command command = {.verb = verb, .item = item, .number = number};
    REQUIRE(command_apply(w, &command) == ACCEPTED, "%s was refused", verb_names[verb]);
}

World *start(int32_t character, const char *difficulty, int32_t wave, uint64_t seed) {
    World *w = test_allocate(sizeof *w);
    RunSetup setup = run_default_setup(live(), seed);
    setup.seats[0].character = character;
    setup.difficulty = named(KIND_DIFFICULTY, difficulty).index;
    w->content = live();
    run_start(w, &setup);
    give(w, VERB_CHEAT_WAVE, NO_ITEM, wave);
    return w;
}
