#include "draw/frame.h"

#include <glib.h>
#include <string.h>

#define FAR_PLANE 8000 // metres

// Metres at which all is lost. Mist lies low, so the view doubles by `depth` metres up.
static const struct {
    double fog, rain, snow, depth;
} MIST = {.fog = 230, .rain = 1000, .snow = 5200, .depth = 45};

Frame *frame_new(void)
{
    Frame *frame = g_new0(Frame, 1);
    frame->overlay.font = font_new(false);
    return frame;
}

void frame_free(Frame *frame)
{
    for (int i = 0; i < MAX_CASCADES; i++)
        draw_list_free(&frame->passes[i].list);
    draw_list_free(&frame->scene);
    mesh_free(&frame->sprites);
    mesh_free(&frame->mirror.lights);
    mesh_free(&frame->blob_shadows);
    mesh_free(&frame->overlay.mesh);
    font_free(frame->overlay.font);
    g_free(frame);
}

void frame_begin(Frame *frame, int width, int height, Quality quality)
{
    frame->width = frame->scene_width = width;
    frame->height = frame->scene_height = height;
    frame->quality = quality;
    frame->ground = frame->clear_radius = 0;
    frame->terrain = (FrameTerrain){0};
    frame->grass_gain = GLMS_VEC3_ZERO;
    frame->weather = (Weather){0};
    frame->may_defer = false;
    frame->pass_count = 0;
    memset(frame->textures, 0, sizeof frame->textures); // their level may have been freed
    for (int i = 0; i < MAX_CASCADES; i++)
        draw_list_clear(&frame->passes[i].list);
    draw_list_clear(&frame->scene);
    mesh_clear(&frame->sprites);
    mesh_clear(&frame->mirror.lights);
    mesh_clear(&frame->blob_shadows);
    mesh_clear(&frame->overlay.mesh);
    frame->overlay.picture_count = 0;
    font_trim_atlas(frame->overlay.font);
}

void frame_scale_scene(Frame *frame, double scale)
{
    frame->scene_width = (int)ceil(frame->width * scale);
    frame->scene_height = (int)ceil(frame->height * scale);
}

bool frame_is_overhead(const Frame *frame)
{
    return frame->viewpoint.pitch < radians(-89.9);
}

double frame_mist(const Frame *frame)
{
    const Weather *weather = &frame->weather;
    double low = weather->fog * weather->fog / MIST.fog + weather->rain / MIST.rain +
                 weather->snow / MIST.snow;
    if (low == 0)
        return 0;
    // A game in 2D would be veiled from edge to edge.
    return low / (1 + frame_altitude(frame) / MIST.depth) * (frame_is_overhead(frame) ? 0.3 : 1);
}

double frame_clarity(const Frame *frame, double distance)
{
    double left = fmax(0, 1 - distance * frame_mist(frame));
    return left * left * left;
}

double frame_near_plane(const Frame *frame)
{
    return fmax(VIEWPOINT_NEAR, frame->clear_radius / 2);
}

double frame_pixel_angle(const Frame *frame)
{
    return 2 * tan(frame->viewpoint.field_of_view / 2) / frame->scene_height;
}

mat4s frame_projection(const Frame *frame)
{
    const Viewpoint *view = &frame->viewpoint;
    mat4s matrix = glms_perspective(
        (float)view->field_of_view, (float)frame->width / (float)frame->height,
        (float)frame_near_plane(frame), frame->terrain.present ? TERRAIN_FAR_PLANE : FAR_PLANE);
    matrix = glms_rotate_x(matrix, (float)-view->pitch);
    matrix = glms_rotate_y(matrix, (float)view->pose.heading);
    return glms_translate(matrix, v3(0, -view->height, 0));
}

vec3s frame_point(const Frame *frame, Vec2 position, double height)
{
    Vec2 offset = vec2_sub(position, frame->viewpoint.pose.position);
    return v3(offset.x, height, offset.z);
}

bool frame_pixel(const Frame *frame, Vec2 position, double height, vec2s *pixel)
{
    vec4s clip =
        glms_mat4_mulv(frame_projection(frame), glms_vec4(frame_point(frame, position, height), 1));
    if (clip.w < VIEWPOINT_NEAR)
        return false;
    *pixel =
        v2((1 + clip.x / clip.w) * frame->width / 2, (1 - clip.y / clip.w) * frame->height / 2);
    return true;
}

mat4s frame_placement(const Frame *frame, Pose pose, double height)
{
    return glms_rotate_y(glms_translate_make(frame_point(frame, pose.position, height)),
                         (float)-pose.heading);
}

Instance frame_instance(const Frame *frame, Vec2 origin)
{
    return instance_at(glms_translate_make(frame_point(frame, origin, 0)), PAINT_PLAIN);
}
