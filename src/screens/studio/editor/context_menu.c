#include "screens/studio/editor/context_menu.h"

#include "core/list.h"
#include "screens/studio/editor/commands.h"
#include "screens/studio/editor/tools.h"
#include "ui/popups.h"

typedef enum {
    ADD_ROAD,
    ADD_CAR,
    ADD_KEYFRAME,
    REMOVE_KEYFRAME,
    REMOVE_ITEM,
    LOCK_ROADS,
    HIDE_KEYFRAMES,
    LOAD_PRESET,
    ENTRY_COUNT,
} MenuEntry;

static void run_entry(SceneEditor *editor, MenuEntry entry, SceneItem item, Vec2 point)
{
    Scene *scene = &editor->document->scene;
    switch (entry) {
    case ADD_ROAD:
    case ADD_CAR:
        tool_choose(editor, entry == ADD_ROAD ? TOOL_ROAD : TOOL_CAR);
        tool_click(editor, point, false);
        break;
    case ADD_KEYFRAME:
        tool_extend(editor);
        tool_click(editor, point, false);
        tool_choose(editor, TOOL_SELECT);
        break;
    case REMOVE_ITEM:
        editor_select(editor, whole_item(item.kind, item.index));
        command_remove_selected(editor);
        break;
    case REMOVE_KEYFRAME:
        command_remove_selected(editor);
        break;
    case LOCK_ROADS:
        command_lock_roads(editor, !all_roads_locked(scene));
        break;
    case HIDE_KEYFRAMES:
        scene->view.hides_keyframes ^= true;
        break;
    default:
        shell_open(editor_shell(editor), SCREEN_ACCIDENT_PAGE, NULL);
    }
}

void context_menu_open(ContextMenu *menu, SceneEditor *editor, SceneItem clicked, Vec2 position)
{
    SceneItem item = clicked.kind != ITEM_NONE ? clicked : editor_pick(editor, position);
    // A car stays selected over a road, so that a keyframe can be added there.
    bool keeps_selection =
        item.kind == ITEM_NONE || (item.kind == ITEM_ROAD && item.part == WHOLE_ITEM &&
                                   editor_selected(editor).kind == ITEM_CAR);
    if (!keeps_selection)
        editor_select(editor, item);
    *menu = (ContextMenu){.is_open = true, .position = position};
}

void context_menu_widgets(ContextMenu *menu, SceneEditor *editor, Ui *ui)
{
    if (!menu->is_open)
        return;
    const Scene *scene = &editor->document->scene;
    SceneItem item = editor_selected(editor);
    bool is_car = item.kind == ITEM_CAR;
    g_autofree char *name = item.kind == ITEM_NONE ? NULL : scene_item_name(scene, item);
    g_autofree char *remove_label = name ? g_strdup_printf("Remove %s", name) : NULL;
    const char *labels[ENTRY_COUNT] = {
        [ADD_ROAD] = "Start a road here",
        [ADD_CAR] = "Start a car here",
        [ADD_KEYFRAME] = is_car ? "Add a keyframe here" : NULL,
        [REMOVE_KEYFRAME] = is_car && item.part != WHOLE_ITEM ? "Remove the keyframe" : NULL,
        [REMOVE_ITEM] = remove_label,
        [LOCK_ROADS] = arrlen(scene->roads) == 0 ? NULL
                       : all_roads_locked(scene) ? "Unlock roads"
                                                 : "Lock roads",
        [HIDE_KEYFRAMES] = scene->view.hides_keyframes ? "Show keyframes" : "Hide keyframes",
        [LOAD_PRESET] = "Load a preset",
    };
    MenuEntry entries[ENTRY_COUNT];
    int count = 0;
    for (MenuEntry entry = 0; entry < ENTRY_COUNT; entry++) {
        if (labels[entry]) {
            entries[count] = entry;
            labels[count++] = labels[entry];
        }
    }
    int chosen = ui_menu(ui, canvas_point(editor->canvas, menu->position), labels, count);
    if (chosen != POPUP_OPEN)
        menu->is_open = false;
    if (chosen >= 0)
        run_entry(editor, entries[chosen], item, menu->position);
}
