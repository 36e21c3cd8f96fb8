// The checks on state and frames.
#include "monkey.h"

#include <float.h>

#include "accident/scene/scene_xml.h"
#include "core/list.h"
#include "race/track/track_xml.h"
#include "screens/shell/stack.h"
#include "screens/studio/studio.h"
#include "testing.h"

#define LARGEST_PICTURE 96 // pixels along a side

#define assert_finite(number) assert_between(number, -DBL_MAX, DBL_MAX)

static void assert_all_finite(const char *what, const float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!isfinite(numbers[i]))
            fail_msg("%s holds %f", what, numbers[i]);
}

// ---- State

// Undo, recovery and saving all rest on this.
static void check_document(const Screen *level)
{
    g_autoptr(GError) error = NULL;
    if (level->track) {
        g_autoptr(GBytes) xml = track_to_xml(level->track);
        Track track = {0};
        track_from_xml(&track, "track", xml, &error);
        track_free(&track);
    } else if (level->document) {
        g_autoptr(GBytes) xml = scene_to_xml(&((const Studio *)level)->document.scene);
        Scene scene = {0};
        scene_from_xml(&scene, "scene", xml, &error);
        scene_free(&scene);
    }
    if (error)
        fail_msg("the editor's work cannot be read back: %s", error->message);
}

static void check_sound(Shell *shell)
{
    stack_update_sound(shell);
    const Soundscape *sound = &shell->sound;
    assert_finite(vec2_length(sound->listener.position) + sound->listener.heading);
    assert_finite(vec2_length(sound->listener_velocity) + sound->listener_height);
    list_each (car, sound->cars)
        assert_finite(vec2_length(car->position) + car->speed + car->throttle + car->slide);
}

// wraps.c fails on any number in the description that is not finite.
void monkey_check_state(Monkey *monkey)
{
    Shell *shell = monkey->shell;
    json_decref(loop_describe(&monkey->loop));
    check_sound(shell);
    check_document(shell_level(shell));
    list_each (widget, shell->ui.widgets)
        assert_finite(widget->pixels.x + widget->pixels.y + widget->pixels.width +
                      widget->pixels.height);
}

// ---- Frames

static void check_span(const Mesh *mesh, Span span)
{
    assert_in_range(span.first + span.count, span.first, arrlen(mesh->indices));
    for (int i = span.first; i < span.first + span.count; i++) {
        const Vertex *vertex = &mesh->vertices[mesh->indices[i]];
        vec3s at = vertex->position;
        if (mesh->indices[i] >= arrlenu(mesh->vertices) ||
            !isfinite(at.x + at.y + at.z + vertex->uv.x + vertex->uv.y))
            fail_msg("index %d of a mesh is of no finite vertex", i);
    }
}

static void check_list(const DrawList *list)
{
    for (Shader shader = 0; shader < SHADER_COUNT; shader++) {
        for (int i = 0; i < list->counts[shader]; i++) {
            const Batch *batch = &list->batches[shader][i];
            list_each (span, batch->spans)
                check_span(batch->mesh, *span);
            list_each (instance, batch->instances)
                for (int row = 0; row < 3; row++)
                    assert_all_finite("an instance", instance->placement[row], 4);
        }
    }
}

static void check_frame(Monkey *monkey)
{
    const Frame *frame = monkey->display.frame;
    mat4s projection = frame_projection(frame);
    for (int column = 0; column < 4; column++)
        assert_all_finite("the projection", projection.raw[column], 4);
    assert_all_finite("the sun", frame->daylight.to_sun.raw, 3);
    check_list(&frame->scene);
    for (int i = 0; i < frame->pass_count; i++)
        check_list(&frame->passes[i].list);
    const Mesh *const fresh[] = {&frame->sprites, &frame->blob_shadows, &frame->overlay.mesh};
    for (size_t i = 0; i < G_N_ELEMENTS(fresh); i++)
        check_span(fresh[i], mesh_span_from(fresh[i], 0));
    monkey->frames++;
}

static Frame *begin_frame(Monkey *monkey, Size size)
{
    frame_begin(monkey->display.frame, size.width, size.height,
                display_quality(&monkey->display, monkey->shell));
    return monkey->display.frame;
}

void monkey_check_frame(Monkey *monkey)
{
    stack_draw(monkey->shell, &monkey->loop.input, loop_blend(&monkey->loop),
               begin_frame(monkey, monkey->shell->size));
    check_frame(monkey);
}

void monkey_check_picture(Monkey *monkey)
{
    Size size = {random_int(&monkey->random, 1, LARGEST_PICTURE)};
    size.height = random_int(&monkey->random, 1, LARGEST_PICTURE);
    Image image = {0};
    g_autoptr(GError) error = NULL;
    if (!display_capture(&monkey->display, &monkey->loop, size, &image, &error))
        fail_msg("%s", error->message);
    image_free(&image);
    check_frame(monkey);
    monkey->renders++;
}

void monkey_check_video_frame(Monkey *monkey, VideoJob *job)
{
    job->draw(job, job->progress * job->seconds, begin_frame(monkey, monkey->shell->size));
    check_frame(monkey);
}
