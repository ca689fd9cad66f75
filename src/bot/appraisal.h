/* A rough measure of how strong a seat is, from its figures alone, so that bots can draft any
 * content without knowing it by name. Only the ratio of two appraisals means anything. */
#ifndef WAVEKEEP_BOT_APPRAISAL_H
#define WAVEKEEP_BOT_APPRAISAL_H

#include "core/state/world.h"

double appraise_seat(const World *w, const Seat *seat);

#endif
