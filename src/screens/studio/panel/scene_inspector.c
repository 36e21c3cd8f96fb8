#include "screens/studio/panel/scene_inspector.h"

#include "screens/studio/editor/commands.h"
#include "screens/studio/panel/panel_widgets.h"
#include "ui/popups.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

static void conditions(SceneEditor *editor, Ui *ui, ScreenRect *area)
{
    static const char *const SIDES[] = {"Keep left", "Keep right"};
    Scene *scene = &editor->document->scene;
    if (panel_surface_choice(ui, panel_row(area), &scene->surface))
        scene_document_changed(editor->document, CHANGE_MOTION);
    int side = !scene->keeps_left;
    if (ui_choice(ui, panel_row(area), "", &side, SIDES, G_N_ELEMENTS(SIDES)))
        command_keep_left(editor, side == 0);
    ui_tooltip(ui, "The side of the road that traffic keeps to");
}

static void impact_settings(SceneEditor *editor, Ui *ui, ScreenRect *area)
{
    static const char *const MODELS[] = {"Rigid", "Hulls", "None"};
    Scene *scene = &editor->document->scene;
    int model = (int)scene->impact_model;
    bool changed = ui_choice(ui, panel_row(area), "Impact", &model, MODELS, G_N_ELEMENTS(MODELS));
    ui_tooltip(ui,
               "Rigid is like real cars. Hulls bounce as two circles on a spring. With None, cars "
               "keep to their keyframes");
    scene->impact_model = (ImpactModel)model;
    changed |= ui_number_field(ui, panel_row(area), "Restitution", &scene->restitution,
                               (Range){.min = 0, .max = 1, .step = 0.05, .unit = ""});
    ui_tooltip(ui, "How much cars bounce, from 0 to 1. Real ones are near 0.1");
    if (changed)
        scene_document_changed(editor->document, CHANGE_MOTION);
}

void inspect_scene(SceneEditor *editor, Ui *ui, ScreenRect *area)
{
    static const char *const UPPER[] = {"Show hulls", "Hide keyframes"};
    Scene *scene = &editor->document->scene;
    TextFieldResult typed = ui_text_field(ui, panel_row(area), "Title", scene->title);
    ui_tooltip(ui, "Click to rename the scene");
    if (typed.text)
        scene_document_set_title(editor->document, typed.text);
    conditions(editor, ui, area);
    impact_settings(editor, ui, area);

    ScreenRect row = panel_row(area);
    panel_toggle(ui, panel_column(ui, row, UPPER, 2, 0), UPPER[0], &scene->view.shows_hulls,
                 "The two circles that stand for each car under Hulls");
    panel_toggle(ui, panel_column(ui, row, UPPER, 2, 1), UPPER[1], &scene->view.hides_keyframes,
                 "Clears the plan of diamonds");
    row = panel_row(area);
    bool locked = all_roads_locked(scene);
    if (panel_toggle(ui, panel_column(ui, row, UPPER, 2, 0), "Lock roads", &locked,
                     "A locked road shows no handles, so it cannot be moved by mistake"))
        command_lock_roads(editor, locked);
    if (panel_button(ui, panel_column(ui, row, UPPER, 2, 1), "Load a preset", true,
                     "Start from one of the lessons"))
        shell_open(editor_shell(editor), SCREEN_ACCIDENT_PAGE, NULL);
}
