#include "tui/run/card_art.h"

#include "core/player/arsenal.h"
#include "core/seat/stats.h"
#include "tui/pane.h"
#include "tui/pictures.h"
#include "view/screen/card_looks.h"
#include "view/words/describe.h"

enum { ART_ROWS = 5, TALL = 11, NARROW = 26, FRAME_ROWS = 3 /* the borders and the title */ };

/* As it would be once the card is taken. */
static void draw_shape(Canvas *canvas, Rect area, const World *w, const Seat *seat,
                       int32_t weapon) {
    const WeaponDef *def = content_weapon(w->content, weapon);
    const int32_t slot = arsenal_slot(w, seat, weapon);
    const int32_t level = slot == NONE ? 1 : seat->weapons[slot].level + 1;
    picture_draw_attack(canvas, area, weapon_at_level(def, level),
                        stats_of_weapon(w, seat, weapon, level).reach, def->entry.hue);
}

static void draw_art(Canvas *canvas, Rect area, const World *w, const Card *card) {
    const Item item = card->command.item;
    if (area.height > 0 && item.kind == KIND_WEAPON)
        draw_shape(canvas, area, w, &w->game.seats[card->command.seat], item.index);
    else if (area.height > 0)
        card_looks_draw_emblem(canvas, area, card_looks_emblem(w->content, item),
                               card_looks_hue(w->content, item));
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

static void draw_frame(Canvas *canvas, Rect rect, const Content *content, const Card *card,
                       bool chosen) {
    const Rect foot = {rect.x + 2, rect.y + rect.height - 1, rect.width - 4, 1};
    const Rect head = {rect.x + 1, rect.y + 1, rect.width - 2, 1};
    const Style title = (Style)card->hue | BOLD | (chosen ? INVERSE : 0);
    Text tag = TEXT_OF(sizeof card->tag + 2);
    text_add(&tag, " %s ", card->tag);
    if (card->command.item.kind == KIND_BOON)
        card_looks_frame(canvas, rect, content_boon(content, card->command.item.index)->rarity,
                         chosen ? HUE_WHITE | BOLD : (Style)card->hue);
    else
        canvas_box(canvas, rect, chosen ? HUE_WHITE | BOLD : INK_DARK, chosen);
    canvas_put_centred(canvas, rect, card->hue, tag.data);
    draw_price(canvas, foot, card);
    if (card->locked)
        canvas_put(canvas, foot.x - 1, foot.y, HUE_CYAN | BOLD | INVERSE, " LOCKED ");
    canvas_fill(canvas, head, ' ', title);
    canvas_put_centred(canvas, head, title, card->title);
    if (chosen)
        canvas_point(canvas, head.x, head.y);
    if (chosen && utf8_width(card->title) + 2 <= head.width) {
        canvas_set(canvas, head.x, head.y, '>', title);
        canvas_set(canvas, head.x + head.width - 1, head.y, '<', title);
    }
}

/* A narrow card has no margin on the right. */
static int32_t text_width(int32_t width) { return width - PANE_MARGINS + (width <= NARROW); }

int32_t card_least_rows(int32_t width, const World *w, const Card *card) {
    return FRAME_ROWS + has_archetypes(w, card) +
           text_count_lines(card->summary, text_width(width));
}

int32_t card_whole_rows(int32_t width, const World *w, const Card *card) {
    return card_least_rows(width, w, card) + (card->partner_count > 0) + 1 +
           text_count_lines(card->detail, text_width(width));
}

static int32_t rows_of_art(Rect rect, const Card *card, int32_t spare) {
    if (rect.height >= TALL && spare >= ART_ROWS)
        return spare;
    if (spare >= SMALL_EMBLEM_ROWS)
        return SMALL_EMBLEM_ROWS;
    return card->command.item.kind != KIND_WEAPON && spare >= 1;
}

/* The card's own words come first, then what it works with, and then its picture. */
void card_draw(Canvas *canvas, Rect rect, const World *w, const Card *card, CardPose pose) {
    Rect inside = {rect.x + 2, rect.y + 2, text_width(rect.width), rect.height - FRAME_ROWS};
    int32_t spare = rect.height - card_least_rows(rect.width, w, card);
    draw_frame(canvas, rect, w->content, card, pose.chosen);
    if (has_archetypes(w, card))
        draw_archetypes(canvas, (Rect){rect.x + 1, pane_cut_top(&inside, 1).y, rect.width - 2, 1},
                        w->content, card->entry);
    if (spare > 0 && card->partner_count > 0) {
        draw_partners(canvas, pane_cut_bottom(&inside, 1), w->content, card);
        spare--;
    }
    const int32_t rows = pose.art_rows ? pose.art_rows : rows_of_art(rect, card, spare);
    draw_art(canvas, (Rect){rect.x + 1, pane_cut_top(&inside, rows).y, rect.width - 2, rows}, w,
             card);
    if (*pane_write_start(canvas, &inside, HUE_PLAIN, card->summary))
        canvas_put(canvas, inside.x, rect.y + rect.height - 1, HUE_PLAIN, " ... ");
    if (!pose.whole)
        return;
    canvas_fill(canvas, pane_cut_top(&inside, 1), LINE_ACROSS, INK_DARK);
    pane_write(canvas, &inside, HUE_GREY, card->detail);
}
