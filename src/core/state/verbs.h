/* What a command is made of, and why one can be refused. core/command.h applies them. */
#ifndef WAVEKEEP_CORE_VERBS_H
#define WAVEKEEP_CORE_VERBS_H

#include "core/state/world.h"

// clang-format off
#define VERBS(X) \
    X(VERB_MOVE, "move") X(VERB_DASH, "dash") X(VERB_WAIT, "wait") X(VERB_ABILITY, "ability") \
    X(VERB_FREEZE, "freeze") X(VERB_BUY, "buy") X(VERB_PICK, "pick") X(VERB_REROLL, "reroll") \
    X(VERB_LEAVE, "leave") X(VERB_TIMEOUT, "timeout") X(VERB_CONTINUE, "continue") \
    X(VERB_RETIRE, "retire") X(VERB_ABANDON, "abandon") X(VERB_AWAY, "away") X(VERB_BACK, "back") \
    X(VERB_GONE, "gone") X(VERB_LOCK, "lock") X(VERB_BANISH, "banish") \
    X(VERB_CHEAT_GOLD, "cheat gold") X(VERB_CHEAT_XP, "cheat xp") X(VERB_CHEAT_HP, "cheat hp") \
    X(VERB_CHEAT_GOD, "cheat god") X(VERB_CHEAT_WAVE, "cheat wave") \
    X(VERB_CHEAT_SHOP, "cheat shop") X(VERB_CHEAT_CALM, "cheat calm") \
    X(VERB_CHEAT_GIVE, "cheat give") X(VERB_CHEAT_SPAWN, "cheat spawn") \
    X(VERB_CHOOSE, "choose")

#define REFUSALS(X) \
    X(ACCEPTED, "ok") X(REFUSED_NO_SEAT, "no_such_seat") X(REFUSED_PHASE, "wrong_phase") \
    X(REFUSED_ABSENT, "seat_absent") X(REFUSED_DEAD, "dead") X(REFUSED_ACTED, "already_acted") \
    X(REFUSED_BLOCKED, "blocked") X(REFUSED_OCCUPIED, "occupied") \
    X(REFUSED_STAMINA, "not_enough_stamina") X(REFUSED_GOLD, "not_enough_gold") \
    X(REFUSED_XP, "not_enough_xp") X(REFUSED_TOP_TIER, "max_tier") \
    X(REFUSED_NOT_OFFERED, "not_offered") X(REFUSED_WEAPON_FIRST, "pick_weapon_first") \
    X(REFUSED_TAKEN, "already_taken") X(REFUSED_SLOT, "slot_needed") \
    X(REFUSED_NO_ABILITY, "no_ability") X(REFUSED_NO_FREEZE, "no_freeze") \
    X(REFUSED_NOT_READY, "not_ready") X(REFUSED_FULL, "no_room") X(REFUSED_RANGE, "out_of_range") \
    X(REFUSED_ALL_LOCKED, "all_locked") X(REFUSED_NO_BANISH, "no_banishes")
// clang-format on

DECLARE_WORDS(Verb, VERBS, VERB_COUNT, verb_names)
DECLARE_WORDS(Refusal, REFUSALS, REFUSAL_COUNT, refusal_names)

typedef struct {
    int32_t seat; /* from 0 */
    Verb verb;
    Dir dir;
    Item item;
    int32_t number; /* a cheat's figure, or a weapon slot from 1 (0: none named) */
    Pos at;
} Command;

#endif
