#include "store/assists.h"

DEFINE_WORDS(Assist, ASSISTS, ASSIST_COUNT, assist_names)

bool assists_any(Assists assists) {
    for (Assist assist = 0; assist < ASSIST_COUNT; assist++)
        if (assists.used[assist])
            return true;
    return false;
}

void assists_add(Assists *assists, Assists more) {
    for (Assist assist = 0; assist < ASSIST_COUNT; assist++)
        assists->used[assist] |= more.used[assist];
}

void assists_describe(Text *text, Assists assists) {
    static const char *const phrases[ASSIST_COUNT] = {[ASSIST_AUTO] = "auto",
                                                      [ASSIST_CHEATS] = "cheats",
                                                      [ASSIST_MOD] = "a mod",
                                                      [ASSIST_SEATS] = "several scripted seats",
                                                      [ASSIST_LOAD] = "a loaded save"};
    const size_t start = text->length;
    for (Assist assist = 0; assist < ASSIST_COUNT; assist++)
        if (assists.used[assist])
            text_add(text, "%s%s", text->length > start ? ", " : "", phrases[assist]);
}
