/* The list of perks, the unlocked ones first. A frame's subject is its Purpose. */
#include "core/seat/holdings.h"
#include "play/progress_words.h"
#include "tui/menus/menus.h"
#include "view/words/describe.h"

typedef enum { TO_CHOOSE, TO_LOOK, TO_TRY_AGAIN } Purpose;

static int32_t first_perk_row(const Frame *frame) { return frame->subject == TO_TRY_AGAIN; }

static int32_t perk_at(const Account *account, int32_t number) {
    const int32_t count = account->content->counts[KIND_PERK];
    for (int32_t i = 0; i < 2 * count; i++)
        if (account_perk(account, i % count).unlocked == (i < count) && number-- == 0)
            return i % count;
    return 0;
}

static bool is_active(App *app, const Frame *frame, int32_t perk) {
    if (frame->subject != TO_LOOK)
        return account_perk(&app->session->account, perk).active;
    const int32_t in_run =
        content_find_same(app_world(app)->content, app_content(app), (Item){KIND_PERK, perk});
    return holdings_level(session_seat(app->session), (Item){KIND_PERK, in_run}) > 0;
}

static void describe_start(const App *app, Text *text) {
    const int32_t trial = app->session->choices.trial;
    if (trial > 0)
        text_add(text, "Trial %d, with the same character and map.", trial);
    else
        text_put(text, "The same character, map and difficulty again.");
    text_put(text, " First choose your perks below, if you have unlocked any.\n\n");
    progress_add_trial_rules(text, app_content(app), trial);
}

static void describe(App *app, const Frame *frame, int32_t number, Row *row) {
    const Account *account = &app->session->account;
    if (number < first_perk_row(frame)) {
        text_put(&row->label, "Start the run");
        if (app->session->choices.daily)
            daily_describe(&row->detail, account->content, choices_day(&app->session->choices));
        else
            describe_start(app, &row->detail);
        row->style = HUE_GREEN | BOLD;
        return;
    }
    const int32_t perk = perk_at(account, number - first_perk_row(frame));
    const PerkDef *def = content_perk(account->content, perk);
    const Progress standing = account_perk(account, perk);
    const bool active = is_active(app, frame, perk);
    text_add(&row->label, "%s %s",
             active              ? "[x]"
             : standing.unlocked ? "[ ]"
                                 : "   ",
             def->entry.name);
    if (standing.unlocked)
        text_put(&row->value, "Unlocked");
    else
        text_add(&row->value, "%d/%d", standing.progress, def->threshold);
    row->style = active ? HUE_GREEN : standing.unlocked ? HUE_WHITE : HUE_GREY;
    row_picture(row, account->content, (Item){KIND_PERK, perk});
    row->goal = standing.unlocked ? 0 : def->threshold;
    row->progress = standing.progress;
    text_add(&row->detail, "Milestone: %s\nWhile active: ", entry_text(&def->entry));
    describe_effects(&row->detail, account->content, KIND_PERK, &def->entry.effects, 1);
    text_put(&row->detail, ".");
    describe_terms(&row->detail, account->content, (Item){KIND_PERK, perk}, 1);
    describe_stats_touched(&row->detail, account->content, &def->entry.effects);
}

static void choose(App *app, Frame *frame) {
    Account *account = &app->session->account;
    Mistake error;
    if (frame->cursor < first_perk_row(frame)) {
        new_run_start(app);
        return;
    }
    const int32_t perk = perk_at(account, frame->cursor - first_perk_row(frame));
    if (frame->subject == TO_LOOK)
        app_say(app, "Perks are chosen on the home screen or after a death, not during a run.");
    else if (!account_equip(account, perk, !account_perk(account, perk).active, &error))
        app_say(app, "%s", error.failure.message);
}

static void heading(App *app, const Frame *frame, Text *title, Text *corner) {
    int32_t perks[MAX_PERK_SLOTS];
    text_put(title, frame->subject == TO_TRY_AGAIN ? "PERKS: choose, then start" : "PERKS");
    if (frame->subject != TO_LOOK)
        text_add(corner, "%d of %d active for your next run",
                 account_active_perks(&app->session->account, perks),
                 app_content(app)->rules->start.perk_slots);
}

static int32_t count(App *app, const Frame *frame) {
    return app_content(app)->counts[KIND_PERK] + first_perk_row(frame);
}

static const Browser rows = {.hints = "Up/Down choose|Enter select|Esc back",
                             .heading = heading,
                             .count = count,
                             .describe = describe,
                             .choose = choose};
static const Screen screen = BROWSER_SCREEN(rows);

void perks_open(App *app) { app_push(app, &screen, TO_CHOOSE, 0); }
void perks_show(App *app) { app_push(app, &screen, TO_LOOK, 0); }

void perks_try_again(App *app) {
    app->session->choices =
        choices_of_run(&app->session->account, app_world(app), session_seat(app->session));
    app_push(app, &screen, TO_TRY_AGAIN, 0);
}

void perks_next_trial(App *app) {
    perks_try_again(app);
    choices_set_trial(&app->session->choices, app_content(app), app_world(app)->game.trial + 1);
}
