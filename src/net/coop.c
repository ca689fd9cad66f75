#include "net/coop.h"

#include "core/player/shop.h"
#include "core/turn.h"
#include "view/motion/moment.h"

#include <string.h>

static const World *world_of(const Coop *coop) { return &coop->session->world; }

/* Whether a seat has made its choice, and waits for the others. */
static bool is_held(const World *w, const Seat *seat) {
    return seat_active(seat) && w->game.phase != PHASE_OVER && !turn_waits_for(w, seat);
}

/* Each end works the clock out from the state, so it needs no messages. A turn's starts when
 * someone is kept waiting, and the shop's when it opens. */
static void wind_clock(Coop *coop) {
    const World *w = world_of(coop);
    bool due = w->game.phase == PHASE_SHOP;
    for (int32_t i = 0; i < w->game.seat_count; i++)
        due |= is_held(w, &w->game.seats[i]);
    if (!due || coop->clock_turn != w->game.turn || coop->clock_phase != w->game.phase)
        coop->clock_started = NONE;
    if (due && coop->clock_started == NONE)
        coop->clock_started = steady_ms();
    coop->clock_turn = w->game.turn;
    coop->clock_phase = w->game.phase;
}

int32_t coop_clock_ms(const Coop *coop) {
    return coop->clock_started == NONE ? 0 : capped(steady_ms() - coop->clock_started);
}

/* This holds until the seat acts, and not only while it has cards to take. Otherwise the turn could
 * be played for someone who has just bought the last card and is still in the shop. */
bool coop_is_choosing(const Coop *coop, int32_t seat) {
    const World *w = world_of(coop);
    return (w->game.seats[seat].called || w->game.seats[seat].asked) &&
           phase_has_turns(w->game.phase) && turn_waits_for(w, &w->game.seats[seat]) &&
           world_rules(w)->coop.choose_seconds > 0;
}

int32_t coop_turn_ms(const Coop *coop, int32_t seat) {
    const int32_t choosing_ms =
        capped_product(world_rules(world_of(coop))->coop.choose_seconds, MS_PER_SECOND);
    return max32(coop->roster.deadline_ms, coop_is_choosing(coop, seat) ? choosing_ms : 0);
}

static int32_t time_allowed(const Coop *coop, const Seat *seat) {
    const Rules *rules = world_rules(world_of(coop));
    if (phase_has_turns(coop->clock_phase))
        return coop_turn_ms(coop, seat_index(world_of(coop), seat));
    const bool weapon = coop->clock_phase == PHASE_SHOP && shop_weapon_pending(seat);
    return capped_product(MS_PER_SECOND, weapon ? rules->shop.weapon_seconds : rules->shop.seconds);
}

int32_t coop_time_left(const Coop *coop, int32_t seat) {
    const World *w = world_of(coop);
    if (coop->stage != STAGE_PLAYING || coop->roster.deadline_ms == 0 ||
        coop->clock_started == NONE || !turn_waits_for(w, &w->game.seats[seat]))
        return NONE;
    /* After a boss the clocks stand for as long as its death is shown. */
    const int32_t grace = phase_has_turns(coop->clock_phase) ? 0 : MOMENT_MS;
    return max32(0,
                 time_allowed(coop, &w->game.seats[seat]) - max32(0, coop_clock_ms(coop) - grace));
}

static void post_ask(Coop *coop, const Command *command) {
    coop->unanswered++;
    coop->denial.code[0] = '\0';
    coop->role->post(coop, &(Message){.type = MESSAGE_ASK,
                                      .command = *command,
                                      .turn = world_of(coop)->game.turn,
                                      .by_bot = coop->task.kind == TASK_AUTO});
}

void coop_ask(Coop *coop, const Command *command) {
    coop->task.kind = TASK_NONE;
    if (coop->stage == STAGE_PLAYING)
        post_ask(coop, command);
}

/* A dead player's `wait` and `auto` watch the turns go by. */
static bool task_has_more(const Coop *coop) {
    const Game *game = &world_of(coop)->game;
    if (game->phase == PHASE_OVER || !seat_in_run(&game->seats[coop->seat]))
        return false;
    if (coop->task.kind == TASK_WAIT)
        return game->turn < coop->task_end && phase_has_turns(game->phase);
    return coop->task.count > 0 && (coop->task.kind == TASK_ONE || !phase_is_ending(game->phase));
}

/* A seat that was taken back may have chosen already, and its next command then waits its turn. */
static bool is_too_soon(const Coop *coop) {
    return command_check(world_of(coop), &coop->task.command) == REFUSED_ACTED;
}

static bool task_may_step(const Coop *coop) {
    const World *w = world_of(coop);
    return coop_busy(coop) && coop->stage == STAGE_PLAYING && coop->unanswered == 0 &&
           task_has_more(coop) &&
           ((coop->task.kind == TASK_ONE && !is_too_soon(coop)) ||
            turn_waits_for(w, &w->game.seats[coop->seat]));
}

/* One command a pass of the loop, so that a host playing alone still serves its guests. */
static void on_task_step(evutil_socket_t unused, short what, void *context) {
    Coop *coop = context;
    if (!task_may_step(coop)) {
        coop_notify(coop);
        return;
    }
    const Command command = coop->task.kind == TASK_AUTO
                                ? session_ask_bot(coop->session, coop->seat)
                                : coop->task.command;
    coop->task.count--;
    post_ask(coop, &command);
}

static bool task_is_done(const Coop *coop) {
    const World *w = world_of(coop);
    if (coop->stage != STAGE_PLAYING)
        return true;
    return coop->unanswered == 0 && !task_has_more(coop) &&
           (coop->denial.code[0] || !is_held(w, &w->game.seats[coop->seat]));
}

void coop_notify(Coop *coop) {
    if (coop_busy(coop) && coop->stage == STAGE_CLOSED && !coop->session->finished)
        coop->denial = coop->farewell;
    if (coop_busy(coop) && task_is_done(coop))
        coop->task.kind = TASK_NONE;
    if (task_may_step(coop))
        steady_set_timer(coop->task_step, 0);
    if (coop->changed)
        coop->changed(coop->context);
}

static void take_task(void *context, const Task *task) {
    Coop *coop = context;
    coop->task = *task;
    coop->task_end = capped_sum(world_of(coop)->game.turn, task->count);
    coop->denial.code[0] = '\0';
    steady_set_timer(coop->task_step, 0);
}

void coop_say(Coop *coop, const char *words) {
    Message message = {.type = MESSAGE_CHAT};
    text_copy(message.chat, sizeof message.chat, words);
    text_cut(message.chat, CHAT_COLUMNS);
    coop->role->post(coop, &message);
}

static void relay_words(void *context, const char *words) { coop_say(context, words); }

bool coop_choose(Coop *coop, bool ready, Mistake *error) {
    RunSetup setup;
    if (!choices_to_setup(&coop->session->choices, &coop->session->account, &setup, error))
        return false;
    coop->role->post(coop,
                     &(Message){.type = MESSAGE_CHOOSE, .loadout = setup.seats[0], .ready = ready});
    return true;
}

const Remark *coop_remark(const Coop *coop, int64_t number) {
    const bool kept =
        number >= 0 && number < coop->remark_count && number >= coop->remark_count - MAX_REMARKS;
    return kept ? &coop->remarks[number % MAX_REMARKS] : NULL;
}

static void keep_remark(Coop *coop, const Message *message) {
    Remark *remark = &coop->remarks[coop->remark_count++ % MAX_REMARKS];
    remark->seat = message->seat;
    memcpy(remark->name, coop->roster.members[message->seat].name, sizeof remark->name);
    memcpy(remark->text, message->chat, sizeof remark->text);
}

void coop_hear(Coop *coop, const Message *message) {
    if (message->type == MESSAGE_DENY || message->yours)
        coop->unanswered = max32(0, coop->unanswered - 1);
    if (message->type == MESSAGE_CHAT)
        keep_remark(coop, message);
    else if (message->type == MESSAGE_APPLY)
        wind_clock(coop);
    else if (!coop_busy(coop) || coop->task.kind == TASK_ONE) /* longer ones carry on */
        coop->denial = message->reason;
    coop_notify(coop);
}

void coop_begin(Coop *coop, int32_t clock_ms) {
    coop->stage = STAGE_PLAYING;
    coop->clock_started = NONE;
    wind_clock(coop);
    if (coop->clock_started != NONE)
        coop->clock_started -= clock_ms;
}

bool coop_init(Coop *coop, const CoopRole *role, struct event_base *base, Session *session) {
    *coop = (Coop){.role = role, .session = session, .base = base, .clock_started = NONE};
    coop->content = (MessageContent){&session->sets, session->content};
    session_set_aside(session);
    session->relay = (Relay){take_task, relay_words, coop};
    coop->task_step = evtimer_new(base, on_task_step, coop);
    return coop->task_step != NULL;
}

void coop_close(Coop *coop) {
    session_set_aside(coop->session);
    coop->session->relay = (Relay){NULL, NULL, NULL};
    coop->session->extra.write = NULL;
    if (coop->task_step)
        event_free(coop->task_step);
    coop->role->release(coop);
}
