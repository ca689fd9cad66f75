/* The kinds of content that a player can browse, in lists and in the codex. */
#ifndef WAVEKEEP_VIEW_CATALOGUE_H
#define WAVEKEEP_VIEW_CATALOGUE_H

#include "core/state/content.h"

typedef struct {
    const char *name;
    Kind kind;
    bool for_modders; /* it is in the lists, but not in the codex */
    bool (*only)(const Content *content, int32_t row);   /* NULL for every row */
    bool (*except)(const Content *content, int32_t row); /* NULL for none */
} Chapter;

enum { CHAPTER_COUNT = 26 };

extern const Chapter chapters[CHAPTER_COUNT];

int32_t chapter_size(const Content *content, const Chapter *chapter);
Item chapter_item(const Content *content, const Chapter *chapter, int32_t number);

#endif
