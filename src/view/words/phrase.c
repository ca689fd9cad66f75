#include "view/words/phrase.h"

#include <string.h>
#include <strings.h>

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

static bool ends_in(const char *name, const char *const *endings) {
    const size_t length = strlen(name);
    for (; *endings; endings++)
        if (length >= strlen(*endings) &&
            strcasecmp(name + length - strlen(*endings), *endings) == 0)
            return true;
    return false;
}

#define ENDS_IN(name, ...) ends_in(name, (const char *const[]){__VA_ARGS__, NULL})

bool phrase_is_plural(const char *name) {
    return strlen(name) > 1 && ENDS_IN(name, "s") && !ENDS_IN(name, "ss", "us", "is", "as") &&
           !strstr(name, " of ");
}

void phrase_put_plural(Text *text, const char *name) {
    const int length = (int)strlen(name);
    if (ENDS_IN(name, "lf", "arf", "eaf", "thief"))
        text_add(text, "%.*sves", length - 1, name);
    else if (ENDS_IN(name, "y") && !ENDS_IN(name, "ay", "ey", "oy", "uy"))
        text_add(text, "%.*sies", length - 1, name);
    else
        text_add(text, "%s%s", name, ENDS_IN(name, "s", "x", "z", "ch", "sh") ? "es" : "s");
}

const char *phrase_without_the(const char *name) {
    return strncasecmp(name, "the ", strlen("the ")) == 0 ? name + strlen("the ") : name;
}

Name phrase_singular(const char *name) {
    Name singular;
    Text text = TEXT_IN(singular.text);
    text_add(&text, "%.*s", (int)strlen(name) - phrase_is_plural(name), name);
    return singular;
}

const char *phrase_article(const char *word) {
    Text first = TEXT_OF(2);
    text_put_ascii(&first, word);
    return first.length > 0 && strchr("aeiouAEIOU", first.data[0]) ? "an" : "a";
}

/* The bytes of the whole words, with the space after them, that all the phrases start with. */
static size_t common_start(const char *const *phrases, int32_t count) {
    size_t common = 0;
    for (size_t at = 0; phrases[0][at]; at++) {
        for (int32_t i = 1; i < count; i++)
            if (phrases[i][at] != phrases[0][at])
                return common;
        common = phrases[0][at] == ' ' ? at + 1 : common;
    }
    return common;
}

/* The same from the other end, keeping clear of the first `start` bytes. */
static size_t common_end(const char *const *phrases, int32_t count, size_t start) {
    const char *end = strchr(phrases[0], '\0');
    size_t common = 0;
    for (size_t back = 1;; back++) {
        for (int32_t i = 0; i < count; i++) {
            const size_t length = strlen(phrases[i]);
            if (start + back >= length || phrases[i][length - back] != *(end - back))
                return common;
        }
        common = *(end - back) == ' ' ? back : common;
    }
}

void phrase_put_alternatives(Text *text, const char *const *phrases, int32_t count) {
    const size_t start = common_start(phrases, count);
    const size_t end = common_end(phrases, count, start);
    text_add(text, "%.*s", (int)start, phrases[0]);
    for (int32_t i = 0; i < count; i++) {
        const char *before = i + 1 < count ? ", " : " or ";
        text_add(text, "%s%.*s", i ? before : "", (int)(strlen(phrases[i]) - start - end),
                 phrases[i] + start);
    }
    text_put(text, strchr(phrases[0], '\0') - end);
}
