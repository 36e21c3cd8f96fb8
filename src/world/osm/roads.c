#include "world/osm/roads.h"

#include "core/list.h"

#define MAX_LANES 4     // each way
#define MAX_LAYER 5     // above or below the ground
#define PAVEMENT 1.8    // metres, where the tags give one to a road that usually has none
#define WIDEST_LANE 4.5 // metres; the rest of a tagged width is parking
#define ROUNDABOUT_WIDTH 6.0
#define LEAST_SPEED 4.0 // m/s
#define MOST_SPEED 36.0

// What a value of `highway` means where no other tag says.
typedef struct {
    const char *values;
    RoadKind kind;
    double lane, margin; // metres: the width of each lane, and what the road has besides
    double pavement;     // metres
    int one_way_lanes;
    bool may_be_country;
} RoadClass;

static const RoadClass CLASSES[] = {
    {"motorway", ROAD_MOTORWAY, 3.5, 1.5, 0, 2},
    {"motorway_link|trunk_link", ROAD_SLIP, 3.4, 1.2, 0, 1},
    {"trunk", ROAD_AVENUE, 3.3, 0.8, 2.0, 2, true},
    {"primary", ROAD_AVENUE, 3.25, 1.0, 2.4, 2, true},
    {"secondary", ROAD_AVENUE, 3.2, 1.0, 2.2, 1, true},
    {"primary_link|secondary_link|tertiary_link", ROAD_STREET, 3.2, 1.0, 1.8, 1, true},
    {"tertiary", ROAD_STREET, 3.0, 1.0, 2.0, 1, true},
    {"unclassified|road", ROAD_STREET, 2.8, 0.8, 1.8, 1, true},
    {"residential", ROAD_STREET, 2.8, 0.8, 1.8, 1},
    {"living_street", ROAD_STREET, 2.75, 0.5, 1.2, 1},
    {"service|pedestrian", ROAD_SERVICE, 2.75, 0, 0, 1},
};

// NULL if it is no road for cars.
static const RoadClass *class_of(OsmTags tags)
{
    if (!osm_tag(tags, "highway") || osm_tag_is(tags, "area", "yes") ||
        osm_tag_is(tags, "indoor", "yes"))
        return NULL;
    // Decks and subways for people on foot are reached by stairs.
    if (osm_tag_is(tags, "highway", "pedestrian") && fabs(osm_tag_number(tags, "level")) >= 1)
        return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(CLASSES); i++)
        if (osm_tag_is(tags, "highway", CLASSES[i].values))
            return &CLASSES[i];
    return NULL;
}

static bool is_roundabout(OsmTags tags)
{
    return osm_tag_is(tags, "junction", "roundabout|circular");
}

int osm_road_direction(OsmTags tags)
{
    if (osm_tag_is(tags, "oneway", "-1|reverse"))
        return -1;
    if (osm_tag_is(tags, "oneway", "no|false|0|alternating"))
        return 0;
    return osm_tag_is(tags, "oneway", "yes|true|1|reversible") || is_roundabout(tags) ||
           osm_tag_is(tags, "highway", "motorway");
}

static int lanes_or(double tagged, int usual)
{
    return tagged >= 1 ? (int)fmin(tagged, MAX_LANES) : usual;
}

static void read_lanes(RoadProfile *profile, OsmTags tags, const RoadClass *class)
{
    double total = osm_tag_number(tags, "lanes");
    int direction = osm_road_direction(tags);
    if (direction != 0) {
        profile->lanes[direction < 0] =
            lanes_or(total, profile->roundabout ? 1 : class->one_way_lanes);
        return;
    }
    double forward = osm_tag_number(tags, "lanes:forward");
    double backward = osm_tag_number(tags, "lanes:backward");
    int half = lanes_or(total / 2, 1);
    profile->lanes[0] = lanes_or(forward, lanes_or(total - backward, half));
    profile->lanes[1] = lanes_or(backward, lanes_or(total - forward, half));
}

static void read_width(RoadProfile *profile, OsmTags tags, const RoadClass *class)
{
    if (class->kind == ROAD_SERVICE && osm_tag_is(tags, "service", "driveway")) {
        profile->lanes[0] = MIN(profile->lanes[0], 1);
        profile->lanes[1] = MIN(profile->lanes[1], 1);
        profile->width = SINGLE_TRACK_WIDTH;
        return;
    }
    int lanes = profile->lanes[0] + profile->lanes[1];
    double tagged = osm_tag_metres(tags, "width");
    double width = tagged > 0 ? fmin(tagged, lanes * WIDEST_LANE + class->margin)
                              : lanes * class->lane + class->margin;
    profile->width =
        fmax(width, fmax(profile_least_width(profile), profile->roundabout ? ROUNDABOUT_WIDTH : 0));
}

// `side` is 0 for the right of the way, and 1 for its left. Pavements that are mapped as separate
// footways are there all the same.
static double pavement_width(OsmTags tags, const RoadClass *class, int side)
{
    static const char *const KEYS[] = {"sidewalk:right", "sidewalk:left"};
    static const char *const SIDES[] = {"right", "left"};
    double tagged = class->pavement > 0 ? class->pavement : PAVEMENT;
    if (class->kind == ROAD_MOTORWAY || class->kind == ROAD_SLIP)
        return 0;
    const char *key = osm_tag(tags, KEYS[side])        ? KEYS[side]
                      : osm_tag(tags, "sidewalk:both") ? "sidewalk:both"
                                                       : "sidewalk";
    if (osm_tag_is(tags, key, "yes|both|separate") || osm_tag_is(tags, key, SIDES[side]))
        return tagged;
    if (osm_tag_is(tags, key, "no|none") || osm_tag_is(tags, key, SIDES[!side]))
        return 0;
    return class->pavement;
}

// A trunk road that is built like a motorway.
static bool is_expressway(OsmTags tags)
{
    return osm_tag_is(tags, "highway", "trunk") && osm_road_direction(tags) != 0 &&
           !is_roundabout(tags) &&
           (osm_tag_is(tags, "motorroad", "yes") || osm_tag_is(tags, "expressway", "yes") ||
            osm_tag_speed(tags, "maxspeed") > 25);
}

static RoadProfile read_profile(OsmTags tags, const RoadClass *class, bool keeps_left,
                                GStringChunk *names)
{
    RoadProfile profile = {.kind = is_expressway(tags) ? ROAD_MOTORWAY : class->kind,
                           .roundabout = is_roundabout(tags) && osm_road_direction(tags) != 0};
    read_lanes(&profile, tags, class);
    read_width(&profile, tags, class);
    for (int side = 0; side < 2 && profile.kind != ROAD_MOTORWAY; side++)
        profile.pavements[side] = pavement_width(tags, class, side);
    if (profile.roundabout) {
        profile.pavements[keeps_left == (profile.lanes[0] == 0)] = 0;
        if (profile_is_fast(&profile))
            profile.kind = ROAD_AVENUE;
    }
    profile.may_be_country = class->may_be_country && profile.kind != ROAD_MOTORWAY &&
                             !osm_tag_is(tags, "sidewalk", "both|left|right|yes|separate") &&
                             !osm_tag_is(tags, "lit", "yes");

    double speed = osm_tag_speed(tags, "maxspeed");
    if (speed > 0)
        profile.speed_limit = clamp(speed, LEAST_SPEED, MOST_SPEED);
    const char *name = osm_tag(tags, "name") ? osm_tag(tags, "name") : osm_tag(tags, "ref");
    if (name && *name)
        profile.name = g_string_chunk_insert_const(names, name);
    return profile;
}

// A passage through a building, or a covered road, is on the ground like any other.
static void read_structure(GraphEdge *edge, OsmTags tags)
{
    double tagged = osm_tag_number(tags, "layer");
    int layer = isnan(tagged) ? 0 : (int)clamp(tagged, -MAX_LAYER, MAX_LAYER);
    if (osm_tag(tags, "bridge") && !osm_tag_is(tags, "bridge", "no")) {
        edge->structure = STRUCTURE_BRIDGE;
        edge->layer = layer != 0 ? layer : 1;
    } else if (osm_tag_is(tags, "tunnel", "yes|true|1") ||
               osm_tag_is(tags, "location", "underground")) {
        edge->structure = STRUCTURE_TUNNEL;
        edge->layer = layer < 0 ? layer : -1;
    } else {
        edge->layer = layer;
    }
}

// A mini roundabout works as a junction at which drivers give way, so it needs no control.
static JunctionControl read_control(OsmTags tags)
{
    if (osm_tag_is(tags, "highway", "traffic_signals"))
        return CONTROL_SIGNALS;
    return osm_tag_is(tags, "highway", "stop") ? CONTROL_STOP : CONTROL_NONE;
}

RoadGraph osm_roads(const OsmExtract *extract, bool keeps_left, GStringChunk *names)
{
    RoadGraph graph = {0};
    // For each of the extract's nodes, the graph's plus 1, or 0.
    int *added = g_new0(int, arrlenu(extract->nodes) + 1);
    list_each (way, extract->ways) {
        const RoadClass *class = class_of(way->tags);
        if (!class)
            continue;
        GraphEdge edge = {.profile = read_profile(way->tags, class, keeps_left, names)};
        read_structure(&edge, way->tags);
        list_each (index, way->nodes) {
            const OsmNode *node = &extract->nodes[*index];
            if (!added[*index]) {
                added[*index] = graph_add_node(&graph, node->position) + 1;
                arrlast(graph.nodes).control = read_control(node->tags);
            }
            edge.from = edge.to;
            edge.to = added[*index] - 1;
            if (index != way->nodes)
                graph_add_edge(&graph, edge);
        }
    }
    g_free(added);
    return graph;
}
