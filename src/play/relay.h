/* How a session hands its player's commands to a co-op host, without knowing of the network. */
#ifndef WAVEKEEP_PLAY_RELAY_H
#define WAVEKEEP_PLAY_RELAY_H

#include "text/parse.h"

typedef enum { TASK_NONE, TASK_ONE, TASK_WAIT, TASK_AUTO } TaskKind;

/* Play that has to go through a host: one command, `count` turns of it, or `count` of the bot's. */
typedef struct {
    TaskKind kind;
    Command command;
    int32_t count;
} Task;

/* In co-op, where interpreted lines send their play and their chat. All NULL otherwise. */
typedef struct {
    void (*send)(void *context, const Task *task);
    void (*say)(void *context, const char *words);
    void *context;
} Relay;

/* Whether the player in `seat` may give this command in co-op, whatever the state of the run. */
bool relay_allows(const Command *command, int32_t seat, Mistake *error);

#endif
