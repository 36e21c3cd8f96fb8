#include "race/trackside/track_props.h"

#include "core/list.h"
#include "core/random.h"
#include "physics/obb.h"

const TrackPropSpec TRACK_PROP_SPECS[TRACK_PROP_KIND_COUNT] = {
    [TRACK_PROP_GANTRY_POST] = {.solid = SOLID_LAMP,
                                .width = 0.8,
                                .depth = 0.8,
                                .height = 8.6,
                                .road_clearance = 2,
                                .keep_out = 1},
    [TRACK_PROP_CHEVRON] = {.solid = SOLID_SIGN,
                            .width = 2.8,
                            .depth = 0.4,
                            .height = 2.2,
                            .road_clearance = 6,
                            .keep_out = 1.6},
    [TRACK_PROP_DISTANCE_BOARD] = {.solid = SOLID_SIGN,
                                   .width = 2,
                                   .depth = 0.4,
                                   .height = 2,
                                   .road_clearance = 3.5,
                                   .keep_out = 1.2},
    [TRACK_PROP_HOARDING] = {.solid = SOLID_BENCH,
                             .width = 7,
                             .depth = 0.4,
                             .height = 1.2,
                             .road_clearance = 5.5,
                             .keep_out = 3},
    [TRACK_PROP_GRANDSTAND] = {.solid = SOLID_BUILDING,
                               .width = 7,
                               .depth = 8,
                               .height = 8.4,
                               .road_clearance = 8,
                               .keep_out = 3.2},
    [TRACK_PROP_PIT_GARAGE] = {.solid = SOLID_BUILDING,
                               .width = 7,
                               .depth = 8,
                               .height = 7.4,
                               .road_clearance = 8,
                               .keep_out = 3.2},
    [TRACK_PROP_LAMP] = {.solid = SOLID_LAMP,
                         .width = 0.3,
                         .depth = 0.3,
                         .height = 9,
                         .road_clearance = 3.5,
                         .keep_out = 0.4},
    [TRACK_PROP_TREE] = {.solid = SOLID_TREE,
                         .width = 0.8,
                         .depth = 0.8,
                         .height = 11,
                         .road_clearance = 14,
                         .keep_out = 3},
    [TRACK_PROP_BUNNY] = {.solid = SOLID_BUNNY,
                          .width = 1.2,
                          .depth = 1.2,
                          .height = 1.8,
                          .road_clearance = 7,
                          .keep_out = 1},
    [TRACK_PROP_ROBOT] = {.solid = SOLID_ROBOT,
                          .width = 2.4,
                          .depth = 2.4,
                          .height = 9,
                          .road_clearance = 11,
                          .keep_out = 3},
};

Solid track_prop_solid(const TrackProp *prop)
{
    const TrackPropSpec *spec = &TRACK_PROP_SPECS[prop->kind];
    Obb obb = {prop->pose.position, vec2_from_heading(prop->pose.heading), spec->depth / 2,
               spec->width / 2};
    // What is as good as round keeps a box, as in the city.
    if (spec->width == spec->depth)
        obb.forward = vec2_from_heading(0);
    return (Solid){.box = obb_bounds(obb),
                   .height = prop->height,
                   .kind = spec->solid,
                   .footprint =
                       spec->width == spec->depth ? (ConvexPolygon){.count = 0} : obb_polygon(obb),
                   .is_fixed = prop->kind == TRACK_PROP_GANTRY_POST};
}

// ---- Layout

// Metres.
#define CORNER_RADIUS 125.0   // a tighter bend is a corner
#define STRAIGHT_RADIUS 300.0 // a gentler one is a straight
#define STRIDE 4.0            // between samples of the curvature
#define CHEVRON_SPACING 16.0
#define BOARD_SPACING 50.0
#define LAMP_SPACING 36.0
#define HOARDING_SPACING 100.0
#define CROWD_SPACING 60.0 // at the closest

#define MAX_BOARDS 3
#define HOARDINGS_IN_ROW 4
#define BAYS 6 // of the grandstand, and of the pits

// Metres from the road's edge to a prop's centre.
static const struct {
    double chevron, board, hoarding, building, lamp, crowd;
    double run_off; // added for a crowd on the outside of a bend
} GAPS = {.chevron = 9,
          .board = 5.5,
          .hoarding = 7,
          .building = 14.5,
          .lamp = 4.5,
          .crowd = 9.5,
          .run_off = 4};

typedef struct {
    const Course *course;
    Random random;
    TrackProp *props;
} PropLayout;

// The outside of the bend: -1 for the left or +1 for the right.
static int outer_side(const PropLayout *layout, double distance)
{
    return course_mean_curvature(layout->course, distance) > 0 ? -1 : 1;
}

static bool is_tighter_than(const PropLayout *layout, double distance, double radius)
{
    return fabs(course_mean_curvature(layout->course, distance)) * radius > 1;
}

// Where a car that runs wide would go: outside a bend, and for a little way after it.
static bool is_run_off(const PropLayout *layout, double distance, int side)
{
    for (int back = 0; back <= 2; back++) {
        double before = distance - back * COURSE_CURVATURE_SPAN / 2;
        if (side == outer_side(layout, before) && is_tighter_than(layout, before, STRAIGHT_RADIUS))
            return true;
    }
    return false;
}

// Facing the road.
static Pose roadside_pose(const PropLayout *layout, double distance, int side, double gap)
{
    double offset = course_at(layout->course, distance).width / 2 + gap;
    Pose pose = course_pose(layout->course, distance, side * offset);
    pose.heading -= side * M_PI_2;
    return pose;
}

static Pose turned_to_drivers(Pose pose, int side, double angle)
{
    return (Pose){pose.position, pose.heading - side * radians(angle)};
}

static void add_prop(PropLayout *layout, TrackPropKind kind, Pose pose, int detail)
{
    TrackProp prop = {.kind = kind,
                      .pose = pose,
                      .height = TRACK_PROP_SPECS[kind].height,
                      .detail = detail,
                      .appearance = random_next(&layout->random)};
    arrput(layout->props, prop);
}

// Side by side in a straight line.
static void add_row(PropLayout *layout, TrackPropKind kind, Pose middle, int count, int detail)
{
    for (int i = 0; i < count; i++) {
        double along = (i - (count - 1) / 2.0) * TRACK_PROP_SPECS[kind].width;
        add_prop(layout, kind, (Pose){pose_point(middle, 0, -along), middle.heading},
                 kind == TRACK_PROP_HOARDING ? detail : i);
    }
}

static void add_crowd(PropLayout *layout, double distance, int side, int bunnies, bool robot)
{
    double gap = GAPS.crowd + (is_run_off(layout, distance, side) ? GAPS.run_off : 0);
    if (robot)
        add_prop(layout, TRACK_PROP_ROBOT,
                 turned_to_drivers(roadside_pose(layout, distance, side, gap + 7), side, 35), 0);
    for (int i = 0; i < bunnies; i++) {
        double along = distance + 2.6 * (i - bunnies / 2.0);
        Pose pose = roadside_pose(layout, along, side, gap + random_real(&layout->random, 0, 3));
        add_prop(layout, TRACK_PROP_BUNNY,
                 turned_to_drivers(pose, side, random_real(&layout->random, 0, 50)), 0);
    }
}

static void add_hoardings(PropLayout *layout, double distance, int side, int count, int advert)
{
    double reach = count * TRACK_PROP_SPECS[TRACK_PROP_HOARDING].width / 2;
    if (!is_run_off(layout, distance - reach, side) && !is_run_off(layout, distance + reach, side))
        add_row(layout, TRACK_PROP_HOARDING, roadside_pose(layout, distance, side, GAPS.hoarding),
                count, advert);
}

static void add_start_props(PropLayout *layout)
{
    int side = outer_side(layout, 0);
    add_row(layout, TRACK_PROP_GRANDSTAND, roadside_pose(layout, 14, side, GAPS.building), BAYS, 0);
    add_row(layout, TRACK_PROP_PIT_GARAGE, roadside_pose(layout, 8, -side, GAPS.building), BAYS, 0);
    for (int i = 0; i < 3; i++)
        add_hoardings(layout, 22 * i - 6, side, 3, i);
    add_crowd(layout, 46, side, 5, true);
    add_crowd(layout, 40, -side, 6, true);
    add_crowd(layout, -24, -side, 4, true);
}

static void add_distance_boards(PropLayout *layout, double entry, double straight)
{
    int side = outer_side(layout, entry);
    for (int i = 1; i <= MAX_BOARDS && (i + 0.4) * BOARD_SPACING < straight; i++)
        add_prop(layout, TRACK_PROP_DISTANCE_BOARD,
                 turned_to_drivers(
                     roadside_pose(layout, entry - i * BOARD_SPACING, side, GAPS.board), side, 80),
                 (int)(i * BOARD_SPACING));
}

static void add_corner_props(PropLayout *layout)
{
    double last_corner = 0, last_chevron = -INFINITY, last_crowd = -INFINITY;
    for (int i = 0; i * STRIDE < layout->course->length; i++) {
        double distance = i * STRIDE;
        if (!is_tighter_than(layout, distance, CORNER_RADIUS))
            continue;
        int side = outer_side(layout, distance);
        add_distance_boards(layout, distance, distance - last_corner);
        last_corner = distance;
        if (distance - last_chevron >= CHEVRON_SPACING) {
            last_chevron = distance;
            add_prop(layout, TRACK_PROP_CHEVRON,
                     turned_to_drivers(roadside_pose(layout, distance + STRIDE, side, GAPS.chevron),
                                       side, 50),
                     -side);
        }
        if (distance - last_crowd >= CROWD_SPACING) {
            last_crowd = distance;
            bool robot = random_chance(&layout->random, 60);
            add_crowd(layout, distance + 16, side, random_int(&layout->random, 4, 8), robot);
            add_crowd(layout, distance + 16, -side, random_int(&layout->random, 0, 3), false);
        }
    }
}

static void add_straight_props(PropLayout *layout)
{
    for (int i = 1; (i + 0.5) * HOARDING_SPACING < layout->course->length; i++) {
        double distance = i * HOARDING_SPACING;
        int side = random_chance(&layout->random, 50) ? 1 : -1;
        if (is_tighter_than(layout, distance, STRAIGHT_RADIUS))
            continue;
        add_hoardings(layout, distance, side, HOARDINGS_IN_ROW, i + 2);
        bool robot = random_chance(&layout->random, 30);
        add_crowd(layout, distance, side, random_int(&layout->random, 0, 5), robot);
    }
}

// Lamps alternate sides on a straight, and keep to the inside of a bend.
static void add_lamps(PropLayout *layout)
{
    int count = (int)ceil(layout->course->length / LAMP_SPACING);
    for (int i = 0; i < count; i++) {
        double distance = (i + 0.5) * layout->course->length / count;
        int side = i % 2 ? 1 : -1;
        if (is_run_off(layout, distance, side))
            side = -side;
        if (!is_run_off(layout, distance, side))
            add_prop(layout, TRACK_PROP_LAMP, roadside_pose(layout, distance, side, GAPS.lamp), 0);
    }
}

TrackProp *track_props_propose(const Course *course, uint64_t seed)
{
    PropLayout layout = {.course = course, .random = {seed}};
    add_start_props(&layout);
    add_lamps(&layout);
    add_corner_props(&layout);
    add_straight_props(&layout);
    return layout.props;
}
