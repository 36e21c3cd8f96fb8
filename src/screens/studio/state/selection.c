#include "screens/studio/state/selection.h"

#include "accident/scene/building_edit.h"
#include "core/list.h"

int scene_item_count(const Scene *scene, SceneItemKind kind)
{
    const ptrdiff_t counts[ITEM_KIND_COUNT] = {
        [ITEM_CAR] = arrlen(scene->cars),
        [ITEM_CAPTION] = arrlen(scene->captions),
        [ITEM_ROAD] = arrlen(scene->roads),
        [ITEM_SIGN] = arrlen(scene->signs),
        [ITEM_BUILDING] = arrlen(scene->buildings),
        [ITEM_PICTURE] = scene->underlay.image != NULL,
        [ITEM_MEASUREMENT] = arrlen(scene->measurements),
    };
    return (int)counts[kind];
}

SceneItem *scene_items(const Scene *scene)
{
    SceneItem *items = NULL;
    for (SceneItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
        for (int i = 0; i < scene_item_count(scene, kind); i++)
            if (kind != ITEM_BUILDING || i == 0 || scene->buildings[i].kind != SOLID_BUILDING_PART)
                arrput(items, whole_item(kind, i));
    return items;
}

static const char *item_noun(const Scene *scene, SceneItem item)
{
    static const char *const SIGNS[] = {
        [SIGN_STOP] = "Stop sign", [SIGN_LIGHT] = "Light", [SIGN_GIVE_WAY] = "Give way"};
    switch (item.kind) {
    case ITEM_CAPTION:
        return "Caption";
    case ITEM_ROAD:
        return "Road";
    case ITEM_MEASUREMENT:
        return "Distance";
    case ITEM_BUILDING:
        return scene_solid_title(scene->buildings[item.index].kind);
    default:
        return SIGNS[scene->signs[item.index].kind];
    }
}

char *scene_item_name(const Scene *scene, SceneItem item)
{
    if (item.kind == ITEM_CAR)
        return g_strdup(scene->cars[item.index].name);
    if (item.kind == ITEM_PICTURE)
        return g_strdup("Picture");
    if (item.kind == ITEM_ROAD && scene->roads[item.index].name)
        return g_strdup(scene->roads[item.index].name);
    return g_strdup_printf("%s %d", item_noun(scene, item), item.index + 1);
}

// A building's corners and a measurement's ends can be dragged, but not selected.
static int selectable_part_count(const Scene *scene, SceneItem item)
{
    return item.kind == ITEM_CAR    ? (int)arrlen(scene->cars[item.index].keyframes)
           : item.kind == ITEM_ROAD ? (int)arrlen(scene->roads[item.index].points)
                                    : 0;
}

SceneItem selection_item(const Selection *selection, const Scene *scene)
{
    SceneItem item = selection->item;
    if (item.index < 0 || item.index >= scene_item_count(scene, item.kind))
        return NO_ITEM;
    if (item.part >= selectable_part_count(scene, item))
        item.part = WHOLE_ITEM;
    if (item.kind == ITEM_BUILDING)
        item.index = building_first_piece(scene->buildings, item.index);
    return item;
}

void selection_set(Selection *selection, const Scene *scene, SceneItem item)
{
    bool needs_driver = scene->view.mode == VIEW_MODE_SEAT || scene->view.shows_blind_spots;
    bool keeps_driver = needs_driver && item.kind != ITEM_CAR;
    selection->fallback_driver = keeps_driver ? selection_driver(selection) : SCENE_NONE;
    selection->item = item;
}

int selection_driver(const Selection *selection)
{
    return selection->item.kind == ITEM_CAR ? selection->item.index : selection->fallback_driver;
}

int selection_seat(const Selection *selection, const Scene *scene)
{
    return arrlen(scene->cars) > 0 ? MAX(selection_driver(selection), 0) : SCENE_NONE;
}

static int selected_keyframe(const Selection *selection)
{
    return selection->item.kind == ITEM_CAR ? selection->item.part : SCENE_NONE;
}

void selection_save(const Selection *selection, ViewState *view)
{
    view->car = selection_driver(selection);
    view->keyframe = selected_keyframe(selection);
}

void selection_load(Selection *selection, const Scene *scene)
{
    const ViewState *view = &scene->view;
    if (view->car != selection_driver(selection) || view->keyframe != selected_keyframe(selection))
        selection_set(selection, scene, item_part(ITEM_CAR, view->car, view->keyframe));
    if (selection_item(selection, scene).kind == ITEM_NONE)
        selection->item = NO_ITEM;
}
