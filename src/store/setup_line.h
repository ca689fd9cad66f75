/* A run's setup, as the first line of a replay in place of a snapshot. It holds only what a player
 * can choose, and the state is made from it by the rules, so there is nothing in it to doctor. */
#ifndef WAVEKEEP_STORE_SETUP_LINE_H
#define WAVEKEEP_STORE_SETUP_LINE_H

#include "core/run.h"
#include "store/document.h"

enum { SIGNATURE_SIZE = 200 };

typedef struct {
    uint64_t rules;              /* the fingerprint of its content */
    char player[SIGNATURE_SIZE]; /* ACCOUNT/PROFILE */
    RunSetup setup;
} SetupLine;

extern const DocumentType setup_line_type;
extern const Field loadout_schema[];

/* Nobody checks that a player has earned a loadout, but it must be one that some profile could
 * have. Returns the first holding that makes it impossible, or NULL. */
const Holding *loadout_excess(const Content *content, const Loadout *loadout);

/* Whether some profile could have started such a run. */
bool setup_is_possible(const Content *content, const RunSetup *setup);

/* The setup of a run in the arena that nobody has yet played in. */
RunSetup setup_of_start(const World *w);

bool setup_equal(const RunSetup *one, const RunSetup *other);

#endif
