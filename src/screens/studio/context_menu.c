// The menu that a long press or a right click opens on the plan.
#include "core/list.h"
#include "screens/studio/drafting_parts.h"
#include "ui/popups.h"

typedef enum {
    ADD_ROAD,
    ADD_CAR,
    ADD_KEYFRAME,
    REMOVE_KEYFRAME,
    REMOVE_THING,
    LOCK_ROADS,
    HIDE_KEYFRAMES,
    LOAD_PRESET,
    COMMAND_COUNT,
} Command;

static void obey(Studio *studio, Command command, Thing thing)
{
    Scene *scene = &studio->scene;
    Vec2 point = studio->drafting->menu_at;
    switch (command) {
    case ADD_ROAD:
    case ADD_CAR:
        tool_take(studio, command == ADD_ROAD ? TOOL_ROAD : TOOL_CAR);
        tool_click(studio, point, false);
        break;
    case ADD_KEYFRAME:
        tool_extend(studio);
        tool_click(studio, point, false);
        tool_take(studio, TOOL_SELECT);
        break;
    case REMOVE_THING:
        things_select(studio, (Thing){thing.kind, thing.index, WHOLE});
        things_remove_selected(studio);
        break;
    case REMOVE_KEYFRAME:
        things_remove_selected(studio);
        break;
    case LOCK_ROADS:
        command_lock_roads(studio, !all_roads_locked(scene));
        break;
    case HIDE_KEYFRAMES:
        scene->view.hides_keyframes ^= true;
        break;
    default:
        studio_browse(studio);
    }
}

void context_menu(Studio *studio, Ui *ui)
{
    const Scene *scene = &studio->scene;
    Thing thing = things_selected(studio);
    bool is_car = thing.kind == THING_CAR;
    g_autofree char *name = thing.kind == THING_NONE ? NULL : thing_name(scene, thing);
    g_autofree char *removal = name ? g_strdup_printf("Remove %s", name) : NULL;
    const char *labels[COMMAND_COUNT] = {
        [ADD_ROAD] = "Start a road here",
        [ADD_CAR] = "Start a car here",
        [ADD_KEYFRAME] = is_car ? "Add a keyframe here" : NULL,
        [REMOVE_KEYFRAME] = is_car && thing.part != WHOLE ? "Remove the keyframe" : NULL,
        [REMOVE_THING] = removal,
        [LOCK_ROADS] = arrlen(scene->roads) == 0 ? NULL
                       : all_roads_locked(scene) ? "Unlock roads"
                                                 : "Lock roads",
        [HIDE_KEYFRAMES] = scene->view.hides_keyframes ? "Show keyframes" : "Hide keyframes",
        [LOAD_PRESET] = "Load a preset",
    };
    Command commands[COMMAND_COUNT];
    int count = 0;
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (labels[command]) {
            commands[count] = command;
            labels[count++] = labels[command];
        }
    }
    int chosen =
        ui_menu(ui, canvas_point(&studio->canvas, studio->drafting->menu_at), labels, count);
    if (chosen != POPUP_OPEN)
        studio->drafting->menu_open = false;
    if (chosen >= 0)
        obey(studio, commands[chosen], thing);
}
