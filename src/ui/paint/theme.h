// The look of the interface. Lengths are in points: pixels of a 720-line picture at normal scale.
#pragma once

#include "draw/colour.h"
#include "draw/typeface.h"

#define UI_GRID 8.0 // the unit of spacing
#define UI_GAP (UI_GRID / 2)
#define UI_MARGIN (3 * UI_GRID)
#define UI_ROW (4 * UI_GRID) // the height of a widget
#define UI_RADIUS 12.0
#define UI_WIDGET_RADIUS 8.0

// Every menu and editor fits in this.
#define UI_PAGE_WIDTH 800.0
#define UI_PAGE_HEIGHT 600.0

#define UI_PANEL ((Colour){18, 22, 34, 184})
#define UI_DARK_PANEL ((Colour){18, 22, 34, 228}) // a panel with much to read on it
#define UI_POPUP ((Colour){38, 44, 62, 255})
#define UI_BACKDROP ((Colour){8, 10, 18, 120}) // dims what is behind a dialog
#define UI_INK ((Colour){255, 252, 246, 255})
#define UI_FAINT_INK ((Colour){206, 212, 226, 255})
#define UI_DARK_INK ((Colour){26, 28, 38, 255})
#define UI_CONTROL ((Colour){255, 255, 255, 44}) // a control's background
#define UI_ACCENT ((Colour){255, 160, 56, 255})
#define UI_GAIN ((Colour){140, 228, 140, 255})
#define UI_ALARM ((Colour){255, 112, 100, 255})

typedef struct {
    double size;
    bool bold;
    TextDirection direction;
} TextStyle;

#define TEXT_SMALL ((TextStyle){.size = 13})
#define TEXT_KEY ((TextStyle){.size = 12, .bold = true})
#define TEXT_BODY ((TextStyle){.size = 15})
#define TEXT_BOLD ((TextStyle){.size = 15, .bold = true})
#define TEXT_STRONG ((TextStyle){.size = 18, .bold = true})
#define TEXT_HEADING ((TextStyle){.size = 28, .bold = true})
#define TEXT_FIGURE ((TextStyle){.size = 40, .bold = true})
#define TEXT_TITLE ((TextStyle){.size = 64, .bold = true})
