#include "screens/studio/panel/inspector.h"

#include "accident/scene/building_edit.h"
#include "accident/scene/light_timing.h"
#include "accident/scene/scene_edit.h"
#include "core/list.h"
#include "screens/studio/editor/commands.h"
#include "screens/studio/editor/tools.h"
#include "screens/studio/panel/car_inspector.h"
#include "screens/studio/panel/panel_widgets.h"
#include "screens/studio/panel/picture_inspector.h"
#include "screens/studio/panel/scene_inspector.h"
#include "ui/popups.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

#define MIN_SECONDS 0.1
#define MAX_TAPE 10000.0 // metres

static double standard_width(const SceneRoad *road)
{
    return SCENE_ROAD_WIDTH * MAX(road->lanes, 1) / (road->one_way ? 2 : 1);
}

// Its zebras, direction and name, which a lock leaves free.
static void inspect_street(SceneEditor *editor, Ui *ui, ScreenRect *area, int index)
{
    static const char *const LABELS[] = {"Crossings", "One way", "Reverse"};
    Scene *scene = &editor->document->scene;
    SceneRoad *road = &scene->roads[index];
    ScreenRect row = panel_row(area);
    bool has_crossings = !road->omits_crossings, one_way = road->one_way;
    bool changed = panel_toggle(ui, panel_column(ui, row, LABELS, 3, 0), LABELS[0], &has_crossings,
                                "Zebras, where it meets other roads");
    changed |= panel_toggle(ui, panel_column(ui, row, LABELS, 3, 1), LABELS[1], &one_way,
                            "All its lanes run one way. A one-way ring is a roundabout");
    road->omits_crossings = !has_crossings;
    edit_set_one_way(scene, index, one_way);
    if (changed)
        scene_document_changed(editor->document, CHANGE_ROAD_SHAPE);

    changed = panel_button(ui, panel_column(ui, row, LABELS, 3, 2), LABELS[2], one_way,
                           "Turns a one-way road's traffic round");
    if (changed) {
        edit_reverse_road(scene, index);
        tool_choose(editor, TOOL_SELECT);
        editor_select(editor, whole_item(ITEM_ROAD, index));
    }
    TextFieldResult typed =
        ui_text_field(ui, panel_row(area), "Street name", road->name ? road->name : "");
    if (typed.text)
        edit_rename_road(scene, index, typed.text);
    if (changed || typed.text)
        scene_document_changed(editor->document, CHANGE_STREETS);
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
    if (ui_number_cell(ui, area_column(cells, 1, 2), road->one_way ? "Lanes" : "Lanes each way",
                       &lanes, (Range){.min = 0, .max = SCENE_MAX_LANES, .step = 1, .unit = ""})) {
        bool widens = !editor->width_was_typed && road->width == standard_width(road);
        road->lanes = (int)lround(lanes);
        road->width = widens ? standard_width(road) : road->width;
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
    inspect_street(editor, ui, area, item.index);
}

static bool turn_light_buttons(SceneEditor *editor, Ui *ui, ScreenRect row, int light)
{
    Scene *scene = &editor->document->scene;
    bool red =
        panel_button(ui, area_column(row, 0, 2), "Red now", scene->signs[light].red > 0,
                     "It turns red at the present time. The junction's other lights keep in step");
    bool green = panel_button(
        ui, area_column(row, 1, 2), "Green now", true,
        "It turns green at the present time. The junction's other lights keep in step");
    if (red || green)
        edit_turn_light(scene, light, red ? LIGHT_RED : LIGHT_GREEN, editor->playhead->time);
    return red || green;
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
        changed |= turn_light_buttons(editor, ui, panel_row(area), item.index);
    }
    if (changed)
        scene_document_changed(editor->document, CHANGE_STREETS);
}

static void inspect_building(SceneEditor *editor, Ui *ui, ScreenRect *area, SceneItem item)
{
    Scene *scene = &editor->document->scene;
    bool turns = building_can_turn(&scene->buildings[item.index]);
    ScreenRect cells = panel_cell_row(area);
    double height = scene->buildings[item.index].height;
    bool changed = ui_number_cell(
        ui, area_column(cells, 0, 1 + turns), "Height", &height,
        (Range){.min = SCENE_MIN_SIZE, .max = SCENE_MAX_HEIGHT, .step = 1, .unit = " m"});
    if (changed)
        edit_set_building_height(scene, item.index, height);

    Obb frame = building_frame(scene->buildings, item.index);
    double heading = vec2_heading(frame.forward);
    if (turns && panel_heading_cell(ui, area_column(cells, 1, 2), &heading)) {
        frame.forward = vec2_from_heading(heading);
        changed |= edit_place_building(scene, item.index, frame);
    }
    if (changed)
        scene_document_changed(editor->document, CHANGE_MOTION);
}

static void inspect_measurement(SceneEditor *editor, Ui *ui, ScreenRect *area, SceneItem item)
{
    Vec2 *ends = editor->document->scene.measurements[item.index].ends;
    Pose pose = {ends[0], vec2_heading(vec2_sub(ends[1], ends[0]))};
    double length = round(vec2_distance(ends[0], ends[1]) * 100) / 100;
    ScreenRect cells = panel_cell_row(area);
    bool changed = ui_number_cell(ui, area_column(cells, 0, 2), "Length", &length,
                                  (Range){.min = 0.1, .max = MAX_TAPE, .step = 0.5, .unit = " m"});
    ui_tooltip(ui, "Type a distance to mark it out from the first end");
    changed |= panel_heading_cell(ui, area_column(cells, 1, 2), &pose.heading);
    if (changed && scene_position_is_valid(pose_point(pose, length, 0))) {
        ends[1] = pose_point(pose, length, 0);
        scene_document_changed(editor->document, CHANGE_METADATA);
    }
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
        [ITEM_CAR] = inspect_car,           [ITEM_CAPTION] = inspect_caption,
        [ITEM_ROAD] = inspect_road,         [ITEM_SIGN] = inspect_sign,
        [ITEM_BUILDING] = inspect_building, [ITEM_MEASUREMENT] = inspect_measurement,
        [ITEM_PICTURE] = inspect_picture,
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
