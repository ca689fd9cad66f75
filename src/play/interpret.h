/* The script language, as typed in a pipe, a file, the console or --exec. */
#ifndef WAVEKEEP_PLAY_INTERPRET_H
#define WAVEKEEP_PLAY_INTERPRET_H

#include "play/session.h"

// clang-format off
#define QUERIES(X) \
    X(QUERY_STATE, "state") X(QUERY_MAP, "map") X(QUERY_SHOP, "shop") X(QUERY_PROFILE, "profile") \
    X(QUERY_LOOK, "look") X(QUERY_THREATS, "threats") X(QUERY_HELP, "help") \
    X(QUERY_WINS, "wins") X(QUERY_FEATS, "feats") X(QUERY_GOALS, "goals") \
    X(QUERY_SUMMARY, "summary")
// clang-format on

DECLARE_WORDS(Query, QUERIES, QUERY_NONE, query_names)

/* What a line came to. Its events are in the session. */
typedef struct {
    bool blank; /* a blank line or a comment, which gets no reply */
    bool ok;
    bool quit;
    Query query;
    int32_t seat;
    Mistake mistake;
    char said[128]; /* for a command whose work makes no event */
} Reply;

void interpret(Session *session, const char *line, Reply *reply);

#endif
