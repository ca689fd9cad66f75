#include "core/state/world.h"

bool world_has_room(const World *w, Pos cell, int32_t size) {
    const Box body = {cell, {cell.x + size - 1, cell.y + size - 1}};
    FOR_CELLS(part, body)
        if (!world_cell_free(w, part))
            return false;
    return true;
}

bool world_find_room(const World *w, Pos *cell, int32_t size, int32_t radius) {
    for (int32_t ring = 0; ring <= radius; ring++) {
        const Box box = box_around(*cell, ring);
        FOR_CELLS(place, box)
            if (pos_distance(place, *cell) == ring && world_has_room(w, place, size)) {
                *cell = place;
                return true;
            }
    }
    return false;
}

int32_t world_nearest_seat(const World *w, Pos cell) {
    int32_t nearest = NONE;
    int32_t least = LARGEST;
    for (int32_t i = 0; i < w->game.seat_count; i++) {
        const int32_t distance = pos_distance(w->game.seats[i].pos, cell);
        if (distance < least && seat_active(&w->game.seats[i])) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

int32_t world_seats_in_run(const World *w) {
    int32_t count = 0;
    for (int32_t i = 0; i < w->game.seat_count; i++)
        count += seat_in_run(&w->game.seats[i]);
    return count;
}

int32_t world_best_stat(const World *w, Stat stat) {
    int32_t best = 0;
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (seat_active(&w->game.seats[i]))
            best = max32(best, seat_stat(&w->game.seats[i], stat));
    return best;
}

static int32_t compounded(int32_t ratio, int32_t share, int32_t times) {
    for (int32_t i = 0; share > 0 && i < times && ratio < LARGEST; i++)
        ratio = scaled(ratio, UNIT + share);
    return ratio;
}

int32_t world_ratio_now(const World *w, const Curve *curve) {
    const int32_t waves = w->game.wave - 1;
    int32_t by_wave =
        capped_sum(growth(curve->per_wave, waves),
                   capped_product(curve->per_wave_squared, capped_product(waves, waves)));
    by_wave = compounded(by_wave, curve->compound, waves);
    by_wave = compounded(by_wave, curve->endless, w->game.wave - world_rules(w)->waves.count);
    const int32_t by_time = growth(curve->per_minute, w->game.turn / TURNS_PER_MINUTE);
    const int32_t allies = w->game.seat_count > 1 ? max32(0, world_seats_in_run(w) - 1) : 0;
    return scaled(scaled(by_wave, by_time), growth(curve->per_ally, allies));
}

static void add_ordeal(Ordeal *sum, const OrdealDef *def) {
    *sum = (Ordeal){scaled(sum->health, def->health), scaled(sum->damage, def->damage),
                    scaled(sum->spawn_rate, def->spawn_rate), scaled(sum->bounty, def->bounty)};
}

Ordeal ordeal_of(const Content *content, int32_t difficulty, int32_t trial, int32_t twist) {
    const DifficultyDef *def = content_difficulty(content, difficulty);
    Ordeal sum = {def->health, def->damage, UNIT, def->bounty};
    for (int32_t i = 0; i < trial; i++)
        add_ordeal(&sum, content_trial(content, i));
    if (twist != NONE)
        add_ordeal(&sum, content_twist(content, twist));
    return sum;
}

Ordeal world_ordeal(const World *w) {
    return ordeal_of(w->content, w->game.difficulty, w->game.trial, w->game.twist);
}

static int32_t spawn_ratio(const World *w, const Curve *curve, int32_t by_ordeal) {
    const int32_t by_map = content_map(w->content, w->game.map)->spawn_rate;
    const int32_t by_kind = world_wave_kind(w) ? world_wave_kind(w)->spawn_rate : UNIT;
    return scaled(scaled(scaled(world_ratio_now(w, curve), by_map), by_kind), by_ordeal);
}

void world_rescale(World *w) {
    const Rules *rules = world_rules(w);
    const Ordeal ordeal = world_ordeal(w);
    const int32_t fodder = world_wave_kind(w) ? world_wave_kind(w)->horde : UNIT;
    w->game.derived.scaling = (Scaling){
        .health = scaled(world_ratio_now(w, &rules->scaling.health), ordeal.health),
        .boss_health = scaled(world_ratio_now(w, &rules->scaling.boss_health), ordeal.health),
        .damage = scaled(world_ratio_now(w, &rules->scaling.damage), ordeal.damage),
        .speed = min32(world_ratio_now(w, &rules->scaling.speed), rules->scaling.top_speed),
        .spawn_rate = spawn_ratio(w, &rules->scaling.spawn_rate, ordeal.spawn_rate),
        .horde = spawn_ratio(w, &rules->scaling.horde, scaled(ordeal.spawn_rate, fodder))};
}
