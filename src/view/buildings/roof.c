#include "view/buildings/roof.h"

#define BOARD_DEPTH 0.28 // metres deep

// One slope's corners, anticlockwise from the left end of its lower edge.
static void slope_corners(const Roof *roof, int turn, double lowered, vec3s corners[4])
{
    Wall wall = wall_of(roof->box, direction_turned(roof->gable, turn));
    double run = wall_of(roof->box, roof->gable).length / 2, out = roof->overhang;
    double edge = roof->eaves - (roof->ridge - roof->eaves) * out / run - lowered;
    corners[0] = wall_point(wall, -out, edge, out);
    corners[1] = wall_point(wall, wall.length + out, edge, out);
    corners[2] = wall_point(wall, wall.length + out, roof->ridge - lowered, -run);
    corners[3] = wall_point(wall, -out, roof->ridge - lowered, -run);
}

void roof_add_gabled(Mesh *mesh, const Roof *roof)
{
    for (int turn = 1; turn <= 3; turn += 2) {
        vec3s slope[4];
        slope_corners(roof, turn, 0, slope);
        shape_face(mesh, material_matte(roof->tiles), slope, 4);

        Wall end = wall_of(roof->box, direction_turned(roof->gable, turn - 1));
        vec3s gable[] = {wall_point(end, 0, roof->eaves, 0),
                         wall_point(end, end.length, roof->eaves, 0),
                         wall_point(end, end.length / 2, roof->ridge, 0)};
        shape_face(mesh, material_matte(roof->wall), gable, 3);
    }
}

void roof_add_edges(Mesh *mesh, const Roof *roof, Colour colour)
{
    Vertex material = material_fading(material_matte(colour), roof->tiles);
    for (int turn = 1; turn <= 3; turn += 2) {
        vec3s top[4], under[4];
        slope_corners(roof, turn, 0, top);
        slope_corners(roof, turn, BOARD_DEPTH, under);
        shape_quad(mesh, material, under[3], under[2], under[1], under[0]);
        for (int from = 3, to = 0; to < 3; from = to++)
            shape_quad(mesh, material, under[from], under[to], top[to], top[from]);
    }
}

void roof_add_cornice(BuildingSite *site, Aabb box, double top, double jut, Colour colour)
{
    Mesh *mesh = &site->layers[LAYER_TRIM];
    Vertex material = material_matte(colour);
    Aabb rim = aabb_grow(box, jut);
    shape_sides(mesh, material, box, top - 1.7 * jut, rim, top - 0.7 * jut);
    shape_sides(mesh, material, rim, top - 0.7 * jut, rim, top);
    shape_sides(mesh, material, rim, top, aabb_grow(box, -jut), top);
}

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

void roof_add_clutter(BuildingSite *site, Aabb roof, double height)
{
    Mesh *mesh = &site->layers[LAYER_TRIM];
    Aabb inner = aabb_grow(roof, -2.8);
    if (inner.min.x >= inner.max.x || inner.min.z >= inner.max.z)
        return;
    // Each takes a corner of its own.
    int corner = random_int(&site->random, 0, 3);
    Vec2 spots[3];
    for (int i = 0; i < 3; i++)
        spots[i] = vec2_lerp(shape_corner(inner, corner + i), aabb_centre(inner),
                             random_real(&site->random, 0, 0.3));

    shape_block(mesh, rooftop_material(0xc4bcb0, 2.5), aabb_around(spots[0], 1.4), height,
                height + 2.4);
    shape_block(mesh, rooftop_material(0xa4b0b8, 1.2), aabb_around(spots[1], 0.8), height,
                height + 1.1);
    if (random_chance(&site->random, 35))
        add_tank(mesh, spots[2], (float)height);
}
