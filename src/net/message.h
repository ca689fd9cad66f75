/* What a host and its guests say to each other: one JSON object a line. Reading one touches
 * nothing but its arguments, and whatever comes out has been range-checked. */
#ifndef WAVEKEEP_NET_MESSAGE_H
#define WAVEKEEP_NET_MESSAGE_H

#include "core/command.h"
#include "core/run.h"
#include "store/snapshot.h"

enum {
    NAME_COLUMNS = 12,
    PLAYER_NAME_SIZE = NAME_COLUMNS * LONGEST_LETTER + 1,
    CHAT_COLUMNS = 60,
    CHAT_SIZE = CHAT_COLUMNS * LONGEST_LETTER + 1,
    CODE_SIZE = 7,
    TAG_SIZE = 32,
    LONGEST_DEADLINE_MS = 600000,
};

// clang-format off
#define MESSAGE_TYPES(X) \
    X(MESSAGE_HELLO, "hello") X(MESSAGE_CHOOSE, "choose") X(MESSAGE_ASK, "ask") \
    X(MESSAGE_REPAIR, "repair") X(MESSAGE_CHAT, "chat") X(MESSAGE_PING, "ping") \
    X(MESSAGE_ROSTER, "roster") X(MESSAGE_RUN, "run") X(MESSAGE_APPLY, "apply") \
    X(MESSAGE_RULES, "rules") X(MESSAGE_DENY, "deny") X(MESSAGE_BYE, "bye")
// clang-format on

DECLARE_WORDS(MessageType, MESSAGE_TYPES, MESSAGE_TYPE_COUNT, message_type_names)

typedef struct {
    char name[PLAYER_NAME_SIZE];
    Loadout loadout;
    bool connected, ready;
} Member;

/* Who is in, seat by seat, and what they will play. */
typedef struct {
    int32_t map, difficulty, trial;
    uint64_t daily;      /* the day whose daily run it is, or 0 */
    int32_t deadline_ms; /* 0 for no clocks at all */
    bool resumed;        /* the run is a saved one, so seats and choices are fixed */
    bool started;
    int32_t count;
    Member members[MAX_SEATS];
} Roster;

typedef struct {
    char version[TAG_SIZE];
    uint64_t rules;
    char code[CODE_SIZE];
    uint64_t key; /* the guest's secret, which proves later that a seat is its own */
    char name[PLAYER_NAME_SIZE];
} Hello;

/* Why a command was denied or a connection ends: a code for scripts, a sentence for people. */
typedef struct {
    char code[TAG_SIZE];
    char text[240];
} Reason;

/* Each field is marked with the types that carry it. */
typedef struct {
    MessageType type;
    Hello hello;          /* hello */
    Loadout loadout;      /* choose */
    bool ready;           /* choose */
    Command command;      /* ask, apply */
    int32_t turn;         /* ask: the one that the player was looking at */
    bool by_bot;          /* ask, apply: `auto` chose the command */
    bool yours;           /* apply: it answers the reader's own ask */
    bool hashed;          /* apply */
    uint64_t hash;        /* apply: of the state afterwards */
    int32_t seat;         /* chat: the speaker's; roster: the reader's */
    char chat[CHAT_SIZE]; /* chat */
    Roster roster;        /* roster */
    const Content *rules; /* rules: the content that the game goes on with; NULL for one's own */
    Snapshot *snapshot;   /* run */
    int32_t clock_ms;     /* run: how long the turn's or the shop's clock has been running */
    Reason reason;        /* deny, bye */
} Message;

/* The content that the ids in messages refer to. A loadout is for a new run, so it uses the current
 * set, which all the players have. Other messages use `game`, which for a saved run may be older.
 */
typedef struct {
    ContentSets *sets; /* an older set that the host sends is added to these */
    const Content *game;
} MessageContent;

/* A run is read into `room`. If that is NULL, what only a host sends is refused. */
bool message_parse(const MessageContent *content, const char *line, size_t length, Snapshot *room,
                   Message *message, Failure *failure);

/* The line without its newline, for the caller to free. */
char *message_format(const MessageContent *named, const Message *message);

Message message_with_reason(MessageType type, const char *code, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
