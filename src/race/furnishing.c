#include "race/furnishing.h"

#include "core/list.h"
#include "core/random.h"

// Metres.
#define BEND_SPAN 20.0
#define CORNER_RADIUS 125.0 // a tighter bend is a corner
#define STRAIGHT_RADIUS 300.0
#define STRIDE 4.0
#define CHEVRON_EVERY 16.0
#define BOARD_EVERY 50.0
#define LAMP_EVERY 36.0
#define ROW_EVERY 100.0
#define CROWD_EVERY 60.0 // at the closest

#define MOST_BOARDS 3
#define HOARDINGS_IN_ROW 4
#define BAYS 6

// Metres from the road's edge to a fixture's centre.
static const struct {
    double chevron, board, hoarding, building, lamp, crowd, run_off;
} GAPS = {9, 5.5, 7, 14.5, 4.5, 9.5, 4};

typedef struct {
    const Course *course;
    Random random;
    Fixture *fixtures;
} Plan;

double furnishing_bend(const Course *course, double distance)
{
    return angle_between(course_at(course, distance - BEND_SPAN / 2).heading,
                         course_at(course, distance + BEND_SPAN / 2).heading) /
           BEND_SPAN;
}

// -1 for the left or +1 for the right.
static int outside(const Plan *plan, double distance)
{
    return furnishing_bend(plan->course, distance) > 0 ? -1 : 1;
}

static bool bends_within(const Plan *plan, double distance, double radius)
{
    return fabs(furnishing_bend(plan->course, distance)) * radius > 1;
}

// Where a car that runs wide would go: outside a bend, and for a little way after it.
static bool is_run_off(const Plan *plan, double distance, int side)
{
    for (int back = 0; back <= 2; back++) {
        double before = distance - back * BEND_SPAN / 2;
        if (side == outside(plan, before) && bends_within(plan, before, STRAIGHT_RADIUS))
            return true;
    }
    return false;
}

// Facing the road.
static Pose beside(const Plan *plan, double distance, int side, double gap)
{
    double offset = course_at(plan->course, distance).width / 2 + gap;
    Pose pose = course_pose(plan->course, distance, side * offset);
    pose.heading -= side * M_PI_2;
    return pose;
}

static Pose turned_to_drivers(Pose pose, int side, double angle)
{
    return (Pose){pose.position, pose.heading - side * radians(angle)};
}

static void add(Plan *plan, FixtureKind kind, Pose pose, int detail)
{
    Fixture fixture = {kind, pose, FIXTURE_SPECS[kind].height, detail, random_next(&plan->random)};
    arrput(plan->fixtures, fixture);
}

// Shoulder to shoulder in a straight line.
static void add_row(Plan *plan, FixtureKind kind, Pose middle, int count, int detail)
{
    for (int i = 0; i < count; i++) {
        double along = (i - (count - 1) / 2.0) * FIXTURE_SPECS[kind].width;
        add(plan, kind, (Pose){pose_point(middle, 0, -along), middle.heading},
            kind == FIXTURE_HOARDING ? detail : i);
    }
}

static void add_crowd(Plan *plan, double distance, int side, int bunnies, bool robot)
{
    double gap = GAPS.crowd + (is_run_off(plan, distance, side) ? GAPS.run_off : 0);
    if (robot)
        add(plan, FIXTURE_ROBOT, turned_to_drivers(beside(plan, distance, side, gap + 7), side, 35),
            0);
    for (int i = 0; i < bunnies; i++) {
        double along = distance + 2.6 * (i - bunnies / 2.0);
        Pose pose = beside(plan, along, side, gap + random_real(&plan->random, 0, 3));
        add(plan, FIXTURE_BUNNY, turned_to_drivers(pose, side, random_real(&plan->random, 0, 50)),
            0);
    }
}

static void add_hoardings(Plan *plan, double distance, int side, int count, int advert)
{
    double reach = count * FIXTURE_SPECS[FIXTURE_HOARDING].width / 2;
    if (!is_run_off(plan, distance - reach, side) && !is_run_off(plan, distance + reach, side))
        add_row(plan, FIXTURE_HOARDING, beside(plan, distance, side, GAPS.hoarding), count, advert);
}

static void furnish_start(Plan *plan)
{
    int side = outside(plan, 0);
    add_row(plan, FIXTURE_STAND, beside(plan, 14, side, GAPS.building), BAYS, 0);
    add_row(plan, FIXTURE_PIT, beside(plan, 8, -side, GAPS.building), BAYS, 0);
    for (int i = 0; i < 3; i++)
        add_hoardings(plan, 22 * i - 6, side, 3, i);
    add_crowd(plan, 46, side, 5, true);
    add_crowd(plan, 40, -side, 6, true);
    add_crowd(plan, -24, -side, 4, true);
}

static void announce_corner(Plan *plan, double entry, double straight)
{
    int side = outside(plan, entry);
    for (int i = 1; i <= MOST_BOARDS && (i + 0.4) * BOARD_EVERY < straight; i++)
        add(plan, FIXTURE_DISTANCE,
            turned_to_drivers(beside(plan, entry - i * BOARD_EVERY, side, GAPS.board), side, 80),
            (int)(i * BOARD_EVERY));
}

static void furnish_corners(Plan *plan)
{
    double last_corner = 0, last_chevron = -INFINITY, last_crowd = -INFINITY;
    for (int i = 0; i * STRIDE < plan->course->length; i++) {
        double distance = i * STRIDE;
        if (!bends_within(plan, distance, CORNER_RADIUS))
            continue;
        int side = outside(plan, distance);
        announce_corner(plan, distance, distance - last_corner);
        last_corner = distance;
        if (distance - last_chevron >= CHEVRON_EVERY) {
            last_chevron = distance;
            add(plan, FIXTURE_CHEVRON,
                turned_to_drivers(beside(plan, distance + STRIDE, side, GAPS.chevron), side, 50),
                -side);
        }
        if (distance - last_crowd >= CROWD_EVERY) {
            last_crowd = distance;
            bool robot = random_chance(&plan->random, 60);
            add_crowd(plan, distance + 16, side, random_int(&plan->random, 4, 8), robot);
            add_crowd(plan, distance + 16, -side, random_int(&plan->random, 0, 3), false);
        }
    }
}

static void furnish_straights(Plan *plan)
{
    for (int i = 1; (i + 0.5) * ROW_EVERY < plan->course->length; i++) {
        double distance = i * ROW_EVERY;
        int side = random_chance(&plan->random, 50) ? 1 : -1;
        if (bends_within(plan, distance, STRAIGHT_RADIUS))
            continue;
        add_hoardings(plan, distance, side, HOARDINGS_IN_ROW, i + 2);
        bool robot = random_chance(&plan->random, 30);
        add_crowd(plan, distance, side, random_int(&plan->random, 0, 5), robot);
    }
}

// Lamps take turns on a straight, and keep to the inside of a bend.
static void light_road(Plan *plan)
{
    int count = (int)ceil(plan->course->length / LAMP_EVERY);
    for (int i = 0; i < count; i++) {
        double distance = (i + 0.5) * plan->course->length / count;
        int side = i % 2 ? 1 : -1;
        if (is_run_off(plan, distance, side))
            side = -side;
        if (!is_run_off(plan, distance, side))
            add(plan, FIXTURE_LAMP, beside(plan, distance, side, GAPS.lamp), 0);
    }
}

Fixture *furnishing_plan(const Course *course, uint64_t seed)
{
    Plan plan = {course, {seed}};
    furnish_start(&plan);
    light_road(&plan);
    furnish_corners(&plan);
    furnish_straights(&plan);
    return plan.fixtures;
}
