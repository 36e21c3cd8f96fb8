// The studio's parts, and the operations that span them all: changing from one scene to another.
#pragma once

#include "screens/studio/editor/plan_input.h"
#include "screens/studio/report/report_page.h"
#include "screens/studio/timeline.h"
#include "screens/studio/viewport/viewport.h"

// Its parts point at each other, so it is never copied.
typedef struct {
    Screen screen;

    SceneDocument document;
    Playhead playhead;
    Selection selection;

    Viewport viewport;
    Timeline timeline;
    SceneEditor editor;
    PlanInput plan_input;

    bool presenting; // the editor is hidden, and captions are large
    bool asks_first; // while presenting, pauses before the crash
    bool shows_report;
    Paper paper;       // of the printed report
    bool uses_rockets; // in lessons
} Studio;

// Connects the parts of a zeroed studio. Show a scene or a lesson next.
void studio_init(Studio *studio);
void studio_destroy(Studio *studio);

// Takes over a scene, paused at its start and seen as it was saved, with no lesson and no ghost.
void studio_show_scene(Studio *studio, Scene scene);

// The same for a lesson's scene. It keeps the view, so that one part can be compared with the next.
void studio_show_lesson(Studio *studio, Scene scene, int lesson, int part);

// With traffic on the side that the player has set.
Scene studio_empty_scene(const Shell *shell);

// Mirrors a lesson that is as it came, if the player has set the other side since.
void studio_follow_side_setting(Studio *studio);

// On that side too, and with rocket ships if they are switched on.
Scene studio_lesson_scene(const Studio *studio, int lesson, int part);

// Treats the present scene as captured from a drive: pauses it at a time, and makes it the ghost.
void studio_show_capture(Studio *studio, double time);

// Takes over a scene from undo or redo, and keeps the cameras, the playhead, the selection and
// the display options.
void studio_restore_scene(Studio *studio, Scene scene);

// The scene with the selection and the plan's position in its view. It shares the document's lists,
// so do not free it.
Scene studio_scene_to_save(const Studio *studio);
