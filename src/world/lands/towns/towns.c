#include "world/lands/towns/towns.h"

#include <glib.h>

#include "world/lands/towns/bends.h"
#include "world/lands/towns/districts.h"
#include "world/lands/towns/junctions.h"
#include "world/lands/towns/main_roads.h"
#include "world/lands/towns/names.h"
#include "world/lands/towns/riverside.h"
#include "world/lands/towns/side_streets.h"
#include "world/lands/towns/street_ends.h"
#include "world/lands/towns/switchbacks.h"

enum { STAGE_MAIN_ROADS, STAGE_STREETS };

#define MAIN_ROAD_NAMES 16 // that the first stage may use

// A home town that is short of streets goes on to the later rounds.
static const struct {
    double tightness, extent;
} ROUNDS[] = {{1, 1}, {0.86, 1}, {0.86, 1.15}, {0.65, 2}, {0.5, 2}};
#define USUAL_ROUNDS 2

// A junction scores 1 for each metre of its arms' widths.
static const struct {
    double reach;      // the share of the site's radius within which it is looked for
    double distance;   // what it loses for a whole radius
    double roundabout; // scales the arms that are part of one
} MAIN_JUNCTION = {.reach = 0.5, .distance = 80, .roundabout = 2.5};

void towns_add_main_roads(const TownSpec *spec, LandRegion *region)
{
    list_each (site, region->sites) {
        const TownKind *kind = &spec->kinds[site->character];
        bool has_seafront = kind->seafront && site->is_coastal;
        if (!has_seafront && !kind->avenue)
            continue;
        TownDraft town = town_draft_new(spec, region, site, STAGE_MAIN_ROADS);
        town_draft_spread(&town);
        if (has_seafront)
            main_roads_add_seafront(&town);
        if (has_seafront && kind->switchback)
            switchbacks_add(&town);
        if (town_spans_river(kind, site))
            riverside_add_main_roads(&town);
        else if (kind->avenue)
            main_roads_add_avenues(&town);
        town_draft_free(&town);
    }
}

// Metres.
static double street_length(const TownDraft *town)
{
    double length = 0;
    graph_each_edge (edge, town->graph)
        if (town->graph->edges[edge].profile.kind != ROAD_COUNTRY &&
            vec2_distance(graph_edge_point(town->graph, edge, 0.5), town->site->centre) <
                town->site->radius)
            length += graph_edge_length(town->graph, edge);
    return length;
}

static void add_streets(TownDraft *town)
{
    if (!town_spans_river(town->kind, town->site))
        main_roads_find_centre(town);
    town_draft_spread(town);
    main_roads_adopt_country_roads(town);
    if (town->kind->switchback)
        switchbacks_add(town);
    if (town->kind->collector)
        main_roads_add_collectors(town);
    street_ends_join(town);
    junctions_add_roundabouts(town);
    town_draft_mark_roads(town);
    districts_divide(town);
    for (size_t round = 0; round < G_N_ELEMENTS(ROUNDS); round++) {
        if (round >= USUAL_ROUNDS &&
            (!town->site->is_home || street_length(town) >= town->kind->least_length))
            break;
        town->extent = ROUNDS[round].extent;
        side_streets_grow(town, ROUNDS[round].tightness);
        if (round + 1 >= USUAL_ROUNDS) {
            street_ends_join(town);
            street_ends_trim(town);
        }
    }
    side_streets_add_short_cuts(town);
    bends_smooth(town);
    junctions_add_signals(town);
}

void towns_add_streets(const TownSpec *spec, LandRegion *region)
{
    list_each (site, region->sites) {
        TownDraft town = town_draft_new(spec, region, site, STAGE_STREETS);
        town.names = MAIN_ROAD_NAMES;
        add_streets(&town);
        town_draft_free(&town);
    }
}

// ---- Describing

static Aabb street_bounds(const TownSite *site, const Tile *tile)
{
    Aabb bounds = AABB_EMPTY;
    list_each (road, tile->roads) {
        double pavement = fmax(road->pavements[0], road->pavements[1]);
        list_each (point, road->points)
            if (pavement > 0 && vec2_distance(*point, site->centre) <= site->radius)
                bounds = aabb_union(bounds, aabb_around(*point, road->width / 2 + pavement));
    }
    return bounds.min.x < bounds.max.x ? bounds : aabb_around(site->centre, JUNCTION_SPACING);
}

// The one with the widest arms, allowing for its distance from the site's centre.
static Vec2 main_junction(const TownSite *site, const Tile *tile, Aabb bounds)
{
    Vec2 best = aabb_centre(bounds);
    double most = -INFINITY;
    list_each (junction, tile->junctions) {
        if (aabb_distance(bounds, junction->position) > 0)
            continue;
        double out = vec2_distance(junction->position, site->centre) / site->radius;
        if (out > MAIN_JUNCTION.reach && most > -INFINITY)
            continue;
        double score = -MAIN_JUNCTION.distance * out;
        list_each (road, tile->roads)
            if (feature_id_equal(road->from, junction->id) ||
                feature_id_equal(road->to, junction->id))
                score += road->width * (road->roundabout ? MAIN_JUNCTION.roundabout : 1);
        if (score > most) {
            most = score;
            best = junction->position;
        }
    }
    return best;
}

void towns_describe(const TownSpec *spec, const LandRegion *region, Tile *tile)
{
    list_each (site, region->sites) {
        Town town = {.id = {region->coords, (int)(site - region->sites)},
                     .character = site->character,
                     .bounds = street_bounds(site, tile)};
        town.centre = main_junction(site, tile, town.bounds);
        names_town(spec, region, site, town.name);
        arrput(tile->towns, town);
    }
}
