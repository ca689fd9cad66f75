#include "tui/takeover.h"

#include "store/places.h"
#include "tui/dialog.h"

typedef struct {
    const char *profile;
    bool *agreed;
} Offer;

static void agree(App *app) {
    *((const Offer *)app_top(app)->data)->agreed = true;
    app_quit(app);
}

static void draw_nothing(App *app, Frame *frame, Canvas *canvas) {}

/* The offer waits in a frame of its own, under the question. */
static bool ask(App *app, const void *argument, Failure *failure) {
    static const Screen waiting = {.draw = draw_nothing};
    const Offer *offer = argument;
    Text question = TEXT_OF(sizeof(Failure));
    text_add(
        &question,
        "The profile '%s' is open in another copy of Wavekeep, perhaps one whose connection "
        "has died.\n\nTaking it over saves and closes that copy. You go on from the same turn.",
        offer->profile);
    *(Offer *)app_push(app, &waiting, 0, sizeof *offer)->data = *offer;
    dialog_ask(app, question.data,
               (Answers){"Take it over", "Leave it, and quit", agree, app_quit});
    return true;
}

bool takeover_offer(const Content *content, const char *profile, Failure *failure) {
    bool agreed = false;
    Path folder;
    Session *blank = session_open(content, NULL, NULL, failure);
    if (!blank)
        return false;
    app_run(blank, false, ask, &(Offer){profile, &agreed}, failure);
    session_close(blank, &TEXT_OF(1));
    return agreed && places_profile_folder(&folder, profile, failure) &&
           lock_evict_holder(folder.text, failure);
}
