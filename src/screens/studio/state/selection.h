// References to the items in a scene, and which one is selected.
#pragma once

#include "accident/scene/scene.h"

typedef enum {
    ITEM_NONE,
    ITEM_CAR,
    ITEM_CAPTION,
    ITEM_PICTURE, // there is at most one
    ITEM_ROAD,
    ITEM_SIGN,
    ITEM_BUILDING, // by its first piece
    ITEM_MEASUREMENT,
    ITEM_KIND_COUNT,
} SceneItemKind;

#define WHOLE_ITEM SCENE_NONE // as a part

typedef struct {
    SceneItemKind kind;
    int index; // in the scene's list of that kind
    int part;  // a car's keyframe, a road's point, a corner or an end, or WHOLE_ITEM
} SceneItem;

#define NO_ITEM ((SceneItem){.kind = ITEM_NONE, .index = SCENE_NONE, .part = WHOLE_ITEM})

typedef struct {
    SceneItem item;      // undo may have removed it, so read it through `selection_item`
    int fallback_driver; // the driver while `item` is not a car, or SCENE_NONE
} Selection;

#define NO_SELECTION ((Selection){.item = NO_ITEM, .fallback_driver = SCENE_NONE})

static inline SceneItem item_part(SceneItemKind kind, int index, int part)
{
    return (SceneItem){.kind = kind, .index = index, .part = part};
}

static inline SceneItem whole_item(SceneItemKind kind, int index)
{
    return item_part(kind, index, WHOLE_ITEM);
}

int scene_item_count(const Scene *scene, SceneItemKind kind);

// Returns a list of every whole item, in the order of their kinds.
SceneItem *scene_items(const Scene *scene);

// For the player: "Pink", "High Street" or "Road 2". The caller frees it.
char *scene_item_name(const Scene *scene, SceneItem item);

// NO_ITEM if it no longer exists, and the whole item if only its part does not.
SceneItem selection_item(const Selection *selection, const Scene *scene);

// The seat view and the blind spots keep their driver when anything but a car is selected.
void selection_set(Selection *selection, const Scene *scene, SceneItem item);

// The car whose blind spots are shown, and which the plan and timeline highlight; or SCENE_NONE.
int selection_driver(const Selection *selection);

// The car of the seat view: the driver, or else the first. SCENE_NONE in a scene with no cars.
int selection_seat(const Selection *selection, const Scene *scene);

// A file holds only the driver and a keyframe. If those already match, loading changes nothing, so
// that a road stays selected through undo.
void selection_save(const Selection *selection, ViewState *view);
void selection_load(Selection *selection, const Scene *scene);
