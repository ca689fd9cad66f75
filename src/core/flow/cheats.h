/* Commands for practice and for tests. Any of them makes the run a practice run. */
#ifndef WAVEKEEP_CORE_CHEATS_H
#define WAVEKEEP_CORE_CHEATS_H

#include "core/state/verbs.h"

Refusal cheat_amount_check(const World *w, const Seat *seat, const Command *command);
Refusal cheat_wave_check(const World *w, const Seat *seat, const Command *command);
Refusal cheat_give_check(const World *w, const Seat *seat, const Command *command);
Refusal cheat_spawn_check(const World *w, const Seat *seat, const Command *command);

void cheat_gold_run(World *w, Seat *seat, const Command *command);
void cheat_xp_run(World *w, Seat *seat, const Command *command);
void cheat_hp_run(World *w, Seat *seat, const Command *command);
void cheat_god_run(World *w, Seat *seat, const Command *command);
void cheat_wave_run(World *w, Seat *seat, const Command *command);
void cheat_shop_run(World *w, Seat *seat, const Command *command);
void cheat_calm_run(World *w, Seat *seat, const Command *command);
void cheat_give_run(World *w, Seat *seat, const Command *command);
void cheat_spawn_run(World *w, Seat *seat, const Command *command);

#endif
