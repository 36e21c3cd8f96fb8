#include "view/terrain/patch.h"

#include "core/random.h"
#include "testing.h"
#include "view/parts.h"
#include "view/terrain/ridge.h"
#include "world/ground.h"

#define TOLERANCE 0.002 // metres

static World *coast; // shared, since it is slow to make

// The patches of every level that hold a point.
typedef struct {
    Patch *levels[TERRAIN_LEVELS];
} Stack;

static Stack stack_at(World *world, Vec2 point)
{
    GroundPalette palette = ground_palette_new(BIOME_MEDITERRANEAN, SEASON_SUMMER, 1);
    Aabb awaited = aabb_around(point, 1);
    Stack stack = {0};
    const Patch *parent = NULL;
    for (int level = TERRAIN_LEVELS - 1; level >= 0; level--)
        parent = stack.levels[level] =
            patch_new((TileChoice){world, &awaited}, &palette, patch_at(level, point), parent);
    return stack;
}

static void stack_free(Stack *stack)
{
    for (int level = 0; level < TERRAIN_LEVELS; level++)
        patch_free(stack->levels[level]);
}

static Vec2 local(const Patch *patch, Vec2 point)
{
    return vec2_sub(point, patch_bounds(patch->id).min);
}

// On its grid, so far morphed into the next level.
static double height_at(const Patch *patch, Vec2 point, double morph)
{
    Vec2 place = vec2_scale(local(patch, point), 1 / patch_cell_size(patch->id.level));
    Vec2i cell = {(int)fmin(place.x, PATCH_CELLS - 1), (int)fmin(place.z, PATCH_CELLS - 1)};
    GridTriangle triangle = grid_triangle(cell, place);
    double height = 0;
    for (int i = 0; i < 3; i++) {
        const Vertex *vertex =
            &patch->ground.vertices[triangle.points[i].z * PATCH_POINTS + triangle.points[i].x];
        height += triangle.weights[i] * (vertex->position.y + morph * vertex->uv.x);
    }
    return height;
}

static const Vertex *first_over(const Patch *patch, const Mesh *mesh, Vec2 point)
{
    return vertex_over(mesh, mesh_span_from(mesh, 0), local(patch, point));
}

static Vec2 random_point(Random *random, Aabb box)
{
    double x = random_real(random, box.min.x, box.max.x);
    return (Vec2){x, random_real(random, box.min.z, box.max.z)};
}

TEST(the_finest_level_is_the_ground_that_is_driven_on_and_each_morphs_into_the_next)
{
    World *world = coast;
    Random random = {1};
    Stack stack = stack_at(world, world_source(world)->start.position);
    for (int level = 0; level + 1 < TERRAIN_LEVELS; level++) {
        const Patch *patch = stack.levels[level];
        for (int i = 0; i < 200; i++) {
            Vec2 point = random_point(&random, patch_bounds(patch->id));
            assert_near(height_at(patch, point, 1), height_at(stack.levels[level + 1], point, 0),
                        TOLERANCE);
            if (level == 0)
                assert_near(height_at(patch, point, 0), world_terrain_surface(world, point).height,
                            TOLERANCE);
        }
    }
    stack_free(&stack);
}

TEST(neighbours_agree_along_their_edge)
{
    World *world = coast;
    Vec2 start = world_source(world)->start.position;
    Vec2 corner = patch_bounds(patch_at(5, start)).min;
    Vec2 edge = {corner.x < 0 ? 0 : corner.x, start.z}; // of a patch, at every level that has roads
    Stack west = stack_at(world, (Vec2){edge.x - 1, edge.z}), east = stack_at(world, edge);
    for (int level = 0; level <= 5; level++) {
        for (int z = 0; z < PATCH_POINTS; z++) {
            const Vertex *a = &west.levels[level]->ground.vertices[z * PATCH_POINTS + PATCH_CELLS];
            const Vertex *b = &east.levels[level]->ground.vertices[(ptrdiff_t)z * PATCH_POINTS];
            assert_true(a->position.y == b->position.y && a->uv.x == b->uv.x);
            assert_memory_equal(a->normal, b->normal, sizeof a->normal);
        }
    }
    stack_free(&west);
    stack_free(&east);
}

// The margin is about a pixel, from as near as each level is seen.
TEST(coarse_levels_keep_under_the_roads)
{
    World *world = coast;
    Stack stack = stack_at(world, world_source(world)->start.position);
    for (int level = 1; level <= 4; level++) {
        const Patch *patch = stack.levels[level];
        Aabb bounds = aabb_grow(patch_bounds(patch->id), -1);
        FeatureId *roads = NULL;
        int samples = 0;
        world_find_roads(world, bounds, &roads);
        list_each (id, roads) {
            const Road *road = world_road(world, *id);
            for (ptrdiff_t i = 1; i < arrlen(road->points); i++) {
                Vec2 point = vec2_lerp(road->points[i - 1], road->points[i], 0.37);
                if (aabb_distance(bounds, point) > 0)
                    continue;
                double height = lerp(road->heights[i - 1], road->heights[i], 0.37);
                assert_true(height_at(patch, point, 0) < height + 0.02 * patch_cell_size(level));
                samples++;
            }
        }
        assert_true(samples > 0);
        arrfree(roads);
    }
    stack_free(&stack);
}

TEST(only_ground_under_a_street_is_buried)
{
    Random random = {3};
    Stack stack = stack_at(coast, world_source(coast)->start.position);
    const Patch *patch = stack.levels[0];
    int buried = 0;
    for (int i = 0; i < 4000; i++) {
        Vec2 point = random_point(&random, patch_bounds(patch->id));
        assert_non_null(first_over(patch, &patch->ground, point));
        for (int block = 0; block < PATCH_BLOCKS * PATCH_BLOCKS; block++) {
            Span span = patch->blocks[block / PATCH_BLOCKS][block % PATCH_BLOCKS].buried;
            if (!vertex_over(&patch->ground, span, local(patch, point)))
                continue;
            assert_in_range(ground_at(coast, point, -INFINITY).material, GROUND_ROAD,
                            GROUND_PAVEMENT);
            buried++;
        }
    }
    assert_true(buried > 100);
    stack_free(&stack);
}

TEST(cover_keeps_its_outline_and_lies_on_the_ground_at_every_level)
{
    World *world = ridge_new();
    Random random = {2};
    Stack stack = stack_at(world, (Vec2){70, 70});
    for (int level = 0; level <= 5; level++) {
        const Patch *patch = stack.levels[level];
        for (int i = 0; i < 100; i++) {
            Vec2 point = random_point(&random, patch_bounds(stack.levels[level > 0]->id));
            const Vertex *top = first_over(patch, &patch->ground, point);
            assert_non_null(top);
            assert_int_equal(top->depth_layer < 0, polygon_contains(RIDGE_FIELD, 5, point));
        }
        list_each (vertex, patch->ground.vertices) {
            Vec2 point = vec2_add(patch_bounds(patch->id).min,
                                  (Vec2){vertex->position.x, vertex->position.z});
            assert_near(vertex->position.y, height_at(patch, point, 0), TOLERANCE);
            assert_near(vertex->position.y + vertex->uv.x, height_at(patch, point, 1), TOLERANCE);
        }
    }
    stack_free(&stack);
    world_free(world);
}

TEST(a_lake_lies_at_its_own_level)
{
    World *world = ridge_new();
    Vec2 point = vec2_add(RIDGE_LAKE, (Vec2){1, 2.5});
    Stack stack = stack_at(world, point);
    for (int level = 0; level <= 4; level++) {
        const Vertex *water = first_over(stack.levels[level], &stack.levels[level]->water, point);
        assert_non_null(water);
        assert_near(water->position.y, RIDGE_WATER, TOLERANCE);
    }
    stack_free(&stack);
    world_free(world);
}

TEST(a_river_that_is_narrower_than_a_cell_is_unbroken)
{
    World *world = ridge_new();
    Stack stack = stack_at(world, (Vec2){RIDGE_RIVER_X, -400});
    for (int level = 2; level <= 5; level++) {
        const Patch *patch = stack.levels[level];
        for (int z = -500; z < -260; z += 7) {
            assert_non_null(first_over(patch, &patch->water, (Vec2){RIDGE_RIVER_X + 0.3, z + 0.5}));
            assert_null(first_over(patch, &patch->water, (Vec2){RIDGE_RIVER_X + 8, z + 0.5}));
        }
    }
    stack_free(&stack);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_finest_level_is_the_ground_that_is_driven_on_and_each_morphs_into_the_next),
        cmocka_unit_test(neighbours_agree_along_their_edge),
        cmocka_unit_test(coarse_levels_keep_under_the_roads),
        cmocka_unit_test(only_ground_under_a_street_is_buried),
        cmocka_unit_test(cover_keeps_its_outline_and_lies_on_the_ground_at_every_level),
        cmocka_unit_test(a_lake_lies_at_its_own_level),
        cmocka_unit_test(a_river_that_is_narrower_than_a_cell_is_unbroken),
    };
    coast = world_generate(LAND_COAST, 3);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    world_free(coast);
    return failures;
}
