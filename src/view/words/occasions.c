#include "view/words/occasions.h"

#include "core/seat/gauges.h"
#include "view/words/describe.h"
#include "view/words/phrase.h"

enum {
    PHRASE_SIZE = 64,
    SENTENCE_SIZE = 256,
    NO_MOST = 1000000 /* what data that gives a scale no `most` has */
};

typedef struct {
    const char *total;    /* on the statistics screen, if it is tallied */
    const char *each;     /* "each ..." */
    const char *counted;  /* "every 4 ..." */
    const char *of_enemy; /* when it is the enemy's own effect */
    const char *unit;     /* of its amount, if that is not always 1 */
    const char *upon;     /* if the player does it to an enemy: a kill "of" it, a hit "on" it */
} DeedWords;

// clang-format off
static const DeedWords deed_words[DEED_COUNT] = {
    [DEED_GAIN] = {.each = "", .counted = ""},
    [DEED_KILL] = {"Enemies killed", "kill", "kills", "when it dies", NULL, "of"},
    [DEED_ELITE_KILL] = {"Elites killed", "elite kill", "elite kills", "when it dies as an elite", NULL, NULL},
    [DEED_BOSS_KILL] = {"Bosses killed", "boss kill", "boss kills", "when it dies as a boss", NULL, NULL},
    [DEED_DAMAGE] = {"Damage dealt", "hit", "damage dealt", "when it is wounded", "damage", "on"},
    [DEED_HURT] = {"Damage taken", "wound", "damage taken", "when it wounds you", "damage", NULL},
    [DEED_BLOCK] = {"Hits blocked", "block", "hits blocked", "when you block it", NULL, NULL},
    [DEED_HEAL] = {"Health healed", "heal", "health healed", NULL, "health", NULL},
    [DEED_STEP] = {"Steps walked", "step", "steps", NULL, NULL, NULL},
    [DEED_WAIT] = {"Turns stood still", "wait", "turns stood still", NULL, NULL, NULL},
    [DEED_DASH] = {"Dashes", "dash", "dashes", NULL, NULL, NULL},
    [DEED_ABILITY] = {"Abilities used", "ability use", "abilities used", NULL, NULL, NULL},
    [DEED_PICKUP] = {"Items picked up", "item pickup", "items picked up", NULL, NULL, NULL},
    [DEED_SHIELD] = {"Shields collected", "shield pickup", "shields collected", NULL, NULL, NULL},
    [DEED_TORTOISE] = {"Tortoises found", "tortoise", "tortoises found", NULL, NULL, NULL},
    [DEED_GOLD_EARNED] = {"Gold earned", "gold gain", "gold earned", NULL, "gold", NULL},
    [DEED_GOLD_SPENT] = {"Gold spent on upgrades", "purchase", "gold spent on upgrades", NULL, "gold", NULL},
    [DEED_UPGRADE] = {"Upgrades bought", "upgrade", "upgrades bought", NULL, NULL, NULL},
    [DEED_BOON] = {"Boons gained", "boon", "boons gained", NULL, NULL, NULL},
    [DEED_TRAINING] = {"Training bought", "training", "training bought", NULL, NULL, NULL},
    [DEED_EVOLUTION] = {"Weapons evolved", "evolution", "weapons evolved", NULL, NULL, NULL},
    [DEED_WAVE] = {"Waves survived", "wave's end", "waves survived", NULL, NULL, NULL},
    [DEED_MAZE] = {"Mazes escaped", "exit", "mazes escaped", NULL, NULL, NULL},
    [DEED_VICTORY] = {"Victories", "victory", "victories", NULL, NULL, NULL},
    [DEED_ENDLESS] = {"Endless runs", "endless run", "endless runs", NULL, NULL, NULL},
    [DEED_DEATH] = {"Deaths", "death", "deaths", NULL, NULL, NULL},
    [DEED_TURN] = {NULL, "turn", "turns", NULL, NULL, NULL},
    [DEED_ATTACK] = {NULL, "attack", "attacks", NULL, NULL, NULL},
    [DEED_BLOW] = {NULL, "blow", "blows", "when it is struck", "damage", "on"},
    [DEED_ARRIVE] = {NULL, "enemy's arrival", "enemies that arrive", "when it arrives", NULL, NULL},
    [DEED_PHASE] = {NULL, "enemy's change of form", "changes of form", "when it takes this form", NULL, NULL},
    [DEED_AFFLICT] = {NULL, "status you inflict", "statuses inflicted", "when it is given a status", "stack{s}", NULL},
    [DEED_SLAM] = {"Enemies slammed", "slam", "slams", "when it is slammed", NULL, "of"},
    [DEED_FIXTURE] = {"Fixtures set off", "fixture set off", "fixtures set off", NULL, NULL, NULL},
};
// clang-format on

const char *describe_deed(Deed deed) { return deed_words[deed].total; }

/* A switch has a phrase for yes and one for no. Any other measure has one for a condition, whose
 * {n} is a range such as "under 50", and one for a scale. */
typedef struct {
    const char *holds, *fails, *per;
    bool percent;
} MeasureWords;

// clang-format off
static const MeasureWords measure_words[MEASURE_COUNT] = {
    [MEASURE_ONE] = {"1 is {n}", .per = "{n} time{s}"},
    [MEASURE_HEALTH] = {"you have {n} health", .per = "{n} health you have", .percent = true},
    [MEASURE_WOUNDS] = {"you are missing {n} health", .per = "{n} health missing"},
    [MEASURE_STAMINA] = {"you have {n} stamina", .per = "{n} stamina you have", .percent = true},
    [MEASURE_GOLD] = {"you hold {n} gold", .per = "{n} gold held"},
    [MEASURE_XP] = {"you hold {n} XP", .per = "{n} XP held"},
    [MEASURE_KILLS] = {"you have {n} kill{s}", .per = "{n} kill{s} this run"},
    [MEASURE_WAVE] = {"the wave is {n}", .per = "{n} wave{s} reached"},
    [MEASURE_LEVEL] = {"its level is {n}", .per = "{n} level{s}"},
    [MEASURE_OWN_COUNT] = {"{this} has {n} charge{s}", .per = "{n} charge{s}"},
    [MEASURE_MOVING] = {"you are moving", .fails = "you stand still"},
    [MEASURE_CROWD] = {"you have {n} {enemies} within {radius}", .per = "{n} {enemies} within {radius} of you"},
    [MEASURE_AMOUNT] = {"it is for {n} {unit}", .per = "{n} {unit} of it"},
    [MEASURE_OWN] = {"{this} did it", .fails = "{this} did not do it"},
    [MEASURE_TAGGED] = {"it counts as {tag}", .fails = "it does not count as {tag}"},
    [MEASURE_ENEMY_HEALTH] = {"{foe} has {n} health", .per = "{n} health {foe} has", .percent = true},
    [MEASURE_DISTANCE] = {"{foe} is {n} cell{s} away", .per = "{n} cell{s} of distance"},
    [MEASURE_STACKS] = {"{foe} has {n} stack{s} of {status}", .per = "{n} stack{s} of {status}"},
    [MEASURE_BOSS] = {"{foe} is a boss", .fails = "{foe} is no boss"},
    [MEASURE_ELITE] = {"{foe} is an elite", .fails = "{foe} is no elite"},
    [MEASURE_ENEMY_TAGGED] = {"{foe} counts as {tag}", .fails = "{foe} does not count as {tag}"},
    [MEASURE_DASHING] = {"you have just dashed", .fails = "you have not just dashed"},
    [MEASURE_STOOD] = {"you have stood for {n} turn{s}", .per = "{n} turn{s} stood"},
    [MEASURE_KIN] = {"you hold {n} {kind} card{s}", .per = "{n} {kind} card{s}"},
    [MEASURE_TRAPS] = {"you have {n} trap{s} or pet{s} out", .per = "{n} trap{s} or pet{s} out"},
    [MEASURE_SHIELDED] = {"you can block a hit", .fails = "you cannot block a hit"},
};
// clang-format on

/* `number` is the last in `figures`, which the noun after it agrees with. */
static void put_gauge(const Wording *w, const char *phrase, const Gauge *gauge, const char *figures,
                      int32_t number) {
    const StatusDef *status =
        gauge->status == NONE ? NULL : content_status(w->content, gauge->status);
    const char *amount_unit = deed_words[w->effect->on].unit;
    const char *tag = gauge->tag == NONE ? "" : content_name(w->content, KIND_TAG, gauge->tag);
    Text unit = TEXT_OF(PHRASE_SIZE);
    Text self = TEXT_OF(PHRASE_SIZE);
    phrase_put(&unit, amount_unit ? amount_unit : "time{s}", (Blank[]){{"s", plural(number)}, {0}});
    text_add(&self, "this %s", kind_names[w->holder]);
    phrase_put(w->text, phrase,
               (Blank[]){{"n", figures},
                         {"s", plural(number)},
                         {"enemies", number == 1 ? "enemy" : "enemies"},
                         {"unit", unit.data},
                         {"this", self.data},
                         {"foe", kind_belongs_to_enemy(w->holder) ? "it" : "the enemy"},
                         {"radius", figure_whole(gauge->radius).text},
                         {"status", status ? status->entry.name : ""},
                         {"adjective", status ? status->adjective : ""},
                         {"tag", tag},
                         {"kind", phrase_singular(tag).text},
                         {0}});
}

/* The readings that meet a condition: from `low` up to but not `high`, or else all the others. */
typedef struct {
    int32_t low, high; /* `high` may be NONE */
    bool outside;
} Range;

/* "Not under 50" is "at least 50", so only a range with two ends stays `outside`. */
static Range range_of(const Condition *condition) {
    const bool bounded = condition->at_least != NONE || condition->below != NONE;
    const Range range = {bounded ? max32(0, condition->at_least) : 1, condition->below,
                         condition->negated};
    if (range.outside && range.high == NONE)
        return (Range){0, range.low, false};
    if (range.outside && range.low == 0)
        return (Range){range.high, NONE, false};
    return range;
}

/* Returns the last number that it wrote. */
static int32_t put_range(Text *text, Range range, const char *sign) {
    if (range.outside)
        text_add(text, "under %d%s or over %d%s", range.low, sign, range.high - 1, sign);
    else if (range.high == NONE)
        text_add(text, "at least %d%s", range.low, sign);
    else if (range.high == 1)
        text_put(text, "no");
    else if (range.high == range.low + 1)
        text_add(text, "exactly %d%s", range.low, sign);
    else if (range.low > 0)
        text_add(text, "%d%s to %d%s", range.low, sign, range.high - 1, sign);
    else
        text_add(text, "under %d%s", range.high, sign);
    if (range.high == NONE)
        return range.low;
    return range.low == 0 && range.high != 1 ? range.high : range.high - 1;
}

static void put_condition(const Wording *w, const Condition *condition) {
    const Gauge *gauge = &condition->gauge;
    const MeasureWords *words = &measure_words[gauge->measure];
    const Range range = range_of(condition);
    const bool any = range.low == 1 && range.high == NONE;
    const bool none = range.low == 0 && range.high == 1;
    const char *phrase = words->holds;
    if (measure_has(gauge->measure, MEASURE_IS_SWITCH) && (none || range.outside))
        phrase = words->fails;
    if (measure_has(gauge->measure, MEASURE_NEEDS_STATUS) && (any || none))
        phrase = any ? "{foe} is {adjective}" : "{foe} is not {adjective}";
    Text figures = TEXT_OF(PHRASE_SIZE);
    const int32_t last = put_range(&figures, range, words->percent ? "%" : "");
    put_gauge(w, phrase, gauge, figures.data, last);
}

int32_t occasion_level_condition(const Effect *effect) {
    for (int32_t i = 0; i < effect->condition_count; i++) {
        const Condition *test = &effect->conditions[i];
        if (test->gauge.measure == MEASURE_LEVEL && test->at_least > 1 && test->below == NONE &&
            !test->negated)
            return i;
    }
    return NONE;
}

/* Where in the sentence a condition goes: "from level 3, each of its critical hits on a burning
 * boss if you stand still". */
typedef enum {
    PART_LEVEL,
    PART_OWN,
    PART_TAG,
    PART_ADJECTIVE,
    PART_NOUN,
    PART_IF,
    PART_UNSAID /* that a card does not set itself off, which a reader takes for granted */
} Part;

static bool is_true(Range range) { return range.low == 1 && range.high == NONE && !range.outside; }

/* What a condition says of the enemy in one word, or NULL. */
static const char *word_for_foe(const Wording *w, const Condition *condition) {
    const Range range = range_of(condition);
    const Measure measure = condition->gauge.measure;
    if (measure == MEASURE_ENEMY_HEALTH && range.low == PERCENT && range.high == NONE)
        return "unhurt";
    if (measure == MEASURE_DISTANCE && range.low == 0 && range.high == 2)
        return "adjacent";
    if (!is_true(range))
        return NULL;
    if (measure == MEASURE_STACKS)
        return content_status(w->content, condition->gauge.status)->adjective;
    return measure == MEASURE_BOSS ? "boss" : measure == MEASURE_ELITE ? "elite" : NULL;
}

static Part part_of(const Wording *w, int32_t place) {
    const Condition *condition = &w->effect->conditions[place];
    const Measure measure = condition->gauge.measure;
    const bool on_foe = deed_words[w->effect->on].upon && !kind_belongs_to_enemy(w->holder);
    if (place == occasion_level_condition(w->effect))
        return PART_LEVEL;
    if (measure == MEASURE_OWN && !is_true(range_of(condition)))
        return PART_UNSAID;
    if (measure == MEASURE_OWN && (on_foe || w->effect->on == DEED_ATTACK))
        return PART_OWN;
    if (on_foe && measure == MEASURE_TAGGED && is_true(range_of(condition)))
        return PART_TAG;
    if (!on_foe || !word_for_foe(w, condition))
        return PART_IF;
    return measure == MEASURE_BOSS || measure == MEASURE_ELITE ? PART_NOUN : PART_ADJECTIVE;
}

/* The conditions of one part, with `between` between them. Returns how many there are. */
static int32_t put_part(const Wording *w, Text *text, Part part, const char *between) {
    Wording into = *w;
    int32_t count = 0;
    into.text = text;
    for (int32_t i = 0; i < w->effect->condition_count; i++) {
        const Condition *condition = &w->effect->conditions[i];
        if (part_of(w, i) != part)
            continue;
        text_put(text, count++ ? between : "");
        if (part == PART_IF)
            put_condition(&into, condition);
        else if (part == PART_TAG)
            text_put(
                text,
                phrase_singular(content_name(w->content, KIND_TAG, condition->gauge.tag)).text);
        else if (part != PART_OWN)
            text_put(text, word_for_foe(w, condition));
    }
    return count;
}

static void put_ifs(const Wording *w, const char *lead) {
    Text ifs = TEXT_OF(SENTENCE_SIZE);
    if (put_part(w, &ifs, PART_IF, " and "))
        text_add(w->text, "%s%s", lead, ifs.data);
}

/* " on a burning boss", or " of burning enemies" if several are counted. */
static void put_foe(const Wording *w) {
    const bool several = w->effect->every > 1;
    Text foe = TEXT_OF(SENTENCE_SIZE);
    Text noun = TEXT_OF(PHRASE_SIZE);
    put_part(w, &foe, PART_ADJECTIVE, ", ");
    if (!put_part(w, &noun, PART_NOUN, " ") && foe.length == 0)
        return;
    text_separate(&foe, " ");
    text_put(&foe, noun.length ? noun.data : several ? "enemies" : "enemy");
    text_add(w->text, " %s ", deed_words[w->effect->on].upon);
    if (!several || noun.length)
        text_add(w->text, "%s ", phrase_article(foe.data));
    text_put(w->text, foe.data);
}

static void put_deed(const Wording *w) {
    const Effect *effect = w->effect;
    const DeedWords *words = &deed_words[effect->on];
    Text tags = TEXT_OF(SENTENCE_SIZE);
    if (effect->every <= 1 && kind_belongs_to_enemy(w->holder) && words->of_enemy) {
        text_put(w->text, words->of_enemy);
        return;
    }
    const bool own = put_part(w, &tags, PART_OWN, "") > 0;
    if (effect->every > 1)
        text_add(w->text, "every %d ", effect->every);
    else
        text_put(w->text, "each ");
    text_put(w->text, own ? "of its " : "");
    if (put_part(w, &tags, PART_TAG, " "))
        text_add(w->text, "%s ", tags.data);
    if (effect->every > 1)
        text_put(w->text, words->counted);
    else
        text_add(w->text, "%s%s", words->each, own ? "s" : "");
    put_foe(w);
}

static void put_first_level(const Wording *w, const char *lead) {
    const int32_t place = occasion_level_condition(w->effect);
    if (place != NONE)
        text_add(w->text, "%sfrom level %d", lead, w->effect->conditions[place].at_least);
}

void occasion_put(const Wording *wording) {
    Text *text = wording->text;
    const Effect *effect = wording->effect;
    const size_t start = text->length;
    put_first_level(wording, "");
    if (effect->on != DEED_GAIN) {
        text_put(text, text->length > start ? ", " : "");
        put_deed(wording);
    }
    put_ifs(wording, text->length > start ? " if " : "if ");
    if (effect->chance != UNIT)
        text_add(text, "%s%s%% chance", text->length > start ? ", " : "",
                 figure_decimal((int64_t)effect->chance * PERCENT).text);
}

static bool conditions_equal(const Condition *a, const Condition *b) {
    return a->gauge.measure == b->gauge.measure && a->gauge.status == b->gauge.status &&
           a->gauge.tag == b->gauge.tag && a->gauge.radius == b->gauge.radius &&
           a->at_least == b->at_least && a->below == b->below && a->negated == b->negated;
}

/* Each chance is rolled apart, so it is never shared. */
bool occasion_is_shared(const Effect *a, const Effect *b) {
    bool shared = a->on != DEED_GAIN && a->on == b->on && a->every == b->every &&
                  a->chance == UNIT && b->chance == UNIT &&
                  a->condition_count == b->condition_count;
    for (int32_t i = 0; shared && i < a->condition_count; i++)
        shared = conditions_equal(&a->conditions[i], &b->conditions[i]);
    return shared;
}

void occasion_put_while(const Wording *wording) {
    put_ifs(wording, " while ");
    put_first_level(wording, " ");
}

void occasion_put_scale(const Wording *wording, bool sized) {
    const Scale *per = &wording->effect->per;
    const MeasureWords *words = &measure_words[per->gauge.measure];
    if (!effect_is_scaled(wording->effect))
        return;
    if (!sized || measure_has(per->gauge.measure, MEASURE_IS_SWITCH)) {
        text_put(wording->text, " if ");
        put_condition(wording, &(Condition){per->gauge, per->each, NONE, false});
        return;
    }
    Text figure = TEXT_OF(PHRASE_SIZE);
    const char *phrase = words->per;
    if (per->each == 1 && !words->percent)
        phrase += sizeof "{n}"; /* "per charge", with no 1 and no space after it */
    text_add(&figure, "%d%s", per->each, words->percent ? "%" : "");
    text_put(wording->text, " per ");
    put_gauge(wording, phrase, &per->gauge, figure.data, per->each);
    if (per->most < NO_MOST)
        text_add(wording->text, " (up to %d time%s)", per->most, plural(per->most));
}
