#include "view/buildings/flat_roof.h"

#include <glib.h>

#include "core/geometry/polygon_set.h"
#include "core/list.h"
#include "view/buildings/skeleton.h"

#define MAX_MITRE 2.5      // times the jut, that a cornice's sharp corner may reach
#define CLUTTER_AREA 220.0 // square metres of roof for each piece after the first few
#define MIN_CLUTTER 3
#define MAX_CLUTTER 12
#define CLUTTER_TRIES 6 // for each piece
#define TANK_PERCENT 35
#define TANK_MIN_HEIGHT 12.0 // metres: that of the lowest roof with a tank or a stair head

static const Swatch FELTS = {0x8c8884, 0x7c7c80, 0x9c948c, 0x848c84, 0xa08878, 0x74787c};

Colour flat_roof_colour(Random *random)
{
    return swatch_pick(FELTS, random);
}

// Triangles share their vertices, which are the outline's corners.
static void add_level(Mesh *mesh, Vertex material, const HoledPolygon *outline, double height,
                      bool faces_up)
{
    Vec2 *corners = NULL;
    holed_polygon_triangulate(outline, &corners);
    uint32_t first = (uint32_t)arrlen(mesh->vertices);
    for (ptrdiff_t i = 0; i < arrlen(corners); i++) {
        vec3s point = at_height(corners[faces_up ? arrlen(corners) - 1 - i : i], height);
        uint32_t index = first;
        while (index < arrlenu(mesh->vertices) &&
               !glms_vec3_eqv(mesh->vertices[index].position, point))
            index++;
        if (index == arrlenu(mesh->vertices))
            mesh_vertex(mesh, material, point, v3(0, faces_up ? 1 : -1, 0));
        arrput(mesh->indices, index);
    }
    arrfree(corners);
}

void flat_roof_add(BuildingSite *site, Colour colour, const HoledPolygon *outline, double height)
{
    add_level(&site->layers[LAYER_SHELL], material_matte(colour), outline, height, true);
}

void flat_roof_add_soffit(BuildingSite *site, Vertex material, const HoledPolygon *outline,
                          double height)
{
    add_level(&site->layers[LAYER_SHELL], material, outline, height, false);
}

// ---- Cornices

// How a corner moves when the ring grows by a metre.
static Vec2 corner_mitre(const Vec2 *ring, int corner)
{
    int count = (int)arrlen(ring);
    Vec2 mitre = mitre_offset(polygon_normal(ring, count, (corner + count - 1) % count), 1,
                              polygon_normal(ring, count, corner), 1);
    return vec2_length(mitre) > MAX_MITRE ? vec2_scale(vec2_unit(mitre), MAX_MITRE) : mitre;
}

static void add_ring_cornice(Mesh *mesh, Vertex material, const Vec2 *ring, double top, double jut)
{
    // In juts, out from the wall and down from the top.
    static const struct {
        double out, down;
    } PROFILE[] = {{0, 1.7}, {1, 0.7}, {1, 0}, {-1, 0}};
    for (int right = 0; right < arrlen(ring); right++) {
        const int ends[] = {(right + 1) % (int)arrlen(ring), right};
        vec3s points[2][G_N_ELEMENTS(PROFILE)];
        for (int end = 0; end < 2; end++) {
            Vec2 mitre = corner_mitre(ring, ends[end]);
            for (size_t i = 0; i < G_N_ELEMENTS(PROFILE); i++)
                points[end][i] =
                    at_height(vec2_add_scaled(ring[ends[end]], mitre, PROFILE[i].out * jut),
                              top - PROFILE[i].down * jut);
        }
        for (size_t i = 1; i < G_N_ELEMENTS(PROFILE); i++)
            shape_quad(mesh, material, points[0][i - 1], points[1][i - 1], points[1][i],
                       points[0][i]);
    }
}

void flat_roof_add_cornice(BuildingSite *site, const HoledPolygon *outline, double top, double jut,
                           Colour colour)
{
    Mesh *mesh = &site->layers[LAYER_TRIM];
    add_ring_cornice(mesh, material_matte(colour), outline->outline, top, jut);
    list_each (hole, outline->holes)
        add_ring_cornice(mesh, material_matte(colour), *hole, top, jut);
}

void flat_roof_add_box_cornice(BuildingSite *site, Aabb box, double top, double jut, Colour colour)
{
    HoledPolygon outline = site_box_polygon(box);
    flat_roof_add_cornice(site, &outline, top, jut, colour);
    holed_polygon_free(&outline);
}

// ---- Clutter

// Sinks into the roof before it is left out.
static Vertex rooftop_material(uint32_t colour, double height)
{
    return material_sinking(material_matte(colour_hex(colour)), height);
}

static void add_tank(Mesh *mesh, Vec2 centre, float roof)
{
    const vec2s barrel[] = {{{1.5F, roof + 1.2F}}, {{1.4F, roof + 3.8F}}};
    const vec2s lid[] = {{{1.65F, roof + 3.8F}}, {{0, roof + 4.9F}}};
    shape_sides(mesh, rooftop_material(0x484850, 5), aabb_around(centre, 1), roof,
                aabb_around(centre, 0.9), roof + 1.3);
    shape_lathe(mesh, rooftop_material(0xa87850, 5), centre, 7, barrel, 2);
    shape_lathe(mesh, rooftop_material(0x6c5848, 5), centre, 7, lid, 2);
}

// Finds a place that is clear of the edges, and of the places before it.
static bool find_place(Random *random, const HoledPolygon *outline, Vec2 *places, int count)
{
    Aabb area = aabb_grow(points_bounds(outline->outline, (int)arrlen(outline->outline)), -2.6);
    for (int tries = 0; tries < CLUTTER_TRIES; tries++) {
        places[count].x = random_real(random, area.min.x, area.max.x);
        places[count].z = random_real(random, area.min.z, area.max.z);
        bool clear = holed_polygon_distance(outline, places[count]) < -2.5;
        for (int i = 0; i < count; i++)
            clear &= vec2_distance(places[i], places[count]) > 3.8;
        if (clear)
            return true;
    }
    return false;
}

void flat_roof_add_clutter(BuildingSite *site, const HoledPolygon *outline, double height)
{
    Mesh *mesh = &site->layers[LAYER_TRIM];
    double area = polygon_area(outline->outline, (int)arrlen(outline->outline));
    bool tall = height >= TANK_MIN_HEIGHT;
    int wanted = (int)clamp(area / CLUTTER_AREA, tall ? MIN_CLUTTER : 0, MAX_CLUTTER);
    Vec2 places[MAX_CLUTTER];
    for (int i = 0; i < wanted && find_place(&site->random, outline, places, i); i++) {
        if (tall && i % 4 == 0)
            shape_block(mesh, rooftop_material(0xc4bcb0, 2.5), aabb_around(places[i], 1.4), height,
                        height + 2.4);
        else if (i != 2)
            shape_block(mesh, rooftop_material(0xa4b0b8, 1.2), aabb_around(places[i], 0.8), height,
                        height + 1.1);
        else if (tall && random_chance(&site->random, TANK_PERCENT))
            add_tank(mesh, places[i], (float)height);
    }
}
