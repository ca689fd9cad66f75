/* What a run used besides its players' own play on the game's own content. No rule reads these, so
 * they lie beside a run's state and outside its hash. Any one keeps the run off the scoreboard. */
#ifndef WAVEKEEP_STORE_ASSISTS_H
#define WAVEKEEP_STORE_ASSISTS_H

#include "core/base/vocabulary.h"
#include "text/text.h"

// clang-format off
#define ASSISTS(X) \
    X(ASSIST_AUTO, "auto") X(ASSIST_CHEATS, "cheats") X(ASSIST_MOD, "mod") \
    X(ASSIST_SEATS, "scripted_seats") X(ASSIST_LOAD, "load")
// clang-format on

DECLARE_WORDS(Assist, ASSISTS, ASSIST_COUNT, assist_names)

typedef struct {
    bool used[ASSIST_COUNT];
} Assists;

/* A row of a schema, for a struct with a member `assists`. It reads "used": {"auto": true}. */
#define ASSISTS_USED(Type)                                                                         \
    EACH("used", Type, assists.used), .shape = SHAPE_KEYED, .keys = assist_names

bool assists_any(Assists assists);

/* Whether they make the run a practice run, which counts for nothing. */
static inline bool assists_make_practice(Assists assists) {
    return assists.used[ASSIST_CHEATS] || assists.used[ASSIST_LOAD];
}

/* Cheats are not noted as they are used: a practice run that was not loaded has used them. */
static inline void assists_infer_cheats(Assists *assists, bool practice) {
    assists->used[ASSIST_CHEATS] = practice && !assists->used[ASSIST_LOAD];
}

void assists_add(Assists *assists, Assists more);

/* As in "auto, a mod". */
void assists_describe(Text *text, Assists assists);

#endif
