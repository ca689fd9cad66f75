#include "tui/run/build_pane.h"

#include "tui/exhibits.h"
#include "tui/pane.h"
#include "view/cards.h"

enum { WIDTH = 34, VAST_WIDTH = 48, TAG_WIDTH = 12, BOON_WIDTH = NAME_SIZE + 2, MOST_TAGS = 4 };

typedef struct {
    Canvas *canvas;
    const Content *content;
    const Seat *seat;
    Rect area; /* what is left */
} Pane;

static void add_heading(Pane *p, const char *title) {
    const Rect row = pane_cut_top(&p->area, 1);
    if (row.height > 0)
        canvas_heading(p->canvas, row, title);
}

static void add_weapons(Pane *p) {
    for (int32_t slot = 0; slot < p->seat->weapon_count; slot++) {
        const Weapon *weapon = &p->seat->weapons[slot];
        const Entry *entry = &content_weapon(p->content, weapon->def)->entry;
        Text name = TEXT_OF(LINE_SIZE);
        Text damage = TEXT_OF(LINE_SIZE);
        text_add(&name, "%s %d", entry->name, weapon->level);
        text_add(&damage, "%s damage", figure_brief(p->seat->derived.weapons[slot].damage, 4).text);
        pane_write_pair(p->canvas, &p->area, (Style)entry->hue | BOLD, name.data, damage.data);
    }
}

static void add_figures(Pane *p) {
    add_heading(p, "Figures");
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (describe_stat_is_basic(stat))
            pane_write_pair(p->canvas, &p->area, HUE_PLAIN, p->content->rules->stats[stat].name,
                            describe_stat_value(p->content, stat, seat_stat(p->seat, stat)).text);
}

static bool has_tag(const Entry *entry, int32_t tag) { return entry->linked.tags >> tag & 1U; }

static int32_t cards_with_tag(const Pane *p, int32_t tag) {
    const Seat *seat = p->seat;
    int32_t count = 0;
    for (int32_t i = 0; i < seat->weapon_count; i++)
        count += has_tag(&content_weapon(p->content, seat->weapons[i].def)->entry, tag);
    for (int32_t i = 0; i < seat->holding_count; i++)
        count += has_tag(content_entry(p->content, seat->holdings[i].item), tag);
    return count;
}

static void add_archetype(Pane *p, const Entry *tag, int32_t count) {
    Rect row = p->area;
    pane_write_pair(p->canvas, &p->area, tag->hue, tag->name, figure_whole(count).text);
    pane_cut_left(&row, max32(TAG_WIDTH, utf8_width(tag->name) + 1));
    pane_cut_right(&row, 3);
    canvas_bar(p->canvas, pane_cut_top(&row, 1), count, row.width / 2, tag->hue);
}

/* The archetypes of which the seat has the most cards. */
static void add_archetypes(Pane *p) {
    int32_t counts[MAX_ROWS];
    const int32_t tags = p->content->counts[KIND_TAG];
    for (int32_t tag = 0; tag < tags; tag++)
        counts[tag] = content_tag(p->content, tag)->archetype ? cards_with_tag(p, tag) : 0;
    for (int32_t shown = 0; shown < min32(tags, MOST_TAGS); shown++) {
        int32_t best = 0;
        for (int32_t tag = 1; tag < tags; tag++)
            best = counts[tag] > counts[best] ? tag : best;
        if (counts[best] == 0)
            return;
        if (shown == 0)
            add_heading(p, "Archetypes");
        add_archetype(p, &content_tag(p->content, best)->entry, counts[best]);
        counts[best] = 0;
    }
}

/* The newest first. Returns how many there was no room for. */
static int32_t add_boons(Pane *p) {
    const int32_t columns = max32(1, p->area.width / BOON_WIDTH);
    Rect row = {0};
    int32_t count = 0;
    int32_t hidden = 0;
    for (int32_t i = p->seat->holding_count - 1; i >= 0; i--) {
        const Holding *held = &p->seat->holdings[i];
        if (held->item.kind != KIND_BOON)
            continue;
        const BoonDef *def = content_boon(p->content, held->item.index);
        if (count == 0)
            add_heading(p, "Boons");
        if (count % columns == 0)
            row = pane_cut_top(&p->area, 1);
        Rect place = pane_column(row, count % columns, columns);
        pane_cut_right(&place, ++count % columns ? 2 : 0);
        hidden += row.height == 0;
        if (row.height > 0)
            pane_write_pair(p->canvas, &place, cards_rarity_hue(def->rarity), def->entry.name,
                            figure_whole(held->level).text);
    }
    return hidden;
}

static int32_t add_all(Pane *p) {
    add_weapons(p);
    add_figures(p);
    add_archetypes(p);
    return add_boons(p);
}

void build_pane_draw(App *app, Canvas *canvas, Rect *area) {
    if (!canvas_is_roomy(canvas))
        return;
    Rect column = pane_cut_right(area, canvas_is_vast(canvas) ? VAST_WIDTH : WIDTH);
    const Content *content = app_world(app)->content;
    const Seat *seat = session_seat(app->session);
    Pane pane = {&(Canvas){0}, content, seat, rect_inset(column, PANE_MARGINS / 2, 1)};
    add_all(&pane);
    const Rect box = pane_cut_top(&column, column.height - pane.area.height);
    pane = (Pane){canvas, content, seat,
                  pane_draw(canvas, box, content_name(content, KIND_CHARACTER, seat->character))};
    const int32_t hidden = add_all(&pane);
    if (hidden > 0)
        canvas_print(canvas, box.x + 2, box.y + box.height - 1, HUE_CYAN, " %d more [%s] ", hidden,
                     app_key_label(app, CONTROL_BUILD).text);
    Exhibits exhibits = {.content = content};
    exhibits_add_build(&exhibits, seat);
    exhibits_add_archetypes(&exhibits);
    exhibits_draw(app, canvas, column, &exhibits);
}
