#include "screens/city/city_capture.h"

#include "core/list.h"
#include "screens/shared/world_capture.h"
#include "traffic/lanes.h"
#include "world/ramps.h"
#include "world/terrain.h"

#define PARKED_RANGE 30.0 // metres within which a parked car is recorded
#define SPARED 1.0        // metres from the crash

// A car and a wall may both be touched in one tick.
static int struck_hardest(const City *city)
{
    list_each (it, city->traffic.cars)
        if (it->id == city->hit_car_id && it->impact.closing_speed >= city->impact.closing_speed)
            return it->id;
    return RECORDER_WALL;
}

static bool shares_level(const City *city, const Car *other)
{
    HeightField terrain = world_surface(city->world);
    double rise = other->y - (city->car.y - city->car.air_gap);
    return fabs(rise) < SAME_LEVEL ||
           fabs(rise - height_field_at(terrain, other->pose.position) +
                height_field_at(terrain, city->car.pose.position)) < SAME_LEVEL;
}

void city_record(Recorder *recorder, const City *city)
{
    if (city->teleported || city->restarted)
        recorder_cut(recorder);
    if (city->teleported)
        return;
    ObservedCar cars[RECORDER_MAX_CARS] = {{.id = RECORDER_PLAYER,
                                            .body = city->vehicle.kind,
                                            .colour = city->vehicle.colour,
                                            .length = city->spec.length,
                                            .width = city->spec.width,
                                            .now = &city->car,
                                            .before = &city->car_before,
                                            .impact = city->impact,
                                            .touched = city->impact.hit,
                                            .has_sign = true}};
    int count = 1;
    list_each (it, city->traffic.cars) {
        if (recorder_in_range(&city->car, &it->car) && shares_level(city, &it->car) &&
            count < RECORDER_MAX_CARS)
            cars[count++] = (ObservedCar){.id = it->id,
                                          .body = it->kind,
                                          .colour = it->colour,
                                          .length = it->length,
                                          .width = it->width,
                                          .indicator = it->indicator,
                                          .now = &it->car,
                                          .before = &it->car_before,
                                          .impact = it->impact,
                                          .touched = it->impact.hit,
                                          .has_sign = it->taxi,
                                          .is_parked = car_id_is_parked(it->id),
                                          .is_police = it->police};
    }
    list_each (it, city->parking.cars) {
        if (!it->has_gone && count < RECORDER_MAX_CARS &&
            aabb_distance(aabb_around(city->car.pose.position, PARKED_RANGE),
                          it->car.pose.position) == 0)
            cars[count++] = (ObservedCar){.id = it->id,
                                          .body = it->kind,
                                          .colour = it->colour,
                                          .length = VEHICLES[it->kind].car.length,
                                          .width = VEHICLES[it->kind].car.width,
                                          .now = &it->car,
                                          .before = &it->car,
                                          .is_parked = true};
    }
    recorder_tick(recorder, city_time(city), cars, count, city->impact, struck_hardest(city));
}

char *city_car_name(const void *city, int id)
{
    const TrafficCar *car = traffic_find(&((const City *)city)->traffic, id);
    if (car && *car->name)
        return g_strdup(car->name);
    if (car_id_is_parked(id))
        return g_strdup_printf("parked %d", id - PARKED_FIRST_ID);
    return id == RECORDER_PLAYER ? g_strdup("player") : g_strdup_printf("traffic %d", id);
}

// The lights stand in for the city's signals, apart from a post that was hit.
static void drop_posts(Capture *capture)
{
    Vec2 hit = vec2_sub(capture->clip->crash.point, capture->origin);
    Solid *solids = capture->scene.buildings;
    for (size_t i = arrlenu(solids); i-- > 0;)
        if (solids[i].kind == SOLID_SIGNAL && aabb_distance(solids[i].box, hit) > SPARED)
            arrdel(solids, i);
}

// A scene has no ramps, so the side or back of one that was hit becomes a block.
static void add_struck_ramp(Capture *capture, World *world)
{
    const RecordedCrash *crash = &capture->clip->crash;
    Ramp *ramps = NULL;
    if (crash->happened && crash->other == RECORDER_WALL)
        world_find_ramps(world, aabb_around(crash->point, SPARED), &ramps);
    list_each (ramp, ramps) {
        Solid block = ramp_whole_solid(ramp);
        if (vec2_distance(solid_nearest(&block, crash->point), crash->point) < SPARED)
            capture_solids(capture, (Solids){&block, 1});
    }
    arrfree(ramps);
}

void city_capture_surroundings(Capture *capture, void *city)
{
    world_capture_setting(capture, ((City *)city)->world);
    capture_solids(capture, city_solids(city, capture->area));
    add_struck_ramp(capture, ((City *)city)->world);
    drop_posts(capture);
}
