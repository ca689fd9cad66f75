/* The ways into a lobby: the home screen's menu, the form for joining, and the command line. */
#include "tui/coop/team.h"
#include "tui/dialog.h"
#include "tui/menus/menus.h"
#include "tui/widgets.h"

enum { PANEL_WIDTH = 60, FIELD_WIDTH = 44, FIELD_SIZE = 272 /* any host name and a port */ };

typedef enum { ENTRY_ADDRESS, ENTRY_CODE, ENTRY_COUNT } FormEntry;

typedef struct {
    char typed[ENTRY_COUNT][FIELD_SIZE];
    uint64_t key;
} JoinForm;

static void form_draw(App *app, Frame *frame, Canvas *canvas) {
    static const char *const labels[ENTRY_COUNT] = {"Address", "Join code"};
    const JoinForm *form = frame->data;
    const Rect inside = panel_draw(canvas, PANEL_WIDTH, 10, HUE_CYAN, "JOIN A GAME");
    canvas_put(canvas, inside.x, inside.y + 1, HUE_PLAIN, "The host's lobby shows both.");
    for (int32_t i = 0; i < ENTRY_COUNT; i++) {
        const Rect box = {inside.x + 11, inside.y + 3 + i, FIELD_WIDTH, 1};
        const bool chosen = i == frame->cursor;
        const Style style = chosen ? HUE_WHITE | BOLD | ON_SLATE : HUE_PLAIN;
        canvas_put(canvas, inside.x, box.y, chosen ? HUE_CYAN : HUE_GREY, labels[i]);
        canvas_fill(canvas, box, chosen ? '_' : ' ', HUE_GREY | (chosen ? ON_SLATE : 0));
        (chosen ? line_draw : canvas_put_left)(canvas, box, style, form->typed[i]);
        app_hotspot(app, (Hotspot){box, i, PRESS_NOTHING, false});
    }
    hints_draw(app, canvas, (Rect){inside.x - 1, inside.y + 6, inside.width, 1},
               "Tab other line|Enter join|Esc back");
}

static void form_key(App *app, Frame *frame, Key key) {
    JoinForm *form = frame->data;
    const GuestPlan plan = {form->typed[ENTRY_ADDRESS], form->typed[ENTRY_CODE], form->key, false};
    Failure failure;
    if (key == ' ' || line_edit(form->typed[frame->cursor], FIELD_SIZE, key))
        return;
    if (key == PRESS_ESCAPE)
        app_pop(app);
    else if (key == PRESS_ENTER && !form->typed[ENTRY_CODE][0])
        frame->cursor = ENTRY_CODE;
    else if (key == PRESS_TAB || key == PRESS_UP || key == PRESS_DOWN)
        frame->cursor = !frame->cursor;
    else if (key == PRESS_ENTER && !team_join(app, &plan, &failure))
        dialog_tell(app, failure.message);
}

static void form_open(App *app, const GuestPlan *plan) {
    static const Screen screen = {
        .draw = form_draw, .key = form_key, .takes = TAKES_TEXT, .overlay = true};
    Frame *frame = app_push(app, &screen, 0, sizeof(JoinForm));
    frame->cursor = ENTRY_CODE;
    JoinForm *form = frame->data;
    text_copy(form->typed[ENTRY_ADDRESS], FIELD_SIZE, plan->address);
    form->key = plan->key;
}

static void join(App *app) {
    Text address = TEXT_OF(FIELD_SIZE);
    text_add(&address, "127.0.0.1:%d", DEFAULT_PORT);
    app_pop(app);
    form_open(app, &(GuestPlan){.address = address.data});
}

static void host_on_any_port(App *app) {
    HostPlan plan = host_default_plan(app_content(app));
    Failure failure;
    plan.port = 0;
    if (!team_host(app, &plan, &failure))
        dialog_tell(app, failure.message);
}

static void host(App *app) {
    const HostPlan plan = host_default_plan(app_content(app));
    Failure failure;
    app_pop(app);
    if (!team_host(app, &plan, &failure))
        dialog_ask(app, failure.message,
                   (Answers){"Try on any free port", "Back", host_on_any_port, NULL});
}

/* The frame's subject is whether there is a saved run. */
static const MenuItem menus[][3] = {
    {{"Host a game", host}, {"Join a game", join}, {"Back", app_pop}},
    {{"Host your saved game", host}, {"Join a game", join}, {"Back", app_pop}},
};

static void choice_draw(App *app, Frame *frame, Canvas *canvas) {
    const Rect inside = rect_inset(panel_draw(canvas, PANEL_WIDTH, 11, HUE_CYAN, "CO-OP"), 0, 1);
    canvas_wrap(canvas, inside, HUE_PLAIN,
                "Two to four players share an arena, on one machine or one network. Each earns "
                "their own gold and perks. A saved co-op run goes on when its host hosts again.");
    menu_draw(app, frame, canvas, (Rect){inside.x, inside.y + 4, inside.width, 0},
              menus[frame->subject], COUNT_OF(menus[0]));
}

static void choice_key(App *app, Frame *frame, Key key) {
    if (key == PRESS_ESCAPE)
        app_pop(app);
    else
        menu_key(app, frame, key, menus[frame->subject], COUNT_OF(menus[0]));
}

void team_menu_open(App *app) {
    static const Screen screen = {.draw = choice_draw, .key = choice_key, .overlay = true};
    app->session->choices = choices_recall(&app->session->account);
    app->session->choices.mode = MODE_ARENA;
    app_push(app, &screen, session_has_saved(app->session, SLOT_COOP), 0);
}

bool team_start(App *app, const void *argument, Failure *failure) {
    const CoopPlan *plan = argument;
    Session *session = app->session;
    if (session_resume(session, SLOT_SOLO, failure) == LOAD_REFUSED)
        return false;
    session->choices =
        plan->launch.chosen ? plan->launch.choices : choices_recall(&session->account);
    session->choices.mode = MODE_ARENA;
    session_set_aside(session);
    if (plan->launch.record && !session_record(session, plan->launch.record, failure))
        return false;
    home_open(app);
    if (!plan->guest.address)
        return team_host(app, &plan->host, failure);
    if (plan->guest.code)
        return team_join(app, &plan->guest, failure);
    form_open(app, &plan->guest);
    return session_resume(session, SLOT_SOLO, failure) != LOAD_REFUSED;
}
