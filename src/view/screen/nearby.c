/* The sidebar's list of what is about: one row for each breed, told by its nearest member. */
#include "core/field/enemies.h"
#include "core/run.h"
#include "view/screen/sidebar.h"
#include "view/words/status.h"

#include <stdlib.h>

typedef struct {
    Breed breed;
    int32_t count, distance;
    const Enemy *nearest;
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
    text_put(name, entry->glyph);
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

static void add_sighting(Sidebar *s, const Sighting *sighting) {
    Text name = TEXT_OF(SIDEBAR_LINE);
    Text note = TEXT_OF(SIDEBAR_LINE);
    if (sighting->nearest)
        status_enemy_brief(&note, s->w, s->seat, sighting->nearest);
    name_sighting(&name, s->w, sighting, true);
    if ((int32_t)(name.length + note.length) >= s->area.width)
        name_sighting(&name, s->w, sighting, false);
    if (sighting->nearest)
        expand_note(s, &note, sighting->nearest, s->area.width - (int32_t)name.length - 1);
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

/* When not all fit, the farthest are left out. The rest go in the order of the data. */
static void keep_nearest(Sightings *all, int32_t room) {
    while (all->count > max32(0, room)) {
        int32_t farthest = 0;
        for (int32_t i = 1; i < all->count; i++)
            farthest = all->rows[i].distance >= all->rows[farthest].distance ? i : farthest;
        all->rows[farthest] = all->rows[--all->count];
    }
    qsort(all->rows, (size_t)all->count, sizeof all->rows[0], compare_sightings);
}

/* Each breed goes back to the row that it had, if that is still there, and the rest fill the gaps.
 * So the eye finds it where it was, and few rows have to be sent again. */
static void keep_rows(Sightings *all, Scene *scene) {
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
        scene->listed[row] = all->rows[row].breed;
    }
    scene->listed_count = all->count;
}

void sidebar_add_nearby(Sidebar *s) {
    const Game *game = &s->w->game;
    Sightings all = {0};
    for (int32_t i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];
        if (run_sees_enemy(s->w, enemy))
            note_sighting(&all, (Sighting){{{KIND_ENEMY, enemy->def}, enemy->elite},
                                           1,
                                           enemy_distance(enemy, s->seat->pos),
                                           enemy});
    }
    for (int32_t i = 0; i < game->drop_count; i++)
        if (run_sees_drop(s->w, &game->drops[i]))
            note_sighting(&all, (Sighting){{{KIND_DROP, game->drops[i].def}, NONE},
                                           1,
                                           pos_distance(game->drops[i].pos, s->seat->pos),
                                           NULL});
    if (s->area.height < 2)
        return;
    sidebar_add_heading(s, "NEARBY");
    keep_nearest(&all, s->area.height);
    keep_rows(&all, s->scene);
    for (int32_t i = 0; i < all.count; i++)
        add_sighting(s, &all.rows[i]);
}
