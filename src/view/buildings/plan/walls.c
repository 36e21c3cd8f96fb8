#include "view/buildings/plan/walls.h"

#include <glib.h>

#include "core/list.h"
#include "view/buildings/buildings.h"

// Metres.
#define MIN_SHOP_WIDTH 2.8
#define MAX_SHOP_WIDTH 14.0
#define MADE_UP_SHOP_WIDTH 11.0
#define MAX_SHOP_DETOUR 25.0 // further than its nearest wall, to one that has room for it
#define MIN_GROUND_FLOOR 3.1
#define MIN_UPPER_FLOOR 2.2
#define LOBBY_MIN_HEIGHT 9.0 // of the building
#define LOBBY_MIN_WIDTH 6.0
#define CELLAR_HEIGHT 2.6 // of a plinth that has windows
#define STEP_RISE 0.2
#define STEP_TREAD 0.26
#define FOOTING 0.5 // by which a plinth reaches into the ground
#define TABLE_SPACING 2.5
#define TABLE_OUT 1.4
#define MAX_CURVE_FACET 4.5
#define MIN_OCCLUDER_LENGTH 1.0
#define MIN_OCCLUDER_HEIGHT 3.2
#define MAX_OCCLUDER_LENGTH 30.0 // a longer one would be judged by its far end

#define CURVE_COSINE 0.85 // between facets of one curve
#define MAX_MADE_UP_SHOPS 8
#define MAX_TABLES 4
#define MAX_STEPS 6
#define STEP_STONE 0xd4c8b4

// ---- Shops

static bool may_have_shop(const OuterWall *outer)
{
    return outer_wall_is_clear(outer) && outer->wall.length >= MIN_SHOP_WIDTH;
}

static int shops_on(const ShopUnit *shops, const OuterWall *outer)
{
    int count = 0;
    list_each (shop, shops)
        count += shop->outer == outer;
    return count;
}

// Puts a shop at the nearest point of the nearest wall with room for it, if there is one.
static void place_shop(const Footprint *footprint, const Shop *shop, ShopUnit **shops)
{
    Vec2 position = footprint_local(footprint, shop->position);
    ShopUnit unit = {.trade = {shop->name, shop->wares}};
    double nearest = INFINITY, best = INFINITY;
    list_each (outer, footprint->walls) {
        if (!may_have_shop(outer))
            continue;
        Wall wall = outer->wall;
        double along = clamp(vec2_dot(vec2_sub(position, wall.left), wall.along), 0, wall.length);
        double distance = vec2_distance(position, wall_foot(wall, along, 0)) +
                          (outer->in_courtyard ? MAX_SHOP_DETOUR : 0);
        nearest = fmin(nearest, distance);
        if (distance < best && (shops_on(*shops, outer) + 1) * MIN_SHOP_WIDTH <= wall.length) {
            best = distance;
            unit.outer = outer;
            unit.left = unit.right = along;
        }
    }
    if (unit.outer && best < nearest + MAX_SHOP_DETOUR)
        arrput(*shops, unit);
}

static int by_place(const void *first, const void *second)
{
    const ShopUnit *a = first, *b = second;
    if (a->outer != b->outer)
        return a->outer < b->outer ? -1 : 1;
    return a->left != b->left ? (a->left > b->left) - (a->left < b->left)
                              : g_strcmp0(a->trade.name, b->trade.name);
}

// The shops on a wall get equal shares of it. Where that is too much, each stays near its place.
static void widen_shops(ShopUnit *shops)
{
    for (ptrdiff_t first = 0, count; first < arrlen(shops); first += count) {
        count = shops_on(shops, shops[first].outer);
        double share = shops[first].outer->wall.length / (double)count;
        double width = share < MAX_SHOP_WIDTH + MIN_SHOP_WIDTH ? share : MAX_SHOP_WIDTH;
        for (int i = 0; i < count; i++) {
            ShopUnit *shop = &shops[first + i];
            shop->left = clamp(shop->left - width / 2, i * share, (i + 1) * share - width);
            shop->right = shop->left + width;
        }
    }
}

static ShopUnit *place_shops(const Footprint *footprint)
{
    const BuildingPlan *plan = footprint->plan;
    const OuterWall *front = footprint->front;
    ShopUnit *shops = NULL;
    list_each (shop, plan->shops)
        place_shop(footprint, shop, &shops);
    if (!shops && front && may_have_shop(front) && plan->use == USE_SHOPS) {
        int count = (int)clamp(front->wall.length / MADE_UP_SHOP_WIDTH, 1, MAX_MADE_UP_SHOPS);
        for (int i = 0; i < count; i++)
            arrput(shops, ((ShopUnit){front, (i + 0.5) * front->wall.length / count}));
    }
    list_sort(shops, by_place);
    widen_shops(shops);
    bool grand = plan->use == USE_OFFICE
                     ? plan->eaves >= LOBBY_MIN_HEIGHT
                     : plan->use == USE_FLATS && plan->eaves >= TOWER_MIN_HEIGHT;
    if (front && grand && plan->roof == ROOF_FLAT && front->wall.length >= LOBBY_MIN_WIDTH &&
        !shops_on(shops, front))
        arrput(shops, ((ShopUnit){front, 0, front->wall.length, .is_lobby = true}));
    return shops;
}

Elevation plan_walls_divide(BuildingSite *site, const Footprint *footprint, const PlanStyle *style)
{
    const BuildingPlan *plan = footprint->plan;
    Elevation elevation = {.upper = style->facade,
                           .plinth = style->plinth,
                           .party_wall = style->tradition->party_wall};
    double top = plan->eaves - style->facade.parapet;
    if (plan->use == USE_CHURCH || plan->use == USE_SHED || top < MIN_UPPER_FLOOR || site->distant)
        return elevation;
    elevation.shops = place_shops(footprint);
    if (!elevation.shops && !style->base.a)
        return elevation;

    list_each (shop, elevation.shops)
        shop->colour = shop->is_lobby ? colour_scaled(style->facade.wall, 0.6)
                                      : swatch_pick(site->palette->shopfront, &site->random);
    bool arcaded =
        style->type && style->base.a && random_chance(&site->random, style->type->arcade);
    list_each (shop, elevation.shops) {
        shop->arcaded = arcaded;
        site->number += 5; // so that made-up names differ
        if (!shop->trade.name)
            shop->trade = trade_choose(site, shop->outer->wall);
    }
    int storeys = facade_storeys(&style->facade, plan->eaves);
    if (storeys > 1 && top >= MIN_GROUND_FLOOR + MIN_UPPER_FLOOR - 0.3) {
        elevation.ground_floor = clamp(1.3 * top / storeys, MIN_GROUND_FLOOR, GROUND_FLOOR);
        elevation.ground_floor = fmin(
            elevation.ground_floor, fmax(MIN_GROUND_FLOOR, top - MIN_UPPER_FLOOR * (storeys - 1)));
        elevation.upper.storey = (top - elevation.ground_floor) / (storeys - 1);
    } else {
        elevation.ground_floor = fmin(top, GROUND_FLOOR);
    }
    elevation.lower = style->facade;
    elevation.lower.storey = elevation.ground_floor;
    elevation.lower.parapet = 0.15 * elevation.ground_floor;
    if (style->base.a) {
        elevation.lower.wall = style->base;
        if (style->facade.windows == WINDOWS_TALL)
            elevation.lower.windows = WINDOWS_SASH; // for its courses of stone
        if (style->type) {
            elevation.lower.windows = WINDOWS_ASHLAR;
            elevation.lower.shutters = (Colour){0};
            elevation.lower.arched =
                style->type->finish != FINISH_TIMBER && style->type->finish != FINISH_FRAMED;
        }
    }
    return elevation;
}

// ---- Walls

static bool has_windows(const Footprint *footprint, const Elevation *elevation,
                        const OuterWall *outer)
{
    return footprint->plan->use != USE_SHED && !outer->in_passage &&
           (outer->neighbour == 0 || outer->top - outer->neighbour > elevation->party_wall);
}

// Windows if they fit, and otherwise masonry.
static void add_band(BuildingSite *site, const Facade *facade, const Wall *walls, int count,
                     double bottom, double top)
{
    double length = 0;
    for (int i = 0; i < count; i++)
        length += walls[i].length;
    if (top - bottom - facade->parapet >= MIN_UPPER_FLOOR - 0.4 && facade_fits(facade, length))
        facade_add_curve(site, facade, walls, count, bottom, top);
    else if (top > bottom && length > 0.01)
        for (int i = 0; i < count; i++)
            facade_add_blank(site, facade, walls[i], bottom, top);
}

static void add_ground_floor(BuildingSite *site, const Elevation *elevation, const OuterWall *outer,
                             const Wall *walls, int count)
{
    double height = elevation->ground_floor, done = 0;
    list_each (shop, elevation->shops) {
        if (shop->outer != outer)
            continue;
        Wall before = wall_part(outer->wall, done, shop->left);
        add_band(site, &elevation->lower, &before, 1, 0, height);
        Facade front =
            shopfront_facade(shop->arcaded ? elevation->lower.wall : shop->colour, height);
        front.arched = shop->arcaded;
        front.wares = shop->is_lobby ? WARES_NONE : shop->trade.wares;
        facade_add(site, &front, wall_part(outer->wall, shop->left, shop->right), 0, height);
        done = shop->right;
    }
    Wall rest = wall_part(outer->wall, done, outer->wall.length);
    add_band(site, &elevation->lower, done > 0 ? &rest : walls, count, 0, height);
}

// The lowest floor level that is no lower than a height.
static double floor_above(const Elevation *elevation, double height, double eaves)
{
    const Facade *upper = &elevation->upper;
    double first = elevation->ground_floor;
    double storey = (eaves - upper->parapet - first) / facade_storeys(upper, eaves - first);
    return height <= first ? first
                           : fmin(eaves, first + ceil((height - first) / fmax(storey, 1)) * storey);
}

// `walls` are those of `outer` and of any that curve on from it.
static void add_run(BuildingSite *site, const Footprint *footprint, const Elevation *elevation,
                    const OuterWall *outer, const Wall *walls, int count)
{
    double windows_from = outer->top;
    // A hall's windows are high up, above whatever leans on it.
    double covered = facade_storeys(&elevation->upper, outer->top) > 1 ? outer->neighbour : 0;
    if (has_windows(footprint, elevation, outer))
        windows_from = floor_above(elevation, fmax(outer->bottom, covered), outer->top);
    if (outer->bottom <= 0 && windows_from == elevation->ground_floor && windows_from > 0)
        add_ground_floor(site, elevation, outer, walls, count);
    else
        for (int i = 0; i < count && windows_from > outer->bottom; i++)
            facade_add_blank(site, &elevation->upper, walls[i], outer->bottom, windows_from);
    add_band(site, &elevation->upper, walls, count, windows_from, outer->top);
}

static bool curves_on(const Footprint *footprint, const Elevation *elevation, const OuterWall *next)
{
    const OuterWall *last = next - 1;
    return !next->starts_ring && !next->hidden && last->bottom == next->bottom &&
           last->top == next->top && last->neighbour == next->neighbour &&
           fmax(last->wall.length, next->wall.length) < MAX_CURVE_FACET &&
           vec2_dot(last->wall.out, next->wall.out) > CURVE_COSINE && last != footprint->front &&
           next != footprint->front && !shops_on(elevation->shops, last) &&
           !shops_on(elevation->shops, next);
}

static void add_occluders(BuildingSite *site, const OuterWall *outer)
{
    Wall wall = outer->wall;
    if (outer->bottom > 0 || outer->top < MIN_OCCLUDER_HEIGHT || wall.length < MIN_OCCLUDER_LENGTH)
        return;
    int pieces = (int)ceil(wall.length / MAX_OCCLUDER_LENGTH);
    for (int i = 0; i < pieces; i++)
        arrput(*site->occluders,
               ((Occluder){wall_foot(wall, wall.length * i / pieces, 0),
                           wall_foot(wall, wall.length * (i + 1) / pieces, 0), outer->top}));
}

void plan_walls_add_plinth(BuildingSite *site, const Footprint *footprint, Wall wall, Colour colour)
{
    if (footprint->plan->plinth <= 0)
        return;
    double lowest = INFINITY, highest = -INFINITY;
    for (int i = 0; i <= 2; i++) {
        double ground = footprint_ground_height(footprint, wall, i * wall.length / 2, 0);
        lowest = fmin(lowest, ground);
        highest = fmax(highest, ground);
    }
    Facade stone = {.windows = WINDOWS_ASHLAR, .wall = colour, .storey = 3.4, .arched = true};
    bool has_cellar = highest < -CELLAR_HEIGHT && facade_fits(&stone, wall.length);
    double top = has_cellar ? highest : 0;
    if (has_cellar)
        facade_add(site, &stone, wall, top, 0);
    if (lowest < FOOTING / 2)
        facade_add_blank(site, &stone, wall, lowest - FOOTING, top);
}

// A long flight is steeper, to keep off the pavement.
void plan_walls_add_steps(BuildingSite *site, const Footprint *footprint, Wall wall, double along,
                          double width, Colour behind)
{
    double ground = footprint_ground_height(footprint, wall, along, STEP_TREAD);
    int count = (int)clamp(-ground / STEP_RISE, 0, MAX_STEPS);
    if (count == 0)
        return;
    Mesh *mesh = &site->layers[LAYER_FINE];
    Vertex treads = material_fading(material_matte(colour_hex(STEP_STONE)), behind),
           risers = treads;
    risers.colour = colour_scaled(treads.colour, 0.8);
    double tread = STEP_TREAD * (count > MAX_STEPS / 2 ? 0.7 : 1), rise = -ground / count;
    double left = along - width / 2, right = along + width / 2, foot = ground - FOOTING;
    for (int i = 0; i < count; i++) {
        double top = -rise * i, out = tread * (i + 1);
        wall_add_decal(mesh, risers, wall,
                       (WallRect){left, right, i + 1 < count ? top - rise : foot, top}, out);
        shape_quad(mesh, treads, wall_point(wall, left, top, out),
                   wall_point(wall, right, top, out), wall_point(wall, right, top, out - tread),
                   wall_point(wall, left, top, out - tread));
    }
    // Each side is one face, whose top passes through the noses of the steps.
    const double outs[] = {0, count * tread, count * tread, tread, 0};
    const double heights[] = {foot, foot, ground + rise, 0, 0};
    vec3s sides[2][G_N_ELEMENTS(outs)];
    for (int i = 0, last = G_N_ELEMENTS(outs) - 1; i <= last; i++) {
        sides[0][i] = wall_point(wall, left, heights[i], outs[i]);
        sides[1][last - i] = wall_point(wall, right, heights[i], outs[i]);
    }
    for (int side = 0; side < 2; side++)
        shape_face(mesh, risers, sides[side], G_N_ELEMENTS(outs));
}

void plan_walls_add(BuildingSite *site, const Footprint *footprint, const Elevation *elevation)
{
    Wall *run = NULL;
    const OuterWall *end = footprint->walls + arrlen(footprint->walls);
    list_each (outer, footprint->walls) {
        if (outer->hidden)
            continue;
        add_occluders(site, outer);
        if (outer->bottom <= 0)
            plan_walls_add_plinth(site, footprint, outer->wall, elevation->plinth);
        arrput(run, outer->wall);
        if (outer + 1 < end && curves_on(footprint, elevation, outer + 1))
            continue;
        add_run(site, footprint, elevation, outer, run, (int)arrlen(run));
        list_clear(run);
    }
    arrfree(run);
}

// Tables on the pavement, wherever they leave the door clear.
static void add_cafe_tables(BuildingSite *site, const Footprint *footprint, Wall wall, double door,
                            Colour colour)
{
    Vertex material =
        material_fading(material_matte(colour_scaled(colour, 1.2)), colour_hex(0xb0a090));
    int count = (int)fmin(wall.length / TABLE_SPACING, MAX_TABLES);
    for (int i = 0; i < count; i++) {
        double along = (i + 0.5) * wall.length / count;
        if (fabs(along - door) > TABLE_SPACING / 2 &&
            footprint_ground(footprint, wall, along, 2 * TABLE_OUT) == GROUND_PAVEMENT)
            ornament_add_parasol(
                &site->layers[LAYER_FINE], material, wall_foot(wall, along, TABLE_OUT),
                footprint_ground_height(footprint, wall, along, TABLE_OUT) + KERB_HEIGHT);
    }
}

void plan_walls_add_shopfronts(BuildingSite *site, const Footprint *footprint,
                               const Elevation *elevation)
{
    list_each (shop, elevation->shops) {
        Wall wall = wall_part(shop->outer->wall, shop->left, shop->right);
        if (shop->is_lobby) {
            shopfront_add_lobby(site, wall, swatch_pick(site->palette->shopfront, &site->random),
                                elevation->ground_floor);
            plan_walls_add_steps(site, footprint, wall, wall.length / 2, 4, elevation->plinth);
            continue;
        }
        double door = shopfront_add(site, wall, shop->colour, elevation->ground_floor, shop->trade,
                                    shop->arcaded);
        plan_walls_add_steps(site, footprint, wall, door, 1.8, elevation->plinth);
        if (shop->trade.wares == WARES_CAFE && site->palette->season != SEASON_WINTER)
            add_cafe_tables(site, footprint, wall, door, shop->colour);
    }
}
