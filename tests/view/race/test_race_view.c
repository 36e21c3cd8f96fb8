#include "view/race/race_view.h"

#include "core/list.h"
#include "race/track/builtin_tracks.h"
#include "testing.h"

#define NOON 12.5

// Metres from the eye to the vertices of the road that a frame draws.
typedef struct {
    double nearest, furthest;
} RoadDistances;

static RoadDistances road_distances(const Frame *frame)
{
    RoadDistances road = {.nearest = INFINITY};
    for (int i = 0; i < frame->scene.counts[SHADER_ROAD]; i++) {
        const Batch *batch = &frame->scene.batches[SHADER_ROAD][i];
        const Instance *origin = &batch->instances[0];
        list_each (span, batch->spans) {
            for (int index = span->first; index < span->first + span->count; index++) {
                vec3s point = batch->mesh->vertices[batch->mesh->indices[index]].position;
                double distance = vec2_length(
                    (Vec2){point.x + origin->placement[0][3], point.z + origin->placement[2][3]});
                road.nearest = fmin(road.nearest, distance);
                road.furthest = fmax(road.furthest, distance);
            }
        }
    }
    return road;
}

TEST(only_the_near_part_of_a_very_long_track_is_drawn)
{
    Track track = track_oval();
    Course oval = course_new(&track);
    list_each (vertex, track.vertices)
        vertex->position = vec2_scale(vertex->position, 0.9 * TRACK_MAX_LENGTH / oval.length);
    Race *race = race_new(&track, RACE_DEF_DEFAULT);
    RaceView *view = race_view_new(race, track.title);
    Frame *frame = frame_new();
    for (int i = 0; i < 5; i++) {
        frame_begin(frame, 1280, 720, QUALITY_LOW);
        Viewpoint eye = {
            .pose = course_pose(&race->contest.course, i * race->contest.course.length / 5, 0),
            .height = 3,
            .field_of_view = 1};
        race_view_draw(view, (ViewParams){eye, NOON}, 1, NULL, frame);
        RoadDistances road = road_distances(frame);
        assert_between(road.nearest, 0, 20);
        assert_between(road.furthest, 300, QUALITIES[QUALITY_LOW].view_range);
    }
    frame_free(frame);
    race_view_free(view);
    race_free(race);
    course_free(&oval);
    track_free(&track);
}

// The mean over a lap, in a chase view at low quality.
static double triangles_drawn(const char *name, bool has_land)
{
    const int views = 4;
    Track track = {0};
    assert_true(builtin_track_load(name, &track));
    track.land = has_land ? track.land : LAND_CLASSIC;
    Race *race = race_new(&track, (RaceDef){.laps = 1});
    RaceView *view = race_view_new(race, track.title);
    const Course *course = &race->contest.course;
    Frame *frame = frame_new();
    double indices = 0;
    for (int i = 0; i < views; i++) {
        frame_begin(frame, 1280, 720, QUALITY_LOW);
        Viewpoint eye = {course_pose(course, i * course->length / views, 0), 3, .field_of_view = 1};
        race_view_draw(view, (ViewParams){eye, NOON}, 1, NULL, frame);
        for (Shader shader = 0; shader < SHADER_COUNT; shader++) {
            for (int j = 0; j < frame->scene.counts[shader]; j++) {
                const Batch *batch = &frame->scene.batches[shader][j];
                list_each (span, batch->spans)
                    indices += span->count * (double)arrlen(batch->instances);
            }
        }
    }
    frame_free(frame);
    race_view_free(view);
    race_free(race);
    track_free(&track);
    return indices / 3 / views;
}

TEST(a_land_adds_few_triangles)
{
    static const char *const TRACKS[] = {"kidney", "eight", "speedway", "serpent"};
    for (size_t i = 0; i < G_N_ELEMENTS(TRACKS); i++) {
        double classic = triangles_drawn(TRACKS[i], false), land = triangles_drawn(TRACKS[i], true);
        print_message("# %s: %.0f triangles, and %.0f in classic\n", TRACKS[i], land, classic);
        assert_between(land - classic, -5000, 12000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_near_part_of_a_very_long_track_is_drawn),
        cmocka_unit_test(a_land_adds_few_triangles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
