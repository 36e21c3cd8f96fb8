#include "render/mirror.h"

#include <glib.h>

// Texels are taller than they are wide, which smears a reflection as rough ground does.
#define SMEAR 2

static mat4s mirrored_projection(const Frame *frame)
{
    const Mirror *mirror = &frame->mirror;
    mat4s flip = glms_mat4_identity();
    flip.m01 = (float)(2 * mirror->slope.x);
    flip.m11 = -1;
    flip.m21 = (float)(2 * mirror->slope.z);
    flip.m31 = (float)(2 * mirror->height);
    return glms_mat4_mul(frame_projection(frame), flip);
}

static bool is_mirrored(Shader shader, const QualitySpec *quality)
{
    return shader <= SHADER_SUNLESS_FACADE && (shader >= SHADER_SHOP || quality->mirrors_models);
}

static void bind_texture(GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + UNIT_MIRROR);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_IMAGE);
}

// Wet ground mostly mirrors the sky that is a little above the horizon.
static void clear_to_sky(const Daylight *light)
{
    vec3s sky = glms_vec3_sqrt(glms_vec3_lerp(light->horizon, light->zenith, 0.25F));
    glClearColor(sky.r, sky.g, sky.b, 0);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glClearColor(0, 0, 0, 0);
}

void mirror_draw(Target *target, Programs *programs, Batcher *batcher, const Frame *frame,
                 bool may_compile)
{
    if (frame->weather.wetness == 0) {
        target_free(target);
        return;
    }
    const QualitySpec *quality = &QUALITIES[frame->quality];
    bind_texture(0);
    target_bind(target, (TargetSpec){
                            .width = MAX(1, frame->scene_width / quality->mirror_scale),
                            .height = MAX(1, frame->scene_height / (SMEAR * quality->mirror_scale)),
                            .format = GL_RGBA8,
                            .has_depth = true});
    clear_to_sky(&frame->daylight);
    mat4s projection = mirrored_projection(frame);
    glFrontFace(GL_CW);
    for (Shader shader = 0; shader < SHADER_COUNT && !frame_is_overhead(frame); shader++) {
        Shader program = shader_program(shader);
        if (!is_mirrored(program, quality) || frame->scene.counts[shader] == 0 ||
            !(may_compile || programs->compiled[program]))
            continue;
        programs_use_for_meshes(programs, (int)program, projection);
        batcher_draw(batcher, &frame->scene, shader);
    }
    glFrontFace(GL_CCW);
    Span lights = mesh_span_from(&frame->mirror.lights, 0);
    if (lights.count > 0 && (may_compile || programs->compiled[SHADER_SPRITE])) {
        programs_use_for_meshes(programs, SHADER_SPRITE, projection);
        batcher_draw_span(batcher, &frame->mirror.lights, lights);
    }
    bind_texture(target->texture);
}
