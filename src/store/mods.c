#include "store/mods.h"

const Content *mods_content(const Mods *mods) {
    return mods->count > 0 ? mods->layers[mods->count - 1] : &builtin_content;
}

/* NULL unless release 0.1.0 would accept the folder. */
static Content *read_on_first_release(Mods *mods, const char *folder) {
    Reading reading = {.findings.first_only = true, .any_size = true};
    Content *content =
        content_study(content_sets_first_release(&mods->first_release), folder, &reading);
    if (!reading.uses_later)
        return content;
    content_free(content);
    return NULL;
}

static bool suits_first_release(Mods *mods, const char *folder) {
    Content *content = read_on_first_release(mods, folder);
    const bool suits = content != NULL;
    content_free(content);
    return suits;
}

static bool keep(Mods *mods, Content *content) {
    if (content)
        mods->layers[mods->count++] = content;
    return content != NULL;
}

/* Most mods are read once. Only one that may have lost an id to the game is tried further. */
bool mods_add(Mods *mods, const char *folder, Findings *findings) {
    Reading reading = {.follows_mods = mods->count > 0};
    Content *content = content_study(mods_content(mods), folder, &reading);
    if ((!content || reading.redefines) && !reading.uses_later &&
        suits_first_release(mods, folder)) {
        content_free(content);
        findings_clear(&reading.findings);
        reading.written_for = content_sets_first_release(&mods->first_release);
        reading.shipped = &builtin_content;
        content = content_study(mods_content(mods), folder, &reading);
    }
    *findings = reading.findings;
    return keep(mods, content);
}

bool mods_add_to_first_release(Mods *mods, const char *folder) {
    return keep(mods, read_on_first_release(mods, folder));
}

void mods_free(Mods *mods) {
    while (mods->count > 0)
        content_free(mods->layers[--mods->count]);
    content_sets_free(&mods->first_release);
}
