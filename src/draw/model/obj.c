#include "draw/model/obj.h"

#include <assert.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "core/list.h"

// A colour's alpha is how far it takes the instance's tint.
static const struct {
    const char *name;
    Vertex material;
} MATERIALS[] = {
    {"paint", {.colour.a = 255, .phong = {.specular = 210, .shininess = 70, .reflection = 165}}},
    {"matte", {.phong = {.specular = 14, .shininess = 8}}},
    {"gloss", {.phong = {.specular = 150, .shininess = 60, .reflection = 70}}},
    {"glass", {.phong = {.specular = 255, .shininess = 160, .reflection = 190}}},
    {"metal", {.phong = {.specular = 190, .shininess = 30, .reflection = 130}}},
    {"lamp",
     {.phong = {.specular = 150,
                .shininess = 60,
                .reflection = 40,
                .night_glow = 255,
                .steady_glow = 20}}},
    {"glow", {.phong = {.specular = 60, .shininess = 60, .night_glow = 60, .steady_glow = 130}}},
    {"brake",
     {.phong = {.specular = 150,
                .shininess = 60,
                .reflection = 40,
                .night_glow = 110,
                .brake_glow = 255}}},
    {"reverse",
     {.phong = {.specular = 150, .shininess = 60, .reflection = 40, .reverse_glow = 255}}},
};

// A `v` line, and the mesh vertex last made from it.
typedef struct {
    vec3s position;
    Colour colour;
    long normal;
    const Vertex *material;
    uint32_t vertex;
} ObjPoint;

typedef struct {
    Mesh *mesh;
    ObjPoint *points;
    vec3s *normals;
    const Vertex *material;
} ObjReader;

static vec3s read_triple(char **cursor)
{
    vec3s triple;
    for (int i = 0; i < 3; i++)
        triple.raw[i] = (float)g_ascii_strtod(*cursor, cursor);
    return triple;
}

static void read_point(ObjReader *reader, char *cursor)
{
    ObjPoint point = {.position = read_triple(&cursor)};
    vec3s colour = read_triple(&cursor);
    point.colour = (Colour){unit_byte(colour.x), unit_byte(colour.y), unit_byte(colour.z)};
    arrput(reader->points, point);
}

static uint32_t read_corner(ObjReader *reader, char **cursor)
{
    long index = strtol(*cursor, cursor, 10) - 1;
    long normal = strtol(*cursor + strlen("//"), cursor, 10) - 1;
    assert(index >= 0 && index < arrlen(reader->points) && reader->material);
    assert(normal >= 0 && normal < arrlen(reader->normals));

    ObjPoint *point = &reader->points[index];
    if (point->material != reader->material || point->normal != normal) {
        Vertex material = *reader->material;
        point->colour.a = material.colour.a;
        material.colour = point->colour;
        point->vertex =
            mesh_vertex(reader->mesh, material, point->position, reader->normals[normal]);
        point->material = reader->material;
        point->normal = normal;
    }
    return point->vertex;
}

static void read_face(ObjReader *reader, char *cursor)
{
    uint32_t corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = read_corner(reader, &cursor);
    mesh_triangle(reader->mesh, corners[0], corners[1], corners[2]);
}

static const Vertex *find_material(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(MATERIALS); i++)
        if (strcmp(MATERIALS[i].name, name) == 0)
            return &MATERIALS[i].material;
    return NULL;
}

void obj_read(const char *text, Mesh *mesh, ObjPart **parts)
{
    ObjReader reader = {.mesh = mesh};
    g_auto(GStrv) lines = g_strsplit_set(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        char *rest = *line + strcspn(*line, " ");
        if (g_str_has_prefix(*line, "v ")) {
            read_point(&reader, rest);
        } else if (g_str_has_prefix(*line, "vn ")) {
            vec3s normal = read_triple(&rest);
            arrput(reader.normals, normal);
        } else if (g_str_has_prefix(*line, "usemtl ")) {
            reader.material = find_material(g_strstrip(rest));
        } else if (g_str_has_prefix(*line, "o ")) {
            ObjPart part = {.span.first = (int)arrlen(mesh->indices)};
            g_strlcpy(part.name, g_strstrip(rest), sizeof part.name);
            arrput(*parts, part);
        } else if (g_str_has_prefix(*line, "f ")) {
            assert(*parts);
            read_face(&reader, rest);
            arrlast(*parts).span.count += 3;
        }
    }
    arrfree(reader.points);
    arrfree(reader.normals);
}
