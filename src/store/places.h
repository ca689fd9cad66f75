/* Where the player's files live, by the XDG rules. */
#ifndef WAVEKEEP_STORE_PLACES_H
#define WAVEKEEP_STORE_PLACES_H

#include "store/files.h"

/* A profile's name becomes a folder, so it is one word, in any script. */
bool places_check_name(const char *name, Failure *failure);

bool places_profile_folder(Path *folder, const char *name, Failure *failure);
bool places_settings_folder(Path *folder, Failure *failure);
bool places_cache_folder(Path *folder, Failure *failure);

#endif
