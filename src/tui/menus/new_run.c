/* The choices for the next run, kept in the session and remembered in the profile. */
#include "play/progress_words.h"
#include "play/wins.h"
#include "tui/browser.h"
#include "tui/dialog.h"
#include "tui/menus/menus.h"
#include "tui/run/run.h"
#include "view/words/describe.h"

#include <inttypes.h>

typedef enum {
    ROW_START,
    ROW_MODE,
    ROW_CHARACTER,
    ROW_MAP,
    ROW_DIFFICULTY,
    ROW_PERKS,
    ROW_SEED,
    ROW_CLOCKS,
    ROW_DAILY,
    ROW_COUNT
} NewRunRow;

enum { VALUE_COLUMNS = 26 }; /* beside the word "Perks" */

static void begin(App *app) {
    Session *session = app->session;
    RunSetup setup;
    Mistake error;
    if (!choices_to_setup(&session->choices, &session->account, &setup, &error)) {
        app_say(app, "%s", error.failure.message);
        return;
    }
    if (!session->choices.daily)
        choices_remember(&session->choices, &session->account);
    session_abandon(session);
    events_clear(&session->events);
    session_start(session, &setup, SLOT_SOLO);
    run_open(app);
}

void new_run_start(App *app) {
    if (session_unfinished(app->session) && app_world(app)->game.won)
        dialog_ask(app, "You have a won run in progress. Starting another retires from it.",
                   (Answers){"Retire and start", "Keep that run", begin, NULL});
    else if (session_unfinished(app->session))
        dialog_ask(app, "You have a run in progress. Starting another abandons it.",
                   (Answers){"Abandon it and start", "Keep that run", begin, NULL});
    else
        begin(app);
}

static void describe_choice(const App *app, Row *row, const char *label, Item item) {
    text_put(&row->label, label);
    text_add(&row->value, "< %s >", content_entry(app_content(app), item)->name);
    describe_item(&row->detail, app_content(app), item);
    row_picture(row, app_content(app), item);
}

/* Whether the player has both a free slot and an unlocked perk to put in it. */
static bool has_idle_perk(const Account *account) {
    int32_t perks[MAX_PERK_SLOTS];
    if (account_active_perks(account, perks) == account->content->rules->start.perk_slots)
        return false;
    for (int32_t i = 0; i < account->content->counts[KIND_PERK]; i++)
        if (account_perk(account, i).unlocked && !account_perk(account, i).active)
            return true;
    return false;
}

static bool is_newcomer(const Session *session) {
    return session->account.profile.runs == 0 && !session_unfinished(session);
}

static void describe_start(const App *app, Row *row) {
    text_put(&row->label, "Start");
    text_put(&row->detail,
             "Begin with the choices on the left. You can quit at any moment and continue later.");
    if (is_newcomer(app->session))
        text_put(&row->detail, "\n\nNew to Wavekeep? Easy leaves room for mistakes.");
    if (has_idle_perk(&app->session->account))
        text_put(&row->detail,
                 "\n\nA perk slot is empty, and you have a perk to put in it. Choose Perks first.");
    row->style = HUE_GREEN | BOLD;
}

static void describe_seed(const Choices *choices, Row *row) {
    text_put(&row->label, "Seed");
    if (choices->has_seed)
        text_add(&row->value, "%" PRIu64, choices->seed);
    else
        text_put(&row->value, "random");
    text_put(&row->detail, "The same seed and choices give the same run, so you can try one again "
                           "or race a friend. The end of a run shows its seed.\n\nPress Enter to "
                           "type one.");
}

static void describe_perks(const App *app, Row *row) {
    int32_t perks[MAX_PERK_SLOTS];
    const int32_t count = account_active_perks(&app->session->account, perks);
    text_put(&row->label, "Perks");
    text_put(&row->detail,
             "Perks are unlocked by milestones, and last for ever. Enter chooses among them.\n");
    for (int32_t i = 0; i < count; i++) {
        const Entry *entry = &content_perk(app_content(app), perks[i])->entry;
        text_add(&row->value, "%s%s", i ? ", " : "", entry->name);
        text_add(&row->detail, "\n%s: ", entry->name);
        describe_effects(&row->detail, app_content(app), KIND_PERK, &entry->effects, 1);
    }
    if (has_idle_perk(&app->session->account)) {
        text_separate(&row->value, ", ");
        text_put(&row->value, "empty slot!");
        row->style = HUE_YELLOW | BOLD;
    } else if (count == 0) {
        text_put(&row->value, "none yet");
    }
    if (utf8_width(row->value.data) > VALUE_COLUMNS) {
        text_clear(&row->value);
        text_add(&row->value, "%d active%s", count,
                 has_idle_perk(&app->session->account) ? ", empty slot!" : "");
    }
}

static void describe_mode(const App *app, Row *row, Mode mode) {
    const Rules *rules = app_content(app)->rules;
    text_put(&row->label, "Mode");
    text_put(&row->value, mode == MODE_ARENA ? "< Arena >" : "< Labyrinth >");
    if (mode == MODE_ARENA)
        text_add(
            &row->detail,
            "Hold out for %d waves. After every %d a boss arrives, and its death opens the shop.",
            rules->waves.count, rules->waves.boss_every);
    else
        text_add(&row->detail,
                 "No weapons, a compass, %s for each maze, and a hunter that cannot be killed. "
                 "How far can you climb?",
                 figure_seconds(rules->maze.turns).text);
}

void new_run_describe_level(const App *app, Text *text) {
    const Choices *choices = &app->session->choices;
    const Item difficulty = {KIND_DIFFICULTY, choices->difficulty};
    if (choices->trial > 0) {
        text_add(text, "%s, with %s:\n", content_entry(app_content(app), difficulty)->name,
                 choices->trial > 1 ? "all these rules" : "this rule");
        progress_add_trial_rules(text, app_content(app), choices->trial);
        return;
    }
    describe_item(text, app_content(app), difficulty);
    text_put(text, "\n\n");
    if (choices->mode != MODE_ARENA)
        return;
    progress_add_trials(text, &app->session->account);
    if (wins_trials_open(&app->session->account) > 0)
        text_put(text, " Trials come after the hardest difficulty here.");
}

static void describe(App *app, const Frame *frame, int32_t number, Row *row) {
    const Choices *choices = &app->session->choices;
    row_picture(row, app_content(app), (Item){KIND_CHARACTER, choices->character});
    switch ((NewRunRow)number) {
    case ROW_START:
        describe_start(app, row);
        break;
    case ROW_MODE:
        describe_mode(app, row, choices->mode);
        break;
    case ROW_CHARACTER:
        describe_choice(app, row, "Character", (Item){KIND_CHARACTER, choices->character});
        text_put(&row->detail, "\n\nEnter shows all the characters; banked gold unlocks them.");
        break;
    case ROW_MAP:
        describe_choice(app, row, "Map", (Item){KIND_MAP, choices->map});
        if (choices->mode == MODE_LABYRINTH)
            text_copy(row->value.data, row->value.size, "a new maze each level");
        break;
    case ROW_DIFFICULTY:
        text_put(&row->label, "Difficulty");
        text_add(&row->value, "< %s >",
                 describe_level(app_content(app), choices->difficulty, choices->trial).text);
        new_run_describe_level(app, &row->detail);
        break;
    case ROW_PERKS:
        describe_perks(app, row);
        break;
    case ROW_SEED:
        describe_seed(choices, row);
        break;
    case ROW_CLOCKS:
        settings_describe_clocks(app, row);
        break;
    default:
        text_put(&row->label, "Daily run");
        text_put(&row->value, daily_date(daily_today()).text);
        daily_describe(&row->detail, app_content(app), daily_today());
        row->item.index = daily_setup(app_content(app), daily_today(), 1).seats[0].character;
    }
}

void new_run_cycle_character(App *app, int32_t step) {
    Choices *choices = &app->session->choices;
    const int32_t before = choices->character;
    do
        choices->character =
            cycled(choices->character, step, app_content(app)->counts[KIND_CHARACTER]);
    while (!account_owns(&app->session->account, choices->character));
    if (choices->character == before)
        app_say(app, "You have only this character so far. Enter shows the others.");
}

void new_run_cycle_level(App *app, int32_t step) {
    Choices *choices = &app->session->choices;
    const int32_t difficulties = app_content(app)->counts[KIND_DIFFICULTY];
    const int32_t trials =
        choices->mode == MODE_ARENA ? wins_trials_open(&app->session->account) : 0;
    const int32_t level =
        cycled(choices->trial > 0 ? difficulties + choices->trial - 1 : choices->difficulty, step,
               difficulties + trials);
    choices->difficulty = level;
    choices_set_trial(choices, app_content(app), max32(0, level - difficulties + 1));
}

static void adjust(App *app, Frame *frame, int32_t step) {
    Choices *choices = &app->session->choices;
    const int32_t *counts = app_content(app)->counts;
    if (frame->cursor == ROW_MODE)
        choices->mode = (Mode)cycled((int32_t)choices->mode, step, MODE_COUNT);
    if (frame->cursor == ROW_MAP && choices->mode == MODE_ARENA)
        choices->map = cycled(choices->map, step, counts[KIND_MAP]);
    if (frame->cursor == ROW_DIFFICULTY)
        new_run_cycle_level(app, step);
    if (choices->mode != MODE_ARENA)
        choices->trial = 0;
    if (frame->cursor == ROW_CLOCKS)
        app_toggle(app, &app->settings.shop_clocks);
    if (frame->cursor == ROW_CHARACTER)
        new_run_cycle_character(app, step);
}

static void choose(App *app, Frame *frame) {
    if (frame->cursor == ROW_START || frame->cursor == ROW_DAILY) {
        app->session->choices.daily = frame->cursor == ROW_DAILY;
        new_run_start(app);
    } else if (frame->cursor == ROW_CHARACTER) {
        characters_open(app);
    } else if (frame->cursor == ROW_PERKS) {
        perks_open(app);
    } else if (frame->cursor == ROW_SEED) {
        seed_form_open(app);
    } else {
        adjust(app, frame, 1);
    }
}

static void heading(App *app, const Frame *frame, Text *title, Text *corner) {
    text_put(title, "NEW RUN");
}
static int32_t count(App *app, const Frame *frame) { return ROW_COUNT; }

static void illustrate(App *app, const Frame *frame, Canvas *canvas, Rect area, Rect under) {
    Choices choices = app->session->choices;
    RunSetup setup;
    Mistake error;
    choices.daily = frame->cursor == ROW_DAILY;
    if (choices_to_setup(&choices, &app->session->account, &setup, &error))
        outlook_draw(app, canvas, area, under, app_content(app), &setup);
}

void new_run_open(App *app) {
    static const Browser rows = {.hints = "Up/Down choose|Left/Right change|Enter confirm|Esc back",
                                 .heading = heading,
                                 .count = count,
                                 .describe = describe,
                                 .choose = choose,
                                 .adjust = adjust,
                                 .illustrate = illustrate};
    static const Screen screen = BROWSER_SCREEN(rows);
    app->session->choices = choices_recall(&app->session->account);
    if (is_newcomer(app->session))
        app->session->choices.difficulty = 0; /* the table begins with the easiest */
    app_push(app, &screen, 0, 0);
}
