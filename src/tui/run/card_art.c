#include "tui/run/card_art.h"

#include "core/combat/aims.h"
#include "core/player/arsenal.h"
#include "core/seat/stats.h"
#include "view/words/describe.h"

enum { ART_ROWS = 5, ART_REACH = 5, TALL = 11, FRAME_ROWS = 3 /* the borders and the title */ };

/* Whether it lies wholly on the side that the player faces. */
static bool is_one_way(const Zone *zone) {
    const Box behind = {{-ART_REACH, -ART_ROWS / 2}, {-1, ART_ROWS / 2}};
    FOR_CELLS(cell, behind)
        if (zone_covers(zone, cell))
            return false;
    return true;
}

/* As it would be once the card is taken. A short area has only its middle. */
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
    const Box box = {{left, -area.height / 2}, {left + 2 * ART_REACH, area.height / 2}};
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

/* A boon's frame tells its rarity, with or without colour. A short area has only its middle. */
static void draw_icon(Canvas *canvas, Rect area, const World *w, const Card *card) {
    enum { WIDTH = 9 };
    static const char *const frames[RARITY_COUNT][ART_ROWS] = {
        {"   .-.   ", "  /   \\  ", " (     ) ", "  \\   /  ", "   '-'   "},
        {" .-----. ", " |     | ", " |     | ", "  \\   /  ", "   '-'   "},
        {"    ^    ", "  /   \\  ", "<       >", "  \\   /  ", "    v    "},
        {" \\  |  / ", "  .---.  ", "-(     )-", "  '---'  ", " /  |  \\ "},
        {"*   *   *", "|\\_/ \\_/|", "|       |", "|_______|", "'======='"}};
    const Item item = card->command.item;
    const Rarity rarity = item.kind == KIND_BOON ? content_boon(w->content, item.index)->rarity : 0;
    const int32_t x = area.x + (area.width - WIDTH) / 2;
    for (int32_t i = 0; i < area.height; i++)
        canvas_put(canvas, x, area.y + i, card->hue,
                   frames[rarity][(ART_ROWS - area.height) / 2 + i]);
    canvas_put(canvas, x + WIDTH / 2, area.y + area.height / 2, HUE_WHITE | BOLD,
               card->entry->glyph);
}

static bool has_archetypes(const World *w, const Card *card) {
    return card->entry->linked.tags & world_rules(w)->linked.archetypes;
}

static void draw_archetypes(Canvas *canvas, Rect row, const Content *content, const Entry *entry) {
    Text all = TEXT_OF(LINE_SIZE);
    describe_archetypes(&all, content, entry);
    const int32_t end = row.x + row.width;
    row.x += max32(0, (row.width - utf8_width(all.data) + 1) / 2);
    for (int32_t i = 0; i < entry->tag_count; i++) {
        const TagDef *tag = content_tag(content, entry->tags[i]);
        if (tag->archetype && row.x + utf8_width(tag->entry.name) + 2 <= end)
            row.x = canvas_print(canvas, row.x, row.y, tag->entry.hue, "[%s]", tag->entry.name) + 1;
    }
}

static void draw_partners(Canvas *canvas, Rect row, const Content *content, const Card *card) {
    static const char lead[] = "with ";
    Text partners = TEXT_OF(LINE_SIZE);
    text_put(&partners, lead);
    cards_name_partners(&partners, content, card, row.width - (int32_t)partners.length);
    canvas_put_left(canvas, row, HUE_GREEN, partners.data);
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

static void draw_frame(Canvas *canvas, Rect rect, const Card *card, bool chosen) {
    const Rect foot = {rect.x + 2, rect.y + rect.height - 1, rect.width - 4, 1};
    const Rect head = {rect.x + 1, rect.y + 1, rect.width - 2, 1};
    const Style title = (Style)card->hue | BOLD | (chosen ? INVERSE : 0);
    Text tag = TEXT_OF(sizeof card->tag + 2);
    text_add(&tag, " %s ", card->tag);
    canvas_box(canvas, rect,
               chosen                                 ? HUE_WHITE | BOLD
               : card->command.item.kind == KIND_BOON ? (Style)card->hue
                                                      : INK_DARK,
               chosen);
    canvas_put_centred(canvas, rect, card->hue, tag.data);
    draw_price(canvas, foot, card);
    if (card->locked)
        canvas_put(canvas, foot.x - 1, foot.y, HUE_CYAN | BOLD | INVERSE, " LOCKED ");
    canvas_fill(canvas, head, ' ', title);
    canvas_put_centred(canvas, head, title, card->title);
    if (chosen)
        canvas_point(canvas, head.x, head.y);
}

static int32_t summary_rows(Canvas *canvas, int32_t width, const Card *card) {
    return canvas_wrap(canvas, (Rect){0, 0, width - 3, 0}, HUE_PLAIN, card->summary);
}

int32_t card_least_rows(Canvas *canvas, int32_t width, const World *w, const Card *card) {
    return FRAME_ROWS + has_archetypes(w, card) + summary_rows(canvas, width, card);
}

static int32_t rows_of_art(Rect rect, const Card *card, int32_t spare) {
    if (rect.height >= TALL && spare >= ART_ROWS)
        return ART_ROWS;
    const Kind kind = card->command.item.kind;
    if (spare >= 3 && (kind == KIND_BOON || kind == KIND_WEAPON))
        return 3;
    return kind == KIND_BOON && spare >= 1;
}

/* The card's own words come first, then what it works with, and then its picture. */
void card_draw(Canvas *canvas, Rect rect, const World *w, const Card *card, bool chosen) {
    const Item item = card->command.item;
    Rect inside = {rect.x + 2, rect.y + 2, rect.width - 3, rect.height - FRAME_ROWS};
    int32_t spare = rect.height - card_least_rows(canvas, rect.width, w, card);
    draw_frame(canvas, rect, card, chosen);
    if (has_archetypes(w, card)) {
        draw_archetypes(canvas, (Rect){rect.x + 1, inside.y, rect.width - 2, 1}, w->content,
                        card->entry);
        inside.y++;
        inside.height--;
    }
    if (spare > 0 && card->partner_count > 0) {
        inside.height--;
        draw_partners(canvas, (Rect){inside.x, inside.y + inside.height, inside.width, 1},
                      w->content, card);
        spare--;
    }
    const Rect art = {rect.x, inside.y, rect.width, rows_of_art(rect, card, spare)};
    if (art.height > 0 && item.kind == KIND_WEAPON)
        draw_shape(canvas, art, w, &w->game.seats[card->command.seat], item.index);
    else if (art.height > 0)
        draw_icon(canvas, art, w, card);
    inside.y += art.height;
    inside.height -= art.height;
    canvas_wrap(canvas, inside, HUE_PLAIN, card->summary);
    if (spare < 0)
        canvas_put(canvas, inside.x, rect.y + rect.height - 1, HUE_PLAIN, " ... ");
}
