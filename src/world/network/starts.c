#include "world/network/starts.h"

#include <glib.h>

#include "core/list.h"

// Metres.
static const struct {
    double behind;     // from the junction behind to the car, which leaves room for the camera
    double ahead;      // a clear way that is longer is no better
    double straight;   // by which the road may stray from the car's line
    double buildings;  // within which they count
    double off_centre; // from the middle of the town, at which a street is half as good
} START = {.behind = 22, .ahead = 90, .straight = 2.5, .buildings = 40, .off_centre = 350};

#define ENOUGH_WALLS 60

// How well each kind of road suits a start in the town, and one in the country.
static const struct {
    double town, country;
} SUITS[ROAD_KIND_COUNT] = {
    [ROAD_STREET] = {0.7, 0.3},    [ROAD_AVENUE] = {1, 0.5},   [ROAD_COUNTRY] = {0.1, 1},
    [ROAD_MOTORWAY] = {0.02, 0.4}, [ROAD_SLIP] = {0.01, 0.05}, [ROAD_SERVICE] = {0.05, 0.02},
    [ROAD_DIRT] = {0.01, 0.1},
};

typedef struct {
    Vec2 position, direction; // in its lane
    double score;
} StartOption;

// The middle of the streets of one connected part.
static Vec2 town_middle(const RoadGraph *graph, const int *parts, int part)
{
    Vec2 sum = {0};
    double total = 0;
    graph_each_edge (edge, graph) {
        const GraphEdge *here = &graph->edges[edge];
        if (parts[here->from] != part)
            continue;
        double weight = graph_edge_length(graph, edge) * SUITS[here->profile.kind].town;
        sum = vec2_add_scaled(sum, graph->nodes[here->from].position, weight);
        total += weight;
    }
    return total > 0 ? vec2_scale(sum, 1 / total) : sum;
}

// A place near the beginning of a road, scored by how far the way ahead is straight and level.
static StartOption place_on(const RoadGraph *graph, const GraphChain *road, bool reversed,
                            bool keeps_left)
{
    int last = (int)arrlen(road->edges), step = reversed ? -1 : 1, at = reversed ? last : 0;
    double left = fmin(START.behind, road->length / 3);
    Vec2 from, to;
    for (;; at += step) {
        from = graph->nodes[road->nodes[at]].position;
        to = graph->nodes[road->nodes[at + step]].position;
        if (left <= vec2_distance(from, to) || at + step == (reversed ? 0 : last))
            break;
        left -= vec2_distance(from, to);
    }
    Vec2 direction = vec2_unit(vec2_sub(to, from)), centre = vec2_add_scaled(from, direction, left);
    double clear = 0, highest = graph->nodes[road->nodes[at]].height;
    for (at += step; at >= 0 && at <= last && clear < START.ahead; at += step) {
        const GraphNode *node = &graph->nodes[road->nodes[at]];
        highest = fmax(highest, node->height);
        if (fabs(vec2_cross(direction, vec2_sub(node->position, centre))) > START.straight)
            break;
        clear = fmin(vec2_dot(direction, vec2_sub(node->position, centre)), START.ahead);
    }
    const RoadProfile *profile = &graph->edges[road->edges[0]].profile;
    double offset = (profile->lanes[0] + profile->lanes[1] - 1) * profile_lane_width(profile) / 2;
    double view = (1 + fmax(clear, 0)) / START.ahead;
    return (StartOption){
        vec2_add_scaled(centre, vec2_right(direction), keeps_left ? -offset : offset), direction,
        view * view * (highest > 0 ? 0.001 : 1)};
}

static Pose pose_of(StartOption option)
{
    return (Pose){option.position, vec2_heading(option.direction)};
}

NetworkStarts starts_choose(RoadGraph *graph, Walls *walls, bool keeps_left)
{
    double *lengths;
    int *parts = graph_components(graph, &lengths), greatest = 0;
    for (int part = 0; part < arrlen(lengths); part++)
        if (lengths[part] > lengths[greatest])
            greatest = part;
    Vec2 middle = town_middle(graph, parts, greatest);

    StartOption town = {.score = -1}, country = {.score = -1};
    GraphChain *roads = graph_roads(graph);
    for (int i = 0; i < 2 * arrlen(roads); i++) {
        const GraphChain *road = &roads[i / 2];
        const RoadProfile *profile = &graph->edges[road->edges[0]].profile;
        bool reversed = i % 2;
        if (parts[road->nodes[0]] != greatest || profile->lanes[reversed] == 0)
            continue;
        StartOption here = place_on(graph, road, reversed, keeps_left);
        if (graph_degree(graph, road->nodes[0]) == 1 ||
            graph_degree(graph, arrlast(road->nodes)) == 1)
            here.score *= 0.1;
        if (!profile->name)
            here.score *= 0.5;
        Vec2 ahead = vec2_add_scaled(here.position, here.direction, START.buildings / 2);
        double built = walls_count(walls, ahead, START.buildings, ENOUGH_WALLS);
        double away = vec2_distance(here.position, middle) / START.off_centre;
        double in_town = here.score * SUITS[profile->kind].town * (0.1 + built / ENOUGH_WALLS) *
                         (profile_is_one_way(profile) ? 0.6 : 1) / (1 + away * away);
        double in_country = here.score * SUITS[profile->kind].country / (1 + built);
        if (in_town > town.score)
            town = (StartOption){here.position, here.direction, in_town};
        if (in_country > country.score)
            country = (StartOption){here.position, here.direction, in_country};
    }
    graph_chains_free(roads);
    arrfree(parts);
    arrfree(lengths);

    return (NetworkStarts){pose_of(town), pose_of(country)};
}
