#include "racing/grid.h"

#include "core/list.h"
#include "racing/contest_ai.h"
#include "racing/progress.h"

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
static RaceStrength rival_strength(RaceStrength field, int rivals, int rival)
{
    if (field != STRENGTH_MIXED)
        return field;
    double share = rivals > 1 ? (double)rival / (rivals - 1) : 0.5;
    return (RaceStrength)lround(lerp(STRENGTH_HARD, STRENGTH_EASY, share));
}

// `side` is -1 for the left and +1 for the right.
static CourseLocation beside_centre(const Contest *contest, double distance, int side)
{
    double aside =
        fmin(GRID.aside,
             driving_line_max_offset(course_at(&contest->course, distance).width, &contest->spec));
    return (CourseLocation){.distance = distance, .offset = side * aside, .on_road = true};
}

static CourseLocation in_lane(const DrivingLine *lane, double distance)
{
    return (CourseLocation){
        .distance = distance, .offset = driving_line_at(lane, distance).offset, .on_road = true};
}

static Car car_at(const Contest *contest, CourseLocation location)
{
    return (Car){.pose = course_pose(&contest->course, location.distance, location.offset),
                 .y = course_at(&contest->course, location.distance).height};
}

static void place_car(const Contest *contest, RaceCar *car, CourseLocation location)
{
    car->car = car_at(contest, location);
    if (car->role == ROLE_TRAFFIC && location.offset < 0)
        car->car.pose.heading = remainder(car->car.pose.heading + M_PI, TAU);
    car->car_before = car->car;
    car->location = location;
    car->teleported = true;
}

static void add_racer(Contest *contest, VehicleKind kind, RaceStrength field, int number)
{
    int rivals = contest->racers - 1;
    RaceCar car = {.colour = LIVERIES[number].colour,
                   .kind = kind,
                   .spec = contest->spec,
                   .boost = rivals > 0 ? BOOST_METER_FULL : (BoostMeter){0},
                   .role = number > 0 ? ROLE_RIVAL : ROLE_PLAYER,
                   .strength =
                       number > 0 ? rival_strength(field, rivals, number - 1) : STRENGTH_HARD};
    g_strlcpy(car.name, LIVERIES[number].name, sizeof car.name);
    int slot = number > 0 ? number - 1 : rivals;
    double back = GRID.first + contest->spec.length / 2 + slot * (contest->spec.length + GRID.gap);
    place_car(contest, &car, beside_centre(contest, contest->start - back, slot % 2 ? -1 : 1));
    progress_start(contest, &car);
    arrput(contest->cars, car);
}

static void fill_lane(Contest *contest, const DrivingLine *lane, VehicleKind kind,
                      const CarSpec *spec, double density)
{
    double room = contest->course.length - 2 * TRAFFIC.clear;
    double wanted = ceil(density * contest->course.length / TRAFFIC.gap);
    int count = (int)fmin(wanted, fmin(RACE_MAX_TRAFFIC, ceil(room / TRAFFIC.min_gap)));
    for (int i = 0; i < count; i++) {
        int number = (int)arrlen(contest->cars) - contest->racers;
        RaceCar car = {.colour = TRAFFIC_COLOURS[number % G_N_ELEMENTS(TRAFFIC_COLOURS)],
                       .role = ROLE_TRAFFIC,
                       .kind = kind,
                       .spec = *spec,
                       .strength = STRENGTH_EASY};
        g_snprintf(car.name, sizeof car.name, "traffic %d", number + 1);
        // The lanes are staggered, so that they do not start by blocking the road together.
        double share = (i + 0.5 - 0.25 * lane->direction) / count;
        place_car(contest, &car, in_lane(lane, TRAFFIC.clear + share * room));
        arrput(contest->cars, car);
    }
}

void grid_fill(Contest *contest, VehicleKind kind, int rivals, RaceStrength strength)
{
    list_clear(contest->cars);
    contest->racers = rivals + 1;
    for (int i = 0; i < contest->racers; i++)
        add_racer(contest, kind, strength, i);
}

void grid_add_traffic(Contest *contest, VehicleKind kind, const CarSpec *spec, double density)
{
    fill_lane(contest, &contest->lines[LINE_TRAFFIC], kind, spec, density);
    fill_lane(contest, &contest->lines[LINE_ONCOMING], kind, spec, density);
}

static bool is_clear(const Contest *contest, int car, CourseLocation location)
{
    Vec2 spot = course_pose(&contest->course, location.distance, location.offset).position;
    for (int i = 0; i < arrlen(contest->cars); i++) {
        const Car *other = &contest->cars[i].car;
        Vec2 from = other->pose.position;
        Vec2 to = vec2_add_scaled(from, other->velocity, RESPAWN.look_ahead);
        Vec2 passing = vec2_lerp(from, to, segment_nearest(from, to, spot));
        if (i != car && (vec2_distance(from, spot) < contest->spec.length + RESPAWN.clear ||
                         vec2_distance(passing, spot) < RESPAWN.path_clear))
            return false;
    }
    return true;
}

// Tries each side of the road in turn, further and further back.
static CourseLocation respawn_location(const Contest *contest, int car, int attempt)
{
    const RaceCar *me = &contest->cars[car];
    int row = attempt / 2;
    double back = row * RESPAWN.step;
    if (me->role == ROLE_TRAFFIC)
        return in_lane(&contest->lines[contest->ai_drivers[car].line],
                       me->location.distance - back);
    return beside_centre(contest, progress_valid_distance(contest, me) - back,
                         attempt % 2 ? -1 : 1);
}

static CourseLocation clear_respawn_location(const Contest *contest, int car)
{
    int attempt = 0;
    while (attempt < RESPAWN.tries &&
           !is_clear(contest, car, respawn_location(contest, car, attempt)))
        attempt++;
    return respawn_location(contest, car, attempt);
}

Car grid_respawn_spot(const Contest *contest, int car)
{
    return car_at(contest, clear_respawn_location(contest, car));
}

void grid_respawn_car(Contest *contest, int car)
{
    RaceCar *me = &contest->cars[car];
    place_car(contest, me, clear_respawn_location(contest, car));
    me->resets += !me->progress.finished;
    me->progress.missed = me->progress.wrong_way = false;
    contest->ai_drivers[car] = contest_ai_new(contest, car);
}
