#include "view/screen/viewport.h"

Box viewport_cells(const Viewport *viewport) {
    const Pos low = viewport->camera;
    return (Box){low,
                 {low.x + viewport->area.width / viewport->size.x - 1,
                  low.y + viewport->area.height / viewport->size.y - 1}};
}

bool viewport_cell_at(const Viewport *viewport, Pos place, Pos *cell) {
    if (!rect_holds(viewport->area, place.x, place.y))
        return false;
    *cell = (Pos){viewport->camera.x + (place.x - viewport->area.x) / viewport->size.x,
                  viewport->camera.y + (place.y - viewport->area.y) / viewport->size.y};
    return true;
}

static void light(Cell *ground, Hue hue, Glow glow) {
    if (glyph_code(ground->glyph) == LIT_FLOOR)
        ground->glyph = glyph_plain(ground->glyph) == ' ' ? ' ' : MIDDLE_DOT;
    ground->style =
        style_with_ink(glow == GLOW_BRIGHT ? GROUND | ON_SLATE : ground->style, (uint8_t)hue);
}

void viewport_light(Canvas *canvas, const Viewport *viewport, Pos cell, Hue hue, Glow glow) {
    const Rect rect = viewport_rect(viewport, cell);
    for (int32_t y = rect.y; y < rect.y + rect.height; y++)
        for (Cell *at = canvas_row(canvas, y) + rect.x, *end = at + rect.width; at < end; at++)
            if (at->style & GROUND)
                light(at, hue, glow);
}
