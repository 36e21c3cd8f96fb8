#include "world/osm/source.h"

#include "core/error.h"
#include "core/list.h"
#include "core/text.h"
#include "world/layout/layout.h"
#include "world/network/network.h"
#include "world/network/one_ways.h"
#include "world/osm/buildings.h"
#include "world/osm/features.h"
#include "world/osm/place_name.h"
#include "world/osm/roads.h"
#include "world/osm/side.h"

#define MID_ATLANTIC (-30) // degrees east

#define GENERATOR 1
#define TILE_MARGIN 4000 // metres of the one tile beyond the bounds
#define CITY_ROADS 600   // a town with fewer is a market town
#define MARKET_ROADS 100 // and with fewer still, a village

typedef struct {
    WorldSource source;
    LonLat origin;
    GStringChunk *names; // of the roads
    RoadNetwork network;
    Layout *layout;
    Town town;
} OsmSource;

static void fill_tile(WorldSource *source, Tile *tile)
{
    const OsmSource *self = (OsmSource *)source;
    if (!vec2i_equal(tile->coords, (Vec2i){0, 0}))
        return;
    road_network_fill(&self->network, tile);
    layout_add_parcels(self->layout, tile);
    arrput(tile->towns, self->town);
}

static WorldObject *make_objects(WorldSource *source, const Tile *tile G_GNUC_UNUSED,
                                 const Parcel *parcel)
{
    return layout_objects(((OsmSource *)source)->layout, parcel);
}

static void free_source(WorldSource *source)
{
    OsmSource *self = (OsmSource *)source;
    road_network_free(&self->network);
    g_clear_pointer(&self->layout, layout_free);
    g_string_chunk_free(self->names);
    g_free(self);
}

// Of the buildings that stand on the ground.
static Walls read_walls(const OsmExtract *extract)
{
    Walls walls = {0};
    list_each (area, extract->areas)
        if (osm_is_building(area->tags) && !osm_tag_is(area->tags, "building", "roof"))
            walls_add(&walls, area->polygon.outline, (int)arrlen(area->polygon.outline));
    walls_finish(&walls);
    return walls;
}

static bool build_roads(OsmSource *self, const OsmExtract *extract, TrafficSide side,
                        GError **error)
{
    bool built_for_left = osm_keeps_left(extract);
    self->source.keeps_left = side == SIDE_AUTOMATIC ? built_for_left : side == SIDE_LEFT;
    // Yellow ones are American.
    self->source.white_centre_lines =
        self->source.keeps_left || extract->origin.longitude > MID_ATLANTIC;
    RoadGraph graph = osm_roads(extract, built_for_left, self->names);
    if (self->source.keeps_left != built_for_left)
        one_ways_reverse(&graph);
    Walls walls = read_walls(extract);
    bool built = road_network_build(&self->network, &graph, &walls, extract->bounds,
                                    self->source.keeps_left, error);
    walls_free(&walls);
    graph_free(&graph);
    return built;
}

static Layout *lay_out(const OsmSource *self, const OsmExtract *extract, bool add_rows)
{
    Tile roads = {0};
    road_network_fill(&self->network, &roads);
    tile_finish(&roads);
    TownFeatures features = osm_features(extract);
    Layout *layout = layout_new(&features, &roads,
                                (LayoutOptions){.seed = self->source.seed,
                                                .keeps_left = self->source.keeps_left,
                                                .add_rows = add_rows,
                                                .start = self->source.start});
    tile_free(&roads);
    return layout;
}

static Town describe_town(const OsmSource *self, const OsmExtract *extract, const char *path)
{
    ptrdiff_t roads = arrlen(self->network.roads);
    Town town = {.bounds = extract->bounds,
                 .character = roads >= CITY_ROADS     ? TOWN_CITY
                              : roads >= MARKET_ROADS ? TOWN_MARKET
                                                      : TOWN_VILLAGE};
    double least = INFINITY;
    list_each (junction, self->network.junctions) {
        double distance = vec2_distance(junction->position, self->source.start.position);
        if (distance < least) {
            least = distance;
            town.centre = junction->position;
        }
    }
    g_autofree char *name = osm_place_name(extract, path);
    g_strlcpy(town.name, name, sizeof town.name);
    const char *whole; // the end of its whole characters
    g_utf8_validate(town.name, -1, &whole);
    town.name[whole - town.name] = '\0';
    return town;
}

WorldSource *osm_source_from_extract(const OsmExtract *extract, const char *path,
                                     RealTownOptions options, GError **error)
{
    Aabb bounds = extract->bounds;
    double reach = fmax(fmax(-bounds.min.x, bounds.max.x), fmax(-bounds.min.z, bounds.max.z));
    OsmSource *self = g_new(OsmSource, 1);
    *self = (OsmSource){.source = {.seed = extract->hash,
                                   .land = "osm",
                                   .credit = "© OpenStreetMap contributors",
                                   .origin = &self->origin,
                                   .generator = GENERATOR,
                                   .tile_size = 2 * (reach + TILE_MARGIN),
                                   .fill_tile = fill_tile,
                                   .make_objects = make_objects,
                                   .free = free_source},
                        .origin = extract->origin,
                        .names = g_string_chunk_new(4096)};
    g_autoptr(GError) cause = NULL;
    if (!build_roads(self, extract, options.side, &cause)) {
        g_autofree char *shown = text_sanitise(path);
        error_set(error, ERROR_FAILURE, "%s: %s from openstreetmap.org", shown, cause->message);
        free_source(&self->source);
        return NULL;
    }
    self->source.start = self->network.starts.town;
    self->source.country_start = self->network.starts.country;
    self->source.fly_in_start = self->source.start;
    self->layout = lay_out(self, extract, options.add_rows);
    self->town = describe_town(self, extract, path);
    return &self->source;
}

WorldSource *osm_source_new(const char *path, RealTownOptions options, GError **error)
{
    g_autoptr(OsmExtract) extract = osm_extract_read(path, error);
    return extract ? osm_source_from_extract(extract, path, options, error) : NULL;
}
