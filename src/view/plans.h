/* What each enemy will do if the player waits. It is found by playing that wait on a copy, so it
 * cannot disagree with the rules. The map, examining and scripts all ask here. */
#ifndef WAVEKEEP_VIEW_PLANS_H
#define WAVEKEEP_VIEW_PLANS_H

#include "core/state/world.h"

// clang-format off
#define PLANS(X) \
    X(PLAN_AIM, "aim") X(PLAN_DIE, "die") X(PLAN_VANISH, "vanish") X(PLAN_END, "fight_ends") \
    X(PLAN_TRICK, "trick") X(PLAN_HIT, "hit") X(PLAN_SEARCH, "search") X(PLAN_STAY, "stay") \
    X(PLAN_MOVE, "move")
// clang-format on

DECLARE_WORDS(PlanKind, PLANS, PLAN_NONE, plan_names)

typedef struct {
    PlanKind kind;
    int32_t turns;   /* of PLAN_AIM: until its marked attack lands */
    int32_t damage;  /* of PLAN_HIT */
    TrickKind trick; /* of PLAN_TRICK: the one that it starts */
    Pos to;          /* its own cell, unless the player is told that it leaves it */
} Plan;

/* The run after one seat's wait. */
typedef struct {
    EventSink sink;
    const World *w;
    const Seat *seat;
    bool possible; /* the seat can wait now */
    int32_t vanished_count;
    int32_t vanished[MAX_ENEMIES]; /* uids, since in the state alone that looks like a death */
    World next;
} Forecast;

void plans_forecast(Forecast *forecast, const World *w, const Seat *seat);

/* PLAN_NONE for a piece of wall, and when the seat cannot wait. */
Plan plans_of(const Forecast *forecast, const Enemy *enemy);

#endif
