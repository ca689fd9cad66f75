/* The script commands that are more than one of the core's. interpret.c has their table, and has
 * counted their words. Each is false, with the call's error filled in, when it is refused. */
#ifndef WAVEKEEP_PLAY_ORDERS_H
#define WAVEKEEP_PLAY_ORDERS_H

#include "play/interpret.h"

/* One line being interpreted. */
typedef struct {
    Session *session;
    const Words *words;
    Reply *reply;
    Mistake *error;
} Call;

static inline const World *call_world(const Call *call) { return &call->session->world; }
static inline bool call_in_coop(const Call *call) { return call->session->relay.send != NULL; }

/* Replies "WHAT HAPPENED." */
static inline void call_say(const Call *call, const char *what, const char *happened) {
    Text said = TEXT_IN(call->reply->said);
    text_add(&said, "%.80s %s.", what, happened);
}

/* Gives one of the core's commands: at once, or in co-op by way of the host. */
bool call_apply(const Call *call, const Command *command);

/* Always false. */
bool call_refuse(const Call *call, const Command *command, Refusal refusal);

/* orders_play.c */
bool order_wait(const Call *call);
bool order_auto(const Call *call);
bool order_say(const Call *call);

/* orders_runs.c */
bool order_new(const Call *call);
bool order_save(const Call *call);
bool order_summary(const Call *call);
bool order_load(const Call *call);
bool order_snapshot(const Call *call);
bool order_restore(const Call *call);
bool order_forget(const Call *call);

/* orders_profile.c */
bool order_equip(const Call *call);
bool order_unlock(const Call *call);
bool order_rank(const Call *call);
bool order_perk(const Call *call);

#endif
