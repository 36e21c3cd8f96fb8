#include "world/lands/lots/districts.h"

#include "core/geometry/polyline.h"
#include "core/noise.h"

static const struct {
    double reach;     // of a site's radius, within which a place belongs to its town
    double wobble;    // the most by which noise scales a distance
    double climb;     // metres of remoteness for each metre above the centre
    double harbour;   // metres of it, at the harbour
    double step;      // metres between the points of its streets that are ranked
    double docks;     // metres from the shore, within which a harbour is the town's
    double downtown;  // the share of the way from the harbour to the centre, at which towers stand
    double tower_gap; // metres from the harbour: the least for them
} TOWNS = {.reach = 1.12,
           .wobble = 0.45,
           .climb = 2.5,
           .harbour = 60,
           .step = 30,
           .docks = 400,
           .downtown = 0.35,
           .tower_gap = 170};

// Areas are in square metres, out to the middle of the streets.
static const struct {
    double largest;            // any larger block is open
    double narrowest;          // metres of depth: the least that is built on
    double court;              // and the most whose middle is paved
    double square[2], park[2]; // ranges
    double focus[2];           // likewise, for towers and for the main square
    double level;              // the steepest grade of a square or a car park
    double steep;              // and of a paved court
    double tolerance;          // metres by which an outline is simplified
} BLOCKS = {.largest = 42000,
            .narrowest = 14.5,
            .square = {1500, 7000},
            .park = {3000, 30000},
            .focus = {3500, 11000},
            .court = 30,
            .level = 0.05,
            .steep = 0.1,
            .tolerance = 1.2};

static double grid_height(const LotPlanner *planner, Vec2 point)
{
    return planner->region->grid->heights[height_grid_nearest(planner->region->grid, point)];
}

// Roughly metres from the middle of a town.
static double remoteness(const LotPlanner *planner, const TownDistricts *town, Vec2 point)
{
    double share = segment_nearest(town->centre, town->harbour, point);
    double distance = vec2_distance(vec2_lerp(town->centre, town->harbour, share), point);
    double noise = noise_at((uint32_t)town->site->seed, point, town->site->radius / 2);
    return distance * (1 + TOWNS.wobble * noise) + TOWNS.harbour * share +
           TOWNS.climb * fmax(grid_height(planner, point) - town->level, 0);
}

const TownDistricts *districts_town_at(const LotPlanner *planner, Vec2 point)
{
    const TownDistricts *nearest = NULL;
    double least = TOWNS.reach;
    list_each (town, planner->towns) {
        double share = vec2_distance(town->site->centre, point) / town->site->radius;
        if (share < least) {
            least = share;
            nearest = town;
        }
    }
    return nearest;
}

LotKind districts_kind_at(const LotPlanner *planner, const TownDistricts *town, Vec2 point)
{
    if (town->has_docks && vec2_distance(town->harbour, point) < town->spec->docks)
        return LOT_WORKS;
    double remote = remoteness(planner, town, point);
    int ring = 0;
    while (town->spec->rings[ring].share < 1 && remote > town->limits[ring])
        ring++;
    return town->spec->rings[ring].kind;
}

bool districts_are_within(const LotPlanner *planner, Vec2 point, double share)
{
    const TownDistricts *town = districts_town_at(planner, point);
    return town && remoteness(planner, town, point) < share * town->edge;
}

LotBlock *districts_block_at(const LotPlanner *planner, Vec2 point)
{
    list_each (block, planner->blocks)
        if (block->use != BLOCK_OPEN && aabb_touches(block->box, (Aabb){point, point}) &&
            polygon_contains(block->outline, (int)arrlen(block->outline), point))
            return block;
    return NULL;
}

static TownDistricts describe_town(const LotPlanner *planner, const TownSite *site)
{
    Vec2 centre = site->centre;
    list_each (town, planner->tile->towns)
        if (town->id.number == site - planner->region->sites)
            centre = town->centre;
    TownDistricts town = {site, &planner->spec->towns[site->character], centre,
                          site->is_coastal ? site->shore : centre,
                          .level = grid_height(planner, centre)};
    list_each (reserve, planner->region->reserves) {
        if (reserve->kind == LANDMARK_HARBOUR && site->is_coastal &&
            vec2_distance(reserve->access, site->shore) < TOWNS.docks) {
            town.has_docks = true;
            town.harbour = reserve->access;
        }
    }
    return town;
}

static void set_limits(const LotPlanner *planner, TownDistricts *town)
{
    double *ranked = NULL;
    list_each (road, planner->tile->roads) {
        if ((road->kind != ROAD_STREET && road->kind != ROAD_AVENUE) ||
            districts_town_at(planner, road->points[0]) != town)
            continue;
        double count = ceil(polyline_length(road->points) / TOWNS.step);
        for (int i = 0; i < count; i++)
            arrput(ranked,
                   remoteness(planner, town, polyline_point(road->points, (i + 0.5) * TOWNS.step)));
    }
    list_sort(ranked, compare_doubles);
    for (int i = 0; i < TOWN_RINGS && ranked; i++)
        town->limits[i] = ranked[(int)(town->spec->rings[i].share * (double)(arrlen(ranked) - 1))];
    town->edge = ranked ? arrlast(ranked) : town->site->radius;
    arrfree(ranked);
}

static bool bounds_blocks(const Road *road)
{
    return !road_is_minor(road);
}

static bool holds_water(const LotPlanner *planner, const LotBlock *block)
{
    list_each (side, block->streets->sides)
        if (side->road->bridges)
            return true;
    list_each (corner, block->outline)
        if (terrain_is_wet(
                land_region_terrain(planner->region, vec2_lerp(block->middle, *corner, 0.5))))
            return true;
    return terrain_is_wet(land_region_terrain(planner->region, block->middle));
}

// NULL if it holds none.
static const Reserve *reserve_in(const LotPlanner *planner, const LotBlock *block)
{
    list_each (reserve, planner->region->reserves)
        if (polygon_contains(block->outline, (int)arrlen(block->outline),
                             polygon_centroid(reserve->outline.corners, reserve->outline.count)))
            return reserve;
    return NULL;
}

static double grade_of(const LotPlanner *planner, const LotBlock *block)
{
    double low = INFINITY, high = -INFINITY;
    list_each (corner, block->outline) {
        double height = planner_ground(planner, *corner).height;
        low = fmin(low, height);
        high = fmax(high, height);
    }
    return (high - low) / vec2_length(aabb_size(block->box));
}

static LotBlock describe_block(const LotPlanner *planner, const StreetBlock *face)
{
    LotBlock block = {face, BLOCK_OPEN};
    if (face->area <= 0 || face->area > BLOCKS.largest)
        return block;
    polygon_simplify(face->ring, (int)arrlen(face->ring), BLOCKS.tolerance, &block.outline);
    int count = (int)arrlen(block.outline);
    block.box = points_bounds(block.outline, count);
    block.middle = polygon_centroid(block.outline, count);
    const TownDistricts *town = districts_town_at(planner, block.middle);
    const Reserve *reserve = count < 3 ? NULL : reserve_in(planner, &block);
    if (count < 3 || !town || holds_water(planner, &block) || (reserve && !reserve->is_paved))
        return block;
    block.town = (int)(town - planner->towns);
    block.kind = districts_kind_at(planner, town, block.middle);
    block.grade = grade_of(planner, &block);
    block.depth = 2 * face->area / polygon_perimeter(block.outline, count);
    bool is_circle = true;
    list_each (side, face->sides)
        is_circle = is_circle && side->road->roundabout;
    block.use = is_circle || block.depth < BLOCKS.narrowest ? BLOCK_ISLAND : BLOCK_BUILT;
    // Rows would hide a monument.
    block.use = reserve ? BLOCK_PARK : block.use;
    return block;
}

static bool has_area(const LotBlock *block, const double range[2])
{
    return block->streets->area >= range[0] && block->streets->area <= range[1];
}

static void choose_use(const LotPlanner *planner, LotBlock *block)
{
    const DistrictSpec *spec = planner->towns[block->town].spec;
    Random random = planner_random(planner, STREAM_DISTRICT, block->middle);
    bool paved = planner->spec->styles[block->kind].ground != ZONE_GARDENS;
    int roll = random_int(&random, 0, 99);
    if (random_chance(&random, spec->parks) && has_area(block, BLOCKS.park) &&
        block->kind != LOT_WORKS)
        block->use = BLOCK_PARK;
    else if (paved && roll < spec->squares + spec->car_parks && has_area(block, BLOCKS.square) &&
             block->grade < BLOCKS.level)
        block->use = roll < spec->squares ? BLOCK_SQUARE : BLOCK_CAR_PARK;
}

// The built block of a town that is nearest to a point and passes a test, or NULL.
static LotBlock *nearest_block(const LotPlanner *planner, const TownDistricts *town, Vec2 point,
                               bool (*suits)(const LotBlock *block))
{
    LotBlock *nearest = NULL;
    double least = town->site->radius / 2;
    list_each (block, planner->blocks) {
        if (block->use != BLOCK_BUILT || block->town != town - planner->towns || !suits(block))
            continue;
        double distance = vec2_distance(block->middle, point);
        if (distance < least) {
            least = distance;
            nearest = block;
        }
    }
    return nearest;
}

static bool suits_main_square(const LotBlock *block)
{
    return has_area(block, BLOCKS.focus) && !block->has_path && block->depth > 2 * BLOCKS.narrowest;
}

static bool suits_towers(const LotBlock *block)
{
    return block->kind != LOT_TOWERS && block->kind != LOT_WORKS && has_area(block, BLOCKS.focus);
}

static void place_centre(const LotPlanner *planner, const TownDistricts *town)
{
    LotBlock *square = nearest_block(planner, town, town->centre, suits_main_square);
    if (square && town->site->character != TOWN_VILLAGE) {
        square->use = square->grade < BLOCKS.level ? BLOCK_SQUARE : BLOCK_PARK;
        square->kind = LOT_CHURCH;
    }
    Vec2 inland = vec2_sub(town->centre, town->harbour);
    Vec2 downtown = vec2_add_scaled(town->harbour, vec2_unit(inland),
                                    fmax(TOWNS.downtown * vec2_length(inland), TOWNS.tower_gap));
    for (int i = 0; i < town->spec->tower_blocks; i++) {
        LotBlock *block = nearest_block(planner, town, downtown, suits_towers);
        if (block)
            block->kind = LOT_TOWERS;
    }
}

static Zone choose_ground(const LotPlanner *planner, const LotBlock *block)
{
    static const Zone OPEN_SPACES[] = {[BLOCK_PARK] = ZONE_PARK,
                                       [BLOCK_SQUARE] = ZONE_SQUARE,
                                       [BLOCK_CAR_PARK] = ZONE_CAR_PARK,
                                       [BLOCK_ISLAND] = ZONE_GRASS};
    if (block->use != BLOCK_BUILT)
        return OPEN_SPACES[block->use];
    Zone ground = planner->spec->styles[block->kind].ground;
    bool leafy = block->depth > BLOCKS.court * (block->grade > BLOCKS.steep ? 1 : 1.3);
    return ground == ZONE_CENTRE && leafy ? ZONE_GARDENS : ground;
}

void districts_plan(LotPlanner *planner)
{
    list_each (site, planner->region->sites)
        arrput(planner->towns, describe_town(planner, site));
    list_each (town, planner->towns)
        set_limits(planner, town);
    planner->faces = blocks_find(planner->tile->roads, bounds_blocks);
    list_each (face, planner->faces)
        arrput(planner->blocks, describe_block(planner, face));
    // A service road with a name is a park's path, and one without is an alley.
    list_each (road, planner->tile->roads) {
        if (bounds_blocks(road))
            continue;
        LotBlock *block = districts_block_at(
            planner, polyline_point(road->points, polyline_length(road->points) / 2));
        if (block && road->name)
            block->use = BLOCK_PARK;
        if (block)
            block->has_path = true;
    }
    list_each (town, planner->towns)
        place_centre(planner, town);
    list_each (block, planner->blocks) {
        if (block->use == BLOCK_BUILT && block->kind != LOT_TOWERS)
            choose_use(planner, block);
        block->ground = choose_ground(planner, block);
    }
}
