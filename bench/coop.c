/* What co-op costs. Four processes on loopback play one run with the greedy bot, and the host
 * times each turn whole: rules, bots, messages and hashes. So what co-op adds is less than that.
 * A bot's choice depends on which of the others' commands have come, so the run is not always the
 * same. One that is lost early has no rows for the late waves. */
#include "bot/bot.h"
#include "core/turn.h"
#include "net/address.h"
#include "net/guest.h"
#include "net/host.h"
#include "store/content_load.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/times.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_TURNS = 5000, SEED = 1, LATE_WAVE = 20 };

static double turn_ms[MOST_TURNS];
static int32_t early_turns; /* those before LATE_WAVE */

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static _Noreturn void give_up(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(EXIT_FAILURE);
}

static Session *open_session(void) {
    Failure failure;
    Session *session = session_open(&builtin_content, NULL, NULL, &failure);
    if (!session)
        give_up(failure.message);
    session->choices.has_seed = true;
    session->choices.seed = SEED;
    session->choices.difficulty = content_find(&builtin_content, KIND_DIFFICULTY, "easy");
    return session;
}

/* Returns the turns played. */
static int32_t play(Coop *coop) {
    const World *w = &coop->session->world;
    while (coop->stage < STAGE_PLAYING)
        event_base_loop(coop->base, EVLOOP_ONCE);
    double began = now_ms();
    int32_t turn = 0;
    while (coop->stage == STAGE_PLAYING && !phase_is_ending(w->game.phase)) {
        if (coop->unanswered == 0 && turn_waits_for(w, &w->game.seats[coop->seat])) {
            const Command command =
                bot_command((Bot){.strategy = BOT_GREEDY, .picks = PICKS_BEST}, w, coop->seat);
            coop_ask(coop, &command);
            event_base_loop(coop->base, EVLOOP_NONBLOCK);
        } else {
            event_base_loop(coop->base, EVLOOP_ONCE);
        }
        for (; turn < min32(w->game.turn, MOST_TURNS); turn++) {
            turn_ms[turn] = now_ms() - began;
            began += turn_ms[turn];
            early_turns += w->game.wave < LATE_WAVE;
        }
    }
    if (!phase_is_ending(w->game.phase) || coop->repairs > 0)
        give_up("The run was cut short, or a guest fell out of step.");
    return turn;
}

static _Noreturn void be_a_guest(const Coop *host, bool reporting) {
    Failure failure;
    const Figure address = address_figure(host_address(host));
    const GuestPlan plan = {.address = address.text, .code = host_code(host), .ready = true};
    Coop *coop = guest_open(event_base_new(), open_session(), &plan, &failure);
    if (!coop)
        give_up(failure.message);
    const int32_t turns = play(coop);
    if (reporting)
        printf("%-60s%12.0f bytes\n", "co-op, a guest's turn, both ways",
               (double)guest_bytes(coop) / turns);
    fflush(stdout);
    while (coop->stage != STAGE_CLOSED)
        event_base_loop(coop->base, EVLOOP_ONCE);
    _exit(EXIT_SUCCESS);
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Of the host and of the guests that it has waited for. Unlike a turn's time, it does not grow when
 * the machine is busy with something else. */
static double processor_ms(void) {
    struct tms used;
    times(&used);
    const clock_t ticks = used.tms_utime + used.tms_stime + used.tms_cutime + used.tms_cstime;
    return (double)ticks * 1e3 / (double)sysconf(_SC_CLK_TCK);
}

static void report_times(const char *what, double *times, int32_t count) {
    if (count == 0)
        return;
    qsort(times, (size_t)count, sizeof *times, compare_times);
    printf("%-60s%12.3f ms\n", what, times[count / 2]);
    printf("%-60s%12.3f ms\n", "  its 95th percentile", times[count * 95 / 100]);
}

/* The late turns come first, since sorting them all mixes the two. */
static void report(int32_t turns) {
    printf("%-60s%12d turns\n", "co-op, four players", turns);
    report_times("co-op, a whole turn from wave 20 on, median", turn_ms + early_turns,
                 turns - early_turns);
    report_times("co-op, a whole turn, median", turn_ms, turns);
    printf("%-60s%12.3f ms\n", "co-op, a whole turn, processor time of all",
           processor_ms() / turns);
}

int main(void) {
    Failure failure;
    Coop *coop =
        host_open(event_base_new(), open_session(), &(HostPlan){.players = MAX_SEATS}, &failure);
    if (!coop)
        give_up(failure.message);
    for (int32_t i = 1; i < MAX_SEATS; i++)
        if (fork() == 0)
            be_a_guest(coop, i == 1);
    const int32_t turns = play(coop);
    struct event_base *base = coop->base;
    coop_close(coop);
    event_base_loop(base, EVLOOP_NONBLOCK); /* the sockets close only here */
    for (int status; wait(&status) > 0;)
        if (status != 0)
            return EXIT_FAILURE;
    report(turns);
    return EXIT_SUCCESS;
}
