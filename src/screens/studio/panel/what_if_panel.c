#include "screens/studio/panel/what_if_panel.h"

#include "accident/scene_report.h"
#include "accident/what_if.h"
#include "core/list.h"
#include "screens/shared/page.h"
#include "screens/studio/panel/panel_widgets.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define LINE_HEIGHT (2 * UI_GRID)
#define HEADING_WIDTH (7.5 * UI_GRID)

void what_if_open(SceneEditor *editor, int car)
{
    WhatIf *what_if = &editor->document->scene.what_if;
    editor->car_tab = CAR_TAB_WHAT_IF;
    if (what_if->exists && what_if->car == car)
        return;
    *what_if = (WhatIf){.exists = true, .car = car};
    scene_document_changed(editor->document, CHANGE_MOTION);
}

bool what_if_is_open(const SceneEditor *editor, int car)
{
    const WhatIf *what_if = &editor->document->scene.what_if;
    return editor->car_tab == CAR_TAB_WHAT_IF && what_if->exists && what_if->car == car;
}

static void find_safe_speed(SceneEditor *editor, int car)
{
    Scene *scene = &editor->document->scene;
    Shell *shell = editor_shell(editor);
    SpeedUnit unit = editor_speed_unit(editor);
    const char *name = SCENE_CAR_LABEL(scene, car);
    if (arrlen(scene->cars) > WHAT_IF_MAX_CARS) {
        shell_notify(shell, "The search takes scenes of up to %d cars", WHAT_IF_MAX_CARS);
        return;
    }
    WhatIf what_if = scene->what_if.exists && scene->what_if.car == car
                         ? scene->what_if
                         : (WhatIf){.exists = true, .car = car};
    double shown = floor(what_if_safe_speed(scene, what_if) * unit.per_metre_a_second);
    if (isinf(shown)) {
        shell_notify(shell, "Nothing is in %s's way. First put someone or something there", name);
    } else if (shown < 1) {
        shell_notify(shell, "No speed is low enough: %s is in the way even when standing", name);
    } else {
        what_if.has_speed = true;
        what_if.speed = shown / unit.per_metre_a_second;
        scene->what_if = what_if;
        editor->car_tab = CAR_TAB_WHAT_IF;
        scene_document_changed(editor->document, CHANGE_MOTION);
        shell_notify(shell, "%s stops in time from up to %.0f %s", name, shown, unit.name);
    }
}

void what_if_safe_speed_button(SceneEditor *editor, Ui *ui, ScreenRect area, int car)
{
    bool has_hazard = editor->document->scene.cars[car].hazard.exists;
    if (panel_button(ui, area, "Safe speed", has_hazard,
                     has_hazard
                         ? "Finds the highest speed at which this driver would have stopped in time"
                         : "First mark where the driver sees the hazard"))
        find_safe_speed(editor, car);
}

static void controls(SceneEditor *editor, Ui *ui, ScreenRect *area)
{
    Scene *scene = &editor->document->scene;
    WhatIf *what_if = &scene->what_if;
    const SceneCar *car = &scene->cars[what_if->car];
    double speed = what_if->has_speed ? what_if->speed : what_if_base_speed(car);
    double reaction = what_if->has_reaction ? what_if->reaction : car->hazard.reaction;
    RoadSurface surface = what_if->has_surface ? what_if->surface : scene->surface;

    ScreenRect cells = panel_cell_row(area);
    bool new_speed = panel_speed_cell(ui, area_column(cells, 0, 2), "Speed",
                                      editor_speed_unit(editor), &speed, SCENE_MIN_WHAT_IF_SPEED);
    ui_tooltip(ui, "The driver still sees the hazard at the same place and moment");
    bool new_reaction =
        car->hazard.exists && panel_reaction_cell(ui, area_column(cells, 1, 2), &reaction);
    bool new_surface = panel_surface_choice(ui, panel_row(area), &surface);
    if (!new_speed && !new_reaction && !new_surface)
        return;
    what_if->has_speed |= new_speed;
    what_if->has_reaction |= new_reaction;
    what_if->has_surface |= new_surface;
    what_if->speed = speed;
    what_if->reaction = reaction;
    what_if->surface = surface;
    scene_document_changed(editor->document, CHANGE_MOTION);
}

typedef enum {
    FIGURE_VERSION,
    FIGURE_SPEED,
    FIGURE_THINKING,
    FIGURE_BRAKING,
    FIGURE_TOTAL,
    FIGURE_IMPACT,
    FIGURE_COUNT
} ComparedFigure;

static void paint_version(const Painter *painter, ScreenRect column, const Scene *scene,
                          const Playback *playback, int car, SpeedUnit unit, const char *title)
{
    const EmergencyStop *stop = playback_stop(playback, car);
    const Collision *hit = playback_first_collision(playback, car);
    char *lines[FIGURE_COUNT] = {
        [FIGURE_VERSION] = g_strdup(title),
        [FIGURE_SPEED] = g_strdup_printf(
            "%.0f %s", what_if_base_speed(&scene->cars[car]) * unit.per_metre_a_second, unit.name),
        [FIGURE_THINKING] = stop ? g_strdup_printf("%.1f m", stop->thinking) : g_strdup("–"),
        [FIGURE_BRAKING] = stop ? g_strdup_printf("%.1f m", stop->braking) : g_strdup("–"),
        [FIGURE_TOTAL] =
            stop ? g_strdup_printf("%.1f m", scene_report_stopping(stop)) : g_strdup("–"),
        [FIGURE_IMPACT] =
            hit ? g_strdup_printf("%.0f %s",
                                  hit->speeds[hit->cars[1] == car] * unit.per_metre_a_second,
                                  unit.name)
                : g_strdup("None"),
    };
    for (ComparedFigure line = 0; line < FIGURE_COUNT; line++) {
        TextStyle style = {.size = TEXT_SMALL.size,
                           .bold = line == FIGURE_VERSION || line >= FIGURE_TOTAL};
        Colour ink = line != FIGURE_IMPACT ? UI_INK : hit ? UI_ALARM : UI_GAIN;
        paint_label(painter, cut_top(&column, LINE_HEIGHT), ALIGN_RIGHT, style, ink, lines[line]);
        g_free(lines[line]);
    }
}

static void paint_table(const SceneEditor *editor, const Painter *painter, ScreenRect area)
{
    static const char *const HEADINGS[FIGURE_COUNT] = {"",        "Speed",   "Thinking",
                                                       "Braking", "To stop", "Impact"};
    const SceneDocument *document = editor->document;
    int car = document->scene.what_if.car;
    area = area_inset(area, UI_GAP, 0);
    ScreenRect headings = cut_left(&area, HEADING_WIDTH);
    for (ComparedFigure line = 0; line < FIGURE_COUNT; line++)
        paint_label(painter, cut_top(&headings, LINE_HEIGHT), ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK,
                    HEADINGS[line]);
    paint_version(painter, area_column(area, 0, 2), &document->scene, &document->playback, car,
                  editor_speed_unit(editor), "As drawn");
    paint_version(painter, area_column(area, 1, 2), &document->what_if_scene, &document->what_if,
                  car, editor_speed_unit(editor), "What if");
}

void what_if_widgets(SceneEditor *editor, Ui *ui, ScreenRect *area)
{
    WhatIf *what_if = &editor->document->scene.what_if;
    page_section(ui, area, "WHAT IF");
    controls(editor, ui, area);
    what_if_safe_speed_button(editor, ui, panel_row(area), what_if->car);
    ScreenRect table = cut_top(area, FIGURE_COUNT * (LINE_HEIGHT + UI_GAP)), row = panel_row(area);
    if (ui->pass == PASS_PAINT)
        paint_table(editor, &ui->painter, table);
    if (panel_button(ui, area_column(row, 0, 2), "Keep both", true,
                     "Back to the car. The what-if stays in the scene and its report"))
        editor->car_tab = CAR_TAB_BRAKING;
    if (panel_button(ui, area_column(row, 1, 2), "Discard", true,
                     "Takes the what-if out of the scene")) {
        *what_if = (WhatIf){0};
        scene_document_changed(editor->document, CHANGE_MOTION);
    }
}
