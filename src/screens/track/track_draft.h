// What the track editor's files share: its state, and the edits that can be made to it.
#pragma once

#include "race/track/preview_runner.h"
#include "screens/editing/document.h"
#include "ui/canvas/canvas.h"

#define NO_VERTEX (-1)

typedef enum { DRAFT_NO_POPUP, DRAFT_MENU, DRAFT_BUILT_INS } DraftPopup;

typedef struct {
    Screen screen;
    Track track;
    int selected; // a vertex, or NO_VERTEX

    // These follow from the track.
    Course course;
    PreviewRunner runner;
    Aabb bounds;        // of the road and the vertices
    int *tight_corners; // a list: the middle course point of each
    char *fault;        // why it cannot be raced, or NULL

    Canvas canvas;
    char *seed;      // as typed
    bool seed_waits; // it has been typed, and not yet used
    DraftPopup popup;
    CanvasEvent menu; // that opened it
    char **titles;    // of the built-in tracks; NULL until they are first listed
    int scroll;       // of that list
} Draft;

// ---- track_draft.c

// Takes over a track in place of the present one, and leaves the view and the document alone.
void draft_adopt(Draft *draft, Track track);

// The same for an unrelated track, which is fitted to the view.
void draft_show(Draft *draft, Track track);

// Call after any change to the track.
void draft_edited(Draft *draft);

void draft_retitle(Draft *draft, const char *title);
void draft_move_vertex(Draft *draft, int vertex, Vec2 position);

// Halfway from this one to the next. It becomes the selected one.
void draft_add_vertex(Draft *draft, int after);

// The selected one.
void draft_delete_vertex(Draft *draft);

// Of one vertex, or of them all for NO_VERTEX.
double draft_width(const Draft *draft, int vertex);
void draft_set_width(Draft *draft, int vertex, double width);

// To the nearest point of the centre line.
void draft_move_start(Draft *draft, Vec2 position);

// From this vertex to the next.
Vec2 draft_side_point(const Draft *draft, int vertex, double share);
int draft_nearest_side(const Draft *draft, Vec2 position);

// ---- track_plan.c

// The ground, the road and what is painted on it: all that stays in view under a menu.
void draft_paint_plan(const Draft *draft, const Canvas *canvas);

// What the colours and marks mean, and the scale, along the bottom of an area.
void draft_legend(const Draft *draft, Ui *ui, ScreenRect room);

// ---- track_handles.c

void draft_handles(Draft *draft, Ui *ui, ScreenRect area);
void draft_context_menu(Draft *draft, Ui *ui);

// Beside the road, clear of any vertex that the start line passes through.
Vec2 draft_start_handle(const Draft *draft, const Canvas *canvas);

// ---- track_panel.c

void draft_panel(Draft *draft, Ui *ui, ScreenRect area);

// ---- track_sources.c

// Two rows of buttons that bring in another track.
void draft_sources(Draft *draft, Ui *ui, ScreenRect *area);
void draft_built_ins(Draft *draft, Ui *ui);
