#include "view/city/traffic_view.h"

#include "core/list.h"
#include "physics/damage.h"
#include "view/city/wheel_ground.h"

void traffic_view_free(TrafficView *view)
{
    arrfree(view->hit_cars);
    arrfree(view->vehicles);
}

static Vehicle vehicle_of(const Traffic *traffic, const TrafficCar *car, double blend)
{
    return (Vehicle){car_lerp(&car->car_before, &car->car, blend),
                     colour_hex(car->colour),
                     .body = car->kind,
                     .length = car->length,
                     .width = car->width,
                     .indicator = car->indicator,
                     .has_sign = car->taxi,
                     .is_police = car->police,
                     .is_rival = car->state == TRAFFIC_DRIVEN,
                     .has_siren_on = car->has_siren_on,
                     .is_parked = car_id_is_parked(car->id),
                     .right_hand_drive = kerb_side(traffic->world) < 0};
}

static const HitCar *find_hit_car(const TrafficView *view, int id)
{
    list_each (hit_car, view->hit_cars)
        if (hit_car->id == id)
            return hit_car;
    return NULL;
}

void traffic_view_step(TrafficView *view, const City *city, Trails *trails)
{
    list_each (car, city->traffic.cars)
        if ((car->impact.hit || car->id == city->hit_car_id || car->state == TRAFFIC_DRIVEN) &&
            !find_hit_car(view, car->id))
            arrput(view->hit_cars, ((HitCar){car->id}));

    for (ptrdiff_t i = arrlen(view->hit_cars) - 1; i >= 0; i--) {
        HitCar *hit_car = &view->hit_cars[i];
        const TrafficCar *car = traffic_find(&city->traffic, hit_car->id);
        if (!car) {
            arrdelswap(view->hit_cars, i);
            continue;
        }
        Vehicle vehicle = vehicle_of(&city->traffic, car, 1);
        wheel_ground_follow(&hit_car->wheel_ground, wheel_ground_under(city->world, &vehicle));
        vehicle.wheel_ground = hit_car->wheel_ground;
        trails_step(trails, &hit_car->emitter, &vehicle, car->impact, city_time(city));
    }
}

static Vehicle parked_vehicle(const ParkedCar *parked)
{
    Vehicle vehicle = {parked->car, colour_hex(parked->colour), .body = parked->kind,
                       .is_parked = true};
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++)
        vehicle.wheel_ground.heights[wheel] = parked->kerbs[wheel];
    return vehicle;
}

VehicleList traffic_view_vehicles(TrafficView *view, const City *city, Vehicle player, double blend)
{
    const Traffic *traffic = &city->traffic;
    list_clear(view->vehicles);
    arrput(view->vehicles, player);
    list_each (car, traffic->cars) {
        Vehicle vehicle = vehicle_of(traffic, car, blend);
        const HitCar *hit_car = find_hit_car(view, car->id);
        if (hit_car)
            vehicle.wheel_ground = hit_car->wheel_ground;
        arrput(view->vehicles, vehicle);
    }
    list_each (parked, city->parking.cars)
        if (!parked->has_gone)
            arrput(view->vehicles, parked_vehicle(parked));
    return (VehicleList){view->vehicles, arrlenu(view->vehicles)};
}

static bool is_recorded(const Flashback *flashback, const ParkedCar *parked)
{
    list_each (vehicle, flashback->vehicles)
        if (vec2_distance(vehicle->car.pose.position, parked->car.pose.position) < 0.01)
            return true;
    return false;
}

VehicleList traffic_view_flashback(TrafficView *view, const City *city, const Flashback *flashback)
{
    World *world = city->world;
    list_clear(view->vehicles);
    list_each (vehicle, flashback->vehicles) {
        arrput(view->vehicles, *vehicle);
        arrlast(view->vehicles).right_hand_drive = kerb_side(world) < 0;
        if (vehicle == flashback->vehicles || vehicle->is_parked ||
            damage_worst(vehicle->car.damage) > 0)
            arrlast(view->vehicles).wheel_ground = wheel_ground_under(world, vehicle);
    }
    list_each (parked, city->parking.cars)
        if (!parked->has_gone && !is_recorded(flashback, parked))
            arrput(view->vehicles, parked_vehicle(parked));
    return (VehicleList){view->vehicles, arrlenu(view->vehicles)};
}
