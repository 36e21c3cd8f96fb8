#include "view/buildings/plan/signs.h"

#include <glib.h>

#include "core/list.h"

// Metres.
#define BOARD_HEIGHT 2.0
#define TUBE_WIDTH 0.42
#define PYLON_RISE 2.5 // from the eaves to the foot of its board

static const Swatch NEONS = {0xff3c94, 0x30e0f0, 0xffd030, 0x58f068, 0xff5830, 0xb060ff};
static const uint32_t CREAM = 0xfff4d8;

// It sinks into the roof before it is left out.
static Vertex sign_material(Colour colour, uint8_t glow)
{
    return material_sinking(material_night_glow(material_matte(colour), glow), 9);
}

// On a board that stands over the middle of the front.
static void add_roof_sign(BuildingSite *site, const PlanStyle *style, Wall wall, double eaves,
                          const char *name)
{
    double scale = style->type->neon ? 1.7 : 1;
    double half = fmin(0.3 * wall.length, 5.5) * scale * 0.9, middle = wall.length / 2;
    WallRect board = {middle - half, middle + half, eaves, eaves + BOARD_HEIGHT * scale};
    Colour colour = swatch_pick(site->palette->shopfront, &site->random);
    Wall back = wall_between(wall_foot(wall, board.right, 0.3), wall_foot(wall, board.left, 0.3));
    Mesh *mesh = &site->layers[LAYER_TRIM];
    wall_add_ledge(mesh, sign_material(style->stone, 0), back,
                   (WallRect){0, back.length, board.bottom, board.top}, 0.4);
    wall_add_decal(mesh, sign_material(colour, 90), wall, board, 0.3);
    site_add_lettering(site, wall,
                       (WallRect){board.left + 0.4, board.right - 0.4,
                                  eaves + 0.35 * BOARD_HEIGHT * scale, board.top - 0.3},
                       0.34, colour_hex(CREAM), name);
}

static void add_star(Mesh *mesh, Vertex material, Wall wall, Vec2 centre, double radius)
{
    for (int half = 0; half < 2; half++) {
        vec3s corners[3];
        for (int i = 0; i < 3; i++) {
            double angle = TAU * (0.25 + half / 6.0 + i / 3.0);
            corners[i] = wall_point(wall, centre.x + radius * cos(angle),
                                    centre.z + radius * sin(angle), 0.2);
        }
        shape_face(mesh, material, corners, 3);
    }
}

// It stands across the front, so that drivers read it from both ways.
static void add_pylon(BuildingSite *site, Wall front, double eaves, const char *name)
{
    Mesh *mesh = &site->layers[LAYER_TRIM];
    Random *random = &site->random;
    Vertex paint = sign_material(swatch_pick(site->palette->shopfront, random), 110);
    Vertex neon = sign_material(swatch_pick(NEONS, random), 255);
    double along = random_chance(random, 50) ? 0.6 : front.length - 0.6;
    double width = clamp(0.75 * (double)strlen(name), 3.6, 7.5), foot = eaves + PYLON_RISE;
    foot += random_real(random, 0, 3);
    ornament_add_post(mesh, sign_material(colour_hex(CREAM), 0), wall_foot(front, along, -0.4),
                      0.28, eaves - 0.5, foot + 0.2);
    const Vec2 ends[] = {wall_foot(front, along, width * 0.6),
                         wall_foot(front, along, -width * 0.4)};
    for (int side = 0; side < 2; side++) {
        Wall face = wall_between(ends[side], ends[!side]);
        WallRect board = {0, width, foot, foot + 2.8};
        wall_add_decal(mesh, neon, face, board, 0.12);
        wall_add_decal(mesh, paint, face,
                       (WallRect){0.25, width - 0.25, foot + 0.25, board.top - 0.25}, 0.17);
        add_star(mesh, sign_material(colour_hex(NEONS[2]), 255), face,
                 (Vec2){width / 2, board.top + 0.9}, 1.15);
        site_add_lettering(site, face, (WallRect){0.5, width - 0.5, foot + 0.75, board.top - 0.75},
                           0.22, colour_hex(CREAM), name);
    }
}

// Two tubes under the eaves, and on a tall building one up each corner.
static void add_neon(BuildingSite *site, const Footprint *footprint, double eaves)
{
    Mesh *mesh = &site->layers[LAYER_TRIM];
    Vertex tubes[2];
    for (int i = 0; i < 2; i++)
        tubes[i] = material_night_glow(material_matte(swatch_pick(NEONS, &site->random)), 255);
    list_each (outer, footprint->walls) {
        double length = outer->wall.length;
        for (int i = 0; i < 2 && outer_wall_is_clear(outer); i++) {
            double top = eaves + 0.05 - 1.4 * i * TUBE_WIDTH, left = i * (length - TUBE_WIDTH);
            wall_add_decal(mesh, tubes[i], outer->wall,
                           (WallRect){0, length, top - TUBE_WIDTH, top}, 0.45 - 0.35 * i);
            if (footprint->plan->storeys > 2)
                wall_add_decal(mesh, tubes[0], outer->wall,
                               (WallRect){left, left + TUBE_WIDTH, 0, eaves}, 0.06);
        }
    }
}

void signs_add(BuildingSite *site, const Footprint *footprint, const PlanStyle *style, double eaves)
{
    const BuildingType *type = style->type;
    if (!type->names || !footprint->front)
        return;
    const char *name = type->names[site->number % g_strv_length((char **)type->names)];
    if (random_chance(&site->random, type->roof_sign))
        add_roof_sign(site, style, footprint->front->wall, eaves, name);
    if (random_chance(&site->random, type->pylon_sign))
        add_pylon(site, footprint->front->wall, eaves, name);
    if (random_chance(&site->random, type->neon))
        add_neon(site, footprint, eaves);
}
