#include "core/seat/holdings.h"

#include "core/seat/stats.h"
#include "core/state/trigger.h"

#include <string.h>

bool holdings_can_hold(Kind kind) {
    return kind == KIND_UPGRADE || kind == KIND_BOON || kind == KIND_TRAINING ||
           kind == KIND_PERK || kind == KIND_BUFF || kind == KIND_RANK || kind == KIND_TRIAL ||
           kind == KIND_TWIST;
}

int32_t holdings_find(const Seat *seat, Item item) {
    for (int32_t i = 0; i < seat->holding_count; i++)
        if (item_equal(seat->holdings[i].item, item))
            return i;
    return NONE;
}

int32_t holdings_level(const Seat *seat, Item item) {
    const int32_t place = holdings_find(seat, item);
    return place == NONE ? 0 : seat->holdings[place].level;
}

bool holdings_have_room(const Seat *seat, Item item) {
    return seat->holding_count < MAX_HOLDINGS || holdings_find(seat, item) != NONE;
}

Holding *holdings_set(const World *w, Seat *seat, Item item, int32_t level) {
    if (!holdings_have_room(seat, item))
        return NULL;
    int32_t place = holdings_find(seat, item);
    if (place == NONE) {
        place = seat->holding_count++;
        seat->holdings[place] = (Holding){.item = item};
    }
    Holding *holding = &seat->holdings[place];
    if (holding->level != level) {
        holding->level = min32(level, MAX_LEVEL);
        stats_rebuild(w, seat);
    }
    return holding;
}

void holdings_gain(World *w, Seat *seat, Item item) {
    const Holding *holding = holdings_set(w, seat, item, holdings_level(seat, item) + 1);
    if (!holding)
        return;
    emit_for_seat(w, EVENT_GAIN, seat, item, holding->level);
    trigger_gain(w, seat, item, &content_entry(w->content, item)->effects, 1);
}

static int32_t buff_turns(const World *w, const Seat *seat, int32_t buff) {
    const BuffDef *def = content_buff(w->content, buff);
    return def->turns + (def->lengthened_by == NONE ? 0 : stats_turns(seat, def->lengthened_by));
}

void holdings_start_buff(const World *w, Seat *seat, int32_t buff) {
    Holding *holding = holdings_set(w, seat, (Item){KIND_BUFF, buff}, 1);
    if (!holding)
        return;
    holding->turns_left = max32(holding->turns_left, buff_turns(w, seat, buff));
    holding->hits_left = content_buff(w->content, buff)->hits;
}

static void expire(World *w, Seat *seat, int32_t place) {
    Holding *holding = &seat->holdings[place];
    emit_for_seat(w, EVENT_EXPIRE, seat, holding->item, holding->level);
    memmove(holding, holding + 1, (size_t)(--seat->holding_count - place) * sizeof *holding);
    stats_rebuild(w, seat);
}

bool holdings_absorb_hit(World *w, Seat *seat) {
    for (int32_t i = 0; i < seat->holding_count; i++)
        if (seat->holdings[i].hits_left > 0) {
            if (count_down(&seat->holdings[i].hits_left))
                expire(w, seat, i);
            return true;
        }
    return false;
}

void holdings_spend_kills(World *w, Seat *seat) {
    const int32_t kills = seat->derived.volley_kills;
    seat->derived.volley_kills = 0;
    for (int32_t i = seat->holding_count - 1; kills > 0 && i >= 0; i--) {
        Holding *holding = &seat->holdings[i];
        if (holding->kills_left > kills)
            holding->kills_left -= kills;
        else if (holding->kills_left > 0)
            expire(w, seat, i);
    }
}

void holdings_tick(World *w, Seat *seat) {
    for (int32_t i = seat->holding_count - 1; i >= 0; i--)
        if (count_down(&seat->holdings[i].turns_left))
            expire(w, seat, i);
}
