/* A scenario is a test written as data: a stage, some commands, and exactly what must follow.
 *
 *   SCENARIO(a_stun_holds_for_its_seconds, .picture = "@...e", .enemy = "'speed': 1",
 *            .weapon = "'reach': 4, 'cooldown': 60, 'stun': 1", .watch = "e.x: 4 4 3; e.hp: 90");
 *
 * `watch` names figures, each with its value after the first command, the second and so on. A
 * figure that is missing shows as "-", and an x or y counts from where the player began.
 *
 *   @.hp, e.hp      a key of the first seat, or of the oldest enemy with that letter
 *   e.count         how many enemies have that letter
 *   events.hit      how many events of that type the command brought
 *   reply.error     a key of the command's reply; only then may the command be refused
 *   drops.0.id      any other path into the state; a list shows as its length */
#ifndef WAVEKEEP_TESTS_SCENARIO_H
#define WAVEKEEP_TESTS_SCENARIO_H

#include "support/stage.h"

#define SCENARIO(name, ...)                                                                        \
    static const Scenario scenario_of_##name;                                                      \
    __attribute__((constructor)) static void list_##name(void) {                                   \
        scenario_list(__FILE__, &scenario_of_##name);                                              \
    }                                                                                              \
    TEST(name) { scenario_play(&scenario_of_##name); }                                             \
    static const Scenario scenario_of_##name = {__VA_ARGS__}

/* Fails unless each of the NULL-ended `words` is used by some scenario of the calling file. `usage`
 * is how data spells it, with a * for the word: ASSERT_COVERED(aim_names, "'aim': '*'"). */
#define ASSERT_COVERED(words, usage) scenario_require_words(__FILE__, words, usage)

void scenario_play(const Scenario *scenario);
void scenario_list(const char *file, const Scenario *scenario);
void scenario_require_words(const char *file, const char *const *words, const char *usage);

#endif
