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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shore_lines_the_land_and_islands_but_not_the_edge_of_a_cell),
        cmocka_unit_test(from_afar_small_lawns_and_shores_are_left_out_but_never_water),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
