// Moving the focus among widgets by keys or pad.
#pragma once

#include "input/input.h"
#include "ui/paint/area.h"

#define UI_NOTHING (-1)   // no widget; a widget's id is its position in the order of a pass
#define UI_NAME_LENGTH 48 // characters

// A navigation command from the keyboard or pad.
typedef enum {
    NAV_NONE,
    NAV_UP,
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_NEXT,
    NAV_PREVIOUS,
    NAV_ACTIVATE,
    NAV_BACK,
} NavCommand;

// A widget's place and name, as recorded by the last layout pass.
typedef struct {
    ScreenRect pixels;
    int layer;
    char name[4 * UI_NAME_LENGTH + 1];
} PlacedWidget;

// This tick's command. A key held for more than `age` ticks does not repeat, since it was pressed
// for something else, such as steering.
NavCommand navigation_command(const Input *input, int64_t age);

// The id of the widget in `layer` to which a command moves the focus. Wraps at the top and bottom.
int navigation_move(const PlacedWidget *widgets, int layer, int from, NavCommand nav);
