#include "view/buildings/site.h"

#include "core/list.h"
#include "world/model/road.h"

#define MAX_INK_HEIGHT 1.3 // of a sign's rectangle, which is meant for Latin capitals

static const FontStyle LETTERING = {.size = 48, .bold = true};

Wall wall_between(Vec2 left, Vec2 right)
{
    Vec2 along = vec2_unit(vec2_sub(right, left));
    return (Wall){.left = left,
                  .along = along,
                  .out = vec2_right(along),
                  .length = vec2_distance(left, right)};
}

Wall wall_of(Aabb box, Direction side)
{
    return wall_between(shape_corner(box, (int)side + 1), shape_corner(box, (int)side));
}

Wall wall_part(Wall wall, double from, double to)
{
    wall.left = vec2_add_scaled(wall.left, wall.along, from);
    wall.length = to - from;
    return wall;
}

Vec2 wall_foot(Wall wall, double along, double out)
{
    return vec2_add_scaled(vec2_add_scaled(wall.left, wall.along, along), wall.out, out);
}

vec3s wall_point(Wall wall, double along, double height, double out)
{
    return at_height(wall_foot(wall, along, out), height);
}

void wall_add_decal(Mesh *mesh, Vertex material, Wall wall, WallRect rect, double out)
{
    shape_quad(mesh, material, wall_point(wall, rect.left, rect.bottom, out),
               wall_point(wall, rect.right, rect.bottom, out),
               wall_point(wall, rect.right, rect.top, out),
               wall_point(wall, rect.left, rect.top, out));
}

void wall_add_arch(Mesh *mesh, Vertex material, Wall wall, WallRect rect, double out)
{
    enum { FACETS = 5 };
    double radius = (rect.right - rect.left) / 2;
    vec3s corners[FACETS + 3] = {wall_point(wall, rect.left, rect.bottom, out),
                                 wall_point(wall, rect.right, rect.bottom, out)};
    for (int i = 0; i <= FACETS; i++)
        corners[2 + i] = wall_point(wall, rect.left + radius * (1 + cos(M_PI * i / FACETS)),
                                    rect.top - radius * (1 - sin(M_PI * i / FACETS)), out);
    shape_face(mesh, material, corners, FACETS + 3);
}

void wall_add_ledge(Mesh *mesh, Vertex material, Wall wall, WallRect rect, double out)
{
    wall_add_decal(mesh, material, wall, rect, out);
    const double along[] = {rect.left, rect.right, rect.right, rect.left, rect.left};
    const double height[] = {rect.bottom, rect.bottom, rect.top, rect.top, rect.bottom};
    for (int i = 0; i < 4; i++)
        shape_quad(mesh, material, wall_point(wall, along[i], height[i], 0),
                   wall_point(wall, along[i + 1], height[i + 1], 0),
                   wall_point(wall, along[i + 1], height[i + 1], out),
                   wall_point(wall, along[i], height[i], out));
}

void site_add_door(BuildingSite *site, Wall wall, double along, Vec2 size, Colour colour,
                   Colour behind)
{
    Mesh *mesh = &site->layers[LAYER_FINE];
    WallRect door = {along - size.x / 2, along + size.x / 2, KERB_HEIGHT, KERB_HEIGHT + size.z};
    WallRect frame = {door.left - 0.16, door.right + 0.16, 0, door.top + 0.16};
    WallRect pane = {door.left + 0.2, door.right - 0.2, door.bottom + size.z * 0.5, door.top - 0.2};
    wall_add_decal(mesh, material_fading(material_matte(colour_hex(0xe8e2d4)), behind), wall, frame,
                   0.02);
    wall_add_decal(mesh, material_fading(material_matte(colour), behind), wall, door, 0.035);
    wall_add_decal(mesh, material_fading(material_lamp(colour_hex(0xc8b890)), behind), wall, pane,
                   0.05);
}

void site_add_window(BuildingSite *site, Wall wall, WallRect rect, Colour behind)
{
    Mesh *mesh = &site->layers[LAYER_FINE];
    WallRect frame = {rect.left - 0.11, rect.right + 0.11, rect.bottom - 0.11, rect.top + 0.11};
    wall_add_decal(mesh, material_fading(material_matte(colour_hex(WOODWORK)), behind), wall, frame,
                   0.02);
    wall_add_decal(mesh, material_fading(material_gloss(colour_hex(WINDOW_GLASS)), behind), wall,
                   rect, 0.04);
}

HoledPolygon site_box_polygon(Aabb box)
{
    HoledPolygon polygon = {0};
    for (int corner = 0; corner < 4; corner++)
        arrput(polygon.outline, shape_corner(box, corner));
    return polygon;
}

void site_add_occluder(BuildingSite *site, Aabb box, double height)
{
    for (int side = 0; side < 4; side++)
        arrput(*site->occluders,
               ((Occluder){shape_corner(box, side + 1), shape_corner(box, side), height}));
}

// What of a line must fit a sign, in texels above its baseline.
typedef struct {
    double middle, height;
} LetterBand;

// Other scripts reach well above capitals and below the baseline, so they go by their ink.
static LetterBand letter_band(Font *font, const TextLine *line)
{
    double cap = LETTERING.size * FONT_CAP_HEIGHT, top = cap, bottom = 0;
    list_each (next, line->glyphs) {
        Glyph glyph = font_glyph(font, LETTERING, next);
        if (next->face != FACE_INTER) {
            top = fmax(top, -glyph.top);
            bottom = fmin(bottom, -glyph.top - glyph.height);
        }
    }
    return (LetterBand){.middle = (top + bottom) / 2,
                        .height = fmax(cap, (top - bottom) / MAX_INK_HEIGHT)};
}

void site_add_lettering(BuildingSite *site, Wall wall, WallRect rect, double out, Colour colour,
                        const char *text)
{
    Mesh *mesh = &site->layers[LAYER_LETTERS];
    const TextLine *line = font_line(site->font, LETTERING, text);
    LetterBand band = letter_band(site->font, line);
    double scale =
        fmin((rect.right - rect.left) / line->width, (rect.top - rect.bottom) / band.height);
    double pen = (rect.left + rect.right - line->width * scale) / 2;
    double baseline = (rect.bottom + rect.top) / 2 - band.middle * scale;

    list_each (next, line->glyphs) {
        Glyph glyph = font_glyph(site->font, LETTERING, next);
        uint32_t last = 0;
        for (int corner = 0; corner < 4; corner++) {
            // A margin of two texels keeps the edges whole when they are filtered.
            double x = corner % 3 ? glyph.width + 2 : -2, y = corner / 2 ? -2 : glyph.height + 2;
            Vertex material = {.colour = colour, .uv = v2(glyph.x + x, glyph.y + y)};
            vec3s point = wall_point(wall, pen + (glyph.left + x) * scale,
                                     baseline - (glyph.top + y) * scale, out);
            last = mesh_vertex(mesh, material, point, at_height(wall.out, 0));
        }
        mesh_quad(mesh, last - 3, last - 2, last - 1, last);
        pen += next->advance * scale;
    }
}
