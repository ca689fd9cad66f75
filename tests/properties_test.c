/* What must hold whatever is played: seeded runs of random commands, straight on the core. Half
 * of them play tests/tangle, a mod whose effects set one another off in every way that they can. */
#include "support/test.h"

#include "core/run.h"
#include "core/seat/holdings.h"
#include "core/turn.h"
#include "store/content_load.h"
#include "store/snapshot.h"
#include "text/parse.h"
#include "view/event_log.h"
#include "view/preview.h"

enum { RUNS = 24, COMMANDS = 1500, MOST_LEGAL = 128, MOST_EVENTS = 20000 };

typedef struct {
    Rng rng;
    World world;
    Events events;
} Trial;

typedef struct {
    int32_t count;
    Command commands[MOST_LEGAL];
} Legal;

static const Content *content = &builtin_content;

static void tangle_if_odd(int row) {
    Failure failure;
    if (row % 2 == 1)
        content = content_load(&builtin_content, test_source("tests/tangle"), &failure);
    REQUIRE(content, "%s", failure.message);
}

static Item any_row(Rng *rng, Kind kind) {
    return (Item){kind, rng_below(rng, content->counts[kind])};
}

static Item any_of(Rng *rng, Kind first, Kind second, Kind third) {
    return any_row(rng, (Kind[]){first, second, third}[rng_below(rng, 3)]);
}

static void start_any_run(Trial *trial) {
    Rng *rng = &trial->rng;
    RunSetup setup = run_default_setup(content, rng_next(rng));
    setup.mode = rng_chance(rng, 200) ? MODE_LABYRINTH : MODE_ARENA;
    setup.seat_count = setup.mode == MODE_ARENA ? rng_between(rng, 1, MAX_SEATS) : 1;
    setup.map = any_row(rng, KIND_MAP).index;
    setup.difficulty = any_row(rng, KIND_DIFFICULTY).index;
    if (content->counts[KIND_TWIST] > 0) {
        setup.trial = rng_between(rng, 0, content->counts[KIND_TRIAL]);
        setup.twist = rng_between(rng, NONE, content->counts[KIND_TWIST] - 1);
    }
    for (Loadout *seat = setup.seats; seat < setup.seats + setup.seat_count; seat++) {
        seat->character = any_row(rng, KIND_CHARACTER).index;
        seat->holdings[seat->count++] = (Holding){.item = any_row(rng, KIND_PERK), .level = 1};
    }
    run_start(&trial->world, &setup);
}

static Trial *open_trial(int seed) {
    Trial *trial = test_allocate(sizeof *trial);
    trial->rng = rng_stream(seed, 0);
    trial->world.content = content;
    trial->world.sink = events_open(&trial->events);
    start_any_run(trial);
    return trial;
}

static void note_legal(const Command *command, void *context) {
    Legal *legal = context;
    REQUIRE(legal->count < MOST_LEGAL, "too many legal commands");
    legal->commands[legal->count++] = *command;
}

static void list_legal(Legal *legal, const World *w, int32_t seat) {
    legal->count = 0;
    command_each_legal(w, seat, note_legal, legal);
}

static Item any_item_for(Rng *rng, Verb verb) {
    switch (verb) {
    case VERB_BUY:
        return rng_chance(rng, 250) ? any_row(rng, KIND_BOON)
                                    : any_of(rng, KIND_UPGRADE, KIND_TRAINING, KIND_WEAPON);
    case VERB_PICK:
        return any_of(rng, KIND_WEAPON, KIND_BOON, KIND_BOON);
    case VERB_LOCK:
    case VERB_BANISH:
        return any_row(rng, KIND_BOON);
    case VERB_CHOOSE: /* the frozen content has no kinds of wave to name */
        return content->counts[KIND_WAVE] > 0 ? any_row(rng, KIND_WAVE) : NO_ITEM;
    case VERB_CHEAT_GIVE:
        return any_of(rng, KIND_WEAPON, KIND_BOON, KIND_DROP);
    default:
        return any_of(rng, KIND_ENEMY, KIND_ENEMY, KIND_DROP);
    }
}

/* Anything that the parser could make, whether or not it makes sense now. */
static Command any_command(Trial *trial, int32_t seat) {
    Rng *rng = &trial->rng;
    const Game *game = &trial->world.game;
    Command command = {.seat = seat, .verb = (Verb)rng_below(rng, VERB_COUNT)};
    command.dir = (Dir)rng_below(rng, DIR_COUNT);
    command.number = rng_chance(rng, 50) ? LARGEST : rng_below(rng, 40);
    command.at.x = rng_below(rng, game->terrain.width + 2);
    command.at.y = rng_below(rng, game->terrain.height + 2);
    command.item = any_item_for(rng, command.verb);
    return command;
}

static bool interrupts_play(Verb verb) {
    return verb == VERB_ABANDON || verb == VERB_AWAY || verb == VERB_CHEAT_WAVE ||
           verb == VERB_CHEAT_SHOP || verb == VERB_CHEAT_CALM || verb == VERB_CHEAT_HP;
}

/* Mostly legal play, with interruptions rare enough that waves and fights reach their ends. */
static Command next_command(Trial *trial) {
    Rng *rng = &trial->rng;
    if (trial->world.game.phase == PHASE_OVER && rng_chance(rng, 200))
        start_any_run(trial);
    for (;;) {
        Legal legal;
        const int32_t seat = rng_below(rng, trial->world.game.seat_count);
        list_legal(&legal, &trial->world, seat);
        const Command command = legal.count > 0 && rng_chance(rng, 700)
                                    ? legal.commands[rng_below(rng, legal.count)]
                                    : any_command(trial, seat);
        if (!interrupts_play(command.verb) || rng_chance(rng, 15))
            return command;
    }
}

static void play(Trial *trial, int32_t commands) {
    for (int32_t i = 0; i < commands; i++) {
        const Command command = next_command(trial);
        command_apply(&trial->world, &command);
    }
}

static const char *spelled(const Command *command) {
    Text text = TEXT_OF(COMMAND_SIZE);
    format_command(&text, content, command, true);
    return test_format("%s", text.data);
}

static bool is_stuck(const World *w) {
    bool anyone_here = false;
    for (const Seat *seat = w->game.seats; seat < w->game.seats + w->game.seat_count; seat++) {
        if (turn_waits_for(w, seat) || seat->presence == SEAT_AWAY)
            return false;
        anyone_here |= seat->presence == SEAT_HERE;
    }
    return anyone_here && w->game.phase != PHASE_OVER;
}

static bool boards_agree(const World *w, const World *restored) {
    const Box map = terrain_bounds(&w->game.terrain);
    FOR_CELLS(cell, map)
        if (world_enemy_at(w, cell) != world_enemy_at(restored, cell) ||
            cells_have(&w->game.board.wounded, cell) !=
                cells_have(&restored->game.board.wounded, cell))
            return false;
    return true;
}

static bool figures_agree(const Seat *seat, const Seat *restored) {
    return memcmp(seat->derived.stats, restored->derived.stats, sizeof seat->derived.stats) == 0 &&
           memcmp(seat->derived.kin, restored->derived.kin, sizeof seat->derived.kin) == 0 &&
           memcmp(seat->derived.weapons, restored->derived.weapons,
                  (size_t)seat->weapon_count * sizeof(WeaponFigures)) == 0;
}

static bool is_offered_past_a_cap(const Seat *seat, ShelfKind kind) {
    const Shelf *shelf = &seat->shelves[kind];
    for (const Item *card = shelf->offers; card < shelf->offers + shelf->count; card++) {
        const int32_t cap = content_boon(content, card->index)->cap;
        if (cap > 0 && holdings_level(seat, *card) >= cap)
            return true;
    }
    return false;
}

/* Restoring checks the invariants and rebuilds what is derived, which must change nothing. */
static const char *fault_in(const World *w, World *scratch) {
    run_copy(scratch, w);
    const char *fault = run_restore(scratch);
    if (fault)
        return fault;
    if (!boards_agree(w, scratch))
        return "the grid of enemies is stale";
    if (w->game.derived.fodder != scratch->game.derived.fodder)
        return "the count of fodder is stale";
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        const Seat *seat = &w->game.seats[i];
        if (!figures_agree(seat, &scratch->game.seats[i]))
            return "a seat's stats are stale";
        if (is_offered_past_a_cap(seat, SHELF_BOON) || is_offered_past_a_cap(seat, SHELF_MARKET))
            return "a boon is on offer at its cap";
        if (seat->hp < 0 || seat->hp > seat_stat(seat, STAT_MAX_HP) || seat->gold < 0 ||
            seat->xp < 0 || seat->stamina < 0)
            return "a seat's health, gold, XP or stamina is out of range";
    }
    return is_stuck(w) ? "the run is not over, yet waits for nobody" : NULL;
}

TEST_TIMES(no_command_breaks_an_invariant, RUNS *test_soak()) {
    tangle_if_odd(row);
    Trial *trial = open_trial(row);
    World *scratch = test_allocate(sizeof *scratch);
    for (int32_t i = 0; i < 2 * COMMANDS; i++) {
        const Command command = next_command(trial);
        command_apply(&trial->world, &command);
        const char *fault = fault_in(&trial->world, scratch);
        REQUIRE(!fault, "after command %d, '%s': %s", i, spelled(&command), fault);
    }
}

TEST_TIMES(a_refusal_changes_nothing, RUNS *test_soak()) {
    tangle_if_odd(row);
    Trial *trial = open_trial(row);
    char *before = test_allocate(sizeof(Game));
    int32_t refusals = 0;
    for (int32_t i = 0; i < COMMANDS; i++) {
        const Command command = next_command(trial);
        const int64_t events = trial->events.total;
        memcpy(before, &trial->world.game, sizeof(Game));
        if (command_apply(&trial->world, &command) == ACCEPTED)
            continue;
        REQUIRE(memcmp(before, (const char *)&trial->world.game, sizeof(Game)) == 0 &&
                    events == trial->events.total,
                "'%s' was refused, yet changed the run", spelled(&command));
        refusals++;
    }
    ck_assert_int_gt(refusals, COMMANDS / 20);
}

static void assert_shares_add_up(const Ledger *ledger) {
    uint64_t amount = 0;
    for (int32_t i = 0; i < ledger->share_count; i++)
        amount += ledger->shares[i].amount;
    REQUIRE(amount == ledger->amount, "some damage has no source");
}

TEST_TIMES(the_chronicle_changes_no_run_and_agrees_with_its_tallies, RUNS) {
    tangle_if_odd(row);
    Trial *trial = open_trial(row);
    World *w = &trial->world;
    World *plain = test_allocate(sizeof *plain);
    Chronicle *chronicle = test_allocate(sizeof *chronicle);
    chronicle_start(chronicle, &w->game);
    run_copy(plain, w);
    for (int32_t i = 0; i < COMMANDS && w->game.phase != PHASE_OVER; i++) {
        const Command command = next_command(trial);
        chronicle_apply(chronicle, w, &command);
        command_apply(plain, &command);
    }
    ck_assert_uint_eq(run_hash(w), run_hash(plain));
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        const SeatRecord *record = &chronicle->seats[i];
        const Seat *seat = &w->game.seats[i];
        ck_assert_uint_eq(record->dealt.count, (uint64_t)seat->kills);
        /* The tallies leave out damage to summons, and health that is paid. */
        ck_assert_uint_ge(record->dealt.amount, (uint64_t)seat->tally[DEED_DAMAGE]);
        ck_assert_uint_ge(record->taken.amount, (uint64_t)seat->tally[DEED_HURT]);
        assert_shares_add_up(&record->dealt);
        assert_shares_add_up(&record->taken);
    }
}

/* A sink that keeps one command's events, and checks each as it comes. */
typedef struct {
    EventSink sink;
    int32_t count, kills, chained_kills;
    Event events[MOST_EVENTS];
} Tracer;

static const Event *cause_of(const Tracer *tracer, const Event *event) {
    REQUIRE(event->cause >= tracer->events[0].number && event->cause < event->number,
            "the cause of a '%s' is no earlier event of its command", event_names[event->type]);
    return &tracer->events[event->cause - tracer->events[0].number];
}

static void trace_kill(Tracer *tracer, const Event *kill) {
    const Event *link = cause_of(tracer, kill);
    REQUIRE(link->type == EVENT_HIT && link->uid == kill->uid && item_equal(link->by, kill->by),
            "a kill was caused by a '%s', not by the hit on its victim", event_names[link->type]);
    const Event *strike = cause_of(tracer, link);
    REQUIRE(kill->by.kind != KIND_WEAPON ||
                ((strike->type == EVENT_STRIKE || strike->type == EVENT_SLAM) &&
                 item_equal(strike->by, kill->by)),
            "a weapon's hit was caused by a '%s', not by its strike or slam",
            event_names[strike->type]);
    bool chained = false;
    for (; link->type != EVENT_COMMAND; link = cause_of(tracer, link))
        chained |= link->type == EVENT_TRIGGER;
    tracer->kills++;
    tracer->chained_kills += chained;
}

static void trace(EventSink *sink, const Event *event) {
    Tracer *tracer = (Tracer *)sink;
    if (event->type == EVENT_COMMAND) {
        REQUIRE(event->cause == 0, "a command has a cause");
        tracer->count = 0;
    }
    REQUIRE(tracer->count < MOST_EVENTS, "too many events");
    tracer->events[tracer->count] = *event;
    REQUIRE(event->number == tracer->events[0].number + (EventNumber)tracer->count++,
            "an event is out of order");
    if (event->type == EVENT_KILL)
        trace_kill(tracer, event);
    else if (event->type != EVENT_COMMAND)
        cause_of(tracer, event);
}

/* The start of a run is no command, so the sink is there only while one is applied. */
TEST_TIMES(every_event_follows_its_cause_and_a_kill_leads_back_to_a_command, 6 * test_soak()) {
    tangle_if_odd(row);
    Trial *trial = open_trial(row);
    Tracer *tracer = test_allocate(sizeof *tracer);
    tracer->sink = (EventSink){.wanted = ~(WordSet)0, .take = trace};
    while (tracer->kills < 200 || tracer->chained_kills < 20) {
        trial->world.sink = NULL;
        const Command command = next_command(trial);
        trial->world.sink = &tracer->sink;
        command_apply(&trial->world, &command);
    }
}

TEST_TIMES(a_sink_changes_nothing_by_watching, 6 * test_soak()) {
    tangle_if_odd(row);
    Trial *watched = open_trial(row);
    Trial *unwatched = open_trial(row);
    watched->world.sink->wanted = ~(WordSet)0;
    unwatched->world.sink = NULL;
    play(watched, COMMANDS);
    play(unwatched, COMMANDS);
    ck_assert_uint_eq(run_hash(&watched->world), run_hash(&unwatched->world));
}

/* No script can give the commands of these two tests. */
TEST(a_cheat_cannot_set_a_figure_below_zero) {
    const Command command = {.verb = VERB_CHEAT_GOLD, .number = -1};
    ck_assert_int_eq(command_apply(&open_trial(0)->world, &command), REFUSED_RANGE);
}

TEST(only_a_seat_that_is_away_can_come_back) {
    World *w = &open_trial(0)->world;
    ck_assert_int_eq(command_apply(w, &(Command){.verb = VERB_BACK}), REFUSED_ACTED);
    ck_assert_int_eq(command_apply(w, &(Command){.verb = VERB_AWAY}), ACCEPTED);
    ck_assert_int_eq(command_apply(w, &(Command){.verb = VERB_WAIT}), REFUSED_ABSENT);
    ck_assert_int_eq(command_apply(w, &(Command){.verb = VERB_BACK}), ACCEPTED);
    ck_assert_int_eq(command_apply(w, &(Command){.verb = VERB_WAIT}), ACCEPTED);
}

static bool names_an_item(Verb verb) {
    return verb == VERB_BUY || verb == VERB_PICK || verb == VERB_LOCK || verb == VERB_BANISH ||
           verb == VERB_CHOOSE;
}

/* A slot that is not needed is accepted and ignored, so it is not listed. */
static bool is_listed(const Legal *legal, const Command *command) {
    for (const Command *listed = legal->commands; listed < legal->commands + legal->count; listed++)
        if (listed->verb == command->verb &&
            (command->verb > VERB_DASH || listed->dir == command->dir) &&
            (!names_an_item(command->verb) || item_equal(listed->item, command->item)) &&
            (listed->number == 0 || listed->number == command->number))
            return true;
    return false;
}

static void compare_with_list(const World *w, const Legal *legal, Command command) {
    REQUIRE((command_check(w, &command) == ACCEPTED) == is_listed(legal, &command),
            "the list is wrong about '%s'", spelled(&command));
}

static void compare_every_play_command(const World *w, int32_t seat) {
    static const Kind wares[] = {KIND_WEAPON, KIND_BOON, KIND_UPGRADE, KIND_TRAINING};
    Legal legal;
    list_legal(&legal, w, seat);
    for (Verb verb = VERB_MOVE; verb <= VERB_ABANDON; verb++)
        for (Dir dir = DIR_N; dir < DIR_COUNT && !names_an_item(verb); dir++)
            compare_with_list(w, &legal, (Command){.seat = seat, .verb = verb, .dir = dir});
    for (Item kind = {KIND_WAVE, 0}; kind.index < content->counts[KIND_WAVE]; kind.index++)
        compare_with_list(w, &legal, (Command){.seat = seat, .verb = VERB_CHOOSE, .item = kind});
    for (int32_t i = 0; i < COUNT_OF(wares); i++)
        for (Item item = {wares[i], 0}; item.index < content->counts[item.kind]; item.index++) {
            Command command = {.seat = seat, .verb = VERB_BUY, .item = item};
            compare_with_list(w, &legal, command);
            for (command.verb = VERB_LOCK; item.kind == KIND_BOON && command.verb <= VERB_BANISH;
                 command.verb++)
                compare_with_list(w, &legal, command);
            command.verb = VERB_PICK;
            for (; i < 2 && command.number <= MAX_WEAPONS; command.number++)
                compare_with_list(w, &legal, command);
        }
}

TEST_TIMES(legal_is_exactly_what_is_accepted, RUNS *test_soak()) {
    tangle_if_odd(row);
    Trial *trial = open_trial(row);
    for (int32_t i = 0; i < COMMANDS; i++) {
        play(trial, 1);
        if (i % 20 == 0 || trial->world.game.phase == PHASE_SHOP ||
            trial->world.game.phase == PHASE_BREAK)
            compare_every_play_command(&trial->world, i % trial->world.game.seat_count);
    }
}

static void make_the_floor_roomy(void) {
    Failure failure;
    test_data("rules.json", test_format("{'limits': {'drops': %d}}", MAX_DROPS));
    static const Content *volatile tangle; /* kept, so that it is not taken for a leak */
    tangle = content;
    content = content_load(tangle, "data", &failure);
    REQUIRE(content, "%s", failure.message);
}

/* Alone in the arena, all that a preview cannot know is a draw that takes effect at once: a random
 * boon, or an item that finds the floor full. */
TEST_TIMES(a_preview_never_shows_less_harm_than_comes, 6 * test_soak()) {
    tangle_if_odd(1);
    make_the_floor_roomy();
    Trial *trial = open_trial(row);
    const Game *game = &trial->world.game;
    for (int32_t wounds = 0; wounds < 50;) {
        while (game->mode != MODE_ARENA || game->seat_count > 1 || game->phase == PHASE_OVER)
            start_any_run(trial);
        const Command command = next_command(trial);
        const int32_t foreseen =
            verb_takes_turn(command.verb) ? preview(&trial->world, &command).taken : LARGEST;
        const int32_t before = game->seats[0].tally[DEED_HURT];
        const int32_t boons = game->seats[0].tally[DEED_BOON];
        command_apply(&trial->world, &command);
        const int32_t lost = game->seats[0].tally[DEED_HURT] - before;
        REQUIRE(lost <= foreseen || game->seats[0].tally[DEED_BOON] > boons,
                "'%s': foresaw %d, lost %d", spelled(&command), foreseen, lost);
        wounds += lost > 0;
    }
}

static void save_and_load(World *to, const World *from) {
    static Snapshot snapshot;
    Failure failure;
    snapshot_take(&snapshot, from, 1);
    json_t *json = document_to_json(&snapshot_type, content, &snapshot);
    memset(&snapshot, 0, sizeof snapshot);
    snapshot_prepare(&snapshot, content);
    REQUIRE(document_from_json(&snapshot_type, content, json, "save", &snapshot, &failure) ==
                LOAD_DONE,
            "%s", failure.message);
    json_decref(json);
    snapshot_restore(&snapshot, to);
}

typedef void Cloner(World *to, const World *from);

static void require_same_future(Trial *trial, Trial *twin, Cloner *clone) {
    enum { FUTURE = 40 };
    const Phase phase = trial->world.game.phase;
    twin->rng = trial->rng;
    clone(&twin->world, &trial->world);
    REQUIRE(run_hash(&trial->world) == run_hash(&twin->world), "a clone differs in phase %s",
            phase_names[phase]);
    play(trial, FUTURE);
    play(twin, FUTURE);
    REQUIRE(run_hash(&trial->world) == run_hash(&twin->world), "a clone from phase %s drifted",
            phase_names[phase]);
}

/* The twin starts as another run, so whatever a clone leaves out shows. */
static void clone_along_a_run(int seed, Cloner *clone) {
    tangle_if_odd(seed);
    Trial *trial = open_trial(seed);
    Trial *twin = open_trial(-1 - seed);
    for (int32_t i = 0; i < COMMANDS / 50; i++) {
        require_same_future(trial, twin, clone);
        play(twin, 10);
    }
}

TEST_TIMES(a_save_has_the_same_future, RUNS *test_soak()) { clone_along_a_run(row, save_and_load); }

TEST_TIMES(a_copy_has_the_same_future, RUNS *test_soak()) { clone_along_a_run(row, run_copy); }

/* Chance seldom wins a run, so this weakens the enemies of the last wave. */
static void stage_a_victory(Trial *trial) {
    World *w = &trial->world;
    const RunSetup setup = run_default_setup(content, 1);
    run_start(w, &setup);
    command_apply(w, &(Command){.verb = VERB_CHEAT_GOD});
    command_apply(w, &(Command){.verb = VERB_CHEAT_WAVE, .number = content->rules->waves.count});
    while (w->game.phase != PHASE_VICTORY) {
        for (int32_t i = 0; i < w->game.enemy_count; i++)
            w->game.enemies[i].hp = 1;
        command_apply(w, &(Command){.verb = VERB_WAIT});
    }
}

TEST_TIMES(a_save_in_each_phase_has_the_same_future, PHASE_COUNT) {
    Trial *trial = open_trial(row);
    if (row == PHASE_VICTORY)
        stage_a_victory(trial);
    while (trial->world.game.phase != (Phase)row)
        play(trial, 1);
    require_same_future(trial, open_trial(-1), save_and_load);
}

#if __has_builtin(__builtin_clear_padding)
static void strike_out_fields(const Field *field, char *record) {
    for (; field->name; field++) {
        if (field->shape == SHAPE_LIST)
            memset(record + field->count_offset, 0, sizeof(int32_t));
        for (int32_t i = 0; i < (field->shape == SHAPE_ONE ? 1 : field->capacity); i++)
            if (field->type == FIELD_RECORD)
                strike_out_fields(field->fields, record + field_offset(field, i));
            else
                memset(record + field_offset(field, i), 0, field->size);
    }
}

/* GCC 12 loses its place in an array of padded structs, so those and the tail are seen to apart.
 */
TEST(the_field_table_misses_no_field) {
    Game *game = memset(test_allocate(sizeof *game), 1, sizeof *game);
    const size_t used = offsetof(Game, enemies) + sizeof game->enemies;
    ck_assert_uint_lt(sizeof *game - used, _Alignof(Game));
    __builtin_clear_padding(game);
    for (Enemy *enemy = game->enemies; enemy < game->enemies + MAX_ENEMIES; enemy++)
        __builtin_clear_padding(enemy);
    const size_t seat_used = offsetof(Seat, holdings) + sizeof game->seats[0].holdings;
    ck_assert_uint_lt(sizeof(Seat) - seat_used, _Alignof(Seat));
    for (Seat *seat = game->seats; seat < game->seats + MAX_SEATS; seat++) {
        __builtin_clear_padding(seat);
        memset(&seat->called + 1, 0, offsetof(Seat, rolls) - offsetof(Seat, called) - 1);
        char *gap = (char *)(seat->weapons + MAX_WEAPONS);
        ck_assert_uint_lt((size_t)((char *)&seat->derived - gap), _Alignof(Seat));
        memset(gap, 0, (size_t)((char *)&seat->derived - gap));
        memset((char *)seat + seat_used, 0, sizeof(Seat) - seat_used);
    }
    strike_out_fields(game_schema, (char *)game);
    const char *missed = memchr(game, 1, used);
    REQUIRE(!missed, "no field covers byte %td of Game", missed - (char *)game);
}
#endif
