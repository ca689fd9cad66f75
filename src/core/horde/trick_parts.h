/* The handlers that the table in tricks.c is made of: trick_starts.c has those that begin a trick,
 * and trick_results.c those for what comes of it. */
#ifndef WAVEKEEP_CORE_TRICK_PARTS_H
#define WAVEKEEP_CORE_TRICK_PARTS_H

#include "core/field/enemies.h"

/* An enemy about to use a trick on its prey. */
typedef struct {
    World *w;
    Enemy *enemy;
    const Trick *trick;
    const Seat *prey;
    Pos from; /* the enemy's cell nearest its prey */
} Attempt;

/* Each is false, with nothing changed, if the trick cannot be used now. */
bool start_shot(const Attempt *a);
bool start_charge(const Attempt *a);
bool start_leap(const Attempt *a);
bool start_lob(const Attempt *a);
bool start_blast(const Attempt *a);
bool start_summons(const Attempt *a);
bool start_healing(const Attempt *a);
bool start_warding(const Attempt *a);
bool start_rally(const Attempt *a);

/* When its marked attack lands. */
void finish_charge(World *w, Enemy *enemy, const Zone *zone);
void finish_leap(World *w, Enemy *enemy, const Zone *zone);
void finish_explosion(World *w, Enemy *enemy, const Zone *zone);

/* When that attack wounds a player. */
void drag_in(World *w, Seat *seat, const Zone *zone);

/* When it arrives, or dies. */
void raise_base(World *w, const Enemy *enemy, const Trick *trick);
void raze_base(World *w, const Enemy *enemy, const Trick *trick);
void split_up(World *w, const Enemy *enemy, const Trick *trick);
void light_fuse(World *w, const Enemy *enemy, const Trick *trick);

/* When its plain blow has taken `lost` health. */
void drain_blood(World *w, Enemy *enemy, const Trick *trick, Seat *seat, int32_t lost);
void sap_stamina(World *w, Enemy *enemy, const Trick *trick, Seat *seat, int32_t lost);

#endif
