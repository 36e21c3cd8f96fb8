#include "render/scene_block.h"

#include "render/programs.h"

// Laid out as Scene in shaders/scene.glsl, which explains the fields.
typedef struct {
    vec4s eye, to_sun;
    vec4s sunlight, skylight, groundlight;
    vec4s zenith, horizon, sun_haze;
    vec4s ranges, headlamp, night;
    vec4s map_shear[MAX_CASCADES], map_scale[MAX_CASCADES];
} SceneBlock;

static vec4s v4(double x, double y, double z, double w)
{
    return (vec4s){{(float)x, (float)y, (float)z, (float)w}};
}

static vec4s map_shear(const Frame *frame, const LightMap *map)
{
    vec3s centre = frame_point(frame, map->centre, 0);
    return glms_vec4_divs(v4(map->slant.x, map->slant.z, centre.x, centre.z), (float)-map->side);
}

void scene_block_upload(GLuint buffer, const Frame *frame)
{
    const QualitySpec *quality = &QUALITIES[frame->quality];
    const Daylight *light = &frame->daylight;
    Vec2 eye = frame->viewpoint.pose.position, beam = vec2_from_heading(frame->headlamps.heading);
    vec3s headlamp = frame_point(frame, frame->headlamps.position, 0);
    SceneBlock block = {
        .eye = v4(remainder(eye.x, PATTERN_PERIOD), frame->viewpoint.height,
                  remainder(eye.z, PATTERN_PERIOD), 0),
        .to_sun = glms_vec4(light->to_sun, 0),
        .sunlight = glms_vec4(light->sunlight, 0),
        .skylight = glms_vec4(light->skylight, 0),
        .groundlight = glms_vec4(light->groundlight, 0),
        .zenith = glms_vec4(light->zenith, 0),
        .horizon = glms_vec4(light->horizon, 0),
        .sun_haze = glms_vec4(light->sun_haze, 0),
        .ranges = v4(quality->haze_range, quality->view_range, quality->trim_range, 0),
        .headlamp = v4(headlamp.x, headlamp.z, beam.x, beam.z),
        .night = v4(light->lamps, 0, 0, 0),
    };
    for (int i = 0; i < (light->night ? 1 : quality->cascade_count); i++) {
        const LightMap *map = &frame->maps[i];
        block.map_shear[i] = map_shear(frame, map);
        block.map_scale[i] = v4(1 / map->side, map->layer, map->side / quality->map_size, 0);
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, SCENE_BINDING, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

mat4s scene_map_projection(const Frame *frame, const LightMap *map)
{
    vec4s shear = glms_vec4_scale(map_shear(frame, map), 2);
    return (mat4s){.col = {
                       v4(2 / map->side, 0, 0, 0),
                       v4(shear.x, shear.y, -2 / LIGHT_MAP_HEIGHT, 0),
                       v4(0, 2 / map->side, 0, 0),
                       v4(shear.z, shear.w, 1, 1),
                   }};
}
