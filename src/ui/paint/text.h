// Text that must stay within an area.
#pragma once

#include "ui/paint/painter.h"

// One line, centred from top to bottom. Text that does not fit is cut short with an ellipsis.
void paint_label(const Painter *painter, ScreenRect area, Align align, TextStyle style,
                 Colour colour, const char *text);

// Wrapped to the area's width from its top, however far down that goes.
void paint_paragraph(const Painter *painter, ScreenRect area, Align align, TextStyle style,
                     Colour colour, const char *text);
double paragraph_height(const Painter *painter, double width, TextStyle style, const char *text);

// How many bytes, in whole characters, fit in a width.
size_t text_fit_length(const Painter *painter, TextStyle style, const char *text, double width);
