#include "view/screen/tiles.h"

const TileLook tile_looks[TILE_COUNT] = {
    [TILE_WALL] = {"##", ON_SLATE, NULL, "A wall. It blocks steps, sight and shots."},
    [TILE_WATER] = {"~~", HUE_BLUE, "deep water",
                    "Deep water. Shots cross it, and an enemy pushed in drowns."},
    [TILE_UNKNOWN] = {"  ", HUE_PLAIN, NULL, "You have not seen this yet."},
    [TILE_FLOOR] = {". ", INK_DARK | GROUND, NULL, "Open floor."},
    [TILE_BRUSH] = {"\"\"", HUE_GREEN, "brush: blocks shots",
                    "Brush. You can walk through it, but not see or shoot through it."},
    [TILE_EMBERS] = {"^^", HUE_ORANGE, "embers: they burn",
                     "Embers. They burn whoever ends a turn here, enemies too."},
    [TILE_VENT] = {"()", HUE_BROWN, "vent: it erupts",
                   "A vent. Now and then it marks the cells round it, and erupts."},
    [TILE_EXIT] = {">>", HUE_GREEN | INVERSE, "the exit", "The exit."},
};
