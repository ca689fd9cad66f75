/* The screen of a run in progress. It shows whichever stage the run is at: the arena, the shop,
 * the victory or the end. So the stack never has to follow the phase. */
#ifndef WAVEKEEP_TUI_RUN_H
#define WAVEKEEP_TUI_RUN_H

#include "tui/app.h"
#include "tui/run/messages.h"
#include "view/cards.h"
#include "view/screen/scene.h"
#include "view/words/narrate.h"

/* What the next direction key will do. */
typedef enum { STEER_MOVE, STEER_DASH, STEER_RUN, STEER_EXAMINE } Steer;

typedef struct {
    const Screen *stage;
    uint64_t run_id;
    Scene scene;
    Previews previews; /* since the last refresh, which follows every change in a solo run */
    Steer steer;
    Pos examined;
    Command doubted; /* the command that was last held back */
    int32_t doubted_turn;
    bool doubting;
    bool stepped_diagonally; /* so the hints need not teach it */

    Story story;      /* the latest things worth saying */
    bool story_stale; /* they are from before the last key, and go at the next */
    Note banner;
    int32_t banner_until; /* a turn */
    int64_t rise_until;   /* when the climb out of a maze ends, by steady_ms() */

    bool browsing;      /* the upgrades and any offers held, in mid-fight */
    bool call_answered; /* the offers that called in `call_turn` have been shown */
    int32_t call_turn;
    int32_t asked_wave; /* the last one after which the choice of waves was shown */
    Tab tab;
    bool weapon_was_pending; /* at the last frame */
    bool replacing;          /* choosing the weapon to give up for `wanted` */
    Command wanted;
    int32_t wanted_card;
    bool shop_begun;   /* a key has been pressed in this visit, which starts the clocks */
    int32_t shop_ms;   /* spent in this visit while the clocks ran */
    int64_t shop_seen; /* when they were last moved on, or 0 while they stand */

    Messages messages;
} RunView;

/* Shows the session's run, in place of everything above the home screen. */
void run_open(App *app);
bool run_is_open(App *app);

/* NULL when the run screen is not open. */
RunView *run_view(App *app);

/* Gives a command for the player's seat. If it is refused, says why and returns false. */
bool run_submit(App *app, Command command);

/* Takes in the session's events, after commands that did not come through run_submit(). */
void run_digest(App *app);

/* The stages. Each has the run's frame, whose data is the RunView. */
extern const Screen arena_stage, shop_stage, victory_stage, ending_stage;

void pause_open(App *app);

/* The page with the choice of the next wave, and the coming boss: on request, or unasked. */
void ahead_open(App *app);
void ahead_ask(App *app);

/* Opens the help, the pause menu or another page that a key names. False for any other key. */
bool run_page_key(App *app, Key key);

#endif
