#include "render/bloom.h"

#include <glib.h>

typedef enum { STAGE_EXTRACT, STAGE_BLUR, STAGE_COMPOSITE } BloomStage; // as in shaders/bloom.frag

void bloom_free(Bloom *bloom)
{
    for (int i = 0; i < BLOOM_LEVELS; i++)
        target_free(&bloom->levels[i]);
    glDeleteVertexArrays(1, &bloom->empty_vertex_array);
}

static void run_stage(GLuint program, BloomStage stage, const Target *source)
{
    glUniform1i(glGetUniformLocation(program, "stage"), (GLint)stage);
    glBindTexture(GL_TEXTURE_2D, source->texture);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void bind_glow(GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + UNIT_GLOW);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_IMAGE);
}

void bloom_apply(Bloom *bloom, Programs *programs, const Target *scene, const Frame *frame,
                 GLuint framebuffer)
{
    if (!bloom->empty_vertex_array)
        glGenVertexArrays(1, &bloom->empty_vertex_array);
    glBindVertexArray(bloom->empty_vertex_array);
    GLuint program = programs_use(programs, PROGRAM_BLOOM);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);

    const Target *source = scene;
    for (int i = 0; i < BLOOM_LEVELS; source = &bloom->levels[i++]) {
        TargetSpec half = {.width = MAX(1, source->spec.width / 2),
                           .height = MAX(1, source->spec.height / 2),
                           .format = GL_R11F_G11F_B10F};
        target_bind(&bloom->levels[i], half);
        run_stage(program, i == 0 ? STAGE_EXTRACT : STAGE_BLUR, source);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int i = BLOOM_LEVELS - 2; i >= 0; i--) {
        target_bind(&bloom->levels[i], bloom->levels[i].spec);
        run_stage(program, STAGE_BLUR, &bloom->levels[i + 1]);
    }

    glDisable(GL_BLEND);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, frame->width, frame->height);
    bind_glow(bloom->levels[0].texture);
    run_stage(program, STAGE_COMPOSITE, scene);
    bind_glow(0);
}
