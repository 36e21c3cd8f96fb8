// The logbook, challenges and a ghost with heights, value by value. These figures hold for good.
#include "core/list.h"
#include "profile/challenge.h"
#include "profile/ghost_file.h"
#include "testing.h"

#define DATA SAMPLES "/progress/data"

static const VenueKey COAST = {VENUE_SEED, {LAND_COAST, 1841}},
                      TOWN = {VENUE_REAL_TOWN, {.number = 0x3f9c0a51d2e47b86}},
                      CIRCUITS = {VENUE_CIRCUITS};

static void assert_result(const Logbook *logbook, VenueKey key, LogResult expected)
{
    const LogResult *result = logbook_result(logbook, key, expected.id);
    assert_non_null(result);
    assert_string_equal(result->name, expected.name);
    assert_int_equal(result->measure, expected.measure);
    assert_near(result->best, expected.best, 0);
    assert_int_equal(result->medal, expected.medal);
}

TEST(the_logbook_has_its_visits_results_and_grant)
{
    GQueue notices = G_QUEUE_INIT;
    Saver *saver = saver_new();
    Logbook *logbook = logbook_new(saver, &notices);
    assert_int_equal(notices.length, 0);
    assert_result(logbook, COAST,
                  (LogResult){"-1,0/sprint-1", "Drovers Road Dash", MEASURE_SECONDS, 96.62866075,
                              MEDAL_SILVER});
    assert_result(logbook, COAST,
                  (LogResult){"0,0/speed-trap-2", "Quay Street", MEASURE_SPEED, 41.5, MEDAL_GOLD});
    assert_result(logbook, COAST,
                  (LogResult){"0,0/carrot-3", "Golden carrot", MEASURE_FOUND, 1, MEDAL_GOLD});
    assert_result(logbook, TOWN,
                  (LogResult){"0,0/jump-1", "Bypass Leap", MEASURE_METRES, 31.25, MEDAL_BRONZE});
    assert_result(logbook, TOWN, (LogResult){"0,0/bunny-run-1", "Bunny run", MEASURE_POINTS, 420});
    assert_result(logbook, CIRCUITS,
                  (LogResult){"00000000000000ab", "Kidney", MEASURE_SECONDS, 62.875, MEDAL_BRONZE});
    assert_int_equal(logbook_medals(logbook), 8);
    assert_true(logbook_has_grant(logbook, "bus"));

    Visit visit = logbook_find(logbook, TOWN)->visit;
    assert_string_equal(visit.title, "Haresfield #1");
    assert_string_equal(visit.path, "/home/me/Downloads/map (1).osm");
    assert_true(visit.keeps_left && visit.time == 1798780000);
    visit = logbook_find(logbook, COAST)->visit;
    assert_near(vec2_distance(visit.pose.position, (Vec2){-1093.19, -978.19}), 0, 0);
    assert_near(degrees(visit.pose.heading), -61.4, 1e-9);
    assert_near(visit.height, 55.81, 0);
    logbook_free(logbook);
    saver_free(saver);
}

TEST(the_ghost_has_its_heights)
{
    PoseTrack ghost = {0};
    assert_null(ghost_file_read((LapKey){.track = 0xabc, .handling = 1, .seconds = 60}, &ghost));
    assert_near(pose_track_at(&ghost, 1).height, 4.75, 0);
    pose_track_free(&ghost);
}

TEST(each_kind_of_challenge_has_its_race)
{
    Challenge world = {0}, town = {0}, track = {0};
    assert_true(challenge_read(&world, DATA "/warren/challenges/world.warren", NULL));
    assert_true(seed_equal(world.venue.seed, COAST.seed) && world.route == 0x1f18835c08ee4c33);
    assert_true(world.vehicle == VEHICLE_RALLY && world.weather == WEATHER_RAIN);
    assert_string_equal(world.event, "0,0/sprint-1");
    TimedPose end = pose_track_at(&world.ghost, 1);
    assert_near(end.time, 0.35, 0);
    assert_near(vec2_distance(end.pose.position, (Vec2){492.25, 80.81}), 0, 1e-9);
    assert_near(degrees(end.pose.heading), -145.2, 1e-9);
    assert_near(end.height, 4.65, 1e-9);

    assert_true(challenge_read(&town, DATA "/warren/challenges/town.warren", NULL));
    assert_true(town.venue.kind == VENUE_REAL_TOWN && seed_equal(town.venue.seed, TOWN.seed));
    assert_true(town.keeps_left && !town.adds_rows && !town.ghost.poses);
    assert_string_equal(town.town_file, "map.osm");

    assert_true(challenge_read(&track, DATA "/warren/challenges/track.warren", NULL));
    assert_int_equal(arrlen(track.track.vertices), 3);
    assert_string_equal(track.track.title, "Wedge");
    challenge_free(&world);
    challenge_free(&town);
    challenge_free(&track);
}

int main(void)
{
    g_setenv("XDG_DATA_HOME", DATA, true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_logbook_has_its_visits_results_and_grant),
        cmocka_unit_test(the_ghost_has_its_heights),
        cmocka_unit_test(each_kind_of_challenge_has_its_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
