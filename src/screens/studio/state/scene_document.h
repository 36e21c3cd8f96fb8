// The scene that is open in the studio, what is derived from it, and where it came from.
// Undo, files and recovery are in screens/editing/document.h, to which it reports each edit.
#pragma once

#include "accident/playback.h"
#include "accident/streets/street_layout.h"
#include "screens/shell/shell.h"

#define NO_LESSON (-1)

// What an edit changed, which decides what has to be derived again.
typedef enum {
    CHANGE_MOTION,     // cars, buildings, the surface, the what-if or the impact model
    CHANGE_STREETS,    // roads or signs
    CHANGE_ROAD_SHAPE, // the shape or width of a road, which its signs follow
    CHANGE_METADATA,   // the title, a caption, a name, a colour or a lock
} SceneChange;

typedef struct {
    Screen *screen;       // borrowed: it has the title, the undo history and the shell
    const Canvas *canvas; // borrowed, to tell when an edit is part of a drag

    // Its `view` has the display options. The selection and the plan's position are live in
    // `Selection` and `Canvas`, and pass through the view only on loading and saving.
    Scene scene;
    Playback playback;
    StreetLayout layout;
    unsigned revision;       // rises whenever the playback or the layout is rebuilt
    bool playback_is_stale;  // until the drag ends
    int simulated_keyframes; // a stale playback is safe to index while the scene has as many

    int lesson, part; // that it came from; `lesson` may be NO_LESSON
    bool from_drive;  // captured from a drive, which is paused beneath the studio

    Scene what_if_scene; // these two are empty unless the scene has a what-if
    Playback what_if;

    // The accident to compare it with: a lesson's, or the drive as it happened.
    bool has_ghost;
    Scene ghost_scene;
    Playback ghost;
} SceneDocument;

// Takes over a scene in place of the present one. This is no step for undo.
void scene_document_replace(SceneDocument *document, Scene scene);
void scene_document_free(SceneDocument *document);

// Call after each change to the scene, other than to its `view`. Makes a step for undo.
void scene_document_changed(SceneDocument *document, SceneChange change);

void scene_document_set_title(SceneDocument *document, const char *title);

// A scene of many cars is not simulated during a drag. Call once a tick, to catch up after one.
void scene_document_tick(SceneDocument *document);
bool scene_document_drag_in_progress(const SceneDocument *document);

// Whether it is a lesson that has been neither edited nor saved.
bool scene_document_is_plain_lesson(const SceneDocument *document);

// Takes over the scene.
void scene_document_set_ghost(SceneDocument *document, Scene ghost);
void scene_document_clear_ghost(SceneDocument *document);

// Seconds, until the last car of either version is at rest and the last caption has gone.
double scene_document_duration(const SceneDocument *document);
