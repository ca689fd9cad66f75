#include "cli/state_json.h"

#include "cli/json_stream.h"
#include "cli/seat_json.h"
#include "core/field/statuses.h"
#include "core/field/warnings.h"
#include "core/flow/maze.h"
#include "core/horde/pace.h"
#include "core/run.h"
#include "core/seat/drops.h"
#include "core/seat/vitals.h"
#include "play/daily.h"
#include "view/ahead.h"
#include "view/dangers.h"
#include "view/plans.h"
#include "view/words/describe.h"
#include "view/words/describe_schedule.h"
#include "view/words/status.h"

#include <inttypes.h>

static void put_statuses(const World *w, const Enemy *enemy) {
    stream_object("statuses");
    FOR_STATUSES(status, enemy->statuses) {
        stream_object(content_id(w->content, KIND_STATUS, status));
        stream_int("left", enemy->status_left[status]);
        stream_int("stacks", enemy_stacks(enemy, status));
        stream_object_end();
    }
    stream_object_end();
}

static void put_intent(const Enemy *enemy, Plan plan) {
    if (plan.kind == PLAN_NONE)
        return;
    stream_object("intent");
    stream_text("will", plan_names[plan.kind]);
    stream_int_if_any("turns", plan.turns);
    stream_int_if_any("damage", plan.damage);
    if (plan.kind == PLAN_TRICK)
        stream_text("trick", trick_names[plan.trick]);
    if (!pos_equal(plan.to, enemy->pos))
        stream_pos(plan.to);
    stream_object_end();
}

static void put_enemy(const Forecast *forecast, const Enemy *enemy) {
    const World *w = forecast->w;
    stream_object(NULL);
    stream_int("uid", enemy->uid);
    stream_text("id", content_id(w->content, KIND_ENEMY, enemy->def));
    stream_pos(enemy->pos);
    stream_int("hp", enemy->hp);
    stream_int("max_hp", enemy->max_hp);
    if (enemy_hunts(enemy))
        stream_int("speed", enemy->speed);
    else
        stream_int("damage", vitals_harm(forecast->seat, pace_damage(w, enemy)));
    stream_flag_if_set("boss", enemy->boss);
    if (enemy->elite != NONE)
        stream_text("elite", content_id(w->content, KIND_ELITE, enemy->elite));
    stream_flag_if_set("fodder", enemy_is_fodder(enemy));
    stream_flag_if_set("summoned", enemy->summoned);
    stream_flag_if_set("lost", enemy->lost);
    stream_flag_if_set("out_of_sight", !status_has_sight(w, forecast->seat, enemy));
    if (enemy->statuses)
        put_statuses(w, enemy);
    stream_int_if_any("hoard", enemy->hoard);
    put_intent(enemy, plans_of(forecast, enemy));
    stream_object_end();
}

static void put_enemies(const World *w, const Seat *viewer) {
    const Game *game = &w->game;
    Forecast forecast;
    plans_forecast(&forecast, w, viewer);
    stream_array("enemies");
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++)
        if (run_sees_enemy(w, enemy))
            put_enemy(&forecast, enemy);
    stream_array_end();
}

static void put_attack(const World *w, const Seat *viewer, const Warning *warning) {
    const Item source = vitals_culprit(w, warning->cause);
    stream_int("damage", vitals_harm(viewer, warning->damage));
    if (source.index != NONE)
        stream_text("by", content_entry(w->content, source)->id);
    stream_int_if_any("uid", warning->owner);
    stream_int_if_any("linger", warning->linger);
    stream_flag_if_set("exposes", warning->opens > 0);
}

/* The attacks that mark one cell, and of those the one that lands first. */
typedef struct {
    int32_t count;
    const Warning *first, *all[MAX_WARNINGS];
} Attacks;

static void find_attacks(Attacks *attacks, const World *w, Pos cell) {
    const Game *game = &w->game;
    attacks->count = 0;
    attacks->first = NULL;
    for (const Warning *one = game->warnings; one < game->warnings + game->warning_count; one++)
        if (warning_marks(w, one, cell)) {
            attacks->all[attacks->count++] = one;
            if (!attacks->first || one->turns < attacks->first->turns)
                attacks->first = one;
        }
}

static void put_other_attacks(const World *w, const Seat *viewer, const Attacks *attacks) {
    stream_array("others");
    for (int32_t i = 0; i < attacks->count; i++)
        if (attacks->all[i] != attacks->first) {
            stream_object(NULL);
            stream_int("turns", dangers_turns_until(w, attacks->all[i]));
            put_attack(w, viewer, attacks->all[i]);
            stream_object_end();
        }
    stream_array_end();
}

/* A cell that no attack marks is one that a hunter could step on. */
static void put_warning(const World *w, const Seat *viewer, Pos cell, int32_t turns) {
    Attacks attacks;
    find_attacks(&attacks, w, cell);
    stream_object(NULL);
    stream_pos(cell);
    stream_int("turns", turns);
    if (attacks.first)
        put_attack(w, viewer, attacks.first);
    else
        stream_flag("hunter", true);
    if (attacks.count > 1)
        put_other_attacks(w, viewer, &attacks);
    stream_object_end();
}

static void put_warnings(const World *w, const Seat *viewer) {
    Dangers dangers;
    dangers_find(&dangers, w, viewer);
    stream_array("warnings");
    FOR_CELLS(cell, dangers.bounds)
        if (dangers_at(&dangers, cell))
            put_warning(w, viewer, cell, dangers_at(&dangers, cell));
    stream_array_end();
}

/* The caller ends the object. */
static void begin_placed(const World *w, Item item, Pos pos) {
    stream_object(NULL);
    stream_text("id", content_entry(w->content, item)->id);
    stream_pos(pos);
}

static void put_lure(const DropDef *def, const Drop *drop) {
    stream_object("lure");
    stream_flag("bargain", def->lure.bargain);
    stream_int("hold", def->lure.hold);
    stream_int("held", ahead_held(drop));
    stream_int("radius", def->lure.radius);
    stream_object_end();
}

static void put_drop(const World *w, const Drop *drop) {
    begin_placed(w, (Item){KIND_DROP, drop->def}, drop->pos);
    stream_int("amount", drop_is_money(w, drop) ? drop->amount : 1);
    if (drop_turns_left(w, drop) != NONE)
        stream_int("turns", drop_turns_left(w, drop));
    if (drop_is_lure(w, drop))
        put_lure(content_drop(w->content, drop->def), drop);
    stream_object_end();
}

static void put_drops(const World *w) {
    stream_array("drops");
    for (const Drop *drop = w->game.drops; drop < w->game.drops + w->game.drop_count; drop++)
        if (run_sees_drop(w, drop))
            put_drop(w, drop);
    stream_array_end();
}

static void put_spawns(const World *w) {
    const Game *game = &w->game;
    stream_array("spawns");
    for (const Arrival *one = game->arrivals; one < game->arrivals + game->arrival_count; one++) {
        begin_placed(w, (Item){KIND_ENEMY, one->def}, one->pos);
        stream_int("turns", one->turns);
        stream_object_end();
    }
    stream_array_end();
}

static void put_traps(const World *w) {
    stream_array("traps");
    for (const Trap *trap = w->game.traps; trap < w->game.traps + w->game.trap_count; trap++) {
        begin_placed(w, (Item){KIND_WEAPON, trap->weapon}, trap->pos);
        stream_int("seat", trap->owner + 1);
        stream_int("turns", trap->turns);
        stream_object_end();
    }
    stream_array_end();
}

static void put_hazards(const World *w) {
    const Game *game = &w->game;
    bool any = false;
    for (const Warning *one = game->warnings; one < game->warnings + game->warning_count; one++) {
        if (one->cause.hazard == NONE)
            continue;
        if (!any)
            stream_array("hazards");
        any = true;
        begin_placed(w, (Item){KIND_HAZARD, one->cause.hazard}, one->zone.origin);
        stream_int("turns", one->turns);
        stream_object_end();
    }
    if (any)
        stream_array_end();
}

static void put_wave_choice(const World *w, int32_t choice, int32_t kind) {
    const Entry *entry = &content_wave(w->content, kind)->entry;
    Text reward = TEXT_OF(DESCRIPTION_SIZE);
    describe_wave_reward(&reward, w->content, kind, w->game.wave + 1);
    stream_object(NULL);
    stream_text("id", entry->id);
    stream_text("name", entry->name);
    stream_text("threat", entry_text(entry));
    stream_text("reward", reward.data);
    stream_flag("next", kind == schedule_next_kind(w));
    stream_array("votes");
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (ahead_has_voted(&w->game.seats[i], choice))
            stream_int(NULL, i + 1);
    stream_array_end();
    stream_object_end();
}

static void put_wave_choices(const World *w) {
    int32_t kinds[WAVE_CHOICES];
    const int32_t count = schedule_choices(w, kinds);
    if (count == 0)
        return;
    stream_array("wave_choices");
    for (int32_t i = 0; i < count; i++)
        put_wave_choice(w, i, kinds[i]);
    stream_array_end();
}

static void put_next_boss(const World *w) {
    const BossDate date = ahead_boss(w);
    if (date.def == NONE)
        return;
    const EnemyDef *def = content_enemy(w->content, date.def);
    stream_object("next_boss");
    stream_text("id", def->entry.id);
    stream_int("after_wave", date.wave);
    stream_text("rule", entry_text(&def->entry));
    if (def->trophy != NONE)
        stream_text("trophy", content_id(w->content, KIND_BOON, def->trophy));
    stream_object_end();
}

void state_json_put_ahead(const World *w) {
    put_wave_choices(w);
    put_next_boss(w);
}

static void put_maze(const World *w) {
    const Pos gap = maze_compass(w);
    stream_object("compass");
    stream_text("dir", dir_names[dir_bearing((Pos){0, 0}, gap)]);
    stream_int("dx", gap.x);
    stream_int("dy", gap.y);
    stream_object_end();
    stream_int("score", w->game.score);
}

/* These are strings, since many readers of JSON cannot hold 64 bits in a number. */
static void put_seed_and_hash(const World *w) {
    char figure[sizeof "18446744073709551615"];
    snprintf(figure, sizeof figure, "%" PRIu64, w->game.seed);
    stream_text("seed", figure);
    snprintf(figure, sizeof figure, "%016" PRIx64, run_hash(w));
    stream_text("hash", figure);
}

static void put_setup(const World *w) {
    const Game *game = &w->game;
    stream_text("mode", mode_names[game->mode]);
    stream_text("difficulty", world_difficulty(w)->entry.id);
    stream_int_if_any("trial", game->trial);
    if (game->twist != NONE)
        stream_text("twist", content_id(w->content, KIND_TWIST, game->twist));
    if (game->mode == MODE_ARENA)
        stream_text("map", content_id(w->content, KIND_MAP, game->map));
    else
        put_maze(w);
    if (game->wave_kind != NONE)
        stream_text("wave_kind", content_id(w->content, KIND_WAVE, game->wave_kind));
    if (game->daily)
        stream_text("daily", daily_date(game->seed).text);
    stream_flag("practice", game->practice);
}

void state_json(const World *w, const Seat *viewer) {
    const Game *game = &w->game;
    stream_object("state");
    stream_text("phase", phase_names[game->phase]);
    stream_int("turn", game->turn);
    stream_int("wave", game->wave);
    stream_int("turns_left", game->turns_left);
    put_seed_and_hash(w);
    put_setup(w);
    stream_int_if_any("frozen", game->frozen);
    stream_int_if_any("head_start", game->head_start);
    stream_array("seats");
    for (int32_t i = 0; i < game->seat_count; i++)
        seat_json(w, &game->seats[i]);
    stream_array_end();
    put_enemies(w, viewer);
    put_warnings(w, viewer);
    put_hazards(w);
    put_drops(w);
    put_spawns(w);
    state_json_put_ahead(w);
    if (game->trap_count > 0)
        put_traps(w);
    stream_object_end();
}
