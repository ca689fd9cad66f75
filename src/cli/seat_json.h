/* One of the state's `seats`. */
#ifndef WAVEKEEP_CLI_SEAT_JSON_H
#define WAVEKEEP_CLI_SEAT_JSON_H

#include "core/command.h"

void seat_json(const World *w, const Seat *seat);

/* A command as the text that gives it. */
void command_json(const char *key, const Content *content, const Command *command, bool with_seat);

#endif
