#include "render/uploads.h"

#include <glib.h>

#include "core/list.h"

#define MESHES_KEPT 8192
#define TEXTURES_KEPT 32
#define SWEEP_FRAMES 60
#define MIPMAP_BIAS (-1.0F) // keeps the ground sharp where there is no anisotropic filter

typedef struct {
    GLint size;
    GLenum type;
    size_t offset;
} Attribute;

// In the order of their locations in shaders/mesh.vert, the instance's after the vertex's.
static const Attribute VERTEX_ATTRIBUTES[] = {
    {3, GL_FLOAT, offsetof(Vertex, position)},
    {2, GL_FLOAT, offsetof(Vertex, uv)},
    {4, GL_BYTE, offsetof(Vertex, normal)},
    {4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour)},
    {4, GL_UNSIGNED_BYTE, offsetof(Vertex, params[0])},
    {4, GL_UNSIGNED_BYTE, offsetof(Vertex, params[1])},
    {4, GL_UNSIGNED_BYTE, offsetof(Vertex, accent)},
};

static const Attribute INSTANCE_ATTRIBUTES[] = {
    {4, GL_FLOAT, offsetof(Instance, placement[0])},
    {4, GL_FLOAT, offsetof(Instance, placement[1])},
    {4, GL_FLOAT, offsetof(Instance, placement[2])},
    {4, GL_UNSIGNED_BYTE, offsetof(Instance, paint.tint)},
    {4, GL_UNSIGNED_BYTE, offsetof(Instance, paint.gloss)},
};

typedef struct {
    GLuint array, buffers[2];
    int revision;
} MeshCopy;

typedef struct {
    GLuint name;
    int revision;
} TextureCopy;

static void drop_mesh(void *pointer)
{
    MeshCopy *copy = pointer;
    glDeleteVertexArrays(1, &copy->array);
    glDeleteBuffers(2, copy->buffers);
    g_free(copy);
}

static void drop_texture(void *pointer)
{
    TextureCopy *copy = pointer;
    glDeleteTextures(1, &copy->name);
    g_free(copy);
}

Uploads uploads_new(bool anisotropic)
{
    Uploads uploads = {cache_new(MESHES_KEPT, drop_mesh), cache_new(TEXTURES_KEPT, drop_texture)};
    uploads.anisotropic = anisotropic;
    glGenBuffers(1, &uploads.instances);
    return uploads;
}

void uploads_free(Uploads *uploads)
{
    cache_free(uploads->meshes);
    cache_free(uploads->textures);
    glDeleteBuffers(1, &uploads->instances);
}

void uploads_end_frame(Uploads *uploads)
{
    if (++uploads->frames % SWEEP_FRAMES != 0)
        return;
    cache_sweep(uploads->meshes);
    cache_sweep(uploads->textures);
}

static void point_at(GLuint location, Attribute attribute, GLsizei stride, GLuint divisor)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, attribute.size, attribute.type, attribute.type != GL_FLOAT,
                          stride, GSIZE_TO_POINTER(attribute.offset));
    glVertexAttribDivisor(location, divisor);
}

// The array is never changed again: Mesa would compile every vertex shader a second time.
static MeshCopy *new_mesh_copy(GLuint instances)
{
    MeshCopy *copy = g_new0(MeshCopy, 1);
    copy->revision = -1;
    glGenVertexArrays(1, &copy->array);
    glGenBuffers(2, copy->buffers);
    glBindVertexArray(copy->array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy->buffers[1]);

    GLuint location = 0;
    glBindBuffer(GL_ARRAY_BUFFER, copy->buffers[0]);
    for (size_t i = 0; i < G_N_ELEMENTS(VERTEX_ATTRIBUTES); i++)
        point_at(location++, VERTEX_ATTRIBUTES[i], sizeof(Vertex), 0);
    glBindBuffer(GL_ARRAY_BUFFER, instances);
    for (size_t i = 0; i < G_N_ELEMENTS(INSTANCE_ATTRIBUTES); i++)
        point_at(location++, INSTANCE_ATTRIBUTES[i], sizeof(Instance), 1);
    return copy;
}

static void fill_buffer(GLuint buffer, const void *data, size_t size, GLenum usage)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, data, usage);
}

void uploads_bind_mesh(Uploads *uploads, const Mesh *mesh, const Instance *instances, int count)
{
    fill_buffer(uploads->instances, instances, (size_t)count * sizeof(Instance), GL_STREAM_DRAW);
    CacheKey key = {.index = mesh->id};
    MeshCopy *copy = cache_find(uploads->meshes, key);
    if (!copy)
        copy = cache_add(uploads->meshes, key, new_mesh_copy(uploads->instances));
    glBindVertexArray(copy->array);
    if (copy->revision == mesh->revision)
        return;

    copy->revision = mesh->revision;
    GLenum usage = mesh->revision > 0 ? GL_STREAM_DRAW : GL_STATIC_DRAW;
    fill_buffer(copy->buffers[0], mesh->vertices, arrlenu(mesh->vertices) * sizeof(Vertex), usage);
    fill_buffer(copy->buffers[1], mesh->indices, arrlenu(mesh->indices) * sizeof(uint32_t), usage);
}

static void fill_level(int level, const Texture *texture)
{
    bool grey = texture->channels == 1;
    glTexImage2D(GL_TEXTURE_2D, level, grey ? GL_R8 : GL_RGBA8, texture->width, texture->height, 0,
                 grey ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, texture->pixels);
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
    if (!texture->mipmapped)
        return;
    fill_mipmaps(texture);
    if (quality->anisotropy && anisotropic)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, quality->anisotropy);
    else
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, MIPMAP_BIAS);
}

void uploads_bind_texture(Uploads *uploads, const Texture *texture, Quality quality)
{
    CacheKey key = {.x = (int)quality, .index = texture->id};
    TextureCopy *copy = cache_find(uploads->textures, key);
    if (!copy) {
        copy = cache_add(uploads->textures, key, g_new(TextureCopy, 1));
        copy->revision = -1;
        glGenTextures(1, &copy->name);
    }
    glBindTexture(GL_TEXTURE_2D, copy->name);
    if (copy->revision == texture->revision)
        return;
    copy->revision = texture->revision;
    fill_level(0, texture);
    set_filter(texture, &QUALITIES[quality], uploads->anisotropic);
}
