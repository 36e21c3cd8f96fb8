#include "race/spawn.h"

#include "core/list.h"
#include "race/progress.h"
#include "race/race_ai.h"

typedef struct {
    const char *name;
    uint32_t colour;
} Livery;

static const Livery LIVERIES[RACE_MAX_RIVALS + 1] = {
    {.name = "player", .colour = 0x2fae4e}, {.name = "Red", .colour = 0xd92b25},
    {.name = "Blue", .colour = 0x2468d9},   {.name = "Yellow", .colour = 0xf2c81d},
    {.name = "Purple", .colour = 0x8a45c9}, {.name = "Orange", .colour = 0xf07f1a},
    {.name = "Cyan", .colour = 0x2cc4d6},   {.name = "Pink", .colour = 0xf278b4},
};

// Dull, so that none is taken for a rival.
static const uint32_t TRAFFIC_COLOURS[] = {0xe4e2dc, 0x9aa0a6, 0x4a4f57, 0xb8a98c, 0x6b7785};

static const struct {
    double first; // metres from the line to the nose of the first car
    double
        gap; // metres from each car's tail to the nose of the next, which stands on the other side
    double aside; // metres from the centre line, where there is room
} GRID = {.first = 2.8, .gap = 1.6, .aside = 2.2};

static const struct {
    double gap;     // metres between cars in a lane, at a density of 1
    double min_gap; // the least gap, at any density
    double clear;   // metres either side of the start line that begin empty
} TRAFFIC = {.gap = 500, .min_gap = 25, .clear = 70};

static const struct {
    double clear;      // metres to any other car's centre, beyond a racer's length
    double look_ahead; // seconds ahead that the other car's path is checked
    double path_clear; // metres by which that path must miss
    double step;       // metres back to the next spot tried
    int tries;
} RESPAWN = {.clear = 1.6, .look_ahead = 1, .path_clear = 2.5, .step = 3, .tries = 40};

// A mixed field runs from hard in front to easy behind.
static RaceStrength rival_strength(RaceDef def, int rival)
{
    if (def.strength != STRENGTH_MIXED)
        return def.strength;
    double share = def.rivals > 1 ? (double)rival / (def.rivals - 1) : 0.5;
    return (RaceStrength)lround(lerp(STRENGTH_HARD, STRENGTH_EASY, share));
}

// `side` is -1 for the left and +1 for the right.
static CourseLocation beside_centre(const Race *race, double distance, int side)
{
    double aside = fmin(
        GRID.aside, driving_line_max_offset(course_at(&race->course, distance).width, &race->spec));
    return (CourseLocation){.distance = distance, .offset = side * aside, .on_road = true};
}

static CourseLocation in_lane(const DrivingLine *lane, double distance)
{
    return (CourseLocation){
        .distance = distance, .offset = driving_line_at(lane, distance).offset, .on_road = true};
}

static void place_car(const Race *race, RaceCar *car, CourseLocation location)
{
    Pose pose = course_pose(&race->course, location.distance, location.offset);
    if (car->role == ROLE_TRAFFIC && location.offset < 0)
        pose.heading = remainder(pose.heading + M_PI, TAU);
    car->car = car->car_before = (Car){.pose = pose};
    car->location = location;
    car->teleported = true;
}

static void add_racer(Race *race, int number)
{
    RaceCar car = {.colour = LIVERIES[number].colour,
                   .kind = race->def.vehicle,
                   .boost = race->def.rivals > 0 ? BOOST_METER_FULL : (BoostMeter){0},
                   .role = number > 0 ? ROLE_RIVAL : ROLE_PLAYER,
                   .strength = number > 0 ? rival_strength(race->def, number - 1) : STRENGTH_HARD};
    g_strlcpy(car.name, LIVERIES[number].name, sizeof car.name);
    int slot = number > 0 ? number - 1 : race->def.rivals;
    double back = GRID.first + race->spec.length / 2 + slot * (race->spec.length + GRID.gap);
    place_car(race, &car, beside_centre(race, -back, slot % 2 ? -1 : 1));
    progress_start(race, &car);
    arrput(race->cars, car);
}

static void add_traffic(Race *race, const DrivingLine *lane)
{
    double room = race->course.length - 2 * TRAFFIC.clear;
    double wanted = ceil(race->def.traffic * race->course.length / TRAFFIC.gap);
    int count = (int)fmin(wanted, fmin(RACE_MAX_TRAFFIC, ceil(room / TRAFFIC.min_gap)));
    for (int i = 0; i < count; i++) {
        int number = (int)arrlen(race->cars) - race->racers;
        RaceCar car = {.colour = TRAFFIC_COLOURS[number % G_N_ELEMENTS(TRAFFIC_COLOURS)],
                       .role = ROLE_TRAFFIC,
                       .kind = RACE_TRAFFIC_KIND,
                       .strength = STRENGTH_EASY};
        g_snprintf(car.name, sizeof car.name, "traffic %d", number + 1);
        // The lanes are staggered, so that they do not start by blocking the road together.
        double share = (i + 0.5 - 0.25 * lane->direction) / count;
        place_car(race, &car, in_lane(lane, TRAFFIC.clear + share * room));
        arrput(race->cars, car);
    }
}

void race_spawn_cars(Race *race)
{
    list_clear(race->cars);
    race->racers = race->def.rivals + 1;
    for (int i = 0; i < race->racers; i++)
        add_racer(race, i);
    add_traffic(race, &race->lines[LINE_TRAFFIC]);
    add_traffic(race, &race->lines[LINE_ONCOMING]);
    progress_rank(race);

    list_clear(race->ai_drivers);
    for (int i = 0; i < arrlen(race->cars); i++)
        arrput(race->ai_drivers, race_ai_new(race, i));
}

static bool is_clear(const Race *race, int car, CourseLocation location)
{
    Vec2 spot = course_pose(&race->course, location.distance, location.offset).position;
    for (int i = 0; i < arrlen(race->cars); i++) {
        const Car *other = &race->cars[i].car;
        Vec2 from = other->pose.position;
        Vec2 to = vec2_add_scaled(from, other->velocity, RESPAWN.look_ahead);
        Vec2 passing = vec2_lerp(from, to, segment_nearest(from, to, spot));
        if (i != car && (vec2_distance(from, spot) < race->spec.length + RESPAWN.clear ||
                         vec2_distance(passing, spot) < RESPAWN.path_clear))
            return false;
    }
    return true;
}

// Tries each side of the road in turn, further and further back.
static CourseLocation respawn_location(const Race *race, int car, int attempt)
{
    const RaceCar *me = &race->cars[car];
    int row = attempt / 2;
    double back = row * RESPAWN.step;
    if (me->role == ROLE_TRAFFIC)
        return in_lane(&race->lines[race->ai_drivers[car].line], me->location.distance - back);
    return beside_centre(race, progress_valid_distance(race, me) - back, attempt % 2 ? -1 : 1);
}

void race_respawn_car(Race *race, int car)
{
    int attempt = 0;
    while (attempt < RESPAWN.tries && !is_clear(race, car, respawn_location(race, car, attempt)))
        attempt++;

    RaceCar *me = &race->cars[car];
    place_car(race, me, respawn_location(race, car, attempt));
    me->resets += !me->progress.finished;
    me->progress.missed = me->progress.wrong_way = false;
    race->ai_drivers[car] = race_ai_new(race, car);
}
