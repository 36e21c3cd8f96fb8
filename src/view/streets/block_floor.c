#include "view/streets/block_floor.h"

#include "core/list.h"
#include "draw/shapes.h"
#include "view/streets/street_mesher.h"

static const struct {
    uint32_t colour;
    double wall_shade;
} FLOORS[] = {
    [DISTRICT_TOWERS] = {.colour = 0x98948e, .wall_shade = 0.5},
    [DISTRICT_SHOPS] = {.colour = 0x9a9288, .wall_shade = 0.5},
    [DISTRICT_HOUSES] = {.colour = 0xb4aca0},
    [DISTRICT_WORKS] = {.colour = 0x94928c},
    [DISTRICT_PARK] = {.colour = 0xd2bc98},
    [DISTRICT_SQUARE] = {.colour = 0xcfa688},
    [DISTRICT_LANDMARK] = {.colour = 0xd8bf9c},
};

double block_wall_shade(const Parcel *block)
{
    return FLOORS[block->district].wall_shade;
}

void block_floor_add(Mesh *mesh, const Parcel *block, Vec2 origin)
{
    Vertex material = {.colour = colour_hex(FLOORS[block->district].colour),
                       .paving = {.wall_shade = unit_byte(block_wall_shade(block))}};
    double width = block->pavement_width, height = KERB_HEIGHT - PAVEMENT_FALL * width;
    Vec2 axis = vec2_unit(vec2_sub(block->outline[1], block->outline[0]));
    for (uint32_t i = 0; i < arrlenu(block->outline); i++) {
        Vec2 corner = parcel_corner_point(block, (int)i, -width, -width);
        Vec2 offset = vec2_sub(corner, block->outline[0]);
        material.uv = v2(vec2_cross(axis, offset), vec2_dot(axis, offset));
        uint32_t last =
            mesh_vertex(mesh, material, at_height(vec2_sub(corner, origin), height), v3(0, 1, 0));
        if (i >= 2)
            mesh_triangle(mesh, last - i, last, last - 1);
    }
}
