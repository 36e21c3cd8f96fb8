// The report's greys and type. Nothing in it is told by colour alone.
#pragma once

#include "draw/print/page.h"

#define GREY(level) ((Colour){level, level, level, 255})
#define INK GREY(20)
#define SOFT_INK GREY(92)
#define PAPER_WHITE GREY(255)

#define HEAVY_RULE ((Pen){.colour = INK, .width = 0.9})
#define FINE_RULE ((Pen){.colour = INK, .width = 0.5})
#define FAINT_RULE ((Pen){.colour = GREY(190), .width = 0.4})

#define FONT_BODY ((PageFont){.size = 9, .colour = INK})
#define FONT_HEADING ((PageFont){.size = 7.5, .bold = true, .colour = SOFT_INK})
#define FONT_NOTE ((PageFont){.size = 7, .colour = SOFT_INK})
#define FONT_LABEL ((PageFont){.size = 6.5, .colour = INK})

static inline PageFont font_wrapped(PageFont font, double width)
{
    font.width = width;
    return font;
}

static inline PageFont font_elided(PageFont font, double width)
{
    font.one_line = true;
    return font_wrapped(font, width);
}
