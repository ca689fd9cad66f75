#include "view/words/describe_schedule.h"

#include "core/effects/actions.h"
#include "view/words/describe.h"

bool describe_wave_is_special(const Content *content, int32_t kind) {
    const WaveDef *def = kind == NONE ? NULL : content_wave(content, kind);
    return def && (def->entry.effects.count > 0 || def->enemy_count > 0 || def->opening > 0 ||
                   def->spawn_rate != UNIT || content->rules->waves.chosen || def->leader != NONE ||
                   def->elites > 0 || def->lure != NONE);
}

static bool is_plain_payment(const Effect *effect) {
    return (effect->action == ACTION_GOLD || effect->action == ACTION_XP) &&
           effect->on == DEED_GAIN && effect->chance == UNIT && effect->condition_count == 0 &&
           !effect_is_scaled(effect) && effect_target(effect) == TARGET_PLAYER;
}

static bool add_up(const Effect *one, const Effect *other) {
    return one->action == other->action && is_plain_payment(one) && is_plain_payment(other);
}

/* Whatever is paid by the wave's number is told as the sum that it comes to. */
static void put_effects_in_wave(Text *text, const Content *content, Kind holder,
                                const Effects *effects, int32_t wave) {
    Effect room[MAX_EFFECTS];
    Effects summed = *effects;
    summed.items.address = room;
    summed.count = 0;
    FOR_EFFECTS(effect, effects) {
        Effect sum = *effect;
        if (wave > 0 && !effect_is_modifier(effect) && effect->per.gauge.measure == MEASURE_WAVE) {
            sum.amount =
                capped_product(effect->amount, min32(wave / effect->per.each, effect->per.most));
            sum.per = (Scale){.gauge.measure = MEASURE_ONE};
        }
        if (summed.count > 0 && add_up(&sum, &room[summed.count - 1]))
            room[summed.count - 1].amount = capped_sum(room[summed.count - 1].amount, sum.amount);
        else if (sum.amount > 0 || effect->amount == 0)
            room[summed.count++] = sum;
    }
    describe_effects(text, content, holder, &summed, 1);
}

void describe_wave_reward(Text *text, const Content *content, int32_t kind, int32_t wave) {
    const size_t start = text->length;
    put_effects_in_wave(text, content, KIND_DROP, &content_wave(content, kind)->reward, wave);
    text_put(text, text->length == start ? "none" : "");
}

static void put_vanguard(Text *text, const Content *content, const WaveDef *def) {
    if (def->leader != NONE) {
        text_put(text, "\nLed by ");
        describe_enemies(text, content, def->leader, def->leaders);
        text_put(text, ".");
    }
    if (def->elites > 0)
        text_add(text, "\nOpens with %d more elite%s.", def->elites, plural(def->elites));
    if (def->opening > 0)
        text_add(text, "\nOpens with %d more pack%s.", def->opening, plural(def->opening));
    if (def->lure != NONE)
        text_add(text, "\nIts lure: %s.", content_name(content, KIND_DROP, def->lure));
}

static void put_packs(Text *text, const Content *content, const WaveDef *def, int32_t wave) {
    Text names = TEXT_OF(DESCRIPTION_SIZE);
    for (const Native *one = def->enemies; one < def->enemies + def->enemy_count; one++) {
        if (wave > 0 && !native_is_due(one, wave))
            continue;
        text_separate(&names, ", ");
        text_put(&names, content_name(content, KIND_ENEMY, one->enemy));
        if (wave == 0 && !native_is_due(one, def->from_wave))
            text_add(&names, " from wave %d", one->from_wave);
    }
    if (names.length > 0)
        text_add(text, "\n%s%% of its packs are: %s.",
                 figure_decimal((int64_t)def->share * PERCENT).text, names.data);
}

void describe_wave_figures(Text *text, const Content *content, int32_t kind, int32_t wave) {
    const WaveDef *def = content_wave(content, kind);
    put_vanguard(text, content, def);
    if (def->spawn_rate != UNIT)
        text_add(text, "\nEnemies arrive x%s as fast.", figure_decimal(def->spawn_rate).text);
    if (def->horde != UNIT)
        text_add(text, "\nFodder x%s.", figure_decimal(def->horde).text);
    put_packs(text, content, def, wave);
}

void describe_wave(Text *text, const Content *content, int32_t kind) {
    const WaveDef *def = content_wave(content, kind);
    if (def->reward.count > 0) {
        text_put(text, "\nReward: ");
        describe_wave_reward(text, content, kind, 0);
        text_put(text, ".");
    }
    text_add(text, "\nCan come %s wave %d", def->to_wave == def->from_wave ? "as" : "from",
             def->from_wave);
    if (def->to_wave > def->from_wave && def->to_wave < MAX_WAVE)
        text_add(text, " to %d", def->to_wave);
    if (def->every > 1)
        text_add(text, ", every %d waves", def->every);
    text_put(text, ".");
    describe_wave_figures(text, content, kind, 0);
}

void describe_trophy(Text *text, const Content *content, int32_t boss) {
    const int32_t trophy = content_enemy(content, boss)->trophy;
    if (trophy == NONE)
        return;
    const Entry *entry = &content_boon(content, trophy)->entry;
    text_separate(text, "\n");
    text_add(text, "Trophy, %s: ", entry->name);
    describe_effects(text, content, KIND_BOON, &entry->effects, 1);
    text_put(text, entry->effects.count > 0 ? "." : entry_text(entry));
}

void describe_omen(Text *text, const Content *content, int32_t boss, int32_t wave) {
    const size_t start = text->length;
    describe_enemies(text, content, boss, 1);
    text_capitalise(text, start);
    text_add(text, " comes after wave %d", wave);
}

void describe_hazard(Text *text, const Content *content, int32_t hazard) {
    const HazardDef *def = content_hazard(content, hazard);
    text_add(text, "Base damage %d%s, after %s", def->damage,
             def->crossfire ? ", to enemies too" : "", figure_seconds(def->warn).text);
    if (def->linger)
        text_add(text, ", and each turn for %s more", figure_seconds(def->linger).text);
    if (def->leaves != SCAR_NOTHING)
        text_add(text, "; leaves %s", scar_names[def->leaves]);
    if (def->raises != NONE) {
        text_put(text, "; raises ");
        describe_enemies(text, content, def->raises, 1);
        text_put(text, def->radius > 0 ? " on each cell" : "");
    }
    text_put(text, ".");
}

static bool is_called_before(const Effects *effects, const Effect *effect) {
    for (const Effect *other = effects_at(effects, 0); other < effect; other++)
        if (other->action == ACTION_HAZARD && other->hazard == effect->hazard)
            return true;
    return false;
}

void describe_hazards_called(Text *text, const Content *content, const Effects *effects) {
    FOR_EFFECTS(effect, effects) {
        if (effect->action != ACTION_HAZARD || is_called_before(effects, effect))
            continue;
        const Entry *entry = &content_hazard(content, effect->hazard)->entry;
        const size_t start = text->length + 1;
        text_add(text, "\n%s: %s%s", entry->name, entry_text(entry),
                 entry_text(entry)[0] ? " " : "");
        text_capitalise(text, start);
        describe_hazard(text, content, effect->hazard);
    }
}

void describe_lure(Text *text, const Content *content, int32_t drop, int32_t wave) {
    const DropDef *def = content_drop(content, drop);
    if (def->lure.hold > 0)
        text_add(text, "Stay within %d for %s: ", def->lure.radius,
                 figure_seconds(def->lure.hold).text);
    else
        text_put(text, def->lure.bargain ? "A bargain: " : "Step on it: ");
    put_effects_in_wave(text, content, KIND_DROP, &def->entry.effects, wave);
    text_put(text, ".");
}
