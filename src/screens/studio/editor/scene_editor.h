// The state of the studio's editor, and the steps that its tools, handles and panels share:
// picking, selecting, and committing an edit.
#pragma once

#include "accident/scene/scene_edit.h"
#include "screens/studio/state/playhead.h"
#include "screens/studio/state/scene_document.h"
#include "screens/studio/state/selection.h"
#include "ui/hud.h"

typedef enum {
    TOOL_SELECT,
    TOOL_ROAD,
    TOOL_CAR,
    TOOL_LIGHT,
    TOOL_STOP_SIGN,
    TOOL_BUILDING,
    TOOL_GIVE_WAY,
    TOOL_TAPE,
    TOOL_PICTURE_SCALE,
    TOOL_COUNT,
} Tool;

typedef enum { CAR_TAB_KEYFRAMES, CAR_TAB_VEHICLE, CAR_TAB_BRAKING, CAR_TAB_WHAT_IF } CarTab;

typedef struct {
    // Borrowed.
    SceneDocument *document;
    Selection *selection;
    Playhead *playhead;
    Canvas *canvas;

    Tool tool;
    VehicleKind body;     // that the car tool adds
    bool parks;           // and it stands at the kerb, after one click
    bool extending;       // the tool adds to the selected road or car
    bool has_first_click; // of a new road or measurement
    Vec2 first_click;
    bool has_road_end; // a click has settled which end of the road grows
    RoadEnd road_end;
    bool width_was_typed; // for the selected road
    Vec2 scale_clicks[2]; // on the picture
    int scale_click_count;

    CanvasEvent pending_event; // applied after the side panel, so that a click first ends typing
    CarTab car_tab;
    bool more_menu_is_open;
    int list_scroll; // of the side panel's list of items
} SceneEditor;

// The topmost item at a point of the plan, at the playhead's time; or NO_ITEM.
SceneItem editor_pick(const SceneEditor *editor, Vec2 point);

SceneItem editor_selected(const SceneEditor *editor);

// Selecting a keyframe or a caption also pauses the playhead at its time.
void editor_select(SceneEditor *editor, SceneItem item);

// Call when what is being dragged may be gone.
void editor_cancel_drag(SceneEditor *editor);

// Commits an edit if it succeeded, and otherwise shows the player the message.
void editor_commit(SceneEditor *editor, bool succeeded, SceneChange change, const char *message);

// The same for an edit of a car's path. It keeps the playhead on the selected keyframe.
void editor_commit_path(SceneEditor *editor, bool succeeded);

static inline Shell *editor_shell(const SceneEditor *editor)
{
    return editor->document->screen->shell;
}

static inline SpeedUnit editor_speed_unit(const SceneEditor *editor)
{
    return shell_speed_unit(editor_shell(editor));
}
