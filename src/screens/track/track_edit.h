// The track editor's state, and the edits that can be made to its track.
#pragma once

#include "race/track/preview_runner.h"
#include "screens/editing/document.h"
#include "ui/canvas/canvas.h"

#define NO_VERTEX (-1)

typedef enum {
    TRACK_POPUP_NONE,
    TRACK_POPUP_CONTEXT_MENU,
    TRACK_POPUP_BUILTINS,
    TRACK_POPUP_LANDS,
} TrackEditorPopup;

typedef struct {
    Screen screen;
    Track track;
    int selected; // a vertex, or NO_VERTEX

    // Derived from the track.
    Course course;
    PreviewRunner runner;
    Aabb bounds;        // of the road and the vertices
    int *tight_corners; // a list: the middle course point of each
    char *problem;      // why it cannot be raced, or NULL

    Canvas canvas;
    bool holds_pen;
    Vec2 *stroke;      // a list: what is being drawn with it, or NULL
    char *seed;        // as typed
    bool seed_pending; // it has been typed, and not yet used
    TrackEditorPopup popup;
    CanvasEvent menu_event; // the click that opened the context menu
    char **builtin_titles;  // of the built-in tracks; NULL until they are first listed
    int builtin_scroll;     // of that list
} TrackEditor;

// For undo and redo: takes ownership of a track, and leaves the view and the document alone.
void track_edit_restore(TrackEditor *editor, Track track);

// The same for an unrelated track, which is fitted to the view.
void track_edit_load(TrackEditor *editor, Track track);

// Call after any change to the track.
void track_edit_commit(TrackEditor *editor);

void track_edit_set_title(TrackEditor *editor, const char *title);
void track_edit_move_vertex(TrackEditor *editor, int vertex, Vec2 position);

// Adds a vertex halfway from this one to the next, and selects it.
void track_edit_add_vertex(TrackEditor *editor, int after);

// Deletes the selected vertex.
void track_edit_delete_vertex(TrackEditor *editor);

// In metres. NO_VERTEX reads the mean width, and sets every vertex's.
double track_edit_width(const TrackEditor *editor, int vertex);
void track_edit_set_width(TrackEditor *editor, int vertex, double width);

// To the nearest point of the centre line.
void track_edit_move_start(TrackEditor *editor, Vec2 position);
