#include "view/words/status.h"

#include "core/field/statuses.h"
#include "core/field/warnings.h"
#include "core/run.h"
#include "core/seat/drops.h"
#include "view/ahead.h"
#include "view/words/describe.h"

void status_window(Text *text, const Holding *holding) {
    if (holding->hits_left)
        text_add(text, "%d hit%s ", holding->hits_left, plural(holding->hits_left));
    if (holding->kills_left)
        text_add(text, "%d kill%s%s", holding->kills_left, plural(holding->kills_left),
                 holding->turns_left ? " " : "");
    if (holding->turns_left)
        text_put(text, figure_countdown(holding->turns_left).text);
}

void status_offset(Text *text, Pos offset) {
    if (offset.x)
        text_add(text, "%d %s%s", abs32(offset.x), offset.x < 0 ? "west" : "east",
                 offset.y ? " " : "");
    if (offset.y)
        text_add(text, "%d %s", abs32(offset.y), offset.y < 0 ? "north" : "south");
    if (!offset.x && !offset.y)
        text_put(text, "here");
}

static bool has_status(const Enemy *enemy, int32_t status) {
    return status != NONE && enemy_has_status(enemy, status);
}

Guard status_guard(const World *w, const Enemy *enemy) {
    if (has_status(enemy, world_rules(w)->bosses.exposed))
        return GUARD_EXPOSED;
    return has_status(enemy, world_rules(w)->bosses.braced) ? GUARD_BRACED : GUARD_PLAIN;
}

/* The status that matters most, or NONE. */
static int32_t ruling_status(const World *w, const Enemy *enemy) {
    const Guard guard = status_guard(w, enemy);
    if (guard != GUARD_PLAIN)
        return guard == GUARD_BRACED ? world_rules(w)->bosses.braced
                                     : world_rules(w)->bosses.exposed;
    const Statuses held = enemy_held_by(w, enemy);
    const Statuses ruling = held ? held : enemy->statuses & world_rules(w)->linked.fleeing;
    return ruling ? statuses_first(ruling) : NONE;
}

bool status_has_sight(const World *w, const Seat *seat, const Enemy *enemy) {
    return enemy_in_sight(w, enemy, seat->pos, seat_stat(seat, STAT_OVERLOOK));
}

static const char *enemy_mood(const World *w, const Seat *seat, const Enemy *enemy) {
    if (ruling_status(w, enemy) != NONE)
        return content_status(w->content, ruling_status(w, enemy))->adjective;
    if (warnings_of(w, enemy->uid))
        return "aiming";
    if (enemy->lost && seat_active(seat))
        return "lost";
    if (!status_has_sight(w, seat, enemy))
        return w->game.mode == MODE_ARENA ? "no shot" : "heard";
    return NULL;
}

void status_enemy_brief(Text *text, const World *w, const Seat *seat, const Enemy *enemy) {
    const char *mood = enemy_mood(w, seat, enemy);
    if (mood)
        text_put(text, mood);
    else if (enemy_is_immortal(enemy))
        text_add(text, "speed x%s", figure_decimal(enemy->speed).text);
    else
        text_add(text, "%d hp", enemy->hp);
}

void status_enemy_in_full(Text *text, const World *w, const Seat *seat, const Enemy *enemy) {
    const int32_t told = ruling_status(w, enemy);
    status_enemy_brief(text, w, seat, enemy);
    FOR_STATUSES(status, enemy->statuses)
        if (status != told) {
            text_put(text, ", ");
            describe_status_on(text, w->content, enemy, status);
        }
    if (enemy->hoard > 0)
        text_add(text, ", %d gold", enemy->hoard);
}

int32_t status_vanishing(const World *w, const Drop *drop) {
    enum { SOON = 8 * TURNS_PER_SECOND };
    const int32_t left = drop_turns_left(w, drop);
    return left <= SOON ? left : NONE;
}

void status_held(Text *text, const World *w, const Drop *lure) {
    text_add(text, "%s/%s",
             figure_decimal((int64_t)ahead_held(lure) * UNIT / TURNS_PER_SECOND).text,
             figure_seconds(content_drop(w->content, lure->def)->lure.hold).text);
}

bool status_is_held_ground(const World *w, const Drop *drop, Pos cell) {
    const DropDef *def = content_drop(w->content, drop->def);
    const Zone ground = zone_disc(drop->pos, def->lure.radius);
    return def->lure.hold > 0 && zone_covers(&ground, cell);
}
