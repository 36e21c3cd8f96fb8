// The settings of the selected car, and of its keyframes.
#include "accident/motion/keyframe_edit.h"
#include "accident/scene/scene_edit.h"
#include "core/list.h"
#include "screens/studio/drafting_parts.h"
#include "ui/popups.h"

#define SWATCH_RADIUS 10.0

static const char *const PAINTS[] = {"Pink", "Blue",   "Green", "Yellow",
                                     "Red",  "Purple", "White", "Black"};

// Takes and gives m/s, and shows the player's unit.
static bool speed_cell(const Studio *studio, Ui *ui, ScreenRect area, const char *label,
                       double *speed, double least)
{
    SpeedUnit unit = shell_speed_unit(studio->screen.shell);
    g_autofree char *suffix = g_strconcat(" ", unit.name, NULL);
    double factor = unit.per_metre_a_second, shown = round(*speed * factor * 10) / 10;
    if (!ui_number_cell(ui, area, label, &shown,
                        (Range){least * factor, SCENE_MAX_SPEED * factor, 1, suffix}))
        return false;
    *speed = clamp(shown / factor, least, SCENE_MAX_SPEED);
    return true;
}

static double top_speed(const Studio *studio, int car)
{
    const Motion *motion = playback_motion(&studio->playback, car);
    double top = 0;
    for (int i = 0; i < arrlen(studio->scene.cars[car].keyframes); i++)
        top = fmax(top, fabs(motion_keyframe(motion, i).speed));
    return top;
}

static void whole_path(Studio *studio, Ui *ui, ScreenRect *area, int car)
{
    Scene *scene = &studio->scene;
    static const char *const LOWER[] = {"Slow for bends",
                                        "Extend"}; // both rows are cut to fit these
    bool moves = arrlen(scene->cars[car].keyframes) > 1;
    ScreenRect cells = panel_cells(area);
    double speed = top_speed(studio, car);
    if (speed == 0 && tool_is_drawing(studio))
        speed = EDIT_DEFAULT_SPEED;
    if (speed_cell(studio, ui, panel_column(ui, cells, LOWER, 2, 0), "Path speed", &speed, 0.1))
        command_settle_path(studio, edit_set_car_speed(scene, car, speed));
    ui_tooltip(ui, "One speed for the whole path. The times follow");
    if (panel_button(ui, panel_column(ui, cut_bottom(&cells, PANEL_ROW), LOWER, 2, 1), "Meet",
                     moves,
                     "Shifts this car in time, to reach the crossing together with the other car"))
        command_meet(studio, car);

    ScreenRect row = panel_row(area);
    if (panel_button(ui, panel_column(ui, row, LOWER, 2, 0), LOWER[0], moves,
                     "Retimes the keyframes by the curvature of the path"))
        command_settle_path(studio, edit_retime_by_curvature(scene, car));
    if (panel_button(ui, panel_column(ui, row, LOWER, 2, 1), LOWER[1], true,
                     "Click out more of the path"))
        tool_extend(studio);
}

static void swatches(Studio *studio, Ui *ui, ScreenRect row, SceneCar *car)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(PAINTS); i++) {
        ScreenRect place = area_column(row, i, G_N_ELEMENTS(PAINTS));
        g_autofree char *name = g_strconcat(PAINTS[i], " paint", NULL);
        uint32_t colour = scene_default_colour(PAINTS[i], 0);
        WidgetState widget = ui_add_widget(ui, place, name);
        ui_paint_background(ui, place, widget, 0);
        bool chosen = car->colour == colour;
        paint_dot(&ui->painter, area_centre(place), SWATCH_RADIUS + 1 + 2 * chosen,
                  chosen ? UI_INK : UI_CONTROL);
        paint_dot(&ui->painter, area_centre(place), SWATCH_RADIUS, colour_hex(colour));
        if (widget.clicked) {
            car->colour = colour;
            studio_edited(studio, EDITED_WORDS);
        }
    }
}

static void vehicle(Studio *studio, Ui *ui, ScreenRect *area, int index)
{
    static const char *const BODIES[VEHICLE_KIND_COUNT] = {"Car", "Van", "Bus", "Rocket"};
    SceneCar *car = &studio->scene.cars[index];
    swatches(studio, ui, panel_row(area), car);
    int body = (int)car->body;
    bool changed = ui_choice(ui, panel_row(area), "", &body, BODIES, VEHICLE_KIND_COUNT);
    if (changed)
        edit_set_body(&studio->scene, index, (VehicleKind)body);

    ScreenRect cells = panel_cells(area);
    Range size = {SCENE_MIN_SIZE, SCENE_MAX_SIZE, 0.1, " m"};
    changed |= ui_number_cell(ui, area_column(cells, 0, 3), "Length", &car->length, size);
    changed |= ui_number_cell(ui, area_column(cells, 1, 3), "Width", &car->width, size);
    changed |= ui_number_cell(ui, area_column(cells, 2, 3), "Mass", &car->mass,
                              (Range){SCENE_MIN_MASS, SCENE_MAX_MASS, 50, " kg"});
    if (changed) {
        car->inertia = 0; // one from a file was for the vehicle as it used to be
        studio_edited(studio, EDITED_CARS);
    }
}

// Steps through a car's keyframes, and adds and removes them.
static void keyframe_row(Studio *studio, Ui *ui, ScreenRect row, Thing thing)
{
    int count = (int)arrlen(studio->scene.cars[thing.index].keyframes);
    bool chosen = thing.part != WHOLE;
    ScreenRect removal = cut_right(&row, ui_button_width(ui, "Delete") - UI_GRID);
    ScreenRect addition = cut_right(&row, ui_button_width(ui, "Add") - UI_GRID);
    int way =
        -panel_button(ui, cut_left(&row, PANEL_ROW), "‹", thing.part > 0, "The keyframe before");
    way += panel_button(ui, cut_right(&row, PANEL_ROW), "›", thing.part + 1 < count,
                        "The next keyframe");
    g_autofree char *place = chosen ? g_strdup_printf("%d of %d", thing.part + 1, count)
                                    : g_strdup_printf("%d in all", count);
    paint_label(&ui->painter, area_inset(row, -UI_GAP, 0), ALIGN_CENTRE, TEXT_SMALL, UI_INK, place);
    if (way != 0)
        things_select(studio, (Thing){THING_CAR, thing.index, thing.part + way});
    if (ui_hotkey_button(ui, addition, "Add", BUTTON_PLAIN, KEY_INSERT,
                         "Adds a keyframe at the present time, or after this one"))
        command_add_keyframe(studio, thing.index);
    if (panel_button(ui, removal, "Delete", chosen && count > 1, "Removes this keyframe"))
        things_remove_selected(studio);
}

static void keyframe_numbers(Studio *studio, Ui *ui, ScreenRect *area, int car, int index)
{
    Scene *scene = &studio->scene;
    Keyframe shown = motion_keyframe(playback_motion(&studio->playback, car), index);
    ScreenRect cells = panel_cells(area);
    if (ui_number_cell(ui, area_column(cells, 0, 3), "Time", &shown.time,
                       (Range){0, SCENE_MAX_SECONDS, 0.1, " s"})) {
        edit_set_time(scene, car, index, shown.time);
        command_settle_path(studio, true);
    }
    Range place = {-MAX_COORDINATE, MAX_COORDINATE, 0.25, " m"};
    bool moved = ui_number_cell(ui, area_column(cells, 1, 3), "x, east", &shown.position.x, place);
    moved |= ui_number_cell(ui, area_column(cells, 2, 3), "z, south", &shown.position.z, place);
    if (moved)
        command_settle_path(studio, edit_move_keyframe(scene, car, index, shown.position));

    cells = panel_cells(area);
    if (speed_cell(studio, ui, area_column(cells, 0, 3), "Speed", &shown.speed, -SCENE_MAX_SPEED))
        command_settle_path(studio, edit_set_speed(scene, car, index, shown.speed));
    ui_tooltip(ui, "At this keyframe. 0 stops the car, and less reverses it");
    if (bearing_cell(ui, area_column(cells, 1, 3), &shown.heading)) {
        command_settle_path(studio, edit_set_heading(scene, car, index, shown.heading));
    }
    double gaze = degrees(shown.gaze);
    if (ui_number_cell(ui, area_column(cells, 2, 3), "Gaze", &gaze, (Range){-180, 180, 15, "°"})) {
        scene->cars[car].keyframes[index].gaze = radians(gaze);
        command_settle_path(studio, true);
    }
    ui_tooltip(ui, "Where the driver looks from here on: 90 is right, and -90 left");
}

static ScreenRect titled_row(const Ui *ui, ScreenRect *area, const char *title)
{
    ScreenRect cells = panel_cells(area);
    ui_cell_heading(ui, &cells, title);
    return cells;
}

static const Key INTERPOLATION_KEYS[] = {KEY_L, KEY_B, KEY_T, KEY_E};

static void keyframe_choices(Studio *studio, Ui *ui, ScreenRect *area, Keyframe *keyframe)
{
    static const char *const TITLES[] = {"Linear", "Bézier", "Twist", "Bender"};
    static const Interpolation INTERPOLATIONS[] = {INTERPOLATION_LINEAR, INTERPOLATION_BEZIER,
                                                   INTERPOLATION_TWIST, INTERPOLATION_TWIST_BENDER};
    static const char *const INDICATORS[] = {"Off", "Left", "Right", "Hazard"};
    int count = G_N_ELEMENTS(INTERPOLATIONS), interpolation = 0,
        indicator = (int)keyframe->indicator;
    while (interpolation + 1 < count && INTERPOLATIONS[interpolation] != keyframe->interpolation)
        interpolation++;
    ui_choice(ui, titled_row(ui, area, "The way here"), "", &interpolation, TITLES, count);
    ui_tooltip(ui, "A straight line (L), a smooth curve (B), an arc (T), or smoothed arcs (E)");
    for (int i = 0; i < count; i++)
        if (ui_key(ui, ui_key_printing(ui, INTERPOLATION_KEYS[i])))
            interpolation = i;
    if (ui_choice(ui, titled_row(ui, area, "Indicator from here"), "", &indicator, INDICATORS,
                  G_N_ELEMENTS(INDICATORS)) ||
        INTERPOLATIONS[interpolation] != keyframe->interpolation) {
        keyframe->interpolation = INTERPOLATIONS[interpolation];
        keyframe->indicator = (Indicator)indicator;
        command_settle_path(studio, true);
    }
}

void inspect_car(Studio *studio, Ui *ui, ScreenRect *area, Thing car)
{
    static const char *const TABS[] = {"Keyframes", "Vehicle"};
    whole_path(studio, ui, area, car.index);
    cut_top(area, 0);
    // A keyframe's keys bring its tab forward, and are obeyed there.
    for (size_t i = 0; i < G_N_ELEMENTS(INTERPOLATION_KEYS); i++)
        studio->drafting->shows_vehicle &= !ui_key(ui, ui_key_printing(ui, INTERPOLATION_KEYS[i]));
    studio->drafting->shows_vehicle &= !ui_key(ui, KEY_INSERT);
    int tab = studio->drafting->shows_vehicle;
    ui_choice(ui, panel_row(area), "", &tab, TABS, G_N_ELEMENTS(TABS));
    studio->drafting->shows_vehicle = tab;
    if (tab) {
        vehicle(studio, ui, area, car.index);
        return;
    }
    keyframe_row(studio, ui, panel_row(area), things_selected(studio));
    car = things_selected(studio);
    if (car.part == WHOLE) {
        paint_label(&ui->painter, panel_row(area), ALIGN_CENTRE, TEXT_SMALL, UI_FAINT_INK,
                    "Click a diamond, or ›, to pick one");
        return;
    }
    keyframe_numbers(studio, ui, area, car.index, car.part);
    keyframe_choices(studio, ui, area, &studio->scene.cars[car.index].keyframes[car.part]);
}
