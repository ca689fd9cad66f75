/* What the marks on the map mean, the gravest first. Each has a row while there are rows enough,
 * and after that they are run together under shorter names. What has been seen stays listed until
 * the next wave, so that the list does not blink. */
#include "core/field/statuses.h"
#include "core/seat/stats.h"
#include "view/ahead.h"
#include "view/screen/marks.h"
#include "view/screen/sidebar.h"
#include "view/screen/tiles.h"

#include <string.h>

enum { MOST_SIGNS = MAX_STATUSES + MAX_WEAPONS + TILE_COUNT + 16 };

typedef struct {
    uint32_t glyphs[2];
    Style style;
    const char *meaning, *brief;
} Sign;

typedef struct {
    int32_t count;
    Sign signs[MOST_SIGNS];
} Legend;

static void add(Legend *legend, Sign sign) { legend->signs[legend->count++] = sign; }

static void add_pair(Legend *legend, Style style, const char *glyphs, const char *meaning,
                     const char *brief) {
    add(legend, (Sign){{glyphs[0], glyphs[1]}, style, meaning, brief});
}

static void note_seen(Scene *scene) {
    const Game *game = &scene->w->game;
    if (scene->seen.wave != game->wave)
        scene->seen = (Seen){.wave = game->wave, .arrival = scene->seen.arrival};
    scene->seen.arrival |= game->arrival_count > 0;
    scene->seen.warning |= game->warning_count > 0;
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        scene->seen.statuses |= enemy->statuses;
        scene->seen.theft |= enemy->hoard > 0;
        scene->seen.wound |= enemy->hp < enemy->max_hp;
    }
}

/* In the smallest cells most statuses have no column once an enemy is hurt, and colour its health.
 */
static void add_statuses(Legend *legend, const Sidebar *s) {
    const int32_t braced = world_rules(s->w)->bosses.braced;
    const int32_t exposed = world_rules(s->w)->bosses.exposed;
    FOR_STATUSES(status, s->scene->seen.statuses) {
        const StatusDef *def = content_status(s->w->content, status);
        const bool marked = s->scene->viewport.size.x > 2 || marks_status_is_grave(def);
        if (status == braced || status == exposed)
            add_pair(legend, HUE_WHITE | BOLD, status == braced ? "[]" : "><", def->adjective,
                     def->adjective);
        else
            add(legend, (Sign){{marked ? ' ' : marks_of_status(def),
                                marked ? marks_of_status(def) : marks_health(1, 2)},
                               def->entry.hue,
                               def->adjective,
                               def->adjective});
    }
}

static void add_intents(Legend *legend) {
    add_pair(legend, HUE_RED | BOLD, " !", "attacks if you wait", "attacks");
    add(legend, (Sign){{ARROW_WEST, ARROW_EAST}, HUE_PLAIN, "steps if you wait", "steps"});
    add(legend, (Sign){{' ', DOOMED}, HUE_GREEN, "dies if you wait", "dies"});
}

static void add_traps(Legend *legend, const Sidebar *s) {
    static const char *const names[AIM_COUNT][2] = {[AIM_PET] = {"your pet", "pet"},
                                                    [AIM_TRAIL] = {"your trail", "trail"},
                                                    [AIM_MINE] = {"your mine", "mine"},
                                                    [AIM_TURRET] = {"your turret", "turret"}};
    for (int32_t slot = 0; slot < s->seat->weapon_count; slot++) {
        const Weapon *weapon = &s->seat->weapons[slot];
        const char *const *name = names[weapon_attack(s->w, weapon)->aim];
        const Look look =
            marks_of_trap(s->w->content, &(Trap){.weapon = weapon->def, .level = weapon->level});
        if (name[0])
            add_pair(legend, look.style, look.glyphs, name[0], name[1]);
    }
}

static void add_furniture(Legend *legend, const Sidebar *s) {
    const Game *game = &s->w->game;
    const Drop *lure = ahead_lure(s->w, s->seat);
    bool furnished = false;
    for (int32_t i = 0; i < game->drop_count; i++)
        furnished |= marks_is_furniture(s->w, game->drops[i].def);
    if (lure && content_drop(s->w->content, lure->def)->lure.hold > 0)
        add_pair(legend, HUE_PLAIN, HELD_GROUND, "ground to hold", "hold");
    if (furnished)
        add(legend, (Sign){{' ', STEP_MARK}, HUE_PLAIN, "step on it to use", "step on"});
}

static void add_tiles(Legend *legend, const World *w) {
    const Terrain *terrain = world_known_terrain(w);
    for (Tile tile = 0; tile < TILE_COUNT; tile++) {
        const TileLook *look = &tile_looks[tile];
        if (look->legend && memchr(terrain->tiles, (int)tile, (size_t)terrain->height * MAX_WIDTH))
            add_pair(legend, tiles_texture(w, tile).style, look->glyphs, look->legend, look->name);
    }
}

static void collect(Legend *legend, const Sidebar *s) {
    const Seen *seen = &s->scene->seen;
    const bool tall = s->scene->viewport.size.y > 1;
    if (seen->warning) {
        add_pair(legend, HUE_YELLOW | ON_RED, "!!", "an attack lands now", "now");
        add_pair(legend, HUE_ORANGE | ON_MAROON, ".!", "one lands later", "later");
    }
    if (!tall && (seen->wound || marks_show_horde(s->w)))
        add(legend, (Sign){{marks_health(1, 1), marks_health(1, 4)},
                           HUE_PLAIN,
                           "health: high, low",
                           "health"});
    add_statuses(legend, s);
    if (seen->theft)
        add_pair(legend, HUE_YELLOW, " $", "has stolen gold", "thief");
    if (tall && s->w->game.mode == MODE_ARENA)
        add_intents(legend);
    add_traps(legend, s);
    add_furniture(legend, s);
    if (seen->arrival)
        add_pair(legend, HUE_PURPLE, "::", "an arriving enemy", "arriving");
    add_tiles(legend, s->w);
}

/* Gives the rows that it takes, of at most `area`'s. Each sign starts at a multiple of `stride`,
 * and one that does not fit is passed over. */
static int32_t flow(Canvas *canvas, const Legend *legend, Rect area, int32_t stride) {
    const bool in_full = stride == area.width;
    Pos at = {0, 0};
    for (const Sign *sign = legend->signs; sign < legend->signs + legend->count; sign++) {
        const char *words = in_full ? sign->meaning : sign->brief;
        const int32_t first = stride == 1 && sign->glyphs[0] == ' ';
        const int32_t width = 3 - first + utf8_width(words);
        if (at.x > 0 && at.x + width > area.width) {
            if (at.y + 1 == area.height)
                continue;
            at = (Pos){0, at.y + 1};
        }
        for (int32_t i = first; i < 2; i++)
            canvas_set(canvas, area.x + at.x + i - first, area.y + at.y, sign->glyphs[i],
                       sign->style);
        canvas_put(canvas, area.x + at.x + 3 - first, area.y + at.y, HUE_GREY, words);
        at.x += (width + stride) / stride * stride;
    }
    return at.y + 1;
}

void sidebar_add_legend(Sidebar *s) {
    enum { ROWS_FOR_HEADING = 3 };
    Legend legend;
    legend.count = 0;
    note_seen(s->scene);
    collect(&legend, s);
    if (legend.count == 0 || s->area.height <= 0)
        return;
    const int32_t stride = legend.count < s->area.height             ? s->area.width
                           : (legend.count + 1) / 2 < s->area.height ? (s->area.width + 1) / 2
                                                                     : 1;
    const bool headed = stride > 1 || s->area.height >= ROWS_FOR_HEADING;
    const Rect room = {0, 0, s->area.width, s->area.height - headed};
    Sidebar foot = sidebar_take_foot(s, headed + flow(&(Canvas){0}, &legend, room, stride));
    if (headed)
        sidebar_add_heading(&foot, "LEGEND");
    flow(s->canvas, &legend, foot.area, stride);
}
