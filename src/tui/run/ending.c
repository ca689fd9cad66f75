/* The victory, and the end of a run. Only Enter or a click answers either, so that keys meant for
 * the fight cannot dismiss them. */
#include "play/progress_words.h"
#include "play/wins.h"
#include "tui/menus/menus.h"
#include "tui/quit.h"
#include "tui/run/arena.h"
#include "tui/run/log.h"
#include "tui/widgets.h"
#include "view/words/describe.h"

#include <inttypes.h>

enum { PANEL_WIDTH = 78, PANEL_HEIGHT = 19, MENU_WIDTH = 34 };

/* What the two screens say differently. */
typedef struct {
    Hue hue;
    const char *title, *verdict, *reward;
    const MenuItem *items;
    int32_t item_count;
} Panel;

static void draw_figure(Canvas *canvas, Rect *row, const char *name, const char *value) {
    canvas_put_left(canvas, *row, HUE_GREY, name);
    canvas_put_right(canvas, *row, HUE_WHITE, value);
    row->y++;
}

static void draw_figures(App *app, Canvas *canvas, Rect row) {
    const Game *game = &app_world(app)->game;
    const Seat *seat = &game->seats[app->session->seat];
    const Milestone reached = seat_reached(game, seat);
    const bool arena = game->mode == MODE_ARENA;
    Text seed = TEXT_OF(sizeof(Figure));
    text_add(&seed, "%" PRIu64, game->seed);
    draw_figure(canvas, &row, describe_round_title(game->mode), figure_whole(reached.wave).text);
    draw_figure(canvas, &row, "Time", figure_clock(reached.turn).text);
    draw_figure(canvas, &row, arena ? "Kills" : "Score",
                figure_whole(arena ? seat->kills : game->score).text);
    draw_figure(canvas, &row, arena ? "Damage dealt" : "Dashes",
                figure_whole(seat->tally[arena ? DEED_DAMAGE : DEED_DASH]).text);
    draw_figure(canvas, &row, "Gold earned", figure_whole(seat->tally[DEED_GOLD_EARNED]).text);
    draw_figure(canvas, &row, "Seed", seed.data);
}

/* A line that ends in names with commas between. If it is too long, it ends after a whole one. */
static void draw_names(Canvas *canvas, Rect row, char *line) {
    static const char more[] = " and more";
    if (utf8_width(line) > row.width) {
        text_cut(line, row.width - (int32_t)strlen(more));
        char *comma = strrchr(line, ',');
        if (comma)
            memcpy(comma, more, sizeof more);
    }
    canvas_put_centred(canvas, row, HUE_PURPLE | BOLD, line);
}

static void draw_unlocks(const Session *session, const RunView *view, Canvas *canvas, Rect row) {
    Text feats = TEXT_OF(LINE_SIZE);
    Text perks = TEXT_OF(LINE_SIZE);
    progress_add_feats_of_run(&feats, &session->account, session->run_id);
    if (view->unlocked[0])
        text_add(&perks, "Perks unlocked: %s", view->unlocked);
    draw_names(canvas, row, feats.data);
    row.y += feats.length > 0;
    draw_names(canvas, row, perks.data);
}

static void draw_goals(const Account *account, Canvas *canvas, Rect row) {
    const Goals goals = goals_nearest(account);
    canvas_put_left(canvas, row, HUE_GREY,
                    goals.count ? "Nearest goals" : "You have reached every goal.");
    for (const Goal *goal = goals.items; goal < goals.items + goals.count; goal++) {
        const Figure figure = progress_goal_figure(account, *goal);
        Text words = TEXT_OF(LINE_SIZE);
        progress_add_goal(&words, account, *goal);
        row.y++;
        canvas_put_left(canvas, (Rect){row.x, row.y, row.width - utf8_width(figure.text) - 1, 1},
                        HUE_PLAIN, words.data);
        canvas_put_right(canvas, row, HUE_GREEN, figure.text);
    }
}

static Rect rows_below(Rect area, int32_t rows) {
    return (Rect){area.x, area.y + rows, area.width, area.height - rows};
}

/* It lies between the status line and the log, which tells how the run ended. */
static Rect draw_frame(Canvas *canvas, int32_t log_top, const Panel *panel) {
    Canvas above = *canvas;
    above.height = max32(PANEL_HEIGHT + 2, log_top + 1);
    canvas_dim(canvas);
    return panel_draw(&above, PANEL_WIDTH, PANEL_HEIGHT, panel->hue, panel->title);
}

static void draw_panel(App *app, Frame *frame, Canvas *canvas, const Panel *panel) {
    RunView *view = frame->data;
    const Layout layout = arena_draw_scene(app, view, canvas);
    const Rect inside = draw_frame(canvas, layout.log.y, panel);
    log_draw_story(&view->story, view->story_stale, canvas, layout.log);
    hints_draw(app, canvas, layout.keys, "Up/Down choose|Enter confirm");
    canvas_put_centred(canvas, inside, (Style)panel->hue | BOLD, panel->verdict);
    canvas_put_centred(canvas, rows_below(inside, 2), HUE_YELLOW, panel->reward);
    draw_unlocks(app->session, view, canvas, rows_below(inside, 3));
    draw_goals(&app->session->account, canvas, rows_below(inside, 6));
    const Rect foot = rows_below(inside, 11);
    menu_draw(app, frame, canvas, (Rect){foot.x, foot.y, MENU_WIDTH, 0}, panel->items,
              panel->item_count);
    draw_figures(app, canvas,
                 (Rect){foot.x + MENU_WIDTH + 6, foot.y, foot.width - MENU_WIDTH - 6, 1});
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
    draw_panel(app, frame, canvas,
               &(Panel){HUE_YELLOW, "VICTORY", "The last boss is dead. The keep stands.", reward,
                        victory_items, COUNT_OF(victory_items)});
}

static void victory_key(App *app, Frame *frame, Key key) {
    if (!run_page_key(app, key))
        menu_key(app, frame, key, victory_items, COUNT_OF(victory_items));
}

const Screen victory_stage = {.draw = victory_draw, .key = victory_key};

static void go_home(App *app) { app_pop_to(app, 1); }

static void try_again(App *app) { (app->remote ? app->remote->again : perks_try_again)(app); }

static const MenuItem ending_items[] = {{"Go on to the next trial", perks_next_trial},
                                        {"Try again", try_again},
                                        {"See your build", build_open},
                                        {"Home screen", go_home},
                                        {"Quit", quit_once_saved}};

/* A solo win leads on to the trial above it, if that is the highest one open. */
static int32_t first_item(App *app) {
    const Game *game = &app_world(app)->game;
    const Account *account = &app->session->account;
    const bool leads_on = game->won && !game->daily && !game->practice && !app->remote &&
                          game->difficulty >= app_content(app)->rules->trials.difficulty &&
                          wins_trials_open(account) == game->trial + 1;
    return leads_on ? 0 : 1;
}

static void add_reward(Text *text, App *app) {
    if (app_world(app)->game.practice) {
        text_put(text, "A practice run changes no progress.");
        return;
    }
    text_add(text,
             "%d gold banked: ", run_bankable_gold(app_world(app), session_seat(app->session)));
    progress_add_takings(text, app_world(app), session_seat(app->session));
    text_add(text, ". %d in all.", app->session->account.profile.gold);
}

static void ending_draw(App *app, Frame *frame, Canvas *canvas) {
    const Seat *seat = session_seat(app->session);
    const bool dead = seat->hp == 0;
    const int32_t first = first_item(app);
    Text verdict = TEXT_OF(LEAST_COLUMNS);
    Text reward = TEXT_OF(LINE_SIZE);
    narrate_ending(&verdict, app_world(app), seat);
    text_capitalise(&verdict, 0);
    text_put(&verdict, ".");
    add_reward(&reward, app);
    draw_panel(app, frame, canvas,
               &(Panel){dead ? HUE_RED : HUE_YELLOW, dead ? "YOU DIED" : "RUN OVER", verdict.data,
                        reward.data, ending_items + first, COUNT_OF(ending_items) - first});
}

static void ending_key(App *app, Frame *frame, Key key) {
    const int32_t first = first_item(app);
    menu_key(app, frame, key, ending_items + first, COUNT_OF(ending_items) - first);
}

const Screen ending_stage = {.draw = ending_draw, .key = ending_key};
