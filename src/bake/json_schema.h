/* The JSON Schema of a mod's file, for editors. */
#ifndef WAVEKEEP_BAKE_JSON_SCHEMA_H
#define WAVEKEEP_BAKE_JSON_SCHEMA_H

#include "core/state/content.h"
#include "text/text.h"

/* `file` is a name such as weapons.json, and `pages` the NULL-ended paths of the manual's pages. */
bool json_schema_print(const Content *content, const char *file, char *const *pages,
                       Failure *failure);

#endif
