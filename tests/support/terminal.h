/* The real screen: wavekeep on a pseudo-terminal, its output interpreted by libvterm. Tests wait
 * for text, never for time; a wait that is not met fails the test and prints the screen. Rows and
 * columns count from 0. */
#ifndef WAVEKEEP_TESTS_TERMINAL_H
#define WAVEKEEP_TESTS_TERMINAL_H

#include "support/program.h"

#include <stdio.h>
#include <vterm.h>

typedef struct {
    pid_t process;
    int pty;
    VTerm *emulator;
    FILE *log;  /* keeps `sent` up to date */
    char *sent; /* every byte that the program has sent */
    size_t sent_length;
    const char *diagnosis; /* the file that takes its standard error */
} Terminal;

/* Keys to type among other characters. After a wound, a question or a purchase, the same key counts
 * only after a pause, or after another key. LET_GO is one that merely redraws the screen. */
#define LET_GO "\f"
#define ESC "\033"
#define CSI ESC "["
#define SS3 ESC "O"
#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define F1 "\033OP"
#define WHEEL_UP CSI "<64;9;9M"
#define WHEEL_DOWN CSI "<65;9;9M"
#define PASTED(text) CSI "200~" text CSI "201~"

/* `wavekeep ARGUMENTS` on an 80x24 xterm-256color. */
FORMAT_LIKE(1, 2) Terminal *terminal_start(const char *arguments, ...);

/* The same at any size, with variables such as "TERM=vt100 NO_COLOR=1". */
Terminal *terminal_start_with(int columns, int rows, const char *variables, const char *arguments);

/* Those two add --no-animation, so that each key has one frame. This does not. */
Terminal *terminal_start_animated(int columns, int rows, const char *variables,
                                  const char *arguments);

/* Types characters as they are, "\r" being Enter; presses a key such as VTERM_KEY_ESCAPE or
 * VTERM_KEY_FUNCTION(1); clicks the left button on a cell, or on the start of some text. */
void terminal_type(Terminal *terminal, const char *characters);
void terminal_press(Terminal *terminal, VTermKey key);
void terminal_click(Terminal *terminal, VTermPos place);
void terminal_click_on(Terminal *terminal, const char *text);

/* Waits until the text is on one row of the screen, and says where; or until it is on none. */
FORMAT_LIKE(2, 3) VTermPos terminal_wait(Terminal *terminal, const char *text, ...);
void terminal_wait_gone(Terminal *terminal, const char *text);

/* Waits until it shows just what another does, in the same inks. */
void terminal_wait_like(Terminal *terminal, Terminal *model);

/* Takes in what comes until there is a pause longer than any effect. A slow machine may end it
 * early, so assert only upper bounds on what came. */
void terminal_wait_quiet(Terminal *terminal);

/* Types, or clicks on some text, and then waits for other text. */
void terminal_type_for(Terminal *terminal, const char *characters, const char *awaited);
void terminal_click_for(Terminal *terminal, const char *text, const char *awaited);

/* Waits for a host's lobby, and returns the arguments that it gives for joining. */
const char *terminal_invitation(Terminal *host);

/* The screen as last received, in UTF-8. Only a wait receives more. */
const char *terminal_row(Terminal *terminal, int row);
const char *terminal_text(Terminal *terminal);
VTermScreenCell terminal_cell(Terminal *terminal, VTermPos place);
VTermPos terminal_cursor(Terminal *terminal);

/* The screen is cut into a hundred equal parts, and those that have a character in them are
 * counted. So a painted background or a frame round nothing counts for little. */
int terminal_percent_used(Terminal *terminal);

/* Where a pointer into what terminal_text() gave is on the screen. */
VTermPos terminal_place_in(const char *screen, const char *found);

enum { CURSOR_MODE = 25, MOUSE_MODE = 1000, PASTE_MODE = 2004 };

/* Whether the last that was sent about one of these private modes switched it on. */
bool terminal_has_mode(const Terminal *terminal, int mode);

/* Whether it is in the modes that a shell expects. */
bool terminal_is_cooked(const Terminal *terminal);

void terminal_resize(Terminal *terminal, int columns, int rows);
void terminal_signal(Terminal *terminal, int number);

/* Waits for the exit. `out` is the screen left behind. */
Finished terminal_end(Terminal *terminal);

/* Closes the terminal under the program, as a dropped connection does, and waits for the exit. */
Finished terminal_hang_up(Terminal *terminal);

#endif
