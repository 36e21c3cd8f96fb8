#include "city/events/police.h"

#include "physics/grip.h"
#include "traffic/lane_path.h"
#include "traffic/route.h"
#include "traffic/spawner.h"
#include "world/terrain.h"

#define POLICE_KIND VEHICLE_SALOON
#define POLICE_COLOUR 0xf2f4f8
#define LOOK_TICKS 12
#define WRECKING 15.0  // m/s of closing speed with anything but the player that put a unit out
#define HEAD_START 1.2 // seconds

// Metres behind the start; then shares of the way to the hideout.
static const double FOLLOWERS[] = {28, 44}, PATROLS[] = {0.14, 0.28, 0.42, 0.54};

// Metres.
static const struct {
    double range, in_fog;
    double noticing; // within which they know the player, when they are not after them
    double eye;      // above the road
    double step;     // between samples of the ground
} SIGHT = {.range = 100, .in_fog = 70, .noticing = 45, .eye = 1.4, .step = 12};

static const struct {
    double speed;   // share of the player's vehicle's top speed, and of its acceleration
    double pace;    // share of their grip that they use
    double direct;  // metres within which they leave the roads, and drive at the player
    double lead;    // seconds ahead of the player that they aim
    double replan;  // seconds
    double closing; // m/s faster than the player at which they come alongside
    double lane;    // metres wide
} PURSUIT = {
    .speed = 0.97, .pace = 0.6, .direct = 32, .lead = 0.7, .replan = 1.5, .closing = 7, .lane = 8};

// A robot's battery runs down, so a player who keeps moving gets away in the end.
static const struct {
    double fresh, flat; // seconds of pursuit
    double speed;       // share of its top speed that is left
} BATTERY = {.fresh = 12, .flat = 35, .speed = 0.45};

// Where each unit tries to be, in turn, in the player's half lengths ahead and widths to the right.
static const Vec2 BOX[] = {{1.2, -1}, {1.2, 1}, {2.6, 0}, {-1.6, 0}, {0, -1}};

static const struct {
    double reach;   // metres between two cars' outlines
    double speed;   // m/s under which the player is held
    double seconds; // that it takes; and as long to wear off
} ARREST = {.reach = 4, .speed = 3, .seconds = 3};

static void add_unit(Police *police, City *city, const Course *course, double distance, double side)
{
    CoursePoint point = course_at(course, distance);
    Pose pose = course_pose(course, distance,
                            side * fmax(0, point.width / 2 - VEHICLES[POLICE_KIND].car.width / 2));
    spawner_clear_around(&city->traffic, pose.position, SIGHT.step);
    TrafficCar *car = traffic_add(&city->traffic, TRAFFIC_DRIVEN, POLICE_KIND, POLICE_COLOUR,
                                  city_free_spot(city, pose, point.height));
    car->police = true;
    g_snprintf(car->name, sizeof car->name, "police %d", (int)arrlen(police->units) + 1);
    car->controls.handbrake = true;
    // It handles like the coupe, but is a little slower than whatever the player drives.
    CarSpec *spec = &car->motorist.spec, tuned = *spec;
    const CarSpec *coupe = &VEHICLES[VEHICLE_COUPE].car,
                  *quarry = &VEHICLES[city->vehicle.kind].car;
    tuned.top_speed = tuned.boost_speed = PURSUIT.speed * quarry->top_speed;
    tuned.acceleration = PURSUIT.speed * quarry->acceleration;
    tuned.cornering = quarry->cornering;
    tuned.braking = coupe->braking;
    tuned.steering_rate = coupe->steering_rate;
    *spec = tuned;
    car_spec_set_grip(spec, &tuned, weather_grip(&city->weather));
    arrput(police->units, ((PoliceUnit){car->id}));
}

void police_deploy(Police *police, City *city, const Course *course, double start)
{
    police_free(police);
    police->last_seen = city->car.pose.position;
    for (size_t i = 0; i < G_N_ELEMENTS(FOLLOWERS); i++) {
        add_unit(police, city, course, start - FOLLOWERS[i], i % 2 ? 0.5 : -0.5);
        arrlast(police->units).is_chasing = true;
        arrlast(police->units).plan_in = HEAD_START;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(PATROLS); i++)
        add_unit(police, city, course, lerp(start, course->length, PATROLS[i]),
                 kerb_side(city->world));
}

void police_free(Police *police)
{
    list_each (unit, police->units)
        path_free(&unit->path);
    arrfree(police->units);
    *police = (Police){0};
}

static bool can_see(City *city, const Car *from, const Car *to)
{
    Vec2 a = from->pose.position, b = to->pose.position;
    double distance = vec2_distance(a, b);
    if (distance > lerp(SIGHT.range, SIGHT.in_fog, city->weather.fog))
        return false;
    int samples = world_has_terrain(city->world) ? (int)(distance / SIGHT.step) : 0;
    for (int i = 1; i < samples; i++) {
        double t = (double)i / samples;
        if (world_terrain_surface(city->world, vec2_lerp(a, b, t)).height >
            lerp(from->y, to->y, t) + SIGHT.eye)
            return false;
    }
    Solids solids = city_solids(city, aabb_spanning(a, b));
    for (const Solid *solid = solids.items; solid < solids.items + solids.count; solid++) {
        ConvexPolygon footprint = solid_footprint(solid);
        Interval inside = convex_clip_segment(&footprint, a, b, 0);
        double height = lerp(from->y, to->y, inside.enter) + SIGHT.eye;
        if (solid_blocks_view(solid) && inside.enter <= inside.leave && height > solid->base &&
            height < solid->base + solid->height)
            return false;
    }
    return true;
}

static void follow_new_path(PoliceUnit *unit, const TrafficCar *car, double within)
{
    const CarSpec *spec = &car->motorist.spec;
    list_each (point, unit->path.points) {
        point->speed = spec->top_speed;
        point->width = PURSUIT.lane;
    }
    path_limit_speeds(&unit->path, 0, PURSUIT.pace * spec->cornering, PURSUIT.pace * spec->braking);
    driver_change_path(&unit->driver, path_project(&unit->path, car->car.pose.position, 0, within));
}

static void plan_direct(PoliceUnit *unit, const TrafficCar *car, const City *city, Vec2 slot)
{
    const Car *player = &city->car;
    Pose ahead = {vec2_add_scaled(player->pose.position, player->velocity, PURSUIT.lead),
                  player->pose.heading};
    Vec2 from = car->car.pose.position;
    Vec2 target = pose_point(ahead, slot.x * city->spec.length / 2, slot.z * city->spec.width);
    path_free(&unit->path);
    path_add(&unit->path, from, 0, 0);
    path_add(&unit->path,
             vec2_add_scaled(from, vec2_from_heading(vec2_heading(vec2_sub(target, from))),
                             2 * PURSUIT.direct),
             0, 0);
    follow_new_path(unit, car, 0);
}

static void plan_by_road(PoliceUnit *unit, const TrafficCar *car, World *world, Vec2 goal)
{
    Route route = route_find(world, car->car.pose, car->car.y, goal);
    path_free(&unit->path);
    if (route.roads) {
        path_add_roads(&unit->path, world, route.roads, (int)arrlen(route.roads));
        follow_new_path(unit, car, route.before + PURSUIT.direct);
    }
    arrfree(route.roads);
}

static void look(Police *police, PoliceUnit *unit, const TrafficCar *car, City *city)
{
    const Car *player = &city->car;
    bool is_looking = unit->is_chasing && police_want_player(police);
    unit->sees = (is_looking ||
                  vec2_within(car->car.pose.position, player->pose.position, SIGHT.noticing)) &&
                 can_see(city, &car->car, player);
    unit->is_chasing |= unit->sees;
    if (unit->sees) {
        police->unseen_for = 0;
        police->last_seen =
            vec2_add_scaled(player->pose.position, player->velocity, PURSUIT.replan);
    }
    bool was_direct = unit->is_direct, has_started = unit->path.points || unit->plan_in <= 0;
    unit->is_direct = has_started && unit->sees &&
                      vec2_within(car->car.pose.position, player->pose.position, PURSUIT.direct) &&
                      fabs(car->car.y - player->y) < SAME_LEVEL;
    if (unit->is_direct) {
        plan_direct(unit, car, city, BOX[(unit - police->units) % G_N_ELEMENTS(BOX)]);
    } else if (unit->is_chasing &&
               (was_direct || (unit->plan_in <= 0 && police_want_player(police)))) {
        plan_by_road(unit, car, city->world, police->last_seen);
        unit->plan_in = PURSUIT.replan;
    }
}

static CarControls drive(PoliceUnit *unit, const TrafficCar *car, const Car *player)
{
    if (!unit->path.points)
        return (CarControls){.handbrake = true};
    DriverSpec spec = DRIVER_SPEC_DEFAULT;
    spec.rejoin_speed = 2 * PURSUIT.closing;
    double gap = vec2_distance(car->car.pose.position, player->pose.position);
    double limit = unit->is_direct
                       ? vec2_length(player->velocity) + fmin(gap / 2, PURSUIT.closing + gap / 4)
                       : INFINITY;
    limit = fmin(limit, car->motorist.spec.top_speed *
                            lerp(1, BATTERY.speed,
                                 smoothstep(BATTERY.fresh, BATTERY.flat, unit->chased_for)));
    unit->chased_for += TICK;
    return driver_step_overridden(&unit->driver, &spec, &unit->path, &car->car, &car->motorist.spec,
                                  (DriverOverride){.speed_limit = limit});
}

void police_step(Police *police, City *city)
{
    bool is_held = false;
    police->unseen_for += TICK;
    list_each (unit, police->units) {
        TrafficCar *car = traffic_find(&city->traffic, unit->id);
        unit->is_wrecked |= car->impact.closing_speed > WRECKING && car->id != city->hit_car_id;
        if (unit->is_wrecked) {
            car->controls = (CarControls){.handbrake = true};
            car->has_siren_on = false;
            car->indicator = INDICATOR_HAZARD;
            continue;
        }
        unit->plan_in -= TICK;
        if ((city->ticks + 2 * (unit - police->units)) % LOOK_TICKS == 0)
            look(police, unit, car, city);
        car->controls = police_want_player(police) ? drive(unit, car, &city->car)
                                                   : (CarControls){.handbrake = true};
        car->has_siren_on = unit->is_chasing && police_want_player(police);
        is_held |= unit->sees && unit->is_direct &&
                   obb_gap(car_obb(car->car.pose, &car->motorist.spec),
                           car_obb(city->car.pose, &city->spec)) < ARREST.reach;
    }
    is_held &= vec2_length(city->car.velocity) < ARREST.speed;
    police->arrest = approach(police->arrest, is_held, TICK / ARREST.seconds);
}

int police_in_pursuit(const Police *police)
{
    int count = 0;
    list_each (unit, police->units)
        count += unit->is_chasing && !unit->is_wrecked && police_want_player(police);
    return count;
}
