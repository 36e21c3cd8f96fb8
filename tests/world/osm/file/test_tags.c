#include "world/osm/file/tags.h"

#include <math.h>

#include "testing.h"

#define ONE_TAG(value) ((OsmTags){&(OsmTag){"key", value}, 1})

typedef struct {
    const char *text;
    double number;
} Case;

static void check(double (*parse)(OsmTags, const char *), const Case *cases)
{
    assert_true(isnan(parse(ONE_TAG("1"), "other")));
    for (; cases->text; cases++) {
        double number = parse(ONE_TAG(cases->text), "key");
        if (isnan(cases->number) ? !isnan(number) : !(fabs(number - cases->number) < 1e-3))
            fail_msg("'%s' gives %g", cases->text, number);
    }
}

TEST(a_value_matches_only_a_whole_choice)
{
    assert_true(osm_tag_is(ONE_TAG("yes"), "key", "yes|true|1"));
    assert_true(osm_tag_is(ONE_TAG("1"), "key", "yes|true|1"));
    assert_false(osm_tag_is(ONE_TAG("motorway"), "key", "motorway_link|trunk"));
    assert_false(osm_tag_is(ONE_TAG("motorway_link"), "key", "motorway|trunk"));
    assert_false(osm_tag_is((OsmTags){0}, "key", "yes"));
}

TEST(numbers_are_read_as_people_type_them)
{
    check(osm_tag_number, (Case[]){{"2;3", 2},
                                   {"-1", -1},
                                   {"+1", 1},
                                   {"1,5", 1.5},
                                   {"3-4", 3},
                                   {"two", NAN},
                                   {"nan", NAN},
                                   {"inf", NAN},
                                   {"1e99", NAN},
                                   {"99999999999", NAN},
                                   {"", NAN},
                                   {0}});
}

TEST(lengths_have_units)
{
    check(osm_tag_metres, (Case[]){{"12,5 m", 12.5},
                                   {"12.5M", 12.5},
                                   {"~7", 7},
                                   {".5", 0.5},
                                   {"40 ft", 12.192},
                                   {"6'6\"", 1.9812},
                                   {"6 ft 6 in", 1.9812},
                                   {"350 cm", 3.5},
                                   {"10 Yards", 9.144},
                                   {"9;12", 9},
                                   {"3 storeys", NAN},
                                   {"-4", NAN},
                                   {"tall", NAN},
                                   {0}});
}

TEST(speeds_are_in_kilometres_an_hour_unless_they_say)
{
    check(osm_tag_speed, (Case[]){{"36", 10},
                                  {"36 km/h", 10},
                                  {"30 mph", 13.411},
                                  {"30mph;40mph", 13.411},
                                  {"none", NAN},
                                  {"0", NAN},
                                  {0}});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_matches_only_a_whole_choice),
        cmocka_unit_test(numbers_are_read_as_people_type_them),
        cmocka_unit_test(lengths_have_units),
        cmocka_unit_test(speeds_are_in_kilometres_an_hour_unless_they_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
