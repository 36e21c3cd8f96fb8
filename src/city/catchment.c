#include "city/catchment.h"

#include "core/list.h"

// Metres.
static const struct {
    double around;  // the player, in every direction
    double reach;   // along the streets
    double breadth; // to either side of those
    double slack;   // that the player moves between surveys
    double cover;   // from the player, within which buildings are known
    double spacing; // between berths
    double end;     // left free at each end of a lane
} EXTENT = {
    .around = 120, .reach = 420, .breadth = 60, .slack = 40, .cover = 200, .spacing = 18, .end = 2};

static const struct {
    double seconds;
    double reach, breadth; // metres
} OPENING = {.seconds = 12, .reach = 700, .breadth = 10};

// Cars for each kilometre of a lane's length between junctions.
static const struct {
    double centre, edge, country;
    double village; // share of a larger town's
} BUSYNESS = {.centre = 29, .edge = 8, .country = 4, .village = 0.5};

static const struct {
    double aspect; // of the widest screen
    double steep;  // radians down, at which the bottom of the picture reaches behind the eye
    double roof;   // metres: the top of the tallest vehicle
    double close;  // metres within which a car is heard, or its shadow or lamps seen
} PICTURE = {.aspect = 2.4, .steep = 0.5, .roof = 3.2, .close = 45};

void catchment_free(Catchment *catchment)
{
    arrfree(catchment->berths);
    arrfree(catchment->buildings);
}

static double cars_per_metre(World *world, Road road)
{
    if (road_leaves_town(world, road))
        return BUSYNESS.country / 1000;
    const Town *town = world_town(world, road.from.region);
    Vec2 centre = junction_centre(town, town->centre);
    Vec2 here = junction_centre(town, road.from.lines);
    double radius = to_metres(rect_length(town->bounds, AXIS_X)) / 2;
    double remoteness = smoothstep(radius / 2, radius, vec2_distance(centre, here));
    return lerp(BUSYNESS.centre, BUSYNESS.edge, remoteness) / 1000 *
           (town->character == TOWN_VILLAGE ? BUSYNESS.village : 1);
}

static void add_berths(Catchment *catchment, World *world, Road road)
{
    for (Lane lane = {road}; lane.number < lane_count(world, road); lane.number++) {
        Path path = {0};
        lane_lay(world, lane, 0, &path);
        double length = path_length(&path), usable = length - 2 * EXTENT.end;
        int count = (int)(length / EXTENT.spacing);
        Berth berth = {lane, .share = cars_per_metre(world, road) * length / count,
                       .rural = road_leaves_town(world, road)};
        for (int i = 0; i < count; i++) {
            berth.along = EXTENT.end + usable * (i + 0.5) / count;
            berth.position = path_at(&path, berth.along).position;
            if (vec2_distance(berth.position, catchment->surveyed_at) <
                    EXTENT.reach + EXTENT.slack ||
                catchment_holds(catchment, berth.position, berth.rural))
                arrput(catchment->berths, berth);
        }
        path_free(&path);
    }
}

static void survey(Catchment *catchment, World *world)
{
    Vec2 centre = catchment->surveyed_at = catchment->player.position;
    Aabb area = aabb_around(centre, EXTENT.reach + EXTENT.slack);
    if (catchment->opening)
        area.max.z = centre.z + OPENING.reach;
    Road *roads = NULL;
    roads_find(world, area, &roads);
    list_clear(catchment->berths);
    list_each (road, roads) {
        add_berths(catchment, world, *road);
        add_berths(catchment, world,
                   (Road){road_end(world, *road), direction_turned(road->direction, 2)});
    }
    arrfree(roads);

    ParcelId *blocks = NULL;
    world_find_blocks(world, aabb_around(centre, EXTENT.cover), &blocks);
    list_clear(catchment->buildings);
    list_each (block, blocks) {
        const Parcel *parcel = world_parcel(world, *block);
        list_each (thing, parcel->things)
            if (thing->solid.kind == SOLID_BUILDING)
                arrput(catchment->buildings, thing->solid);
    }
    arrfree(blocks);
}

void catchment_move(Catchment *catchment, World *world, Pose player, double time)
{
    catchment->player = player;
    catchment->opening = time < OPENING.seconds;
    if (!catchment->berths || vec2_distance(catchment->surveyed_at, player.position) > EXTENT.slack)
        survey(catchment, world);
}

bool catchment_holds(const Catchment *catchment, Vec2 position, bool rural)
{
    Vec2 away = vec2_sub(position, catchment->player.position);
    double distance = vec2_length(away);
    if (catchment->opening && fabs(away.x) < OPENING.breadth && away.z > 0 &&
        away.z < OPENING.reach)
        return true;
    if (distance < EXTENT.around || distance > EXTENT.reach)
        return distance < EXTENT.around;
    if (rural)
        return true;
    return (fabs(away.x) < EXTENT.breadth || fabs(away.z) < EXTENT.breadth) &&
           vec2_dot(away, vec2_from_heading(catchment->player.heading)) > -EXTENT.around;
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

bool catchment_hides(const Catchment *catchment, Viewpoint eye, Vec2 position, double radius)
{
    Vec2 from = eye.pose.position, away = vec2_sub(position, from);
    double distance = vec2_length(away);
    if (distance < PICTURE.close ||
        vec2_distance(position, catchment->player.position) < PICTURE.close)
        return false;
    if (distance > FAR_OFF || is_out_of_picture(eye, away, radius))
        return true;

    // A building hides it if the line of sight would have to move further than that to get clear.
    Obb ray = {vec2_lerp(from, position, 0.5), vec2_unit(away), distance / 2, 0};
    Aabb bounds = aabb_spanning(from, position);
    list_each (building, catchment->buildings) {
        if (!aabb_touches(bounds, building->box))
            continue;
        double share = aabb_distance(building->box, from) / distance;
        if (building->height > fmax(PICTURE.roof, lerp(eye.height, PICTURE.roof, share)) &&
            obb_aabb_contact(ray, building->box).depth > radius)
            return true;
    }
    return false;
}
