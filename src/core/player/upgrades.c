#include "core/player/upgrades.h"

#include "core/seat/holdings.h"
#include "core/seat/stats.h"
#include "core/state/trigger.h"

bool upgrade_on_sale(const World *w, int32_t upgrade) {
    return w->game.mode == MODE_ARENA || content_upgrade(w->content, upgrade)->entry.in_maze;
}

const Tier *upgrade_next_tier(const World *w, const Seat *seat, int32_t upgrade) {
    const UpgradeDef *def = content_upgrade(w->content, upgrade);
    const int32_t tier = holdings_level(seat, (Item){KIND_UPGRADE, upgrade});
    return tier < def->tier_count ? &def->tiers[tier] : NULL;
}

int32_t upgrade_price(const World *w, const Seat *seat, const Tier *tier) {
    const int32_t by_wave = growth(world_rules(w)->shop.price_per_wave, w->game.wave - 1);
    const int32_t ratio = scaled(by_wave, world_difficulty(w)->gold);
    return scaled(tier->price, scaled(ratio, seat_stat(seat, STAT_PRICES)));
}

int32_t upgrade_turns(const Seat *seat, const Tier *tier) {
    return tier->turns > 0 ? tier->turns + stats_turns(seat, STAT_EXTRA_TIME) : 0;
}

Refusal upgrade_check(const World *w, const Seat *seat, int32_t upgrade) {
    const Tier *tier = upgrade_next_tier(w, seat, upgrade);
    if (!upgrade_on_sale(w, upgrade))
        return REFUSED_NOT_OFFERED;
    if (!tier)
        return REFUSED_TOP_TIER;
    if (!holdings_have_room(seat, (Item){KIND_UPGRADE, upgrade}))
        return REFUSED_FULL;
    return seat->gold < upgrade_price(w, seat, tier) ? REFUSED_GOLD : ACCEPTED;
}

void upgrade_buy(World *w, Seat *seat, int32_t upgrade) {
    const Item item = {KIND_UPGRADE, upgrade};
    const Tier *tier = upgrade_next_tier(w, seat, upgrade);
    const int32_t price = upgrade_price(w, seat, tier);
    Holding *holding = holdings_set(w, seat, item, holdings_level(seat, item) + 1);
    seat->gold -= price;
    holding->turns_left = capped_sum(holding->turns_left, upgrade_turns(seat, tier));
    holding->kills_left = tier->kills;
    holding->hits_left = tier->hits;
    emit_for_seat(w, EVENT_UPGRADE, seat, item, holding->level);
    trigger_gain(w, seat, item, &tier->effects, 1);
    deed_report(w, seat, DEED_GOLD_SPENT, price);
    deed_report(w, seat, DEED_UPGRADE, 1);
}
