#include "world/osm/side.h"

#include "core/list.h"
#include "world/osm/roads.h"

#define LEAST_TURNING 3.0 // radians round all roundabouts together, to be sure of their direction

// Degrees north and east.
typedef struct {
    double south, north, west, east;
} Region;

// Together they cover where traffic keeps left, and as little other land as boxes can.
static const Region KEEP_LEFT[] = {
    // Britain, Ireland, the Channel Islands, Malta and Cyprus
    {49.8, 50.5, -11, -1},
    {50.5, 61, -11, 1.2},
    {51.05, 53.5, 1.2, 2},
    {49.1, 49.8, -2.8, -1.98},
    {35.7, 36.2, 14.1, 14.7},
    {34.5, 35.8, 32.2, 34.7},
    // Japan, Hong Kong and Macau
    {30, 34.8, 129.15, 132},
    {32.4, 33.4, 128.5, 129.15},
    {30, 41.6, 131, 143},
    {41.3, 45.6, 139.3, 145.85},
    {24, 30, 122.8, 143},
    {22.13, 22.44, 113.83, 114.45},
    {22.44, 22.5, 113.965, 114.45},
    {22.5, 22.525, 114.09, 114.3},
    {22.175, 22.217, 113.528, 113.58},
    {22.108, 22.175, 113.546, 113.61},
    // Pakistan, India, Nepal, Bhutan, Bangladesh, Sri Lanka and the Maldives
    {-1, 28.2, 66, 92.3},
    {24.8, 29.4, 62, 66},
    {28.2, 30.9, 66.3, 81.3},
    {28.2, 29.3, 81.3, 84.5},
    {30.9, 33, 69.4, 78.8},
    {33, 36.5, 71.1, 78.3},
    {22.3, 27.9, 92.3, 93.4},
    {24.3, 28.3, 93.4, 94.6},
    {26.4, 28.5, 94.6, 96.2},
    {6.5, 13.7, 92.2, 94},
    // Thailand
    {5.6, 10, 97.5, 102.2},
    {10, 12, 98.9, 102.6},
    {12, 14.4, 99.2, 102.5},
    {14.4, 17.9, 98.55, 104.74},
    {14.4, 16, 104.74, 105.55},
    {17.9, 19.7, 97.8, 101.2},
    {19.7, 20.44, 99, 100.4},
    // Malaysia, Singapore, Brunei, Indonesia and Timor-Leste
    {-11, 6.8, 95, 119.3},
    {6.8, 7.4, 116, 118},
    {-11, 4.5, 119.3, 141},
    // Australia, New Zealand, Papua New Guinea, the Solomons, Fiji, Tuvalu, Nauru, Kiribati, Tonga,
    // Samoa, Niue and the Cook Islands
    {-44, -1, 112, 162.5},
    {-48, -28, 162.5, 180},
    {-44.5, -43.5, -177, -176},
    {-21, -5, 176, 180},
    {-3, 3.5, 166, 177},
    {-22.5, -15, -180, -157},
    {-14.2, -13.3, -173, -171.2},
    // Southern and eastern Africa, Mauritius, the Seychelles and Saint Helena
    {-35, -17.4, 11.5, 41},
    {-17.4, -13, 22, 41},
    {-13, -11.3, 24, 26.8},
    {-13, -12.3, 26.8, 28.9},
    {-13, -8.3, 28.9, 41},
    {-8.3, -4.45, 29.55, 41},
    {-4.45, -1.05, 30.85, 41.6},
    {-1.3, 1, 29.7, 41},
    {1, 3.55, 30.85, 41},
    {-20.7, -19.5, 57.2, 63.6},
    {-5, -3.6, 55, 56},
    {-16.1, -15.8, -5.9, -5.6},
    // Guyana, Suriname, the Falklands, Bermuda, and the Caribbean from the Bahamas to Trinidad
    {2, 8.3, -59.7, -54.04},
    {-52.5, -51, -61.5, -57.5},
    {32.2, 32.5, -65, -64.6},
    {23.4, 27.3, -79.4, -74},
    {20.8, 23.4, -75.5, -71},
    {19.2, 19.8, -81.5, -79.7},
    {17.6, 18.6, -78.5, -76.1},
    {17.6, 18.8, -65.1, -64.2},
    {18.15, 18.3, -63.2, -62.9},
    {16.6, 17.44, -62.9, -61.6},
    {17.44, 17.8, -62, -61.6},
    {15.15, 15.7, -61.5, -61.2},
    {11.9, 14.15, -61.9, -59.4},
    {10, 11.4, -61.8, -60.4},
};

bool location_keeps_left(LonLat place)
{
    for (size_t i = 0; i < G_N_ELEMENTS(KEEP_LEFT); i++) {
        const Region *region = &KEEP_LEFT[i];
        if (place.latitude >= region->south && place.latitude <= region->north &&
            place.longitude >= region->west && place.longitude <= region->east)
            return true;
    }
    return false;
}

// Radians clockwise through which its traffic turns.
static double turning(const OsmExtract *extract, const OsmWay *way)
{
    double total = 0;
    for (ptrdiff_t i = 2; i < arrlen(way->nodes); i++) {
        Vec2 corner = extract->nodes[way->nodes[i - 1]].position;
        Vec2 before = vec2_sub(corner, extract->nodes[way->nodes[i - 2]].position);
        Vec2 after = vec2_sub(extract->nodes[way->nodes[i]].position, corner);
        total += atan2(vec2_cross(before, after), vec2_dot(before, after));
    }
    return total * osm_road_direction(way->tags);
}

// 1 for left, -1 for right, or 0.
static int tagged_side(OsmTags tags)
{
    return osm_tag_is(tags, "driving_side", "left") - osm_tag_is(tags, "driving_side", "right");
}

bool osm_keeps_left(const OsmExtract *extract)
{
    int roads = 0, road_votes = 0, place_votes = 0;
    double clockwise = 0;
    list_each (node, extract->nodes)
        if (osm_tag(node->tags, "place"))
            place_votes += tagged_side(node->tags);
    list_each (area, extract->areas)
        if (osm_tag(area->tags, "boundary") || osm_tag(area->tags, "place"))
            place_votes += tagged_side(area->tags);
    list_each (way, extract->ways) {
        if (!osm_tag(way->tags, "highway"))
            continue;
        roads++;
        road_votes += tagged_side(way->tags);
        if (osm_tag_is(way->tags, "junction", "roundabout"))
            clockwise += turning(extract, way);
        else if (osm_tag_is(way->tags, "highway", "footway|path|steps|cycleway|service|track"))
            roads--;
    }
    // Mappers tag the odd street that differs from its country, so a few tags prove nothing.
    if (road_votes != 0 && 10 * abs(road_votes) >= roads)
        return road_votes > 0;
    if (place_votes != 0)
        return place_votes > 0;
    if (fabs(clockwise) >= LEAST_TURNING)
        return clockwise > 0;
    return location_keeps_left(extract->origin);
}
