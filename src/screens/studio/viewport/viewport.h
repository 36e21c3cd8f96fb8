// The studio's picture of the scene, as a plan, in 3D or from a driver's seat, and its cameras.
#pragma once

#include "screens/studio/state/scene_document.h"
#include "screens/studio/state/selection.h"
#include "screens/studio/viewport/framing.h"
#include "view/accident/accident_view.h"
#include "view/accident/underlay_view.h"

typedef struct {
    // Borrowed.
    const SceneDocument *document;
    const Selection *selection;

    Canvas canvas; // the plan's camera
    bool shows_ghost;

    Shot shot;               // the 3D camera
    unsigned aimed_revision; // of the document

    AccidentView *meshes;     // made when first drawn
    unsigned meshed_revision; // of the document
    UnderlayView underlay;    // outlasts the meshes, since it is slow to decode
} Viewport;

// What to draw in one frame.
typedef struct {
    Canvas canvas; // the viewport's, placed in the frame
    ViewParams view_params;
    double time; // seconds into the scene
    bool presenting;
    bool in_photo_mode; // the camera is another screen's: no name tags, and no driver's seat
} ViewportPicture;

void viewport_free(Viewport *viewport);

// The scene's own, except that a seat with no car falls back to the plan.
ViewMode viewport_mode(const Viewport *viewport);

bool viewport_ghost_is_visible(const Viewport *viewport);

// Fits the painter to the studio's page, and returns all of the page inside its margin.
ScreenRect viewport_page(Painter *painter);

// Points the 3D camera at a box.
void viewport_aim(Viewport *viewport, Aabb focus);

// Aims the 3D camera again after an edit, if it should follow. Call once a tick.
void viewport_tick(Viewport *viewport);

// In the rest, `canvas` is the viewport's, placed in the picture.

// Where the 3D camera is at a time.
Orbit viewport_orbit(const Viewport *viewport, const Canvas *canvas, double time);

// Moves the 3D camera by drags, keys and sticks.
void viewport_control_orbit(Viewport *viewport, const Canvas *canvas, double time, Ui *ui);

ViewParams viewport_view_params(const Viewport *viewport, const Canvas *canvas, double time);

// Adds the cars' sounds, as heard from the seat or else from the middle of the view. `rate` is the
// speed of playing.
void viewport_add_sound(const Viewport *viewport, double time, double rate, Soundscape *sound);

void viewport_draw(Viewport *viewport, const ViewportPicture *picture, Frame *frame);
