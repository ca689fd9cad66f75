#include "text/parse.h"

#include <string.h>

static const char blanks[] = " \t\r\n\v\f";

bool mistake(Mistake *mistake, const char *code, const char *format, ...) {
    Text text = TEXT_IN(mistake->failure.message);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    mistake->code = code;
    return false;
}

bool parse_uint64(const char *text, uint64_t *seed) {
    uint64_t value = 0;
    for (const char *digit = text; *digit; digit++)
        if (*digit < '0' || *digit > '9' || __builtin_mul_overflow(value, 10U, &value) ||
            __builtin_add_overflow(value, *digit - '0', &value))
            return false;
    *seed = value;
    return *text != '\0';
}

bool parse_number(const char *text, int32_t low, int32_t high, int32_t *number) {
    uint64_t value;
    if (!parse_uint64(text, &value) || value < (uint64_t)low || value > (uint64_t)high)
        return false;
    *number = (int32_t)value;
    return true;
}

bool parse_option_number(const char *name, const char *typed, int32_t low, int32_t high,
                         int32_t *number, Failure *failure) {
    return !typed || parse_number(typed, low, high, number) ||
           fail(failure, "--%s must be a whole number from %d to %d, not '%.40s'", name, low, high,
                typed);
}

bool parse_list_item(const char **list, Text *item) {
    const char *start = *list + strspn(*list, ", ");
    const size_t length = strcspn(start, ", ");
    text_clear(item);
    text_add(item, "%.*s", (int)length, start);
    *list = start + length;
    return length > 0;
}

/* A # starts a comment only at the start of a word, so a file name may hold one. */
static size_t length_without_comment(const char *line) {
    size_t length = 0;
    while (line[length] && !(line[length] == '#' && (!length || strchr(blanks, line[length - 1]))))
        length++;
    while (length > 0 && strchr(blanks, line[length - 1]))
        length--;
    return length;
}

static bool take_seat(Words *words, const char *prefix, Mistake *error) {
    if (!parse_number(prefix + 1, 1, MAX_SEATS, &words->seat))
        return mistake(error, "no_such_seat", "'%.20s' is not a seat; seats are @1 to @%d.", prefix,
                       MAX_SEATS);
    words->seat--;
    return true;
}

bool parse_words(Words *words, const char *line, Mistake *error) {
    if (strnlen(line, MAX_LINE + 1) > MAX_LINE)
        return mistake(error, "line_too_long", "A line holds at most %d bytes.", MAX_LINE);
    const size_t length = length_without_comment(line);
    memcpy(words->line, line, length);
    words->line[length] = '\0';
    memcpy(words->buffer, words->line, length + 1);
    words->seat = NONE;
    words->count = 0;
    words->rest = "";
    for (int32_t i = 0; i < MAX_WORDS; i++)
        words->word[i] = "";
    char *place = NULL;
    for (char *word = strtok_r(words->buffer, blanks, &place); word && words->count < MAX_WORDS;
         word = strtok_r(NULL, blanks, &place)) {
        if (word[0] == '@' && words->count == 0 && words->seat == NONE) {
            if (!take_seat(words, word, error))
                return false;
            continue;
        }
        if (words->count == 1)
            words->rest = words->line + (word - words->buffer);
        words->word[words->count++] = word;
    }
    return words->count > 0 || words->seat == NONE ||
           mistake(error, "bad_arguments", "@%d needs a command after it.", words->seat + 1);
}

bool parse_id(const Content *content, Kind kind, const char *text, int32_t *index, Mistake *error) {
    *index = content_find(content, kind, text);
    if (*index != NONE)
        return true;
    Text ids = TEXT_OF(320);
    for (int32_t i = 0; i < content->counts[kind]; i++)
        text_add(&ids, "%s%s", i ? ", " : "", content_id(content, kind, i));
    return mistake(error, "unknown_id", "There is no %s '%.40s'. Choose from: %s.",
                   kind_names[kind], text, ids.data);
}

/* What follows a verb. Each letter of `takes` is one word: a direction, an id, a number, an
 * optional slot, or the x and y of a cell. */
typedef struct {
    const char *takes;
    const char *usage;
    const char *what;
    int32_t kind_count;
    Kind kinds[4];
} Syntax;

static const Syntax syntaxes[VERB_COUNT] = {
    [VERB_MOVE] = {.takes = "d", .usage = " DIR"},
    [VERB_DASH] = {.takes = "d", .usage = " DIR"},
    [VERB_BUY] = {"i",
                  " ID",
                  "upgrade, training or boon",
                  4,
                  {KIND_UPGRADE, KIND_TRAINING, KIND_WEAPON, KIND_BOON}},
    [VERB_LOCK] = {"i", " ID", "boon", 1, {KIND_BOON}},
    [VERB_BANISH] = {"i", " ID", "boon", 1, {KIND_BOON}},
    [VERB_CHOOSE] = {"i", " ID", "kind of wave", 1, {KIND_WAVE}},
    [VERB_PICK] = {"is", " ID [SLOT]", "weapon or boon", 2, {KIND_WEAPON, KIND_BOON}},
    [VERB_CHEAT_GOLD] = {.takes = "n", .usage = " N"},
    [VERB_CHEAT_XP] = {.takes = "n", .usage = " N"},
    [VERB_CHEAT_HP] = {.takes = "n", .usage = " N"},
    [VERB_CHEAT_WAVE] = {.takes = "n", .usage = " N"},
    [VERB_CHEAT_GIVE] =
        {"i", " ID", "weapon, boon or drop", 3, {KIND_WEAPON, KIND_BOON, KIND_DROP}},
    [VERB_CHEAT_SPAWN] = {"ixy", " ID X Y", "enemy or drop", 2, {KIND_ENEMY, KIND_DROP}},
};

static bool parse_dir(const char *text, Dir *dir, Mistake *error) {
    static const char *const long_names[] = {
        "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", NULL};
    const int32_t found = max32(word_find(dir_names, text), word_find(long_names, text));
    if (found == NONE)
        return mistake(error, "bad_arguments",
                       "'%.40s' is not a direction; use n, ne, e, se, s, sw, w or nw.", text);
    *dir = (Dir)found;
    return true;
}

static bool parse_item(const Content *content, const Syntax *syntax, const char *text, Item *item,
                       Mistake *error) {
    for (int32_t i = 0; i < syntax->kind_count; i++) {
        *item = (Item){syntax->kinds[i], content_find(content, syntax->kinds[i], text)};
        if (item->index != NONE)
            return true;
    }
    return mistake(error, "unknown_id",
                   "There is no %s '%.40s'. 'shop' and 'wavekeep list' show the ids.", syntax->what,
                   text);
}

static bool parse_argument(const Content *content, char kind, const char *text, Command *command,
                           Mistake *error) {
    if (kind == 'd')
        return parse_dir(text, &command->dir, error);
    if (kind == 'i')
        return parse_item(content, &syntaxes[command->verb], text, &command->item, error);
    int32_t *number = kind == 'x'   ? &command->at.x
                      : kind == 'y' ? &command->at.y
                                    : &command->number;
    const int32_t low = kind == 's';
    const int32_t high = kind == 's' ? MAX_WEAPONS : LARGEST;
    return parse_number(text, low, high, number) ||
           mistake(error, "bad_arguments", "'%.40s' is not a whole number from %d to %d.", text,
                   low, high);
}

/* Returns how many words the verb took, or 0. */
static int32_t parse_verb(const Words *words, Verb *verb, Mistake *error) {
    const bool cheat = word_matches("cheat", words->word[0]);
    Text name = TEXT_OF(COMMAND_SIZE);
    text_put(&name, cheat ? "cheat " : "");
    text_put(&name, words->word[cheat]);
    const int32_t found = word_find(verb_names, name.data);
    if (found == NONE)
        return mistake(error, "unknown_command", "There is no command '%.40s'; 'help' lists them.",
                       name.data);
    *verb = (Verb)found;
    return 1 + cheat;
}

bool parse_command(const Content *content, const Words *words, Command *command, Mistake *error) {
    *command = (Command){.seat = max32(0, words->seat), .item = NO_ITEM};
    const int32_t first = parse_verb(words, &command->verb, error);
    if (first == 0)
        return false;
    const Syntax *syntax = &syntaxes[command->verb];
    const char *takes = syntax->takes ? syntax->takes : "";
    const int32_t given = words->count - first;
    if (given < (int32_t)strcspn(takes, "s") || given > (int32_t)strlen(takes))
        return mistake(error, "bad_arguments", "Usage: %s%s", verb_names[command->verb],
                       syntax->usage ? syntax->usage : "");
    for (int32_t i = 0; i < given; i++)
        if (!parse_argument(content, takes[i], words->word[first + i], command, error))
            return false;
    return true;
}

void format_command(Text *text, const Content *content, const Command *command, bool with_seat) {
    if (with_seat)
        text_add(text, "@%d ", command->seat + 1);
    text_put(text, verb_names[command->verb]);
    for (const char *kind = syntaxes[command->verb].takes; kind && *kind; kind++) {
        if (*kind == 'd' || *kind == 'i') {
            text_put(text, " ");
            text_put(text, *kind == 'd' ? dir_names[command->dir]
                                        : content_entry(content, command->item)->id);
        } else if (*kind == 'x' || *kind == 'y') {
            text_add(text, " %d", *kind == 'x' ? command->at.x : command->at.y);
        } else if (*kind == 'n' || command->number > 0) {
            text_add(text, " %d", command->number);
        }
    }
}
