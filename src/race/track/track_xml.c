#include "race/track/track_xml.h"

#include "core/list.h"

#define VERSION 2 // which adds `land`
#define DEFAULT_ROUNDS 5

const char *const SMOOTHING_NAMES[] = {
    [SMOOTHING_B_SPLINE] = "b-spline",
    [SMOOTHING_FOUR_POINT] = "four-point",
    NULL,
};

static double read_width(XmlElement element, double fallback)
{
    g_autofree char *text = xml_string(element, "width", "");
    char *end = NULL;
    double given = g_ascii_strtod(g_strstrip(text), &end);
    if (!*end && end > text && given >= 0 && given < TRACK_MIN_WIDTH)
        xml_fail(element, "the track is too narrow for the car: %g m, and it needs %g m", given,
                 TRACK_MIN_WIDTH);
    return xml_number(element, "width", TRACK_MIN_WIDTH, TRACK_MAX_WIDTH, fallback);
}

static TrackVertex *read_vertices(XmlElement root)
{
    double width = read_width(root, TRACK_DEFAULT_WIDTH);
    TrackVertex *vertices = NULL;
    xml_each (point, root, "point") {
        TrackVertex vertex = {.position = xml_point(point, XML_TEXT, MAX_COORDINATE)};
        vertex.width = read_width(point, width);
        arrput(vertices, vertex);
        if (arrlen(vertices) > TRACK_MAX_POINTS)
            xml_fail(point, "the track is past the limit of 100,000 points");
    }
    if (arrlen(vertices) < 3)
        xml_fail(root, "a track needs at least 3 <point> elements, and this has %td",
                 arrlen(vertices));
    return vertices;
}

Track track_from_element(XmlElement root)
{
    Track read = {.title = xml_string(root, "title", "")};
    read.smoothing = (Smoothing)xml_choice(root, "smoothing", SMOOTHING_NAMES, SMOOTHING_B_SPLINE);
    read.rounds = xml_integer(root, "rounds", 0, TRACK_MAX_ROUNDS, DEFAULT_ROUNDS);
    read.reversed = xml_boolean(root, "reversed", false);
    read.land = (Land)xml_choice(root, "land", LAND_NAMES, LAND_CLASSIC);
    read.vertices = read_vertices(root);
    double count = (double)arrlen(read.vertices);
    read.start = fmod(xml_number(root, "start", 0, count, 0), count);
    return read;
}

bool track_from_xml(Track *track, const char *name, GBytes *bytes, GError **error)
{
    XmlElement root = xml_open(name, bytes, "track", VERSION);
    Track read = track_from_element(root);
    if (!xml_close(root, error)) {
        track_free(&read);
        return false;
    }
    *track = read;
    return true;
}

void track_put_xml(XmlWriter *writer, const Track *track)
{
    double width = track->vertices[0].width;
    xml_put_string(writer, "title", track->title ? track->title : "");
    xml_put_number(writer, "width", width);
    xml_put_string(writer, "smoothing", SMOOTHING_NAMES[track->smoothing]);
    xml_put_number(writer, "rounds", track->rounds);
    xml_put_number(writer, "start", track->start);
    xml_put_boolean(writer, "reversed", track->reversed);
    if (track->land != LAND_CLASSIC)
        xml_put_string(writer, "land", LAND_NAMES[track->land]);
    list_each (vertex, track->vertices) {
        xml_begin(writer, "point");
        if (vertex->width != width)
            xml_put_number(writer, "width", vertex->width);
        xml_put_point(writer, XML_TEXT, vertex->position);
        xml_end(writer);
    }
}

GBytes *track_to_xml(const Track *track)
{
    XmlWriter *writer = xml_writer_new("track", track->land == LAND_CLASSIC ? 1 : VERSION);
    track_put_xml(writer, track);
    return xml_writer_finish(writer);
}
