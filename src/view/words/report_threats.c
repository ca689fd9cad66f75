/* What each move would bring, and what is about, for a player who cannot see the map. */
#include "core/field/enemies.h"
#include "core/run.h"
#include "core/seat/drops.h"
#include "core/seat/vitals.h"
#include "view/grid.h"
#include "view/preview.h"
#include "view/words/describe_schedule.h"
#include "view/words/report.h"
#include "view/words/status.h"

enum { MOST_ENEMIES_LISTED = 12 };

static void add_outlook(Text *text, const Outlook *outlook) {
    if (!outlook->possible)
        text_put(text, "blocked");
    else if (outlook->fatal)
        text_put(text, "death");
    else if (outlook->taken)
        text_add(text, "take %d", outlook->taken);
    else
        text_put(text, outlook->blocked ? "shielded" : "safe");
    if (outlook->marked)
        text_put(text, " but marked");
    if (outlook->shield_spent)
        text_add(text, ", spend %d shield hit%s", outlook->shield_spent,
                 plural(outlook->shield_spent));
    if (outlook->bargain != NONE)
        text_put(text, ", accept the bargain");
    if (outlook->dealt)
        text_add(text, ", deal %d", outlook->dealt);
}

static void add_move(Text *text, const World *w, const Seat *seat, int32_t move) {
    const Command command = preview_command(seat_index(w, seat), move);
    const Outlook outlook = preview(w, &command);
    text_add(text, "%s: ", move == MOVE_WAIT ? "wait" : dir_names[move]);
    add_outlook(text, &outlook);
    text_put(text, move == MOVE_WAIT ? ".\n" : "; ");
}

void report_dashes(Text *text, const World *w, const Seat *seat) {
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir++) {
        const Command dash = {.seat = seat_index(w, seat), .verb = VERB_DASH, .dir = dir};
        const Outlook outlook = preview(w, &dash);
        text_add(text, "dash %s: ", dir_names[dir]);
        if (outlook.possible) {
            status_offset(text, pos_minus(outlook.landing, seat->pos));
            text_put(text, ", ");
            add_outlook(text, &outlook);
        } else {
            text_put(text, "not possible");
        }
        text_put(text, ".\n");
    }
}

/* Three layers fit side by side in 80 columns. */
void report_grid(Text *text, const World *w, const Seat *seat) {
    enum { ABREAST = 3, GUTTER = 2 };
    _Static_assert(LAYER_COUNT % ABREAST == 0, "every band of layers is full");
    Grid grid;
    grid_draw(&grid, w, seat);
    for (int32_t first = 0; first < LAYER_COUNT; first += ABREAST) {
        text_add(text, "%-*s%-*s%s\n", GRID_SIZE + GUTTER, layer_names[first], GRID_SIZE + GUTTER,
                 layer_names[first + 1], layer_names[first + 2]);
        for (int32_t y = 0; y < GRID_SIZE; y++)
            for (int32_t i = 0; i < ABREAST; i++)
                text_add(text, "%.*s%s", GRID_SIZE, grid.cells[first + i][y],
                         i + 1 < ABREAST ? "  " : "\n");
    }
}

static void add_thing(Text *text, const char *name, Pos offset, const char *note) {
    const size_t start = text->length;
    text_add(text, "%s, ", name);
    text_capitalise(text, start);
    status_offset(text, offset);
    text_add(text, "%s%s.\n", note[0] ? ", " : "", note);
}

static void add_nearest_enemies(Text *text, const World *w, const Seat *seat) {
    int32_t listed = 0;
    for (int32_t distance = 1; distance <= MAX_WIDTH; distance++)
        for (int32_t i = 0; i < w->game.enemy_count; i++) {
            const Enemy *enemy = &w->game.enemies[i];
            if (enemy_distance(enemy, seat->pos) != distance || !run_sees_enemy(w, enemy) ||
                (++listed > MOST_ENEMIES_LISTED && !enemy->boss))
                continue;
            Text note = TEXT_OF(256);
            status_enemy_in_full(&note, w, seat, enemy);
            add_thing(text, enemy_def(w, enemy)->entry.name,
                      pos_minus(enemy_nearest_cell(enemy, seat->pos), seat->pos), note.data);
        }
    if (listed == 0)
        text_put(text, "No enemy is about.\n");
    else if (listed > MOST_ENEMIES_LISTED)
        text_add(text, "%d enemies in all.\n", listed);
}

static void add_drop(Text *text, const World *w, const Seat *seat, const Drop *drop) {
    Text note = TEXT_OF(64);
    text_put(&note, "on the floor");
    if (drop_turns_left(w, drop) != NONE)
        text_add(&note, " for %s more", figure_countdown(drop_turns_left(w, drop)).text);
    add_thing(text, content_name(w->content, KIND_DROP, drop->def), pos_minus(drop->pos, seat->pos),
              note.data);
    if (!drop_is_lure(w, drop))
        return;
    text_put(text, "  ");
    describe_lure(text, w->content, drop->def, w->game.wave);
    text_put(text, "\n");
}

/* Each kind once, by the first of its attacks that was marked. */
static void add_hazards(Text *text, const World *w, const Seat *seat) {
    const Warning *warnings = w->game.warnings;
    for (const Warning *warning = warnings; warning < warnings + w->game.warning_count; warning++) {
        const Warning *first = warnings;
        while (first->cause.hazard != warning->cause.hazard)
            first++;
        if (warning->cause.hazard == NONE || first != warning)
            continue;
        const Entry *entry = &content_hazard(w->content, warning->cause.hazard)->entry;
        Text note = TEXT_OF(64);
        text_add(&note, "lands in %s for %d", figure_seconds(warning->turns).text,
                 vitals_damage_taken(seat, warning->damage));
        add_thing(text, entry->name, pos_minus(warning->zone.origin, seat->pos), note.data);
        if (entry_text(entry)[0])
            text_add(text, "  %s\n", entry_text(entry));
    }
}

void report_threats(Text *text, const World *w, const Seat *seat) {
    const Game *game = &w->game;
    for (int32_t move = 0; move < MOVE_COUNT && phase_has_turns(game->phase); move++)
        add_move(text, w, seat, move);
    add_nearest_enemies(text, w, seat);
    add_hazards(text, w, seat);
    for (int32_t i = 0; i < game->arrival_count; i++)
        add_thing(text, content_name(w->content, KIND_ENEMY, game->arrivals[i].def),
                  pos_minus(game->arrivals[i].pos, seat->pos), "about to arrive");
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++)
        if (run_sees_drop(w, drop) && !drop_is_money(w, drop))
            add_drop(text, w, seat, drop);
}
