#include "play/interpret.h"

#include "play/orders.h"

DEFINE_WORDS(Query, QUERIES, QUERY_NONE, query_names)

static bool order_quit(const Call *call) {
    call->reply->quit = true;
    return true;
}

typedef struct {
    const char *name;
    const char *usage;
    int32_t least, most; /* words after the name */
    bool (*run)(const Call *call);
} Order;

static const Order orders[] = {
    {"wait", " [N]", 0, 1, order_wait},
    {"auto", " [N]", 0, 1, order_auto},
    {"quit", "", 0, 0, order_quit},
    {"say", " TEXT", 1, MAX_WORDS, order_say},
    {"new", " [SEED|daily] [RUN OPTION...]", 0, MAX_WORDS, order_new},
    {"snapshot", " NAME", 1, 1, order_snapshot},
    {"restore", " NAME", 1, 1, order_restore},
    {"forget", " NAME", 1, 1, order_forget},
    {"save", " FILE", 1, MAX_WORDS, order_save},
    {"load", " FILE", 1, MAX_WORDS, order_load},
    {"summary", " [FILE]", 0, MAX_WORDS, order_summary},
    {"equip", " ID", 1, 1, order_equip},
    {"unequip", " ID", 1, 1, order_equip},
    {"unlock", " ID", 1, 1, order_unlock},
    {"rank", " ID STAT", 2, 2, order_rank},
    {"perk", " ID [reset]", 1, 2, order_perk},
};

static bool run_order(const Call *call, const Order *order) {
    const int32_t given = call->words->count - 1;
    if (given < order->least || given > order->most)
        return mistake(call->error, "bad_arguments", "Usage: %s%s", order->name, order->usage);
    return order->run(call);
}

static bool run_query(const Call *call, Query query) {
    if (call->words->count > 1)
        return mistake(call->error, "bad_arguments", "Usage: %s", query_names[query]);
    call->reply->query = query;
    return true;
}

static bool run_line(const Call *call) {
    const char *name = call->words->word[0];
    Command command = {.seat = call->words->seat};
    if (command.seat >= call_world(call)->game.seat_count)
        return call_refuse(call, &command, REFUSED_NO_SEAT);
    call->reply->seat = command.seat == NONE ? call->session->seat : command.seat;
    if (call_in_coop(call) &&
        !relay_allows(&(Command){.seat = call->reply->seat}, call->session->seat, call->error))
        return false;
    for (int32_t i = 0; i < COUNT_OF(orders); i++)
        if (word_matches(orders[i].name, name))
            return run_order(call, &orders[i]);
    const int32_t query = word_find(query_names, name);
    if (query != NONE)
        return run_query(call, (Query)query);
    if (!parse_command(call_world(call)->content, call->words, &command, call->error))
        return false;
    if (verb_is_host_only(command.verb))
        return mistake(call->error, "unknown_command",
                       "Only a host marks a seat as away, back or gone.");
    command.seat = call->reply->seat;
    return call_apply(call, &command);
}

void interpret(Session *session, const char *line, Reply *reply) {
    Words words;
    const Call call = {session, &words, reply, &reply->mistake};
    reply->quit = reply->by_bot = false;
    reply->query = QUERY_NONE;
    reply->seat = session->seat;
    reply->said[0] = '\0';
    reply->ok = parse_words(&words, line, call.error);
    reply->blank = reply->ok && words.count == 0;
    if (reply->ok && !reply->blank)
        reply->ok = run_line(&call);
    reply->seat = min32(reply->seat, session->world.game.seat_count - 1);
}
