/* The victory, and the end of a run. Only Enter or a click answers either, so that keys meant for
 * the fight cannot dismiss them. */
#include "tui/menus/menus.h"
#include "tui/quit.h"
#include "tui/run/arena.h"
#include "tui/run/log.h"
#include "tui/widgets.h"
#include "view/words/describe.h"

enum { PANEL_WIDTH = 58, FIGURE_ROWS = 10 };

static void draw_figure(Canvas *canvas, Rect row, int32_t column, const char *name,
                        const char *value) {
    const Rect half = {row.x + column * (row.width / 2 + 2), row.y, row.width / 2 - 2, 1};
    canvas_put_left(canvas, half, HUE_GREY, name);
    canvas_put_right(canvas, half, HUE_WHITE, value);
}

static void draw_figures(App *app, Canvas *canvas, Rect row) {
    const Game *game = &app_world(app)->game;
    const Seat *seat = &game->seats[app->session->seat];
    const Milestone reached = seat_reached(game, seat);
    const bool arena = game->mode == MODE_ARENA;
    Text seed = TEXT_OF(sizeof(Figure));
    text_add(&seed, "%llu", (unsigned long long)game->seed);
    draw_figure(canvas, row, 0, describe_round_title(game->mode), figure_whole(reached.wave).text);
    draw_figure(canvas, row, 1, "Time", figure_clock(reached.turn).text);
    row.y++;
    draw_figure(canvas, row, 0, arena ? "Kills" : "Score",
                figure_whole(arena ? seat->kills : game->score).text);
    draw_figure(canvas, row, 1, arena ? "Damage dealt" : "Dashes",
                figure_whole(seat->tally[arena ? DEED_DAMAGE : DEED_DASH]).text);
    row.y++;
    draw_figure(canvas, row, 0, "Gold earned", figure_whole(seat->tally[DEED_GOLD_EARNED]).text);
    draw_figure(canvas, row, 1, "Seed", seed.data);
}

/* Returns where the menu goes. */
static Rect draw_panel(App *app, Frame *frame, Canvas *canvas, Hue hue, const char *title,
                       const char *verdict, const char *reward, int32_t items) {
    RunView *view = frame->data;
    const Layout layout = arena_draw_scene(app, view, canvas);
    Rect row = panel_draw(canvas, PANEL_WIDTH, FIGURE_ROWS + items + 3, hue, title);
    log_draw_story(&view->story, view->story_stale, canvas, layout.log);
    hints_draw(app, canvas, layout.keys, "Up/Down choose|Enter confirm");
    row.y++;
    canvas_put_centred(canvas, row, (Style)hue | BOLD, verdict);
    row.y += 2;
    draw_figures(app, canvas, row);
    row.y += 4;
    canvas_put_centred(canvas, row, HUE_YELLOW, reward);
    Text unlocked = TEXT_OF(sizeof view->unlocked + 16);
    if (view->unlocked[0])
        text_add(&unlocked, "Perks unlocked: %s", view->unlocked);
    row.y++;
    canvas_put_centred(canvas, row, HUE_PURPLE | BOLD, unlocked.data);
    row.y += 2;
    return row;
}

static void retire(App *app) { run_submit(app, (Command){.verb = VERB_RETIRE}); }
static void play_on(App *app) { run_submit(app, (Command){.verb = VERB_CONTINUE}); }

static const MenuItem victory_items[] = {{"Continue into endless mode", play_on},
                                         {"Retire, and bank your gold", retire}};

static void victory_draw(App *app, Frame *frame, Canvas *canvas) {
    const char *reward = app_world(app)->game.practice ? "A practice run changes no progress."
                         : account_ranks_open(&app->session->account)
                             ? "Your gold is banked either way, when the run ends."
                             : "Going on opens ranks for your characters.";
    const Rect menu =
        draw_panel(app, frame, canvas, HUE_YELLOW, "VICTORY",
                   "The last boss is dead. The keep stands.", reward, COUNT_OF(victory_items));
    menu_draw(app, frame, canvas, menu, victory_items, COUNT_OF(victory_items));
}

static void victory_key(App *app, Frame *frame, Key key) {
    if (!run_page_key(app, key))
        menu_key(app, frame, key, victory_items, COUNT_OF(victory_items));
}

const Screen victory_stage = {.draw = victory_draw, .key = victory_key};

static void go_home(App *app) { app_pop_to(app, 1); }

static void try_again(App *app) { (app->remote ? app->remote->again : perks_try_again)(app); }

static const MenuItem ending_items[] = {{"Try again", try_again},
                                        {"See your build", build_open},
                                        {"Home screen", go_home},
                                        {"Quit", quit_once_saved}};

static void ending_draw(App *app, Frame *frame, Canvas *canvas) {
    const World *w = app_world(app);
    const Seat *seat = session_seat(app->session);
    const bool dead = seat->hp == 0;
    Text verdict = TEXT_OF(LEAST_COLUMNS);
    Text reward = TEXT_OF(LEAST_COLUMNS);
    narrate_ending(&verdict, w, seat);
    text_capitalise(&verdict, 0);
    text_put(&verdict, ".");
    if (w->game.practice)
        text_put(&reward, "A practice run changes no progress.");
    else
        text_add(&reward, "%d gold banked, %d in all.", ((RunView *)frame->data)->banked,
                 app->session->account.profile.gold);
    const Rect menu =
        draw_panel(app, frame, canvas, dead ? HUE_RED : HUE_YELLOW, dead ? "YOU DIED" : "RUN OVER",
                   verdict.data, reward.data, COUNT_OF(ending_items));
    menu_draw(app, frame, canvas, menu, ending_items, COUNT_OF(ending_items));
}

static void ending_key(App *app, Frame *frame, Key key) {
    menu_key(app, frame, key, ending_items, COUNT_OF(ending_items));
}

const Screen ending_stage = {.draw = ending_draw, .key = ending_key};
