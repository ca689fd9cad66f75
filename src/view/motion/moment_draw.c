/* A moment is a spectacle on the screen behind, and a band across it that says what has happened.
 * The band is whole from the first frame, so nothing is lost if the rest are dropped. */
#include "core/flow/schedule.h"
#include "view/motion/brush.h"
#include "view/motion/headline.h"
#include "view/motion/moment.h"
#include "view/words/phrase.h"

enum { TEXT_COLUMNS = 76, SHUDDER_MS = 300, SPARKS = 24 };

typedef struct {
    const char *caption, *title;
    Hue hue;
    char news[2 * NAME_SIZE + 40];
    const char *detail;
} Wording;

static void word_downfall(Wording *words, Text *news, const World *w, const Entry *boss) {
    const int32_t first_phase = schedule_stretch_boss(w).def;
    const int32_t trophy =
        first_phase == NONE ? NONE : content_enemy(w->content, first_phase)->trophy;
    text_add(news, "The %s has fallen.", phrase_without_the(boss->name));
    if (trophy == NONE)
        return;
    text_add(news, " Its trophy is %s.", content_name(w->content, KIND_BOON, trophy));
    words->detail = entry_text(&content_boon(w->content, trophy)->entry);
}

static Wording wording_of(const World *w, const Moment *moment) {
    static const Entry nothing;
    const Entry *entry =
        moment->item.index == NONE ? &nothing : content_entry(w->content, moment->item);
    Wording words = {"", entry->name, entry->hue, "", entry_text(entry)};
    Text news = TEXT_IN(words.news);
    switch (moment->kind) {
    case MOMENT_ENTRANCE:
        words.caption = "BOSS";
        text_add(&news, "The %s has come for you.", phrase_without_the(entry->name));
        break;
    case MOMENT_DOWNFALL:
        words = (Wording){"BOSS", "Slain", entry->hue, "", ""};
        word_downfall(&words, &news, w, entry);
        break;
    case MOMENT_VICTORY:
        words = (Wording){"THE LAST BOSS", "Victory", HUE_YELLOW, "", ""};
        text_add(&news, "The %s has fallen, and the run is won.", phrase_without_the(entry->name));
        break;
    case MOMENT_MASSACRE:
        words = (Wording){"MULTI-KILL", "Massacre", HUE_RED, "", ""};
        text_add(&news, "%d slain in one turn.", moment->amount);
        break;
    case MOMENT_EVOLUTION:
        words.caption = "EVOLUTION";
        text_add(&news, "%s has become %s.", content_entry(w->content, moment->was)->name,
                 entry->name);
        break;
    case MOMENT_LEGEND:
        words.caption = "LEGENDARY";
        words.hue = HUE_ORANGE;
        text_add(&news, "%s is yours.", entry->name);
        break;
    }
    return words;
}

/* From 0 to UNIT over `span`, quickly at first. */
static int32_t eased(int32_t ms, int32_t span) {
    const int32_t left = UNIT - clamp32(ms, 0, span) * UNIT / span;
    return UNIT - left * left / UNIT;
}

/* Where a spark is when it has gone `progress` of its way, which is at most `rows` long. */
static Pos spark_place(Pos from, int32_t spark, int32_t rows, int32_t progress) {
    static const int32_t sines[SPARKS / 2] = {0, 26, 50, 71, 87, 97, 100, 97, 87, 71, 50, 26};
    const int32_t turned = (spark + SPARKS / 4) % SPARKS;
    const Pos way = {sines[spark % COUNT_OF(sines)] * (spark < SPARKS / 2 ? 1 : -1),
                     sines[turned % COUNT_OF(sines)] * (turned < SPARKS / 2 ? 1 : -1)};
    const int32_t gone = rows * progress * (PERCENT - scatter(spark, from.x, PERCENT / 2)) / UNIT;
    return (Pos){from.x + 2 * way.x * gone / (PERCENT * PERCENT),
                 from.y + way.y * gone / (PERCENT * PERCENT)};
}

static void draw_firework(Canvas *canvas, Pos from, int32_t rows, Hue hue, int32_t ms,
                          int32_t span) {
    static const char fading[] = "**+'.";
    for (int32_t i = 0; ms > 0 && ms < span && i < SPARKS; i++) {
        const Pos place = spark_place(from, i, rows, eased(ms, span));
        canvas_set(canvas, place.x, place.y, (uint32_t)fading[ms * (COUNT_OF(fading) - 1) / span],
                   (Style)hue | BOLD);
    }
}

static void draw_fireworks(Canvas *canvas, Rect area, int32_t ms) {
    enum { COUNT = 6, APART_MS = 120, SPAN_MS = MOMENT_MS - COUNT * APART_MS };
    static const Hue hues[COUNT] = {HUE_YELLOW, HUE_CYAN,  HUE_PURPLE,
                                    HUE_ORANGE, HUE_GREEN, HUE_WHITE};
    for (int32_t i = 0; i < COUNT; i++) {
        const Pos from = {area.x + area.width * (1 + (i * 4 + 1) % (COUNT + 1)) / (COUNT + 2),
                          area.y + area.height * (1 + i % 3) / 4};
        draw_firework(canvas, from, area.height / 3, hues[i], ms - (i + 1) * APART_MS, SPAN_MS);
    }
}

/* A ring of light that spreads, and passes over each cell once. */
static void draw_shockwave(const Brush *brush, Pos centre, int32_t ms) {
    enum { MS_PER_CELL = 40, WIDTH = 2 };
    const int32_t radius = ms / MS_PER_CELL;
    if (ms > 0 && ms < MOMENT_MS - SHUDDER_MS)
        brush_light(brush, centre, radius - WIDTH, radius, (Lamp){HUE_ORANGE, INK_EMBER});
}

/* The dark closes in until only the boss is lit. */
static void draw_spotlight(const Brush *brush, Pos centre, Hue hue, int32_t ms) {
    enum { WIDEST = 28, NARROWEST = 3 };
    const int32_t radius = WIDEST - (WIDEST - NARROWEST) * eased(ms, MOMENT_MS * 2 / 3) / UNIT;
    const Box board = brush_in_view(brush, viewport_cells(&brush->scene->viewport));
    FOR_CELLS(cell, board) {
        const Rect rect = viewport_rect(&brush->scene->viewport, cell);
        if (round_distance(pos_minus(cell, centre)) <= radius || cells_have(&brush->spared, cell))
            continue;
        for (int32_t i = 0; i < rect.width * rect.height; i++) {
            Cell *at = &canvas_row(brush->canvas, rect.y + i / rect.width)[rect.x + i % rect.width];
            at->style = INK_DARK | (at->style & TEXTURED);
        }
    }
    brush_light(brush, centre, radius - NARROWEST, radius, (Lamp){hue, INK_DARK});
}

/* It shudders, and then its figure flies apart and lies where it falls. */
static void draw_remains(Brush *brush, const EnemyDef *boss, Pos cell, int32_t ms) {
    enum { COLUMNS = 2 * BOSS_SIZE, SHAKE_MS = 80, CELLS_FLOWN = 7 };
    const Pos corner = brush_place_of(brush, cell);
    const int32_t rows = CELLS_FLOWN * brush->scene->viewport.size.y;
    const int32_t flown = eased(ms - SHUDDER_MS, MOMENT_MS - SHUDDER_MS);
    for (int32_t i = 0; i < SPARKS; i++) {
        const Pos part = {i % COLUMNS, i / COLUMNS % BOSS_SIZE};
        const Pos from = {corner.x + part.x + (flown == 0 ? ms / SHAKE_MS % 2 : 0),
                          corner.y + part.y};
        brush_dab(brush, spark_place(from, i, rows, flown), (uint32_t)boss->figure[part.y][part.x],
                  (Style)boss->entry.hue | (ms < MOMENT_MS ? BOLD : 0));
    }
}

static void draw_on_field(Brush *brush, const Moment *moment, Hue hue, int32_t ms) {
    if (moment->kind == MOMENT_ENTRANCE) {
        draw_spotlight(brush, moment->cell, hue, ms);
    } else if (moment->kind == MOMENT_MASSACRE) {
        draw_shockwave(brush, moment->cell, ms);
    } else {
        draw_shockwave(brush, moment->cell, ms - SHUDDER_MS);
        draw_remains(brush, content_enemy(brush->scene->w->content, moment->item.index),
                     moment->cell, ms);
    }
    if (moment->kind == MOMENT_VICTORY)
        draw_fireworks(brush->canvas, brush->scene->viewport.area, ms);
}

/* A slanting gleam crosses the title once. */
static void draw_gleam(Canvas *canvas, Rect title, int32_t ms) {
    enum { WIDTH = 6 };
    const int32_t front = (title.width + 2 * WIDTH) * min32(ms, MOMENT_MS) / MOMENT_MS;
    for (int32_t y = 0; y < title.height; y++)
        for (int32_t x = max32(0, front - y - WIDTH); x < min32(title.width, front - y); x++)
            canvas_row(canvas, title.y + y)[title.x + x].style = HUE_WHITE | BOLD;
}

static void draw_rule(Canvas *canvas, Rect row, Hue hue, Style style, const char *label) {
    Text padded = TEXT_OF(LEAST_COLUMNS);
    text_add(&padded, " %s ", label);
    canvas_fill(canvas, row, HEAVY_ACROSS, hue);
    if (label[0])
        canvas_put_centred(canvas, row, style, padded.data);
}

static void draw_detail(Canvas *canvas, Rect row, const char *words) {
    for (; *words; row.y++) {
        Text line = TEXT_OF(BLURB_SIZE);
        const int32_t length = text_line_length(words, TEXT_COLUMNS);
        text_add(&line, "%.*s", length, words);
        canvas_put_centred(canvas, row, HUE_PLAIN, line.data);
        words = text_after_line(words, length);
    }
}

static int32_t band_rows(const Wording *words) {
    return HEADLINE_ROWS + 3 + text_count_lines(words->detail, TEXT_COLUMNS);
}

static void draw_band(Canvas *canvas, int32_t top, const Wording *words, int32_t ms,
                      const char *prompt) {
    const int32_t width = canvas->width;
    const int32_t rows = band_rows(words);
    canvas_fill(canvas, (Rect){0, top, width, rows}, ' ', HUE_PLAIN);
    draw_rule(canvas, (Rect){0, top, width, 1}, words->hue, HUE_WHITE | BOLD, words->caption);
    const Rect title = headline_draw(canvas, (Rect){0, top + 1, width, HEADLINE_ROWS},
                                     (Style)words->hue | BOLD, words->title);
    draw_gleam(canvas, title, ms);
    canvas_put_centred(canvas, (Rect){0, top + HEADLINE_ROWS + 1, width, 1}, HUE_WHITE | BOLD,
                       words->news);
    draw_detail(canvas, (Rect){0, top + HEADLINE_ROWS + 2, width, 1}, words->detail);
    draw_rule(canvas, (Rect){0, top + rows - 1, width, 1}, words->hue, HUE_GREY, prompt);
    canvas_point(canvas, 0, top + HEADLINE_ROWS + 1);
}

/* At the foot of the screen, unless it would hide the boss there, or hide the player needlessly. */
static int32_t band_top_on_field(const Brush *brush, Pos boss, int32_t rows) {
    const Scene *scene = brush->scene;
    const int32_t foot = brush->canvas->height - rows;
    const int32_t boss_top = brush_place_of(brush, boss).y;
    const bool hides_boss = boss_top + BOSS_SIZE * scene->viewport.size.y >= foot;
    const bool hides_player =
        brush_place_of(brush, scene->w->game.seats[scene->seat].pos).y >= foot;
    return hides_boss || (hides_player && boss_top >= rows) ? 0 : foot;
}

void moment_draw(Canvas *canvas, const Scene *scene, const Moment *moment, int32_t ms,
                 const char *prompt) {
    const Wording words = wording_of(scene->w, moment);
    int32_t top = canvas->height - band_rows(&words);
    Brush brush;
    if (moment_is_on_field(moment)) {
        brush_start(&brush, canvas, scene);
        draw_on_field(&brush, moment, words.hue, ms);
        top = band_top_on_field(&brush, moment->cell, band_rows(&words));
    } else {
        const Pos middle = {canvas->width / 2, canvas->height / 2};
        canvas_dim(canvas);
        draw_firework(canvas, middle, canvas->height, words.hue, ms, MOMENT_MS * 2 / 3);
        draw_firework(canvas, (Pos){middle.x + 1, middle.y}, canvas->height * 2 / 3, HUE_WHITE,
                      ms - MOMENT_MS / 4, MOMENT_MS * 2 / 3);
        top /= 2;
    }
    draw_band(canvas, top, &words, ms, prompt);
}

void moment_draw_ribbon(Canvas *canvas, const World *w, const Moment *moment, int32_t ms) {
    const Wording words = wording_of(w, moment);
    const Rect row = {0, canvas->height - 1, canvas->width, 1};
    Text text = TEXT_OF(LEAST_COLUMNS);
    text_add(&text, " %s: %s ", words.caption, words.news);
    const int32_t spread =
        (row.width - utf8_width(text.data)) / 2 * (UNIT - eased(ms, MOMENT_MS / 2)) / UNIT;
    canvas_fill(canvas, row, ' ', HUE_PLAIN);
    canvas_fill(canvas, rect_inset(row, spread, 0), HEAVY_ACROSS, words.hue);
    canvas_put_centred(canvas, row, (Style)words.hue | BOLD | INVERSE, text.data);
}
