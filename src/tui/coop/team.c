#include "tui/coop/team.h"

#include "tui/dialog.h"
#include "tui/run/run.h"

#include <stdlib.h>

enum { CLOCK_FRAME_MS = 100, REDIAL_MS = 1000, REMARK_MS = 6000 };

void team_add_invitation(Text *text, const Team *team) {
    const Coop *coop = team->coop;
    text_put(text, "wavekeep join ");
    if (coop_is_host(coop))
        address_add_reachable(text, host_address(coop));
    else
        text_add(text, guest_address(coop)[0] == '[' ? "'%s'" : "%s", guest_address(coop));
    text_add(text, " --code %s", coop_is_host(coop) ? host_code(coop) : guest_hello(coop)->code);
}

static void watch_the_living(App *app) {
    const Game *game = &app_world(app)->game;
    int32_t *followed = &run_view(app)->scene.followed;
    for (int32_t i = 0; i < game->seat_count && !seat_active(&game->seats[*followed]); i++)
        if (seat_active(&game->seats[i]))
            *followed = i;
}

/* The last turn's blows stay drawn while teammates choose their next moves. */
static void take_events(App *app) {
    Team *team = team_of(app);
    Events *events = &app->session->events;
    const bool new_turn = team->turn_shown != app_world(app)->game.turn;
    if (new_turn) {
        team->remote.shown = *events;
        app->message[0] = '\0';
    }
    if (new_turn || events->total > 0)
        run_digest(app);
    team->turn_shown = app_world(app)->game.turn;
    events_clear(events);
    watch_the_living(app);
}

/* The stack is left alone here, since this may be deep in a key's handling. */
static void on_change(void *context) {
    App *app = context;
    Team *team = team_of(app);
    Coop *coop = team->coop;
    if (team->in_run && app->session->has_run)
        take_events(app);
    if (coop->denial.code[0] && coop->stage == STAGE_PLAYING)
        app_say(app, "%s", coop->denial.text);
    coop->denial.code[0] = '\0';
    if (team->remarks_shown != coop->remark_count)
        team->remark_until = steady_ms() + REMARK_MS;
    team->remarks_shown = coop->remark_count;
    steady_set_timer(team->wake, 0);
}

static void show_stage(App *app) {
    Team *team = team_of(app);
    const Stage stage = team->coop->stage;
    const bool ended = app->session->has_run && app->session->finished && stage == STAGE_CLOSED;
    const bool in_run = stage == STAGE_PLAYING || ended;
    if (in_run == team->in_run)
        return;
    team->switching = true;
    app_pop_to(app, 1);
    if (in_run)
        run_open(app);
    else
        lobby_open(app);
    team->switching = false;
    team->in_run = in_run;
    if (in_run)
        watch_the_living(app);
    events_clear(&app->session->events);
}

static void keep_dialling(Team *team) {
    Coop *coop = team->coop;
    if (coop->stage != STAGE_DIALLING)
        team->lost = guest_may_redial(coop) && !team->in_run;
    if (team->lost && coop->stage == STAGE_CLOSED && steady_ms() >= team->redial_at) {
        team->redial_at = steady_ms() + REDIAL_MS;
        guest_redial(coop);
    }
}

static bool is_counting_down(const Team *team) {
    bool counting = team->lost || steady_ms() < team->remark_until;
    for (int32_t i = 0; i < team->coop->roster.count; i++)
        counting |= coop_time_left(team->coop, i) != NONE;
    return counting;
}

static void on_wake(evutil_socket_t unused, short what, void *context) {
    App *app = context;
    Team *team = team_of(app);
    show_stage(app);
    keep_dialling(team);
    if (is_counting_down(team))
        steady_set_timer(team->wake, CLOCK_FRAME_MS);
    app_refresh(app);
}

void team_leave(App *app) {
    Team *team = team_of(app);
    Failure failure;
    if (team->switching)
        return;
    app->remote = NULL;
    event_free(team->wake);
    coop_close(team->coop);
    free(team);
    session_resume(app->session, SLOT_SOLO, &failure);
}

static void submit(App *app, const Command *command) { coop_ask(coop_of(app), command); }

/* A turn's own deadline is too short to be worth showing among the cards. */
static int32_t shop_ms(App *app) {
    const int32_t seat = app->session->seat;
    const bool timed =
        !phase_has_turns(app_world(app)->game.phase) || coop_is_choosing(coop_of(app), seat);
    return timed ? coop_time_left(coop_of(app), seat) : NONE;
}

static bool take_key(App *app, Key key) {
    const bool chat = app_control(app, key) == CONTROL_CHAT;
    if (chat)
        team_chat_open(app);
    return chat;
}

static void play_again(App *app) {
    const Team *team = team_of(app);
    if (team->coop->stage == STAGE_CLOSED)
        dialog_tell(app, team->coop->farewell.text);
    else if (app_world(app)->game.phase != PHASE_OVER)
        dialog_tell(app, "The others are still playing this run.");
    else if (coop_is_host(team->coop))
        host_gather_again(team->coop);
    else
        dialog_tell(app,
                    "Stay on this screen. When the host plays again, you will be in the lobby.");
}

/* False, with the solo run back in the session, if there is no game. */
static bool adopt(App *app, Coop *coop) {
    Failure failure;
    if (!coop) {
        session_resume(app->session, SLOT_SOLO, &failure);
        return false;
    }
    Team *team = calloc(1, sizeof *team);
    if (!team || !(team->wake = evtimer_new(app->loop, on_wake, app)))
        abort(); /* nothing has been played */
    team->coop = coop;
    team->remote.submit = submit;
    team->remote.leave = team_leave;
    team->remote.status = team_write_status;
    team->remote.shop_ms = shop_ms;
    team->remote.key = take_key;
    team->remote.draw = team_draw_hud;
    team->remote.again = play_again;
    team->remote.parting =
        coop_is_host(coop) ? "Save, and stop it for everyone" : "Step away; your seat is kept";
    for (int32_t i = 0; i < MAX_SEATS; i++)
        team->remote.names[i] = coop->roster.members[i].name;
    coop->changed = on_change;
    coop->context = app;
    app->remote = &team->remote;
    lobby_open(app);
    return true;
}

bool team_host(App *app, const HostPlan *plan, Failure *failure) {
    if (!adopt(app, host_open(app->loop, app->session, plan, failure)))
        return false;
    if (app->session->foreign[SLOT_COOP] && !plan->abandon)
        dialog_tell(app, "Your saved co-op run needs the --data that it was played with. Starting "
                         "a new one sets it aside, and loses nothing.");
    return true;
}

bool team_join(App *app, const GuestPlan *plan, Failure *failure) {
    return adopt(app, guest_open(app->loop, app->session, plan, failure));
}
