#include "view/words/examine.h"

#include "core/field/statuses.h"
#include "core/field/warnings.h"
#include "core/horde/pace.h"
#include "core/run.h"
#include "core/seat/drops.h"
#include "core/seat/stats.h"
#include "core/seat/vitals.h"
#include "view/plans.h"
#include "view/screen/tiles.h"
#include "view/words/describe.h"
#include "view/words/describe_schedule.h"
#include "view/words/status.h"

static void add_plan(Text *text, const World *w, const Seat *seat, const Enemy *enemy) {
    static const char *const phrases[PLAN_NONE] = {[PLAN_AIM] = "its attack lands in ",
                                                   [PLAN_DIE] = "it dies",
                                                   [PLAN_VANISH] = "it vanishes",
                                                   [PLAN_END] = "the fight ends",
                                                   [PLAN_TRICK] = "it starts to ",
                                                   [PLAN_HIT] = "it hits you for ",
                                                   [PLAN_SEARCH] = "it searches for you",
                                                   [PLAN_STAY] = "it stays put",
                                                   [PLAN_MOVE] = "it moves"};
    Forecast forecast;
    plans_forecast(&forecast, w, seat);
    const Plan plan = plans_of(&forecast, enemy);
    if (plan.kind == PLAN_NONE)
        return;
    text_add(text, " If you wait: %s", phrases[plan.kind]);
    if (plan.kind == PLAN_AIM)
        text_put(text, figure_seconds(plan.turns).text);
    else if (plan.kind == PLAN_TRICK)
        text_put(text, trick_names[plan.trick]);
    else if (plan.kind == PLAN_HIT)
        text_put(text, figure_whole(plan.damage).text);
    if (!pos_equal(plan.to, enemy->pos)) {
        text_put(text, " ");
        status_offset(text, pos_minus(plan.to, enemy->pos));
    }
    text_put(text, ".");
}

static void add_condition(Text *text, const World *w, const Seat *seat, const Enemy *enemy) {
    if (!enemy_is_immortal(enemy))
        text_add(text, ": %d/%d health", enemy->hp, enemy->max_hp);
    if (!enemy_hunts(enemy))
        text_add(text, ", %d damage", vitals_harm(seat, pace_damage(w, enemy)));
    FOR_STATUSES(status, enemy->statuses) {
        text_put(text, ", ");
        describe_status_on(text, w->content, enemy, status);
    }
    if (enemy->hoard > 0)
        text_add(text, ". Kill it to get back %d stolen gold", enemy->hoard);
    text_put(text, ".");
}

static void add_enemy(Text *text, const World *w, const Seat *seat, const Enemy *enemy) {
    const Entry *entry = &enemy_def(w, enemy)->entry;
    const Entry *elite =
        enemy->elite == NONE ? NULL : &content_elite(w->content, enemy->elite)->entry;
    if (elite)
        text_add(text, "%s ", elite->name);
    text_put(text, entry->name);
    add_condition(text, w, seat, enemy);
    add_plan(text, w, seat, enemy);
    text_add(text, " %s", elite ? entry_text(elite) : entry_text(entry));
    text_put(text, enemy_def(w, enemy)->fodder ? " Fodder." : "");
}

static void add_trap(Text *text, const World *w, const Trap *trap) {
    const WeaponDef *def = content_weapon(w->content, trap->weapon);
    const Figure left = figure_seconds(trap->turns);
    if (weapon_at_level(def, trap->level)->aim == AIM_PET)
        text_add(text, "%s: a pet, for %s more. It hits enemies for %d, and nothing harms it.",
                 def->entry.name, left.text,
                 stats_of_weapon(w, &w->game.seats[trap->owner], trap->weapon, trap->level).damage);
    else
        text_add(text, "Left by %s, for %s more. It harms only enemies.", def->entry.name,
                 left.text);
}

static void add_drop(Text *text, const World *w, const Drop *drop) {
    const DropDef *def = content_drop(w->content, drop->def);
    text_add(text, "%s. %s", def->entry.name, entry_text(&def->entry));
    if (drop_is_money(w, drop))
        text_add(text, " This pile is worth %d.", drop->amount);
    if (def->linked.lure) {
        text_put(text, " ");
        describe_lure(text, w->content, drop->def, w->game.wave);
    }
    if (drop_turns_left(w, drop) != NONE)
        text_add(text, " It vanishes with the wave, in %s.",
                 figure_countdown(drop_turns_left(w, drop)).text);
    if (!def->fixture)
        return;
    text_put(text, " Step on it: ");
    describe_effects(text, w->content, KIND_DROP, &def->entry.effects, 1);
    text_put(text, ". It is back each wave.");
}

static bool add_what_lies_there(Text *text, const World *w, Pos cell) {
    const Game *game = &w->game;
    const size_t start = text->length;
    const Drop *shown = NULL; /* an item is drawn over gold */
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++)
        if (pos_equal(drop->pos, cell) && run_sees_drop(w, drop) &&
            (!shown || !drop_is_money(w, drop)))
            shown = drop;
    if (shown)
        add_drop(text, w, shown);
    for (int32_t i = 0; i < game->arrival_count && text->length == start; i++)
        if (pos_equal(game->arrivals[i].pos, cell))
            text_add(text, "Arriving here in %s: %s.", figure_seconds(game->arrivals[i].turns).text,
                     content_name(w->content, KIND_ENEMY, game->arrivals[i].def));
    for (int32_t i = 0; i < game->trap_count && text->length == start; i++)
        if (pos_equal(game->traps[i].pos, cell))
            add_trap(text, w, &game->traps[i]);
    return text->length > start;
}

static void add_warning(Text *text, const World *w, const Seat *seat, const Warning *warning) {
    text_add(text, " In %s, %d damage from ", figure_seconds(warning->turns).text,
             vitals_harm(seat, warning->damage));
    if (warning->cause.hazard != NONE)
        text_put(text, content_name(w->content, KIND_HAZARD, warning->cause.hazard));
    else if (warning->cause.enemy == NONE)
        text_put(text, "a vent");
    else
        describe_enemies(text, w->content, warning->cause.enemy, 1);
    if (warning->linger)
        text_add(text, ", and each turn for %s more", figure_seconds(warning->linger).text);
    text_put(text, warning->opens > 0 ? ". Dodge it to expose its maker." : ".");
    if (warning->cause.hazard != NONE)
        text_add(text, " %s",
                 entry_text(&content_hazard(w->content, warning->cause.hazard)->entry));
}

void examine_cell(Text *text, const World *w, const Seat *seat, Pos cell) {
    const size_t start = text->length;
    const int32_t enemy = world_enemy_at(w, cell);
    const int32_t player = world_seat_at(w, cell);
    if (enemy != NONE && run_sees_enemy(w, &w->game.enemies[enemy]))
        add_enemy(text, w, seat, &w->game.enemies[enemy]);
    else if (player != NONE)
        text_put(text, player == seat_index(w, seat) ? "You." : "A teammate.");
    else if (!add_what_lies_there(text, w, cell))
        text_put(text, tile_looks[terrain_at(world_known_terrain(w), cell)].text);
    text_capitalise(text, start);
    for (const Drop *drop = w->game.drops; drop < w->game.drops + w->game.drop_count; drop++)
        if (status_is_held_ground(w, drop, cell)) {
            text_add(text, " Ground to hold for the %s: ",
                     content_name(w->content, KIND_DROP, drop->def));
            status_held(text, w, drop);
            text_put(text, ".");
        }
    for (int32_t i = 0; i < w->game.warning_count; i++)
        if (warning_marks(w, &w->game.warnings[i], cell))
            add_warning(text, w, seat, &w->game.warnings[i]);
}
