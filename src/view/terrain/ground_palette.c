#include "view/terrain/ground_palette.h"

#include "core/noise.h"
#include "core/random.h"

#define SEED_TINT 0.05 // the most by which a seed scales a colour's red or blue

// Metres across.
#define SWATHE_SIZE 210.0
#define PATCH_SIZE 46.0
#define TUSSOCK_SIZE 13.0
#define THICKET_SIZE 170.0

#define MAX_SCRUB 0.33    // as a density of wood, in shaders/terrain.frag
#define RIPPLE_SPACING 13 // decimetres
#define RIPPLE_CONTRAST 0.16
#define SNOW_CLING 0.5 // the share of the rock that it hides, above the snow line
#define SNOW_EDGE 14.0 // metres of height over which snow thins out

static const uint32_t TURNED_CANOPY = 0x986828, SALT = 0xdcd4c4;

// clang-format off
static const BiomeGround BIOMES[BIOME_COUNT] = {
    [BIOME_TEMPERATE] =
        {.lush = 0x4c9040, .grass = 0x64a044, .dry = 0x94b250, .earth = 0x786c48,
         .canopy = 0x386c38, .rock = 0x8c8c88, .sand = 0xd0c098,
         .shallows = 0x4c9c94, .depths = 0x205478,
         .crops = {0xd0b458, 0xc0b464, 0x84ac48, 0xa0ac50, 0x94785c, 0xd8cc48}, .vine = 0x548c38,
         .lawn = 0x6ca44c, .paving = 0xc8ac90,
         .highland = 0x8c8c60, .highland_from = 250, .highland_to = 500,
         .scrub = 0.4, .rock_slope = 0.9},
    [BIOME_MEDITERRANEAN] =
        {.lush = 0x588c44, .grass = 0x809c48, .dry = 0xaca060, .earth = 0x94845c,
         .canopy = 0x3e6c34, .rock = 0x9c9484, .sand = 0xd4bc90,
         .shallows = 0x2cb4ac, .depths = 0x0c5090,
         .crops = {0xccac58, 0xbcac64, 0x88a84c, 0xa4a454, 0xa08060, 0x8c80a8}, .vine = 0x588834,
         .lawn = 0x6ca44c, .paving = 0xc8ac90,
         .highland = 0xb0a470, .highland_from = 120, .highland_to = 520,
         .scrub = 1, .rock_slope = 0.74},
    [BIOME_LOWLAND] =
        {.lush = 0x4c9040, .grass = 0x68a044, .dry = 0x90ac50, .earth = 0x787c48,
         .canopy = 0x3c7034, .rock = 0xb0a890, .sand = 0x9c9468,
         .shallows = 0x548c78, .depths = 0x245c74,
         .crops = {0xd4b450, 0xc8b464, 0x80ac44, 0xdcc838, 0x8c6c50, 0x64a04c}, .vine = 0x548c38,
         .spring_crops = {0xe0d038, 0xd84848, 0x80b848, 0xd880b0, 0x8c6c50, 0x70b050},
         .lawn = 0x60a048, .paving = 0xa89c90,
         .highland = 0x88a450, .highland_from = 150, .highland_to = 400,
         .scrub = 0.35, .rock_slope = 1.05, .woods_turn = 0.8},
    [BIOME_ALPINE] =
        {.lush = 0x489044, .grass = 0x64a448, .dry = 0x8cac50, .earth = 0x80806c,
         .canopy = 0x285c40, .rock = 0x848c98, .sand = 0xa0a098,
         .shallows = 0x40b0a8, .depths = 0x106484,
         .crops = {0x94b850, 0xb0b858, 0x78b048, 0xc0b860, 0x88ac4c, 0x6ca848}, .vine = 0x548c38,
         .lawn = 0x5ca448, .paving = 0xa4a09c,
         .highland = 0x8c9c58, .highland_from = 220, .highland_to = 350,
         .snow_lines = {[SEASON_SUMMER] = 375, [SEASON_SPRING] = 305, [SEASON_AUTUMN] = 345},
         .scrub = 0.3, .rock_slope = 1.12, .woods_turn = 0.2},
    [BIOME_DESERT] =
        {.lush = 0xb08c5c, .grass = 0xc09464, .dry = 0xd0a470, .earth = 0xa8805c,
         .canopy = 0x7c8050, .rock = 0xb86844, .sand = 0xdcb478,
         .shallows = 0x48b0b0, .depths = 0x206c94,
         .crops = {0x6ca444, 0x80ac48, 0x5c9c48, 0xa8ac50, 0xb08c60, 0x74a850}, .vine = 0x588834,
         .lawn = 0x90a050, .paving = 0xccb498,
         .highland = 0xc08054, .highland_from = 50, .highland_to = 130,
         .scrub = 1.15, .rock_slope = 0.62, .is_bare = true},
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

static Colour grass_in_season(const GroundPalette *palette, Colour summer, double dryness)
{
    Colour tint = season_tint_grass(palette->season, summer, dryness);
    return colour_mix(summer, tint, palette->biome->is_bare ? 1 - dryness : 1);
}

static void choose_crops(GroundPalette *palette)
{
    const BiomeGround *biome = palette->biome;
    bool is_spring = palette->season == SEASON_SPRING && biome->spring_crops[0];
    for (int i = 0; i < CROP_KINDS; i++) {
        Colour colour = colour_hex(is_spring ? biome->spring_crops[i] : biome->crops[i]);
        palette->crops[i] = palette->season >= SEASON_AUTUMN
                                ? season_tint_grass(palette->season, colour, (double)i / CROP_KINDS)
                                : colour;
    }
}

GroundPalette ground_palette_new(Biome biome, Season season, uint64_t seed)
{
    const BiomeGround *ground = &BIOMES[biome];
    Random random = {seed};
    GroundPalette palette = {.biome = ground, .season = season};
    palette.lush = grass_in_season(&palette, tinted(ground->lush, &random), 0);
    palette.grass = grass_in_season(&palette, tinted(ground->grass, &random), 0.5);
    palette.dry = grass_in_season(&palette, tinted(ground->dry, &random), 1);
    palette.lawn = season_tint_grass(season, colour_hex(ground->lawn), 0);
    choose_crops(&palette);
    palette.layers.canopy = colour_mix(tinted(ground->canopy, &random), colour_hex(TURNED_CANOPY),
                                       season == SEASON_AUTUMN ? ground->woods_turn : 0);
    if (season == SEASON_WINTER)
        palette.layers.canopy = colour_mix(palette.layers.canopy, colour_hex(SNOW), 0.25);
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

// From 0 to 1. It lies lower in hollows, and on slopes that face north.
static double snow_cover(const GroundPalette *palette, const GroundSite *site)
{
    double line = palette->biome->snow_lines[palette->season];
    line += 500 * clamp(site->convexity, -0.08, 0.08) - 45 * clamp(site->slope.z, -1, 1) +
            60 * patchiness(palette->noise + 4, site->position, SWATHE_SIZE, site->grain);
    return palette->biome->snow_lines[palette->season] == 0
               ? 0
               : smoothstep(line - SNOW_EDGE, line + SNOW_EDGE, site->height);
}

// Pale crests, dark slip faces and ripples, by which a driver sees a jump coming.
static void shade_dunes(Vertex *material, const GroundSite *site)
{
    double sand = site->vegetation.sand;
    double relief = 4 * clamp(site->convexity, -0.04, 0.05) -
                    0.3 * smoothstep(0.16, 0.4, vec2_length(site->slope));
    material->colour = colour_scaled(material->colour, 1 + sand * relief);
    material->terrain.row_spacing = RIPPLE_SPACING;
    material->terrain.row_contrast = unit_byte(RIPPLE_CONTRAST * sand);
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
    double cap = snow_cover(palette, site), snow = palette->season == SEASON_WINTER ? 1 : cap;
    material.terrain.rock = unit_byte(site->rock * (1 - SNOW_CLING * cap));
    material.colour = colour_mix(material.colour, palette->layers.sand, vegetation.sand);
    material.colour = colour_mix(material.colour, colour_hex(SALT), vegetation.salt);
    material.colour = colour_mix(material.colour, colour_hex(SNOW), snow);
    material.terrain.pattern = biome->is_bare || snow > 0.5 ? TERRAIN_SOIL : TERRAIN_GRASS;
    material.colour =
        colour_scaled(material.colour, 1 + fmin(1.4 * convexity, 0) + 0.04 * tussocks);
    shade_dunes(&material, site);
    double thicket = patchiness(palette->noise + 2, position, THICKET_SIZE, grain);
    double scrub = biome->scrub * smoothstep(-0.1, 0.6, thicket + 0.5 * vegetation.dryness);
    scrub *= 1 - fmax(snow, fmax(vegetation.sand, vegetation.salt));
    material.colour.a = unit_byte(fmax(vegetation.wood, MAX_SCRUB * scrub));
    return material;
}
