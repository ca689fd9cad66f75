/* Reads a data folder on top of other content: a row with a known id changes the keys it gives,
 * and a row with a new id is added. The built-in content is data/ read on top of nothing. */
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

/* What must hold before content is linked: the size of the tables that are kept as bits. */
bool content_check_tables(const Content *content, const char *folder, Failure *failure);

/* The rules that tie one row to another, or one key to another. */
bool content_check(const Content *content, const char *folder, Failure *failure);

#endif
