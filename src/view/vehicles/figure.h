// A person, and any machine that they ride, as rigid parts placed by inverse kinematics. Space is
// that of the road user's model: metres from its centre on the ground.
#pragma once

#include "view/models.h"
#include "view/vehicles/posture.h"

#define FIGURE_MAX_PIECES 24
#define SKETCH_MAX_STROKES 44

typedef struct {
    ModelPart part;
    mat4s placement;
    Colour tint;
    bool glossy;
} FigurePiece;

typedef struct {
    FigurePiece pieces[FIGURE_MAX_PIECES];
    int count;
    vec3s head; // its centre
} Figure;

// The kind must be a vulnerable one. Clothes and paintwork take the colour.
Figure figure_new(VehicleKind kind, Colour colour, const Activity *activity);

// A capsule.
typedef struct {
    vec3s ends[2];
    float radius;
    Colour colour;
} FigureStroke;

// A figure as a few strokes, for the plan, the mirror and blob shadows.
typedef struct {
    FigureStroke strokes[SKETCH_MAX_STROKES];
    int count;
} FigureSketch;

// The placement moves it to the caller's space, and must not scale it. The strokes come in rising
// order along `towards_eye`, which is the order to paint them in.
FigureSketch figure_sketch(const Figure *figure, mat4s placement, vec3s towards_eye);
