/* What co-op adds to the run screen: whom the turn waits for, its clock, and the latest chat. */
#include "core/turn.h"
#include "tui/coop/team.h"
#include "tui/run/run.h"

static const char *name_of(const App *app, int32_t seat) { return app->remote->names[seat]; }

/* The teammates yet to act. Returns the longest time that one has left, or NONE. */
static int32_t add_awaited(Text *names, const App *app) {
    const World *w = app_world(app);
    int32_t longest = NONE;
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (i != app->session->seat && turn_waits_for(w, &w->game.seats[i])) {
            text_separate(names, ", ");
            text_put(names, name_of(app, i));
            longest = max32(longest, coop_time_left(coop_of(app), i));
        }
    return longest;
}

/* A teammate who is choosing among offers, or NONE. */
static int32_t first_chooser(const App *app) {
    for (int32_t i = 0; i < app_world(app)->game.seat_count; i++)
        if (i != app->session->seat && coop_is_choosing(coop_of(app), i))
            return i;
    return NONE;
}

static int32_t first_away(const Game *game) {
    for (int32_t i = 0; i < game->seat_count; i++)
        if (game->seats[i].presence == SEAT_AWAY)
            return i;
    return NONE;
}

void team_write_status(App *app, Text *text) {
    enum { OPENING_TURNS = 3 };
    const Game *game = &app_world(app)->game;
    const int32_t away = first_away(game);
    const int32_t chooser = first_chooser(app);
    if (away != NONE && world_nearest_seat(app_world(app), (Pos){0, 0}) == NONE)
        text_add(text, "Nobody here is alive. Waiting for %s to come back.", name_of(app, away));
    else if (session_seat(app->session)->hp == 0)
        text_add(text, "You rise when this fight ends. Watching %s [%s].",
                 name_of(app, run_view(app)->scene.followed),
                 app_key_label(app, CONTROL_WATCH).text);
    else if (!phase_has_turns(game->phase))
        text_put(text, "Play goes on when everyone has chosen.");
    else if (chooser != NONE && !turn_waits_for(app_world(app), session_seat(app->session)))
        text_add(text, "%s is choosing a card. Nothing moves meanwhile.", name_of(app, chooser));
    else if (game->turn < OPENING_TURNS)
        text_add(text, "You all move at once. [%s] opens the chat.",
                 app_key_label(app, CONTROL_CHAT).text);
    else if (away != NONE)
        text_add(text, "%s is away. [%s] shows how to rejoin.", name_of(app, away),
                 app_key_label(app, CONTROL_CHAT).text);
}

static void draw_clock(const App *app, Canvas *canvas, Rect row, int32_t left, int32_t seat,
                       Hue hue) {
    enum { FIGURE_WIDTH = 6, TENTH_MS = 100 };
    const Rules *rules = world_rules(app_world(app));
    const int32_t full = phase_has_turns(app_world(app)->game.phase)
                             ? coop_turn_ms(coop_of(app), seat)
                             : capped_product(rules->shop.seconds, MS_PER_SECOND);
    if (app_world(app)->game.phase == PHASE_SHOP) /* its closing, not a teammate's weapon clock */
        left = max32(0, full - coop_clock_ms(coop_of(app)));
    const int32_t tenths = (left + TENTH_MS - 1) / TENTH_MS;
    row.width -= FIGURE_WIDTH;
    canvas_print(canvas, canvas_bar(canvas, row, left, full, hue) + 1, row.y, HUE_WHITE, "%d.%ds",
                 tenths / 10, tenths % 10);
}

/* The foot of the sidebar, where no warning takes its place. */
static void draw_turn(App *app, Canvas *canvas, Rect sidebar) {
    const Rect top = {sidebar.x, sidebar.y + sidebar.height - REMOTE_ROWS, sidebar.width, 1};
    const Rect bottom = {top.x, top.y + 1, top.width, 1};
    const bool mine = turn_waits_for(app_world(app), session_seat(app->session));
    Text names = TEXT_OF(LINE_SIZE);
    const int32_t theirs = add_awaited(&names, app);
    const int32_t left = mine ? coop_time_left(coop_of(app), app->session->seat) : theirs;
    const int32_t chooser = mine ? NONE : first_chooser(app);
    const bool last = mine && names.length == 0 && world_seats_in_run(app_world(app)) > 1;
    const Hue hue = !mine ? HUE_YELLOW : left == NONE ? HUE_GREEN : HUE_ORANGE;
    Text line = TEXT_OF(LINE_SIZE);
    if (mine)
        text_put(&line, last && left != NONE ? "Waiting for YOU" : "Your move");
    else if (chooser != NONE)
        text_add(&line, "%s is choosing", name_of(app, chooser));
    else
        text_add(&line, "%s %s", utf8_width(names.data) + 12 > top.width ? "For" : "Waiting for",
                 names.data);
    canvas_fill(canvas, (Rect){top.x, top.y, top.width, REMOTE_ROWS}, ' ', HUE_PLAIN);
    canvas_put_left(canvas, top, (Style)hue | BOLD, line.data);
    if (left != NONE)
        draw_clock(app, canvas, bottom, left, chooser == NONE ? app->session->seat : chooser, hue);
}

/* What matters more for the moment than the row of key hints. */
static const char *urgent_news(App *app) {
    const Team *team = team_of(app);
    const Game *game = &app_world(app)->game;
    if (app->session->finished && game->phase != PHASE_OVER && team->coop->stage == STAGE_CLOSED)
        return team->coop->farewell.text;
    if (app->session->finished && game->phase != PHASE_OVER && coop_is_host(team->coop))
        return "The others play on while you stay here. Leaving ends their run.";
    if (game->phase == PHASE_VICTORY && coop_time_left(team->coop, app->session->seat) != NONE)
        return "A teammate is going on. Choose soon, or you go with them.";
    if (run_view(app)->browsing && team->coop->roster.deadline_ms > 0 &&
        turn_waits_for(app_world(app), session_seat(app->session)) &&
        !coop_is_choosing(team->coop, app->session->seat))
        return "The fight goes on while you shop!";
    return NULL;
}

void team_draw_hud(App *app, Canvas *canvas) {
    const Team *team = team_of(app);
    const Layout layout = scene_layout(canvas, app_world(app));
    const Screen *stage = run_view(app)->stage;
    const Rect foot =
        stage == &shop_stage ? (Rect){0, canvas->height - 1, canvas->width, 1} : layout.keys;
    const char *news = urgent_news(app);
    if (stage == &arena_stage)
        draw_turn(app, canvas, layout.sidebar);
    if (!news && steady_ms() >= team->remark_until)
        return;
    canvas_fill(canvas, foot, ' ', HUE_PLAIN);
    if (news)
        canvas_put_left(canvas, rect_inset(foot, 1, 0), HUE_ORANGE | BOLD, news);
    else
        team_draw_remarks(team, canvas, rect_inset(foot, 1, 0));
}
