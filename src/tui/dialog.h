/* Small screens that say one thing: a notice or a question. */
#ifndef WAVEKEEP_TUI_DIALOG_H
#define WAVEKEEP_TUI_DIALOG_H

#include "tui/app.h"

void dialog_tell(App *app, const char *text);

/* The safe answer is the one chosen to begin with. The dialog closes before either is called, and
 * `no` may be NULL. */
typedef struct {
    const char *yes_label, *no_label;
    void (*yes)(App *app);
    void (*no)(App *app);
} Answers;

void dialog_ask(App *app, const char *question, Answers answers);

#endif
