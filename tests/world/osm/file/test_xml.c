#include <unistd.h>
#include <zlib.h>

#include "reading.h"
#include "world/osm/file/readers.h"

#define BOUNDS "<bounds minlat='49.99' minlon='9.99' maxlat='50.01' maxlon='10.01'/>"
#define NODE_1 "<node id='1' lat='50' lon='10'/>"
#define NODE_2 "<node id='2' lat='50.001' lon='10'/>"
#define TAGS "<tag k='highway' v='residential'/><tag k='name' v='Käse &amp; Brot'/>"
#define WAY "<way id='7'><nd ref='1'/><nd ref='2'/>" TAGS "</way>"
#define TOWN "<osm version='0.6'>\n" BOUNDS NODE_1 NODE_2 "\n" WAY "\n</osm>"

TEST(positions_are_metres_east_and_south_of_the_middle)
{
    g_autoptr(OsmExtract) extract = read_text(TOWN);
    assert_near(extract->origin.latitude, 50, 1e-9);
    assert_near(extract->bounds.max.x, 717, 1);
    assert_near(extract->bounds.min.z, -1112, 1);
    assert_near(extract->nodes[extract->ways[0].nodes[1]].position.z, -111.2, 0.1);
    assert_string_equal(osm_tag(extract->ways[0].tags, "name"), "Käse & Brot");
}

TEST(the_hash_is_the_same_however_the_town_was_saved)
{
    const char *const same[] = {
        "\xEF\xBB\xBF\r\n<?xml version='1.0'?>\r\n<!-- a copy -->" TOWN "\r\n",
        "<osm><note>Overpass</note>" WAY NODE_2 NODE_1 NODE_2 BOUNDS "<way id='7'/></osm>",
        "<osm><bound box='49.99,9.99,50.01,10.01'/>" NODE_1 NODE_2 WAY "</osm>",
        "<osm><bounds minlat='49.99' minlon='9.99' maxlat='50' maxlon='10'/>"
        "<bounds minlat='50' minlon='10' maxlat='50.01' maxlon='10.01'/>" NODE_1 NODE_2 WAY
        "<node id='3' action='delete' lat='50' lon='10'/>"
        "<way id='8' visible='false'><nd ref='1'/><nd ref='2'/>" TAGS "</way></osm>",
        "<osm>" BOUNDS "<way id='7'><bounds minlat='1' minlon='1' maxlat='2' maxlon='2'/>"
        "<nd ref='1' lat='50' lon='10'/><nd ref='2' lat='50.001' lon='10'/>"
        "<tag k='name' v='Käse &#38; Brot '/><tag k='source' v='survey'/>"
        "<tag k='highway' v='residential'/></way></osm>",
    };
    uint64_t hash = take_hash(read_text(TOWN));
    for (size_t i = 0; i < G_N_ELEMENTS(same); i++)
        assert_int_equal(take_hash(read_text(same[i])), hash);

    size_t size = 0;
    g_autofree char *wide = g_convert(TOWN, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    assert_int_equal(take_hash(read_bytes(wide, size)), hash);

    const char *moved = "<osm>" BOUNDS NODE_1 "<node id='2' lat='50.002' lon='10'/>" WAY "</osm>";
    assert_int_not_equal(take_hash(read_text(moved)), hash);
}

TEST(the_hash_never_changes)
{
    assert_int_equal(take_hash(read_text(TOWN)), 0x8a5b87aef4de5e39);
}

TEST(new_objects_from_an_editor_have_negative_ids)
{
    g_autoptr(OsmExtract) extract =
        read_text("<osm>" NODE_1 "<node id='-5' action='modify' lat='50.001' lon='10'/>"
                  "<way id='-6'><nd ref='1'/><nd ref='-5'/>" TAGS "</way></osm>");
    assert_int_equal(extract->ways[0].id, -6);
    assert_int_equal(extract->nodes[extract->ways[0].nodes[1]].id, -5);
}

TEST(overpass_can_spell_out_a_relation)
{
    g_autoptr(OsmExtract) extract = read_text(
        "<osm>" BOUNDS "<relation id='1'><member type='way' ref='5' role='outer'>"
        "<nd lat='50' lon='10'/><nd lat='50.001' lon='10'/><nd lat='50.001' lon='10.001'/></member>"
        "<member type='way' ref='6' role='outer'><nd lat='50' lon='10'/><nd lat='50' lon='10.001'/>"
        "<nd lat='50.001' lon='10.001'/></member>"
        "<tag k='type' v='multipolygon'/><tag k='natural' v='water'/></relation></osm>");
    assert_int_equal(arrlen(extract->areas), 1);
    assert_near(polygon_area(extract->areas[0].polygon.outline, 4), 111.2 * 71.7, 10);
}

TEST(a_way_is_cut_at_missing_nodes_and_unused_nodes_are_dropped)
{
    TownFile town = town_file_new(200);
    town_way(&town, "highway=service", "0,0 10,0 10,0 ? 20,0 ? 30,0 40,0 50,0");
    town_way(&town, "highway=service", "300,0 400,0");
    town_node(&town, "natural=tree", "5,5");
    town_node(&town, "created_by=JOSM", "6,6");
    g_autoptr(OsmExtract) extract = town_file_read(&town);
    assert_int_equal(arrlen(extract->ways), 2);
    assert_int_equal(arrlen(extract->ways[0].nodes), 2);
    assert_int_equal(arrlen(extract->ways[1].nodes), 3);
    assert_int_equal(arrlen(extract->nodes), 6);
}

TEST(neighbours_in_one_place_become_one_node_that_keeps_its_roads)
{
    g_autoptr(OsmExtract) extract =
        read_text("<osm>" NODE_1 NODE_2 "<node id='3' lat='50.001' lon='10'/>"
                  "<way id='1'><nd ref='1'/><nd ref='2'/><nd ref='3'/>" TAGS "</way>"
                  "<way id='2'><nd ref='3'/><nd ref='1'/>" TAGS "</way></osm>");
    assert_int_equal(arrlen(extract->ways[0].nodes), 2);
    assert_int_equal(extract->ways[0].nodes[1], extract->ways[1].nodes[0]);
}

TEST(tags_have_no_control_characters)
{
    g_autoptr(OsmExtract) extract = read_text(
        "<osm><node id='1' lat='0' lon='0'><tag k='name' v='%s&#10;b&#x9B;'/></node></osm>");
    assert_string_equal(osm_tag(extract->nodes[0].tags, "name"), "%s b\uFFFD");
}

TEST(what_is_not_a_town_gets_its_cause_and_remedy)
{
    static const struct {
        const char *text, *cause, *remedy;
    } CASES[] = {
        {"", "empty", "again"},
        {" \r\n", "empty", "again"},
        {"BZh91AY", "bzip2", "unpack"},
        {"PK\3\4town.osm", "zip", "unpack"},
        {"\xFF\xE0\4o5m2", "o5m", "osmium cat"},
        {"{\"type\": \"FeatureCollection\"}", "GeoJSON", "Export"},
        {"<?xml version='1.0'?>\n<!DOCTYPE html>\n<html>", "error page", "again"},
        {"You requested too many nodes (limit is 50000).", "too many nodes", "smaller area"},
        {"<osmChange version='0.6'/>", "osmChange", "Export"},
        {"<gpx/>", "<gpx>", "Export"},
        {"Dear Sir", "not OpenStreetMap", "Export"},
        {"<!DOCTYPE osm [<!ENTITY a 'b'>]><osm>&a;</osm>", "DOCTYPE", "remove"},
        {"<osm>\n<node id='1' id='2'/></osm>", "line 2", "mend"},
        {"<osm>" NODE_1 "<remark> runtime error: Query timed out </remark></osm>",
         "'runtime error: Query timed out'", "smaller area"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_refused(CASES[i].text, strlen(CASES[i].text), CASES[i].cause, CASES[i].remedy);
}

TEST(a_download_cut_off_anywhere_says_so)
{
    for (size_t size = strlen("<osm "); size < strlen(TOWN); size++)
        assert_refused(TOWN, size, "cut off", "download it again");
}

TEST(gzip_is_unpacked)
{
    uint8_t text[] = TOWN, packed[sizeof TOWN + 100];
    z_stream stream = {
        .next_in = text,
        .avail_in = strlen(TOWN),
        .next_out = packed,
        .avail_out = sizeof packed,
    };
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    assert_int_equal(take_hash(read_bytes(packed, stream.total_out)), take_hash(read_text(TOWN)));
    assert_refused(packed, stream.total_out / 2, "cut off", "again");
}

static void assert_path_refused(const char *path, const char *cause, const char *remedy)
{
    GError *error = NULL;
    assert_null(osm_extract_read(path, &error));
    assert_error(error, cause, remedy);
}

TEST(a_path_must_be_a_file_within_the_limit)
{
    TownFile town = town_file_new(100);
    g_autofree char *path = town_file_save(&town);
    g_autoptr(OsmExtract) extract = osm_extract_read(path, NULL);
    assert_non_null(extract);
    assert_int_equal(truncate(path, OSM_MAX_BYTES + 1), 0);
    assert_path_refused(path, "256 MiB", "osmium extract");
    assert_int_equal(truncate(path, 0), 0);
    assert_path_refused(path, "empty", "again");
    g_remove(path);
    assert_path_refused(path, "cannot read", path);
    assert_path_refused(g_get_tmp_dir(), "a folder", "open a .osm");
}

TEST(a_name_cannot_turn_round_the_text_that_follows_it)
{
    g_autoptr(OsmExtract) extract =
        read_text("<osm><node id='1' lat='0' lon='0'>"
                  "<tag k='name' v='&#x2067;é&#x202E;רחוב &#x202B;'/></node></osm>");
    assert_string_equal(osm_tag(extract->nodes->tags, "name"), "éרחוב");
}

static bool is_recognised(const char *text)
{
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    return osm_is_recognised(contents);
}

TEST(a_town_is_known_by_its_root_alone)
{
    assert_true(is_recognised("\xEF\xBB\xBF\n<?xml version='1.0'?><!-- <b> -->\n<osm version="));
    assert_false(is_recognised("<?xml version='1.0'?><gpx><osmand:speed/></gpx>"));
    assert_false(is_recognised("<!-- <osm> --><scene/>"));
    assert_false(is_recognised("<!-- <osm>"));
    assert_false(is_recognised(""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_are_metres_east_and_south_of_the_middle),
        cmocka_unit_test(the_hash_is_the_same_however_the_town_was_saved),
        cmocka_unit_test(the_hash_never_changes),
        cmocka_unit_test(new_objects_from_an_editor_have_negative_ids),
        cmocka_unit_test(overpass_can_spell_out_a_relation),
        cmocka_unit_test(a_way_is_cut_at_missing_nodes_and_unused_nodes_are_dropped),
        cmocka_unit_test(neighbours_in_one_place_become_one_node_that_keeps_its_roads),
        cmocka_unit_test(tags_have_no_control_characters),
        cmocka_unit_test(what_is_not_a_town_gets_its_cause_and_remedy),
        cmocka_unit_test(a_download_cut_off_anywhere_says_so),
        cmocka_unit_test(gzip_is_unpacked),
        cmocka_unit_test(a_town_is_known_by_its_root_alone),
        cmocka_unit_test(a_name_cannot_turn_round_the_text_that_follows_it),
        cmocka_unit_test(a_path_must_be_a_file_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
