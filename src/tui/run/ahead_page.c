/* What lies ahead. Between waves it has the two kinds to choose from, and in a wave that wave and
 * its lure. The coming boss is below. The cursor starts on neither card and only Enter or a click
 * takes one, so a key meant for the fight or the market chooses nothing. */
#include "tui/exhibits.h"
#include "tui/keyboard.h"
#include "tui/pane.h"
#include "tui/pictures.h"
#include "tui/run/build_pane.h"
#include "tui/run/run.h"
#include "tui/widgets.h"
#include "view/ahead.h"
#include "view/screen/card_looks.h"
#include "view/words/describe.h"
#include "view/words/describe_schedule.h"
#include "view/words/status.h"

enum { CARD_ROWS = 15, BOSS_ROWS = 7, LABEL_WIDTH = 8 };

static void take_labelled(Canvas *canvas, Rect *area, Hue hue, const char *label,
                          const char *words) {
    Rect beside = {area->x + LABEL_WIDTH, area->y, area->width - LABEL_WIDTH, area->height};
    if (area->height > 0)
        canvas_put(canvas, area->x, area->y, (Style)hue | BOLD, label);
    pane_write(canvas, &beside, hue, words);
    area->height = max32(0, beside.height - 1);
    area->y = beside.y + 1;
}

/* Returns the room under its title. */
static Rect draw_frame(Canvas *canvas, Rect rect, const Entry *entry, const char *tag,
                       bool chosen) {
    const Rect head = {rect.x + 1, rect.y + 1, rect.width - 2, 1};
    const Style title = (Style)entry->hue | BOLD | (chosen ? INVERSE : 0);
    canvas_box(canvas, rect, chosen ? HUE_WHITE | BOLD : INK_DARK, chosen);
    canvas_put_centred(canvas, rect, HUE_GREY, tag);
    canvas_fill(canvas, head, ' ', title);
    canvas_put_centred(canvas, head, title, entry->name);
    if (chosen)
        canvas_point(canvas, head.x, head.y);
    return (Rect){rect.x + 2, rect.y + 2, rect.width - 4, rect.height - 3};
}

/* The figures are left to the codex unless they all fit. */
static void draw_wave(Canvas *canvas, Rect inside, const Content *content, int32_t kind,
                      int32_t wave) {
    const Entry *entry = &content_wave(content, kind)->entry;
    Text words = TEXT_OF(DESCRIPTION_SIZE);
    describe_wave_reward(&words, content, kind, wave);
    take_labelled(canvas, &inside, HUE_ORANGE, "Threat", entry_text(entry));
    take_labelled(canvas, &inside, HUE_GREEN, "Reward", words.data);
    text_clear(&words);
    describe_effects_sentence(&words, content, KIND_WAVE, &entry->effects);
    describe_wave_figures(&words, content, kind, wave);
    const char *figures = words.data + (words.data[0] == '\n');
    pane_write_if_room(canvas, &inside, HUE_GREY, figures);
    pane_cut_top(&inside, inside.height != EMBLEM_DOT_ROWS / 2);
    card_looks_draw_emblem(canvas, inside, card_looks_emblem(content, (Item){KIND_WAVE, kind}),
                           entry->hue);
}

static Rect half_of(Rect area, int32_t side) { return pane_column(area, side, 2); }

static void draw_choice(App *app, const Frame *frame, Canvas *canvas, Rect rect, int32_t choice,
                        int32_t kind) {
    const World *w = app_world(app);
    Text votes = TEXT_OF(LEAST_COLUMNS);
    const Rect inside =
        draw_frame(canvas, rect, &content_wave(w->content, kind)->entry,
                   kind == schedule_next_kind(w) ? " comes next " : "", frame->cursor == choice);
    draw_wave(canvas, inside, w->content, kind, w->game.wave + 1);
    if (w->game.seat_count > 1)
        ahead_put_votes(&votes, w, choice);
    if (votes.length > 0)
        canvas_print(canvas, inside.x, inside.y + inside.height, HUE_YELLOW | BOLD, " votes: %s ",
                     votes.data);
    app_hotspot(app, (Hotspot){rect, choice, PRESS_ENTER, false});
}

static void draw_lure(App *app, Canvas *canvas, Rect rect, const Drop *lure) {
    const World *w = app_world(app);
    const Entry *entry = &content_drop(w->content, lure->def)->entry;
    Rect inside = draw_frame(canvas, rect, entry, " lure ", false);
    Text words = TEXT_OF(DESCRIPTION_SIZE);
    status_offset(&words, pos_minus(lure->pos, session_seat(app->session)->pos));
    take_labelled(canvas, &inside, HUE_PLAIN, "Where", words.data);
    text_clear(&words);
    describe_lure(&words, w->content, lure->def, w->game.wave);
    pane_write(canvas, &inside, HUE_PLAIN, entry_text(entry));
    pane_write(canvas, &inside, HUE_GREEN, words.data);
}

static void draw_present(App *app, Canvas *canvas, Rect area) {
    const World *w = app_world(app);
    const int32_t kind = w->game.wave_kind;
    const Drop *lure = ahead_lure(w, session_seat(app->session));
    if (kind != NONE)
        draw_wave(canvas,
                  draw_frame(canvas, half_of(area, 0), &content_wave(w->content, kind)->entry,
                             " this wave ", false),
                  w->content, kind, w->game.wave);
    if (lure)
        draw_lure(app, canvas, half_of(area, 1), lure);
    else
        picture_draw(canvas, half_of(area, 1), w->content, (Item){KIND_MAP, w->game.map});
}

static void draw_boss(const World *w, Canvas *canvas, Rect *area) {
    Text words = TEXT_OF(DESCRIPTION_SIZE);
    ahead_put_boss(&words, w);
    const char *said = words.length > 0 ? words.data : "No boss has been announced.";
    const int32_t rows = text_count_lines(said, area->width - PANE_MARGINS) + PANE_BORDERS;
    Rect inside = pane_draw(canvas, pane_cut_top(area, canvas_is_roomy(canvas) ? rows : BOSS_ROWS),
                            "The next boss");
    pane_write(canvas, &inside, HUE_PLAIN, said);
}

static void add_enemies_of(Exhibits *exhibits, int32_t kind, int32_t wave) {
    const WaveDef *def = content_wave(exhibits->content, kind);
    exhibits_add(exhibits, (Item){KIND_ENEMY, def->leader}, 0);
    for (int32_t i = 0; i < def->enemy_count; i++)
        if (native_is_due(&def->enemies[i], wave))
            exhibits_add(exhibits, (Item){KIND_ENEMY, def->enemies[i].enemy}, 0);
}

/* Whom the waves on the page bring, the boss, and the map's own. */
static void draw_foes(App *app, Canvas *canvas, Rect area, const int32_t *kinds, int32_t count) {
    const World *w = app_world(app);
    const int32_t wave = w->game.wave + (count > 0);
    Exhibits exhibits = {.content = w->content};
    for (int32_t i = 0; i < count; i++)
        add_enemies_of(&exhibits, kinds[i], wave);
    if (count == 0 && w->game.wave_kind != NONE)
        add_enemies_of(&exhibits, w->game.wave_kind, wave);
    exhibits_add(&exhibits, (Item){KIND_ENEMY, ahead_boss(w).def}, 0);
    exhibits_add_dwellers(&exhibits, w->game.map, wave);
    exhibits_draw(app, canvas, area, &exhibits);
}

static void put_corner(Text *corner, App *app) {
    const Seat *seat = session_seat(app->session);
    const int32_t ms = app->remote ? app->remote->shop_ms(app) : NONE;
    if (ms != NONE)
        text_add(corner, "Team waits %ds   ", (ms + MS_PER_SECOND - 1) / MS_PER_SECOND);
    else if (app->remote)
        text_put(corner, "Play goes on   ");
    text_add(corner, "HP %d/%d", seat->hp, seat_stat(seat, STAT_MAX_HP));
}

static void put_headings(Text *title, Text *hints, App *app) {
    const World *w = app_world(app);
    const bool after_boss =
        phase_has_turns(w->game.phase) && schedule_stretch_boss(w).wave == w->game.wave;
    text_add(title, "CHOOSE WAVE %d%s", w->game.wave + 1, after_boss ? ", AFTER THE BOSS" : "");
    text_add(hints, "Left/Right choose|Enter %s|Esc keep %s", app->remote ? "vote" : "take it",
             content_name(w->content, KIND_WAVE, schedule_next_kind(w)));
}

static void ahead_draw(App *app, Frame *frame, Canvas *canvas) {
    const World *w = app_world(app);
    int32_t kinds[WAVE_CHOICES];
    const int32_t count = schedule_choices(w, kinds);
    Text title = TEXT_OF(LEAST_COLUMNS);
    Text hints = TEXT_OF(LINE_SIZE);
    Text corner = TEXT_OF(LEAST_COLUMNS);
    put_corner(&corner, app);
    if (count > 0)
        put_headings(&title, &hints, app);
    Rect body = page_draw(app, canvas, count > 0 ? title.data : "WHAT LIES AHEAD", corner.data,
                          count > 0 ? hints.data : "Esc back");
    build_pane_draw(app, canvas, &body);
    const Rect cards = pane_cut_top(&body, min32(CARD_ROWS, body.height - BOSS_ROWS));
    for (int32_t i = 0; i < count; i++)
        draw_choice(app, frame, canvas, half_of(cards, i), i, kinds[i]);
    if (count == 0)
        draw_present(app, canvas, cards);
    draw_boss(w, canvas, &body);
    draw_foes(app, canvas, body, kinds, count);
}

static void take(App *app, const Frame *frame, const int32_t *kinds) {
    if (frame->cursor == NONE) {
        app_say(app, "Left or Right chooses a wave first. Esc keeps the one that comes next.");
        return;
    }
    const Command command = {.verb = VERB_CHOOSE, .item = {KIND_WAVE, kinds[frame->cursor]}};
    app_pop(app);
    run_submit(app, command);
    keyboard_await_release(app);
}

static void ahead_key(App *app, Frame *frame, Key key) {
    int32_t kinds[WAVE_CHOICES];
    const bool choosing = schedule_choices(app_world(app), kinds) > 0;
    const Control control = app_control(app, key);
    const int32_t side = app_direction(app, key).x;
    if (key == PRESS_ESCAPE || control == CONTROL_AHEAD || (key == PRESS_ENTER && !choosing))
        app_pop(app);
    else if (side && choosing)
        frame->cursor = side > 0;
    else if (key == PRESS_ENTER)
        take(app, frame, kinds);
    else if (!run_page_key(app, key) && control != CONTROL_COUNT)
        app_say(app, "The fight is not on this screen. Esc goes back to it.");
}

/* Nobody who did not ask for the page is left on it while a team's fight goes on. Its subject is
 * the turn in which it opened by itself, or NONE. */
static int32_t ahead_tick(App *app, Frame *frame) {
    if (frame == app_top(app) && frame->subject != NONE &&
        app_world(app)->game.turn != frame->subject)
        app_pop(app);
    return NONE;
}

static const Screen ahead_screen = {.draw = ahead_draw, .key = ahead_key, .tick = ahead_tick};

void ahead_open(App *app) {
    if (app_world(app)->game.mode == MODE_ARENA)
        app_push(app, &ahead_screen, NONE, 0)->cursor = NONE;
}

void ahead_ask(App *app) {
    app_push(app, &ahead_screen, app_world(app)->game.turn, 0)->cursor = NONE;
    keyboard_await_release(app);
}
