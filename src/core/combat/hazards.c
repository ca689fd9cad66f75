#include "core/combat/hazards.h"

#include "core/field/warnings.h"
#include "core/horde/brood.h"

enum { SCATTER_TRIES = 8 };

static bool any_in_content(const World *w) {
    return w->game.mode == MODE_ARENA && w->content->counts[KIND_HAZARD] > 0;
}

/* Removes only the embers and brush that hazards have left. A save may hold another layout than the
 * map's, whose walls must stay. */
static void mend_floor(World *w) {
    const Terrain *map = &content_map(w->content, w->game.map)->terrain;
    Terrain *terrain = &w->game.terrain;
    const Box all = terrain_bounds(terrain);
    FOR_CELLS(cell, all) {
        const Tile tile = terrain_at(terrain, cell);
        if ((tile == TILE_EMBERS || tile == TILE_BRUSH) && terrain_at(map, cell) == TILE_FLOOR)
            terrain_set(terrain, cell, TILE_FLOOR);
    }
}

static Pos scattered_round(World *w, Pos centre, int32_t spread) {
    Rng *rng = &w->game.streams[STREAM_HORDE];
    for (int32_t tries = 0; tries < SCATTER_TRIES; tries++) {
        Pos cell = centre;
        cell.x += rng_between(rng, -spread, spread);
        cell.y += rng_between(rng, -spread, spread);
        if (terrain_walkable(&w->game.terrain, cell))
            return cell;
    }
    return centre;
}

static Pos centre_of(World *w, const Seat *seat, const HazardDef *def, Pos there) {
    if (def->spot == SPOT_NEARBY)
        return scattered_round(w, seat->pos, def->spread);
    if (def->spot == SPOT_OUTSET)
        return w->game.outset;
    return def->spot == SPOT_THERE ? there : seat->pos;
}

static Zone zone_of(const Seat *seat, const HazardDef *def, Pos centre, int32_t amount) {
    const int64_t shift = (int64_t)def->step * (amount - 1);
    Pos toward = pos_equal(centre, seat->pos) ? pos_step(centre, seat->facing) : seat->pos;
    if (def->spins)
        toward = pos_step(centre, (Dir)(amount % DIR_COUNT));
    return (Zone){def->form, centre, toward, clamp32(def->inner + shift, 0, MAX_WIDTH),
                  clamp32(def->radius + shift, 0, MAX_WIDTH)};
}

/* A wave's effects go off once for each player, but the team must not be hit several times by one
 * hazard. */
static bool is_marked_already(const World *w, int32_t hazard, const Zone *zone) {
    for (const Warning *warning = w->game.warnings;
         warning < w->game.warnings + w->game.warning_count; warning++)
        if (warning->cause.hazard == hazard && pos_equal(warning->zone.origin, zone->origin) &&
            warning->zone.inner == zone->inner && warning->zone.reach == zone->reach &&
            (!form_has_direction(zone->form) || pos_equal(warning->zone.toward, zone->toward)))
            return true;
    return false;
}

/* Whether marked attacks will count down before some player can choose again: in the middle of a
 * turn, during a heavy step, or after a teammate has chosen. */
static bool counts_down_unseen(const Game *game) {
    if (game->derived.landed || game->frozen)
        return false;
    for (const Seat *seat = game->seats; seat < game->seats + game->seat_count; seat++)
        if (seat_active(seat) && (seat->intent != INTENT_NONE || seat->energy < UNIT))
            return true;
    return false;
}

static void mark(World *w, int32_t hazard, Zone zone) {
    const HazardDef *def = content_hazard(w->content, hazard);
    Game *game = &w->game;
    if (is_marked_already(w, hazard, &zone) ||
        !warnings_add(w, (Warning){.zone = zone,
                                   .trick = TRICK_LOB,
                                   .cause = {HARM_HAZARD, NONE, hazard},
                                   .turns = def->warn,
                                   .linger = def->linger,
                                   .damage = enemies_scaled_damage(w, def->damage)}))
        return;
    game->warnings[game->warning_count - 1].turns += counts_down_unseen(game);
    emit(w,
         &(Event){EVENT_HAZARD, NONE, 0, {KIND_HAZARD, hazard}, NO_ITEM, def->warn, .zone = zone});
}

void hazards_mark(World *w, const Seat *seat, int32_t hazard, Pos there, int32_t amount) {
    const HazardDef *def = content_hazard(w->content, hazard);
    if (w->game.mode != MODE_ARENA || !phase_has_turns(w->game.phase))
        return;
    if (def->wipes)
        mend_floor(w);
    for (int32_t i = 0; i < def->count; i++)
        mark(w, hazard, zone_of(seat, def, centre_of(w, seat, def, there), amount));
}

static void raise_on(World *w, int32_t def, Pos cell) {
    const bool wall = content_enemy(w->content, def)->linked.kit.traits & TRAIT_WALL;
    if (world_cell_free(w, cell) && (wall || brood_may_summon(w)))
        brood_spawn(w, def, 1, cell, true);
}

void hazards_leave(World *w, const Warning *warning) {
    const HazardDef *def = content_hazard(w->content, warning->cause.hazard);
    Terrain *terrain = &w->game.terrain;
    if (def->leaves == SCAR_NOTHING && def->raises == NONE)
        return;
    const Box area = box_overlap(zone_bounds(&warning->zone), terrain_bounds(terrain));
    FOR_CELLS(cell, area) {
        if (!zone_covers(&warning->zone, cell))
            continue;
        if (def->leaves != SCAR_NOTHING && terrain_at(terrain, cell) == TILE_FLOOR)
            terrain_set(terrain, cell, def->leaves == SCAR_EMBERS ? TILE_EMBERS : TILE_BRUSH);
        if (def->raises != NONE)
            raise_on(w, def->raises, cell);
    }
}

bool hazards_leave_embers(const World *w, const Warning *warning, Pos cell) {
    return warning->cause.hazard != NONE &&
           content_hazard(w->content, warning->cause.hazard)->leaves == SCAR_EMBERS &&
           terrain_at(&w->game.terrain, cell) == TILE_FLOOR;
}

void hazards_begin(World *w) {
    if (!any_in_content(w))
        return;
    hazards_end(w);
    for (int32_t i = w->game.seat_count - 1; i >= 0; i--)
        if (seat_active(&w->game.seats[i]))
            w->game.outset = w->game.seats[i].pos;
}

void hazards_end(World *w) {
    Game *game = &w->game;
    int32_t kept = 0;
    if (!any_in_content(w))
        return;
    for (int32_t i = 0; i < game->warning_count; i++)
        if (game->warnings[i].cause.hazard == NONE)
            game->warnings[kept++] = game->warnings[i];
    game->warning_count = kept;
    mend_floor(w);
}
