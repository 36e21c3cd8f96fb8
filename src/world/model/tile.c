#include "world/model/tile.h"

#include <glib.h>
#include <limits.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/model/junction_shape.h"
#include "world/model/lattice.h"

const Junction *tile_junction(const Tile *tile, FeatureId id)
{
    return feature_find(tile->junctions, id);
}

const Road *tile_road(const Tile *tile, FeatureId id)
{
    return feature_find(tile->roads, id);
}

const Parcel *tile_parcel(const Tile *tile, FeatureId id)
{
    return feature_find(tile->parcels, id);
}

static void finish_roads(Tile *tile)
{
    Aabb *boxes = NULL;
    list_each (road, tile->roads) {
        list_shrink(road->points);
        list_shrink(road->heights);
        road->length = polyline_length(road->points);
        road->bounds =
            aabb_grow(points_bounds(road->points, (int)arrlen(road->points)), road->width / 2);
        arrput(boxes, road->bounds);
    }
    tile->road_tree = aabb_tree_new(boxes);
    arrfree(boxes);
}

static void finish_junctions(Tile *tile)
{
    Aabb *boxes = NULL;
    list_each (junction, tile->junctions)
        arrput(boxes, aabb_around(junction->position, 0));
    tile->junction_tree = aabb_tree_new(boxes);
    arrfree(boxes);
}

// A cell holds the parapets, piers and lamps of its bridges, besides what its source puts there.
static void make_room_for_bridges(const Tile *tile, Parcel *cell)
{
    const double overhang = 16, lamp = 8; // metres
    int *hits = NULL;
    Aabb area = points_bounds(cell->outline, (int)arrlen(cell->outline));
    aabb_tree_query(&tile->road_tree, aabb_grow(area, overhang), INT_MAX, &hits);
    list_each (hit, hits) {
        const Road *road = &tile->roads[*hit];
        if (road->graded && !road->bridges)
            continue;
        if (road->heights || road->bridges)
            cell->overhang = fmax(cell->overhang, overhang);
        list_each (height, road->heights)
            cell->max_height = fmax(cell->max_height, *height + lamp - cell->base);
    }
    arrfree(hits);
}

static void finish_parcels(Tile *tile)
{
    Aabb *boxes = NULL;
    Vec2 *grown = NULL;
    list_each (parcel, tile->parcels) {
        if (parcel->kind == PARCEL_CELL)
            make_room_for_bridges(tile, parcel);
        list_clear(grown);
        parcel_outline_grown(parcel, 0.5, &grown);
        parcel->extent = points_bounds(grown, (int)arrlen(grown));
        parcel->bounds = aabb_grow(points_bounds(parcel->outline, (int)arrlen(parcel->outline)),
                                   parcel->overhang);
        arrput(boxes, parcel->bounds);
    }
    tile->parcel_tree = aabb_tree_new(boxes);
    arrfree(grown);
    arrfree(boxes);
}

void tile_finish(Tile *tile)
{
    list_sort(tile->junctions, feature_compare);
    list_sort(tile->roads, feature_compare);
    list_sort(tile->parcels, feature_compare);
    list_sort(tile->towns, feature_compare);
    finish_roads(tile);
    junctions_shape(tile->junctions, tile->roads);
    finish_junctions(tile);
    finish_parcels(tile);
}

static void free_parcel(Parcel *parcel)
{
    list_each (area, parcel->areas)
        holed_polygon_free(&area->polygon);
    arrfree(parcel->areas);
    arrfree(parcel->street_widths);
    arrfree(parcel->outline);
}

void tile_free(Tile *tile)
{
    list_each (junction, tile->junctions)
        arrfree(junction->arms);
    list_each (road, tile->roads) {
        arrfree(road->points);
        arrfree(road->heights);
        arrfree(road->bridges);
    }
    list_each (parcel, tile->parcels)
        free_parcel(parcel);
    arrfree(tile->junctions);
    arrfree(tile->roads);
    arrfree(tile->parcels);
    arrfree(tile->towns);
    arrfree(tile->platforms);
    arrfree(tile->landmarks);
    arrfree(tile->boats);
    list_each (river, tile->rivers)
        arrfree(river->points);
    arrfree(tile->rivers);
    if (tile->source_data)
        tile->free_source_data(tile->source_data);
    aabb_tree_free(&tile->junction_tree);
    aabb_tree_free(&tile->road_tree);
    aabb_tree_free(&tile->parcel_tree);
}

Tile *tile_new(WorldSource *source, Vec2i coords)
{
    Tile *tile = g_new0(Tile, 1);
    tile->coords = coords;
    source->fill_tile(source, tile);
    tile_finish(tile);
    return tile;
}

void tile_delete(Tile *tile)
{
    tile_free(tile);
    g_free(tile);
}

TerrainSurface tile_terrain_surface(const WorldSource *source, const Tile *tile, Vec2 position)
{
    LatticeTriangle triangle = lattice_triangle_at(position);
    TerrainPoint points[3];
    for (int i = 0; i < 3; i++)
        points[i] = source->terrain_at(source, tile, triangle.corners[i]);
    return lattice_surface(triangle, points, position);
}
