/* How the rules report a deed, so that effects can react to it. A blow can set off an effect, and
 * that effect can deal another blow, so combat/ and effects/ must call each other. To keep includes
 * running one way, trigger_effects() and trigger_gain_at() are declared here, where any layer can
 * call them, and defined in effects/triggers.c. No other call goes against the layers. */
#ifndef WAVEKEEP_CORE_TRIGGER_H
#define WAVEKEEP_CORE_TRIGGER_H

#include "core/state/world.h"

/* A deed, with all that an effect can ask about it. The seat's effects hear of it, and so do those
 * of the enemy and its statuses. */
typedef struct {
    Deed deed;
    Seat *seat;
    Enemy *enemy;        /* that it was done to, or by; may be NULL */
    Item source;         /* what did it; or NO_ITEM */
    Tags tags;           /* of the source; a boost can add to them */
    int32_t amount;      /* for a blow it is the damage, which a boost changes */
    int32_t tagged_gain; /* the ratio above x1 that boosts with a tag have given it so far */
    Pos at;
    EventNumber event;    /* that told of it */
    bool enemy_only;      /* the seat's effects do not hear of it */
    int32_t tally_before; /* the seat's, for this deed */
} Trigger;

/* Runs the effects that wait for it. */
void trigger_effects(World *w, Trigger *trigger);

/* Runs those of a row's effects that happen once, when it is gained or used. */
void trigger_gain_at(World *w, Seat *seat, Item item, const Effects *effects, int32_t stacks,
                     Pos at);

static inline void trigger_gain(World *w, Seat *seat, Item item, const Effects *effects,
                                int32_t stacks) {
    trigger_gain_at(w, seat, item, effects, stacks, seat->pos);
}

static inline bool trigger_is_heard(const Seat *seat, Deed deed) {
    return word_in(seat->derived.triggers, deed);
}

/* Reports a deed: its amount is tallied for perks, and it may set effects off. */
static inline void trigger_report(World *w, Trigger *trigger) {
    int32_t *tally = &trigger->seat->tally[trigger->deed];
    trigger->tally_before = *tally;
    if (deed_is_tallied(trigger->deed) && !trigger->enemy_only)
        *tally = capped_sum(*tally, trigger->amount);
    if (trigger_is_heard(trigger->seat, trigger->deed))
        trigger_effects(w, trigger);
}

/* Macros, so that a trigger is filled in place and not copied. */
// clang-format off
#define TRIGGER_OF_SEAT(who, what, how_much) \
    ((Trigger){.deed = (what), .seat = (who), .source = NO_ITEM, .amount = (how_much), \
               .at = (who)->pos})
#define TRIGGER_OF_ENEMY(who, what, whom, how_much) \
    ((Trigger){.deed = (what), .seat = (who), .enemy = (whom), .source = NO_ITEM, \
               .amount = (how_much), .at = (whom)->pos})
// clang-format on

/* A deed that concerns the seat alone. */
static inline void deed_report(World *w, Seat *seat, Deed deed, int32_t amount) {
    Trigger trigger = TRIGGER_OF_SEAT(seat, deed, amount);
    trigger_report(w, &trigger);
}

#endif
