#include "profile/challenge.h"

#include "../store/scratch.h"
#include "core/list.h"
#include "profile/ghost_file.h"
#include "store/folders.h"

// Round and round a hill at 30 m/s, far from the origin.
static Challenge hill_climb(double seconds, double rise)
{
    Challenge challenge = {.title = g_strdup("<Quay> & \"Dash\""),
                           .seconds = seconds,
                           .venue = {VENUE_SEED, {LAND_ALPINE, UINT64_MAX}},
                           .event = g_strdup("0,0/sprint-1")};
    for (int i = 0; i <= seconds * 20 + 1; i++) {
        double time = i / 20.0, angle = remainder(0.3 * time, TAU);
        Vec2 position = vec2_add_scaled((Vec2){-9e6, 9e6}, vec2_from_heading(angle), 100);
        pose_track_add(&challenge.ghost, (TimedPose){time, {position, angle}, rise * time});
    }
    return challenge;
}

TEST(a_two_minute_ghost_is_small_and_stays_within_centimetres)
{
    Challenge sent = hill_climb(120.004, 1), got = {0};
    g_autoptr(GBytes) file = challenge_to_xml(&sent);
    assert_in_range(g_bytes_get_size(file), 1, 20000);
    assert_true(challenge_from_xml(&got, "a.warren", file, NULL));
    assert_string_equal(got.title, sent.title);
    assert_true(got.seconds == sent.seconds && seed_equal(got.venue.seed, sent.venue.seed));
    for (int i = 0; i < 1700; i++) {
        TimedPose a = pose_track_at(&sent.ghost, i * 0.07), b = pose_track_at(&got.ghost, i * 0.07);
        assert_near(vec2_distance(a.pose.position, b.pose.position), 0, 0.03);
        assert_near(remainder(a.pose.heading - b.pose.heading, TAU), 0, radians(0.1));
        assert_near(a.height, b.height, 0.01);
    }
    challenge_free(&sent);
    challenge_free(&got);
}

TEST(a_long_title_is_cut_so_that_the_file_opens)
{
    Challenge sent = hill_climb(5, 0), got = {0};
    g_free(sent.title);
    sent.title = g_strnfill(300, 'a');
    g_autoptr(GBytes) file = challenge_to_xml(&sent);
    assert_true(challenge_from_xml(&got, "a.warren", file, NULL));
    assert_string_equal(got.title, sent.title + 300 - 255);
    challenge_free(&sent);
    challenge_free(&got);
}

TEST(each_fault_is_refused_with_its_cause)
{
    static const char *const FAULTS[][3] = {
        {"challenge version=\"1\"", "challenge version=\"2\"", "newer"},
        {"handling=\"1\"", "handling=\"2\"", "handle differently"},
        {"seconds=\"5\"", "seconds=\"4\"", "does not match the time"},
        {"seconds=\"5\"", "seconds=\"6\"", "does not match the time"},
        {"seconds=\"5\"", "seconds=\"3601\"", "3600"},
        {"\n</ghost>", "x</ghost>", "ghost is damaged"},
        {"\"clear\"", "\"changing\"", "rain, fog or snow"},
        {"\"coupe\"", "\"rocket\"", "bus"},
        {"seed=\"3", "seed=\"9", "seed"},
        {"<world", "<planet", "<world>"},
        {"</challenge>", "", "a.warren"},
    };
    Challenge sent = hill_climb(5, 0), got = {0};
    g_autoptr(GBytes) file = challenge_to_xml(&sent);
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTS); i++) {
        GString *text =
            g_string_new_len(g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file));
        assert_int_equal(g_string_replace(text, FAULTS[i][0], FAULTS[i][1], 1), 1);
        g_autoptr(GBytes) faulty = g_string_free_to_bytes(text);
        g_autoptr(GError) error = NULL;
        assert_false(challenge_from_xml(&got, "a.warren", faulty, &error));
        assert_mentions(g_strdup(error->message), FAULTS[i][2]);
    }
    assert_null(got.title);
    challenge_free(&sent);
}

TEST(a_ghost_is_saved_as_version_1_unless_it_has_heights)
{
    LapKey key = {.track = 1, .handling = 1, .seconds = 5};
    g_autofree char *path = data_path("ghosts/0000000000000001-1-5000000.txt");
    for (int rise = 0; rise < 2; rise++) {
        Challenge run = hill_climb(5, rise);
        PoseTrack read = {0};
        assert_null(ghost_file_write(key, &run.ghost));
        assert_mentions(text_of(path), rise ? "warren ghost 2\n" : "warren ghost 1\n");
        assert_null(ghost_file_read(key, &read));
        assert_near(pose_track_at(&read, 4).height, 4 * rise, 1e-3);
        pose_track_free(&read);
        challenge_free(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_two_minute_ghost_is_small_and_stays_within_centimetres),
        cmocka_unit_test(a_long_title_is_cut_so_that_the_file_opens),
        cmocka_unit_test(each_fault_is_refused_with_its_cause),
        home_test(a_ghost_is_saved_as_version_1_unless_it_has_heights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
