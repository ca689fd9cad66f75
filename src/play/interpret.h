/* The script language, as typed in a pipe, a file, the console or --exec. */
#ifndef WAVEKEEP_PLAY_INTERPRET_H
#define WAVEKEEP_PLAY_INTERPRET_H

#include "play/session.h"

// clang-format off
#define QUERIES(X) \
    X(QUERY_STATE, "state") X(QUERY_MAP, "map") X(QUERY_SHOP, "shop") X(QUERY_PROFILE, "profile") \
    X(QUERY_LOOK, "look") X(QUERY_THREATS, "threats") X(QUERY_HELP, "help") \
    X(QUERY_WINS, "wins") X(QUERY_FEATS, "feats") X(QUERY_GOALS, "goals") \
    X(QUERY_SUMMARY, "summary") X(QUERY_DASHES, "dashes") X(QUERY_GRID, "grid")
// clang-format on

DECLARE_WORDS(Query, QUERIES, QUERY_NONE, query_names)

/* Those that a script can have answered with every reply. */
#define OBSERVABLE_QUERIES                                                                         \
    (WORD_BIT(QUERY_STATE) | WORD_BIT(QUERY_GRID) | WORD_BIT(QUERY_THREATS) |                      \
     WORD_BIT(QUERY_DASHES))

/* What a line came to. Its events are in the session. */
typedef struct {
    bool blank; /* a blank line or a comment, which gets no reply */
    bool ok;
    bool quit;
    bool by_bot; /* it was `auto`, whose commands are in the session too */
    Query query;
    int32_t seat;
    Mistake mistake;
    char said[128]; /* for a command whose work makes no event */
} Reply;

void interpret(Session *session, const char *line, Reply *reply);

#endif
