#include "world/lands/lots/lots.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "world/model/props.h"

const LotSpec COAST_LOTS = {.frontage = 12};

struct Lots {
    const LotSpec *spec;
};

Lots *lots_new(const LotSpec *spec, const LandRegion *region,
               const WorldSource *source G_GNUC_UNUSED, Tile *tile)
{
    const int across = (int)(REGION_SIDE_METRES / LAND_CELL_SIDE);
    for (int i = 0; i < across * across; i++) {
        int column = i % across, row = i / across;
        Vec2 middle =
            vec2_add_scaled(region->bounds.min, (Vec2){column + 0.5, row + 0.5}, LAND_CELL_SIDE);
        Parcel cell = {{region->coords, i},
                       PARCEL_CELL,
                       .overhang = 12,
                       .max_height = 60,
                       .base = fmax(landform_height(region->landform, middle) - 20, 0)};
        ConvexPolygon outline = convex_from_aabb(aabb_around(middle, LAND_CELL_SIDE / 2));
        for (int corner = 0; corner < outline.count; corner++)
            arrput(cell.outline, outline.corners[corner]);
        arrput(tile->parcels, cell);
    }
    return g_memdup2(&(Lots){spec}, sizeof(Lots));
}

void lots_free(Lots *lots)
{
    g_free(lots);
}

static WorldObject house(const WorldSource *source, const Tile *tile, Pose pose, double half,
                         Random *random)
{
    BuildingPlan *plan = g_new0(BuildingPlan, 1);
    BuildingPart part = {0};
    double low = INFINITY;
    for (int i = 0; i < 4; i++) {
        Vec2 corner = pose_point(pose, i < 2 ? 6 : -6, i % 3 ? half : -half);
        arrput(part.footprint.outline, corner);
        low = fmin(low, tile_terrain_surface(source, tile, corner).height);
    }
    arrput(plan->parts, part);
    plan->storeys = random_int(random, 2, 5);
    plan->eaves = 3.2 * plan->storeys;
    plan->use = random_chance(random, 30) ? USE_SHOPS : USE_FLATS;
    plan->roof = ROOF_HIPPED;
    plan->plinth =
        fmax(tile_terrain_surface(source, tile, pose_point(pose, 6, 0)).height + 0.2 - low, 0);
    return (WorldObject){{.box = points_bounds(part.footprint.outline, 4),
                          .base = low,
                          .height = plan->plinth + plan->eaves + 2.5},
                         pose.heading,
                         1,
                         random_next(random),
                         plan};
}

WorldObject *lots_objects(const Lots *lots, const WorldSource *source, const Tile *tile,
                          const Parcel *cell)
{
    WorldObject *objects = NULL;
    Random random = stream_at(source->seed, STREAM_ROW, nearest_decimetres(cell->extent.min));
    int *hits = NULL;
    aabb_tree_query(&tile->road_tree, aabb_grow(cell->bounds, 20), 999, &hits);
    list_each (hit, hits) {
        const Road *road = &tile->roads[*hit];
        for (int i = 0;
             road->pavements[0] > 0 && 26 + i / 2 * lots->spec->frontage < road->length - 26; i++) {
            Pose at = polyline_pose(road->points, 26 + i / 2 * lots->spec->frontage);
            at.heading += i % 2 ? M_PI / 2 : -M_PI / 2;
            double back = road->width / 2 + road->pavements[0];
            Pose pose = {pose_point(at, -back - 6, 0), at.heading};
            if (aabb_distance(cell->extent, pose.position) > 0)
                continue;
            arrput(objects, house(source, tile, pose, lots->spec->frontage / 2, &random));
            Pose kerb = {pose_point(at, 2.2 - back, 0), at.heading};
            WorldObject lamp = {prop_solid(SOLID_LAMP, kerb), at.heading};
            lamp.solid.base = tile_terrain_surface(source, tile, kerb.position).height + 0.1;
            if (i % 4 == 0 || i % 4 == 3)
                arrput(objects, lamp);
        }
    }
    for (int i = 0; !hits && i < 16; i++) {
        Vec2 place = cell->extent.min;
        place.x += random_real(&random, 0, LAND_CELL_SIDE);
        place.z += random_real(&random, 0, LAND_CELL_SIDE);
        WorldObject tree = {prop_solid(SOLID_TREE, (Pose){place, 0}),
                            .appearance = random_next(&random)};
        tree.solid.base = tile_terrain_surface(source, tile, place).height;
        tree.solid.height = 9;
        if (source->vegetation_at(source, place).wood > 0.5)
            arrput(objects, tree);
    }
    arrfree(hits);
    return objects;
}
