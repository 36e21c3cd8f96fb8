#include "traffic/spawn_area.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "traffic/exits.h"
#include "world/terrain.h"

// Metres.
static const struct {
    double around;  // the player, in every direction
    double wide;    // the same, where there are no blocks
    double reach;   // along the streets
    double breadth; // to either side of those
    double slack;   // that the player moves before the lists are filled again
    double cover;   // from the player, within which buildings are known
    double spacing; // between spawn points
} EXTENT = {.around = 120,
            .wide = 240,
            .reach = 420,
            .breadth = 60,
            .slack = 40,
            .cover = 200,
            .spacing = 18};

static const struct {
    double seconds;
    double reach, breadth; // metres
} FLY_IN = {.seconds = 12, .reach = 700, .breadth = 10};

// Cars for each kilometre of a lane's length between junctions.
static const struct {
    double centre, edge;           // of a town of blocks
    double village;                // share of a larger town's
    double kinds[ROAD_KIND_COUNT]; // anywhere else
} DENSITY = {.centre = 20.5,
             .edge = 8,
             .village = 0.5,
             .kinds = {[ROAD_STREET] = 5,
                       [ROAD_AVENUE] = 15,
                       [ROAD_COUNTRY] = 4,
                       [ROAD_MOTORWAY] = 11,
                       [ROAD_SLIP] = 8}};

static const struct {
    double aspect; // of the widest screen
    double steep;  // radians down, at which the bottom of the picture reaches behind the eye
    double roof;   // metres: the top of the tallest vehicle
    double close;  // metres within which a car is heard, or its shadow or lamps seen
} PICTURE = {.aspect = 2.4, .steep = 0.5, .roof = 3.2, .close = 45};

static const struct {
    int samples;   // along the line of sight
    double margin; // metres by which a hill must rise above it
} HILL = {.samples = 8, .margin = 1};

void spawn_area_free(SpawnArea *spawn_area)
{
    arrfree(spawn_area->points);
    arrfree(spawn_area->buildings);
}

static double cars_per_metre(const SpawnArea *spawn_area, World *world, DirectedRoad road)
{
    RoadKind kind = world_road(world, road.id)->kind;
    if (!spawn_area->among_blocks || (kind != ROAD_STREET && kind != ROAD_AVENUE))
        return DENSITY.kinds[kind] / 1000;
    Vec2 here = world_road_start(world, road)->position;
    const Town *town = world_town_at(world, here);
    double radius = aabb_size(town->bounds).x / 2;
    double remoteness = smoothstep(radius / 2, radius, vec2_distance(town->centre, here));
    return lerp(DENSITY.centre, DENSITY.edge, remoteness) / 1000 *
           (town->character == TOWN_VILLAGE ? DENSITY.village : 1);
}

bool spawn_area_is_open(const SpawnArea *spawn_area, const Road *road)
{
    return road->kind == ROAD_AVENUE ? !spawn_area->among_blocks
                                     : road->kind != ROAD_STREET && !road_is_minor(road);
}

static void add_points(SpawnArea *spawn_area, World *world, DirectedRoad road)
{
    const Road *whole = world_road(world, road.id);
    double density = cars_per_metre(spawn_area, world, road);
    if (density == 0 || whole->lanes[road.reversed] == 0)
        return;
    double first = lane_margin(world, road);
    double length = whole->length - first - lane_margin(world, road_reverse(road));
    int count = (int)lround(length / EXTENT.spacing);
    for (Lane lane = {road}; lane.number < whole->lanes[road.reversed]; lane.number++) {
        for (int i = 0; i < count; i++) {
            double along = first + length * (i + 0.5) / count;
            SpawnPoint point = {
                lane,
                along,
                lane_pose(world, lane, along).position,
                road_height_at(whole, road.reversed ? whole->length - along : along),
                .share = density * length / count,
                .open = spawn_area_is_open(spawn_area, whole)};
            if (vec2_distance(point.position, spawn_area->listed_at) <
                    EXTENT.reach + EXTENT.slack ||
                spawn_area_holds(spawn_area, point.position, point.open))
                arrput(spawn_area->points, point);
        }
    }
}

static Vec2 nearest_street_direction(World *world, const FeatureId *roads, Vec2 position)
{
    double least = INFINITY, heading = 0;
    list_each (id, roads) {
        const Road *road = world_road(world, *id);
        Pose nearest = polyline_nearest(road->points, position);
        if (road->kind != ROAD_COUNTRY && vec2_distance(nearest.position, position) < least) {
            least = vec2_distance(nearest.position, position);
            heading = nearest.heading;
        }
    }
    return vec2_from_heading(heading);
}

static void list_points(SpawnArea *spawn_area, World *world)
{
    Vec2 centre = spawn_area->listed_at;
    Aabb area = aabb_around(centre, EXTENT.reach + EXTENT.slack);
    if (spawn_area->fly_in)
        area = aabb_union(
            area,
            aabb_around(vec2_add_scaled(centre, spawn_area->fly_in_direction, FLY_IN.reach), 0));
    FeatureId *roads = NULL, *blocks = NULL;
    world_find_parcels(world, area, PARCEL_BLOCK, &blocks);
    spawn_area->among_blocks = blocks != NULL;
    arrfree(blocks);
    world_find_roads(world, area, &roads);
    spawn_area->street = nearest_street_direction(world, roads, centre);
    list_clear(spawn_area->points);
    list_each (id, roads) {
        add_points(spawn_area, world, (DirectedRoad){*id, false});
        add_points(spawn_area, world, (DirectedRoad){*id, true});
    }
    arrfree(roads);
}

static void list_buildings(SpawnArea *spawn_area, World *world)
{
    FeatureId *parcels = NULL;
    Aabb area = aabb_around(spawn_area->listed_at, EXTENT.cover);
    world_find_parcels(world, area, PARCEL_BLOCK, &parcels);
    world_find_parcels(world, area, PARCEL_CELL, &parcels);
    list_clear(spawn_area->buildings);
    list_each (parcel, parcels) {
        const WorldObject *objects = world_objects(world, *parcel);
        list_each (object, objects)
            if (object->solid.kind == SOLID_BUILDING &&
                (object->solid.base == 0 || spawn_area->terrain.height_at))
                arrput(spawn_area->buildings, object->solid);
    }
    arrfree(parcels);
}

void spawn_area_move(SpawnArea *spawn_area, World *world, Pose player, double time)
{
    spawn_area->player = player;
    spawn_area->terrain = world_surface(world);
    spawn_area->fly_in = time < FLY_IN.seconds;
    spawn_area->fly_in_direction =
        vec2_from_heading(world_source(world)->fly_in_start.heading + M_PI);
    if (spawn_area->points && vec2_distance(spawn_area->listed_at, player.position) <= EXTENT.slack)
        return;
    spawn_area->listed_at = player.position;
    list_points(spawn_area, world);
    list_buildings(spawn_area, world);
}

bool spawn_area_holds(const SpawnArea *spawn_area, Vec2 position, bool open)
{
    Vec2 away = vec2_sub(position, spawn_area->player.position);
    double distance = vec2_length(away);
    double back = vec2_dot(spawn_area->fly_in_direction, away);
    if (spawn_area->fly_in && back > 0 && back < FLY_IN.reach &&
        fabs(vec2_cross(spawn_area->fly_in_direction, away)) < FLY_IN.breadth)
        return true;
    double around = spawn_area->among_blocks ? EXTENT.around : EXTENT.wide;
    if (distance < around || distance > EXTENT.reach)
        return distance < around;
    if (open)
        return true;
    return (fabs(vec2_cross(spawn_area->street, away)) < EXTENT.breadth ||
            fabs(vec2_dot(spawn_area->street, away)) < EXTENT.breadth) &&
           vec2_dot(away, vec2_from_heading(spawn_area->player.heading)) > -EXTENT.around;
}

static bool is_out_of_picture(Viewpoint eye, Vec2 away, double radius)
{
    if (eye.pitch < -PICTURE.steep)
        return false;
    double half_height = tan(eye.field_of_view / 2);
    double depth = cos(eye.pitch) - half_height * fabs(sin(eye.pitch));
    double half_angle = atan2(PICTURE.aspect * half_height, depth);
    return fabs(angle_between(eye.pose.heading, vec2_heading(away))) >
           half_angle + radius / vec2_length(away);
}

static bool is_behind_hill(HeightField terrain, Viewpoint eye, Vec2 position, double roof)
{
    for (int i = 1; i < HILL.samples && terrain.height_at; i++) {
        double share = (double)i / HILL.samples;
        if (height_field_at(terrain, vec2_lerp(eye.pose.position, position, share)) >
            lerp(eye.height, roof, share) + HILL.margin)
            return true;
    }
    return false;
}

bool spawn_area_is_unseen(const SpawnArea *spawn_area, Viewpoint eye, Vec2 position, double height,
                          double radius)
{
    Vec2 from = eye.pose.position, away = vec2_sub(position, from);
    double distance = vec2_length(away);
    if (distance < PICTURE.close ||
        vec2_distance(position, spawn_area->player.position) < PICTURE.close)
        return false;
    if (distance > UNSEEN_DISTANCE || is_out_of_picture(eye, away, radius))
        return true;

    // A building hides it if the line of sight would have to move further than that to get clear.
    Obb ray = {vec2_lerp(from, position, 0.5), vec2_unit(away), distance / 2, 0};
    Aabb bounds = aabb_spanning(from, position);
    double roof = height + PICTURE.roof;
    list_each (building, spawn_area->buildings) {
        if (!aabb_touches(bounds, building->box))
            continue;
        double share = aabb_distance(building->box, from) / distance;
        if (building->base + building->height > fmax(roof, lerp(eye.height, roof, share)) &&
            building->base < fmin(height, eye.height) + PICTURE.roof &&
            obb_solid_contact(ray, building).depth > radius)
            return true;
    }
    return is_behind_hill(spawn_area->terrain, eye, position, roof);
}
