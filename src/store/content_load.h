/* Reads a data folder on top of other content: a row with a known id changes the keys it gives,
 * a row with a new id is added, and one with "remove" is taken out. The built-in content is data/
 * read on top of nothing. */
#ifndef WAVEKEEP_STORE_CONTENT_LOAD_H
#define WAVEKEEP_STORE_CONTENT_LOAD_H

#include "core/state/content.h"
#include "store/content_source.h"

/* Made at build time by src/bake, from data/ and from data/releases/0.1.0. Few runs need the
 * second, so it is only the text of a stored set. */
extern const Content builtin_content;
extern const char first_release_text[];

/* `base` may be NULL, and must outlast the result. Each returns NULL on failure. The second also
 * makes sure that a save could carry what it has read. */
Content *content_read(const Content *base, const ContentSource *source, Failure *failure);
Content *content_load(const Content *base, const char *folder, Failure *failure);
void content_free(Content *content);

/* The options for reading a folder, and then the results. What is not set starts zeroed. */
typedef struct {
    /* For a mod that is older than some of the game's rows: the content that it was written for,
     * and the game's. See content_clashes.h. */
    const Content *written_for, *shipped;
    bool any_size;     /* it need not fit in a save */
    bool follows_mods; /* the base is not the game's content alone */

    Findings findings;
    bool uses_later; /* it has a file or a key that release 0.1.0 lacked */
    bool redefines;  /* it gives a row of the base whole, as if that were new */
} Reading;

/* content_load(), with every fault and flaw left in `reading`. */
Content *content_study(const Content *base, const char *folder, Reading *reading);

#endif
