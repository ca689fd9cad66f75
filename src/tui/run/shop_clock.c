/* The shop's two clocks, the only real time in a solo game. They wait for the first key, so that
 * the cards can be read. In co-op they are the host's. */
#include "core/player/shop.h"
#include "tui/run/shop.h"

static int32_t ms_left(App *app, const RunView *view) {
    const Rules *rules = world_rules(app_world(app));
    if (view->stage != &shop_stage || view->browsing || !app->settings.shop_clocks || app->remote)
        return NONE;
    const bool weapon = shop_weapon_pending(session_seat(app->session));
    return max32(
        0, (weapon ? min32(rules->shop.weapon_seconds, rules->shop.seconds) : rules->shop.seconds) *
                   MS_PER_SECOND -
               view->shop_ms);
}

int32_t shop_clock_seconds(App *app, const RunView *view) {
    const int32_t left = app->remote ? app->remote->shop_ms(app) : ms_left(app, view);
    return left == NONE ? NONE : (left + MS_PER_SECOND - 1) / MS_PER_SECOND;
}

/* The clocks run only while the shop can be seen. They are woken each second, so a longer gap
 * means that the game was stopped, and is not counted. */
int32_t shop_clock_tick(App *app, Frame *frame) {
    RunView *view = frame->data;
    const int64_t now = steady_ms();
    if (view->shop_seen && now - view->shop_seen < (int64_t)2 * MS_PER_SECOND)
        view->shop_ms += (int32_t)(now - view->shop_seen);
    view->shop_seen = 0;
    while (ms_left(app, view) == 0 && run_submit(app, (Command){.verb = VERB_TIMEOUT}))
        continue;
    const int32_t left = ms_left(app, view);
    if (left == NONE || !view->shop_begun || frame != app_top(app) || app->cramped ||
        animation_holder(&app->animation))
        return NONE;
    view->shop_seen = now;
    return (left - 1) % MS_PER_SECOND + 1;
}
