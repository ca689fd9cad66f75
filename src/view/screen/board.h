/* What the layers of the map share. A cell's face is two columns: who or what is there, and then
 * its state. A larger cell has room round its face. Nothing depends on colour alone. */
#ifndef WAVEKEEP_VIEW_BOARD_H
#define WAVEKEEP_VIEW_BOARD_H

#include "view/dangers.h"
#include "view/screen/scene.h"

typedef struct {
    Canvas *canvas;
    const Scene *scene;
    const Viewport *viewport;
    const World *w;
    const Seat *seat;
    Box view; /* the cells on screen */
    Dangers dangers;
} Board;

/* A cell's face, or NULL when it is off screen. */
Cell *board_face(const Board *b, Pos cell);

/* A style with no paper of its own takes that of the bare ground in this cell. */
Style board_over_ground(const Board *b, Pos cell, Style style);

/* The terrain in the look of its place, and the light of whatever burns on it. */
void ground_draw(const Board *b);

void creatures_draw_enemies(const Board *b);
void creatures_draw_seats(const Board *b);

/* Two characters on a cell's face. */
void board_put(const Board *b, Pos cell, const char *glyphs, Style style);

/* What is out of view is a triangle at the edge that points at it, with a label. */
void board_point_at(const Board *b, Pos at, const char *label, Hue hue);

/* Rays round a cell. */
void board_flash(const Board *b, Pos centre);

#endif
