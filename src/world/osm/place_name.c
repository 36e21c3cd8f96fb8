#include "world/osm/place_name.h"

#include <string.h>

#include "core/list.h"
#include "core/text.h"

typedef struct {
    const char *values;
    double radius;    // metres that it reaches from its node, roughly
    bool is_district; // of a town
} PlaceKind;

static const PlaceKind PLACES[] = {
    {"city", 5000},
    {"town", 3000},
    {"village", 1000},
    {"hamlet", 300},
    {"suburb|borough", 1000, true},
    {"quarter|neighbourhood", 300, true},
};

// The place that lies nearest to the middle for its size, or NULL.
static const char *nearest_place(const OsmExtract *extract, bool *is_district)
{
    const char *name = NULL;
    Vec2 middle = aabb_centre(extract->bounds);
    double half_diagonal = vec2_length(aabb_size(extract->bounds)) / 2, least = INFINITY;
    list_each (node, extract->nodes) {
        if (!osm_tag(node->tags, "place") || !osm_tag(node->tags, "name"))
            continue;
        for (const PlaceKind *kind = PLACES; kind < PLACES + G_N_ELEMENTS(PLACES); kind++) {
            double cost = (vec2_distance(node->position, middle) + half_diagonal) / kind->radius;
            if (osm_tag_is(node->tags, "place", kind->values) && cost < least &&
                aabb_distance(extract->bounds, node->position) < kind->radius) {
                least = cost;
                name = osm_tag(node->tags, "name");
                *is_district = kind->is_district;
            }
        }
    }
    return name;
}

// The Boyer-Moore majority vote.
typedef struct {
    const char *leader;
    int lead;
} Poll;

static void vote_for_city(Poll *poll, OsmTags tags)
{
    const char *city = osm_tag(tags, "addr:city");
    if (!city)
        return;
    if (poll->lead == 0)
        poll->leader = city;
    poll->lead += g_str_equal(city, poll->leader) ? 1 : -1;
}

static const char *commonest_city(const OsmExtract *extract)
{
    Poll poll = {0};
    list_each (node, extract->nodes)
        vote_for_city(&poll, node->tags);
    list_each (area, extract->areas)
        vote_for_city(&poll, area->tags);
    return poll.leader;
}

// "bad-hersfeld.osm.pbf" gives "Bad Hersfeld".
static char *name_of_file(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    name[1 + strcspn(name + 1, ".")] = '\0';
    g_strdelimit(name, "-_", ' ');
    for (char *letter = name; *letter; letter++)
        if (letter == name || letter[-1] == ' ')
            *letter = g_ascii_toupper(*letter);
    return text_sanitise(name);
}

char *osm_place_name(const OsmExtract *extract, const char *path)
{
    bool is_district = false;
    const char *place = nearest_place(extract, &is_district), *city = commonest_city(extract);
    if (place && city && is_district && !g_str_equal(place, city))
        return g_strdup_printf("%s, %s", place, city);
    const char *name = place && *place ? place : city;
    return name && *name ? g_strdup(name) : name_of_file(path);
}
