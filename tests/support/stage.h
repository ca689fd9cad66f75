/* Sets up a fight from a picture, and draws it back as one.
 *
 * A picture is rows of cells with '/' between them. It is laid in the middle of the lab's yard,
 * where nothing spawns by itself. Besides the tiles of a map it may hold:
 *
 *   @        the player, who faces east
 *   e, f     "enemy" and "friend": 100 health and 10 damage, but no speed and no blow
 *   Bb/bb    a boss, with the same figures; it is also the first that the waves bring
 *   m        a mite: 1 health, and worth 4 XP and 20 gold
 *   x, X     a dummy that must end unhurt, and one that must have lost one `wound`
 *   2 to 9   a dummy that must have lost that many */
#ifndef WAVEKEEP_TESTS_STAGE_H
#define WAVEKEEP_TESTS_STAGE_H

#include "support/lab.h"

enum { MOST_STAGE_ROWS = 4 };

/* Keys of a row of any table. The row is added if it is new, and its id is also its name. */
typedef struct {
    const char *file, *id, *keys;
} StageRow;

/* All but the picture may be left out. Data is in test_data()'s spelling, without outer brackets.
 */
typedef struct {
    const char *picture;
    const char *weapon; /* keys of "probe", which deals 10 each turn; else the player is unarmed */
    const char *holds;  /* a built-in weapon in its place */
    const char *character; /* a built-in character in place of the lab's */
    const char *effects;   /* the character's */
    const char *ability;   /* its effects */
    const char *boon;      /* the effects of the boon "charm" */
    const char *enemy;     /* keys of `e` and of the boss */
    const char *friend;    /* keys of `f` */
    const char *status;    /* keys of the status "hex", which lasts a second unless they say */
    StageRow rows[MOST_STAGE_ROWS];
    const char *rules;
    const char *options; /* of the command line */

    /* No cheat makes an elite or raises a base, so `e` can come as a wave's spawn, which takes two
     * turns. The cells as far off as it is become water, unless the picture shows them. */
    bool spawned;
    const char *elite; /* the same, as an elite with these keys over its trick's */

    int wound;          /* 10 unless given */
    const char *setup;  /* commands that come first, with ';' between them */
    const char *play;   /* the commands that are watched; `wait` once they run out */
    const char *watch;  /* see scenario.h */
    const char *after;  /* the picture at the end, with every dummy an x and seat 2 an & */
    const char *marked; /* the turns until an attack lands on each cell at the end, or '.' */
} Scenario;

/* A script with everything in its place and `setup` done. */
Talk *stage_start(const Scenario *scenario);

/* What stands for an enemy of the state in a picture. */
char stage_letter(json_t *enemy);

/* The state, drawn to be compared with `after`, with `marked` and with the picture's dummies. */
const char *stage_places(const Scenario *scenario, json_t *state);
const char *stage_marks(const Scenario *scenario, json_t *state);
const char *stage_wounds(const Scenario *scenario, json_t *state);

#endif
