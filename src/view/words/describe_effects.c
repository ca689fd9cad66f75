/* Stats, deeds and effects in words. Whole rows are in describe.c. */
#include "view/words/describe.h"

typedef struct {
    const char *total;    /* on the statistics screen */
    const char *occasion; /* in "on each ..." */
} DeedWords;

static const DeedWords deed_words[DEED_COUNT] = {
    [DEED_GAIN] = {"", ""},
    [DEED_KILL] = {"Enemies killed", "kill"},
    [DEED_ELITE_KILL] = {"Elites killed", "elite kill"},
    [DEED_BOSS_KILL] = {"Bosses killed", "boss kill"},
    [DEED_DAMAGE] = {"Damage dealt", "hit"},
    [DEED_HURT] = {"Damage taken", "wound"},
    [DEED_BLOCK] = {"Hits blocked", "block"},
    [DEED_HEAL] = {"Health healed", "heal"},
    [DEED_STEP] = {"Steps walked", "step"},
    [DEED_WAIT] = {"Turns stood still", "wait"},
    [DEED_DASH] = {"Dashes", "dash"},
    [DEED_ABILITY] = {"Abilities used", "ability use"},
    [DEED_PICKUP] = {"Items picked up", "item pickup"},
    [DEED_SHIELD] = {"Shields collected", "shield pickup"},
    [DEED_TORTOISE] = {"Tortoises found", "tortoise"},
    [DEED_GOLD_EARNED] = {"Gold earned", "gold gain"},
    [DEED_GOLD_SPENT] = {"Gold spent on upgrades", "purchase"},
    [DEED_UPGRADE] = {"Upgrades bought", "upgrade"},
    [DEED_BOON] = {"Boons gained", "boon"},
    [DEED_TRAINING] = {"Training bought", "training"},
    [DEED_EVOLUTION] = {"Weapons evolved", "evolution"},
    [DEED_WAVE] = {"Waves survived", "wave's end"},
    [DEED_MAZE] = {"Mazes escaped", "exit"},
    [DEED_VICTORY] = {"Victories", "victory"},
    [DEED_ENDLESS] = {"Endless runs", "endless run"},
    [DEED_DEATH] = {"Deaths", "death"},
};

const char *describe_deed(Deed deed) { return deed_words[deed].total; }

Figure describe_stat_value(const Content *content, Stat stat, int32_t value) {
    Figure figure;
    Text text = TEXT_IN(figure.text);
    const Unit unit = content->rules->stats[stat].unit;
    if (unit == UNIT_RATIO)
        text_add(&text, "x%s", figure_decimal(value).text);
    else if (unit == UNIT_SWITCH)
        text_put(&text, value ? "yes" : "no");
    else
        text_add(&text, "%d%s", value,
                 unit == UNIT_PERCENT   ? "%"
                 : unit == UNIT_SECONDS ? "s"
                                        : "");
    return figure;
}

void describe_term(Text *text, const Content *content, const Effect *effect, int32_t stacks,
                   bool multiplier) {
    const int32_t size = capped_product(abs32(effect->add), stacks);
    const Unit unit = content->rules->stats[effect->stat].unit;
    int32_t ratio = UNIT;
    for (int32_t i = 0; multiplier && i < stacks; i++)
        ratio = scaled(ratio, effect->mul);
    if (multiplier)
        text_add(text, " x%s", figure_decimal(ratio).text);
    else if (unit != UNIT_SWITCH)
        text_add(text, " %c%s", effect->add < 0 ? '-' : '+',
                 unit == UNIT_RATIO ? figure_decimal(size).text
                                    : describe_stat_value(content, effect->stat, size).text);
}

static void describe_modifier(Text *text, const Content *content, const Effect *effect,
                              int32_t stacks) {
    text_put(text, content->rules->stats[effect->stat].name);
    if (effect->add)
        describe_term(text, content, effect, stacks, false);
    if (effect->mul != UNIT)
        describe_term(text, content, effect, stacks, true);
}

/* A buff's own triggers may start buffs, so only its modifiers are spelt out. */
static void describe_buff(Text *text, const Content *content, const BuffDef *buff) {
    const size_t start = text->length;
    for (int32_t i = 0; i < buff->entry.effects.count; i++)
        if (buff->entry.effects.items[i].action == ACTION_MODIFY) {
            text_put(text, text->length > start ? ", " : "");
            describe_modifier(text, content, &buff->entry.effects.items[i], 1);
        }
    text_add(text, "%s for %s", text->length > start ? "" : buff->entry.name,
             figure_seconds(buff->turns).text);
}

static void describe_action(Text *text, const Content *content, const Effect *effect,
                            int32_t amount) {
    switch (effect->action) {
    case ACTION_HEAL:
        text_add(text, "heal %d", amount);
        break;
    case ACTION_STAMINA:
    case ACTION_GOLD:
    case ACTION_XP:
        text_add(text, "+%d %s", amount,
                 effect->action == ACTION_XP ? "XP" : action_names[effect->action]);
        break;
    case ACTION_BUFF:
        describe_buff(text, content, content_buff(content, effect->buff));
        break;
    case ACTION_BLAST:
    case ACTION_ZAP:
        text_add(text, "%d damage to %s within %d", amount,
                 effect->action == ACTION_ZAP ? "one enemy" : "all", effect->radius);
        break;
    case ACTION_PUSH:
        text_add(text, "push all within %d back by %d", effect->radius, amount);
        break;
    case ACTION_RELOAD:
        text_add(text, "weapons ready %s sooner", figure_seconds(amount).text);
        break;
    case ACTION_NUKE:
        text_add(text, "kill all ordinary enemies, take %d%% from the rest", amount);
        break;
    case ACTION_BOONS:
        text_add(text, "%d random boon%s", amount, plural(amount));
        break;
    default:
        text_add(text, "%s all within %d for %s", action_names[effect->action], effect->radius,
                 figure_seconds(amount).text);
    }
}

static void describe_occasion(Text *text, const Effect *effect) {
    if (effect->on == DEED_GAIN)
        return;
    if (effect->every == 1) {
        text_add(text, "each %s: ", deed_words[effect->on].occasion);
        return;
    }
    const char *total = deed_words[effect->on].total;
    text_add(text, "every %d %c%s: ", effect->every, total[0] - 'A' + 'a', total + 1);
}

void describe_effects(Text *text, const Content *content, const Effects *effects, int32_t stacks) {
    for (int32_t i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->items[i];
        const bool same_occasion = i > 0 && effect->on != DEED_GAIN &&
                                   effect->on == effect[-1].on && effect->every == effect[-1].every;
        text_put(text, i == 0 ? "" : same_occasion ? " and " : "; ");
        if (!same_occasion)
            describe_occasion(text, effect);
        if (effect->action == ACTION_MODIFY)
            describe_modifier(text, content, effect, stacks);
        else
            describe_action(text, content, effect, capped_product(effect->amount, stacks));
    }
}

void describe_stat(Text *text, const StatDef *stat) {
    const size_t start = text->length;
    text_add(text, "%s: %s", stat->name, stat->text);
    text_capitalise(text, start);
}

void describe_stats_touched(Text *text, const Content *content, const Effects *effects) {
    for (int32_t i = 0; i < effects->count; i++)
        if (effects->items[i].action == ACTION_MODIFY) {
            text_put(text, "\n\n");
            describe_stat(text, &content->rules->stats[effects->items[i].stat]);
        }
}
