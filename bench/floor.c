/* The floor that ncurses sets: a program that has nothing to do but show frames which floor.py has
 * recorded from the game, one for each key. Each is handed to ncurses before its key comes. */
#include <curses.h>
#include <locale.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

/* A cell that differs from the frame before. One with no code ends a frame. */
typedef struct {
    int32_t y, x, code;
    int32_t ink, paper; /* of the 256 */
    int32_t bold, inverse;
} Change;

static bool hand_over_frame(FILE *frames) {
    for (Change cell; fread(&cell, sizeof cell, 1, frames) == 1;) {
        if (cell.code == 0)
            return true;
        const attr_t attributes = (cell.bold ? WA_BOLD : 0) | (cell.inverse ? WA_REVERSE : 0);
        cchar_t letter;
        setcchar(&letter, (wchar_t[]){(wchar_t)cell.code, 0}, attributes,
                 (short)alloc_pair(cell.ink, cell.paper), NULL);
        mvadd_wchnstr(cell.y, cell.x, &letter, 1);
    }
    return false;
}

/* As the game does. Until its first endwin(), ncurses flushes after every cursor move. */
static void start_screen(void) {
    setlocale(LC_CTYPE, "");
    initscr();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    endwin();
    doupdate();
    idcok(stdscr, FALSE);
    start_color();
    use_default_colors();
}

int main(int argc, char **argv) {
    FILE *frames = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!frames) {
        fputs("usage: floor FRAMES\n", stderr);
        return EXIT_FAILURE;
    }
    start_screen();
    hand_over_frame(frames);
    char key;
    do {
        refresh();
        usleep(1000); /* so that the next frame's work never competes with the reader of this one */
        hand_over_frame(frames);
    } while (read(STDIN_FILENO, &key, 1) == 1);
    endwin();
    fclose(frames);
    return EXIT_SUCCESS;
}
