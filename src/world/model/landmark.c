#include "world/model/landmark.h"

#include "core/geometry/rotation.h"
#include "core/list.h"
#include "physics/obb.h"

#define LONGEST_SOLID 12.0 // metres, so that none reaches far out of its cell

// Metres.
static const struct {
    double spacing, inset, half_width, height;
} BOLLARD = {.spacing = 14, .inset = 0.8, .half_width = 0.25, .height = 0.7};

static const struct {
    double thickness, height;
} RAILING = {.thickness = 0.3, .height = 1.15};

static const struct {
    double curtain; // to where its walls would meet, as a share of its radius
    double gorge;   // the share of a wall that the bastion at each end takes
    double flank;   // how far that stands out, as a share of its distance from the middle
    double lean;    // of a flank towards its tip, so that all walls can be seen from the middle
} FORT = {.curtain = 0.7, .gorge = 0.24, .flank = 0.27, .lean = 0.15};

#define RAMPART_THICKNESS 3.0 // metres of it that are solid

// clang-format off
const MonumentDesign MONUMENTS[LANDMARK_KIND_COUNT] = {
    [LANDMARK_CATHEDRAL] = {52, 88, {{-3, 0, 39, 16, 42}, {-14, 21, 8, 5, 42}, {38, 0, 6, 17, 88}}},
    [LANDMARK_IRON_TOWER] = {44, 176, {{26, 26, 5, 5, 30}, {-26, 26, 5, 5, 30}}},
    [LANDMARK_TRIUMPHAL_ARCH] = {22, 46, {{0, 12.5, 9, 6, 36}}},
    [LANDMARK_WINDMILL] = {13, 31, {{0, 0, 4.2, 4.2, 22}}},
    [LANDMARK_ONION_SPIRE] = {26, 66, {{-7, 0, 15, 8, 25}, {13, 0, 5, 5, 66}}},
    [LANDMARK_CABLE_CAR] = {14, 38, {{0, 0, 4, 4, 38}, {0, 7.5, 5, 3.5, 8}}},
    [LANDMARK_CABLE_MAST] = {6, 34, {{0, 0, 2.2, 2.2, 34}}},
    [LANDMARK_SKI_JUMP] = {80, 96, {{48, 0, 14, 12, 8}, {17, 0, 17, 11, 38}, {-35, 0, 35, 3, 80},
        {-71, 0, 4, 4, 96}}},
    [LANDMARK_PYRAMID] = {62, 62, {{0, 0, 43, 43, 18}, {0, 0, 24, 24, 50}, {52, 0, 4, 4, 15},
        {52, 18, 1.5, 1.5, 22}}},
    [LANDMARK_ROCK_ARCH] = {48, 50, {{0, 31, 10, 10, 40}}},
    [LANDMARK_RADIO_DISH] = {17, 33, {{0, 0, 3.6, 3.6, 20}}},
    [LANDMARK_COWBOY] = {30, 62, {{0, 0, 10, 10, 56}}},
    [LANDMARK_WIND_TURBINE] = {31, 92, {{0, 0, 1.9, 1.9, 62}}},
    [LANDMARK_FILLING_STATION] = {17, 13, {{0, 4.5, 0.6, 2.2, 5}, {6.5, 15, 0.3, 0.3, 13}}},
    [LANDMARK_WATER_TANK] = {5, 19, {{2.6, 2.6, 0.3, 0.3, 10}, {-2.6, 2.6, 0.3, 0.3, 10}}},
    [LANDMARK_BILLBOARD] = {7.5, 14, {{4, 0, 0.3, 0.3, 14}, {-4, 0, 0.3, 0.3, 14}}},
    [LANDMARK_HOODOOS] = {13, 26, {{-4, 0, 3.4, 3.4, 26}, {3, 7, 2.4, 2.4, 17}}},
    [LANDMARK_GIANT_ROBOT] = {12, 24, {{0, 0, 4.4, 4.4, 23}}},
    [LANDMARK_GIANT_BUNNY] = {6, 12, {{0, 0, 4, 4, 9}}},
};
// clang-format on

Landmark monument_at(LandmarkKind kind, Pose pose, double scale, double floor, double lowest)
{
    double base = lowest - LANDMARK_FOOTING;
    return (Landmark){kind,
                      pose,
                      .base = base,
                      .height = floor - base + scale * MONUMENTS[kind].height,
                      .radius = scale * MONUMENTS[kind].radius,
                      .plinth = floor - base};
}

static void add_solid(WorldObject **list, Solid solid, Obb footprint)
{
    solid.footprint = obb_polygon(footprint);
    solid.box = obb_bounds(footprint);
    arrput(*list, ((WorldObject){solid, vec2_heading(footprint.forward)}));
}

// It lies to the right of a line.
static void add_wall(WorldObject **list, Solid solid, Vec2 from, Vec2 to, double thickness)
{
    double length = vec2_distance(from, to), pieces = ceil(length / LONGEST_SOLID);
    Vec2 along = vec2_unit(vec2_sub(to, from));
    for (int i = 0; i < pieces; i++) {
        Vec2 middle = vec2_lerp(from, to, (i + 0.5) / pieces);
        add_solid(list, solid,
                  (Obb){vec2_add_scaled(middle, vec2_right(along), thickness / 2), along,
                        length / pieces / 2, thickness / 2});
    }
}

bool platforms_cover(const Platform *platforms, Vec2 point, double margin)
{
    list_each (platform, platforms)
        if (polygon_distance(platform->outline.corners, platform->outline.count, point) <= margin)
            return true;
    return false;
}

Vec2 *platform_bollards(const Platform *platform, const Platform *platforms)
{
    const ConvexPolygon *outline = &platform->outline;
    Vec2 *places = NULL;
    for (int edge = 0; platform->edging == EDGING_BOLLARDS && edge < outline->count; edge++) {
        Vec2 from = outline->corners[edge], to = outline->corners[(edge + 1) % outline->count];
        Vec2 out = polygon_normal(outline->corners, outline->count, edge);
        double count = floor(vec2_distance(from, to) / BOLLARD.spacing);
        for (int i = 0; platform->open_edges >> edge & 1 && i < count; i++) {
            Vec2 brink = vec2_lerp(from, to, (i + 0.5) / count);
            if (!platforms_cover(platforms, vec2_add_scaled(brink, out, 3), 2))
                arrput(places, vec2_add_scaled(brink, out, -BOLLARD.inset));
        }
    }
    return places;
}

void platform_add_objects(const Platform *platform, const Platform *platforms, WorldObject **list)
{
    Vec2 *bollards = platform_bollards(platform, platforms);
    list_each (place, bollards)
        arrput(*list,
               ((WorldObject){.solid = {aabb_around(*place, BOLLARD.half_width), BOLLARD.height,
                                        SOLID_PIER, platform_height_at(platform, *place)}}));
    arrfree(bollards);

    const ConvexPolygon *outline = &platform->outline;
    Solid railing = {.height = RAILING.height, .kind = SOLID_PARAPET, .base = platform->height};
    for (int edge = 0; platform->edging == EDGING_RAILINGS && edge < outline->count; edge++)
        if (platform->open_edges >> edge & 1)
            add_wall(list, railing, outline->corners[edge],
                     outline->corners[(edge + 1) % outline->count], RAILING.thickness);
}

FortPlan fort_plan(const Landmark *fort)
{
    int bastions = FORT_MAX_BASTIONS - (int)(fort->appearance % 3);
    FortPlan plan = {0};
    for (int i = 0; i < bastions; i++) {
        Vec2 out = vec2_from_turns(0.5 + (i + 0.5) / bastions);
        Vec2 corner = vec2_scale(out, FORT.curtain * fort->radius);
        Vec2 before = vec2_sub(vec2_turned(corner, -1.0 / bastions), corner);
        Vec2 after = vec2_sub(vec2_turned(corner, 1.0 / bastions), corner);
        Vec2 first = vec2_add_scaled(corner, before, FORT.gorge);
        Vec2 last = vec2_add_scaled(corner, after, FORT.gorge);
        plan.corners[plan.count++] = first;
        plan.corners[plan.count++] =
            vec2_add_scaled(first, vec2_lerp(first, corner, FORT.lean), FORT.flank);
        plan.corners[plan.count++] = vec2_scale(out, fort->radius);
        plan.corners[plan.count++] =
            vec2_add_scaled(last, vec2_lerp(last, corner, FORT.lean), FORT.flank);
        plan.corners[plan.count++] = last;
    }
    return plan;
}

// As much of a circle as an octagon can be.
static void add_round(WorldObject **list, Solid solid, Vec2 centre, double radius)
{
    for (solid.footprint.count = 0; solid.footprint.count < 8; solid.footprint.count++)
        solid.footprint.corners[solid.footprint.count] =
            vec2_add_scaled(centre, vec2_from_turns(solid.footprint.count / 8.0), radius);
    solid.box = aabb_around(centre, radius);
    arrput(*list, ((WorldObject){.solid = solid}));
}

// Four, so far to each side of a pose, and ahead and behind.
static void add_legs(WorldObject **list, Solid solid, Pose pose, Vec2 spread, double half_width)
{
    for (int i = 0; i < 4; i++) {
        Vec2 foot = pose_point(pose, i / 2 ? spread.z : -spread.z, i % 2 ? spread.x : -spread.x);
        add_solid(list, solid,
                  (Obb){foot, vec2_from_heading(pose.heading), half_width, half_width});
    }
}

static void add_ramparts(WorldObject **list, Solid solid, const Landmark *fort)
{
    FortPlan plan = fort_plan(fort);
    for (int i = 0; i < plan.count; i++) {
        Vec2 from = plan.corners[i], to = plan.corners[(i + 1) % plan.count];
        add_wall(list, solid, pose_point(fort->pose, -from.z, from.x),
                 pose_point(fort->pose, -to.z, to.x), RAMPART_THICKNESS);
    }
}

static void add_block(WorldObject **list, Solid solid, Pose pose, MonumentBlock block)
{
    double strips = ceil(block.half_width / LONGEST_SOLID), width = 2 * block.half_width / strips;
    for (int i = 0; i < strips; i++) {
        double left = block.right - block.half_width + i * width;
        add_wall(list, solid, pose_point(pose, block.ahead - block.half_length, left),
                 pose_point(pose, block.ahead + block.half_length, left), width);
    }
}

static void add_monument(WorldObject **list, Solid solid, const Landmark *monument)
{
    double scale = monument_scale(monument);
    const MonumentBlock *blocks = MONUMENTS[monument->kind].blocks;
    for (int i = 0; i < MONUMENT_BLOCKS && blocks[i].top > 0; i++) {
        solid.height = monument->plinth + scale * blocks[i].top;
        for (int side = blocks[i].right > 0 ? -1 : 1; side <= 1; side += 2)
            add_block(list, solid, monument->pose,
                      (MonumentBlock){scale * blocks[i].ahead, side * scale * blocks[i].right,
                                      scale * blocks[i].half_length, scale * blocks[i].half_width});
    }
}

void landmark_add_objects(const Landmark *landmark, WorldObject **list)
{
    const double leg_height = 12, station_height = 1.2; // metres
    Pose pose = landmark->pose;
    Solid solid = {.height = landmark->height, .kind = SOLID_PIER, .base = landmark->base};
    switch (landmark->kind) {
    case LANDMARK_LIGHTHOUSE:
        add_round(list, solid, pose.position, LIGHTHOUSE_TOWER_SHARE * landmark->radius);
        solid.height = landmark->plinth;
        add_round(list, solid, pose.position, landmark->radius);
        break;
    case LANDMARK_PAVILION:
        add_round(list, solid, pose.position, landmark->radius);
        break;
    case LANDMARK_BIG_WHEEL:
        solid.height = leg_height;
        add_legs(list, solid, pose, (Vec2){WHEEL_LEG_SHARE * landmark->radius, WHEEL_LEG_SPREAD},
                 1.1);
        solid.height = station_height;
        add_solid(list, solid,
                  (Obb){pose.position, vec2_from_heading(pose.heading), WHEEL_STATION.z,
                        WHEEL_STATION.x});
        break;
    case LANDMARK_CRANE:
        solid.height = leg_height;
        add_legs(list, solid, pose, CRANE_LEGS, 0.8);
        break;
    case LANDMARK_FORT:
        add_ramparts(
            list,
            (Solid){.height = landmark->plinth, .kind = SOLID_PARAPET, .base = landmark->base},
            landmark);
        break;
    case LANDMARK_SHIP:
        add_wall(list,
                 (Solid){.height = SHIP_FREEBOARD, .kind = SOLID_PIER, .base = landmark->base},
                 pose_point(pose, -landmark->radius, -SHIP_HALF_BEAM),
                 pose_point(pose, 0.7 * landmark->radius, -SHIP_HALF_BEAM), 2 * SHIP_HALF_BEAM);
        break;
    case LANDMARK_DAM:
        solid.height = landmark->plinth + 1;
        add_block(list, solid, pose,
                  (MonumentBlock){.half_length = DAM_CREST / 2, .half_width = landmark->radius});
        break;
    case LANDMARK_HARBOUR:
    case LANDMARK_JETTY:
    case LANDMARK_BRIDGE:
        break;
    default:
        add_monument(list, solid, landmark);
    }
}
