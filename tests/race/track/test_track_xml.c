#include "race/track/track_xml.h"

#include "core/list.h"
#include "core/random.h"
#include "testing.h"

#define POINTS "<point>0,0</point><point>90,0</point><point>0,90.5</point>"
#define TRACK(attributes, content) "<track version='1' " attributes ">" POINTS content "</track>"

static void assert_reads_plainly(const char *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    Track track = {0};
    assert_true(track_from_xml(&track, "t.xml", bytes, NULL));
    assert_string_equal(track.title, "Zürich");
    assert_int_equal(arrlen(track.vertices), 3);
    assert_near(track.vertices[2].position.z, 90.5, 0);
    assert_near(track.vertices[2].width, TRACK_DEFAULT_WIDTH, 0);
    track_free(&track);
}

static Track draw_track(Random *random)
{
    static const char *const PIECES[] = {"<",  "&amp;", "\"",     "'",       "]]>",   "\n", "\r",
                                         "\t", "\x1b",  "\uffff", "_x0001_", "_x001", "é",  " "};
    GString *title = g_string_new(NULL);
    for (int i = random_int(random, 0, 12); i > 0; i--)
        g_string_append(title, PIECES[random_int(random, 0, G_N_ELEMENTS(PIECES) - 1)]);
    Track track = {.title = g_string_free(title, false)};
    track.smoothing = (Smoothing)random_int(random, 0, 1);
    track.rounds = random_int(random, 0, TRACK_MAX_ROUNDS);
    track.reversed = random_chance(random, 50);
    track.start = random_real(random, 0, 3);
    for (int i = random_int(random, 3, 20); i > 0; i--) {
        TrackVertex vertex = {.width = random_chance(random, 50) ? 12 : random_real(random, 3, 60)};
        vertex.position.x = random_real(random, -1e4, 1e4);
        vertex.position.z = random_real(random, -1e-4, 1e-4);
        arrput(track.vertices, vertex);
    }
    return track;
}

TEST(any_track_reads_back_exactly)
{
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        Track track = draw_track(&random);
        g_autoptr(GBytes) bytes = track_to_xml(&track);
        Track read = {0};
        assert_true(track_from_xml(&read, "t.xml", bytes, NULL));
        assert_string_equal(read.title, track.title);
        assert_int_equal(read.smoothing, track.smoothing);
        assert_int_equal(read.rounds, track.rounds);
        assert_int_equal(read.reversed, track.reversed);
        assert_near(read.start, track.start, 0);
        assert_int_equal(arrlen(read.vertices), arrlen(track.vertices));
        assert_memory_equal(read.vertices, track.vertices,
                            arrlenu(track.vertices) * sizeof(TrackVertex));
        track_free(&read);
        track_free(&track);
    }
}

TEST(any_spelling_and_encoding_gives_the_same_track)
{
    static const char *const SPELLINGS[] = {
        "\ufeff" TRACK("title='Zürich'", ""),
        "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n" TRACK("title='Z\xfcrich'", ""),
        "<t:track xmlns:t='urn:t' xml:lang='de' title=\"Z&#252;rich\" version=' 1.0 '><?note?>"
        "<t:point>\n+0 , 0\n</t:point><t:point><![CDATA[9e1,0]]></t:point>"
        "<t:point>0,<!-- south -->90.5</t:point></t:track>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++)
        assert_reads_plainly(SPELLINGS[i], strlen(SPELLINGS[i]));
    size_t size = 0;
    g_autofree char *wide = g_convert(SPELLINGS[0], -1, "UTF-16BE", "UTF-8", NULL, &size, NULL);
    assert_reads_plainly(wide, size);
}

TEST(a_bad_file_is_refused_with_its_line_and_cause)
{
    static const char *const CASES[][2] = {
        {"", "1: the file is empty"},
        {"<track version='1'>\n<point></track>\n\n", "2: not well-formed XML"},
        {"\n<!DOCTYPE track [<!ENTITY a 'b'>]>" TRACK("", ""), "2: a DOCTYPE is not allowed"},
        {"<scene version='1'/>", "1: this is a <scene> file, not a <track>"},
        {"<track/>", "1: <track> needs the attribute \"version\""},
        {"<track version='3' banking='3'/>", "1: this track is version 3, from a newer Warren"},
        {"<track version='1'/>", "1: a track needs at least 3"},
        {TRACK("widht='12'", ""), "1: <track> takes no attribute \"widht\""},
        {TRACK("width='12,5'", ""), "1: the width of <track> must be one number, with a point"},
        {TRACK("width='61'", ""), "1: the width of <track> must be a number from 3 to 60"},
        {TRACK("width='2'", ""), "1: the track is too narrow for the car"},
        {TRACK("rounds='1.5'", ""), "1: the rounds of <track> must be a whole number from 0 to 6"},
        {TRACK("start='4'", ""), "1: the start of <track> must be a number from 0 to 3"},
        {TRACK("smoothing='x'", ""), "1: the smoothing of <track> must be b-spline or four-point"},
        {TRACK("", "\n<piont>1,1</piont>"), "2: <piont> does not belong in <track>"},
        {TRACK("", "5,5"), "1: there is stray text in <track>"},
        {TRACK("", "\n\n<point>nan,1</point>"), "3: the text of <point> must be two numbers"},
        {TRACK("", "<point>1,5,2</point>"), "1: the text of <point> must be two numbers"},
        {TRACK("", "<point/>"), "1: the text of <point> must be two numbers"},
        {TRACK("", "<point>1e9,0</point>"), "1: the text of <point> must be within the limit"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new(CASES[i][0], strlen(CASES[i][0]));
        g_autoptr(GError) error = NULL;
        g_autofree char *expected = g_strconcat("t.xml:", CASES[i][1], NULL);
        Track track = {0};
        assert_false(track_from_xml(&track, "t.xml", bytes, &error));
        assert_null(track.vertices);
        if (!g_str_has_prefix(error->message, expected))
            fail_msg("\"%s\" does not begin \"%s\"", error->message, expected);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_track_reads_back_exactly),
        cmocka_unit_test(any_spelling_and_encoding_gives_the_same_track),
        cmocka_unit_test(a_bad_file_is_refused_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
