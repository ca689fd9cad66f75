/* The screens that are only there to be read. */
#include "tui/exhibits.h"
#include "tui/menus/menus.h"
#include "tui/reader.h"
#include "view/words/describe.h"
#include "view/words/report.h"

static void add_keys(Text *text, const App *app, Control control, int width) {
    Text keys = TEXT_OF(LINE_SIZE);
    bindings_list(&keys, &app->settings.bindings, control);
    text_put(&keys, width ? " " : "");
    text_put_padded(text, keys.data, width);
}

static void add_controls(Text *text, const App *app) {
    static const Control pad[3][3] = {{CONTROL_NW, CONTROL_N, CONTROL_NE},
                                      {CONTROL_W, CONTROL_WAIT, CONTROL_E},
                                      {CONTROL_SW, CONTROL_S, CONTROL_SE}};
    text_put(text, "Move in eight directions; the middle waits a turn\n");
    for (int32_t y = 0; y < 3; y++) {
        text_put(text, "  ");
        for (int32_t x = 0; x < 3; x++)
            add_keys(text, app, pad[y][x], x < 2 ? 18 : 0);
        text_put(text, "\n");
    }
    if (app_control(app, WITH_SHIFT | PRESS_LEFT) == CONTROL_NW)
        text_put(text, "  Shift+Left and Shift+Right also go up a diagonal; with Ctrl, down.\n");
    text_put(text, "Keys\n");
    for (Control control = CONTROL_DASH; control <= CONTROL_MESSAGES; control++) {
        const int32_t column = (int32_t)(control - CONTROL_DASH) % 3;
        const bool last = column == 2 || control == CONTROL_MESSAGES;
        text_put(text, column ? "" : "  ");
        add_keys(text, app, control, column == 2 ? 5 : 4);
        text_add(text, "%-*s%s", last ? 0 : 20, control_title(control), last ? "\n" : "");
    }
}

static void illustrate_help(App *app, Canvas *canvas, Rect beside, Rect under) {
    Exhibits exhibits = {.content = app_content(app)};
    exhibits_add_archetypes(&exhibits);
    exhibits_add_all(&exhibits, KIND_UPGRADE);
    if (beside.width >= LEAST_COLUMNS)
        keycaps_draw(canvas, &beside, &app->settings.bindings, CONTROL_COUNT);
    exhibits_draw(app, canvas, beside, &exhibits);
    exhibits_draw(app, canvas, under, &exhibits);
}

void help_open(App *app) {
    Text text = reader_open(app, "HELP");
    reader_illustrate(app, illustrate_help);
    text_put(&text, "The idea\n"
                    "  You are @. The world moves only when you do; two turns are a second.\n"
                    "  Weapons aim and fire by themselves. You choose where to stand.\n"
                    "  Every hit shows first: an enemy beside you, or a cell marked !.\n");
    add_controls(&text, app);
    text_put(
        &text,
        "On the map\n"
        "  !! hit next turn   .! hit later      '' just hit       :: enemy arriving\n"
        "  g= g- g. health    g? has lost you   g* stunned        g] shielded\n"
        "  g+ elite           >< just killed    $  gold           >> a maze's exit\n"
        "  ## wall            ~~ water          \"\" brush          ^^ embers\n"
        "  () vent            ** your flames    <> your mines     {} your turrets\n"
        "  B_ step on it to use it: a chest, or a fixture such as a keg\n"
        "  ?_ a lure, gone with the wave   ._ ground to hold round one\n"
        "  A boss drawn in [ ] is braced: dodge its marked attack. In > <, it is exposed.\n"
        "  Amid a horde, fodder is a faint, bare letter, and ':' is more arriving. Every other "
        "enemy is bold. Distant gold is ','.\n"
        "  In UTF-8, health is a small column. A status is a coloured mark: LEGEND names it.\n"
        "  In a large window, an enemy shows what it will do if you wait: ! attacks, an arrow "
        "steps, x dies.\n"
        "  Click beside you to step, on yourself to wait, and anywhere else to examine.\n"
        "Moving\n"
        "  Dash, then a direction, sprints through enemies for stamina (ST).\n"
        "  Walk into an enemy to hold your ground and make it your target.\n"
        "  When you are fast some steps are free. Heavy weapons make some steps take two turns. "
        "The line under the map warns you of both.\n"
        "  Marked attacks hurt enemies too, and so does being pushed into a wall or a body.\n"
        "Growing stronger\n"
        "  Upgrades  gold, at any moment     last a few kills or seconds\n"
        "  Weapons   free from chests and after each boss; one you hold rises a level\n"
        "  Boons     XP in the market after each wave, and one free after each boss\n"
        "            Cards that share a [tag] work together, and turn up more often\n"
        "  Training  XP, after each boss, for the rest of the run\n"
        "  Perks     unlocked by milestones, for ever; bring two at most\n"
        "  A run banks the gold that you earn and do not spend, and a bounty for waves, bosses "
        "and victory. Banked gold buys characters. Wins open trials.\n");
}

static void illustrate_build(App *app, Canvas *canvas, Rect beside, Rect under) {
    const World *w = app_world(app);
    Exhibits exhibits = {.content = w->content};
    exhibits_add_build(&exhibits, session_seat(app->session));
    exhibits_add_archetypes(&exhibits);
    exhibits_add_all(&exhibits, KIND_TRAINING);
    exhibits_draw(app, canvas, beside, &exhibits);
    exhibits_draw(app, canvas, under, &exhibits);
}

void build_open(App *app) {
    Text text = reader_open(app, "BUILD AND STATS");
    reader_illustrate(app, illustrate_build);
    report_build(&text, app_world(app), session_seat(app->session));
    report_stats(&text, app_world(app), session_seat(app->session));
}
