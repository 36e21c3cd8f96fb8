#include "view/buildings/site.h"

#include "view/streets/pavement.h"

static const FontStyle LETTERING = {48, true};

void site_add_door(BuildingSite *site, Wall wall, double along, Vec2 size, Colour colour,
                   Colour behind)
{
    Mesh *mesh = &site->layers[LAYER_FINE];
    WallRect door = {along - size.x / 2, along + size.x / 2, KERB_HEIGHT, KERB_HEIGHT + size.z};
    WallRect frame = {door.left - 0.16, door.right + 0.16, 0, door.top + 0.16};
    WallRect light = {door.left + 0.2, door.right - 0.2, door.bottom + size.z * 0.5,
                      door.top - 0.2};
    wall_add_decal(mesh, material_fading(material_matte(colour_hex(0xe8e2d4)), behind), wall, frame,
                   0.02);
    wall_add_decal(mesh, material_fading(material_matte(colour), behind), wall, door, 0.035);
    wall_add_decal(mesh, material_fading(material_lamp(colour_hex(0xc8b890)), behind), wall, light,
                   0.05);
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

void site_add_lettering(BuildingSite *site, Wall wall, WallRect panel, double out, Colour colour,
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
            Vertex material = {.colour = colour,
                               .uv =
                                   v2((glyph.x + x) / atlas->width, (glyph.y + y) / atlas->height)};
            vec3s point = wall_point(wall, pen + (glyph.left + x) * scale,
                                     baseline - (glyph.top + y) * scale, out);
            last = mesh_vertex(mesh, material, point, at_height(wall.out, 0));
        }
        mesh_quad(mesh, last - 3, last - 2, last - 1, last);
        pen += glyph.advance * scale;
    }
}
