#include "screens/studio/panel/side_panel.h"

#include "core/list.h"
#include "core/random.h"
#include "screens/editing/document.h"
#include "screens/shared/page.h"
#include "screens/studio/editor/commands.h"
#include "screens/studio/editor/picture_tool.h"
#include "screens/studio/editor/tools.h"
#include "screens/studio/panel/inspector.h"
#include "screens/studio/panel/panel_widgets.h"
#include "screens/studio/panel/tool_palette.h"
#include "screens/studio/panel/what_if_panel.h"
#include "screens/studio/plan/name_tags.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define ADVICE_HEIGHT (6 * UI_GRID)
#define DOT_RADIUS 6.0
#define MIN_LIST_HEIGHT (3 * UI_GRID + 2 * (UI_ROW + UI_GAP)) // its heading and two rows

// ---- Advice

static const char *advice_for_scene(const SceneDocument *document)
{
    const Scene *scene = &document->scene;
    if (scene->underlay.image && arrlen(scene->cars) + arrlen(scene->roads) == 0)
        return "Draw cars straight onto the picture, or trace its roads first.";
    if (arrlen(scene->cars) == 0)
        return arrlen(scene->roads) == 0 ? "Start with the Road tool, or load a preset."
                                         : "Add more roads, or draw a path with the Car tool.";
    if (arrlen(scene->cars) == 1)
        return "Draw a second car, whose path crosses the first's.";
    return arrlen(document->playback.collisions) == 0
               ? "Nobody is hit. For a crash, click a car and press Meet."
               : "Press Space to watch. Click a thing to change it.";
}

static const char *advice_for_selection(const SceneDocument *document, SceneItem item)
{
    static const char *const ADVICE[ITEM_KIND_COUNT] = {
        [ITEM_CAR] = "Drag a diamond to move it, or its dot to steer and set the speed.",
        [ITEM_CAPTION] = "Click the words to change them. They show in videos too.",
        [ITEM_ROAD] = "Drag a white dot to move the road, or a small one to bend it.",
        [ITEM_SIGN] = "Drag it to another arm of a junction.",
        [ITEM_BUILDING] =
            "Drag it to move it, a corner to size it, or the dot on its arm to turn it.",
        [ITEM_PICTURE] = "Drag it to move it, or its dot to turn it until north is up.",
        [ITEM_MEASUREMENT] = "Drag an end, or the whole line.",
    };
    const Scene *scene = &document->scene;
    bool untouched = item.kind <= ITEM_CAR && item.part == WHOLE_ITEM &&
                     !document_is_modified(document->screen->document);
    if (untouched && document->lesson != NO_LESSON && document->part == 0)
        return "Press Space to watch. Fix 1 and Fix 2 show how to avoid it.";
    if (untouched && document->lesson != NO_LESSON)
        return "Press Space to watch. Ghost shows the accident beside it.";
    if (untouched && document->from_drive && document->has_ghost && document->playback.collisions)
        return document->playback.collisions->cars[1] == STRUCK_SOLID
                   ? "Press Space. To miss it, drag the last diamonds onto the road."
                   : "Press Space to watch. Then try a lower path speed.";
    if (item.kind == ITEM_ROAD && scene->roads[item.index].locked)
        return "Unlock the road to change its shape.";
    if (item.kind == ITEM_CAR && arrlen(scene->cars) == 1)
        return "Drag a diamond to adjust the path, or draw a second car.";
    if (item.kind == ITEM_CAR && arrlen(scene->cars) == 2 &&
        arrlen(document->playback.collisions) == 0)
        return "Press Meet to make the cars arrive together.";
    return item.kind == ITEM_NONE ? advice_for_scene(document) : ADVICE[item.kind];
}

static const char *advice_for_braking(const SceneEditor *editor, int car)
{
    if (what_if_is_open(editor, car))
        return "Change something, and press Space. The outline is the what-if.";
    return editor->document->scene.cars[car].hazard.exists
               ? "Drag the eye to where the driver sees the hazard."
               : "Go to the moment when the driver sees the danger, and mark it.";
}

const char *side_panel_advice(const SceneEditor *editor)
{
    bool drawing = tool_is_drawing(editor);
    switch (editor->tool) {
    case TOOL_SELECT:
        if (editor_selected(editor).kind == ITEM_CAR && editor->car_tab >= CAR_TAB_BRAKING)
            return advice_for_braking(editor, editor_selected(editor).index);
        return advice_for_selection(editor->document, editor_selected(editor));
    case TOOL_ROAD:
        return drawing ? "Click where the road goes next. Press Done when it is finished."
                       : "Click where the road starts. Roads that cross form a junction.";
    case TOOL_CAR:
        if (editor->parks)
            return "Click beside the kerb. The van stands clear of the lane.";
        if (vehicle_is_on_foot(editor->body))
            return drawing ? "Click where they go next, then press Done."
                           : "Click where they wait, such as at the kerb.";
        if (editor->body == VEHICLE_BICYCLE && !drawing)
            return "Click where the cyclist starts, on any part of the road.";
        return drawing ? "Click where it goes next, type its speed, then press Done."
                       : "Click where the car starts. It keeps to the middle of a lane.";
    case TOOL_PICTURE_SCALE:
        return picture_tool_advice(editor);
    case TOOL_TAPE:
        return drawing ? "Click where the distance ends." : "Click where the distance starts.";
    case TOOL_BUILDING:
        return "Click where it stands. It blocks the drivers' view.";
    default:
        return "Click each arm of a junction that needs one, then press Done.";
    }
}

// ---- Widgets

static void advice_box(SceneEditor *editor, Ui *ui, ScreenRect *area)
{
    const Painter *painter = &ui->painter;
    bool has_tool = editor->tool != TOOL_SELECT;
    ScreenRect box = cut_top(area, ADVICE_HEIGHT + (has_tool ? PANEL_ROW + UI_GAP : 0));
    paint_panel(painter, box, UI_WIDGET_RADIUS, colour_faded(UI_ACCENT, 0.13));
    ScreenRect words = area_inset(cut_top(&box, ADVICE_HEIGHT - UI_GAP), UI_GRID, 0);
    const char *text = side_panel_advice(editor);
    words.y += (ADVICE_HEIGHT - paragraph_height(painter, words.width, TEXT_SMALL, text)) / 2;
    paint_paragraph(painter, words, ALIGN_LEFT, TEXT_SMALL, UI_INK, text);
    if (!has_tool)
        return;
    ScreenRect button = area_inset(panel_row(&box), UI_GAP, 0);
    bool done = ui_button(ui, button, "Done", BUTTON_PRIMARY);
    ui_tooltip(ui, "Puts the tool down. So do Enter, Esc and a right click");
    bool entered = !ui_has_focus(ui) && (ui_key(ui, KEY_ENTER) || ui_key(ui, KEY_KEYPAD_ENTER));
    if (ui_escape(ui) || done || entered)
        tool_finish(editor);
}

static const char *item_detail(const Scene *scene, SceneItem item)
{
    if (item.kind == ITEM_CAPTION)
        return scene->captions[item.index].text;
    return item.kind == ITEM_ROAD && scene->roads[item.index].locked ? "Locked" : "";
}

static void item_list(SceneEditor *editor, Ui *ui, ScreenRect area)
{
    const Scene *scene = &editor->document->scene;
    SceneItem *items = area.height < MIN_LIST_HEIGHT ? NULL : scene_items(scene);
    if (!items)
        return;
    page_section(ui, &area, "IN THE SCENE");
    SceneItem selected = editor_selected(editor);
    ListRows rows = ui_list(ui, area, (int)arrlen(items), &editor->list_scroll);
    for (int i = rows.first; i < rows.end; i++) {
        SceneItem item = items[i];
        ScreenRect row = cut_top(&rows.area, UI_ROW);
        if (item.kind == selected.kind && item.index == selected.index)
            paint_panel(&ui->painter, row, UI_WIDGET_RADIUS, colour_faded(UI_CONTROL, 0.6));
        g_autofree char *name = scene_item_name(scene, item);
        CarLabel buffer;
        const char *label =
            item.kind == ITEM_CAR ? scene_car_label(scene, item.index, &buffer) : name;
        if (ui_item(ui, row, TEXT_BODY, label, item_detail(scene, item))) {
            tool_choose(editor, TOOL_SELECT);
            editor_select(editor, item);
        }
        if (!g_str_equal(label, name))
            ui_name_part(ui, row, name);
        if (item.kind == ITEM_CAR)
            plan_paint_swatch(&ui->painter, area_centre(cut_right(&row, UI_ROW)), DOT_RADIUS,
                              &scene->cars[item.index]);
    }
    arrfree(items);
}

void side_panel_widgets(SceneEditor *editor, Ui *ui, ScreenRect area)
{
    area = ui_panel(ui, area, 1.5 * UI_GRID);
    ScreenRect more_button = tool_palette_widgets(editor, ui, &area);
    advice_box(editor, ui, &area);
    if (editor->tool == TOOL_SELECT)
        tool_palette_starters(editor, ui, &area);

    SceneItem item = editor_selected(editor);
    ui->scope = hash_combine(hash_combine(item.kind, (uint64_t)item.index), (uint64_t)item.part);
    inspect_selection(editor, ui, &area);
    ui->scope = 0;
    item_list(editor, ui, area);
    tool_palette_menu(editor, ui, more_button);
    if (ui_key(ui, KEY_DELETE) || ui_key(ui, KEY_BACKSPACE))
        command_remove_selected(editor);
}
