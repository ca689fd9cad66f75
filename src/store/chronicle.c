#include "store/chronicle.h"

#include <string.h>

#define NOTED                                                                                      \
    (WORD_BIT(EVENT_HIT) | WORD_BIT(EVENT_KILL) | WORD_BIT(EVENT_HURT) | WORD_BIT(EVENT_HEAL) |    \
     WORD_BIT(EVENT_PAY))

static const Field share_schema[] = {
    {AT(Share, by), ITEM},
    {AT(Share, amount), BITS},
    {AT(Share, count), BITS},
    END_OF_FIELDS,
};

static const Field ledger_schema[] = {
    {AT(Ledger, amount), BITS},
    {AT(Ledger, count), BITS},
    {LIST(Ledger, shares, share_count), RECORD(share_schema)},
    END_OF_FIELDS,
};

static const Field turn_schema[] = {
    {AT(PastTurn, turn), AMOUNT},
    {AT(PastTurn, verb), WORD(verb_names)},
    {AT(PastTurn, dir), WORD(dir_names)},
    {AT(PastTurn, dealt), BITS},
    {AT(PastTurn, kills), AMOUNT},
    {AT(PastTurn, healed), AMOUNT},
    {AT(PastTurn, paid), AMOUNT},
    {AT(PastTurn, taken), AMOUNT},
    {AT(PastTurn, hits), AMOUNT},
    {AT(PastTurn, hardest), AMOUNT},
    {AT(PastTurn, cause), RECORD(cause_schema)},
    {AT(PastTurn, hp), AMOUNT},
    {AT(PastTurn, max_hp), AMOUNT},
    END_OF_FIELDS,
};

static const Field call_schema[] = {
    {AT(CloseCall, wave), AMOUNT},
    {AT(CloseCall, turn), AMOUNT},
    {AT(CloseCall, hp), AMOUNT},
    {AT(CloseCall, max_hp), AMOUNT},
    END_OF_FIELDS,
};

static const Field seat_record_schema[] = {
    {AT(SeatRecord, dealt), RECORD(ledger_schema)},
    {AT(SeatRecord, taken), RECORD(ledger_schema)},
    {AT(SeatRecord, closest), RECORD(call_schema)},
    {AT(SeatRecord, stretch_turns), INT(1, LARGEST), OR_ELSE(1)},
    {LIST(SeatRecord, health, stretch_count), INT(0, PERCENT)},
    {LIST(SeatRecord, waves, wave_count), INT(0, MAX_WAVE)},
    {LIST(SeatRecord, turns, turn_count), RECORD(turn_schema)},
    END_OF_FIELDS,
};

const Field chronicle_schema[] = {
    {AT(Chronicle, from_turn), AMOUNT},
    {LIST(Chronicle, seats, seat_count), RECORD(seat_record_schema)},
    END_OF_FIELDS,
};

static void empty_ledger(Ledger *ledger) {
    ledger->amount = ledger->count = 0;
    ledger->share_count = 0;
}

/* The lists are emptied, not zeroed, so that their pages are never touched. */
void chronicle_start(Chronicle *chronicle, const Game *game) {
    chronicle->from_turn = game->turn;
    chronicle->seat_count = game->seat_count;
    for (int32_t i = 0; i < game->seat_count; i++) {
        SeatRecord *record = &chronicle->seats[i];
        record->closest = (CloseCall){0};
        record->stretch_turns = 1;
        record->stretch_count = record->wave_count = record->turn_count = 0;
        empty_ledger(&record->dealt);
        empty_ledger(&record->taken);
    }
}

static void copy_ledger(Ledger *copy, const Ledger *ledger) {
    memcpy(copy, ledger, offsetof(Ledger, shares) + (size_t)ledger->share_count * sizeof(Share));
}

void chronicle_copy(Chronicle *copy, const Chronicle *chronicle) {
    copy->from_turn = chronicle->from_turn;
    copy->seat_count = chronicle->seat_count;
    for (int32_t i = 0; i < chronicle->seat_count; i++) {
        memcpy(&copy->seats[i], &chronicle->seats[i], offsetof(SeatRecord, dealt));
        copy_ledger(&copy->seats[i].dealt, &chronicle->seats[i].dealt);
        copy_ledger(&copy->seats[i].taken, &chronicle->seats[i].taken);
    }
}

/* A state that was edited by hand may have left its record behind, and then gets a new one. */
const char *chronicle_restore(Chronicle *chronicle, const Game *game) {
    if (chronicle->seat_count != game->seat_count || chronicle->from_turn > game->turn)
        chronicle_start(chronicle, game);
    for (int32_t i = 0; i < chronicle->seat_count; i++)
        if (chronicle->seats[i].stretch_count != chronicle->seats[i].wave_count)
            return "its chronicle's lists of health and of waves differ in length";
    return NULL;
}

/* The sink that fills the chronicle during one command. It passes on what the world's own sink
 * wants. */
typedef struct {
    EventSink sink;
    EventSink *next; /* or NULL */
    Chronicle *chronicle;
    const World *w;
    int32_t turn;             /* as the command was given */
    bool fighting[MAX_SEATS]; /* the same: alive, and in a phase that has turns */
    CloseCall
        lows[MAX_SEATS]; /* the closest in this command, which counts if the seat outlives it */
    PastTurn unlisted;   /* takes what happens to the other seats */
} Scribe;

static void enter(Ledger *ledger, Share share, bool enemies_as_one) {
    Share *found = ledger->shares;
    const Share *end = found + ledger->share_count;
    const bool any_enemy = enemies_as_one && share.by.kind == KIND_ENEMY;
    ledger->amount += share.amount;
    ledger->count += share.count;
    if (share.by.index == NONE)
        return;
    while (found < end && !item_equal(found->by, share.by) &&
           !(any_enemy && found->by.kind == KIND_ENEMY))
        found++;
    if (found < end) {
        found->amount += share.amount;
        found->count += share.count;
    } else if (ledger->share_count < MAX_SHARES) {
        ledger->shares[ledger->share_count++] = share;
    }
}

/* NULL if nothing has been noted of the seat in this turn. */
static PastTurn *turn_if_begun(const Scribe *scribe, int32_t seat) {
    SeatRecord *record = &scribe->chronicle->seats[seat];
    PastTurn *latest = &record->turns[max32(0, record->turn_count - 1)];
    return record->turn_count > 0 && latest->turn == scribe->turn ? latest : NULL;
}

static PastTurn *present_turn(Scribe *scribe, int32_t seat) {
    SeatRecord *record = &scribe->chronicle->seats[seat];
    PastTurn *turn = scribe->fighting[seat] ? turn_if_begun(scribe, seat) : &scribe->unlisted;
    if (turn)
        return turn;
    if (record->turn_count == MAX_LAST_TURNS)
        memmove(record->turns, record->turns + 1, (size_t)--record->turn_count * sizeof *turn);
    turn = &record->turns[record->turn_count++];
    *turn = (PastTurn){.turn = scribe->turn, .verb = VERB_WAIT, .cause = cause_plain(HARM_NONE)};
    return turn;
}

static void halve_stretches(SeatRecord *record) {
    for (int32_t i = 0; i < record->stretch_count; i += 2) {
        const int32_t second = min32(i + 1, record->stretch_count - 1);
        record->health[i / 2] = min32(record->health[i], record->health[second]);
        record->waves[i / 2] = record->waves[second];
    }
    record->stretch_count = (record->stretch_count + 1) / 2;
    record->stretch_turns *= 2;
}

static void note_health(const Scribe *scribe, int32_t index) {
    const Game *game = &scribe->w->game;
    const Seat *seat = &game->seats[index];
    SeatRecord *record = &scribe->chronicle->seats[index];
    const int32_t max_hp = max32(1, seat_stat(seat, STAT_MAX_HP));
    const int32_t health = clamp32((int64_t)seat->hp * PERCENT / max_hp, seat->hp > 0, PERCENT);
    const int32_t age = scribe->turn - scribe->chronicle->from_turn;
    while (age / record->stretch_turns >= MAX_STRETCHES)
        halve_stretches(record);
    const int32_t stretch = age / record->stretch_turns;
    for (; record->stretch_count <= stretch; record->stretch_count++) {
        record->health[record->stretch_count] = health;
        record->waves[record->stretch_count] = game->wave;
    }
    record->wave_count = record->stretch_count;
    record->health[stretch] = min32(record->health[stretch], health);
    record->waves[stretch] = game->wave;
}

static void keep_closer(CloseCall *closest, CloseCall now) {
    if (now.hp > 0 &&
        (closest->hp == 0 || (int64_t)now.hp * closest->max_hp < (int64_t)closest->hp * now.max_hp))
        *closest = now;
}

static void note_wound(Scribe *scribe, int32_t index) {
    const Game *game = &scribe->w->game;
    const Seat *seat = &game->seats[index];
    const CloseCall now = {game->wave, scribe->turn, seat->hp, seat_stat(seat, STAT_MAX_HP)};
    note_health(scribe, index);
    keep_closer(&scribe->lows[index], now);
}

static void note_hurt(Scribe *scribe, const Event *event, PastTurn *turn) {
    turn->taken = capped_sum(turn->taken, event->amount);
    turn->hits = capped_sum(turn->hits, 1);
    if (event->amount > turn->hardest) {
        turn->hardest = event->amount;
        turn->cause = scribe->w->game.seats[event->seat].last_harm;
    }
}

static void note_event(Scribe *scribe, const Event *event) {
    SeatRecord *record = &scribe->chronicle->seats[event->seat];
    PastTurn *turn = present_turn(scribe, event->seat);
    if (event->type == EVENT_HIT) {
        const uint64_t amount = (uint64_t)event_health_taken(event);
        enter(&record->dealt, (Share){event->by, amount, 0}, true);
        turn->dealt += amount;
    } else if (event->type == EVENT_KILL) {
        enter(&record->dealt, (Share){event->by, 0, 1}, true);
        turn->kills = capped_sum(turn->kills, 1);
    } else if (event->type == EVENT_HEAL) {
        turn->healed = capped_sum(turn->healed, event->amount);
    } else {
        const bool hit = event->type == EVENT_HURT;
        enter(&record->taken, (Share){event->item, (uint64_t)event->amount, hit}, false);
        note_wound(scribe, event->seat);
        if (hit)
            note_hurt(scribe, event, turn);
        else
            turn->paid = capped_sum(turn->paid, event->amount);
    }
}

static void take(EventSink *sink, const Event *event) {
    Scribe *scribe = (Scribe *)sink;
    if (word_in(NOTED, event->type) && event->seat != NONE)
        note_event(scribe, event);
    if (scribe->next && word_in(scribe->next->wanted, event->type))
        scribe->next->take(scribe->next, event);
}

static void note_outcome(Scribe *scribe, int32_t index) {
    const Seat *seat = &scribe->w->game.seats[index];
    PastTurn *turn = scribe->fighting[index] ? turn_if_begun(scribe, index) : NULL;
    if (turn) {
        turn->hp = seat->hp;
        turn->max_hp = seat_stat(seat, STAT_MAX_HP);
    }
    if (seat->hp > 0)
        keep_closer(&scribe->chronicle->seats[index].closest, scribe->lows[index]);
    if (seat_in_run(seat))
        note_health(scribe, index);
}

Refusal chronicle_apply(Chronicle *chronicle, World *w, const Command *command) {
    EventSink *own = w->sink;
    Scribe scribe = {.next = own, .chronicle = chronicle, .w = w, .turn = w->game.turn};
    if (own)
        scribe.sink = *own;
    scribe.sink.wanted |= NOTED;
    scribe.sink.take = take;
    for (int32_t i = 0; i < w->game.seat_count; i++)
        scribe.fighting[i] = phase_has_turns(w->game.phase) && seat_active(&w->game.seats[i]);
    w->sink = &scribe.sink;
    const Refusal refusal = command_apply(w, command);
    w->sink = own;
    if (own)
        own->latest = scribe.sink.latest;
    if (refusal)
        return refusal;
    if (verb_takes_turn(command->verb)) {
        PastTurn *turn = present_turn(&scribe, command->seat);
        turn->verb = command->verb;
        turn->dir = command->verb == VERB_MOVE || command->verb == VERB_DASH ? command->dir : DIR_N;
    }
    for (int32_t i = 0; i < w->game.seat_count; i++)
        note_outcome(&scribe, i);
    return ACCEPTED;
}
