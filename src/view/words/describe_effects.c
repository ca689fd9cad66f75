/* Stats and effects in words. An effect reads "occasion: action per scale", and a modifier "stat
 * figure per scale while conditions". Occasions are in occasions.c, and whole rows in describe.c.
 */
#include "core/combat/aims.h"
#include "core/effects/actions.h"
#include "core/seat/gauges.h"
#include "view/words/describe.h"
#include "view/words/occasions.h"
#include "view/words/phrase.h"

#include <string.h>

enum { PHRASE_SIZE = 64, SENTENCE_SIZE = 512 };

bool describe_stat_is_basic(Stat stat) {
    return word_in(WORD_BIT(STAT_MAX_HP) | WORD_BIT(STAT_ATTACK) | WORD_BIT(STAT_COOLDOWN) |
                       WORD_BIT(STAT_SPEED) | WORD_BIT(STAT_MAX_STAMINA) |
                       WORD_BIT(STAT_STAMINA_REGEN),
                   (int32_t)stat);
}
_Static_assert(STAT_COUNT <= 64, "a WordSet can hold any stat");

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

static int32_t compounded(int32_t ratio, int32_t stacks) {
    int32_t product = UNIT;
    for (int32_t i = 0; i < stacks; i++)
        product = scaled(product, ratio);
    return product;
}

void describe_term(Text *text, const Content *content, const Effect *effect, int32_t stacks,
                   bool multiplier) {
    const int32_t size = capped_product(abs32(effect->add), stacks);
    const Unit unit = content->rules->stats[effect->stat].unit;
    if (multiplier)
        text_add(text, " x%s", figure_decimal(compounded(effect->mul, stacks)).text);
    else if (unit != UNIT_SWITCH)
        text_add(text, " %c%s", effect->add < 0 ? '-' : '+',
                 unit == UNIT_RATIO ? figure_decimal(size).text
                                    : describe_stat_value(content, effect->stat, size).text);
}

/* A scale adds up the part above x1 where stacks compound it, so a scaled one is a percentage. */
static void put_multiplier(const Wording *w) {
    const Effect *effect = w->effect;
    if (effect->mul == UNIT)
        return;
    if (!effect_is_scaled(effect)) {
        text_add(w->text, " x%s", figure_decimal(compounded(effect->mul, w->stacks)).text);
        return;
    }
    text_add(w->text, " %c%s%%", effect->mul < UNIT ? '-' : '+',
             figure_decimal((int64_t)abs32(effect->mul - UNIT) * PERCENT).text);
    if (w->stacks > 1)
        text_add(w->text, " (%d times over)", w->stacks);
}

static void put_modifier(const Wording *w) {
    text_put(w->text, w->content->rules->stats[w->effect->stat].name);
    if (w->effect->add)
        describe_term(w->text, w->content, w->effect, w->stacks, false);
    put_multiplier(w);
}

static void put_boost(const Wording *w) {
    const Effect *effect = w->effect;
    const bool sized = effect->add || effect->mul != UNIT;
    if (effect->tag != NONE)
        text_add(w->text, "%s%s%s", sized ? "" : "it counts as ",
                 content_name(w->content, KIND_TAG, effect->tag), sized ? ", " : "");
    text_put(w->text, sized ? "damage" : effect->tag == NONE ? "nothing" : "");
    if (effect->add)
        text_add(w->text, " %+d", capped((int64_t)effect->add * w->stacks));
    put_multiplier(w);
}

static bool has_only_modifiers(const Effects *effects) {
    return effects->count > 0 && effects->linked.deeds == 0 && !effects->linked.shifting;
}

/* A buff that only changes stats is told by them. Buffs can start one another, so within a buff any
 * other is only named. */
static void put_buff(const Wording *w) {
    const BuffDef *buff = content_buff(w->content, w->effect->buff);
    const Effects *effects = &buff->entry.effects;
    const bool plain = has_only_modifiers(effects);
    if (buff->hits > 0) {
        text_add(w->text, "block %d hit%s in the next %s", buff->hits, plural(buff->hits),
                 figure_seconds(buff->turns).text);
        if (effects->count == 0)
            return;
        text_put(w->text, ", with ");
    }
    for (int32_t i = 0; plain && i < effects->count; i++) {
        text_put(w->text, i ? ", " : "");
        put_modifier(&(Wording){w->text, w->content, KIND_BUFF, effects_at(effects, i), 1, NULL});
    }
    text_add(w->text, "%s for %s", plain ? "" : buff->entry.name, figure_seconds(buff->turns).text);
    if (plain || effects->count == 0 || w->holder == KIND_BUFF)
        return;
    text_put(w->text, " (");
    describe_effects(w->text, w->content, KIND_BUFF, effects, 1);
    text_put(w->text, ")");
}

static int32_t amount_of(const Wording *w) { return capped_product(w->effect->amount, w->stacks); }

static bool repeats_area(const Wording *w) {
    const Effect *before = w->before;
    return before && action_has(before->action, ACTION_ON_ENEMIES) &&
           effect_target(before) == TARGET_AREA && effect_target(w->effect) == TARGET_AREA &&
           before->radius == w->effect->radius && before->around_player == w->effect->around_player;
}

static void put_target(const Wording *w, Text *whom) {
    static const char *const phrases[TARGET_COUNT] = {
        [TARGET_USUAL] = "",
        [TARGET_PLAYER] = "",
        [TARGET_TEAM] = " for each player",
        [TARGET_ENEMY] = "{foe}",
        [TARGET_NEAREST] = "one enemy within {radius}{centre}",
        [TARGET_AREA] = "all within {radius}{centre}",
        [TARGET_BOSS] = "the boss",
    };
    phrase_put(whom, repeats_area(w) ? "them all" : phrases[effect_target(w->effect)],
               (Blank[]){{"foe", kind_belongs_to_enemy(w->holder) ? "it" : "the enemy"},
                         {"radius", figure_whole(w->effect->radius).text},
                         {"centre", w->effect->around_player ? " of you" : ""},
                         {0}});
}

static void put_phrase(const Wording *w, const char *phrase) {
    const int32_t amount = amount_of(w);
    const bool of_enemy = kind_belongs_to_enemy(w->holder);
    const bool many = effect_target(w->effect) == TARGET_AREA;
    Text whom = TEXT_OF(PHRASE_SIZE);
    Text per = TEXT_OF(SENTENCE_SIZE);
    put_target(w, &whom);
    occasion_put_scale(&(Wording){&per, w->content, w->holder, w->effect, w->stacks, NULL}, true);
    phrase_put(w->text, phrase,
               (Blank[]){{"n", figure_whole(amount).text},
                         {"s", plural(amount)},
                         {"time", figure_seconds(amount).text},
                         {"whom", whom.data},
                         {"per", per.data},

                         {"vanishes", many ? "vanish" : "vanishes"},
                         {"foe", of_enemy ? "it" : "the enemy"},
                         {"you", of_enemy ? "you " : ""},
                         {"+", of_enemy ? "you gain " : "+"},
                         {"goods", describe_shelf(w->effect->shelf)},
                         {0}});
}

static void put_afflict(const Wording *w) {
    const StatusDef *status = content_status(w->content, w->effect->status);
    if (status->most_stacks > 1) {
        text_add(w->text, "%d %s on ", amount_of(w), status->entry.name);
        put_phrase(w, "{whom}");
    } else {
        put_phrase(w, "leave {whom} ");
        text_add(w->text, "%s for ", status->adjective);
        describe_status_length(w->text, status);
    }
}

static void put_fire(const Wording *w) {
    const WeaponDef *def = content_weapon(w->content, w->effect->weapon);
    const char *name = def->entry.name;
    const bool lays = aim_has(def->attack.aim, AIM_LAYS);
    if (def->attack.aim == AIM_PET || lays)
        text_add(w->text, "%s %s %s", def->attack.aim == AIM_PET ? "call" : "leave",
                 describe_article(&def->entry), name);
    else
        text_add(w->text, "a free %s attack", name);
    if (w->effect->there)
        text_put(w->text, lays ? " there" : " from there");
    if (amount_of(w) > 1 || effect_is_scaled(w->effect))
        put_phrase(w, " at level {n}");
}

/* Damage to an enemy that the player has only just hit needs no naming of it. */
static void put_damage(const Wording *w) {
    const WordSet hits = WORD_BIT(DEED_DAMAGE) | WORD_BIT(DEED_BLOW) | WORD_BIT(DEED_SLAM);
    const bool again = effect_target(w->effect) == TARGET_ENEMY && word_in(hits, w->effect->on) &&
                       !kind_belongs_to_enemy(w->holder);
    const bool counted = !measure_has(w->effect->per.gauge.measure, MEASURE_IS_SWITCH);
    put_phrase(w, again     ? "{n} more damage{per}"
                  : counted ? "{n} damage{per} to {whom}"
                            : "{n} damage to {whom}{per}");
}

static void put_spawn(const Wording *w) {
    text_put(w->text, "summon ");
    describe_enemies(w->text, w->content, w->effect->enemy, amount_of(w));
    if (amount_of(w) > 1 && describe_enemy_is_unique(w->content, w->effect->enemy))
        put_phrase(w, " {n} times");
}

static void put_hazard(const Wording *w) {
    text_add(w->text, "beware %s", content_name(w->content, KIND_HAZARD, w->effect->hazard));
}

/* Boons can grant one another, so within a boon or a buff any other is only named. */
static void put_grant(const Wording *w) {
    const Entry *boon = &content_boon(w->content, w->effect->boon)->entry;
    text_add(w->text, "%s for the run", boon->name);
    if (w->holder == KIND_BOON || w->holder == KIND_BUFF || boon->effects.count == 0)
        return;
    text_put(w->text, " (");
    describe_effects(w->text, w->content, KIND_BOON, &boon->effects, 1);
    text_put(w->text, ")");
}

/* An action has a phrase, or else a function that writes it. */
typedef struct {
    const char *phrase;
    void (*put)(const Wording *w);
    bool sizeless; /* neither its amount nor its scale makes it any greater */
} ActionWords;

static const ActionWords action_words[ACTION_COUNT] = {
    [ACTION_MODIFY] = {.put = put_modifier},
    [ACTION_HEAL] = {.phrase = "{you}heal {n}"},
    [ACTION_STAMINA] = {.phrase = "{+}{n} stamina"},
    [ACTION_GOLD] = {.phrase = "{+}{n} gold"},
    [ACTION_XP] = {.phrase = "{+}{n} XP"},
    [ACTION_BUFF] = {.put = put_buff, .sizeless = true},
    [ACTION_BLAST] = {.put = put_damage},
    [ACTION_ZAP] = {.put = put_damage},
    [ACTION_DAMAGE] = {.put = put_damage},
    [ACTION_STUN] = {.phrase = "stun {whom} for {time}"},
    [ACTION_CHILL] = {.phrase = "chill {whom} for {time}"},
    [ACTION_IGNITE] = {.phrase = "ignite {whom} for {time}"},
    [ACTION_PUSH] = {.phrase = "push {whom} back by {n}"},
    [ACTION_RELOAD] = {.phrase = "weapons ready {time} sooner"},
    [ACTION_NUKE] = {.phrase = "kill all ordinary enemies, take {n}% from the rest"},
    [ACTION_BOONS] = {.phrase = "{n} random boon{s}"},
    [ACTION_AFFLICT] = {.put = put_afflict},
    [ACTION_BOOST] = {.put = put_boost},
    [ACTION_ADD_COUNT] = {.phrase = "+{n} charge{s}"},
    [ACTION_RESET] = {.phrase = "charges go back to 0", .sizeless = true},
    [ACTION_PAY] = {.phrase = "{you}pay {n} health"},
    [ACTION_FIRE] = {.put = put_fire},
    [ACTION_OFFER] = {.phrase = "{n} pick{s} of {goods}"},
    [ACTION_SPAWN] = {.put = put_spawn},
    [ACTION_MEND] = {.phrase = "restore {n} health to {whom}"},
    [ACTION_STEAL] = {.phrase = "{foe} steals {n} gold"},
    [ACTION_VANISH] = {.phrase = "{whom} {vanishes} with no reward", .sizeless = true},
    [ACTION_HAZARD] = {.put = put_hazard, .sizeless = true},
    [ACTION_GRANT] = {.put = put_grant, .sizeless = true},
};

static void put_action(const Wording *w) {
    const ActionWords *words = &action_words[w->effect->action];
    if (words->put)
        words->put(w);
    else
        put_phrase(w, words->phrase);
    if (words->put != put_damage) /* which has put its scale beside its figure */
        occasion_put_scale(w, !words->sizeless);
    if (effect_is_modifier(w->effect))
        occasion_put_while(w);
    else if (!action_has(w->effect->action, ACTION_ON_ENEMIES))
        put_target(w, w->text);
}

/* An effect in words, in its two halves. */
typedef struct {
    char occasion[SENTENCE_SIZE], action[SENTENCE_SIZE];
    bool follows; /* it goes off together with the one before */
} Clause;

static void write_clause(Clause *clause, Wording wording) {
    Text occasion = TEXT_IN(clause->occasion);
    Text action = TEXT_IN(clause->action);
    clause->follows = wording.before != NULL;
    wording.text = &occasion;
    if (!effect_is_modifier(wording.effect))
        occasion_put(&wording);
    wording.text = &action;
    put_action(&wording);
}

/* How many effects from `first` on do the same thing, each on an occasion of its own. */
static int32_t count_alike(const Effects *effects, const Clause *clauses, int32_t first) {
    int32_t end = first;
    while (end < effects->count && effects_at(effects, end)->on != DEED_GAIN &&
           effects_at(effects, end)->chance == UNIT && !clauses[end].follows &&
           !strstr(clauses[end].occasion, " if ") &&
           effects_at(effects, end)->every == effects_at(effects, first)->every &&
           !(end + 1 < effects->count && clauses[end + 1].follows) &&
           strcmp(clauses[end].action, clauses[first].action) == 0)
        end++;
    return max32(1, end - first);
}

static bool tests_only(const Effect *effect, Measure measure) {
    return effect->condition_count == 1 && effect->conditions[0].gauge.measure == measure;
}

/* One deed can meet several of the occasions, and then counts for each; but no boss is an elite. */
static void put_alike(Text *text, const Effect *effects, const Clause *clauses, int32_t count) {
    const char *occasions[MAX_EFFECTS];
    for (int32_t i = 0; i < count; i++)
        occasions[i] = clauses[i].occasion;
    phrase_put_alternatives(text, occasions, count);
    const bool overlap =
        effects[0].on == effects[1].on && !(count == 2 && tests_only(&effects[0], MEASURE_BOSS) &&
                                            tests_only(&effects[1], MEASURE_ELITE));
    text_add(text, ": %s%s", clauses->action, overlap ? " for each" : "");
}

void describe_effects_apart(Text *text, const Content *content, Kind holder, const Effects *effects,
                            int32_t stacks, const char *separator) {
    Clause clauses[MAX_EFFECTS];
    for (int32_t i = 0; i < effects->count; i++) {
        const Effect *effect = effects_at(effects, i);
        Wording wording = {NULL, content, holder, effect, stacks, NULL};
        if (i > 0 && occasion_is_shared(effect - 1, effect))
            wording.before = effects_at(effects, i - 1);
        write_clause(&clauses[i], wording);
    }
    for (int32_t i = 0; i < effects->count;) {
        const Clause *clause = &clauses[i];
        const int32_t alike = count_alike(effects, clauses, i);
        text_put(text, i == 0 ? "" : clause->follows ? " and " : separator);
        if (alike > 1)
            put_alike(text, effects_at(effects, i), clause, alike);
        else if (clause->follows || !clause->occasion[0])
            text_put(text, clause->action);
        else
            text_add(text, "%s: %s", clause->occasion, clause->action);
        i += alike;
    }
}

void describe_effects(Text *text, const Content *content, Kind holder, const Effects *effects,
                      int32_t stacks) {
    describe_effects_apart(text, content, holder, effects, stacks, "; ");
}

void describe_effects_sentence(Text *text, const Content *content, Kind holder,
                               const Effects *effects) {
    if (effects->count == 0)
        return;
    text_separate(text, "\n");
    const size_t start = text->length;
    describe_effects(text, content, holder, effects, 1);
    text_capitalise(text, start);
    text_put(text, ".");
}

void describe_stat(Text *text, const StatDef *stat) {
    const size_t start = text->length;
    text_add(text, "%s: %s", stat->name, stat->text);
    text_capitalise(text, start);
}

void describe_stats_touched(Text *text, const Content *content, const Effects *effects) {
    for (int32_t i = 0; i < effects->count; i++)
        if (effect_is_modifier(effects_at(effects, i))) {
            text_put(text, "\n\n");
            describe_stat(text, &content->rules->stats[effects_at(effects, i)->stat]);
        }
}
