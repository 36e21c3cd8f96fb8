// The autopilot and a reckless driver in generated lands. SOAK_MINUTES=30 gives the long form, on
// SOAK_SEEDS seeds (ten) from SOAK_SEED. SOAK_LAND=coast picks one land.
#include <glib.h>

#include "camera/camera.h"
#include "city/city.h"
#include "core/list.h"
#include "core/seed.h"
#include "testing.h"
#include "world/terrain.h"

#define DEEPEST_TOUCH 0.05  // metres into a solid
#define ROAM 3000.0         // metres from the origin
#define PROGRESS 12.0       // metres that count as getting somewhere
#define LONGEST_STAND 100.0 // seconds for which any car may wait
#define TRAFFIC_GAP 0.3     // metres between its wheels and the road
#define SHORT_FORM 100.0    // seconds of each way of driving, shared among the lands
#define CAMERA_TURN 10.0    // seconds in each of CAMERA_USES

// What the player does with the camera.
static const CameraControls CAMERA_USES[] = {
    {0},
    {.free_look = true, .orbit_right = 0.02, .angle = -1},
    {.distance = 1},
    {.free_look = true, .orbit_right = -0.01, .angle = -1},
    {.distance = -1},
};

typedef struct {
    City *city;
    Camera camera;
    Land land;
    Vec2 milestone;
    double milestone_time;                        // seconds
    double metres, milestone_metres;              // driven
    double flight, longest_flight, longest_stand; // seconds
    int jumps, rescues, resets, hits;
} Soak;

static long setting(const char *name, long usual)
{
    const char *text = g_getenv(name);
    return text ? g_ascii_strtoll(text, NULL, 10) : usual;
}

static void require_of(const Soak *soak, const Car *car, bool holds, const char *fault)
{
    if (!holds)
        fail_msg("%s: %s %d at %.1f,%.1f,%.0f, %.1f m high, after %.2f s", fault,
                 LAND_NAMES[soak->land], (int)soak->city->seed, car->pose.position.x,
                 car->pose.position.z, degrees(car->pose.heading), car->y, city_time(soak->city));
}

static void require(const Soak *soak, bool holds, const char *fault)
{
    require_of(soak, &soak->city->car, holds, fault);
}

static void check_car(Soak *soak)
{
    City *city = soak->city;
    const Car *car = &city->car;
    require(soak, car->y >= world_terrain_surface(city->world, car->pose.position).height - 0.01,
            "The car is under the terrain");
    require(soak, city->ground.depth > 0 || car->y >= city->ground.height - 0.01,
            "The car is under the ground");
    require(soak, car->y + city->spec.height / 2 < city->ground.ceiling, "The car is in a deck");
    require(soak, vec2_length(car->velocity) < 75 && vec2_length(car->slope) < 1.2,
            "The car is out of control");
    CarSpec core = city->spec;
    core.length -= 2 * DEEPEST_TOUCH;
    core.width -= 2 * DEEPEST_TOUCH;
    Car upright = {.pose = car->pose, .y = car->y};
    require(soak, !car_touches(&upright, &core, city_solids(city, car_query_box(car->pose, &core))),
            "The car is in a solid");
}

// The middle of a long vehicle may cut a corner, so it goes by the axles.
static void check_traffic(Soak *soak)
{
    list_each (other, soak->city->traffic.cars) {
        const Car *car = &other->car;
        for (int end = -1; end <= 1 && other->state == TRAFFIC_IN_LANE; end += 2) {
            Vec2 axle = pose_point(car->pose, end * other->motorist.spec.wheelbase / 2, 0);
            double height = car_plane_height(car, axle);
            Ground ground = ground_at(soak->city->world, axle, height);
            require_of(soak, car, ground.material == GROUND_ROAD, "A traffic car is off its road");
            require_of(soak, car, fabs(height - ground.height) < TRAFFIC_GAP,
                       "A traffic car floats or sinks");
        }
        require_of(soak, car, other->stopped_for < LONGEST_STAND, "Traffic is jammed");
        soak->longest_stand = fmax(soak->longest_stand, other->stopped_for);
    }
}

static void step_camera(Soak *soak)
{
    City *city = soak->city;
    Camera *camera = &soak->camera;
    Solids solids = city_camera_solids(city, camera_query_box(camera, &city->car));
    if (city->teleported)
        camera_snap(camera, &city->car, solids);
    size_t turn = (size_t)(city_time(city) / CAMERA_TURN) % G_N_ELEMENTS(CAMERA_USES);
    CameraControls controls = CAMERA_USES[turn];
    controls.reset_view = city->ticks % (long)(G_N_ELEMENTS(CAMERA_USES) * CAMERA_TURN / TICK) == 0;
    camera_step(camera, controls, &city->car, city->impact, solids);
    Viewpoint eye = camera_viewpoint(camera, 0.5);
    require(soak, eye.height > height_field_at(camera->terrain, eye.pose.position) + VIEWPOINT_NEAR,
            "The camera is in a hill");
    Ground ground = ground_at(city->world, eye.pose.position, eye.height - GROUND_STEP);
    require(soak,
            eye.height > ground.height + DEEPEST_TOUCH &&
                eye.height < ground.ceiling + DEEPEST_TOUCH,
            "The camera is in a deck");
}

static void step(Soak *soak, CityControls controls)
{
    City *city = soak->city;
    const Car *car = &city->car;
    controls.eye = soak->camera.current;
    bool was_hit = city->impact.hit;
    city_step(city, controls);
    check_car(soak);
    step_camera(soak);

    soak->metres += vec2_length(car->velocity) * TICK;
    soak->jumps += car->airborne && !city->car_before.airborne;
    soak->flight = car->airborne ? soak->flight + TICK : 0;
    soak->longest_flight = fmax(soak->longest_flight, soak->flight);
    soak->hits += city->impact.closing_speed > 1 && !was_hit;
    soak->resets += controls.reset;
    soak->rescues += city->teleported && !controls.reset;
    require(soak, soak->flight < 12, "The car hangs in the air");
    require(soak, !city->teleported || !car->off_road, "A reset left the car off the road");
    if (vec2_distance(car->pose.position, soak->milestone) > PROGRESS) {
        soak->milestone = car->pose.position;
        soak->milestone_time = city_time(city);
        soak->milestone_metres = soak->metres;
    }
}

static double stalled_for(const Soak *soak)
{
    return city_time(soak->city) - soak->milestone_time;
}

static void tour(Soak *soak, double seconds)
{
    city_start_autopilot(soak->city);
    while (city_time(soak->city) < seconds) {
        step(soak, (CityControls){0});
        if (soak->city->ticks % (2 * TICKS_PER_SECOND) == 0)
            check_traffic(soak);
        require(soak, stalled_for(soak) < LONGEST_STAND, "The autopilot is stuck");
        if (soak->city->teleported || soak->city->impact.closing_speed > 1)
            print_message("# %s at %.1f,%.1f after %.1f s\n",
                          soak->city->teleported ? "rescue" : "hit",
                          soak->city->car_before.pose.position.x,
                          soak->city->car_before.pose.position.z, city_time(soak->city));
    }
}

// By the end of a bridge, on a quay, or anywhere at all and facing downhill, to the cliffs and the
// sea.
static Pose choose_drop(World *world, Random *random)
{
    const Tile *home = world_tile(world, (Vec2i){0});
    Pose pose = {.heading = random_real(random, 0, TAU)};
    Vec2 scatter = vec2_from_heading(random_real(random, 0, TAU));
    for (int tries = random_chance(random, 30) ? 200 : 0; tries > 0; tries--) {
        const Road *road = &home->roads[random_int(random, 0, (int)arrlen(home->roads) - 1)];
        if (road->bridges)
            return (Pose){vec2_add_scaled(road->points[road->bridges->first], scatter, 25),
                          pose.heading};
    }
    if (home->platforms && random_chance(random, 30)) {
        const Platform *quay =
            &home->platforms[random_int(random, 0, (int)arrlen(home->platforms) - 1)];
        return (Pose){vec2_add_scaled(quay->outline.corners[0], scatter, 6), pose.heading};
    }
    pose.position = vec2_scale(scatter, random_real(random, 0, ROAM));
    pose.heading = vec2_heading(world_terrain_surface(world, pose.position).slope) + M_PI;
    return pose;
}

static void drop_at_speed(Soak *soak, Random *random)
{
    City *city = soak->city;
    city_place_car(city, choose_drop(city->world, random));
    city->car.velocity =
        vec2_scale(vec2_from_heading(city->car.pose.heading), city->spec.boost_speed);
    camera_snap(&soak->camera, &city->car, (Solids){0});
}

// Full boost and random steering. It backs off what stops it, and resets only if it
// finds no way out of a yard in which it can still drive about.
static void rampage(Soak *soak, double seconds)
{
    Random random = {soak->city->seed};
    CarControls controls = {.throttle = 1};
    while (city_time(soak->city) < seconds) {
        if (stalled_for(soak) < 5 && random_chance(&random, 8))
            drop_at_speed(soak, &random);
        bool blocked = vec2_length(soak->city->car.velocity) < 1.5;
        controls = (CarControls){.throttle = blocked ? -controls.throttle : 1, .boost = true};
        if (blocked || random_chance(&random, 45))
            controls.steering = random_real(&random, -1, 1);
        controls.handbrake = random_chance(&random, 4);
        for (int ticks = random_int(&random, 60, 240); ticks > 0; ticks--)
            step(soak, (CityControls){controls});
        if (stalled_for(soak) > 40) {
            require(soak, soak->metres - soak->milestone_metres > PROGRESS, "The car is stuck");
            Vec2 at = soak->city->car.pose.position;
            print_message("# reset at %.1f,%.1f, %.1f m high\n", at.x, at.z, soak->city->car.y);
            step(soak, (CityControls){.reset = true});
            soak->milestone_time = city_time(soak->city);
        }
    }
    require(soak, soak->resets <= 1 + seconds / 300, "The car is often penned in");
}

typedef void Drive(Soak *soak, double seconds);

static void soak_world(Drive *drive, Land land, long seed, double seconds)
{
    City *city = city_new(world_generate(land, (uint64_t)seed), 1);
    Soak soak = {city, camera_new(CAMERA_SETTINGS_DEFAULT, &city->car), land};
    soak.camera.terrain = world_surface(city->world);
    drive(&soak, seconds);
    print_message("# %s %ld: %.1f km, ending %.1f km out; %d jumps of up to %.1f s, %d hits, "
                  "%d rescues, %d resets; traffic stood for up to %.0f s\n",
                  LAND_NAMES[land], seed, soak.metres / 1000,
                  vec2_length(city->car.pose.position) / 1000, soak.jumps, soak.longest_flight,
                  soak.hits, soak.rescues, soak.resets, soak.longest_stand);
    assert_between(soak.metres / seconds, 2, 60);
    city_free(city);
}

// Classic has no terrain, and a soak of its own.
static void soak_lands(Drive *drive, long first_seed)
{
    Land first_land = LAND_CLASSIC + 1, last_land = LAND_COUNT - 1;
    const char *chosen = g_getenv("SOAK_LAND");
    if (chosen) {
        assert_true(land_parse(chosen, &first_land, NULL));
        last_land = first_land;
    }
    long minutes = setting("SOAK_MINUTES", 0), first = setting("SOAK_SEED", first_seed);
    long count = setting("SOAK_SEEDS", minutes > 0 ? 10 : 1);
    double seconds = minutes > 0 ? 60.0 * (double)minutes : SHORT_FORM / (LAND_COUNT - 1);
    for (Land land = first_land; land <= last_land; land++)
        for (long seed = first; seed < first + count; seed++)
            soak_world(drive, land, seed, seconds);
}

TEST(the_autopilot_tours_a_land_unharmed)
{
    soak_lands(tour, 1);
}

TEST(a_reckless_car_stays_in_the_open)
{
    soak_lands(rampage, 11);
}

TEST(a_drive_starts_with_no_car_in_its_lane)
{
    City *city = city_new(world_generate(LAND_COAST, 7), 1);
    Pose start = city->car.pose;
    assert_true(arrlen(city->traffic.cars) > 5);
    list_each (other, city->traffic.cars)
        for (int ahead = 0; ahead < 150; ahead += 2)
            assert_true(vec2_distance(other->car.pose.position, pose_point(start, ahead, 0)) > 2);
    city_free(city);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_tours_a_land_unharmed),
        cmocka_unit_test(a_reckless_car_stays_in_the_open),
        cmocka_unit_test(a_drive_starts_with_no_car_in_its_lane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
