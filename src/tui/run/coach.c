#include "tui/run/coach.h"

#include "core/field/enemies.h"
#include "core/player/market.h"
#include "core/run.h"
#include "core/seat/drops.h"
#include "tui/run/run.h"
#include "view/screen/marks.h"

static int32_t times_done(App *app, Deed deed) {
    return max32(app->session->account.profile.totals[deed],
                 session_seat(app->session)->tally[deed]);
}

static void add_maze_hint(App *app, Text *text) {
    enum { LEARNING_MAZES = 6 };
    const World *w = app_world(app);
    if (times_done(app, DEED_MAZE) >= LEARNING_MAZES)
        return;
    if (w->game.enemy_count > 0 && run_sees_enemy(w, &w->game.enemies[0]))
        text_add(text, "H kills at a touch. When it is beside you, [%s] dashes past it.",
                 app_key_label(app, CONTROL_DASH).text);
    else if (times_done(app, DEED_MAZE) == 0)
        text_put(text, "Reach the exit >> in time. A hunter, H, is listening.");
}

static void add_diagonal_hint(App *app, Text *text) {
    if (app_control(app, WITH_SHIFT | PRESS_LEFT) == CONTROL_NW)
        text_put(text, "Diagonals: Shift+Left/Right up, Ctrl+Left/Right down.");
    else
        text_add(text, "[%s] [%s] [%s] [%s] move diagonally.", app_key_label(app, CONTROL_NW).text,
                 app_key_label(app, CONTROL_NE).text, app_key_label(app, CONTROL_SW).text,
                 app_key_label(app, CONTROL_SE).text);
}

static bool is_warning_due(App *app) {
    return app_world(app)->game.warning_count > 0 && !times_done(app, DEED_BOSS_KILL);
}

static void add_fight_hint(App *app, Text *text) {
    enum { FEW = 4, SOME = 12, MANY = 40 };
    const World *w = app_world(app);
    const Seat *seat = session_seat(app->session);
    if (times_done(app, DEED_KILL) < FEW) {
        text_add(text, "Weapons strike by themselves. [%s] waits a turn.",
                 app_key_label(app, CONTROL_WAIT).text);
    } else if (is_warning_due(app)) {
        text_put(text, "Keep off cells marked !, where an attack will land.");
    } else if (!times_done(app, DEED_UPGRADE) && seat->hp * 3 < seat_stat(seat, STAT_MAX_HP) * 2) {
        text_add(text, "Hurt? [%s] buys a shield or healing, at any moment.",
                 app_key_label(app, CONTROL_SHOP).text);
    } else if (times_done(app, DEED_KILL) < SOME) {
        text_put(text, "Only foes beside you can hit. Keep them on one side.");
    } else if (!times_done(app, DEED_DASH) && enemies_alive(w) >= FEW) {
        text_add(text, "Crowded? [%s] and a direction dashes through enemies.",
                 app_key_label(app, CONTROL_DASH).text);
    } else if (times_done(app, DEED_KILL) < MANY) {
        text_add(text,
                 app->settings.show_moves ? "MOVES: what each step would cost/deal. [%s] hides it."
                                          : "[%s] shows what each move would cost and deal.",
                 app_key_label(app, CONTROL_MOVES).text);
    }
}

/* A chest, or else a fixture close by that is worth a step now; or NULL. */
static const Drop *furniture_to_teach(App *app) {
    enum { NEAR = 4, FEW = 3, LEARNT = 2 };
    const World *w = app_world(app);
    const Pos here = session_seat(app->session)->pos;
    const bool due = times_done(app, DEED_FIXTURE) < LEARNT && times_done(app, DEED_KILL) > FEW &&
                     enemies_alive(w) >= FEW;
    const Drop *found = NULL;
    for (const Drop *drop = w->game.drops; drop < w->game.drops + w->game.drop_count; drop++) {
        if (drop->def == world_rules(w)->drops.chest && times_done(app, DEED_BOSS_KILL) < LEARNT)
            return drop;
        if (due && drop_is_fixture(w, drop) && pos_within(drop->pos, here, NEAR))
            found = drop;
    }
    return found;
}

static void add_reward_hint(App *app, Text *text) {
    enum { LEARNT = 4 };
    const World *w = app_world(app);
    const Seat *seat = session_seat(app->session);
    const Drop *drop = furniture_to_teach(app);
    const bool shopping = w->game.phase == PHASE_BREAK && times_done(app, DEED_BOON) < LEARNT &&
                          seat->shelves[SHELF_MARKET].count > 0;
    if (shopping && market_is_affordable(w, seat))
        text_add(text, "You can afford a boon: [%s] opens the market.",
                 app_key_label(app, CONTROL_SHOP).text);
    else if (shopping)
        text_put(text, "Kills give XP. The market opens when you have enough.");
    else if (drop)
        text_add(text, "Step on %s, the %s, %s.", marks_of_drop(w, drop).glyphs,
                 content_name(w->content, KIND_DROP, drop->def),
                 drop_is_fixture(w, drop) ? "when foes are near" : "for a weapon");
}

/* Diagonals are taught in the quiet of the first steps, and again when nothing else is due. */
static void add_arena_hint(App *app, Text *text) {
    enum { FIRST_STEPS = 2, QUIET_STEPS = 8 };
    const int32_t moves = times_done(app, DEED_STEP) + times_done(app, DEED_WAIT);
    const bool diagonals_due =
        !run_view(app)->stepped_diagonally && !times_done(app, DEED_BOSS_KILL);
    if (moves < FIRST_STEPS)
        text_put(text, "You are @. Nothing moves until you do.");
    else if (!is_warning_due(app))
        add_reward_hint(app, text);
    if (text->length == 0 && (moves >= QUIET_STEPS || !diagonals_due))
        add_fight_hint(app, text);
    if (text->length == 0 && diagonals_due)
        add_diagonal_hint(app, text);
}

void coach_advise(App *app, Text *text) {
    enum { LEARNING_RUNS = 2 };
    if (!app->settings.hints || !seat_active(session_seat(app->session)))
        return;
    if (app_world(app)->game.mode == MODE_LABYRINTH)
        add_maze_hint(app, text);
    else if (app->session->account.profile.runs < LEARNING_RUNS)
        add_arena_hint(app, text);
}
