// Landmarks' meshes at every gauge, boats' poses, and wires.
#include "core/list.h"
#include "testing.h"
#include "view/landmarks/boats.h"
#include "view/landmarks/docks.h"
#include "view/landmarks/fairground.h"
#include "view/landmarks/lighthouse.h"
#include "view/landmarks/monuments/monument.h"
#include "view/props/prop_draw.h"

static const struct {
    void (*build)(const Modeller *, const Landmark *);
    Landmark landmark;
} SAMPLES[] = {
    {lighthouse_build, {LANDMARK_LIGHTHOUSE, .height = 50, .radius = 9, .plinth = 5}},
    {big_wheel_build, {LANDMARK_BIG_WHEEL, .height = 75, .radius = 35}},
    {crane_build, {LANDMARK_CRANE, .height = 52, .radius = 38}},
    {ship_build, {LANDMARK_SHIP, .height = 30, .radius = 60}},
};

// Returns how many triangles it has.
static ptrdiff_t check_mesh(size_t sample, uint64_t appearance, double gauge)
{
    Landmark landmark = SAMPLES[sample].landmark;
    landmark.appearance = appearance;
    Mesh mesh = {0};
    Rigging rigging = {0};
    SAMPLES[sample].build(&(Modeller){&mesh, &rigging, gauge}, &landmark);
    double top = 0;
    list_each (vertex, mesh.vertices) {
        assert_true(hypotf(vertex->position.x, vertex->position.z) < landmark.radius + 3);
        assert_true(vertex->normal[0] || vertex->normal[1] || vertex->normal[2]);
        top = fmax(top, vertex->position.y);
    }
    assert_true(top > 0.9 * landmark.height && top < 1.25 * landmark.height);
    ptrdiff_t triangles = arrlen(mesh.indices) / 3;
    mesh_free(&mesh);
    rigging_free(&rigging);
    return triangles;
}

TEST(a_landmark_keeps_its_size_and_has_fewer_triangles_from_afar)
{
    for (size_t sample = 0; sample < sizeof SAMPLES / sizeof *SAMPLES; sample++) {
        for (uint64_t appearance = 1; appearance < 12; appearance++) {
            ptrdiff_t far = check_mesh(sample, appearance, 3.2);
            assert_true(far < 600 &&
                        1.5 * (double)far < (double)check_mesh(sample, appearance, 0.2));
        }
    }
}

// Returns how many triangles it has.
static ptrdiff_t check_monument(LandmarkKind kind, uint64_t appearance, double gauge)
{
    Landmark monument = monument_at(kind, (Pose){0}, 1.2, 10, 8);
    monument.appearance = appearance;
    Mesh mesh = {0};
    Rigging rigging = {0};
    Prop *statues = NULL;
    monument_build(&(Modeller){&mesh, &rigging, gauge}, &monument, &statues);
    double top = 0, bottom = INFINITY;
    list_each (vertex, mesh.vertices) {
        assert_between(hypotf(vertex->position.x, vertex->position.z), 0, monument.radius + 4);
        if (!vertex->normal[0] && !vertex->normal[1] && !vertex->normal[2])
            fail_msg("landmark %d has a face with no area, %.1f m up", kind, vertex->position.y);
        top = fmax(top, vertex->position.y);
        bottom = fmin(bottom, vertex->position.y);
    }
    list_each (statue, statues)
        top = fmax(top, prop_bounds(statue).height - monument.base);
    if (gauge < 1) {
        assert_between(bottom, -1, 1);
        assert_between(top, 0.65 * monument.height, 1.15 * monument.height);
    }
    ptrdiff_t triangles = arrlen(mesh.indices) / 3;
    mesh_free(&mesh);
    rigging_free(&rigging);
    arrfree(statues);
    return triangles;
}

TEST(a_monument_fits_its_design_reaches_its_foot_and_is_cheaper_from_afar)
{
    for (LandmarkKind kind = LANDMARK_CATHEDRAL; kind < LANDMARK_KIND_COUNT; kind++) {
        for (uint64_t i = 0; i < 12; i++) {
            ptrdiff_t far = check_monument(kind, hash_combine(i, 1), 3.2);
            assert_between(far, 0, 700);
            assert_between(check_monument(kind, hash_combine(i, 1), 0.2), far + 1, 6000);
        }
    }
}

TEST(a_boat_goes_round_its_circuit_bow_first)
{
    for (uint64_t i = 0; i < 8; i++) {
        Boat boat = {BOAT_YACHT, {{9e6, -9e6}}, .circuit = 80, .appearance = 0x12345 * i};
        Pose now = boat_pose(&boat, 100), next = boat_pose(&boat, 100.1);
        assert_true(fabs(vec2_distance(now.position, boat.pose.position) - boat.circuit) < 1e-6);
        assert_true(vec2_dot(vec2_unit(vec2_sub(next.position, now.position)),
                             vec2_from_heading(now.heading)) > 0.999);
    }
}

TEST(a_distant_wire_fades_and_gets_no_thinner_than_a_pixel)
{
    Frame *frame = frame_new();
    int opacity = 256;
    for (int distance = 20; distance < 1000; distance *= 3) {
        frame_begin(frame, 1280, 720, QUALITY_LOW);
        frame->viewpoint = (Viewpoint){.height = 2, .field_of_view = 1};
        wire_draw(frame,
                  (Wire){{v3(0, 0, -distance), v3(0, 4, -distance)}, 0.05F, colour_hex(0xffffff)});
        const Vertex *corners = frame->sprites.vertices;
        vec2s left, right;
        assert_true(frame_pixel(frame, (Vec2){corners[0].position.x, -distance}, 0, &left));
        assert_true(frame_pixel(frame, (Vec2){corners[1].position.x, -distance}, 0, &right));
        assert_true(fabsf(left.x - right.x) > 2);
        assert_true(corners->colour.a > 0 && corners->colour.a < opacity);
        opacity = corners->colour.a;
    }
    frame_free(frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landmark_keeps_its_size_and_has_fewer_triangles_from_afar),
        cmocka_unit_test(a_monument_fits_its_design_reaches_its_foot_and_is_cheaper_from_afar),
        cmocka_unit_test(a_boat_goes_round_its_circuit_bow_first),
        cmocka_unit_test(a_distant_wire_fades_and_gets_no_thinner_than_a_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
