#include "imports.h"

#define ROWS "0,0,5,6\n400.5,0,5,6\n400.5,150,4.5,4\n0,220,5,6\n"
#define HEADER "x,y,right,left\n"
#define BARE "0,0\n400,0\n400,150\n0,220\n"

TEST(a_table_reads_the_same_however_it_is_saved)
{
    static const char *const texts[] = {
        ROWS,
        "# x_m,y_m,w_tr_right_m,w_tr_left_m\n" ROWS "0,0,5,6",
        "My circuit, 2024\n\n" HEADER ",,,\n" ROWS "\n# the end\n",
        "My circuit\n" ROWS,
        "\xEF\xBB\xBFX;Y;Right;Left\r\n0;0;5;6\r\n400,5;0;5;6\r\n400,5;150;4,5;4\r\n0;220;5;6\r\n",
        "0\t0\t5\t6\r400,5\t0\t5\t6\r400,5\t150\t4,5\t4\r0\t220\t5\t6",
        "  0 0 5 6\n400.5   0 5 6\n400.5 150 4.5 4\n0 220 5 6 \n",
        "\"0\",\"0\",5,6\n\"400,5\",0,5,6\n\"400,5\",150,\"4,5\",4\n0,220,5,6,\n",
        "Left (m),note,Y,Right width,X\n6,\"a, "
        "b\",0,5,0\n6,,0,5,400.5\n4,,150,4.5,400.5\n6,,220,5,0",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_same_track("a.csv", texts[i], HEADER ROWS);
}

TEST(a_quoted_cell_may_hold_line_breaks)
{
#define NOTED "x,y,note\n0,0,\"the \"\"pits\"\"\r\n9,9\n\"\n400,0,\"stray\n400,150\n"
    assert_same_track("a.csv", NOTED "0,220,\"last\"", "0,0\n400,0\n400,150\n0,220\n");
    assert_refused("a.csv", NOTED "?,220\n", "a.csv:7: x is '?'*");
}

TEST(units_are_converted_and_the_width_defaults)
{
    assert_same_track("a.csv", "x_km,y_km,width\n0,0,10\n.4,0,10\n.4,.15,10\n0,.22,10", BARE);
}

TEST(longitude_and_latitude_become_metres)
{
    Course course = import_course("a.csv", "lat,lon\n0,0\n0,0.01\n0.01,0.01\n0.01,0\n");
    assert_near(course.length, 2 * (1113.2 + 1105.7), 12);
    assert_int_equal(course_direction(&course), COURSE_ANTICLOCKWISE);
    course_free(&course);
}

TEST(what_a_logger_adds_is_passed_over)
{
#define DEGREES "60,10\n60,10.02\n60.01,10.02\n60.01,10\n"
    static const char *const texts[] = {
        "lat,lon\ndeg,deg\ngps,gps\n0,0\n" DEGREES "0.0,0.0\nNaN,NaN\n60,\n",
        "lat,lon,note\n,,no fix\n" DEGREES "lat,lon,note\nTotal,4\n",
        ("Latitude,Longitude,Lat,Long,Left wheel,Tyre width\n" DEGREES),
        "lat,lon,x,y\n60,10,0,0\n60,10.02,90,0\n60.01,10.02,90,90\n60.01,10,0,90\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_same_track("a.txt", texts[i], "lat,lon\n" DEGREES);
    assert_same_track("a.csv", "x,y\n[km],[km]\n0,0\n.4,0\n.4,.15\n0,.22\nSum,.37", BARE);
    assert_summary("a.csv", texts[0],
                   "Imported a.csv, a lap of 44?? m: *width of 10 m*skipped 4 points*");
}

TEST(a_stale_first_fix_distorts_nothing)
{
    assert_length("a.csv", "lat,lon\n-30,140\n" DEGREES DEGREES, 4460);
}

TEST(metres_that_agree_with_the_degrees_are_kept)
{
    assert_same_track(
        "a.csv",
        "lat,lon,x,y\n60,10,0,0\n60,10.02,1116,0\n60.01,10.02,1116,1114\n60.01,10,0,1114\n",
        "0,0\n1116,0\n1116,1114\n0,1114\n");
}

TEST(a_distance_column_shows_the_unit)
{
    assert_same_track("a.csv", "x,y,distance\n0,0,0\n4000,0,400\n4000,1500,550\n0,2200,956\n",
                      BARE);
}

TEST(a_unit_is_read_wherever_it_is_given)
{
    static const char *const texts[] = {"x,y\nfoot,ft.\n" BARE, "ft,ft\nx,y\n" BARE,
                                        "x,y\n# ft,ft\n" BARE, "Units: feet\nx,y\n" BARE};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_same_track("a.csv", texts[i], "x_ft,y_ft\n" BARE);
    assert_summary("a.csv", "x (yards),y (yards)\n" BARE, "*read x and y as yards*");
    assert_summary("a.csv", BARE, "*assumed metres*");
    assert_refused("a.csv", "x,y\npx,px\n" BARE, "a.csv:2: 'px' is not a unit*");
}

TEST(a_distance_column_overrules_no_named_unit)
{
#define MEASURED "0,0,0\n4000,0,400\n4000,1500,550\n0,2200,956\n"
    assert_same_track("a.csv", "x,y,s_m\n" MEASURED, BARE);
    assert_same_track("a.csv", "x,y,Odometer\n0,0,1\n4000,0,1.4\n4000,1500,1.55\n0,2200,1.956",
                      BARE);
    assert_length("a.csv", "x,y,s\n" MEASURED, 11760);
    assert_summary("a.csv", "x_m,y_m,Distance Traveled\n" MEASURED, "*11??? m*0.1 times as long*");
}

TEST(other_columns_are_not_taken_for_positions_or_widths)
{
    static const char *const texts[] = {
        "x,y,Lat,Long\n0,0,0,.1\n400,0,.002,0\n400,150,0,.101\n0,220,.001,.1\n",
        "x,y,Lat,Long\nm,m,g,m/s2\n0,0,5,5\n400,0,5.001,5\n400,150,5,5.001\n0,220,5,5\n",
        "x,y,z,w\n0,0,0,.7\n400,0,0,.7\n400,150,0,.7\n0,220,0,.7\n",
        "x,y,L,R,W\n0,0,0,1,250\n400,0,0,0,0\n400,150,1,0,90\n0,220,0,0,250\n",
        "x,y,width\n0,0,10\nNaN,NaN,\n400,0,\n400,150,\n0,220,\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_same_track("a.csv", texts[i], BARE);
    assert_refused("a.csv", "x,y,w\n0,0,2\n40,0,2\n0,22,2\n", "*--scale 10");
    assert_same_track("a.csv",
                      "myLatitude(WGS84),LONGITUDE E/W,Latitude error\n-999,-999\n" DEGREES,
                      "lat,lon\n" DEGREES);
}

TEST(edges_have_many_names)
{
#define EDGES "0,0,9,9\n400,0,391,9\n400,300,391,291\n0,300,9,291\n"
    static const char *const texts[] = {
        "x1,y1,x2,y2\n" EDGES, "x_in,y_in,x_out,y_out\n" EDGES,
        "LeftEdge_Easting,LeftEdge_Northing,RightEdge_Easting,RightEdge_Northing\n" EDGES,
        "x,y,color\n0,0,1\n400,0,1\n400,300,1\n0,300,1\n9,9,2\n391,9,2\n391,291,2\n9,291,2\n",
        "x,y,side\n0,0,L\n400,0,L\n400,300,L\n0,300,L\n9,9,R\n391,9,R\n391,291,R\n9,291,R\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_same_track("a.csv", texts[i], "left_x,left_y,right_x,right_y\n" EDGES);
}

TEST(two_edges_give_the_line_between_them)
{
    g_autoptr(GString) edges = g_string_new("left_x,left_y,right_x,right_y\n");
    g_autoptr(GString) cones = g_string_new("colour,x,y\norange,0,0\n");
    for (int i = 0; i < 60; i++) {
        double x = sin(TAU * i / 60), y = cos(TAU * i / 60);
        g_string_append_printf(edges, "%f,%f,%f,%f\n", 56 * x, 56 * y, 44 * x, 44 * y);
        g_string_append_printf(cones, "blue,%f,%f\nyellow,%f,%f\n", 56 * x, 56 * y, 44 * y, 44 * x);
    }
    assert_length("a.csv", edges->str, 50 * TAU);
    assert_length("a.csv", cones->str, 50 * TAU);
    Track track = import_text("a.csv", cones->str);
    assert_near(track.vertices[0].width, 12, 0.2);
    track_free(&track);
}

TEST(the_name_gives_the_format_and_the_title)
{
    Track track = import_text("some.folder/Red_Ring.CSV", BARE);
    assert_string_equal(track.title, "Red Ring");
    track_free(&track);
    assert_refused("a.kmz", BARE, "a.kmz: *.xml, .csv or .geojson");
}

TEST(a_bad_value_is_named_with_its_line)
{
    assert_refused("a.csv", HEADER "\nNaN,0,5,5\n" ROWS, "a.csv:3: x is 'NaN'*");
    assert_refused("a.csv", "nan,0\n" BARE, "a.csv:1: 'nan,0' is not a row of numbers*");
    assert_refused("a.csv", ROWS "#N/A,1,5,5", "a.csv:5: x is '#N/A'*");
    assert_refused("a.csv", ROWS "1,1e999,5,5", "a.csv:5: y is*");
    assert_refused("a.csv", ROWS "1,1,5", "a.csv:5: left is missing");
    assert_refused("a.csv", HEADER ROWS "1,1,1,1", "a.csv:6: *too narrow for the car*");
    assert_refused("a.csv", HEADER ROWS "1,1,-1,9", "a.csv:6: *negative*");
}

TEST(what_could_be_misread_is_refused)
{
    assert_refused("a.csv", HEADER "0,5,0,5,5,5,6,5\n", "a.csv:2: *decimal commas*");
    assert_refused("a.csv", "0,5,0,5,5,5,6,5\n", "a.csv:1: *decimal commas*");
    assert_refused("a.csv", "0,0,9\n400,0,9\n0,220,9\n", "a.csv:1: 3 columns need a header*");
    assert_refused("a.csv", "a,b\n" BARE, "a.csv:1: *header*");
    assert_refused("a.csv", "x,y,X\n", "a.csv:1: columns 1 and 3 both give x");
    assert_refused("a.csv", "x,y,right\n", "a.csv:1: only one edge*");
    assert_refused("a.csv", "x,y,half width\n", "a.csv:1: *'half width' is unclear*");
    assert_refused("a.csv", "0;0\n400,5;0\n0;220.5\n", "a.csv:3: *decimal mark");
    assert_refused("a.csv", "0;0\n1,250;0\n900;500\n0;220\n", "a.csv:2: *thousands*");
    assert_refused("a.csv", "x,y,z\n0,0,0\n400,20,0\n0,5,220\n", "a.csv: *height*");
    assert_refused("a.csv", "7.42,43.73\n7.43,43.73\n7.43,43.74\n", "a.csv: *longitude*");
}

TEST(what_is_no_circuit_is_refused)
{
    assert_refused("a.csv", "", "a.csv: there are no points*");
    assert_refused("a.csv", "0,0\n100,0\n", "a.csv: too few points*");
    assert_refused("a.csv", "0,0\n100,0\n300,0\n0,0\n", "a.csv: *along one line*");
    assert_refused("a.csv", "0,0\n50,50\n100,60\n150,50\n200,0\n", "a.csv: *ends 200 m from*");
}

// A figure of eight that starts at its crossing, logged with a drift to one side.
static char *log_of_eight(double laps, double drift)
{
    const int points_a_lap = 301;
    GString *text = g_string_new(NULL);
    for (int i = 0; i < laps * points_a_lap; i++) {
        double share = (double)i / points_a_lap, angle = 2 * G_PI * share;
        g_string_append_printf(text, "%.2f,%.2f\n", 200 * sin(angle),
                               80 * sin(2 * angle) + drift * share);
    }
    return g_string_free(text, false);
}

TEST(a_table_of_several_laps_gives_the_first)
{
    assert_same_track("a.csv", BARE BARE, BARE);
    assert_same_track("a.csv", HEADER ROWS ROWS ROWS, HEADER ROWS);
    g_autofree char *one = log_of_eight(1, 0);
    Course lap = import_course("a.csv", one);
    static const double laps[] = {1.02, 1.4, 2, 3.5};
    for (size_t i = 0; i < G_N_ELEMENTS(laps); i++) {
        g_autofree char *log = log_of_eight(laps[i], 4);
        Course course = import_course("a.csv", log);
        assert_near(course.length, lap.length, 6);
        course_free(&course);
    }
    course_free(&lap);
}

TEST(a_circuit_that_only_shares_its_start_straight_is_kept_whole)
{
    Course course = import_course("a.csv", "0,0\n200,0\n200,100\n0,100\n"
                                           "0,0\n200,0\n200,-100\n0,-100\n");
    assert_near(course.length, 1200, 30);
    course_free(&course);
}

TEST(limits_are_named)
{
    assert_refused("a.csv", "0,0\n40000,0\n0,40000\n", "a.csv: *limit of 100 km");
    assert_refused("a.csv", BARE "2e7,0\n", "a.csv:5: *10,000 km*");
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < TRACK_MAX_POINTS + 5; i++)
        g_string_append(text, "1,2\n");
    assert_refused("a.csv", text->str, "a.csv:*100,000 points");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_reads_the_same_however_it_is_saved),
        cmocka_unit_test(a_quoted_cell_may_hold_line_breaks),
        cmocka_unit_test(units_are_converted_and_the_width_defaults),
        cmocka_unit_test(longitude_and_latitude_become_metres),
        cmocka_unit_test(what_a_logger_adds_is_passed_over),
        cmocka_unit_test(a_stale_first_fix_distorts_nothing),
        cmocka_unit_test(metres_that_agree_with_the_degrees_are_kept),
        cmocka_unit_test(a_distance_column_shows_the_unit),
        cmocka_unit_test(two_edges_give_the_line_between_them),
        cmocka_unit_test(the_name_gives_the_format_and_the_title),
        cmocka_unit_test(a_bad_value_is_named_with_its_line),
        cmocka_unit_test(what_could_be_misread_is_refused),
        cmocka_unit_test(what_is_no_circuit_is_refused),
        cmocka_unit_test(a_table_of_several_laps_gives_the_first),
        cmocka_unit_test(a_circuit_that_only_shares_its_start_straight_is_kept_whole),
        cmocka_unit_test(limits_are_named),
        cmocka_unit_test(a_unit_is_read_wherever_it_is_given),
        cmocka_unit_test(a_distance_column_overrules_no_named_unit),
        cmocka_unit_test(other_columns_are_not_taken_for_positions_or_widths),
        cmocka_unit_test(edges_have_many_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
