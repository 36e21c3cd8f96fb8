// The edits behind the side panel's buttons and the context menu's entries.
#pragma once

#include "accident/streets/junction_templates.h"
#include "screens/studio/editor/scene_editor.h"

// At the playhead if that is between two keyframes, halfway to the next if it is on one, or else
// beyond the last.
void command_add_keyframe(SceneEditor *editor, int car);

// At the playhead, and ready for typing.
void command_add_caption(SceneEditor *editor);

// In the middle of the plan, which is then fitted to it.
void command_add_junction(SceneEditor *editor, JunctionTemplate kind);

// The selected keyframe or anchor, or the whole item if it cannot do without that part.
void command_remove_selected(SceneEditor *editor);

void command_lock_roads(SceneEditor *editor, bool locked);

// As `scene_switch_side` does, with a notice that paths have not moved. In an unedited lesson it
// changes the setting instead, which mirrors the whole lesson.
void command_keep_left(SceneEditor *editor, bool keeps_left);

// False for a scene with no roads.
bool all_roads_locked(const Scene *scene);

// Each opens a file dialog.
void command_choose_town(SceneEditor *editor);
void command_choose_picture(SceneEditor *editor);

// Takes over a picture in place of any other, and starts to set its scale.
void command_add_picture(SceneEditor *editor, Underlay underlay);
void command_scale_picture(SceneEditor *editor);
