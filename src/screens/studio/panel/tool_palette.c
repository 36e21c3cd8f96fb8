#include "screens/studio/panel/tool_palette.h"

#include "core/list.h"
#include "screens/shared/page.h"
#include "screens/studio/editor/commands.h"
#include "screens/studio/editor/tools.h"
#include "screens/studio/panel/panel_widgets.h"
#include "screens/studio/panel/road_user_icons.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define STARTERS_IN_ROW 2

static void add_crossroads(SceneEditor *editor)
{
    command_add_junction(editor, TEMPLATE_CROSSROADS);
}

static void add_t_junction(SceneEditor *editor)
{
    command_add_junction(editor, TEMPLATE_T_JUNCTION);
}

static void add_roundabout(SceneEditor *editor)
{
    command_add_junction(editor, TEMPLATE_ROUNDABOUT);
}

static void add_slip_road(SceneEditor *editor)
{
    command_add_junction(editor, TEMPLATE_SLIP_ROAD);
}

static void add_straight_road(SceneEditor *editor)
{
    command_add_junction(editor, TEMPLATE_STRAIGHT_ROAD);
}

static void choose_parked_van(SceneEditor *editor)
{
    tool_choose(editor, TOOL_CAR);
    editor->body = VEHICLE_VAN;
    editor->parks = true;
}

static void choose_tape(SceneEditor *editor)
{
    tool_choose(editor, TOOL_TAPE);
}

static void choose_give_way(SceneEditor *editor)
{
    tool_choose(editor, TOOL_GIVE_WAY);
}

static void choose_picture(SceneEditor *editor)
{
    Scene *scene = &editor->document->scene;
    if (!scene->underlay.image) {
        command_choose_picture(editor);
        return;
    }
    tool_choose(editor, TOOL_SELECT);
    editor_select(editor, whole_item(ITEM_PICTURE, 0));
    scene->view.mode = VIEW_MODE_PLAN;
}

// The menu of the More button.
static const struct {
    const char *label;
    void (*run)(SceneEditor *editor);
    const char *starter_tip; // if an empty scene offers it too
} MORE[] = {
    {.label = "Crossroads", .run = add_crossroads, .starter_tip = "Two roads that cross"},
    {.label = "T junction", .run = add_t_junction, .starter_tip = "A side road that gives way"},
    {.label = "Roundabout", .run = add_roundabout, .starter_tip = "A ring with four arms"},
    {.label = "Slip road", .run = add_slip_road, .starter_tip = "A lane that joins a carriageway"},
    {.label = "Straight road",
     .run = add_straight_road,
     .starter_tip = "100 m, with a lane each way"},
    {.label = "Real junction",
     .run = command_choose_town,
     .starter_tip = "Pick one on an OpenStreetMap file"},
    {.label = "Picture",
     .run = choose_picture,
     .starter_tip = "Trace an aerial photograph or a sketch"},
    {.label = "Parked van", .run = choose_parked_van},
    {.label = "Give way", .run = choose_give_way},
    {.label = "Tape measure", .run = choose_tape},
};

static bool is_other_user(VehicleKind body)
{
    return body == VEHICLE_LORRY || vehicle_is_vulnerable(body);
}

static void tool_buttons(SceneEditor *editor, Ui *ui, ScreenRect *area)
{
    static const char *const TIPS[TOOL_COUNT] = {
        [TOOL_SELECT] = "Pick things, and drag their handles",
        [TOOL_ROAD] = "Click out a road",
        [TOOL_CAR] = "Click out a new car's path",
        [TOOL_LIGHT] = "Put traffic lights on a junction",
        [TOOL_STOP_SIGN] = "Put stop signs on a junction",
        [TOOL_BUILDING] = "Place a building, to block a view",
    };
    const char *const lower_labels[] = {TOOL_NAMES[TOOL_STOP_SIGN], TOOL_NAMES[TOOL_BUILDING],
                                        "Caption"};
    ScreenRect upper = panel_row(area), lower = panel_row(area);
    for (Tool tool = 0; tool <= TOOL_BUILDING; tool++) {
        int column = (int)tool;
        ScreenRect place = tool < TOOL_STOP_SIGN
                               ? panel_column(ui, upper, TOOL_NAMES, TOOL_STOP_SIGN, column)
                               : panel_column(ui, lower, lower_labels, 3, column - TOOL_STOP_SIGN);
        if (ui_button(ui, place, TOOL_NAMES[tool],
                      tool == editor->tool && !(tool == TOOL_CAR && is_other_user(editor->body))
                          ? BUTTON_PRIMARY
                          : BUTTON_PLAIN))
            tool_choose(editor, tool);
        ui_tooltip(ui, TIPS[tool]);
    }
    if (panel_button(ui, panel_column(ui, lower, lower_labels, 3, 2), lower_labels[2], true,
                     "Add words that show from the present time"))
        command_add_caption(editor);
}

static void road_user_buttons(SceneEditor *editor, Ui *ui, ScreenRect row)
{
    static const VehicleKind USERS[] = {VEHICLE_PEDESTRIAN, VEHICLE_CHILD, VEHICLE_BICYCLE,
                                        VEHICLE_MOTORCYCLE, VEHICLE_LORRY};
    for (int i = 0; i < (int)G_N_ELEMENTS(USERS); i++) {
        ScreenRect place = area_column(row, i, G_N_ELEMENTS(USERS));
        g_autofree char *name = g_strconcat("Add a ", VEHICLES[USERS[i]].name, NULL);
        bool chosen = editor->tool == TOOL_CAR && editor->body == USERS[i];
        WidgetState touch = ui_add_widget(ui, place, name);
        ui_paint_background(ui, place, touch, 1);
        if (chosen)
            paint_panel(&ui->painter, place, UI_WIDGET_RADIUS, UI_ACCENT);
        road_user_icon_paint(&ui->painter, area_centre(place), USERS[i],
                             chosen ? UI_DARK_INK : UI_INK);
        ui_tooltip(ui, name);
        if (touch.clicked) {
            tool_choose(editor, TOOL_CAR);
            editor->body = USERS[i];
        }
    }
}

ScreenRect tool_palette_widgets(SceneEditor *editor, Ui *ui, ScreenRect *area)
{
    tool_buttons(editor, ui, area);
    ScreenRect row = panel_row(area), more = cut_right(&row, ui_button_width(ui, "More") - UI_GRID);
    road_user_buttons(editor, ui, row);
    if (ui_button(ui, more, "More", editor->tool > TOOL_BUILDING ? BUTTON_PRIMARY : BUTTON_PLAIN))
        editor->more_menu_is_open = true;
    ui_tooltip(ui,
               "Junctions, a map or a picture, a parked van, give-way lines and the tape measure");
    return more;
}

void tool_palette_menu(SceneEditor *editor, Ui *ui, ScreenRect button)
{
    if (!editor->more_menu_is_open)
        return;
    const char *labels[G_N_ELEMENTS(MORE)];
    for (size_t i = 0; i < G_N_ELEMENTS(MORE); i++)
        labels[i] = MORE[i].label;
    int chosen = ui_menu(ui, v2(button.x, button.y + button.height), labels, G_N_ELEMENTS(MORE));
    editor->more_menu_is_open = chosen == POPUP_OPEN;
    if (chosen >= 0)
        MORE[chosen].run(editor);
}

void tool_palette_starters(SceneEditor *editor, Ui *ui, ScreenRect *area)
{
    const Scene *scene = &editor->document->scene;
    for (SceneItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if (scene_item_count(scene, kind) > 0)
            return;
    page_section(ui, area, "START FROM");
    ScreenRect row = {0};
    for (int i = 0, shown = 0; i < (int)G_N_ELEMENTS(MORE); i++) {
        if (!MORE[i].starter_tip)
            continue;
        int column = shown++ % STARTERS_IN_ROW;
        row = column == 0 ? panel_row(area) : row;
        if (panel_button(ui, area_column(row, column, STARTERS_IN_ROW), MORE[i].label, true,
                         MORE[i].starter_tip))
            MORE[i].run(editor);
    }
    cut_top(area, 0);
}
