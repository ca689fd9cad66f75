#include "cli/reply_json.h"

#include "cli/grid_json.h"
#include "cli/json_stream.h"
#include "cli/progress_json.h"
#include "cli/seat_json.h"
#include "cli/state_json.h"
#include "cli/summary_json.h"
#include "core/player/market.h"
#include "core/player/shop.h"
#include "core/turn.h"
#include "play/answer.h"
#include "view/cards.h"
#include "view/preview.h"

static void put_event(const World *w, const Event *event) {
    stream_object(NULL);
    stream_text("type", event_names[event->type]);
    if (event->seat != NONE && w->game.seat_count > 1)
        stream_int("seat", event->seat + 1);
    stream_int_if_any("uid", event->uid);
    if (event->item.index != NONE)
        stream_text("id", content_entry(w->content, event->item)->id);
    if (event->by.index != NONE)
        stream_text("by", content_entry(w->content, event->by)->id);
    if (event->type == EVENT_TRICK)
        stream_text("trick", trick_names[event->amount]);
    else if (event->type == EVENT_PRESENCE)
        stream_text("presence", presence_names[event->amount]);
    else if (event->amount || event->type == EVENT_BANK)
        stream_int("amount", event->amount);
    if (event->type == EVENT_LURE || event->type == EVENT_HAZARD)
        stream_pos(event->zone.origin);
    if (event->type == EVENT_OFFER)
        stream_text("shelf", shelf_names[event->amount]);
    stream_object_end();
}

static void put_events(const Session *session) {
    const Events *events = &session->events;
    stream_array("events");
    for (int32_t i = 0; i < events_kept(events); i++)
        put_event(&session->world, events_at(events, i));
    stream_array_end();
    stream_int_if_any("events_dropped", events->total - events_kept(events));
}

static void put_played(const World *w, const Played *played) {
    const int32_t dropped = max32(0, played->count - MOST_PLAYED);
    stream_array("played");
    for (int32_t i = dropped; i < played->count; i++)
        command_json(NULL, w->content, &played->ring[i % MOST_PLAYED], w->game.seat_count > 1);
    stream_array_end();
    stream_int_if_any("played_dropped", dropped);
}

static void put_waiting(const World *w) {
    stream_array("waiting");
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (turn_waits_for(w, &w->game.seats[i]))
            stream_int(NULL, i + 1);
    stream_array_end();
}

/* Either key is left out when its list would be empty. */
static void put_synergies(const Content *content, const Card *card) {
    const Entry *entry = card->entry;
    if (entry->linked.tags & content->rules->linked.archetypes) {
        stream_array("archetypes");
        for (int32_t i = 0; i < entry->tag_count; i++)
            if (content_tag(content, entry->tags[i])->archetype)
                stream_text(NULL, content_id(content, KIND_TAG, entry->tags[i]));
        stream_array_end();
    }
    if (card->partner_count > 0) {
        stream_array("works_with");
        for (int32_t i = 0; i < card->partner_count; i++)
            stream_text(NULL, content_entry(content, card->partners[i])->id);
        stream_array_end();
    }
}

static void put_card(const World *w, const Card *card, Tab tab) {
    Text detail = TEXT_OF(sizeof card->detail + sizeof card->extra);
    text_add(&detail, "%s%s", card->detail, card->extra);
    stream_object(NULL);
    stream_text("tab", tab_names[tab]);
    stream_text("id", card->entry->id);
    stream_text("name", card->title);
    if (card->command.item.kind == KIND_BOON)
        stream_text("rarity",
                    rarity_names[content_boon(w->content, card->command.item.index)->rarity]);
    if (card->currency || tab_is_free(tab))
        stream_int("price", card->price);
    if (card->currency)
        stream_text("currency", tab == TAB_UPGRADES ? "gold" : "xp");
    if (tab == TAB_MARKET)
        stream_flag("locked", card->locked);
    put_synergies(w->content, card);
    stream_text("tag", card->tag);
    stream_text("changes", card->summary);
    stream_text("detail", detail.data);
    command_json("command", w->content, &card->command, false);
    if (card->refusal)
        stream_text("refused", refusal_names[card->refusal]);
    stream_object_end();
}

static void put_shop(const World *w, const Seat *seat) {
    stream_array("shop");
    for (Tab tab = TAB_WEAPON; tab < TAB_COUNT; tab++)
        for (int32_t i = 0; i < cards_count(w, seat, tab); i++) {
            Card card;
            cards_get(&card, w, seat, tab, i);
            put_card(w, &card, tab);
        }
    stream_array_end();
    if (cards_count(w, seat, TAB_TRAINING) > 0)
        stream_int("reroll_price", shop_reroll_price(w, seat));
    else if (command_rerolls_market(w, seat))
        stream_int("reroll_price", market_reroll_price(w, seat));
    if (market_is_open(w, seat))
        stream_int("banishes_left", market_banishes_left(w, seat));
    state_json_put_ahead(w);
}

static void put_outlook(const char *key, const World *w, Command command) {
    const Outlook outlook = preview(w, &command);
    stream_object(key);
    stream_flag("possible", outlook.possible);
    stream_flag("fatal", outlook.fatal);
    stream_flag("marked", outlook.marked);
    stream_int("take", outlook.taken);
    stream_int("deal", outlook.dealt);
    stream_int("kills", outlook.kills);
    stream_int("shield", outlook.shield_spent);
    if (outlook.bargain != NONE)
        stream_text("bargain", content_id(w->content, KIND_DROP, outlook.bargain));
    if (command.verb == VERB_DASH)
        stream_pos(outlook.landing);
    stream_object_end();
}

static void put_threats(const World *w, int32_t seat) {
    stream_object("threats");
    for (int32_t move = 0; move < MOVE_COUNT; move++)
        put_outlook(move == MOVE_WAIT ? "wait" : dir_names[move], w, preview_command(seat, move));
    stream_object_end();
}

static void put_dashes(const World *w, int32_t seat) {
    stream_object("dashes");
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++)
        put_outlook(dir_names[dir], w, (Command){.seat = seat, .verb = VERB_DASH, .dir = dir});
    stream_object_end();
}

/* The answers that --observe can add to any reply. */
static void put_observations(const Session *session, int32_t seat, WordSet wanted) {
    const World *w = &session->world;
    if (word_in(wanted, QUERY_STATE))
        state_json(w, &w->game.seats[seat]);
    if (word_in(wanted, QUERY_GRID))
        grid_json(session->content, w, &w->game.seats[seat]);
    if (word_in(wanted, QUERY_THREATS))
        put_threats(w, seat);
    if (word_in(wanted, QUERY_DASHES))
        put_dashes(w, seat);
}

static void put_words(const Session *session, const Reply *reply) {
    Text text = TEXT_OF(4096);
    answer_query(&text, session, reply->query, reply->seat);
    stream_text(query_names[reply->query], text.data);
}

/* The answer to any other query. */
static void put_answer(const Session *session, const Reply *reply) {
    static json_t *(*const progress[QUERY_NONE + 1])(const Account *) = {
        [QUERY_PROFILE] = profile_json,
        [QUERY_WINS] = wins_json,
        [QUERY_FEATS] = feats_json,
        [QUERY_GOALS] = goals_json};
    const World *w = &session->world;
    if (reply->query == QUERY_MAP)
        stream_tree("rows", record_write_terrain(world_known_terrain(w)));
    else if (reply->query == QUERY_SHOP)
        put_shop(w, &w->game.seats[reply->seat]);
    else if (progress[reply->query])
        stream_tree(query_names[reply->query], progress[reply->query](&session->account));
    else if (reply->query == QUERY_SUMMARY)
        stream_tree("summary", summary_json(w, &session->chronicle, session->assists));
    else if (reply->query == QUERY_LOOK || reply->query == QUERY_HELP)
        put_words(session, reply);
}

static void put_success(const Session *session, const Reply *reply) {
    const World *w = &session->world;
    stream_text("phase", phase_names[w->game.phase]);
    stream_int("turn", w->game.turn);
    put_events(session);
    if (reply->by_bot)
        put_played(w, &session->auto_played);
    put_answer(session, reply);
    if (answer_ends_run(session))
        stream_tree("ending", ending_json(&session->account, w, &w->game.seats[session->seat],
                                          session->run_id));
}

void reply_json(const Session *session, const Reply *reply, WordSet observed) {
    stream_object(NULL);
    stream_flag("ok", reply->ok);
    if (reply->ok) {
        put_success(session, reply);
    } else {
        stream_text("error", reply->mistake.code);
        stream_text("message", reply->mistake.failure.message);
    }
    if (session->world.game.seat_count > 1)
        put_waiting(&session->world);
    put_observations(session, reply->seat, observed | WORD_BIT(reply->query));
}
