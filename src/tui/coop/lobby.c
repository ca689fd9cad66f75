/* The lobby: how to get in, who is in, and the menu. A guest also waits here while it has no
 * connection. */
#include "tui/coop/lobby_lines.h"
#include "tui/widgets.h"
#include "view/screen/scene.h"
#include "view/words/describe.h"

enum { MENU_WIDTH = 38, MENU_TOP = 10, REMARK_ROWS = 3 };

static int32_t list_lines(const App *app, Frame *frame, const Line **lines) {
    const int32_t count = lobby_lines(app, lines);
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
    const RunSetup daily = daily_setup(coop->content.game, coop->roster.daily, 1);
    const Loadout *loadout = coop->roster.daily ? &daily.seats[0] : &member->loadout;
    Text perks = TEXT_OF(33);
    for (const Holding *held = loadout->holdings; held < loadout->holdings + loadout->count; held++)
        if (held->item.kind == KIND_PERK) {
            text_separate(&perks, ", ");
            text_put(&perks, content_entry(coop_of(app)->content.game, held->item)->name);
        }
    canvas_print(canvas, row.x, row.y, (Style)scene_seat_hue(coop->seat, seat) | BOLD, "@%d %s",
                 seat + 1, member->name);
    const int32_t x =
        canvas_print(canvas, row.x + NAME_COLUMNS + 4, row.y, HUE_PLAIN, "%-12.12s ",
                     content_name(coop_of(app)->content.game, KIND_CHARACTER, loadout->character));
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
    const Rect body = page_draw(app, canvas, "CO-OP LOBBY", "", hints.data);
    const int32_t x =
        canvas_put(canvas, body.x + 1, body.y + 1, HUE_GREY,
                   coop_is_host(team->coop) ? "Friends join with  " : "You joined with  ");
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
