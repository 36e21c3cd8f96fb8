#include "view/buildings/ornament.h"

#include <glib.h>

#define SLAB_EDGE 0.14    // metres
#define CORBEL_DEPTH 0.42 // metres, at the wall
#define PARASOL_RADIUS 1.05
#define PARASOL_SIDES 6
#define MAX_SPRAY 25.5 // metres: the half size that shaders/railing.frag takes as 1
#define DOME_SIDES 10

static const uint32_t LEAVES = 0x488c40, CANVAS = 0xfaf2e0;

static const struct {
    double height, spacing; // metres
    double bar, rail;       // as shaders/railing.frag takes them
} RAILINGS[] = {
    [RAILING_IRON] = {.height = 1.0, .spacing = 0.17, .bar = 0.13, .rail = 0.10},
    [RAILING_STONE] = {.height = 0.95, .spacing = 0.30, .bar = 0.25, .rail = 0.19},
    [RAILING_GLASS] = {.height = 1.0, .spacing = 0.02, .bar = 0.27, .rail = 0.09},
    [RAILING_TIMBER] = {.height = 1.0, .spacing = 0.26, .bar = 0.38, .rail = 0.16},
};

// Along an open line of points.
static void add_railing(BuildingSite *site, RailingKind kind, Colour colour, const Vec2 *points,
                        int count, double floor)
{
    Mesh *mesh = &site->layers[LAYER_RAILINGS];
    Vertex material = {.colour = colour,
                       .params = {{unit_byte(RAILINGS[kind].bar), unit_byte(RAILINGS[kind].rail)}}};
    vec3s out = at_height(wall_between(points[0], points[count - 1]).out, 0);
    double bars = 0;
    for (int i = 0; i < count; i++) {
        if (i > 0)
            bars += ceil(vec2_distance(points[i - 1], points[i]) / RAILINGS[kind].spacing);
        uint32_t last = 0;
        for (int high = 0; high < 2; high++) {
            material.uv = v2(bars, high);
            last = mesh_vertex(mesh, material,
                               at_height(points[i], floor + high * RAILINGS[kind].height), out);
        }
        if (i > 0)
            mesh_quad(mesh, last - 3, last - 1, last, last - 2);
    }
}

void ornament_add_balustrade(BuildingSite *site, RailingKind kind, Colour colour, Wall wall,
                             double floor, double depth)
{
    const Vec2 points[] = {wall_foot(wall, 0, 0), wall_foot(wall, 0, depth),
                           wall_foot(wall, wall.length, depth), wall_foot(wall, wall.length, 0)};
    add_railing(site, kind, colour, points, G_N_ELEMENTS(points), floor);
}

// Its faces share their corners, so it is shaded as a rounded moulding.
void ornament_add_corbel(Mesh *mesh, Vertex material, Wall wall, double floor, double depth)
{
    static const struct {
        double out, down, lift;
    } PROFILE[] = {{0, CORBEL_DEPTH, -3}, {1, SLAB_EDGE, -0.3}, {1, 0, 0.6}, {0, 0, 4}};
    uint32_t first = 0;
    for (int i = 0; i < 8; i++) {
        int end = i / 4, at = i % 4;
        Vec2 out = vec2_add_scaled(wall.out, wall.along, end ? 0.3 : -0.3);
        vec3s point =
            wall_point(wall, end * wall.length, floor - PROFILE[at].down, PROFILE[at].out * depth);
        first = mesh_vertex(mesh, material, point,
                            glms_vec3_normalize(at_height(out, PROFILE[at].lift))) -
                (uint32_t)i;
    }
    for (uint32_t i = first; i < first + 3; i++)
        mesh_quad(mesh, i, i + 4, i + 5, i + 1);
    mesh_quad(mesh, first, first + 1, first + 2, first + 3);
    mesh_quad(mesh, first + 7, first + 6, first + 5, first + 4);
}

void ornament_add_spray(BuildingSite *site, Colour blossom, Wall wall, WallRect rect, double out)
{
    Mesh *mesh = &site->layers[LAYER_RAILINGS];
    Vec2 middle = {(rect.left + rect.right) / 2, (rect.bottom + rect.top) / 2};
    Vec2 half = {rect.right - middle.x, rect.top - middle.z};
    Vertex material = {.colour = blossom, .accent = colour_hex(LEAVES)};
    material.params[1][0] = unit_byte(half.x / MAX_SPRAY);
    material.params[1][1] = unit_byte(half.z / MAX_SPRAY);
    material.params[1][2] = (uint8_t)random_int(&site->random, 0, 255);
    vec3s normal = glms_vec3_normalize(at_height(wall.out, 0.5));
    uint32_t peak =
        mesh_vertex(mesh, material,
                    wall_point(wall, middle.x, middle.z, out + 0.7 * fmin(half.x, half.z)), normal);
    for (uint32_t i = 0; i < 4; i++) {
        material.uv = v2(i % 3 ? 1 : -1, i < 2 ? -1 : 1);
        mesh_vertex(mesh, material,
                    wall_point(wall, middle.x + material.uv.x * half.x,
                               middle.z + material.uv.y * half.z, out),
                    normal);
    }
    for (uint32_t i = 0; i < 4; i++)
        mesh_triangle(mesh, peak, peak + 1 + i, peak + 1 + (i + 1) % 4);
}

void ornament_add_shrub(Mesh *mesh, Vertex material, Vec2 centre, double radius, double floor)
{
    const vec2s profile[] = {v2(0.6 * radius, floor), v2(radius, floor + 0.7 * radius),
                             v2(0, floor + 1.4 * radius)};
    shape_lathe(mesh, material, centre, 4, profile + 1, 2);
    material.colour = colour_hex(LEAVES);
    shape_lathe(mesh, material, centre, 4, profile, 2);
}

void ornament_add_post(Mesh *mesh, Vertex material, Vec2 centre, double radius, double from,
                       double to)
{
    shape_lathe(mesh, material, centre, 3, (vec2s[]){v2(radius, from), v2(radius, to)}, 2);
}

void ornament_add_parasol(Mesh *mesh, Vertex material, Vec2 centre, double floor)
{
    Vertex canvas = material;
    canvas.colour = colour_hex(CANVAS);
    vec3s tip = at_height(centre, floor + 2.6), rim[PARASOL_SIDES], table[PARASOL_SIDES];
    for (int i = 0; i < PARASOL_SIDES; i++) {
        Vec2 out = vec2_from_heading(-TAU * i / PARASOL_SIDES);
        rim[i] = at_height(vec2_add_scaled(centre, out, PARASOL_RADIUS), floor + 2.1);
        table[i] = at_height(vec2_add_scaled(centre, out, 0.45), floor + 0.75);
    }
    for (int i = 0; i < PARASOL_SIDES; i++)
        shape_face(mesh, i % 2 ? canvas : material,
                   (vec3s[]){tip, rim[i], rim[(i + 1) % PARASOL_SIDES]}, 3);
    shape_face(mesh, material, (vec3s[]){rim[5], rim[4], rim[3], rim[2], rim[1], rim[0]},
               PARASOL_SIDES);
    shape_face(mesh, canvas, table, PARASOL_SIDES);
    ornament_add_post(mesh, canvas, centre, 0.05, floor - 0.3, floor + 2.1);
}

void ornament_add_onion(Mesh *mesh, Vertex material, Vec2 centre, double radius, double floor)
{
    static const vec2s CURVE[] = {{{1.5F, 0}},     {{0.75F, 0.5F}}, {{1.2F, 1.1F}}, {{1.25F, 1.7F}},
                                  {{0.8F, 2.4F}},  {{0.3F, 3}},     {{0.3F, 3.7F}}, {{0.58F, 4.1F}},
                                  {{0.45F, 4.6F}}, {{0.08F, 5.3F}}, {{0, 7}}};
    vec2s profile[G_N_ELEMENTS(CURVE)];
    for (size_t i = 0; i < G_N_ELEMENTS(CURVE); i++)
        profile[i] = v2(CURVE[i].x * radius, floor + CURVE[i].y * radius);
    shape_lathe(mesh, material, centre, DOME_SIDES, profile, G_N_ELEMENTS(CURVE));
}

void ornament_add_dome(Mesh *mesh, Vertex walls, Vertex tiles, Vec2 centre, double radius,
                       double floor, double drum)
{
    // In radii.
    static const vec2s CURVE[] = {
        {{1.06F, 0}}, {{0.98F, 0.42F}}, {{0.68F, 0.86F}}, {{0.16F, 1.16F}}, {{0, 1.8F}}};
    vec2s profile[G_N_ELEMENTS(CURVE)];
    for (size_t i = 0; i < G_N_ELEMENTS(CURVE); i++)
        profile[i] = v2(CURVE[i].x * radius, drum + CURVE[i].y * radius);
    int sides = radius > 2.5 ? DOME_SIDES : DOME_SIDES - 3;
    shape_lathe(mesh, walls, centre, sides,
                (vec2s[]){v2(radius, floor), v2(radius, drum + 0.3 * radius)}, 2);
    shape_lathe(mesh, tiles, centre, sides, profile, G_N_ELEMENTS(CURVE) - 1);
    shape_lathe(mesh, walls, centre, sides, profile + G_N_ELEMENTS(CURVE) - 2, 2);
}
