/* The lobby: how to get in, who is in, and the menu. A guest also waits here while it has no
 * connection. */
#include "tui/coop/lobby_lines.h"
#include "tui/exhibits.h"
#include "tui/menus/menus.h"
#include "tui/pane.h"
#include "tui/reader.h"
#include "view/screen/scene.h"
#include "view/words/describe.h"

enum { LOBBY_WIDTH = 78, MENU_WIDTH = 36, REMARK_ROWS = 3, PERK_COLUMNS = 33 };

static int32_t list_lines(const App *app, Frame *frame, const Line **lines) {
    const int32_t count = lobby_lines(app, lines);
    frame->cursor = min32(frame->cursor, count - 1);
    return count;
}

static void draw_menu(App *app, Frame *frame, Canvas *canvas, Rect area) {
    const Line *lines[MOST_LINES];
    const int32_t count = list_lines(app, frame, lines);
    const Rect box = pane_cut_right(&area, area.width - MENU_WIDTH);
    char labels[MOST_LINES][LINE_SIZE];
    MenuItem items[MOST_LINES];
    for (int32_t i = 0; i < count; i++) {
        Text label = TEXT_IN(labels[i]);
        Row row = BLANK_ROW(true);
        lines[i]->describe(app, &label, &row.detail);
        items[i] = (MenuItem){labels[i], NULL};
        if (i != frame->cursor)
            continue;
        pane_draw(canvas, box, "");
        gallery_fill_card(app, canvas, box, &row);
    }
    pane_cut_right(&area, 1);
    menu_draw(app, frame, canvas, area, items, count);
}

static void read_in_full(App *app, const Line *line) {
    Text label = TEXT_OF(LINE_SIZE);
    Text detail = TEXT_OF(DESCRIPTION_SIZE);
    line->describe(app, &label, &detail);
    Text page = reader_open(app, label.data);
    text_put(&page, detail.data);
}

/* The run that is planned, and under the menu the characters that are to play it. */
static void illustrate(App *app, Canvas *canvas, Rect beside, Rect under) {
    const Roster *roster = &coop_of(app)->roster;
    const Content *content = coop_of(app)->content.game;
    RunSetup setup = daily_setup(content, roster->daily, 1);
    Exhibits team = {.content = content};
    if (!roster->daily)
        setup = (RunSetup){.map = roster->map,
                           .difficulty = roster->difficulty,
                           .trial = roster->trial,
                           .twist = NONE,
                           .seats = {{.character = NONE}}};
    outlook_draw(app, canvas, beside, (Rect){0}, content, &setup);
    for (int32_t i = 0; i < roster->count && !roster->daily; i++)
        exhibits_add(&team, (Item){KIND_CHARACTER, roster->members[i].loadout.character}, 0);
    exhibits_add_archetypes(&team);
    exhibits_draw(app, canvas, under, &team);
}

static void draw_member(const App *app, Canvas *canvas, Rect row, int32_t seat) {
    const Coop *coop = coop_of(app);
    const Member *member = &coop->roster.members[seat];
    const RunSetup daily = daily_setup(coop->content.game, coop->roster.daily, 1);
    const Loadout *loadout = coop->roster.daily ? &daily.seats[0] : &member->loadout;
    Text perks = TEXT_OF(LINE_SIZE);
    int32_t perk_count = 0;
    for (const Holding *held = loadout->holdings; held < loadout->holdings + loadout->count; held++)
        if (held->item.kind == KIND_PERK) {
            perk_count++;
            text_separate(&perks, ", ");
            text_put(&perks, content_entry(coop_of(app)->content.game, held->item)->name);
        }
    if (utf8_width(perks.data) > PERK_COLUMNS) {
        text_clear(&perks);
        text_add(&perks, "%d perks", perk_count);
    }
    canvas_print(canvas, row.x, row.y, (Style)scene_seat_hue(coop->seat, seat) | BOLD, "@%d %s",
                 seat + 1, member->name);
    const char *character =
        content_name(coop_of(app)->content.game, KIND_CHARACTER, loadout->character);
    const int32_t x = canvas_print(canvas, row.x + NAME_COLUMNS + 4, row.y, HUE_PLAIN, "%-*s ",
                                   utf8_padded(character, 13), character);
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
    Text run = TEXT_OF(LEAST_COLUMNS);
    if (roster->daily)
        text_add(&run, "Daily run of %s", daily_date(roster->daily).text);
    else
        text_add(
            &run, "%s, %s", content_name(coop_of(app)->content.game, KIND_MAP, roster->map),
            describe_level(coop_of(app)->content.game, roster->difficulty, roster->trial).text);
    canvas_print(canvas, box.x + 2, box.y, HUE_WHITE, " %s%s, deadline %s ",
                 roster->resumed ? "Saved run: " : "", run.data,
                 lobby_deadline_figure(roster->deadline_ms).text);
    for (int32_t i = 0; i < MAX_SEATS; i++, row.y++)
        if (i < roster->count)
            draw_member(app, canvas, row, i);
        else if (!roster->resumed)
            canvas_print(canvas, row.x, row.y, INK_FAINT, "@%d free", i + 1);
}

static void draw_unconnected(App *app, Canvas *canvas) {
    const Team *team = team_of(app);
    const bool closed = team->lost || team->coop->stage == STAGE_CLOSED;
    Text text = TEXT_OF(512);
    if (closed)
        text_put(&text, team->coop->farewell.text);
    else
        text_add(&text, "Calling %s...", guest_address(team->coop));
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
    Rect beside = page_draw(app, canvas, "CO-OP LOBBY", "", hints.data);
    Rect body = pane_cut_left(&beside, canvas_is_roomy(canvas) ? LOBBY_WIDTH : beside.width);
    const int32_t x =
        canvas_put(canvas, body.x + 1, body.y + 1, HUE_GREY,
                   coop_is_host(team->coop) ? "Friends join with  " : "You joined with  ");
    canvas_wrap(canvas, (Rect){x, body.y + 1, body.x + body.width - x, 2}, HUE_YELLOW | BOLD,
                invitation.data);
    pane_cut_top(&body, 3);
    draw_roster(app, canvas, pane_cut_top(&body, MAX_SEATS + PANE_BORDERS));
    const Rect chat = rect_inset(
        pane_cut_bottom(&body,
                        canvas_is_roomy(canvas) && !team->coop->remark_count ? 0 : REMARK_ROWS),
        1, 0);
    draw_menu(app, frame, canvas, pane_cut_top(&body, MOST_LINES - 1));
    team_draw_remarks(team, canvas, chat);
    if (canvas_is_roomy(canvas))
        illustrate(app, canvas, beside, body);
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
    else if (key == MORE_KEY)
        read_in_full(app, line);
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
        lobby_declare(app);
    frame->subject = covered;
    return NONE;
}

static void lobby_close(App *app, Frame *frame) { team_leave(app); }

void lobby_open(App *app) {
    static const Screen screen = {
        .draw = lobby_draw, .key = lobby_key, .tick = lobby_tick, .close = lobby_close};
    app_push(app, &screen, false, 0);
}
