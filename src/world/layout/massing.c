#include "world/layout/massing.h"

#include "core/list.h"
#include "world/layout/neighbourhood.h"

#define MAX_STOREYS 120
#define CANOPY_DEPTH 0.6 // metres
#define LOWEST_WALL 2.3  // metres

// All but the last are part of the lands' layouts.
static const struct {
    double storey;     // metres
    double extra;      // metres added to the walls, for a plinth or a tall ground floor
    double pitch;      // metres of rise for each metre of the building's width
    double rise;       // metres: the highest roof
    double pitched_to; // square metres: anything broad and larger has a flat roof
} USES[] = {
    [USE_HOUSE] = {.storey = 2.8, .extra = 0.3, .pitch = 0.38, .rise = 3.5, .pitched_to = 1500},
    [USE_FLATS] = {.storey = 3.0, .extra = 0.6, .pitch = 0.36, .rise = 4.5, .pitched_to = 900},
    [USE_SHOPS] = {.storey = 3.1, .extra = 1.2, .pitch = 0.36, .rise = 4.5, .pitched_to = 600},
    [USE_OFFICE] = {.storey = 3.5, .extra = 1.0, .pitch = 0.3, .rise = 4, .pitched_to = 400},
    [USE_CIVIC] = {.storey = 3.7, .extra = 0.8, .pitch = 0.3, .rise = 4.5, .pitched_to = 1200},
    [USE_CHURCH] = {.storey = 9, .extra = 0, .pitch = 0.55, .rise = 9, .pitched_to = 5000},
    [USE_WORKS] = {.storey = 4.5, .extra = 1.5, .pitch = 0.16, .rise = 3, .pitched_to = 900},
    [USE_SHED] = {.storey = 2.5, .extra = 0, .pitch = 0.25, .rise = 1.4, .pitched_to = 60},
    [USE_CANOPY] = {.storey = ARCH_HEIGHT, .extra = CANOPY_DEPTH},
};

// Square metres of footprint.
static const struct {
    double shed, garage; // the most for one that is attached, and for one that stands alone
    double house;        // the most
    double bungalow;     // the least
    double hall;         // the least for a store or a factory of one storey
    double tower;        // the least for one of a downtown's towers
} SIZES = {.shed = 20, .garage = 38, .house = 260, .bungalow = 130, .hall = 1100, .tower = 500};

static const struct {
    double party_wall;   // metres: the least length of one
    double gap;          // metres between two walls that count as one
    double terrace_rise; // metres: all the roofs of a terrace are alike
    double wing;         // metres: the widest that a pitched roof spans, however long it is
    int pitched_storeys; // the most under a pitched roof
} FORM = {.party_wall = 3, .gap = 0.4, .terrace_rise = 2.7, .wing = 21, .pitched_storeys = 5};

// A canopy for people, and not for cars.
static const struct {
    double area;        // square metres: the most
    double base, eaves; // metres
} SHELTER = {.area = 30, .base = 2.5, .eaves = 2.75};

static bool has_party_wall(const Site *site, const SiteBuilding *building)
{
    const Vec2 *ring = building->plan.parts->footprint.outline;
    for (int i = 0, count = (int)arrlen(ring); i < count; i++) {
        Vec2 from = ring[i], to = ring[(i + 1) % count];
        if (vec2_distance(from, to) < FORM.party_wall)
            continue;
        Vec2 beyond =
            vec2_add_scaled(vec2_lerp(from, to, 0.5), polygon_normal(ring, count, i), FORM.gap);
        const SiteBuilding *other = site_building_near(site, beyond, 0);
        if (other && other != building && other->area > SIZES.shed)
            return true;
    }
    return false;
}

// Large, and not just long or built round a courtyard.
static bool is_hall(const SiteBuilding *building)
{
    return building->area > SIZES.hall && site_building_width(building) > FORM.wing;
}

static BuildingUse guess_use(const SiteBuilding *building, Zone zone, Neighbourhood around)
{
    double area = building->area;
    bool tall = building->facts.storeys > 3 || building->facts.height > 13;
    if (building->plan.shops)
        return USE_SHOPS;
    if (!tall && area < (building->attached ? SIZES.shed : SIZES.garage))
        return USE_SHED;
    bool home_sized = area <= SIZES.house || site_building_is_terrace(building);
    if (!tall && !building->attached && zone == ZONE_GARDENS && site_building_is_terrace(building))
        return USE_HOUSE;
    if (building->facts.lived_in)
        return tall || !home_sized || around.is_central ? USE_FLATS : USE_HOUSE;
    if (tall)
        return area > SIZES.hall || building->facts.height > 60 ? USE_OFFICE : USE_FLATS;
    if (zone == ZONE_INDUSTRY || zone == ZONE_RAILWAY || zone == ZONE_TRACKS)
        return USE_WORKS;
    if (zone == ZONE_GROUNDS && area > SIZES.bungalow)
        return USE_CIVIC;
    // A villa at the edge of a centre is still a villa.
    if (around.urbanity > (home_sized && !building->attached ? 0.9 : 0.5))
        return is_hall(building) ? USE_OFFICE : USE_FLATS;
    if (zone == ZONE_CENTRE && area > SIZES.house)
        return USE_SHOPS;
    if (zone == ZONE_OFFICES)
        return area > 2 * SIZES.hall ? USE_WORKS : USE_OFFICE;
    if (is_hall(building))
        return USE_WORKS;
    return home_sized ? USE_HOUSE : USE_FLATS;
}

static BuildingUse choose_use(const SiteBuilding *building, Zone zone, Neighbourhood around)
{
    BuildingUse use = building->facts.use;
    if (!building->facts.has_use)
        return guess_use(building, zone, around);
    if (building->plan.shops && (use == USE_HOUSE || use == USE_FLATS ||
                                 (use == USE_OFFICE && building->area < SIZES.tower)))
        return USE_SHOPS;
    return use == USE_HOUSE && building->facts.storeys > 3 ? USE_FLATS : use;
}

// The storeys of an ordinary building there. Centres with larger plots are built higher.
static double usual_storeys(const Site *site, Neighbourhood around)
{
    double per_doubling = site->flat_roofs ? 2 : 1.25;
    double by_size =
        2 + around.urbanity * per_doubling * clamp(log2(around.typical_area / 55), 0.8, 3);
    return around.storeys > 0 ? lerp(by_size, fmin(around.storeys, 9), 0.6) : by_size;
}

static int guess_storeys(const Site *site, const SiteBuilding *building, Neighbourhood around,
                         Random *random)
{
    double area = building->area, usual = usual_storeys(site, around);
    double varied = usual * random_real(random, 0.78, 1.22);
    bool rare = random_chance(random, 22);
    // A narrow plot does not carry a tall building.
    double most = 1.5 + sqrt(area) / 3.5;
    switch (building->plan.use) {
    case USE_HOUSE:
        if (building->attached)
            return around.is_central ? 3 : 2;
        return area < SIZES.garage || (rare && area > SIZES.bungalow) ? 1 : 2;
    case USE_FLATS:
        return (int)lround(fmin(fmax(varied, area > SIZES.house ? 3 + rare : 2), most));
    case USE_SHOPS:
        if (area < SIZES.garage || (area > SIZES.tower && !around.is_central))
            return 1;
        return (int)lround(clamp(varied, 2, area > 2 * SIZES.hall ? 3 : most));
    case USE_OFFICE:
        if (rare && around.is_central && around.typical_area > SIZES.tower)
            varied *= 2;
        return (int)lround(fmin(fmax(varied, 2 + rare), most));
    case USE_CIVIC:
        return area < SIZES.bungalow ? 1 : (int)lround(clamp(0.8 * varied, 2, 5));
    case USE_WORKS:
        return 1 + (rare && area > SIZES.tower);
    case USE_CHURCH:
    case USE_SHED:
    case USE_CANOPY:
        break;
    }
    return 1;
}

static RoofShape guess_roof(const Site *site, const SiteBuilding *building, Random *random)
{
    const BuildingPlan *plan = &building->plan;
    int roll = random_int(random, 0, 99);
    bool broad = plan->use == USE_SHED || site_building_width(building) > FORM.wing;
    if ((broad && building->area > USES[plan->use].pitched_to) ||
        plan->storeys > FORM.pitched_storeys)
        return ROOF_FLAT;
    if (site->flat_roofs && plan->use != USE_HOUSE && plan->use != USE_CHURCH)
        return roll < 15 ? ROOF_HIPPED : ROOF_FLAT;
    switch (plan->use) {
    case USE_HOUSE:
        return building->attached || roll < 65 ? ROOF_GABLED : ROOF_HIPPED;
    case USE_FLATS:
    case USE_SHOPS:
        if (plan->storeys == 1 || (plan->storeys == FORM.pitched_storeys && roll >= 60))
            return ROOF_FLAT;
        if (plan->storeys > 2 && roll < 18)
            return ROOF_MANSARD;
        return building->attached || roll < 45 ? ROOF_GABLED : ROOF_HIPPED;
    case USE_OFFICE:
    case USE_CIVIC:
        return roll < 70 ? ROOF_HIPPED : ROOF_FLAT;
    case USE_WORKS:
    case USE_SHED:
        return roll < 55 ? ROOF_GABLED : ROOF_FLAT;
    case USE_CHURCH:
    case USE_CANOPY:
        break;
    }
    return ROOF_GABLED;
}

double massing_roof_rise(BuildingUse use, double width)
{
    return clamp(USES[use].pitch * width, 0.6, USES[use].rise);
}

static double roof_rise(const SiteBuilding *building)
{
    const BuildingPlan *plan = &building->plan;
    if (plan->roof == ROOF_FLAT)
        return 0;
    if (building->facts.roof_height > 0)
        return building->facts.roof_height;
    if (plan->use == USE_HOUSE && building->attached)
        return FORM.terrace_rise;
    return massing_roof_rise(plan->use, site_building_width(building));
}

double massing_wall_height(BuildingUse use, int storeys)
{
    return USES[use].extra + storeys * USES[use].storey;
}

// To the nearest whole one.
static int storeys_in(BuildingUse use, double height)
{
    return (int)clamp(round((height - USES[use].extra) / USES[use].storey), 1, MAX_STOREYS);
}

static void set_storeys(SiteBuilding *building, int storeys)
{
    double rise = building->height - building->plan.eaves;
    building->plan.storeys = storeys;
    building->plan.eaves = massing_wall_height(building->plan.use, storeys);
    building->height = building->plan.eaves + rise;
}

static void shape_canopy(SiteBuilding *building)
{
    bool is_shelter = building->area < SHELTER.area;
    list_each (part, building->plan.parts)
        part->base = is_shelter ? SHELTER.base : ARCH_HEIGHT;
    set_storeys(building, 1);
    if (is_shelter)
        building->height = building->plan.eaves = SHELTER.eaves;
}

static void shape_walls_and_roof(const Site *site, SiteBuilding *building, Neighbourhood around,
                                 Random *random)
{
    BuildingPlan *plan = &building->plan;
    const BuildingFacts *facts = &building->facts;
    plan->storeys = facts->storeys > 0  ? MIN(facts->storeys, MAX_STOREYS)
                    : facts->height > 0 ? storeys_in(plan->use, facts->height)
                                        : guess_storeys(site, building, around, random);
    if (plan->use == USE_CHURCH || plan->use == USE_SHED)
        plan->storeys = 1;
    plan->roof = facts->has_roof ? facts->roof : guess_roof(site, building, random);
    double rise = roof_rise(building);
    plan->eaves = massing_wall_height(plan->use, plan->storeys);
    if (plan->use == USE_CHURCH) {
        // The height that a map gives is that of the spire.
        plan->eaves = clamp(0.7 * site_building_width(building), 4, 16);
    } else if (facts->height > 0) {
        rise = fmin(rise, 0.4 * facts->height);
        plan->eaves = fmax(LOWEST_WALL, facts->height - rise);
        if (facts->storeys == 0 || plan->eaves < LOWEST_WALL * plan->storeys ||
            plan->eaves > 2 * massing_wall_height(plan->use, plan->storeys))
            plan->storeys = storeys_in(plan->use, plan->eaves);
    }
    building->height = plan->eaves + rise;
}

void massing_choose(const Site *site, SiteBuilding *building)
{
    Vec2 centre = aabb_centre(building->box);
    Neighbourhood around = neighbourhood_at(site, centre);
    Random random = site_random(site, STREAM_ROW, centre);
    building->attached = building->attached || has_party_wall(site, building);
    building->plan.use = choose_use(building, site_zone_at(site, centre), around);
    building->plan.wall_colour = building->facts.wall_colour;
    building->plan.roof_colour = building->facts.roof_colour;
    if (building->plan.use == USE_CANOPY) {
        shape_canopy(building);
        return;
    }
    shape_walls_and_roof(site, building, around, &random);
    if (building->facts.raised) {
        list_each (part, building->plan.parts)
            part->base = ARCH_HEIGHT;
        massing_raise_over(building, ARCH_HEIGHT);
    }
}

bool massing_fit_under(SiteBuilding *building, double ceiling)
{
    BuildingPlan *plan = &building->plan;
    if (building->height <= ceiling)
        return true;
    int storeys = storeys_in(plan->use, ceiling - USES[plan->use].storey / 2);
    // One that would lose more than a storey is beside the bridge, and not beneath it.
    if (massing_wall_height(plan->use, storeys) > ceiling || storeys < plan->storeys - 1 ||
        plan->parts->base > 0)
        return false;
    plan->roof = ROOF_FLAT;
    building->height = plan->eaves;
    set_storeys(building, MIN(storeys, plan->storeys));
    return true;
}

void massing_raise_over(SiteBuilding *building, double base)
{
    while (building->plan.eaves < base + LOWEST_WALL)
        set_storeys(building, building->plan.storeys + 1);
}
