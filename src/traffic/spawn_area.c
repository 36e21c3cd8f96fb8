#include "traffic/spawn_area.h"

#include "core/list.h"
#include "core/polyline.h"

// Metres.
static const struct {
    double around;  // the player, in every direction
    double reach;   // along the streets
    double breadth; // to either side of those
    double slack;   // that the player moves before the lists are filled again
    double cover;   // from the player, within which buildings are known
    double spacing; // between spawn points
    double end;     // left free at each end of a lane
} EXTENT = {
    .around = 120, .reach = 420, .breadth = 60, .slack = 40, .cover = 200, .spacing = 18, .end = 2};

static const struct {
    double seconds;
    double reach, breadth; // metres
} FLY_IN = {.seconds = 12, .reach = 700, .breadth = 10};

// Cars for each kilometre of a lane's length between junctions.
static const struct {
    double centre, edge, country;
    double village; // share of a larger town's
} DENSITY = {.centre = 29, .edge = 8, .country = 4, .village = 0.5};

static const struct {
    double aspect; // of the widest screen
    double steep;  // radians down, at which the bottom of the picture reaches behind the eye
    double roof;   // metres: the top of the tallest vehicle
    double close;  // metres within which a car is heard, or its shadow or lamps seen
} PICTURE = {.aspect = 2.4, .steep = 0.5, .roof = 3.2, .close = 45};

void spawn_area_free(SpawnArea *spawn_area)
{
    arrfree(spawn_area->points);
    arrfree(spawn_area->buildings);
}

static double cars_per_metre(World *world, DirectedRoad road)
{
    if (world_road(world, road.id)->kind == ROAD_COUNTRY)
        return DENSITY.country / 1000;
    Vec2 here = world_road_start(world, road)->position;
    const Town *town = world_town_at(world, here);
    double radius = aabb_size(town->bounds).x / 2;
    double remoteness = smoothstep(radius / 2, radius, vec2_distance(town->centre, here));
    return lerp(DENSITY.centre, DENSITY.edge, remoteness) / 1000 *
           (town->character == TOWN_VILLAGE ? DENSITY.village : 1);
}

static void add_points(SpawnArea *spawn_area, World *world, DirectedRoad road)
{
    for (Lane lane = {road}; lane.number < lane_count(world, road); lane.number++) {
        Path path = {0};
        path_add_lane(&path, world, lane, 0);
        double length = path_length(&path), usable = length - 2 * EXTENT.end;
        int count = (int)(length / EXTENT.spacing);
        SpawnPoint point = {lane, .share = cars_per_metre(world, road) * length / count,
                            .rural = world_road(world, road.id)->kind == ROAD_COUNTRY};
        for (int i = 0; i < count; i++) {
            point.along = EXTENT.end + usable * (i + 0.5) / count;
            point.position = path_at(&path, point.along).position;
            if (vec2_distance(point.position, spawn_area->listed_at) <
                    EXTENT.reach + EXTENT.slack ||
                spawn_area_holds(spawn_area, point.position, point.rural))
                arrput(spawn_area->points, point);
        }
        path_free(&path);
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
    FeatureId *roads = NULL;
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
    FeatureId *blocks = NULL;
    world_find_parcels(world, aabb_around(spawn_area->listed_at, EXTENT.cover), PARCEL_BLOCK,
                       &blocks);
    list_clear(spawn_area->buildings);
    list_each (block, blocks) {
        const WorldObject *objects = world_objects(world, *block);
        list_each (object, objects)
            if (object->solid.kind == SOLID_BUILDING && object->solid.base == 0)
                arrput(spawn_area->buildings, object->solid);
    }
    arrfree(blocks);
}

void spawn_area_move(SpawnArea *spawn_area, World *world, Pose player, double time)
{
    spawn_area->player = player;
    spawn_area->fly_in = time < FLY_IN.seconds;
    spawn_area->fly_in_direction =
        vec2_from_heading(world_source(world)->fly_in_start.heading + M_PI);
    if (spawn_area->points && vec2_distance(spawn_area->listed_at, player.position) <= EXTENT.slack)
        return;
    spawn_area->listed_at = player.position;
    list_points(spawn_area, world);
    list_buildings(spawn_area, world);
}

bool spawn_area_holds(const SpawnArea *spawn_area, Vec2 position, bool rural)
{
    Vec2 away = vec2_sub(position, spawn_area->player.position);
    double distance = vec2_length(away);
    double back = vec2_dot(spawn_area->fly_in_direction, away);
    if (spawn_area->fly_in && back > 0 && back < FLY_IN.reach &&
        fabs(vec2_cross(spawn_area->fly_in_direction, away)) < FLY_IN.breadth)
        return true;
    if (distance < EXTENT.around || distance > EXTENT.reach)
        return distance < EXTENT.around;
    if (rural)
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

bool spawn_area_is_unseen(const SpawnArea *spawn_area, Viewpoint eye, Vec2 position, double radius)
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
    list_each (building, spawn_area->buildings) {
        if (!aabb_touches(bounds, building->box))
            continue;
        double share = aabb_distance(building->box, from) / distance;
        if (building->height > fmax(PICTURE.roof, lerp(eye.height, PICTURE.roof, share)) &&
            obb_solid_contact(ray, building).depth > radius)
            return true;
    }
    return false;
}
