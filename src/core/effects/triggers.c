/* Defines what state/trigger.h declares: which effects a deed sets off, and how far they may set
 * one another off. The enemy's go first, and then the seat's, source by source. To go off, an
 * effect must meet its conditions, be due by its `every`, win its roll of chance, and pass
 * chain_allows(). */
#include "core/effects/actions.h"
#include "core/field/statuses.h"
#include "core/seat/gauges.h"
#include "core/state/trigger.h"

/* Whose effects are being run. */
typedef struct {
    Source source;
    Seat *seat;         /* who is credited with what they do */
    Counters *counters; /* of a seat's source, and otherwise NULL */
    int32_t *count;     /* its own count; NULL for a row that is used up at once */
    bool is_enemy;
} Holder;

/* A chain is an effect that sets off another, which may set off a third. The rules limit its depth,
 * and give each turn a budget of such links. An effect that is no attack, and was set off by one,
 * is free of both limits: healing for a kill always happens. Whatever that healing sets off is
 * limited again. Under rules with a depth of 0, only an enemy's effects have that freedom. */
static bool chain_allows(World *w, const Holder *holder, const Effect *effect) {
    const Rules *rules = world_rules(w);
    const int32_t depth = w->game.derived.chain.depth;
    const bool ends_chain =
        !action_has(effect->action, ACTION_ATTACKS) && !w->game.derived.chain.giving;
    if (depth == 0 || (ends_chain && (rules->chains.depth > 0 || holder->is_enemy)))
        return true;
    if (depth >= rules->chains.depth || w->game.derived.chain.spent >= rules->chains.budget)
        return false;
    w->game.derived.chain.spent++;
    return true;
}

/* `every` goes by the seat's tally where that counts just the deeds that the effect waits for. */
static bool is_due(const World *w, const Holder *holder, int32_t number, const Trigger *trigger) {
    const Effect *effect = effects_at(holder->source.effects, number);
    if (effect->every == 1 || trigger->deed == DEED_GAIN)
        return true;
    if (!holder->counters) /* an enemy goes by the clock */
        return (w->game.turn + 1) % effect->every == 0;
    if (effect->condition_count == 0 && deed_is_tallied(trigger->deed))
        return trigger->tally_before / effect->every !=
               capped_sum(trigger->tally_before, trigger->amount) / effect->every;
    int32_t *progress = &holder->counters->progress[number];
    const int32_t step =
        trigger->deed == DEED_BLOW || trigger->deed == DEED_AFFLICT ? 1 : trigger->amount;
    const int32_t total = capped_sum(*progress, step);
    *progress = total % effect->every;
    return total >= effect->every;
}

/* A seat's rolls follow from the seed and their number, so they disturb no other stream. */
static bool is_lucky(World *w, Seat *seat, int32_t chance) {
    enum { FIRST_LUCK_STREAM = -100 };
    if (chance == UNIT)
        return true;
    Rng rng =
        rng_stream(rng_stream(w->game.seed, FIRST_LUCK_STREAM + seat_index(w, seat)), seat->rolls);
    seat->rolls = (seat->rolls + 1) % LARGEST;
    const bool lucky = rng_chance(&rng, chance);
    w->game.derived.luck_withheld |= lucky && w->game.derived.luckless;
    return lucky && !w->game.derived.luckless;
}

static void fire(const Firing *firing, bool in_chain) {
    World *w = firing->w;
    const bool giving = w->game.derived.chain.giving;
    const EventNumber outer = cause_begin(w, firing->trigger->event);
    if (world_reports(w, EVENT_TRIGGER)) {
        Event event =
            EVENT_OF_SEAT(w, EVENT_TRIGGER, firing->seat, NO_ITEM, w->game.derived.chain.depth);
        event.by = firing->source;
        event.zone = zone_cell(firing->trigger->at);
        cause_begin(w, emit(w, &event));
    }
    w->game.derived.chain.depth += in_chain;
    w->game.derived.chain.giving =
        in_chain ? !action_has(firing->effect->action, ACTION_ATTACKS) : giving;
    action_run(firing);
    w->game.derived.chain.depth -= in_chain;
    w->game.derived.chain.giving = giving;
    cause_end(w, outer);
}

static void run_effects(World *w, Holder *holder, Trigger *trigger) {
    const Effects *effects = holder->source.effects;
    const GaugeContext context = {w, holder->seat, &holder->source, trigger};
    const bool in_chain = trigger->deed != DEED_GAIN;
    for (int32_t i = 0; i < effects->count; i++) {
        const Effect *effect = effects_at(effects, i);
        if (effect->on != trigger->deed || effect_is_modifier(effect))
            continue;
        holder->source.count = holder->count ? *holder->count : 0;
        if ((effect->condition_count > 0 && !effect_conditions_hold(effect, &context)) ||
            !is_due(w, holder, i, trigger) || !is_lucky(w, holder->seat, effect->chance))
            continue;
        const int32_t scale = effect_scale(effect, &context);
        if (scale > 0 && (!in_chain || chain_allows(w, holder, effect)))
            fire(&(Firing){w, effect, trigger, holder->seat, holder->source.item,
                           holder->source.stacks, scale, holder->count},
                 in_chain);
    }
}

static void run_row_of_enemy(World *w, Trigger *trigger, Item item, Seat *seat, int32_t stacks) {
    const Effects *effects = &content_entry(w->content, item)->effects;
    if (word_in(effects->linked.deeds, trigger->deed))
        run_effects(
            w,
            &(Holder){{item, effects, stacks, stacks, 0}, seat, NULL, &trigger->enemy->count, true},
            trigger);
}

static void run_enemy_effects(World *w, Trigger *trigger) {
    const Enemy *enemy = trigger->enemy;
    run_row_of_enemy(w, trigger, (Item){KIND_ENEMY, enemy->def}, trigger->seat, 1);
    if (enemy->elite != NONE)
        run_row_of_enemy(w, trigger, (Item){KIND_ELITE, enemy->elite}, trigger->seat, 1);
    FOR_STATUSES(status, enemy->statuses)
        run_row_of_enemy(w, trigger, (Item){KIND_STATUS, status},
                         &w->game.seats[enemy->status_seat[status]], enemy_stacks(enemy, status));
}

/* Most weapons wait only for their own deeds, so that is asked before their effects are read. */
static bool hears(const Listener *listener, const Trigger *trigger) {
    return word_in(listener->deeds, trigger->deed) &&
           (word_in(listener->others_deeds, trigger->deed) ||
            item_equal(listener->item, trigger->source));
}

/* The list is read afresh each time round, since an effect can start a buff that listens too. */
static void run_seat_effects(World *w, Trigger *trigger) {
    Seat *seat = trigger->seat;
    for (int32_t i = 0; i < seat->derived.listener_count; i++) {
        const Listener *listener = &seat->derived.listeners[i];
        if (!hears(listener, trigger))
            continue;
        Counters *counters = sources_counters(seat, listener->number);
        run_effects(w,
                    &(Holder){sources_at(w, seat, listener->number), seat, counters,
                              &counters->count, false},
                    trigger);
    }
}

void trigger_effects(World *w, Trigger *trigger) {
    const bool chains_forbidden =
        w->game.derived.chain.depth > 0 && world_rules(w)->chains.depth == 0;
    if (trigger->enemy && word_in(world_rules(w)->linked.enemy_deeds, trigger->deed))
        run_enemy_effects(w, trigger);
    const bool hears_own_death = trigger->deed == DEED_DEATH && world_rules(w)->chains.depth > 0;
    if (!trigger->enemy_only && !chains_forbidden &&
        (seat_active(trigger->seat) || hears_own_death))
        run_seat_effects(w, trigger);
}

void trigger_gain_at(World *w, Seat *seat, Item item, const Effects *effects, int32_t stacks,
                     Pos at) {
    Trigger gain = TRIGGER_OF_SEAT(seat, DEED_GAIN, 1);
    gain.source = item;
    gain.at = at;
    if (word_in(effects->linked.deeds, DEED_GAIN))
        run_effects(w, &(Holder){{item, effects, stacks, stacks, 0}, seat, NULL, NULL, false},
                    &gain);
}
