#include "store/setup_line.h"

static const Field bonus_schema[] = {
    {AT(Holding, item), ITEM},
    {AT(Holding, level), INT(1, MAX_LEVEL), REQUIRED},
    END_OF_FIELDS,
};

const Field loadout_schema[] = {
    {AT(Loadout, character), ROW(KIND_CHARACTER)},
    {LIST(Loadout, holdings, count), RECORD(bonus_schema)},
    END_OF_FIELDS,
};

static const Field setup_schema[] = {
    {AT(RunSetup, seed), BITS, REQUIRED},
    {AT(RunSetup, map), ROW(KIND_MAP)},
    {AT(RunSetup, difficulty), ROW(KIND_DIFFICULTY)},
    {AT(RunSetup, daily), FLAG},
    {AT(RunSetup, trial), INT(0, MAX_TRIALS)},
    {AT(RunSetup, twist), ROW_OR_NONE(KIND_TWIST)},
    {LIST(RunSetup, seats, seat_count), RECORD(loadout_schema), REQUIRED},
    END_OF_FIELDS,
};

static const Field setup_line_schema[] = {
    {AT(SetupLine, rules), BITS, REQUIRED},
    {AT(SetupLine, player), ANY_TEXT},
    {AT(SetupLine, setup), RECORD(setup_schema), REQUIRED},
    END_OF_FIELDS,
};

const Holding *loadout_excess(const Content *content, const Loadout *loadout) {
    int32_t perks = 0;
    for (int32_t i = 0; i < loadout->count; i++) {
        const Holding *bonus = &loadout->holdings[i];
        const int32_t most = bonus->item.kind == KIND_RANK
                                 ? content_rank(content, bonus->item.index)->cap
                                 : bonus->item.kind == KIND_PERK;
        perks += bonus->item.kind == KIND_PERK;
        bool repeated = false;
        for (int32_t earlier = 0; earlier < i; earlier++)
            repeated |= item_equal(loadout->holdings[earlier].item, bonus->item);
        if (repeated || bonus->level > most || perks > content->rules->start.perk_slots)
            return bonus;
    }
    return NULL;
}

bool setup_is_possible(const Content *content, const RunSetup *setup) {
    for (int32_t i = 0; i < setup->seat_count; i++)
        if (loadout_excess(content, &setup->seats[i]))
            return false;
    if (setup->trial > content->counts[KIND_TRIAL] ||
        (setup->trial > 0 && setup->difficulty != content->rules->trials.difficulty))
        return false;
    return setup->seat_count > 0;
}

const DocumentType setup_line_type = {
    .format = "wavekeep-setup", .version = 1, .schema = setup_line_schema};

static Loadout loadout_of(const Seat *seat) {
    Loadout loadout = {.character = seat->character};
    for (const Holding *held = seat->holdings; held < seat->holdings + seat->holding_count; held++)
        if ((held->item.kind == KIND_PERK || held->item.kind == KIND_RANK) &&
            loadout.count < MAX_LOADOUT)
            loadout.holdings[loadout.count++] = (Holding){.item = held->item, .level = held->level};
    return loadout;
}

RunSetup setup_of_start(const World *w) {
    const Game *game = &w->game;
    RunSetup setup = run_default_setup(w->content, game->seed);
    setup.map = game->map;
    setup.difficulty = game->difficulty;
    setup.daily = game->daily;
    setup.trial = game->trial;
    setup.twist = game->twist;
    setup.seat_count = game->seat_count;
    for (int32_t i = 0; i < game->seat_count; i++)
        setup.seats[i] = loadout_of(&game->seats[i]);
    return setup;
}

bool setup_equal(const RunSetup *one, const RunSetup *other) {
    return schema_hash(setup_schema, one, 0) == schema_hash(setup_schema, other, 0);
}
