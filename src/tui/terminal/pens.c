#include "tui/terminal/pens.h"

#include <stdlib.h>

enum { BRIGHT = 8, INDEXED_COLOURS = 256 };

/* With more than 256 colours, terminfo takes a colour's number for its red, green and blue. */
static Depth find_depth(void) {
    const char *no_colour = getenv("NO_COLOR");
    const int32_t colours = terminfo_number("colors");
    if ((no_colour && no_colour[0]) || !terminfo_string("setaf") || colours < BRIGHT)
        return DEPTH_NONE;
    if (colours >= INDEXED_COLOURS)
        return colours > INDEXED_COLOURS ? DEPTH_RGB : DEPTH_256;
    return colours >= 2 * BRIGHT ? DEPTH_16 : DEPTH_8;
}

/* terminfo's ncv names the attributes that do not go with colour. */
static bool can_dim(Depth depth) {
    enum { NCV_DIM = 16 };
    const int32_t barred = depth == DEPTH_NONE ? 0 : max32(0, terminfo_number("ncv"));
    return terminfo_string("dim") && !(barred & NCV_DIM);
}

static int32_t number_of(const Pens *pens, Colour colour) {
    enum { LEAST_RED = 0x010000 };
    switch (pens->depth) {
    case DEPTH_RGB: /* the lowest numbers still mean the theme's colours */
        return colour.rgb < INDEXED_COLOURS ? colour.rgb + LEAST_RED : colour.rgb;
    case DEPTH_256:
        return colour.indexed;
    case DEPTH_16:
        return colour.basic;
    case DEPTH_8:
    case DEPTH_NONE:
        break;
    }
    return colour.basic % BRIGHT;
}

void pens_start(Pens *pens, const Palette *palette) {
    *pens = (Pens){.depth = find_depth(),
                   .attributes_on = {[ATTRIBUTE_BOLD] = code_of("bold"),
                                     [ATTRIBUTE_DIM] = code_of("dim"),
                                     [ATTRIBUTE_REVERSE] = code_of("rev")},
                   .attributes_off = code_of("sgr0")};
    const bool dims = pens->depth < DEPTH_256 && can_dim(pens->depth);
    for (int32_t i = 0; i < MOST_INKS; i++) {
        const Colour ink = palette->inks[i];
        const bool dimmed = ink.dim && dims;
        pens->inks[i].number = number_of(pens, dimmed ? palette->inks[HUE_PLAIN] : ink);
        if (dimmed)
            pens->ink_attributes[i] = 1 << ATTRIBUTE_DIM;
        else if (pens->depth == DEPTH_8 && ink.basic >= BRIGHT)
            pens->ink_attributes[i] = 1 << ATTRIBUTE_BOLD;
    }
    for (int32_t i = 0; i < MOST_PAPERS; i++)
        pens->papers[i].number = number_of(pens, palette->papers[i]);
}

Pen pens_for(Pens *pens, Style style) {
    const uint8_t asked =
        (style & BOLD ? 1 << ATTRIBUTE_BOLD : 0) | (style & INVERSE ? 1 << ATTRIBUTE_REVERSE : 0);
    const uint8_t attributes = asked | pens->ink_attributes[style_ink(style)];
    if (pens->depth == DEPTH_NONE)
        return (Pen){.attributes = attributes};
    Dye *ink = &pens->inks[style_ink(style)];
    Dye *paper = &pens->papers[style_paper(style)];
    if (style & SOLID)
        return (Pen){ink, ink, asked};
    return (Pen){ink->number == paper->number ? &pens->inks[HUE_PLAIN] : ink, paper, attributes};
}

Pen pen_for_space(Pen held, Pen wanted) {
    if ((held.attributes | wanted.attributes) & 1 << ATTRIBUTE_REVERSE)
        return wanted;
    return (Pen){held.ink, wanted.paper, held.attributes};
}

static bool needs_dye(const Dye *held, const Dye *wanted) {
    return wanted && (!held || held->number != wanted->number);
}

static void send_dye(Output *output, Code *code, const char *capability, int32_t number) {
    if (code->length == 0)
        *code = code_with(capability, number);
    output_code(output, code);
}

/* Attributes can only be turned off all at once, and the colours go with them. */
void pens_change(const Pens *pens, Output *output, Pen held, Pen wanted) {
    if (held.attributes & ~wanted.attributes) {
        output_code(output, &pens->attributes_off);
        held = (Pen){0};
    }
    for (Attribute i = 0; held.attributes != wanted.attributes && i < ATTRIBUTE_COUNT; i++)
        if (wanted.attributes & ~held.attributes & 1 << i)
            output_code(output, &pens->attributes_on[i]);
    if (needs_dye(held.ink, wanted.ink))
        send_dye(output, &wanted.ink->as_ink, "setaf", wanted.ink->number);
    if (needs_dye(held.paper, wanted.paper))
        send_dye(output, &wanted.paper->as_paper, "setab", wanted.paper->number);
}

void pens_lift(const Pens *pens, Output *output) {
    if (pens->depth != DEPTH_NONE)
        output_command(output, "op");
    output_code(output, &pens->attributes_off);
}
