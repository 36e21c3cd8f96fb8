// Writes a small OpenStreetMap town in metres, true to a centimetre or so:
//
//     TownFile town = town_file_new(300);
//     town_way(&town, "highway=residential|name=High Street", "-100,0 0,0 100,0");
//     town_way(&town, "building=house", "10,10 20,10 20,18 10,18 10,10");
//     town_node(&town, "highway=traffic_signals", "0,0");
//     g_autoptr(OsmExtract) extract = town_file_read(&town);
//
// Points in the same place are one node. The point "?" is a node that the file lacks.
#pragma once

#include <glib/gstdio.h>
#include <string.h>

#include "core/list.h"
#include "testing.h"
#include "world/osm/file/extract.h"

typedef struct {
    LonLat origin; // may be changed before anything is added
    double reach;  // metres from the origin to each side of the bounds; 0 for no bounds
    Vec2 *nodes;   // a list; a node's id is its index plus 1
    GString *text;
    int ways, relations;
} TownFile;

// It lies in Germany.
static inline TownFile town_file_new(double reach)
{
    return (TownFile){.origin = {10, 50}, .reach = reach, .text = g_string_new(NULL)};
}

static inline LonLat town_degrees(const TownFile *town, Vec2 point)
{
    const double metres_per_degree = 111320;
    LonLat guess = town->origin;
    for (int i = 0; i < 8; i++) {
        Vec2 miss = vec2_sub(point, lon_lat_project(town->origin, guess));
        guess.longitude += miss.x / metres_per_degree / cos(radians(guess.latitude));
        guess.latitude -= miss.z / metres_per_degree;
    }
    return (LonLat){remainder(guess.longitude, 360), guess.latitude};
}

// Tags are "key=value|key=value".
static inline void town_write_tags(TownFile *town, const char *tags)
{
    g_auto(GStrv) pairs = g_strsplit(tags, "|", -1);
    for (char **pair = pairs; *pair; pair++) {
        g_auto(GStrv) sides = g_strsplit(*pair, "=", 2);
        g_autofree char *tag = g_markup_printf_escaped("<tag k='%s' v='%s'/>", sides[0], sides[1]);
        g_string_append(town->text, tag);
    }
}

// Adds the node at "x,z", or gives tags to the one that is there. Returns its id.
static inline int town_node(TownFile *town, const char *tags, const char *place)
{
    if (strcmp(place, "?") == 0)
        return 0;
    char *comma = NULL;
    Vec2 point = {.x = g_ascii_strtod(place, &comma)};
    assert_int_equal(*comma, ',');
    point.z = g_ascii_strtod(comma + 1, NULL);
    int index = 0;
    while (index < arrlen(town->nodes) && vec2_distance(town->nodes[index], point) > 0)
        index++;
    if (index == arrlen(town->nodes))
        arrput(town->nodes, point);
    else if (!*tags)
        return index + 1;
    LonLat at = town_degrees(town, point);
    g_string_append_printf(town->text, "<node id='%d' lat='%.7f' lon='%.7f'>", index + 1,
                           at.latitude, at.longitude);
    town_write_tags(town, tags);
    g_string_append(town->text, "</node>\n");
    return index + 1;
}

// Points are "x,z x,z". Returns its id: 1 for the first way, and so on.
static inline int town_way(TownFile *town, const char *tags, const char *points)
{
    g_autoptr(GString) refs = g_string_new(NULL);
    g_auto(GStrv) places = g_strsplit(points, " ", -1);
    for (char **place = places; *place; place++)
        if (**place)
            g_string_append_printf(refs, "<nd ref='%d'/>", town_node(town, "", *place));
    g_string_append_printf(town->text, "<way id='%d'>%s", ++town->ways, refs->str);
    town_write_tags(town, tags);
    g_string_append(town->text, "</way>\n");
    return town->ways;
}

// Members are the ids of ways, as in "1 2 3".
static inline void town_multipolygon(TownFile *town, const char *tags, const char *outer,
                                     const char *inner)
{
    g_string_append_printf(town->text, "<relation id='%d'>", ++town->relations);
    for (int is_inner = 0; is_inner < 2; is_inner++) {
        g_auto(GStrv) ids = g_strsplit(is_inner ? inner : outer, " ", -1);
        for (char **id = ids; *id; id++)
            g_string_append_printf(town->text, "<member type='way' ref='%s' role='%s'/>", *id,
                                   is_inner ? "inner" : "outer");
    }
    town_write_tags(town, "type=multipolygon");
    town_write_tags(town, tags);
    g_string_append(town->text, "</relation>\n");
}

// Each of the three functions below ends the town. The caller frees the result.
static inline char *town_file_text(TownFile *town)
{
    GString *xml = g_string_new("<?xml version='1.0' encoding='UTF-8'?>\n<osm version='0.6'>\n");
    double north = town_degrees(town, (Vec2){0, -town->reach}).latitude;
    if (town->reach > 0)
        g_string_append_printf(
            xml, "<bounds minlat='%.7f' minlon='%.7f' maxlat='%.7f' maxlon='%.7f'/>\n",
            2 * town->origin.latitude - north,
            town_degrees(town, (Vec2){-town->reach, 0}).longitude, north,
            town_degrees(town, (Vec2){town->reach, 0}).longitude);
    g_string_append_printf(xml, "%s</osm>\n", town->text->str);
    g_string_free(g_steal_pointer(&town->text), true);
    arrfree(town->nodes);
    return g_string_free(xml, false);
}

static inline OsmExtract *town_file_read(TownFile *town)
{
    g_autofree char *text = town_file_text(town);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    GError *error = NULL;
    OsmExtract *extract = osm_extract_parse("town.osm", bytes, &error);
    if (error)
        fail_msg("%s", error->message);
    return extract;
}

// Returns the path of a temporary file, for the caller to `g_remove` too.
static inline char *town_file_save(TownFile *town)
{
    g_autofree char *text = town_file_text(town);
    char *path = NULL;
    g_close(g_file_open_tmp("town-XXXXXX.osm", &path, NULL), NULL);
    assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}
