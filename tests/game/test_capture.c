// Crashes from the city and the race, captured, saved, opened again and played.
#include "accident/playback.h"
#include "accident/scene/scene_xml.h"
#include "core/list.h"
#include "core/random.h"
#include "race/track/builtin_tracks.h"
#include "screens/city/city_capture.h"
#include "screens/race/race_capture.h"
#include "testing.h"
#include "world/ground.h"

#define MAX_TICKS (60 * TICKS_PER_SECOND)
#define AFTERMATH_TICKS (TICKS_PER_SECOND / 5)
#define HARD_CRASH_SPEED 6.0 // m/s of closing, for a crash whatever came before it

// What really happened, tracked independently of the recorder.
typedef struct {
    Recorder recorder;
    PoseTrack path; // the player's, at every tick
    double time, speeds[2];
    char *other;
    double closing; // m/s
    int clear;      // ticks since the player last touched anything
    Scene scene;
    double start;
    Vec2 origin;
} Trial;

static CarControls steering_at(const Car *car, Vec2 target)
{
    double bearing =
        angle_between(car->pose.heading, vec2_heading(vec2_sub(target, car->pose.position)));
    return (CarControls){.throttle = 1, .steering = clamp(2 * bearing, -1, 1)};
}

static bool is_crash(Trial *trial, Impact impact)
{
    bool crash =
        impact.closing_speed > (trial->clear > TICKS_PER_SECOND / 2 ? 2.5 : HARD_CRASH_SPEED);
    if (trial->other)
        crash = impact.closing_speed > 2 * trial->closing;
    if (crash)
        trial->closing = impact.closing_speed;
    trial->clear = impact.hit ? 0 : trial->clear + 1;
    return crash;
}

static void expect_crash(Trial *trial, double time, const Car *player, const Car *other, char *name)
{
    trial->time = time;
    trial->speeds[0] = vec2_length(player->velocity);
    trial->speeds[1] = other ? vec2_length(other->velocity) : 0;
    g_free(trial->other);
    trial->other = name;
}

static void capture_and_reopen(Trial *trial, CarNamer *name, LevelCapturer *add_setting,
                               void *level)
{
    assert_non_null(trial->other);
    Capture capture = capture_begin(recorder_clip(&trial->recorder), name, level);
    add_setting(&capture, level);
    Scene scene = capture_finish(&capture);
    g_autoptr(GBytes) saved = scene_to_xml(&scene);
    assert_true(scene_from_xml(&trial->scene, "crash.xml", saved, NULL));
    scene_free(&scene);
    trial->start = capture.start;
    trial->origin = capture.origin;
}

static void assert_reproduced(Trial *trial)
{
    const Scene *scene = &trial->scene;
    Playback playback = playback_new(scene);
    assert_non_null(playback.collisions);
    Collision hit = *playback.collisions;
    assert_int_equal(hit.cars[0], 0);
    assert_string_equal(hit.cars[1] == STRUCK_SOLID ? "building" : scene->cars[hit.cars[1]].name,
                        trial->other);
    assert_near(trial->start + hit.time, trial->time, 0.1);
    for (int i = 0; i < 2; i++)
        assert_near(fabs(hit.speeds[i]), trial->speeds[i], 0.1 * trial->speeds[i] + 0.02);

    list_each (real, trial->path.poses) {
        if (real->time < trial->start || real->time >= trial->time)
            continue;
        Vec2 played =
            playback_car(&playback, 0, real->time - trial->start).kinematics.pose.position;
        assert_near(vec2_distance(vec2_add(played, trial->origin), real->pose.position), 0, 0.25);
    }
    double intervals = 0, seconds = 0;
    list_each (car, scene->cars) {
        intervals += (double)arrlen(car->keyframes) - 1;
        seconds += arrlast(car->keyframes).time;
    }
    assert_between(intervals, 1, 3 + 1.1 * seconds);
    assert_between(vec2_length(hit.point), 0, 3);

    playback_free(&playback);
    scene_free(&trial->scene);
    pose_track_free(&trial->path);
    recorder_free(&trial->recorder);
    g_free(trial->other);
}

static const TrafficCar *nearest_traffic(const City *city, int id)
{
    const TrafficCar *nearest = NULL;
    Vec2 nose = pose_point(city->car.pose, 15, 0);
    list_each (it, city->traffic.cars)
        if (id != NO_CAR ? it->id == id
                         : !nearest || vec2_distance(it->car.pose.position, nose) <
                                           vec2_distance(nearest->car.pose.position, nose))
            nearest = it;
    return nearest;
}

static void assert_same_ground(const Trial *trial, World *world)
{
    for (int i = 0; i < 40 * 40; i++) {
        int column = i % 40, row = i / 40;
        Vec2 point = {column * 3 - 60.013, row * 3 - 60.027};
        const GroundPatch *top = NULL;
        list_each (patch, trial->scene.patches)
            if (polygon_contains(patch->outline.corners, patch->outline.count, point))
                top = patch;
        GroundMaterial real = world_ground(world, vec2_add(point, trial->origin));
        if (real != GROUND_ROAD)
            assert_int_equal(top && top->kind != PATCH_LAWN, real == GROUND_PAVEMENT);
    }
}

// After a run-up, it drives at the nearest car or, in an empty city, swerves off the road.
// Returns whether it hit a car.
static bool crash_in_city(uint64_t seed, double density, Vec2 place)
{
    Trial trial = {0};
    Random random = random_at(seed, 1, 0, 0);
    double run_up = random_real(&random, 2, 5), swerve = random_real(&random, 0.3, 1);
    City *city = city_new(world_new(seed), density);
    Pose lane;
    if (place.x != 0) {
        Vec2 centre = aabb_centre(world_town_at(city->world, place)->bounds);
        DirectedRoad road;
        assert_true(lane_nearest(city->world, (Pose){centre}, 0, &road, &lane));
        city_place_car(city, lane);
    }
    for (int left = MAX_TICKS; left > 0; left--) {
        const TrafficCar *target = nearest_traffic(city, NO_CAR);
        CarControls controls = {.throttle = 0.8};
        if (city_time(city) > run_up)
            controls = target ? steering_at(&city->car, target->car.pose.position)
                              : (CarControls){.throttle = 1,
                                              .steering = seed % 2 ? swerve : -swerve,
                                              .handbrake =
                                                  seed % 3 == 0 && city_time(city) < run_up + 0.3};
        bool stuck = !trial.other && city->impact.hit && fabs(car_speed(&city->car)) < 0.5;
        city_step(city, (CityControls){.car = controls, .reset = stuck});
        city_record(&trial.recorder, city);
        pose_track_add(&trial.path, (TimedPose){city_time(city), city->car.pose});
        if (is_crash(&trial, city->impact)) {
            const TrafficCar *other =
                city->hit_car_id == NO_CAR ? NULL : nearest_traffic(city, city->hit_car_id);
            expect_crash(&trial, city_time(city), &city->car_before,
                         other ? &other->car_before : NULL,
                         other ? city_car_name(city, other->id) : g_strdup("building"));
            left = AFTERMATH_TICKS;
        }
    }
    capture_and_reopen(&trial, city_car_name, city_capture_surroundings, city);
    assert_non_null(trial.scene.roads);
    assert_same_ground(&trial, city->world);
    bool with_car = !g_str_equal(trial.other, "building");
    assert_reproduced(&trial);
    city_free(city);
    return with_car;
}

static bool crash_in_race(int number, RaceRules rules)
{
    Trial trial = {0};
    Track track;
    builtin_track_load(BUILTIN_TRACKS[number % BUILTIN_TRACK_COUNT].name, &track);
    Race *race = race_new(
        &track, (RaceDef){.rules = rules, .laps = 2, .rivals = 5, .strength = STRENGTH_EASY});
    contest_skip_countdown(&race->contest);
    for (int left = MAX_TICKS; left > 0; left--) {
        g_assert(race->contest.cars);
        const RaceCar *player = race->contest.cars,
                      *target =
                          contest_car_at_position(&race->contest, MAX(1, player->position - 1));
        CarControls controls = steering_at(&player->car, target->car.pose.position);
        controls.boost = contest_time(&race->contest) > 1 + number % 3;
        controls.throttle = contest_time(&race->contest) > 0.7 && !player->car.off_road ? 1 : 0.3;
        race_step(race, (RaceControls){.car = controls});
        race_record(&trial.recorder, race);
        pose_track_add(&trial.path, (TimedPose){contest_clock(&race->contest), player->car.pose});
        if (is_crash(&trial, player->impact)) {
            const RaceCar *other = NULL;
            list_each (event, race->contest.events)
                if (event->kind == RACE_EVENT_CONTACT && event->car * event->number == 0)
                    other = &race->contest.cars[event->car + event->number];
            expect_crash(&trial, contest_clock(&race->contest), &player->car_before,
                         other ? &other->car_before : NULL,
                         g_strdup(other ? other->name : "building"));
            left = AFTERMATH_TICKS;
        }
    }
    capture_and_reopen(&trial, race_car_name, race_capture_surroundings, race);
    bool with_car = !g_str_equal(trial.other, "building");
    assert_reproduced(&trial);
    race_free(race);
    track_free(&track);
    return with_car;
}

TEST(crashes_with_traffic_are_reproduced)
{
    int with_cars = 0;
    for (uint64_t seed = 1; seed <= 10; seed++)
        with_cars += crash_in_city(seed, 1, (Vec2){0});
    assert_in_range(with_cars, 6, 10);
}

TEST(crashes_with_walls_are_reproduced_after_swerves_and_slides)
{
    for (uint64_t seed = 1; seed <= 8; seed++)
        assert_false(crash_in_city(seed, 0, (Vec2){0}));
}

TEST(crashes_9000_km_out_are_reproduced)
{
    for (uint64_t seed = 1; seed <= 4; seed++)
        crash_in_city(seed, (double)(seed % 2), (Vec2){9e6, -9e6});
}

TEST(crashes_with_rivals_are_reproduced)
{
    int with_cars = 0;
    for (int number = 0; number < 8; number++)
        with_cars += crash_in_race(number, number < 6 ? RULES_CIRCUIT : RULES_DUEL);
    assert_in_range(with_cars, 6, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crashes_with_traffic_are_reproduced),
        cmocka_unit_test(crashes_with_walls_are_reproduced_after_swerves_and_slides),
        cmocka_unit_test(crashes_9000_km_out_are_reproduced),
        cmocka_unit_test(crashes_with_rivals_are_reproduced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
