#include "tui/run/card_art.h"

#include "core/combat/aims.h"
#include "core/player/arsenal.h"
#include "core/seat/stats.h"

enum { ART_ROWS = 5, ART_REACH = 5, TALL = 11 };

/* Whether it lies wholly on the side that the player faces. */
static bool is_one_way(const Zone *zone) {
    const Box behind = {{-ART_REACH, -ART_ROWS / 2}, {-1, ART_ROWS / 2}};
    FOR_CELLS(cell, behind)
        if (zone_covers(zone, cell))
            return false;
    return true;
}

/* As it would be once the card is taken. */
static void draw_shape(Canvas *canvas, Rect area, const World *w, const Seat *seat,
                       int32_t weapon) {
    const WeaponDef *def = content_weapon(w->content, weapon);
    const int32_t slot = arsenal_slot(w, seat, weapon);
    const int32_t level = slot == NONE ? 1 : seat->weapons[slot].level + 1;
    const Attack *attack = weapon_at_level(def, level);
    const Zone zone = aims_example(attack, stats_of_weapon(w, seat, weapon, level).reach,
                                   2 * ART_REACH - 1 - attack->radius);
    const bool one_way = is_one_way(&zone);
    const int32_t left = one_way && zone.origin.x + zone.reach > ART_REACH ? -1 : -ART_REACH;
    const Box box = {{left, -ART_ROWS / 2}, {left + 2 * ART_REACH, ART_ROWS / 2}};
    const int32_t x = area.x + (area.width - 4 * ART_REACH - 1) / 2;
    FOR_CELLS(cell, box) {
        const bool player = cell.x == 0 && cell.y == 0;
        const bool hit = zone_covers(&zone, cell);
        canvas_set(canvas, x + 2 * (cell.x - left), area.y + cell.y - box.low.y,
                   (char)(player ? '@'
                          : hit  ? '*'
                                 : '.'),
                   player ? HUE_WHITE | BOLD
                   : hit  ? (Style)def->entry.hue | BOLD
                          : INK_DARK);
    }
}

static void draw_icon(Canvas *canvas, Rect area, const Card *card) {
    const char *rows[] = {"  .-.  ", " /   \\ ", "(     )", " \\   / ", "  '-'  "};
    for (int32_t i = 0; i < ART_ROWS; i++)
        canvas_put_centred(canvas, (Rect){area.x, area.y + i, area.width, 1}, card->hue, rows[i]);
    canvas_put(canvas, area.x + (area.width - 7) / 2 + 3, area.y + ART_ROWS / 2, HUE_WHITE | BOLD,
               card->entry->glyph);
}

static void draw_price(Canvas *canvas, Rect edge, const Card *card) {
    const bool too_dear = card->refusal == REFUSED_GOLD || card->refusal == REFUSED_XP;
    Text price = TEXT_OF(32);
    if (card->currency)
        text_add(&price, " %s%d %s ", too_dear ? "need " : "", card->price, card->currency);
    else if (card->command.verb == VERB_PICK)
        text_put(&price, " free ");
    canvas_put_right(canvas, edge, too_dear ? HUE_RED : HUE_YELLOW, price.data);
}

void card_draw(Canvas *canvas, Rect rect, const World *w, const Card *card, bool chosen) {
    const Item item = card->command.item;
    Rect inside = rect_inset(rect, 1, 1);
    Text tag = TEXT_OF(sizeof card->tag + 2);
    text_add(&tag, " %s ", card->tag);
    canvas_box(canvas, rect,
               chosen                   ? HUE_WHITE | BOLD
               : item.kind == KIND_BOON ? (Style)card->hue
                                        : INK_DARK,
               chosen);
    canvas_put_centred(canvas, rect, card->hue, tag.data);
    draw_price(canvas, (Rect){rect.x + 2, rect.y + rect.height - 1, rect.width - 4, 1}, card);
    const Style title = (Style)card->hue | BOLD | (chosen ? INVERSE : 0);
    canvas_fill(canvas, (Rect){inside.x, inside.y, inside.width, 1}, ' ', title);
    canvas_put_centred(canvas, inside, title, card->title);
    inside = (Rect){inside.x + 1, inside.y + 1, inside.width - 1, inside.height - 1};
    const int32_t rows =
        canvas_wrap(canvas, (Rect){0, 0, inside.width, 0}, HUE_PLAIN, card->summary);
    if (rect.height >= TALL && rows <= inside.height - ART_ROWS) { /* the words come first */
        const Rect art = {rect.x, inside.y, rect.width, ART_ROWS};
        if (item.kind == KIND_WEAPON)
            draw_shape(canvas, art, w, &w->game.seats[card->command.seat], item.index);
        else
            draw_icon(canvas, art, card);
        inside.y += ART_ROWS;
        inside.height -= ART_ROWS;
    }
    canvas_wrap(canvas, inside, HUE_PLAIN, card->summary);
    if (rows > inside.height)
        canvas_put(canvas, inside.x, rect.y + rect.height - 1, HUE_PLAIN, " ... ");
    if (chosen)
        canvas_point(canvas, rect.x + 1, rect.y + 1);
}
