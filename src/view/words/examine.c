#include "view/words/examine.h"

#include "core/field/statuses.h"
#include "core/field/warnings.h"
#include "core/horde/horde.h"
#include "core/horde/pace.h"
#include "core/run.h"
#include "core/seat/drops.h"
#include "core/seat/stats.h"
#include "core/seat/vitals.h"
#include "view/preview.h"
#include "view/screen/tiles.h"
#include "view/words/describe.h"
#include "view/words/describe_schedule.h"
#include "view/words/status.h"

/* A sink that notes whether one enemy vanishes, which from the state alone looks like its death. */
typedef struct {
    EventSink sink;
    int32_t uid;
    bool vanished;
} Watch;

static void note_vanishing(EventSink *sink, const Event *event) {
    Watch *watch = (Watch *)sink;
    watch->vanished |= event->uid == watch->uid;
}

static const char *departure(const World *w, const World *next, const Watch *watch) {
    if (watch->vanished)
        return "it vanishes";
    return next->game.phase == w->game.phase ? "it dies" : "the fight ends";
}

/* Found by playing a wait, so that it cannot disagree with the rules. */
static void add_plan(Text *text, const World *w, const Seat *seat, const Enemy *enemy) {
    World next;
    const Command wait = preview_command(seat_index(w, seat), MOVE_WAIT);
    const Warning *warning = status_warning_of(w, enemy);
    Watch watch = {{.wanted = WORD_BIT(EVENT_VANISH), .take = note_vanishing}, enemy->uid, false};
    if (!preview_play(&next, &watch.sink, w, &wait) || enemy_is_wall(enemy))
        return;
    const int32_t place = enemies_find(&next, enemy->uid);
    const Enemy *after = place == NONE ? NULL : &next.game.enemies[place];
    text_put(text, " If you wait: ");
    if (warning && (after || warning->trick == TRICK_EXPLODE))
        text_add(text, "its attack lands in %s", figure_seconds(warning->turns).text);
    else if (!after)
        text_put(text, departure(w, &next, &watch));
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

static int32_t after_armour(const Seat *seat, int32_t damage) {
    return damage > 0 ? vitals_damage_taken(seat, damage) : 0;
}

static void add_condition(Text *text, const World *w, const Seat *seat, const Enemy *enemy) {
    if (!enemy_is_immortal(enemy))
        text_add(text, ": %d/%d health", enemy->hp, enemy->max_hp);
    if (!enemy_hunts(enemy))
        text_add(text, ", %d damage", after_armour(seat, pace_damage(w, enemy)));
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
    text_add(text, " %s", elite ? elite->text : entry->text);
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
    text_add(text, "%s. %s", def->entry.name, def->entry.text);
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

static bool add_litter(Text *text, const World *w, Pos cell) {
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
             after_armour(seat, warning->damage));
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
        text_add(text, " %s", content_hazard(w->content, warning->cause.hazard)->entry.text);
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
