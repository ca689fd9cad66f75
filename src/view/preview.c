#include "view/preview.h"

#include "core/field/enemies.h"
#include "core/field/warnings.h"
#include "core/run.h"
#include "core/seat/vitals.h"
#include "core/turn.h"

Command preview_command(int32_t seat, int32_t move) {
    if (move == MOVE_WAIT)
        return (Command){.seat = seat, .verb = VERB_WAIT};
    return (Command){.seat = seat, .verb = VERB_MOVE, .dir = (Dir)move};
}

static bool play_out(World *copy, const World *w, const Command *command) {
    copy->game.derived.previewing = true;
    if (command_apply(copy, command))
        return false;
    const Game *game = &copy->game;
    for (int32_t i = 0; i < game->seat_count; i++)
        if (game->turn == w->game.turn && !turn_waits_for(copy, &game->seats[command->seat]))
            command_apply(copy, &(Command){.seat = i, .verb = VERB_WAIT});
    return true;
}

bool preview_play(World *copy, EventSink *sink, const World *w, const Command *command) {
    run_copy_as_seen(copy, w, 0);
    copy->sink = sink;
    copy->game.derived.luckless = true;
    return play_out(copy, w, command);
}

/* Attacks announced during the move are not the player's to know of yet. */
static bool still_threatened(const World *before, const World *after, int32_t seat) {
    const Game *game = &before->game;
    for (int32_t i = 0; i < game->warning_count; i++)
        if (game->warnings[i].turns + game->warnings[i].linger + game->frozen >
                after->game.turn - game->turn &&
            warning_marks(before, &game->warnings[i], after->game.seats[seat].pos))
            return true;
    return false;
}

/* A sink that adds up what happens to one seat. */
typedef struct {
    EventSink sink;
    const World *copy; /* where it happens */
    int32_t seat;
    Outlook outlook;
} Tally;

static void count(EventSink *sink, const Event *event) {
    Tally *tally = (Tally *)sink;
    Outlook *outlook = &tally->outlook;
    if (event->seat != tally->seat)
        return;
    if (event->type == EVENT_HURT || event->type == EVENT_PAY)
        outlook->taken = capped_sum(outlook->taken, event->amount);
    if (event->type == EVENT_HIT)
        outlook->dealt = capped_sum(outlook->dealt, event->amount);
    if (event->type == EVENT_PICKUP &&
        content_drop(tally->copy->content, event->item.index)->lure.bargain)
        outlook->bargain = event->item.index;
    if (event->type == EVENT_DASH)
        outlook->landing = event->zone.toward;
    if (event->type == EVENT_BLOCK && !vitals_invulnerable(&tally->copy->game.seats[tally->seat]))
        outlook->shield_spent++;
    outlook->blocked += event->type == EVENT_BLOCK;
    outlook->kills += event->type == EVENT_KILL;
    outlook->fatal |= event->type == EVENT_DEATH;
}

/* `copy` is yet to be filled, which GCC warns of if it is const. */
static Tally tally_for(World *copy, const World *w, int32_t seat) {
    const WordSet wanted = WORD_BIT(EVENT_HURT) | WORD_BIT(EVENT_PAY) | WORD_BIT(EVENT_HIT) |
                           WORD_BIT(EVENT_BLOCK) | WORD_BIT(EVENT_KILL) | WORD_BIT(EVENT_DEATH) |
                           WORD_BIT(EVENT_PICKUP) | WORD_BIT(EVENT_DASH);
    return (Tally){.sink = {.wanted = wanted, .take = count},
                   .copy = copy,
                   .seat = seat,
                   .outlook = {.bargain = NONE, .landing = w->game.seats[seat].pos}};
}

/* The copy keeps the run's seed, from which its rolls of chance follow. */
static bool play_for(Tally *tally, World *copy, const World *w, const Command *command,
                     bool luckless) {
    run_copy_as_seen(copy, w, 0);
    copy->sink = &tally->sink;
    copy->game.seed = w->game.seed;
    copy->game.derived.luckless = luckless;
    return play_out(copy, w, command);
}

/* Luck helps, but a lucky kill can still make room for a worse enemy. So the turn is played again
 * with the run's own luck, and only harm that this adds is shown. */
static void allow_for_luck(Outlook *outlook, World *copy, const World *w, const Command *command) {
    Tally tally = tally_for(copy, w, command->seat);
    tally.sink.wanted &= ~(WORD_BIT(EVENT_HIT) | WORD_BIT(EVENT_KILL));
    play_for(&tally, copy, w, command, false);
    outlook->taken = max32(outlook->taken, tally.outlook.taken);
    outlook->shield_spent = max32(outlook->shield_spent, tally.outlook.shield_spent);
    outlook->fatal |= tally.outlook.fatal;
}

Outlook preview(const World *w, const Command *command) {
    World copy;
    Tally tally = tally_for(&copy, w, command->seat);
    Outlook *outlook = &tally.outlook;
    outlook->possible = play_for(&tally, &copy, w, command, true);
    outlook->marked = outlook->possible && still_threatened(w, &copy, command->seat);
    if (copy.game.derived.luck_withheld)
        allow_for_luck(outlook, &copy, w, command);
    return *outlook;
}

static int32_t place_of(const Command *command) {
    if (command->verb == VERB_MOVE)
        return (int32_t)command->dir;
    if (command->verb == VERB_DASH)
        return MOVE_COUNT + (int32_t)command->dir;
    return command->verb == VERB_WAIT ? MOVE_WAIT : NONE;
}

Outlook preview_once(Previews *made, const World *w, const Command *command) {
    const int32_t place = place_of(command);
    if (!made || place == NONE)
        return preview(w, command);
    if (!made->known[place])
        made->outlooks[place] = preview(w, command);
    made->known[place] = true;
    return made->outlooks[place];
}

typedef struct {
    const World *w;
    bool found;
    Command command;
} Escape;

/* The core lists steps first, so a step is found if there is one. */
static void try_escape(const Command *command, void *context) {
    Escape *escape = context;
    if (!escape->found && verb_takes_turn(command->verb) && !preview(escape->w, command).fatal)
        *escape = (Escape){escape->w, true, *command};
}

bool preview_find_escape(const World *w, int32_t seat, Command *safer) {
    Escape escape = {.w = w};
    command_each_legal(w, seat, try_escape, &escape);
    *safer = escape.command;
    return escape.found;
}

static Pos destination(const World *w, const Command *command) {
    const Pos here = w->game.seats[command->seat].pos;
    return command->verb == VERB_MOVE ? pos_step(here, command->dir) : here;
}

bool preview_is_safe(const World *w, const Command *command) {
    const Outlook outlook = preview(w, command);
    return outlook.possible && !outlook.fatal && !outlook.taken && !outlook.blocked &&
           !outlook.marked && outlook.bargain == NONE;
}

static bool at_junction(const World *w, const Command *command) {
    const Pos here = w->game.seats[command->seat].pos;
    return w->game.mode == MODE_LABYRINTH && command->verb == VERB_MOVE &&
           (terrain_walkable(&w->game.known, pos_step(here, dir_turned(command->dir, 2))) ||
            terrain_walkable(&w->game.known, pos_step(here, dir_turned(command->dir, -2))));
}

bool preview_is_quiet(const World *w, const Command *command) {
    enum { NEAR = 2 };
    for (int32_t i = 0; i < w->game.enemy_count; i++)
        if (run_sees_enemy(w, &w->game.enemies[i]) &&
            enemy_distance(&w->game.enemies[i], destination(w, command)) <= NEAR)
            return false;
    return !at_junction(w, command) && preview_is_safe(w, command);
}
