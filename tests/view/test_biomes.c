// The tables that give each biome its look, and the town that they make.
#include <glib.h>

#include "core/list.h"
#include "testing.h"
#include "view/buildings/plan/building_type.h"
#include "view/city/world_chunk.h"

#define MAX_PALETTES 32
#define BRIGHTEST_WALL 0xf0 // in any channel: the sun over terrain would clip a brighter one

// Triangles for each building, on average.
#define SHELL_BUDGET 32
#define DETAIL_BUDGET 300

static int triangles(const Chunk *chunk, BuildingLayer first, BuildingLayer last)
{
    ptrdiff_t indices = 0;
    for (BuildingLayer layer = first; layer <= last; layer++)
        indices += arrlen(chunk->layers[layer].indices);
    return (int)indices / 3;
}

TEST(a_biome_with_building_types_has_one_for_any_building)
{
    for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
        const BuildingTradition *tradition = building_tradition(biome);
        assert_true(tradition->overhang > 0);
        for (BuildingUse use = 0; use < USE_CANOPY && tradition->types; use++) {
            BuildingPlan plan = {.use = use, .storeys = 1, .roof = ROOF_HIPPED};
            arrput(plan.parts, ((BuildingPart){site_box_polygon(aabb_around((Vec2){0}, 2))}));
            Town town = {.character = TOWN_CITY};
            BuildingSite site = {
                .altitude = 900, .town = &town, .palette = palette_numbered(biome, 0)};
            for (int i = 0; i < 50; i++)
                assert_non_null(building_type_choose(&site, &plan));
            holed_polygon_free(&plan.parts->footprint);
            arrfree(plan.parts);
        }
    }
}

TEST(palettes_belong_to_their_biome_and_have_the_colours_that_its_types_use)
{
    for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
        for (uint64_t number = 0; number < MAX_PALETTES; number++) {
            const Palette *palette = palette_numbered(biome, number);
            assert_int_equal(palette->biome, biome);
            assert_ptr_not_equal(palette, palette_numbered(biome, number + 1));
            for (int i = 0; i < SWATCH_SIZE && building_tradition(biome)->types; i++) {
                assert_true(palette->shutters[i] && palette->blossom[i] && palette->glass[i]);
                Colour wall = colour_hex(palette->plaster[i]);
                if (biome == BIOME_MEDITERRANEAN)
                    assert_between(MAX(wall.r, MAX(wall.g, wall.b)), 0x80, BRIGHTEST_WALL);
            }
        }
    }
}

// A list whose shares fall short of a hundred is read past its end, which a sanitizer reports.
TEST(every_plant_has_bounds_and_every_tree_a_far_model)
{
    const Span *spans = models_shared()->spans;
    Random random = {1};
    for (const Flora *flora = FLORAS; flora < FLORAS + BIOME_COUNT; flora++) {
        assert_true(prop_is_lamp(flora->lamp));
        for (int i = 0; i < 1000; i++) {
            ModelPart tree =
                plant_kind_pick(i % 2 ? flora->town_trees : flora->wild_trees, &random)->part;
            assert_true(prop_is_tree(tree));
            assert_between(spans[tree + 1].count, 3, spans[tree].count / 3.0);
            const PlantKind *plant =
                i % 3 ? &clump_pick(i % 2 ? flora->garden : flora->wild, &random)->kind
                      : plant_kind_pick(flora->bushes, &random);
            assert_true(prop_range(&(Prop){.part = plant->part, .scale = 1}, QUALITY_LOW) > 0);
        }
    }
}

TEST(a_coastal_town_keeps_its_walls_with_distance_and_stays_within_budget)
{
    World *world = world_generate(LAND_COAST, 1);
    Font *font = font_new(true);
    FeatureId *cells = NULL;
    Vec2 centre = world_town_at(world, world_source(world)->start.position)->centre;
    world_find_parcels(world, aabb_around(centre, 250), PARCEL_CELL, &cells);
    int buildings = 0, shell = 0, detail = 0, railings = 0;
    list_each (cell, cells) {
        Chunk *near = world_chunk_new(world, *cell, DETAIL_FULL, font);
        Chunk *far = world_chunk_new(world, *cell, DETAIL_SHELL, font);
        for (BuildingLayer layer = LAYER_WALLS; layer <= LAYER_SHOPS; layer++) {
            const Vertex *expected = far->layers[layer].vertices;
            assert_int_equal(arrlen(near->layers[layer].vertices), arrlen(expected));
            if (expected)
                assert_memory_equal(near->layers[layer].vertices, expected,
                                    arrlenu(expected) * sizeof(Vertex));
        }
        buildings += (int)arrlen(near->buildings);
        shell += triangles(near, LAYER_WALLS, LAYER_SHELL);
        detail += triangles(near, LAYER_TRIM, LAYER_COUNT - 1);
        railings += triangles(near, LAYER_RAILINGS, LAYER_RAILINGS);
        chunk_free(near);
        chunk_free(far);
    }
    assert_true(buildings > 100 && railings > buildings);
    assert_between(shell, buildings, SHELL_BUDGET * buildings);
    assert_between(detail, buildings, DETAIL_BUDGET * buildings);
    arrfree(cells);
    font_free(font);
    world_free(world);
}

TEST(classic_seeds_differ_in_colours_season_trees_and_skyline)
{
    unsigned seasons = 0, plants = 0, skylines = 0;
    uint32_t bricks[24];
    int palettes = 0;
    for (uint64_t seed = 0; seed < G_N_ELEMENTS(bricks); seed++) {
        Palette palette = palette_of_town(&(WorldSource){.seed = seed}, &(Town){0});
        seasons |= 1U << palette.season;
        plants |= 1U << palette.plants;
        skylines |= 1U << palette.skyline;
        bool is_new = true;
        for (uint64_t other = 0; other < seed; other++)
            is_new &= bricks[other] != palette.brick[0];
        bricks[seed] = palette.brick[0];
        palettes += is_new;
    }
    assert_between(palettes, 5, 24);
    assert_int_equal(__builtin_popcount(seasons), 3);
    assert_int_equal(__builtin_popcount(plants), 4);
    assert_between(__builtin_popcount(skylines), 3, 8);
}

TEST(a_classic_blocks_lawns_keep_off_its_pavement)
{
    World *world = world_new(1841);
    Font *font = font_new(true);
    FeatureId *ids = NULL;
    world_find_parcels(world, aabb_around((Vec2){0}, 300), PARCEL_BLOCK, &ids);
    int corners = 0;
    list_each (id, ids) {
        const Parcel *block = world_parcel(world, *id);
        if (block->district > DISTRICT_SHOPS)
            continue;
        Aabb plots = aabb_grow(points_bounds(block->outline, (int)arrlen(block->outline)),
                               0.01 - block->pavement_width);
        Chunk *chunk = world_chunk_new(world, *id, DETAIL_SHELL, font);
        list_each (vertex, chunk->ground.grass.vertices) {
            Vec2 corner = vec2_add(chunk->origin, (Vec2){vertex->position.x, vertex->position.z});
            assert_near(aabb_distance(plots, corner), 0, 0);
            corners++;
        }
        chunk_free(chunk);
    }
    assert_true(corners > 0);
    arrfree(ids);
    font_free(font);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_biome_with_building_types_has_one_for_any_building),
        cmocka_unit_test(palettes_belong_to_their_biome_and_have_the_colours_that_its_types_use),
        cmocka_unit_test(every_plant_has_bounds_and_every_tree_a_far_model),
        cmocka_unit_test(a_coastal_town_keeps_its_walls_with_distance_and_stays_within_budget),
        cmocka_unit_test(classic_seeds_differ_in_colours_season_trees_and_skyline),
        cmocka_unit_test(a_classic_blocks_lawns_keep_off_its_pavement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
