#include "city/city.h"

#include <glib.h>

#include "core/list.h"

#define SEARCH_STEP 0.5 // metres between the spots tried for a car

City *city_new(uint64_t seed, double density)
{
    City *city = g_new0(City, 1);
    city->seed = seed;
    city->world = world_new(seed);
    city->spec = CAR_SPEC_DEFAULT;
    city->traffic.density = density;
    city_restart(city);
    return city;
}

void city_restart(City *city)
{
    city_stop_autopilot(city);
    city->ticks = 0;
    city->impact = (Impact){0};
    city->struck = NO_CAR;
    city->horn = false;
    city_place_car(city, world_start(city->seed));
}

void city_free(City *city)
{
    autopilot_free(&city->autopilot);
    world_free(city->world);
    arrfree(city->found);
    g_free(city);
}

double city_time(const City *city)
{
    return (double)city->ticks * TICK;
}

Solids city_solids(City *city, Box area)
{
    list_clear(city->found);
    world_find_solids(city->world, area, &city->found);
    return (Solids){city->found, arrlenu(city->found)};
}

static Surface surface_at(City *city, Vec2 position)
{
    Ground ground = world_ground(city->world, position);
    return ground == GROUND_LAWN || ground == GROUND_MEADOW ? SURFACE_GRASS : SURFACE_ROAD;
}

// Searches in widening rings. A street is never far, so it ends.
static Pose nearest_free(City *city, Pose wanted)
{
    for (int ring = 0;; ring++) {
        int spots = MAX(1, (int)(ring * TAU));
        for (int i = 0; i < spots; i++) {
            Pose pose = wanted;
            pose.position = vec2_add_scaled(wanted.position, vec2_from_heading(TAU * i / spots),
                                            ring * SEARCH_STEP);
            if (!car_touches(pose, &city->spec, city_solids(city, car_reach(pose, &city->spec))))
                return pose;
        }
    }
}

void city_place_car(City *city, Pose pose)
{
    city->car = (Car){.pose = nearest_free(city, pose)};
    city->car.off_road = surface_at(city, city->car.pose.position) == SURFACE_GRASS;
    city->car_before = city->car;
    city->moved = true;
}

void city_start_autopilot(City *city)
{
    autopilot_free(&city->autopilot);
    city->autopilot = autopilot_new(city->world, city->seed, &city->car);
    city->on_autopilot = true;
}

void city_stop_autopilot(City *city)
{
    city->on_autopilot = false;
}

bool city_player_drives(CityControls controls)
{
    return car_controls_touched(controls.car) || controls.reset;
}

static void return_to_road(City *city)
{
    Pose in_lane;
    roads_nearest(city->world, city->car.pose, &in_lane);
    city_place_car(city, in_lane);
    if (city->on_autopilot)
        city_start_autopilot(city);
}

void city_step(City *city, CityControls controls)
{
    city->ticks++;
    city->moved = false;
    city->horn = controls.horn;
    if (city_player_drives(controls))
        city->on_autopilot = false;
    if (controls.reset || (city->on_autopilot && city->autopilot.driver.gave_up))
        return_to_road(city);

    Car *car = &city->car;
    if (city->on_autopilot)
        controls.car = autopilot_step(&city->autopilot, city->world, car, &city->spec);
    city->car_before = *car;
    car_step(car, &city->spec, controls.car, surface_at(city, car->pose.position));
    Solids nearby = city_solids(city, car_reach(car->pose, &city->spec));
    city->impact = car_collide(car, &city->spec, city->car_before.pose, nearby);
}
