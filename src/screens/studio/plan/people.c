#include "screens/studio/plan/people.h"

#include "ui/canvas/paint.h"
#include "view/accident/scene_people.h"

#define ARC_CORNERS 9    // of half a circle
#define STROKE_CORNERS 6 // likewise, at the end of a stroke

static const struct {
    double on_foot, riding; // points: its least radius
    double riding_spine;    // points: the least half distance between a two-wheeler's round ends
    double margin;          // metres round the road user
    double fallen;          // metres: its radius round someone who is lying down
    double nose;            // radii from the front end's centre to the point that shows the heading
    double blurred; // points to the metre at which the figure starts to take over from the fill
    double legible; // and at which it has
    double least_stroke; // points
} MARKER = {.on_foot = 8,
            .riding = 6,
            .riding_spine = 4.5,
            .margin = 0.16,
            .fallen = 0.6,
            .nose = 1.75,
            .blurred = 7,
            .legible = 14,
            .least_stroke = 0.55};

typedef struct {
    Vec2 ends[2]; // the back and the front
    Vec2 forward; // unit length
    double radius;
    double nose; // radii; 1 leaves the front round
} Capsule;

typedef struct {
    Vec2 corners[2 * ARC_CORNERS];
    int count;
} CapsuleOutline;

static CapsuleOutline outline_of(Capsule capsule, int arc_corners)
{
    CapsuleOutline outline = {.count = 2 * arc_corners};
    double heading = vec2_heading(capsule.forward);
    for (int i = 0; i < outline.count; i++) {
        int end = i / arc_corners;
        double turn = M_PI * ((double)(i % arc_corners) / (arc_corners - 1) - 0.5);
        // A pointed end follows the tangents from its tip.
        double tangent = end ? acos(1 / capsule.nose) : 0;
        double reach = capsule.radius / cos(fmax(tangent - fabs(turn), 0));
        outline.corners[i] = vec2_add_scaled(
            capsule.ends[end], vec2_from_heading(heading + turn + (end ? 0 : M_PI)), reach);
    }
    return outline;
}

// As they fall, it stretches to their head and loses its point.
static Capsule marker_of(const Canvas *canvas, VehicleKind body, const CarSnapshot *state,
                         const Figure *figure)
{
    Obb box = state->obb;
    bool walks = vehicle_is_on_foot(body);
    double radius = fmax(box.half_width + MARKER.margin,
                         (walks ? MARKER.on_foot : MARKER.riding) / canvas->scale);
    double spine = fmax(box.half_length + MARKER.margin - radius,
                        (walks ? 0.01 : MARKER.riding_spine) / canvas->scale);
    Capsule marker = {.ends = {vec2_add_scaled(box.centre, box.forward, -spine),
                               vec2_add_scaled(box.centre, box.forward, spine)},
                      .forward = box.forward,
                      .radius = radius,
                      .nose = MARKER.nose};
    if (state->fallen == 0)
        return marker;
    double share = smoothstep(0, 1, state->fallen);
    Vec2 head = figure_head_position(figure, state->kinematics.pose);
    marker.ends[0] = vec2_lerp(marker.ends[0], box.centre, share);
    marker.ends[1] = vec2_lerp(marker.ends[1], head, share);
    marker.forward = vec2_from_heading(vec2_heading(vec2_sub(marker.ends[1], marker.ends[0])));
    marker.radius = lerp(radius, fmax(radius, walks ? MARKER.fallen : box.half_length), share);
    marker.nose = lerp(MARKER.nose, 1, share);
    return marker;
}

static void paint_figure(const Canvas *canvas, const Figure *figure, Pose pose, double opacity)
{
    Canvas faded = *canvas;
    faded.painter.opacity *= opacity;
    FigureSketch sketch = figure_sketch(figure, glms_mat4_identity(), v3(0, 1, 0));
    for (int i = 0; i < sketch.count && opacity > 0; i++) {
        const FigureStroke *stroke = &sketch.strokes[i];
        Capsule capsule = {.radius = fmax(stroke->radius, MARKER.least_stroke / canvas->scale),
                           .nose = 1};
        for (int end = 0; end < 2; end++)
            capsule.ends[end] = pose_point(pose, -stroke->ends[end].z, stroke->ends[end].x);
        capsule.forward =
            vec2_from_heading(vec2_heading(vec2_sub(capsule.ends[1], capsule.ends[0])));
        CapsuleOutline outline = outline_of(capsule, STROKE_CORNERS);
        canvas_fill(&faded, outline.corners, outline.count, stroke->colour);
    }
}

// From 0 when the figure is too small to make out.
static double legibility(const Canvas *canvas)
{
    return smoothstep(MARKER.blurred, MARKER.legible, canvas->scale);
}

void plan_paint_person(const Canvas *canvas, const Scene *scene, const Playback *playback, int car,
                       double time)
{
    CarSnapshot state = playback_car(playback, car, time);
    Figure figure = scene_figure(scene, playback, car, time);
    CapsuleOutline marker =
        outline_of(marker_of(canvas, scene->cars[car].body, &state, &figure), ARC_CORNERS);
    Colour colour = colour_hex(scene->cars[car].colour);
    double legible = legibility(canvas);
    canvas_outline(canvas, marker.corners, marker.count, 4, colour_faded(UI_DARK_INK, 0.55));
    canvas_fill(canvas, marker.corners, marker.count,
                colour_faded(colour_mix(colour, UI_INK, 0.85 * legible),
                             1 - legible * (0.12 + 0.3 * state.fallen)));
    canvas_outline(canvas, marker.corners, marker.count, 1.75, colour_mix(UI_INK, colour, legible));
    paint_figure(canvas, &figure, state.kinematics.pose, legible);
}

void plan_paint_person_ghost(const Canvas *canvas, const Scene *scene, const Playback *playback,
                             int car, double time)
{
    CarSnapshot state = playback_car(playback, car, time);
    Figure figure = scene_figure(scene, playback, car, time);
    CapsuleOutline marker =
        outline_of(marker_of(canvas, scene->cars[car].body, &state, &figure), ARC_CORNERS);
    Colour colour = colour_mix(colour_hex(scene->cars[car].colour), UI_INK, 0.35);
    canvas_fill(canvas, marker.corners, marker.count, colour_faded(colour, 0.14));
    canvas_outline(canvas, marker.corners, marker.count, 1.75, colour);
    paint_figure(canvas, &figure, state.kinematics.pose, 0.35 * legibility(canvas));
}

Obb plan_extent(const Canvas *canvas, const Scene *scene, const Playback *playback, int car,
                double time)
{
    CarSnapshot state = playback_car(playback, car, time);
    if (!vehicle_is_vulnerable(scene->cars[car].body))
        return state.obb;
    Figure figure = scene_figure(scene, playback, car, time);
    Capsule marker = marker_of(canvas, scene->cars[car].body, &state, &figure);
    return (Obb){.centre = vec2_lerp(marker.ends[0], marker.ends[1], 0.5),
                 .forward = marker.forward,
                 .half_length = vec2_distance(marker.ends[0], marker.ends[1]) / 2 + marker.radius,
                 .half_width = marker.radius};
}
