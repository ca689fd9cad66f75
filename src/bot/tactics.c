#include "bot/tactics.h"

#include "bot/survey.h"
#include "core/combat/ground.h"
#include "core/field/enemies.h"
#include "core/field/statuses.h"
#include "core/field/stride.h"
#include "core/player/movement.h"
#include "core/state/trigger.h"

/* What things are worth, in thousandths of the seat's health. */
enum {
    QUARRY_WORTH = 70,
    BOSS_WORTH = 130,
    ENRAGE_WORTH = 40, /* the longer a boss lives, the more is risked to end it */
    CROWD_WORTH = 10,
    CROWD_COUNTED = 3,
    PRESS_COST = 6, /* for each enemy beyond those that would be near enough to close in */
    GOAL_PULL = 8,  /* for each cell */
    ITEM_PULL = 30,
    DASH_COST = 45,
    STANDING_WORTH = 15,
    OPENING_WORTH = 200, /* of dodging the attack that would break a guard */
    BARGAIN_COST = 150,
    LATER_DISCOUNT = 3, /* a warning that does not land this turn counts this many times less */
};

typedef struct {
    const World *w;
    const Seat *seat;
    Survey survey;
    int32_t quarry_worth, harm_price, goal_pull;
    bool detour; /* something stands between the seat and its goal, so `paths` leads the way */
    Paths paths;
} Judge;

/* The bots spend most of their time here, so the loop has no branch to mispredict. */
static void weigh_neighbours(const Judge *judge, Tactic *tactic, bool heavy) {
    const Survey *survey = &judge->survey;
    const int32_t *cover = survey->cover[tactic->verb != VERB_WAIT];
    const Pos doubled = {2 * tactic->cell.x, 2 * tactic->cell.y};
    int32_t beside = 0;
    int32_t crowd = 0;
    int32_t blows = 0;
    int32_t spared = 0;
    int32_t fodder = 0;
    int32_t fodder_blows = 0;
    for (int32_t i = 0; i < survey->neighbour_count; i++) {
        const Neighbour *neighbour = &survey->neighbours[i];
        const int32_t gap = pos_distance(neighbour->doubled_centre, doubled) / 2;
        beside += gap <= 1;
        crowd += gap <= 2;
        blows += (gap <= 1 + heavy) * neighbour->blow;
        spared = max32(spared, (gap <= 1) * neighbour->forestalled);
        fodder += (gap <= 1) * neighbour->fodder;
        fodder_blows += (gap <= 1) * neighbour->fodder * neighbour->blow;
    }
    if (fodder > 1) /* each sure hit kills one before it can strike */
        spared = max32(spared, fodder_blows / fodder * min32(fodder, survey->sure_hits));
    beside = min32(beside, CROWD_COUNTED);
    const int32_t reached = beside * cover[1] + (min32(crowd, CROWD_COUNTED) - beside) * cover[2];
    tactic->harm = blows - spared;
    tactic->score += CROWD_WORTH * reached / PERCENT - PRESS_COST * max32(0, crowd - CROWD_COUNTED);
}

static int32_t quarry_worth(const World *w, const Survey *survey) {
    if (!survey->quarry_in_sight)
        return 0;
    return survey->quarry->boss ? BOSS_WORTH + ENRAGE_WORTH * min32(w->game.enrage, PERCENT)
                                : QUARRY_WORTH;
}

static int32_t quarry_score(const Judge *judge, const Tactic *tactic) {
    const Survey *survey = &judge->survey;
    const int32_t gap = pos_distance(box_nearest(survey->quarry_body, tactic->cell), tactic->cell);
    return survey->cover[tactic->verb != VERB_WAIT][min32(gap, FARTHEST_BAND + 1)] *
           judge->quarry_worth / PERCENT;
}

static int32_t goal_score(const Judge *judge, Pos cell) {
    const Survey *survey = &judge->survey;
    if (judge->detour)
        return -(survey->goal_gap ? judge->goal_pull : ITEM_PULL) *
               paths_steps(&judge->paths, cell);
    const Pos gap = pos_minus(box_nearest(survey->goal, cell), cell);
    const int32_t off = abs32(max32(abs32(gap.x), abs32(gap.y)) - survey->goal_gap);
    return -(survey->goal_gap ? judge->goal_pull : ITEM_PULL) * off -
           min32(abs32(gap.x), abs32(gap.y));
}

/* The cost of a point of harm, in thousandths. It rises as health runs low. */
static int32_t harm_price(const Seat *seat) {
    if (seat->god || seat_stat(seat, STAT_INVULNERABLE))
        return 0;
    return 2 * UNIT * UNIT / (seat->hp + seat_stat(seat, STAT_MAX_HP));
}

int32_t tactics_harm_cost(const Seat *seat, int32_t harm) { return scaled(harm, harm_price(seat)); }

/* Even a seat that nothing can hurt has to dodge, or a braced boss would never fall. */
static int32_t forgone_opening(const Judge *judge, Pos cell) {
    const Game *game = &judge->w->game;
    const Enemy *quarry = judge->survey.quarry;
    if (!quarry || !enemy_is_untouchable(judge->w, quarry))
        return 0;
    for (const Warning *warning = game->warnings; warning < game->warnings + game->warning_count;
         warning++)
        if (warning->owner == quarry->uid && zone_covers(&warning->zone, cell))
            return OPENING_WORTH / (1 + pos_distance(cell, warning->zone.origin));
    return 0;
}

static void add(Tactics *tactics, const Judge *judge, Tactic tactic, bool heavy) {
    weigh_neighbours(judge, &tactic, heavy);
    const Peril peril = ground_peril(judge->w, judge->seat, tactic.cell, 1 + heavy);
    tactic.harm = capped_sum(tactic.harm, peril.soon);
    /* Harm far beyond a sure death is no worse, so the fear is capped, and a boss can outweigh it.
     */
    const int32_t feared = min32(tactic.harm + peril.later / LATER_DISCOUNT, 2 * judge->seat->hp);
    tactic.score += quarry_score(judge, &tactic) + goal_score(judge, tactic.cell) -
                    forgone_opening(judge, tactic.cell) -
                    BARGAIN_COST * pos_equal(judge->survey.bargain, tactic.cell);
    tactic.promise =
        tactic.score - scaled(min32(feared, peril.later / LATER_DISCOUNT), judge->harm_price);
    tactic.score -= scaled(feared, judge->harm_price);
    tactics->items[tactics->count++] = tactic;
}

/* Ordinary enemies come to the seat. A boss or a chest may have to be sought out. */
static bool plan_detour(Judge *judge) {
    const Survey *survey = &judge->survey;
    const Terrain *terrain = &judge->w->game.terrain;
    if (survey->goal_is_far) {
        paths_to(&judge->paths, terrain, survey->goal.low);
        return true;
    }
    if (judge->w->game.phase != PHASE_BOSS || survey->goal_gap == 0)
        return false;
    const Pos from = judge->seat->pos;
    const Pos to = box_nearest(survey->goal, from);
    const int32_t distance = pos_distance(from, to);
    if (survey->quarry_in_sight &&
        (distance <= survey->goal_gap ||
         terrain_clear_run(terrain, ray_through(from, to), distance, true) == distance))
        return false;
    paths_to(&judge->paths, terrain, to);
    return true;
}

static void add_dashes(Tactics *tactics, const Judge *judge) {
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++) {
        const int32_t length = dash_length(judge->w, judge->seat, dir);
        const Pos cell = pos_ahead(judge->seat->pos, dir, length);
        if (length > 1)
            add(tactics, judge, (Tactic){VERB_DASH, dir, cell, 0, -DASH_COST, 0}, false);
    }
}

/* Walking into a boss holds the ground as waiting does, and turns the weapons on it too. */
static void aim_at_boss(const Judge *judge, Tactic *standing) {
    const Enemy *quarry = judge->survey.quarry;
    const Pos cell = box_nearest(judge->survey.quarry_body, standing->cell);
    if (quarry && quarry->boss && pos_distance(cell, standing->cell) == 1) {
        standing->verb = VERB_MOVE;
        standing->dir = dir_toward(standing->cell, cell);
    }
}

static int32_t standing_worth(const Seat *seat) {
    const bool rewarded = trigger_is_heard(seat, DEED_WAIT) ||
                          seat_stat(seat, STAT_STILL_DAMAGE) > seat_stat(seat, STAT_MOVING_DAMAGE);
    return rewarded ? STANDING_WORTH : 0;
}

void tactics_list(Tactics *tactics, const World *w, const Seat *seat, bool every_dash) {
    Judge judge; /* its paths are filled only when they are needed */
    judge.w = w;
    judge.seat = seat;
    survey_take(&judge.survey, w, seat);
    judge.quarry_worth = quarry_worth(w, &judge.survey);
    judge.harm_price = harm_price(seat);
    judge.goal_pull = GOAL_PULL * (1 + min32(w->game.enrage, PERCENT));
    judge.detour = plan_detour(&judge);
    tactics->count = 0;
    add(tactics, &judge, (Tactic){VERB_WAIT, DIR_N, seat->pos, 0, standing_worth(seat), 0}, false);
    aim_at_boss(&judge, &tactics->items[0]);
    const bool heavy = stride_step_turns(seat) > 1;
    bool safe_step = false;
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++) {
        const Pos cell = pos_step(seat->pos, dir);
        if (!world_cell_free(w, cell))
            continue;
        add(tactics, &judge, (Tactic){VERB_MOVE, dir, cell, 0, 0, 0}, heavy);
        safe_step |= tactics->items[tactics->count - 1].harm == 0;
    }
    if (every_dash || (tactics->items[0].harm > 0 && !safe_step))
        add_dashes(tactics, &judge);
}

int32_t tactics_best(const Tactics *tactics) {
    int32_t best = 0;
    int32_t highest = tactics->items[0].score;
    for (int32_t i = 1; i < tactics->count; i++) {
        best = tactics->items[i].score > highest ? i : best;
        highest = max32(highest, tactics->items[i].score);
    }
    return best;
}

Tactic tactics_greedy(const World *w, const Seat *seat) {
    Tactics tactics;
    tactics_list(&tactics, w, seat, false);
    return tactics.items[tactics_best(&tactics)];
}
