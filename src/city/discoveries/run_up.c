#include "city/discoveries/run_up.h"

#include "core/list.h"
#include "traffic/exits.h"
#include "traffic/lane_path.h"
#include "world/car_motion.h"

#define MAX_ROADS 14     // each way from a place
#define STRAIGHT_ON 0.85 // the cosine of the sharpest turn that it takes
#define SMOOTHING_PASSES 6

// Metres.
static const struct {
    double step;      // between its points
    double from_kerb; // where the road has room
    double drift;     // sideways for each along, where the road's width changes
    double end;       // of road that is left beyond each of its ends
} LINE = {.step = 3, .from_kerb = 2.2, .drift = 0.04, .end = 5};

// It leaves the coupe some grip to spare, as a player needs.
static const DriverSpec FLAT_OUT = {.cornering = 18,
                                    .braking = 13,
                                    .look_ahead = 0.3,
                                    .rejoin_speed = INFINITY,
                                    .patience = 2.5,
                                    .pace = 1,
                                    .boost = true};

#define NO_LIMIT 70.0         // m/s
#define MEAN_ACCELERATION 6.0 // m/s², of the coupe with boost

// With `backwards`, it follows roads against their traffic.
static bool find_straight_on(const DiscoverySearch *search, DirectedRoad *way, bool backwards)
{
    World *world = search->world;
    DirectedRoad from = *way;
    double straightest = STRAIGHT_ON;
    list_each (arm, world_road_end(world, from)->arms) {
        if (!search_may_use_road(search, arm->road.id) ||
            world_road(world, arm->road.id)->lanes[arm->road.reversed != backwards] == 0)
            continue;
        double straightness = vec2_dot(road_arrival(world, from), road_departure(world, arm->road));
        if (straightness > straightest) {
            straightest = straightness;
            *way = arm->road;
        }
    }
    return straightest > STRAIGHT_ON;
}

// Adds roads to one end of a list, up to about so many metres, and returns their length.
static double extend(const DiscoverySearch *search, DirectedRoad **roads, double wanted,
                     bool backwards)
{
    DirectedRoad way = backwards ? road_reverse(**roads) : arrlast(*roads);
    double length = 0;
    for (int i = 0; i < MAX_ROADS && length < wanted && find_straight_on(search, &way, backwards);
         i++) {
        length += world_road(search->world, way.id)->length;
        ptrdiff_t index = backwards ? 0 : arrlen(*roads);
        arrins(*roads, index, backwards ? road_reverse(way) : way);
    }
    return length;
}

static void smooth(PathPoint *points)
{
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++)
        for (ptrdiff_t i = 1; i + 1 < arrlen(points); i++)
            points[i].position =
                vec2_lerp(points[i].position,
                          vec2_lerp(points[i - 1].position, points[i + 1].position, 0.5), 0.5);
}

static Path along_kerb(World *world, const Path *centre, double from, double to)
{
    PathPoint *points = NULL;
    int steps = (int)ceil((to - from) / LINE.step);
    double offset = 0;
    for (int i = 0; i <= steps; i++) {
        double along = lerp(from, to, (double)i / steps);
        PathPoint point = path_at(centre, along);
        offset = approach(offset, fmax(0, point.width / 2 - LINE.from_kerb),
                          i == 0 ? INFINITY : LINE.drift * LINE.step);
        point.position = pose_point(path_smooth_pose(centre, along), 0, kerb_side(world) * offset);
        point.width = fmax(point.width - 2 * offset, LINE.from_kerb);
        point.speed = NO_LIMIT;
        arrput(points, point);
    }
    smooth(points);
    Path path = {0};
    list_each (point, points)
        path_add_point(&path, *point);
    arrfree(points);
    path_limit_speeds(&path, 0, FLAT_OUT.cornering, FLAT_OUT.braking);
    return path;
}

Path run_up_lay(const DiscoverySearch *search, DirectedRoad way, Vec2 place, double before,
                double after, double *at)
{
    World *world = search->world;
    DirectedRoad *roads = NULL;
    arrput(roads, way);
    double begins = extend(search, &roads, before + LINE.end, true);
    extend(search, &roads, after + LINE.end, false);
    Path centre = {0}, path = {0};
    list_each (road, roads)
        path_add_centre_line(&centre, world_road(world, road->id), road->reversed);
    double middle =
        path_project(&centre, place, begins, begins + world_road(world, way.id)->length);
    double from = fmax(LINE.end, middle - before),
           to = fmin(path_length(&centre) - LINE.end, middle + after);
    if (to - from > 2 * LINE.step) {
        path = along_kerb(world, &centre, from, to);
        *at = path_project(&path, place, 0, path_length(&path));
    }
    path_free(&centre);
    arrfree(roads);
    return path;
}

double *run_up_estimate_speeds(const Path *run_up)
{
    double *speeds = NULL, speed = 0, distance = 0;
    list_each (point, run_up->points) {
        speed = sqrt(speed * speed + 2 * MEAN_ACCELERATION * (point->distance - distance));
        speed = fmin(speed, fmin(point->speed, VEHICLES[VEHICLE_COUPE].car.boost_speed));
        distance = point->distance;
        arrput(speeds, speed);
    }
    return speeds;
}

CarControls run_up_drive(Driver *driver, const Path *run_up, const Car *car, const CarSpec *spec)
{
    return driver_step(driver, &FLAT_OUT, run_up, car, spec);
}

Trial trial_begin(World *world, const Path *run_up)
{
    Car car = car_motion_stand(world, path_pose(run_up, 0), &VEHICLES[VEHICLE_COUPE].car,
                               run_up->points->height);
    return (Trial){{world}, run_up, car, car};
}

bool trial_step(Trial *trial)
{
    const CarSpec *spec = &VEHICLES[VEHICLE_COUPE].car;
    Car *car = &trial->car;
    CarControls controls = run_up_drive(&trial->driver, trial->run_up, car, spec);
    trial->before = *car;
    CarMotion motion = lone_drive_step(&trial->drive, car, spec, controls);
    return !motion.impact.hit && motion.ground.material != GROUND_WATER && !trial->driver.gave_up &&
           !controls.handbrake;
}

void trial_free(Trial *trial)
{
    lone_drive_free(&trial->drive);
}
