#include "view/buildings/plan/building_type.h"

#include <glib.h>

#include "core/list.h"

#define USE(name) (1U << USE_##name)
#define LIVED_IN (USE(FLATS) | USE(SHOPS))
#define URBAN (LIVED_IN | USE(OFFICE))

// clang-format off
static const BuildingType MEDITERRANEAN[] = {
    // A church, with a campanile.
    {.fits = {USE(CHURCH)}, .windows = WINDOWS_LANCET, .finish = FINISH_WASHED, .pitch = 0.5,
     .arches = 100, .dome = 75},
    // A town hall or a museum.
    {.fits = {USE(CIVIC)}, .windows = WINDOWS_ASHLAR, .finish = FINISH_STONE, .pitch = 0.4,
     .railings = RAILING_STONE, .arches = 100, .pilasters = 100, .balconies = 100, .dome = 100},
    // Warehouses and barns.
    {.fits = {USE(WORKS), .percent = 50}, .windows = WINDOWS_LOFT, .finish = FINISH_STONE,
     .pitch = 0.36, .arches = 100, .pilasters = 100, .climber = 25},
    {.fits = {USE(WORKS)}, .windows = WINDOWS_LOFT, .pitch = 0.36, .arches = 70, .pilasters = 100,
     .climber = 20},
    {.fits = {USE(SHED)}, .windows = WINDOWS_CASEMENT, .finish = FINISH_WASHED, .pitch = 0.36},
    // Towers.
    {.fits = {URBAN, .storeys = 11, .flat = true, .percent = 66}, .windows = WINDOWS_CURTAIN,
     .finish = FINISH_GLASS, .tower = true},
    {.fits = {URBAN, .storeys = 11, .flat = true, .percent = 60}, .windows = WINDOWS_RIBBON,
     .finish = FINISH_WASHED, .tower = true},
    {.fits = {URBAN, .storeys = 11, .flat = true}, .windows = WINDOWS_PIERS, .tower = true},
    // Grand hotels, most of them by the sea.
    {.fits = {URBAN, .storeys = 4, .area = 190, .altitude = 9, .percent = 45},
     .windows = WINDOWS_FRENCH, .finish = FINISH_WASHED, .pitch = 0.42, .railings = RAILING_STONE,
     .arches = 70, .base = 100, .arcade = 70, .pilasters = 100, .balconies = 100,
     .awnings = 85, .roof_terrace = 100, .roof_sign = 100, .dome = 70},
    {.fits = {USE(OFFICE), .percent = 40},
     .windows = WINDOWS_FRENCH, .pitch = 0.42, .railings = RAILING_STONE,
     .arches = 70, .base = 100, .arcade = 70, .pilasters = 100, .balconies = 100,
     .awnings = 85, .roof_terrace = 100, .roof_sign = 60, .dome = 50},
    // Modern flats, with a balcony along each storey.
    {.fits = {URBAN, .storeys = 6, .flat = true, .percent = 65},
     .windows = WINDOWS_RIBBON, .finish = FINISH_WASHED, .railings = RAILING_GLASS,
     .galleries = 100, .flowers = 50, .roof_terrace = 100},
    // Village houses.
    {.fits = {LIVED_IN | USE(HOUSE), .village = true, .percent = 82},
     .windows = WINDOWS_CASEMENT, .finish = FINISH_WASHED, .pitch = 0.4,
     .shutters = 100, .balconies = 30, .flowers = 90, .climber = 55, .veranda = 35,
     .roof_terrace = 100},
    // Villas, and smaller houses.
    {.fits = {USE(HOUSE), .storeys = 2, .area = 115, .percent = 50},
     .windows = WINDOWS_FRENCH, .pitch = 0.38, .railings = RAILING_STONE,
     .shutters = 75, .arches = 40, .pilasters = 70, .balconies = 100, .flowers = 40, .climber = 35,
     .veranda = 85, .roof_terrace = 100},
    {.fits = {USE(HOUSE), .percent = 22},
     .windows = WINDOWS_CASEMENT, .finish = FINISH_WASHED, .pitch = 0.4,
     .shutters = 100, .balconies = 35, .flowers = 80, .climber = 50, .veranda = 55,
     .roof_terrace = 100},
    {.fits = {USE(HOUSE)}, .windows = WINDOWS_CASEMENT, .pitch = 0.4,
     .shutters = 95, .pilasters = 25, .balconies = 45, .flowers = 70, .climber = 35, .veranda = 55,
     .roof_terrace = 100},
    // Town houses: a palazzo, and the common sort.
    {.fits = {URBAN, .storeys = 4, .percent = 22},
     .windows = WINDOWS_FRENCH, .pitch = 0.42, .railings = RAILING_STONE,
     .shutters = 35, .arches = 75, .base = 90, .arcade = 70, .pilasters = 100, .balconies = 100,
     .flowers = 50, .awnings = 25, .roof_terrace = 70},
    {.fits = {URBAN}, .windows = WINDOWS_FRENCH, .pitch = 0.42,
     .shutters = 92, .base = 45, .arcade = 45, .pilasters = 35, .balconies = 85, .flowers = 80,
     .awnings = 8, .climber = 25, .roof_terrace = 75},
};

static const BuildingTradition TRADITIONS[BIOME_COUNT] = {
    [BIOME_TEMPERATE] = {.overhang = 1, .dormers = 100, .chimneys = 100, .party_wall = 5},
    [BIOME_MEDITERRANEAN] = {MEDITERRANEAN, G_N_ELEMENTS(MEDITERRANEAN), .overhang = 1.4,
                             .ribbed = true, .chimneys = 45, .party_wall = 3.2, .campanile = true},
    [BIOME_LOWLAND] = {MEDITERRANEAN, G_N_ELEMENTS(MEDITERRANEAN), .overhang = 1.4,
                             .ribbed = true, .chimneys = 45, .party_wall = 3.2, .campanile = true},
    [BIOME_ALPINE] = {MEDITERRANEAN, G_N_ELEMENTS(MEDITERRANEAN), .overhang = 1.4,
                             .ribbed = true, .chimneys = 45, .party_wall = 3.2, .campanile = true},
    [BIOME_DESERT] = {MEDITERRANEAN, G_N_ELEMENTS(MEDITERRANEAN), .overhang = 1.4,
                             .ribbed = true, .chimneys = 45, .party_wall = 3.2, .campanile = true},
};
// clang-format on

const BuildingTradition *building_tradition(Biome biome)
{
    return &TRADITIONS[biome];
}

static bool fits(const BuildingType *type, const BuildingSite *site, const BuildingPlan *plan)
{
    const Vec2 *outline = plan->parts[0].footprint.outline;
    return (type->fits.uses >> plan->use & 1) && plan->storeys >= type->fits.storeys &&
           (type->fits.altitude == 0 || site->altitude <= type->fits.altitude) &&
           (!type->fits.flat || plan->roof == ROOF_FLAT) &&
           (!type->fits.village || site->town->character == TOWN_VILLAGE) &&
           fabs(polygon_area(outline, (int)arrlen(outline))) >= type->fits.area;
}

const BuildingType *building_type_choose(BuildingSite *site, const BuildingPlan *plan)
{
    const BuildingTradition *tradition = building_tradition(site->palette->biome);
    for (size_t i = 0; i < tradition->type_count; i++) {
        const BuildingType *type = &tradition->types[i];
        if (fits(type, site, plan) &&
            (type->fits.percent == 0 || random_chance(&site->random, type->fits.percent)))
            return type;
    }
    return NULL;
}
