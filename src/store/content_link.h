/* Works out everything under `linked` in content that has just been read, so that the rules need
 * not search for it at every turn. It can be done again, as when a mod is read on top. */
#ifndef WAVEKEEP_STORE_CONTENT_LINK_H
#define WAVEKEEP_STORE_CONTENT_LINK_H

#include "core/state/content.h"

/* The content, with leave to write to it. */
typedef struct {
    const Content *content;
    Rules *rules;
    char *const *rows; /* for each Kind */
} Linker;

void content_link(const Linker *linker);

#endif
