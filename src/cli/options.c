#include "cli/options.h"

#include "play/interpret.h"
#include "store/places.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

DEFINE_WORDS(Program, PROGRAMS, PROGRAM_COUNT, program_names)

enum {
    PLAY = 1 << PROGRAM_HOME | 1 << PROGRAM_PLAY | 1 << PROGRAM_SCRIPT,
    SCRIPT = 1 << PROGRAM_SCRIPT,
    HOST = 1 << PROGRAM_HOST,
    JOIN = 1 << PROGRAM_JOIN,
    REPLAY = 1 << PROGRAM_REPLAY,
    SIMULATE = 1 << PROGRAM_SIMULATE,
    LISTING = 1 << PROGRAM_LIST,
    SCORES = 1 << PROGRAM_SCORES,
    EVERYWHERE = (1 << PROGRAM_COUNT) - 1,
    OPERAND_CODE = 1,
    FIRST_OPTION_CODE = 256, /* clear of getopt's own results */
};

typedef struct {
    const char *name;
    const char *value; /* NULL for a switch; in brackets when it may be left out */
    uint32_t programs;
    const char *help;
    const char *heading; /* on the first of each group */
} OptionRule;

static const OptionRule option_rules[OPTION_COUNT] = {
    [OPTION_SEED] = {"seed", "N", PLAY | HOST, "the same seed gives the same run", "A run"},
    [OPTION_DAILY] = {"daily", NULL, PLAY | HOST, "today's run, the same for everyone", NULL},
    [OPTION_MODE] = {"mode", "MODE", PLAY | SIMULATE, "arena or labyrinth", NULL},
    [OPTION_CHARACTER] = {"character", "ID", PLAY | HOST | JOIN | SIMULATE,
                          "see 'wavekeep list characters'", NULL},
    [OPTION_MAP] = {"map", "ID", PLAY | HOST | SIMULATE, "see 'wavekeep list maps'", NULL},
    [OPTION_DIFFICULTY] = {"difficulty", "ID", PLAY | HOST | SIMULATE, "easy, advanced or hard",
                           NULL},
    [OPTION_TRIAL] = {"trial", "N", PLAY | HOST | SIMULATE, "see 'wavekeep list trials'", NULL},
    [OPTION_TWIST] = {"twist", "ID", PLAY | SIMULATE, "see 'wavekeep list twists'", NULL},
    [OPTION_PERKS] = {"perks", "ID,ID", PLAY | HOST | JOIN | SIMULATE,
                      "in place of the profile's active perks", NULL},
    [OPTION_SEATS] = {"seats", "N", SCRIPT | SIMULATE, "1 to 4 players in one script or simulation",
                      NULL},
    [OPTION_EXEC] = {"exec", "'A; B'", PLAY, "commands to run first", NULL},
    [OPTION_RECORD] = {"record", "FILE", PLAY | HOST | JOIN, "write a replay", NULL},
    [OPTION_ABANDON] = {"abandon", NULL, PLAY | HOST, "end the suspended run to start this one",
                        NULL},
    [OPTION_JSON] = {"json", NULL, SCRIPT | HOST | JOIN | SIMULATE | LISTING | REPLAY | SCORES,
                     "a line of JSON for each command or run", "Scripts"},
    [OPTION_OBSERVE] = {"observe", "[=LIST]", SCRIPT | HOST | JOIN,
                        "add to every reply: state, grid, threats, dashes", NULL},
    [OPTION_STRICT] = {"strict", NULL, SCRIPT | HOST | JOIN, "fail at the first refused command",
                       NULL},
    [OPTION_PORT] = {"port", "N", HOST, "the port to listen on; 0 for any", "Co-op"},
    [OPTION_LAN] = {"lan", NULL, HOST, "listen to the network, not only this machine", NULL},
    [OPTION_PLAYERS] = {"players", "N", HOST, "start once this many are in", NULL},
    [OPTION_DEADLINE] = {"deadline", "MS", HOST,
                         "how long a turn waits for the slowest; 0 for ever", NULL},
    [OPTION_CODE] = {"code", "CODE", JOIN, "the join code that the host was shown", NULL},
    [OPTION_KEY] = {"key", "N", JOIN, "the key to your seat, if no profile keeps one", NULL},
    [OPTION_VERIFY] = {"verify", NULL, REPLAY, "check a replay without showing it",
                       "Replays and simulations"},
    [OPTION_SUMMARY] = {"summary", NULL, REPLAY, "print the story of its run, to share", NULL},
    [OPTION_CAST] = {"cast", "OUT", REPLAY, "write a replay as an asciicast, for asciinema", NULL},
    [OPTION_BOT] = {"bot", "NAME", SIMULATE,
                    "planner, steady, sloppy, greedy, idle, corner or circle", NULL},
    [OPTION_PICKS] = {"picks", "HOW", SIMULATE, "how it drafts: best, evolve, random or pooled",
                      NULL},
    [OPTION_ARCHETYPE] = {"archetype", "TAG", SIMULATE,
                          "the kind of build that it aims for, such as fire", NULL},
    [OPTION_SEEDS] = {"seeds", "A-B", SIMULATE, "a run for each seed from A to B", NULL},
    [OPTION_JOBS] = {"jobs", "N", SIMULATE, "runs to play at once", NULL},
    [OPTION_PROFILE] = {"profile", "NAME", EVERYWHERE,
                        "whose progress; a script has none by default", "Everywhere"},
    [OPTION_DATA] = {"data", "DIR", EVERYWHERE, "a mod; give several to read them in order", NULL},
    [OPTION_BOARD] = {"board", "DIR", EVERYWHERE,
                      "a scoreboard's folder, shared by a host's players", NULL},
    [OPTION_RESTRICTED] = {"restricted", NULL, EVERYWHERE,
                           "no command may name a file or unlock a perk", NULL},
    [OPTION_NO_ANIMATION] = {"no-animation", NULL, EVERYWHERE,
                             "draw each turn once, with no effects", NULL},
    [OPTION_HELP] = {"help", NULL, EVERYWHERE, "show this", NULL},
    [OPTION_VERSION] = {"version", NULL, EVERYWHERE, "show the version", NULL},
};

typedef struct {
    const char *operand; /* in brackets when it may be left out */
    const char *help;
} ProgramRule;

static const ProgramRule program_rules[PROGRAM_COUNT] = {
    [PROGRAM_HOME] = {"", "the home screen; a script when input is piped"},
    [PROGRAM_PLAY] = {"", "straight into a run"},
    [PROGRAM_SCRIPT] = {"[FILE]", "play by commands, from FILE or standard input"},
    [PROGRAM_HOST] = {"", "host a co-op game"},
    [PROGRAM_JOIN] = {"HOST:PORT", "join one"},
    [PROGRAM_REPLAY] = {"FILE", "watch a recorded run"},
    [PROGRAM_SIMULATE] = {"", "have a bot play many runs"},
    [PROGRAM_LIST] = {"KIND", "weapons, stats, rules, boons.json and so on"},
    [PROGRAM_VALIDATE] = {"[DIRS]", "report every fault of a mod, or of several in order"},
    [PROGRAM_SCORES] = {"", "the scoreboard that --board names"},
};

typedef struct {
    int32_t count;
    const char *words[MAX_MODS + 2]; /* the command, its operands, and the first word too many */
} Operands;

int complain(int status, const char *message) {
    fprintf(stderr, "wavekeep: %s\n", message);
    return status;
}

static int argument_of(const OptionRule *rule) {
    return !rule->value            ? no_argument
           : rule->value[0] == '[' ? optional_argument
                                   : required_argument;
}

void options_print_help(void) {
    enum { COLUMN = 26 };
    puts("Wavekeep: hold out against the horde, one step at a time.\n\nUsage");
    for (Program program = 0; program < PROGRAM_COUNT; program++) {
        const int used =
            printf("  wavekeep %s %s", program_names[program], program_rules[program].operand);
        printf("%*s %s\n", COLUMN - used, "", program_rules[program].help);
    }
    for (const OptionRule *rule = option_rules; rule < option_rules + OPTION_COUNT; rule++) {
        if (rule->heading)
            printf("\n%s\n", rule->heading);
        const int used =
            printf("  --%s%s%s", rule->name, argument_of(rule) == required_argument ? " " : "",
                   rule->value ? rule->value : "");
        printf("%*s %s\n", COLUMN - used, "", rule->help);
    }
    puts("\nExit status: 0 done, 1 failed, 2 wrong usage. In a script, 'help' lists the\n"
         "commands. The manual page is wavekeep(6).");
}

static void add_operand(Operands *operands, const char *word) {
    if (operands->count < COUNT_OF(operands->words))
        operands->words[operands->count++] = word;
}

static bool add_folder(Options *options, const char *folder, Failure *failure) {
    if (options->folder_count == MAX_MODS)
        return fail(failure, "there can be at most %d data folders", MAX_MODS);
    options->folders[options->folder_count++] = folder;
    return true;
}

/* The leading - of "-:h" makes getopt return operands in order, so options may follow them even
 * under POSIXLY_CORRECT. */
static bool read_switches(Options *options, Operands *operands, int argc, char **argv,
                          Failure *failure) {
    struct option table[OPTION_COUNT + 1] = {{0}};
    for (int32_t i = 0; i < OPTION_COUNT; i++)
        table[i] = (struct option){option_rules[i].name, argument_of(&option_rules[i]), NULL,
                                   FIRST_OPTION_CODE + i};
    for (int code; (code = getopt_long(argc, argv, "-:h", table, NULL)) != -1;) {
        const OptionRule *rule = &option_rules[max32(0, optopt - FIRST_OPTION_CODE)];
        if (code == ':')
            return fail(failure, "--%s needs a value: --%s %s", rule->name, rule->name,
                        rule->value);
        if (code == '?' && optopt >= FIRST_OPTION_CODE)
            return fail(failure, "--%s takes no value", rule->name);
        if (code == '?' && optopt)
            return fail(failure, "unknown option '-%c'", optopt);
        if (code == '?')
            return fail(failure, "unknown option '%.40s'", argv[optind - 1]);
        if (code == FIRST_OPTION_CODE + OPTION_DATA && !add_folder(options, optarg, failure))
            return false;
        if (code == OPERAND_CODE)
            add_operand(operands, optarg);
        else
            options->values[code == 'h' ? OPTION_HELP : code - FIRST_OPTION_CODE] =
                optarg ? optarg : "";
    }
    while (optind < argc) /* what follows -- */
        add_operand(operands, argv[optind++]);
    return true;
}

static bool add_folders(Options *options, const Operands *operands, Failure *failure) {
    for (int32_t i = 1; i < operands->count; i++)
        if (!add_folder(options, operands->words[i], failure))
            return false;
    return true;
}

static bool read_operands(Options *options, const Operands *operands, Failure *failure) {
    const char *const *words = operands->words;
    const int32_t count = operands->count;
    const int32_t program = count > 0 ? word_find(program_names, words[0]) : PROGRAM_HOME;
    if (program == NONE)
        return fail(failure, "unknown command '%.40s'", words[0]);
    const char *operand = program_rules[program].operand;
    const int most = operand[0] ? 2 : 1;
    options->program = (Program)program;
    options->operand = count > 1 ? words[1] : NULL;
    if (program == PROGRAM_VALIDATE)
        return add_folders(options, operands, failure);
    if (count > most)
        return fail(failure, "unexpected argument '%.40s'", words[most]);
    return count == most || !operand[0] || operand[0] == '[' ||
           fail(failure, "usage: wavekeep %s %s", program_names[program], operand);
}

/* False, with the word at fault in `name`, unless each is a query that can be observed. */
static bool read_observed(const char *list, WordSet *queries, Text *name) {
    *queries = 0;
    while (parse_list_item(&list, name)) {
        const int32_t query = word_find(query_names, name->data);
        if (query == NONE || !word_in(OBSERVABLE_QUERIES, query))
            return false;
        *queries |= WORD_BIT(query);
    }
    return true;
}

static bool read_observe(Options *options, Failure *failure) {
    WordSet *queries = &options->observed;
    const char *list = options->values[OPTION_OBSERVE];
    const char *file = options->operand;
    Text name = TEXT_OF(40);
    if (list && !list[0] && file && read_observed(file, queries, &name) && !files_exist(file))
        return fail(failure, "--observe takes its list after an = sign: --observe=%.40s", file);
    return read_observed(list ? list : "", queries, &name) ||
           fail(failure, "--observe chooses among state, grid, threats and dashes, not '%s'",
                name.data);
}

static bool check_fit(const Options *options, Failure *failure) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const char *name = option_rules[option].name;
        if (!options->values[option])
            continue;
        const bool fits = option_rules[option].programs >> options->program & 1U;
        if (!fits && options->program == PROGRAM_HOME)
            return fail(failure, "--%s needs a command, such as 'wavekeep script'", name);
        if (!fits)
            return fail(failure, "--%s does not go with 'wavekeep %s'", name,
                        program_names[options->program]);
    }
    if (options->values[OPTION_CAST] &&
        (options->values[OPTION_VERIFY] || options->values[OPTION_SUMMARY] ||
         options->values[OPTION_JSON]))
        return fail(failure, "--cast does not go with --verify, --summary or --json");
    if (options->program == PROGRAM_SCORES && !options->values[OPTION_BOARD])
        return fail(failure, "'wavekeep scores' needs the scoreboard's folder: --board DIR");
    return !options->values[OPTION_PROFILE] ||
           places_check_name(options->values[OPTION_PROFILE], failure);
}

bool options_read(Options *options, int argc, char **argv, bool piped, Failure *failure) {
    *options = (Options){.program = PROGRAM_HOME};
    Operands operands = {0};
    if (!read_switches(options, &operands, argc, argv, failure))
        return false;
    if (options->values[OPTION_HELP] || options->values[OPTION_VERSION])
        return true;
    if (!read_operands(options, &operands, failure))
        return false;
    if (piped && options->program <= PROGRAM_PLAY)
        options->program = PROGRAM_SCRIPT;
    return check_fit(options, failure) && read_observe(options, failure);
}

bool options_number(const Options *options, Option option, int32_t low, int32_t high,
                    int32_t *number, Failure *failure) {
    return parse_option_number(option_rules[option].name, options->values[option], low, high,
                               number, failure);
}
