#include "store/map_file.h"

#include <string.h>

typedef struct {
    MapDef *map;
    const char *file;
    Failure *failure;
    int32_t line;
    int32_t starts;
} Layout;

static bool read_tile(Layout *layout, Pos cell, char letter) {
    static const char legal[] = "#~.\"^o@T";
    MapDef *map = layout->map;
    letter = letter == 't' ? 'T' : letter == 'O' ? 'o' : letter;
    if (!strchr(legal, letter))
        return fail(layout->failure, "%s:%d:%d: '%c' is not one of the tiles %s", layout->file,
                    layout->line, cell.x + 1, letter, legal);
    if (letter == 'T' && map->hideout_count == MAX_HIDEOUTS)
        return fail(layout->failure, "%s:%d: a map has at most %d T cells", layout->file,
                    layout->line, MAX_HIDEOUTS);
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

static bool read_row(Layout *layout, const char *row, int32_t width) {
    Terrain *terrain = &layout->map->terrain;
    if (width > MAX_WIDTH || terrain->height == MAX_HEIGHT)
        return fail(layout->failure, "%s:%d: a map is at most %d cells wide and %d high",
                    layout->file, layout->line, MAX_WIDTH, MAX_HEIGHT);
    for (int32_t x = 0; x < width; x++)
        if (!read_tile(layout, (Pos){x, terrain->height}, row[x]))
            return false;
    if (terrain->height > 0 && width != terrain->width)
        return fail(layout->failure, "%s:%d: this row is %d cells wide, but the first is %d",
                    layout->file, layout->line, width, terrain->width);
    terrain->width = width;
    terrain->height++;
    return true;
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
            return fail(layout->failure,
                        "%s: the cell in row %d, column %d cannot be reached from @", layout->file,
                        cell.y + 1, cell.x + 1);
        floor++;
        boss_fits |= terrain_walkable(terrain, pos_step(cell, DIR_E)) &&
                     terrain_walkable(terrain, pos_step(cell, DIR_SE)) &&
                     terrain_walkable(terrain, pos_step(cell, DIR_S));
    }
    return (floor >= LEAST_FLOOR && boss_fits) ||
           fail(layout->failure, "%s: a map needs %d cells of floor, and room for a 2x2 boss",
                layout->file, LEAST_FLOOR);
}

bool map_file_parse(MapDef *map, const char *text, const char *file, Failure *failure) {
    Layout layout = {map, file, failure, 0, 0};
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
        if (width > 0 && !read_row(&layout, text, (int32_t)width))
            return false;
        text += length + (text[length] == '\r');
        text += *text == '\n';
    }
    if (layout.starts != 1)
        return fail(failure, "%s: a map needs one @ to start on, and this has %d", file,
                    layout.starts);
    return check_ground(&layout);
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
