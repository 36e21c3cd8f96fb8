#include "screens/studio/panel/panel_widgets.h"

#include "screens/shell/shell.h"
#include "ui/popups.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

ScreenRect panel_row(ScreenRect *area)
{
    return cut_top(area, PANEL_ROW);
}

ScreenRect panel_cell_row(ScreenRect *area)
{
    return cut_top(area, UI_CELL_HEADING + PANEL_ROW);
}

ScreenRect panel_titled_row(const Ui *ui, ScreenRect *area, const char *title)
{
    ScreenRect cells = panel_cell_row(area);
    ui_cell_heading(ui, &cells, title);
    return cells;
}

ScreenRect panel_column(const Ui *ui, ScreenRect row, const char *const *labels, int count,
                        int column)
{
    double spare = row.width - (count - 1) * UI_GAP;
    for (int i = 0; i < count; i++)
        spare -= ui_button_width(ui, labels[i]);
    ScreenRect place = row;
    for (int i = 0; i <= column; i++)
        place = cut_left(&row, ui_button_width(ui, labels[i]) + spare / count);
    return place;
}

bool panel_button(Ui *ui, ScreenRect area, const char *label, bool enabled, const char *tip)
{
    bool clicked = ui_button(ui, area, label, enabled ? BUTTON_PLAIN : BUTTON_DISABLED);
    ui_tooltip(ui, tip);
    return clicked;
}

bool panel_toggle(Ui *ui, ScreenRect area, const char *label, bool *value, const char *tip)
{
    bool clicked = ui_button(ui, area, label, *value ? BUTTON_PRIMARY : BUTTON_PLAIN);
    ui_tooltip(ui, tip);
    *value ^= clicked;
    return clicked;
}

bool panel_surface_choice(Ui *ui, ScreenRect area, RoadSurface *surface)
{
    int chosen = (int)*surface;
    bool changed = ui_choice(ui, area, "", &chosen, ROAD_SURFACE_TITLES, ROAD_SURFACE_COUNT);
    ui_tooltip(ui, "The road's surface. Tyres grip it at 0.7, 0.4, 0.2 or 0.1 g");
    *surface = (RoadSurface)chosen;
    return changed;
}

bool panel_speed_cell(Ui *ui, ScreenRect area, const char *label, SpeedUnit unit, double *speed,
                      double min_speed)
{
    g_autofree char *suffix = g_strconcat(" ", unit.name, NULL);
    bool is_kmh = g_str_equal(unit.name, SPEED_UNITS[UNITS_KMH].name);
    SpeedUnit other = SPEED_UNITS[is_kmh ? UNITS_MPH : UNITS_KMH];
    double factor = unit.per_metre_a_second, shown = round(*speed * factor * 10) / 10;
    if (!ui_number_cell(ui, area, label, &shown,
                        (Range){.min = min_speed * factor,
                                .max = SCENE_MAX_SPEED * factor,
                                .step = 1,
                                .unit = suffix,
                                .other_unit = {other.name, factor / other.per_metre_a_second}}))
        return false;
    *speed = clamp(shown / factor, min_speed, SCENE_MAX_SPEED);
    return true;
}

bool panel_reaction_cell(Ui *ui, ScreenRect area, double *seconds)
{
    bool changed =
        ui_number_cell(ui, area, "Reaction", seconds,
                       (Range){.min = 0, .max = SCENE_MAX_REACTION, .step = 0.1, .unit = " s"});
    ui_tooltip(
        ui, "From seeing the hazard to braking: about 0.7 s if it is expected, and 1.5 s if not");
    return changed;
}

bool panel_heading_cell(Ui *ui, ScreenRect area, double *heading)
{
    double bearing = fmod(round(degrees(remainder(*heading, TAU)) * 10) / 10 + 360, 360);
    bool changed = ui_number_cell(ui, area, "Heading", &bearing,
                                  (Range){.min = -360, .max = 720, .step = 5, .unit = "°"});
    ui_tooltip(ui, "0 is north, and 90 east");
    if (changed)
        *heading = remainder(radians(bearing), TAU);
    return changed;
}
