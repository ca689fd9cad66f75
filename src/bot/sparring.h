/* How strong a build is, found by playing it, so that bots can draft any content without knowing it
 * by name. */
#ifndef WAVEKEEP_BOT_SPARRING_H
#define WAVEKEEP_BOT_SPARRING_H

#include "core/state/world.h"

/* What a build is tried against. Builds can be compared only against the same opponents. */
typedef struct {
    int32_t plain, boss; /* the rows of enemies that lend them a body */
    int32_t fodder_a_turn, fodder_hp, tough_hp, blow;
    double future; /* the share of the run that is left, in which to spend what is earned */
} Opponents;

/* Opponents that suit the wave, and that are too many and too tough for this seat to clear. */
Opponents sparring_opponents(const World *w, const Seat *seat);

/* The logarithm of the seat's strength: 0.1 more is about a tenth stronger. `copy` is used up. */
double sparring_strength(World *copy, Seat *seat, const Opponents *opponents);

#endif
