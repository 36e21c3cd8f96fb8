// What stands between a land's roads. LAND_SEEDS=200 gives the long form.
#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "sample.h"
#include "testing.h"
#include "world/lands/source.h"
#include "world/model/road_surface.h"

// A home tile with all its objects.
typedef struct {
    WorldSource *source;
    Tile *tile;
    WorldObject **cells; // a list, of a list for each parcel
} Sample;

static Sample sample_new(int seed)
{
    Sample sample = {land_source_new(LAND_COAST, (uint64_t)seed)};
    sample.tile = tile_new(sample.source, (Vec2i){0, 0});
    sample.source->place_starts(sample.source, sample.tile);
    list_each (cell, sample.tile->parcels)
        arrput(sample.cells, sample.source->make_objects(sample.source, sample.tile, cell));
    return sample;
}

static void free_objects(WorldObject *objects)
{
    list_each (object, objects)
        building_plan_free(object->plan);
    arrfree(objects);
}

static void sample_free(Sample *sample)
{
    list_each (objects, sample->cells)
        free_objects(*objects);
    arrfree(sample->cells);
    tile_delete(sample->tile);
    sample->source->free(sample->source);
}

static TerrainSurface ground_at(const Sample *sample, Vec2 point)
{
    return tile_terrain_surface(sample->source, sample->tile, point);
}

// Landmarks bring objects of their own, which stand on their own ground.
static bool is_at_landmark(const Sample *sample, Vec2 point)
{
    list_each (platform, sample->tile->platforms)
        if (polygon_distance(platform->outline.corners, platform->outline.count, point) < 2)
            return true;
    list_each (landmark, sample->tile->landmarks)
        if (vec2_distance(landmark->pose.position, point) < landmark->radius)
            return true;
    return false;
}

static void check_bounds(const Sample *sample, const Parcel *cell, const WorldObject *objects)
{
    for (int i = 0; i < 9; i++) {
        Vec2 point = vec2_add(cell->extent.min, (Vec2){20 + i % 3 * 44, 20 + (i - i % 3) * 14});
        TerrainSurface ground = ground_at(sample, point);
        assert_true(cell->base <= fmax(ground.height, ground.water));
    }
    list_each (object, objects) {
        const Solid *solid = &object->solid;
        assert_true(solid->base > cell->base - 1e-6);
        assert_true(solid->base + solid->height < cell->base + cell->max_height + 1e-6);
        assert_true(aabb_distance(cell->bounds, solid->box.min) < 1e-6);
        assert_true(aabb_distance(cell->bounds, solid->box.max) < 1e-6);
    }
    list_each (area, cell->areas)
        list_each (corner, area->polygon.outline)
            assert_true(aabb_distance(cell->extent, *corner) < 1e-6);
}

static void check_building(const Sample *sample, const WorldObject *building)
{
    const HoledPolygon *footprint = &building->plan->parts->footprint;
    assert_in_range(arrlen(footprint->outline), 4, 6);
    list_each (corner, footprint->outline) {
        TerrainSurface ground = ground_at(sample, *corner);
        assert_true(ground.height > ground.water);
        assert_true(building->solid.base <= ground.height);
        assert_true(building->solid.base + building->plan->plinth + building->plan->eaves >
                    ground.height);
    }
    list_each (road, sample->tile->roads) {
        if (!aabb_touches(aabb_grow(road->bounds, 8), building->solid.box))
            continue;
        list_each (corner, footprint->outline) {
            RoadPoint nearest = road_surface_at(road, *corner);
            assert_true(nearest.beyond_end ||
                        nearest.distance > road_half_width(road) + nearest.pavement - 0.4);
        }
        for (ptrdiff_t i = 1; i < arrlen(road->points); i++)
            assert_true(
                holed_polygon_segment_distance(footprint, road->points[i - 1], road->points[i]) >
                road_half_width(road) + 0.5);
    }
}

static void check_prop(const Sample *sample, const Solid *solid)
{
    Vec2 middle = aabb_centre(solid->box);
    bool is_carried = false; // by a bridge or a pavement, which the terrain may lie well below
    list_each (road, sample->tile->roads) {
        if (aabb_distance(road->bounds, middle) > 10)
            continue;
        assert_true(polyline_distance(road->points, middle) > road->width / 2);
        RoadPoint nearest = road_surface_at(road, middle);
        is_carried |=
            road->bridges || (nearest.distance < road_half_width(road) + nearest.pavement &&
                              fabs(solid->base - nearest.height - KERB_HEIGHT) < 0.1);
    }
    if (!is_carried)
        assert_between(solid->base - ground_at(sample, middle).height, -1, 1.2);
}

static void check_things(const Sample *sample, int counts[SOLID_KIND_COUNT])
{
    list_each (objects, sample->cells) {
        check_bounds(sample, &sample->tile->parcels[objects - sample->cells], *objects);
        list_each (object, *objects) {
            counts[object->solid.kind]++;
            if (is_at_landmark(sample, aabb_centre(object->solid.box)))
                continue;
            if (object->plan)
                check_building(sample, object);
            else
                check_prop(sample, &object->solid);
        }
    }
}

static void check_centre(const Sample *sample)
{
    int churches = 0, towers = 0, greeters = 0;
    list_each (objects, sample->cells) {
        list_each (object, *objects) {
            const Solid *solid = &object->solid;
            churches += object->plan && object->plan->use == USE_CHURCH;
            towers += object->plan && object->plan->use == USE_OFFICE && solid->height > 40;
            greeters += (solid->kind == SOLID_BUNNY || solid->kind == SOLID_ROBOT) &&
                        aabb_distance(solid->box, sample->source->start.position) < 120;
        }
    }
    assert_in_range(churches, 1, arrlen(sample->tile->towns));
    assert_in_range(towers, 2, 40);
    assert_true(greeters >= 5);
}

// Returns how many lines of sight there are, from a seafront's promenade to the water.
static int check_sea_view(const Sample *sample, const Road *road)
{
    const double near = 25, far = 70; // metres from the centre line
    if (road->kind != ROAD_AVENUE || road->bridges || road->pavements[0] == road->pavements[1])
        return 0;
    double side = road->pavements[0] > road->pavements[1] ? 1 : -1;
    int lines = 0;
    for (int metres = 0; metres < road->length; metres += 10) {
        Pose pose = polyline_pose(road->points, metres);
        TerrainSurface beyond = ground_at(sample, pose_point(pose, 0, side * far));
        Vec2 shore = pose_point(pose, 0, side * near);
        if (beyond.height > SEA_LEVEL - 1 || is_at_landmark(sample, shore))
            continue;
        lines++;
        list_each (objects, sample->cells)
            list_each (object, *objects)
                if (object->plan && aabb_distance(object->solid.box, shore) == 0)
                    fail_msg("a building hides the sea at %.0f,%.0f", shore.x, shore.z);
    }
    return lines;
}

// No tree stands in the view, and no warehouse beside the car.
static void check_start(const Sample *sample)
{
    Pose start = sample->source->start;
    list_each (objects, sample->cells) {
        list_each (object, *objects) {
            double distance =
                vec2_distance(aabb_centre(object->solid.box), pose_point(start, 25, 0));
            if (object->solid.kind == SOLID_TREE ||
                (object->plan && object->plan->use == USE_WORKS))
                assert_true(distance > 23);
        }
    }
}

TEST(a_home_tile_is_built_up_and_all_stands_on_dry_ground_clear_of_the_roads)
{
    for (int seed = 1; seed <= sample_size(2); seed++) {
        Sample sample = sample_new(seed);
        int counts[SOLID_KIND_COUNT] = {0};
        check_things(&sample, counts);
        check_centre(&sample);
        check_start(&sample);
        int sea_views = 0;
        list_each (road, sample.tile->roads)
            sea_views += check_sea_view(&sample, road);
        assert_true(sea_views > 20);
        assert_in_range(counts[SOLID_BUILDING], 1200, 6000);
        assert_true(counts[SOLID_BUNNY] > 300 && counts[SOLID_ROBOT] > 40);
        assert_true(counts[SOLID_LAMP] > 500 && counts[SOLID_SIGN] > 0);
        sample_free(&sample);
    }
}

TEST(a_cell_is_the_same_whichever_were_made_before_it)
{
    Sample sample = sample_new(3);
    Tile *again = tile_new(sample.source, (Vec2i){0, 0});
    for (ptrdiff_t i = arrlen(again->parcels) - 1; i >= 0; i -= 7) {
        WorldObject *objects =
            sample.source->make_objects(sample.source, again, &again->parcels[i]);
        assert_int_equal(arrlen(objects), arrlen(sample.cells[i]));
        list_each (object, objects) {
            const WorldObject *first = &sample.cells[i][object - objects];
            assert_near(vec2_distance(object->solid.box.min, first->solid.box.min), 0, 1e-9);
            assert_near(object->solid.height, first->solid.height, 1e-9);
        }
        free_objects(objects);
    }
    tile_delete(again);
    sample_free(&sample);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_home_tile_is_built_up_and_all_stands_on_dry_ground_clear_of_the_roads),
        cmocka_unit_test(a_cell_is_the_same_whichever_were_made_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
