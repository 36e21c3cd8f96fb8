#include "render/uploads.h"

#include <glib.h>

#include "core/list.h"

#define MAX_MESHES 8192
#define MAX_TEXTURES 32
// What is not drawn for so long is dropped. A software renderer's copy is in the game's memory.
#define SWEEP_FRAMES 8
#define BAND_ROWS 128       // part of a texture is uploaded in multiples of this
#define MIPMAP_BIAS (-1.0F) // keeps the ground sharp where there is no anisotropic filter

typedef struct {
    GLint size;
    GLenum type;
    size_t offset;
} Attribute;

// In the order of their locations in shaders/mesh.vert, the instance's after the vertex's.
static const Attribute VERTEX_ATTRIBUTES[] = {
    {.size = 4, .type = GL_FLOAT, .offset = offsetof(Vertex, position)}, // with `ground`
    {.size = 2, .type = GL_FLOAT, .offset = offsetof(Vertex, uv)},
    {.size = 4, .type = GL_BYTE, .offset = offsetof(Vertex, normal)},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(Vertex, colour)},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(Vertex, params[0])},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(Vertex, params[1])},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(Vertex, accent)},
};

static const Attribute INSTANCE_ATTRIBUTES[] = {
    {.size = 4, .type = GL_FLOAT, .offset = offsetof(Instance, placement[0])},
    {.size = 4, .type = GL_FLOAT, .offset = offsetof(Instance, placement[1])},
    {.size = 4, .type = GL_FLOAT, .offset = offsetof(Instance, placement[2])},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(Instance, paint.tint)},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(Instance, paint.gloss)},
};

enum {
    VERTEX_LOCATIONS = G_N_ELEMENTS(VERTEX_ATTRIBUTES),
    INSTANCE_LOCATIONS = G_N_ELEMENTS(INSTANCE_ATTRIBUTES),
};

typedef struct {
    GLuint buffers[2]; // of vertices and indices
    int revision;
} GpuMesh;

typedef struct {
    GLuint name;
    int revision, height, open_top; // of the Texture, as it was last uploaded
} GpuTexture;

static void gpu_mesh_free(void *pointer)
{
    GpuMesh *gpu = pointer;
    glDeleteBuffers(2, gpu->buffers);
    g_free(gpu);
}

static void gpu_texture_free(void *pointer)
{
    GpuTexture *gpu = pointer;
    glDeleteTextures(1, &gpu->name);
    g_free(gpu);
}

Uploads uploads_new(bool anisotropic)
{
    Uploads uploads = {
        .meshes = cache_new(MAX_MESHES, gpu_mesh_free),
        .textures = cache_new(MAX_TEXTURES, gpu_texture_free),
        .anisotropic = anisotropic,
    };
    glGenBuffers(1, &uploads.instances);
    glGenVertexArrays(1, &uploads.vertex_array);
    glBindVertexArray(uploads.vertex_array);
    for (GLuint location = 0; location < VERTEX_LOCATIONS + INSTANCE_LOCATIONS; location++) {
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, location >= VERTEX_LOCATIONS);
    }
    return uploads;
}

void uploads_free(Uploads *uploads)
{
    cache_free(uploads->meshes);
    cache_free(uploads->textures);
    glDeleteBuffers(1, &uploads->instances);
    glDeleteVertexArrays(1, &uploads->vertex_array);
}

void uploads_end_frame(Uploads *uploads)
{
    if (++uploads->frames % SWEEP_FRAMES != 0)
        return;
    cache_sweep(uploads->meshes);
    cache_sweep(uploads->textures);
}

static void fill_buffer(Uploads *uploads, GLuint buffer, const void *data, size_t size,
                        GLenum usage)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, data, usage);
    uploads->buffer_fills++;
}

void uploads_set_instances(Uploads *uploads, const Instance *instances, int count)
{
    fill_buffer(uploads, uploads->instances, instances, (size_t)count * sizeof(Instance),
                GL_STREAM_DRAW);
}

static const GpuMesh *upload_mesh(Uploads *uploads, const Mesh *mesh)
{
    CacheKey key = {.index = mesh->id};
    GpuMesh *gpu = cache_find(uploads->meshes, key);
    if (!gpu) {
        gpu = cache_add(uploads->meshes, key, g_new0(GpuMesh, 1));
        gpu->revision = -1;
        glGenBuffers(2, gpu->buffers);
    }
    if (gpu->revision == mesh->revision)
        return gpu;

    gpu->revision = mesh->revision;
    GLenum usage = mesh->revision > 0 ? GL_STREAM_DRAW : GL_STATIC_DRAW;
    fill_buffer(uploads, gpu->buffers[0], mesh->vertices, arrlenu(mesh->vertices) * sizeof(Vertex),
                usage);
    fill_buffer(uploads, gpu->buffers[1], mesh->indices, arrlenu(mesh->indices) * sizeof(uint32_t),
                usage);
    return gpu;
}

// At the element `first` of the buffer that is bound.
static void point_attribute(GLuint location, Attribute attribute, size_t stride, int first)
{
    glVertexAttribPointer(location, attribute.size, attribute.type, attribute.type != GL_FLOAT,
                          (GLsizei)stride,
                          GSIZE_TO_POINTER((size_t)first * stride + attribute.offset));
}

// OpenGL 3.3 has no base instance, so the pointers move instead. Mesa lays out a vertex array anew
// once it has changed a few times, so with one for each mesh it would compile every vertex shader
// for both layouts.
void uploads_bind_mesh(Uploads *uploads, const Mesh *mesh, int first_instance)
{
    const GpuMesh *gpu = upload_mesh(uploads, mesh);
    glBindVertexArray(uploads->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gpu->buffers[1]);
    glBindBuffer(GL_ARRAY_BUFFER, gpu->buffers[0]);
    for (GLuint i = 0; i < VERTEX_LOCATIONS; i++)
        point_attribute(i, VERTEX_ATTRIBUTES[i], sizeof(Vertex), 0);
    glBindBuffer(GL_ARRAY_BUFFER, uploads->instances);
    for (GLuint i = 0; i < INSTANCE_LOCATIONS; i++)
        point_attribute(VERTEX_LOCATIONS + i, INSTANCE_ATTRIBUTES[i], sizeof(Instance),
                        first_instance);
}

static void fill_level(int level, const Texture *texture)
{
    bool single = texture->channels == 1 || texture->floats;
    GLint format = single ? GL_R8 : GL_RGBA8;
    glTexImage2D(GL_TEXTURE_2D, level, texture->floats ? GL_R32F : format, texture->width,
                 texture->height, 0, single ? GL_RED : GL_RGBA,
                 texture->floats ? GL_FLOAT : GL_UNSIGNED_BYTE, texture->pixels);
}

// Not with glGenerateMipmap, for which a software renderer first compiles shaders of its own.
static void fill_mipmaps(const Texture *texture)
{
    Texture half = texture_halved(texture);
    for (int level = 1; half.pixels; level++) {
        fill_level(level, &half);
        Texture next = texture_halved(&half);
        texture_free(&half);
        half = next;
    }
}

static void set_filter(const Texture *texture, const QualitySpec *quality, bool anisotropic)
{
    GLint mipmaps = quality->anisotropy ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, texture->mipmapped ? mipmaps : GL_LINEAR);
    if (texture->clamped) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    if (!texture->mipmapped)
        return;
    fill_mipmaps(texture);
    if (quality->anisotropy && anisotropic)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, quality->anisotropy);
    else
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, MIPMAP_BIAS);
}

// Uploads only the rows from `top` to `bottom`. Mipmaps in which a texel is taller than a band stay
// as they were, since nothing can be made out in them.
static void refill_rows(const Texture *texture, int top, int bottom)
{
    top -= top % BAND_ROWS;
    bottom = MIN(texture->height, (bottom + BAND_ROWS - 1) / BAND_ROWS * BAND_ROWS);
    Texture band = *texture, smaller = {0};
    band.pixels += (size_t)top * (size_t)texture->width * (size_t)texture->channels;
    band.height = bottom - top;
    for (int level = 0;; level++) {
        glTexSubImage2D(GL_TEXTURE_2D, level, 0, top >> level, band.width, band.height,
                        band.channels == 1 ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, band.pixels);
        if (!texture->mipmapped || BAND_ROWS >> level == 1)
            break;
        band = texture_halved(&band);
        texture_free(&smaller);
        smaller = band;
    }
    texture_free(&smaller);
}

void uploads_bind_texture(Uploads *uploads, const Texture *texture, Quality quality)
{
    CacheKey key = {(int)quality,
                    texture->asset ? (int)g_quark_from_static_string(texture->asset) : 0,
                    texture->id};
    GpuTexture *gpu = cache_find(uploads->textures, key);
    if (!gpu) {
        gpu = cache_add(uploads->textures, key, g_new0(GpuTexture, 1));
        gpu->revision = -1;
        glGenTextures(1, &gpu->name);
    }
    glBindTexture(GL_TEXTURE_2D, gpu->name);
    if (gpu->revision == texture->revision)
        return;
    if (texture->open_bottom > 0 && texture->height == gpu->height) {
        refill_rows(texture, gpu->open_top, texture->open_bottom);
    } else {
        Texture decoded = texture->asset ? texture_load(texture->asset) : (Texture){0};
        const Texture *whole = texture->asset ? &decoded : texture;
        fill_level(0, whole);
        set_filter(whole, &QUALITIES[quality], uploads->anisotropic);
        texture_free(&decoded);
    }
    gpu->revision = texture->revision;
    gpu->height = texture->height;
    gpu->open_top = texture->open_top;
}
