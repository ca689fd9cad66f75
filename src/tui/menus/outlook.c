/* What a run would be like, for the large forms of the screens that choose or recall one. */
#include "tui/exhibits.h"
#include "tui/menus/menus.h"
#include "tui/pane.h"

static void add_labyrinth(Exhibits *exhibits) {
    const Content *content = exhibits->content;
    exhibits_add(exhibits, (Item){KIND_ENEMY, content->rules->maze.hunter}, 0);
    for (int32_t i = 0; i < content->counts[KIND_BOON]; i++)
        if (content_boon(content, i)->entry.in_maze)
            exhibits_add(exhibits, (Item){KIND_BOON, i}, 0);
}

void outlook_draw(App *app, Canvas *canvas, Rect area, Rect under, const Content *content,
                  const RunSetup *setup) {
    const int32_t map = setup->mode == MODE_ARENA ? setup->map : NONE;
    Exhibits exhibits = {.content = content};
    exhibits_add(&exhibits, (Item){KIND_CHARACTER, setup->seats[0].character}, 0);
    exhibits_draw(app, canvas, under, &exhibits);
    exhibits_add(&exhibits, (Item){KIND_TWIST, setup->twist}, 0);
    exhibits_add(&exhibits, (Item){KIND_TRIAL, setup->trial > 0 ? setup->trial - 1 : NONE}, 0);
    exhibits_add(&exhibits, (Item){KIND_DIFFICULTY, setup->difficulty}, 0);
    if (map == NONE)
        add_labyrinth(&exhibits);
    exhibits_add_dwellers(&exhibits, map, MAX_WAVE);
    exhibits_draw_with_map(app, canvas, area, &exhibits, map);
}

void outlook_draw_daily(App *app, Canvas *canvas, Rect area, Rect under) {
    const RunSetup daily = daily_setup(app_content(app), daily_today(), 1);
    canvas_put_centred(canvas, pane_cut_top(&area, 1), HUE_CYAN | BOLD, "Today's daily run");
    outlook_draw(app, canvas, area, under, app_content(app), &daily);
}
