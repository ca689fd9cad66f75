#include "tui/exhibits.h"

#include "tui/pane.h"
#include "tui/pictures.h"
#include "view/cards.h"

#include <string.h>

enum { SIDE_WIDTH = 34, LEAST_CARD_ROWS = 5, MAP_SHARE = 60 /* percent of the rows, if on top */ };

/* The cards of one area. One that would be too high for it has only its first lines of text. */
typedef struct {
    const Exhibits *exhibits;
    int32_t width, height;
} Showing;

void exhibits_add(Exhibits *exhibits, Item item, int32_t level) {
    for (int32_t i = 0; i < exhibits->count; i++)
        if (item_equal(exhibits->items[i].item, item))
            return;
    if (item.index != NONE && exhibits->count < MOST_EXHIBITS)
        exhibits->items[exhibits->count++] = (Exhibit){item, level};
}

void exhibits_add_all(Exhibits *exhibits, Kind kind) {
    for (int32_t i = 0; i < exhibits->content->counts[kind]; i++)
        exhibits_add(exhibits, (Item){kind, i}, 0);
}

void exhibits_add_archetypes(Exhibits *exhibits) {
    for (int32_t i = 0; i < exhibits->content->counts[KIND_TAG]; i++)
        if (content_tag(exhibits->content, i)->archetype)
            exhibits_add(exhibits, (Item){KIND_TAG, i}, 0);
}

void exhibits_add_dwellers(Exhibits *exhibits, int32_t map, int32_t wave) {
    const Content *content = exhibits->content;
    if (map == NONE)
        return;
    const MapDef *def = content_map(content, map);
    for (int32_t i = 0; i < def->fixture_count; i++)
        exhibits_add(exhibits, (Item){KIND_DROP, def->fixtures[i].drop}, 0);
    for (int32_t i = 0; i < def->native_count; i++)
        if (native_is_due(&def->natives[i], wave))
            exhibits_add(exhibits, (Item){KIND_ENEMY, def->natives[i].enemy}, 0);
    for (int32_t i = 0; i < content->counts[KIND_ENEMY]; i++) {
        const EnemyDef *enemy = content_enemy(content, i);
        if (!enemy->boss && enemy->weight > 0 && enemy->from_wave <= wave)
            exhibits_add(exhibits, (Item){KIND_ENEMY, i}, 0);
    }
}

void exhibits_add_build(Exhibits *exhibits, const Seat *seat) {
    for (const Weapon *weapon = seat->weapons; weapon < seat->weapons + seat->weapon_count;
         weapon++)
        exhibits_add(exhibits, (Item){KIND_WEAPON, weapon->def}, weapon->level);
    for (const Holding *held = seat->holdings; held < seat->holdings + seat->holding_count; held++)
        if (held->item.kind == KIND_BOON)
            exhibits_add(exhibits, held->item, held->level);
    exhibits_add(exhibits, (Item){KIND_CHARACTER, seat->character}, 0);
}

/* What tells a row from the others of its kind at a glance. */
static void put_sort(Text *text, const Content *content, Item item) {
    if (item.kind == KIND_BOON) {
        text_put(text, rarity_names[content_boon(content, item.index)->rarity]);
    } else if (item.kind == KIND_WEAPON) {
        const WeaponDef *def = content_weapon(content, item.index);
        text_put(text, def->evolves_from != NONE ? "evolved" : def->ranged ? "ranged" : "melee");
    } else if (item.kind == KIND_WAVE) {
        text_add(text, "from wave %d", content_wave(content, item.index)->from_wave);
    } else if (item.kind == KIND_MAP) {
        const Terrain *terrain = &content_map(content, item.index)->terrain;
        text_add(text, "%dx%d", terrain->width, terrain->height);
    } else if (item.kind == KIND_DROP) {
        const DropDef *def = content_drop(content, item.index);
        text_put(text, def->fixture        ? "fixture"
                       : def->lure.bargain ? "bargain"
                       : def->linked.lure  ? "lure"
                                           : "item");
    }
}

void exhibits_describe(Row *row, const Content *content, Item item) {
    const Entry *entry = content_entry(content, item);
    text_add(&row->label, "%s%s%s", entry->glyph, entry->glyph[0] ? " " : "", entry->name);
    row->style = entry->hue;
    row_picture(row, content, item);
    put_sort(&row->value, content, item);
    if (item.kind == KIND_BOON)
        row->style = cards_rarity_hue(content_boon(content, item.index)->rarity);
    if (!row->chosen)
        return;
    Text tags = TEXT_OF(LINE_SIZE);
    describe_archetypes(&tags, content, entry);
    if (tags.length > 0)
        text_add(&row->detail, "%s ", tags.data + 1);
    describe_item(&row->detail, content, item);
}

static void describe_held(Row *row, const Content *content, Exhibit held) {
    const Entry *entry = content_entry(content, held.item);
    text_clear(&row->value);
    text_add(&row->value, "level %d", held.level);
    text_clear(&row->detail);
    text_put(&row->detail, entry_text(entry));
    if (held.item.kind == KIND_WEAPON) {
        const WeaponDef *def = content_weapon(content, held.item.index);
        describe_weapon(&row->detail, content, held.item.index, held.level,
                        describe_base_figures(weapon_at_level(def, held.level)));
        return;
    }
    text_separate(&row->detail, "\n");
    const size_t start = row->detail.length;
    describe_effects(&row->detail, content, held.item.kind, &entry->effects, held.level);
    text_capitalise(&row->detail, start);
}

static bool is_too_high(const Showing *showing, const Row *row) {
    return gallery_card_rows(row, showing->width) > showing->height;
}

static void describe(App *app, const void *context, int32_t number, Row *row) {
    const Showing *showing = context;
    const Content *content = showing->exhibits->content;
    const Exhibit exhibit = showing->exhibits->items[number];
    exhibits_describe(row, content, exhibit.item);
    if (exhibit.level > 0)
        describe_held(row, content, exhibit);
    if (row->value.length == 0 && exhibit.item.kind != KIND_TAG)
        text_put(&row->value, kind_names[exhibit.item.kind]);
    for (char *last; is_too_high(showing, row) && (last = strrchr(row->detail.data, '\n'));) {
        *last = '\0';
        row->detail = text_continue(row->detail.data, row->detail.size);
    }
    if (is_too_high(showing, row))
        row->content = NULL;
}

static int32_t height_of(App *app, const Showing *showing, int32_t number) {
    Row row = BLANK_ROW(true);
    describe(app, showing, number, &row);
    return gallery_card_rows(&row, showing->width);
}

/* Each column takes the first exhibits that it still has room for. */
void exhibits_draw(App *app, Canvas *canvas, Rect area, Exhibits *exhibits) {
    const int32_t columns = gallery_columns(area);
    const Showing all = {exhibits, area.width / columns, area.height};
    Exhibits chosen = {.content = exhibits->content};
    if (area.height < LEAST_CARD_ROWS || area.width < SIDE_WIDTH)
        return;
    for (int32_t column = 0; column < columns; column++) {
        int32_t room = area.height;
        int32_t kept = 0;
        for (int32_t i = 0; i < exhibits->count; i++) {
            const int32_t rows = room < LEAST_CARD_ROWS ? LARGEST : height_of(app, &all, i);
            if (rows > room) {
                exhibits->items[kept++] = exhibits->items[i];
                continue;
            }
            room -= rows;
            chosen.items[chosen.count++] = exhibits->items[i];
        }
        exhibits->count = kept;
    }
    gallery_draw(
        app, canvas, area,
        &(Gallery){chosen.count, NONE, describe, &(Showing){&chosen, all.width, all.height}});
}

void exhibits_draw_sequels(App *app, Canvas *canvas, Rect *area, const Content *content,
                           Kind kind) {
    Exhibits exhibits = {.content = content};
    if (kind == KIND_DIFFICULTY)
        exhibits_add_all(&exhibits, KIND_TRIAL);
    if (exhibits.count > 0)
        exhibits_draw(app, canvas, pane_cut_bottom(area, area->height / 2), &exhibits);
}

static Pos framed_size(const Content *content, Item map, Rect room) {
    const int32_t scale =
        picture_scale_for(content, map, rect_inset(room, PANE_MARGINS / 2, PANE_BORDERS / 2));
    const Pos size = picture_size(content, map, scale);
    return scale ? (Pos){size.x + PANE_MARGINS, size.y + PANE_BORDERS} : (Pos){0, 0};
}

void exhibits_draw_with_map(App *app, Canvas *canvas, Rect area, Exhibits *exhibits, int32_t map) {
    const Content *content = exhibits->content;
    const Item item = {KIND_MAP, map};
    const Pos left = framed_size(content, item, (Rect){0, 0, area.width - SIDE_WIDTH, area.height});
    const Pos top =
        framed_size(content, item, (Rect){0, 0, area.width, area.height * MAP_SHARE / 100});
    const Pos size = left.x >= top.x ? left : top;
    if (left.x >= top.x && size.x > 0)
        exhibits_draw(app, canvas, pane_cut_right(&area, area.width - max32(SIDE_WIDTH, size.x)),
                      exhibits);
    if (size.x > 0) {
        const int32_t rows = area.height - size.y > LEAST_CARD_ROWS ? size.y : area.height;
        const Rect frame = pane_cut_top(&area, rows);
        picture_draw(canvas, pane_draw(canvas, frame, content_name(content, KIND_MAP, map)),
                     content, item);
    }
    exhibits_draw(app, canvas, area, exhibits);
}
