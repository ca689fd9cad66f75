/* What the log has said since the run was opened, as far back as a fixed buffer holds it. */
#ifndef WAVEKEEP_TUI_MESSAGES_H
#define WAVEKEEP_TUI_MESSAGES_H

#include "tui/app.h"
#include "view/words/narrate.h"

enum { MESSAGE_BYTES = 32 * 1024 };

/* Notes end to end, oldest first: each is a header and then its text. All zeros when empty. */
typedef struct {
    size_t length;
    bool clipped; /* the oldest have made way */
    char bytes[MESSAGE_BYTES];
} Messages;

void messages_add(Messages *messages, const Story *story, int32_t turn);

/* As many of the latest as fit under a heading. The area may have no size. */
void messages_draw_latest(const Messages *messages, Canvas *canvas, Rect area, const char *title);

/* The page that shows those of the run screen. */
void messages_open(App *app);

#endif
