/* The victory, and the end of a run. Only Enter or a click answers either, and their other keys are
 * none that take a turn, so that keys meant for the fight cannot dismiss them. */
#include "play/progress_words.h"
#include "play/summary.h"
#include "play/wins.h"
#include "tui/dialog.h"
#include "tui/menus/menus.h"
#include "tui/quit.h"
#include "tui/replay.h"
#include "tui/run/ending_pages.h"
#include "tui/run/run.h"

enum { REPLAY_KEY = 'v', SUMMARY_KEY = 'x' };

/* The run's frame keeps the page in its `subject`. */
static EndingPage page_of(const App *app, const Frame *frame) {
    const EndingPage page = (EndingPage)frame->subject;
    return ending_has_page(app_world(app), page) ? page : ENDING_OVERVIEW;
}

static void draw_ending(App *app, Frame *frame, Canvas *canvas, const Ending *ending) {
    const EndingPage page = page_of(app, frame);
    Text hints = TEXT_OF(LINE_SIZE);
    text_add(&hints, "Tab next page|%c %s|%c write a summary|%s messages|%s", REPLAY_KEY,
             page == ENDING_TURNS ? "replay these" : "replay", SUMMARY_KEY,
             app_key_label(app, CONTROL_MESSAGES).text,
             page == ENDING_OVERVIEW ? "Enter confirm" : "Esc back");
    ending_page_draw(app, frame, canvas, ending, page);
    hints_draw(app, canvas, (Rect){0, canvas->height - 1, canvas->width, 1}, hints.data);
}

/* A run that may go on has no replay yet, but its journal plays as one. */
static void watch_replay(App *app, EndingPage page) {
    Session *session = app->session;
    const SeatRecord *record = &session->chronicle.seats[session->seat];
    const int32_t turn =
        page == ENDING_TURNS && record->turn_count > 0 ? record->turns[0].turn : NONE;
    Path path = run_journal_file(&session->account, session->slot, session->run_id);
    Failure failure;
    session_flush(session);
    if (!files_exist(path.text))
        path = account_replay_file(&session->account, session->run_id);
    if (!files_exist(path.text))
        dialog_tell(app, app_world(app)->game.practice
                             ? "A run that was practice from its start keeps no replay."
                             : "No replay of this run was saved.");
    else if (!replay_watch_from(app, path.text, session->seat, turn, &failure))
        dialog_tell(app, failure.message);
}

static void write_summary(App *app) {
    Text news = TEXT_OF(2 * sizeof(Failure));
    Failure failure;
    Path path;
    if (summary_keep(app->session, &path, &failure))
        text_add(&news, "The summary is in %s\n\nThe console's command 'summary' shows it here.",
                 path.text);
    else
        text_add(&news, "The summary is not written: %s.", failure.message);
    dialog_tell(app, news.data);
}

static void turn_page(const App *app, Frame *frame, int32_t step) {
    frame->subject = (int32_t)page_of(app, frame);
    do
        frame->subject = cycled(frame->subject, step, ENDING_PAGES);
    while (!ending_has_page(app_world(app), (EndingPage)frame->subject));
}

/* False for a key that is the menu's. Only the overview has one. */
static bool take_page_key(App *app, Frame *frame, Key key) {
    const EndingPage page = page_of(app, frame);
    if (key == PRESS_TAB || key == PRESS_BACK_TAB)
        turn_page(app, frame, key == PRESS_TAB ? 1 : -1);
    else if (key >= PRESS_OWN && key < PRESS_OWN + ENDING_PAGES)
        frame->subject = key - PRESS_OWN;
    else if (key == REPLAY_KEY)
        watch_replay(app, page);
    else if (key == SUMMARY_KEY)
        write_summary(app);
    else if (app_control(app, key) == CONTROL_MESSAGES)
        messages_open(app);
    else if (page == ENDING_OVERVIEW)
        return false;
    else if (key == PRESS_ESCAPE || key == PRESS_ENTER)
        frame->subject = ENDING_OVERVIEW;
    else if (app_direction(app, key).x)
        turn_page(app, frame, app_direction(app, key).x);
    return true;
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
    draw_ending(app, frame, canvas,
                &(Ending){HUE_YELLOW, "VICTORY", "The last boss is dead. The keep stands.", reward,
                          victory_items, COUNT_OF(victory_items)});
}

static void victory_key(App *app, Frame *frame, Key key) {
    if (!take_page_key(app, frame, key) && !run_page_key(app, key))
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
    draw_ending(app, frame, canvas,
                &(Ending){dead ? HUE_RED : HUE_YELLOW, dead ? "YOU DIED" : "RUN OVER", verdict.data,
                          reward.data, ending_items + first, COUNT_OF(ending_items) - first});
}

static void ending_key(App *app, Frame *frame, Key key) {
    const int32_t first = first_item(app);
    if (!take_page_key(app, frame, key))
        menu_key(app, frame, key, ending_items + first, COUNT_OF(ending_items) - first);
}

const Screen ending_stage = {.draw = ending_draw, .key = ending_key};
