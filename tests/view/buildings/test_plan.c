// Buildings of any outline, meshed as the one cell of a small world.
#include "view/city/world_chunk.h"

#include <glib.h>

#include "core/geometry/polygon_set.h"
#include "core/list.h"
#include "testing.h"
#include "view/buildings/plan/building_type.h"
#include "view/ray.h"

typedef struct {
    WorldSource source;
    WorldObject *objects; // the world takes them over
    World *world;
    Font *font;
} Street;

static void fill_tile(WorldSource *source G_GNUC_UNUSED, Tile *tile)
{
    Parcel cell = {.kind = PARCEL_CELL, .max_height = 100};
    for (int corner = 0; corner < 4; corner++)
        arrput(cell.outline, shape_corner(aabb_around((Vec2){0}, 100), corner));
    if (tile->coords.x == 0 && tile->coords.z == 0)
        arrput(tile->parcels, cell);
    else
        arrfree(cell.outline);
}

static WorldObject *make_objects(WorldSource *source, const Tile *tile G_GNUC_UNUSED,
                                 const Parcel *parcel G_GNUC_UNUSED)
{
    return ((Street *)source)->objects;
}

static void street_open(Street *street)
{
    *street = (Street){{.tile_size = 4000, .fill_tile = fill_tile, .make_objects = make_objects}};
    street->world = world_from_source(&street->source);
    street->font = font_new(true);
}

static void street_close(Street *street)
{
    world_free(street->world);
    font_free(street->font);
}

static Chunk *street_chunk(Street *street, ChunkDetail detail)
{
    return world_chunk_new(street->world, (FeatureId){0}, detail, street->font);
}

// Two storeys to eaves at 6 m, and a ridge at 9 m.
static WorldObject *add_building(Street *street, HoledPolygon footprint, BuildingUse use,
                                 RoofShape roof)
{
    BuildingPlan *plan = g_new(BuildingPlan, 1);
    *plan = (BuildingPlan){.eaves = 6, .storeys = 2, .use = use, .roof = roof};
    arrput(plan->parts, ((BuildingPart){footprint}));
    Solid solid = {points_bounds(footprint.outline, (int)arrlen(footprint.outline)),
                   roof == ROOF_FLAT ? 6 : 9};
    arrput(street->objects,
           ((WorldObject){solid, .appearance = arrlenu(street->objects), .plan = plan}));
    return &arrlast(street->objects);
}

static void add_terrace(Street *street, int houses)
{
    for (int i = 0; i < houses; i++)
        add_building(street, site_box_polygon((Aabb){{5 * i, 0}, {5 * i + 5, 9}}), USE_HOUSE,
                     ROOF_GABLED);
}

static double roof_height(const Chunk *chunk, Vec2 position)
{
    return 100 - cast_ray(chunk, at_height(position, 100), v3(0, -1, 0));
}

TEST(a_terrace_has_one_ridge_along_the_street_and_no_walls_between_its_houses)
{
    Street street;
    street_open(&street);
    add_terrace(&street, 6);
    Chunk *chunk = street_chunk(&street, DETAIL_SHELL);
    for (int x = 0; x < 30; x++)
        assert_near(roof_height(chunk, (Vec2){x + 0.3, 4.49}), 9, 0.02);
    assert_int_equal(arrlen(chunk->layers[LAYER_WALLS].vertices), 4 * (2 * 6 + 2));
    chunk_free(chunk);

    chunk = street_chunk(&street, DETAIL_DISTANT);
    assert_int_equal(arrlen(chunk->buildings), 1);
    assert_near(roof_height(chunk, (Vec2){21, 4.49}), 9, 0.02);
    chunk_free(chunk);
    street_close(&street);
}

TEST(an_arch_is_open_and_has_a_soffit_and_sides)
{
    Street street;
    street_open(&street);
    WorldObject *gate =
        add_building(&street, site_box_polygon((Aabb){{0, 0}, {8, 10}}), USE_FLATS, ROOF_HIPPED);
    arrput(gate->plan->parts, ((BuildingPart){site_box_polygon((Aabb){{8, 0}, {14, 10}}), 4.4}));
    arrput(gate->plan->parts, ((BuildingPart){site_box_polygon((Aabb){{14, 0}, {22, 10}})}));
    gate->solid.box.max.x = 22;
    Chunk *chunk = street_chunk(&street, DETAIL_FULL);
    assert_true(isinf(cast_ray(chunk, v3(11, 2, -5), v3(0, 0, 1))));
    assert_near(cast_ray(chunk, v3(11, 2, 4), v3(0, 1, 0)), 2.4, 0.01);
    assert_near(cast_ray(chunk, v3(11, 2, 4), v3(1, 0, 0)), 3, 0.01);
    assert_near(cast_ray(chunk, v3(10, 5, -5), v3(0, 0, 1)), 5, 0.01);
    assert_near(roof_height(chunk, (Vec2){11, 4.99}), 9, 0.02);
    list_each (occluder, chunk->occluders)
        assert_true(fmax(occluder->left.x, occluder->right.x) < 8.01 ||
                    fmin(occluder->left.x, occluder->right.x) > 13.99);
    chunk_free(chunk);
    street_close(&street);
}

TEST(shops_share_the_wall_nearest_them_and_their_names_fit_it)
{
    Street street;
    street_open(&street);
    BuildingPlan *plan =
        add_building(&street, site_box_polygon((Aabb){{0, 0}, {12, 20}}), USE_SHOPS, ROOF_FLAT)
            ->plan;
    g_autofree char *long_name = g_strnfill(500, 'W');
    arrput(plan->shops, ((Shop){{11, 9}, "Bäckerei"}));
    arrput(plan->shops, ((Shop){{11, 10}, long_name}));
    Chunk *chunk = street_chunk(&street, DETAIL_FULL);
    assert_int_equal(arrlen(chunk->layers[LAYER_SHOPS].vertices), 2 * 4);
    assert_int_equal(arrlen(chunk->layers[LAYER_LETTERS].vertices), (8 + 41) * 4);
    list_each (vertex, chunk->layers[LAYER_LETTERS].vertices) {
        assert_near(vertex->position.x, 12, 0.1);
        assert_between(vertex->position.z, 0, 20);
        assert_between(vertex->position.y, 2.5, 4);
    }
    chunk_free(chunk);
    street_close(&street);
}

TEST(a_round_tower_has_windows_on_facets_too_short_for_one)
{
    Street street;
    street_open(&street);
    HoledPolygon circle = {0};
    for (int i = 0; i < 24; i++)
        arrput(circle.outline, vec2_scale(vec2_from_heading(TAU * i / 24), 4));
    add_building(&street, circle, USE_FLATS, ROOF_PYRAMID);
    Chunk *chunk = street_chunk(&street, DETAIL_SHELL);
    list_each (vertex, chunk->layers[LAYER_WALLS].vertices)
        if (vertex->position.y == 0)
            assert_near(vertex->uv.y, 2, 0);
    assert_near(roof_height(chunk, (Vec2){0.001, 0.002}), 9, 0.02);
    chunk_free(chunk);
    street_close(&street);
}

TEST(a_church_keeps_its_spire_when_distance_straightens_its_walls)
{
    Street street;
    street_open(&street);
    HoledPolygon nave = site_box_polygon((Aabb){{0, 0}, {40, 16}});
    arrins(nave.outline, 1, ((Vec2){20, 0.8}));
    add_building(&street, nave, USE_CHURCH, ROOF_GABLED);
    Chunk *near = street_chunk(&street, DETAIL_SHELL), *far = street_chunk(&street, DETAIL_REMOTE);
    assert_true(arrlen(far->layers[LAYER_WALLS].vertices) <
                arrlen(near->layers[LAYER_WALLS].vertices));
    assert_true(near->buildings->bounds.height > 20);
    assert_near(far->buildings->bounds.height, near->buildings->bounds.height, 0.01);
    chunk_free(near);
    chunk_free(far);
    street_close(&street);
}

// Wings at any angle, which may enclose courtyards.
static HoledPolygon random_footprint(Random *random)
{
    PolygonSet **wings = NULL;
    for (int i = random_int(random, 1, 6); i > 0; i--) {
        Pose pose = {{random_real(random, 0, 20)}, M_PI_2 * random_int(random, 0, 1)};
        pose.position.z = random_real(random, 0, 20);
        pose.heading += random_chance(random, 40) ? random_real(random, -0.7, 0.7) : 0;
        double length = random_real(random, 2, 16), width = random_real(random, 1, 5);
        Vec2 corners[] = {pose_point(pose, length, -width), pose_point(pose, length, width),
                          pose_point(pose, -length, width), pose_point(pose, -length, -width)};
        arrput(wings, polygon_set_from_corners(corners, 4));
    }
    g_autoptr(PolygonSet) joined = polygon_set_union(wings);
    HoledPolygon *polygons = polygon_set_polygons(joined);
    HoledPolygon footprint = arrpop(polygons);
    holed_polygons_free(polygons);
    return footprint;
}

static void check_closed(const Chunk *chunk, const WorldObject *object, Biome biome, Random *random)
{
    const BuildingPlan *plan = object->plan;
    for (int i = 0; i < 60; i++) {
        Vec2 point = {random_real(random, object->solid.box.min.x, object->solid.box.max.x)};
        point.z = random_real(random, object->solid.box.min.z, object->solid.box.max.z);
        double distance = holed_polygon_distance(&plan->parts->footprint, point);
        if (distance > 1.2 * building_tradition(biome)->overhang && plan->use != USE_CHURCH)
            assert_true(isinf(roof_height(chunk, point)));
        if (distance > -0.1)
            continue;
        assert_between(roof_height(chunk, point), plan->eaves - 0.1,
                       plan->use == USE_CHURCH ? 70 : object->solid.height + 0.01);
        Vec2 way = vec2_from_heading(random_real(random, 0, TAU));
        assert_between(
            cast_ray(chunk, at_height(vec2_add_scaled(point, way, -80), 3), at_height(way, 0)), 0,
            80);
    }
}

static void check_finite(const Chunk *chunk)
{
    for (BuildingLayer layer = 0; layer < LAYER_COUNT; layer++)
        list_each (vertex, chunk->layers[layer].vertices)
            assert_true(isfinite(glms_vec3_norm(vertex->position) + vertex->uv.x + vertex->uv.y));
}

static void check_same_shell(const Chunk *near, const Chunk *far)
{
    for (BuildingLayer layer = 0; layer <= LAYER_SHELL; layer++) {
        const Vertex *expected = far->layers[layer].vertices;
        assert_int_equal(arrlen(near->layers[layer].vertices), arrlen(expected));
        if (expected)
            assert_memory_equal(near->layers[layer].vertices, expected,
                                arrlenu(expected) * sizeof(Vertex));
    }
}

TEST(any_building_is_closed_stays_over_its_outline_and_keeps_its_shell_with_distance)
{
    Random random = {3};
    for (int round = 0; round < 400; round++) {
        Street street;
        street_open(&street);
        street.source.biome = (Biome)random_int(&random, 0, BIOME_COUNT - 1);
        WorldObject *object =
            add_building(&street, random_footprint(&random), (BuildingUse)(round % USE_CANOPY),
                         (RoofShape)(round % (ROOF_MANSARD + 1)));
        object->heading = random_real(&random, 0, TAU);
        Chunk *near = street_chunk(&street, DETAIL_FULL),
              *far = street_chunk(&street, DETAIL_SHELL);
        check_closed(near, object, street.source.biome, &random);
        check_same_shell(near, far);
        check_finite(near);
        chunk_free(near);
        chunk_free(far);
        street_close(&street);
    }
}

// Slivers, spikes and outlines that cross themselves, at any size and height.
TEST(an_untidy_outline_gives_a_finite_mesh_at_every_distance)
{
    Random random = {4};
    for (int round = 0; round < 600; round++) {
        Street street;
        street_open(&street);
        street.source.biome = (Biome)random_int(&random, 0, BIOME_COUNT - 1);
        HoledPolygon outline = {0};
        double size = pow(10, random_real(&random, -2, 2.3)), squash = round % 4 ? 1 : 0.01;
        for (int i = 0, count = round % 50 ? random_int(&random, 3, 12) : 300; i < count; i++) {
            Vec2 way = vec2_from_heading(round % 7 || count > 12 ? TAU * i / count
                                                                 : random_real(&random, 0, TAU));
            way.z *= squash;
            arrput(outline.outline, vec2_scale(way, size * random_real(&random, 0.1, 1)));
        }
        WorldObject *object =
            add_building(&street, outline, (BuildingUse)(round % (USE_CANOPY + 1)),
                         (RoofShape)(round % (ROOF_MANSARD + 1)));
        object->plan->eaves = pow(10, random_real(&random, 0, 2.5));
        object->plan->storeys = random_int(&random, 0, 40);
        object->plan->parts->base = random_chance(&random, 20) ? 0.7 * object->plan->eaves : 0;
        object->solid.height = object->plan->eaves + random_int(&random, 0, 5);
        if (random_chance(&random, 30))
            arrput(object->plan->shops, ((Shop){{size, 0}, round % 2 ? "" : NULL}));
        for (ChunkDetail detail = 0; detail < DETAIL_COUNT; detail++) {
            Chunk *chunk = street_chunk(&street, detail);
            check_finite(chunk);
            chunk_free(chunk);
        }
        street_close(&street);
    }
}

TEST(a_group_of_cells_is_one_chunk_whose_small_buildings_leave_first)
{
    Street street;
    street_open(&street);
    add_terrace(&street, 16);
    add_building(&street, site_box_polygon((Aabb){{0, 60}, {8, 68}}), USE_HOUSE, ROOF_HIPPED);
    FeatureId *cells = NULL;
    arrput(cells, (FeatureId){0});
    Chunk *chunk =
        world_chunk_new_group(street.world, cells, DETAIL_REMOTE, (Vec2){0}, street.font);
    assert_int_equal(arrlen(chunk->buildings), 2);
    assert_true(chunk->buildings[1].range < chunk->buildings[0].range);
    assert_null(chunk->layers[LAYER_WALLS].vertices);
    chunk_free(chunk);
    arrfree(cells);
    street_close(&street);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terrace_has_one_ridge_along_the_street_and_no_walls_between_its_houses),
        cmocka_unit_test(an_arch_is_open_and_has_a_soffit_and_sides),
        cmocka_unit_test(shops_share_the_wall_nearest_them_and_their_names_fit_it),
        cmocka_unit_test(a_round_tower_has_windows_on_facets_too_short_for_one),
        cmocka_unit_test(a_church_keeps_its_spire_when_distance_straightens_its_walls),
        cmocka_unit_test(
            any_building_is_closed_stays_over_its_outline_and_keeps_its_shell_with_distance),
        cmocka_unit_test(an_untidy_outline_gives_a_finite_mesh_at_every_distance),
        cmocka_unit_test(a_group_of_cells_is_one_chunk_whose_small_buildings_leave_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
