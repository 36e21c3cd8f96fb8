#include "render/states.h"

#include "render/programs.h"

typedef enum { BLEND_NONE, BLEND_OVER, BLEND_MULTIPLY } Blend;

typedef struct {
    Blend blend;      // what blends leaves depth alone
    GLenum cull;      // 0 draws both sides
    float depth_bias; // positive is away from the eye
    bool ignores_depth;
} State;

static const State STATES[PROGRAM_COUNT] = {
    [SHADER_MODEL] = {.cull = GL_BACK},
    [SHADER_DISTANT_MODEL] = {.cull = GL_BACK},
    [SHADER_DISTANT_SOLID] = {.cull = GL_BACK},
    [SHADER_SUNLESS_SHOP] = {.cull = GL_BACK},
    [SHADER_SUNLESS_FACADE] = {.cull = GL_BACK},
    [SHADER_SOLID] = {.cull = GL_BACK},
    [SHADER_SHOP] = {.cull = GL_BACK},
    [SHADER_FACADE] = {.cull = GL_BACK},
    [SHADER_GRASS] = {.depth_bias = -1},
    [SHADER_CLOUD] = {BLEND_OVER},
    [SHADER_LETTERS] = {BLEND_OVER, GL_BACK, -1},
    [SHADER_BLOB_SHADOW] = {BLEND_MULTIPLY, .depth_bias = -1},
    [SHADER_SPRITE] = {BLEND_OVER, .depth_bias = -1},
    // A ground map is mirrored, which swaps front and back.
    [PROGRAM_DEPTH] = {.cull = GL_FRONT, .depth_bias = 1.5F},
    [PROGRAM_FILL] = {BLEND_OVER, .ignores_depth = true},
    [PROGRAM_OVERLAY] = {BLEND_OVER, .ignores_depth = true},
};

static void enable(GLenum capability, bool on)
{
    if (on)
        glEnable(capability);
    else
        glDisable(capability);
}

void states_apply(int program)
{
    const State *state = &STATES[program];
    enable(GL_DEPTH_TEST, !state->ignores_depth);
    glDepthMask(state->blend == BLEND_NONE);
    enable(GL_CULL_FACE, state->cull != 0);
    if (state->cull)
        glCullFace(state->cull);
    enable(GL_POLYGON_OFFSET_FILL, state->depth_bias != 0);
    glPolygonOffset(state->depth_bias > 0 ? state->depth_bias : 0, 2 * state->depth_bias);

    // Alpha holds the scene's glow, which blending keeps.
    enable(GL_BLEND, state->blend != BLEND_NONE);
    if (state->blend == BLEND_MULTIPLY)
        glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_ONE);
    else
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}
