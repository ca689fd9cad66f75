#include "tui/terminal/sequences.h"

#include <string.h>

enum { RUB_OUT = 0x7f, INCOMPLETE = 0, MOST_NUMBERS = 3 };

/* What follows Esc [ or Esc O: numbers with ; between them, and a final byte. */
typedef struct {
    char introducer;
    char mark; /* one of <=>? before the numbers, or 0 */
    int32_t numbers[MOST_NUMBERS];
    char final;
} Sequence;

/* By the final byte. The small letters are rxvt's arrows with a modifier. */
static const Key lettered[RUB_OUT + 1] = {
    ['A'] = PRESS_UP,     ['B'] = PRESS_DOWN,     ['C'] = PRESS_RIGHT,  ['D'] = PRESS_LEFT,
    ['a'] = PRESS_UP,     ['b'] = PRESS_DOWN,     ['c'] = PRESS_RIGHT,  ['d'] = PRESS_LEFT,
    ['E'] = PRESS_CENTRE, ['G'] = PRESS_CENTRE,   ['F'] = PRESS_END,    ['H'] = PRESS_HOME,
    ['P'] = PRESS_F1,     ['Q'] = PRESS_F1 + 1,   ['R'] = PRESS_F1 + 2, ['S'] = PRESS_F1 + 3,
    ['M'] = PRESS_ENTER,  ['Z'] = PRESS_BACK_TAB, ['L'] = PRESS_INSERT,
};

/* By the number before a ~. The function keys' numbers have gaps. */
static Key numbered(int32_t number) {
    static const Key editing[] = {PRESS_UNKNOWN,   PRESS_HOME, PRESS_INSERT,
                                  PRESS_DELETE,    PRESS_END,  PRESS_PAGE_UP,
                                  PRESS_PAGE_DOWN, PRESS_HOME, PRESS_END};
    static const int32_t functions[] = {11, 12, 13, 14, 15, 17, 18, 19, 20, 21,
                                        23, 24, 25, 26, 28, 29, 31, 32, 33, 34};
    enum { PASTE_START = 200, PASTE_END = 201 };
    if (number < COUNT_OF(editing))
        return editing[number];
    for (int32_t i = 0; i < COUNT_OF(functions); i++)
        if (functions[i] == number)
            return PRESS_F1 + i;
    return number == PASTE_START ? PRESS_PASTE_START
           : number == PASTE_END ? PRESS_PASTE_END
                                 : PRESS_UNKNOWN;
}

/* xterm adds 1 to a set of bits, and rxvt changes the final byte. */
static Key modifiers_of(const Sequence *s) {
    const bool ss3 = s->introducer == 'O';
    const int32_t bits = max32(1, ss3 ? max32(s->numbers[0], s->numbers[1]) : s->numbers[1]) - 1;
    if (s->final >= 'a' && s->final <= 'd')
        return ss3 ? WITH_CTRL : WITH_SHIFT;
    if (s->final == '$' || s->final == '^' || s->final == '@')
        return (s->final != '^' ? WITH_SHIFT : 0) | (s->final != '$' ? WITH_CTRL : 0);
    return (bits & 1 ? WITH_SHIFT : 0) | (bits & 2 ? WITH_ALT : 0) | (bits & 4 ? WITH_CTRL : 0);
}

static Key key_of_sequence(const Sequence *s) {
    enum { PAD_OFFSET = 'p' - '0' }; /* the number pad in application mode, from * to 9 */
    const bool ss3 = s->introducer == 'O';
    if (ss3 && s->final >= 'j' && s->final <= 'y')
        return s->final - PAD_OFFSET;
    if (!ss3 && !s->mark && s->final == 'n')
        return PRESS_CAUGHT_UP;
    Key key = PRESS_UNKNOWN;
    if (!s->mark && strchr("~$^@", s->final))
        key = numbered(s->numbers[0]);
    else if (!s->mark && (ss3 || s->numbers[0] <= 1) && lettered[(int)s->final])
        key = lettered[(int)s->final];
    return key > PRESS_LAST_KEY ? key : key | modifiers_of(s);
}

/* `x` and `y` count from 1. */
static Press press_of_mouse(int32_t button, int32_t x, int32_t y) {
    enum { LEFT = 0, WHEEL_UP = 64, WHEEL_DOWN = 65, MODIFIERS = 4 | 8 | 16 };
    button &= ~MODIFIERS;
    return (Press){.key = button == LEFT         ? PRESS_CLICK
                          : button == WHEEL_UP   ? PRESS_WHEEL_UP
                          : button == WHEEL_DOWN ? PRESS_WHEEL_DOWN
                                                 : PRESS_NOTHING,
                   .at = {x - 1, y - 1}};
}

/* An old mouse report and the Linux console's F1 to F5 run on past what looks a final byte. */
static int32_t read_irregular(const unsigned char *bytes, int32_t length, Press *press) {
    const int32_t whole = bytes[2] == 'M' ? 6 : 4;
    if (length < whole)
        return INCOMPLETE;
    if (bytes[2] == 'M')
        *press = press_of_mouse(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ');
    else if (bytes[3] >= 'A' && bytes[3] <= 'E')
        press->key = PRESS_F1 + bytes[3] - 'A';
    return whole;
}

/* Returns where the final byte is. To rxvt a $ is one; elsewhere it comes only after a mark. */
static int32_t read_numbers(const char *bytes, Sequence *s) {
    enum { LARGEST_NUMBER = 100000 };
    int32_t at = 2;
    if (bytes[at] >= '<' && bytes[at] <= '?')
        s->mark = bytes[at++];
    for (int32_t i = 0; bytes[at] >= ' ' && bytes[at] < '@' && (s->mark || bytes[at] != '$'); at++)
        if (bytes[at] == ';')
            i++;
        else if (bytes[at] >= '0' && bytes[at] <= '9' && i < MOST_NUMBERS)
            s->numbers[i] = min32(s->numbers[i] * 10 + bytes[at] - '0', LARGEST_NUMBER);
    return at;
}

static int32_t read_control(const char *bytes, int32_t length, Press *press) {
    if (bytes[1] == '[' && (bytes[2] == 'M' || bytes[2] == '['))
        return read_irregular((const unsigned char *)bytes, length, press);
    Sequence s = {.introducer = bytes[1]};
    const int32_t end = read_numbers(bytes, &s);
    if (end == length)
        return INCOMPLETE;
    s.final = bytes[end];
    if (s.final < ' ' || s.final > '~') /* it was broken off by another key */
        return end;
    if (s.mark != '<')
        press->key = key_of_sequence(&s);
    else if (s.final == 'M')
        *press = press_of_mouse(s.numbers[0], s.numbers[1], s.numbers[2]);
    else
        press->key = PRESS_NOTHING; /* a button's release */
    return end + 1;
}

/* A terminal's answer to some earlier program. It ends with a bell, or with Esc and a backslash. */
static int32_t read_string(const char *bytes, int32_t length) {
    const int32_t end = 2 + (int32_t)strcspn(bytes + 2, "\a\033");
    if (end + (bytes[end] == ESCAPE) >= length)
        return INCOMPLETE;
    return bytes[end] != ESCAPE ? end + 1 : bytes[end + 1] == '\\' ? end + 2 : end;
}

static Key key_of_control_byte(char byte) {
    switch (byte) {
    case '\r':
    case '\n':
        return PRESS_ENTER;
    case '\t':
        return PRESS_TAB;
    case '\b':
    case RUB_OUT:
        return PRESS_BACKSPACE;
    case '\f':
        return PRESS_REDRAW;
    case '\0':
        return WITH_CTRL | ' ';
    default:
        return WITH_CTRL | (byte + (byte < ESCAPE ? '`' : '@'));
    }
}

static int32_t read_character(const char *bytes, Press *press) {
    if ((unsigned char)bytes[0] < ' ' || bytes[0] == RUB_OUT) {
        press->key = key_of_control_byte(bytes[0]);
        return 1;
    }
    const Letter letter = utf8_read(bytes);
    press->key = letter.printable ? (Key)letter.code : PRESS_UNKNOWN;
    return letter.cut ? INCOMPLETE : letter.bytes;
}

/* Esc and then a character is how a terminal sends Alt with that character. */
static int32_t read_with_alt(const char *bytes, Press *press) {
    const int32_t used = read_character(bytes + 1, press);
    if (used == INCOMPLETE)
        return INCOMPLETE;
    if (press->key > PRESS_LAST_KEY) {
        press->key = PRESS_ESCAPE;
        return 1;
    }
    press->key |= WITH_ALT;
    return 1 + used;
}

static int32_t read_escaped(const char *bytes, int32_t length, bool all, Press *press) {
    if (length == 1 || bytes[1] == ESCAPE) {
        press->key = PRESS_ESCAPE;
        return length > 1 || all ? 1 : INCOMPLETE;
    }
    if (!bytes[1] || !strchr("[O]PX^_", bytes[1]) || (all && length == 2))
        return read_with_alt(bytes, press);
    return strchr("[O", bytes[1]) ? read_control(bytes, length, press) : read_string(bytes, length);
}

int32_t sequence_read(const char *bytes, int32_t length, bool all, Press *press) {
    *press = (Press){.key = PRESS_UNKNOWN};
    const int32_t used =
        bytes[0] == ESCAPE ? read_escaped(bytes, length, all, press) : read_character(bytes, press);
    if (used != INCOMPLETE || !all)
        return used;
    press->key = PRESS_UNKNOWN;
    return length;
}
