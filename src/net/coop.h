/* A co-op game as one player has it, host or guest. The player asks for commands; the host puts
 * everyone's in order; and each end applies them to a session of its own. */
#ifndef WAVEKEEP_NET_COOP_H
#define WAVEKEEP_NET_COOP_H

#include "net/message.h"
#include "play/session.h"
#include "play/steady.h"

#include <event2/event.h>

enum { MAX_REMARKS = 16 };

typedef enum { STAGE_DIALLING, STAGE_LOBBY, STAGE_PLAYING, STAGE_CLOSED } Stage;

typedef struct {
    int32_t seat;
    char name[PLAYER_NAME_SIZE];
    char text[CHAT_SIZE];
} Remark;

typedef struct Coop Coop;

/* What differs between a host and a guest. */
typedef struct {
    bool hosting;
    void (*post)(Coop *coop, const Message *message); /* to the host */
    void (*release)(Coop *coop);
} CoopRole;

struct Coop {
    const CoopRole *role;
    Session *session;
    struct event_base *base;
    MessageContent content;

    /* Called after each change. It may interpret lines, but neither ask nor close. */
    void (*changed)(void *context);
    void *context;

    Stage stage;
    Reason farewell; /* why it closed */
    Roster roster;
    int32_t seat;
    int32_t repairs; /* how often this end has differed from the host */

    int64_t remark_count; /* the latest MAX_REMARKS are kept */
    Remark remarks[MAX_REMARKS];

    Task task;
    int32_t task_end; /* the turn at which waiting stops */
    struct event *task_step;
    int32_t unanswered;
    Reason denial; /* of the latest command; its code is empty if there was none */

    int64_t clock_started; /* or NONE */
    int32_t clock_turn;
    Phase clock_phase;
};

static inline bool coop_is_host(const Coop *coop) { return coop->role->hosting; }

/* Tells the other end, suspends the run and frees it all. */
void coop_close(Coop *coop);

/* Declares the character and perks of the session's choices. */
bool coop_choose(Coop *coop, bool ready, Mistake *error);

/* Asks for one command at once, in place of any task. */
void coop_ask(Coop *coop, const Command *command);
void coop_say(Coop *coop, const char *words);

/* Whether a task is under way. It ends once its last turn has resolved. */
static inline bool coop_busy(const Coop *coop) { return coop->task.kind != TASK_NONE; }

/* Milliseconds until the host acts for this seat, or NONE if no clock is running on it. */
int32_t coop_time_left(const Coop *coop, int32_t seat);

/* Whether offers have come up for the seat, so that this turn waits longer for it; and how long the
 * turn waits for it in all. */
bool coop_is_choosing(const Coop *coop, int32_t seat);
int32_t coop_turn_ms(const Coop *coop, int32_t seat);

/* How long the clock of this turn or shop has been running. */
int32_t coop_clock_ms(const Coop *coop);

/* The remark of this number, or NULL if it is forgotten or yet to be made. */
const Remark *coop_remark(const Coop *coop, int64_t number);

/* The rest is for the two roles. */

bool coop_init(Coop *coop, const CoopRole *role, struct event_base *base, Session *session);

/* The session now holds the run, whose clock has been going this long. */
void coop_begin(Coop *coop, int32_t clock_ms);

/* Takes in what the host says to every player alike: chat, a denial, a command now applied. */
void coop_hear(Coop *coop, const Message *message);
void coop_notify(Coop *coop);

#endif
