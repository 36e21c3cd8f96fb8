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

static const LatheRing ROCKET[] = {
    {.radius = 0.95F, .height = 0},
    {.radius = 0.45F, .height = 0.06F, .colour = 0x485060},
    {.radius = 1.0F, .height = 0.07F, .colour = 0xd8382c},
    {.radius = 0.72F, .height = 0.2F, .colour = 0xd8382c},
    {.radius = 0.86F, .height = 0.32F, .colour = 0xf0ece4},
    {.radius = 0.95F, .height = 0.42F, .colour = 0xd8382c},
    {.radius = 1.0F, .height = 0.52F, .colour = 0xf0ece4},
    {.radius = 0.98F, .height = 0.6F, .colour = 0xf0ece4},
    {.radius = 0.95F, .height = 0.64F, .colour = 0x6cc4e8, .lamp = true},
    {.radius = 0.8F, .height = 0.74F, .colour = 0xf0ece4},
    {.radius = 0.5F, .height = 0.85F, .colour = 0xd8382c},
    {.radius = 0.08F, .height = 0.93F, .colour = 0xd8382c},
    {.radius = 0.02F, .height = 1, .colour = 0xff5040, .lamp = true},
};

static const LatheRing PAGODA[] = {
    {.radius = 0.95F, .height = 0},
    {.radius = 0.90F, .height = 0.075F, .colour = 0xd8402c, .lamp = true},
    {.radius = 1.71F, .height = 0.070F, .colour = 0x583028},
    {.radius = 0.83F, .height = 0.115F, .colour = 0x2c7c6c},
    {.radius = 0.83F, .height = 0.190F, .colour = 0xd8402c, .lamp = true},
    {.radius = 1.57F, .height = 0.185F, .colour = 0x583028},
    {.radius = 0.75F, .height = 0.230F, .colour = 0x2c7c6c},
    {.radius = 0.75F, .height = 0.305F, .colour = 0xd8402c, .lamp = true},
    {.radius = 1.42F, .height = 0.300F, .colour = 0x583028},
    {.radius = 0.68F, .height = 0.345F, .colour = 0x2c7c6c},
    {.radius = 0.68F, .height = 0.420F, .colour = 0xd8402c, .lamp = true},
    {.radius = 1.28F, .height = 0.415F, .colour = 0x583028},
    {.radius = 0.60F, .height = 0.460F, .colour = 0x2c7c6c},
    {.radius = 0.60F, .height = 0.535F, .colour = 0xd8402c, .lamp = true},
    {.radius = 1.14F, .height = 0.530F, .colour = 0x583028},
    {.radius = 0.53F, .height = 0.575F, .colour = 0x2c7c6c},
    {.radius = 0.53F, .height = 0.650F, .colour = 0xd8402c, .lamp = true},
    {.radius = 1.00F, .height = 0.645F, .colour = 0x583028},
    {.radius = 0.45F, .height = 0.690F, .colour = 0x2c7c6c},
    {.radius = 0.45F, .height = 0.765F, .colour = 0xd8402c, .lamp = true},
    {.radius = 0.86F, .height = 0.760F, .colour = 0x583028},
    {.radius = 0.38F, .height = 0.805F, .colour = 0x2c7c6c},
    {.radius = 0.1F, .height = 0.85F, .colour = 0x2c7c6c},
    {.radius = 0.14F, .height = 0.9F, .colour = 0xf0c040, .lamp = true},
    {.radius = 0, .height = 1, .colour = 0xf0c040},
};

static const LatheRing ORBS[] = {
    {.radius = 0.95F, .height = 0},
    {.radius = 0.5F, .height = 0.1F, .colour = 0xd8d4d0},
    {.radius = 0.4F, .height = 0.25F, .colour = 0xd8d4d0},
    {.radius = 1.2F, .height = 0.29F, .colour = 0xc84890},
    {.radius = 1.55F, .height = 0.345F, .colour = 0xc84890},
    {.radius = 1.55F, .height = 0.36F, .colour = 0xf8d8a0, .lamp = true},
    {.radius = 1.2F, .height = 0.41F, .colour = 0xc84890},
    {.radius = 0.34F, .height = 0.45F, .colour = 0xc84890},
    {.radius = 0.28F, .height = 0.66F, .colour = 0xd8d4d0},
    {.radius = 0.9F, .height = 0.69F, .colour = 0xc84890},
    {.radius = 1.1F, .height = 0.725F, .colour = 0xf8d8a0, .lamp = true},
    {.radius = 0.85F, .height = 0.765F, .colour = 0xc84890},
    {.radius = 0.2F, .height = 0.79F, .colour = 0xc84890},
    {.radius = 0.12F, .height = 0.88F, .colour = 0xd8d4d0},
    {.radius = 0.35F, .height = 0.9F, .colour = 0xf8d8a0, .lamp = true},
    {.radius = 0.08F, .height = 0.92F, .colour = 0xc84890},
    {.radius = 0.02F, .height = 1, .colour = 0xff5040, .lamp = true},
};

static const LatheRing GOLDEN_DOME[] = {
    {.radius = 0.95F, .height = 0},
    {.radius = 0.8F, .height = 0.3F, .colour = 0xe8dcc4},
    {.radius = 1.1F, .height = 0.32F, .colour = 0x3868b0},
    {.radius = 0.72F, .height = 0.335F, .colour = 0xf8e0a8, .lamp = true},
    {.radius = 0.64F, .height = 0.58F, .colour = 0xe8dcc4},
    {.radius = 1.05F, .height = 0.6F, .colour = 0x3868b0},
    {.radius = 0.58F, .height = 0.615F, .colour = 0x3868b0},
    {.radius = 0.56F, .height = 0.7F, .colour = 0xf8e0a8, .lamp = true},
    {.radius = 1.15F, .height = 0.745F, .colour = 0xe8b030},
    {.radius = 1.3F, .height = 0.79F, .colour = 0xe8b030},
    {.radius = 0.9F, .height = 0.84F, .colour = 0xe8b030},
    {.radius = 0.16F, .height = 0.9F, .colour = 0xe8b030},
    {.radius = 0.02F, .height = 1, .colour = 0xe8b030, .lamp = true},
};

static const LatheRing BEACON[] = {
    {.radius = 0.95F, .height = 0},
    {.radius = 0.82F, .height = 0.18F, .colour = 0xf0ece4},
    {.radius = 0.72F, .height = 0.36F, .colour = 0xd8382c},
    {.radius = 0.62F, .height = 0.54F, .colour = 0xf0ece4},
    {.radius = 0.54F, .height = 0.72F, .colour = 0xd8382c},
    {.radius = 0.9F, .height = 0.76F, .colour = 0xf0ece4},
    {.radius = 0.5F, .height = 0.77F, .colour = 0x384048},
    {.radius = 0.5F, .height = 0.88F, .colour = 0xfff0b0, .lamp = true},
    {.radius = 0.66F, .height = 0.885F, .colour = 0x384048},
    {.radius = 0, .height = 1, .colour = 0xd8382c},
};

static const LatheRing CHIMNEY[] = {
    {.radius = 0.95F, .height = 0},
    {.radius = 0.7F, .height = 0.12F, .colour = 0xa85440},
    {.radius = 0.56F, .height = 0.7F, .colour = 0xb86048},
    {.radius = 0.55F, .height = 0.76F, .colour = 0xf0ece4},
    {.radius = 0.53F, .height = 0.82F, .colour = 0xd8382c},
    {.radius = 0.52F, .height = 0.88F, .colour = 0xf0ece4},
    {.radius = 0.5F, .height = 0.95F, .colour = 0xb86048},
    {.radius = 0.66F, .height = 0.97F, .colour = 0x884434},
    {.radius = 0.5F, .height = 1, .colour = 0xff5040, .lamp = true},
    {.radius = 0, .height = 1, .colour = 0x302828},
};

static const LatheRing TOADSTOOL[] = {
    {.radius = 0.8F, .height = 0},
    {.radius = 0.55F, .height = 0.2F, .colour = 0xf0e8d4},
    {.radius = 0.48F, .height = 0.5F, .colour = 0xf0e8d4},
    {.radius = 0.7F, .height = 0.52F, .colour = 0xe0d0b4},
    {.radius = 0.46F, .height = 0.56F, .colour = 0xf0e8d4},
    {.radius = 0.5F, .height = 0.66F, .colour = 0xf0e8d4},
    {.radius = 1.8F, .height = 0.64F, .colour = 0xf8d8a0, .lamp = true},
    {.radius = 1.75F, .height = 0.74F, .colour = 0xd8342c},
    {.radius = 1.55F, .height = 0.8F, .colour = 0xf8f0e4},
    {.radius = 1.2F, .height = 0.9F, .colour = 0xd8342c},
    {.radius = 0.9F, .height = 0.94F, .colour = 0xf8f0e4},
    {.radius = 0, .height = 1, .colour = 0xd8342c},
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

#define RINGS(rings)                                                                               \
    {                                                                                              \
        rings, G_N_ELEMENTS(rings)                                                                 \
    }

void landmark_build(BuildingSite *site)
{
    // One with no rings is the clock tower.
    static const struct {
        const LatheRing *rings;
        size_t count;
    } MODELS[][5] = {
        [TOWN_CITY] = {RINGS(NEEDLE), RINGS(ROCKET), RINGS(PAGODA), RINGS(ORBS),
                       RINGS(GOLDEN_DOME)},
        [TOWN_MARKET] = {{0}, RINGS(BEACON), {0}, RINGS(PAGODA), RINGS(GOLDEN_DOME)},
        [TOWN_WORKS] = {RINGS(WATER_TOWER), RINGS(CHIMNEY), RINGS(WATER_TOWER), RINGS(ROCKET),
                        RINGS(CHIMNEY)},
        [TOWN_VILLAGE] = {RINGS(CARROT), RINGS(TOADSTOOL), RINGS(CARROT), RINGS(BEACON),
                          RINGS(TOADSTOOL)},
    };
    int choice = random_int(&site->random, 0, G_N_ELEMENTS(MODELS[0]) - 1);
    const LatheRing *rings = MODELS[site->town->character][choice].rings;
    if (rings)
        add_lathed(site, rings, MODELS[site->town->character][choice].count);
    else
        add_clock_tower(site);
    if (rings == CARROT)
        add_carrot_leaves(site);
}
