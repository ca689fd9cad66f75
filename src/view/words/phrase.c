#include "view/words/phrase.h"

#include <string.h>

/* The blank whose name and closing brace come next, or NULL. */
static const Blank *find_blank(const Blank *blanks, const char *rest) {
    for (const Blank *blank = blanks; blank->name; blank++) {
        const size_t length = strlen(blank->name);
        if (strncmp(rest, blank->name, length) == 0 && rest[length] == '}')
            return blank;
    }
    return NULL;
}

void phrase_put(Text *text, const char *phrase, const Blank *blanks) {
    while (*phrase) {
        const Blank *blank = *phrase == '{' ? find_blank(blanks, phrase + 1) : NULL;
        if (blank) {
            text_put(text, blank->words);
            phrase += strlen(blank->name) + strlen("{}");
        } else {
            const size_t length = 1 + strcspn(phrase + 1, "{");
            text_add(text, "%.*s", (int)length, phrase);
            phrase += length;
        }
    }
}
