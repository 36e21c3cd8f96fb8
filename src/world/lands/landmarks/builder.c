#include "world/lands/landmarks/builder.h"

#include <glib.h>

#include "core/geometry/rotation.h"
#include "core/list.h"
#include "physics/obb.h"
#include "world/model/props.h"

// Metres.
static const struct {
    double half_width;
    double reach;   // from the plot, within which it looks for a road
    double overlap; // by which it runs under the road's edge
    double sunk;    // and how far below the road it lies there
    double lowest;  // of a quay, above the water
    double grade;   // the steepest that it needs to be
} ENTRANCE = {
    .half_width = 5, .reach = 56, .overlap = 1.6, .sunk = 0.04, .lowest = 1.5, .grade = 0.09};

#define BOAT_DRAUGHT 0.7 // metres

Vec2 builder_point(const Builder *builder, PlotPoint point)
{
    return plot_point(&builder->plot, point.ahead, builder->hand * point.right);
}

static Vec2 direction_of(const Builder *builder, double facing)
{
    return vec2_turned(builder->plot.ahead, builder->hand * facing);
}

Pose builder_pose(const Builder *builder, PlotPoint point, double facing)
{
    return (Pose){builder_point(builder, point), vec2_heading(direction_of(builder, facing))};
}

ValueRange builder_ground(const Builder *builder, Vec2 centre, double radius)
{
    const int spokes = 12, rings = 3;
    ValueRange range = {INFINITY, -INFINITY};
    for (int i = 0; i <= spokes * rings; i++) {
        int ring = (i + spokes - 1) / spokes;
        Vec2 place =
            vec2_add_scaled(centre, vec2_from_turns((double)i / spokes), radius * ring / rings);
        double height = land_region_terrain(builder->region, place).height;
        range = (ValueRange){fmin(range.low, height), fmax(range.high, height)};
    }
    return range;
}

void builder_add_platform(Builder *builder, PlatformKind kind, PlatformEdging edging,
                          const PlotPoint *corners, int count)
{
    Platform platform = {.kind = kind, .height = builder->level, .edging = edging};
    for (int i = 0; i < count; i++) {
        platform.outline.corners[i] = builder_point(builder, corners[i]);
        if (kind == PLATFORM_QUAY && corners[i].ahead == 0)
            platform.landward = vec2_scale(builder->plot.ahead, -1);
    }
    platform.outline.count = convex_hull(platform.outline.corners, count);
    arrput(builder->tile->platforms, platform);
}

void builder_add_rectangle(Builder *builder, PlatformKind kind, PlatformEdging edging,
                           PlotPoint corner, PlotPoint opposite)
{
    PlotPoint corners[] = {
        corner, {corner.ahead, opposite.right}, opposite, {opposite.ahead, corner.right}};
    builder_add_platform(builder, kind, edging, corners, 4);
}

void builder_add_gangway(Builder *builder, PlotPoint root, Vec2 size, double foot)
{
    builder_add_rectangle(builder, PLATFORM_PIER, EDGING_NONE,
                          (PlotPoint){root.ahead, root.right - size.x / 2},
                          (PlotPoint){root.ahead + size.z, root.right + size.x / 2});
    Platform *gangway = &arrlast(builder->tile->platforms);
    gangway->slope = vec2_scale(builder->plot.ahead, (foot - builder->level) / size.z);
    gangway->height += vec2_dot(
        gangway->slope, vec2_sub(gangway->outline.corners[0], builder_point(builder, root)));
}

// A point on a road's centre line.
typedef struct {
    Vec2 position;
    double height;
    double half_width; // metres of tarmac and pavement round it
} RoadSpot;

// False if none is within reach.
static bool find_road(const Builder *builder, RoadSpot *spot)
{
    Vec2 from = builder->plot.origin;
    Aabb reach = aabb_around(from, ENTRANCE.reach);
    double least = ENTRANCE.reach;
    list_each (road, builder->tile->roads) {
        for (ptrdiff_t i = 0, last = arrlen(road->points) - 1; road->heights && i < last; i++) {
            const Vec2 *ends = &road->points[i];
            if (!aabb_touches(aabb_spanning(ends[0], ends[1]), reach))
                continue;
            double t = segment_nearest(ends[0], ends[1], from);
            Vec2 nearest = vec2_lerp(ends[0], ends[1], t);
            double distance = vec2_distance(nearest, from);
            if (distance >= least ||
                vec2_dot(vec2_sub(from, nearest), builder->plot.ahead) < 0.6 * distance)
                continue;
            least = distance;
            bool on_left = vec2_cross(vec2_sub(ends[1], ends[0]), vec2_sub(from, nearest)) < 0;
            bool is_end = (i == 0 && t == 0) || (i == last - 1 && t == 1);
            double tarmac = is_end && !road_is_minor(road) ? TURNING_RADIUS : road_half_width(road);
            *spot = (RoadSpot){nearest, lerp(road->heights[i], road->heights[i + 1], t),
                               tarmac + road->pavements[on_left]};
        }
    }
    return least < ENTRANCE.reach;
}

void builder_add_entrance(Builder *builder)
{
    const Plot *plot = &builder->plot;
    builder->level = SEA_LEVEL + builder->spec->quay_height;
    RoadSpot road = {0};
    if (!find_road(builder, &road))
        return;
    double height = road.height - ENTRANCE.sunk;
    Vec2 way = vec2_unit(vec2_sub(plot->origin, road.position));
    Vec2 start = vec2_add_scaled(road.position, way, road.half_width - ENTRANCE.overlap);
    double run = vec2_dot(vec2_sub(plot->origin, start), plot->ahead);
    double fall = ENTRANCE.grade * fmax(run, 0);
    builder->level =
        fmax(clamp(builder->level, height - fall, height + fall / 2), SEA_LEVEL + ENTRANCE.lowest);
    if (run < 1)
        return;
    Platform ramp = {.slope = vec2_scale(plot->ahead, (builder->level - height) / run)};
    for (int side = 0; side < 2; side++) {
        double right = side ? ENTRANCE.half_width : -ENTRANCE.half_width;
        ramp.outline.corners[side] = plot_point(plot, 0, right);
        ramp.outline.corners[2 + side] = vec2_add_scaled(start, vec2_right(way), right);
    }
    ramp.outline.count = convex_hull(ramp.outline.corners, 4);
    ramp.height =
        builder->level + vec2_dot(ramp.slope, vec2_sub(ramp.outline.corners[0], plot->origin));
    arrput(builder->tile->platforms, ramp);
}

static bool faces_water(const Builder *builder, const Platform *platform, int edge)
{
    const int samples = 5;
    const ConvexPolygon *outline = &platform->outline;
    Vec2 from = outline->corners[edge], to = outline->corners[(edge + 1) % outline->count];
    Vec2 out = polygon_normal(outline->corners, outline->count, edge);
    for (int i = 0; i < samples && vec2_dot(out, platform->landward) < 0.5; i++) {
        Vec2 beyond = vec2_add(vec2_lerp(from, to, (i + 0.5) / samples), out);
        TerrainPoint ground = land_region_terrain(builder->region, beyond);
        if (ground.height < ground.water + 1 &&
            !platforms_cover(builder->tile->platforms, beyond, 0))
            return true;
    }
    return false;
}

void builder_finish_platforms(Builder *builder, ptrdiff_t first)
{
    Platform *platforms = builder->tile->platforms;
    for (ptrdiff_t i = first; i < arrlen(platforms); i++) {
        for (int edge = 0; edge < platforms[i].outline.count; edge++)
            platforms[i].open_edges |= (unsigned)faces_water(builder, &platforms[i], edge) << edge;
        platform_add_objects(&platforms[i], platforms, &builder->region->objects);
    }
}

Landmark *builder_add_landmark(Builder *builder, Landmark landmark)
{
    if (!landmark.appearance)
        landmark.appearance = random_next(&builder->random);
    landmark_add_objects(&landmark, &builder->region->objects);
    arrput(builder->tile->landmarks, landmark);
    return &arrlast(builder->tile->landmarks);
}

void builder_add_prop(Builder *builder, SolidKind kind, PlotPoint point, double facing)
{
    Pose pose = builder_pose(builder, point, facing);
    WorldObject object = {prop_solid(kind, pose), pose.heading,
                          .appearance = random_next(&builder->random)};
    object.solid.base = builder->level;
    if (kind == SOLID_TREE) {
        object.species = builder->spec->quay_tree;
        object.solid.height = random_real(&builder->random, 8, 11);
    }
    arrput(builder->region->objects, object);
}

void builder_add_box(Builder *builder, Solid solid, PlotPoint point, double facing, Vec2 size,
                     BuildingPlan *plan)
{
    Obb box = {builder_point(builder, point), direction_of(builder, facing), size.z / 2,
               size.x / 2};
    ConvexPolygon footprint = obb_polygon(box);
    solid.box = obb_bounds(box);
    if (plan) {
        BuildingPart part = {0};
        for (int i = 0; i < footprint.count; i++)
            arrput(part.footprint.outline, footprint.corners[i]);
        arrput(plan->parts, part);
    } else {
        solid.footprint = footprint;
    }
    WorldObject object = {solid, vec2_heading(box.forward), 1, random_next(&builder->random), plan};
    arrput(builder->region->objects, object);
}

void builder_moor_boat(Builder *builder, BoatKind kind, PlotPoint point, double facing)
{
    Boat boat = {kind, builder_pose(builder, point, facing),
                 .appearance = random_next(&builder->random)};
    TerrainPoint ground = land_region_terrain(builder->region, boat.pose.position);
    boat.level = ground.water;
    if (ground.water - ground.height > BOAT_DRAUGHT)
        arrput(builder->tile->boats, boat);
}
