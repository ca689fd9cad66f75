#include "core/horde/tricks.h"

#include "core/horde/trick_parts.h"

typedef void Handler(World *w, const Enemy *enemy, const Trick *trick);

/* Any handler may be NULL. */
typedef struct {
    uint32_t flags;
    bool (*start)(const Attempt *a);
    void (*finish)(World *w, Enemy *enemy, const Zone *zone);
    void (*on_wound)(World *w, Seat *seat, const Zone *zone);
    Handler *on_arrival, *on_death;
    void (*on_blow)(World *w, Enemy *enemy, const Trick *trick, Seat *seat, int32_t lost);
} TrickRule;

enum { ATTACK = TRICK_TAKES_TURN | TRICK_MARKS, VOLLEY = ATTACK | TRICK_VOLLEYS };
enum { AIMED = VOLLEY | TRICK_WINDS_UP };

/* Frenzy is read in pace.c, and guard in combat/damage.c. */
static const TrickRule trick_rules[TRICK_COUNT] = {
    [TRICK_SHOOT] = {AIMED, .start = start_shot},
    [TRICK_CHARGE] = {AIMED, .start = start_charge, .finish = finish_charge},
    [TRICK_HOOK] = {AIMED, .start = start_shot, .on_wound = drag_in},
    [TRICK_LEAP] = {AIMED, .start = start_leap, .finish = finish_leap},
    [TRICK_LOB] = {VOLLEY, .start = start_lob},
    [TRICK_BLAST] = {ATTACK | TRICK_WINDS_UP, .start = start_blast},
    [TRICK_EXPLODE] = {ATTACK, .start = start_blast, .finish = finish_explosion},
    [TRICK_SUMMON] = {TRICK_TAKES_TURN | TRICK_SPAWNS, .start = start_summons},
    [TRICK_HEAL] = {TRICK_TAKES_TURN, .start = start_healing},
    [TRICK_WARD] = {TRICK_TAKES_TURN, .start = start_warding},
    [TRICK_RALLY] = {TRICK_TAKES_TURN, .start = start_rally},
    [TRICK_SPLIT] = {TRICK_SPAWNS, .on_death = split_up},
    [TRICK_BURST] = {TRICK_MARKS, .on_death = light_fuse},
    [TRICK_BASE] = {TRICK_SPAWNS, .on_arrival = raise_base, .on_death = raze_base},
    [TRICK_DRAIN] = {.on_blow = drain_blood},
    [TRICK_SAP] = {.on_blow = sap_stamina},
};

bool trick_has(TrickKind kind, TrickFlag flag) { return trick_rules[kind].flags & flag; }

static bool attempt(World *w, Enemy *enemy, const Trick *trick, const Seat *prey) {
    const Attempt a = {w, enemy, trick, prey, enemy_nearest_cell(enemy, prey->pos)};
    const int32_t distance = pos_distance(a.from, prey->pos);
    const TrickRule *rule = &trick_rules[trick->kind];
    if (distance < trick->min_range || distance > trick->range || !rule->start || !rule->start(&a))
        return false;
    enemy->trick_wait = trick->rest * UNIT;
    enemy->stuck = 0;
    emit_for_enemy(w, EVENT_TRICK, enemy, (int32_t)trick->kind);
    return true;
}

bool tricks_try(World *w, Enemy *enemy, const Seat *prey) {
    const Rules *rules = world_rules(w);
    if (enemy->boss && enemy->stuck >= rules->bosses.stuck_turns &&
        attempt(w, enemy, &rules->bosses.stuck_leap, prey))
        return true;
    const int32_t count = enemy->trick_wait == 0 ? enemy_trick_count(w, enemy) : 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t number = count == 1 ? 0 : (enemy->next_trick + i) % count;
        if (attempt(w, enemy, enemy_trick_at(w, enemy, number), prey)) {
            enemy->next_trick = number + 1;
            return true;
        }
    }
    return false;
}

/* Of two tricks of one kind, only the first acts on arriving or on a blow. What one handler spawns
 * can change the enemy's phase, and so its tricks, before the next. */
void tricks_on_arrival(World *w, const Enemy *enemy) {
    for (WordSet kinds = enemy->tricks; kinds; kinds &= kinds - 1) {
        const TrickKind kind = (TrickKind)__builtin_ctzll(kinds);
        if (trick_rules[kind].on_arrival && word_in(enemy->tricks, kind))
            trick_rules[kind].on_arrival(w, enemy, enemy_trick(w, enemy, kind));
    }
}

void tricks_on_blow(World *w, Enemy *enemy, Seat *seat, int32_t lost) {
    for (WordSet kinds = enemy->tricks; kinds; kinds &= kinds - 1) {
        const TrickKind kind = (TrickKind)__builtin_ctzll(kinds);
        if (trick_rules[kind].on_blow)
            trick_rules[kind].on_blow(w, enemy, enemy_trick(w, enemy, kind), seat, lost);
    }
}

void tricks_on_death(World *w, const Enemy *enemy) {
    for (int32_t i = 0; enemy->tricks && i < enemy_trick_count(w, enemy); i++) {
        const Trick *trick = enemy_trick_at(w, enemy, i);
        if (trick_rules[trick->kind].on_death)
            trick_rules[trick->kind].on_death(w, enemy, trick);
    }
}

void tricks_on_wound(World *w, const Warning *warning, Seat *seat) {
    if (trick_rules[warning->trick].on_wound)
        trick_rules[warning->trick].on_wound(w, seat, &warning->zone);
}

void tricks_finish(World *w, const Warning *warning, Enemy *owner) {
    if (trick_rules[warning->trick].finish)
        trick_rules[warning->trick].finish(w, owner, &warning->zone);
}
