#include "screens/studio/panel/braking_tab.h"

#include "accident/scene_report.h"
#include "core/list.h"
#include "screens/studio/panel/panel_widgets.h"
#include "screens/studio/panel/what_if_panel.h"
#include "ui/popups.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

#define SUM_HEIGHT (2.5 * UI_GRID)

static void mark_hazard(SceneEditor *editor, SceneCar *car)
{
    double time = clamp(editor->playhead->time, car->keyframes->time, arrlast(car->keyframes).time);
    car->hazard = (Hazard){.exists = true, .time = time, .reaction = SCENE_REACTION};
    editor->document->scene.view.mode = VIEW_MODE_PLAN;
    scene_document_changed(editor->document, CHANGE_MOTION);
}

static void hazard_cells(SceneEditor *editor, Ui *ui, ScreenRect *area, int car)
{
    Hazard *hazard = &editor->document->scene.cars[car].hazard;
    ScreenRect cells = panel_cell_row(area), button = area_column(cells, 2, 3);
    bool changed =
        ui_number_cell(ui, area_column(cells, 0, 3), "Seen at", &hazard->time,
                       (Range){.min = 0, .max = SCENE_MAX_SECONDS, .step = 0.1, .unit = " s"});
    ui_tooltip(ui, "When the driver sees the hazard. Or drag the eye along the path");
    changed |= panel_reaction_cell(ui, area_column(cells, 1, 3), &hazard->reaction);
    if (panel_button(ui, cut_bottom(&button, PANEL_ROW), "Clear", true,
                     "Takes the hazard away, so that the keyframes rule")) {
        hazard->exists = false;
        changed = true;
    }
    if (changed)
        scene_document_changed(editor->document, CHANGE_MOTION);

    const EmergencyStop *stop = playback_stop(&editor->document->playback, car);
    if (!stop)
        return;
    g_autofree char *sum = g_strdup_printf("Stops in %.1f + %.1f = %.1f m", stop->thinking,
                                           stop->braking, scene_report_stopping(stop));
    paint_label(&ui->painter, cut_top(area, SUM_HEIGHT), ALIGN_CENTRE, TEXT_BOLD, UI_ACCENT, sum);
}

static void after_impact_choice(SceneEditor *editor, Ui *ui, ScreenRect *area, SceneCar *car)
{
    static const char *const CARS[] = {"Skids", "Rolls on", "Drives on"};
    static const char *const PEOPLE[] = {"Falls", "Carries on"};
    bool is_person = vehicle_is_vulnerable(car->body);
    int chosen = is_person ? car->after_impact == AFTER_IMPACT_KEYFRAMES : (int)car->after_impact;
    if (ui_choice(ui, panel_titled_row(ui, area, "After a hit"), "", &chosen,
                  is_person ? PEOPLE : CARS,
                  is_person ? G_N_ELEMENTS(PEOPLE) : G_N_ELEMENTS(CARS))) {
        car->after_impact = is_person && chosen ? AFTER_IMPACT_KEYFRAMES : (AfterImpact)chosen;
        scene_document_changed(editor->document, CHANGE_MOTION);
    }
    ui_tooltip(
        ui, is_person
                ? "Is knocked down, or follows the later keyframes"
                : "Stops on locked wheels, rolls with no brakes, or follows the later keyframes");
}

void braking_tab(SceneEditor *editor, Ui *ui, ScreenRect *area, int car)
{
    Scene *scene = &editor->document->scene;
    bool moves = arrlen(scene->cars[car].keyframes) > 1;
    if (panel_surface_choice(ui, panel_row(area), &scene->surface))
        scene_document_changed(editor->document, CHANGE_MOTION);
    if (scene->cars[car].hazard.exists)
        hazard_cells(editor, ui, area, car);
    else if (panel_button(ui, panel_row(area), "Mark hazard", moves,
                          "The driver sees a hazard at the present time, reacts, and brakes as "
                          "hard as the surface allows"))
        mark_hazard(editor, &scene->cars[car]);

    ScreenRect row = panel_row(area);
    if (panel_button(ui, area_column(row, 0, 2), "What if", moves,
                     "Tries another speed, surface or reaction time, beside this one"))
        what_if_open(editor, car);
    what_if_safe_speed_button(editor, ui, area_column(row, 1, 2), car);
    after_impact_choice(editor, ui, area, &scene->cars[car]);
}
