#include "view/site.h"

#include "view/pavement.h"

static const Type LETTERING = {48, true};

Wall wall_of(Box box, Direction side)
{
    Vec2 left = shape_corner(box, (int)side + 1), right = shape_corner(box, (int)side);
    Vec2 along = vec2_unit(vec2_sub(right, left));
    return (Wall){left, along, vec2_right(along), vec2_distance(left, right)};
}

vec3s wall_point(Wall wall, double along, double height, double out)
{
    return lifted(vec2_add_scaled(vec2_add_scaled(wall.left, wall.along, along), wall.out, out),
                  height);
}

void wall_sheet(Mesh *mesh, Vertex brush, Wall wall, Panel panel, double out)
{
    shape_quad(mesh, brush, wall_point(wall, panel.left, panel.bottom, out),
               wall_point(wall, panel.right, panel.bottom, out),
               wall_point(wall, panel.right, panel.top, out),
               wall_point(wall, panel.left, panel.top, out));
}

void wall_ledge(Mesh *mesh, Vertex brush, Wall wall, Panel panel, double out)
{
    wall_sheet(mesh, brush, wall, panel, out);
    const double along[] = {panel.left, panel.right, panel.right, panel.left, panel.left};
    const double height[] = {panel.bottom, panel.bottom, panel.top, panel.top, panel.bottom};
    for (int i = 0; i < 4; i++)
        shape_quad(mesh, brush, wall_point(wall, along[i], height[i], 0),
                   wall_point(wall, along[i + 1], height[i + 1], 0),
                   wall_point(wall, along[i + 1], height[i + 1], out),
                   wall_point(wall, along[i], height[i], out));
}

Vertex brush_fine(Vertex brush, Colour behind)
{
    brush.accent = behind;
    return brush;
}

void site_add_door(Site *site, Wall wall, double along, Vec2 size, Colour colour, Colour behind)
{
    Mesh *mesh = &site->layers[LAYER_FINE];
    Panel door = {along - size.x / 2, along + size.x / 2, KERB_HEIGHT, KERB_HEIGHT + size.z};
    Panel frame = {door.left - 0.16, door.right + 0.16, 0, door.top + 0.16};
    Panel light = {door.left + 0.2, door.right - 0.2, door.bottom + size.z * 0.5, door.top - 0.2};
    wall_sheet(mesh, brush_fine(brush_matte(colour_hex(0xe8e2d4)), behind), wall, frame, 0.02);
    wall_sheet(mesh, brush_fine(brush_matte(colour), behind), wall, door, 0.035);
    wall_sheet(mesh, brush_fine(brush_lamp(colour_hex(0xc8b890)), behind), wall, light, 0.05);
}

void site_prepare_font(Font *font)
{
    for (uint32_t character = ' '; character <= 'z'; character++)
        font_glyph(font, LETTERING, character);
}

void site_prepare_text(Font *font, const char *text)
{
    while (*text)
        font_next_glyph(font, LETTERING, &text);
}

void site_add_lettering(Site *site, Wall wall, Panel panel, double out, Colour colour,
                        const char *text)
{
    Mesh *mesh = &site->layers[LAYER_LETTERS];
    const Texture *atlas = font_atlas(site->font);
    double width = font_width(site->font, LETTERING, text), cap = LETTERING.size * FONT_CAP_HEIGHT;
    double scale = fmin((panel.right - panel.left) / width, (panel.top - panel.bottom) / cap);
    double pen = (panel.left + panel.right - width * scale) / 2;
    double baseline = (panel.bottom + panel.top - cap * scale) / 2;

    while (*text) {
        Glyph glyph = font_next_glyph(site->font, LETTERING, &text);
        uint32_t last = 0;
        for (int corner = 0; corner < 4; corner++) {
            // A margin of two texels keeps the edges whole when they are filtered.
            double x = corner % 3 ? glyph.width + 2 : -2, y = corner / 2 ? -2 : glyph.height + 2;
            Vertex brush = {.colour = colour,
                            .uv = v2((glyph.x + x) / atlas->width, (glyph.y + y) / atlas->height)};
            vec3s point = wall_point(wall, pen + (glyph.left + x) * scale,
                                     baseline - (glyph.top + y) * scale, out);
            last = mesh_vertex(mesh, brush, point, lifted(wall.out, 0));
        }
        mesh_quad(mesh, last - 3, last - 2, last - 1, last);
        pen += glyph.advance * scale;
    }
}
