#include "view/cards.h"

#include "core/player/arsenal.h"
#include "core/player/boons.h"
#include "core/player/build.h"
#include "core/player/market.h"
#include "core/player/shelf.h"
#include "core/player/shop.h"
#include "core/player/upgrades.h"
#include "core/seat/holdings.h"
#include "core/seat/stats.h"
#include "view/words/describe.h"
#include "view/words/refusal.h"
#include "view/words/status.h"

const char *const tab_names[TAB_COUNT] = {"weapon", "boon", "training", "market", "upgrades"};

/* A card being written. Changes are found by giving a copy of the seat the thing, and looking. */
typedef struct {
    const World *w;
    const Seat *seat;
    Item item;
    Card *card;
    Text title, tag, summary, detail, extra;
} Draft;

Hue cards_rarity_hue(Rarity rarity) {
    static const Hue hues[RARITY_COUNT] = {HUE_PLAIN, HUE_GREEN, HUE_BLUE, HUE_PURPLE, HUE_YELLOW};
    return hues[rarity];
}

bool cards_have_market(const World *w) {
    return world_rules(w)->market.open && w->game.mode == MODE_ARENA &&
           phase_has_turns(w->game.phase);
}

bool cards_tab_open(const World *w, const Seat *seat, Tab tab) {
    if (tab == TAB_MARKET)
        return market_is_open(w, seat);
    if (tab == TAB_UPGRADES || seat->shelves[tab].count > 0)
        return true;
    return w->game.phase == PHASE_SHOP && (w->game.mode == MODE_ARENA || tab == TAB_BOON);
}

int32_t cards_count(const World *w, const Seat *seat, Tab tab) {
    if (tab != TAB_UPGRADES)
        return shelf_shown(&w->game, seat, (ShelfKind)tab);
    int32_t count = 0;
    for (int32_t i = 0; i < w->content->counts[KIND_UPGRADE]; i++)
        count += upgrade_on_sale(w, i);
    return count;
}

static Item card_item(const World *w, const Seat *seat, Tab tab, int32_t number) {
    if (tab != TAB_UPGRADES)
        return seat->shelves[tab].offers[number];
    Item item = {KIND_UPGRADE, 0};
    while (!upgrade_on_sale(w, item.index) || number-- > 0)
        item.index++;
    return item;
}

static void add_stat_changes(Draft *d, const Seat *after) {
    const Content *content = d->w->content;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const StatDef *def = &content->rules->stats[stat];
        if (seat_stat(d->seat, stat) == seat_stat(after, stat))
            continue;
        text_separate(&d->summary, "\n");
        text_add(&d->summary, "%s %s -> %s", def->name,
                 describe_stat_value(content, stat, seat_stat(d->seat, stat)).text,
                 describe_stat_value(content, stat, seat_stat(after, stat)).text);
        if (d->item.kind != KIND_TRAINING) /* the rest have a text of their own */
            continue;
        text_separate(&d->detail, "\n");
        describe_stat(&d->detail, def);
    }
}

/* Those that a change of stats does not tell: triggers, and modifiers that come and go. */
static void add_triggers(Draft *d, const Effects *effects, int32_t stacks) {
    Effect room[MAX_EFFECTS];
    Effects triggers = {.items.address = room};
    FOR_EFFECTS(effect, effects)
        if (!effect_is_modifier(effect) || effect->condition_count > 0 || effect_is_scaled(effect))
            room[triggers.count++] = *effect;
    if (triggers.count > 0)
        text_separate(&d->summary, "\n");
    describe_effects_apart(&d->summary, d->w->content, d->item.kind, &triggers, stacks, "\n");
}

static void add_next_level(Draft *d) {
    Seat after = *d->seat;
    holdings_set(d->w, &after, d->item, holdings_level(d->seat, d->item) + 1);
    add_stat_changes(d, &after);
}

static void write_new_weapon(Draft *d, const WeaponDef *def) {
    static const char *const stance_notes[STANCE_COUNT] = {
        [STANCE_ANY] = "", [STANCE_STILL] = ", only standing", [STANCE_MOVING] = ", only moving"};
    const Weapon weapon = {.def = d->item.index, .level = 1};
    const WeaponFigures figures = stats_of_weapon(d->w, d->seat, weapon.def, 1);
    text_put(&d->tag, def->ranged ? "new, ranged" : "new, melee");
    text_add(&d->summary, "damage %d ", figures.damage);
    describe_rate(&d->summary, &def->attack, figures.period);
    text_add(&d->summary, "\n%s %d", def->attack.aim == AIM_MINE ? "blast radius" : "reach",
             def->attack.aim == AIM_MINE ? def->attack.radius : figures.reach);
    text_put(&d->summary, stance_notes[def->attack.stance]);
    if (def->attack.inner > 1)
        text_add(&d->summary, ", blind within %d", def->attack.inner - 1);
    if (arsenal_must_replace(d->w, d->seat, weapon.def)) {
        text_add(&d->summary, ", weight %d\nreplaces a weapon", def->attack.weight);
        return;
    }
    Seat after = *d->seat;
    after.weapons[after.weapon_count++] = weapon;
    stats_rebuild(d->w, &after);
    add_stat_changes(d, &after);
    const int32_t speed = seat_stat(&after, STAT_SPEED);
    if (def->attack.weight > 0 && speed < UNIT)
        text_add(&d->detail, "\nWith its weight, about one step in %d takes two turns.",
                 max32(1, speed / (UNIT - speed)));
}

static WeaponLevel level_in_hand(const Draft *d, int32_t level) {
    return (WeaponLevel){weapon_at_level(content_weapon(d->w->content, d->item.index), level),
                         stats_of_weapon(d->w, d->seat, d->item.index, level)};
}

/* At its top level it evolves at once if its boon is held, or else when that is gained. */
static void add_evolution(Draft *d, int32_t level) {
    const Content *content = d->w->content;
    const int32_t in_reach = arsenal_evolution_in_reach(d->w, d->seat, d->item.index);
    const int32_t next = in_reach != NONE ? in_reach : arsenal_evolution(content, d->item.index);
    if (next == NONE || level < content->rules->weapons.level_cap)
        return;
    const Item boon = {KIND_BOON, content_weapon(content, next)->evolves_with};
    text_separate(&d->summary, "\n");
    if (in_reach != NONE)
        text_add(&d->summary, "evolves into %s!", content_name(content, KIND_WEAPON, next));
    else
        text_add(&d->summary, "then %s evolves it", content_entry(content, boon)->name);
}

static void write_weapon_level(Draft *d, int32_t slot) {
    const int32_t level = d->seat->weapons[slot].level;
    const WeaponLevel from = level_in_hand(d, level);
    const WeaponLevel to = level_in_hand(d, level + 1);
    Effect room[MAX_EFFECTS];
    const Effects gained = describe_effects_of_levels(
        room, content_weapon(d->w->content, d->item.index), level + 1, level + 1);
    Seat after = *d->seat;
    after.weapons[slot].level++;
    stats_rebuild(d->w, &after);
    text_add(&d->tag, "level %d -> %d", level, level + 1);
    describe_level_change(&d->summary, d->w->content, &from, &to, "\n");
    add_stat_changes(d, &after);
    if (gained.count > 0)
        text_separate(&d->summary, "\n");
    describe_effects_apart(&d->summary, d->w->content, KIND_WEAPON, &gained, 1, "\n");
    add_evolution(d, level + 1);
    if (d->summary.length == 0)
        text_add(&d->summary, "damage stays %d", to.figures.damage);
}

static void write_weapon(Draft *d) {
    const WeaponDef *def = content_weapon(d->w->content, d->item.index);
    const int32_t slot = arsenal_slot(d->w, d->seat, d->item.index);
    const int32_t level = slot == NONE ? 1 : d->seat->weapons[slot].level;
    const int32_t next = slot == NONE ? 1 : level + 1;
    Effect room[MAX_EFFECTS];
    const Effects effects = describe_effects_of_levels(room, def, 1, next);
    describe_weapon(&d->detail, d->w->content, d->item.index, level,
                    level_in_hand(d, level).figures);
    describe_recipe(&d->detail, d->w->content, d->item.index, "\n");
    describe_weapons_fired(&d->detail, d->w->content, &effects, 1);
    describe_statuses_given(&d->detail, d->w->content, d->item);
    describe_levels_after(&d->extra, d->w->content, d->item.index, next);
    if (slot == NONE) {
        write_new_weapon(d, def);
    } else if (arsenal_can_raise(d->w, d->seat, d->item.index)) {
        write_weapon_level(d, slot);
    } else {
        text_put(&d->tag, "top level");
        text_add(&d->summary, "keep your weapons\n+%d XP",
                 scaled(world_rules(d->w)->weapons.cap_xp, seat_stat(d->seat, STAT_XP_GAIN)));
    }
}

static void add_recipe(Draft *d, int32_t evolution) {
    const Content *content = d->w->content;
    const int32_t weapon = content_weapon(content, evolution)->evolves_from;
    const int32_t cap = content->rules->weapons.level_cap;
    text_add(&d->summary, "evolves %s", content_name(content, KIND_WEAPON, weapon));
    if (d->seat->weapons[arsenal_slot(d->w, d->seat, weapon)].level < cap)
        text_add(&d->summary, " at level %d", cap);
    describe_recipe(&d->detail, content, evolution, "\n");
}

/* Each stack fires a weapon at a higher level. */
static void add_damage_fired(Draft *d, const Effect *effect, int32_t stacks) {
    const int32_t step = max32(1, effect->amount);
    text_add(&d->summary, "\n%s damage ", content_name(d->w->content, KIND_WEAPON, effect->weapon));
    for (int32_t shown = max32(1, stacks - 1); shown <= stacks; shown++) {
        const int32_t level = min32(capped_product(step, shown), MAX_LEVEL);
        text_add(&d->summary, "%d%s", stats_of_weapon(d->w, d->seat, effect->weapon, level).damage,
                 shown < stacks ? " -> " : "");
    }
}

/* The card has the figures of the level to come, so its extra has those of the level held. */
static void write_boon(Draft *d) {
    const Content *content = d->w->content;
    const BoonDef *def = content_boon(content, d->item.index);
    const Effects *effects = &def->entry.effects;
    const int32_t level = holdings_level(d->seat, d->item) + 1;
    const int32_t evolution = boons_recipe(d->w, d->seat, d->item.index);
    d->card->hue = cards_rarity_hue(def->rarity);
    text_add(&d->tag, "%s, level %d", rarity_names[def->rarity], level);
    if (def->cap > 0)
        text_add(&d->tag, "/%d", def->cap);
    if (level > 1) {
        text_add(&d->extra, "\nNow, at level %d: ", level - 1);
        describe_effects(&d->extra, content, KIND_BOON, effects, level - 1);
        text_put(&d->extra, ".");
    }
    describe_terms(&d->detail, content, d->item, level);
    if (evolution != NONE && level == 1)
        add_recipe(d, evolution);
    add_next_level(d);
    add_triggers(d, effects, level);
    for (int32_t i = 0; i < effects->count; i++)
        if (effects_at(effects, i)->action == ACTION_FIRE)
            add_damage_fired(d, effects_at(effects, i), level);
    if (d->summary.length == 0) /* its stats are at their limits, or rounding hides the change */
        describe_effects_apart(&d->summary, content, KIND_BOON, effects, level, "\n");
}

static void write_training(Draft *d) {
    const int32_t level = holdings_level(d->seat, d->item) + 1;
    text_add(&d->tag, "level %d of %d", level, content_training(d->w->content, d->item.index)->cap);
    add_next_level(d);
    add_triggers(d, &d->card->entry->effects, level);
}

static void write_upgrade(Draft *d) {
    const UpgradeDef *def = content_upgrade(d->w->content, d->item.index);
    const Tier *tier = upgrade_next_tier(d->w, d->seat, d->item.index);
    const int32_t level = holdings_level(d->seat, d->item);
    text_clear(&d->detail);
    describe_item(&d->detail, d->w->content, d->item);
    text_put(&d->detail, "\nBuying again while it is active gives the next tier.");
    text_put(&d->tag, def->category);
    if (level > 0) {
        text_clear(&d->tag);
        text_add(&d->tag, "%s active: ", figure_roman(level).text);
        status_window(&d->tag, &d->seat->holdings[holdings_find(d->seat, d->item)]);
    }
    text_add(&d->title, " %s", figure_roman(level + (tier != NULL)).text);
    if (!tier) {
        text_put(&d->summary, "at its top tier");
        return;
    }
    add_next_level(d);
    add_triggers(d, &tier->effects, 1);
    text_separate(&d->summary, "\n");
    text_put(&d->summary, tier->hits ? "" : "lasts ");
    describe_window(&d->summary, tier, upgrade_turns(d->seat, tier), level > 0);
    d->card->price = upgrade_price(d->w, d->seat, tier);
    d->card->currency = "gold";
}

static void note_partner(Draft *d, Item held) {
    if (!item_equal(held, d->item) && build_work_together(d->w, d->seat, held, d->item))
        d->card->partners[d->card->partner_count++] = held;
}

static void find_partners(Draft *d) {
    for (int32_t slot = 0; slot < d->seat->weapon_count; slot++)
        note_partner(d, (Item){KIND_WEAPON, d->seat->weapons[slot].def});
    for (int32_t i = 0; i < d->seat->holding_count; i++)
        if (d->seat->holdings[i].item.kind == KIND_BOON)
            note_partner(d, d->seat->holdings[i].item);
}

static void put_partners(Text *text, const Content *content, const Card *card, int32_t named) {
    for (int32_t i = 0; i < named; i++)
        text_add(text, "%s%s", i ? ", " : "", content_entry(content, card->partners[i])->name);
    if (named < card->partner_count)
        text_add(text, named ? " +%d more" : "%d of your cards", card->partner_count - named);
}

void cards_name_partners(Text *text, const Content *content, const Card *card, int32_t columns) {
    Text names = TEXT_OF(DESCRIPTION_SIZE);
    for (int32_t named = card->partner_count; named >= 0; named--) {
        text_clear(&names);
        put_partners(&names, content, card, named);
        if (utf8_width(names.data) <= columns)
            break;
    }
    text_put(text, names.data);
}

static void set_xp_price(Card *card, const World *w, const Seat *seat, Tab tab) {
    const Item item = card->command.item;
    card->price = tab == TAB_MARKET ? market_price(seat, item) : shop_training_price(w, seat, item);
    card->currency = "XP";
    card->locked = tab == TAB_MARKET && market_is_locked(seat, item);
}

/* What lasts the run is told in figures that last too; an upgrade is told as things stand. */
void cards_get(Card *card, const World *w, const Seat *seat, Tab tab, int32_t number) {
    static void (*const writers[KIND_COUNT])(Draft * d) = {[KIND_WEAPON] = write_weapon,
                                                           [KIND_BOON] = write_boon,
                                                           [KIND_TRAINING] = write_training,
                                                           [KIND_UPGRADE] = write_upgrade};
    const Item item = card_item(w, seat, tab, number);
    const Entry *entry = content_entry(w->content, item);
    *card = (Card){.entry = entry, .hue = entry->hue};
    card->command = (Command){
        .seat = seat_index(w, seat), .verb = tab_is_free(tab) ? VERB_PICK : VERB_BUY, .item = item};
    Seat lasting;
    stats_copy_lasting(&lasting, w, seat);
    Draft draft = {w,
                   tab == TAB_UPGRADES ? seat : &lasting,
                   item,
                   card,
                   TEXT_IN(card->title),
                   TEXT_IN(card->tag),
                   TEXT_IN(card->summary),
                   TEXT_IN(card->detail),
                   TEXT_IN(card->extra)};
    text_put(&draft.title, entry->name);
    text_put(&draft.detail, entry_text(entry));
    writers[item.kind](&draft);
    if (item.kind == KIND_WEAPON || item.kind == KIND_BOON)
        find_partners(&draft);
    if (tab == TAB_TRAINING || tab == TAB_MARKET)
        set_xp_price(card, w, seat, tab);
    card->refusal = command_check(w, &card->command);
    Text why_not = TEXT_IN(card->why_not);
    refusal_explain(&why_not, w, &card->command, card->refusal);
}
