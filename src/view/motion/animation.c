#include "view/motion/animation.h"

#include <string.h>

enum { MOMENT_FRAME_MS = 40, READING_MS = 2000, LONGEST_TURN = 2 /* a heavy step takes two */ };

Animation animation_of(Audience audience, const World *w) {
    return (Animation){.audience = audience,
                       .turn = w->game.turn,
                       .turn_at = -FLASH_GAP_MS,
                       .bright_at = -FLASH_GAP_MS};
}

/* A hurried volley only keeps the strokes off the floor, until it is clear that no key follows. */
void animation_take_volley(Animation *animation, const Events *events, int32_t seat, int64_t now,
                           int32_t span) {
    const bool due = volley_is_due(events, seat);
    animation->hurried = now - animation->turn_at < HURRY_MS || span < HURRY_MS;
    animation->turn_at = now;
    animation->span = animation->hurried ? HURRY_MS : min32(span, VOLLEY_MS);
    const bool bright = due && !animation->hurried && now - animation->bright_at >= FLASH_GAP_MS;
    animation->bright_at = bright ? now : animation->bright_at;
    animation->playing = (Playing){.on = due, .bright = bright};
}

static bool holds(const Animation *animation, const Moment *moment) {
    return animation->audience != AUDIENCE_TEAM || moment->kind == MOMENT_DOWNFALL ||
           moment->kind == MOMENT_VICTORY;
}

const Moment *animation_holder(const Animation *animation) {
    const Moment *first = animation->moments.items;
    return animation->moments.count > 0 && holds(animation, first) ? first : NULL;
}

static void start_moment(Animation *animation, int64_t now) {
    animation->moment_at = now;
    animation->moment_ms = 0;
}

/* Older moments give way to new ones, and a holder to a new turn. But teammates' commands do not
 * cut a holder short. */
void animation_take_moments(Animation *animation, const World *w, const Events *events,
                            int32_t seat, int64_t now) {
    const int32_t turns = w->game.turn - animation->turn;
    const int32_t kills = events->spoils[seat].kills;
    Moments found = {0};
    animation->turn = w->game.turn;
    moments_find(&found, w, events, seat);
    if (turns >= 0 && turns <= LONGEST_TURN &&
        moments_add_massacre(&found, w, seat, kills, animation->most_kills))
        animation->most_kills = kills;
    if (found.count > 0 || animation->content != w->content ||
        (turns != 0 && animation_holder(animation))) {
        animation->content = w->content;
        animation->moments = found;
        start_moment(animation, now);
    }
}

void animation_skip(Animation *animation, int64_t now) {
    Moments *moments = &animation->moments;
    moments->count--;
    memmove(moments->items, moments->items + 1, (size_t)moments->count * sizeof(Moment));
    start_moment(animation, now);
}

void animation_cut(Animation *animation) {
    animation->playing = (Playing){0};
    if (!animation_holder(animation))
        animation->moments.count = 0;
}

static int32_t moment_length(const Animation *animation) {
    if (animation->audience == AUDIENCE_SOLO)
        return LARGEST;
    return animation->audience == AUDIENCE_TEAM && animation_holder(animation) ? MOMENT_MS
                                                                               : READING_MS;
}

static bool advance_volley(Animation *animation, int64_t now) {
    const int32_t elapsed = clamp32(now - animation->turn_at, 0, animation->span);
    if (elapsed == animation->span)
        animation->playing = (Playing){0};
    else if (!animation->hurried)
        animation->playing.ms = elapsed * VOLLEY_MS / animation->span;
    return !animation->playing.on;
}

static bool advance_moment(Animation *animation, int64_t now) {
    const int32_t before = animation->moment_ms;
    animation->moment_ms = clamp32(now - animation->moment_at, 0, LARGEST - 1);
    if (animation->moment_ms < moment_length(animation))
        return before < MOMENT_MS && animation->moment_ms >= MOMENT_MS;
    animation_skip(animation, now);
    return true;
}

bool animation_advance(Animation *animation, int64_t now) {
    const bool volley_ended = animation->playing.on && advance_volley(animation, now);
    return (animation->moments.count > 0 && advance_moment(animation, now)) || volley_ended;
}

/* Frames keep to a beat from the start, so one that is late does not put off the rest. */
static int32_t until_beat(int64_t elapsed, int32_t beat, int32_t end) {
    return clamp32(end - elapsed, 0, beat - (int32_t)(elapsed % beat));
}

int32_t animation_wait(const Animation *animation, int64_t now) {
    const int64_t shown = now - animation->moment_at;
    if (animation->playing.on)
        return until_beat(now - animation->turn_at, animation->hurried ? HURRY_MS : VOLLEY_FRAME_MS,
                          animation->span);
    if (animation->moments.count == 0)
        return NONE;
    if (animation->moment_ms < MOMENT_MS)
        return until_beat(shown, MOMENT_FRAME_MS, MOMENT_MS);
    return moment_length(animation) == LARGEST
               ? NONE
               : clamp32(moment_length(animation) - shown, 0, LARGEST);
}

Playing animation_playing(const Animation *animation) {
    Playing playing = animation->playing;
    playing.bare = (playing.on && animation->hurried) || animation_holder(animation);
    return playing;
}

void animation_draw_moment(const Animation *animation, Canvas *canvas, const Scene *scene) {
    const Moment *first = animation->moments.items;
    if (animation_holder(animation))
        moment_draw(canvas, scene, first, animation->moment_ms,
                    animation->audience == AUDIENCE_SOLO ? "Any key goes on" : "");
    else if (animation->moments.count > 0)
        moment_draw_ribbon(canvas, scene->w, first, animation->moment_ms);
}
