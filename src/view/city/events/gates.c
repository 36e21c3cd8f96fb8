#include "view/city/events/gates.h"

#include "draw/shapes.h"
#include "racing/progress.h"
#include "view/city/events/event_markers.h"
#include "world/ground.h"

#define BEACON_TOP 300.0 // metres
#define ARCH_RANGE 450.0 // likewise

// Metres. It is a superellipse, which clears a bus at the kerb.
static const struct {
    double verge, narrowest; // from the course's edge to a foot, and from the middle
    double height, buried;
    double half_stroke, growth; // the second for each metre away
    double squareness;
    int segments;
} ARCH = {.verge = 1.2,
          .narrowest = 4.5,
          .height = 7.5,
          .buried = 1,
          .half_stroke = 0.36,
          .growth = 0.006,
          .squareness = 0.5,
          .segments = 20};

// Metres.
static const struct {
    double foot, square, post;
    int rows;
} BANNER = {.foot = 5.4, .square = 0.8, .post = 0.5, .rows = 3};

// Of the cage round a hideout that is barred. Lengths are metres.
static const struct {
    int bars;
    double height, half_width, range;
} CAGE = {.bars = 28, .height = 5, .half_width = 0.16, .range = 220};

static double half_span(CoursePoint gate)
{
    return fmax(gate.width / 2 + ARCH.verge, ARCH.narrowest);
}

static double distance_from_eye(const Frame *frame, CoursePoint point)
{
    return vec2_distance(point.position, frame->viewpoint.pose.position);
}

static SignPlane gate_plane(const Frame *frame, CoursePoint gate)
{
    return sign_across(frame, (Pose){gate.position, gate.heading}, gate.height, 1);
}

static Vec2 arch_point(double half, int step)
{
    double angle = M_PI * step / ARCH.segments, across = cos(angle);
    return (Vec2){half * copysign(pow(fabs(across), ARCH.squareness), across),
                  ARCH.buried -
                      (ARCH.height + ARCH.buried) * pow(fabs(sin(angle)), ARCH.squareness)};
}

static void draw_hoop(Frame *frame, CoursePoint gate, Vertex material, double boldness)
{
    SignPlane plane = gate_plane(frame, gate);
    double half = half_span(gate);
    double stroke = boldness * (ARCH.half_stroke + ARCH.growth * distance_from_eye(frame, gate));
    BandEnd from = {0};
    for (int i = 0; i <= ARCH.segments; i++) {
        Vec2 point = arch_point(half, i);
        Vec2 along = vec2_unit(
            vec2_sub(arch_point(half, MIN(i + 1, ARCH.segments)), arch_point(half, MAX(i - 1, 0))));
        BandEnd to = {sign_point(plane, point)};
        to.across = glms_vec3_sub(
            sign_point(plane, vec2_add_scaled(point, vec2_right(along), stroke)), to.middle);
        if (i > 0)
            marker_band(frame, material, from, to);
        from = to;
    }
}

static void draw_gate_beacon(Frame *frame, CoursePoint gate)
{
    double strength = marker_column_strength(frame, gate.position);
    marker_column(frame, material_marker(GATE_COLOUR, 0.8 * strength, 20), gate.position,
                  gate.height + ARCH.height, gate.height + BEACON_TOP);
}

static void draw_gate(Frame *frame, CoursePoint gate, bool is_next)
{
    if (!is_next) {
        draw_hoop(frame, gate, material_marker(0xffffff, 0.45, 120), 0.6);
        return;
    }
    double pulse = 1 + 0.12 * sin(2 * MARKER_PULSE * frame->time);
    draw_hoop(frame, gate, material_marker(GATE_COLOUR, 0.95, 70), 1.8 * pulse);
    draw_hoop(frame, gate, material_marker(0xffffff, 0.95, 120), 0.5);
}

// Rows of squares from z = 0 downwards, which fill the width between -half and half.
static void draw_chequers(Frame *frame, SignPlane plane, double half, int rows, uint32_t dark)
{
    int columns = (int)lround(2 * half / BANNER.square);
    double width = 2 * half / columns;
    sign_box(frame, plane, material_sign(0xf4f4f0, 1),
             (Aabb){{-half, 0}, {half, rows * BANNER.square}});
    for (int row = 0; row < rows; row++) {
        for (int column = row % 2; column < columns; column += 2) {
            Vec2 corner = {column * width - half, row * BANNER.square};
            sign_box(frame, plane, material_sign(dark, 1),
                     (Aabb){corner, vec2_add(corner, (Vec2){width, BANNER.square})});
        }
    }
}

static void draw_line(Frame *frame, World *world, CoursePoint gate, uint32_t dark)
{
    Ground ground = ground_at(world, gate.position, gate.height);
    Vec2 ahead = vec2_from_heading(gate.heading), right = vec2_right(ahead);
    SignPlane road = {frame_point(frame, gate.position, ground.height + MARKER_LIFT),
                      at_height(right, vec2_dot(ground.slope, right)),
                      at_height(ahead, vec2_dot(ground.slope, ahead))};
    draw_chequers(frame, road, gate.width / 2, 2, dark);
}

// Black and white for the finish, and in the event's colour for the start of a lap.
static void draw_gantry(Frame *frame, World *world, const EventRun *run, CoursePoint gate,
                        bool is_finish)
{
    if (distance_from_eye(frame, gate) > ARCH_RANGE)
        return;
    uint32_t colour = EVENT_KINDS[run->event.kind].colour;
    draw_line(frame, world, gate, is_finish ? EVENT_SIGN_DARK : colour);
    double half = half_span(gate), tall = BANNER.rows * BANNER.square, edge = BANNER.post / 2;
    gate.height += BANNER.foot + tall;
    SignPlane plane = gate_plane(frame, gate);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 top = {side * half, 0}, foot = {side * half, tall + BANNER.foot + ARCH.buried};
        sign_line(frame, plane, material_sign(EVENT_SIGN_DARK, 1), top, foot, 1.5 * BANNER.post);
        sign_line(frame, plane, material_sign(colour, 1), top, foot, 0.6 * BANNER.post);
    }
    sign_box(frame, plane, material_sign(EVENT_SIGN_DARK, 1),
             (Aabb){{-half, -edge}, {half, tall + edge}});
    draw_chequers(frame, plane, half - edge, BANNER.rows, is_finish ? EVENT_SIGN_DARK : colour);
    plane.origin = sign_point(plane, (Vec2){0, tall / 2});
    if (is_finish)
        return;
    sign_disc(frame, plane, material_sign(EVENT_SIGN_DARK, 1), (Vec2){0}, 1.55);
    sign_icon(frame, plane, material_sign(0xffffff, 1), event_icon(run->event.kind));
}

// The one after next, and then the next.
static void draw_in_order(Frame *frame, World *world, const EventRun *run)
{
    const Contest *contest = &run->contest;
    int count = (int)arrlen(contest->checkpoints), last = contest->laps * count - 1;
    assert(count > 0);
    int next = MIN(contest->cars->progress.checkpoints, last);
    for (int i = MIN(next + 1, last); i >= next; i--) {
        CoursePoint gate = course_at(&contest->course, contest->checkpoints[i % count].distance);
        if (i == next && !event_run_is_over(run))
            draw_gate_beacon(frame, gate);
        if (i % count == count - 1)
            draw_gantry(frame, world, run, gate, i == last);
        else
            draw_gate(frame, gate, i == next);
    }
}

CheckpointLook checkpoint_look(const EventRun *run)
{
    if (run->event.kind != EVENT_CHASE)
        return (CheckpointLook){EVENT_KINDS[run->event.kind].colour, &ICON_FLAG};
    return police_want_player(&run->police)
               ? (CheckpointLook){EVENT_KINDS[EVENT_CHASE].colour, &ICON_PADLOCK}
               : (CheckpointLook){GATE_COLOUR, &ICON_HOUSE};
}

static void draw_cage(Frame *frame, MarkerRing ring, uint32_t colour)
{
    for (int i = 0; i < CAGE.bars; i++) {
        Vec2 foot = pose_point((Pose){ring.centre, TAU * i / CAGE.bars}, ring.radius, 0);
        SignPlane bar = sign_facing_eye(frame, foot, ring.height - ARCH.buried, CAGE.half_width);
        marker_band(frame, material_marker(colour, 0.9, 120), (BandEnd){bar.origin, bar.right},
                    (BandEnd){frame_point(frame, foot, ring.height + CAGE.height), bar.right, 1});
    }
}

static void draw_in_any_order(Frame *frame, World *world, const Horizon *horizon,
                              const EventRun *run)
{
    const Contest *contest = &run->contest;
    CheckpointLook look = checkpoint_look(run);
    for (int i = (int)arrlen(contest->checkpoints) - 1; i >= 0; i--) {
        if (progress_has_passed(contest, contest->cars, i))
            continue;
        CoursePoint point = course_at(&contest->course, contest->checkpoints[i].distance);
        MarkerRing ring = {point.position, point.height, progress_gate_radius(point),
                           .is_broken = true};
        if (police_want_player(&run->police) && distance_from_eye(frame, point) < CAGE.range)
            draw_cage(frame, ring, look.colour);
        signpost_draw(frame, world, horizon,
                      (Signpost){ring, look.colour, look.icon, .top = BEACON_TOP, .strength = 1});
    }
}

void gates_draw(Frame *frame, World *world, const Horizon *horizon, const EventRun *run)
{
    const Contest *contest = &run->contest;
    if (contest->order == ORDER_ANY)
        draw_in_any_order(frame, world, horizon, run);
    else
        draw_in_order(frame, world, run);
    if (contest->order == ORDER_GATES && contest->cars->progress.checkpoints == 0)
        draw_gantry(frame, world, run, course_at(&contest->course, contest->start), false);
}
