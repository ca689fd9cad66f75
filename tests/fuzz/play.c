#include "bot/bot.h"
#include "core/run.h"
#include "fuzz/fuzz.h"
#include "store/content_load.h"
#include "store/snapshot.h"
#include "view/words/narrate.h"
#include "view/words/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 24 };

static void show(const World *w, const Events *events) {
    static Report *const reports[] = {report_state,   report_shop,    report_look,
                                      report_threats, report_summary, report_build};
    Story story;
    narrate(&story, w, events, 0);
    for (int32_t i = 0; i < COUNT_OF(reports); i++)
        reports[i](&TEXT_OF(4096), w, &w->game.seats[0]);
}

static void save_and_open(const World *w) {
    static Snapshot snapshot;
    Failure failure;
    snapshot_take(&snapshot, w, 0);
    json_t *json = document_to_json(&snapshot_type, w->content, &snapshot);
    if (document_from_json(&snapshot_type, w->content, json, "a played run", &snapshot, &failure)) {
        fprintf(stderr, "%s\n", failure.message);
        abort();
    }
    json_decref(json);
}

void fuzz_play_on(World *w) {
    static Events events;
    EventSink *const before = w->sink;
    Command command;
    w->sink = events_open(&events);
    show(w, &events);
    for (int32_t i = 0;
         i < STEPS && bot_step((Bot){.strategy = BOT_GREEDY, .picks = PICKS_RANDOM}, w, &command);
         i++)
        continue;
    show(w, &events);
    save_and_open(w);
    w->sink = before;
}

static bool is_changed(const Content *content, Item item) {
    return item.index >= builtin_content.counts[item.kind] ||
           memcmp(content_entry(content, item), content_entry(&builtin_content, item),
                  content_row_size(item.kind)) != 0;
}

static void choose(RunSetup *setup, Item item) {
    Loadout *loadout = &setup->seats[0];
    if (item.kind == KIND_CHARACTER)
        loadout->character = item.index;
    else if (item.kind == KIND_MAP)
        setup->map = item.index;
    else if (item.kind == KIND_DIFFICULTY)
        setup->difficulty = item.index;
    else if (item.kind == KIND_TRIAL)
        setup->trial = item.index + 1;
    else if (item.kind == KIND_TWIST)
        setup->twist = item.index;
    else if ((item.kind == KIND_PERK || item.kind == KIND_RANK) && loadout->count < MAX_LOADOUT)
        loadout->holdings[loadout->count++] = (Holding){.item = item, .level = 1};
}

static void bring_in(World *w, Item item) {
    const Pos near = pos_step(pos_step(w->game.seats[0].pos, DIR_NE), DIR_NE);
    if (item.kind == KIND_ENEMY)
        command_apply(w, &(Command){.verb = VERB_CHEAT_SPAWN, .item = item, .at = near});
    else if (item.kind == KIND_WEAPON || item.kind == KIND_BOON || item.kind == KIND_DROP)
        command_apply(w, &(Command){.verb = VERB_CHEAT_GIVE, .item = item});
    else if (item.kind == KIND_UPGRADE)
        command_apply(w, &(Command){.verb = VERB_BUY, .item = item});
}

void fuzz_play_content(const Content *content) {
    static const int32_t waves[] = {1, 6, 23, 1000};
    static World w;
    RunSetup setup = run_default_setup(content, content->fingerprint);
    Item changed[MAX_LOADOUT];
    int32_t count = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (Item item = {kind, 0}; item.index < content->counts[kind]; item.index++)
            if (count < COUNT_OF(changed) && is_changed(content, item))
                choose(&setup, changed[count++] = item);
    setup.mode = setup.seed % 5 ? MODE_ARENA : MODE_LABYRINTH;
    w.content = content;
    run_start(&w, &setup);
    command_apply(&w, &(Command){.verb = VERB_CHEAT_WAVE, .number = waves[setup.seed % 4]});
    command_apply(&w, &(Command){.verb = VERB_CHEAT_GOLD, .number = LARGEST});
    for (int32_t i = 0; i < count; i++)
        bring_in(&w, changed[i]);
    command_apply(&w, &(Command){.verb = VERB_ABILITY});
    fuzz_play_on(&w);
    command_apply(&w, &(Command){.verb = VERB_CHEAT_SHOP});
    fuzz_play_on(&w);
}
