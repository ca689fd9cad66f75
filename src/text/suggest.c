#include "text/suggest.h"

#include "core/base/numbers.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 32 };

static bool alike(char a, char b) { return tolower((unsigned char)a) == tolower((unsigned char)b); }

/* The letters to add, drop, change or swap to turn one word into the other. */
static int32_t slips_between(const char *a, int32_t a_length, const char *b, int32_t b_length) {
    int32_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (int32_t i = 0; i <= a_length; i++)
        for (int32_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = min32(min32(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                cost[i][j] = min32(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[a_length][b_length];
}

/* One slip is allowed, and another for every six letters. */
Suggestion suggest_for(const char *typed) {
    return (Suggestion){typed, NULL, 2 + (int32_t)strnlen(typed, LONGEST_WORD) / 6};
}

void suggest_offer(Suggestion *suggestion, const char *word) {
    const int32_t typed = (int32_t)strnlen(suggestion->typed, LONGEST_WORD);
    const int32_t length = (int32_t)strnlen(word, LONGEST_WORD);
    if (max32(typed - length, length - typed) >= suggestion->slips)
        return;
    const int32_t slips = slips_between(suggestion->typed, typed, word, length);
    if (slips < suggestion->slips && slips < typed)
        *suggestion = (Suggestion){suggestion->typed, word, slips};
}

Suggestion suggest_among(const char *typed, const char *const *words) {
    Suggestion suggestion = suggest_for(typed);
    for (; *words; words++)
        suggest_offer(&suggestion, *words);
    return suggestion;
}

Hint suggest_hint(const Suggestion *suggestion) {
    Hint hint;
    Text text = TEXT_IN(hint.text);
    if (suggestion->nearest)
        text_add(&text, "; did you mean \"%s\"?", suggestion->nearest);
    return hint;
}
