#include "imports.h"
#include "session_log.h"

// LAP_SESSIONS asks for a longer search.
TEST(a_session_gives_one_true_lap)
{
    const char *asked = g_getenv("LAP_SESSIONS");
    uint64_t sessions = asked ? g_ascii_strtoull(asked, NULL, 10) : 40;
    int wrong = 0;
    for (uint64_t seed = 0; seed < sessions; seed++) {
        Random random = random_at(seed, 0, 0, 0);
        Session session = random_session(&random);
        Vec2 *circuit = circuit_line(session.shape, &random);
        g_autofree char *log = session_log(circuit, session, &random), *summary = NULL;
        g_autoptr(GBytes) contents = g_bytes_new_static(log, strlen(log));
        g_autoptr(GError) error = NULL;
        Track track = {0};
        double length = polyline_length(circuit);
        // Drift moves the road itself, and long steps cut its hairpins.
        double allowed = 0.02 * length + M_PI * session.drift + session.step / 2;
        if (!track_import(&track, "a.csv", contents, 1, &summary, &error) ||
            fabs(track_length(&track) - length) > allowed) {
            print_error("seed %d is %.0f m: %s\n", (int)seed, length,
                        error ? error->message : summary);
            wrong++;
        }
        track_free(&track);
        arrfree(circuit);
    }
    assert_int_equal(wrong, 0);
}

static char *log_of(CircuitShape shape, Session session)
{
    Random random = random_at(1, 0, 0, 0);
    Vec2 *circuit = circuit_line(shape, &random);
    char *log = session_log(circuit, session, &random);
    arrfree(circuit);
    return log;
}

TEST(the_summary_says_which_lap_was_taken)
{
    g_autofree char *clean = log_of(SHAPE_LOBES, (Session){.laps = 3, .step = 10});
    assert_summary("a.csv", clean, "*took lap 1 of 3, which starts 0 m into the log;*");
    g_autofree char *stopped = log_of(
        SHAPE_LOBES, (Session){.start = START_IN_PITS, .laps = 4, .step = 10, .pit_stop = true});
    assert_summary("a.csv", stopped, "*took lap 2 of 5,*");
}

TEST(laps_that_drift_far_apart_are_still_laps)
{
    g_autoptr(GString) log = g_string_new(NULL);
    for (int i = 0; i < 300; i++)
        g_string_append_printf(log, "%.1f,%.1f\n", 0.2 * i + 300 * sin(TAU * i / 100),
                               300 * cos(TAU * i / 100));
    assert_length("a.csv", log->str, 300 * TAU);
}

TEST(switchbacks_are_not_laps)
{
    g_autoptr(GString) log = g_string_new(NULL);
    for (int lane = 0; lane < 8; lane += 2)
        g_string_append_printf(log, "%d,%d\n400,%d\n400,%d\n%d,%d\n", lane ? 30 : 0, 9 * lane,
                               9 * lane, 9 * lane + 9, lane < 6 ? 30 : 0, 9 * lane + 9);
    assert_length("a.csv", log->str, 8 * 400 - 6 * 30 + 2 * 63);
    assert_length("a.csv", "200,0\n400,0\n400,25\n0,25\n0,0\n", 850);
}

TEST(a_line_that_runs_back_along_itself_is_refused)
{
    assert_refused("a.csv",
                   "0,0\n600,0\n600,600\n0,600\n0,14\n14,28\n14,586\n586,586\n586,14\n14,14\n",
                   "*runs back along itself*");
    assert_refused("a.csv", "0,0\n300,0\n300,300\n303,300\n303,-3\n0,-3\n",
                   "*runs back along itself*");
}

TEST(points_out_of_order_are_refused)
{
    g_autoptr(GString) log = g_string_new(NULL);
    for (int i = 0; i < 60; i++)
        g_string_append_printf(log, "%.1f,%.1f\n", 300 * cos(M_PI * i / 60),
                               (i % 2 ? 300 : -300) * sin(M_PI * i / 60));
    assert_refused("a.csv", log->str, "*in driving order");
}

// Adds a lap of a circle, whose first rows lie `pit` metres further out.
static void add_ring(GString *log, double radius, double pit)
{
    for (int i = 0; i < 100; i++) {
        double out = radius + pit * smoothstep(4, 1, i);
        g_string_append_printf(log, "%.2f,%.2f\n", out * sin(TAU * i / 100),
                               out * cos(TAU * i / 100));
    }
}

TEST(two_edges_are_not_two_laps)
{
    for (int width = 4; width < 30; width += 7) {
        g_autoptr(GString) log = g_string_new(NULL);
        add_ring(log, 150, 0);
        add_ring(log, 150 + width, 0);
        assert_refused("a.csv", log->str, "*two edges*");
    }
}

TEST(a_lap_does_not_start_in_the_pits)
{
    g_autoptr(GString) log = g_string_new(NULL);
    for (int lap = 0; lap < 3; lap++)
        add_ring(log, 100, lap == 0 ? 8 : 0);
    assert_summary("a.csv", log->str, "*which starts ?? m into the log*");
}

TEST(two_cars_in_one_log_are_refused)
{
    g_autoptr(GString) log = g_string_new(NULL);
    for (int i = 0; i < 600; i++) {
        double angle = (4 * i - 16 * (i % 2)) / 300.0;
        g_string_append_printf(log, "%.1f,%.1f\n", 300 * sin(angle), 300 * cos(angle));
    }
    assert_refused("a.csv", log->str, "*one car's*");
}

TEST(a_fix_that_is_often_lost_is_skipped)
{
    g_autoptr(GString) log = g_string_new(NULL);
    for (int i = 0; i < 100; i++)
        g_string_append_printf(log, "%.1f,%.1f\n%s", 900 + 100 * sin(TAU * i / 100),
                               100 * cos(TAU * i / 100), i / 5 == 3 ? "0,0\n" : "");
    assert_length("a.csv", log->str, 100 * TAU);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_session_gives_one_true_lap),
        cmocka_unit_test(the_summary_says_which_lap_was_taken),
        cmocka_unit_test(laps_that_drift_far_apart_are_still_laps),
        cmocka_unit_test(switchbacks_are_not_laps),
        cmocka_unit_test(a_line_that_runs_back_along_itself_is_refused),
        cmocka_unit_test(points_out_of_order_are_refused),
        cmocka_unit_test(two_edges_are_not_two_laps),
        cmocka_unit_test(a_lap_does_not_start_in_the_pits),
        cmocka_unit_test(two_cars_in_one_log_are_refused),
        cmocka_unit_test(a_fix_that_is_often_lost_is_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
