#include "imports.h"

#define A "<trkpt lat='60' lon='10'><ele>4</ele><name>Start</name></trkpt>"
#define B "<trkpt lon='10.02' lat='60'/>"
#define C "<trkpt lat='60.01' lon='10.02'/>"
#define D "<trkpt lat='60.01' lon='10'/>"
#define SEGMENT(points) "<trkseg>" points "</trkseg>"
#define TRACK(body) "<trk>" body "</trk>"
#define GPX(body) "<?xml version='1.0'?>\n<gpx xmlns='x'>" body "</gpx>"
#define CLEAN GPX(TRACK(SEGMENT(A B C D)))

#define RING "<coordinates>\n10,60,0 10.02, 60\t10.02,60.01,3\r\n10,60.01 10,60</coordinates>"
#define FENCE "<coordinates>9.9,59.9 10.1,59.9 10.1,60.1 9.9,60.1</coordinates>"
#define POLYGON(ring)                                                                              \
    "<Polygon><outerBoundaryIs><LinearRing>" ring "</LinearRing></outerBoundaryIs></Polygon>"
#define PLACEMARK(body) "<Placemark>" body "</Placemark>"
#define KML(body) "<kml><Document><Folder>" body "</Folder></Document></kml>"
#define COORD(place) "<when/><gx:coord>" place " 9</gx:coord>"

TEST(every_kind_of_line_gives_the_same_circuit)
{
    static const char *const texts[] = {
        GPX("<wpt lat='1' lon='1'/>" TRACK(SEGMENT(A B) SEGMENT() SEGMENT(C D))),
        GPX(TRACK(SEGMENT("<trkpt lat='0' lon='0'/>" A B "<trkpt/>" C D))),
        GPX(TRACK(SEGMENT(A B C D A)) TRACK(SEGMENT(A B C D A))),
        GPX("<rte><rtept lat='60' lon='10'/><rtept lat='60' lon='10.02'/>"
            "<rtept lat='60.01' lon='10.02'/><rtept lat='60.01' lon='10'/></rte>"),
        KML(PLACEMARK("<Point><coordinates>1,1</coordinates></Point>") PLACEMARK(POLYGON(RING))),
        KML(PLACEMARK("<LineString>" RING "</LineString>") PLACEMARK(POLYGON(FENCE))),
        KML(PLACEMARK("<gx:MultiTrack><gx:Track>" COORD("10 60")
                          COORD("10.02 60") "</gx:Track><gx:Track>" COORD("10.02 60.01")
                              COORD("10 60.01") "</gx:Track></gx:MultiTrack>")),
        GPX(TRACK(SEGMENT(A B) SEGMENT(C D A) SEGMENT(B C))),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_same_track("a.gpx", texts[i], CLEAN);
    assert_length("a.KML", texts[5], 4460);
}

TEST(the_track_gives_the_title)
{
    Track track =
        import_text("a.gpx", GPX(TRACK("<name><![CDATA[A & B]]></name>" SEGMENT(A B C D))));
    assert_string_equal(track.title, "A & B");
    track_free(&track);
}

TEST(faults_are_named)
{
    static const char *const cases[][2] = {
        {"", "a.gpx:1: not well-formed XML*"},
        {"<gpx>\n<trk>" A B C D, "a.gpx:2: not well-formed XML*"},
        {GPX("<wpt lat='1' lon='1'/>"), "a.gpx: there is no circuit*"},
        {GPX(TRACK("<trkpt lat='NaN' lon='1'/>")), "a.gpx:2: '1' and 'NaN' are not*"},
        {GPX(TRACK("<trkpt lat='91' lon='1'/>")), "a.gpx:2: *not a longitude and a latitude*"},
        {KML("<LineString><coordinates>10,5,60,5 10,6,60,5</coordinates></LineString>"),
         "*points for decimals"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused("a.gpx", cases[i][0], cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_line_gives_the_same_circuit),
        cmocka_unit_test(the_track_gives_the_title),
        cmocka_unit_test(faults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
