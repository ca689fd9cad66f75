/* The build at a glance: each weapon's figures, the boons and the stats. It flows down as many
 * columns as its area has, and the build's own page has the rest. */
#include "core/seat/stats.h"
#include "view/cards.h"
#include "view/screen/sidebar.h"
#include "view/words/describe.h"

enum { LEAST_WIDTH = 19, GUTTER = 2 };

typedef struct {
    Sidebar column;
    Rect area;
    int32_t rows;  /* added so far */
    int32_t room;  /* for rows, in all the columns */
    bool explains; /* there is room to say what each weapon and boon does */
} Panel;

/* NULL once the panel is full. */
static Sidebar *next_row(Panel *p) {
    if (p->rows++ >= p->room)
        return NULL;
    Rect *left = &p->column.area;
    if (left->height == 0)
        *left = (Rect){left->x + left->width + GUTTER, p->area.y, left->width, p->area.height};
    return &p->column;
}

static void add_heading(Panel *p, const char *title) {
    Sidebar *s = next_row(p);
    if (s)
        sidebar_add_heading(s, title);
}

static void add_pair(Panel *p, Style style, const char *left, const char *right) {
    Sidebar *s = next_row(p);
    Text name = TEXT_OF(SIDEBAR_LINE);
    if (!s)
        return;
    text_put_shortened(&name, left, s->area.width - (right[0] ? utf8_width(right) + 1 : 0));
    sidebar_add_pair(s, style, name.data, HUE_PLAIN, right);
}

static void add_words(Panel *p, const char *words) {
    const Rect left = p->column.area;
    const int32_t rows = canvas_wrap(
        p->column.canvas, (Rect){left.x + 1, left.y, left.width - 1, p->room}, INK_FAINT, words);
    p->rows += rows;
    p->column.area.y += rows;
}

static void explain_boon(Panel *p, const Holding *held) {
    const Content *content = p->column.w->content;
    Text text = TEXT_OF(512);
    describe_effects(&text, content, KIND_BOON, &content_entry(content, held->item)->effects,
                     held->level);
    add_words(p, text.data);
}

static void add_weapons(Panel *p) {
    const Seat *seat = p->column.seat;
    if (seat->weapon_count > 0)
        add_heading(p, "DAMAGE/REACH");
    for (int32_t slot = 0; slot < seat->weapon_count; slot++) {
        const Entry *entry = &content_weapon(p->column.w->content, seat->weapons[slot].def)->entry;
        const WeaponFigures *figures = &seat->derived.weapons[slot];
        Text note = TEXT_OF(SIDEBAR_LINE);
        text_add(&note, "%s/%d", figure_brief(figures->damage, 4).text, figures->reach);
        add_pair(p, entry->hue, entry->name, note.data);
        if (p->explains)
            add_words(p, entry_text(entry));
    }
}

static void add_holdings(Panel *p, const char *title, Kind kind) {
    const Seat *seat = p->column.seat;
    for (const Holding *held = seat->holdings; held < seat->holdings + seat->holding_count;
         held++) {
        if (held->item.kind != kind)
            continue;
        if (title)
            add_heading(p, title);
        title = NULL;
        const Entry *entry = content_entry(p->column.w->content, held->item);
        const Hue hue =
            kind == KIND_BOON
                ? cards_rarity_hue(content_boon(p->column.w->content, held->item.index)->rarity)
                : entry->hue;
        add_pair(p, hue, entry->name, held->level > 1 ? figure_whole(held->level).text : "");
        if (p->explains && kind == KIND_BOON)
            explain_boon(p, held);
    }
}

static bool is_usual(const World *w, Stat stat) {
    if (w->game.mode == MODE_ARENA)
        return describe_stat_is_basic(stat);
    return stat == STAT_SPEED || stat == STAT_MAX_STAMINA;
}

/* The usual ones, and any other that the build has changed. */
static void add_stats(Panel *p) {
    const World *w = p->column.w;
    add_heading(p, "STATS");
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const StatDef *def = &world_rules(w)->stats[stat];
        const int32_t value = seat_stat(p->column.seat, stat);
        if (is_usual(w, stat) || value != def->base)
            add_pair(p, HUE_GREY, def->name, describe_stat_value(w->content, stat, value).text);
    }
}

static void add_all(Panel *p) {
    add_weapons(p);
    add_holdings(p, "BOONS", KIND_BOON);
    add_holdings(p, "TRAINING", KIND_TRAINING);
    add_stats(p);
}

static int32_t rows_needed(const Sidebar *whole, bool explains) {
    Panel count = {*whole, whole->area, .explains = explains};
    count.column.canvas = &(Canvas){0};
    add_all(&count);
    return count.rows;
}

void sidebar_draw_build(Canvas *canvas, Scene *scene, Rect area) {
    const Sidebar whole = {canvas, scene, scene->w, &scene->w->game.seats[scene->seat],
                           area,   false};
    const int32_t rows = rows_needed(&whole, false);
    const bool explains =
        rows + whole.seat->holding_count < area.height && rows_needed(&whole, true) <= area.height;
    const int32_t columns = clamp32((rows + area.height - 1) / area.height, 1,
                                    max32(1, (area.width + GUTTER) / (LEAST_WIDTH + GUTTER)));
    const bool fits = rows <= columns * area.height;
    Panel panel = {whole, area, 0, columns * area.height - !fits, explains};
    panel.column.area.width = (area.width + GUTTER) / columns - GUTTER;
    add_all(&panel);
    if (fits)
        return;
    Text more = TEXT_OF(SIDEBAR_LINE);
    sidebar_put_keyed(&more, &whole, "and more", CONTROL_BUILD);
    panel.room = LARGEST;
    add_pair(&panel, HUE_GREY, more.data, "");
}
