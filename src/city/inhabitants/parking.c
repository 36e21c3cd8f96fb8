#include "city/inhabitants/parking.h"

#include "core/list.h"
#include "traffic/spawner.h"
#include "traffic/traffic.h"
#include "world/car_motion.h"
#include "world/kerbside/parking_spots.h"

#define SLACK 15.0 // metres that the player moves before the list is made again
#define VANS 14    // percent

void parking_free(Parking *parking)
{
    arrfree(parking->cars);
}

static const CarSpec *spec_of(const ParkedCar *parked)
{
    return &VEHICLES[parked->kind].car;
}

static bool touches(const ParkedCar *parked, const Car *car, const CarSpec *spec)
{
    double reach = (spec->length + spec->width + PARKING_LENGTH + PARKING_WIDTH) / 2;
    return vec2_within(parked->car.pose.position, car->pose.position, reach) && !parked->has_gone &&
           car_shares_level(car, spec, &parked->car, spec_of(parked)) &&
           obb_overlaps(car_obb(car->pose, spec), car_obb(parked->car.pose, spec_of(parked)));
}

static ParkedCar park(Parking *parking, World *world, const ParkingSpot *spot, TrafficPlayer player)
{
    list_each (known, parking->cars)
        if (known->seed == spot->seed)
            return *known;
    Random random = {spot->seed};
    bool is_van = !spot->is_short && random_chance(&random, VANS);
    ParkedCar parked = {.id = PARKED_FIRST_ID + ++parking->count,
                        .seed = spot->seed,
                        .kind = is_van ? VEHICLE_VAN : VEHICLE_SALOON,
                        .colour = spawner_paint(random_next(&random))};
    parked.car = car_motion_stand(world, spot->pose, spec_of(&parked), spot->height);
    const CarSpec *spec = spec_of(&parked);
    for (int i = 0; i < 4; i++) {
        Vec2 wheel = pose_point(spot->pose, (i < 2 ? 0.5 : -0.5) * spec->wheelbase,
                                (i % 2 ? 0.45 : -0.45) * spec->width);
        parked.kerbs[i] = (float)ground_at(world, wheel, parked.car.y).kerb;
    }
    parked.has_gone = touches(&parked, player.car, player.spec);
    return parked;
}

static void follow_player(Parking *parking, World *world, TrafficPlayer player)
{
    const double reach = PARKING_RANGE + SLACK;
    parking->centre = player.car->pose.position;
    ParkingSpot *spots = NULL;
    ParkedCar *cars = NULL;
    world_find_parking(world, aabb_around(parking->centre, reach), &spots);
    list_each (spot, spots)
        if (vec2_distance(spot->pose.position, parking->centre) < reach)
            arrput(cars, park(parking, world, spot, player));
    arrfree(spots);
    arrfree(parking->cars);
    parking->cars = cars;
}

void parking_fill(Parking *parking, const Traffic *traffic, TrafficPlayer player)
{
    parking_free(parking);
    parking->count = 0;
    if (traffic->density > 0)
        follow_player(parking, traffic->world, player);
}

// The car is passed by value, since shunting may reallocate the list that holds it.
static void shunt_those_touching(Parking *parking, Traffic *traffic, Car car, CarSpec spec)
{
    list_each (parked, parking->cars) {
        if (!touches(parked, &car, &spec))
            continue;
        parked->has_gone = true;
        traffic_add(traffic, TRAFFIC_CRASHED, parked->kind, parked->colour, parked->car)->id =
            parked->id;
    }
}

void parking_step(Parking *parking, Traffic *traffic, TrafficPlayer player)
{
    if (traffic->density > 0 && vec2_distance(parking->centre, player.car->pose.position) > SLACK)
        follow_player(parking, traffic->world, player);
    shunt_those_touching(parking, traffic, *player.car, *player.spec);
    for (size_t i = 0; i < arrlenu(traffic->cars); i++) {
        const TrafficCar *car = &traffic->cars[i];
        if (car->state != TRAFFIC_IN_LANE && vec2_length(car->car.velocity) > 0)
            shunt_those_touching(parking, traffic, car->car, car->motorist.spec);
    }
}
