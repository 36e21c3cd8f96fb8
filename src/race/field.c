#include "race/field.h"

#include "core/list.h"
#include "race/pilot.h"
#include "race/progress.h"

typedef struct {
    const char *name;
    uint32_t colour;
} Livery;

static const Livery LIVERIES[RACE_MAX_RIVALS + 1] = {
    {"player", 0x2fae4e}, {"Red", 0xd92b25},    {"Blue", 0x2468d9}, {"Yellow", 0xf2c81d},
    {"Purple", 0x8a45c9}, {"Orange", 0xf07f1a}, {"Cyan", 0x2cc4d6}, {"Pink", 0xf278b4},
};

// Dull, so that none is taken for a rival.
static const uint32_t TRAFFIC_COLOURS[] = {0xe4e2dc, 0x9aa0a6, 0x4a4f57, 0xb8a98c, 0x6b7785};

static const struct {
    double first; // metres from the line to the middle of the first car
    double gap;   // metres from each car to the next, which stands on the other side
    double aside; // metres from the centre line, where there is room
} GRID = {.first = 5, .gap = 6, .aside = 2.2};

static const struct {
    double gap;      // metres between cars in a lane, at a density of 1
    double least;    // the same, at any density
    double clear;    // metres either side of the start line that begin empty
    int most_a_lane; // cars
} TRAFFIC = {.gap = 500, .least = 25, .clear = 70, .most_a_lane = 40};

static const struct {
    double clear;   // metres to any other car's centre
    double warning; // seconds of its travel that the other car needs besides
    double swerve;  // metres by which the path of that travel must miss
    double step;    // metres back to the next spot tried
    int tries;
} RESETTING = {.clear = 6, .warning = 1, .swerve = 2.5, .step = 3, .tries = 40};

// A mixed field runs from hard in front to easy behind.
static Strength rival_strength(RaceDef def, int rival)
{
    if (def.strength != STRENGTH_MIXED)
        return def.strength;
    double share = def.rivals > 1 ? (double)rival / (def.rivals - 1) : 0.5;
    return (Strength)lround(lerp(STRENGTH_HARD, STRENGTH_EASY, share));
}

// `side` is -1 for the left and +1 for the right.
static Station beside_centre(const Course *course, double distance, int side)
{
    double aside = fmin(GRID.aside, line_room(course_at(course, distance).width));
    return (Station){distance, side * aside, true};
}

static Station in_lane(const Line *lane, double distance)
{
    return (Station){distance, line_at(lane, distance).offset, true};
}

static void stand(const Race *race, RaceCar *car, Station station)
{
    Pose pose = course_pose(&race->course, station.distance, station.offset);
    if (car->role == ROLE_TRAFFIC && station.offset < 0)
        pose.heading = remainder(pose.heading + M_PI, TAU);
    car->car = car->car_before = (Car){.pose = pose};
    car->station = station;
    car->moved = true;
}

static void add_racer(Race *race, int number)
{
    RaceCar car = {.colour = LIVERIES[number].colour,
                   .role = number > 0 ? ROLE_RIVAL : ROLE_PLAYER,
                   .strength = number > 0 ? rival_strength(race->def, number - 1) : STRENGTH_HARD};
    g_strlcpy(car.name, LIVERIES[number].name, sizeof car.name);
    int slot = number > 0 ? number - 1 : race->def.rivals;
    stand(race, &car,
          beside_centre(&race->course, -GRID.first - slot * GRID.gap, slot % 2 ? -1 : 1));
    progress_start(race, &car);
    arrput(race->cars, car);
}

static void add_traffic(Race *race, const Line *lane)
{
    double room = race->course.length - 2 * TRAFFIC.clear;
    double wanted = ceil(race->def.traffic * race->course.length / TRAFFIC.gap);
    int count = (int)fmin(wanted, fmin(TRAFFIC.most_a_lane, ceil(room / TRAFFIC.least)));
    for (int i = 0; i < count; i++) {
        int number = (int)arrlen(race->cars) - race->racers;
        RaceCar car = {.colour = TRAFFIC_COLOURS[number % G_N_ELEMENTS(TRAFFIC_COLOURS)],
                       .role = ROLE_TRAFFIC,
                       .strength = STRENGTH_EASY};
        g_snprintf(car.name, sizeof car.name, "traffic %d", number + 1);
        // The lanes are staggered, so that they do not start by blocking the road together.
        double share = (i + 0.5 - 0.25 * lane->way) / count;
        stand(race, &car, in_lane(lane, TRAFFIC.clear + share * room));
        arrput(race->cars, car);
    }
}

void field_line_up(Race *race)
{
    list_clear(race->cars);
    race->racers = race->def.rivals + 1;
    for (int i = 0; i < race->racers; i++)
        add_racer(race, i);
    add_traffic(race, &race->lines[LINE_TRAFFIC]);
    add_traffic(race, &race->lines[LINE_ONCOMING]);
    progress_rank(race);

    list_clear(race->pilots);
    for (int i = 0; i < arrlen(race->cars); i++)
        arrput(race->pilots, pilot_new(race, i));
}

static bool is_clear(const Race *race, int car, Station station)
{
    Vec2 spot = course_pose(&race->course, station.distance, station.offset).position;
    for (int i = 0; i < arrlen(race->cars); i++) {
        const Car *other = &race->cars[i].car;
        Vec2 from = other->pose.position;
        Vec2 to = vec2_add_scaled(from, other->velocity, RESETTING.warning);
        Vec2 passing = vec2_lerp(from, to, segment_nearest(from, to, spot));
        if (i != car && (vec2_distance(from, spot) < RESETTING.clear ||
                         vec2_distance(passing, spot) < RESETTING.swerve))
            return false;
    }
    return true;
}

// Tries each side of the road in turn, further and further back.
static Station spot_for(const Race *race, int car, int attempt)
{
    const RaceCar *it = &race->cars[car];
    int row = attempt / 2;
    double back = row * RESETTING.step;
    if (it->role == ROLE_TRAFFIC)
        return in_lane(&race->lines[race->pilots[car].line], it->station.distance - back);
    return beside_centre(&race->course, progress_earned(race, it) - back, attempt % 2 ? -1 : 1);
}

void field_reset(Race *race, int car)
{
    int attempt = 0;
    while (attempt < RESETTING.tries && !is_clear(race, car, spot_for(race, car, attempt)))
        attempt++;

    RaceCar *it = &race->cars[car];
    stand(race, it, spot_for(race, car, attempt));
    it->resets += !it->progress.finished;
    it->progress.missed = it->progress.wrong_way = false;
    race->pilots[car] = pilot_new(race, car);
}
