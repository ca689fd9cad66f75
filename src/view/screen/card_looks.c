#include "view/screen/card_looks.h"

#include <string.h>

/* Which of a pattern's rows or columns goes at `place`, in a frame that has `length` of them. */
static int32_t stretched(int32_t place, int32_t length, int32_t pattern) {
    const int32_t middle = pattern / 2;
    return place < middle ? place : max32(middle, pattern - (length - place));
}

void card_looks_frame(Canvas *canvas, Rect rect, Rarity rarity, Style style) {
    const FramePattern *pattern = &builtin_card_looks.frames[rarity];
    canvas_fill(canvas, rect, ' ', HUE_PLAIN);
    for (int32_t y = 0; y < rect.height; y++)
        for (int32_t x = 0; x < rect.width; x++)
            canvas_set(canvas, rect.x + x, rect.y + y,
                       pattern->glyphs[stretched(y, rect.height, FRAME_PATTERN_ROWS)]
                                      [stretched(x, rect.width, FRAME_PATTERN_COLUMNS)],
                       style);
}

static const Emblem *emblem_for(const char *subject) {
    const Emblem *emblems = builtin_card_looks.emblems;
    for (int32_t i = 0; i < builtin_card_looks.emblem_count; i++)
        for (int32_t s = 0; s < emblems[i].subject_count; s++)
            if (strcmp(emblems[i].subjects[s], subject) == 0)
                return &emblems[i];
    return NULL;
}

static const Entry *archetype_of(const Content *content, const Entry *entry) {
    for (int32_t i = 0; i < entry->tag_count; i++)
        if (content_tag(content, entry->tags[i])->archetype)
            return &content_tag(content, entry->tags[i])->entry;
    return NULL;
}

/* Firing a weapon is called "fire", and has nothing to do with flames. */
static const char *first_effect_name(const Content *content, Item item) {
    if (item.kind == KIND_FEAT)
        return deed_names[content_feat(content, item.index)->event];
    const Effects *effects = item.kind == KIND_UPGRADE
                                 ? &content_upgrade(content, item.index)->tiers[0].effects
                                 : &content_entry(content, item)->effects;
    if (effects->count == 0)
        return "";
    const Effect *first = effects_at(effects, 0);
    if (effect_is_modifier(first))
        return stat_names[first->stat];
    return action_names[first->action == ACTION_FIRE ? ACTION_BOOST : first->action];
}

const Emblem *card_looks_emblem(const Content *content, Item item) {
    if (item.kind == KIND_ENEMY)
        return content_enemy(content, item.index)->boss ? emblem_for("boss") : NULL;
    if (item.kind == KIND_DROP && content_drop(content, item.index)->fixture)
        return NULL;
    const Entry *entry = content_entry(content, item);
    const Entry *archetype = archetype_of(content, entry);
    const char *const subjects[] = {archetype ? archetype->id : "", entry->id,
                                    first_effect_name(content, item), kind_names[item.kind]};
    const Emblem *emblem = NULL;
    for (int32_t i = 0; i < COUNT_OF(subjects) && !emblem; i++)
        emblem = emblem_for(subjects[i]);
    return emblem;
}

Hue card_looks_hue(const Content *content, Item item) {
    const Entry *entry = content_entry(content, item);
    const Entry *archetype = archetype_of(content, entry);
    const WordSet coloured = WORD_BIT(KIND_TAG) | WORD_BIT(KIND_UPGRADE) | WORD_BIT(KIND_WAVE) |
                             WORD_BIT(KIND_ENEMY) | WORD_BIT(KIND_DIFFICULTY) | WORD_BIT(KIND_DROP);
    if (archetype)
        return archetype->hue;
    return word_in(coloured, (int32_t)item.kind) ? entry->hue
                                                 : card_looks_emblem(content, item)->hue;
}

/* A cell is twice as high as it is wide, so it shows two square dots. */
static uint32_t glyph_of_dots(char upper, char lower) {
    if (upper == '#' && lower == '#')
        return BLOCK_FULL;
    if (upper == '#' || lower == '#')
        return upper == '#' ? BLOCK_UPPER : BLOCK_LOWER;
    return upper == ':' || lower == ':' ? SHADE_MEDIUM : ' ';
}

/* Half blocks have no good ASCII, so at the least scale the small form stands in for the large. */
static uint32_t stand_in(const Emblem *emblem, int32_t x, int32_t y) {
    const int32_t row = y - (EMBLEM_DOT_ROWS / 2 - SMALL_EMBLEM_ROWS) / 2;
    const char *line = row >= 0 && row < SMALL_EMBLEM_ROWS ? emblem->small[row] : "";
    const int32_t length = (int32_t)strlen(line);
    const int32_t column = x - (EMBLEM_COLUMNS - length) / 2;
    return column >= 0 && column < length ? (uint32_t)line[column] : ' ';
}

static void draw_large(Canvas *canvas, Rect area, const Emblem *emblem, Hue hue, int32_t scale) {
    const Pos size = {EMBLEM_COLUMNS * scale, EMBLEM_DOT_ROWS * scale / 2};
    const Pos corner = {area.x + (area.width - size.x) / 2, area.y + (area.height - size.y) / 2};
    for (int32_t y = 0; y < size.y; y++)
        for (int32_t x = 0; x < size.x; x++) {
            const uint32_t glyph = glyph_of_dots(emblem->large[2 * y / scale][x / scale],
                                                 emblem->large[(2 * y + 1) / scale][x / scale]);
            canvas_set(canvas, corner.x + x, corner.y + y,
                       scale > 1 ? glyph : GLYPH(glyph_code(glyph), stand_in(emblem, x, y)), hue);
        }
}

void card_looks_draw_emblem(Canvas *canvas, Rect area, const Emblem *emblem, Hue hue) {
    const int32_t scale = min32(area.width / EMBLEM_COLUMNS, 2 * area.height / EMBLEM_DOT_ROWS);
    const int32_t rows = area.height >= SMALL_EMBLEM_ROWS ? SMALL_EMBLEM_ROWS : area.height > 0;
    if (scale > 0) {
        draw_large(canvas, area, emblem, hue, scale);
        return;
    }
    area.y += (area.height - rows) / 2;
    for (int32_t i = 0; i < rows; i++, area.y++)
        canvas_put_centred(canvas, area, (Style)hue | BOLD,
                           rows == 1 ? emblem->line : emblem->small[i]);
}
