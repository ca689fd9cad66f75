/* Weapons in words: how one attacks, what its levels change, and what it evolves into. */
#include "core/combat/aims.h"
#include "core/player/arsenal.h"
#include "view/words/describe.h"
#include "view/words/occasions.h"

static const char *const stance_words[STANCE_COUNT] = {
    [STANCE_ANY] = "whether or not you move",
    [STANCE_STILL] = "only when you stand still",
    [STANCE_MOVING] = "only when you move",
};

/* Each follows "now". */
static const char *const aim_words[AIM_COUNT] = {
    [AIM_BEST] = "swings where it hits most",
    [AIM_AHEAD] = "swings ahead",
    [AIM_BEHIND] = "swings behind you",
    [AIM_ORBIT] = "circles you",
    [AIM_NEAREST] = "shoots the nearest",
    [AIM_TOUGHEST] = "shoots the toughest",
    [AIM_PIERCE] = "pierces in a line",
    [AIM_CHAIN] = "jumps between enemies",
    [AIM_LOB] = "lobs over walls",
    [AIM_TRAIL] = "leaves a trail",
    [AIM_MINE] = "lays mines",
    [AIM_TURRET] = "sets up turrets",
    [AIM_PET] = "calls pets",
};

static Figure figure_period(int32_t period) {
    enum { HUNDREDTH = 10 };
    const int64_t thousandths = period / TURNS_PER_SECOND;
    Figure figure;
    Text text = TEXT_IN(figure.text);
    text_add(&text, "%ss",
             figure_decimal((thousandths + HUNDREDTH / 2) / HUNDREDTH * HUNDREDTH).text);
    return figure;
}

static Figure figure_bonus(int32_t ratio) {
    Figure figure;
    Text text = TEXT_IN(figure.text);
    text_add(&text, "%+d%%", ratio * PERCENT / UNIT);
    return figure;
}

WeaponFigures describe_base_figures(const Attack *attack) {
    return (WeaponFigures){attack->damage, attack->reach, attack->cooldown * UNIT, attack->riders};
}

/* A pet bites each turn; its cooldown is only the wait for the next pet. */
void describe_rate(Text *text, const Attack *attack, int32_t period) {
    if (attack->aim == AIM_PET)
        text_put(text, "a turn");
    else
        text_add(text, "every %s", figure_period(period).text);
}

static void put_status_rider(Text *text, const Content *content, const Riders *riders) {
    const StatusDef *status = content_status(content, riders->status);
    if (status->most_stacks > 1)
        text_add(text, "adds %d %s", riders->stacks, status->entry.name);
    else
        text_add(text, "leaves enemies %s", status->adjective);
}

static void put_riders(Text *text, const Content *content, const Riders *riders) {
    if (riders->push)
        text_add(text, ", %s %d", riders->push > 0 ? "pushes" : "pulls", abs32(riders->push));
    if (riders->stun)
        text_add(text, ", stuns %s", figure_seconds(riders->stun).text);
    if (riders->chill)
        text_add(text, ", chills %s", figure_seconds(riders->chill).text);
    if (riders->burn)
        text_add(text, ", burns %s", figure_seconds(riders->burn).text);
    if (riders->status != NONE) {
        text_put(text, ", ");
        put_status_rider(text, content, riders);
    }
}

void describe_weapon_extras(Text *text, const Content *content, const Attack *attack,
                            int32_t period) {
    if (attack->aim == AIM_PET)
        text_add(text, ", calls a pet every %s (%d at most) that hunts within %d of you",
                 figure_period(period).text, attack->count, attack->radius);
    else if (attack->count > 1)
        text_add(text, ", %d targets", attack->count);
    if (attack->aim == AIM_LOB || attack->aim == AIM_MINE)
        text_add(text, ", blast radius %d", attack->radius);
    if (attack->inner > 1)
        text_add(text, ", blind within %d", attack->inner - 1);
    if (attack->stance != STANCE_ANY)
        text_add(text, ", %s", stance_words[attack->stance]);
    put_riders(text, content, &attack->riders);
    if (attack->far_bonus)
        text_add(text, ", %s a cell of distance", figure_bonus(attack->far_bonus).text);
    if (attack->drain)
        text_add(text, ", kills heal %d", attack->drain);
    if (aim_has(attack->aim, AIM_LAYS))
        text_add(text, ", stays %s", figure_seconds(attack->lasts).text);
}

/* A list of what differs between two levels. */
typedef struct {
    Text *text;
    size_t start;
    const char *separator;
} Changes;

static Text *next_change(const Changes *changes) {
    text_put(changes->text, changes->text->length > changes->start ? changes->separator : "");
    return changes->text;
}

static void compare(const Changes *changes, const char *name, Figure (*show)(int32_t), int32_t from,
                    int32_t to) {
    if (from != to)
        text_add(next_change(changes), "%s %s -> %s", name, show(from).text, show(to).text);
}

static void compare_riders(const Changes *c, const Content *content, const Riders *from,
                           const Riders *to) {
    compare(c, "push", figure_whole, max32(0, from->push), max32(0, to->push));
    compare(c, "pull", figure_whole, max32(0, -from->push), max32(0, -to->push));
    compare(c, "stun", figure_seconds, from->stun, to->stun);
    compare(c, "chill", figure_seconds, from->chill, to->chill);
    compare(c, "burn", figure_seconds, from->burn, to->burn);
    if (from->status != NONE && from->status == to->status) {
        compare(c, content_name(content, KIND_STATUS, to->status), figure_whole, from->stacks,
                to->stacks);
        return;
    }
    if (from->status != NONE)
        text_add(next_change(c), "no more %s", content_name(content, KIND_STATUS, from->status));
    if (to->status != NONE)
        put_status_rider(next_change(c), content, to);
}

static void compare_shapes(const Changes *c, const Attack *from, const Attack *to) {
    if (from->aim != to->aim)
        text_add(next_change(c), "now %s", aim_words[to->aim]);
    if (from->form != to->form)
        text_add(next_change(c), "shape %s -> %s", form_names[from->form], form_names[to->form]);
    if (from->stance != to->stance)
        text_add(next_change(c), "fires %s", stance_words[to->stance]);
    compare(c, to->aim == AIM_PET ? "pets" : "targets", figure_whole, from->count, to->count);
    compare(c, to->aim == AIM_PET ? "hunts within" : "radius", figure_whole, from->radius,
            to->radius);
    compare(c, "blind within", figure_whole, max32(0, from->inner - 1), max32(0, to->inner - 1));
    compare(c, "stays", figure_seconds, from->lasts, to->lasts);
    compare(c, "weight", figure_whole, from->weight, to->weight);
    compare(c, "kills heal", figure_whole, from->drain, to->drain);
    compare(c, "per cell of distance", figure_bonus, from->far_bonus, to->far_bonus);
}

void describe_level_change(Text *text, const Content *content, const WeaponLevel *from,
                           const WeaponLevel *to, const char *separator) {
    const Changes changes = {text, text->length, separator};
    compare(&changes, "damage", figure_whole, from->figures.damage, to->figures.damage);
    compare(&changes, "cooldown", figure_period, from->figures.period, to->figures.period);
    compare(&changes, "reach", figure_whole, from->figures.reach, to->figures.reach);
    compare_shapes(&changes, from->attack, to->attack);
    compare_riders(&changes, content, &from->figures.riders, &to->figures.riders);
}

static WeaponLevel base_level(const WeaponDef *def, int32_t level) {
    const Attack *attack = weapon_at_level(def, level);
    return (WeaponLevel){attack, describe_base_figures(attack)};
}

Effects describe_effects_of_levels(Effect room[MAX_EFFECTS], const WeaponDef *def, int32_t first,
                                   int32_t last) {
    Effects chosen = {.items.address = room};
    for (int32_t i = 0; i < def->entry.effects.count; i++) {
        Effect effect = *effects_at(&def->entry.effects, i);
        const int32_t place = occasion_level_condition(&effect);
        const int32_t level = place == NONE ? 1 : effect.conditions[place].at_least;
        if (place != NONE)
            effect.conditions[place] = effect.conditions[--effect.condition_count];
        if (level >= first && level <= last)
            room[chosen.count++] = effect;
    }
    return chosen;
}

void describe_levels_after(Text *text, const Content *content, int32_t weapon, int32_t level) {
    const WeaponDef *def = content_weapon(content, weapon);
    const char *lead = "\n";
    while (level++ < content->rules->weapons.level_cap) {
        const WeaponLevel from = base_level(def, level - 1);
        const WeaponLevel to = base_level(def, level);
        Effect room[MAX_EFFECTS];
        const Effects gained = describe_effects_of_levels(room, def, level, level);
        Text changes = TEXT_OF(DESCRIPTION_SIZE);
        describe_level_change(&changes, content, &from, &to, ", ");
        if (gained.count > 0)
            text_separate(&changes, "; ");
        describe_effects(&changes, content, KIND_WEAPON, &gained, 1);
        if (changes.length == 0)
            continue;
        text_add(text, "%sLevel %d: %s%s.", lead, level,
                 from.figures.damage != to.figures.damage ? "base " : "", changes.data);
        lead = " ";
    }
}

void describe_level_bonus(Text *text, const Content *content, int32_t weapon) {
    const WeaponDef *def = content_weapon(content, weapon);
    const int32_t bonus = content->rules->weapons.level_bonus;
    const int32_t top = content->rules->weapons.level_cap;
    if (bonus == 0 || top == 1)
        return;
    text_add(text, "\nEach level adds %s%% to its base damage",
             figure_decimal((int64_t)bonus * PERCENT).text);
    if (!def->hidden) /* a hidden weapon rises with the stacks of its card, and has no top */
        text_add(text, ", so it deals %d at level %d",
                 scaled(weapon_at_level(def, top)->damage, growth(bonus, top - 1)), top);
    text_put(text, ".");
}

static void put_recipe(Text *text, const Content *content, int32_t evolution, const char *lead) {
    const WeaponDef *def = content_weapon(content, evolution);
    text_add(text, "%sEvolution: %s at level %d + %s boon = %s.", lead,
             content_name(content, KIND_WEAPON, def->evolves_from),
             content->rules->weapons.level_cap, content_name(content, KIND_BOON, def->evolves_with),
             def->entry.name);
}

void describe_recipe(Text *text, const Content *content, int32_t weapon, const char *lead) {
    if (content_weapon(content, weapon)->evolves_from != NONE)
        put_recipe(text, content, weapon, lead);
    FOR_EVOLUTIONS(next, content, weapon)
        put_recipe(text, content, next, next == arsenal_evolution(content, weapon) ? lead : " ");
}

void describe_weapon(Text *text, const Content *content, int32_t weapon, int32_t level,
                     WeaponFigures figures) {
    const WeaponDef *def = content_weapon(content, weapon);
    const Attack *attack = weapon_at_level(def, level);
    Effect room[MAX_EFFECTS];
    const Effects effects = describe_effects_of_levels(room, def, 1, level);
    text_add(text, "\n%s: %d damage ", def->ranged ? "Ranged" : "Melee", figures.damage);
    describe_rate(text, attack, figures.period);
    text_add(text, ", reach %d, weight %d", figures.reach, attack->weight);
    describe_weapon_extras(text, content, attack, figures.period);
    text_put(text, ".");
    describe_effects_sentence(text, content, KIND_WEAPON, &effects);
}

/* An effect fires it, so it has no cooldown and no weight to tell of. */
static void put_weapon_fired(Text *text, const Content *content, int32_t weapon, int32_t level) {
    const WeaponDef *def = content_weapon(content, weapon);
    Attack attack = *weapon_at_level(def, level);
    const char *introduction = level == 1 ? entry_text(&def->entry) : "";
    text_add(text, "\n%s: %s%sBase damage %d", def->entry.name, introduction,
             introduction[0] ? " " : "", attack.damage);
    if (attack.aim == AIM_PET) {
        text_add(text, " a turn, %d at most", attack.count);
        attack.aim = AIM_TRAIL; /* the rest is told as of anything that is left on the ground */
        attack.count = 1;
    } else if (attack.aim != AIM_TRAIL && attack.aim != AIM_MINE) {
        text_add(text, ", reach %d", attack.reach);
    }
    describe_weapon_extras(text, content, &attack, 0);
    text_put(text, ".");
}

void describe_weapons_fired(Text *text, const Content *content, const Effects *effects,
                            int32_t stacks) {
    FOR_EFFECTS(effect, effects)
        if (effect->action == ACTION_FIRE)
            put_weapon_fired(text, content, effect->weapon,
                             max32(1, capped_product(effect->amount, stacks)));
}
