#include "view/screen/scene.h"
#include "view/motion/volley.h"

#include "core/field/enemies.h"
#include "core/flow/waves.h"
#include "view/screen/sidebar.h"
#include "view/words/describe.h"
#include "view/words/status.h"

enum { CAMERA_MARGIN = 5 };

Scene scene_of(const World *w, int32_t seat) {
    return (Scene){.w = w,
                   .seat = seat,
                   .followed = seat,
                   .viewport = {.camera = {-MAX_WIDTH, -MAX_WIDTH}, .size = {2, 1}}};
}

static int32_t aim_axis(int32_t camera, int32_t subject, int32_t view, int32_t map) {
    if (map <= view)
        return (map - view) / 2;
    if (subject < camera + CAMERA_MARGIN || subject >= camera + view - CAMERA_MARGIN)
        camera = subject - view / 2;
    return clamp32(camera, 0, map - view);
}

static void aim_camera(Scene *scene, const Layout *layout) {
    const Game *game = &scene->w->game;
    const Pos subject = scene->cursor ? *scene->cursor : game->seats[scene->followed].pos;
    Pos *camera = &scene->viewport.camera;
    scene->viewport.size = layout->cell;
    scene->viewport.area = layout->board;
    camera->x =
        aim_axis(camera->x, subject.x, layout->board.width / layout->cell.x, game->terrain.width);
    camera->y =
        aim_axis(camera->y, subject.y, layout->board.height / layout->cell.y, game->terrain.height);
}

Hue scene_seat_hue(int32_t viewer, int32_t seat) {
    static const Hue hues[MAX_SEATS] = {HUE_CYAN, HUE_YELLOW, HUE_GREEN, HUE_PURPLE};
    return seat == viewer ? HUE_WHITE : hues[seat];
}

/* The status line's bars grow with the terminal. */
static int32_t bar_width(const Canvas *canvas, int32_t least) {
    return least + (canvas->width - LEAST_COLUMNS) / 3;
}

static int32_t draw_clock(Canvas *canvas, int32_t x, int32_t y, const Game *game, int32_t full,
                          Hue hue) {
    enum { CLOCK_BAR = 14 };
    x = canvas_bar(canvas, (Rect){x, y, bar_width(canvas, CLOCK_BAR), 1}, game->turns_left, full,
                   game->frozen ? HUE_CYAN : hue);
    return canvas_print(canvas, x + 1, y, HUE_PLAIN, "%-3s  ",
                        figure_countdown(game->turns_left).text);
}

static void draw_wave_status(Canvas *canvas, const World *w, int32_t x, int32_t y) {
    const Rules *rules = world_rules(w);
    const Game *game = &w->game;
    const bool resting = game->phase == PHASE_BREAK;
    x = canvas_print(canvas, x, y, HUE_WHITE | BOLD, "WAVE %d", game->wave);
    if (!world_endless(w))
        x = canvas_print(canvas, x, y, HUE_GREY, "/%d", rules->waves.count);
    if (!phase_has_turns(game->phase))
        return;
    x = draw_clock(canvas, x + 2, y, game, resting ? rules->waves.break_turns : rules->waves.turns,
                   resting ? HUE_GREEN : HUE_BLUE);
    const int32_t boss_after = schedule_stretch_boss(w).wave;
    if (resting)
        canvas_put(canvas, x, y, HUE_GREEN,
                   boss_after == game->wave ? "break, then a boss" : "break");
    else
        canvas_print(canvas, x, y, HUE_GREY, "boss after wave %d", boss_after);
}

static void draw_boss_status(Canvas *canvas, const World *w, const Enemy *boss, int32_t x,
                             int32_t y) {
    enum { BOSS_BAR = 16 };
    const Entry *entry = &enemy_def(w, boss)->entry;
    x = canvas_put(canvas, x, y, (Style)entry->hue | BOLD, entry->name);
    const Rect bar = {x + 1, y, bar_width(canvas, BOSS_BAR), 1};
    const Guard guard = status_guard(w, boss);
    x = canvas_bar(canvas, bar, boss->hp, boss->max_hp, HUE_RED);
    if (guard != GUARD_PLAIN)
        canvas_put_centred(canvas, bar,
                           (guard == GUARD_BRACED ? HUE_WHITE : HUE_YELLOW) | BOLD | INVERSE,
                           guard == GUARD_BRACED ? "[ BRACED ]" : "> EXPOSED <");
    x = canvas_print(canvas, x + 1, y, HUE_WHITE, "%d/%d  ", boss->hp, boss->max_hp);
    if (w->game.enrage)
        canvas_print(canvas, x, y, HUE_RED | BOLD, "ENRAGED x%d", w->game.enrage);
    else
        canvas_print(canvas, x, y, HUE_GREY, "rage in %s",
                     figure_countdown(w->game.turns_left).text);
}

static void draw_maze_status(Canvas *canvas, const World *w, int32_t x, int32_t y) {
    enum { HURRY = 10 * TURNS_PER_SECOND };
    const Game *game = &w->game;
    x = canvas_print(canvas, x, y, HUE_WHITE | BOLD, "LEVEL %d", game->wave);
    x = draw_clock(canvas, x + 2, y, game, world_rules(w)->maze.turns,
                   game->turns_left <= HURRY ? HUE_RED : HUE_BLUE);
    canvas_print(canvas, x, y, HUE_GREY, "score %d", game->score);
}

static void draw_status(Canvas *canvas, const World *w, Rect area) {
    enum { ROOM_FOR_MAP = 120 };
    const Enemy *boss = w->game.phase == PHASE_BOSS ? enemies_boss(w) : NULL;
    Text corner = TEXT_OF(LINE_SIZE);
    if (w->game.mode == MODE_LABYRINTH)
        draw_maze_status(canvas, w, area.x + 1, area.y);
    else if (boss)
        draw_boss_status(canvas, w, boss, area.x + 1, area.y);
    else
        draw_wave_status(canvas, w, area.x + 1, area.y);
    const Name level = describe_level(w->content, w->game.difficulty, w->game.trial);
    const char *kind = w->game.daily ? "Daily" : level.text;
    if (area.width >= ROOM_FOR_MAP && w->game.mode == MODE_ARENA)
        text_add(&corner, "%s ", content_name(w->content, KIND_MAP, w->game.map));
    text_add(&corner, " %s  Turn %-4d", w->game.practice ? "Practice" : kind, w->game.turn);
    canvas_put_right(canvas, area, HUE_PLAIN, corner.data);
}

Layout scene_draw(Canvas *canvas, Scene *scene) {
    const Layout layout = scene_layout(canvas, scene->w);
    aim_camera(scene, &layout);
    draw_status(canvas, scene->w, layout.status);
    board_draw(canvas, scene);
    volley_draw(canvas, scene);
    sidebar_draw(canvas, scene, layout.sidebar);
    if (layout.build.width > 0)
        sidebar_draw_build(canvas, scene, layout.build);
    return layout;
}
