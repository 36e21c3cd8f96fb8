#include "view/streets/ribbon.h"

#include "draw/shapes.h"
#include "world/model/road.h"

Vertex material_tarmac(void)
{
    return (Vertex){.colour = colour_hex(0x5e666e)};
}

// The shader reads lengths in decimetres.
static uint8_t decimetres(double metres)
{
    return (uint8_t)lround(metres * 10);
}

void ribbon_add(Mesh *mesh, const Vec2 *points, int count, RibbonStyle style)
{
    Vertex material = material_tarmac();
    material.road = (RoadParams){
        .painted = 255,
        .shoulders = unit_byte(style.shoulders),
        .half_width = decimetres(style.width / 2),
        .lane_offset = decimetres(style.lanes > 1 ? style.width / 4 : 0),
        .double_line = unit_byte(style.lanes > 1),
        .crossing = unit_byte(style.crossing),
    };

    double reach = style.width / 2 + (style.shoulders ? ROAD_SHOULDER : 0), along = 0;
    for (int i = 0; i < count; i++) {
        Vec2 before = points[i - (i > 0)], after = points[i + (i < count - 1)];
        Vec2 right = vec2_right(vec2_unit(vec2_sub(after, before)));
        along += vec2_distance(before, points[i]);
        uint32_t last = 0;
        for (int side = -1; side <= 1; side += 2) {
            material.uv = v2(side * reach, along);
            last = mesh_vertex(mesh, material,
                               at_height(vec2_add_scaled(points[i], right, side * reach), 0),
                               v3(0, 1, 0));
        }
        if (i > 0)
            mesh_quad(mesh, last - 3, last - 2, last, last - 1);
    }
}
