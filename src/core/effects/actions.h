/* What an effect can do, and to whom: one table, with flags and handlers. */
#ifndef WAVEKEEP_CORE_ACTIONS_H
#define WAVEKEEP_CORE_ACTIONS_H

#include "core/seat/sources.h"
#include "core/state/trigger.h"

typedef enum {
    ACTION_ATTACKS = 1 << 0,     /* it can start a chain of blows */
    ACTION_HELPS = 1 << 1,       /* the player is the better for it, so it may go by chance */
    ACTION_ON_ENEMIES = 1 << 2,  /* its target is enemies; otherwise players */
    ACTION_NEEDS_ENEMY = 1 << 3, /* the deed has to concern one */
    ACTION_NO_TEAM = 1 << 4,     /* it cannot be done to each of a team */
} ActionFlag;

bool action_has(Action action, ActionFlag flag);

/* The effect's own target, or its action's usual one. */
Target effect_target(const Effect *effect);

/* One effect going off. */
typedef struct {
    World *w;
    const Effect *effect;
    Trigger *trigger;
    Seat *seat; /* who is credited */
    Item source;
    int32_t stacks, scale;
    int32_t *count; /* its holder's; NULL for a row that is used up at once */
} Firing;

void action_run(const Firing *firing);

#endif
