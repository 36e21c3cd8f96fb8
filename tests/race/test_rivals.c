#include <string.h>

#include "race/forecast.h"
#include "race/report.h"
#include "race/track/track_random.h"
#include "racing.h"
#include "racing/ai/driving_line.h"

// Returns the last car's time.
static double assert_clean_race(const Track *track, RaceDef def)
{
    def.laps = 1;
    def.rivals = RACE_MAX_RIVALS;
    json_t *report = race_report_json(track, def);
    json_t *results = json_object_get(report, "results");
    assert_int_equal(json_array_size(results), def.rules == RULES_DUEL ? 2 : RACE_MAX_RIVALS + 1);
    double earlier = 1;
    for (size_t i = 0; i < json_array_size(results); i++) {
        int finished, resets;
        double time, off_road;
        assert_int_equal(json_unpack(json_array_get(results, i), "{sb sf sf si}", "finished",
                                     &finished, "time", &time, "off_road_time", &off_road, "resets",
                                     &resets),
                         0);
        assert_true(finished && resets == 0 && time >= earlier);
        assert_between(off_road / time, 0, 0.02);
        earlier = time;
    }
    json_decref(report);
    return earlier;
}

static void assert_clean_report(const Track *track, RaceRules rules, VehicleKind vehicle)
{
    assert_clean_race(track, (RaceDef){rules, .vehicle = vehicle});
}

TEST(every_car_finishes_cleanly_on_built_in_and_random_tracks)
{
    for (int i = 0; i < BUILTIN_TRACK_COUNT + 3; i++) {
        Track track = {0};
        if (i < BUILTIN_TRACK_COUNT)
            assert_true(builtin_track_load(BUILTIN_TRACKS[i].name, &track));
        else
            track = track_random((uint64_t)i);
        assert_clean_report(&track, RULES_CIRCUIT, VEHICLE_COUPE);
        assert_clean_report(&track, RULES_DUEL, VEHICLE_COUPE);
        track_free(&track);
    }
}

TEST(a_report_ends_on_a_track_too_small_to_drive)
{
    Track track = track_oval();
    list_each (vertex, track.vertices)
        *vertex = (TrackVertex){vec2_scale(vertex->position, 0.005), TRACK_MIN_WIDTH};
    char *text = race_report_text(&track, (RaceDef){.laps = 9, .rivals = 1, .traffic = 1});
    assert_non_null(strstr(text, "Red"));
    assert_non_null(strstr(text, "9 laps"));
    g_free(text);
    track_free(&track);
}

static double planned_lap(const DrivingLine *line)
{
    double seconds = 0;
    for (const LinePoint *point = line->points; point < &arrlast(line->points); point++)
        seconds += (point[1].progress - point->progress) / point->speed;
    return seconds;
}

TEST(the_racing_line_is_quicker_than_any_other)
{
    Race *race = race_on("harbour", RACE_DEF_DEFAULT);
    for (LineKind kind = LINE_LEFT; kind <= LINE_TRAFFIC; kind++)
        assert_between(planned_lap(&race->contest.lines[LINE_RACING]) /
                           planned_lap(&race->contest.lines[kind]),
                       0.7, 0.97);
    race_free(race);
}

TEST(a_strong_driver_passes_a_weak_field_without_touching_it)
{
    Race *race = race_on(
        "kidney", (RaceDef){.laps = 1, .rivals = 3, .strength = STRENGTH_EASY, .autopilot = true});
    while (race->contest.phase == PHASE_RACING && contest_time(&race->contest) < 100) {
        race_step(race, IDLE);
        assert_int_equal(count_events(race, RACE_EVENT_CONTACT), 0);
    }
    assert_int_equal(race->contest.cars[0].position, 1);
    race_free(race);
}

// No boost and no racing line, and bends at half the grip that the car has.
static RaceControls newcomer(const Race *race)
{
    double speed = 32;
    for (int ahead = 0; ahead < 60; ahead += 4) {
        double curvature =
            course_at(&race->contest.course, race->contest.cars[0].location.distance + ahead)
                .curvature;
        speed = fmin(speed, sqrt(race->contest.spec.cornering / 2 / fabs(curvature) + 12 * ahead));
    }
    return keys_along(race, speed);
}

TEST(a_newcomer_on_a_keyboard_beats_an_easy_rival_but_not_a_hard_one)
{
    for (RaceStrength strength = STRENGTH_EASY; strength <= STRENGTH_HARD; strength += 2) {
        Race *race = race_on("harbour", (RaceDef){.laps = 1, .rivals = 1, .strength = strength});
        put_player(race, 2, 0, 0);
        while (race->contest.phase == PHASE_RACING && contest_time(&race->contest) < 200)
            race_step(race, newcomer(race));
        assert_int_equal(race->contest.phase, PHASE_FINISHED);
        assert_int_equal(race->contest.cars[0].position, strength == STRENGTH_EASY ? 1 : 2);
        race_free(race);
    }
}

TEST(rivals_get_past_a_car_parked_across_the_road)
{
    Race *race = race_on("kidney", (RaceDef){.laps = 1, .rivals = 7});
    put_player(race, 200, 1, 0);
    race->contest.cars[0].car.pose.heading += M_PI / 2;
    run_for(race, 30, IDLE);
    for (int i = 1; i < race->contest.racers; i++) {
        assert_between(race->contest.cars[i].location.distance, 250, 2000);
        assert_int_equal(race->contest.cars[i].resets, 0);
    }
    race_free(race);
}

TEST(a_rival_can_be_pushed_off_the_road_and_recovers)
{
    Race *race = race_on("kidney", (RaceDef){.laps = 1, .rivals = 1});
    const RaceCar *red = &race->contest.cars[1];
    run_for(race, 1, IDLE);
    put_player(race, red->location.distance, red->location.offset - 3.5, 0);
    Car *player = &race->contest.cars[0].car;
    player->pose.heading += M_PI / 2;
    player->velocity = vec2_scale(vec2_from_heading(player->pose.heading), 40);
    run_for(race, 15, IDLE);
    assert_between(red->off_road_time, 0.2, 8);
    assert_between(red->location.distance, 100, 1000);
    assert_int_equal(red->resets, 0);
    race_free(race);
}

TEST(traffic_keeps_right_both_ways_and_gives_way_at_a_crossing)
{
    Race *race = race_on("eight", (RaceDef){.laps = 1, .traffic = 3});
    put_player(race, 0, 0, 0);
    int oncoming = 0, cars = (int)arrlen(race->contest.cars);
    while (contest_time(&race->contest) < 60) {
        race_step(race, IDLE);
        assert_int_equal(count_events(race, RACE_EVENT_CONTACT), 0);
    }
    for (int i = 1; i < cars; i++) {
        const RaceCar *it = &race->contest.cars[i];
        double along = cos(it->car.pose.heading -
                           course_at(&race->contest.course, it->location.distance).heading);
        assert_between(along * it->location.offset, 2, 4);
        oncoming += along < 0;
    }
    assert_true(oncoming > 0 && 2 * oncoming == cars - 1);
    race_free(race);
}

TEST(every_vehicle_finishes_every_built_in_track)
{
    for (int i = 0; i < BUILTIN_TRACK_COUNT; i++) {
        Track track = {0};
        assert_true(builtin_track_load(BUILTIN_TRACKS[i].name, &track));
        for (int place = 1; place < GARAGE_SIZE; place++)
            assert_clean_report(&track, RULES_CIRCUIT, GARAGE[place]);
        track_free(&track);
    }
}

TEST(every_car_finishes_cleanly_in_every_weather_and_later_with_less_grip)
{
    for (int i = 0; i < BUILTIN_TRACK_COUNT; i++) {
        Track track = {0};
        assert_true(builtin_track_load(BUILTIN_TRACKS[i].name, &track));
        double fog = assert_clean_race(&track, (RaceDef){.weather = WEATHER_FOG});
        double rain = assert_clean_race(&track, (RaceDef){.weather = WEATHER_RAIN});
        double snow = assert_clean_race(&track, (RaceDef){.weather = WEATHER_SNOW});
        assert_true(fog < rain && rain < snow);
        track_free(&track);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_car_finishes_cleanly_on_built_in_and_random_tracks),
        cmocka_unit_test(a_report_ends_on_a_track_too_small_to_drive),
        cmocka_unit_test(the_racing_line_is_quicker_than_any_other),
        cmocka_unit_test(a_strong_driver_passes_a_weak_field_without_touching_it),
        cmocka_unit_test(a_newcomer_on_a_keyboard_beats_an_easy_rival_but_not_a_hard_one),
        cmocka_unit_test(rivals_get_past_a_car_parked_across_the_road),
        cmocka_unit_test(a_rival_can_be_pushed_off_the_road_and_recovers),
        cmocka_unit_test(traffic_keeps_right_both_ways_and_gives_way_at_a_crossing),
        cmocka_unit_test(every_vehicle_finishes_every_built_in_track),
        cmocka_unit_test(every_car_finishes_cleanly_in_every_weather_and_later_with_less_grip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
