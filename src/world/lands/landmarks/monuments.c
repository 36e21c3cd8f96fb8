#include "world/lands/landmarks/monuments.h"

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "core/list.h"

#define PLOT_MARGIN 4.0 // metres, round a monument

// Metres.
static const struct {
    double step; // between the places that are tried for a mast
    int least_steps, most_steps;
    int masts;        // at most
    double reach;     // within which it looks for a peak
    double clearance; // of the cables above the ground, which leaves room for cabins and trees
    double aside;     // from a mast to any road
} CABLEWAY = {.step = 20,
              .least_steps = 3,
              .most_steps = 13,
              .masts = 9,
              .reach = 1100,
              .clearance = 24,
              .aside = 22};

// Its floor is level with the highest ground under its middle.
static Landmark stand(const Builder *builder, LandmarkKind kind, Pose pose, double scale)
{
    double radius = scale * MONUMENTS[kind].radius;
    double floor = kind == LANDMARK_SKI_JUMP
                       ? builder_ground(builder, plot_point(&builder->plot, 20, 0), 8).high
                       : builder_ground(builder, pose.position, radius / 3).high;
    return monument_at(kind, pose, scale, floor,
                       builder_ground(builder, pose.position, radius).low);
}

Landmark *monuments_build(Builder *builder, const LandmarkRule *rule)
{
    const Plot *plot = &builder->plot;
    if (!rule->rows)
        return builder_add_landmark(
            builder, stand(builder, rule->kind,
                           builder_pose(builder, (PlotPoint){plot->length / 2, 0}, FACE_BACK),
                           (plot->length / 2 - PLOT_MARGIN) / MONUMENTS[rule->kind].radius));

    // The rows are staggered, and all face one way.
    double facing = FACE_BACK + random_real(&builder->random, -0.1, 0.1);
    uint64_t appearance = random_next(&builder->random);
    int count = rule->rows * rule->columns;
    for (int i = 0; i < count; i++) {
        int row = i / rule->columns;
        PlotPoint point = {
            plot->length * (row + 0.5) / rule->rows,
            plot->width * ((i % rule->columns + 0.35 + 0.3 * (row % 2)) / rule->columns - 0.5)};
        Landmark one = stand(builder, rule->kind, builder_pose(builder, point, facing), 1);
        one.appearance = appearance;
        builder_add_landmark(builder, one);
    }
    return &arrlast(builder->tile->landmarks) - count / 2;
}

Landmark *monuments_build_dam(Builder *builder)
{
    double crest = builder->level + DAM_FREEBOARD, ends[2] = {0};
    // Each end runs into the side of the valley.
    for (int end = 0; end < 2; end++)
        while (fabs(ends[end]) < builder->plot.width / 2 &&
               builder_ground(builder, builder_point(builder, (PlotPoint){DAM_SET_BACK, ends[end]}),
                              DAM_CREST / 2)
                       .low < crest)
            ends[end] += end ? DAM_CREST / 2 : -DAM_CREST / 2;
    Landmark dam = {
        LANDMARK_DAM,
        builder_pose(builder, (PlotPoint){DAM_SET_BACK, (ends[0] + ends[1]) / 2}, FACE_BACK),
        .radius = (ends[1] - ends[0]) / 2};
    dam.base = builder_ground(builder, dam.pose.position, DAM_SET_BACK).low - LANDMARK_FOOTING;
    dam.plinth = crest - dam.base;
    dam.height = dam.plinth + 12;
    return builder_add_landmark(builder, dam);
}

static bool suits_mast(const Builder *builder, Vec2 place)
{
    if (terrain_is_wet(land_region_terrain(builder->region, place)) ||
        aabb_distance(aabb_grow(builder->region->bounds, -REGION_MARGIN), place) > 0)
        return false;
    list_each (road, builder->tile->roads)
        if (polyline_distance(road->points, place) < CABLEWAY.aside)
            return false;
    list_each (reserve, builder->region->reserves)
        if (polygon_distance(reserve->outline.corners, reserve->outline.count, place) <
            CABLEWAY.aside)
            return false;
    return true;
}

// The steps to the furthest place that the cables can reach from a mast, or 0.
static int next_mast(const Builder *builder, const Landmark *from, Vec2 way)
{
    double start = from->base + from->plinth + CABLE_HEIGHT, least_grade = -INFINITY;
    int best = 0;
    for (int steps = 1; steps <= CABLEWAY.most_steps; steps++) {
        Vec2 place = vec2_add_scaled(from->pose.position, way, steps * CABLEWAY.step);
        double rise = land_region_terrain(builder->region, place).height - start;
        if (steps >= CABLEWAY.least_steps && (rise + CABLE_HEIGHT) / steps >= least_grade &&
            suits_mast(builder, place))
            best = steps;
        least_grade = fmax(least_grade, (rise + CABLEWAY.clearance) / steps);
    }
    return best;
}

// The way in which a cable car would climb most, of those in which it can leave its station.
static Vec2 way_to_peak(const Builder *builder, const Landmark *station)
{
    const int ways = 24;
    const HeightGrid *grid = builder->region->grid;
    Vec2 place = station->pose.position, best = builder->plot.ahead;
    double highest = -INFINITY;
    for (int i = 0; i < ways; i++) {
        Vec2 way = vec2_from_turns((double)i / ways);
        double height = height_grid_at(grid, vec2_add_scaled(place, way, CABLEWAY.reach)) +
                        height_grid_at(grid, vec2_add_scaled(place, way, CABLEWAY.reach / 2));
        if (height > highest && next_mast(builder, station, way) > 0) {
            best = way;
            highest = height;
        }
    }
    return best;
}

Landmark *monuments_build_cable_car(Builder *builder)
{
    Landmark support = stand(builder, LANDMARK_CABLE_CAR, (Pose){plot_centre(&builder->plot)}, 1);
    Vec2 way = way_to_peak(builder, &support);
    if (next_mast(builder, &support, way) == 0)
        return NULL;
    support.pose.heading = vec2_heading(way);
    uint64_t appearance = support.appearance = random_next(&builder->random);
    ptrdiff_t first = arrlen(builder->tile->landmarks);
    for (int masts = 0; masts <= CABLEWAY.masts; masts++) {
        int steps = next_mast(builder, &support, way);
        Pose pose = {vec2_add_scaled(support.pose.position, way, steps * CABLEWAY.step),
                     support.pose.heading};
        Landmark next = stand(builder, LANDMARK_CABLE_MAST, pose, 1);
        if (steps == 0 || (masts > 2 && next.base < support.base))
            break;
        support.next = pose.position;
        support.next_floor = next.base + next.plinth;
        builder_add_landmark(builder, support);
        support = next;
        support.appearance = appearance;
    }
    Landmark top = monument_at(
        LANDMARK_CABLE_CAR, support.pose, 1, support.base + support.plinth,
        builder_ground(builder, support.pose.position, MONUMENTS[LANDMARK_CABLE_CAR].radius).low);
    top.appearance = appearance;
    builder_add_landmark(builder, top);
    return &builder->tile->landmarks[first];
}
