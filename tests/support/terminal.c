#include "support/terminal.h"

#include "text/utf8.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 20, LEFT_BUTTON = 1 };

static void send_bytes(const char *bytes, size_t length, void *user) {
    const Terminal *terminal = user;
    REQUIRE(write(terminal->pty, bytes, length) == (ssize_t)length, "cannot type: %s",
            test_read(terminal->diagnosis));
}

static struct winsize window_of(int columns, int rows) {
    return (struct winsize){.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
}

Terminal *terminal_start_animated(int columns, int rows, const char *variables,
                                  const char *arguments) {
    Terminal *terminal = test_allocate(sizeof *terminal);
    terminal->diagnosis = program_scratch_file();
    utf8_start();
    terminal->log = open_memstream(&terminal->sent, &terminal->sent_length);
    terminal->emulator = vterm_new(rows, columns);
    vterm_set_utf8(terminal->emulator, true);
    vterm_output_set_callback(terminal->emulator, send_bytes, terminal);
    vterm_screen_enable_altscreen(vterm_obtain_screen(terminal->emulator), true);
    vterm_screen_reset(vterm_obtain_screen(terminal->emulator), true);
    const struct winsize window = window_of(columns, rows);
    terminal->process = forkpty(&terminal->pty, NULL, NULL, &window);
    REQUIRE(terminal->process >= 0, "cannot open a pseudo-terminal");
    if (terminal->process == 0) {
        program_redirect(STDERR_FILENO, terminal->diagnosis, O_WRONLY);
        program_become(
            test_format("exec env TERM=xterm-256color %s wavekeep %s", variables, arguments));
    }
    fcntl(terminal->pty, F_SETFD, FD_CLOEXEC);
    return terminal;
}

Terminal *terminal_start_with(int columns, int rows, const char *variables, const char *arguments) {
    return terminal_start_animated(columns, rows, variables,
                                   test_format("--no-animation %s", arguments));
}

Terminal *terminal_start(const char *arguments, ...) {
    TEST_FORMATTED(line, arguments);
    return terminal_start_with(80, 24, "", line);
}

void terminal_type(Terminal *terminal, const char *characters) {
    send_bytes(characters, strlen(characters), terminal);
}

void terminal_press(Terminal *terminal, VTermKey key) {
    vterm_keyboard_key(terminal->emulator, key, VTERM_MOD_NONE);
}

void terminal_click(Terminal *terminal, VTermPos place) {
    vterm_mouse_move(terminal->emulator, place.row, place.col, VTERM_MOD_NONE);
    vterm_mouse_button(terminal->emulator, LEFT_BUTTON, true, VTERM_MOD_NONE);
    vterm_mouse_button(terminal->emulator, LEFT_BUTTON, false, VTERM_MOD_NONE);
}

void terminal_click_on(Terminal *terminal, const char *text) {
    terminal_click(terminal, terminal_wait(terminal, "%s", text));
}

VTermScreenCell terminal_cell(Terminal *terminal, VTermPos place) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(terminal->emulator), place, &cell);
    return cell;
}

VTermPos terminal_cursor(Terminal *terminal) {
    VTermPos place;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal->emulator), &place);
    return place;
}

static VTermPos screen_size(const Terminal *terminal) {
    VTermPos size;
    vterm_get_size(terminal->emulator, &size.row, &size.col);
    return size;
}

/* The second cell of a wide character holds -1. */
static void print_cell(FILE *text, VTermScreenCell cell) {
    if (cell.chars[0] == 0)
        fputc(' ', text);
    for (int i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i] && cell.chars[0] != UINT32_MAX;
         i++)
        fputs(utf8_spell(cell.chars[i]).text, text);
}

static const char *rows_of(Terminal *terminal, int first, int count, const char *ending) {
    char *buffer = NULL;
    size_t length = 0;
    FILE *text = open_memstream(&buffer, &length);
    for (int row = first; row < first + count; row++) {
        for (int column = 0; column < screen_size(terminal).col; column++)
            print_cell(text, terminal_cell(terminal, (VTermPos){row, column}));
        fputs(ending, text);
    }
    fclose(text);
    const char *kept = test_format("%s", buffer);
    free(buffer);
    return kept;
}

const char *terminal_row(Terminal *terminal, int row) { return rows_of(terminal, row, 1, ""); }

const char *terminal_text(Terminal *terminal) {
    return rows_of(terminal, 0, screen_size(terminal).row, "\n");
}

VTermPos terminal_place_in(const char *screen, const char *found) {
    VTermPos place = {0, 0};
    for (; found && screen < found; screen += utf8_read(screen).bytes)
        place = *screen == '\n' ? (VTermPos){place.row + 1, 0}
                                : (VTermPos){place.row, place.col + utf8_read(screen).width};
    return place;
}

/* Takes in one piece of output. False when none came in time, or the program has gone. */
static bool receive(Terminal *terminal, time_t seconds) {
    char bytes[1 << 14];
    struct pollfd output = {.fd = terminal->pty, .events = POLLIN};
    if (seconds < 0 || poll(&output, 1, (int)seconds * 1000) <= 0)
        return false;
    const ssize_t length = read(terminal->pty, bytes, sizeof bytes);
    if (length <= 0)
        return false;
    vterm_input_write(terminal->emulator, bytes, length);
    fwrite(bytes, 1, length, terminal->log);
    fflush(terminal->log);
    return true;
}

static bool is_busy(pid_t process) {
    char line[512] = "";
    FILE *file = fopen(test_format("/proc/%d/stat", process), "r");
    const char *name_end = file && fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    if (file)
        fclose(file);
    return name_end && strchr("RD", name_end[2]);
}

/* A frame may come in pieces. It is whole once the program sleeps with nothing left to read. */
static void receive_frame(Terminal *terminal, time_t deadline) {
    for (bool more = true; more && time(NULL) < deadline; poll(NULL, 0, more)) {
        more = is_busy(terminal->process);
        while (receive(terminal, 0))
            more = true;
    }
}

static VTermPos wait_until(Terminal *terminal, const char *text, bool wanted) {
    const time_t deadline = time(NULL) + PATIENCE_SECONDS;
    do {
        receive_frame(terminal, deadline);
        const char *screen = terminal_text(terminal);
        const char *found = strstr(screen, text);
        if ((found != NULL) == wanted)
            return terminal_place_in(screen, found);
    } while (receive(terminal, deadline - time(NULL)));
    test_fail(__FILE__, __LINE__, "'%s' never %s:\n%s%s", text, wanted ? "appeared" : "went away",
              terminal_text(terminal), test_read(terminal->diagnosis));
}

VTermPos terminal_wait(Terminal *terminal, const char *text, ...) {
    TEST_FORMATTED(wanted, text);
    return wait_until(terminal, wanted, true);
}

static bool have_same_cells(Terminal *a, Terminal *b) {
    const VTermPos size = screen_size(a);
    for (int i = 0; i < size.row * size.col; i++) {
        const VTermScreenCell one = terminal_cell(a, (VTermPos){i / size.col, i % size.col});
        const VTermScreenCell other = terminal_cell(b, (VTermPos){i / size.col, i % size.col});
        if (one.chars[0] > ' ' && !vterm_color_is_equal(&one.fg, &other.fg))
            return false;
    }
    return strcmp(terminal_text(a), terminal_text(b)) == 0;
}

int terminal_percent_used(Terminal *terminal) {
    enum { PARTS = 10 };
    const VTermPos size = screen_size(terminal);
    bool used[PARTS][PARTS] = {0};
    int count = 0;
    for (int i = 0; i < size.row * size.col; i++) {
        const VTermPos at = {i / size.col, i % size.col};
        bool *part =
            &used[(at.row * PARTS + PARTS - 1) / size.row][(at.col * PARTS + PARTS - 1) / size.col];
        if (!*part && terminal_cell(terminal, at).chars[0] > ' ') {
            *part = true;
            count++;
        }
    }
    return count;
}

void terminal_wait_like(Terminal *terminal, Terminal *model) {
    const time_t deadline = time(NULL) + PATIENCE_SECONDS;
    while (!have_same_cells(terminal, model))
        REQUIRE(receive(terminal, deadline - time(NULL)), "it stays as\n%snot\n%s",
                terminal_text(terminal), terminal_text(model));
}

void terminal_wait_quiet(Terminal *terminal) {
    enum { PAUSE_MS = 250 };
    const time_t deadline = time(NULL) + PATIENCE_SECONDS;
    struct pollfd output = {.fd = terminal->pty, .events = POLLIN};
    while (poll(&output, 1, PAUSE_MS) > 0 && receive(terminal, 0))
        REQUIRE(time(NULL) < deadline, "it never falls silent:\n%s", terminal_text(terminal));
}

void terminal_wait_gone(Terminal *terminal, const char *text) { wait_until(terminal, text, false); }

void terminal_type_for(Terminal *terminal, const char *characters, const char *awaited) {
    terminal_type(terminal, characters);
    wait_until(terminal, awaited, true);
}

void terminal_click_for(Terminal *terminal, const char *text, const char *awaited) {
    terminal_click_on(terminal, text);
    wait_until(terminal, awaited, true);
}

const char *terminal_invitation(Terminal *host) {
    static const char start[] = "join 127.0.0.1:";
    wait_until(host, start, true);
    const char *found = strstr(terminal_text(host), start);
    return test_format("%.*s", (int)(strstr(found, "  ") - found), found);
}

bool terminal_has_mode(const Terminal *terminal, int mode) {
    const char *number = test_format("%d", mode);
    bool on = false;
    for (const char *at = terminal->sent; (at = strstr(at, CSI "?"));) {
        at += strlen(CSI "?");
        const size_t length = strspn(at, "0123456789;");
        if (strstr(test_format(";%.*s;", (int)length, at), test_format(";%s;", number)))
            on = at[length] == 'h';
    }
    return on;
}

bool terminal_is_cooked(const Terminal *terminal) {
    struct termios modes;
    REQUIRE(tcgetattr(terminal->pty, &modes) == 0, "cannot read the terminal's modes");
    return (modes.c_lflag & ICANON) && (modes.c_lflag & ECHO) && (modes.c_iflag & IXON);
}

void terminal_resize(Terminal *terminal, int columns, int rows) {
    const struct winsize window = window_of(columns, rows);
    vterm_set_size(terminal->emulator, rows, columns);
    REQUIRE(ioctl(terminal->pty, TIOCSWINSZ, &window) == 0, "cannot resize the terminal");
}

void terminal_signal(Terminal *terminal, int number) {
    REQUIRE(kill(terminal->process, number) == 0, "cannot send signal %d", number);
}

Finished terminal_hang_up(Terminal *terminal) {
    close(terminal->pty);
    const int status = program_wait(terminal->process, terminal->diagnosis);
    return (Finished){status, terminal_text(terminal), test_read(terminal->diagnosis)};
}

Finished terminal_end(Terminal *terminal) {
    const time_t deadline = time(NULL) + PATIENCE_SECONDS;
    while (receive(terminal, deadline - time(NULL)))
        continue;
    REQUIRE(time(NULL) < deadline, "the program never ended:\n%s", terminal_text(terminal));
    const int status = program_wait(terminal->process, terminal->diagnosis);
    close(terminal->pty);
    return (Finished){status, terminal_text(terminal), test_read(terminal->diagnosis)};
}
