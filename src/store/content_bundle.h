/* A whole set of content as one JSON object, which content_read() takes back on top of nothing. */
#ifndef WAVEKEEP_STORE_CONTENT_BUNDLE_H
#define WAVEKEEP_STORE_CONTENT_BUNDLE_H

#include "core/state/content.h"

#include <jansson.h>

/* As it is laid out in a file. That leaves room for a run beside it within MAX_FILE_BYTES. */
enum { MAX_BUNDLE_BYTES = 3 << 20 };

json_t *content_to_bundle(const Content *content);

/* The same as text. It holds only one table in memory at a time. */
void content_print_bundle(FILE *stream, const Content *content);
bool content_fits_bundle(const Content *content);

#endif
