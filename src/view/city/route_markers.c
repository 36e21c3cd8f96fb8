#include "view/city/route_markers.h"

#include "draw/sprites.h"
#include "view/effects/markers.h"
#include "world/ground.h"

// Metres above the ground.
static const struct {
    double foot, top;
} COLUMN = {.foot = 1.6, .top = 420};

#define BEADS 12

// Metres.
static const struct {
    double spacing, nearest, furthest;
    uint32_t colour;
} CHEVRON = {.spacing = 8, .nearest = 2, .furthest = 105, .colour = 0xff9420};

static void draw_column(const DrawContext *context, uint32_t colour, Vec2 position, double ground,
                        double strength)
{
    Frame *frame = context->frame;
    strength *= marker_column_strength(frame, position);
    marker_column(frame, material_marker(colour, strength / 2, 20), position, ground + COLUMN.foot,
                  ground + COLUMN.top);

    double radius = 1.7 * marker_column_radius(frame, position);
    for (int i = 0; i < BEADS; i++) {
        double place = i + 1 - fmod(context->time, 1);
        double opacity = strength * smoothstep(0, 1, place) * smoothstep(BEADS, BEADS / 2.0, place);
        sprite_blob(frame, material_marker(colour, opacity, 110),
                    frame_point(frame, position, ground + COLUMN.foot + 4 * radius * place),
                    radius);
    }
}

void route_markers_draw_beacon(const DrawContext *context, World *world, uint32_t colour,
                               Vec2 position, double radius, double strength)
{
    double ground = ground_at(world, position, -INFINITY).height;
    draw_column(context, colour, position, ground, strength);
    Vertex material =
        material_marker(colour, strength * (0.8 + 0.15 * sin(MARKER_PULSE * context->time)), 90);
    marker_ring(context->frame, world, material,
                (MarkerRing){position, ground, radius, .is_broken = true});
}

// They keep their places on the road, and a swell of light runs along them.
static void draw_chevrons(const DrawContext *context, const Path *lane, double from, double to,
                          uint32_t colour)
{
    double end = fmin(to, from + CHEVRON.furthest);
    for (int i = (int)(from / CHEVRON.spacing) + 1; i * CHEVRON.spacing < end; i++) {
        double along = i * CHEVRON.spacing, ahead = along - from;
        double opacity = smoothstep(CHEVRON.nearest, 2 * CHEVRON.nearest, ahead) *
                         smoothstep(CHEVRON.furthest, 0.7 * CHEVRON.furthest, ahead) *
                         (0.86 + 0.14 * sin(MARKER_PULSE * context->time - 0.9 * i));
        Pose pose = path_pose(lane, along);
        double height = path_at(lane, along).height;
        double grade = height - path_at(lane, along - 1).height;
        marker_chevron(context->frame, material_marker(colour, opacity, 160), pose, height,
                       vec2_scale(vec2_from_heading(pose.heading), grade), 1);
    }
}

void route_markers_draw_chevrons(const DrawContext *context, const Guide *guide)
{
    if (guide->lane.points)
        draw_chevrons(context, &guide->lane, guide->from, guide->to, CHEVRON.colour);
}

void route_markers_draw_run_up(const DrawContext *context, const TownEvent *event, Vec2 car)
{
    const Path *line = &event->run_up;
    double end = path_project(line, event->pose.position, 0, path_length(line));
    draw_chevrons(context, line, path_project(line, car, 0, end), end,
                  EVENT_KINDS[event->kind].colour);
}
