/* The moment of every boss, evolution and legendary boon that the game ships is whole, both on the
 * screen and as the line that co-op shows. */
#include "core/flow/waves.h"
#include "core/run.h"
#include "support/live.h"
#include "support/watch.h"
#include "view/motion/moment.h"

#include <ctype.h>

enum { ROOM = 16384, SEEDS = 12 };

/* With each run of blanks and line breaks as one space. */
static const char *words_on(const Canvas *canvas) {
    Text text = TEXT_OF(ROOM);
    size_t length = 0;
    canvas_to_text(canvas, &text);
    for (const char *at = text.data; *at; at++)
        if (!isspace((unsigned char)*at))
            text.data[length++] = *at;
        else if (length > 0 && text.data[length - 1] != ' ')
            text.data[length++] = ' ';
    return test_format("%.*s", (int)length, text.data);
}

static void require_whole(WindowSize size, const World *w, Moment moment, const char *news,
                          const char *detail) {
    static Cell cells[ROOM];
    Canvas canvas = {.width = size.columns, .height = size.rows, .cells = cells};
    Scene scene = scene_of(w, 0);
    moment.cell = w->game.seats[0].pos;
    canvas_clear(&canvas);
    scene_draw(&canvas, &scene);
    moment_draw(&canvas, &scene, &moment, MOMENT_MS, "Go on");
    ASSERT_CONTAINS(words_on(&canvas), test_format("%s %s", news, detail));
    canvas_clear(&canvas);
    moment_draw_ribbon(&canvas, w, &moment, MOMENT_MS);
    if (moment.kind != MOMENT_DOWNFALL && moment.kind != MOMENT_VICTORY)
        ASSERT_CONTAINS(words_on(&canvas), news);
}

static void require_boss(WindowSize size, const World *w, int32_t boss) {
    const EnemyDef *def = content_enemy(live(), boss);
    const Entry *trophy = &content_boon(live(), def->trophy)->entry;
    const Item last = {KIND_ENEMY,
                       def->next_phase.becomes == NONE ? boss : def->next_phase.becomes};
    const char *fallen = content_entry(live(), last)->name;
    require_whole(size, w, (Moment){.kind = MOMENT_ENTRANCE, .item = {KIND_ENEMY, boss}},
                  test_format("%s has come for you.", def->entry.name), entry_text(&def->entry));
    require_whole(size, w, (Moment){.kind = MOMENT_DOWNFALL, .item = last},
                  test_format("%s has fallen. Its trophy is %s.", fallen, trophy->name),
                  entry_text(trophy));
    require_whole(size, w, (Moment){.kind = MOMENT_VICTORY, .item = last},
                  test_format("%s has fallen, and the run is won.", fallen), "");
}

TEST_EACH(each_boss_comes_and_falls_in_whole_words, watched_sizes) {
    const int32_t every = live()->rules->waves.boss_every;
    bool met[MAX_ROWS] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        for (int32_t wave = every; wave <= live()->rules->waves.count; wave += every) {
            const World *w = start(0, "easy", wave, seed);
            const int32_t boss = schedule_stretch_boss(w).def;
            if (!met[boss])
                require_boss(watched_sizes[row], w, boss);
            met[boss] = true;
        }
    FOR_ROWS(enemy, KIND_ENEMY)
    REQUIRE(met[enemy] || !content_enemy(live(), enemy)->boss ||
                content_enemy(live(), enemy)->trophy == NONE,
            "no seed brings %s", content_id(live(), KIND_ENEMY, enemy));
}

TEST_EACH(each_evolution_and_legend_is_told_whole, watched_sizes) {
    const World *w = start(0, "easy", 1, 1);
    FOR_ROWS(weapon, KIND_WEAPON) {
        const WeaponDef *def = content_weapon(live(), weapon);
        const Moment moment = {.kind = MOMENT_EVOLUTION,
                               .item = {KIND_WEAPON, weapon},
                               .was = {KIND_WEAPON, def->evolves_from}};
        if (def->evolves_from != NONE)
            require_whole(watched_sizes[row], w, moment,
                          test_format("%s has become %s.", content_entry(live(), moment.was)->name,
                                      def->entry.name),
                          entry_text(&def->entry));
    }
    FOR_ROWS(boon, KIND_BOON) {
        const BoonDef *def = content_boon(live(), boon);
        if (def->rarity == RARITY_LEGENDARY)
            require_whole(watched_sizes[row], w,
                          (Moment){.kind = MOMENT_LEGEND, .item = {KIND_BOON, boon}},
                          test_format("%s is yours.", def->entry.name), entry_text(&def->entry));
    }
}

TEST(an_entrance_leaves_a_player_on_the_bottom_row_in_sight) {
    static World w;
    static Cell cells[ROOM];
    Canvas canvas = {.width = LEAST_COLUMNS, .height = LEAST_ROWS, .cells = cells};
    const RunSetup setup = run_default_setup(live(), 1);
    w.content = live();
    run_start(&w, &setup);
    const Moment moment = {.kind = MOMENT_ENTRANCE,
                           .item = {KIND_ENEMY, schedule_stretch_boss(&w).def},
                           .cell = w.game.seats[0].pos};
    w.game.seats[0].pos.y = w.game.terrain.height - 2;
    Scene scene = scene_of(&w, 0);
    canvas_clear(&canvas);
    scene_draw(&canvas, &scene);
    ASSERT_CONTAINS(words_on(&canvas), "@");
    moment_draw(&canvas, &scene, &moment, MOMENT_MS, "");
    ASSERT_CONTAINS(words_on(&canvas), "@");
}
