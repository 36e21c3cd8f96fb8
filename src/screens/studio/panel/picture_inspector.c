#include "screens/studio/panel/picture_inspector.h"

#include "screens/studio/editor/commands.h"
#include "screens/studio/editor/picture_tool.h"
#include "screens/studio/editor/tools.h"
#include "screens/studio/panel/panel_widgets.h"
#include "ui/text_field.h"

static const Range LENGTH = {.min = 0.1, .max = UNDERLAY_MAX_SIZE, .step = 1, .unit = " m"};
static const Range PLACE = {
    .min = -MAX_COORDINATE, .max = MAX_COORDINATE, .step = 0.5, .unit = " m"};

static void distance_field(SceneEditor *editor, Ui *ui, ScreenRect *area)
{
    double distance = picture_tool_distance(editor);
    if (distance > 0 &&
        ui_number_field(ui, panel_row(area), PICTURE_DISTANCE_FIELD, &distance, LENGTH) &&
        picture_tool_set_distance(editor, distance)) {
        tool_choose(editor, TOOL_SELECT);
        editor_select(editor, NO_ITEM); // so that a drag pans, and does not move the picture
    }
}

void inspect_picture(SceneEditor *editor, Ui *ui, ScreenRect *area, G_GNUC_UNUSED SceneItem item)
{
    if (editor->tool == TOOL_PICTURE_SCALE) {
        distance_field(editor, ui, area);
        return;
    }
    Underlay *underlay = &editor->document->scene.underlay;
    ScreenRect cells = panel_cell_row(area);
    double width = underlay->width;
    bool changed = ui_number_cell(ui, area_column(cells, 0, 2), "Width", &width, LENGTH) &&
                   underlay_scale(underlay, width / underlay->width);
    changed |= panel_heading_cell(ui, area_column(cells, 1, 2), &underlay->pose.heading);
    ui_tooltip(ui, "The compass bearing that its top faces. North is always up in the plan");

    cells = panel_cell_row(area);
    Vec2 *centre = &underlay->pose.position;
    changed |= ui_number_cell(ui, area_column(cells, 0, 2), "East", &centre->x, PLACE);
    changed |= ui_number_cell(ui, area_column(cells, 1, 2), "South", &centre->z, PLACE);
    if (changed)
        scene_document_changed(editor->document, CHANGE_STREETS);

    ScreenRect row = panel_row(area);
    if (panel_button(ui, area_column(row, 0, 2), "Set scale", true,
                     "Click two points, and type their distance"))
        command_scale_picture(editor);
    if (panel_button(ui, area_column(row, 1, 2), "Replace", true, "Choose another picture"))
        command_choose_picture(editor);
}
