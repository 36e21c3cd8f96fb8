// A plan of the ground, north up, that the player pans and zooms, with handles to drag.
//
// A pass calls `canvas_begin`, `canvas_handle` for each handle, and `canvas_end`, before its
// panels. While no widget has the focus, a pad works it too: the left stick moves a pointer, A and
// X are its buttons, the right stick pans and the triggers zoom.
#pragma once

#include "core/viewpoint.h"
#include "ui/ui.h"

#define CANVAS_NOTHING (-1) // as a handle; the caller numbers the others from 0

typedef enum { HANDLE_ROUND, HANDLE_DIAMOND } HandleShape;

typedef struct {
    HandleShape shape;
    double radius; // points; the pointer's reach is the same for all
    Colour colour;
    bool selected;
} HandleStyle;

typedef enum {
    CANVAS_IDLE,
    CANVAS_GRAB,  // a button went down on a handle
    CANVAS_DRAG,  // the handle should move to the position
    CANVAS_CLICK, // on empty space
    CANVAS_MENU,  // a right click anywhere, or a long press on empty space
} CanvasEventKind;

typedef struct {
    CanvasEventKind kind;
    int handle;
    Vec2 position;
} CanvasEvent;

// The drag in progress, of a handle or of the ground.
typedef struct {
    Key button; // KEY_NONE if there is none
    int handle; // change it to hand the drag over to another
    vec2s from; // where the pointer was
    Vec2 reach; // points from the pointer to the handle
    Vec2 at;    // the ground position being dragged
    double seconds;
    bool moved; // further than a click may slip
} CanvasDrag;

typedef struct {
    Painter painter;
    ScreenRect area; // what no panel hides; the plan itself fills the picture
    Vec2 centre;     // the ground in the middle of the area
    double scale;    // points to the metre

    // Set by `canvas_round` alone.
    struct {
        double radius; // points
        Vec2 up;       // the direction on the ground that is painted upwards
    } round;

    Aabb fitted;
    bool auto_fit; // keeps `fitted` in view as the area changes, until the view is moved

    vec2s pointer;
    bool on_pad;
    CanvasDrag drag;
    int hovered;

    // In this pass.
    int nearest;
    double nearest_distance; // points
    Vec2 nearest_position;
} Canvas;

// Shows the whole box, and ends any drag. A zeroed canvas is ready after this.
void canvas_fit(Canvas *canvas, Aabb box);

// Sets the painter and the area: enough for conversions and painting, with no input.
void canvas_place(Canvas *canvas, Painter painter, ScreenRect area);

// A round canvas about a point, which shows the ground round a pose with its heading upwards. It is
// only for painting. Shapes are clipped to a polygon just inside the radius: cover that with a rim.
Canvas canvas_round(const Painter *painter, vec2s middle, double radius, Pose pose, double scale);

// Keeps the ground under a point where it is.
void canvas_zoom(Canvas *canvas, vec2s about, double factor);

// A vector on the ground, turned as the canvas is.
static inline Vec2 canvas_turn(const Canvas *canvas, Vec2 vector)
{
    Vec2 up = canvas->round.up;
    return canvas->round.radius > 0 ? (Vec2){vec2_cross(up, vector), -vec2_dot(up, vector)}
                                    : vector;
}

vec2s canvas_point(const Canvas *canvas, Vec2 position);
Vec2 canvas_ground(const Canvas *canvas, vec2s point);

// The ground that the picture covers.
Aabb canvas_view(const Canvas *canvas);

// The viewpoint of an overhead camera that sees the same ground.
Viewpoint canvas_viewpoint(const Canvas *canvas);

// Places the canvas, and moves the view as the player asks.
void canvas_begin(Canvas *canvas, Ui *ui, ScreenRect area);

// Paints a handle, and offers it to the pointer, which takes the nearest.
void canvas_handle(Canvas *canvas, int id, Vec2 position, HandleStyle style);

// A handle's look alone, at a point on the screen.
void paint_handle(const Painter *painter, vec2s point, HandleStyle style, bool hovered);

// Makes an object under the pointer draggable, if no handle is in reach. Call it after the handles.
void canvas_body(Canvas *canvas, int id, Vec2 position);

// Returns CANVAS_IDLE outside the input pass.
CanvasEvent canvas_end(Canvas *canvas, Ui *ui);

// Ends a drag early, as when its handle is deleted.
void canvas_end_drag(Canvas *canvas);

// Zoom in and Zoom out, cut from the top of a column, and their keys.
void canvas_zoom_buttons(Canvas *canvas, Ui *ui, ScreenRect *column);

// Those two and Fit, on a panel in an area's bottom right corner.
void canvas_buttons(Canvas *canvas, Ui *ui, ScreenRect room, Aabb everything);
