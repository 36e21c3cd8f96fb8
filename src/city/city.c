#include "city/city.h"

#include <glib.h>

#include "city/climate.h"
#include "core/list.h"
#include "physics/car_contacts.h"
#include "physics/grip.h"
#include "traffic/spawner.h"
#include "traffic/traffic_physics.h"
#include "world/car_motion.h"
#include "world/model/road_surface.h"

#define SEARCH_STEP 0.5 // metres between the spots tried for a car
#define LANE_STEP 8.0   // metres between those tried along a lane
#define LANE_TRIES 12
#define TALLER 0.3         // metres by which a vehicle must overtop the car to hide it
#define RESCUE_TIME 1.4    // seconds in water before the car is back on the road
#define STEEPEST_STAND 0.6 // slope on which a car is put
#define FAR_BACK 400.0     // metres from water, beyond which the last road is too far to return to
#define LEAP 150.0         // metres: a car moved further than this finds new traffic

// A car that is wedged between a steep slope and a wall is rescued too.
static const struct {
    double time, free_speed; // seconds, and m/s
} PINCH = {.time = 3, .free_speed = 2};

static const struct {
    double behind, height; // metres
    double field_of_view;  // radians
} USUAL_EYE = {.behind = 7.5, .height = 2.6, .field_of_view = 1};

City *city_new(World *world, double density)
{
    City *city = g_new0(City, 1);
    city->seed = world_source(world)->seed;
    city->world = world;
    city->free_density = density;
    city->vehicle = DEFAULT_VEHICLE;
    city->spec = VEHICLES[city->vehicle.kind].car;
    city->traffic =
        (Traffic){.density = density, .world = city->world, .breakage = &city->breakage};
    city_restart(city);
    return city;
}

static void restart_clock(City *city)
{
    traffic_release_driven(&city->traffic);
    city_stop_autopilot(city);
    city->ticks = 0;
    city->impact = (Impact){0};
    city->hit_car_id = NO_CAR;
    city->ticks_pinched = 0;
    city->horn = city->is_assisted = city->teleport_pending = false;
    city->boost = (BoostMeter){0};
    city->combo = (Combo){0};
    city->weather = weather_settled(city->weather_choice);
    breakage_free(&city->breakage);
    city->traffic.random = (Random){city->seed};
    city->traffic.last_id = 0;
}

void city_restart(City *city)
{
    city_end_event(city);
    restart_clock(city);
    city_place_car(city, world_source(city->world)->start);
}

void city_free(City *city)
{
    autopilot_free(&city->autopilot);
    traffic_free(&city->traffic);
    parking_free(&city->parking);
    crowd_free(&city->crowd);
    breakage_free(&city->breakage);
    world_free(city->world);
    arrfree(city->found);
    g_free(city);
}

double city_time(const City *city)
{
    return (double)city->ticks * TICK;
}

Solids city_solids(City *city, Aabb area)
{
    list_clear(city->found);
    world_find_solids(city->world, area, &city->found);
    breakage_filter(&city->breakage, city->found);
    return (Solids){city->found, arrlenu(city->found)};
}

Solids city_camera_solids(City *city, Aabb area)
{
    city_solids(city, area);
    world_find_decks(city->world, area, &city->found);
    ground_find_platforms(city->world, area, 0, &city->found);
    return (Solids){city->found, arrlenu(city->found)};
}

Solids city_tall_vehicles(City *city, Aabb area)
{
    list_clear(city->found);
    list_each (car, city->traffic.cars) {
        const CarSpec *spec = &car->motorist.spec;
        if (spec->height < city->spec.height + TALLER ||
            !aabb_touches(area, aabb_around(car->car.pose.position, spec->length)))
            continue;
        Obb obb = car_obb(car->car.pose, spec);
        arrput(city->found, ((Solid){.box = obb_bounds(obb),
                                     .base = car->car.y,
                                     .height = spec->height,
                                     .footprint = obb_polygon(obb)}));
    }
    return (Solids){city->found, arrlenu(city->found)};
}

static TrafficPlayer player_of(City *city, Viewpoint eye)
{
    Pose pose = city->car.pose;
    if (eye.field_of_view == 0 || city->is_in_event)
        eye = (Viewpoint){{pose_point(pose, -USUAL_EYE.behind, 0), pose.heading},
                          city->car.y + USUAL_EYE.height,
                          .field_of_view = USUAL_EYE.field_of_view};
    return (TrafficPlayer){&city->car, &city->spec,
                           city->on_autopilot ? &city->autopilot.motorist : NULL, eye};
}

static bool is_clear_of_traffic(const City *city, Pose pose, double height)
{
    return traffic_leaves_room(&city->traffic, car_obb(pose, &city->spec), height);
}

// A car at rest on the ground that is under a height. Off the road, there may be a ramp and not a
// bridge above it, so it stands on top.
static Car car_standing(City *city, Pose pose, double from)
{
    Ground ground = ground_at(city->world, pose.position, from);
    bool on_top = isfinite(ground.ceiling) && (ground.material != GROUND_ROAD ||
                                               ground.ceiling < ground.height + city->spec.height);
    return car_motion_stand(city->world, pose, &city->spec, on_top ? INFINITY : from);
}

static bool is_firm(City *city, const Car *car)
{
    return vec2_length(car->ground_slope) < STEEPEST_STAND &&
           ground_at(city->world, car->pose.position, car->y).material != GROUND_WATER;
}

static bool touches_solid(City *city, const Car *car)
{
    return car_touches(car, &city->spec, city_solids(city, car_query_box(car->pose, &city->spec)));
}

// Searches in widening rings. A street is never far, so it ends.
Car city_free_spot(City *city, Pose wanted, double height)
{
    for (int ring = 0;; ring++) {
        int spots = MAX(1, (int)(ring * TAU));
        for (int i = 0; i < spots; i++) {
            Pose pose = wanted;
            pose.position = vec2_add_scaled(wanted.position, vec2_from_heading(TAU * i / spots),
                                            ring * SEARCH_STEP);
            Car car = car_standing(city, pose, height);
            if (is_firm(city, &car) && !touches_solid(city, &car) &&
                is_clear_of_traffic(city, pose, car.y))
                return car;
        }
    }
}

static void place_at_level(City *city, Pose pose, double from)
{
    bool afresh = city->ticks == 0 || vec2_distance(pose.position, city->car.pose.position) > LEAP;
    if (afresh)
        spawner_clear(&city->traffic);
    city->car = city_free_spot(city, pose, from);
    city->car_before = city->last_on_road = city->car;
    city->teleported = true;
    city->ground = ground_at(city->world, city->car.pose.position, city->car.y);
    city->ticks_in_water = 0;
    if (city->on_autopilot)
        city_start_autopilot(city);
    if (!afresh)
        return;
    TrafficPlayer player = player_of(city, (Viewpoint){0});
    spawner_fill(&city->traffic, player, city_time(city));
    parking_fill(&city->parking, &city->traffic, player);
    crowd_fill(&city->crowd, &city->traffic, &city->parking, player);
}

void city_begin_event(City *city, EventSetting setting)
{
    city->weather_choice = setting.weather;
    restart_clock(city);
    city->is_in_event = true;
    city->boost = BOOST_METER_FULL;
    city->traffic.density = setting.density;
    city->traffic.weather = city->weather;
    city->crowd.lull = 0;
    place_at_level(city, setting.start, setting.height);
}

void city_end_event(City *city)
{
    if (!city->is_in_event)
        return;
    city->is_in_event = city->is_assisted = city->boost.is_limited = false;
    city->traffic.density = city->free_density;
    traffic_release_driven(&city->traffic);
    if (city->free_density > 0)
        return;
    spawner_clear(&city->traffic);
    parking_free(&city->parking);
}

// The nearest place in a lane, or the start for a car that is nowhere near a road. A car whose
// height is NAN favours no level.
static Car nearest_in_lane(City *city, const Car *car)
{
    DirectedRoad road;
    Car found = {.pose = world_source(city->world)->start};
    if (!lane_nearest(city->world, car->pose, car->y, &road, &found.pose))
        return car_standing(city, found.pose, INFINITY);
    const Road *whole = world_road(city->world, road.id);
    RoadPoint passes[ROAD_MAX_PASSES];
    int count = road_surface_passes(whole, found.pose.position, whole->width, passes);
    for (int i = 0; i < count; i++)
        if (i == 0 || fabs(passes[i].height - car->y) < fabs(found.y - car->y))
            found.y = passes[i].height;
    return found;
}

// The nearest free spot could be a courtyard or an island. A block always opens onto a street.
static bool may_strand(City *city, const Car *car)
{
    Ground ground = ground_at(city->world, car->pose.position, car->y);
    if (!is_firm(city, car))
        return true;
    Solids solids = city_solids(city, aabb_around(car->pose.position, 0));
    for (size_t i = 0; i < solids.count && ground.kerb == 0; i++) {
        const Solid *solid = &solids.items[i];
        if ((solid->kind == SOLID_BUILDING || solid->kind == SOLID_BUILDING_PART) &&
            car_touches(car, &city->spec, (Solids){solid, 1}))
            return true;
    }
    return false;
}

void city_place_car(City *city, Pose pose)
{
    Car car = car_standing(city, pose, -INFINITY), any_level = {.pose = pose, .y = NAN};
    if (may_strand(city, &car))
        car = nearest_in_lane(city, &any_level);
    else if (car.y + GROUND_STEP < ground_at(city->world, pose.position, INFINITY).height)
        car.y = nearest_in_lane(city, &any_level).y;
    place_at_level(city, car.pose, car.y);
}

void city_place_car_at(City *city, Pose pose, double height)
{
    Car car = car_standing(city, pose, height);
    if (may_strand(city, &car))
        city_place_car(city, pose);
    else
        place_at_level(city, pose, car.y);
}

void city_teleport(City *city, Pose pose)
{
    city_place_car(city, pose);
    city->teleport_pending = true;
}

void city_start_autopilot(City *city)
{
    city->on_autopilot =
        autopilot_start(&city->autopilot, city->world, &city->car, city->vehicle.kind, &city->spec);
}

void city_stop_autopilot(City *city)
{
    city->on_autopilot = false;
}

bool city_player_drives(CityControls controls)
{
    return car_controls_touched(controls.car) || controls.reset;
}

// From water, the nearest road could be a bridge, or on the far bank.
static void return_to_road(City *city)
{
    bool goes_back = city->ticks_in_water > 0 && vec2_distance(city->last_on_road.pose.position,
                                                               city->car.pose.position) < FAR_BACK;
    Car car = nearest_in_lane(city, goes_back ? &city->last_on_road : &city->car);
    for (int i = 0; i < LANE_TRIES && !is_clear_of_traffic(city, car.pose, car.y); i++) {
        car.pose.position = pose_point(car.pose, -LANE_STEP, 0);
        car = nearest_in_lane(city, &car);
    }
    place_at_level(city, car.pose, car.y);
}

void city_set_vehicle(City *city, VehicleChoice vehicle)
{
    bool is_new = vehicle.kind != city->vehicle.kind;
    city->vehicle = vehicle;
    if (!is_new)
        return;
    city->spec = VEHICLES[vehicle.kind].car;
    if (city->ticks == 0)
        place_at_level(city, city->car.pose, city->car.y);
    else
        return_to_road(city);
}

void city_set_weather(City *city, WeatherKind choice)
{
    city->weather_choice = choice;
    if (choice != WEATHER_CHANGING)
        city->weather = weather_settled(choice);
}

static void step_weather(City *city)
{
    if (city->weather_choice == WEATHER_CHANGING)
        climate_step(&city->weather, climate_forecast(city->seed, world_source(city->world)->biome,
                                                      city_time(city)));
    city->traffic.weather = city->weather;
    car_spec_set_grip(&city->spec, &VEHICLES[city->vehicle.kind].car, weather_grip(&city->weather));
    motorist_heed_weather(&city->autopilot.motorist, city->vehicle.kind, &city->weather);
}

static void meet_ground(City *city, Ground ground)
{
    const Car *car = &city->car;
    bool was_wet = car_wading_depth(&city->car_before, city->ground) > 0;
    bool wet = car_wading_depth(car, ground) > 0;
    city->splash = wet && !was_wet ? hypot(vec2_length(car->velocity), city->car_before.climb) : 0;
    city->ticks_in_water = wet && ground_is_deep_water(ground) ? city->ticks_in_water + 1 : 0;
    city->ground = ground;
    if (ground.material == GROUND_ROAD && !car->airborne)
        city->last_on_road = *car;
}

void city_step(City *city, CityControls controls)
{
    city->restarted = city->ticks++ == 0;
    city->teleported = city->teleport_pending;
    city->teleport_pending = false;
    city->horn = controls.horn;
    if (city_player_drives(controls) || city->autopilot.arrived)
        city->on_autopilot = false;
    if (controls.reset || city->ticks_in_water * TICK >= RESCUE_TIME ||
        city->ticks_pinched * TICK >= PINCH.time ||
        (city->on_autopilot && city->autopilot.motorist.driver.gave_up)) {
        if (controls.reset_to)
            place_at_level(city, controls.reset_to->pose, controls.reset_to->y);
        else
            return_to_road(city);
    }

    step_weather(city);
    Car *car = &city->car;
    if (city->on_autopilot)
        autopilot_head_for(&city->autopilot, city->world, car, controls.destination);
    TrafficPlayer player = player_of(city, controls.eye);
    city->traffic.crossings = city->crowd.crossings;
    traffic_step(&city->traffic, player, city->ticks);
    if (city->on_autopilot)
        controls.car = autopilot_step(&city->autopilot, city->world, car);
    controls.car.boost &= boost_meter_spend(&city->boost, car) && city->ticks_in_water == 0;
    city->car_before = *car;
    car_step(car, &city->spec, controls.car, car_motion_surface(city->world, car, &city->spec));
    breakage_begin(&city->breakage, city_time(city), car->pose.position, player.eye);
    parking_step(&city->parking, &city->traffic, player);
    Impact bump = traffic_physics_collide(&city->traffic, player, &city->hit_car_id);
    int by_traffic = city->breakage.fresh;
    CarMotion motion = car_motion_finish(city->world, car, &city->spec, city->car_before.pose,
                                         &city->breakage, &city->found);
    city->props_smashed = city->breakage.fresh - by_traffic;
    city->impact = motion.impact;
    impact_keep_harder(&city->impact, bump);
    meet_ground(city, motion.ground);
    crowd_step(&city->crowd, &city->traffic, &city->parking, player, city->ticks);
    bool is_pinched = city->impact.hit && vec2_length(motion.ground.slope) > STEEPEST_STAND;
    bool is_free =
        city->teleported ||
        vec2_distance(car->pose.position, city->car_before.pose.position) > PINCH.free_speed * TICK;
    city->ticks_pinched = is_free ? 0 : city->ticks_pinched + is_pinched;
}
