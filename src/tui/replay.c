/* Shows a replay on the arena screen, with its own controls where the advice and the keys go. */
#include "tui/replay.h"

#include "play/replay.h"
#include "tui/dialog.h"
#include "tui/run/log.h"
#include "tui/run/messages.h"
#include "tui/widgets.h"
#include "view/words/describe.h"

enum { GAME_TURN_MS = 1000 / TURNS_PER_SECOND, FIRST_SPEED = 4, TOP_SPEED = 32, BAR_WIDTH = 12 };

typedef struct {
    Replay *replay;
    Scene scene;
    bool paused;
    int32_t speed;     /* times that of the game's clock */
    int64_t due;       /* when the next turn is shown, by steady_ms() */
    int32_t typed;     /* the number of a wave, as far as it has been typed */
    Animation below;   /* that of the screen which it was opened from */
    int32_t told_turn; /* the last one in `messages` */
    Messages messages;
} Viewer;

static bool at_end(const Viewer *viewer) {
    return viewer->replay->progress.commands >= viewer->replay->length;
}

/* Above its first speed, the viewer does not stop for moments. */
static void play_turn(App *app, Viewer *viewer, int32_t span) {
    const Replay *replay = viewer->replay;
    const int32_t seat = viewer->scene.seat % replay->world.game.seat_count;
    replay_play_turn(viewer->replay);
    app_play_volley(app, &replay->events, seat, span);
    if (app_animates(app) && span >= GAME_TURN_MS / FIRST_SPEED)
        animation_take_moments(&app->animation, &replay->world, &replay->events, seat, steady_ms());
}

static int32_t viewer_tick(App *app, Frame *frame) {
    Viewer *viewer = frame->data;
    const int64_t now = steady_ms();
    if (viewer->paused || at_end(viewer) || frame != app_top(app) || app->cramped ||
        animation_holder(&app->animation))
        return NONE;
    if (now >= viewer->due) {
        play_turn(app, viewer, GAME_TURN_MS / viewer->speed);
        viewer->paused = viewer->replay->progress.skipped;
        viewer->due = now + GAME_TURN_MS / viewer->speed;
    }
    return viewer->paused ? NONE : (int32_t)(viewer->due - now);
}

static void describe_state(Text *text, const Viewer *viewer) {
    const World *w = &viewer->replay->world;
    if (viewer->typed) {
        text_add(text, "Enter goes to %s %d", describe_round(w->game.mode), viewer->typed);
    } else if (at_end(viewer) && w->game.phase == PHASE_OVER) {
        text_put(text, "The end: ");
        narrate_ending(text, w, &w->game.seats[viewer->scene.seat]);
    } else if (at_end(viewer)) {
        text_put(text, viewer->replay->whole->adrift ? "The rest cannot be shown"
                                                     : "The end of the recording");
    } else if (viewer->paused && viewer->replay->progress.skipped) {
        text_put(text, "Part is skipped. Space goes on");
    } else if (viewer->paused) {
        text_put(text, "Paused. Type a wave to go there");
    } else {
        text_add(text, "Playing at x%d", viewer->speed);
    }
}

static void draw_progress(const Viewer *viewer, Canvas *canvas, Rect row) {
    const int64_t played = viewer->replay->progress.commands;
    Text state = TEXT_OF(LEAST_COLUMNS);
    describe_state(&state, viewer);
    int32_t x = canvas_put(canvas, row.x, row.y, HUE_CYAN | BOLD, "REPLAY ");
    x = canvas_bar(canvas, (Rect){x, row.y, BAR_WIDTH, 1},
                   at_end(viewer) ? UNIT : (int32_t)(played * UNIT / viewer->replay->length), UNIT,
                   HUE_CYAN);
    canvas_put_left(canvas, (Rect){x + 1, row.y, row.x + row.width - x - 1, 1}, HUE_WHITE,
                    state.data);
}

/* A frame may be drawn many times for one turn, and a jump back makes the old messages untrue. */
static void follow_messages(Viewer *viewer, const Story *story) {
    const int32_t turn = viewer->scene.w->game.turn;
    if (turn < viewer->told_turn)
        viewer->messages.length = 0;
    if (turn != viewer->told_turn)
        messages_add(&viewer->messages, story, turn);
    viewer->told_turn = turn;
}

static void viewer_draw(App *app, Frame *frame, Canvas *canvas) {
    Viewer *viewer = frame->data;
    Scene *scene = &viewer->scene;
    Story story;
    scene->events = &viewer->replay->events;
    scene->seat = scene->followed = scene->seat % scene->w->game.seat_count;
    scene->playing = animation_playing(&app->animation);
    const Layout layout = scene_draw(canvas, scene);
    Rect log = layout.log;
    narrate_briefly(&story, scene->w, scene->events, 0, scene->seat);
    log.height--;
    log_draw_story(&story, false, canvas, log);
    follow_messages(viewer, &story);
    messages_draw_latest(&viewer->messages, canvas, layout.earlier, "MESSAGES");
    draw_progress(viewer, canvas, (Rect){log.x, log.y + log.height, log.width, 1});
    hints_draw(app, canvas, layout.keys,
               scene->w->game.seat_count > 1
                   ? "Space pause|Left/Right step|Up/Down speed|PgUp/PgDn wave|Tab seat|Esc back"
                   : "Space pause|Left/Right step|Up/Down speed|PgUp/PgDn wave|Esc back");
    animation_draw_moment(&app->animation, canvas, scene);
}

static void jump(Replay *replay, Key key, int32_t typed) {
    if (key == PRESS_ENTER && typed)
        replay_seek_wave(replay, typed);
    else if (key == PRESS_PAGE_DOWN || key == ']')
        replay_next_wave(replay);
    else if (key == PRESS_PAGE_UP || key == '[')
        replay_previous_wave(replay);
    else if (key == PRESS_HOME || key == PRESS_END)
        replay_seek(replay, key == PRESS_HOME ? 0 : INT64_MAX);
}

static void step(App *app, Viewer *viewer, int32_t way) {
    Replay *replay = viewer->replay;
    viewer->paused = true;
    if (way > 0)
        play_turn(app, viewer, VOLLEY_MS);
    else
        replay_seek(replay, replay->progress.turn_start);
}

static void viewer_key(App *app, Frame *frame, Key key) {
    Viewer *viewer = frame->data;
    const Pos way = app_direction(app, key);
    const int32_t typed = viewer->typed;
    viewer->typed = 0;
    if (animation_holder(&app->animation))
        animation_skip(&app->animation, steady_ms());
    else if (key >= '0' && key <= '9')
        viewer->typed = min32(typed * 10 + key - '0', MAX_WAVE);
    else if (key == ' ')
        viewer->paused = !viewer->paused;
    else if (key == PRESS_TAB)
        viewer->scene.seat++;
    else if ((key == PRESS_ESCAPE && !typed) || key == 'q')
        app_pop(app);
    else if (way.x || key == '.' || key == ',')
        step(app, viewer, way.x + (key == '.'));
    else if (way.y < 0 || key == '+')
        viewer->speed = min32(viewer->speed * 2, TOP_SPEED);
    else if (way.y > 0 || key == '-')
        viewer->speed = max32(viewer->speed / 2, 1);
    else
        jump(viewer->replay, key, typed);
}

static void viewer_close(App *app, Frame *frame) {
    const Viewer *viewer = frame->data;
    app->animation = viewer->below;
    replay_close(viewer->replay);
}

static void warn(App *app, const Replay *replay) {
    Text text = TEXT_OF(2 * sizeof(Failure));
    if (!replay->fault.message[0])
        return;
    text_put(&text, "Only part of this replay can be shown. ");
    if (replay->whole->any_rules_missing)
        text_put(&text, "It was made under other rules: give the --data that it was played with.");
    else
        text_add(&text, "%s.", replay->fault.message);
    if (replay->resumes_at == NONE)
        text_put(&text, "\n\nIt stops where it would start to show a different game.");
    else
        text_add(&text, "\n\nIt skips from there, and picks up on turn %d.", replay->resumes_at);
    dialog_tell(app, text.data);
}

/* The console stays shut here, as it would act on another run than the one in view. */
static bool show(App *app, Replay *replay) {
    static const Screen screen = {.draw = viewer_draw,
                                  .key = viewer_key,
                                  .tick = viewer_tick,
                                  .close = viewer_close,
                                  .no_console = true};
    if (!replay)
        return false;
    *(Viewer *)app_push(app, &screen, 0, sizeof(Viewer))->data =
        (Viewer){.replay = replay,
                 .scene = scene_of(&replay->world, 0),
                 .below = app->animation,
                 .speed = FIRST_SPEED,
                 .due = steady_ms() + GAME_TURN_MS};
    app->animation = animation_of(AUDIENCE_VIEWER, &replay->world);
    warn(app, replay);
    return true;
}

bool replay_watch(App *app, const void *argument, Failure *failure) {
    return show(app, replay_open(app_content(app), app->session->sets.mod, argument, failure));
}

bool replay_watch_from(App *app, const char *path, int32_t seat, int32_t turn, Failure *failure) {
    Frame *frame = &app->frames[app->depth]; /* a warning may open above it */
    if (!replay_watch(app, path, failure))
        return false;
    Viewer *viewer = frame->data;
    viewer->scene.seat = seat;
    viewer->paused = turn != NONE;
    replay_seek_turn(viewer->replay, turn);
    return true;
}

bool replay_watch_entry(App *app, const char *bytes, size_t size) {
    return show(app, replay_open_entry(bytes, size));
}
