/* The bots play fair. How well they play depends on the data, and is in the live_data suite. */
#include "bot/bot.h"
#include "core/run.h"
#include "store/content_load.h"
#include "support/test.h"

TEST(the_planner_learns_nothing_from_the_random_streams) {
    const RunSetup setup = run_default_setup(&builtin_content, 1);
    World *w = test_allocate(sizeof *w);
    World *reseeded = test_allocate(sizeof *reseeded);
    Command given;
    Command other;
    w->content = &builtin_content;
    run_start(w, &setup);
    while (w->game.wave < 5) {
        run_copy_as_seen(reseeded, w, 12345);
        ck_assert(bot_step((Bot){.strategy = BOT_PLANNER, .picks = PICKS_BEST}, w, &given));
        other = bot_best_command(reseeded, 0);
        REQUIRE(given.verb == other.verb && given.dir == other.dir &&
                    item_equal(given.item, other.item),
                "the choice differs on turn %d", w->game.turn);
    }
}
