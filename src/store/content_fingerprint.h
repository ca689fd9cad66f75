/* The hashes by which saves, replays and co-op peers name a set of content. */
#ifndef WAVEKEEP_STORE_CONTENT_FINGERPRINT_H
#define WAVEKEEP_STORE_CONTENT_FINGERPRINT_H

#include "core/state/content.h"

/* Fills in both fingerprints, from the rules, the tables and the maps' layouts. */
void content_set_fingerprints(Content *content);

#endif
