#include "tui/run/run.h"

#include "core/flow/schedule.h"
#include "core/player/offers.h"
#include "core/player/shop.h"
#include "core/turn.h"
#include "tui/keyboard.h"
#include "tui/menus/menus.h"
#include "tui/run/arena.h"
#include "tui/run/shop.h"
#include "view/words/refusal.h"

enum { BANNER_TURNS = 4, UNLOCK_TURNS = 12, RISE_FRAME_MS = 200 };

static const Screen *stage_for(App *app, const RunView *view) {
    const Phase phase = app_world(app)->game.phase;
    const Seat *seat = session_seat(app->session);
    if (app->session->finished || phase == PHASE_OVER)
        return &ending_stage;
    if (view->rise_until)
        return &arena_stage;
    if (phase == PHASE_VICTORY && !seat->done)
        return &victory_stage;
    return view->browsing || (phase == PHASE_SHOP && !seat->done) ? &shop_stage : &arena_stage;
}

/* Offers open by themselves once. A key that is still held for the fight does nothing in them. */
static void answer_call(App *app, RunView *view) {
    const World *w = app_world(app);
    const Seat *seat = session_seat(app->session);
    if (!offers_call(w, seat) || !turn_waits_for(w, seat) ||
        (view->call_answered && view->call_turn == w->game.turn))
        return;
    view->call_answered = true;
    view->call_turn = w->game.turn;
    if (!view->browsing) {
        view->stage = NULL;
        keyboard_await_release(app);
    }
    view->browsing = true;
}

static void follow_run(App *app, Frame *frame) {
    RunView *view = frame->data;
    const Session *session = app->session;
    if (view->run_id != session->run_id || !view->stage)
        *view =
            (RunView){.run_id = session->run_id, .scene = scene_of(&session->world, session->seat)};
    if (view->browsing && !phase_has_turns(session->world.game.phase)) {
        view->browsing = false;
        view->stage = NULL;
    }
    answer_call(app, view);
    const Screen *stage = stage_for(app, view);
    if (stage == view->stage)
        return;
    view->stage = stage;
    view->steer = STEER_MOVE;
    view->shop_begun = false;
    view->shop_ms = 0;
    view->shop_seen = 0;
    frame->cursor = frame->subject = 0;
    if (stage != &shop_stage)
        return;
    shop_rewind(app, frame);
    if (!view->browsing) /* the key that felled the boss may still be down */
        keyboard_await_release(app);
}

/* The first endless wave follows the shop with no break, and was not known in the break before. In
 * co-op the weapon's short clock is running, so that pick comes first. */
static bool is_due_in_shop(const App *app, const RunView *view, const Seat *seat) {
    const World *w = app_world(app);
    int32_t kinds[WAVE_CHOICES];
    return view->stage == &shop_stage && w->game.phase == PHASE_SHOP &&
           w->game.wave == world_rules(w)->waves.count && seat->vote == 0 &&
           schedule_choices(w, kinds) > 0 && !(app->remote && shop_weapon_pending(seat));
}

/* The choice of waves opens by itself once, when the offers have been seen to. */
static void ask_for_wave(App *app, Frame *frame) {
    RunView *view = frame->data;
    const World *w = app_world(app);
    const Seat *seat = session_seat(app->session);
    const bool due =
        (view->stage == &arena_stage && schedule_call(w, seat)) || is_due_in_shop(app, view, seat);
    if (frame != app_top(app) || animation_holder(&app->animation) ||
        view->asked_wave == w->game.wave || !due || !turn_waits_for(w, seat))
        return;
    view->asked_wave = w->game.wave;
    ahead_ask(app);
}

static int32_t run_tick(App *app, Frame *frame) {
    RunView *view = frame->data;
    view->previews = (Previews){0};
    if (view->rise_until <= steady_ms())
        view->rise_until = 0;
    follow_run(app, frame);
    const int32_t wait = view->rise_until ? RISE_FRAME_MS : shop_clock_tick(app, frame);
    shop_follow(app, frame);
    follow_run(app, frame);
    ask_for_wave(app, frame);
    return wait;
}

static void run_draw(App *app, Frame *frame, Canvas *canvas) {
    RunView *view = frame->data;
    const Moment *holder = animation_holder(&app->animation);
    view->scene.playing = animation_playing(&app->animation);
    if (holder && moment_is_on_field(holder))
        arena_draw_scene(app, view, canvas);
    else
        view->stage->draw(app, frame, canvas);
    if (app->remote)
        app->remote->draw(app, canvas);
    animation_draw_moment(&app->animation, canvas, &view->scene);
    if (holder) {
        app->hotspot_count = 0;
        app_hotspot(app, (Hotspot){canvas_whole(canvas), NONE, PRESS_ENTER, true});
    }
}

/* The key does nothing else, even if it is kept down. */
static void skip_moment(App *app) {
    animation_skip(&app->animation, steady_ms());
    keyboard_await_release(app);
}

static void run_key(App *app, Frame *frame, Key key) {
    RunView *view = frame->data;
    if (animation_holder(&app->animation))
        skip_moment(app);
    else if (view->rise_until)
        view->rise_until = 0;
    else if (!app->remote || !app->remote->key(app, key))
        view->stage->key(app, frame, key);
}

static void run_close(App *app, Frame *frame) {
    app->animation = (Animation){0};
    if (app->remote)
        app->remote->leave(app);
}

static const Screen run_screen = {
    .draw = run_draw, .key = run_key, .tick = run_tick, .close = run_close};

RunView *run_view(App *app) {
    const Frame *frame = app_find(app, &run_screen);
    return frame ? frame->data : NULL;
}

bool run_is_open(App *app) { return run_view(app) != NULL; }

static void note_event(App *app, RunView *view, const Event *event) {
    if (event->seat != app->session->seat)
        return;
    if (event->type == EVENT_HURT)
        keyboard_await_release(app);
    else if (event->type == EVENT_EXIT)
        view->rise_until = steady_ms() + MS_PER_SECOND;
    else if (event->type == EVENT_OFFER)
        view->call_answered = false;
}

static bool is_precious(const Note *note) {
    return note->type == EVENT_UNLOCK || note->type == EVENT_FEAT || note->type == EVENT_EVOLVE;
}

/* An unlock, a feat or an evolution stays up longest, and other news cannot replace it. */
static void raise_banner(RunView *view, const Note *note, int32_t turn) {
    const bool precious = is_precious(note);
    if (note->weight < WEIGHT_HEADLINE ||
        (!precious && is_precious(&view->banner) && turn < view->banner_until))
        return;
    view->banner = *note;
    view->banner_until = capped_sum(turn, precious ? UNLOCK_TURNS : BANNER_TURNS);
}

/* Every event is noted, and those from number `first` on are told. */
static void digest(App *app, Frame *frame, int32_t first) {
    RunView *view = frame->data;
    const Session *session = app->session;
    Story story;
    follow_run(app, frame);
    narrate_briefly(&story, &session->world, &session->events, first, session->seat);
    for (int32_t i = 0; i < events_kept(&session->events); i++)
        note_event(app, view, events_at(&session->events, i));
    for (int32_t i = 0; i < story.count; i++)
        raise_banner(view, &story.notes[i], session->world.game.turn);
    follow_run(app, frame);
    if (view->browsing && view->banner.type == EVENT_OFFER) /* it has been answered */
        view->banner_until = 0;
    messages_add(&view->messages, &story, session->world.game.turn);
    const bool quiet = story.count == 0;
    if (!quiet || view->story_stale)
        view->story = story;
    view->story_stale = quiet;
}

/* In co-op, teammates' commands come between turns, and leave the last volley to play on. A key
 * that is still down from the fight does not skip a moment. */
static void animate(App *app) {
    const Session *session = app->session;
    if (!app->remote || app->animation.turn != session->world.game.turn)
        app_play_volley(app, &session->events, session->seat, VOLLEY_MS);
    if (!app_animates(app))
        return;
    animation_take_moments(&app->animation, &session->world, &session->events, session->seat,
                           steady_ms());
    if (animation_holder(&app->animation))
        keyboard_await_release(app);
}

void run_digest(App *app) {
    Frame *frame = app_find(app, &run_screen);
    if (!frame)
        return;
    digest(app, frame, 0);
    animate(app);
}

/* Commands from --exec have been played unseen, so only the last of them is news. */
void run_open(App *app) {
    app_pop_to(app, 1);
    app_top(app)->cursor = 0;
    app->animation = animation_of(app->remote ? AUDIENCE_TEAM : AUDIENCE_SOLO, app_world(app));
    events_drop_earlier_spoils(&app->session->events);
    digest(app, app_push(app, &run_screen, 0, sizeof(RunView)),
           events_first_fresh(&app->session->events));
}

bool run_submit(App *app, Command command) {
    Session *session = app->session;
    command.seat = session->seat;
    const Refusal refusal = command_check(&session->world, &command);
    if (refusal) {
        Text message = TEXT_IN(app->message);
        refusal_explain(&message, &session->world, &command, refusal);
        return false;
    }
    if (app->remote) {
        app->remote->submit(app, &command);
        return true;
    }
    events_clear(&session->events);
    session_apply(session, &command);
    run_digest(app);
    return true;
}

bool run_page_key(App *app, Key key) {
    static void (*const pages[CONTROL_COUNT + 1])(App * app) = {
        [CONTROL_BUILD] = build_open,       [CONTROL_PERKS] = perks_show,
        [CONTROL_CODEX] = codex_open,       [CONTROL_HELP] = help_open,
        [CONTROL_PAUSE] = pause_open,       [CONTROL_AHEAD] = ahead_open,
        [CONTROL_MESSAGES] = messages_open,
    };
    const Control control = app_control(app, key);
    void (*const open)(App * app) =
        key == PRESS_ESCAPE && control == CONTROL_COUNT ? pause_open : pages[control];
    if (open)
        open(app);
    return open != NULL;
}
