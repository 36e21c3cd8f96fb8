#include "screens/studio/panel/car_inspector.h"

#include "accident/motion/keyframe_edit.h"
#include "accident/scene/scene_edit.h"
#include "core/list.h"
#include "screens/studio/editor/commands.h"
#include "screens/studio/editor/meet.h"
#include "screens/studio/editor/tools.h"
#include "screens/studio/panel/braking_tab.h"
#include "screens/studio/panel/panel_widgets.h"
#include "screens/studio/panel/what_if_panel.h"
#include "ui/popups.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

#define SWATCH_RADIUS 10.0

static const char *const PAINTS[] = {"Pink", "Blue",   "Green", "Yellow",
                                     "Red",  "Purple", "White", "Black"};

static double top_speed(const SceneDocument *document, int car)
{
    const Motion *motion = playback_motion(&document->playback, car);
    double top = 0;
    for (int i = 0; i < arrlen(document->scene.cars[car].keyframes); i++)
        top = fmax(top, fabs(motion_keyframe(motion, i).speed));
    return top;
}

static void path_controls(SceneEditor *editor, Ui *ui, ScreenRect *area, int car)
{
    Scene *scene = &editor->document->scene;
    // Both rows take their columns from these.
    static const char *const LOWER_ROW[] = {"Slow for bends", "Extend"};
    bool moves = arrlen(scene->cars[car].keyframes) > 1;
    ScreenRect cells = panel_cell_row(area);
    double speed = top_speed(editor->document, car);
    if (speed == 0 && tool_is_drawing(editor))
        speed = edit_default_speed(scene->cars[car].body);
    if (panel_speed_cell(ui, panel_column(ui, cells, LOWER_ROW, 2, 0), "Path speed",
                         editor_speed_unit(editor), &speed, 0.1))
        editor_commit_path(editor, edit_set_car_speed(scene, car, speed));
    ui_tooltip(ui, "One speed for the whole path. The times follow");
    if (panel_button(ui, panel_column(ui, cut_bottom(&cells, PANEL_ROW), LOWER_ROW, 2, 1), "Meet",
                     moves,
                     "Shifts this path in time, to reach the crossing together with the other"))
        meet_other_car(editor, car);

    ScreenRect row = panel_row(area);
    if (panel_button(ui, panel_column(ui, row, LOWER_ROW, 2, 0), LOWER_ROW[0], moves,
                     "Retimes the keyframes by the curvature of the path"))
        editor_commit_path(editor, edit_retime_by_curvature(scene, car));
    if (panel_button(ui, panel_column(ui, row, LOWER_ROW, 2, 1), LOWER_ROW[1], true,
                     "Click out more of the path"))
        tool_extend(editor);
}

static void colour_swatches(SceneEditor *editor, Ui *ui, ScreenRect row, SceneCar *car)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(PAINTS); i++) {
        ScreenRect place = area_column(row, i, G_N_ELEMENTS(PAINTS));
        g_autofree char *name = g_strconcat(PAINTS[i], " paint", NULL);
        uint32_t colour = scene_default_colour(PAINTS[i], 0);
        WidgetState touch = ui_add_widget(ui, place, name);
        ui_paint_background(ui, place, touch, 0);
        bool chosen = car->colour == colour;
        paint_dot(&ui->painter, area_centre(place), SWATCH_RADIUS + 1 + 2 * chosen,
                  chosen ? UI_INK : UI_CONTROL);
        paint_dot(&ui->painter, area_centre(place), SWATCH_RADIUS, colour_hex(colour));
        if (touch.clicked) {
            car->colour = colour;
            scene_document_changed(editor->document, CHANGE_METADATA);
        }
    }
}

// Offers some of the bodies. Returns whether one was chosen.
static bool body_row(Scene *scene, Ui *ui, ScreenRect row, int index, const VehicleKind *kinds,
                     int count)
{
    const char *titles[VEHICLE_KIND_COUNT] = {0};
    int column = -1;
    for (int i = 0; i < count; i++) {
        titles[i] = VEHICLES[kinds[i]].title;
        column = kinds[i] == scene->cars[index].body ? i : column;
    }
    bool changed = ui_choice(ui, row, "", &column, titles, count);
    if (changed)
        edit_set_body(scene, index, kinds[column]);
    return changed;
}

static void vehicle_tab(SceneEditor *editor, Ui *ui, ScreenRect *area, int index)
{
    static const VehicleKind BODIES[] = {VEHICLE_SALOON, VEHICLE_VAN, VEHICLE_BUS, VEHICLE_ROCKET};
    static const VehicleKind WORKING[] = {VEHICLE_LORRY, VEHICLE_TRACTOR, VEHICLE_MOTORCYCLE};
    static const VehicleKind UNPOWERED[] = {VEHICLE_BICYCLE, VEHICLE_PEDESTRIAN, VEHICLE_CHILD};
    Scene *scene = &editor->document->scene;
    SceneCar *car = &scene->cars[index];
    colour_swatches(editor, ui, panel_row(area), car);
    bool changed = body_row(scene, ui, panel_row(area), index, BODIES, G_N_ELEMENTS(BODIES));

    ScreenRect cells = panel_cell_row(area);
    Range size = {.min = SCENE_MIN_SIZE, .max = SCENE_MAX_SIZE, .step = 0.1, .unit = " m"};
    changed |= ui_number_cell(ui, area_column(cells, 0, 3), "Length", &car->length, size);
    changed |= ui_number_cell(ui, area_column(cells, 1, 3), "Width", &car->width, size);
    changed |= ui_number_cell(
        ui, area_column(cells, 2, 3), "Mass", &car->mass,
        (Range){.min = SCENE_MIN_MASS, .max = SCENE_MAX_MASS, .step = 50, .unit = " kg"});
    changed |= body_row(scene, ui, panel_row(area), index, WORKING, G_N_ELEMENTS(WORKING));
    changed |= body_row(scene, ui, panel_row(area), index, UNPOWERED, G_N_ELEMENTS(UNPOWERED));
    if (changed) {
        car->inertia = 0; // a value from a file does not fit the changed vehicle
        scene_document_changed(editor->document, CHANGE_MOTION);
    }
}

// Steps through a car's keyframes, and adds and removes them.
static void keyframe_stepper(SceneEditor *editor, Ui *ui, ScreenRect row, SceneItem item)
{
    int count = (int)arrlen(editor->document->scene.cars[item.index].keyframes);
    bool chosen = item.part != WHOLE_ITEM;
    ScreenRect delete_button = cut_right(&row, ui_button_width(ui, "Delete") - UI_GRID);
    ScreenRect add_button = cut_right(&row, ui_button_width(ui, "Add") - UI_GRID);
    int step =
        -panel_button(ui, cut_left(&row, PANEL_ROW), "‹", item.part > 0, "The keyframe before");
    step += panel_button(ui, cut_right(&row, PANEL_ROW), "›", item.part + 1 < count,
                         "The next keyframe");
    g_autofree char *place = chosen ? g_strdup_printf("%d of %d", item.part + 1, count)
                                    : g_strdup_printf("%d in all", count);
    paint_label(&ui->painter, area_inset(row, -UI_GAP, 0), ALIGN_CENTRE, TEXT_SMALL, UI_INK, place);
    if (step != 0)
        editor_select(editor, item_part(ITEM_CAR, item.index, item.part + step));
    if (ui_hotkey_button(ui, add_button, "Add", BUTTON_PLAIN, KEY_INSERT,
                         "Adds a keyframe at the present time, or after this one"))
        command_add_keyframe(editor, item.index);
    if (panel_button(ui, delete_button, "Delete", chosen && count > 1, "Removes this keyframe"))
        command_remove_selected(editor);
}

static void keyframe_numbers(SceneEditor *editor, Ui *ui, ScreenRect *area, int car, int index)
{
    Scene *scene = &editor->document->scene;
    Keyframe shown = motion_keyframe(playback_motion(&editor->document->playback, car), index);
    ScreenRect cells = panel_cell_row(area);
    if (ui_number_cell(ui, area_column(cells, 0, 3), "Time", &shown.time,
                       (Range){.min = 0, .max = SCENE_MAX_SECONDS, .step = 0.1, .unit = " s"})) {
        edit_set_time(scene, car, index, shown.time);
        editor_commit_path(editor, true);
    }
    Range place = {.min = -MAX_COORDINATE, .max = MAX_COORDINATE, .step = 0.25, .unit = " m"};
    bool moved = ui_number_cell(ui, area_column(cells, 1, 3), "x, east", &shown.position.x, place);
    moved |= ui_number_cell(ui, area_column(cells, 2, 3), "z, south", &shown.position.z, place);
    if (moved)
        editor_commit_path(editor, edit_move_keyframe(scene, car, index, shown.position));

    cells = panel_cell_row(area);
    if (panel_speed_cell(ui, area_column(cells, 0, 3), "Speed", editor_speed_unit(editor),
                         &shown.speed, -SCENE_MAX_SPEED))
        editor_commit_path(editor, edit_set_speed(scene, car, index, shown.speed));
    ui_tooltip(ui, "At this keyframe. 0 stops the car, and less reverses it");
    if (panel_heading_cell(ui, area_column(cells, 1, 3), &shown.heading))
        editor_commit_path(editor, edit_set_heading(scene, car, index, shown.heading));
    double gaze = degrees(shown.gaze);
    if (ui_number_cell(ui, area_column(cells, 2, 3), "Gaze", &gaze,
                       (Range){.min = -180, .max = 180, .step = 15, .unit = "°"})) {
        scene->cars[car].keyframes[index].gaze = radians(gaze);
        editor_commit_path(editor, true);
    }
    ui_tooltip(ui, "Where the driver looks from here on: 90 is right, and -90 left");
}

static const Key INTERPOLATION_KEYS[] = {KEY_L, KEY_B, KEY_T, KEY_E};

static void keyframe_choices(SceneEditor *editor, Ui *ui, ScreenRect *area, Keyframe *keyframe)
{
    static const char *const TITLES[] = {"Linear", "Bézier", "Twist", "Bender"};
    static const Interpolation INTERPOLATIONS[] = {INTERPOLATION_LINEAR, INTERPOLATION_BEZIER,
                                                   INTERPOLATION_TWIST, INTERPOLATION_TWIST_BENDER};
    static const char *const INDICATORS[] = {"Off", "Left", "Right", "Hazard"};
    int count = G_N_ELEMENTS(INTERPOLATIONS), interpolation = 0,
        indicator = (int)keyframe->indicator;
    while (interpolation + 1 < count && INTERPOLATIONS[interpolation] != keyframe->interpolation)
        interpolation++;
    ui_choice(ui, panel_titled_row(ui, area, "The way here"), "", &interpolation, TITLES, count);
    ui_tooltip(ui, "A straight line (L), a smooth curve (B), an arc (T), or smoothed arcs (E)");
    for (int i = 0; i < count; i++)
        if (ui_key(ui, INTERPOLATION_KEYS[i]))
            interpolation = i;
    if (ui_choice(ui, panel_titled_row(ui, area, "Indicator from here"), "", &indicator, INDICATORS,
                  G_N_ELEMENTS(INDICATORS)) ||
        INTERPOLATIONS[interpolation] != keyframe->interpolation) {
        keyframe->interpolation = INTERPOLATIONS[interpolation];
        keyframe->indicator = (Indicator)indicator;
        editor_commit_path(editor, true);
    }
}

void inspect_car(SceneEditor *editor, Ui *ui, ScreenRect *area, SceneItem car)
{
    static const char *const TABS[] = {"Keyframes", "Vehicle", "Braking"};
    if (what_if_is_open(editor, car.index)) {
        what_if_widgets(editor, ui, area);
        return;
    }
    path_controls(editor, ui, area, car.index);
    // The keyframe shortcuts switch to the keyframe tab, which then handles them.
    int tab =
        ui_key(ui, KEY_INSERT) ? CAR_TAB_KEYFRAMES : (int)MIN(editor->car_tab, CAR_TAB_BRAKING);
    for (size_t i = 0; i < G_N_ELEMENTS(INTERPOLATION_KEYS); i++)
        if (ui_key(ui, INTERPOLATION_KEYS[i]))
            tab = CAR_TAB_KEYFRAMES;
    ui_choice(ui, panel_row(area), "", &tab, TABS, G_N_ELEMENTS(TABS));
    editor->car_tab = (CarTab)tab;
    if (tab == CAR_TAB_VEHICLE) {
        vehicle_tab(editor, ui, area, car.index);
        return;
    }
    if (tab == CAR_TAB_BRAKING) {
        braking_tab(editor, ui, area, car.index);
        return;
    }
    keyframe_stepper(editor, ui, panel_row(area), editor_selected(editor));
    car = editor_selected(editor);
    if (car.part == WHOLE_ITEM) {
        paint_label(&ui->painter, panel_row(area), ALIGN_CENTRE, TEXT_SMALL, UI_FAINT_INK,
                    "Click a diamond, or ›, to pick one");
        return;
    }
    keyframe_numbers(editor, ui, area, car.index, car.part);
    if (!vehicle_is_on_foot(editor->document->scene.cars[car.index].body))
        keyframe_choices(editor, ui, area,
                         &editor->document->scene.cars[car.index].keyframes[car.part]);
}
