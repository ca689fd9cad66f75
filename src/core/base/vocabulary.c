#include "core/base/vocabulary.h"

VOCABULARY(DEFINE_WORDS)

static int folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool word_matches(const char *word, const char *typed) {
    for (;; word++, typed++) {
        while (*word == '_')
            word++;
        while (*typed == '_')
            typed++;
        if (folded(*word) != folded(*typed))
            return false;
        if (*word == '\0')
            return true;
    }
}

int32_t word_find(const char *const *names, const char *typed) {
    for (int32_t i = 0; names[i]; i++)
        if (word_matches(names[i], typed))
            return i;
    return NONE;
}
