#include "view/terrain/ground_palette.h"

#include "core/noise.h"
#include "core/random.h"

#define SEED_TINT 0.05 // the most by which a seed scales a colour's red or blue

// Metres across.
#define SWATHE_SIZE 210.0
#define PATCH_SIZE 46.0
#define TUSSOCK_SIZE 13.0
#define THICKET_SIZE 170.0

#define MAX_SCRUB 0.33 // as a density of wood, in shaders/terrain.frag

// clang-format off
static const BiomeGround BIOMES[BIOME_COUNT] = {
    [BIOME_TEMPERATE] =
        {.lush = 0x4c9040, .grass = 0x64a044, .dry = 0x94b250, .earth = 0x786c48,
         .canopy = 0x386c38, .rock = 0x8c8c88, .sand = 0xd0c098,
         .shallows = 0x4c9c94, .depths = 0x205478,
         .crops = {0xd0b458, 0xc0b464, 0x84ac48, 0xa0ac50, 0x94785c, 0xd8cc48}, .vine = 0x548c38,
         .highland = 0x8c8c60, .highland_from = 250, .highland_to = 500,
         .scrub = 0.4, .rock_slope = 0.9},
    [BIOME_MEDITERRANEAN] =
        {.lush = 0x588c44, .grass = 0x809c48, .dry = 0xaca060, .earth = 0x94845c,
         .canopy = 0x3e6c34, .rock = 0x9c9484, .sand = 0xd4bc90,
         .shallows = 0x2cb4ac, .depths = 0x0c5090,
         .crops = {0xccac58, 0xbcac64, 0x88a84c, 0xa4a454, 0xa08060, 0x8c80a8}, .vine = 0x588834,
         .highland = 0xb0a470, .highland_from = 120, .highland_to = 520,
         .scrub = 1, .rock_slope = 0.74},
    [BIOME_LOWLAND] =
        {.lush = 0x588c44, .grass = 0x809c48, .dry = 0xaca060, .earth = 0x94845c,
         .canopy = 0x3e6c34, .rock = 0x9c9484, .sand = 0xd4bc90,
         .shallows = 0x2cb4ac, .depths = 0x0c5090,
         .crops = {0xccac58, 0xbcac64, 0x88a84c, 0xa4a454, 0xa08060, 0x8c80a8}, .vine = 0x588834,
         .highland = 0xb0a470, .highland_from = 120, .highland_to = 520,
         .scrub = 1, .rock_slope = 0.74},
    [BIOME_ALPINE] =
        {.lush = 0x588c44, .grass = 0x809c48, .dry = 0xaca060, .earth = 0x94845c,
         .canopy = 0x3e6c34, .rock = 0x9c9484, .sand = 0xd4bc90,
         .shallows = 0x2cb4ac, .depths = 0x0c5090,
         .crops = {0xccac58, 0xbcac64, 0x88a84c, 0xa4a454, 0xa08060, 0x8c80a8}, .vine = 0x588834,
         .highland = 0xb0a470, .highland_from = 120, .highland_to = 520,
         .scrub = 1, .rock_slope = 0.74},
    [BIOME_DESERT] =
        {.lush = 0x588c44, .grass = 0x809c48, .dry = 0xaca060, .earth = 0x94845c,
         .canopy = 0x3e6c34, .rock = 0x9c9484, .sand = 0xd4bc90,
         .shallows = 0x2cb4ac, .depths = 0x0c5090,
         .crops = {0xccac58, 0xbcac64, 0x88a84c, 0xa4a454, 0xa08060, 0x8c80a8}, .vine = 0x588834,
         .highland = 0xb0a470, .highland_from = 120, .highland_to = 520,
         .scrub = 1, .rock_slope = 0.74},
};
// clang-format on

static Colour tinted(uint32_t hex, Random *random)
{
    Colour colour = colour_hex(hex);
    double warmth = random_real(random, -SEED_TINT, SEED_TINT);
    colour.r = colour_scaled(colour, 1 + warmth).r;
    colour.b = colour_scaled(colour, 1 - warmth).b;
    return colour;
}

GroundPalette ground_palette_new(Biome biome, uint64_t seed)
{
    const BiomeGround *ground = &BIOMES[biome];
    Random random = {seed};
    GroundPalette palette = {.biome = ground};
    palette.lush = tinted(ground->lush, &random);
    palette.grass = tinted(ground->grass, &random);
    palette.dry = tinted(ground->dry, &random);
    palette.layers.canopy = tinted(ground->canopy, &random);
    palette.layers.rock = tinted(ground->rock, &random);
    palette.layers.sand = tinted(ground->sand, &random);
    palette.layers.shallows = tinted(ground->shallows, &random);
    palette.layers.depths = tinted(ground->depths, &random);
    palette.noise = (uint32_t)random_next(&random);
    return palette;
}

// Noise that fades out before it is too fine for the mesh.
static double patchiness(uint32_t seed, Vec2 position, double size, double grain)
{
    return grain < size ? noise_at(seed, position, size) * smoothstep(size, size / 3, grain) : 0;
}

Vertex ground_material(const GroundPalette *palette, const GroundSite *site)
{
    const BiomeGround *biome = palette->biome;
    Vegetation vegetation = site->vegetation;
    Vec2 position = site->position;
    double grain = site->grain, convexity = clamp(site->convexity, -0.08, 0.08);
    // Ridges, dunes and slopes that face south are dry. That brings out the relief too.
    double dryness = vegetation.dryness + 3.5 * convexity - 0.5 * clamp(site->slope.z, -0.4, 0.4) +
                     0.6 * vegetation.beach * smoothstep(6, 2, site->height) +
                     0.55 * patchiness(palette->noise, position, SWATHE_SIZE, grain) +
                     0.4 * patchiness(palette->noise + 1, position, PATCH_SIZE, grain);
    double tussocks = patchiness(palette->noise + 3, position, TUSSOCK_SIZE, grain);
    dryness = clamp(dryness, 0.15, 0.9) + 0.3 * tussocks;
    dryness = clamp(dryness, 0, 1);
    Vertex material = {
        .colour = dryness < 0.5 ? colour_mix(palette->lush, palette->grass, 2 * dryness)
                                : colour_mix(palette->grass, palette->dry, 2 * dryness - 1),
        .terrain = {.beach = unit_byte(vegetation.beach)},
    };
    material.colour =
        colour_mix(material.colour, colour_hex(biome->highland),
                   smoothstep(biome->highland_from, biome->highland_to, site->height));
    material.colour =
        colour_scaled(material.colour, 1 + fmin(1.4 * convexity, 0) + 0.04 * tussocks);
    double thicket = patchiness(palette->noise + 2, position, THICKET_SIZE, grain);
    double scrub = biome->scrub * smoothstep(-0.1, 0.6, thicket + 0.5 * vegetation.dryness);
    material.colour.a = unit_byte(fmax(vegetation.wood, MAX_SCRUB * scrub));
    return material;
}
