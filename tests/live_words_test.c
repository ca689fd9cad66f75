/* The grammar of every name in data/. The lists hold whatever is not plain "a NAME" and "NAMEs";
 * a name with an ending or a start that could go either way must be in them. */
#include "support/lab.h"
#include "support/live.h"

#include "core/seat/drops.h"
#include "view/words/describe.h"
#include "view/words/narrate.h"

#include <ctype.h>
#include <strings.h>

static const char *const plurals[][2] = {
    {"bison", "bison"}, {"wraith", "wraiths"}, {"shaman", "shamans"}};
static const char *const after_an[] = {"archer", "ogre",      "angler",    "acolyte",
                                       "idol",   "ice block", "old anvil", NULL};
static const char *const several[] = {"double points", "burrowing rats", "briars", "cinders",
                                      "rising stones", "death throes",   NULL};
static const char *const uncounted[] = {"lightning", "peat fire", NULL};

static bool is_among(const char *const *names, const char *name) {
    return word_find(names, name) != NONE;
}

static const char *with_article(const char *name) {
    REQUIRE(is_among(after_an, name) || !strchr("aeiouAEIOUX", name[0]), "a or an %s?", name);
    return test_format("%s %s", is_among(after_an, name) ? "an" : "a", name);
}

static const char *plural_of(const char *name) {
    for (int32_t i = 0; i < COUNT_OF(plurals); i++)
        if (strcmp(plurals[i][0], name) == 0)
            return plurals[i][1];
    const char *end = strchr(name, '\0');
    REQUIRE(!strchr("fhsxyz", end[-1]) && strcmp(end - 3, "man") != 0, "more than one %s?", name);
    return test_format("%ss", name);
}

/* The log's first sentence for an event that happens so many times, with a small first letter. */
static const char *told(World *w, Event event, int times) {
    static Events events;
    static Story story;
    w->sink = events_open(&events);
    for (event.uid = 1; event.uid <= times; event.uid++)
        emit(w, &event);
    narrate(&story, w, &events, 0);
    REQUIRE(story.count > 0, "nothing is told of a %s", event_names[event.type]);
    story.notes[0].text[0] = (char)tolower(story.notes[0].text[0]);
    return story.notes[0].text;
}

static Event event_about(EventType type, Item item, Item by) {
    return (Event){.type = type, .item = item, .by = by, .amount = 1};
}

TEST(every_enemy_has_its_article_and_its_plural) {
    World *w = start(0, "easy", 1, 1);
    FOR_ROWS(i, KIND_ENEMY) {
        const char *name = content_name(live(), KIND_ENEMY, i);
        const Event kill =
            event_about(EVENT_KILL, (Item){KIND_ENEMY, i}, named(KIND_WEAPON, "sword"));
        if (describe_enemy_is_unique(live(), i))
            continue;
        ck_assert_str_eq(told(w, kill, 1), test_format("sword kills %s.", with_article(name)));
        ck_assert_str_eq(told(w, kill, 3), test_format("sword kills 3 %s.", plural_of(name)));
    }
}

TEST(every_boss_has_one_the) {
    World *w = start(0, "easy", 1, 1);
    FOR_ROWS(i, KIND_ENEMY) {
        const char *name = content_name(live(), KIND_ENEMY, i);
        const char *bare = strncmp(name, "The ", 4) == 0 ? name + 4 : name;
        Text codex = TEXT_OF(DESCRIPTION_SIZE);
        if (!content_enemy(live(), i)->boss)
            continue;
        ck_assert_str_eq(told(w, event_about(EVENT_BOSS, (Item){KIND_ENEMY, i}, NO_ITEM), 1),
                         test_format("the %s arrives!", bare));
        describe_item(&codex, live(), (Item){KIND_ENEMY, i});
        ASSERT_LACKS(codex.data, "the The");
    }
}

static void assert_verb_agrees(World *w, Item by) {
    const char *name = content_entry(live(), by)->name;
    ASSERT_CONTAINS(
        told(w, event_about(EVENT_KILL, named(KIND_ENEMY, "rat"), by), 1),
        test_format("%s %s a rat.", name + 1, is_among(several, name) ? "kill" : "kills"));
}

TEST(every_drop_has_its_article_and_its_verb) {
    World *w = start(0, "easy", 1, 1);
    int lures = 0;
    FOR_ROWS(i, KIND_DROP) {
        const Item drop = {KIND_DROP, i};
        const char *name = content_name(live(), KIND_DROP, i);
        assert_verb_agrees(w, drop);
        REQUIRE(strncasecmp(name, "the ", 4) != 0, "the log puts its own 'the' before %s", name);
        if (!drop_is_lure(w, &(Drop){.def = i}))
            continue;
        lures++;
        ASSERT_CONTAINS(told(w, event_about(EVENT_LURE, drop, NO_ITEM), 1),
                        test_format("%s appears", with_article(name)));
    }
    ck_assert_int_gt(lures, 0);
}

TEST(every_hazard_brings_its_own_article_and_has_its_verb) {
    World *w = start(0, "easy", 1, 1);
    FOR_ROWS(i, KIND_HAZARD) {
        const char *name = content_name(live(), KIND_HAZARD, i);
        const char *first = test_format("%.*s", (int)strcspn(name, " "), name);
        const char *rest = name + strlen(first) + (name[strlen(first)] != '\0');
        assert_verb_agrees(w, (Item){KIND_HAZARD, i});
        if (strcmp(first, "a") == 0 || strcmp(first, "an") == 0)
            ck_assert_str_eq(first, strchr("aeiou", rest[0]) ? "an" : "a");
        else
            REQUIRE(strcmp(first, "the") == 0 || strcmp(first, "your") == 0 ||
                        is_among(several, name) || is_among(uncounted, name),
                    "killed by %s?", name);
    }
}

TEST(a_name_that_only_ends_in_s_is_one_thing) {
    World *w = start(0, "easy", 1, 1);
    assert_verb_agrees(w, named(KIND_WEAPON, "aegis"));
    assert_verb_agrees(w, named(KIND_BOON, "swamp_gas"));
}

static const struct {
    const char *keys, *one, *two;
} modded[] = {
    {"'name': 'mouse', 'plural': 'mice'", "a mouse", "2 mice"},
    {"'name': 'hour thief', 'article': 'an'", "an hour thief", "2 hour thieves"},
    {"'name': 'chief'", "a chief", "2 chiefs"},
    {"'name': 'witch'", "a witch", "2 witches"},
    {"'name': 'harpy'", "a harpy", "2 harpies"},
};

TEST_EACH(a_mod_gets_the_regular_forms_or_gives_its_own, modded) {
    lab_write("{}");
    lab_row("enemies.json", "mite", "%s", modded[row].keys);
    const char *said = program_run("cheat calm\ncheat spawn mite 21 10\nwait\n"
                                   "cheat spawn mite 21 10\ncheat spawn mite 19 10\nwait\n",
                                   "script --data data")
                           .out;
    ASSERT_CONTAINS(said, test_format("kills %s.", modded[row].one));
    ASSERT_CONTAINS(said, test_format("kills %s.", modded[row].two));
}
