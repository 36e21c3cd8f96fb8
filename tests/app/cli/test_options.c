#include "app/cli/options.h"

#include <string.h>

#include "core/error.h"
#include "core/seed.h"
#include "testing.h"

static bool parse(Options *options, const char *line, GError **error)
{
    g_autofree char *whole = g_strconcat("warren ", line, NULL);
    g_auto(GStrv) arguments = NULL;
    assert_true(g_shell_parse_argv(whole, NULL, &arguments, NULL));
    return options_parse(options, (const char *const *)arguments, error);
}

// The paths are no longer valid, but still tell whether they were given.
static Options accepted(const char *line)
{
    Options options;
    g_autoptr(GError) error = NULL;
    if (!parse(&options, line, &error))
        fail_msg("%s: %s", line, error->message);
    options_free(&options);
    return options;
}

static void assert_refused(const char *line, const char *reason)
{
    Options options;
    g_autoptr(GError) error = NULL;
    bool parsed = parse(&options, line, &error);
    options_free(&options);
    if (parsed)
        fail_msg("%s was accepted", line);
    else if (error->code != ERROR_USAGE || !strstr(error->message, reason))
        fail_msg("%s: %s", line, error->message);
}

TEST(no_arguments_drive_in_a_window)
{
    Options options = accepted("");
    assert_int_equal(options.command, COMMAND_DRIVE);
    assert_false(options.has_seed || options.headless || options.has_quality);
    assert_int_equal(options.size.width, 1280);
    assert_int_equal(options.size.height, 720);
}

TEST(a_size_and_silence_are_known_to_have_been_asked_for)
{
    assert_false(accepted("").has_size || accepted("").mute);
    assert_true(accepted("--size 1280x720").has_size);
    assert_true(accepted("--mute").mute);
    assert_refused("map --mute", "does not apply");
}

TEST(a_land_takes_a_number_words_or_no_seed)
{
    const char *const same[] = {"coast 1841",
                                "Coast --seed 1841",
                                "map coast 1841",
                                "bench coast 1841",
                                "100000000000000001841",
                                "coast 100000000000000001841",
                                "bench 100000000000000001841",
                                "race random --seed 100000000000000001841"};
    for (size_t i = 0; i < G_N_ELEMENTS(same); i++)
        assert_true(seed_equal(accepted(same[i]).world.seed, (Seed){LAND_COAST, 1841}));
    assert_true(seed_equal(accepted("classic 1841").world.seed, (Seed){LAND_CLASSIC, 1841}));
    Seed words = accepted("--seed 'carrot cake'").world.seed;
    assert_true(
        seed_equal(accepted("Coast, carrot cake").world.seed, (Seed){LAND_COAST, words.number}));
    assert_int_equal(accepted("--seed 'coast 1841'").world.seed.land, LAND_CLASSIC);
    assert_true(accepted("classic").has_land && !accepted("classic").has_seed);
    assert_true(seed_equal(accepted("alpine 7").world.seed, (Seed){LAND_ALPINE, 7}));
    assert_refused("500000000000000000007", "no such land");
    assert_refused("1841 coast", "goes first");
    assert_refused("coast 1 --seed 2", "only one");
    assert_refused("coast town.osm", "no land");
    assert_refused("classic 100000000000000001841", "coast land");
}

TEST(a_seed_is_a_bare_number_or_any_words)
{
    assert_int_equal(accepted("010").world.seed.number, 10);
    assert_int_equal(accepted("map 18446744073709551615").world.seed.number, UINT64_MAX);
    uint64_t seed = 0;
    assert_true(seed_parse("zürich", &seed, NULL));
    assert_int_equal(accepted("--seed ' Zürich '").world.seed.number, seed);

    assert_refused("mpa", "not a command");
    assert_refused("map paris", "--seed 'paris'");
    assert_refused("1 2", "only one");
    assert_refused("1 --seed 2", "only one");
    assert_refused("18446744073709551616", "largest");
}

TEST(a_start_may_be_negative_and_have_a_heading)
{
    Options options = accepted("--at -100.5,20,90");
    assert_true(options.has_start && options.has_heading);
    assert_near(options.start.position.x, -100.5, 0);
    assert_near(options.start.position.z, 20, 0);
    assert_near(options.start.heading, M_PI / 2, 1e-12);
    assert_false(accepted("--at '1e7, -1e7'").has_heading);
}

TEST(time_quality_and_size_are_read)
{
    Options options = accepted("--time 09:30 --quality Medium --size=800x600 --autopilot");
    assert_true(options.has_time && options.has_quality && options.autopilot);
    assert_near(options.hour, 9.5, 0);
    assert_int_equal(options.quality, QUALITY_MEDIUM);
    assert_int_equal(options.size.width, 800);
    assert_int_equal(options.size.height, 600);
}

TEST(malformed_values_name_their_option)
{
    assert_refused("--at 1", "--at: ");
    assert_refused("--at 1,2,3,4", "--at: ");
    assert_refused("--at nan,0", "not a number");
    assert_refused("--at 0x10,0", "not a number");
    assert_refused("--at 0,0,1e999", "not a number");
    assert_refused("--time 24:00", "--time: ");
    assert_refused("--quality ultra", "low, medium or high");
    assert_refused("--size 1280", "--size: ");
    assert_refused("map --radius 1,500", "comma");
    assert_refused("map --output map.jpg", ".png");
    assert_refused("--script ''", "blank");
    assert_refused("bench --frames 0", "--frames: ");
    assert_refused("--seed", "--seed");
    assert_refused("--fullscreen=no", "takes no value");
    assert_refused("--turbo", "--turbo");
}

TEST(limits_are_inclusive_and_named)
{
    assert_int_equal(accepted("--size 8192x1").size.width, 8192);
    assert_refused("--size 8193x1", "8192");
    assert_refused("--size 100x0", "8192");
    assert_refused("--size 99999999999999999999x1", "8192");
    assert_near(accepted("map --radius 10000").radius, 10000, 0);
    assert_refused("map --radius 10001", "10 km");
    assert_refused("map --radius 0", "above 0");
    assert_refused("--at 0,-10000001", "10,000 km");
}

TEST(options_that_would_do_nothing_are_refused)
{
    assert_refused("--radius 100", "does not apply to driving");
    assert_refused("map --autopilot", "does not apply to map");
    assert_refused("bench --seed 1", "does not apply to bench");
    assert_refused("bench 1", "fixed tour");
    assert_refused("--headless", "nothing to do");
    assert_refused("--screenshot a.png --fullscreen", "needs a window");
    assert_refused("map --size 500x500", "--output");
    assert_refused("map --size 500x400 --output a.png", "square");
}

TEST(a_screenshot_needs_no_window)
{
    assert_true(accepted("--screenshot /dev/stdout").headless);
}

TEST(help_wins_over_everything_else)
{
    assert_int_equal(accepted("map nonsense --help").command, COMMAND_HELP);
    assert_int_equal(accepted("--version").command, COMMAND_VERSION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_arguments_drive_in_a_window),
        cmocka_unit_test(a_size_and_silence_are_known_to_have_been_asked_for),
        cmocka_unit_test(a_land_takes_a_number_words_or_no_seed),
        cmocka_unit_test(a_seed_is_a_bare_number_or_any_words),
        cmocka_unit_test(a_start_may_be_negative_and_have_a_heading),
        cmocka_unit_test(time_quality_and_size_are_read),
        cmocka_unit_test(malformed_values_name_their_option),
        cmocka_unit_test(limits_are_inclusive_and_named),
        cmocka_unit_test(options_that_would_do_nothing_are_refused),
        cmocka_unit_test(a_screenshot_needs_no_window),
        cmocka_unit_test(help_wins_over_everything_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
