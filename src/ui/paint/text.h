// Text that must stay within an area.
#pragma once

#include "ui/paint/painter.h"

// One line, centred from top to bottom. Text that does not fit is cut short with an ellipsis.
void paint_label(const Painter *painter, ScreenRect area, Align align, TextStyle style,
                 Colour colour, const char *text);

// Wrapped to the area's width from its top, however far down that goes. Left and right change
// places for text that reads from right to left.
void paint_paragraph(const Painter *painter, ScreenRect area, Align align, TextStyle style,
                     Colour colour, const char *text);
double paragraph_height(const Painter *painter, double width, TextStyle style, const char *text);

// One row of wrapped text, without the space or the newline that ends it.
typedef struct {
    const char *start, *end; // within the text
    TextStyle style;         // with its paragraph's direction
} TextRow;

// Returns a list.
TextRow *text_wrap(const Painter *painter, TextStyle style, const char *text, double width);

// The style with the text's direction fixed, so that a part of the text reads as it does in the
// whole.
TextStyle text_directed(const Painter *painter, TextStyle style, const char *text);

// How many bytes, in whole graphemes, fit in a width.
size_t text_fit_length(const Painter *painter, TextStyle style, const char *text, double width);
