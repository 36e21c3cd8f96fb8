#include "view/streets/street_mesher.h"

#include "testing.h"
#include "view/parts.h"

// One piece of a road that runs south from the origin, with lanes 3.5 m wide.
static StreetMesh *mesh_road(double half_width)
{
    TarmacPiece piece = {.count = 4,
                         .paint = {.half_width = half_width,
                                   .lane_width = 3.5,
                                   .divider = half_width - 3.5,
                                   .lines_reach = half_width - 3}};
    ConvexPolygon outline = convex_from_aabb((Aabb){{-half_width, 0}, {half_width, DASH_PERIOD}});
    for (int i = 0; i < 4; i++)
        piece.corners[i].position = piece.paint_at[i] = outline.corners[i];
    StreetPlan plan = {STREETS_KERBED};
    arrput(plan.tarmac, piece);
    StreetMesh *streets = street_mesh_new(&plan, aabb_around((Vec2){0}, 64), (StreetStyle){0});
    arrfree(plan.tarmac);
    return streets;
}

static const Vertex *top_at(const StreetMesh *streets, double x)
{
    return vertex_over(&streets->mesh, streets->parts->span, (Vec2){x, DASH_PERIOD / 2 + 0.3});
}

TEST(the_shader_paints_an_ordinary_road)
{
    StreetMesh *streets = mesh_road(7);
    assert_int_equal(streets->parts->span.count, 6);
    assert_int_equal(top_at(streets, 3.5)->road.half_width, 70);
    streets_free(streets);
}

TEST(a_road_too_wide_for_a_vertex_has_its_paint_as_triangles)
{
    StreetMesh *streets = mesh_road(49);
    assert_true(top_at(streets, 45.5)->colour.r > 2 * top_at(streets, 44)->colour.r);
    assert_int_equal(top_at(streets, 44)->road.lines_reach, 0);
    streets_free(streets);
}

TEST(tarmac_on_terrain_is_lit_by_its_slope)
{
    TarmacPiece piece = {.count = 4};
    ConvexPolygon outline = convex_from_aabb(aabb_around((Vec2){0}, 4));
    for (int i = 0; i < 4; i++)
        piece.corners[i] = (StreetPoint){outline.corners[i], 80 + 0.24 * outline.corners[i].z};
    StreetPlan plan = {STREETS_KERBED};
    arrput(plan.tarmac, piece);
    StreetMesh *streets =
        street_mesh_new(&plan, aabb_around((Vec2){0}, 64), (StreetStyle){.on_terrain = true});
    const int8_t *normal = streets->mesh.vertices->normal;
    assert_int_equal(normal[0], 0);
    assert_near((double)normal[2] / normal[1], -0.24, 0.01);
    assert_near(streets->parts->bounds.base, 80 - 0.96, 0.01);
    arrfree(plan.tarmac);
    streets_free(streets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shader_paints_an_ordinary_road),
        cmocka_unit_test(a_road_too_wide_for_a_vertex_has_its_paint_as_triangles),
        cmocka_unit_test(tarmac_on_terrain_is_lit_by_its_slope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
