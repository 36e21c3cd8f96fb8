#include "view/buildings/plan/style.h"

#include <glib.h>

#include "view/buildings/buildings.h"
#include "view/buildings/flat_roof.h"

// Metres.
#define HOUSE_BAY 2.5
#define TOWN_HOUSE_BAY 2.6
#define MIN_STOREY 2.3
#define MAX_STOREY 5.0
#define PITCHED_PARAPET 0.45 // of blank wall under the eaves
#define FLAT_PARAPET 0.8
#define ROW_SIDE 70.0 // of the squares in which houses of one height have roofs of one colour

#define GIVEN_COLOUR_WASH 0.22 // how far a given colour is softened, to sit among the palette's

#define WASH 0.84       // how far whitewash hides the plaster under it
#define WEATHERING 0.42 // how far the oldest roof has faded

#define PALETTE_ROOF_PERCENT 12
#define SLATE_PERCENT 28
#define BASE_STOREYS 4 // the fewest that may stand on a ground floor of stone
#define BASE_PERCENT 70

static const Swatch CLAY_TILES = {0xb4563c, 0xc46844, 0xa4503c, 0xc87450, 0x9c5844, 0xb86448};
static const Swatch SLATES = {0x5c6470, 0x6a7484, 0x545c6c, 0x6c6c74, 0x74645c, 0x606c7c};
static const Swatch BASE_STONES = {0xb8a890, 0xa89c90, 0xc8b8a0, 0x98948c, 0xb88c78, 0xd8ccb4};
static const Swatch TERRACE_FLOORS = {0xe8d8c0, 0xdca078, 0xf0e4d0, 0xd89068, 0xe4c49c, 0xece0cc};
static const uint32_t WHITEWASH = 0xeeeae2, WEATHERED_TILES = 0xb09478, PLINTH_STONE = 0xb4a48c;
static const Swatch PLANKS = {0xa86c3c, 0x8c5834, 0xb8804c, 0x7c5034, 0xc08c54, 0x9c6038};
static const Swatch BEAMS = {0x4c3428, 0x5c3828, 0x7c3428, 0x3c302c, 0x64442c, 0x384858};
static const Swatch EARTHS = {0xd09c6c, 0xc88c60, 0xd8ac7c, 0xc07c58, 0xdcb890, 0xcc9474};
static const Swatch SHED_WALLS = {0xb09878, 0x9c8468, 0xc8c0b0, 0xa8b0a0, 0xd8ccb4, 0xa87c60};

// Plaster more often than not, as in an old town.
static Facade town_house_facade(BuildingSite *site)
{
    bool brick = random_chance(&site->random, 18);
    return (Facade){
        .windows = brick ? WINDOWS_SASH : WINDOWS_TALL,
        .wall = swatch_pick(brick ? site->palette->brick : site->palette->plaster, &site->random),
        .bay = TOWN_HOUSE_BAY};
}

static Facade choose_facade(BuildingSite *site, const BuildingPlan *plan)
{
    Random *random = &site->random;
    bool flat = plan->roof == ROOF_FLAT;
    switch (plan->use) {
    case USE_HOUSE: {
        Facade facade = house_facade(site);
        facade.bay = HOUSE_BAY;
        return facade;
    }
    case USE_OFFICE:
        return flat ? tower_facade(site, tower_stone(random)) : town_house_facade(site);
    case USE_CIVIC:
        return (Facade){.windows = flat ? WINDOWS_RIBBON : WINDOWS_TALL,
                        .wall = tower_stone(random)};
    case USE_CHURCH:
        return (Facade){.windows = WINDOWS_LANCET, .wall = tower_stone(random)};
    case USE_WORKS:
        return factory_facade(site);
    case USE_SHED:
        return (Facade){.windows = WINDOWS_COTTAGE, .wall = swatch_pick(SHED_WALLS, random)};
    case USE_CANOPY:
        return (Facade){.wall = swatch_pick(site->palette->shopfront, random)};
    default:
        if (plan->eaves >= TOWER_MIN_HEIGHT && random_chance(random, 50))
            return tower_facade(site, tower_stone(random));
        return flat && random_chance(random, 65) ? terrace_facade(site) : town_house_facade(site);
    }
}

// Mostly clay and slate: the palette's own roofs are too bright for a whole district.
static Colour pick_tiles(const Palette *palette, Random *random)
{
    int roll = random_int(random, 0, 99);
    return swatch_pick(roll < PALETTE_ROOF_PERCENT                   ? palette->roof
                       : roll < PALETTE_ROOF_PERCENT + SLATE_PERCENT ? SLATES
                                                                     : CLAY_TILES,
                       random);
}

// The houses of a terrace were roofed together, though each has weathered in its own way.
static Colour house_tiles(BuildingSite *site, const BuildingPlan *plan)
{
    Vec2 corner = plan->parts[0].footprint.outline[0];
    Random row = random_at(0, (uint64_t)llround(10 * site->height), llround(corner.x / ROW_SIDE),
                           llround(corner.z / ROW_SIDE));
    return colour_scaled(pick_tiles(site->palette, &row), random_real(&site->random, 0.95, 1.05));
}

static Colour choose_roof(BuildingSite *site, const BuildingPlan *plan)
{
    if (plan->use == USE_WORKS || plan->use == USE_CANOPY)
        return factory_sheeting(&site->random);
    if (plan->roof == ROOF_FLAT)
        return flat_roof_colour(&site->random);
    return plan->use == USE_HOUSE ? house_tiles(site, plan)
                                  : pick_tiles(site->palette, &site->random);
}

static const uint32_t *wall_colours(const Palette *palette, WallFinish finish)
{
    const uint32_t *stones = building_tradition(palette->biome)->stones;
    switch (finish) {
    case FINISH_STONE:
        return stones ? stones : palette->brick;
    case FINISH_BRICK:
        return palette->brick;
    case FINISH_TIMBER:
        return PLANKS;
    case FINISH_ADOBE:
        return EARTHS;
    default:
        return palette->plaster;
    }
}

static Facade typed_facade(BuildingSite *site, const BuildingType *type)
{
    const Palette *palette = site->palette;
    Random *random = &site->random;
    Facade facade = {.windows = type->windows,
                     .wall = swatch_pick(wall_colours(palette, type->finish), random)};
    if (type->finish == FINISH_WASHED)
        facade.wall = colour_mix(facade.wall, colour_hex(WHITEWASH), WASH);
    if (type->tower || type->windows == WINDOWS_RIBBON)
        facade.glass = swatch_pick(palette->glass, random);
    if (type->finish == FINISH_GLASS)
        facade.wall = colour_scaled(facade.glass, 0.82);
    if (random_chance(random, type->shutters))
        facade.shutters = swatch_pick(palette->shutters, random);
    facade.arched = random_chance(random, type->arches);
    return facade;
}

static Colour typed_roof(BuildingSite *site, const BuildingType *type, RoofShape shape)
{
    const uint32_t *tiles = type->slated ? SLATES : site->palette->roof;
    Colour colour = swatch_pick(shape == ROOF_FLAT ? TERRACE_FLOORS : tiles, &site->random);
    double weathering = WEATHERING * pow(random_real(&site->random, 0, 1), 2);
    if (site->palette->season == SEASON_WINTER)
        return colour_mix(colour, colour_hex(SNOW), shape == ROOF_MANSARD ? 0.3 : 0.97);
    return colour_mix(colour, colour_hex(WEATHERED_TILES), type->slated ? 0 : weathering);
}

// The stone of its ground floor, plinth and trim.
static void choose_stone(BuildingSite *site, const BuildingPlan *plan, PlanStyle *style)
{
    Colour wall = style->facade.wall;
    if (style->type) {
        WallFinish finish = style->type->finish;
        style->stone = finish == FINISH_ADOBE ? colour_scaled(wall, 1.04)
                                              : colour_mix(wall, colour_hex(WHITEWASH), 0.88);
        style->plinth = swatch_pick(wall_colours(site->palette, FINISH_STONE), &site->random);
        style->timber = colour_scaled(
            swatch_pick(finish == FINISH_FRAMED ? BEAMS : PLANKS, &site->random), 0.85);
        if (plan->storeys > (finish == FINISH_TIMBER ? 1 : 2) &&
            random_chance(&site->random, style->type->base))
            style->base = colour_mix(style->plinth, style->stone, 0.45);
        return;
    }
    style->stone = colour_mix(wall, colour_hex(0xf4ecdc), 0.7);
    style->plinth = colour_mix(wall, colour_hex(PLINTH_STONE), 0.75);
    bool urban = plan->use == USE_FLATS || plan->use == USE_SHOPS || plan->use == USE_OFFICE ||
                 plan->use == USE_CIVIC;
    if (urban && plan->storeys >= BASE_STOREYS && random_chance(&site->random, BASE_PERCENT))
        style->base = colour_mix(wall, swatch_pick(BASE_STONES, &site->random), 0.75);
}

PlanStyle plan_style(BuildingSite *site, const BuildingPlan *plan)
{
    PlanStyle style = {building_tradition(site->palette->biome), building_type_choose(site, plan),
                       .max_pitch = INFINITY};
    if (style.type) {
        style.facade = typed_facade(site, style.type);
        style.roof = typed_roof(site, style.type, plan->roof);
        style.max_pitch = style.type->pitch;
        style.front_gable =
            random_chance(&site->random, style.type->front_gable) && plan->roof == ROOF_GABLED;
        style.raised_front = random_chance(&site->random, style.type->raised_front) &&
                             (style.front_gable || plan->roof == ROOF_FLAT);
    } else {
        style.facade = choose_facade(site, plan);
        style.roof = choose_roof(site, plan);
    }
    Facade *facade = &style.facade;
    if (plan->wall_colour)
        facade->wall =
            colour_mix(colour_hex(plan->wall_colour), colour_hex(0xd8ccb8), GIVEN_COLOUR_WASH);
    if (plan->roof_colour)
        style.roof =
            colour_mix(colour_hex(plan->roof_colour), colour_hex(0x887870), 2 * GIVEN_COLOUR_WASH);
    choose_stone(site, plan, &style);

    facade->parapet =
        fmin(plan->roof == ROOF_FLAT ? FLAT_PARAPET : PITCHED_PARAPET, 0.12 * plan->eaves);
    if (facade->windows != WINDOWS_SHED && facade->windows != WINDOWS_LANCET)
        facade->storey =
            clamp((plan->eaves - facade->parapet) / MAX(1, plan->storeys), MIN_STOREY, MAX_STOREY);
    return style;
}
