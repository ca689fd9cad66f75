/* The sidebar's list of what is about: one row for each breed, told by its nearest member. */
#include "core/field/enemies.h"
#include "core/run.h"
#include "core/seat/drops.h"
#include "view/screen/marks.h"
#include "view/screen/sidebar.h"
#include "view/words/status.h"

#include <stdlib.h>
#include <string.h>

/* The order of the list. The last are the first to be left out, but a chest or a lure yields only
 * to a giant.
 */
typedef enum {
    RANK_GIANT,
    RANK_ENEMY,
    RANK_CHEST,
    RANK_ITEM,
    RANK_FODDER,
    RANK_FIXTURE,
    RANK_GOLD
} Rank;

typedef struct {
    Breed breed;
    Rank rank;
    int32_t count, distance;
    const Enemy *nearest; /* or, for a drop: */
    const Drop *drop;
} Sighting;

typedef struct {
    int32_t count;
    Sighting rows[MOST_NEARBY];
} Sightings;

/* Gives `all->count` if it is not there. */
static int32_t find_breed(const Sightings *all, Breed breed) {
    int32_t place = 0;
    while (place < all->count && !(item_equal(all->rows[place].breed.item, breed.item) &&
                                   all->rows[place].breed.elite == breed.elite))
        place++;
    return place;
}

static void note_sighting(Sightings *all, Sighting one) {
    const int32_t place = find_breed(all, one.breed);
    if (place == MOST_NEARBY)
        return;
    if (place == all->count)
        all->rows[all->count++] = (Sighting){.distance = LARGEST};
    one.count = all->rows[place].count + 1;
    if (one.distance < all->rows[place].distance)
        all->rows[place] = one;
    all->rows[place].count = one.count;
}

static void name_sighting(Text *name, const World *w, const Sighting *sighting, bool in_full) {
    const Entry *entry = content_entry(w->content, sighting->breed.item);
    text_clear(name);
    const bool boss = sighting->nearest && sighting->nearest->boss;
    text_put(name, boss ? enemy_def(w, sighting->nearest)->figure[0] : entry->glyph);
    if (sighting->breed.item.kind == KIND_DROP && marks_is_furniture(w, sighting->breed.item.index))
        text_add(name, "%c", STEP_MARK);
    text_put(name, sighting->breed.elite == NONE ? " " : "+ ");
    if (sighting->breed.elite != NONE && in_full)
        text_add(name, "%s ", content_name(w->content, KIND_ELITE, sighting->breed.elite));
    text_put(name, entry->name);
    if (sighting->count > 1)
        text_add(name, " x%d", sighting->count);
}

/* Statuses and a hoard are added where there is room for them. */
static void expand_note(const Sidebar *s, Text *note, const Enemy *enemy, int32_t room) {
    Text full = TEXT_OF(SIDEBAR_LINE);
    status_enemy_in_full(&full, s->w, s->seat, enemy);
    if ((int32_t)full.length > room)
        return;
    text_clear(note);
    text_put(note, full.data);
}

/* A lure's row says how long it has been held, or else where it is: "8E 3N". */
static void note_drop(const Sidebar *s, Text *note, const Drop *drop) {
    const Pos gap = pos_minus(drop->pos, s->seat->pos);
    if (status_is_held_ground(s->w, drop, s->seat->pos)) {
        status_held(note, s->w, drop);
    } else if (drop_is_lure(s->w, drop)) {
        if (gap.x)
            text_add(note, "%d%c%s", abs32(gap.x), gap.x < 0 ? 'W' : 'E', gap.y ? " " : "");
        if (gap.y)
            text_add(note, "%d%c", abs32(gap.y), gap.y < 0 ? 'N' : 'S');
    } else if (status_vanishing(s->w, drop) != NONE) {
        text_put(note, figure_countdown(status_vanishing(s->w, drop)).text);
    }
}

static void add_sighting(Sidebar *s, const Sighting *sighting) {
    Text name = TEXT_OF(SIDEBAR_LINE);
    Text note = TEXT_OF(SIDEBAR_LINE);
    if (sighting->nearest)
        status_enemy_brief(&note, s->w, s->seat, sighting->nearest);
    else
        note_drop(s, &note, sighting->drop);
    name_sighting(&name, s->w, sighting, true);
    if (utf8_width(name.data) + utf8_width(note.data) >= s->area.width)
        name_sighting(&name, s->w, sighting, false);
    if (utf8_width(name.data) + utf8_width(note.data) >= s->area.width && sighting->nearest &&
        sighting->nearest->boss)
        text_clear(&note); /* the status line has it */
    else if (sighting->nearest)
        expand_note(s, &note, sighting->nearest, s->area.width - utf8_width(name.data) - 1);
    const Hue hue = content_entry(s->w->content, sighting->breed.item)->hue;
    sidebar_add_pair(s, hue, name.data, hue, note.data);
}

static int compare_sightings(const void *first, const void *second) {
    const Breed *a = &((const Sighting *)first)->breed;
    const Breed *b = &((const Sighting *)second)->breed;
    if (a->item.kind != b->item.kind)
        return (int)a->item.kind - (int)b->item.kind;
    return a->item.index != b->item.index ? a->item.index - b->item.index : a->elite - b->elite;
}

static bool matters_less(const Sighting *a, const Sighting *b) {
    if ((a->rank == RANK_CHEST) != (b->rank == RANK_CHEST) && a->rank != RANK_GIANT &&
        b->rank != RANK_GIANT)
        return b->rank == RANK_CHEST;
    return a->rank != b->rank ? a->rank > b->rank : a->distance >= b->distance;
}

/* When not all fit, the farthest of the lowest rank go. The rest are in the order of the data. */
static void keep_nearest(Sightings *all, int32_t room) {
    while (all->count > max32(0, room)) {
        int32_t farthest = 0;
        for (int32_t i = 1; i < all->count; i++)
            farthest = matters_less(&all->rows[i], &all->rows[farthest]) ? i : farthest;
        all->rows[farthest] = all->rows[--all->count];
    }
    qsort(all->rows, (size_t)all->count, sizeof all->rows[0], compare_sightings);
}

/* Each breed goes back to the row that it had, if that is still there, and the rest fill the gaps.
 * So the eye finds it where it was, and few rows have to be sent again. */
static void keep_rows(Sightings *all, const Scene *scene) {
    const Sightings sorted = *all;
    bool placed[MOST_NEARBY] = {false};
    bool filled[MOST_NEARBY] = {false};
    for (int32_t row = 0; row < min32(all->count, scene->listed_count); row++) {
        const int32_t i = find_breed(&sorted, scene->listed[row]);
        if (i < sorted.count) {
            all->rows[row] = sorted.rows[i];
            placed[i] = filled[row] = true;
        }
    }
    for (int32_t row = 0, i = 0; row < all->count; row++) {
        while (!filled[row] && placed[i])
            i++;
        if (!filled[row])
            all->rows[row] = sorted.rows[i++];
    }
}

/* Rows of one rank keep their order. */
static void sort_by_rank(Sightings *all) {
    const Sightings unsorted = *all;
    all->count = 0;
    for (Rank rank = RANK_GIANT; rank <= RANK_GOLD; rank++)
        for (int32_t i = 0; i < unsorted.count; i++)
            if (unsorted.rows[i].rank == rank)
                all->rows[all->count++] = unsorted.rows[i];
}

static void note_enemies(Sightings *all, const Sidebar *s) {
    const Game *game = &s->w->game;
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        const bool fodder = enemy_def(s->w, enemy)->fodder;
        const Rank rank = enemy_is_giant(enemy) ? RANK_GIANT : fodder ? RANK_FODDER : RANK_ENEMY;
        if (run_sees_enemy(s->w, enemy) && !(fodder && marks_show_horde(s->w)))
            note_sighting(all, (Sighting){{{KIND_ENEMY, enemy->def}, enemy->elite},
                                          rank,
                                          1,
                                          enemy_distance(enemy, s->seat->pos),
                                          enemy,
                                          NULL});
    }
}

static Rank rank_of_drop(const World *w, const Drop *drop) {
    if (drop->def == world_rules(w)->drops.chest || drop_is_lure(w, drop))
        return RANK_CHEST;
    if (drop_is_money(w, drop))
        return RANK_GOLD;
    return marks_is_furniture(w, drop->def) ? RANK_FIXTURE : RANK_ITEM;
}

static void note_drops(Sightings *all, const Sidebar *s) {
    const Game *game = &s->w->game;
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++) {
        if (run_sees_drop(s->w, drop))
            note_sighting(all, (Sighting){{{KIND_DROP, drop->def}, NONE},
                                          rank_of_drop(s->w, drop),
                                          1,
                                          pos_distance(drop->pos, s->seat->pos),
                                          NULL,
                                          drop});
    }
}

static int compare_glyphs(const void *a, const void *b) {
    return *(const char *)a - *(const char *)b;
}

/* All of a horde's fodder shares one row. */
static void add_horde(Sidebar *s) {
    const Game *game = &s->w->game;
    Text glyphs = TEXT_OF(SIDEBAR_LINE);
    Text count = TEXT_OF(SIDEBAR_LINE);
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        const EnemyDef *def = enemy_def(s->w, enemy);
        if (def->fodder && !strchr(glyphs.data, def->entry.glyph[0]))
            text_put(&glyphs, def->entry.glyph);
    }
    qsort(glyphs.data, glyphs.length, 1, compare_glyphs);
    text_put(&glyphs, " fodder");
    text_add(&count, "x%d", game->derived.fodder);
    sidebar_add_pair(s, INK_FAINT, glyphs.data, INK_FAINT, count.data);
}

static int32_t count_dangerous(const Sightings *all) {
    int32_t count = 0;
    for (int32_t i = 0; i < all->count; i++)
        count += all->rows[i].rank <= RANK_ENEMY;
    return count;
}

void sidebar_add_nearby(Sidebar *s) {
    Sightings all = {0};
    note_enemies(&all, s);
    note_drops(&all, s);
    if (s->area.height < 2)
        return;
    sidebar_add_heading(s, "NEARBY");
    const bool horde = marks_show_horde(s->w) && count_dangerous(&all) < s->area.height;
    keep_nearest(&all, s->area.height - horde);
    keep_rows(&all, s->scene);
    sort_by_rank(&all);
    s->scene->listed_count = all.count;
    for (int32_t i = 0; i < all.count; i++) {
        s->scene->listed[i] = all.rows[i].breed;
        add_sighting(s, &all.rows[i]);
    }
    if (horde)
        add_horde(s);
}
