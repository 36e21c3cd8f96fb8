#include "render/ground_maps.h"

static void make_texture(GroundMaps *maps, bool night)
{
    const QualitySpec *quality = &QUALITIES[maps->quality];
    glGenTextures(1, &maps->textures[night]);
    glBindTexture(GL_TEXTURE_2D_ARRAY, maps->textures[night]);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, night ? GL_R8 : GL_DEPTH_COMPONENT16, quality->map_size,
                 quality->map_size, night ? 2 : 2 * quality->cascade_count, 0,
                 night ? GL_RED : GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
    if (!night)
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void ground_maps_bind_texture(GroundMaps *maps, bool night)
{
    glActiveTexture(GL_TEXTURE0 + UNIT_MAP);
    if (!maps->textures[night])
        make_texture(maps, night);
    glBindTexture(GL_TEXTURE_2D_ARRAY, maps->textures[night]);
    glActiveTexture(GL_TEXTURE0 + UNIT_IMAGE);
}

void ground_maps_bind_layer(GroundMaps *maps, bool night, int layer)
{
    GLuint *framebuffer = &maps->framebuffers[night][layer];
    if (!*framebuffer) {
        ground_maps_bind_texture(maps, night);
        glGenFramebuffers(1, framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, *framebuffer);
        glFramebufferTextureLayer(GL_FRAMEBUFFER,
                                  night ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT,
                                  maps->textures[night], 0, layer);
        glDrawBuffer(night ? GL_COLOR_ATTACHMENT0 : GL_NONE);
        glReadBuffer(GL_NONE);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, *framebuffer);
    glViewport(0, 0, QUALITIES[maps->quality].map_size, QUALITIES[maps->quality].map_size);
}

void ground_maps_free(GroundMaps *maps)
{
    for (int night = 0; night < 2; night++)
        glDeleteFramebuffers(2 * MAX_CASCADES, maps->framebuffers[night]);
    glDeleteTextures(2, maps->textures);
}
