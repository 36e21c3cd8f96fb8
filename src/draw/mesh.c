#include "draw/mesh.h"

#include <stdatomic.h>

#include "core/list.h"

int resource_id(void)
{
    static atomic_int last;
    return ++last;
}

void mesh_free(Mesh *mesh)
{
    arrfree(mesh->vertices);
    arrfree(mesh->indices);
    *mesh = (Mesh){0};
}

void mesh_clear(Mesh *mesh)
{
    list_clear(mesh->vertices);
    list_clear(mesh->indices);
    mesh->revision++;
}

void mesh_shrink(Mesh *mesh)
{
    list_shrink(mesh->vertices);
    list_shrink(mesh->indices);
}

// One that has been rounded and then turned may be a little too long.
static void set_normal(Vertex *vertex, vec3s normal)
{
    for (int i = 0; i < 3; i++)
        vertex->normal[i] =
            (int8_t)(glm_clamp(normal.raw[i], -1, 1) * 127 + copysignf(0.49F, normal.raw[i]));
}

uint32_t mesh_vertex(Mesh *mesh, Vertex material, vec3s position, vec3s normal)
{
    if (!mesh->id)
        mesh->id = resource_id();
    material.position = position;
    set_normal(&material, normal);
    arrput(mesh->vertices, material);
    return (uint32_t)arrlen(mesh->vertices) - 1;
}

void mesh_triangle(Mesh *mesh, uint32_t a, uint32_t b, uint32_t c)
{
    uint32_t *corners = arraddnptr(mesh->indices, 3);
    corners[0] = a;
    corners[1] = b;
    corners[2] = c;
}

void mesh_quad(Mesh *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    mesh_triangle(mesh, a, b, c);
    mesh_triangle(mesh, a, c, d);
}

void mesh_transform(Mesh *mesh, size_t first, mat4s transform)
{
    for (size_t i = first; i < arrlenu(mesh->vertices); i++) {
        Vertex *vertex = &mesh->vertices[i];
        vec3s normal = v3(vertex->normal[0], vertex->normal[1], vertex->normal[2]);
        vertex->position = glms_mat4_mulv3(transform, vertex->position, 1);
        set_normal(vertex, glms_vec3_normalize(glms_mat4_mulv3(transform, normal, 0)));
    }
}

Span mesh_span_from(const Mesh *mesh, int first)
{
    return (Span){first, (int)arrlen(mesh->indices) - first};
}
