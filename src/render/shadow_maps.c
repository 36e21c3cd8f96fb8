#include "render/shadow_maps.h"

static void make_texture(ShadowMaps *maps, int layers)
{
    bool night = maps->night;
    int size = QUALITIES[maps->quality].map_size;
    glActiveTexture(GL_TEXTURE0 + UNIT_MAP);
    glGenTextures(1, &maps->texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, maps->texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, night ? GL_R8 : GL_DEPTH_COMPONENT16, size, size, layers,
                 0, night ? GL_RED : GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
    if (!night)
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0 + UNIT_IMAGE);
}

void shadow_maps_adapt(ShadowMaps *maps, Quality quality, bool night)
{
    if (maps->texture && maps->quality == quality && maps->night == night)
        return;
    shadow_maps_free(maps);
    *maps = (ShadowMaps){.quality = quality, .night = night};
    int layers = 2 * (night ? 1 : QUALITIES[quality].cascade_count);
    make_texture(maps, layers);
    glGenFramebuffers(layers, maps->framebuffers);
    for (int layer = 0; layer < layers; layer++) {
        glBindFramebuffer(GL_FRAMEBUFFER, maps->framebuffers[layer]);
        glFramebufferTextureLayer(GL_FRAMEBUFFER,
                                  night ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT, maps->texture,
                                  0, layer);
        glDrawBuffer(night ? GL_COLOR_ATTACHMENT0 : GL_NONE);
        glReadBuffer(GL_NONE);
    }
}

void shadow_maps_bind_layer(const ShadowMaps *maps, int layer)
{
    glBindFramebuffer(GL_FRAMEBUFFER, maps->framebuffers[layer]);
    glViewport(0, 0, QUALITIES[maps->quality].map_size, QUALITIES[maps->quality].map_size);
}

void shadow_maps_free(ShadowMaps *maps)
{
    glDeleteFramebuffers(2 * MAX_CASCADES, maps->framebuffers);
    glDeleteTextures(1, &maps->texture);
}

vec4s shadow_map_shear(const Frame *frame, const LightMap *map)
{
    vec3s centre = frame_point(frame, vec2_add_scaled(map->centre, map->slant, -map->base), 0);
    return glms_vec4_divs(v4(map->slant.x, map->slant.z, centre.x, centre.z), (float)-map->side);
}

mat4s shadow_map_projection(const Frame *frame, const LightMap *map)
{
    vec4s shear = glms_vec4_scale(shadow_map_shear(frame, map), 2);
    return (mat4s){.col = {
                       v4(2 / map->side, 0, 0, 0),
                       v4(shear.x, shear.y, -2 / LIGHT_MAP_HEIGHT, 0),
                       v4(0, 2 / map->side, 0, 0),
                       v4(shear.z, shear.w, 1, 1),
                   }};
}
