#include "view/words/advice.h"

#include "core/field/enemies.h"
#include "core/field/stride.h"
#include "core/field/warnings.h"
#include "core/flow/waves.h"
#include "core/seat/drops.h"
#include "core/seat/vitals.h"
#include "view/ahead.h"
#include "view/dangers.h"
#include "view/screen/marks.h"
#include "view/words/describe_schedule.h"
#include "view/words/phrase.h"
#include "view/words/status.h"

bool advice_in_danger(const World *w, const Seat *seat) {
    return phase_has_turns(w->game.phase) && seat_active(seat) && dangers_underfoot(w, seat) > 0;
}

/* Names the nearest of the items that are about to vanish. */
static void add_vanishing(Text *text, const World *w, const Seat *seat) {
    const Drop *nearest = NULL;
    for (const Drop *drop = w->game.drops; drop < w->game.drops + w->game.drop_count; drop++)
        if (status_vanishing(w, drop) != NONE &&
            (!nearest ||
             pos_distance(drop->pos, seat->pos) < pos_distance(nearest->pos, seat->pos)))
            nearest = drop;
    if (!nearest)
        return;
    const char *name = content_name(w->content, KIND_DROP, nearest->def);
    text_add(text, "The %s, ", name);
    status_offset(text, pos_minus(nearest->pos, seat->pos));
    text_add(text, ", vanish%s in %s. ", phrase_is_plural(name) ? "" : "es",
             figure_countdown(status_vanishing(w, nearest)).text);
}

/* A lure is pointed out as its wave begins, and explained from close by. */
static void add_lure(Text *text, const World *w, const Seat *seat) {
    enum { NEWS_TURNS = 6, NEAR = 2 };
    const Drop *lure = ahead_lure(w, seat);
    if (!lure)
        return;
    const DropDef *def = content_drop(w->content, lure->def);
    const size_t start = text->length;
    if (status_is_held_ground(w, lure, seat->pos)) {
        text_add(text, "Holding the %s: ", def->entry.name);
        status_held(text, w, lure);
        text_put(text, ". ");
    } else if (pos_within(lure->pos, seat->pos, def->lure.radius + NEAR)) {
        text_add(text, "%s. ", def->entry.name);
        describe_lure(text, w->content, lure->def, w->game.wave);
        text_put(text, " ");
    } else if (!w->game.calm && world_rules(w)->waves.turns - w->game.turns_left < NEWS_TURNS) {
        text_add(text, "%s%c is the %s, ", def->entry.glyph, STEP_MARK, def->entry.name);
        status_offset(text, pos_minus(lure->pos, seat->pos));
        text_put(text, ". ");
        return;
    }
    text_capitalise(text, start);
}

static bool would_open(const World *w, const Seat *seat) {
    for (int32_t i = 0; i < w->game.warning_count; i++)
        if (w->game.warnings[i].opens > 0 && warning_marks(w, &w->game.warnings[i], seat->pos))
            return true;
    return false;
}

static void add_danger(Text *text, const World *w, const Seat *seat, int32_t turns) {
    static const char *const urges[] = {[ESCAPE_STEP] = "Move! An attack lands here now. ",
                                        [ESCAPE_DASH] = "Dash! No step escapes this attack. ",
                                        [ESCAPE_NONE] = "No step or dash escapes this attack. "};
    if (turns == 1 && w->game.mode == MODE_ARENA && vitals_invulnerable(seat))
        text_put(text, "An attack lands here, but you are immune. ");
    else if (turns == 1)
        text_put(text, urges[dangers_way_out(w, seat)]);
    else
        text_add(text, "An attack lands here in %d turns. ", turns);
    text_put(text, would_open(w, seat) ? "Dodge to expose a foe. " : "");
}

/* What is worth saying to a player who is in no danger. */
static void add_chance(Text *text, const World *w, const Seat *seat) {
    const Enemy *boss = enemies_boss(w);
    const Guard guard = boss ? status_guard(w, boss) : GUARD_PLAIN;
    const size_t start = text->length;
    if (guard == GUARD_EXPOSED)
        text_put(text, "Exposed: strike now! ");
    else if (guard == GUARD_BRACED)
        text_put(text, "Braced: dodge its marked attack to break its guard. ");
    else if (waves_break_is_idle(w))
        text_put(text, "All clear: wait to end the break. ");
    else
        add_lure(text, w, seat);
    if (text->length == start)
        add_vanishing(text, w, seat);
}

Hue advice_put(Text *text, const World *w, const Seat *seat) {
    if (!phase_has_turns(w->game.phase) || !seat_active(seat))
        return HUE_PLAIN;
    const int32_t danger = dangers_underfoot(w, seat);
    const int32_t step = stride_step_turns(seat);
    if (danger)
        add_danger(text, w, seat, danger);
    else if (w->game.frozen || w->game.head_start)
        text_add(text, "Enemies stand still for %s. ",
                 figure_countdown(w->game.frozen + w->game.head_start).text);
    else
        add_chance(text, w, seat);
    if (step != 1)
        text_put(text, step == 0 ? "Next step is free." : "Next step is heavy.");
    return danger ? HUE_RED : step > 1 ? HUE_ORANGE : HUE_CYAN;
}

void advice_needless_death(Text *text, const Command *safer) {
    static const char *const ways[DIR_COUNT] = {"north", "north-east", "east", "south-east",
                                                "south", "south-west", "west", "north-west"};
    text_put(text, "That would be the death of you, but ");
    if (safer->verb == VERB_MOVE || safer->verb == VERB_DASH)
        text_add(text, "a %s %s", safer->verb == VERB_MOVE ? "step" : "dash", ways[safer->dir]);
    else
        text_add(text, "%s %s", safer->verb == VERB_WAIT ? "a" : "your", verb_names[safer->verb]);
    text_put(text, " would not.");
}
