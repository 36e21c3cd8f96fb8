#include "city/discoveries/speed_traps.h"

#include "city/discoveries/run_up.h"
#include "city/discoveries/scoring.h"
#include "core/list.h"
#include "traffic/lanes.h"
#include "world/kerbside/roadside.h"

#define PLACES_COMPARED 10
#define SLOWEST 27.0 // m/s, of a stretch that is worth a camera

// Metres.
static const struct {
    double shortest, longest; // run-up, which varies so that the targets do
    double run_off;           // beyond the line, to brake in
    double post;              // behind the kerb, that must be level
} STRETCH = {.shortest = 150, .longest = 300, .run_off = 70, .post = 1.5};

static bool has_room_for_camera(World *world, const Road *road, RoadPlace place)
{
    Roadside roadside;
    return !road_is_minor(road) &&
           roadside_at(road, place.along, place.way.reversed != (kerb_side(world) < 0),
                       &roadside) &&
           (roadside.pavement > 0 ||
            ground_at(world, vec2_add_scaled(roadside.kerb, roadside.facing, -STRETCH.post),
                      INFINITY)
                    .height > roadside.height - 1);
}

// Its result is an estimate, or 0 if the place will not do.
static Discovery trap_at(DiscoverySearch *search, RoadPlace place, double run_up)
{
    const Road *road = world_road(search->world, place.way.id);
    Discovery trap = {place.pose, road_height_at(road, place.along), road->width / 2,
                      .street = road->name};
    if (!has_room_for_camera(search->world, road, place))
        return trap;
    double at = 0;
    trap.run_up =
        run_up_lay(search, place.way, place.pose.position, run_up, STRETCH.run_off + 5, &at);
    if (!trap.run_up.points || path_length(&trap.run_up) < at + STRETCH.run_off)
        return trap;
    double *speeds = run_up_estimate_speeds(&trap.run_up);
    for (ptrdiff_t i = 0; i < arrlen(speeds) && trap.run_up.points[i].distance <= at; i++)
        trap.result = speeds[i];
    arrfree(speeds);
    return trap;
}

// M/s at the line, or 0.
static double try_trap(World *world, const Discovery *trap)
{
    Trial trial = trial_begin(world, &trap->run_up);
    double speed = 0;
    while (speed == 0 && trial_step(&trial))
        if (car_crosses_line(&trial.before, &trial.car, trap->pose, trap->height, trap->half_width))
            speed = vec2_length(trial.car.velocity);
    trial_free(&trial);
    return speed;
}

bool speed_trap_find(DiscoverySearch *search, Discovery *trap)
{
    double run_up = random_real(search->random, STRETCH.shortest, STRETCH.longest);
    *trap = (Discovery){0};
    RoadPlace place;
    for (int i = 0; i < PLACES_COMPARED && search_draw_place(search, &place); i++) {
        Discovery other = trap_at(search, place, run_up);
        bool is_better = other.result > trap->result;
        path_free(is_better ? &trap->run_up : &other.run_up);
        if (is_better)
            *trap = other;
    }
    if (trap->result > SLOWEST)
        trap->result = try_trap(search->world, trap);
    return trap->result > SLOWEST;
}
