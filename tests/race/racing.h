// Races to test on, and ways to drive in them.
#pragma once

#include "core/list.h"
#include "race/race.h"
#include "race/track/builtin_tracks.h"
#include "testing.h"

#define IDLE ((RaceControls){0})

// Past its countdown.
static inline Race *race_on(const char *name, RaceDef def)
{
    Track track = {0};
    assert_true(builtin_track_load(name, &track));
    Race *race = race_new(&track, def);
    track_free(&track);
    contest_skip_countdown(&race->contest);
    return race;
}

static inline void run_for(Race *race, double seconds, RaceControls controls)
{
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++)
        race_step(race, controls);
}

static inline int count_events(const Race *race, RaceEventKind kind)
{
    int count = 0;
    list_each (event, race->contest.events)
        count += event->kind == kind;
    return count;
}

// Someone on a keyboard: full lock or none, for a point, holding a speed.
static inline RaceControls keys_towards(const Race *race, Vec2 target, double speed)
{
    const Car *car = &race->contest.cars[0].car;
    double bearing =
        angle_between(car->pose.heading, vec2_heading(vec2_sub(target, car->pose.position)));
    return (RaceControls){{.throttle = car_speed(car) < speed ? 1 : -1,
                           .steering = fabs(bearing) > 0.05 ? copysign(1, bearing) : 0}};
}

// Along the middle of whichever stretch the car is on.
static inline RaceControls keys_along(const Race *race, double speed)
{
    double ahead = race->contest.cars[0].location.distance + 4 + 0.5 * speed;
    return keys_towards(race, course_at(&race->contest.course, ahead).position, speed);
}

static inline void put_player(Race *race, double distance, double offset, double speed)
{
    Pose pose = course_pose(&race->contest.course, distance, offset);
    race->contest.cars[0].car =
        (Car){.pose = pose, .velocity = vec2_scale(vec2_from_heading(pose.heading), speed)};
    race->contest.cars[0].location =
        (CourseLocation){.distance = distance, .offset = offset, .on_road = true};
}
