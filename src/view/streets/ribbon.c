#include "view/streets/ribbon.h"

#include "draw/shapes.h"

#define SHOULDER 1.0 // metres of gravel

Vertex brush_tarmac(void)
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
    Vertex brush = brush_tarmac();
    brush.detail[0] = decimetres(style.width / 2);
    brush.detail[1] = decimetres(style.lanes > 1 ? style.width / 4 : 0);
    brush.detail[2] = unit_byte(style.lanes > 1);
    brush.detail[3] = unit_byte(style.crossing);
    brush.finish[0] = 255;
    brush.finish[1] = unit_byte(style.shoulders);

    double reach = style.width / 2 + (style.shoulders ? SHOULDER : 0), along = 0;
    for (int i = 0; i < count; i++) {
        Vec2 before = points[i - (i > 0)], after = points[i + (i < count - 1)];
        Vec2 right = vec2_right(vec2_unit(vec2_sub(after, before)));
        along += vec2_distance(before, points[i]);
        uint32_t last = 0;
        for (int side = -1; side <= 1; side += 2) {
            brush.uv = v2(side * reach, along);
            last =
                mesh_vertex(mesh, brush, lifted(vec2_add_scaled(points[i], right, side * reach), 0),
                            v3(0, 1, 0));
        }
        if (i > 0)
            mesh_quad(mesh, last - 3, last - 2, last, last - 1);
    }
}
