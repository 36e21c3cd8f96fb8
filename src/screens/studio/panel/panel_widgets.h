// The rows and widgets that the side panel and its inspectors are laid out with.
#pragma once

#include "accident/scene/scene.h"
#include "ui/hud.h"
#include "ui/ui.h"

#define PANEL_ROW (3.5 * UI_GRID) // the height of a widget

// Each cuts a row from the top of an area. A row of cells also has room for their headings.
ScreenRect panel_row(ScreenRect *area);
ScreenRect panel_cell_row(ScreenRect *area);

// A row with a heading of its own.
ScreenRect panel_titled_row(const Ui *ui, ScreenRect *area, const char *title);

// The place of one of a row's buttons. Each has room for its label, and an even share of the rest.
ScreenRect panel_column(const Ui *ui, ScreenRect row, const char *const *labels, int count,
                        int column);

bool panel_button(Ui *ui, ScreenRect area, const char *label, bool enabled, const char *tip);

// A button that is lit while its value is true.
bool panel_toggle(Ui *ui, ScreenRect area, const char *label, bool *value, const char *tip);

bool panel_surface_choice(Ui *ui, ScreenRect area, RoadSurface *surface);

// Takes and gives m/s, and shows the player's unit.
bool panel_speed_cell(Ui *ui, ScreenRect area, const char *label, SpeedUnit unit, double *speed,
                      double min_speed);

bool panel_reaction_cell(Ui *ui, ScreenRect area, double *seconds);

// Takes and gives radians, and shows compass degrees.
bool panel_heading_cell(Ui *ui, ScreenRect area, double *heading);
