/* The game's name, with the horde closing in on it from both sides. */
#include "tui/menus/menus.h"
#include "tui/pane.h"

#include <string.h>

enum { LETTER_ROWS = 5, CLEARING = 3 /* columns each side that the horde keeps out of */ };

static const char *const letters[LETTER_ROWS] = {
    "##   ##  #####  ##   ## ######   ##  ## ###### ###### ###### ",
    "##   ## ##   ## ##   ## ##       ## ##  ##     ##     ##   ##",
    "## # ## ####### ##   ## #####    ####   #####  #####  ###### ",
    "####### ##   ##  ## ##  ##       ## ##  ##     ##     ##     ",
    " ## ##  ##   ##   ###   ######   ##  ## ###### ###### ##     ",
};

static void draw_letters(Canvas *canvas, Rect place, int32_t scale) {
    static const Hue wave[LETTER_ROWS] = {HUE_WHITE, HUE_CYAN, HUE_CYAN, HUE_BLUE, HUE_BLUE};
    static const Hue keep[LETTER_ROWS] = {HUE_YELLOW, HUE_YELLOW, HUE_ORANGE, HUE_ORANGE,
                                          HUE_BROWN};
    const int32_t width = place.width / scale;
    for (int32_t y = 0; y < LETTER_ROWS; y++)
        for (int32_t x = 0; x < width; x++)
            if (letters[y][x] == '#')
                canvas_fill(canvas, (Rect){place.x + x * scale, place.y + y * scale, scale, scale},
                            BLOCK_FULL, x < width / 2 + 2 ? wave[y] : keep[y]);
}

/* Scatters places evenly, and the same way in every frame. */
static uint32_t scatter(int32_t x, int32_t y) {
    const uint32_t mixed = (uint32_t)(x * 131 + y * 977 + x * y) * 2654435761U;
    return (mixed ^ mixed >> 15) * 2246822519U >> 12;
}

/* The horde is thickest at the edges of the screen, and thins out over `depth` columns. */
static void draw_horde(Canvas *canvas, Rect area, const Content *content, int32_t depth) {
    for (int32_t y = 0; y < area.height; y++)
        for (int32_t x = 0; x < area.width; x += 2) {
            const int32_t from_edge = min32(x, area.width - 1 - x);
            const uint32_t roll = scatter(x, y);
            const EnemyDef *def = content_enemy(
                content, (int32_t)(roll / 256 % (uint32_t)content->counts[KIND_ENEMY]));
            if (from_edge >= depth)
                continue;
            if (def->weight > 0 && (int32_t)(roll % (uint32_t)depth) >= from_edge)
                canvas_put(canvas, area.x + x, area.y + y, def->entry.hue, def->entry.glyph);
            else
                canvas_set(canvas, area.x + x, area.y + y, MIDDLE_DOT, INK_DARK);
        }
}

void logo_draw(Canvas *canvas, Rect *area, const Content *content) {
    enum { TALL = 46 };
    const int32_t scale = canvas_is_vast(canvas) && canvas->height >= TALL ? 2 : 1;
    const int32_t width = (int32_t)strlen(letters[0]) * scale;
    const int32_t margin = (area->width - width) / 2;
    Rect band = pane_cut_top(area, LETTER_ROWS * scale + 3);
    draw_horde(canvas, band, content, margin - CLEARING);
    draw_letters(canvas, (Rect){band.x + margin, band.y + 1, width, LETTER_ROWS * scale}, scale);
    canvas_put_centred(canvas, pane_cut_bottom(&band, 1), HUE_GREY,
                       "Wavekeep: the horde moves only when you do.");
}
