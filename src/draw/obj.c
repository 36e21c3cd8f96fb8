#include "draw/obj.h"

#include <assert.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "core/list.h"

// A colour's alpha is how far it takes the instance's tint. Finish is specular, shininess and
// mirror. Detail is the glow at night, always, when braking and when reversing.
static const struct {
    const char *name;
    Vertex brush;
} MATERIALS[] = {
    {"paint", {.colour.a = 255, .finish = {210, 70, 120}}},
    {"matte", {.finish = {14, 8, 0}}},
    {"gloss", {.finish = {150, 60, 70}}},
    {"glass", {.finish = {255, 160, 190}}},
    {"metal", {.finish = {190, 30, 130}}},
    {"lamp", {.finish = {150, 60, 40}, .detail = {255, 20, 0, 0}}},
    {"glow", {.finish = {60, 60, 0}, .detail = {60, 130, 0, 0}}},
    {"brake", {.finish = {150, 60, 40}, .detail = {110, 0, 255, 0}}},
    {"reverse", {.finish = {150, 60, 40}, .detail = {0, 0, 0, 255}}},
};

// A `v` line, and the mesh vertex last made from it.
typedef struct {
    vec3s position;
    Colour colour;
    long normal;
    const Vertex *brush;
    uint32_t made;
} Point;

typedef struct {
    Mesh *mesh;
    Point *points;
    vec3s *normals;
    const Vertex *brush;
} Reader;

static vec3s read_triple(char **cursor)
{
    vec3s triple;
    for (int i = 0; i < 3; i++)
        triple.raw[i] = (float)g_ascii_strtod(*cursor, cursor);
    return triple;
}

static void read_point(Reader *reader, char *cursor)
{
    Point point = {.position = read_triple(&cursor)};
    vec3s colour = read_triple(&cursor);
    point.colour = (Colour){unit_byte(colour.x), unit_byte(colour.y), unit_byte(colour.z)};
    arrput(reader->points, point);
}

static uint32_t read_corner(Reader *reader, char **cursor)
{
    long index = strtol(*cursor, cursor, 10) - 1;
    long normal = strtol(*cursor + strlen("//"), cursor, 10) - 1;
    assert(index >= 0 && index < arrlen(reader->points) && reader->brush);
    assert(normal >= 0 && normal < arrlen(reader->normals));

    Point *point = &reader->points[index];
    if (point->brush != reader->brush || point->normal != normal) {
        Vertex brush = *reader->brush;
        point->colour.a = brush.colour.a;
        brush.colour = point->colour;
        point->made = mesh_vertex(reader->mesh, brush, point->position, reader->normals[normal]);
        point->brush = reader->brush;
        point->normal = normal;
    }
    return point->made;
}

static void read_face(Reader *reader, char *cursor)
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
            return &MATERIALS[i].brush;
    return NULL;
}

void obj_read(const char *text, Mesh *mesh, ObjPart **parts)
{
    Reader reader = {mesh};
    g_auto(GStrv) lines = g_strsplit_set(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        char *rest = *line + strcspn(*line, " ");
        if (g_str_has_prefix(*line, "v ")) {
            read_point(&reader, rest);
        } else if (g_str_has_prefix(*line, "vn ")) {
            vec3s normal = read_triple(&rest);
            arrput(reader.normals, normal);
        } else if (g_str_has_prefix(*line, "usemtl ")) {
            reader.brush = find_material(g_strstrip(rest));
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
