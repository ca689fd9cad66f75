#include "store/map_file.h"

#include <string.h>

typedef struct {
    MapDef *map;
    const char *file;
    Findings *findings;
    int32_t line;
    int32_t starts;
} Layout;

static bool read_tile(Layout *layout, Pos cell, char letter) {
    static const char legal[] = "#~.\"^o@T";
    MapDef *map = layout->map;
    letter = letter == 't' ? 'T' : letter == 'O' ? 'o' : letter;
    if ((unsigned char)letter > LAST_ASCII)
        return findings_add(layout->findings, FINDING_FAULT,
                            "%s:%d:%d: a map is drawn in ASCII, with the tiles %s", layout->file,
                            layout->line, cell.x + 1, legal);
    if (!strchr(legal, letter))
        return findings_add(layout->findings, FINDING_FAULT,
                            "%s:%d:%d: '%c' is not one of the tiles %s", layout->file, layout->line,
                            cell.x + 1, letter, legal);
    if (letter == 'T' && map->hideout_count == MAX_HIDEOUTS)
        return findings_add(layout->findings, FINDING_FAULT, "%s:%d: a map has at most %d T cells",
                            layout->file, layout->line, MAX_HIDEOUTS);
    if (letter == 'T')
        map->hideouts[map->hideout_count++] = cell;
    if (letter == '@') {
        map->start = cell;
        layout->starts++;
    }
    const size_t tile = strcspn(TILE_LETTERS, (char[]){letter, '\0'});
    terrain_set(&map->terrain, cell, tile < TILE_COUNT ? (Tile)tile : TILE_FLOOR);
    map->has_vents |= tile == TILE_VENT;
    return true;
}

/* A row with a fault counts all the same, so that those after it are judged in their places. */
static bool read_row(Layout *layout, const char *row, int32_t width) {
    Terrain *terrain = &layout->map->terrain;
    const int32_t y = terrain->height++;
    terrain->width = y == 0 ? width : terrain->width;
    for (int32_t x = 0; x < width; x++)
        if (!read_tile(layout, (Pos){x, y}, row[x]))
            return false;
    return width == terrain->width ||
           findings_add(layout->findings, FINDING_FAULT,
                        "%s:%d: this row is %d cells wide, but the first is %d", layout->file,
                        layout->line, width, terrain->width);
}

/* No cell may be safe from the horde, and four players and a boss must fit. */
static bool check_ground(const Layout *layout) {
    enum { LEAST_FLOOR = 64 };
    const Terrain *terrain = &layout->map->terrain;
    const Box all = terrain_bounds(terrain);
    int32_t floor = 0;
    bool boss_fits = false;
    Paths paths;
    paths_to(&paths, terrain, layout->map->start);
    FOR_CELLS(cell, all) {
        if (!terrain_walkable(terrain, cell))
            continue;
        if (paths_steps(&paths, cell) == NONE)
            return findings_add(layout->findings, FINDING_FAULT,
                                "%s: the cell in row %d, column %d cannot be reached from @",
                                layout->file, cell.y + 1, cell.x + 1);
        floor++;
        boss_fits |= terrain_walkable(terrain, pos_step(cell, DIR_E)) &&
                     terrain_walkable(terrain, pos_step(cell, DIR_SE)) &&
                     terrain_walkable(terrain, pos_step(cell, DIR_S));
    }
    return (floor >= LEAST_FLOOR && boss_fits) ||
           findings_add(layout->findings, FINDING_FAULT,
                        "%s: a map needs %d cells of floor, and room for a 2x2 boss", layout->file,
                        LEAST_FLOOR);
}

bool map_file_parse(MapDef *map, const char *text, const char *file, Findings *findings) {
    Layout layout = {map, file, findings, 0, 0};
    bool fine = true;
    map->terrain = (Terrain){0};
    map->hideout_count = 0;
    map->has_vents = false;
    while (*text) {
        text += strspn(text, " \t");
        const size_t length = strcspn(text, "\r\n");
        size_t width = length;
        while (width > 0 && (text[width - 1] == ' ' || text[width - 1] == '\t'))
            width--;
        layout.line++;
        if (width > MAX_WIDTH || (width > 0 && map->terrain.height == MAX_HEIGHT))
            return findings_add(findings, FINDING_FAULT,
                                "%s:%d: a map is at most %d cells wide and %d high", file,
                                layout.line, MAX_WIDTH, MAX_HEIGHT);
        fine &= width == 0 || read_row(&layout, text, (int32_t)width);
        text += length + (text[length] == '\r');
        text += *text == '\n';
    }
    if (fine && layout.starts != 1)
        return findings_add(findings, FINDING_FAULT,
                            "%s: a map needs one @ to start on, and this has %d", file,
                            layout.starts);
    return fine && check_ground(&layout);
}

MapText map_file_format(const MapDef *map) {
    const Box all = terrain_bounds(&map->terrain);
    const int32_t stride = map->terrain.width + 1;
    MapText out = {""};
    memset(out.text, '\n', (size_t)stride * (size_t)map->terrain.height);
    FOR_CELLS(cell, all)
        out.text[cell.y * stride + cell.x] = TILE_LETTERS[terrain_at(&map->terrain, cell)];
    for (int32_t i = 0; i < map->hideout_count; i++)
        out.text[map->hideouts[i].y * stride + map->hideouts[i].x] = 'T';
    out.text[map->start.y * stride + map->start.x] = '@';
    return out;
}
