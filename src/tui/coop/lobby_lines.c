#include "tui/coop/lobby_lines.h"

#include "play/progress_words.h"
#include "tui/dialog.h"
#include "tui/menus/menus.h"
#include "tui/reader.h"
#include "view/words/describe.h"

static bool is_ready(const App *app) {
    return coop_of(app)->roster.members[coop_of(app)->seat].ready;
}

static void declare(App *app, bool ready) {
    Mistake error;
    if (!coop_choose(coop_of(app), ready, &error))
        app_say(app, "%s", error.failure.message);
}

void lobby_declare(App *app) { declare(app, is_ready(app)); }

static void replan(App *app, const HostPlan *plan) {
    Failure failure;
    if (!host_replan(coop_of(app), plan, &failure))
        dialog_tell(app, failure.message);
}

static void add_setting(Text *label, const char *name, const char *value) {
    text_add(label, "%-11s < %s >", name, value);
}

static void describe_start(App *app, Text *label, Text *detail) {
    Failure failure;
    text_put(label, coop_of(app)->roster.resumed ? "Continue the saved run" : "Start");
    if (!host_can_start(coop_of(app), &failure))
        text_add(detail, "%s.", failure.message);
    else if (coop_of(app)->roster.resumed)
        text_add(
            detail,
            "It is at wave %d. The seat of anyone who is not back yet is kept for %d seconds more.",
            app_world(app)->game.wave, world_rules(app_world(app))->coop.away_seconds);
    else
        text_put(detail, "Everyone is ready. Nobody new can join once the run has begun.");
}

static void start(App *app) {
    Failure failure;
    if (!host_start(coop_of(app), &failure))
        app_say(app, "%s.", failure.message);
    else
        choices_remember(&app->session->choices, &app->session->account);
}

static void describe_ready(App *app, Text *label, Text *detail) {
    text_put(label, is_ready(app) ? "Not ready after all" : "I am ready");
    if (coop_of(app)->roster.daily) {
        daily_describe(detail, app_content(app), coop_of(app)->roster.daily);
        text_put(detail, " ");
    }
    text_put(detail, is_ready(app)
                         ? "Waiting for the host to start."
                         : "Press Enter when you are ready. The host can start once everyone is.");
}

static void toggle_ready(App *app) { declare(app, !is_ready(app)); }

static void describe_waiting(App *app, Text *label, Text *detail) {
    text_put(label, "Waiting for the host");
    text_put(detail, "You have your seat again. The run goes on when the host says so.");
}

static void describe_item_line(App *app, Text *label, Text *detail, const char *name, Item item) {
    add_setting(label, name, content_entry(app_content(app), item)->name);
    describe_item(detail, app_content(app), item);
}

static void describe_character(App *app, Text *label, Text *detail) {
    describe_item_line(app, label, detail, "Character",
                       (Item){KIND_CHARACTER, app->session->choices.character});
}

static void adjust_character(App *app, int32_t step) {
    new_run_cycle_character(app, step);
    lobby_declare(app);
}

static void describe_perks(App *app, Text *label, Text *detail) {
    text_put(label, "Perks");
    text_put(detail, "Choose among the perks that you have unlocked.");
}

static void choose_perks(App *app) {
    app->session->choices.perk_count = NONE;
    perks_open(app);
}

static void describe_map(App *app, Text *label, Text *detail) {
    describe_item_line(app, label, detail, "Map", (Item){KIND_MAP, coop_of(app)->roster.map});
}

static void adjust_map(App *app, int32_t step) {
    Choices *choices = &app->session->choices;
    choices->map = cycled(choices->map, step, app_content(app)->counts[KIND_MAP]);
    replan(app, host_plan(coop_of(app)));
}

static void describe_rules(App *app, Text *label, Text *detail) {
    const int32_t trial = coop_of(app)->roster.trial;
    text_add(label, "The rules of trial %d", trial);
    text_put(detail, "Enter shows all the rules in force.\n");
    progress_add_trial_rules(detail, coop_of(app)->content.game, trial);
}

static void show_rules(App *app) {
    Text page = reader_open(app, "THE RULES IN FORCE");
    progress_add_trial_rules(&page, coop_of(app)->content.game, coop_of(app)->roster.trial);
}

static void describe_difficulty(App *app, Text *label, Text *detail) {
    const Roster *roster = &coop_of(app)->roster;
    add_setting(label, "Difficulty",
                describe_level(app_content(app), roster->difficulty, roster->trial).text);
    if (roster->trial > 0)
        describe_rules(app, &TEXT_OF(1), detail);
    else
        new_run_describe_level(app, detail);
}

static void adjust_difficulty(App *app, int32_t step) {
    new_run_cycle_level(app, step);
    replan(app, host_plan(coop_of(app)));
}

static void choose_difficulty(App *app) {
    if (coop_of(app)->roster.trial > 0)
        show_rules(app);
    else
        adjust_difficulty(app, 1);
}

Figure lobby_deadline_figure(int32_t ms) {
    Figure figure;
    Text text = TEXT_IN(figure.text);
    text_add(&text, "%s%s", ms ? figure_decimal(ms).text : "none", ms ? "s" : "");
    return figure;
}

static void describe_deadline(App *app, Text *label, Text *detail) {
    add_setting(label, "Deadline", lobby_deadline_figure(coop_of(app)->roster.deadline_ms).text);
    text_put(detail, "Once one player has moved, the others have this long, or they wait a turn. "
                     "With none, turns and shops wait for everyone.");
}

static void adjust_deadline(App *app, int32_t step) {
    static const int32_t offered[] = {0, 500, 1000, 1500, 2500, 5000, 10000};
    HostPlan plan = *host_plan(coop_of(app));
    int32_t place = 0;
    while (place + 1 < COUNT_OF(offered) && offered[place] < plan.deadline_ms)
        place++;
    plan.deadline_ms = offered[cycled(place, step, COUNT_OF(offered))];
    replan(app, &plan);
}

static void describe_reach(App *app, Text *label, Text *detail) {
    const bool lan = host_plan(coop_of(app))->lan;
    add_setting(label, "Open to", lan ? "the network" : "this machine");
    text_put(detail, lan ? "Anyone who can reach this machine and has the code can join. Nothing "
                           "is encrypted, so use a network that you trust."
                         : "Only players logged in here, or coming through ssh -L, can join. "
                           "Change it for friends on your Wi-Fi or hotspot.");
}

static void adjust_reach(App *app, int32_t step) {
    HostPlan plan = *host_plan(coop_of(app));
    plan.lan = !plan.lan;
    replan(app, &plan);
}

static void describe_daily(App *app, Text *label, Text *detail) {
    const Choices *choices = &app->session->choices;
    add_setting(label, "Daily run", choices->daily ? "yes" : "no");
    daily_describe(detail, app_content(app), choices_day(choices));
}

/* Lines above this one come and go, and the cursor stays on it. */
static void adjust_daily(App *app, int32_t step) {
    const Line *lines[MOST_LINES];
    const int32_t before = lobby_lines(app, lines);
    app->session->choices.daily ^= true;
    app->session->choices.day = 0;
    const int32_t cursor = app_top(app)->cursor;
    Frame *lobby = app_top(app);
    lobby_declare(app);
    lobby->cursor = cursor + lobby_lines(app, lines) - before;
}

static void describe_afresh(App *app, Text *label, Text *detail) {
    text_add(label, "%s it for a new run", app_world(app)->game.won ? "Retire from" : "Abandon");
    text_put(detail, "Ends the saved run for good. The new one has a new join code.");
}

static void abandon_saved(App *app) {
    host_abandon_saved(coop_of(app));
    app_top(app)->cursor = 0;
}

static void ask_afresh(App *app) {
    Text question = TEXT_OF(DESCRIPTION_SIZE);
    const bool won = app_world(app)->game.won;
    text_add(&question, "%s ends the saved run for everyone. Your guests bank their gold%s.",
             won ? "Retiring" : "Abandoning", won ? ", and so do you" : ", but you do not");
    dialog_ask(app, question.data,
               (Answers){won ? "Retire" : "Abandon the saved run", "Keep it", abandon_saved, NULL});
}

static void describe_leave(App *app, Text *label, Text *detail) {
    text_put(label, "Leave");
    text_put(detail,
             coop_is_host(coop_of(app)) ? "Closes the lobby for everyone." : "Leaves the lobby.");
}

static const Line all_lines[] = {
    {FOR_ALL, BY_HOST, describe_start, start, NULL},
    {FOR_NEW_RUN, BY_GUEST, describe_ready, toggle_ready, NULL},
    {FOR_SAVED_RUN, BY_GUEST, describe_waiting, NULL, NULL},
    {FOR_CHOSEN_RUN, BY_ALL, describe_character, characters_open, adjust_character},
    {FOR_CHOSEN_RUN, BY_ALL, describe_perks, choose_perks, NULL},
    {FOR_CHOSEN_RUN, BY_HOST, describe_map, NULL, adjust_map},
    {FOR_CHOSEN_RUN, BY_HOST, describe_difficulty, choose_difficulty, adjust_difficulty},
    {FOR_TRIAL, BY_GUEST, describe_rules, show_rules, NULL},
    {FOR_ALL, BY_HOST, describe_deadline, NULL, adjust_deadline},
    {FOR_ALL, BY_HOST, describe_reach, NULL, adjust_reach},
    {FOR_NEW_RUN, BY_HOST, describe_daily, NULL, adjust_daily},
    {FOR_SAVED_RUN, BY_HOST, describe_afresh, ask_afresh, NULL},
    {FOR_ALL, BY_ALL, describe_leave, app_pop, NULL},
};

static bool suits(const Line *line, const Roster *roster) {
    if (line->run == FOR_TRIAL)
        return roster->trial > 0;
    if (line->run == FOR_CHOSEN_RUN && roster->daily)
        return false;
    return line->run == FOR_ALL || (line->run == FOR_SAVED_RUN) == roster->resumed;
}

int32_t lobby_lines(const App *app, const Line **lines) {
    int32_t count = 0;
    for (const Line *line = all_lines; line < all_lines + COUNT_OF(all_lines); line++)
        if (suits(line, &coop_of(app)->roster) &&
            line->player != (coop_is_host(coop_of(app)) ? BY_GUEST : BY_HOST))
            lines[count++] = line;
    return count;
}
