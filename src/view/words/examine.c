#include "view/words/examine.h"

#include "core/field/statuses.h"
#include "core/field/warnings.h"
#include "core/horde/horde.h"
#include "core/horde/pace.h"
#include "core/run.h"
#include "view/preview.h"
#include "view/screen/tiles.h"
#include "view/words/describe.h"
#include "view/words/status.h"

/* Found by playing a wait, so that it cannot disagree with the rules. */
static void add_plan(Text *text, const World *w, const Seat *seat, const Enemy *enemy) {
    World next;
    const Command wait = preview_command(seat_index(w, seat), MOVE_WAIT);
    const Warning *warning = status_warning_of(w, enemy);
    if (!preview_play(&next, NULL, w, &wait) || enemy_is_wall(enemy))
        return;
    const int32_t place = enemies_find(&next, enemy->uid);
    const Enemy *after = place == NONE ? NULL : &next.game.enemies[place];
    text_put(text, " If you wait: ");
    if (warning && (after || warning->trick == TRICK_EXPLODE))
        text_add(text, "its attack lands in %s", figure_seconds(warning->turns).text);
    else if (!after)
        text_put(text, next.game.phase == w->game.phase ? "it dies" : "the fight ends");
    else if (after->trick_wait > enemy->trick_wait)
        text_add(
            text, "it starts to %s",
            trick_names[after->next_trick ? enemy_trick_at(w, after, after->next_trick - 1)->kind
                                          : TRICK_LEAP]);
    else if (horde_blow(w, enemy, seat) > 0 && enemy_distance(after, seat->pos) == 1 &&
             pos_equal(after->pos, enemy->pos))
        text_add(text, "it hits you for %d", horde_blow(w, enemy, seat));
    else if (enemy->lost)
        text_put(text, "it searches for you");
    else
        text_put(text, pos_equal(after->pos, enemy->pos) ? "it stays put" : "it moves ");
    if (after && !warning && !enemy->lost && !pos_equal(after->pos, enemy->pos))
        status_offset(text, pos_minus(after->pos, enemy->pos));
    text_put(text, ".");
}

static void add_enemy(Text *text, const World *w, const Seat *seat, const Enemy *enemy) {
    const Entry *entry = &enemy_def(w, enemy)->entry;
    const Entry *elite =
        enemy->elite == NONE ? NULL : &content_elite(w->content, enemy->elite)->entry;
    if (elite)
        text_add(text, "%s ", elite->name);
    text_put(text, entry->name);
    if (enemy->def != world_rules(w)->maze.hunter)
        text_add(text, ": %d/%d health, %d damage", enemy->hp, enemy->max_hp,
                 pace_damage(w, enemy));
    text_add(text, "%s%s%s%s.", enemy_has_status(enemy, STATUS_STUN) ? ", stunned" : "",
             enemy_has_status(enemy, STATUS_BURN) ? ", burning" : "",
             enemy_has_status(enemy, STATUS_CHILL) ? ", chilled" : "",
             enemy_has_status(enemy, STATUS_WARD) ? ", shielded" : "");
    add_plan(text, w, seat, enemy);
    text_add(text, " %s", elite ? elite->text : entry->text);
}

static bool add_litter(Text *text, const World *w, Pos cell) {
    const Game *game = &w->game;
    const size_t start = text->length;
    for (int32_t i = 0; i < game->drop_count && text->length == start; i++) {
        const Entry *entry = &content_drop(w->content, game->drops[i].def)->entry;
        if (pos_equal(game->drops[i].pos, cell) && run_sees_drop(w, &game->drops[i]))
            text_add(text, "%s. %s", entry->name, entry->text);
    }
    for (int32_t i = 0; i < game->arrival_count && text->length == start; i++)
        if (pos_equal(game->arrivals[i].pos, cell))
            text_add(text, "Arriving here in %s: %s.", figure_seconds(game->arrivals[i].turns).text,
                     content_name(w->content, KIND_ENEMY, game->arrivals[i].def));
    for (int32_t i = 0; i < game->trap_count && text->length == start; i++)
        if (pos_equal(game->traps[i].pos, cell))
            text_add(text, "Left by %s, for %s more. It harms only enemies.",
                     content_name(w->content, KIND_WEAPON, game->traps[i].weapon),
                     figure_seconds(game->traps[i].turns).text);
    return text->length > start;
}

static void add_warning(Text *text, const World *w, const Warning *warning) {
    text_add(text, " In %s, %d damage from ", figure_seconds(warning->turns).text, warning->damage);
    if (warning->cause.enemy == NONE)
        text_put(text, "a vent");
    else
        describe_enemies(text, w->content, warning->cause.enemy, 1);
    if (warning->linger)
        text_add(text, ", and each turn for %s more", figure_seconds(warning->linger).text);
    text_put(text, ".");
}

void examine_cell(Text *text, const World *w, const Seat *seat, Pos cell) {
    const size_t start = text->length;
    const int32_t enemy = world_enemy_at(w, cell);
    const int32_t player = world_seat_at(w, cell);
    if (enemy != NONE && run_sees_enemy(w, &w->game.enemies[enemy]))
        add_enemy(text, w, seat, &w->game.enemies[enemy]);
    else if (player != NONE)
        text_put(text, player == seat_index(w, seat) ? "You." : "A teammate.");
    else if (!add_litter(text, w, cell))
        text_put(text, tile_looks[terrain_at(world_known_terrain(w), cell)].text);
    text_capitalise(text, start);
    for (int32_t i = 0; i < w->game.warning_count; i++)
        if (warning_marks(w, &w->game.warnings[i], cell))
            add_warning(text, w, &w->game.warnings[i]);
}
