#include "view/motion/volley.h"

#include <string.h>

/* A lone strike takes FLIGHT_MS. The links of a chain share CHAIN_MS, one after another. */
enum { FLIGHT_MS = 100, CHAIN_MS = 150, ENEMIES_START_MS = 40, LATEST_FIGURE_MS = 110 };

static bool is_wound(const Event *event, int32_t seat) {
    return event->seat == seat && event->amount > 0 &&
           (event->type == EVENT_HIT || event->type == EVENT_HURT);
}

bool volley_is_due(const Events *events, int32_t seat) {
    for (int32_t i = events_first_fresh(events); i < events_kept(events); i++)
        if (is_wound(events_at(events, i), seat))
            return true;
    return events->strike_count > 0;
}

static void fill_look(AttackLook *look, const AttackLook *from) {
    look->motion = look->motion == MOTION_USUAL ? from->motion : look->motion;
    look->light = look->light == LIGHT_USUAL ? from->light : look->light;
    if (!look->head[0])
        memcpy(look->head, from->head, LOOK_SIZE);
    if (!look->trail[0])
        memcpy(look->trail, from->trail, LOOK_SIZE);
}

static Motion motion_of_shape(const Event *event) {
    const Form form = event->zone.form;
    if (event->type == EVENT_AID || event->type == EVENT_DASH || form == FORM_STAFF)
        return MOTION_BEAM;
    if (form == FORM_LINE)
        return MOTION_SHOT;
    return form == FORM_ARC || form == FORM_BAR ? MOTION_SWEEP : MOTION_BLAST;
}

/* A row with no colour of its own takes that of a tag. */
static void dress_as_row(Strike *strike, const Content *content, const Entry *row) {
    strike->look = row->look;
    strike->hue = row->hue;
    for (int32_t i = 0; i < row->tag_count; i++) {
        const Entry *tag = content_entry(content, (Item){KIND_TAG, row->tags[i]});
        fill_look(&strike->look, &tag->look);
        if (!strike->hue)
            strike->hue = tag->hue;
    }
}

static Strike strike_of(const Content *content, const Event *event) {
    Strike strike = {.event = event, .hue = HUE_GREY};
    if (event->by.index != NONE && event->type != EVENT_AID)
        dress_as_row(&strike, content, content_entry(content, event->by));
    fill_look(&strike.look, &(AttackLook){motion_of_shape(event), LIGHT_NONE, "", ""});
    if (strike.look.motion == MOTION_BLAST)
        fill_look(&strike.look, &(AttackLook){.trail = ":."});
    if (event->type == EVENT_LAND || event->type == EVENT_AID)
        strike.hue = event->type == EVENT_LAND ? HUE_RED : HUE_GREEN;
    strike.thrown = event->type == EVENT_STRIKE && event->by.kind == KIND_WEAPON &&
                    event->zone.form != FORM_LINE &&
                    content_weapon(content, event->by.index)->attack.aim == AIM_LOB;
    return strike;
}

/* 0 if that event is no longer kept. */
static EventNumber cause_of(const Events *events, EventNumber number) {
    for (int32_t i = events_kept(events) - 1; i >= events_first_fresh(events); i--)
        if (events_at(events, i)->number == number)
            return events_at(events, i)->cause;
    return 0;
}

/* The nearest strike among an event's causes, or NONE. */
static int32_t strike_behind(const Events *events, const Event *event) {
    for (EventNumber cause = event->cause; cause != 0; cause = cause_of(events, cause))
        for (int32_t i = 0; i < events->strike_count; i++)
            if (events->strikes[i].number == cause)
                return i;
    return NONE;
}

/* The leaps of a chain weapon have one cause, and each sets out from where the last arrived. */
static int32_t parent_of(const Events *events, int32_t number) {
    const Event *event = &events->strikes[number];
    for (int32_t i = number - 1; i >= 0 && event->zone.form == FORM_LINE; i--) {
        const Event *earlier = &events->strikes[i];
        if (earlier->cause == event->cause && item_equal(earlier->by, event->by) &&
            earlier->zone.form == FORM_LINE && pos_equal(earlier->zone.toward, event->zone.origin))
            return i;
    }
    return strike_behind(events, event);
}

static void time_strikes(Volley *volley) {
    for (int32_t i = volley->strike_count - 1; i >= 0; i--) {
        const Strike *strike = &volley->strikes[i];
        if (strike->parent != NONE)
            volley->strikes[strike->parent].links =
                max32(volley->strikes[strike->parent].links, strike->links + 1);
    }
    for (int32_t i = 0; i < volley->strike_count; i++) {
        Strike *strike = &volley->strikes[i];
        if (strike->parent != NONE)
            strike->start =
                volley->strikes[strike->parent].start + volley->strikes[strike->parent].span;
        else if (strike->event->seat == NONE)
            strike->start = ENEMIES_START_MS;
        strike->span = clamp32((CHAIN_MS - strike->start) / (strike->links + 1), 1,
                               strike->thrown ? CHAIN_MS : FLIGHT_MS);
    }
}

/* Half way through a swing or a blast, and at the end of a flight. */
static int32_t time_of_hit(const Volley *volley, const Events *events, const Event *hit) {
    const int32_t behind = strike_behind(events, hit);
    if (behind == NONE)
        return ENEMIES_START_MS;
    const Strike *strike = &volley->strikes[behind];
    const bool flies = strike->event->zone.form == FORM_LINE;
    return min32(strike->start + (flies ? strike->span : strike->span / 2), LATEST_FIGURE_MS);
}

static Wound wound_from(const Events *events, int32_t first, int32_t seat) {
    const Event *hit = events_at(events, first);
    Wound wound = {.uid = hit->type == EVENT_HIT ? hit->uid : 0, .cell = hit->zone.origin};
    for (int32_t i = first; i < events_kept(events); i++) {
        const Event *event = events_at(events, i);
        if (is_wound(event, seat) && event->type == hit->type &&
            (event->type == EVENT_HURT || event->uid == wound.uid))
            wound.amount = capped_sum(wound.amount, event->amount);
        wound.fatal |= event->type == EVENT_KILL && event->uid == wound.uid;
    }
    return wound;
}

static int32_t weight_of(const Wound *wound) { return wound->uid ? wound->amount : LARGEST; }

/* Where to keep a wound: in a free place, or in that of the lightest one kept. NULL if it is
 * lighter still, or its victim has one already. A victim's later hits add up to less than all of
 * them, so a wound that was dropped never comes back in part. */
static Wound *place_for(Volley *volley, const Wound *wound) {
    Wound *lightest = volley->wounds;
    for (Wound *kept = volley->wounds; kept < volley->wounds + volley->wound_count; kept++) {
        if (kept->uid == wound->uid)
            return NULL;
        lightest = weight_of(kept) < weight_of(lightest) ? kept : lightest;
    }
    if (volley->wound_count < MOST_WOUNDS)
        return &volley->wounds[volley->wound_count++];
    return weight_of(wound) > weight_of(lightest) ? lightest : NULL;
}

static void list_wounds(Volley *volley, const Events *events, int32_t seat) {
    volley->wound_count = 0;
    for (int32_t i = events_first_fresh(events); i < events_kept(events); i++) {
        if (!is_wound(events_at(events, i), seat))
            continue;
        const Wound wound = wound_from(events, i, seat);
        Wound *place = place_for(volley, &wound);
        if (place) {
            *place = wound;
            place->start = time_of_hit(volley, events, events_at(events, i));
        }
    }
}

void volley_plan(Volley *volley, const Content *content, const Events *events, int32_t seat) {
    volley->strike_count = events->strike_count;
    for (int32_t i = 0; i < events->strike_count; i++) {
        volley->strikes[i] = strike_of(content, &events->strikes[i]);
        volley->strikes[i].parent = parent_of(events, i);
    }
    time_strikes(volley);
    list_wounds(volley, events, seat);
}
