#include "view/season.h"

#include "view/swatch.h"
#include "world/model/stream.h"

// In a hundred seeds. The rest have summer.
static const int ODDS[BIOME_COUNT][SEASON_COUNT] = {
    [BIOME_TEMPERATE] = {[SEASON_SPRING] = 30, [SEASON_AUTUMN] = 30},
    [BIOME_MEDITERRANEAN] = {[SEASON_SPRING] = 30},
    [BIOME_LOWLAND] = {[SEASON_SPRING] = 30, [SEASON_AUTUMN] = 30},
    [BIOME_ALPINE] = {[SEASON_SPRING] = 20, [SEASON_AUTUMN] = 22, [SEASON_WINTER] = 26},
    [BIOME_DESERT] = {[SEASON_SPRING] = 25},
};

static const Swatch TURNED = {0xe8a830, 0xe07c2c, 0xc85030, 0xe8c440, 0xb8a838, 0xd8902c};
static const Swatch BLOSSOM = {0xf8b8d0, 0xfce8ec, 0xf498bc, 0xfff4f0, 0xf8c8dc, 0xf0a8c8};
static const uint32_t NEW_LEAVES = 0x9cd05c, FROST = 0xe4e8f0;
static const uint32_t NEW_GRASS = 0x60a848, STRAW = 0xb4a050;

Season season_of(const WorldSource *source)
{
    Random random = stream_at(source->seed, STREAM_APPEARANCE, (Vec2i){1, 0});
    int roll = random_int(&random, 0, 99);
    for (Season season = SEASON_SPRING; season < SEASON_COUNT && !source->origin; season++)
        if ((roll -= ODDS[source->biome][season]) < 0)
            return season;
    return SEASON_SUMMER;
}

Colour season_tint_leaves(Season season, Leaves leaves, Colour summer, Random *random)
{
    if (season == SEASON_WINTER)
        return colour_mix(summer, colour_hex(FROST),
                          leaves == LEAVES_EVERGREEN ? random_real(random, 0.1, 0.5) : 0.88);
    if (season == SEASON_SUMMER || leaves == LEAVES_EVERGREEN)
        return summer;
    if (season == SEASON_AUTUMN) {
        Colour turned = swatch_pick(TURNED, random);
        return colour_mix(summer, turned, random_chance(random, 80) ? 0.95 : 0.35);
    }
    return leaves == LEAVES_BLOSSOMING && random_chance(random, 60)
               ? swatch_pick(BLOSSOM, random)
               : colour_mix(summer, colour_hex(NEW_LEAVES), 0.45);
}

Colour season_tint_grass(Season season, Colour summer, double dryness)
{
    switch (season) {
    case SEASON_SPRING:
        return colour_mix(summer, colour_hex(NEW_GRASS), 0.2 + 0.2 * dryness);
    case SEASON_AUTUMN:
        return colour_mix(summer, colour_hex(STRAW), 0.25 + 0.3 * dryness);
    case SEASON_WINTER:
        return colour_scaled(colour_hex(SNOW), 1 - 0.03 * dryness);
    default:
        return summer;
    }
}
