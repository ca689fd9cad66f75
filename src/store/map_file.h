/* A map's layout: rows of TILE_LETTERS, with one @ for the start and a T wherever the tortoise
 * may hide. */
#ifndef WAVEKEEP_STORE_MAP_FILE_H
#define WAVEKEEP_STORE_MAP_FILE_H

#include "core/state/content.h"
#include "store/findings.h"

/* `file` is only for messages. */
bool map_file_parse(MapDef *map, const char *text, const char *file, Findings *findings);

typedef struct {
    char text[MAX_HEIGHT * (MAX_WIDTH + 1) + 1];
} MapText;

/* The text that parses back to this layout. */
MapText map_file_format(const MapDef *map);

#endif
