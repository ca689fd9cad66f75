#include "cli/reply_json.h"

#include "cli/json_out.h"
#include "cli/progress_json.h"
#include "cli/state_json.h"
#include "cli/summary_json.h"
#include "core/player/market.h"
#include "core/player/shop.h"
#include "core/turn.h"
#include "play/answer.h"
#include "view/cards.h"
#include "view/preview.h"

static void put_event(json_t *json, const World *w, const Event *event) {
    put_text(json, "type", event_names[event->type]);
    if (event->seat != NONE && w->game.seat_count > 1)
        put_int(json, "seat", event->seat + 1);
    if (event->uid)
        put_int(json, "uid", event->uid);
    if (event->item.index != NONE)
        put_text(json, "id", content_entry(w->content, event->item)->id);
    if (event->by.index != NONE)
        put_text(json, "by", content_entry(w->content, event->by)->id);
    if (event->type == EVENT_TRICK)
        put_text(json, "trick", trick_names[event->amount]);
    else if (event->type == EVENT_PRESENCE)
        put_text(json, "presence", presence_names[event->amount]);
    else if (event->amount || event->type == EVENT_BANK)
        put_int(json, "amount", event->amount);
    if (event->type == EVENT_LURE || event->type == EVENT_HAZARD)
        put_pos(json, event->zone.origin);
    if (event->type == EVENT_OFFER)
        put_text(json, "shelf", shelf_names[event->amount]);
}

static void put_events(json_t *json, const Session *session) {
    const Events *events = &session->events;
    json_t *list = put(json, "events", json_array());
    for (int32_t i = 0; i < events_kept(events); i++)
        put_event(append_object(list), &session->world, events_at(events, i));
    if (events->total > MAX_EVENTS)
        put_int(json, "events_dropped", events->total - MAX_EVENTS);
}

static json_t *waiting_json(const World *w) {
    json_t *list = json_array();
    for (int32_t i = 0; i < w->game.seat_count; i++)
        if (turn_waits_for(w, &w->game.seats[i]))
            json_array_append_new(list, json_integer(i + 1));
    return list;
}

static json_t *command_json(const World *w, const Command *command) {
    Text text = TEXT_OF(COMMAND_SIZE);
    format_command(&text, w->content, command, false);
    return json_string(text.data);
}

/* Either key is left out when its list would be empty. */
static void put_synergies(json_t *json, const Content *content, const Card *card) {
    const Entry *entry = card->entry;
    if (entry->linked.tags & content->rules->linked.archetypes) {
        json_t *list = put(json, "archetypes", json_array());
        for (int32_t i = 0; i < entry->tag_count; i++)
            if (content_tag(content, entry->tags[i])->archetype)
                json_array_append_new(list,
                                      json_string(content_id(content, KIND_TAG, entry->tags[i])));
    }
    if (card->partner_count > 0) {
        json_t *list = put(json, "works_with", json_array());
        for (int32_t i = 0; i < card->partner_count; i++)
            json_array_append_new(list, json_string(content_entry(content, card->partners[i])->id));
    }
}

static void put_card(json_t *json, const World *w, const Card *card, Tab tab) {
    put_text(json, "tab", tab_names[tab]);
    put_text(json, "id", card->entry->id);
    put_text(json, "name", card->title);
    if (card->command.item.kind == KIND_BOON)
        put_text(json, "rarity",
                 rarity_names[content_boon(w->content, card->command.item.index)->rarity]);
    if (card->currency || tab_is_free(tab))
        put_int(json, "price", card->price);
    if (card->currency)
        put_text(json, "currency", tab == TAB_UPGRADES ? "gold" : "xp");
    if (tab == TAB_MARKET)
        put_flag(json, "locked", card->locked);
    put_synergies(json, w->content, card);
    put_text(json, "tag", card->tag);
    put_text(json, "changes", card->summary);
    Text detail = TEXT_OF(sizeof card->detail + sizeof card->extra);
    text_add(&detail, "%s%s", card->detail, card->extra);
    put_text(json, "detail", detail.data);
    put(json, "command", command_json(w, &card->command));
    if (card->refusal)
        put_text(json, "refused", refusal_names[card->refusal]);
}

static void put_shop(json_t *json, const World *w, const Seat *seat) {
    json_t *list = put(json, "shop", json_array());
    for (Tab tab = TAB_WEAPON; tab < TAB_COUNT; tab++)
        for (int32_t i = 0; i < cards_count(w, seat, tab); i++) {
            Card card;
            cards_get(&card, w, seat, tab, i);
            put_card(append_object(list), w, &card, tab);
        }
    if (cards_count(w, seat, TAB_TRAINING) > 0)
        put_int(json, "reroll_price", shop_reroll_price(w, seat));
    else if (command_rerolls_market(w, seat))
        put_int(json, "reroll_price", market_reroll_price(w, seat));
    if (market_is_open(w, seat))
        put_int(json, "banishes_left", market_banishes_left(w, seat));
    state_json_put_ahead(json, w);
}

static json_t *threats_json(const World *w, int32_t seat) {
    json_t *json = json_object();
    for (int32_t move = 0; move < MOVE_COUNT; move++) {
        const Command command = preview_command(seat, move);
        const Outlook outlook = preview(w, &command);
        json_t *one = put(json, move == MOVE_WAIT ? "wait" : dir_names[move],
                          json_pack("{s:b, s:b, s:b, s:i, s:i, s:i}", "possible", outlook.possible,
                                    "fatal", outlook.fatal, "marked", outlook.marked, "take",
                                    outlook.taken, "deal", outlook.dealt, "kills", outlook.kills));
        if (outlook.bargain != NONE)
            put_text(one, "bargain", content_id(w->content, KIND_DROP, outlook.bargain));
    }
    return json;
}

static void put_answer(json_t *json, const Session *session, const Reply *reply) {
    static json_t *(*const progress[QUERY_NONE + 1])(const Account *) = {
        [QUERY_PROFILE] = profile_json,
        [QUERY_WINS] = wins_json,
        [QUERY_FEATS] = feats_json,
        [QUERY_GOALS] = goals_json};
    const World *w = &session->world;
    if (reply->query == QUERY_MAP) {
        put(json, "rows", record_write_terrain(world_known_terrain(w)));
    } else if (reply->query == QUERY_SHOP) {
        put_shop(json, w, &w->game.seats[reply->seat]);
    } else if (progress[reply->query]) {
        put(json, query_names[reply->query], progress[reply->query](&session->account));
    } else if (reply->query == QUERY_THREATS) {
        put(json, "threats", threats_json(w, reply->seat));
    } else if (reply->query == QUERY_SUMMARY) {
        put(json, "summary", summary_json(w, &session->chronicle, session->assists));
    } else if (reply->query == QUERY_LOOK || reply->query == QUERY_HELP) {
        Text text = TEXT_OF(4096);
        answer_query(&text, session, reply->query, reply->seat);
        put_text(json, query_names[reply->query], text.data);
    }
}

json_t *reply_json(const Session *session, const Reply *reply, bool observe) {
    const World *w = &session->world;
    json_t *json = json_object();
    put_flag(json, "ok", reply->ok);
    if (reply->ok) {
        put_text(json, "phase", phase_names[w->game.phase]);
        put_int(json, "turn", w->game.turn);
        put_events(json, session);
        put_answer(json, session, reply);
        if (answer_ends_run(session))
            put(json, "ending",
                ending_json(&session->account, w, &w->game.seats[session->seat], session->run_id));
    } else {
        put_text(json, "error", reply->mistake.code);
        put_text(json, "message", reply->mistake.failure.message);
    }
    if (w->game.seat_count > 1)
        put(json, "waiting", waiting_json(w));
    if (observe || reply->query == QUERY_STATE)
        put(json, "state", state_json(w));
    return json;
}
