// The settings of whatever is selected, other than a car, or else of the scene.
#include "accident/scene/scene_edit.h"
#include "core/list.h"
#include "screens/studio/drafting_parts.h"
#include "ui/popups.h"

#define LEAST_SECONDS 0.1

static void inspect_scene(Studio *studio, Ui *ui, ScreenRect *area)
{
    static const char *const MODELS[] = {"Rigid", "Hulls", "None"};
    Scene *scene = &studio->scene;
    TextFieldResult typed = ui_text_field(ui, panel_row(area), "Title", scene->title);
    ui_tooltip(ui, "Click to rename the scene");
    if (typed.text)
        studio_set_title(studio, typed.text);

    int model = (int)scene->impact_model;
    bool changed = ui_choice(ui, panel_row(area), "Impact", &model, MODELS, G_N_ELEMENTS(MODELS));
    ui_tooltip(ui,
               "Rigid is like real cars. Hulls bounce as two circles on a spring. With None, cars "
               "keep to their keyframes");
    scene->impact_model = (ImpactModel)model;
    changed |= ui_number_field(ui, panel_row(area), "Restitution", &scene->restitution,
                               (Range){0, 1, 0.05, ""});
    ui_tooltip(ui, "How much cars bounce, from 0 to 1. Real ones are near 0.1");
    if (changed)
        studio_edited(studio, EDITED_CARS);

    ui_toggle(ui, panel_row(area), "Show hulls", &scene->view.shows_hulls);
    ui_toggle(ui, panel_row(area), "Hide keyframes", &scene->view.hides_keyframes);
    bool locked = all_roads_locked(scene);
    if (ui_toggle(ui, panel_row(area), "Lock roads", &locked))
        command_lock_roads(studio, locked);
    ui_tooltip(ui, "A locked road shows no handles, so it cannot be moved by mistake");
    if (panel_button(ui, panel_row(area), "Load a preset", true, "Start from one of the lessons"))
        studio_browse(studio);
}

static void inspect_road(Studio *studio, Ui *ui, ScreenRect *area, Thing thing)
{
    SceneRoad *road = &studio->scene.roads[thing.index];
    ScreenRect cells = panel_cells(area);
    double lanes = road->lanes;
    bool changed = ui_number_cell(ui, area_column(cells, 0, 2), "Width", &road->width,
                                  (Range){SCENE_MIN_SIZE, SCENE_MAX_SIZE, 0.5, " m"});
    if (ui_number_cell(ui, area_column(cells, 1, 2), "Lanes each way", &lanes,
                       (Range){0, SCENE_MAX_LANES, 1, ""})) {
        double lane_pair = road->width / MAX(road->lanes, 1);
        road->lanes = (int)lround(lanes);
        road->width = clamp(lane_pair * MAX(road->lanes, 1), SCENE_MIN_SIZE, SCENE_MAX_SIZE);
        changed = true;
    }
    ui_tooltip(ui, "The road widens to suit. With 0 it has no markings");

    ScreenRect row = panel_row(area);
    if (panel_button(ui, area_column(row, 0, 2), "Straighten", !road->locked,
                     "Lays the road on the line between its ends"))
        changed |= edit_straighten_road(&studio->scene, thing.index);
    if (panel_button(ui, area_column(row, 1, 2), "Extend", !road->locked,
                     "Click out more of it, from either end"))
        tool_extend(studio);
    if (changed)
        studio_edited(studio, EDITED_COURSE);
    if (ui_toggle(ui, panel_row(area), "Locked", &road->locked))
        studio_edited(studio, EDITED_WORDS);
}

static void inspect_sign(Studio *studio, Ui *ui, ScreenRect *area, Thing thing)
{
    SceneSign *sign = &studio->scene.signs[thing.index];
    bool changed = false;
    if (sign->kind == SIGN_LIGHT) {
        Range phase = {LEAST_SECONDS, SCENE_MAX_SECONDS, 1, " s"};
        ScreenRect cells = panel_cells(area);
        changed |= ui_number_cell(ui, area_column(cells, 0, 3), "Green", &sign->green, phase);
        phase.min = 0;
        changed |= ui_number_cell(ui, area_column(cells, 1, 3), "Yellow", &sign->yellow, phase);
        changed |= ui_number_cell(ui, area_column(cells, 2, 3), "Red", &sign->red, phase);
    }
    ScreenRect cells = panel_cells(area);
    changed |= bearing_cell(ui, area_column(cells, 0, 3), &sign->pose.heading);
    changed |= ui_number_cell(ui, area_column(cells, 1, 3), "Stop line", &sign->stop_line_length,
                              (Range){0, SCENE_MAX_SIZE, 0.5, " m"});
    if (sign->kind == SIGN_LIGHT) {
        changed |= ui_number_cell(ui, area_column(cells, 2, 3), "Offset", &sign->offset,
                                  (Range){0, SCENE_MAX_SECONDS, 1, " s"});
        ui_tooltip(ui, "How far into its cycle of green, yellow and red it is as the scene starts");
    }
    if (changed)
        studio_edited(studio, EDITED_STREETS);
}

static void inspect_building(Studio *studio, Ui *ui, ScreenRect *area, Thing thing)
{
    if (ui_number_cell(ui, panel_cells(area), "Height",
                       &studio->scene.buildings[thing.index].height,
                       (Range){SCENE_MIN_SIZE, SCENE_MAX_HEIGHT, 1, " m"}))
        studio_edited(studio, EDITED_CARS);
}

static void inspect_caption(Studio *studio, Ui *ui, ScreenRect *area, Thing thing)
{
    Caption *caption = &studio->scene.captions[thing.index];
    TextFieldResult typed = ui_text_field(ui, panel_row(area), "Words", caption->text);
    g_autofree char *words = typed.text ? g_strstrip(g_strdup(typed.text)) : NULL;
    if (words && *words) {
        g_free(caption->text);
        caption->text = g_steal_pointer(&words);
        studio_edited(studio, EDITED_WORDS);
    }

    ScreenRect cells = panel_cells(area);
    double time = caption->time, duration = caption->duration;
    bool changed = ui_number_cell(ui, area_column(cells, 0, 2), "Time", &time,
                                  (Range){0, SCENE_MAX_SECONDS, 0.1, " s"});
    changed |= ui_number_cell(ui, area_column(cells, 1, 2), "Duration", &duration,
                              (Range){LEAST_SECONDS, SCENE_MAX_SECONDS, 0.5, " s"});
    if (changed) {
        thing.index = edit_retime_caption(&studio->scene, thing.index, time, duration);
        things_select(studio, thing);
        studio_edited(studio, EDITED_WORDS);
    }
}

// The way back to the scene's own settings, a name, and Remove.
static void heading(Studio *studio, Ui *ui, ScreenRect row, Thing thing)
{
    Scene *scene = &studio->scene;
    bool back = panel_button(ui, cut_left(&row, PANEL_ROW), "←", true, "Back to the whole scene");
    ScreenRect removal = cut_right(&row, ui_button_width(ui, "Remove") - UI_GRID);
    g_autofree char *name = thing_name(scene, thing);
    if (thing.kind == THING_CAR) {
        TextFieldResult typed = ui_text_field(ui, row, "Name", name);
        if (typed.text)
            command_settle(studio, edit_rename_car(scene, thing.index, typed.text), EDITED_WORDS,
                           "Each car needs a name of its own");
    } else {
        paint_label(&ui->painter, area_inset(row, UI_GAP, 0), ALIGN_LEFT, TEXT_BOLD, UI_INK, name);
    }
    if (panel_button(ui, removal, "Remove", true, "Takes it out of the scene")) {
        things_select(studio, (Thing){thing.kind, thing.index, WHOLE});
        things_remove_selected(studio);
    } else if (back) {
        tool_take(studio, TOOL_SELECT);
        things_select(studio, NO_THING);
    }
}

void inspect(Studio *studio, Ui *ui, ScreenRect *area)
{
    static void (*const INSPECTORS[THING_KIND_COUNT])(Studio *, Ui *, ScreenRect *, Thing) = {
        [THING_CAR] = inspect_car,           [THING_CAPTION] = inspect_caption,
        [THING_ROAD] = inspect_road,         [THING_SIGN] = inspect_sign,
        [THING_BUILDING] = inspect_building,
    };
    Thing thing = things_selected(studio);
    if (thing.kind == THING_NONE) {
        inspect_scene(studio, ui, area);
        return;
    }
    heading(studio, ui, panel_row(area), thing);
    thing = things_selected(studio);
    if (thing.kind != THING_NONE)
        INSPECTORS[thing.kind](studio, ui, area, thing);
}
