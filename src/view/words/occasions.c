#include "view/words/occasions.h"

#include "core/seat/gauges.h"
#include "view/words/describe.h"
#include "view/words/phrase.h"

enum { PHRASE_SIZE = 64, NO_MOST = 1000000 /* what data that gives a scale no `most` has */ };

typedef struct {
    const char *total;   /* on the statistics screen, if it is tallied */
    const char *each;    /* "each ..." */
    const char *counted; /* "every 4 ..." */
    const char *enemys;  /* when it is the enemy's own effect */
    const char *unit;    /* of its amount, if that is not always 1 */
} DeedWords;

// clang-format off
static const DeedWords deed_words[DEED_COUNT] = {
    [DEED_GAIN] = {.each = "", .counted = ""},
    [DEED_KILL] = {"Enemies killed", "kill", "enemies killed", "when it dies", NULL},
    [DEED_ELITE_KILL] = {"Elites killed", "elite kill", "elites killed", "when it dies as an elite", NULL},
    [DEED_BOSS_KILL] = {"Bosses killed", "boss kill", "bosses killed", "when it dies as a boss", NULL},
    [DEED_DAMAGE] = {"Damage dealt", "hit", "damage dealt", "when it is wounded", "damage"},
    [DEED_HURT] = {"Damage taken", "wound", "damage taken", "when it wounds you", "damage"},
    [DEED_BLOCK] = {"Hits blocked", "block", "hits blocked", "when you block it", NULL},
    [DEED_HEAL] = {"Health healed", "heal", "health healed", NULL, "health"},
    [DEED_STEP] = {"Steps walked", "step", "steps walked", NULL, NULL},
    [DEED_WAIT] = {"Turns stood still", "wait", "turns stood still", NULL, NULL},
    [DEED_DASH] = {"Dashes", "dash", "dashes", NULL, NULL},
    [DEED_ABILITY] = {"Abilities used", "ability use", "abilities used", NULL, NULL},
    [DEED_PICKUP] = {"Items picked up", "item pickup", "items picked up", NULL, NULL},
    [DEED_SHIELD] = {"Shields collected", "shield pickup", "shields collected", NULL, NULL},
    [DEED_TORTOISE] = {"Tortoises found", "tortoise", "tortoises found", NULL, NULL},
    [DEED_GOLD_EARNED] = {"Gold earned", "gold gain", "gold earned", NULL, "gold"},
    [DEED_GOLD_SPENT] = {"Gold spent on upgrades", "purchase", "gold spent on upgrades", NULL, "gold"},
    [DEED_UPGRADE] = {"Upgrades bought", "upgrade", "upgrades bought", NULL, NULL},
    [DEED_BOON] = {"Boons gained", "boon", "boons gained", NULL, NULL},
    [DEED_TRAINING] = {"Training bought", "training", "training bought", NULL, NULL},
    [DEED_EVOLUTION] = {"Weapons evolved", "evolution", "weapons evolved", NULL, NULL},
    [DEED_WAVE] = {"Waves survived", "wave's end", "waves survived", NULL, NULL},
    [DEED_MAZE] = {"Mazes escaped", "exit", "mazes escaped", NULL, NULL},
    [DEED_VICTORY] = {"Victories", "victory", "victories", NULL, NULL},
    [DEED_ENDLESS] = {"Endless runs", "endless run", "endless runs", NULL, NULL},
    [DEED_DEATH] = {"Deaths", "death", "deaths", NULL, NULL},
    [DEED_TURN] = {NULL, "turn", "turns", NULL, NULL},
    [DEED_ATTACK] = {NULL, "attack", "attacks", NULL, NULL},
    [DEED_BLOW] = {NULL, "blow", "blows", "when it is struck", "damage"},
    [DEED_ARRIVE] = {NULL, "enemy's arrival", "enemies that arrive", "when it arrives", NULL},
    [DEED_PHASE] = {NULL, "enemy's change of form", "changes of form", "when it takes this form", NULL},
    [DEED_AFFLICT] = {NULL, "status you inflict", "statuses inflicted", "when it is given a status", "stack{s}"},
    [DEED_SLAM] = {"Enemies slammed", "slam", "slams", "when it is slammed", NULL},
    [DEED_FIXTURE] = {"Fixtures set off", "fixture set off", "fixtures set off", NULL, NULL},
};
// clang-format on

const char *describe_deed(Deed deed) { return deed_words[deed].total; }

/* A switch has a phrase for yes and one for no. Any other measure has one for a condition, whose
 * {n} is a range such as "under 50", and one for a scale. */
typedef struct {
    const char *holds, *fails, *per;
    bool percent;
    bool qualifies; /* it follows the deed with no "if" */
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
    [MEASURE_LEVEL] = {"{this} has {n} level{s}", .per = "{n} level{s} of {this}"},
    [MEASURE_OWN_COUNT] = {"{this} has {n} charge{s}", .per = "{n} charge{s}"},
    [MEASURE_MOVING] = {"you are moving", .fails = "you stand still"},
    [MEASURE_CROWD] = {"you have {n} {enemies} within {radius}", .per = "{n} {enemies} within {radius} of you"},
    [MEASURE_AMOUNT] = {"it is for {n} {unit}", .per = "{n} {unit} of it"},
    [MEASURE_OWN] = {"by {this}", .fails = "not by {this}", .qualifies = true},
    [MEASURE_TAGGED] = {"it counts as {tag}", .fails = "it does not count as {tag}"},
    [MEASURE_ENEMY_HEALTH] = {"{foe} has {n} health", .per = "{n} health {foe} has", .percent = true},
    [MEASURE_DISTANCE] = {"{foe} is {n} cell{s} away", .per = "{n} cell{s} of distance"},
    [MEASURE_STACKS] = {"{foe} has {n} stack{s} of {status}", .per = "{n} stack{s} of {status}"},
    [MEASURE_BOSS] = {"{foe} is a boss", .fails = "{foe} is no boss"},
    [MEASURE_ELITE] = {"{foe} is an elite", .fails = "{foe} is no elite"},
    [MEASURE_ENEMY_TAGGED] = {"{foe} counts as {tag}", .fails = "{foe} does not count as {tag}"},
    [MEASURE_DASHING] = {"you have just dashed", .fails = "you have not just dashed"},
    [MEASURE_STOOD] = {"you have stood for {n} turn{s}", .per = "{n} turn{s} stood in place"},
    [MEASURE_KIN] = {"you hold {n} {tag} card{s}", .per = "{n} {tag} card{s} held"},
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
    Text unit = TEXT_OF(PHRASE_SIZE);
    Text self = TEXT_OF(PHRASE_SIZE);
    phrase_put(&unit, amount_unit ? amount_unit : "time{s}", (Blank[]){{"s", plural(number)}, {0}});
    text_add(&self, "this %s", kind_names[w->holder]);
    phrase_put(
        w->text, phrase,
        (Blank[]){{"n", figures},
                  {"s", plural(number)},
                  {"enemies", number == 1 ? "enemy" : "enemies"},
                  {"unit", unit.data},
                  {"this", self.data},
                  {"foe", kind_is_enemys(w->holder) ? "it" : "the enemy"},
                  {"radius", figure_whole(gauge->radius).text},
                  {"status", status ? status->entry.name : ""},
                  {"adjective", status ? status->adjective : ""},
                  {"tag", gauge->tag == NONE ? "" : content_name(w->content, KIND_TAG, gauge->tag)},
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
    else if (range.high == range.low + 1)
        text_add(text, "%s%d%s", range.low ? "exactly " : "", range.low, sign);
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

/* Either those that qualify the deed, or the rest. */
static void put_conditions(const Wording *w, bool qualifiers, const char *lead) {
    for (int32_t i = 0; i < w->effect->condition_count; i++) {
        const Condition *condition = &w->effect->conditions[i];
        if (measure_words[condition->gauge.measure].qualifies != qualifiers)
            continue;
        text_put(w->text, lead);
        put_condition(w, condition);
        lead = " and ";
    }
}

static void put_deed(const Wording *w) {
    const Effect *effect = w->effect;
    const DeedWords *words = &deed_words[effect->on];
    if (effect->every > 1)
        text_add(w->text, "every %d %s", effect->every, words->counted);
    else if (kind_is_enemys(w->holder) && words->enemys)
        text_put(w->text, words->enemys);
    else
        text_add(w->text, "each %s", words->each);
}

void occasion_put(const Wording *wording) {
    Text *text = wording->text;
    const Effect *effect = wording->effect;
    const size_t start = text->length;
    if (effect->on != DEED_GAIN)
        put_deed(wording);
    put_conditions(wording, true, " ");
    put_conditions(wording, false, text->length > start ? " if " : "if ");
    if (effect->chance != UNIT)
        text_add(text, "%s%s%% chance", text->length > start ? ", " : "",
                 figure_decimal((int64_t)effect->chance * PERCENT).text);
    text_put(text, text->length > start ? ": " : "");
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

void occasion_put_while(const Wording *wording) { put_conditions(wording, false, " while "); }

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
