// One line of UTF-8, laid out in pixels. Whatever Inter covers is set in Inter, in any company.
#pragma once

#include "draw/shaper.h"

// What a reader takes for one character, such as a letter with its marks. The caret steps over it.
typedef struct {
    size_t start, end;  // bytes of the text
    double left, right; // from the line's left end
    bool right_to_left;
    bool may_wrap; // before it; known only in a shaped line
} Grapheme;

typedef struct {
    LineGlyph *glyphs;   // a list, from left to right
    Grapheme *graphemes; // a list, in the order of the text
    double width;
    bool right_to_left;
    bool shaped;
} TextLine;

// Whether laying it out takes the shaper, which is slow enough for the result to be worth keeping.
bool text_needs_shaping(FontStyle style, const char *text);

// Replaces what the line holds, and reuses its memory. A new line is all zeros.
void text_line_set(TextLine *line, FontStyle style, const char *text);
void text_line_free(TextLine *line);

// Where a caret at a byte offset stands: just after the grapheme before it.
double text_line_caret(const TextLine *line, size_t offset);

// The offset whose caret is nearest.
size_t text_line_offset_at(const TextLine *line, double x);

// The offset one grapheme before or after another, clamped to the text.
size_t text_line_step(const TextLine *line, size_t offset, bool after);
