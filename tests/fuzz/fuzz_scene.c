// Fuzzes the scene reader. An accepted scene must survive a save, and stay finite when played.
#include "accident/playback.h"
#include "accident/scene/scene_xml.h"
#include "accident/streets/street_layout.h"
#include "accident/what_if.h"
#include "core/list.h"
#include "target.h"

#define NAME "input.xml"
#define SAMPLES 16 // times at which each car is checked

static void check_saves(const Scene *scene)
{
    g_autoptr(GBytes) saved = scene_to_xml(scene);
    g_autoptr(GError) error = NULL;
    Scene again = {0};
    scene_from_xml(&again, "saved.xml", saved, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) saved_again = scene_to_xml(&again);
    check_same_text(saved, saved_again);
    scene_free(&again);
}

static void check_finite(Vec2 point)
{
    g_assert_true(isfinite(point.x) && isfinite(point.z));
}

static void check_layout(const Scene *scene)
{
    StreetLayout layout = street_layout_new(scene);
    list_each (road, layout.roads)
        list_each (sample, road->samples)
            check_finite(vec2_add(sample->position, sample->right));
    Vec2 place = layout.roads ? layout.roads->samples->position : (Vec2){0};
    const StreetSquare **squares = street_layout_squares(&layout, aabb_around(place, 20));
    list_each (square, squares) {
        check_finite(aabb_size((*square)->bounds));
        list_each (stripe, (*square)->stripes)
            check_finite(stripe->outline.corners[0]);
    }
    arrfree(squares);
    street_layout_free(&layout);
}

static void check_playback(const Scene *scene)
{
    Playback playback = playback_new(scene);
    g_assert_true(isfinite(playback.duration));
    list_each (hit, playback.collisions) {
        check_finite(hit->point);
        g_assert_true(isfinite(hit->delta_v[0] + hit->delta_v[1]));
    }
    for (int car = 0; car < arrlen(scene->cars); car++)
        for (int i = 0; i <= SAMPLES; i++) {
            CarSnapshot snapshot = playback_car(&playback, car, playback.duration * i / SAMPLES);
            check_finite(snapshot.kinematics.pose.position);
            check_finite(snapshot.kinematics.velocity);
            g_assert_true(isfinite(snapshot.kinematics.pose.heading + snapshot.steering));
        }
    playback_free(&playback);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    Scene scene = {0};
    if (!scene_from_xml(&scene, NAME, input, &error)) {
        check_refusal(error, NAME);
        return 0;
    }
    check_text(scene.title);
    check_saves(&scene);
    check_layout(&scene);
    check_playback(&scene);
    if (scene.what_if.exists) {
        Scene other = what_if_scene(&scene);
        check_playback(&other);
        scene_free(&other);
    }
    scene_free(&scene);
    return 0;
}
