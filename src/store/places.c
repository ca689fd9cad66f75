#include "store/places.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 32 };

bool places_check_name(const char *name, Failure *failure) {
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    const size_t length = strspn(name, letters);
    return (length > 0 && length <= LONGEST_NAME && name[length] == '\0') ||
           fail(failure, "'%.40s' cannot name a profile: use 1 to %d letters, digits, - and _",
                name, LONGEST_NAME);
}

/* An empty or relative XDG value counts as unset. */
static bool find_folder(Path *folder, const char *variable, const char *in_home, const char *leaf,
                        Failure *failure) {
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    if (chosen && chosen[0] == '/')
        *folder = path_of("%s/wavekeep%s", chosen, leaf);
    else if (home && home[0])
        *folder = path_of("%s/%s/wavekeep%s", home, in_home, leaf);
    else
        return fail(failure, "neither HOME nor %s is set, so there is nowhere to save", variable);
    return true;
}

bool places_profile_folder(Path *folder, const char *name, Failure *failure) {
    return places_check_name(name, failure) &&
           find_folder(folder, "XDG_DATA_HOME", ".local/share", path_of("/%s", name).text, failure);
}

bool places_settings_folder(Path *folder, Failure *failure) {
    return find_folder(folder, "XDG_CONFIG_HOME", ".config", "", failure);
}
