#include "screens/studio/panel/inspector.h"

#include "accident/scene/scene_edit.h"
#include "core/list.h"
#include "screens/studio/editor/commands.h"
#include "screens/studio/editor/tools.h"
#include "screens/studio/panel/car_inspector.h"
#include "screens/studio/panel/panel_widgets.h"
#include "screens/studio/panel/scene_inspector.h"
#include "ui/popups.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

#define MIN_SECONDS 0.1

static double standard_width(int lanes)
{
    return SCENE_ROAD_WIDTH * MAX(lanes, 1);
}

static void inspect_road(SceneEditor *editor, Ui *ui, ScreenRect *area, SceneItem item)
{
    SceneRoad *road = &editor->document->scene.roads[item.index];
    ScreenRect cells = panel_cell_row(area);
    double lanes = road->lanes;
    bool changed = ui_number_cell(
        ui, area_column(cells, 0, 2), "Width", &road->width,
        (Range){.min = SCENE_MIN_SIZE, .max = SCENE_MAX_SIZE, .step = 0.5, .unit = " m"});
    editor->width_was_typed |= changed;
    if (ui_number_cell(ui, area_column(cells, 1, 2), "Lanes each way", &lanes,
                       (Range){.min = 0, .max = SCENE_MAX_LANES, .step = 1, .unit = ""})) {
        bool widens = !editor->width_was_typed && road->width == standard_width(road->lanes);
        road->lanes = (int)lround(lanes);
        road->width = widens ? standard_width(road->lanes) : road->width;
        changed = true;
    }
    ui_tooltip(ui,
               "The road widens to suit, unless you have set its width. With 0 it has no markings");

    ScreenRect row = panel_row(area);
    if (panel_button(ui, area_column(row, 0, 2), "Straighten", !road->locked,
                     "Lays the road on the line between its ends"))
        changed |= edit_straighten_road(&editor->document->scene, item.index);
    if (panel_button(ui, area_column(row, 1, 2), "Extend", !road->locked,
                     "Click out more of it, from either end"))
        tool_extend(editor);
    if (changed)
        scene_document_changed(editor->document, CHANGE_ROAD_SHAPE);
    if (ui_toggle(ui, panel_row(area), "Locked", &road->locked))
        scene_document_changed(editor->document, CHANGE_METADATA);
}

static void inspect_sign(SceneEditor *editor, Ui *ui, ScreenRect *area, SceneItem item)
{
    SceneSign *sign = &editor->document->scene.signs[item.index];
    bool changed = false;
    if (sign->kind == SIGN_LIGHT) {
        Range phase = {.min = MIN_SECONDS, .max = SCENE_MAX_SECONDS, .step = 1, .unit = " s"};
        ScreenRect cells = panel_cell_row(area);
        changed |= ui_number_cell(ui, area_column(cells, 0, 3), "Green", &sign->green, phase);
        phase.min = 0;
        changed |= ui_number_cell(ui, area_column(cells, 1, 3), "Yellow", &sign->yellow, phase);
        changed |= ui_number_cell(ui, area_column(cells, 2, 3), "Red", &sign->red, phase);
    }
    ScreenRect cells = panel_cell_row(area);
    changed |= panel_heading_cell(ui, area_column(cells, 0, 3), &sign->pose.heading);
    changed |= ui_number_cell(ui, area_column(cells, 1, 3), "Stop line", &sign->stop_line_length,
                              (Range){.min = 0, .max = SCENE_MAX_SIZE, .step = 0.5, .unit = " m"});
    if (sign->kind == SIGN_LIGHT) {
        changed |=
            ui_number_cell(ui, area_column(cells, 2, 3), "Offset", &sign->offset,
                           (Range){.min = 0, .max = SCENE_MAX_SECONDS, .step = 1, .unit = " s"});
        ui_tooltip(ui, "How far into its cycle of green, yellow and red it is as the scene starts");
    }
    if (changed)
        scene_document_changed(editor->document, CHANGE_STREETS);
}

static void inspect_building(SceneEditor *editor, Ui *ui, ScreenRect *area, SceneItem item)
{
    if (ui_number_cell(
            ui, panel_cell_row(area), "Height",
            &editor->document->scene.buildings[item.index].height,
            (Range){.min = SCENE_MIN_SIZE, .max = SCENE_MAX_HEIGHT, .step = 1, .unit = " m"}))
        scene_document_changed(editor->document, CHANGE_MOTION);
}

static void inspect_caption(SceneEditor *editor, Ui *ui, ScreenRect *area, SceneItem item)
{
    Caption *caption = &editor->document->scene.captions[item.index];
    TextFieldResult typed = ui_text_field(ui, panel_row(area), "Words", caption->text);
    g_autofree char *words = typed.text ? g_strstrip(g_strdup(typed.text)) : NULL;
    if (words && *words) {
        g_free(caption->text);
        caption->text = g_steal_pointer(&words);
        scene_document_changed(editor->document, CHANGE_METADATA);
    }

    ScreenRect cells = panel_cell_row(area);
    double time = caption->time, duration = caption->duration;
    bool changed =
        ui_number_cell(ui, area_column(cells, 0, 2), "Time", &time,
                       (Range){.min = 0, .max = SCENE_MAX_SECONDS, .step = 0.1, .unit = " s"});
    changed |= ui_number_cell(
        ui, area_column(cells, 1, 2), "Duration", &duration,
        (Range){.min = MIN_SECONDS, .max = SCENE_MAX_SECONDS, .step = 0.5, .unit = " s"});
    if (changed) {
        item.index = edit_retime_caption(&editor->document->scene, item.index, time, duration);
        editor_select(editor, item);
        scene_document_changed(editor->document, CHANGE_METADATA);
    }
}

// A button back to the scene's settings, the item's name, and Remove.
static void title_row(SceneEditor *editor, Ui *ui, ScreenRect row, SceneItem item)
{
    Scene *scene = &editor->document->scene;
    bool back = panel_button(ui, cut_left(&row, PANEL_ROW), "←", true, "Back to the whole scene");
    ScreenRect remove_button = cut_right(&row, ui_button_width(ui, "Remove") - UI_GRID);
    g_autofree char *name = scene_item_name(scene, item);
    if (item.kind == ITEM_CAR) {
        TextFieldResult typed = ui_text_field(ui, row, "Name", name);
        if (typed.text)
            editor_commit(editor, edit_rename_car(scene, item.index, typed.text), CHANGE_METADATA,
                          "Each car needs a name of its own");
    } else {
        paint_label(&ui->painter, area_inset(row, UI_GAP, 0), ALIGN_LEFT, TEXT_BOLD, UI_INK, name);
    }
    if (panel_button(ui, remove_button, "Remove", true, "Takes it out of the scene")) {
        editor_select(editor, whole_item(item.kind, item.index));
        command_remove_selected(editor);
    } else if (back) {
        tool_choose(editor, TOOL_SELECT);
        editor_select(editor, NO_ITEM);
    }
}

void inspect_selection(SceneEditor *editor, Ui *ui, ScreenRect *area)
{
    static void (*const INSPECTORS[ITEM_KIND_COUNT])(SceneEditor *, Ui *, ScreenRect *,
                                                     SceneItem) = {
        [ITEM_CAR] = inspect_car,   [ITEM_CAPTION] = inspect_caption,   [ITEM_ROAD] = inspect_road,
        [ITEM_SIGN] = inspect_sign, [ITEM_BUILDING] = inspect_building,
    };
    SceneItem item = editor_selected(editor);
    if (item.kind == ITEM_NONE) {
        inspect_scene(editor, ui, area);
        return;
    }
    title_row(editor, ui, panel_row(area), item);
    item = editor_selected(editor);
    if (item.kind != ITEM_NONE)
        INSPECTORS[item.kind](editor, ui, area, item);
}
