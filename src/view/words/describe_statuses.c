/* Statuses in words: what one does, which of them a row names, and which an enemy has. */
#include "core/field/statuses.h"
#include "view/words/describe.h"

void describe_status_length(Text *text, const StatusDef *def) {
    if (def->parries)
        text_add(text, "%d hit%s", def->turns, plural(def->turns));
    else
        text_put(text, figure_seconds(def->turns).text);
}

static Text *next_part(Text *parts) {
    text_separate(parts, ", ");
    return parts;
}

static void put_properties(Text *parts, const StatusDef *def) {
    if (def->damage > 0)
        text_add(next_part(parts), "loses %d health a turn%s", def->damage,
                 def->most_stacks > 1 ? " per stack" : "");
    if (def->holds)
        text_put(next_part(parts), "does nothing");
    if (def->flees)
        text_put(next_part(parts), "runs from you");
    if (def->parries)
        text_put(next_part(parts), "takes no harm from a hit");
    if (def->shields)
        text_put(next_part(parts), "takes no harm");
    if (def->pace != UNIT)
        text_add(next_part(parts), "acts at x%s speed", figure_decimal(def->pace).text);
    if (def->damage_taken != UNIT)
        text_add(next_part(parts), "takes x%s damage", figure_decimal(def->damage_taken).text);
    if (def->ailment) {
        text_separate(parts, " and ");
        text_put(parts, "counts as ailing");
    }
}

/* Weapons and tricks give the standard ones, and a boss's two, a length of their own. */
void describe_status(Text *text, const Content *content, int32_t status) {
    const StatusDef *def = content_status(content, status);
    Text parts = TEXT_OF(DESCRIPTION_SIZE);
    put_properties(&parts, def);
    text_add(text, "While %s, an enemy %s.", def->adjective,
             parts.length ? parts.data : "is only marked");
    if (status >= STANDARD_STATUSES && status != content->rules->bosses.braced &&
        status != content->rules->bosses.exposed) {
        text_put(text, " Lasts ");
        describe_status_length(text, def);
        text_put(text, ".");
    }
    if (def->most_stacks > 1)
        text_add(text, " Stacks up to %d.", def->most_stacks);
    if (def->spares_bosses)
        text_put(text, " Bosses are spared.");
    if (def->entry.effects.count == 0)
        return;
    text_put(text, " ");
    const size_t start = text->length;
    text_put(text, def->most_stacks > 1 ? "per stack, " : "");
    describe_effects(text, content, KIND_STATUS, &def->entry.effects, 1);
    text_capitalise(text, start);
    text_put(text, ".");
}

static Statuses bit_of(int32_t status) { return status == NONE ? 0 : 1U << status; }

static Statuses statuses_given(const Content *content, Item item) {
    const Effects *effects = &content_entry(content, item)->effects;
    Statuses given = 0;
    for (int32_t i = 0; i < effects->count; i++)
        given |= effects_at(effects, i)->action == ACTION_AFFLICT
                     ? bit_of(effects_at(effects, i)->status)
                     : 0;
    const WeaponDef *weapon = item.kind == KIND_WEAPON ? content_weapon(content, item.index) : NULL;
    for (int32_t level = 1; weapon && level <= weapon->change_count + 1; level++)
        given |= bit_of(weapon_at_level(weapon, level)->riders.status);
    return given & ~(item.kind == KIND_STATUS ? bit_of(item.index) : 0);
}

void describe_statuses_given(Text *text, const Content *content, Item item) {
    const Statuses given = statuses_given(content, item);
    FOR_STATUSES(status, given) {
        text_put(text, "\n");
        describe_status(text, content, status);
    }
}

void describe_status_on(Text *text, const Content *content, const Enemy *enemy, int32_t status) {
    text_put(text, content_status(content, status)->adjective);
    if (enemy_stacks(enemy, status) > 1)
        text_add(text, " x%d", enemy_stacks(enemy, status));
}
