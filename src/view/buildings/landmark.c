#include "view/buildings/buildings.h"

#include <glib.h>

#include "core/list.h"
#include "view/buildings/facade.h"

#define SIDES 14
#define PLINTH_HEIGHT 2.2 // metres

static const uint32_t STONE = 0xe6dac4;

// A ring of a lathed shape: radius and height as fractions of the plot's half width and the site's
// height, and the colour from the ring below up to this one.
typedef struct {
    float radius, height;
    uint32_t colour;
    bool lamp;
} LatheRing;

static const LatheRing NEEDLE[] = {
    {.radius = 0.92F, .height = 0},
    {.radius = 0.92F, .height = 0.022F, .colour = 0x6ca4c0, .lamp = true},
    {.radius = 1.25F, .height = 0.030F, .colour = 0xe0523c},
    {.radius = 0.80F, .height = 0.040F, .colour = 0xe0523c},
    {.radius = 0.62F, .height = 0.085F, .colour = 0xd0ccc8},
    {.radius = 0.54F, .height = 0.115F, .colour = 0xe0523c},
    {.radius = 0.47F, .height = 0.160F, .colour = 0xd0ccc8},
    {.radius = 0.44F, .height = 0.190F, .colour = 0xe0523c},
    {.radius = 0.36F, .height = 0.32F, .colour = 0xd0ccc8},
    {.radius = 0.28F, .height = 0.66F, .colour = 0xd0ccc8},
    {.radius = 1.55F, .height = 0.715F, .colour = 0xe0523c},
    {.radius = 1.70F, .height = 0.735F, .colour = 0x8cc4d8, .lamp = true},
    {.radius = 1.80F, .height = 0.742F, .colour = 0xd0ccc8},
    {.radius = 0.85F, .height = 0.770F, .colour = 0xe0523c},
    {.radius = 0.80F, .height = 0.785F, .colour = 0x8cc4d8, .lamp = true},
    {.radius = 0.18F, .height = 0.815F, .colour = 0xd0ccc8},
    {.radius = 0.12F, .height = 0.880F, .colour = 0xe0523c},
    {.radius = 0.08F, .height = 0.940F, .colour = 0xd0ccc8},
    {.radius = 0.02F, .height = 1, .colour = 0xff5040, .lamp = true},
};

static const LatheRing WATER_TOWER[] = {
    {.radius = 0.9F, .height = 0},
    {.radius = 0.42F, .height = 0.14F, .colour = 0xdce4e8},
    {.radius = 0.32F, .height = 0.58F, .colour = 0xdce4e8},
    {.radius = 0.70F, .height = 0.68F, .colour = 0xdce4e8},
    {.radius = 1.55F, .height = 0.75F, .colour = 0x3c9ca8},
    {.radius = 1.80F, .height = 0.81F, .colour = 0x3c9ca8},
    {.radius = 1.80F, .height = 0.85F, .colour = 0xf4e8c0, .lamp = true},
    {.radius = 1.50F, .height = 0.92F, .colour = 0x3c9ca8},
    {.radius = 0.80F, .height = 0.975F, .colour = 0x3c9ca8},
    {.radius = 0, .height = 1, .colour = 0xdce4e8},
};

static const LatheRing CARROT[] = {
    {.radius = 0.12F, .height = 0},
    {.radius = 0.42F, .height = 0.20F, .colour = 0xf48424},
    {.radius = 0.44F, .height = 0.215F, .colour = 0xd86818},
    {.radius = 0.70F, .height = 0.42F, .colour = 0xf48424},
    {.radius = 0.71F, .height = 0.435F, .colour = 0xd86818},
    {.radius = 0.92F, .height = 0.62F, .colour = 0xf48424},
    {.radius = 0.92F, .height = 0.69F, .colour = 0xf48424},
    {.radius = 0.62F, .height = 0.745F, .colour = 0xf89434},
    {.radius = 0, .height = 0.76F, .colour = 0xf89434},
};

static void add_plinth(BuildingSite *site)
{
    shape_block(&site->layers[LAYER_SHELL], material_matte(colour_hex(STONE)), site->plot, 0,
                PLINTH_HEIGHT);
    if (!site->detailed)
        return;
    for (Direction side = NORTH; side <= WEST; side++) {
        Wall wall = wall_of(site->plot, side);
        site_add_lettering(site, wall, (WallRect){1, wall.length - 1, 0.8, 1.6}, 0.02,
                           colour_hex(0x6c5438), site->town->name);
    }
}

static void add_lathed(BuildingSite *site, const LatheRing *rings, size_t count)
{
    add_plinth(site);
    for (size_t i = 1; i < count; i++) {
        vec2s profile[2];
        for (size_t end = 0; end < 2; end++)
            profile[end] = v2(rings[i - 1 + end].radius * site->plot.max.x,
                              lerp(PLINTH_HEIGHT, site->height, rings[i - 1 + end].height));
        Colour colour = colour_hex(rings[i].colour);
        Vertex material = rings[i].lamp ? material_lamp(colour) : material_matte(colour);
        material = material_night_glow(material, 50); // floodlit
        shape_lathe(&site->layers[LAYER_SHELL], material, (Vec2){0}, SIDES, profile, 2);
    }
}

static void add_carrot_leaves(BuildingSite *site)
{
    Mesh *mesh = &site->layers[LAYER_SHELL];
    float length = (float)site->height * 0.27F;
    const vec2s leaf[] = {{{0.4F, 0}}, {{1.5F, 0.7F * length}}, {{0, length}}};
    for (int i = 0; i < 6; i++) {
        size_t first = arrlenu(mesh->vertices);
        shape_lathe(mesh, material_matte(colour_hex(i % 2 ? 0x4c9c40 : 0x68b448)), (Vec2){0}, 6,
                    leaf, 3);
        mat4s stalk = glms_translate_make(v3(0, site->height - length, 0));
        stalk = glms_rotate_x(glms_rotate_y(stalk, (float)(TAU * i / 5)), i == 5 ? 0 : 0.5F);
        mesh_transform(mesh, first, stalk);
    }
}

void landmark_add_clock(Mesh *mesh, Wall wall, double height)
{
    double middle = wall.length / 2, radius = wall.length * 0.36;
    vec3s dial[SIDES];
    for (int i = 0; i < SIDES; i++)
        dial[i] = wall_point(wall, middle + radius * cos(TAU * i / SIDES),
                             height + radius * sin(TAU * i / SIDES), 0.15);
    shape_face(mesh, material_lamp(colour_hex(0xfff4d8)), dial, SIDES);
    Vertex hand = material_matte(colour_hex(0x282830));
    double width = 0.06 * radius;
    wall_add_decal(
        mesh, hand, wall,
        (WallRect){middle - width, middle + width, height - width, height + radius * 0.85}, 0.3);
    wall_add_decal(
        mesh, hand, wall,
        (WallRect){middle + width, middle + radius * 0.6, height - width, height + width}, 0.3);
}

static void add_clock_tower(BuildingSite *site)
{
    Mesh *mesh = &site->layers[LAYER_SHELL];
    double shaft = site->height * 0.56, eaves = site->height * 0.75;
    Aabb trunk = aabb_grow(site->plot, -0.8);
    add_plinth(site);
    facade_add_box(site,
                   &(Facade){.windows = WINDOWS_SASH,
                             .wall = colour_hex(site->palette->brick[0]),
                             .parapet = 2},
                   trunk, PLINTH_HEIGHT, shaft);
    Vertex stone = material_matte(colour_hex(STONE));
    shape_sides(mesh, stone, trunk, shaft - 1.2, site->plot, shaft);
    shape_sides(mesh, stone, site->plot, shaft, site->plot, eaves);
    shape_sides(mesh, material_gloss(colour_hex(0x4c9c88)), site->plot, eaves,
                aabb_around((Vec2){0}, 0), site->height);
    for (Direction side = NORTH; side <= WEST; side++)
        landmark_add_clock(mesh, wall_of(site->plot, side), (shaft + eaves) / 2);
}

void landmark_build(BuildingSite *site)
{
    switch (site->town->character) {
    case TOWN_CITY:
        add_lathed(site, NEEDLE, G_N_ELEMENTS(NEEDLE));
        break;
    case TOWN_MARKET:
        add_clock_tower(site);
        break;
    case TOWN_WORKS:
        add_lathed(site, WATER_TOWER, G_N_ELEMENTS(WATER_TOWER));
        break;
    case TOWN_VILLAGE:
        add_lathed(site, CARROT, G_N_ELEMENTS(CARROT));
        add_carrot_leaves(site);
        break;
    }
}
