/* The story of a run for a program: its page of text, and each seat's figures. */
#ifndef WAVEKEEP_CLI_SUMMARY_JSON_H
#define WAVEKEEP_CLI_SUMMARY_JSON_H

#include "store/assists.h"
#include "store/chronicle.h"

#include <jansson.h>

json_t *summary_json(const World *w, const Chronicle *chronicle, Assists assists);

#endif
