/* A whole set of content as one JSON object, which content_read() takes back on top of nothing. */
#ifndef WAVEKEEP_STORE_CONTENT_BUNDLE_H
#define WAVEKEEP_STORE_CONTENT_BUNDLE_H

#include "core/state/content.h"

#include <jansson.h>

/* The limit on a bundle as it is laid out in a file. It leaves room for a run beside it within
 * MAX_FILE_BYTES. */
enum { MAX_BUNDLE_BYTES = 3 << 20 };

json_t *content_to_bundle(const Content *content);

/* Takes a row out of the bundle of `content`, and leaves whatever names it. */
void content_bundle_remove(json_t *bundle, const Content *content, Item item);

/* A profile stores a set as a document whose only key is the bundle. */
#define STORED_SET_FORMAT "wavekeep-rules"
enum { STORED_SET_VERSION = 1 };

/* The text of that document, which the caller frees. NULL if there is no memory. */
char *content_to_stored_text(const Content *content);

/* `base` is what the content was read on top of, or NULL. */
bool content_fits_bundle(const Content *content, const Content *base);

#endif
