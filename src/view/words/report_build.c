/* A seat's build, and where each of its figures comes from. */
#include "core/horde/senses.h"
#include "core/seat/gauges.h"
#include "core/seat/holdings.h"
#include "core/seat/sources.h"
#include "core/seat/stats.h"
#include "view/words/describe.h"
#include "view/words/report.h"
#include "view/words/status.h"

static void add_effects(Text *text, const World *w, const Source *source) {
    describe_effects(text, w->content, source->item.kind, source->effects, source->stacks);
    if (source->count > 0)
        text_add(text, " (%d charge%s now)", source->count, plural(source->count));
}

static void add_weapon(Text *text, const World *w, const Seat *seat, int32_t slot) {
    const Weapon *weapon = &seat->weapons[slot];
    const Attack *attack = weapon_attack(w, weapon);
    const WeaponFigures *figures = &seat->derived.weapons[slot];
    const Source source = sources_at(w, seat, FIXED_SOURCES + slot);
    text_add(text, "  %d. %s %d: %d damage ", slot + 1,
             content_name(w->content, KIND_WEAPON, weapon->def), weapon->level, figures->damage);
    describe_rate(text, attack, figures->period);
    text_add(text, ", reach %d", figures->reach);
    describe_weapon_extras(text, w->content, attack, figures->period);
    text_put(text, source.effects->count > 0 ? "; " : "");
    add_effects(text, w, &source);
    text_put(text, ".");
    describe_recipe(text, w->content, weapon->def, "\n     ");
    text_put(text, "\n");
}

/* What the map, the difficulty and the kind of wave add. A character's plain modifiers are left to
 * the stats. */
static void add_rules(Text *text, const World *w, const Seat *seat) {
    const char *title = "Rules\n";
    for (int32_t i = 0; i < FIXED_SOURCES; i++) {
        const Source source = sources_at(w, seat, i);
        const bool plain = !source.effects->linked.deeds && !source.effects->linked.shifting;
        if (source.effects->count == 0 || (i == SOURCE_CHARACTER && plain))
            continue;
        text_add(text, "%s  %s: ", title, content_entry(w->content, source.item)->name);
        title = "";
        add_effects(text, w, &source);
        text_put(text, ".\n");
    }
}

static void add_ordeals(Text *text, const World *w, const Seat *seat) {
    const char *title = "Trials and twist\n";
    for (const Holding *held = seat->holdings; held < seat->holdings + seat->holding_count;
         held++) {
        if (held->item.kind != KIND_TRIAL && held->item.kind != KIND_TWIST)
            continue;
        const Entry *entry = content_entry(w->content, held->item);
        text_add(text, "%s  ", title);
        title = "";
        if (held->item.kind == KIND_TRIAL)
            text_add(text, "%d. ", held->item.index + 1);
        text_add(text, "%s: %s\n", entry->name, entry_text(entry));
    }
}

static void add_holdings(Text *text, const World *w, const Seat *seat, Kind kind,
                         const char *title) {
    for (int32_t i = 0; i < seat->holding_count; i++) {
        const Holding *holding = &seat->holdings[i];
        if (holding->item.kind != kind)
            continue;
        const Source source = sources_at(w, seat, FIXED_SOURCES + seat->weapon_count + i);
        text_add(text, "%s  %s", title, content_entry(w->content, holding->item)->name);
        title = "";
        if (kind != KIND_PERK && kind != KIND_BUFF)
            text_add(text, " %d", holding->level);
        text_put(text, ": ");
        add_effects(text, w, &source);
        if (kind == KIND_UPGRADE || kind == KIND_BUFF) {
            text_put(text, source.effects->count ? ", for " : "for ");
            status_window(text, holding);
        }
        text_put(text, ".\n");
    }
}

void report_build(Text *text, const World *w, const Seat *seat) {
    text_put(text, seat->weapon_count ? "Weapons\n" : "");
    for (int32_t slot = 0; slot < seat->weapon_count; slot++)
        add_weapon(text, w, seat, slot);
    add_holdings(text, w, seat, KIND_BOON, "Boons\n");
    add_holdings(text, w, seat, KIND_TRAINING, "Training\n");
    add_holdings(text, w, seat, KIND_UPGRADE, "Upgrades\n");
    add_holdings(text, w, seat, KIND_BUFF, "Effects\n");
    add_holdings(text, w, seat, KIND_PERK, "Perks\n");
    add_holdings(text, w, seat, KIND_RANK, "Ranks\n");
    add_rules(text, w, seat);
    add_ordeals(text, w, seat);
    if (seat->bounty > 0)
        text_add(text, "Bounty\n  %d gold, banked when the run ends whatever you spend.\n",
                 seat->bounty);
}

/* A modifier as it stands at this moment: scaled, or changing nothing if its conditions fail. */
static Effect in_force(const Effect *effect, const GaugeContext *context) {
    const int32_t scale =
        effect_conditions_hold(effect, context) ? effect_scale(effect, context) : 0;
    Effect now = *effect;
    now.add = capped((int64_t)effect->add * scale);
    now.mul = effect_ratio(effect, scale);
    return now;
}

/* The flat bonuses to a stat, or its multipliers, each with the name of its source. */
static void add_terms(Text *text, const World *w, const Seat *seat, Stat stat, bool multipliers) {
    for (int32_t i = 0; i < sources_count(seat); i++) {
        const Source source = sources_at(w, seat, i);
        for (int32_t e = 0; e < source.effects->count; e++) {
            const Effect *effect = effects_at(source.effects, e);
            if (!effect_is_modifier(effect) || effect->stat != stat)
                continue;
            const Effect now = in_force(effect, &(GaugeContext){w, seat, &source, NULL});
            if (multipliers ? now.mul == UNIT : now.add == 0)
                continue;
            text_put(text, ",");
            describe_term(text, w->content, &now, source.stacks, multipliers);
            text_add(text, " %s%s", content_entry(w->content, source.item)->name,
                     effect->condition_count > 0 || effect_is_scaled(effect) ? " for now" : "");
        }
    }
}

void report_stats(Text *text, const World *w, const Seat *seat) {
    text_put(text, "Stats\n");
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const StatDef *def = &world_rules(w)->stats[stat];
        Text terms = TEXT_OF(512);
        add_terms(&terms, w, seat, stat, false);
        add_terms(&terms, w, seat, stat, true);
        if (stat == STAT_SPEED && stats_weight_ratio(w, seat) != UNIT)
            text_add(&terms, ", x%s for weight %d",
                     figure_decimal(stats_weight_ratio(w, seat)).text,
                     stats_carried_weight(w, seat));
        if (!describe_stat_is_basic(stat) && stat != STAT_NOISE && terms.length == 0)
            continue;
        text_add(text, "  %s %s", def->name,
                 describe_stat_value(w->content, stat, seat_stat(seat, stat)).text);
        if (terms.length > 0)
            text_add(text, " = base %s%s", describe_stat_value(w->content, stat, def->base).text,
                     terms.data);
        if (stat == STAT_NOISE)
            text_add(text, " (heard from %d cells)", senses_noise(seat));
        text_put(text, "\n");
    }
}
