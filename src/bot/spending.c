/* Upgrades and abilities are told apart by what they do, not by name. */
#include "bot/spending.h"

#include "core/field/enemies.h"
#include "core/player/upgrades.h"
#include "core/seat/holdings.h"
#include "core/seat/stats.h"

/* Percentages of health, and purses in multiples of a price. */
enum { HURT = 50, DESPERATE = 35, HEAVY_BLOW = 18, COMFORTABLE = 4, RICH = 8, BOSS_NEAR = 3 };

enum { WORTHWHILE_CROWD = 5 };

typedef struct {
    const World *w;
    const Seat *seat;
    int32_t harm;
    int32_t health; /* the percentage left after `harm` */
    bool facing_boss;
} Plight;

static bool heals(const Effects *effects) {
    for (int32_t i = 0; i < effects->count; i++)
        if (effects->items[i].action == ACTION_HEAL)
            return true;
    return false;
}

static bool wants_shield(const Plight *plight) {
    const Seat *seat = plight->seat;
    return plight->harm > 0 && holdings_shield_hits(seat) == 0 &&
           !seat_stat(seat, STAT_INVULNERABLE) &&
           (plight->health < DESPERATE ||
            (plight->facing_boss &&
             plight->harm > seat_stat(seat, STAT_MAX_HP) * HEAVY_BLOW / PERCENT));
}

static bool can_afford(const Plight *plight, const Tier *tier, int32_t times) {
    return plight->seat->gold / times >= upgrade_price(plight->w, plight->seat, tier);
}

static bool wants_tier(const Plight *plight, const Tier *tier, bool active) {
    const Game *game = &plight->w->game;
    const Seat *seat = plight->seat;
    if (tier->hits > 0)
        return wants_shield(plight);
    if (tier->kills > 0)
        return plight->facing_boss && (active || game->enemy_count <= tier->kills) &&
               can_afford(plight, tier, game->enrage ? 2 : COMFORTABLE);
    if (heals(&tier->effects))
        return plight->health < (active ? DESPERATE : HURT) &&
               (game->phase == PHASE_BOSS
                    ? game->enemy_count > WORTHWHILE_CROWD
                    : game->phase == PHASE_WAVE && game->turns_left > tier->turns / 3);
    return plight->harm > 0 && !active && seat->stamina < stats_full_stamina(seat) / 4 &&
           can_afford(plight, tier, RICH);
}

static void find_purchase(const Plight *plight, Command *command) {
    const World *w = plight->w;
    for (Item item = {KIND_UPGRADE, 0}; item.index < w->content->counts[KIND_UPGRADE];
         item.index++) {
        const Tier *tier = upgrade_next_tier(w, plight->seat, item.index);
        const bool active = tier != content_upgrade(w->content, item.index)->tiers;
        if (tier && wants_tier(plight, tier, active) &&
            upgrade_check(w, plight->seat, item.index) == ACCEPTED) {
            *command = (Command){.seat = command->seat, .verb = VERB_BUY, .item = item};
            return;
        }
    }
}

static bool wants_ability(const Plight *plight) {
    const Effects *ability =
        &content_character(plight->w->content, plight->seat->character)->ability;
    if (heals(ability))
        return plight->health < HURT && plight->harm == 0;
    return plight->harm > 0 && (plight->health < HURT || plight->facing_boss);
}

static bool try_verb(const Plight *plight, Verb verb, Command *command) {
    const Command wanted = {.seat = command->seat, .verb = verb};
    if (command_check(plight->w, &wanted))
        return false;
    *command = wanted;
    return true;
}

void spending_instead(const World *w, const Seat *seat, int32_t harm, Command *command) {
    const Enemy *boss = w->game.phase == PHASE_BOSS ? enemies_boss(w) : NULL;
    const Plight plight = {
        w, seat, harm, capped((int64_t)(seat->hp - harm) * PERCENT / seat_stat(seat, STAT_MAX_HP)),
        boss && enemy_distance(boss, seat->pos) <= BOSS_NEAR};
    if (harm == 0 && plight.health >= HURT && !plight.facing_boss)
        return;
    if (harm > 0 && !w->game.frozen && try_verb(&plight, VERB_FREEZE, command))
        return;
    if (!wants_ability(&plight) || !try_verb(&plight, VERB_ABILITY, command))
        find_purchase(&plight, command);
}
