#include "view/words/narrate.h"

#include "view/words/describe.h"
#include "view/words/phrase.h"

#include <string.h>

#define BLOWS (WORD_BIT(EVENT_HIT) | WORD_BIT(EVENT_KILL) | WORD_BIT(EVENT_SLAM))

/* Blocks are alike whoever struck, since none of them did anything. */
static bool alike(const Event *a, const Event *b) {
    if (a->type != b->type || a->seat != b->seat)
        return false;
    return a->type == EVENT_BLOCK || (item_equal(a->item, b->item) && item_equal(a->by, b->by) &&
                                      (telling_adds_up(a->type) || a->amount == b->amount));
}

/* A teammate's doings are left out, and so is a hit that the next event says was a kill. */
static bool worth_telling(const Events *events, int32_t number, int32_t viewer) {
    const Event *event = events_at(events, number);
    const bool for_all = event->type == EVENT_DEATH || event->type == EVENT_PRESENCE ||
                         event->type == EVENT_FREEZE || event->type == EVENT_CHOOSE;
    if (!telling_has_words(event->type) ||
        (event->seat != NONE && event->seat != viewer && !for_all))
        return false;
    return event->type != EVENT_HIT || number + 1 == events_kept(events) ||
           events_at(events, number + 1)->type != EVENT_KILL;
}

static void keep_note(Story *story, const Note *note) {
    if (story->count == MAX_NOTES)
        memmove(story->notes, story->notes + 1, (size_t)--story->count * sizeof *note);
    story->notes[story->count++] = *note;
}

static void add_notes(Story *story, const Telling *telling) {
    Note note;
    if (!telling_note(*telling, &note))
        return;
    keep_note(story, &note);
    if (telling_rule(telling, &note))
        keep_note(story, &note);
}

static void add_spoils(Story *story, Spoils spoils) {
    Note note = {.type = EVENT_KILL, .hue = HUE_PLAIN, .weight = WEIGHT_NOTABLE};
    Text text = TEXT_IN(note.text);
    if (spoils.kills == 0 && spoils.gold == 0)
        return;
    text_add(&text, "In all, %d kill%s and +%d gold.", spoils.kills, plural(spoils.kills),
             spoils.gold);
    story->notes[story->count++] = note;
}

static void add_untold(Story *story, const World *w, const Events *events, bool *untold,
                       int32_t viewer) {
    const int32_t count = events_kept(events);
    for (int32_t i = 0; i < count; i++) {
        if (!untold[i])
            continue;
        Telling telling = {
            w, *events_at(events, i), 1, events->crossfire[events_place(events, i)], viewer, NULL};
        for (int32_t later = i + 1; later < count; later++) {
            const Event *event = events_at(events, later);
            if (!untold[later] || !alike(event, &telling.event))
                continue;
            untold[later] = false;
            telling.count += event->uid == 0 || event->uid != telling.event.uid;
            telling.event.uid = event->uid;
            if (telling_adds_up(event->type))
                telling.event.amount = capped_sum(telling.event.amount, event->amount);
        }
        add_notes(story, &telling);
    }
}

/* The events from `first` on, but for those of the types that are `left_out`. */
static void add_events(Story *story, const World *w, const Events *events, int32_t first,
                       WordSet left_out, int32_t viewer) {
    bool untold[MAX_EVENTS];
    for (int32_t i = 0; i < events_kept(events); i++)
        untold[i] = i >= first && !word_in(left_out, events_at(events, i)->type) &&
                    worth_telling(events, i, viewer);
    add_untold(story, w, events, untold, viewer);
}

static bool has_overflowed(const Events *events, int32_t first) {
    return first == 0 && events->total > MAX_EVENTS;
}

/* If the ring has lost events, what is left of the blows would add up to too little, so the exact
 * totals stand for them. */
static void narrate_from(Story *story, const World *w, const Events *events, int32_t first,
                         int32_t viewer) {
    const bool overflowed = has_overflowed(events, first);
    story->count = 0;
    if (overflowed)
        add_spoils(story, events->spoils[viewer]);
    add_events(story, w, events, first, overflowed ? BLOWS | WORD_BIT(EVENT_GOLD) : 0, viewer);
}

void narrate(Story *story, const World *w, const Events *events, int32_t viewer) {
    narrate_from(story, w, events, 0, viewer);
}

/* The kills of one kind of enemy, by `viewer` and from event number `first` on. */
static int32_t count_kills(const Events *events, int32_t first, int32_t viewer, int32_t def) {
    int32_t count = 0;
    for (int32_t i = first; i < events_kept(events); i++) {
        const Event *event = events_at(events, i);
        count += event->type == EVENT_KILL && event->seat == viewer && event->item.index == def;
    }
    return count;
}

/* "You deal 340 and kill 14 (an ogre)." The toughest kind that died is the one worth a name. */
static void add_slaughter(Story *story, const World *w, const Events *events, int32_t first,
                          int32_t viewer) {
    int32_t kills = 0;
    int32_t damage = 0;
    int32_t toughest = NONE;
    for (int32_t i = first; i < events_kept(events); i++) {
        const Event *event = events_at(events, i);
        if (event->seat == viewer && event->type == EVENT_HIT)
            damage = capped_sum(damage, event_health_taken(event));
        if (event->seat != viewer || event->type != EVENT_KILL)
            continue;
        kills++;
        if (toughest == NONE || content_enemy(w->content, event->item.index)->hp >
                                    content_enemy(w->content, toughest)->hp)
            toughest = event->item.index;
    }
    Note note = {.type = EVENT_KILL, .hue = HUE_PLAIN, .weight = WEIGHT_ROUTINE};
    Text text = TEXT_IN(note.text);
    text_add(&text, "You deal %d", damage);
    if (kills > 0)
        text_add(&text, " and kill %d", kills);
    if (kills > 0 && !content_enemy(w->content, toughest)->fodder) {
        text_put(&text, " (");
        describe_enemies(&text, w->content, toughest, count_kills(events, first, viewer, toughest));
        text_put(&text, ")");
    }
    text_put(&text, ".");
    story->notes[story->count++] = note;
}

/* Whether the blows would take too many notes if each kind had its own. */
static bool has_many_blows(const Events *events, int32_t first, int32_t viewer) {
    enum { MOST_BLOW_NOTES = 4 };
    const Event *kinds[MOST_BLOW_NOTES + 1];
    int32_t count = 0;
    for (int32_t i = first; i < events_kept(events) && count <= MOST_BLOW_NOTES; i++) {
        const Event *event = events_at(events, i);
        bool fresh = word_in(BLOWS, event->type) && worth_telling(events, i, viewer);
        for (int32_t kind = 0; fresh && kind < count; kind++)
            fresh = !alike(event, kinds[kind]);
        if (fresh)
            kinds[count++] = event;
    }
    return count > MOST_BLOW_NOTES;
}

void narrate_briefly(Story *story, const World *w, const Events *events, int32_t first,
                     int32_t viewer) {
    if (has_overflowed(events, first) || !has_many_blows(events, first, viewer)) {
        narrate_from(story, w, events, first, viewer);
        return;
    }
    story->count = 0;
    add_slaughter(story, w, events, first, viewer);
    add_events(story, w, events, first, BLOWS, viewer);
}

void narrate_ending(Text *text, const World *w, const Seat *seat) {
    if (seat->hp == 0 && seat->presence != SEAT_RETIRED)
        describe_death(text, w->content, seat->last_harm);
    else if (seat->cut_off)
        text_put(text, "cut off from the team");
    else if (seat_in_run(seat))
        text_put(text, "still standing");
    else
        text_put(text, seat_reached(&w->game, seat).won ? "retired victorious" : "abandoned");
}
