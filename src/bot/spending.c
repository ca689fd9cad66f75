/* Upgrades and abilities are told apart by what they do, not by name. */
#include "bot/spending.h"

#include "core/field/enemies.h"
#include "core/player/upgrades.h"
#include "core/seat/holdings.h"
#include "core/seat/stats.h"

/* Percentages of health, and purses in multiples of a price. */
enum { HURT = 50, DESPERATE = 35, HEAVY_BLOW = 18, SOLVENT = 3, RICH = 8, BOSS_NEAR = 3 };

enum { WORTHWHILE_CROWD = 5 };

typedef struct {
    const World *w;
    const Seat *seat;
    int32_t harm;
    int32_t health; /* the percentage left after `harm` */
    bool facing_boss, keep_shield;
} Situation;

static bool heals(const Effects *effects) {
    for (int32_t i = 0; i < effects->count; i++)
        if (effects_at(effects, i)->action == ACTION_HEAL)
            return true;
    return false;
}

static bool can_afford(const Situation *now, const Tier *tier, int32_t times) {
    return now->seat->gold / times >= upgrade_price(now->w, now->seat, tier);
}

/* A shield on its last hit is renewed, since the next tier gives more hits than a new one would. */
static bool wants_shield(const Situation *now, const Tier *tier, bool active) {
    const Seat *seat = now->seat;
    if (now->harm == 0 || seat_stat(seat, STAT_INVULNERABLE))
        return false;
    if (seat_shield_hits(seat) > 0)
        return active && seat_shield_hits(seat) == 1;
    return now->health < DESPERATE || (now->keep_shield && can_afford(now, tier, SOLVENT)) ||
           (now->facing_boss && now->harm > seat_stat(seat, STAT_MAX_HP) * HEAVY_BLOW / PERCENT);
}

/* What a new shield costs, or 0 if none is sold. */
static int32_t shield_price(const Situation *now) {
    for (int32_t i = 0; i < now->w->content->counts[KIND_UPGRADE]; i++) {
        const Tier *first = content_upgrade(now->w->content, i)->tiers;
        if (first->hits > 0)
            return upgrade_price(now->w, now->seat, first);
    }
    return 0;
}

/* An upgrade that ends after some kills is for bosses, and never takes the gold for a shield that
 * the seat could buy. In a crowd it may last only a turn, so there it waits for the boss's rage. */
static bool wants_kill_window(const Situation *now, const Tier *tier, bool active) {
    const Game *game = &now->w->game;
    const int32_t gold = now->seat->gold;
    const int32_t shield = shield_price(now);
    const bool pressing = active || game->enrage || game->enemy_count <= tier->kills;
    return now->facing_boss && pressing &&
           gold - upgrade_price(now->w, now->seat, tier) >= (shield > gold ? 0 : shield);
}

static bool wants_tier(const Situation *now, const Tier *tier, bool active) {
    const Game *game = &now->w->game;
    const Seat *seat = now->seat;
    if (tier->hits > 0)
        return wants_shield(now, tier, active);
    if (tier->kills > 0)
        return wants_kill_window(now, tier, active);
    if (heals(&tier->effects))
        return now->health < (active ? DESPERATE : HURT) &&
               (game->phase == PHASE_BOSS
                    ? game->enemy_count > WORTHWHILE_CROWD
                    : game->phase == PHASE_WAVE && game->turns_left > tier->turns / 3);
    return now->harm > 0 && !active && seat->stamina < stats_full_stamina(seat) / 4 &&
           can_afford(now, tier, RICH);
}

static bool find_purchase(const Situation *now, Command *command) {
    const World *w = now->w;
    for (Item item = {KIND_UPGRADE, 0}; item.index < w->content->counts[KIND_UPGRADE];
         item.index++) {
        const Tier *tier = upgrade_next_tier(w, now->seat, item.index);
        const bool active = tier != content_upgrade(w->content, item.index)->tiers;
        if (tier && wants_tier(now, tier, active) &&
            upgrade_check(w, now->seat, item.index) == ACCEPTED) {
            *command = (Command){.seat = command->seat, .verb = VERB_BUY, .item = item};
            return true;
        }
    }
    return false;
}

static bool wants_ability(const Situation *now) {
    const Effects *ability = &content_character(now->w->content, now->seat->character)->ability;
    if (heals(ability))
        return now->health < HURT && now->harm == 0;
    return now->harm > 0 && (now->health < HURT || now->facing_boss);
}

static bool try_verb(const Situation *now, Verb verb, Command *command) {
    const Command wanted = {.seat = command->seat, .verb = verb};
    if (command_check(now->w, &wanted))
        return false;
    *command = wanted;
    return true;
}

bool spending_instead(const World *w, const Seat *seat, int32_t harm, bool keep_shield,
                      Command *command) {
    const Enemy *boss = w->game.phase == PHASE_BOSS ? enemies_boss(w) : NULL;
    const Situation now = {
        w,
        seat,
        harm,
        capped((int64_t)(seat->hp - harm) * PERCENT / seat_stat(seat, STAT_MAX_HP)),
        boss && enemy_distance(boss, seat->pos) <= BOSS_NEAR,
        keep_shield};
    if (harm == 0 && now.health >= HURT && !now.facing_boss)
        return false;
    if (harm > 0 && !w->game.frozen && try_verb(&now, VERB_FREEZE, command))
        return true;
    return (wants_ability(&now) && try_verb(&now, VERB_ABILITY, command)) ||
           find_purchase(&now, command);
}
