#include "view/streets/pavement.h"

#include "draw/shapes.h"
#include "view/terrain/backdrop.h"
#include "world/block.h"

#define CORNER_SEGMENTS 4
#define RIM_POINTS (CORNER_SEGMENTS + 3)
#define KERB_FOOT (-0.06) // below the road, so that no crack shows between them
#define LAWN_HEIGHT (KERB_HEIGHT + 0.01)

static const struct {
    uint32_t inside;
    double gloom; // at the foot of its walls
} FLOORS[] = {
    [DISTRICT_TOWERS] = {0x98948e, 0.5}, [DISTRICT_SHOPS] = {0x9a9288, 0.5},
    [DISTRICT_HOUSES] = {0xb4aca0, 0},   [DISTRICT_WORKS] = {0x94928c, 0},
    [DISTRICT_PARK] = {0xd2bc98, 0},     [DISTRICT_SQUARE] = {0xcfa688, 0},
    [DISTRICT_LANDMARK] = {0xd8bf9c, 0},
};

static Vertex paving_material(District district)
{
    return (Vertex){
        .colour = colour_hex(0xb4aca0),
        .accent = colour_hex(FLOORS[district].inside),
        .paving = {.corner_radius = KERB_RADIUS,
                   .pavement_width = PAVEMENT_WIDTH,
                   .wall_shade = unit_byte(FLOORS[district].gloom)},
    };
}

static Vec2 half_size(const Block *block)
{
    return vec2_scale(aabb_size(rect_box(block->kerb)), 0.5);
}

// One quarter of a block. Points are given in metres in from its two kerbs.
typedef struct {
    Mesh *mesh;
    Vertex material;
    Vec2 half, side; // `side` is -1 or +1 on each axis
} Quarter;

static uint32_t add_point(Quarter *quarter, Vec2 in, double height, vec3s normal)
{
    quarter->material.uv = v2(in.x, in.z);
    return mesh_vertex(quarter->mesh, quarter->material,
                       v3(quarter->side.x * (quarter->half.x - in.x), height,
                          quarter->side.z * (quarter->half.z - in.z)),
                       normal);
}

static void add_quarter(Quarter *quarter)
{
    double radius = to_metres(KERB_RADIUS);
    Vec2 rim[RIM_POINTS] = {{0, quarter->half.z}, [RIM_POINTS - 1] = {quarter->half.x, 0}};
    for (int i = 0; i <= CORNER_SEGMENTS; i++) {
        double angle = M_PI_2 * i / CORNER_SEGMENTS;
        rim[i + 1] = (Vec2){radius * (1 - cos(angle)), radius * (1 - sin(angle))};
    }

    uint32_t centre = add_point(quarter, quarter->half, KERB_HEIGHT, v3(0, 1, 0));
    for (int i = 0; i < RIM_POINTS; i++) {
        uint32_t last = add_point(quarter, rim[i], KERB_HEIGHT, v3(0, 1, 0));
        if (i > 0)
            mesh_triangle(quarter->mesh, centre, last - 1, last);
    }
    for (int i = 0; i < RIM_POINTS; i++) {
        Vec2 along = vec2_unit(vec2_sub(rim[i + (i == 0)], rim[i - (i > 0)]));
        vec3s out = v3(-along.z * quarter->side.x, 0, along.x * quarter->side.z);
        uint32_t foot = add_point(quarter, rim[i], KERB_FOOT, out);
        add_point(quarter, rim[i], KERB_HEIGHT, out);
        // A flat-shaded triangle takes the normal of its last corner.
        if (i > 0)
            mesh_quad(quarter->mesh, foot - 2, foot - 1, foot + 1, foot);
    }
}

static Vec2 quarter_side(int quarter)
{
    return (Vec2){quarter % 2 ? 1 : -1, quarter / 2 ? 1 : -1};
}

void pavement_add(Mesh *mesh, const Block *block, bool detailed)
{
    Vertex material = paving_material(block->district);
    Vec2 half = half_size(block);
    if (!detailed) {
        bool open = block->district >= DISTRICT_PARK;
        material.uv = open ? v2(8, 8) : v2(2, 2);
        shape_floor(mesh, material, aabb_spanning(half, vec2_scale(half, -1)), KERB_HEIGHT);
        return;
    }
    for (int i = 0; i < 4; i++)
        add_quarter(&(Quarter){mesh, material, half, quarter_side(i)});
}

static void add_lawn(Mesh *mesh, Vec2 side, Vec2 from, Vec2 to)
{
    Aabb lawn = aabb_spanning((Vec2){side.x * from.x, side.z * from.z},
                              (Vec2){side.x * to.x, side.z * to.z});
    shape_floor(mesh, material_lawn(), lawn, LAWN_HEIGHT);
}

void pavement_add_lawns(Mesh *mesh, const Block *block)
{
    double pavement = to_metres(PAVEMENT_WIDTH);
    Vec2 lot = vec2_sub(half_size(block), (Vec2){pavement, pavement});
    if (block->district == DISTRICT_HOUSES)
        add_lawn(mesh, (Vec2){1, 1}, vec2_scale(lot, -1), lot);
    if (block_court_width(block) == 0)
        return;
    double path = to_metres(PARK_PATH_WIDTH) / 2, court = to_metres(block_court_width(block)) / 2;
    for (int i = 0; i < 4; i++) {
        add_lawn(mesh, quarter_side(i), (Vec2){court, path}, lot);
        add_lawn(mesh, quarter_side(i), (Vec2){path, court}, (Vec2){court, lot.z});
    }
}
