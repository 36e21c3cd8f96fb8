#include "city/events/discovery_judge.h"

#include "core/list.h"
#include "traffic/spawner.h"

#define CLEARED 30.0        // metres round a run-up
#define IN_RANGE 300.0      // metres: further than any flight
#define SHORTEST_FLIGHT 5.0 // metres beyond a jump, so that a bump before it is not scored
#define SLOWEST_PASS 11.0   // m/s, which a camera ignores

// 0 unless the last tick scored it. `landed` is the flight that it ended, or NULL.
static double result_of(const TownEvent *event, const City *city, const Flight *landed)
{
    const Car *car = &city->car;
    double speed = vec2_length(car->velocity);
    double beyond = vec2_dot(vec2_from_heading(event->pose.heading),
                             vec2_sub(car->pose.position, event->pose.position));
    switch (event->kind) {
    case EVENT_JUMP:
        return landed && beyond > SHORTEST_FLIGHT &&
                       flight_is_from(landed, event->pose, event->height, event->half_width)
                   ? landed->length
                   : 0;
    case EVENT_SPEED_TRAP:
        return speed > SLOWEST_PASS && car_crosses_line(&city->car_before, car, event->pose,
                                                        event->height, event->half_width)
                   ? speed
                   : 0;
    case EVENT_CARROT:
        return event->medal == MEDAL_NONE &&
               car_takes_carrot(car, &city->spec, event->pose.position, event->height);
    default:
        return 0;
    }
}

DiscoveryScore discovery_judge_step(DiscoveryJudge *judge, const City *city,
                                    const EventCatalogue *catalogue)
{
    judge->age += TICK;
    bool has_landed = flight_step(&judge->flight, &city->car_before, &city->car) &&
                      city->ground.material != GROUND_WATER;
    if (city->is_in_event || city->on_autopilot)
        return (DiscoveryScore){0};
    list_each (town, catalogue->towns) {
        list_each (event, (*town)->events) {
            double result = vec2_within(event->pose.position, city->car.pose.position, IN_RANGE)
                                ? result_of(event, city, has_landed ? &judge->flight : NULL)
                                : 0;
            if (result == 0)
                continue;
            if (event->kind != EVENT_JUMP)
                *judge = (DiscoveryJudge){judge->flight, event->kind, event->pose.position,
                                          event->height};
            return (DiscoveryScore){event, result, medal_for(&event->targets, result)};
        }
    }
    return (DiscoveryScore){0};
}

void discovery_stand_car(const TownEvent *event, City *city)
{
    city_teleport(city, path_pose(&event->run_up, 0));
    list_each (point, event->run_up.points)
        spawner_clear_around(&city->traffic, point->position, CLEARED);
}
