// The files are encoded here by their field numbers, so that a slip in pbf.proto cannot hide.
#include <zlib.h>

#include "reading.h"

#define XML                                                                                        \
    "<osm><bounds minlat='49.99' minlon='9.99' maxlat='50.01' maxlon='10.01'/>"                    \
    "<node id='1' lat='50' lon='10'/><node id='3' lat='50' lon='10.001'/>"                         \
    "<node id='2' lat='50.001' lon='10'><tag k='natural' v='water'/></node>"                       \
    "<way id='7'><nd ref='1'/><nd ref='2'/><nd ref='3'/><nd ref='1'/>"                             \
    "<tag k='name' v='Mill\uFFFD'/></way>"                                                         \
    "<relation id='9'><member type='node' ref='2'/><member type='way' ref='7' role='outer'/>"      \
    "<tag k='type' v='multipolygon'/><tag k='natural' v='water'/></relation></osm>"

#define SIGNED(value) ((value) < 0 ? -2 * (int64_t)(value)-1 : 2 * (int64_t)(value))
#define PACKED(...) packed((int64_t[]){__VA_ARGS__, -1})
#define MESSAGE(...) concatenate((GString *[]){__VA_ARGS__, NULL})

enum { RAW = 1, ZLIB = 3, LZ4 = 6, ZSTD = 7 }; // a blob's fields
enum { NATURAL = 1, WATER, NAME, MILL, TYPE, MULTIPOLYGON, OUTER };

// Each function takes over the strings that it is given.
static GString *concatenate(GString **parts)
{
    GString *bytes = g_string_new(NULL);
    for (; *parts; parts++) {
        g_string_append_len(bytes, (*parts)->str, (gssize)(*parts)->len);
        g_string_free(*parts, true);
    }
    return bytes;
}

static GString *packed(const int64_t *values)
{
    GString *bytes = g_string_new(NULL);
    for (; *values >= 0; values++) {
        int64_t value = *values;
        for (; value >= 0x80; value >>= 7)
            g_string_append_c(bytes, (char)(value | 0x80));
        g_string_append_c(bytes, (char)value);
    }
    return bytes;
}

static GString *number(int id, int64_t value)
{
    return PACKED(id * 8, value);
}

static GString *field(int id, GString *bytes)
{
    return MESSAGE(PACKED(id * 8 + 2, (int64_t)bytes->len), bytes);
}

static GString *text(int id, const char *value)
{
    return field(id, g_string_new(value));
}

static GString *blob(const char *type, int compression, GString *content)
{
    int64_t raw_size = (int64_t)content->len;
    if (compression == ZLIB) {
        Bytef buffer[1024];
        uLongf size = sizeof buffer;
        assert_int_equal(compress(buffer, &size, (Bytef *)content->str, content->len), Z_OK);
        g_string_append_len(g_string_truncate(content, 0), (char *)buffer, (gssize)size);
    }
    GString *body = MESSAGE(number(2, raw_size), field(compression, content));
    GString *header = MESSAGE(text(1, type), number(3, (int64_t)body->len));
    return MESSAGE(g_string_new_len((char[]){0, 0, 0, (char)header->len}, 4), header, body);
}

static GString *header_blob(const char *feature)
{
    GString *box = MESSAGE(number(1, SIGNED(9990000000)), number(2, SIGNED(10010000000)),
                           number(3, SIGNED(50010000000)), number(4, SIGNED(49990000000)));
    return blob("OSMHeader", RAW,
                MESSAGE(field(1, box), text(4, "OsmSchema-V0.6"), text(4, feature)));
}

static GString *plain_node(int id, int latitude, int longitude, GString *tags)
{
    return field(1, MESSAGE(number(1, SIGNED(id)), tags, number(8, SIGNED(latitude)),
                            number(9, SIGNED(longitude))));
}

// In millionths of a degree from 50 N, 10 E.
static GString *nodes(bool dense)
{
    if (dense)
        return field(2, MESSAGE(field(1, PACKED(SIGNED(1), SIGNED(1), SIGNED(1))),
                                field(8, PACKED(0, SIGNED(1000), SIGNED(-1000))),
                                field(9, PACKED(0, 0, SIGNED(1000))),
                                field(10, PACKED(0, NATURAL, WATER, 0, 0))));
    GString *tags = MESSAGE(field(2, PACKED(NATURAL)), field(3, PACKED(WATER)));
    return MESSAGE(plain_node(1, 0, 0, g_string_new("")), plain_node(2, 1000, 0, tags),
                   plain_node(3, 0, 1000, g_string_new("")));
}

static GString *town(bool dense, int compression)
{
    GString *strings =
        MESSAGE(text(1, ""), text(1, "natural"), text(1, "water"), text(1, "name"),
                text(1, "Mill\xFF"), text(1, "type"), text(1, "multipolygon"), text(1, "outer"));
    GString *way = MESSAGE(number(1, 7), field(2, PACKED(NAME)), field(3, PACKED(MILL)),
                           field(8, PACKED(SIGNED(1), SIGNED(1), SIGNED(1), SIGNED(-2))));
    GString *relation = MESSAGE(number(1, 9), field(2, PACKED(TYPE, NATURAL)),
                                field(3, PACKED(MULTIPOLYGON, WATER)), field(8, PACKED(0, OUTER)),
                                field(9, PACKED(SIGNED(2), SIGNED(5))), field(10, PACKED(0, 1)));
    GString *block = MESSAGE(field(1, strings), field(2, nodes(dense)), field(2, field(3, way)),
                             field(2, field(4, relation)), number(17, 1000),
                             number(19, 50000000000), number(20, 10000000000));
    return MESSAGE(header_blob("DenseNodes"), blob("OSMData", compression, block));
}

static void assert_file_refused(GString *file, const char *cause, const char *remedy)
{
    assert_refused(file->str, file->len, cause, remedy);
    g_string_free(file, true);
}

TEST(every_encoding_gives_what_xml_does)
{
    uint64_t hash = take_hash(read_text(XML));
    for (int i = 0; i < 4; i++) {
        g_autoptr(GString) file = town(i % 2, i / 2 ? ZLIB : RAW);
        g_autoptr(OsmExtract) extract = read_bytes(file->str, file->len);
        assert_int_equal(extract->hash, hash);
        assert_near(extract->bounds.max.x, 717, 1);
        assert_int_equal(extract->areas[0].id, -9);
    }
}

TEST(what_cannot_be_read_is_named)
{
    assert_file_refused(town(true, LZ4), "LZ4", "osmium cat");
    assert_file_refused(town(true, ZSTD), "zstd", "osmium cat");
    assert_file_refused(header_blob("HistoricalInformation"), "history", "osmium time-filter");
    assert_file_refused(header_blob("Teleports"), "'Teleports'", "Export");
}

TEST(a_download_that_is_cut_off_or_damaged_says_so)
{
    g_autoptr(GString) file = town(true, ZLIB);
    g_autoptr(GString) header = header_blob("DenseNodes");
    for (size_t size = 5; size < file->len; size++)
        if (size != header->len) // a file may end after any blob
            assert_refused(file->str, size, "cut off", "download it again");
    file->str[file->len - 10] ^= 1;
    assert_refused(file->str, file->len, "damaged", "download it again");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_what_xml_does),
        cmocka_unit_test(what_cannot_be_read_is_named),
        cmocka_unit_test(a_download_that_is_cut_off_or_damaged_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
