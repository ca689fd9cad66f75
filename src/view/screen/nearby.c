/* The sidebar's list of what is about: one row for each kind, told by its nearest member. */
#include "core/horde/enemies.h"
#include "core/run.h"
#include "view/screen/sidebar.h"
#include "view/screen/tiles.h"
#include "view/words/status.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SIGHTINGS = 24 };

typedef struct {
    Item item;
    int32_t elite;
    int32_t count, distance;
    const Enemy *nearest;
} Sighting;

typedef struct {
    int32_t count;
    Sighting kinds[MOST_SIGHTINGS];
} Sightings;

static void note_sighting(Sightings *all, Sighting one) {
    int32_t place = 0;
    while (place < all->count &&
           !(item_equal(all->kinds[place].item, one.item) && all->kinds[place].elite == one.elite))
        place++;
    if (place == MOST_SIGHTINGS)
        return;
    if (place == all->count)
        all->kinds[all->count++] = (Sighting){.distance = LARGEST};
    one.count = all->kinds[place].count + 1;
    if (one.distance < all->kinds[place].distance)
        all->kinds[place] = one;
    all->kinds[place].count = one.count;
}

static void name_sighting(Text *name, const World *w, const Sighting *sighting, bool in_full) {
    const Entry *entry = content_entry(w->content, sighting->item);
    text_clear(name);
    text_add(name, "%s%s ", entry->glyph, sighting->elite == NONE ? "" : "+");
    if (sighting->elite != NONE && in_full)
        text_add(name, "%s ", content_name(w->content, KIND_ELITE, sighting->elite));
    text_put(name, entry->name);
    if (sighting->count > 1)
        text_add(name, " x%d", sighting->count);
}

static void add_sighting(Sidebar *s, const Sighting *sighting) {
    Text name = TEXT_OF(SIDEBAR_LINE);
    Text note = TEXT_OF(SIDEBAR_LINE);
    if (sighting->nearest)
        status_enemy_brief(&note, s->w, s->seat, sighting->nearest);
    name_sighting(&name, s->w, sighting, true);
    if ((int32_t)(name.length + note.length) >= s->area.width)
        name_sighting(&name, s->w, sighting, false);
    sidebar_add_pair(s, content_entry(s->w->content, sighting->item)->hue, name.data, HUE_GREY,
                     note.data);
}

static int compare_sightings(const void *first, const void *second) {
    const Sighting *a = first;
    const Sighting *b = second;
    if (a->item.kind != b->item.kind)
        return (int)a->item.kind - (int)b->item.kind;
    return a->item.index != b->item.index ? a->item.index - b->item.index : a->elite - b->elite;
}

/* When not all fit, the farthest kinds are left out; the rest keep a steady order. */
static void keep_nearest(Sightings *all, int32_t room) {
    while (all->count > max32(0, room)) {
        int32_t farthest = 0;
        for (int32_t i = 1; i < all->count; i++)
            farthest = all->kinds[i].distance >= all->kinds[farthest].distance ? i : farthest;
        all->kinds[farthest] = all->kinds[--all->count];
    }
    qsort(all->kinds, (size_t)all->count, sizeof all->kinds[0], compare_sightings);
}

void sidebar_add_ground(Sidebar *s) {
    const Terrain *terrain = world_known_terrain(s->w);
    for (Tile tile = TILE_WALL; tile < TILE_COUNT; tile++) {
        const TileLook *look = &tile_looks[tile];
        if (!look->legend ||
            !memchr(terrain->tiles, (int)tile, (size_t)terrain->height * MAX_WIDTH))
            continue;
        Text row = TEXT_OF(SIDEBAR_LINE);
        text_add(&row, "%s %s", look->glyphs, look->legend);
        sidebar_add_pair(s, look->style & INK_MASK, row.data, HUE_PLAIN, "");
    }
}

void sidebar_add_nearby(Sidebar *s) {
    const Game *game = &s->w->game;
    Sightings all = {0};
    for (int32_t i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];
        if (run_sees_enemy(s->w, enemy))
            note_sighting(&all, (Sighting){{KIND_ENEMY, enemy->def},
                                           enemy->elite,
                                           1,
                                           enemy_distance(enemy, s->seat->pos),
                                           enemy});
    }
    for (int32_t i = 0; i < game->drop_count; i++)
        if (run_sees_drop(s->w, &game->drops[i]))
            note_sighting(&all, (Sighting){{KIND_DROP, game->drops[i].def},
                                           NONE,
                                           1,
                                           pos_distance(game->drops[i].pos, s->seat->pos),
                                           NULL});
    if (s->area.height < 2)
        return;
    sidebar_add_heading(s, "NEARBY");
    keep_nearest(&all, s->area.height);
    for (int32_t i = 0; i < all.count; i++)
        add_sighting(s, &all.kinds[i]);
    if (game->mark_count > 0)
        sidebar_add_pair(s, HUE_PURPLE, ":: enemy arriving", HUE_PLAIN, "");
}
