#include "imports.h"

#define A "[10,60]"
#define B "[10.02,60]"
#define C "[10.02,60.01]"
#define D "[10,60.01]"
#define RING "[" A "," B "," C "," D "," A "]"
#define SHAPE(type, coordinates) "{\"type\":\"" type "\",\"coordinates\":" coordinates "}"
#define FEATURE(properties, shape)                                                                 \
    "{\"type\":\"Feature\",\"properties\":{" properties "},\"geometry\":" shape "}"
#define COLLECTION(features) "{\"type\":\"FeatureCollection\",\"features\":[" features "]}"
#define LINE SHAPE("LineString", RING)
#define PIT_LANE SHAPE("LineString", "[[10.001,60.001],[10.005,60.001]]")

TEST(every_kind_of_shape_gives_the_same_circuit)
{
    static const char *const texts[] = {
        SHAPE("LineString", "[[10,60,47]," B "," B "," C "," D "]"),
        SHAPE("Polygon", "[" RING "]"),
        SHAPE("MultiPolygon", "[[" RING "]]"),
        SHAPE("MultiLineString", "[[" A "," B "],[" D "," A "],[" D "," C "," B "]]"),
        "\xEF\xBB\xBF" FEATURE("\"width\":\"10\"", LINE),
        COLLECTION(FEATURE("", SHAPE("Point", C)) "," FEATURE("", "null") "," FEATURE("", LINE)),
        COLLECTION(FEATURE("", LINE) "," FEATURE("\"width\":1", PIT_LANE)),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_same_track("a.geojson", texts[i], LINE);
}

TEST(lengths_are_true_far_north_and_across_the_date_line)
{
    // At 60° north, a degree is 55,800 m of longitude and 111,412 m of latitude.
    static const char *const texts[] = {
        LINE,
        SHAPE("Polygon", "[[[179.99,60],[-179.99,60],[-179.99,60.01],[179.99,60.01]]]"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        Course course = import_course("a.geojson", texts[i]);
        assert_near(course.length, 2 * (1116.0 + 1114.1), 12);
        assert_int_equal(course_direction(&course), COURSE_ANTICLOCKWISE);
        course_free(&course);
    }
}

TEST(the_circuit_gives_the_title_and_the_width)
{
    Track track =
        import_text("a.json", COLLECTION(FEATURE("\"name\":\"Pits\"", PIT_LANE) "," FEATURE(
                                  "\"Name\":\"Ring\\nRoad\",\"width\":14", LINE)));
    assert_string_equal(track.title, "Ring Road");
    assert_near(track.vertices[0].width, 14, 1e-6);
    track_free(&track);
}

TEST(tags_tell_the_circuit_from_what_lies_round_it)
{
#define WIDER "[[9.9999,59.99995],[10.0201,59.99995],[10.0201,60.01005],[9.9999,60.01005]]"
#define NARROWER "[[10.0001,60.00005],[10.0199,60.00005],[10.0199,60.00995],[10.0001,60.00995]]"
#define EDGES                                                                                      \
    FEATURE("\"role\":\"outer edge\"", SHAPE("LineString", WIDER))                                 \
    "," FEATURE("\"name\":\"Inner border\"", SHAPE("LineString", NARROWER))
    static const char *const texts[] = {
        COLLECTION(
            FEATURE("\"highway\":\"raceway\"", LINE) "," FEATURE("", SHAPE("LineString", WIDER))),
        COLLECTION(FEATURE("", LINE) "," FEATURE("", SHAPE("Polygon", "[" WIDER "]"))),
        COLLECTION(FEATURE("\"role\":\"centre\"", LINE) "," EDGES),
        FEATURE("\"width\":\"1000 cm\"", LINE),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_same_track("a.geojson", texts[i], LINE);
    assert_summary("a.json", COLLECTION(EDGES), "*a lap of 44?? m: *midway between the two edges");
}

TEST(an_unnamed_pit_lane_and_a_short_cut_are_dropped)
{
#define PITS "[" A ",[10.001,59.9998],[10.019,59.9998]," B "]"
#define FORKED                                                                                     \
    SHAPE("MultiLineString",                                                                       \
          "[[" A "," B "]," PITS ",[" B "," C "," D "],[" D "," A "],[" B "," D "]]")
    assert_same_track("a.geojson", FORKED, LINE);
    assert_summary("a.geojson", FORKED, "*ways round; skipped 2 other lines*");
}

#define RACEWAY "\"highway\":\"raceway\""
#define AREA SHAPE("Polygon", "[" RING "]")
#define KART                                                                                       \
    SHAPE("LineString", "[[10.005,60.002],[10.009,60.002],[10.009,60.004],[10.005,60.002]]")
#define FENCE SHAPE("LineString", "[[9.9,59.99],[10.1,59.99],[10.1,60.02],[9.9,60.02],[9.9,59.99]]")

TEST(the_circuit_is_found_among_stray_lines)
{
    static const char *const texts[] = {
        COLLECTION(AREA "," KART),
        COLLECTION(AREA "," FEATURE("\"highway\":\"service\"", FENCE)),
        COLLECTION(FEATURE("\"highway\":\"primary\"", LINE) "," KART),
        COLLECTION(LINE "," FEATURE("\"building\":\"yes\",\"name\":\"Centre\"", KART)),
        COLLECTION(LINE "," FEATURE("\"name\":\"Site boundary\"", FENCE)),
        COLLECTION(FEATURE("\"leisure\":\"track\"", AREA) "," FEATURE(RACEWAY, KART)),
        COLLECTION(LINE "," FEATURE(RACEWAY ",\"sport\":\"karting\"", KART)),
        COLLECTION(FEATURE(RACEWAY, LINE) "," FEATURE(RACEWAY ",\"area\":\"yes\"", AREA)),
        COLLECTION(FEATURE(RACEWAY, LINE) "," FEATURE(RACEWAY ",\"type\":\"circuit\"", LINE)),
        COLLECTION(LINE "," SHAPE("LineString", "[[10.001,60]," B "," C ",[10.01,60.01]]")),
        FEATURE("\"width\":\"10-12\"", LINE),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_same_track("a.geojson", texts[i], LINE);
    assert_summary("a.geojson", texts[0], "*skipped 1 other line of 76? m*");
}

TEST(a_piece_named_after_the_pits_may_be_part_of_the_lap)
{
#define MOST FEATURE(RACEWAY, SHAPE("LineString", "[" A "," B "," C "," D "]"))
#define REST FEATURE("\"name\":\"Pit Exit Straight\"", SHAPE("LineString", "[" D "," A "]"))
    assert_length("a.geojson", COLLECTION(MOST "," REST "," FEATURE(RACEWAY, KART)), 4460);
}

TEST(a_pit_lane_is_dropped_though_it_is_the_longer_way)
{
#define SMALL "[10.001,60],[10.0015,60],[10.0015,60.001],[9.9995,60.001],[9.9995,60]," A
#define LOOP "[" A ",[10.0001,59.9998],[10.0009,59.9998],[10.001,60]]"
    assert_same_track("a.geojson",
                      SHAPE("MultiLineString", "[[" A ",[10.001,60]],[" SMALL "]," LOOP "]"),
                      SHAPE("LineString", "[" A "," SMALL "]"));
}

// Part of a circle, in turns. The radius is in metres.
static void append_edge(GString *text, double radius, double from, double to, int sides)
{
    g_string_append(text, ",{\"properties\":{\"role\":\"edge\"},\"type\":\"LineString\","
                          "\"coordinates\":[");
    for (int i = 0; i <= sides; i++) {
        Vec2 way = vec2_from_heading(TAU * (from + (to - from) * i / sides));
        g_string_append_printf(text, "%s[%.8f,%.8f]", i ? "," : "", 10 + radius * way.x / 55800,
                               60 + radius * way.z / 111412);
    }
    g_string_append(text, "]}");
}

TEST(edges_may_be_in_pieces_of_any_density_within_grounds)
{
    g_autoptr(GString) text =
        g_string_new("[" SHAPE("Polygon", "[[[9.9,59.99],[10.1,59.99],[10.1,60.02],[9.9,60.02]]]"));
    append_edge(text, 294, 0, 0.5, 20);
    append_edge(text, 306, 0, 1, 8000);
    append_edge(text, 294, 0.5, 1, 20);
    g_string_append_c(text, ']');
    assert_length("a.geojson", text->str, TAU * 300);
}

TEST(faults_are_named)
{
    static const char *const cases[][2] = {
        {"", "a.json: the file is empty"},
        {"{\n\"type\": NaN}", "a.json:2: this is not JSON*"},
        {SHAPE("Point", A), "a.json: there is no circuit*"},
        {SHAPE("LineString", "[" A "," B "]"), "a.json: too few points*"},
        {SHAPE("LineString", "[" A ",[10,null]]"), "a.json: point 2 of shape 1: *two numbers*"},
        {SHAPE("LineString", "[[500000,4000000]]"), "*not a longitude and a latitude*"},
        {SHAPE("LineString", "[" A ",[-170,-59]]"), "*limit of 100 km*"},
        {FEATURE("\"width\":2", LINE), "*too narrow for the car*"},
        {FEATURE("\"width\":-3", LINE), "*width must be a length*"},
        {COLLECTION(LINE "," FENCE), "*may be a fence*"},
        {COLLECTION(LINE "," LINE), "*more than one circuit*"},
        {SHAPE("MultiLineString", "[[" A "," B "],[" C "," D "]]"), "*do not join*"},
        {SHAPE("MultiLineString", "[[" A "," B "],[" B "," C "],[" B "," D "]]"), "*forks*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused("a.json", cases[i][0], cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_shape_gives_the_same_circuit),
        cmocka_unit_test(lengths_are_true_far_north_and_across_the_date_line),
        cmocka_unit_test(the_circuit_gives_the_title_and_the_width),
        cmocka_unit_test(tags_tell_the_circuit_from_what_lies_round_it),
        cmocka_unit_test(an_unnamed_pit_lane_and_a_short_cut_are_dropped),
        cmocka_unit_test(the_circuit_is_found_among_stray_lines),
        cmocka_unit_test(a_piece_named_after_the_pits_may_be_part_of_the_lap),
        cmocka_unit_test(a_pit_lane_is_dropped_though_it_is_the_longer_way),
        cmocka_unit_test(edges_may_be_in_pieces_of_any_density_within_grounds),
        cmocka_unit_test(faults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
