#include "view/buildings/plan/building_type.h"

#include <glib.h>

#include "core/list.h"

#define USE(name) (1U << USE_##name)
#define ROOF(name) (1U << ROOF_##name)
#define LIVED_IN (USE(FLATS) | USE(SHOPS))
#define URBAN (LIVED_IN | USE(OFFICE))

static const char *const RIVIERA_HOTELS[] = {
    "GRAND HOTEL", "MIRAMAR", "HOTEL SPLENDID", "BELLAVISTA", "LE LAPIN D'OR",
    "EXCELSIOR",   "RIVIERA", "HOTEL CAROTA",   "CASINO",     "BELVEDERE",
    "PALAZZO",     "NEPTUNE", "HOTEL AZUR",     NULL};
static const char *const ALPINE_HOTELS[] = {
    "ALPENBLICK", "KURHAUS", "HOTEL SCHNEEHASE", "BELLEVUE",   "EDELWEISS",
    "SEEHOF",     "PALACE",  "HOTEL ENZIAN",     "MONT LAPIN", NULL};
static const char *const CASINOS[] = {"LUCKY FOOT",  "GOLDEN CARROT", "JACKPOT",   "THE OASIS",
                                      "SILVER SPUR", "ROYAL FLUSH",   "EL DORADO", "STARLIGHT",
                                      "THE BIG COG", "HIGH HOPPER",   "ACES",      NULL};
static const char *const MOTELS[] = {"MOTEL", "MOTOR INN", "VACANCY", "MOTEL", "LODGE", NULL};
static const char *const ROADSIDE_SIGNS[] = {"EAT", "OPEN", "24 HRS", "ICE", "STOP", "SALE", NULL};

static const Swatch LIMESTONES = {0xd8ccb0, 0xd0c4ac, 0xdcd4bc, 0xc8bca4, 0xd4c8b4, 0xdccca8};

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
    {.fits = {URBAN, .storeys = 11, .roof = ROOF(FLAT), .percent = 66}, .windows = WINDOWS_CURTAIN,
     .finish = FINISH_GLASS, .tower = true},
    {.fits = {URBAN, .storeys = 11, .roof = ROOF(FLAT), .percent = 60}, .windows = WINDOWS_RIBBON,
     .finish = FINISH_WASHED, .tower = true},
    {.fits = {URBAN, .storeys = 11, .roof = ROOF(FLAT)}, .windows = WINDOWS_PIERS, .tower = true},
    // Grand hotels, most of them by the sea.
    {.fits = {URBAN, .storeys = 4, .area = 190, .altitude = 9, .percent = 45},
     .windows = WINDOWS_FRENCH, .finish = FINISH_WASHED, .pitch = 0.42, .railings = RAILING_STONE,
     .arches = 70, .base = 100, .arcade = 70, .pilasters = 100, .balconies = 100,
     .awnings = 85, .roof_terrace = 100, .roof_sign = 100, .dome = 70,
     .names = RIVIERA_HOTELS},
    {.fits = {USE(OFFICE), .percent = 40},
     .windows = WINDOWS_FRENCH, .pitch = 0.42, .railings = RAILING_STONE,
     .arches = 70, .base = 100, .arcade = 70, .pilasters = 100, .balconies = 100,
     .awnings = 85, .roof_terrace = 100, .roof_sign = 60, .dome = 50,
     .names = RIVIERA_HOTELS},
    // Modern flats, with a balcony along each storey.
    {.fits = {URBAN, .storeys = 6, .roof = ROOF(FLAT), .percent = 65},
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

static const BuildingType LOWLAND[] = {
    {.fits = {USE(CHURCH)}, .windows = WINDOWS_LANCET, .finish = FINISH_STONE, .pitch = 1.4,
     .slated = true},
    {.fits = {USE(CIVIC)}, .windows = WINDOWS_ASHLAR, .finish = FINISH_STONE, .pitch = 1.1,
     .slated = true, .railings = RAILING_STONE, .arches = 100, .pilasters = 100, .balconies = 100,
     .dome = 60},
    // Mills, warehouses and barns.
    {.fits = {USE(WORKS), .percent = 30}, .windows = WINDOWS_LOFT, .finish = FINISH_FRAMED,
     .pitch = 0.9},
    {.fits = {USE(WORKS)}, .windows = WINDOWS_LOFT, .finish = FINISH_BRICK, .pitch = 0.9,
     .arches = 80, .climber = 20},
    {.fits = {USE(SHED)}, .windows = WINDOWS_COTTAGE, .finish = FINISH_BRICK, .pitch = 0.7},
    // The boulevards' mansions, under mansards.
    {.fits = {URBAN, .roof = ROOF(MANSARD), .percent = 75}, .windows = WINDOWS_TALL,
     .finish = FINISH_STONE, .pitch = 1.9, .slated = true, .base = 100, .arcade = 30,
     .pilasters = 70, .balconies = 100, .flowers = 45},
    {.fits = {URBAN | USE(HOUSE), .roof = ROOF(MANSARD)}, .windows = WINDOWS_SASH,
     .finish = FINISH_BRICK, .pitch = 1.9, .slated = true, .base = 100, .pilasters = 100,
     .balconies = 40},
    // The old town: half-timbering, stepped gables in brick, and painted plaster.
    {.fits = {URBAN, .percent = 52}, .windows = WINDOWS_LEADED, .finish = FINISH_FRAMED,
     .pitch = 1.6, .base = 35, .flowers = 75, .front_gable = 90},
    {.fits = {URBAN, .percent = 58}, .windows = WINDOWS_SASH, .finish = FINISH_BRICK,
     .pitch = 1.6, .flowers = 30, .front_gable = 100, .raised_front = 100},
    {.fits = {URBAN}, .windows = WINDOWS_CASEMENT, .pitch = 1.6, .shutters = 85, .pilasters = 40,
     .flowers = 70, .front_gable = 85, .raised_front = 35},
    // Cottages, and brick terraces.
    {.fits = {USE(HOUSE), .village = true, .percent = 55}, .windows = WINDOWS_LEADED,
     .finish = FINISH_FRAMED, .pitch = 1.15, .flowers = 80, .climber = 35},
    {.fits = {USE(HOUSE), .area = 95, .percent = 30}, .windows = WINDOWS_LEADED,
     .finish = FINISH_FRAMED, .pitch = 1.15, .flowers = 60, .climber = 30, .front_gable = 40},
    {.fits = {USE(HOUSE), .percent = 78}, .windows = WINDOWS_COTTAGE, .finish = FINISH_BRICK,
     .pitch = 1.0, .flowers = 35, .climber = 15},
    {.fits = {USE(HOUSE)}, .windows = WINDOWS_CASEMENT, .finish = FINISH_WASHED, .pitch = 1.1,
     .shutters = 80, .flowers = 70, .climber = 35},
};

static const BuildingType ALPINE[] = {
    {.fits = {USE(CHURCH)}, .windows = WINDOWS_LANCET, .finish = FINISH_WASHED, .pitch = 1.1,
     .arches = 100},
    // Grand hotels.
    {.fits = {USE(CIVIC) | USE(OFFICE)}, .windows = WINDOWS_FRENCH, .pitch = 1.9, .slated = true,
     .shutters = 60, .arches = 50, .base = 100, .arcade = 80, .pilasters = 100, .balconies = 100,
     .flowers = 80, .awnings = 70, .roof_sign = 85, .dome = 85, .names = ALPINE_HOTELS},
    // Barns and sawmills.
    {.fits = {USE(WORKS) | USE(SHED)}, .windows = WINDOWS_LOFT, .finish = FINISH_TIMBER,
     .pitch = 0.5, .front_gable = 50},
    // Painted inns.
    {.fits = {LIVED_IN, .percent = 45}, .windows = WINDOWS_CASEMENT, .pitch = 0.52,
     .railings = RAILING_TIMBER, .shutters = 100, .base = 70, .arcade = 40, .pilasters = 50,
     .balconies = 50, .galleries = 30, .flowers = 100, .front_gable = 100},
    {.fits = {USE(HOUSE), .percent = 20}, .windows = WINDOWS_CASEMENT, .finish = FINISH_WASHED,
     .pitch = 0.52, .railings = RAILING_TIMBER, .shutters = 100, .galleries = 100, .flowers = 100,
     .front_gable = 100},
    // Chalets, on a base of stone.
    {.fits = {LIVED_IN | USE(HOUSE)}, .windows = WINDOWS_BOARDED, .finish = FINISH_TIMBER,
     .pitch = 0.52, .railings = RAILING_TIMBER, .shutters = 100, .base = 100, .galleries = 100,
     .flowers = 100, .front_gable = 100},
};

static const BuildingType DESERT[] = {
    // A mission, and a courthouse.
    {.fits = {USE(CHURCH)}, .windows = WINDOWS_LANCET, .finish = FINISH_WASHED, .pitch = 0.4,
     .arches = 100, .dome = 40},
    {.fits = {USE(CIVIC)}, .windows = WINDOWS_ASHLAR, .finish = FINISH_ADOBE, .pitch = 0.35,
     .arches = 100, .dome = 100, .raised_front = 100},
    {.fits = {USE(WORKS)}, .windows = WINDOWS_SHED, .finish = FINISH_WASHED, .pitch = 0.3,
     .raised_front = 70},
    {.fits = {USE(SHED)}, .windows = WINDOWS_DEEP, .finish = FINISH_ADOBE, .pitch = 0.25},
    // Casinos.
    {.fits = {URBAN, .storeys = 11, .roof = ROOF(FLAT), .percent = 70}, .windows = WINDOWS_CURTAIN,
     .finish = FINISH_GLASS, .tower = true, .pylon_sign = 100, .names = CASINOS},
    {.fits = {URBAN, .storeys = 11, .roof = ROOF(FLAT)}, .windows = WINDOWS_PIERS,
     .finish = FINISH_WASHED, .tower = true, .pylon_sign = 100, .names = CASINOS},
    {.fits = {USE(OFFICE)}, .windows = WINDOWS_RIBBON, .pitch = 0.3, .roof_sign = 100, .dome = 22,
     .raised_front = 35, .pylon_sign = 75, .neon = 100, .names = CASINOS},
    // Motels.
    {.fits = {USE(FLATS), .area = 200}, .windows = WINDOWS_CASEMENT, .finish = FINISH_WASHED,
     .pitch = 0.25, .shutters = 100, .galleries = 100, .pylon_sign = 80, .neon = 70,
     .names = MOTELS},
    // Diners, and stores with false fronts.
    {.fits = {USE(SHOPS), .percent = 38}, .windows = WINDOWS_RIBBON, .pitch = 0.25,
     .pylon_sign = 55, .neon = 100, .names = ROADSIDE_SIGNS},
    {.fits = {USE(SHOPS), .percent = 40}, .windows = WINDOWS_BOARDED, .finish = FINISH_TIMBER,
     .pitch = 0.3, .railings = RAILING_TIMBER, .shutters = 100, .galleries = 70,
     .raised_front = 100},
    // Ranch houses, and adobe.
    {.fits = {USE(HOUSE), .roof = ROOF(GABLED) | ROOF(HIPPED)}, .windows = WINDOWS_CASEMENT,
     .pitch = 0.3, .shutters = 50, .climber = 15, .veranda = 75},
    {.fits = {URBAN | USE(HOUSE)}, .windows = WINDOWS_DEEP, .finish = FINISH_ADOBE, .pitch = 0.3,
     .railings = RAILING_TIMBER, .shutters = 45, .climber = 15, .veranda = 45, .roof_terrace = 30,
     .raised_front = 30},
};

static const BuildingTradition TRADITIONS[BIOME_COUNT] = {
    [BIOME_TEMPERATE] = {.overhang = 1, .dormers = 100, .chimneys = 100, .party_wall = 5},
    [BIOME_MEDITERRANEAN] = {MEDITERRANEAN, G_N_ELEMENTS(MEDITERRANEAN), .overhang = 1.4,
                             .ribbed = true, .chimneys = 45, .party_wall = 3.2,
                             .steeple = STEEPLE_CAMPANILE},
    [BIOME_LOWLAND] = {LOWLAND, G_N_ELEMENTS(LOWLAND), .overhang = 0.8, .dormers = 70,
                       .chimneys = 100, .party_wall = 3.2, .stones = LIMESTONES},
    [BIOME_ALPINE] = {ALPINE, G_N_ELEMENTS(ALPINE), .overhang = 3.6, .chimneys = 90,
                      .party_wall = 3.2, .steeple = STEEPLE_ONION},
    [BIOME_DESERT] = {DESERT, G_N_ELEMENTS(DESERT), .overhang = 1.8, .ribbed = true,
                      .chimneys = 20, .party_wall = 3.2, .steeple = STEEPLE_CAMPANILE},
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
           (!type->fits.roof || (type->fits.roof >> plan->roof & 1)) &&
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
