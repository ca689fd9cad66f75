#include "support/deck.h"

#include "core/run.h"
#include "store/content_load.h"

#include <stdlib.h>

void deck_write(const char *rules) {
    lab_write("{'spawns': {'rate': 0, 'opening': 0},"
              " 'waves': {'seconds': 0.5, 'break_seconds': 0.5, 'boss_every': 20},"
              " 'shop': {'rarity_odds':"
              "  {'common': 0, 'uncommon': 0, 'rare': 0, 'epic': 0, 'legendary': 1}}}");
    lab_rules(test_format("{%s}", rules));
    lab_row("boons.json", "unknown", "'rarity': 'common'");
    lab_row("boons.json", "phoenix", "'rarity': 'common'");
    lab_row("boons.json", "hourglass", "'rarity': 'common'");
}

void deck_add(const char *id, const char *keys) {
    lab_row("boons.json", id, "'name': '%s', 'rarity': 'legendary', %s", id, keys);
}

Talk *deck_start(const char *options) {
    return talk_start("script --data data --seed 1 %s", options);
}

World *deck_world(void) {
    Failure failure;
    World *w = test_allocate(sizeof *w);
    w->content = content_load(&builtin_content, "data", &failure);
    REQUIRE(w->content, "%s", failure.message);
    const RunSetup setup = run_default_setup(w->content, 1);
    run_start(w, &setup);
    return w;
}

static int by_alphabet(const void *one, const void *other) {
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

const char *deck_cards(Talk *talk, const char *shelf) {
    json_t *cards = path_get(talk_state(talk), "seats.0.offers.%s", shelf);
    const size_t count = json_array_size(cards);
    const char **ids = test_allocate((count + 1) * sizeof *ids);
    for (size_t i = 0; i < count; i++)
        ids[i] = path_text(cards, "%zu.id", i);
    qsort(ids, count, sizeof *ids, by_alphabet);
    const char *list = "";
    for (size_t i = 0; i < count; i++)
        list = test_format("%s%s ", list, ids[i]);
    return list;
}

json_t *deck_card(Talk *talk, const char *shelf, const char *id) {
    return path_with(path_get(talk_state(talk), "seats.0.offers.%s", shelf), "id", id);
}
