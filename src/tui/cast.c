#include "tui/cast.h"

#include "play/steady.h"
#include "tui/run/log.h"
#include "tui/terminal/tape.h"
#include "view/motion/animation.h"
#include "view/words/describe.h"

#include <stdlib.h>

/* As fast as turns can go with every one of them lit. */
enum { TURN_MS = FLASH_GAP_MS, LAST_FRAME_MS = 2000 };

typedef struct {
    Replay *replay;
    Tape *tape;
    FILE *out;
    Failure *failure;
    Scene scene;
    Animation animation;
    int64_t now;
} Cast;

static bool put_line(Cast *cast, json_t *json) {
    enum { DIGITS = 9 }; /* enough for the milliseconds of ten days */
    const bool written =
        json_dumpf(json, cast->out, JSON_REAL_PRECISION(DIGITS)) == 0 && fputc('\n', cast->out) > 0;
    json_decref(json);
    return written || fail(cast->failure, "the cast does not fit in memory");
}

static bool put_event(Cast *cast, const char *code, const char *text) {
    return put_line(cast, json_pack("[f,s,s]", (double)cast->now / MS_PER_SECOND, code, text));
}

static bool put_header(Cast *cast) {
    const Canvas *canvas = tape_canvas(cast->tape);
    return put_line(cast, json_pack("{s:i,s:i,s:i,s:s,s:{s:s}}", "version", 2, "width",
                                    canvas->width, "height", canvas->height, "title", "Wavekeep",
                                    "env", "TERM", TAPE_TERMINAL));
}

static bool put_frame(Cast *cast) {
    Canvas *canvas = tape_canvas(cast->tape);
    Scene *scene = &cast->scene;
    Story story;
    Text footer = TEXT_OF(LINE_SIZE);
    scene->playing = animation_playing(&cast->animation);
    const Layout layout = scene_draw(canvas, scene);
    narrate_briefly(&story, scene->w, scene->events, 0, scene->seat);
    log_draw_story(&story, false, canvas, layout.log);
    if (scene->w->game.phase == PHASE_OVER)
        narrate_ending(&footer, scene->w, &scene->w->game.seats[scene->seat]);
    canvas_put_centred(canvas, layout.keys, HUE_WHITE | BOLD, footer.data);
    animation_draw_moment(&cast->animation, canvas, scene);
    const char *bytes = tape_take(cast->tape, cast->failure);
    return bytes && (!bytes[0] || put_event(cast, "o", bytes));
}

static bool put_markers(Cast *cast) {
    const World *w = &cast->replay->world;
    const Events *events = &cast->replay->events;
    for (int32_t i = 0; i < events_kept(events); i++) {
        const Event *event = events_at(events, i);
        Text label = TEXT_OF(2 * NAME_SIZE);
        if (event->type == EVENT_BOSS)
            text_put(&label, content_entry(w->content, event->item)->name);
        else if (event->type == EVENT_WAVE || event->type == EVENT_MAZE)
            text_add(&label, "%s %d", describe_round(w->game.mode), w->game.wave);
        if (label.length > 0 && !put_event(cast, "m", label.data))
            return false;
    }
    return true;
}

static bool put_turn(Cast *cast, bool animated) {
    const Replay *replay = cast->replay;
    const int64_t begun = cast->now;
    replay_play_turn(cast->replay);
    if (animated) {
        animation_take_volley(&cast->animation, &replay->events, 0, begun, VOLLEY_MS);
        animation_take_moments(&cast->animation, &replay->world, &replay->events, 0, begun);
    }
    bool fine = put_markers(cast) && put_frame(cast);
    for (int32_t wait; fine && (wait = animation_wait(&cast->animation, cast->now)) != NONE;) {
        cast->now += wait;
        animation_advance(&cast->animation, cast->now);
        fine = put_frame(cast);
    }
    cast->now += clamp32(begun + TURN_MS - cast->now, TURN_MS - VOLLEY_MS, TURN_MS);
    return fine;
}

/* The last event gives the cursor back, since a player leaves the terminal as the cast does. */
static bool put_all(Cast *cast, bool animated) {
    bool fine = put_header(cast) && put_frame(cast);
    cast->now = TURN_MS;
    while (fine && cast->replay->progress.commands < cast->replay->length)
        fine = put_turn(cast, animated);
    cast->now += LAST_FRAME_MS;
    const char *bytes = fine ? tape_finish(cast->tape, cast->failure) : NULL;
    return bytes && put_event(cast, "o", bytes);
}

bool cast_write(Replay *replay, const char *path, bool animated, Failure *failure) {
    char *text = NULL;
    size_t length = 0;
    Cast cast = {.replay = replay,
                 .failure = failure,
                 .scene = scene_of(&replay->world, 0),
                 .animation = animation_of(AUDIENCE_VIEWER, &replay->world)};
    cast.scene.events = &replay->events;
    if (!(cast.out = open_memstream(&text, &length)))
        return fail(failure, "the cast does not fit in memory");
    bool fine = (cast.tape = tape_open(failure)) && put_all(&cast, animated);
    tape_close(cast.tape);
    fclose(cast.out);
    if (fine) /* files_replace() ends the last line itself */
        text[length - 1] = '\0';
    fine = fine && files_replace(path, text, WRITE_FOR_SHARING, failure);
    free(text);
    return fine;
}
