/* The lobby: how to get in, who is in, and the choices for the run. A guest also waits here while
 * it has no connection. */
#include "tui/coop/coop.h"
#include "tui/dialog.h"
#include "tui/menus/menus.h"
#include "tui/widgets.h"
#include "view/screen/scene.h"
#include "view/words/describe.h"

enum { MENU_WIDTH = 38, MENU_TOP = 10, MOST_LINES = 9, REMARK_ROWS = 3 };

/* One line of the menu. Enter runs it, or else is a step to the right. */
typedef struct {
    enum { FOR_ALL, FOR_NEW_RUN, FOR_SAVED_RUN } run;
    enum { BY_ALL, BY_HOST, BY_GUEST } player;
    void (*describe)(App *app, Text *label, Text *detail);
    void (*run_it)(App *app);
    void (*adjust)(App *app, int32_t step);
} Line;

static Coop *coop_of(const App *app) { return team_of(app)->coop; }

static bool is_ready(const App *app) {
    return coop_of(app)->roster.members[coop_of(app)->seat].ready;
}

static void declare(App *app, bool ready) {
    Mistake error;
    if (!coop_choose(coop_of(app), ready, &error))
        app_say(app, "%s", error.failure.message);
}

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
        text_add(detail, "The seat of anyone who is not back yet is kept for %d seconds more.",
                 app_content(app)->rules->coop.away_seconds);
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
    declare(app, is_ready(app));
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

static void cycle_choice(App *app, int32_t *choice, Kind kind, int32_t step) {
    *choice = cycled(*choice, step, app_content(app)->counts[kind]);
    replan(app, host_plan(coop_of(app)));
}

static void adjust_map(App *app, int32_t step) {
    cycle_choice(app, &app->session->choices.map, KIND_MAP, step);
}

static void describe_difficulty(App *app, Text *label, Text *detail) {
    describe_item_line(app, label, detail, "Difficulty",
                       (Item){KIND_DIFFICULTY, coop_of(app)->roster.difficulty});
}

static void adjust_difficulty(App *app, int32_t step) {
    cycle_choice(app, &app->session->choices.difficulty, KIND_DIFFICULTY, step);
}

static Figure deadline_figure(int32_t ms) {
    Figure figure;
    Text text = TEXT_IN(figure.text);
    text_add(&text, "%s%s", ms ? figure_decimal(ms).text : "none", ms ? "s" : "");
    return figure;
}

static void describe_deadline(App *app, Text *label, Text *detail) {
    add_setting(label, "Deadline", deadline_figure(coop_of(app)->roster.deadline_ms).text);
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

static void describe_afresh(App *app, Text *label, Text *detail) {
    text_put(label, "Abandon it for a new run");
    text_put(detail, "Ends the saved run for good. The new one has a new join code.");
}

static void abandon_saved(App *app) { host_abandon_saved(coop_of(app)); }

static void ask_afresh(App *app) {
    dialog_ask(app, "Abandoning ends the saved co-op run for everyone.",
               (Answers){"Abandon the saved run", "Keep it", abandon_saved, NULL});
}

static void describe_leave(App *app, Text *label, Text *detail) {
    text_put(label, "Leave");
    text_put(detail,
             team_of(app)->hosting ? "Closes the lobby for everyone." : "Leaves the lobby.");
}

static const Line all_lines[] = {
    {FOR_ALL, BY_HOST, describe_start, start, NULL},
    {FOR_NEW_RUN, BY_GUEST, describe_ready, toggle_ready, NULL},
    {FOR_SAVED_RUN, BY_GUEST, describe_waiting, NULL, NULL},
    {FOR_NEW_RUN, BY_ALL, describe_character, characters_open, adjust_character},
    {FOR_NEW_RUN, BY_ALL, describe_perks, choose_perks, NULL},
    {FOR_NEW_RUN, BY_HOST, describe_map, NULL, adjust_map},
    {FOR_NEW_RUN, BY_HOST, describe_difficulty, NULL, adjust_difficulty},
    {FOR_ALL, BY_HOST, describe_deadline, NULL, adjust_deadline},
    {FOR_ALL, BY_HOST, describe_reach, NULL, adjust_reach},
    {FOR_SAVED_RUN, BY_HOST, describe_afresh, ask_afresh, NULL},
    {FOR_ALL, BY_ALL, describe_leave, app_pop, NULL},
};

static int32_t list_lines(const App *app, Frame *frame, const Line **lines) {
    int32_t count = 0;
    for (const Line *line = all_lines; line < all_lines + COUNT_OF(all_lines); line++)
        if (line->run != (coop_of(app)->roster.resumed ? FOR_NEW_RUN : FOR_SAVED_RUN) &&
            line->player != (team_of(app)->hosting ? BY_GUEST : BY_HOST))
            lines[count++] = line;
    frame->cursor = min32(frame->cursor, count - 1);
    return count;
}

static void draw_menu(App *app, Frame *frame, Canvas *canvas, Rect area) {
    const Line *lines[MOST_LINES];
    const int32_t count = list_lines(app, frame, lines);
    char labels[MOST_LINES][MENU_WIDTH];
    MenuItem items[MOST_LINES];
    for (int32_t i = 0; i < count; i++) {
        Text label = TEXT_IN(labels[i]);
        Text detail = TEXT_OF(DESCRIPTION_SIZE);
        lines[i]->describe(app, &label, &detail);
        items[i] = (MenuItem){labels[i], NULL};
        if (i == frame->cursor)
            canvas_wrap(
                canvas,
                (Rect){area.x + MENU_WIDTH + 2, area.y, area.width - MENU_WIDTH - 2, area.height},
                HUE_PLAIN, detail.data);
    }
    menu_draw(app, frame, canvas, (Rect){area.x, area.y, MENU_WIDTH, 0}, items, count);
}

static void draw_member(const App *app, Canvas *canvas, Rect row, int32_t seat) {
    const Coop *coop = coop_of(app);
    const Member *member = &coop->roster.members[seat];
    const Loadout *loadout = &member->loadout;
    Text perks = TEXT_OF(33);
    for (const Holding *held = loadout->holdings; held < loadout->holdings + loadout->count; held++)
        if (held->item.kind == KIND_PERK) {
            text_separate(&perks, ", ");
            text_put(&perks, content_entry(app_content(app), held->item)->name);
        }
    int32_t x = canvas_print(canvas, row.x, row.y,
                             (Style)scene_seat_hue(&(Scene){.seat = coop->seat}, seat) | BOLD,
                             "@%d %-12s ", seat + 1, member->name);
    x = canvas_print(canvas, x, row.y, HUE_PLAIN, "%-12.12s ",
                     content_name(app_content(app), KIND_CHARACTER, loadout->character));
    canvas_put(canvas, x, row.y, HUE_GREY, perks.length ? perks.data : "no perks");
    canvas_put_right(canvas, row, member->ready ? HUE_GREEN : HUE_ORANGE,
                     seat == 0            ? "host"
                     : !member->connected ? "not here"
                     : member->ready      ? "ready"
                                          : "not ready");
}

static void draw_roster(const App *app, Canvas *canvas, Rect box) {
    const Roster *roster = &coop_of(app)->roster;
    Rect row = rect_inset(box, 2, 1);
    canvas_box(canvas, box, INK_DARK, false);
    canvas_print(canvas, box.x + 2, box.y, HUE_WHITE, " %s%s, %s, deadline %s ",
                 roster->resumed ? "Saved run: " : "",
                 content_name(app_content(app), KIND_MAP, roster->map),
                 content_name(app_content(app), KIND_DIFFICULTY, roster->difficulty),
                 deadline_figure(roster->deadline_ms).text);
    for (int32_t i = 0; i < MAX_SEATS; i++, row.y++)
        if (i < roster->count)
            draw_member(app, canvas, row, i);
        else if (!roster->resumed)
            canvas_print(canvas, row.x, row.y, INK_DARK, "@%d free", i + 1);
}

static void draw_unconnected(App *app, Canvas *canvas) {
    const Team *team = team_of(app);
    const bool closed = team->lost || team->coop->stage == STAGE_CLOSED;
    Text text = TEXT_OF(512);
    if (closed)
        text_put(&text, team->coop->farewell.text);
    else
        text_add(&text, "Calling %s...", team->address);
    if (team->lost)
        text_put(
            &text,
            "\n\nStill calling. Stay here, and you are back in your seat as soon as the host is.");
    const Rect inside = rect_inset(panel_draw(canvas, 64, 10, closed ? HUE_ORANGE : HUE_CYAN,
                                              closed ? "NOT CONNECTED" : "JOINING"),
                                   0, 1);
    canvas_wrap(canvas, inside, HUE_WHITE, text.data);
    hints_draw(app, canvas, (Rect){inside.x - 1, inside.y + inside.height, inside.width, 1},
               "Esc back");
}

static void lobby_draw(App *app, Frame *frame, Canvas *canvas) {
    const Team *team = team_of(app);
    if (team->coop->stage != STAGE_LOBBY) {
        draw_unconnected(app, canvas);
        return;
    }
    Text hints = TEXT_OF(LEAST_COLUMNS);
    Text invitation = TEXT_OF((size_t)2 * LEAST_COLUMNS);
    text_add(&hints, "Up/Down choose|Left/Right change|Enter confirm|%s chat|Esc leave",
             app_key_label(app, CONTROL_CHAT).text);
    team_add_invitation(&invitation, team);
    const Rect body = page_draw(app, canvas, "CO-OP LOBBY", "", hints.data);
    const int32_t x = canvas_put(canvas, body.x + 1, body.y + 1, HUE_GREY,
                                 team->hosting ? "Friends join with  " : "You joined with  ");
    canvas_wrap(canvas, (Rect){x, body.y + 1, body.x + body.width - x, 2}, HUE_YELLOW | BOLD,
                invitation.data);
    draw_roster(app, canvas, (Rect){body.x, body.y + 3, body.width, MAX_SEATS + 2});
    draw_menu(app, frame, canvas,
              (Rect){body.x, body.y + MENU_TOP, body.width, body.height - MENU_TOP - REMARK_ROWS});
    team_draw_remarks(
        team, canvas,
        (Rect){body.x + 1, body.y + body.height - REMARK_ROWS, body.width, REMARK_ROWS});
}

static void lobby_key(App *app, Frame *frame, Key key) {
    if (key == PRESS_ESCAPE)
        app_pop(app);
    if (key == PRESS_ESCAPE || coop_of(app)->stage != STAGE_LOBBY)
        return;
    const Line *lines[MOST_LINES];
    const int32_t count = list_lines(app, frame, lines);
    const Line *line = lines[frame->cursor];
    const int32_t step = key == PRESS_ENTER ? 1 : app_direction(app, key).x;
    if (app_control(app, key) == CONTROL_CHAT)
        team_chat_open(app);
    else if (key == PRESS_ENTER && line->run_it)
        line->run_it(app);
    else if (step && line->adjust)
        line->adjust(app, step);
    else
        cursor_move(app, &frame->cursor, count, key);
}

/* The screens for characters and perks know nothing of co-op, so what was chosen in them is
 * declared on coming back. The frame's subject is whether it was covered. */
static int32_t lobby_tick(App *app, Frame *frame) {
    const bool covered = frame != app_top(app);
    if (frame->subject && !covered && coop_of(app)->stage == STAGE_LOBBY)
        declare(app, is_ready(app));
    frame->subject = covered;
    return NONE;
}

static void lobby_close(App *app, Frame *frame) { team_leave(app); }

void lobby_open(App *app) {
    static const Screen screen = {
        .draw = lobby_draw, .key = lobby_key, .tick = lobby_tick, .close = lobby_close};
    app_push(app, &screen, false, 0);
}
