#include "support/scenario.h"

enum { MOST_FIGURES = 8 };

/* One figure of `watch`, with the values wanted of it and those seen so far. */
typedef struct {
    const char *path;
    const char *wanted;
    const char *seen;
    int turns;
} Figure;

typedef struct {
    int count, turns;
    Figure figures[MOST_FIGURES];
} Watch;

typedef struct Listed {
    const struct Listed *previous;
    const char *file;
    const Scenario *scenario;
} Listed;

static const Listed *last_listed;

static Watch read_watch(const char *text) {
    Watch watch = {0};
    char *rest = text ? test_format("%s", text) : NULL;
    for (char *part = strsep(&rest, ";"); part; part = strsep(&rest, ";")) {
        const char *path = strsep(&part, ":");
        REQUIRE(part && *part == ' ' && watch.count < MOST_FIGURES, "cannot watch '%s'", text);
        Figure figure = {path + strspn(path, " "), part, "", 0};
        for (; *part; part++)
            figure.turns += *part == ' ';
        watch.figures[watch.count++] = figure;
        watch.turns = figure.turns > watch.turns ? figure.turns : watch.turns;
    }
    return watch;
}

static const char *after_prefix(const char *path, const char *prefix) {
    return strncmp(path, prefix, strlen(prefix)) == 0 ? path + strlen(prefix) : NULL;
}

static json_t *figure_of_enemies(json_t *state, char letter, const char *key) {
    json_t *oldest = NULL;
    int count = 0;
    for (int i = 0; i < path_size(state, "enemies"); i++) {
        json_t *enemy = path_get(state, "enemies.%d", i);
        if (stage_letter(enemy) != letter)
            continue;
        count++;
        oldest = oldest && path_int(oldest, "uid") < path_int(enemy, "uid") ? oldest : enemy;
    }
    if (strcmp(key, "count") == 0)
        return path_get(path_parse(test_format("[%d]", count)), "0");
    return path_find(oldest, "%s", key);
}

static json_t *find_figure(json_t *reply, json_t *state, const char *path) {
    if (after_prefix(path, "reply."))
        return path_find(reply, "%s", after_prefix(path, "reply."));
    if (path[0] == '@')
        return path_find(state, "seats.0%s", path + 1);
    return path[1] == '.' ? figure_of_enemies(state, path[0], path + 2)
                          : path_find(state, "%s", path);
}

static const char *show_figure(json_t *reply, json_t *state, const char *path) {
    if (after_prefix(path, "events."))
        return test_format("%d", talk_events(reply, after_prefix(path, "events.")));
    const json_t *value = find_figure(reply, state, path);
    const char *key = strrchr(path, '.');
    if (!value)
        return "-";
    if (key && (strcmp(key, ".x") == 0 || strcmp(key, ".y") == 0))
        return test_format("%d", (int)json_integer_value(value) - (key[1] == 'x' ? LAB_X : LAB_Y));
    if (json_is_array(value))
        return test_format("%zu", json_array_size(value));
    return json_is_string(value) ? json_string_value(value) : path_dump(value);
}

/* Returns the last state. */
static json_t *play_watched(Talk *talk, const Scenario *scenario, Watch *watch) {
    const bool may_refuse = scenario->watch && strstr(scenario->watch, "reply.error");
    char *commands = test_format("%s", scenario->play ? scenario->play : "wait");
    json_t *state = NULL;
    for (int turn = 0; commands || turn < watch->turns; turn++) {
        const char *command = commands ? strsep(&commands, ";") : "wait";
        json_t *reply = may_refuse ? talk_ask(talk, "%s", command) : talk_do(talk, "%s", command);
        state = talk_state(talk);
        for (Figure *figure = watch->figures; figure < watch->figures + watch->count; figure++)
            if (turn < figure->turns)
                figure->seen =
                    test_format("%s %s", figure->seen, show_figure(reply, state, figure->path));
    }
    return state;
}

static void compare_pictures(const char *what, const char *wanted, const char *drawn) {
    REQUIRE(strcmp(wanted, drawn) == 0, "%s should be\n%s\nbut are\n%s\n", what,
            test_replace(wanted, '/', '\n'), test_replace(drawn, '/', '\n'));
}

void scenario_play(const Scenario *scenario) {
    const bool has_dummies = strpbrk(scenario->picture, "xX23456789");
    Watch watch = read_watch(scenario->watch);
    REQUIRE(has_dummies || watch.count || scenario->after || scenario->marked,
            "the scenario expects nothing");
    Talk *talk = stage_start(scenario);
    json_t *state = play_watched(talk, scenario, &watch);
    for (const Figure *figure = watch.figures; figure < watch.figures + watch.count; figure++)
        REQUIRE(strcmp(figure->wanted, figure->seen) == 0, "%s should be%s, but was%s",
                figure->path, figure->wanted, figure->seen);
    if (has_dummies)
        compare_pictures("the wounds", scenario->picture, stage_wounds(scenario, state));
    if (scenario->after)
        compare_pictures("the places", scenario->after, stage_places(scenario, state));
    if (scenario->marked)
        compare_pictures("the marks", scenario->marked, stage_marks(scenario, state));
    ck_assert_int_eq(talk_end(talk).status, 0);
}

void scenario_list(const char *file, const Scenario *scenario) {
    Listed *listed = test_allocate(sizeof *listed);
    *listed = (Listed){last_listed, file, scenario};
    last_listed = listed;
}

static bool uses(const Scenario *scenario, const char *usage) {
    const char *const data[] = {scenario->picture, scenario->weapon, scenario->effects,
                                scenario->ability, scenario->boon,   scenario->enemy,
                                scenario->friend,  scenario->elite,  scenario->status};
    const char *const ids[] = {scenario->holds, scenario->character};
    for (size_t i = 0; i < sizeof data / sizeof *data; i++)
        if (data[i] && strstr(data[i], usage))
            return true;
    for (size_t i = 0; i < sizeof ids / sizeof *ids; i++)
        if (ids[i] && strcmp(ids[i], usage) == 0)
            return true;
    return false;
}

void scenario_require_words(const char *file, const char *const *words, const char *usage) {
    const char *star = strchr(usage, '*');
    REQUIRE(star && *words, "there is nothing to cover");
    for (; *words; words++) {
        const char *spelled = test_format("%.*s%s%s", (int)(star - usage), usage, *words, star + 1);
        const Listed *listed = last_listed;
        while (listed && (strcmp(listed->file, file) != 0 || !uses(listed->scenario, spelled)))
            listed = listed->previous;
        REQUIRE(listed, "no scenario of %s uses %s", file, spelled);
    }
}
