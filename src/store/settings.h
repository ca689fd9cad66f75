/* settings.json: key bindings and switches, shared by all profiles. People may edit it by hand. */
#ifndef WAVEKEEP_STORE_SETTINGS_H
#define WAVEKEEP_STORE_SETTINGS_H

#include "text/keys.h"

typedef struct {
    bool shop_clocks, hints, mouse, show_moves, show_reach, animation;
    Bindings bindings;
} Settings;

/* Always leaves usable settings. A faulty file is kept aside, and `notice` names its fault. False
 * if the file must be left alone, as one from a newer version must. */
bool settings_load(Settings *settings, Text *notice);

bool settings_save(const Settings *settings, Failure *failure);

#endif
