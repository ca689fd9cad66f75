#include "view/words/telling.h"

#include "core/command.h"
#include "core/player/offers.h"
#include "core/seat/drops.h"
#include "view/words/describe.h"
#include "view/words/describe_schedule.h"
#include "view/words/phrase.h"
#include "view/words/status.h"

#include <string.h>

typedef struct {
    void (*tell)(const Telling *t);
    Hue hue;
    Weight weight;
    bool adds_up;
} EventWords;

static const char *name_of(const Telling *t, Item item) {
    return content_entry(t->w->content, item)->name;
}

static void add_enemies(const Telling *t, int32_t count) {
    describe_enemies(t->text, t->w->content, t->event.item.index, count);
}

static void add_attacker(const Telling *t) {
    if (t->event.item.kind == KIND_ENEMY && t->event.item.index != NONE)
        add_enemies(t, 1);
    else
        text_put(t->text,
                 t->event.item.kind == KIND_HAZARD ? name_of(t, t->event.item) : "the ground");
}

static void tell_wave(const Telling *t) {
    const bool first_endless = t->event.amount == world_rules(t->w)->waves.count + 1;
    text_add(t->text, "Wave %d begins", t->event.amount);
    if (describe_wave_is_special(t->w->content, t->event.item.index))
        text_add(t->text, ": %s", name_of(t, t->event.item));
    text_put(t->text, first_endless ? ". It never ends now." : ".");
}

static void tell_break(const Telling *t) { text_add(t->text, "Wave %d is over.", t->event.amount); }

static void tell_boss(const Telling *t) {
    add_enemies(t, 1);
    text_put(t->text, " arrives!");
}

static void tell_enrage(const Telling *t) {
    text_put(t->text, t->event.amount == 1 ? "The boss is enraged!" : "The boss's rage grows!");
}

static void tell_shop(const Telling *t) {
    text_put(t->text, t->w->game.mode == MODE_ARENA ? "The shop is open." : "Pick a boon.");
}

static void tell_victory(const Telling *t) { text_put(t->text, "Victory! The last boss is dead."); }
static void tell_over(const Telling *t) { text_put(t->text, "The run is over."); }

static void tell_maze(const Telling *t) {
    text_add(t->text, "Level %d. Follow the compass to the exit.", t->event.amount);
}

static void tell_exit(const Telling *t) {
    text_add(t->text, "You escape! +%d score.", t->event.amount);
}

/* A map kills by its vents or its water, unless it has effects of its own. */
static const char *name_of_source(const Telling *t, Item by) {
    if (by.index == NONE)
        return "something";
    if (t->crossfire && by.kind != KIND_HAZARD)
        return by.kind == KIND_MAP ? "a vent" : "crossfire";
    const Entry *entry = content_entry(t->w->content, by);
    return by.kind == KIND_MAP && !entry->effects.linked.deeds ? "the water" : entry->name;
}

static void tell_blow(const Telling *t) {
    const Item by = t->event.by;
    const bool kill = t->event.type == EVENT_KILL;
    const char *name = name_of_source(t, by);
    text_add(t->text, "%s %s%s ", name, kill ? "kill" : "hit", phrase_is_plural(name) ? "" : "s");
    add_enemies(t, t->count);
    if (!kill)
        text_add(t->text, " for %d", t->event.amount);
    text_put(t->text, ".");
}

static void tell_parry(const Telling *t) {
    text_put(t->text, "a shield saves ");
    add_enemies(t, 1);
    text_put(t->text, ".");
}

/* "a rat steals", "2 rats steal". */
static void put_deed_of_enemies(const Telling *t, const char *verb, const char *ending) {
    const bool one = t->count == 1 || describe_enemy_is_unique(t->w->content, t->event.item.index);
    add_enemies(t, t->count);
    text_add(t->text, " %s%s", verb, one ? ending : "");
}

static void tell_trick(const Telling *t) {
    static const char *const verbs[TRICK_COUNT][2] = {
        [TRICK_SHOOT] = {"take", " aim"},         [TRICK_CHARGE] = {"prepare", " to charge"},
        [TRICK_HOOK] = {"swing", " a hook"},      [TRICK_LEAP] = {"prepare", " to leap"},
        [TRICK_LOB] = {"mark", " the ground"},    [TRICK_BLAST] = {"wind", " up"},
        [TRICK_EXPLODE] = {"start", " to fizz"},  [TRICK_SUMMON] = {"call", " for help"},
        [TRICK_HEAL] = {"mend", " wounds"},       [TRICK_WARD] = {"raise", " a shield"},
        [TRICK_RALLY] = {"sound", " the attack"},
    };
    const char *const *verb = verbs[t->event.amount];
    put_deed_of_enemies(t, verb[0], "s");
    text_add(t->text, "%s.", verb[1]);
}

static void tell_steal(const Telling *t) {
    put_deed_of_enemies(t, "steal", "s");
    text_add(t->text, " %d gold!", t->event.amount);
}

static void tell_vanish(const Telling *t) {
    put_deed_of_enemies(t, "vanish", "es");
    if (t->event.amount > 0)
        text_add(t->text, " with %d gold", t->event.amount);
    text_put(t->text, ".");
}

/* Two phases of one boss may well share a name. */
static void tell_phase(const Telling *t) {
    Telling before = *t;
    before.event.item = t->event.by;
    if (strcmp(name_of(t, t->event.by), name_of(t, t->event.item)) == 0) {
        put_deed_of_enemies(&before, "change", "s");
        text_put(t->text, " form!");
        return;
    }
    put_deed_of_enemies(&before, "become", "s");
    text_put(t->text, " ");
    add_enemies(t, t->count);
    text_put(t->text, "!");
}

static void tell_pay(const Telling *t) {
    text_add(t->text, "%s costs you %d health.", name_of(t, t->event.item), t->event.amount);
}

static void tell_offer(const Telling *t) {
    const ShelfKind kind = (ShelfKind)t->event.amount;
    if (t->event.item.index != NONE)
        text_add(t->text, "The market marks %s down for you.", name_of(t, t->event.item));
    else if (kind == SHELF_MARKET)
        text_put(t->text, "The market has new boons.");
    else if (kind == SHELF_WEAPON && offers_are_chests(t->w))
        text_put(t->text, "Weapons to choose from!");
    else
        text_add(t->text, "New in the shop: %s.", describe_shelf(kind));
}

static void tell_hurt(const Telling *t) {
    text_add(t->text, "You take %d from ", t->event.amount);
    if (t->count > 1 && t->event.item.kind == KIND_ENEMY && t->event.item.index != NONE)
        add_enemies(t, t->count);
    else
        add_attacker(t);
    text_put(t->text, ".");
}

static void tell_block(const Telling *t) {
    text_put(t->text, "You block ");
    if (t->count > 1)
        text_add(t->text, "%d hits", t->count);
    else
        add_attacker(t);
    text_put(t->text, ".");
}

static void tell_heal(const Telling *t) { text_add(t->text, "You heal %d.", t->event.amount); }

static void tell_death(const Telling *t) {
    text_put(t->text, "You are ");
    describe_death(t->text, t->w->content, t->w->game.seats[t->event.seat].last_harm);
    text_put(t->text, ".");
}

static void tell_revive(const Telling *t) {
    text_add(t->text, "You get up again with %d health.", t->event.amount);
}

static void tell_dash(const Telling *t) { text_put(t->text, "You dash."); }

static void tell_ability(const Telling *t) {
    text_add(t->text, "%s!", content_character(t->w->content, t->event.item.index)->ability_name);
}

static void tell_freeze(const Telling *t) { text_put(t->text, "Time stands still."); }
static void tell_thaw(const Telling *t) { text_put(t->text, "Time moves again."); }

static void tell_pickup(const Telling *t) {
    const Drop drop = {.def = t->event.item.index};
    if (drop_is_fixture(t->w, &drop))
        text_add(t->text, "You set off the %s!", name_of(t, t->event.item));
    else if (drop_is_lure(t->w, &drop))
        text_add(t->text, "The %s %s yours.", name_of(t, t->event.item),
                 phrase_is_plural(name_of(t, t->event.item)) ? "are" : "is");
    else if (drop.def == world_rules(t->w)->drops.chest)
        text_add(t->text, "You open the %s.", name_of(t, t->event.item));
    else if (!drop_is_money(t->w, &drop))
        text_add(t->text, "You find the %s. %s", name_of(t, t->event.item),
                 entry_text(content_entry(t->w->content, t->event.item)));
}

static void tell_gold(const Telling *t) { text_add(t->text, "+%d gold.", t->event.amount); }
static void tell_xp(const Telling *t) {
    const bool for_chest = t->event.item.index == NONE;
    text_add(t->text, "%s+%d XP.", for_chest ? "No weapon can rise: " : "", t->event.amount);
}
static void tell_sweep(const Telling *t) { text_put(t->text, "Loose gold is swept up."); }

static void tell_upgrade(const Telling *t) {
    text_add(t->text, "%s %s is active.", name_of(t, t->event.item),
             figure_roman(t->event.amount).text);
}

static void tell_expire(const Telling *t) {
    text_add(t->text, "%s wears off.", name_of(t, t->event.item));
}

static bool is_trophy(const Telling *t) {
    for (int32_t i = 0; t->event.item.kind == KIND_BOON && i < t->w->content->counts[KIND_ENEMY];
         i++)
        if (content_enemy(t->w->content, i)->trophy == t->event.item.index)
            return true;
    return false;
}

static void tell_gain(const Telling *t) {
    if (t->event.amount == 1 && is_trophy(t))
        text_add(t->text, "Your trophy: %s!", name_of(t, t->event.item));
    else if (t->event.amount == 1)
        text_add(t->text, "You gain %s.", name_of(t, t->event.item));
    else
        text_add(t->text, "%s rises to level %d.", name_of(t, t->event.item), t->event.amount);
}

static void tell_evolve(const Telling *t) {
    text_add(t->text, "%s evolves into %s!", name_of(t, t->event.by), name_of(t, t->event.item));
}

static void tell_reroll(const Telling *t) {
    text_put(t->text, command_rerolls_market(t->w, &t->w->game.seats[t->event.seat])
                          ? "The market is dealt again."
                          : "New training is on offer.");
}

static void tell_lock(const Telling *t) {
    text_add(t->text, "%s is %s.", name_of(t, t->event.item),
             t->event.amount ? "locked" : "unlocked");
}

static void tell_banish(const Telling *t) {
    text_add(t->text, "%s is banished; %d left.", name_of(t, t->event.item), t->event.amount);
}

static void tell_slam(const Telling *t) {
    text_put(t->text, "You slam ");
    add_enemies(t, t->count);
    text_put(t->text, ".");
}

static void tell_presence(const Telling *t) {
    static const char *const changes[PRESENCE_COUNT] = {"is back", "has lost the connection",
                                                        "has left", "has retired"};
    if (t->w->game.seat_count > 1)
        text_add(t->text, "Player %d %s.", t->event.seat + 1, changes[t->event.amount]);
}

static void tell_unlock(const Telling *t) {
    text_add(t->text, "%s unlocked: %s!", kind_names[t->event.item.kind],
             name_of(t, t->event.item));
}

/* An older run's content may not have the feat. */
static void tell_feat(const Telling *t) {
    const bool named = t->event.item.index != NONE;
    text_add(t->text, "Feat done%s%s! You bank %d gold.", named ? ": " : "",
             named ? name_of(t, t->event.item) : "", t->event.amount);
}

static void tell_bank(const Telling *t) { text_add(t->text, "You bank %d gold.", t->event.amount); }

static void tell_choose(const Telling *t) {
    const char *name = name_of(t, t->event.item);
    if (t->w->game.seat_count == 1)
        text_add(t->text, "You choose %s.", name);
    else if (t->event.seat == t->viewer)
        text_add(t->text, "You vote for %s.", name);
    else
        text_add(t->text, "Player %d votes for %s.", t->event.seat + 1, name);
}

static void tell_omen(const Telling *t) {
    describe_omen(t->text, t->w->content, t->event.item.index, t->event.amount);
    text_put(t->text, ".");
}

static void tell_lure(const Telling *t) {
    const char *name = name_of(t, t->event.item);
    text_add(t->text, "%s %s appear%s, ",
             describe_article(content_entry(t->w->content, t->event.item)), name,
             phrase_is_plural(name) ? "" : "s");
    status_offset(t->text, pos_minus(t->event.zone.origin, t->w->game.seats[t->viewer].pos));
    text_put(t->text, ".");
}

static void tell_hazard(const Telling *t) {
    text_add(t->text, "Beware %s!", name_of(t, t->event.item));
}

static void tell_expose(const Telling *t) {
    add_enemies(t, 1);
    text_put(t->text, " is exposed!");
}

static void tell_bounty(const Telling *t) { text_add(t->text, "+%d bounty.", t->event.amount); }

static const EventWords event_words[EVENT_TYPE_COUNT] = {
    [EVENT_WAVE] = {tell_wave, HUE_WHITE, WEIGHT_HEADLINE, false},
    [EVENT_BREAK] = {tell_break, HUE_GREEN, WEIGHT_HEADLINE, false},
    [EVENT_BOSS] = {tell_boss, HUE_ORANGE, WEIGHT_HEADLINE, false},
    [EVENT_ENRAGE] = {tell_enrage, HUE_RED, WEIGHT_HEADLINE, false},
    [EVENT_SHOP] = {tell_shop, HUE_YELLOW, WEIGHT_DETAIL, false},
    [EVENT_VICTORY] = {tell_victory, HUE_YELLOW, WEIGHT_HEADLINE, false},
    [EVENT_OVER] = {tell_over, HUE_WHITE, WEIGHT_DETAIL, false},
    [EVENT_MAZE] = {tell_maze, HUE_WHITE, WEIGHT_HEADLINE, false},
    [EVENT_EXIT] = {tell_exit, HUE_GREEN, WEIGHT_NOTABLE, false},
    [EVENT_HIT] = {tell_blow, HUE_PLAIN, WEIGHT_DETAIL, true},
    [EVENT_PARRY] = {tell_parry, HUE_CYAN, WEIGHT_ROUTINE, true},
    [EVENT_KILL] = {tell_blow, HUE_PLAIN, WEIGHT_ROUTINE, true},
    [EVENT_TRICK] = {tell_trick, HUE_ORANGE, WEIGHT_ROUTINE, false},
    [EVENT_HURT] = {tell_hurt, HUE_RED, WEIGHT_NOTABLE, true},
    [EVENT_BLOCK] = {tell_block, HUE_CYAN, WEIGHT_ROUTINE, true},
    [EVENT_HEAL] = {tell_heal, HUE_GREEN, WEIGHT_ROUTINE, true},
    [EVENT_DEATH] = {tell_death, HUE_RED, WEIGHT_HEADLINE, false},
    [EVENT_REVIVE] = {tell_revive, HUE_GREEN, WEIGHT_HEADLINE, false},
    [EVENT_DASH] = {tell_dash, HUE_GREY, WEIGHT_DETAIL, true},
    [EVENT_ABILITY] = {tell_ability, HUE_CYAN, WEIGHT_NOTABLE, false},
    [EVENT_FREEZE] = {tell_freeze, HUE_CYAN, WEIGHT_HEADLINE, false},
    [EVENT_THAW] = {tell_thaw, HUE_CYAN, WEIGHT_HEADLINE, false},
    [EVENT_PICKUP] = {tell_pickup, HUE_GREEN, WEIGHT_NOTABLE, true},
    [EVENT_GOLD] = {tell_gold, HUE_YELLOW, WEIGHT_ROUTINE, true},
    [EVENT_XP] = {tell_xp, HUE_PURPLE, WEIGHT_ROUTINE, true},
    [EVENT_SWEEP] = {tell_sweep, HUE_YELLOW, WEIGHT_ROUTINE, true},
    [EVENT_UPGRADE] = {tell_upgrade, HUE_CYAN, WEIGHT_NOTABLE, false},
    [EVENT_EXPIRE] = {tell_expire, HUE_GREY, WEIGHT_NOTABLE, false},
    [EVENT_GAIN] = {tell_gain, HUE_GREEN, WEIGHT_NOTABLE, false},
    [EVENT_EVOLVE] = {tell_evolve, HUE_PURPLE, WEIGHT_HEADLINE, false},
    [EVENT_REROLL] = {tell_reroll, HUE_PLAIN, WEIGHT_ROUTINE, true},
    [EVENT_PRESENCE] = {tell_presence, HUE_YELLOW, WEIGHT_HEADLINE, false},
    [EVENT_UNLOCK] = {tell_unlock, HUE_PURPLE, WEIGHT_HEADLINE, false},
    [EVENT_FEAT] = {tell_feat, HUE_PURPLE, WEIGHT_HEADLINE, false},
    [EVENT_BANK] = {tell_bank, HUE_YELLOW, WEIGHT_NOTABLE, false},
    [EVENT_PAY] = {tell_pay, HUE_RED, WEIGHT_NOTABLE, true},
    [EVENT_STEAL] = {tell_steal, HUE_ORANGE, WEIGHT_NOTABLE, true},
    [EVENT_PHASE] = {tell_phase, HUE_ORANGE, WEIGHT_NOTABLE, true},
    [EVENT_OFFER] = {tell_offer, HUE_YELLOW, WEIGHT_HEADLINE, false},
    [EVENT_VANISH] = {tell_vanish, HUE_ORANGE, WEIGHT_NOTABLE, true},
    [EVENT_SLAM] = {tell_slam, HUE_PLAIN, WEIGHT_ROUTINE, true},
    [EVENT_LOCK] = {tell_lock, HUE_CYAN, WEIGHT_ROUTINE, false},
    [EVENT_BANISH] = {tell_banish, HUE_PURPLE, WEIGHT_NOTABLE, false},
    [EVENT_CHOOSE] = {tell_choose, HUE_CYAN, WEIGHT_NOTABLE, false},
    [EVENT_OMEN] = {tell_omen, HUE_ORANGE, WEIGHT_HEADLINE, false},
    [EVENT_LURE] = {tell_lure, HUE_YELLOW, WEIGHT_NOTABLE, false},
    [EVENT_HAZARD] = {tell_hazard, HUE_ORANGE, WEIGHT_ROUTINE, true},
    [EVENT_EXPOSE] = {tell_expose, HUE_YELLOW, WEIGHT_NOTABLE, true},
    [EVENT_BOUNTY] = {tell_bounty, HUE_YELLOW, WEIGHT_ROUTINE, true},
};

bool telling_has_words(EventType type) { return event_words[type].tell; }
bool telling_adds_up(EventType type) { return event_words[type].adds_up; }

bool telling_note(Telling telling, Note *note) {
    const EventWords *wording = &event_words[telling.event.type];
    *note = (Note){.type = telling.event.type, .hue = wording->hue, .weight = wording->weight};
    Text text = TEXT_IN(note->text);
    telling.text = &text;
    if (note->type == EVENT_PHASE &&
        content_enemy(telling.w->content, telling.event.item.index)->boss)
        note->weight = WEIGHT_HEADLINE;
    if (note->type == EVENT_OFFER && telling.event.amount == SHELF_MARKET)
        note->weight = WEIGHT_ROUTINE; /* the banner is for the wave's end, which it follows */
    if (telling.event.type == EVENT_DEATH && telling.event.seat != telling.viewer)
        text_add(&text, "Player %d has fallen.", telling.event.seat + 1);
    else
        wording->tell(&telling);
    if (text.length == 0)
        return false;
    text_capitalise(&text, 0);
    return true;
}

/* How much the text of the event's row is worth as a note of its own; NONE if nothing. */
static int32_t weight_of_rule(const Telling *t) {
    const EventType type = t->event.type;
    if (type == EVENT_WAVE)
        return describe_wave_is_special(t->w->content, t->event.item.index) ? WEIGHT_NOTABLE : NONE;
    if (type == EVENT_BOSS || type == EVENT_PHASE)
        return world_rules(t->w)->bosses.announced &&
                       content_enemy(t->w->content, t->event.item.index)->boss
                   ? WEIGHT_NOTABLE
                   : NONE;
    return type == EVENT_OMEN || type == EVENT_LURE || (type == EVENT_GAIN && is_trophy(t))
               ? WEIGHT_DETAIL
               : NONE;
}

bool telling_rule(const Telling *t, Note *note) {
    const int32_t weight = weight_of_rule(t);
    if (weight == NONE)
        return false;
    *note = (Note){.type = t->event.type, .hue = HUE_PLAIN, .weight = (Weight)weight};
    text_copy(note->text, sizeof note->text,
              entry_text(content_entry(t->w->content, t->event.item)));
    return note->text[0];
}
