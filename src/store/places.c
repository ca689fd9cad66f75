#include "store/places.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 32 };

/* No byte of a letter beyond ASCII is a slash or a dot. */
static bool is_one_word(const char *name) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    for (const char *byte = name; *byte; byte++)
        if ((unsigned char)*byte <= LAST_ASCII && !strchr(plain, *byte))
            return false;
    return utf8_is_printable(name);
}

bool places_check_name(const char *name, Failure *failure) {
    const int32_t width = utf8_width(name);
    return (is_one_word(name) && width > 0 && width <= LONGEST_NAME &&
            strlen(name) <= LONGEST_NAME * LONGEST_LETTER) ||
           fail(failure, "'%.*s' cannot name a profile: use 1 to %d letters, digits, - and _",
                utf8_fit(name, 40), name, LONGEST_NAME);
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

bool places_cache_folder(Path *folder, Failure *failure) {
    return find_folder(folder, "XDG_CACHE_HOME", ".cache", "", failure);
}
