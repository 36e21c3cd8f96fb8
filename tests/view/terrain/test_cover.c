#include "view/terrain/cover.h"

#include "testing.h"
#include "view/parts.h"

static void add_box(Vec2 **ring, Aabb box, bool clockwise)
{
    ConvexPolygon polygon = convex_from_aabb(box);
    for (int i = 0; i < 4; i++)
        arrput(*ring, polygon.corners[clockwise ? i : 3 - i]);
}

// Water fills the western half of the cell, but for an island. A small lawn lies to the east.
static GroundMeshes mesh_coast(bool detailed, double grain)
{
    Parcel cell = {.kind = PARCEL_CELL};
    CoverArea sea = {COVER_WATER}, lawn = {COVER_LAWN};
    add_box(&cell.outline, aabb_around((Vec2){0}, 50), true);
    add_box(&sea.polygon.outline, (Aabb){{-50, -50}, {0, 50}}, true);
    arrput(sea.polygon.holes, NULL);
    add_box(&sea.polygon.holes[0], aabb_around((Vec2){-25, 0}, 10), false);
    add_box(&lawn.polygon.outline, aabb_around((Vec2){25, 0}, 2), true);
    arrput(cell.areas, sea);
    arrput(cell.areas, lawn);
    GroundMeshes meshes = {0};
    cover_add(&meshes, &cell, (Vec2){0}, detailed, grain);
    list_each (area, cell.areas)
        holed_polygon_free(&area->polygon);
    arrfree(cell.areas);
    arrfree(cell.outline);
    return meshes;
}

static bool covers(const Mesh *mesh, double x, double z)
{
    return vertex_over(mesh, mesh_span_from(mesh, 0), (Vec2){x, z});
}

TEST(a_shore_lines_the_land_and_islands_but_not_the_edge_of_a_cell)
{
    GroundMeshes meshes = mesh_coast(true, 0);
    assert_true(covers(&meshes.water, -5, 1));
    assert_false(covers(&meshes.water, -25, 1));
    assert_true(covers(&meshes.tarmac, 1, 1) && covers(&meshes.tarmac, -16, 1));
    assert_false(covers(&meshes.tarmac, -25, 1) || covers(&meshes.tarmac, -51, 1));
    ground_meshes_free(&meshes);
}

TEST(from_afar_small_lawns_and_shores_are_left_out_but_never_water)
{
    GroundMeshes near = mesh_coast(true, 0), far = mesh_coast(false, 1e6);
    assert_true(covers(&near.grass, 25, 1));
    assert_false(covers(&far.grass, 25, 1) || covers(&far.tarmac, 1, 1));
    assert_true(covers(&far.water, -5, 1));
    ground_meshes_free(&near);
    ground_meshes_free(&far);
}

TEST(vines_stand_in_their_vineyard_in_rows_that_are_closed_at_both_ends)
{
    Parcel cell = {.kind = PARCEL_CELL};
    CoverArea vineyard = {COVER_VINEYARD, .heading = 0.6};
    add_box(&cell.outline, aabb_around((Vec2){0}, 50), true);
    add_box(&vineyard.polygon.outline, aabb_around((Vec2){0}, 30), true);
    RowSpan *spans = cover_vines(&cell, &vineyard, aabb_around((Vec2){0}, 50));
    assert_in_range(arrlen(spans), 200, 250);
    list_each (span, spans) {
        for (int end = 0; end < 2; end++) {
            assert_true(aabb_distance(aabb_around((Vec2){0}, 30), span->ends[end]) < 2.5);
            int joins = 0;
            list_each (other, spans)
                joins += vec2_distance(other->ends[1 - end], span->ends[end]) < 1e-6;
            assert_int_equal(joins, span->growth[end] > 0);
        }
    }
    arrfree(spans);
    holed_polygon_free(&vineyard.polygon);
    arrfree(cell.outline);
}

TEST(each_biome_has_its_highland_in_place_of_grass_above_a_line)
{
    for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
        GroundPalette palette = ground_palette_new(biome, SEASON_SUMMER, 1);
        Colour highland = colour_hex(palette.biome->highland);
        GroundSite site = {.grain = 1000, .height = palette.biome->highland_from};
        assert_memory_not_equal((Colour[]){ground_material(&palette, &site).colour}, &highland, 3);
        site.height = palette.biome->highland_to;
        assert_memory_equal((Colour[]){ground_material(&palette, &site).colour}, &highland, 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shore_lines_the_land_and_islands_but_not_the_edge_of_a_cell),
        cmocka_unit_test(from_afar_small_lawns_and_shores_are_left_out_but_never_water),
        cmocka_unit_test(vines_stand_in_their_vineyard_in_rows_that_are_closed_at_both_ends),
        cmocka_unit_test(each_biome_has_its_highland_in_place_of_grass_above_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
