/* The signals that the terminal game answers. Each is passed to the event loop through a pipe. But
 * the loop may be a long way off, so one that ends the game also cuts short the session's command,
 * and sets a watch that abandons a terminal which has stopped reading. */
#ifndef WAVEKEEP_TUI_SIGNALS_H
#define WAVEKEEP_TUI_SIGNALS_H

#include "play/session.h"

typedef enum { SIGNAL_REPAINT, SIGNAL_SUSPEND, SIGNAL_END } SignalKind;

/* Returns a descriptor that is readable while a signal waits to be taken, or NONE. */
int signals_catch(Session *session);

/* Lets go of the session. The signals stay caught, so that none interrupts the last save. */
void signals_release(void);

/* Takes every signal that waits, and returns the gravest. */
SignalKind signals_take(void);

bool signals_ended(void);

/* Stops the process as Ctrl-Z does, and returns when it is continued. */
void signals_suspend(void);

/* Dies of the signal that ended the game, so that a shell learns of it. Returns if none did. */
void signals_pass_on(void);

#endif
